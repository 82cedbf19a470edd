"""A Gridogram in play: against its own quote, or against our likeliest words for someone else's."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.grid import Rows, is_trail, spell, tiles_of
from strands_gui.core.job import Options
from strands_gui.core.overlay import HINT
from strands_gui.core.text import capitals
from strands_gui.games import fields
from strands_gui.games.display import Display, Entry, View
from strands_gui.games.gridogram.display import likeliest_words
from strands_gui.games.gridogram.puzzle import CRACK, PLAY, CrackedGrid, GridogramPuzzle, MadeGrid, Solution
from strands_gui.games.gridogram.quote import as_written, quote_words, written_forms
from strands_gui.games.play import rungs
from strands_gui.games.play.base import Guess, Overview, Play, Round, Standing, Target, Verdict
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.types import Json

Now = Round[GridogramPuzzle, Solution]


class _Form(Struct):
    found: fields.Words = ()
    traced: Annotated[tuple[fields.Cells, ...], Meta(description="a list of paths")] = ()


class GridogramPlay(Play[GridogramPuzzle, Solution]):
    word_lists: ClassVar[Mapping[str, str]] = {"gridogram": "Gridogram"}
    prints_sealed = False

    def targets(self, puzzle: GridogramPuzzle, solution: Solution, view: View) -> list[Target]:
        if isinstance(solution, CrackedGrid):
            words = dict.fromkeys(likeliest_words(puzzle, solution, view).values())
            return [Target(word, solution.paths[word], sure=word in puzzle.pinned) for word in words]
        paths = {
            **solution.paths,
            **{step.word: step.cells for step in view.progress.found if _lies_on(step, puzzle.rows)},
        }
        return [
            Target(word, paths[word], text)
            for word, text in written_forms(puzzle.quote, puzzle.language).items()
            if word in paths
        ]

    def standing(self, now: Now) -> Standing:
        standing = super().standing(now)
        return replace(standing, finished=False) if _lacks_words(now) else standing

    def judge(self, now: Now, guess: Guess, options: Options) -> Verdict:
        assert now.solution is not None
        targets, word = self.targets(now.puzzle, now.solution, now.view), guess.word
        if target := next((each for each in targets if each.word == word), None):
            if not self.has_spoilers(now.puzzle):
                return Verdict(f"{target.text} fits.")
            return Verdict(
                f"Found {target.text or word}." if target.sure else f"{word} is likely.", Step(Kind.GUESSED, *guess)
            )
        if isinstance(now.solution, CrackedGrid) and (marked := self.marked(now, guess)).step:
            return Verdict(f"{word} fits a blank, but another word is likelier.", None, marked.step, unsure=True)
        return Verdict(f"{word} is not one of the words.")

    def marked(self, now: Now, guess: Guess) -> Verdict:
        from strands_gui.words.grid.trails import trace

        if now.puzzle.activity == CRACK:
            fits = _free_blank(now.puzzle, guess.word) is not None and bool(trace(now.puzzle.rows, guess.word))
        else:
            fits = now.puzzle.mode == PLAY and guess.word in written_forms(now.puzzle.quote, now.puzzle.language)
        return super().marked(now, guess) if fits else Verdict(f"{guess.word} fits no blank.")

    def ladder(self, now: Now, target: Target) -> list[rungs.Rung]:
        return rungs.on_a_grid(target.word, target.cells)

    def overviews(self, now: Now, standing: Standing) -> dict[str, Overview]:
        words = likeliest_words(now.puzzle, now.solution, now.view) if isinstance(now.solution, CrackedGrid) else {}
        return {
            f"blank {n + 1}": Overview(
                [Entry(f"Blank {n + 1} may start with {word[0]}", colour=HINT, drawn=True)], len(word) == 1
            )
            for n, word in words.items()
            if word not in now.progress.words
        }

    def dressed(self, shown: Display, now: Now, standing: Standing) -> Display:
        """The title is the quote's blanks, which fill as their words are found."""
        if _lacks_words(now):
            return replace(shown, headline="This grid does not hold a quote yet", caption="Make or finish it first.")
        known = {entry.word for entry in shown.entries}
        if isinstance(now.solution, CrackedGrid):
            words = likeliest_words(now.puzzle, now.solution, now.view)
            texts = [words.get(n) or "X" * length for n, length in enumerate(now.puzzle.lengths)]
        elif now.view.alphabetical:
            texts = sorted(written_forms(now.puzzle.quote, now.puzzle.language).values(), key=now.puzzle.language.word)
        else:
            texts = as_written(now.puzzle.quote) if now.puzzle.mode == PLAY else []
        title = "   ".join(text if now.puzzle.language.word(text) in known else _blank(text) for text in texts)
        return replace(shown, title=title)

    def steered(self, puzzle: GridogramPuzzle, progress: Progress) -> GridogramPuzzle:
        """A word that is known to be in someone else's grid takes the first free blank that it fits."""
        for word in progress.named(Kind.ACCEPTED) if puzzle.activity == CRACK else ():
            if word not in puzzle.pinned and (blank := _free_blank(puzzle, word)) is not None:
                pins = list(puzzle.pinned or [""] * len(puzzle.lengths))
                pins[blank] = word
                puzzle = replace(puzzle, pinned=tuple(pins))
        return puzzle

    def from_json(self, data: Json, puzzle: GridogramPuzzle) -> Progress:
        form = checked(data, _Form)
        trails = [fields.cells_on(puzzle.rows, path, "traced") for path in form.traced] if puzzle.rows else []
        paths = {spell(puzzle.rows, trail): trail for trail in trails if is_trail(trail)}
        found = [Step(Kind.GUESSED, word, paths.get(word, ())) for word in fields.words_of(form.found, "found")]
        return Progress((*found, *super().from_json(data, puzzle).steps))

    def to_json(self, puzzle: GridogramPuzzle, progress: Progress) -> Json:
        traced = [step.cells for step in progress.found if step.cells and _lies_on(step, puzzle.rows)]
        return {"found": progress.words, "traced": traced or None, "locked": progress.named(Kind.ACCEPTED)}

    def brings_words(self, puzzle: GridogramPuzzle) -> bool:
        return puzzle.activity != CRACK

    def has_spoilers(self, puzzle: GridogramPuzzle) -> bool:
        return puzzle.activity in (CRACK, PLAY)

    def is_sealed(self, puzzle: GridogramPuzzle) -> bool:
        return puzzle.mode == PLAY

    def for_a_friend(self, puzzle: GridogramPuzzle, solution: Solution | None) -> GridogramPuzzle:
        if not isinstance(solution, MadeGrid):
            return replace(puzzle, sealed=puzzle.sealed or (bool(puzzle.quote) and self.has_spoilers(puzzle)))
        words = quote_words(puzzle.quote, puzzle.language)
        if not solution.paths.keys() >= set(words):
            raise InputError("This grid does not hold the whole quote yet. Finish it first.")
        lengths = tuple(map(len, words))
        given = GridogramPuzzle(solution.rows, puzzle.quote, lengths, mode=PLAY, sealed=True)
        return replace(given, language=puzzle.language, made=puzzle.made)


def _lacks_words(now: Now) -> bool:
    words = written_forms(now.puzzle.quote, now.puzzle.language).keys()
    return isinstance(now.solution, MadeGrid) and not (words and words <= now.solution.paths.keys())


def _lies_on(step: Step, rows: Rows) -> bool:
    tiles = tiles_of(rows)
    return [tiles.get(cell) for cell in step.cells] == list(step.word)


def _free_blank(puzzle: GridogramPuzzle, word: str) -> int | None:
    pins = puzzle.pinned or [""] * len(puzzle.lengths)
    return next((n for n, length in enumerate(puzzle.lengths) if length == len(word) and pins[n] in ("", word)), None)


def _blank(text: str) -> str:
    signs = ["_" if sign.isalpha() else sign for sign in capitals(text)]
    return "\u202f".join([*signs, f"({signs.count('_')})"])
