"""A saved puzzle: a zip archive of `puzzle.json` and the picture."""

import io
import json
import math
import zipfile
import zlib
from pathlib import Path
from typing import Any

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, write_bytes
from strands_gui.core.grid import Cell
from strands_gui.core.picture import Picture
from strands_gui.core.spot import Point, Spot
from strands_gui.games.registry import game_named
from strands_gui.session.state import State

SUFFIX = ".strands"
VERSION = 1
_DOCUMENT, _PICTURE = "puzzle.json", "picture"
_LIMITS = {_DOCUMENT: 5 * MEGABYTE, _PICTURE: 200 * MEGABYTE}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, LookupError, TypeError, ValueError, AttributeError)


def is_saved_puzzle(head: bytes) -> bool:
    return head.startswith(b"PK\x03\x04")


def save(state: State, path: Path) -> None:
    write_bytes(path, pack(state))


def pack(state: State) -> bytes:
    document = {
        "version": VERSION,
        "game": state.game.name,
        "puzzle": state.game.to_json(state.puzzle),
        "spots": [[cell, spot.centre, spot.right, spot.down] for cell, spot in state.spots.items()],
        "doubtful": sorted(state.doubtful),
        "runners_up": list(state.runners_up.items()),
        "corrected": sorted(state.corrected),
        "hints": state.hints,
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(_DOCUMENT, json.dumps(document, default=float))
        if state.picture is not None:
            from strands_gui.vision.loading import encode_picture

            archive.writestr(_PICTURE, encode_picture(state.picture))
    return buffer.getvalue()


def unpack(data: bytes, name: str, origin: Path | None = None) -> State:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_members(archive, name)
            document = json.loads(_member(archive, _DOCUMENT))
            if document["version"] > VERSION:
                raise InputError(f"{name} was saved by a newer version of this app. Update the app to open it.")
            return _state(document, _picture(archive, name), origin)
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


def _state(document: dict[str, Any], picture: Picture | None, origin: Path | None) -> State:
    game = game_named(document["game"])
    return State(
        game,
        game.from_json(document["puzzle"]),
        picture,
        spots={_cell(cell): Spot(*map(_point, points)) for cell, *points in document["spots"]},
        doubtful=frozenset(map(_cell, document["doubtful"])),
        runners_up={_cell(cell): tuple(map(str, tiles)) for cell, tiles in document["runners_up"]},
        corrected=frozenset(map(_cell, document["corrected"])),
        hints=tuple(map(str, document.get("hints", ()))),
        origin=origin,
    )


def _cell(pair: Any) -> Cell:
    return int(_point(pair)[0]), int(pair[1])


def _point(pair: Any) -> Point:
    x, y = map(float, pair)
    if not math.isfinite(x + y):
        raise ValueError("not a place")
    return x, y
