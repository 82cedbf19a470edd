"""The address and the secret that a phone reaches this computer by, kept only if the player asks."""

import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec

from strands_gui.core.errors import InputError
from strands_gui.core.files import make_folder, write_bytes
from strands_gui.core.folders import data_folder
from strands_gui.storage.records import read_record

VERSION = 1
_SECRET_BYTES = 18  # 144 bits, which are 24 characters


@dataclass(frozen=True)
class Link:
    host: str
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)]
    secret: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{24,}\Z")] = field(repr=False)

    @property
    def url(self) -> str:
        return f"http://{authority(self.host, self.port)}/{self.secret}/"


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def new_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


def _path() -> Path:
    return data_folder() / "phone.json"


def remembered_link() -> Link | None:
    """A damaged file lets no one in."""
    return read_record(_path(), Link)


def remember_link(link: Link) -> None:
    make_folder(data_folder())
    try:
        _path().touch(0o600)  # what replaces it keeps its permissions
    except OSError as error:
        raise InputError(f"Cannot write {_path()}: {error.strerror}. Make its folder writable.") from error
    write_bytes(_path(), msgspec.json.encode({"version": VERSION} | asdict(link)))


def forget_link() -> None:
    try:
        _path().unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot delete {_path()}: {error.strerror}. Delete it yourself.") from error
