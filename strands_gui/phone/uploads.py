"""Receiving a request's body, within limits of size and time. It is held in memory and never written to disk."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import PureWindowsPath
from typing import NamedTuple

from aiohttp import BodyPartReader, HttpVersion11, web
from aiohttp.http import HttpProcessingError

from strands_gui.core.files import MEGABYTE
from strands_gui.core.text import shortened
from strands_gui.phone.guard import Refusal

MAX_BYTES = 40 * MEGABYTE
TOO_LARGE = f"That picture is over the limit of {MAX_BYTES // MEGABYTE} MB. Send a screenshot, or a smaller photo."
STALL_SECONDS, WHOLE_SECONDS = 15, 120
_FORM_BYTES = 16_000  # for the form around a picture
_MOST_PARTS = 8
_CHUNK = 2**18
_NO_PICTURE = "No picture came. Send a form (multipart/form-data) with the file as “picture”."


class Upload(NamedTuple):
    data: bytes
    name: str
    game: str  # empty for the picture to tell


async def received_upload(request: web.BaseRequest) -> Upload:
    if (request.content_length or 0) > MAX_BYTES + _FORM_BYTES:
        raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, TOO_LARGE)
    if request.content_type != "multipart/form-data":
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, _NO_PICTURE)
    if request.version >= HttpVersion11 and request.headers.get("Expect", "").lower() == "100-continue":
        await request.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
    parts: dict[str | None, tuple[bytes, str | None]] = {}
    async with _in_time():
        form = await request.multipart()
        for _ in range(_MOST_PARTS):
            if not isinstance(part := await form.next(), BodyPartReader):
                break
            parts.setdefault(part.name, (await _content(request, part), part.filename))
    data, name = parts.get("picture", (b"", None))
    if not data:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, _NO_PICTURE)
    game = parts.get("game", (b"", None))[0][:100].decode(errors="replace")
    return Upload(data, shortened(PureWindowsPath(name or "").name, 80) or "The picture", game)


async def received_body(request: web.BaseRequest) -> bytes:
    """The server holds it to a megabyte."""
    async with _in_time():
        return await request.read()


async def _content(request: web.BaseRequest, part: BodyPartReader) -> bytes:
    """Counted as it comes, since a sender need not say how much will."""
    content = bytearray()
    while chunk := await asyncio.wait_for(part.read_chunk(_CHUNK), STALL_SECONDS):
        content += chunk
        if len(content) > MAX_BYTES or request.content.total_bytes > MAX_BYTES + _FORM_BYTES:
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, TOO_LARGE)
    return bytes(content)


@asynccontextmanager
async def _in_time() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(WHOLE_SECONDS):
            yield
    except TimeoutError:
        told = "The upload was too slow. Move nearer to the Wi-Fi, and send it again."
        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, told) from None
    except web.HTTPRequestEntityTooLarge:
        raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That is too much at once. Send less.") from None
    except (ValueError, AssertionError, RuntimeError, OSError, HttpProcessingError, web.RequestPayloadError):
        # aiohttp raises each of these for a form that is damaged or cut short.
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "The upload came broken. Send it again.") from None
