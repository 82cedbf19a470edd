"""The player's remembered choices."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Annotated, Final, Literal, get_args

import msgspec

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, locked, read_bytes, write_bytes
from strands_gui.core.folders import data_folder
from strands_gui.core.forms import UNFIT

VERSION = 1
ASK: Final = "ask"
HINTS: Final = "hints"
EVERYTHING: Final = "everything"
Theme = Literal["system", "light", "dark"]
THEMES = get_args(Theme)
_RECENT_FILES = 10
_DAMAGE = (ValueError, *UNFIT)


@dataclass(frozen=True)
class Settings:
    reveal: Literal["ask", "hints", "everything"] = ASK
    theme: Theme = "system"
    colour_blind: bool = False
    animate: bool = True
    history: bool = True
    screenshots: str = ""  # the folder that the phone's screenshots arrive in
    watching: bool = False
    export_style: Literal["picture", "board", "card"] = "board"
    practice_boards: Annotated[int, msgspec.Meta(ge=0)] = 0  # made so far, so that themes come in turn
    offensive: bool = False  # show slurs and obscenities
    common_only: bool = False
    model_offered: bool = False  # at a close call
    choices: tuple[tuple[str, str], ...] = ()  # those that games remember, each a name and a value
    recent: tuple[str, ...] = ()
    folder: str = ""  # where the last file dialog ended
    geometry: Annotated[str, msgspec.Meta(pattern="^[A-Za-z0-9+/=]*$", max_length=1000)] = ""  # in base 64


def _path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and a sentence for the player if they could not be read."""
    try:
        return _settings_from(_stored()), None
    except _DAMAGE:
        settings = _settings_from(_after_damage())
        with suppress(InputError):
            store_settings(history=settings.history)
        off = "" if settings.history else ", with the history off in case you had it so"
        problem = f"Your settings were damaged, so the defaults are in use{off}. The old file is kept as {_aside()}."
        return settings, problem


def store_settings(**changes: object) -> None:
    update_settings(lambda _: changes)


def update_settings(change: Callable[[Settings], Mapping[str, object]]) -> Mapping[str, object]:
    """Work out changes from what is stored now, and store only those, so that another copy's or version's are kept."""
    with locked(_path()):
        try:
            stored = _stored()
        except _DAMAGE:
            stored = _after_damage()
        changes = change(_settings_from(stored))
        document = {"version": VERSION} | asdict(Settings()) | stored | dict(changes)
        write_bytes(_path(), json.dumps(document, indent=1).encode())
    return changes


def with_recent(path: Path, settings: Settings) -> dict[str, object]:
    return {"recent": tuple(dict.fromkeys((str(path.absolute()), *settings.recent)))[:_RECENT_FILES]}


def with_choice(name: str, value: str, settings: Settings) -> dict[str, object]:
    return {"choices": tuple((dict(settings.choices) | {name: value}).items())}


def _stored() -> dict[str, object]:
    document = json.loads(read_bytes(_path(), MEGABYTE)) if _path().exists() else {}
    return msgspec.convert(document, dict[str, object])


def _aside() -> Path:
    return _path().with_suffix(".damaged")


def _after_damage() -> dict[str, object]:
    """Set the file aside. Only a picture in the history shows that the player had not turned that off."""
    from strands_gui.storage.history.entries import has_pictures

    with suppress(OSError):
        _path().replace(_aside())
    with suppress(InputError):
        return {"history": has_pictures()}
    return {}  # turning it off would delete pictures that could not be seen just now


def _settings_from(stored: Mapping[str, object]) -> Settings:
    """One bad value costs only that value, and one bad item of a list only that item."""
    good = {}
    for field in fields(Settings):
        value = stored.get(field.name)
        if isinstance(value, list):
            value = [item for item in value if _fits([item], field.type)]
        if field.name in stored and _fits(value, field.type):
            good[field.name] = msgspec.convert(value, field.type)
    return Settings(**good)


def _fits(value: object, kind: object) -> bool:
    try:
        msgspec.convert(value, kind)
    except UNFIT:
        return False
    return True
