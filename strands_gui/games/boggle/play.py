"""Boggle and its apps in play. The common words finish a board, and the rest are a bonus."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, product
from typing import ClassVar

from strands_gui.core.grid import Trail
from strands_gui.core.job import Options
from strands_gui.games.boggle.display import at_the_table, detail_of, with_counts
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleSolution, Refusal
from strands_gui.games.boggle.rules import RULES, TRAY_RULES, RequiredWordRules, list_name, rules_for
from strands_gui.games.display import Display, View, counted
from strands_gui.games.listing import may_show
from strands_gui.games.play import rungs
from strands_gui.games.play.base import LIST_TOPICS, Guess, Play, Round, Standing, Target, Verdict
from strands_gui.games.progress import Kind, Step

Now = Round[BogglePuzzle, BoggleSolution]
_MOST_SPELLINGS = 20_000  # of a trace over either-or tiles and blanks


class BogglePlay(Play[BogglePuzzle, BoggleSolution]):
    topics = LIST_TOPICS
    openers = ("lengths", "table")
    word_lists: ClassVar[Mapping[str, str]] = {
        list_name(rules): "Boggle" if rules in TRAY_RULES else rules.title for rules in RULES.values()
    }

    def targets(self, puzzle: BogglePuzzle, solution: BoggleSolution, view: View) -> Iterator[Target]:
        by_count, found = isinstance(RULES[solution.rules], RequiredWordRules), set(view.progress.words)
        has_common = any(word.common for word in solution.words)
        for word in sorted(solution.words, key=lambda word: not word.common):
            if word.word in found or may_show(word.word, view):
                detail = detail_of(word.score, word.common, word.informal, by_count)
                yield Target(
                    word.word,
                    word.path,
                    "",
                    detail,
                    word.common or not has_common,
                    word.word not in solution.doubtful,
                    score=None if by_count else word.score,
                )

    def judge(self, now: Now, guess: Guess, options: Options) -> Verdict:
        from strands_gui.games.boggle.solver import ruling

        spelt = _spelt(now.puzzle, guess.cells, options) if guess.cells else guess.word
        if isinstance(word := ruling(now.puzzle, spelt, options), Refusal):
            if isinstance(allowed := ruling(now.puzzle, spelt, options, allowed=True), Refusal):
                return Verdict(word.sentence)
            return Verdict(word.sentence, None, Step(Kind.ACCEPTED, spelt, allowed.path), unsure=True)
        if word.word in now.progress.words:
            return Verdict(f"You have already found {word.word}.")
        is_needed = word.common
        if isinstance(rules_for(now.puzzle), RequiredWordRules):
            if now.solution:
                is_needed = any(each.word == word.word and each.common for each in now.solution.words)
            told = f"{word.word} is probably a {'required' if is_needed else 'bonus'} word."
        else:
            doubt = " It is informal, so a game may refuse it." if word.informal else ""
            told = f"{word.word} scores {counted(word.score, 'point')}.{doubt}"
        return Verdict(told, Step(Kind.GUESSED, word.word, word.path, "" if is_needed else "bonus"))

    def standing(self, now: Now) -> Standing:
        is_guessed = (
            isinstance(rules_for(now.puzzle), RequiredWordRules) and now.solution and not now.solution.fits_totals
        )
        return replace(super().standing(now), whole=not is_guessed)

    def summary(self, now: Now, standing: Standing) -> str:
        if now.solution is None:
            return super().summary(now, standing)
        found, points = sum(each.needed for each in standing.found), sum(each.score or 0 for each in standing.found)
        kind = "required" if isinstance(rules_for(now.puzzle), RequiredWordRules) else "common"
        about = "" if standing.whole else "about "
        told = f"{found:,} of {about}{counted(found + len(standing.needed), f'{kind} word')}"
        return f"{told}, {counted(points, 'point')}" if points else told

    def ladder(self, now: Now, target: Target) -> list[rungs.Rung]:
        return rungs.on_a_grid(target.word, target.cells)

    def dressed(self, shown: Display, now: Now, standing: Standing) -> Display:
        rules = rules_for(now.puzzle)
        shown = shown if rules in TRAY_RULES else replace(shown, title=rules.title)
        if now.solution is None:
            return shown
        if now.solution.scorecards:
            table = at_the_table(shown, now.solution, now.view)
            return replace(table, entries=shown.entries + table.entries)
        if isinstance(rules_for(now.puzzle), RequiredWordRules):
            return replace(with_counts(shown, now.solution, now.view), headline=shown.headline)
        return shown

    def list_name(self, puzzle: BogglePuzzle) -> str:
        return list_name(rules_for(puzzle))


def _spelt(puzzle: BogglePuzzle, cells: Trail, options: Options) -> str:
    """Of the words that the tiles can spell, the commonest kind."""
    from strands_gui.games.boggle.solver import spelt_out
    from strands_gui.words.lists.play import vocabulary

    rows, listed = spelt_out(puzzle), vocabulary(options)
    faces = (rows[r][c].strip("-").split("/") for r, c in cells)
    spellings = list(map("".join, islice(product(*faces), _MOST_SPELLINGS)))
    return min(spellings, key=lambda word: (word not in listed, listed.is_offensive(word), not listed.is_common(word)))
