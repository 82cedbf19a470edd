"""The flags that mend a reading, and the notes that name them."""

import argparse
from pathlib import Path

from strands_gui.cli.game_flags import usage_type
from strands_gui.core.picture import EDGES
from strands_gui.games.flags import at_least
from strands_gui.session.boards import board_number
from strands_gui.session.cut_off import with_line_added
from strands_gui.session.notes import with_picture_notes
from strands_gui.session.state import State
from strands_gui.storage.reading import read_other_board


def add_picture_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", type=usage_type(at_least(1)), metavar="N", help="which of a picture's boards to read (default: 1)")
    told = "add a row or column of unknown letters to a board that is cut off; may be repeated"
    add("--add-line", action="append", default=[], choices=EDGES, help=told)


def with_picture_flags(state: State, args: argparse.Namespace, source: str) -> State:
    if args.board and args.board != board_number(state):
        state = read_other_board(state, args.board, args.game)
    for edge in args.add_line:
        state = with_line_added(state, edge)
    return with_picture_notes(
        state, "the picture" if source == "-" else Path(source).name, board_chosen=bool(args.board)
    )
