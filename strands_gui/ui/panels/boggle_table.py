"""Where each player's list is typed or pasted."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from strands_gui.core.errors import InputError
from strands_gui.games.boggle.formats import LONGEST_NAME, player_of
from strands_gui.games.boggle.puzzle import Player
from strands_gui.games.boggle.table import MOST_PLAYERS
from strands_gui.ui.widgets.controls import Dialog, button, column, label, line_edit, row, show_text

_PLAYERS_ACROSS = 4


class TableDialog(Dialog):
    """However it is closed, what was typed is kept."""

    def __init__(self, parent: QWidget, players: Sequence[Player], score: Callable[[tuple[Player, ...]], None]) -> None:
        super().__init__(parent, "Score players")
        self._score, self._grid = score, QGridLayout()
        self.names: list[QLineEdit] = []
        self.lists: list[QPlainTextEdit] = []
        self.problem = label(role="problem", name="Problem")
        self.add, self.finish = button("Add a player", self._add), button("Score", self.accept, primary=True)
        tip = label("Type or paste each player’s words. A word that two players have scores for neither.", "muted")
        layout = column(tip, self._grid, self.problem, row(self.add, None, self.finish))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.problem.hide()
        for player in players:
            self._add(player)
        while len(self.names) < 2:
            self._add()
        self.lists[0].setFocus()
        self.resize(560, 440)

    def _add(self, player: Player | None = None) -> None:
        number = len(self.names) + 1
        name, words = line_edit(f"Name of player {number}", f"Player {number}"), QPlainTextEdit(tabChangesFocus=True)
        name.setMaxLength(LONGEST_NAME)
        words.setAccessibleName(f"Words of player {number}")
        if player:
            name.setText(player.name)
            words.setPlainText("\n".join(player.words))
        self._grid.addLayout(column(name, words), *divmod(number - 1, _PLAYERS_ACROSS))
        self.names.append(name)
        self.lists.append(words)
        self.add.setEnabled(number < MOST_PLAYERS)
        name.setFocus()

    def done(self, result: int) -> None:
        typed = [(name.text(), words.toPlainText()) for name, words in zip(self.names, self.lists, strict=True)]
        try:
            players = tuple(player_of(*each, n) for n, each in enumerate(typed, 1) if "".join(each).strip())
        except InputError as error:
            show_text(self.problem, str(error))
            return
        self._score(players)
        super().done(result)
