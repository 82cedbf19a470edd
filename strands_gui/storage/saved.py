"""A saved puzzle: a zip archive of `puzzle.json` and the picture."""

import io
import json
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import msgspec

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, write_bytes
from strands_gui.core.grid import Cell
from strands_gui.core.picture import Edge, Frame, Picture
from strands_gui.core.spot import Spot
from strands_gui.games.progress import Progress
from strands_gui.games.registry import game_named
from strands_gui.games.types import Json
from strands_gui.session.state import State, puzzle_from
from strands_gui.storage.version_1 import progress_in_version_1

SUFFIX = ".strands"
VERSION = 2
_DOCUMENT, _PICTURE = "puzzle.json", "picture"
_LIMITS = {_DOCUMENT: 5 * MEGABYTE, _PICTURE: 200 * MEGABYTE}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, LookupError, ValueError, msgspec.ValidationError)

_FARTHEST = 1e6  # pixels; well beyond the edge of any picture that opens
_Pixels = Annotated[float, msgspec.Meta(ge=-_FARTHEST, le=_FARTHEST)]
_Chance = Annotated[float, msgspec.Meta(ge=0, le=1)]
_Point = tuple[_Pixels, _Pixels]


class _Versioned(msgspec.Struct):
    version: int


class _Form(_Versioned):
    """A key that a release adds needs a default, so that earlier saves still open."""

    game: str
    puzzle: Json
    spots: list[tuple[Cell, _Point, _Point, _Point]]
    doubtful: list[Cell]
    runners_up: list[tuple[Cell, tuple[str, ...]]]
    corrected: list[Cell]
    progress: Progress = Progress()
    letter_odds: tuple[tuple[Cell, dict[str, _Chance]], ...] = ()
    cut_off: tuple[Edge, ...] = ()
    mirrored: bool = False  # the spots lie on the picture once it is flipped
    boards: tuple[tuple[tuple[_Point, _Point, _Point, _Point], int, int], ...] = ()


def is_saved_puzzle(head: bytes) -> bool:
    return head.startswith(b"PK\x03\x04")


def save(state: State, path: Path) -> None:
    write_bytes(path, pack(state))


def pack(state: State, picture: bytes | None = None, comment: bytes = b"") -> bytes:
    """`picture` is a file to hold for a state that has no picture of its own."""
    document = {
        "version": VERSION,
        "game": state.game.name,
        "puzzle": state.puzzle_json(),
        "spots": [[cell, spot.centre, spot.right, spot.down] for cell, spot in state.spots.items()],
        "doubtful": sorted(state.doubtful),
        "runners_up": list(state.runners_up.items()),
        "corrected": sorted(state.corrected),
        **state.progress_json(),
        "letter_odds": list(state.letter_odds.items()),
        "cut_off": state.cut_off,
        "boards": [[frame.corners, frame.rows, frame.columns] for frame in state.boards],
        "mirrored": bool(state.picture and state.picture.mirrored),
    }
    if state.picture is not None:
        from strands_gui.vision.loading import encode_picture

        picture = encode_picture(state.picture.as_in_the_file())
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(_DOCUMENT, json.dumps(document, default=float))
        if picture is not None:
            archive.writestr(_PICTURE, picture)
        archive.comment = comment
    return buffer.getvalue()


def picture_in(data: bytes) -> bytes | None:
    """The picture of a save that is known to open."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return _member(archive, _PICTURE) if _PICTURE in archive.namelist() else None


def unpack(data: bytes, name: str, origin: Path | None = None, with_picture: bool = True) -> State:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_members(archive, name)
            document = json.loads(_member(archive, _DOCUMENT))
            if msgspec.convert(document, _Versioned).version > VERSION:
                raise InputError(f"{name} was saved by a newer version of this app. Update the app to open it.")
            form = msgspec.convert(document, _Form)
            state = _state(form, _picture(archive, name) if with_picture else None, origin)
            return replace(state, progress=progress_in_version_1(document, state)) if form.version == 1 else state
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(f"{name} is damaged, or is not a saved puzzle. Open its picture again instead.") from error


def _check_members(archive: zipfile.ZipFile, name: str) -> None:
    for member in archive.infolist():
        limit = _LIMITS.get(member.filename)
        if limit and member.file_size > limit:
            raise InputError(
                f"{name} would unpack to more than the limit of {limit // MEGABYTE} MB. Open its picture instead."
            )
        if limit and member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("other methods cannot be unpacked within a bound")


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as file:
        return file.read(archive.getinfo(name).file_size + 1)  # bounded, in case the stated size is false


def _picture(archive: zipfile.ZipFile, name: str) -> Picture | None:
    if _PICTURE not in archive.namelist():
        return None
    from strands_gui.vision.loading import decode_picture

    return decode_picture(_member(archive, _PICTURE), f"The picture in {name}")


def _state(form: _Form, picture: Picture | None, origin: Path | None) -> State:
    game = game_named(form.game)
    picture = picture.flipped() if picture and form.mirrored else picture
    state = State(game, puzzle_from(game, form.puzzle), picture, progress=form.progress, origin=origin)
    board = state.tiles().keys()
    return replace(
        state,
        spots={cell: Spot(centre, right, down) for cell, centre, right, down in form.spots if cell in board},
        doubtful=frozenset(board & form.doubtful),
        runners_up={cell: tiles for cell, tiles in form.runners_up if cell in board},
        corrected=frozenset(board & form.corrected),
        letter_odds={cell: odds for cell, odds in form.letter_odds if cell in board},
        cut_off=form.cut_off,
        boards=tuple(Frame(*frame) for frame in form.boards),
    )
