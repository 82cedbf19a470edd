"""The commands. They import their dialogs only when they are given."""

from strands_gui.ui.parts import Parts


def open_maker(parts: Parts) -> None:
    from strands_gui.ui.making.dialog import MakerDialog

    MakerDialog(parts).open()


def choose_practice(parts: Parts) -> None:
    from strands_gui.ui.making.practice import PracticeDialog

    PracticeDialog(parts).open()


def practise_again(parts: Parts) -> None:
    from strands_gui.ui.making.practice import open_another

    open_another(parts)
