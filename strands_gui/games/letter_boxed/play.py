"""Letter Boxed in play. Any chain that uses every letter finishes it, and hints are about the best from here."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.job import Options
from strands_gui.games.display import Display, View, counted, not_listed
from strands_gui.games.letter_boxed.puzzle import (
    BoxPuzzle,
    BoxSolution,
)
from strands_gui.games.play.base import Guess, Play, Round, Standing, Target, Verdict
from strands_gui.games.progress import Kind, Progress, Step

Now = Round[BoxPuzzle, BoxSolution]


class BoxPlay(Play[BoxPuzzle, BoxSolution]):
    word_lists: ClassVar[Mapping[str, str]] = {"letter-boxed": "Letter Boxed"}
    openers = ("lengths",)
    heeds_refusals = tracing_locks = reuses_cells = keeps_paths = True

    def targets(self, puzzle: BoxPuzzle, solution: BoxSolution, view: View) -> list[Target]:
        return [Target(word, puzzle.trail(word)) for chain in solution.chains[:1] for word in chain.words]

    def standing(self, now: Now) -> Standing:
        standing, whole = super().standing(now), not now.puzzle.broken_chain()
        found = [Target(word, now.puzzle.trail(word) if whole else ()) for word in now.puzzle.played]
        finished = whole and not _unused(now.puzzle)
        return Standing(found, [] if finished else standing.left, finished)

    def summary(self, now: Now, standing: Standing) -> str:
        return f"{counted(len(standing.found), 'word')} played, {counted(len(_unused(now.puzzle)), 'letter')} to use"

    def judge(self, now: Now, guess: Guess, options: Options) -> Verdict:
        from strands_gui.words.lists.play import playable

        if (marked := self.marked(now, guess)).step is None:
            return marked
        hinted = now.solution.unlisted if now.solution else ()
        if guess.word not in hinted and guess.word not in playable(replace(options, common_only=False), "letter-boxed"):
            return Verdict(f"{not_listed(guess.word, now.puzzle.language)}.", None, marked.step, unsure=True)
        return Verdict(marked.message, Step(Kind.GUESSED, guess.word))

    def marked(self, now: Now, guess: Guess) -> Verdict:
        word = guess.word
        if rule := now.puzzle.broken_rule(word, *now.puzzle.played[-1:]):
            return Verdict(rule)
        told = (
            f"is played. The next word starts with {now.puzzle.spelt(word)[-1]}."
            if _unused(now.puzzle) - set(now.puzzle.spelt(word))
            else "finishes the box!"
        )
        return Verdict(f"{word} {told}", Step(Kind.ACCEPTED, word))

    def dressed(self, shown: Display, now: Now, standing: Standing) -> Display:
        if not standing.found or standing.finished:
            return shown
        last = now.puzzle.spelt(standing.found[-1].word)[-1]
        told = f"Still to use: {' '.join(sorted(_unused(now.puzzle)))}. Go on from {last}."
        return replace(shown, caption=told)

    def extended(self, trail: Trail, cell: Cell) -> Trail | None:
        return (*trail, cell) if trail[-1][0] != cell[0] else None

    def recorded(self, progress: Progress, step: Step) -> Progress:
        """A word of another chain goes on from the last that it can follow. A picture's ousts none of the player's."""
        shorter = progress
        if step.is_found and step.word not in progress.words:
            while shorter.words and shorter.words[-1][-1] != step.word[0]:
                shorter = self.unmarked(shorter, shorter.words[-1])
        ousts = any(old.kind is not Kind.SEEN for old in progress.found if old not in shorter.found)
        return progress if step.kind is Kind.SEEN and ousts else super().recorded(shorter, step)

    def unmarked(self, progress: Progress, word: str) -> Progress:
        """The words after it go too, as they hang on it."""
        gone = progress.words[progress.words.index(word) :] if word in progress.words else (word,)
        return progress.without(lambda step: step.word in gone and step.kind is not Kind.HINT)

    def pictured(self, puzzle: BoxPuzzle) -> Progress:
        return Progress(tuple(Step(Kind.SEEN, word) for word in puzzle.played))

    def steered(self, puzzle: BoxPuzzle, progress: Progress) -> BoxPuzzle:
        return replace(puzzle, played=progress.words, banned=progress.refused)


def _unused(puzzle: BoxPuzzle) -> set[str]:
    return set(puzzle.letters).difference(*map(puzzle.spelt, puzzle.played))
