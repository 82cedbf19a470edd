"""Whatever a player hands over, told by its content and turned into states."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from strands_gui.core.errors import InputError, explained
from strands_gui.core.files import MEGABYTE, read_bytes, read_head
from strands_gui.core.text import WESTERN, decode, unwrapped
from strands_gui.games.registry import DEFAULT_GAME, GAMES, game_of, game_of_text
from strands_gui.session.state import State
from strands_gui.storage import saved, web_pages
from strands_gui.storage.reading import read_state

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".avif", ".gif", ".bmp", ".tif", ".tiff")
PUZZLE_SUFFIXES = (saved.SUFFIX, ".pdf", ".txt", ".csv", ".tsv", ".json", ".jsonl", *web_pages.SUFFIXES)
MAX_TEXT_BYTES = 20 * MEGABYTE
MAX_FILE_BYTES = 206 * MEGABYTE  # a saved puzzle with the largest picture
HEAD_BYTES = 64
_PICTURE_START = re.compile(
    rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF|....ftyp|BM....\0\0|II[*+]\0|MM\0[*+]", re.DOTALL
)
_VIDEO_START = re.compile(rb"\x1a\x45\xdf\xa3|RIFF....AVI |....(moov|ftyp(?!hei|hev|mif|msf|avi))", re.DOTALL)
_JSON_START = re.compile(r'\s*(\[\s*)*[{"]')


@dataclass(frozen=True)
class Item:
    """One puzzle of an input. Opening it may fail without harm to the others."""

    source: str
    open: Callable[[], State]
    is_picture: bool = False
    picture_file: Path | None = None


def items_in_file(path: Path, game: str | None = None, code_page: str = WESTERN) -> Iterator[Item]:
    try:
        head = read_head(path, HEAD_BYTES)
        if head is not None and _VIDEO_START.match(head):
            raise _is_a_video(path.name)
        if head is not None and _PICTURE_START.match(head):
            yield Item(str(path), partial(_open_picture_file, path, game), is_picture=True, picture_file=path)
            return
        large = head is None or saved.is_saved_puzzle(head)
        data = read_bytes(path, MAX_FILE_BYTES if large else MAX_TEXT_BYTES)
        yield from items_in_bytes(data, str(path), game, path, code_page)
    except Exception as error:
        yield failed(str(path), explained(error))


def items_in_bytes(
    data: bytes, source: str, game: str | None = None, origin: Path | None = None, code_page: str = WESTERN
) -> Iterator[Item]:
    name = origin.name if origin else "The input"
    if _VIDEO_START.match(data):
        yield failed(source, _is_a_video(name))
    elif _PICTURE_START.match(data):
        yield Item(source, partial(_open_picture_bytes, data, name, game, origin), is_picture=True)
    elif saved.is_saved_puzzle(data):
        yield Item(source, partial(saved.unpack, data, name, origin))
    else:
        try:
            items = items_in_text(_text_in(data, name, code_page), source, game)
            yield from (replace(item, open=partial(_from_text_file, item, origin)) for item in items)
        except InputError as error:
            yield failed(source, _misnamed(origin) or error)


def items_in_text(text: str, source: str, game: str | None = None) -> Iterator[Item]:
    """Typed letters, one JSON puzzle, a JSON list of them, or one on each line. Or one of our web pages."""
    if web_pages.is_web_page(text):
        return iter([Item(source, partial(web_pages.state_in, text))])
    if is_json(text):
        return (Item(name, partial(_open_json, read, game)) for name, read in json_values(text, source))
    return iter([Item(source, partial(_open_typed, unwrapped(text), game))])


def is_json(text: str) -> bool:
    text = unwrapped(text)
    return bool(_JSON_START.match(text)) and not (text.lstrip().startswith('"') and "{" not in text)


def json_values(text: str, source: str) -> Iterator[tuple[str, Callable[[], object]]]:
    """Each value's source, and what reads it. That may fail without harm to the others."""
    text = unwrapped(text)
    try:
        whole = _parse_json(text)
    except InputError as error:
        lines = [(n, line.strip()) for n, line in enumerate(re.split("\r\n|\r|\n", text), 1) if line.strip()]
        if len(lines) == 1 or not any(line.startswith("{") and line.endswith("}") for _, line in lines[:3]):
            yield source, failed(source, error).open
        else:
            yield from ((f"{source}:{n}", partial(_parse_json, line)) for n, line in lines)
        return
    if isinstance(whole, list) and isinstance(whole[0], dict):
        yield from ((f"{source}:{n}", partial(whole.__getitem__, n - 1)) for n in range(1, len(whole) + 1))
    else:
        yield source, lambda: {"rows": whole} if isinstance(whole, list) else whole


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


def _text_in(data: bytes, name: str, code_page: str) -> str:
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(f"{name} is over the limit of {MAX_TEXT_BYTES // MEGABYTE} MB for text. Split it up.")
    if not data.strip():
        raise InputError(f"{name} is empty. Give a picture, or rows of letters.")
    if not re.search("[\0-\x08]", text := decode(data, code_page)):
        return text
    raise InputError(f"{name} is not a picture or a text file. Use PNG, JPEG, WebP, HEIC, PDF or plain text.")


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
    if origin and suffix == ".pdf":
        return InputError(f"{origin.name} is damaged, or is not a PDF. Save or send it again.")
    if origin and suffix == saved.SUFFIX:
        return InputError(f"{origin.name} is damaged, or is not a saved puzzle. Open its picture again instead.")
    return None


def _parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not valid JSON ({error}). Mend it, or give plain rows of letters.") from error


def _open_json(read: Callable[[], object], game: str | None) -> State:
    if not isinstance(data := read(), dict):
        raise InputError('A JSON puzzle is an object, such as {"rows": ["BANA", "NAIT"]}. Put braces round it.')
    if isinstance(data.get("error"), str):
        raise InputError(data["error"])  # a failed line of `read`, piped on
    return State.from_json(GAMES[game] if game else game_of(data), data)
