"""The player's remembered choices."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, make_folder, read_bytes, write_bytes
from strands_gui.core.folders import data_folder

VERSION = 1
ASK, HINTS, EVERYTHING = "ask", "hints", "everything"
THEMES = ("system", "light", "dark")
_CHOICES = {"reveal": (ASK, HINTS, EVERYTHING), "theme": THEMES}


@dataclass(frozen=True)
class Settings:
    reveal: str = ASK
    theme: str = "system"
    colour_blind: bool = False
    animate: bool = True
    recent: tuple[str, ...] = ()
    folder: str = ""  # where the last file dialog ended
    geometry: str = ""


def _path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and a sentence for the player if they could not be read."""
    try:
        return _settings_from(_stored()), None
    except (ValueError, RecursionError):
        aside = _path().with_suffix(".damaged")
        with suppress(OSError):
            _path().replace(aside)
        return Settings(), f"Your settings were damaged, so the defaults are in use. The old file is kept as {aside}."


def store_settings(**changes: Any) -> None:
    """Change only these, so that what another running copy or a newer version stored is kept."""
    try:
        stored = _stored()
    except (ValueError, RecursionError):
        stored = {}
    make_folder(data_folder())
    document = {"version": VERSION} | asdict(Settings()) | stored | changes
    write_bytes(_path(), json.dumps(document, indent=1).encode())


def _stored() -> dict[str, Any]:
    document = json.loads(read_bytes(_path(), MEGABYTE)) if _path().exists() else {}
    if not isinstance(document, dict):
        raise InputError("The settings are not a JSON object.")
    return document


def _settings_from(stored: dict[str, Any]) -> Settings:
    """One bad value costs only that value."""
    good: dict[str, Any] = {}
    for field in fields(Settings):
        value: Any = stored.get(field.name)
        if isinstance(value, list):
            value = tuple(item for item in value if isinstance(item, str))
        if type(value) is type(field.default) and value in _CHOICES.get(field.name, (value,)):
            good[field.name] = value
    return Settings(**good)
