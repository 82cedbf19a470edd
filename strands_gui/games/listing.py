"""What every game that lists words gets: offensive ones hidden, a filter, and ticks on those found."""

from collections.abc import Sequence
from dataclasses import replace

from strands_gui.core.errors import InputError
from strands_gui.core.languages import Language
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.types import Json
from strands_gui.words.filters import word_filter

TICK = "✓"


def may_show(word: str, view: View) -> bool:
    return word not in _hidden_words(view)


def _hidden_words(view: View) -> frozenset[str]:
    from strands_gui.words.lists.play import offensive_words  # loads numpy

    return frozenset() if view.offensive else offensive_words(view.language)


def as_word_list(shown: Display, view: View) -> Display:
    """A game's whole list, as the player wants it. Where just one word was drawn, the first left to play is."""
    hidden = _hidden_words(view) if shown.entries or shown.others else frozenset()
    allowed = [entry for entry in shown.entries if entry.word not in hidden]
    kept, remark = _filtered(allowed, view.filter, view.language)
    ticked = set(view.progress.words)
    entries = [_ticked(entry) if entry.word in ticked else entry for entry in kept]
    if shown.lone:
        first = next((entry for entry in entries if entry.word and entry.word not in ticked), None)
        entries = [
            replace(entry, drawn=entry is first) if entry.drawn or entry is first else entry for entry in entries
        ]
    caption = " ".join(filter(None, (remark, _progress(allowed, ticked), shown.caption)))
    notes = (*shown.notes, *hidden_note(len(shown.entries) - len(allowed)))
    others = tuple(entry for entry in shown.others if entry.word not in hidden)
    return replace(shown, entries=tuple(entries), others=others, caption=caption, notes=notes, is_word_list=True)


def hidden_note(count: int) -> tuple[str, ...]:
    return (f"{counted(count, 'offensive word')} {'is' if count == 1 else 'are'} hidden.",) if count else ()


def standing(common: bool, informal: bool) -> str:
    """What to say of a word that a game may refuse."""
    return "informal" if informal else "" if common else "rare"


def filtered_json(answer: Json, text: str, language: Language) -> Json:
    """With only those of its "words" that fit a filter."""
    if not (text and "words" in answer):
        return answer
    fits = word_filter(text, language)
    return answer | {"words": [each for each in answer["words"] if fits(each["word"])]}


def _filtered(entries: list[Entry], text: str, language: Language) -> tuple[list[Entry], str]:
    if not text.strip():
        return entries, ""
    try:
        fits = word_filter(text, language)
    except InputError as error:
        return entries, str(error)
    kept = [entry for entry in entries if fits(entry.word)]
    return kept, f"The filter leaves {len(kept):,} of {counted(len(entries), 'word')}."


def _ticked(entry: Entry) -> Entry:
    return replace(entry, detail=f"{entry.detail} {TICK}".strip(), muted=True)


def _progress(entries: Sequence[Entry], ticked: set[str]) -> str:
    played = [entry for entry in entries if entry.word in ticked]
    points = sum(entry.score or 0 for entry in played)
    worth = f", for {counted(points, 'point')}" if points else ""
    return f"You have found {counted(len(played), 'word')}{worth}." if played else ""
