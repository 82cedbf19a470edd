"""Spelling Bee in play. The likely words finish a hive."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import ClassVar

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.job import Options
from strands_gui.games.display import Display, View, counted, not_listed
from strands_gui.games.listing import may_show
from strands_gui.games.play.base import LIST_TOPICS, Guess, Play, Round, Standing, Target, Verdict
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.spelling_bee.display import detail_of
from strands_gui.games.spelling_bee.puzzle import (
    BeePuzzle,
    BeeSolution,
    is_pangram,
    score_of,
)
from strands_gui.games.spelling_bee.ranks import with_ranks

Now = Round[BeePuzzle, BeeSolution]
_SURE_FROM = 0.5  # a hint about a word with a lower chance says that it may mislead


class BeePlay(Play[BeePuzzle, BeeSolution]):
    topics: ClassVar[Mapping[str, str]] = {"pangram": "About a pangram", **LIST_TOPICS}
    openers = ("table", "pairs")
    special = "pangram"
    word_lists: ClassVar[Mapping[str, str]] = {"spelling-bee": "Spelling Bee"}
    reuses_cells = tracing_locks = True

    def targets(self, puzzle: BeePuzzle, solution: BeeSolution, view: View) -> Iterator[Target]:
        for word in solution.words:
            if may_show(word.word, view) or word.word in puzzle.found:
                cells, is_special = puzzle.trail(word.word), word.pangram and word.common
                sure = word.probability >= _SURE_FROM and (solution.fits_totals or not any(solution.totals))
                sure = sure or puzzle.made
                yield Target(word.word, cells, "", detail_of(word), word.common, sure, is_special, score=word.score)

    def judge(self, now: Now, guess: Guess, options: Options) -> Verdict:
        from strands_gui.words.lists.play import playable

        word, spelt = guess.word, now.puzzle.spelt(guess.word)
        if rule := now.puzzle.broken_rule(word):
            return Verdict(rule)
        if word not in playable(replace(options, common_only=False), "spelling-bee"):
            return Verdict(f"{not_listed(word, now.puzzle.language)}.", None, Step(Kind.ACCEPTED, word), unsure=True)
        told = f"{word} {'is a pangram, for' if is_pangram(spelt) else 'scores'} {counted(score_of(spelt), 'point')}"
        if now.solution and word not in {each.word for each in now.solution.likely}:
            doubted = Step(Kind.GUESSED, word, role="bonus")
            if now.puzzle.made:
                return Verdict(f"{word} is a rare word, so it is a bonus.", doubted)
            return Verdict(
                f"{word} is a word, but the game is unlikely to take it.", doubted, Step(Kind.ACCEPTED, word), True
            )
        return Verdict(told + ("!" if is_pangram(spelt) else "."), Step(Kind.GUESSED, word))

    def marked(self, now: Now, guess: Guess) -> Verdict:
        rule = now.puzzle.broken_rule(guess.word)
        return Verdict(rule) if rule else super().marked(now, Guess(guess.word))

    def standing(self, now: Now) -> Standing:
        is_exact = now.solution is None or (now.solution.fits_totals and now.solution.totals.word_count)
        return replace(super().standing(now), whole=bool(is_exact or now.puzzle.made))

    def summary(self, now: Now, standing: Standing) -> str:
        told = super().summary(now, standing)
        return told if standing.whole else told.replace(" of ", " of about ")

    def dressed(self, shown: Display, now: Now, standing: Standing) -> Display:
        return with_ranks(shown, now.solution, now.progress.words, now.puzzle.made) if now.solution else shown

    def extended(self, trail: Trail, cell: Cell) -> Trail:
        return *trail, cell

    def pictured(self, puzzle: BeePuzzle) -> Progress:
        return Progress(tuple(Step(Kind.SEEN, word) for word in puzzle.found))

    def steered(self, puzzle: BeePuzzle, progress: Progress) -> BeePuzzle:
        return replace(puzzle, found=progress.named(Kind.SEEN, Kind.ACCEPTED))
