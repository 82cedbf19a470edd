"""`--export`: painting without a display."""

import os
from collections.abc import Sequence
from pathlib import Path

from strands_gui.cli.qt import import_qt
from strands_gui.core.errors import InputError
from strands_gui.core.files import make_folder
from strands_gui.games.display import Display
from strands_gui.session.state import State
from strands_gui.storage.inputs import PICTURE_SUFFIXES, PUZZLE_SUFFIXES
from strands_gui.storage.naming import check_export_target, unused_name


class Exporter:
    def __init__(self, target: Path, several: bool, inputs: Sequence[str | Path]) -> None:
        if several and target.suffix.lower() in PICTURE_SUFFIXES + PUZZLE_SUFFIXES + (".svg",) and not target.is_dir():
            raise InputError(f"With several inputs, --export takes a folder, not {target.name}. Name a folder.")
        import_qt()
        from PySide6.QtGui import QGuiApplication

        self._application = QGuiApplication.instance() or QGuiApplication(["strands-gui", "-platform", "offscreen"])
        self._target, self._inputs = target, inputs
        self._is_folder = several or os.path.isdir(target)  # noqa: PTH112 (this one never raises)

    def write(self, state: State, display: Display) -> Path:
        from strands_gui.render.export import Sheet, export
        from strands_gui.render.scene import build_scene

        path = self._target
        if self._is_folder:
            make_folder(path)
            path = unused_name(path, state.name)
        check_export_target(path, map(Path, self._inputs))
        export(Sheet(build_scene(state, display.tiles, dark=False), display), path)
        return path
