"""Fields for a game's own totals, each of which may be left empty."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError
from strands_gui.games.types import Puzzle, Solution
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel
from strands_gui.ui.widgets.controls import set_quietly


def total_field(
    panel: Panel[Puzzle, Solution], name: str, key: str, example: str, read: Callable[[str], object]
) -> QLineEdit:
    """It sets one key of the puzzle to what `read` makes of its text."""

    def with_total(state: State, text: str) -> State:
        try:
            return state.with_values({key: read(text) if text else None})
        except WrongValueError as error:
            raise InputError(f"{name} cannot be “{text}”. Give {error.expected}, or leave it empty.") from error

    def enter(text: str) -> None:
        panel.controller.edit(name, lambda state: with_total(state, text.strip()))

    return panel.entered_line(name, example, enter)


def number_field(panel: Panel[Puzzle, Solution], name: str, key: str) -> QLineEdit:
    field = total_field(panel, name, key, "?", lambda text: text.replace(",", "").lstrip("0") or None)
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    field.setFixedWidth(field.fontMetrics().horizontalAdvance("0000") + 16)
    return field


def show_total(field: QLineEdit, value: int | str | None) -> None:
    """Not while it is being typed, as the answer to the last total may arrive meanwhile."""
    if not field.isModified():
        set_quietly(field, str(value or ""))
