"""The words of a Boggle board as a list."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from strands_gui.core.grid import Cell
from strands_gui.core.overlay import GOLD, HINT, PLAYED, Label, Ribbon
from strands_gui.games.boggle.parts import BoggleBoard
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleSolution, BoggleWord
from strands_gui.games.boggle.required import counts_by_length, required_words, starts_and_uses
from strands_gui.games.boggle.rules import RULES, RequiredWordRules
from strands_gui.games.boggle.swiping import swipe_order
from strands_gui.games.boggle.table import missed_by_all
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.listing import as_word_list, hidden_note, may_show, standing


def display(puzzle: BogglePuzzle, solution: BoggleSolution | None, view: View) -> Display:
    shown = BoggleBoard().bare(puzzle)
    if solution is None:
        return shown
    rules = RULES[solution.rules]
    shown = replace(shown, headline=_totals(solution), notes=solution.notes)
    if solution.scorecards:
        return at_the_table(shown, solution, view)
    by_count = isinstance(rules, RequiredWordRules)
    if by_count:
        shown = with_counts(shown, solution, view)
    words = _in_order(solution, view)
    entries = tuple(_entry(word, n, by_count) for n, word in enumerate(words))
    caption = shown.caption or f"Scored by the {rules.title} rules."
    return as_word_list(replace(shown, caption=caption, entries=entries), view)


def _totals(solution: BoggleSolution) -> str:
    return f"{counted(len(solution.words), 'word')}, {counted(solution.score, 'point')}"


def _in_order(solution: BoggleSolution, view: View) -> Sequence[BoggleWord]:
    def rank(word: BoggleWord) -> tuple[bool, int, bool]:
        return view.common_first and not word.common, -len(word.word) if view.by_length else 0, word.informal

    if solution.timed:
        return list(dict.fromkeys([*swipe_order(solution.words), *solution.words]))
    return sorted(solution.words, key=rank)


def with_counts(shown: Display, solution: BoggleSolution, view: View) -> Display:
    """As in Squaredle, the counts are of the required words that are left."""
    required, found = required_words(solution.words), set(view.progress.words)
    left = [word for word in required if word.word not in found]
    starts, uses = starts_and_uses(left)
    counts = [f"{count} of {length}" for length, count in counts_by_length(left).items()]
    lengths = ", ".join([f"{counts[0]} letters", *counts[1:]]) if counts else ""
    about = "" if solution.fits_totals else "About "
    none_left = "No word that we expect to be required is left." if about else "No required word is left."
    key = "A tile shows how many start on it, then how many use it."
    badges = [_count(cell, starts[cell], GOLD, -1) for cell in uses]
    badges += [_count(cell, count, PLAYED, 1) for cell, count in uses.items()]
    return replace(
        shown,
        headline=f"{about}{len(required):,} required, {len(solution.words) - len(required):,} bonus",
        backdrop=tuple(badges),
        caption=f"{'Probably left' if about else 'Left'} to find: {lengths}. {key}" if left else none_left,
    )


def _count(cell: Cell, count: int, colour: int, side: int) -> Label:
    return Label(cell, str(count), colour, badge=True, at=(0.25 * side, 0.31), radius=0.125)


def _entry(word: BoggleWord, index: int, by_count: bool) -> Entry:
    detail = detail_of(word.score, word.common, word.informal, by_count)
    shapes, score = (Ribbon(word.path, index),), None if by_count else word.score
    return Entry(word.word, word.word, detail, index, None, word.path, shapes, index == 0, not word.common, score)


@lru_cache(maxsize=1024)
def detail_of(score: int, common: bool, informal: bool, by_count: bool) -> str:
    if by_count:
        return "required" if common else "bonus"
    return " · ".join(filter(None, (standing(common, informal), counted(score, "point"))))


def at_the_table(shown: Display, solution: BoggleSolution, view: View) -> Display:
    """Each player's list under their name, the winner's first."""
    cards = sorted(solution.scorecards, key=lambda card: -card.score)
    entries: list[Entry] = []
    for n, card in enumerate(cards):
        entries.append(Entry(card.name, detail=counted(card.score, "point"), colour=n, number=n + 1))
        entries += [_on_a_card(word, n, str(word.score)) for word in card.counted]
        entries += [replace(_on_a_card(word, n, "shared"), muted=True, struck=True) for word in card.shared]
        entries += [Entry(word, word, reason, muted=True, struck=True) for word, reason in card.refused.items()]
    if missed := [] if view.hints_only else missed_by_all(solution):
        entries.append(Entry("The best that all missed", colour=HINT))
        entries += [_on_a_card(word, HINT, str(word.score)) for word in missed]
    kept = tuple(entry for entry in entries if may_show(entry.word, view))
    winners = [card.name for card in cards if card.score == cards[0].score]
    verb = "tie" if len(winners) > 1 else "wins" if len(cards) > 1 else "ends"
    return replace(
        shown,
        headline=f"{' and '.join(winners)} {verb} with {counted(cards[0].score, 'point')}",
        entries=kept,
        caption=f"{' · '.join(f'{card.name}: {card.score:,}' for card in cards)}. The board holds {_totals(solution)}.",
        notes=shown.notes + hidden_note(len(entries) - len(kept)),
    )


def _on_a_card(word: BoggleWord, colour: int, detail: str) -> Entry:
    return Entry(word.word, word.word, detail, cells=word.path, shapes=(Ribbon(word.path, colour),), score=word.score)
