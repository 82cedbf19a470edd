"""The sentences that the command and the Python functions give with a puzzle."""

from dataclasses import replace

from strands_gui.games.types import Json
from strands_gui.session.accents import answer_json
from strands_gui.session.boards import board_number
from strands_gui.session.cut_off import can_add_line, cut_off_warning
from strands_gui.session.other_language import other_language
from strands_gui.session.solving import Solved
from strands_gui.session.state import State


def with_picture_notes(state: State, name: str, board_chosen: bool = False) -> State:
    notes = []
    if state.cut_off:
        remedy = f", or add the line as unknown letters: --add-line {state.cut_off[0]}" if can_add_line(state) else "."
        board = f"The board in {name}" if state.picture else "The board"
        notes.append(f"{cut_off_warning(state, board)} Use a picture of all of it{remedy}")
    if state.board_count > 1 and not board_chosen:
        told = f"There are {state.board_count} boards in {name}, and this is number {board_number(state)}."
        notes.append(f"{told} Choose another with --board N.")
    return replace(state, notes=(*notes, *state.notes))


def report_of(solved: Solved) -> Json:
    """As `solve --json` prints it, but for its source and its time."""
    state = solved.state
    return state.to_json() | answer_json(state, solved.solution) | {"notes": notes_on(solved)}


def notes_on(solved: Solved) -> list[str]:
    state = solved.state
    return [*notes_before_solving(state), *map(str, solved.corrections), *getattr(solved.solution, "notes", ())]


def notes_before_solving(state: State) -> list[str]:
    return [*state.notes, other.note] if (other := other_language(state)) else list(state.notes)
