"""The real program under a real compositor and portal: sway and xdg-desktop-portal-wlr."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from strands_gui.storage.last_puzzle import has_last_puzzle, load_last_puzzle
from tests.support import sample
from tests.support.driver import PATIENCE

PORTALS = [Path("/usr/libexec", name) for name in ("xdg-desktop-portal-wlr", "xdg-desktop-portal")]
pytestmark = pytest.mark.skipif(
    not (all(map(shutil.which, ("sway", "swaybg", "grim", "wtype", "pipewire", "dbus-daemon", *PORTALS)))),
    reason="needs sway, grim, wtype, pipewire and xdg-desktop-portal-wlr",
)
NOBODY = {"user": 65534, "group": 65534, "extra_groups": []}  # sway is for ordinary users, not for root
LEFT_BY_THE_PORTAL = Path("/tmp/out.png")


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


class Desktop:
    def __init__(self, folder):
        self.folder, self.running = folder, []
        self.variables = {key: value for key, value in os.environ.items() if "DISPLAY" not in key} | {
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
            "QT_QPA_PLATFORM": "wayland",
            "WAYLAND_DISPLAY": "wayland-1",
            "XDG_CURRENT_DESKTOP": "sway",
            "XDG_RUNTIME_DIR": str(folder),
            "SWAYSOCK": f"{folder}/sway",
        }

    def start(self, *command, account=(), **more):
        self.running.append(subprocess.Popen(command, env=self.variables | more, process_group=0, **dict(account)))
        return self.running[-1]

    def ask(self, *command):
        return subprocess.run(command, env=self.variables, capture_output=True, text=True).stdout

    def end(self):
        for process in reversed(self.running):
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)  # with what it started
            process.wait()


@pytest.fixture
def desktop():
    """One screen at 150%, with the sample as its wallpaper."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:  # short, as a socket's path must be
        folder = Path(name)
        wallpaper = shutil.copy(sample.PICTURE, folder)
        (folder / "config").write_text(f"xwayland disable\noutput * res 1920x1200 scale 1.5 bg {wallpaper} fit #335577")
        session, account = Desktop(folder), NOBODY if os.geteuid() == 0 else {}
        if account:
            shutil.chown(folder, account["user"])
        try:
            session.start(
                "sway", "-c", folder / "config", account=account, WLR_BACKENDS="headless", WLR_RENDERER="pixman"
            )
            session.start("dbus-daemon", "--session", "--nofork", f"--address=unix:path={folder}/bus", HOME=name)
            session.start("pipewire", HOME=name)
            until(lambda: all((folder / socket).exists() for socket in ("wayland-1", "bus", "pipewire-0")))
            yield session
        finally:
            session.end()


def test_screen_capture_reads_the_board_and_leaves_no_file(desktop, capfd):
    app = desktop.start(sys.executable, "-m", "strands_gui")
    until(lambda: '"app_id": "strands-gui"' in desktop.ask("swaymsg", "-t", "get_tree"))
    desktop.ask("wtype", "-s", "1500", "-M", "ctrl", "-M", "shift", "-k", "n", "-s", "200")
    until(lambda: has_last_puzzle() or app.poll() is not None)
    assert '"app_id": "strands-gui"' in desktop.ask("swaymsg", "-t", "get_tree")
    app.send_signal(signal.SIGINT)
    assert app.wait(PATIENCE) == 0 and "Traceback" not in capfd.readouterr().err

    state = load_last_puzzle()
    assert state.puzzle.rows == sample.ROWS and state.puzzle.clue == sample.THEME
    assert not LEFT_BY_THE_PORTAL.exists()
