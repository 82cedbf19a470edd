"""The words of a Boggle board as a list, or as counts and meanings for a player who wants only hints."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from strands_gui.core.grid import Cell, tiles_of
from strands_gui.core.overlay import GOLD, HINT, PLAYED, Label, Ribbon, Ring
from strands_gui.games.boggle.puzzle import BONUSES, BogglePuzzle, BoggleSolution, BoggleWord
from strands_gui.games.boggle.required import counts_by_length, required_words, starts_and_uses
from strands_gui.games.boggle.rules import RULES, RUZZLE, RequiredWordRules, TileRules, rules_for
from strands_gui.games.boggle.swiping import swipe_order
from strands_gui.games.boggle.table import missed_by_all
from strands_gui.games.display import Display, Entry, View, counted, place
from strands_gui.games.listing import as_word_list, hidden_note, may_show, standing, with_meaning
from strands_gui.games.play.hints import climbed

_HINT_STEPS = 3
_WORDS_HINTED = 30
_LATE = "Time ran out, so some words may be missing."


def display(puzzle: BogglePuzzle, solution: BoggleSolution | None, view: View) -> Display:
    shown = _board(puzzle)
    if solution is None:
        return shown
    rules = RULES[solution.rules]
    headline = f"{counted(len(solution.words), 'word')}, {counted(solution.score, 'point')}"
    shown = replace(shown, headline=headline, notes=solution.notes if solution.complete else (*solution.notes, _LATE))
    if solution.scorecards:
        return _at_the_table(shown, solution, view)
    by_count = isinstance(rules, RequiredWordRules)
    wanted = required_words(solution.words) if by_count else solution.words
    if by_count:
        shown = _with_progress(shown, solution, view)
    if view.hints_only:
        return _hints(shown, [word for word in wanted if word.word not in view.ticked], view)
    words = _in_order(solution, view)
    entries = tuple(_entry(word, n, by_count) for n, word in enumerate(words))
    caption = shown.caption or f"Scored by the {rules.title} rules."
    return as_word_list(replace(shown, caption=caption, entries=entries), view)


def _in_order(solution: BoggleSolution, view: View) -> Sequence[BoggleWord]:
    def rank(word: BoggleWord) -> tuple[bool, int, bool]:
        return view.common_first and not word.common, -len(word.word) if view.by_length else 0, word.informal

    if solution.timed:
        return list(dict.fromkeys([*swipe_order(solution.words), *solution.words]))
    return sorted(solution.words, key=rank)


def _board(puzzle: BogglePuzzle) -> Display:
    """The tiles, with their values and bonuses where the rules heed them."""
    rules, tiles = rules_for(puzzle), tiles_of(puzzle.rows)
    if not isinstance(rules, TileRules):
        return Display(tiles)
    priced = {cell: rules.priced(puzzle, cell) for cell, tile in tiles.items() if tile}
    tiles |= {cell: f"{tile}{value or ''}" for cell, (tile, value, _) in priced.items()}
    bonuses = ((cell, bonus) for cell, (_, _, bonus) in priced.items() if bonus and rules is RUZZLE)
    return Display(tiles, backdrop=tuple(Label(cell, b, list(BONUSES).index(b) + 1, badge=True) for cell, b in bonuses))


def _with_progress(shown: Display, solution: BoggleSolution, view: View) -> Display:
    """As in Squaredle, the counts are of the required words that are left."""
    required = required_words(solution.words)
    left = [word for word in required if word.word not in view.ticked]
    starts, uses = starts_and_uses(left)
    counts = [f"{count} of {length}" for length, count in counts_by_length(left).items()]
    lengths = ", ".join([f"{counts[0]} letters", *counts[1:]]) if counts else ""
    key = "A tile shows how many start on it, then how many use it."
    badges = [_count(cell, starts[cell], GOLD, -1) for cell in uses]
    badges += [_count(cell, count, PLAYED, 1) for cell, count in uses.items()]
    return replace(
        shown,
        headline=f"About {len(required):,} required, {len(solution.words) - len(required):,} bonus",
        backdrop=tuple(badges),
        caption=f"Left to find: {lengths}. {key}" if left else "No required word is left.",
    )


def _count(cell: Cell, count: int, colour: int, side: int) -> Label:
    return Label(cell, str(count), colour, badge=True, at=(0.25 * side, 0.31), radius=0.125)


def _entry(word: BoggleWord, index: int, by_count: bool) -> Entry:
    detail = _detail(word.score, word.common, word.informal, by_count)
    shapes, score = (Ribbon(word.path, index),), None if by_count else word.score
    return Entry(word.word, word.word, detail, index, None, word.path, shapes, index == 0, not word.common, score)


@lru_cache(maxsize=1024)
def _detail(score: int, common: bool, informal: bool, by_count: bool) -> str:
    if by_count:
        return "required" if common else "bonus"
    return " · ".join(filter(None, (standing(common, informal), counted(score, "point"))))


def _at_the_table(shown: Display, solution: BoggleSolution, view: View) -> Display:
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
        caption=f"{' · '.join(f'{card.name}: {card.score:,}' for card in cards)}. The board holds {shown.headline}.",
        notes=shown.notes + hidden_note(len(entries) - len(kept)),
    )


def _on_a_card(word: BoggleWord, colour: int, detail: str) -> Entry:
    return Entry(word.word, word.word, detail, cells=word.path, shapes=(Ribbon(word.path, colour),), score=word.score)


def _hints(shown: Display, words: Sequence[BoggleWord], view: View) -> Display:
    """Ever finer counts. Then, for each of the best common words, its start and meaning, and last the word."""
    words = [word for word in words if may_show(word.word, view)]
    best = {word.word: word for word in [word for word in words if word.common][:_WORDS_HINTED]}
    ladders = {"counts": [_counts(words, revealed) for revealed in range(_HINT_STEPS)]} if words else {}
    ladders |= {
        text: [(_start(word, n),), (replace(_entry(word, n, False), drawn=True),)]
        for n, (text, word) in enumerate(best.items())
    }
    shown = climbed(shown, ladders, view.hints)
    shown = replace(shown, entries=tuple(sorted(shown.entries, key=lambda entry: not entry.drawn)))
    last = view.hints[-1] if view.hints else ""
    return with_meaning(shown, last) if last in best and view.hints.count(last) == 1 else shown


def _start(word: BoggleWord, colour: int) -> Entry:
    ring = Ring(word.path[0], colour)
    return Entry(counted(len(word.word), "letter"), "", f"from {place(ring.cell)}", shapes=(ring,), drawn=True)


def _counts(words: Sequence[BoggleWord], revealed: int) -> tuple[Entry, ...]:
    """Counts by length and by so many first letters."""
    groups = Counter((-len(word.word), word.word[:revealed]) for word in words)
    return tuple(
        Entry(f"{-length} letters" + (f", starting {start}" if start else ""), detail=counted(total, "word"))
        for (length, start), total in sorted(groups.items())
    )
