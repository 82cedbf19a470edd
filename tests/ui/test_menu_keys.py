import re

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu


def test_no_two_commands_share_a_key(player):
    shortcuts = [keys.toString() for action in player.window.findChildren(QAction) for keys in action.shortcuts()]
    assert len(shortcuts) == len(set(shortcuts)) > 20
    for menu in player.window.findChildren(QMenu):
        letters = [letter for action in menu.actions() for letter in re.findall(r"&(\w)", action.text().lower())]
        assert len(letters) == len(set(letters)), menu.title()
