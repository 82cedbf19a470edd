"""`--export`: painting without a display."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from strands_gui.cli.qt import painting_application
from strands_gui.core.errors import InputError
from strands_gui.core.files import make_folder, write_bytes
from strands_gui.games.display import Display
from strands_gui.render.styles import Style
from strands_gui.session.state import State
from strands_gui.storage import saved, web_pages
from strands_gui.storage.cropping import with_board_alone
from strands_gui.storage.inputs import PICTURE_SUFFIXES, PUZZLE_SUFFIXES
from strands_gui.storage.naming import EXPORT_MARK, check_export_target, unused_name

if TYPE_CHECKING:
    from strands_gui.render.paper import Printable

_FILE_SUFFIXES = PICTURE_SUFFIXES + PUZZLE_SUFFIXES + Style.PICTURE.suffixes


class Exporter:
    def __init__(self, target: Path, several: bool, inputs: Sequence[str | Path], style: str, packs: bool) -> None:
        """With `packs`, several puzzles may share one PDF."""
        self._pack: list[Printable] | None = None
        if packs and several and target.suffix.lower() == ".pdf" and not target.is_dir():
            if not Style(style).is_for_paper:
                raise InputError(f"A pack is for printing. Choose the style {Style.PRINTABLE} or {Style.LARGE_PRINT}.")
            check_export_target(target, map(Path, inputs))
            self._pack = []
        elif several and target.suffix.lower() in _FILE_SUFFIXES and not target.is_dir():
            raise InputError(f"With several inputs, --export takes a folder, not {target.name}. Name a folder.")
        self._application = painting_application()
        self._target, self._inputs, self._style = target, inputs, Style(style)
        self._is_folder = several or os.path.isdir(target)  # noqa: PTH112 (this one never raises)

    def write(self, state: State, solution: object, display: Display) -> Path:
        from strands_gui.render.export import export
        from strands_gui.render.sending import send
        from strands_gui.render.subject import Subject

        path = self._target
        if self._pack is not None:
            self._pack.append(Subject(state, display).printable(self._style is Style.LARGE_PRINT))
            return path
        if self._is_folder:
            make_folder(path)
            path = unused_name(path, state.name, self._style.suffixes[0], self._style.name_ending)
        check_export_target(path, map(Path, self._inputs))
        if path.suffix.lower() == saved.SUFFIX:
            export_puzzle(self._cut_to_style(_for_a_friend(state, solution)), path)
        elif path.suffix.lower() in web_pages.SUFFIXES:
            send(state, solution, path)
        else:
            export(Subject(state, display).styled(self._style), path)
        return path

    def finish(self) -> None:
        if self._pack:
            from strands_gui.render.export import export
            from strands_gui.render.paper import Pack

            export(Pack(self._pack), self._target)

    def _cut_to_style(self, state: State) -> State:
        """A saved puzzle holds no more of the picture, or of what was played, than a picture in that style shows."""
        if self._style in (Style.PICTURE, Style.BOARD):
            return with_board_alone(state) if self._style is Style.BOARD else state
        return (state if self._style.shows_answer else state.without_progress()).without_picture()


def _for_a_friend(state: State, solution: object) -> State:
    """A puzzle that is sent to be played starts afresh, as the words found would give its answer away."""
    state = replace(state, puzzle=state.game.play.for_a_friend(state.puzzle, solution))
    return state.without_progress() if state.game.play.is_sealed(state.puzzle) else state


def export_puzzle(state: State, path: Path) -> None:
    write_bytes(path, saved.pack(state, comment=EXPORT_MARK.encode()))
