"""Wordscapes in play. The words of the likeliest fill finish a level, and the rest are a bonus."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from strands_gui.core.grid import Cell, Trail, tiles_of
from strands_gui.core.job import Options
from strands_gui.core.languages import on_tiles
from strands_gui.core.overlay import HINT, PLAYED, Label
from strands_gui.games.display import Display, Entry, View, not_listed, percent, place
from strands_gui.games.listing import may_show
from strands_gui.games.play import rungs
from strands_gui.games.play.base import Guess, Overview, Play, Round, Standing, Target, Verdict
from strands_gui.games.play.hints import square_hint
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.types import Json
from strands_gui.games.wordscapes.display import SURE, on_wheel
from strands_gui.games.wordscapes.puzzle import (
    SHORTEST_WORD,
    SQUARE,
    WHEEL_ROW,
    Swipe,
    WordscapesPuzzle,
    WordscapesSolution,
)

Now = Round[WordscapesPuzzle, WordscapesSolution]
_WORTH_A_DOUBT = 0.05  # the odds from which a word outside our fill may be in the game's


class WordscapesPlay(Play[WordscapesPuzzle, WordscapesSolution]):
    word_lists: ClassVar[Mapping[str, str]] = {"wordscapes": "Wordscapes"}
    heeds_refusals = True

    def targets(self, puzzle: WordscapesPuzzle, solution: WordscapesSolution, view: View) -> list[Target]:
        shown = [each for each in solution.words if may_show(each.word, view) or each.word in view.progress.words]
        targets = [_target(puzzle, solution, swipe) for swipe in shown]
        return sorted(targets, key=lambda each: (not each.needed, not each.sure))

    def standing(self, now: Now) -> Standing:
        """A word that is whole in the squares has been found, and a level with a slot that no word fits cannot be."""
        whole = [Step(Kind.SEEN, each.word) for each in now.solution.words if each.on_board] if now.solution else []
        standing = super().standing(
            replace(now, view=replace(now.view, progress=Progress((*whole, *now.progress.steps))))
        )
        has_gap = now.solution is not None and SQUARE in "".join(now.solution.fill)
        is_whole = now.solution is not None and bool(now.solution.slots) and not has_gap
        return replace(standing, finished=standing.finished and not has_gap, whole=is_whole)

    def judge(self, now: Now, guess: Guess, options: Options) -> Verdict:
        assert now.solution is not None
        word, marked = guess.word, self.marked(now, guess)
        if marked.step is None:
            return marked
        if (swipe := next((each for each in now.solution.words if each.word == word), None)) is None:
            return Verdict(f"{not_listed(word, now.puzzle.language)}.", None, marked.step, unsure=True)
        if (target := _target(now.puzzle, now.solution, swipe)).needed:
            told = "is in the crossword!" if target.sure else f"may be in the crossword ({percent(swipe.probability)})."
            return Verdict(f"{word} {told if now.puzzle.layout else 'is a likely answer.'}", Step(Kind.GUESSED, word))
        unsure = swipe.probability >= _WORTH_A_DOUBT and word not in now.puzzle.refused
        doubt = f" It could be in the crossword, though: {percent(swipe.probability)}." if unsure else ""
        return Verdict(f"{word} is a bonus word.{doubt}", Step(Kind.GUESSED, word, role="bonus"), marked.step, unsure)

    def marked(self, now: Now, guess: Guess) -> Verdict:
        if len(guess.word) < SHORTEST_WORD:
            return Verdict(f"Too short: a word has at least {SHORTEST_WORD} letters.")
        if len(on_wheel(now.puzzle.letters, guess.word)) < len(on_tiles(guess.word, now.puzzle.letters)):
            return Verdict(f"{guess.word} cannot be made from the wheel.")
        return super().marked(now, Guess(guess.word))

    def ladder(self, now: Now, target: Target) -> Sequence[rungs.Rung]:
        """A word of the crossword fills in square by square, up to the last."""
        if not (squares := _squares(target)):
            return super().ladder(now, target)
        way = "across" if squares[0][0] == squares[1][0] else "down"
        known = _known(now)
        empty = [cell for cell in squares if cell not in known]
        return [
            rungs.Rung("length", f"{way} from {place(squares[0])}", squares),
            *rungs.meaning(target.word),
            rungs.first_letter(target.word, asked_only=True),
            *(rungs.Rung(square_hint(cell), overview=True) for cell in empty[:-1]),
        ]

    def overviews(self, now: Now, standing: Standing) -> dict[str, Overview]:
        known, seen, hints = _known(now, hinted=False), _known(now), dict[str, Overview]()
        for target in standing.needed:
            last = set(_squares(target)) - seen
            for cell, letter in _letters(target, now):
                if cell not in known:
                    shape = Label(cell, letter, HINT, faint=not target.sure)
                    told = f"{letter if target.sure else f'Probably {letter}'} at {place(cell)}"
                    gives = last == {cell} or (square_hint(cell) in hints and hints[square_hint(cell)].gives_word)
                    hints[square_hint(cell)] = Overview(
                        [Entry(told, "", "", HINT, None, (cell,), (shape,), True)], gives
                    )
        return hints

    def dressed(self, shown: Display, now: Now, standing: Standing) -> Display:
        words = (*standing.found, *(each for each in standing.left if _is_given(each.word, now)))
        letters = {cell: letter for each in words for cell, letter in _letters(each, now)}
        filled = tuple(Label(cell, letter, PLAYED) for cell, letter in letters.items() if shown.tiles.get(cell) == "")
        return replace(shown, backdrop=filled, spent=frozenset(cell for cell in shown.tiles if cell[0] != WHEEL_ROW))

    def extended(self, trail: Trail, cell: Cell) -> Trail | None:
        return (*trail, cell) if trail[-1][0] == cell[0] == WHEEL_ROW else None

    def steered(self, puzzle: WordscapesPuzzle, progress: Progress) -> WordscapesPuzzle:
        return replace(puzzle, taken=progress.named(Kind.SEEN, Kind.ACCEPTED), refused=progress.refused)

    def is_sealed(self, puzzle: WordscapesPuzzle) -> bool:
        return bool(puzzle.answer)

    def to_json(self, puzzle: WordscapesPuzzle, progress: Progress) -> Json:
        return {"locked": self.steered(puzzle, progress).taken, "banned": progress.refused}


def _target(puzzle: WordscapesPuzzle, solution: WordscapesSolution, swipe: Swipe) -> Target:
    squares = solution.slots.get(swipe.word, ())
    needed = bool(squares) if solution.slots else swipe.common and not (swipe.bonus or swipe.informal)
    sure = all(solution.certainty.get(cell, 0) >= SURE for cell in squares)
    return Target(
        swipe.word, on_wheel(puzzle.letters, swipe.word) + squares, "", "" if needed else "bonus", needed, sure
    )


def _squares(target: Target) -> Trail:
    return tuple(cell for cell in target.cells if cell[0] != WHEEL_ROW)


def _letters(target: Target, now: Now) -> Iterator[tuple[Cell, str]]:
    return zip(_squares(target), on_tiles(target.word, now.puzzle.letters), strict=False)


def _known(now: Now, hinted: bool = True) -> set[Cell]:
    """The squares whose letters the player has seen."""
    squares = tiles_of(now.puzzle.layout)
    known = {
        cell for cell, mark in squares.items() if mark.isalpha() or (hinted and square_hint(cell) in now.progress.hints)
    }
    slots = now.solution.slots if now.solution else {}
    seen = (word for word in slots if word in now.progress.words or _is_given(word, now))
    return known.union(*(slots[word] for word in seen))


def _is_given(word: str, now: Now) -> bool:
    return f"{word} {rungs.WORD.kind}" in now.progress.hints
