"""The settings and the player's own words while the window is open."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from strands_gui.core.errors import InputError
from strands_gui.core.job import Options
from strands_gui.core.languages import Language
from strands_gui.render.locale import system_language
from strands_gui.render.palette import Palette, palette_for
from strands_gui.session.carrying import as_last_time, language_choice, last_language
from strands_gui.session.state import State
from strands_gui.storage.settings import Settings, load_settings, store_settings, update_settings, with_choice

_ALTERNATIVES = 10


class Preferences(QObject):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self.settings, self.problem = load_settings()
        self._options = replace(options, top=_ALTERNATIVES, for_hints=True)
        self.given_language: Language | None = None  # by a flag. It holds until the player chooses another

    @property
    def options(self) -> Options:
        return replace(self._options, common_only=self.settings.common_only)

    @property
    def palette(self) -> Palette:
        return palette_for(self.settings.colour_blind)

    def set(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings == before:
            return
        try:
            store_settings(**changes)
        except InputError as error:
            self.failed.emit(error)
        self.changed.emit()

    def remember_choice(self, name: str, value: str) -> None:
        """For a game's `as_last_time`."""
        self.update(partial(with_choice, name, value))

    def language_of(self, name: str) -> Language:
        """That of a game or a tool, where nothing else says which."""
        return self.given_language or last_language(name, dict(self.settings.choices), system_language())

    def remember_language(self, name: str, language: Language) -> None:
        self.given_language = None
        self.remember_choice(language_choice(name), language.code)

    def applied_to(self, state: State) -> tuple[State, str]:
        """The state as `as_last_time` gives it, and its note."""
        state = state.in_language(self.language_of(state.game.name)) if state.language_unsaid else state
        return as_last_time(state, dict(self.settings.choices))

    def update(self, change: Callable[[Settings], Mapping[str, Any]]) -> None:
        """For a change that builds on the old value, which another running copy may have changed."""
        try:
            changes: Mapping[str, Any] = update_settings(change)
        except InputError as error:
            changes = change(self.settings)
            self.failed.emit(error)
        self.settings = replace(self.settings, **changes)
        self.changed.emit()
