"""Whatever a player hands over, told by its content and turned into states."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from strands_gui.core.errors import InputError, explained
from strands_gui.core.files import MEGABYTE, read_bytes, read_head
from strands_gui.core.picture import Frame, OtherGameError, Picture
from strands_gui.core.text import decode, unwrapped
from strands_gui.games.registry import DEFAULT_GAME, GAMES, game_of, game_of_text
from strands_gui.session.state import State
from strands_gui.storage import saved

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".avif", ".gif", ".bmp", ".tif", ".tiff")
PUZZLE_SUFFIXES = (saved.SUFFIX, ".txt", ".csv", ".tsv", ".json", ".jsonl")
MAX_TEXT_BYTES = 20 * MEGABYTE
MAX_FILE_BYTES = 206 * MEGABYTE  # a saved puzzle with the largest picture
HEAD_BYTES = 64
_PICTURE_START = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF|....ftyp|BM....\0\0|II[*+]\0|MM\0[*+]", re.DOTALL)
_VIDEO_START = re.compile(rb"\x1a\x45\xdf\xa3|RIFF....AVI |....(moov|ftyp(?!hei|hev|mif|msf|avi))", re.DOTALL)
_JSON_START = re.compile(r'\s*(\[\s*)*[{"]')


@dataclass(frozen=True)
class Item:
    """One puzzle of an input. Opening it may fail without harm to the others."""

    source: str
    open: Callable[[], State]
    is_picture: bool = False
    picture_file: Path | None = None


class NoBoardError(InputError):
    """A good picture on which no board was found. The player can still mark its corners."""

    def __init__(self, message: str, picture: Picture, origin: Path | None, nearest: str | None = None) -> None:
        super().__init__(message)
        self.picture, self.origin = picture, origin
        self.nearest = nearest  # the game to read it as, if it shows a board that seems to be none of ours


def read_state(
    picture: Picture, game: str | None = None, frame: Frame | None = None, origin: Path | None = None
) -> State:
    from strands_gui.vision.read import read_picture

    try:
        return State.from_reading(read_picture(picture, game, frame), picture, origin)
    except InputError as error:
        nearest = error.nearest if isinstance(error, OtherGameError) else None
        raise NoBoardError(str(error), picture, origin, nearest) from error


def read_other_board(state: State, number: int, game: str | None = None) -> State:
    """Another of the picture's boards, counting from 1."""
    if state.picture is None or number > len(state.boards):
        found = f"Only {len(state.boards)} boards were" if state.boards else "Only one board was"
        raise InputError(f"{found} found, so there is no board {number}. Crop the picture to the one that you want.")
    return replace(read_state(state.picture, game, state.boards[number - 1], state.origin), boards=state.boards)


def items_in_file(path: Path, game: str | None = None) -> Iterator[Item]:
    try:
        head = read_head(path, HEAD_BYTES)
        if head is not None and _VIDEO_START.match(head):
            raise _is_a_video(path.name)
        if head is not None and _PICTURE_START.match(head):
            yield Item(str(path), partial(_open_picture_file, path, game), is_picture=True, picture_file=path)
            return
        large = head is None or saved.is_saved_puzzle(head)
        yield from items_in_bytes(read_bytes(path, MAX_FILE_BYTES if large else MAX_TEXT_BYTES), str(path), game, path)
    except Exception as error:
        yield failed(str(path), explained(error))


def items_in_bytes(data: bytes, source: str, game: str | None = None, origin: Path | None = None) -> Iterator[Item]:
    name = origin.name if origin else "The input"
    if _VIDEO_START.match(data):
        yield failed(source, _is_a_video(name))
    elif _PICTURE_START.match(data):
        yield Item(source, partial(_open_picture_bytes, data, name, game, origin), is_picture=True)
    elif saved.is_saved_puzzle(data):
        yield Item(source, partial(saved.unpack, data, name, origin))
    else:
        try:
            items = items_in_text(_text_in(data, name), source, game)
            yield from (replace(item, open=partial(_from_text_file, item, origin)) for item in items)
        except InputError as error:
            yield failed(source, _misnamed(origin) or error)


