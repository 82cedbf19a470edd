"""Listening, on a thread of its own, for as long as the player wants."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Callable

from aiohttp import web

from strands_gui.core.errors import InputError
from strands_gui.phone.desk import Desk
from strands_gui.phone.guard import Guard
from strands_gui.phone.routes import Routes
from strands_gui.storage.phone_link import Link, forget_link, new_secret, remember_link, remembered_link

USUAL_PORT = 47820  # so that one rule in a firewall lasts
MOST_CONNECTIONS, MOST_FROM_ONE = 64, 16
IDLE_SECONDS = 10
_NO_LOG = logging.Logger(__name__, logging.CRITICAL + 1)  # aiohttp would quote a bad request, with its secret


class PortBusyError(InputError):
    pass


class _Bounded(web.Server):
    def __init__(self, routes: Routes) -> None:
        super().__init__(
            routes.handle, access_log=None, logger=_NO_LOG, auto_decompress=False, keepalive_timeout=IDLE_SECONDS
        )
        self.peers: dict[web.RequestHandler, tuple[str, asyncio.Transport]] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        address = (transport.get_extra_info("peername") or [""])[0]
        from_there = sum(other == address for other, _ in self.peers.values())
        if len(self.peers) >= MOST_CONNECTIONS or from_there >= MOST_FROM_ONE:
            transport.abort()
        else:
            self.peers[handler] = address, transport

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        self.peers.pop(handler, None)
        super().connection_lost(handler, exc)


class Server:
    """It listens from when it is made, under the remembered secret or else a new one."""

    def __init__(self, host: str, port: int | None, desk: Desk, contacted: Callable[[], object] = lambda: None) -> None:
        old = remembered_link()
        try:
            self._socket = _bound(host, (old.port if old else USUAL_PORT) if port is None else port)
        except PortBusyError:
            if old or port is not None:
                raise
            self._socket = _bound(host, 0)
        self.link = Link(host, self._socket.getsockname()[1], old.secret if old else new_secret())
        self.desk, self._contacted, self.is_remembered = desk, contacted, old is not None
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phone", daemon=True)
        self._thread.start()

    def remember(self, wanted: bool = True) -> None:
        """Without it, the address works until the server stops."""
        self.is_remembered = False
        if wanted:
            remember_link(self.link)
        else:
            forget_link()
        self.is_remembered = wanted

    def stop(self) -> None:
        """Once this returns, nothing listens and no connection is left."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()
        self.desk.close()

    def _is_forgotten(self) -> bool:
        """Another running copy may have been told to forget it."""
        return self.is_remembered and ((link := remembered_link()) is None or link.secret != self.link.secret)

    def _run(self) -> None:
        with self._socket, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = _Bounded(
            Routes(f"/{self.link.secret}/", Guard(self.link, self._is_forgotten), self.desk, self._contacted)
        )
        listener = await self._loop.create_server(server, sock=self._socket)
        await self._stopping.wait()
        listener.close()
        for _, transport in list(server.peers.values()):
            transport.abort()


def _bound(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # the second is for a name that cannot be encoded
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            raise PortBusyError(f"Port {port} is busy or not allowed. Another copy of this app may have it.") from error
        raise InputError(f"Cannot listen on {host}. Choose an address that this computer has now.") from error
