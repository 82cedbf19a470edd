"""The settings and the player's own words while the window is open."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from strands_gui.core.errors import InputError
from strands_gui.core.job import Options
from strands_gui.render.palette import Palette, palette_for
from strands_gui.storage.settings import Settings, load_settings, store_settings, update_settings

_ALTERNATIVES = 10


class Preferences(QObject):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self.settings, self.problem = load_settings()
        self._options = replace(options, top=_ALTERNATIVES, for_hints=True)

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
        self.update(lambda settings: {"choices": tuple((dict(settings.choices) | {name: value}).items())})

    def update(self, change: Callable[[Settings], Mapping[str, Any]]) -> None:
        """For a change that builds on the old value, which another running copy may have changed."""
        try:
            changes: Mapping[str, Any] = update_settings(change)
        except InputError as error:
            changes = change(self.settings)
            self.failed.emit(error)
        self.settings = replace(self.settings, **changes)
        self.changed.emit()
