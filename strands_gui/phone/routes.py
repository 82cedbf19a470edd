"""What each address under the secret gives. None names a file of the player's, or lists anything."""

import asyncio
import json
import re
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import TypeVar

from aiohttp import web

from strands_gui.core.errors import InputError, explained
from strands_gui.core.folders import RESOURCES
from strands_gui.core.forms import checked
from strands_gui.core.grid import Cell
from strands_gui.games.registry import GAMES
from strands_gui.games.types import Json
from strands_gui.phone import picturing
from strands_gui.phone.actions import Action
from strands_gui.phone.desk import Desk, GoneError
from strands_gui.phone.guard import Guard, Refusal
from strands_gui.phone.uploads import MAX_BYTES, TOO_LARGE, received_body, received_upload
from strands_gui.storage.reading import NoBoardError

Result = TypeVar("Result")
MOST_UPLOADS, MOST_WAITING = 3, 12  # at one time
_FILES = {
    "": ("phone/index.html", "text/html"),
    "page.js": ("phone/page.js", "text/javascript"),
    "page.css": ("phone/page.css", "text/css"),
    "icon.svg": ("icon.svg", "image/svg+xml"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "strands-gui",
}
_BUSY = "The computer is busy with other pictures. Try again in a moment."


class Routes:
    def __init__(self, url: str, guard: Guard, desk: Desk, contacted: Callable[[], object]) -> None:
        self._url, self._guard, self._desk, self._contacted = url, guard, desk, contacted
        self._uploads = self._waiting = 0

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            reply = await self._reply(request, self._guard.admitted_path(request))
        except Refusal as refusal:
            reply = _error(request, refusal.status, refusal)
            reply.force_close()
        except InputError as error:
            is_gone = isinstance(error, GoneError)
            reply = _error(request, HTTPStatus.NOT_FOUND if is_gone else HTTPStatus.UNPROCESSABLE_ENTITY, error)
        except Exception as fault:
            reply = _error(request, HTTPStatus.INTERNAL_SERVER_ERROR, explained(fault))
        reply.headers.update(_HEADERS)
        return reply

    async def _reply(self, request: web.BaseRequest, path: list[str]) -> web.Response:
        desk, query = self._desk, request.query
        match ["GET" if request.method == "HEAD" else request.method, *path]:
            case ["GET"]:
                return _redirect(self._url)
            case ["GET", name] if name in _FILES:
                file, kind = _FILES[name]
                return web.Response(body=(RESOURCES / file).read_bytes(), content_type=kind, charset="utf-8")
            case ["GET", "about"]:
                self._contacted()
                games = {name: game.title for name, game in GAMES.items()}
                return web.json_response({"games": games, "most_bytes": MAX_BYTES, "too_large": TOO_LARGE})
            case ["POST"] | ["POST", ""] | ["POST", "puzzles"]:
                return await self._upload(request, for_page=path == ["puzzles"])
            case ["GET", "puzzles", key] if query.get("seen") == str(desk.version_of(key)):
                return web.Response(status=HTTPStatus.NO_CONTENT)
            case ["GET", "puzzles", key]:
                return web.json_response(
                    await self._at_the_desk(partial(desk.page, key, _cell_in(query.get("cell", ""))))
                )
            case ["POST", "puzzles", key]:
                action = _action_in(await received_body(request))
                return web.json_response(await self._at_the_desk(partial(desk.act, key, action)))
            case ["GET", "puzzles", key, "board.jpg"]:
                draw = partial(desk.draw, key, partial(picturing.board_picture, dark="dark" in query))
                return web.Response(body=await self._at_the_desk(draw), content_type="image/jpeg")
            case ["GET", "puzzles", key, "picture.png"]:
                picture = await self._at_the_desk(partial(desk.draw, key, picturing.picture_to_save))
                saved_as = {"Content-Disposition": 'attachment; filename="puzzle-solved.png"'}
                return web.Response(body=picture, content_type="image/png", headers=saved_as)
        raise Refusal(HTTPStatus.NOT_FOUND, "There is nothing at this address. Scan the code again.")

    async def _upload(self, request: web.BaseRequest, for_page: bool) -> web.Response:
        if self._uploads >= MOST_UPLOADS:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, _BUSY)
        self._uploads += 1
        try:
            upload, wants_answer = await received_upload(request), _wants_json(request) and not for_page
            key, answer = await self._at_the_desk(partial(self._desk.receive, upload, wants_answer))
        finally:
            self._uploads -= 1
        if for_page:
            return web.json_response(await self._at_the_desk(partial(self._desk.page, key)))
        page = f"http://{request.host}{self._url}#{key}"
        return web.json_response(answer | {"page": page}) if wants_answer else _redirect(page)

    async def _at_the_desk(self, work: Callable[[], Result]) -> Result:
        if self._waiting >= MOST_WAITING:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, _BUSY)
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._desk.submit(work))
        finally:
            self._waiting -= 1


def _action_in(body: bytes) -> Action:
    try:
        return checked(json.loads(body), Action)
    except (ValueError, RecursionError, AttributeError):
        raise InputError("The page sent something that is not understood. Load it again.") from None


def _cell_in(text: str) -> Cell | None:
    return (int(found[1]), int(found[2])) if (found := re.fullmatch("(-?[0-9]{1,3}),([0-9]{1,3})", text)) else None


def _wants_json(request: web.BaseRequest) -> bool:
    return "application/json" in request.headers.get("Accept", "")


def _redirect(url: str) -> web.Response:
    return web.Response(status=HTTPStatus.SEE_OTHER, headers={"Location": url})


def _error(request: web.BaseRequest, status: HTTPStatus, error: Exception) -> web.Response:
    if "text/html" in request.headers.get("Accept", ""):  # a person is looking at it
        return web.Response(
            status=status, body=str(error).encode(errors="replace"), content_type="text/plain", charset="utf-8"
        )
    told: Json = {"error": str(error)} | ({"no_board": True} if isinstance(error, NoBoardError) else {})
    return web.json_response(told, status=status)
