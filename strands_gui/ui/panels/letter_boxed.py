"""Letter Boxed: the words played so far, and those that the game refused."""

from dataclasses import replace

from strands_gui.games.letter_boxed.puzzle import BoxPuzzle, BoxSolution
from strands_gui.games.word_lists import single_words
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services
from strands_gui.ui.widgets.controls import column, label
from strands_gui.ui.widgets.words_box import WordsBox


class LetterBoxedPanel(Panel[BoxPuzzle, BoxSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.played = WordsBox("Words played", "In order, to go on from them", single_words, self._play, 2)
        self.refused = WordsBox("Words refused", "To leave them out", single_words, self._refuse, 1)
        tip = label("The rows are the top, right, bottom and left sides.", "muted")
        self.lay_out(column(self.played.titled(), self.refused.titled(), tip))

    def refresh(self, state: State[BoxPuzzle, BoxSolution]) -> None:
        self.played.show_words(state.puzzle.played)
        self.refused.show_words(state.puzzle.banned)

    def _play(self, text: str, merge: bool) -> None:
        self.edit("Words played", lambda puzzle: replace(puzzle, played=single_words(text)), typing=True, merge=merge)

    def _refuse(self, text: str, merge: bool) -> None:
        self.edit("Words refused", lambda puzzle: replace(puzzle, banned=single_words(text)), typing=True, merge=merge)
