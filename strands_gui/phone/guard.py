"""Who is let in: only a request that has the secret, is meant for us, comes from our page, and is not one too many."""

import hmac
import time
from collections.abc import Callable
from http import HTTPStatus

from aiohttp import web

from strands_gui.storage.phone_link import Link, authority

BURST, A_SECOND = 60, 15  # requests from one address
_MOST_ADDRESSES = 256


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status


class Guard:
    def __init__(self, link: Link, is_forgotten: Callable[[], bool]) -> None:
        self._link, self._is_forgotten = link, is_forgotten
        self._allowances: dict[str | None, tuple[float, float]] = {}  # by address: requests left, and as of when

    def admitted_path(self, request: web.BaseRequest) -> list[str]:
        """What follows the secret."""
        self._count(request.remote)
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        if host not in self._own_hosts(request) or origin not in (None, f"http://{host}"):
            raise Refusal(HTTPStatus.FORBIDDEN, "This request came from another site. Scan the code to open the page.")
        secret, *path = request.rel_url.raw_path.removeprefix("/").split("/")
        is_right = hmac.compare_digest(secret.encode(errors="replace"), self._link.secret.encode())
        if not is_right or self._is_forgotten():
            raise Refusal(HTTPStatus.NOT_FOUND, "This address is wrong or was forgotten. Scan the code again.")
        return path

    def _own_hosts(self, request: web.BaseRequest) -> set[str]:
        """Any other name could be one that a hostile site has pointed at this computer."""
        reached = request.get_extra_info("sockname", [self._link.host])[0]
        hosts = {authority(host, self._link.port).lower() for host in (self._link.host, reached)}
        return hosts | {host.removesuffix(":80") for host in hosts}

    def _count(self, address: str | None) -> None:
        now = time.monotonic()
        left, then = self._allowances.pop(address, (BURST, now))
        left = min(left + (now - then) * A_SECOND, BURST)
        self._allowances[address] = (left - 1 if left >= 1 else left), now
        if len(self._allowances) > _MOST_ADDRESSES:
            del self._allowances[next(iter(self._allowances))]
        if left < 1:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, "That was too many requests at once. Wait a moment.")
