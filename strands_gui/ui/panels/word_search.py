"""A word search: the grid's size, and its list of words."""

from strands_gui.games.word_lists import typed_entries
from strands_gui.games.word_search.puzzle import MAX_SIDE, SHORTEST_TARGET, SearchPuzzle, SearchSolution
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services, SizeFields
from strands_gui.ui.widgets.controls import column
from strands_gui.ui.widgets.words_box import WordsBox


class WordSearchPanel(Panel[SearchPuzzle, SearchSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.size = SizeFields(self.controller, 1, MAX_SIDE)
        tip = "Type or paste it, with commas or new lines between"
        self.targets = WordsBox("Word list", tip, _entries, self._retype, lines=5)
        self.lay_out(column(self.size, self.targets.titled()))

    def refresh(self, state: State[SearchPuzzle, SearchSolution]) -> None:
        self.size.show_size(state.puzzle.rows)
        self.size.setVisible(state.picture is None)
        self.targets.show_words(state.puzzle.targets)

    def _retype(self, text: str, merge: bool) -> None:
        def retyped(state: State) -> State:
            return state.with_values({"targets": _entries(text), "phrases": ()})

        self.controller.edit("Word list", retyped, typing=True, merge=merge)


def _entries(text: str) -> list[str]:
    """A single letter is a word that is still being typed."""
    return [entry for entry in typed_entries(text) if len(entry) >= SHORTEST_TARGET]
