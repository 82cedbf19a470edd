"""Spelling Bee: the words that the player has found."""

from dataclasses import replace

from strands_gui.games.spelling_bee.puzzle import BeePuzzle, BeeSolution
from strands_gui.games.word_lists import single_words
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services
from strands_gui.ui.widgets.controls import column, label
from strands_gui.ui.widgets.words_box import WordsBox


class SpellingBeePanel(Panel[BeePuzzle, BeeSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.found = WordsBox(
            "Words found", "Type or paste them, and hints leave them out", single_words, self._find, 5
        )
        self.lay_out(column(self.found.titled(), label("The top letter is the centre.", "muted")))

    def refresh(self, state: State[BeePuzzle, BeeSolution]) -> None:
        self.found.show_words(state.puzzle.found)

    def _find(self, text: str, merge: bool) -> None:
        self.edit("Words found", lambda puzzle: replace(puzzle, found=single_words(text)), typing=True, merge=merge)
