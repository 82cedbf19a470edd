"""Putting back, for the player's eyes, the marks that folding took from tiles and words."""

import re
from dataclasses import replace

from strands_gui.core.languages import ENGLISH
from strands_gui.core.text import LETTER
from strands_gui.games.display import Display, Entry
from strands_gui.games.types import Json
from strands_gui.session.state import State

_WORD = re.compile(f"{LETTER}+")


def as_written(word: str, state: State) -> str:
    if not _is_listed(state):
        return word
    from strands_gui.words.lists.play import written

    return written(word, state.language)


def with_accents(shown: Display, state: State, has_list: bool) -> Display:
    """Until a solver has loaded the list, words go without."""
    if state.puzzle.folded() != state.puzzle:
        shown = replace(shown, tiles={**shown.tiles, **{c: t for c, t in state.tiles().items() if not t.isascii()}})
    if not (has_list and _is_listed(state)):
        return shown

    def dressed(entry: Entry) -> Entry:
        """A line that names no word may be a chain of them, or a hint that gives a few letters."""
        if not (entry.word or (entry.shapes and not entry.drawn)):
            return entry
        text = _WORD.sub(lambda word: as_written(word[0], state), entry.text)
        return entry if text == entry.text else replace(entry, text=text)

    legend = (
        replace(line, text=_WORD.sub(lambda word: as_written(word[0], state), line.text)) for line in shown.legend
    )
    entries, others = tuple(map(dressed, shown.entries)), tuple(map(dressed, shown.others))
    return replace(shown, entries=entries, others=others, legend=tuple(legend))


def answer_json(state: State, solution: object) -> Json:
    """Outside English each of its "words" also has its "text", with its accents."""
    answer = state.game.solution_json(solution)
    if "words" in answer and _is_listed(state):
        answer["words"] = [each | {"text": as_written(each["word"], state)} for each in answer["words"]]
    return answer


def _is_listed(state: State) -> bool:
    return state.language is not ENGLISH and not state.game.play.brings_words(state.puzzle)
