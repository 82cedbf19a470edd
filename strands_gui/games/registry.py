"""Every game, by name."""

import re
from typing import cast

from strands_gui.core.errors import InputError
from strands_gui.core.text import content_lines, shortened
from strands_gui.games.alphabear.game import Alphabear
from strands_gui.games.base import Game
from strands_gui.games.boggle.game import Boggle
from strands_gui.games.gridogram.game import Gridogram
from strands_gui.games.letter_boxed.game import LetterBoxed
from strands_gui.games.rows import MAX_TEXT
from strands_gui.games.spelling_bee.game import SpellingBee
from strands_gui.games.strands.game import Strands
from strands_gui.games.types import Json
from strands_gui.games.word_search.game import WordSearch
from strands_gui.games.wordscapes.game import Wordscapes

_ALL = (
    Strands(),
    Boggle(),
    Wordscapes(),
    Alphabear(),
    Gridogram(),
    WordSearch(),
    SpellingBee(),
    LetterBoxed(),
)
GAMES = {game.name: cast(Game, game) for game in _ALL}  # a State keeps each puzzle with its own game
DEFAULT_GAME = Strands.name


def game_named(name: object) -> Game:
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise InputError(f"“{shortened(str(name))}” is not a game that we know. Choose from {', '.join(GAMES)}.")
    return game


def game_of(data: Json) -> Game:
    """The game that a JSON puzzle names, or else that its keys point to."""
    if data.get("game") is not None:
        return game_named(data["game"])
    telling = (game for game in GAMES.values() if any(data.get(key) is not None for key in game.telling_keys))
    return next(telling, GAMES[DEFAULT_GAME])


def game_of_text(text: str) -> Game | None:
    """The game that a typed puzzle names in its title, or else the first that claims it."""
    if len(text) > MAX_TEXT:
        return None
    title = "".join(content_lines(text)[:1])
    named = (game for game in GAMES.values() if re.fullmatch(rf"(?i){game.title}\b[\W\d]*", title))
    return next(named, None) or next((game for game in GAMES.values() if game.claims(text)), None)


def all_titles(joining: str) -> str:
    *others, last = (game.title for game in GAMES.values())
    return f"{', '.join(others)} {joining} {last}"
