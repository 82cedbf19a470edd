"""The ways in which a desktop's portal answers, from a stand-in. test_under_wayland.py uses a real one."""

import shutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtGui import QGuiApplication

from tests.support import sample

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="needs D-Bus")
TAKEN, CANCELLED, FAILED = range(3)


@pytest.fixture
def portal(monkeypatch, tmp_path, player):
    """Gives the outcomes in turn, on a session bus of our own. Lists whether the window was in view at each request."""
    from jeepney import DBusAddress, HeaderFields, message_bus, new_method_return, new_signal
    from jeepney.io.blocking import open_dbus_connection

    in_view, file = [], tmp_path / "whole desktop.png"

    def answer(bus, outcome):
        while (call := bus.receive(timeout=60)).header.fields.get(HeaderFields.member) != "Screenshot":
            pass
        in_view.append(player.window.isVisible())
        sender = call.header.fields[HeaderFields.sender][1:].replace(".", "_")
        path = f"/org/freedesktop/portal/desktop/request/{sender}/{call.body[1]['handle_token'][1]}"
        bus.send(new_method_return(call, "o", (path,)))
        results = {"uri": ("s", shutil.copy(sample.PICTURE, file).as_uri())} if outcome == TAKEN else {}
        request = DBusAddress(path, interface="org.freedesktop.portal.Request")
        bus.send(new_signal(request, "Response", "ua{sv}", (outcome, results)))

    def answer_all(bus, outcomes):
        with bus:
            for outcome in outcomes:
                answer(bus, outcome)

    def capture(*outcomes):
        bus = open_dbus_connection(bus=address)
        bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))
        threading.Thread(target=answer_all, args=(bus, outcomes), daemon=True).start()
        player.trigger(player.commands.capture)
        assert player.window.isVisible() and not file.exists()
        return in_view

    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address := daemon.stdout.readline().strip())
        monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
        yield capture
        daemon.terminate()


def test_the_portal_takes_the_screenshot_and_its_file_is_removed(player, portal):
    assert portal(TAKEN) == [False]
    assert player.puzzle.rows == sample.ROWS


def test_where_a_hidden_window_may_not_ask_it_asks_in_view_then_hides_again(player, portal):
    assert portal(FAILED, TAKEN, TAKEN) == [False, True, False]
    assert player.puzzle.rows == sample.ROWS


@pytest.mark.parametrize("outcomes", [[CANCELLED], [FAILED, FAILED], [FAILED, TAKEN, FAILED]])
def test_a_refused_capture_says_to_paste(player, portal, outcomes):
    assert len(portal(*outcomes)) == len(outcomes)
    assert "paste it here" in player.message
