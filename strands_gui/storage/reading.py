"""A picture, or the pages of a document, read into a state."""

from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame, OtherGameError, Pages, Picture
from strands_gui.session.state import State


class NoBoardError(InputError):
    """A good picture on which no board was found. The player can still mark its corners."""

    def __init__(self, message: str, picture: Picture, origin: Path | None, nearest: str | None = None) -> None:
        super().__init__(message)
        self.picture, self.origin = picture, origin
        self.nearest = nearest  # the game to read it as, if it shows a board that seems to be none of ours


def read_state(
    picture: Picture, game: str | None = None, frame: Frame | None = None, origin: Path | None = None
) -> State:
    """Of a document that has just been opened, the first board on any page."""
    from strands_gui.vision.page_text import with_page_text
    from strands_gui.vision.read import read_picture

    if picture.pages and not picture.pages.boards:
        return _first_in(picture, picture.pages, game, origin)
    try:
        reading = read_picture(picture, game, frame)
    except InputError as error:
        nearest = error.nearest if isinstance(error, OtherGameError) else None
        raise NoBoardError(str(error), picture, origin, nearest) from error
    reading = with_page_text(reading, picture.text) if picture.text and not reading.mirrored else reading
    return State.from_reading(reading, picture, origin)


def read_other_board(state: State, number: int, game: str | None = None) -> State:
    """Another of the picture's boards, counting from 1 through all its file's pages."""
    if state.picture is None or number > (count := state.board_count):
        found = f"Only {count} boards were" if state.picture and count > 1 else "Only one board was"
        raise InputError(f"{found} found, so there is no board {number}. Crop the picture to the one that you want.")
    if pages := state.picture.pages:
        page = next(page for page, so_far in enumerate(accumulate(pages.boards)) if so_far >= number)
        number -= sum(pages.boards[:page])
        if page != pages.shown:
            state = read_state(_page(pages, page), game, origin=state.origin)
        if number > len(state.boards) or (number == 1 and page != pages.shown):
            return state
    assert state.picture is not None
    return replace(read_state(state.picture, game, state.boards[number - 1], state.origin), boards=state.boards)


def _first_in(picture: Picture, pages: Pages, game: str | None, origin: Path | None) -> State:
    first, counts = None, [0] * pages.count
    for number in range(pages.count):
        with suppress(NoBoardError):  # a cover, or the instructions
            state = read_state(replace(_page(pages, number) if number else picture, pages=None), game, origin=origin)
            first, counts[number] = first or state, state.board_count
    if first is None or first.picture is None:
        told = (
            f"No board was found on any of the {pages.count} pages of {pages.name}. Name the game, or type the letters."
        )
        raise NoBoardError(told, replace(picture, pages=None), origin)
    pages = replace(pages, shown=next(page for page, count in enumerate(counts) if count), boards=tuple(counts))
    return replace(first, picture=replace(first.picture, pages=pages))


def _page(pages: Pages, number: int) -> Picture:
    from strands_gui.vision.loading import decode_picture

    return replace(decode_picture(pages.data, pages.name, number), pages=replace(pages, shown=number))