def items_in_text(text: str, source: str, game: str | None = None) -> Iterator[Item]:
    """Typed letters, one JSON puzzle, a JSON list of them, or one on each line."""
    if is_json(text):
        return items_in_json(text, source, partial(_open_json, game=game))
    return iter([Item(source, partial(_open_typed, unwrapped(text), game))])


def is_json(text: str) -> bool:
    text = unwrapped(text)
    return bool(_JSON_START.match(text)) and not (text.lstrip().startswith('"') and "{" not in text)


def items_in_json(text: str, source: str, make: Callable[[object], State]) -> Iterator[Item]:
    text = unwrapped(text)
    try:
        whole = _parse_json(text)
    except InputError as error:
        lines = [(n, line.strip()) for n, line in enumerate(re.split("\r\n|\r|\n", text), 1) if line.strip()]
        if len(lines) == 1 or not any(line.startswith("{") and line.endswith("}") for _, line in lines[:3]):
            yield failed(source, error)
        else:
            yield from (Item(f"{source}:{n}", partial(_open_json_line, line, make)) for n, line in lines)
        return
    if isinstance(whole, list) and isinstance(whole[0], dict):
        yield from (Item(f"{source}:{n}", partial(make, data)) for n, data in enumerate(whole, 1))
    else:
        yield Item(source, partial(make, {"rows": whole} if isinstance(whole, list) else whole))


def failed(source: str, error: InputError) -> Item:
    def fail() -> State:
        raise error

    return Item(source, fail)


def with_source(source: str, message: InputError | str) -> str:
    """The message, with the file's name unless it has that already."""
    return str(message) if Path(source).name in str(message) else f"{source}: {message}"


def _is_a_video(name: str) -> InputError:
    return InputError(f"{name} is a video. Take a screenshot of the board, or play it with: strands-gui --camera FILE")


def _open_typed(text: str, game: str | None) -> State:
    typed = GAMES[game] if game else game_of_text(text) or GAMES[DEFAULT_GAME]
    try:
        return State.typed(typed, text)
    except InputError as error:
        if game:
            raise
        raise InputError(f"{error} If this is not {typed.title}, choose the game (--game).") from None


def _open_picture_file(path: Path, game: str | None) -> State:
    from strands_gui.vision.loading import load_picture

    return read_state(load_picture(path), game, origin=path)


def _open_picture_bytes(data: bytes, name: str, game: str | None, origin: Path | None) -> State:
    from strands_gui.vision.loading import decode_picture

    return read_state(decode_picture(data, name), game, origin=origin)


def _text_in(data: bytes, name: str) -> str:
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(f"{name} is over the limit of {MAX_TEXT_BYTES // MEGABYTE} MB for text. Split it up.")
    if not data.strip():
        raise InputError(f"{name} is empty. Give a picture, or rows of letters.")
    if not re.search("[\0-\x08]", text := decode(data)):
        return text
    raise InputError(f"{name} is not a picture or a text file. Use PNG, JPEG, WebP, HEIC or plain text.")


def _from_text_file(item: Item, origin: Path | None) -> State:
    try:
        return replace(item.open(), origin=origin)
    except InputError as error:
        raise _misnamed(origin) or error from None


def _misnamed(origin: Path | None) -> InputError | None:
    """What to say of a file that is named like a picture or a save, is neither, and is no good as text."""
    suffix = origin.suffix.lower() if origin else ""
    if origin and suffix in PICTURE_SUFFIXES:
        return InputError(f"{origin.name} is not a picture that can be opened. Use PNG, JPEG, WebP or HEIC.")
    if origin and suffix == saved.SUFFIX:
        return InputError(f"{origin.name} is damaged, or is not a saved puzzle. Open its picture again instead.")
    return None


def _parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not valid JSON ({error}). Mend it, or give plain rows of letters.") from error


def _open_json_line(line: str, make: Callable[[object], State]) -> State:
    return make(_parse_json(line))


def _open_json(data: object, game: str | None) -> State:
    if not isinstance(data, dict):
        raise InputError('A JSON puzzle is an object, such as {"rows": ["BANA", "NAIT"]}. Put braces round it.')
    if isinstance(data.get("error"), str):
        raise InputError(data["error"])  # a failed line of `read`, piped on
    return State.from_json(GAMES[game] if game else game_of(data), data)
