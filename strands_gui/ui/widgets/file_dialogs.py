"""Asking for a file or a folder, starting where the player last was."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from strands_gui.ui.preferences import Preferences


class FileDialogs:
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        self._parent, self._preferences = parent, preferences

    @property
    def folder(self) -> Path:
        return Path(self._preferences.settings.folder or Path.home())

    def ask_to_open(self, title: str, suffixes: tuple[str, ...], then: Callable[[list[Path]], object]) -> None:
        dialog = self._dialog(title, then)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes)
        dialog.setNameFilters([f"Supported files ({patterns})", "All files (*)"])
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.open()

    def ask_for_folder(self, title: str, then: Callable[[Path], object]) -> None:
        dialog = self._dialog(title, lambda paths: then(paths[0]))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.open()

    def ask_to_save(self, title: str, name: Path, kinds: Mapping[str, str], then: Callable[[Path], object]) -> None:
        """The dialog adds the ending itself, so its question about replacing a file is about the real name."""
        dialog = self._dialog(title, lambda paths: then(paths[0]))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        suffixes = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
        dialog.setNameFilters(list(suffixes))
        dialog.setDefaultSuffix(name.suffix)
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes.get(chosen, name.suffix)))
        dialog.setDirectory(str(name.parent))
        dialog.selectFile(name.name)
        dialog.open()

    def _dialog(self, title: str, then: Callable[[list[Path]], object]) -> QFileDialog:
        def chosen(names: list[str]) -> None:
            if names:
                self._preferences.set(folder=str(Path(names[0]).parent))
                then([Path(name) for name in names])

        dialog = QFileDialog(self._parent, title, str(self.folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.filesSelected.connect(chosen)
        return dialog
