"""Practice: the day's puzzle, a fresh one, or a pack to print. The last game and level are remembered."""

import secrets
from functools import partial

from PySide6.QtWidgets import QFormLayout

from strands_gui.core.job import Job
from strands_gui.core.languages import LANGUAGES, Language
from strands_gui.games.base import Game
from strands_gui.games.making.wishes import Level, todays_seed
from strands_gui.games.registry import DEFAULT_GAME, GAMES
from strands_gui.games.types import Json
from strands_gui.session.making import make, pack
from strands_gui.ui.parts import Parts
from strands_gui.ui.preferences import Preferences
from strands_gui.ui.widgets.controls import Dialog, button, choice_box, column, label, language_box, row, set_choice

_GAME, _LEVEL = "practice game", "practice level"  # among the remembered choices
_USUAL_PACK = 4
_PACK_SEEDS = 10**9


class PracticeDialog(Dialog):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window, "Practice")
        self._parts, self._preferences = parts, parts.controller.preferences
        game, level = _last_choice(self._preferences)
        titles = {name: each.title for name, each in GAMES.items() if each.maker}
        self.game = choice_box("Game", titles, self._show_language)
        self.level = choice_box("Level", {each.value: each.title() for each in Level}, lambda _: None)
        self.language = language_box(_language(self._preferences, game.name), lambda _: None)
        set_choice(self.game, game.name)
        set_choice(self.level, level)
        self.today = button("&Today’s puzzle", self._open_todays, primary=True)
        self.another = button("&A fresh one", self._open_another)
        self.pack = button("&Print a pack…", self._print)
        fields = QFormLayout()
        for name, box in (("&Game", self.game), ("&Level", self.level), ("La&nguage", self.language)):
            fields.addRow(name, box)
        about = label("Today’s is the same for everyone who has this release.", "muted")
        self.setLayout(
            column(fields, about, row(button("Cancel", self.reject), None, self.pack, self.another, self.today))
        )
        self.game.setFocus()

    def _show_language(self, game: str) -> None:
        set_choice(self.language, _language(self._preferences, game).code)

    def _remember(self) -> None:
        game, language = self.game.currentData(), LANGUAGES[self.language.currentData()]
        self._preferences.remember_choice(_GAME, game)
        self._preferences.remember_choice(_LEVEL, self.level.currentData())
        if language is not _language(self._preferences, game):
            self._preferences.remember_choice(_language_choice(game), language.code)
        self.accept()

    def _open_todays(self) -> None:
        self._remember()
        _open(self._parts, todays_seed())

    def _open_another(self) -> None:
        self._remember()
        open_another(self._parts)

    def _print(self) -> None:
        self._remember()
        game, request = _request(self._preferences, secrets.randbelow(_PACK_SEEDS))
        self._parts.printing.offer_pack(partial(pack, game, request), self._parts.window, _USUAL_PACK)


def open_another(parts: Parts) -> None:
    preferences = parts.controller.preferences
    seed = preferences.settings.practice_boards
    preferences.set(practice_boards=seed + 1)
    _open(parts, seed)


def _open(parts: Parts, seed: int) -> None:
    game, request = _request(parts.controller.preferences, seed)
    parts.opening.load(lambda: make(game, request, Job()).state, "Making the puzzle…")


def _request(preferences: Preferences, seed: int) -> tuple[Game, Json]:
    game, level = _last_choice(preferences)
    return game, {"level": level, "seed": seed, "language": _language(preferences, game.name).code}


def _last_choice(preferences: Preferences) -> tuple[Game, str]:
    choices = dict(preferences.settings.choices)
    level = next((each for each in Level if each == choices.get(_LEVEL)), Level.MEDIUM)
    return GAMES.get(choices.get(_GAME, ""), GAMES[DEFAULT_GAME]), level.value


def _language(preferences: Preferences, game: str) -> Language:
    """Practice has its own, so that a board in Spanish leaves the day's screenshot in English."""
    chosen = dict(preferences.settings.choices).get(_language_choice(game), "")
    return LANGUAGES.get(chosen) or preferences.language_of(game)


def _language_choice(game: str) -> str:
    return f"{game} practice language"
