"""The two commands. They import the maker only when they are given."""

from strands_gui.core.job import Job
from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.ui.parts import Parts


def open_maker(parts: Parts) -> None:
    from strands_gui.ui.panels.strands_maker.dialog import MakerDialog

    MakerDialog(parts).open()


def open_practice(parts: Parts) -> None:
    from strands_gui.games.strands.maker.board import TIME_LIMIT, make_board
    from strands_gui.games.strands.maker.practice import practice_draft

    preferences = parts.controller.preferences
    seed = preferences.settings.practice_boards
    preferences.set(practice_boards=seed + 1)
    parts.opening.load(lambda: State(GAMES["strands"], make_board(practice_draft(seed), Job(TIME_LIMIT))))
