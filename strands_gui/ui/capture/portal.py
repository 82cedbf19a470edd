"""A screenshot through the desktop's portal, the only way on Wayland."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl

from strands_gui.core.errors import InputError
from strands_gui.core.files import read_bytes
from strands_gui.core.job import Job
from strands_gui.storage.inputs import MAX_FILE_BYTES

REFUSED = "The desktop did not allow a screen capture. Take a screenshot yourself and paste it here."
_PATIENCE = 120  # seconds; the desktop may ask the player first
_ROOT = "/org/freedesktop/portal/desktop"
_FAILED = 2  # the portal's outcome when it neither succeeded nor was cancelled by the player


class NotAskedError(InputError):
    """The portal failed, as GNOME's does when it must ask for permission and the app has no window in focus."""


def portal_screenshot(job: Job) -> bytes:
    from jeepney import AuthenticationError, DBusErrorResponse

    try:
        outcome, results = _request(job.restarted(_PATIENCE))
    except (OSError, KeyError, ValueError, RuntimeError, AuthenticationError, DBusErrorResponse) as error:
        raise InputError(REFUSED) from error
    if outcome != 0 or "uri" not in results:
        raise (NotAskedError if outcome == _FAILED else InputError)(REFUSED)
    file = Path(QUrl(results["uri"][1]).toLocalFile())
    try:
        return read_bytes(file, MAX_FILE_BYTES)
    finally:
        with suppress(OSError):
            file.unlink()  # it shows the whole desktop, and the portal leaves it to us


def _request(job: Job) -> tuple[int, dict[str, Any]]:
    from jeepney import DBusAddress, MatchRule, message_bus, new_method_call
    from jeepney.io.blocking import open_dbus_connection
    from jeepney.wrappers import unwrap_msg

    portal = DBusAddress(_ROOT, "org.freedesktop.portal.Desktop", "org.freedesktop.portal.Screenshot")
    token = f"strands{secrets.token_hex(4)}"
    with open_dbus_connection(bus="SESSION") as bus:
        # The reply's path is known beforehand, so that we can listen before we ask.
        path = f"{_ROOT}/request/{bus.unique_name[1:].replace('.', '_')}/{token}"
        rule = MatchRule(type="signal", interface="org.freedesktop.portal.Request", member="Response", path=path)
        bus.send_and_get_reply(message_bus.AddMatch(rule), timeout=5)
        with bus.filter(rule) as replies:
            call = new_method_call(portal, "Screenshot", "sa{sv}", ("", {"handle_token": ("s", token)}))
            unwrap_msg(bus.send_and_get_reply(call, timeout=10))
            while not job.out_of_time():
                try:
                    return bus.recv_until_filtered(replies, timeout=0.1).body
                except TimeoutError:
                    continue
    raise TimeoutError
