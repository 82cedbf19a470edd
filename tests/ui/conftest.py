import pytest
from PySide6.QtCore import QThread

from strands_gui.storage.settings import EVERYTHING, HINTS, store_settings
from strands_gui.ui.columns import hint_button
from strands_gui.ui.services import remembering, saving
from strands_gui.ui.window import Window
from tests.support import sample
from tests.support.driver import Player, pump


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch):
    """Opens a window, as often as a test likes. Each has to close with no thread left running."""
    windows = []

    def new_player(options=None):
        windows.append(window := Window(options))
        window.resize(1280, 680)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Player(window)

    monkeypatch.setattr(remembering, "PAUSE_MS", 20)  # each step of a test waits for both
    monkeypatch.setattr(saving, "AUTOSAVE_MS", 20)
    monkeypatch.setattr(hint_button, "READING_SECONDS", 0)
    store_settings(animate=False, folder=str(tmp_path))
    yield new_player
    for window in windows:
        window.close()
        assert not any(thread.isRunning() for thread in window.findChildren(QThread))
        window.deleteLater()
    pump()


@pytest.fixture
def player(start):
    store_settings(reveal=EVERYTHING)
    return start()


@pytest.fixture
def guesser(start):
    """A player whose puzzles open in the Play view."""
    store_settings(reveal=HINTS)
    return start()


@pytest.fixture
def shot(tmp_path):
    (tmp_path / "shot.png").write_bytes(sample.PICTURE.read_bytes())
    return tmp_path / "shot.png"


@pytest.fixture
def solved(player, shot):
    player.drop(shot)
    return player


@pytest.fixture
def playing(guesser, shot):
    guesser.drop(shot)
    return guesser
