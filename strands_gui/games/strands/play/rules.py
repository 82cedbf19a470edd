"""Strands in play."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from strands_gui.core.job import Options
from strands_gui.core.languages import ENGLISH
from strands_gui.core.overlay import GOLD, HINT, PLAIN, Ribbon, Ring
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.play import rungs
from strands_gui.games.play.base import TOPICS, Guess, Overview, Play, Round, Standing, Target, Verdict
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.strands.display import with_trouble
from strands_gui.games.strands.doubts import with_inferred_letters, with_suggestion
from strands_gui.games.strands.play import record
from strands_gui.games.strands.play.cover import SHORTEST_WORD, Cover, is_sure, odds_if_unsure
from strands_gui.games.strands.play.earners import hint_earners
from strands_gui.games.strands.play.verdicts import judge
from strands_gui.games.strands.puzzle import StrandsPuzzle, StrandsSolution, Word
from strands_gui.games.types import Json

Now = Round[StrandsPuzzle, StrandsSolution]


class StrandsPlay(Play[StrandsPuzzle, StrandsSolution]):
    """It has no list to strike words from: any word may be an answer, so a refusal holds for one puzzle only."""

    topics: ClassVar[Mapping[str, str]] = {"theme": "What the theme means", "spangram": "About the spangram", **TOPICS}
    openers = "theme", "spangram"
    first_rungs: ClassVar[Mapping[str, str]] = {"": "start", "word": "letter"}
    special = "spangram"
    heeds_refusals = tracing_locks = has_phrases = keeps_paths = True

    def targets(self, puzzle: StrandsPuzzle, solution: StrandsSolution, view: View) -> list[Target]:
        left = Cover(puzzle, solution.answers[0], view.progress).left
        return list(map(_target, sorted(left, key=lambda word: (word.spangram, -(word.probability or 0)))))

    def standing(self, now: Now) -> Standing:
        cover, left = _cover(now), self.targets(now.puzzle, now.solution, now.view) if now.solution else []
        is_whole = cover.answer is not None and cover.answer.complete
        return Standing(list(map(_target, cover.found)), left, cover.finished, is_whole)

    def summary(self, now: Now, standing: Standing) -> str:
        """It gives the number of words only if the puzzle does: otherwise that is a hint."""
        found, total = len(standing.found), now.puzzle.word_count
        if total and total > found:
            return f"{found} of {total} theme words found"
        return f"{counted(found, 'theme word')} found" if found else "No theme word found yet"

    def judge(self, now: Now, guess: Guess, options: Options) -> Verdict:
        from strands_gui.words.lists.play import vocabulary

        assert now.solution is not None
        return judge(guess, _cover(now), now.solution, lambda word: word in vocabulary(options))

    def marked(self, now: Now, guess: Guess) -> Verdict:
        from strands_gui.words.grid.trails import trace
        from strands_gui.words.lists.play import built_in

        answered = [word for answer in now.solution.answers for word in answer.words] if now.solution else []
        word = next((each.word for each in answered if each.path == guess.cells), guess.word)  # it fills in a ?
        if now.puzzle.secret:  # there is no solver to steer
            own = next((each for each in now.puzzle.secret if each.word == word), None)
            return Verdict(
                f"{word} is {'an' if own else 'no'} answer here.", record.step_of(Kind.GUESSED, own) if own else None
            )
        if len(word) < SHORTEST_WORD or len(word) < len(guess.cells):
            return Verdict(f"A word has at least {SHORTEST_WORD} letters and no gaps.")
        if any(cell in played.path for played in now.puzzle.found for cell in guess.cells):
            return Verdict(f"{word} runs through a word that is already played. Unmark that first.")
        if not (guess.cells or trace(now.puzzle.rows, word)):
            return Verdict(f"{word} cannot be traced on this board.")
        is_usual = any(each.word == word for each in answered) or word in built_in(now.puzzle.language)
        remark = ", so the answer keeps it." if is_usual else ". It is no ordinary word; Undo takes it back."
        return Verdict(f"{word} is marked as found{remark}", Step(Kind.ACCEPTED, word, guess.cells))

    def ladder(self, now: Now, target: Target) -> list[rungs.Rung]:
        from strands_gui.games.strands.play.theme_hints import sense_in

        meaning = rungs.meant(sense_in(target.word, _themed(now)), asked_only=True)
        cells = rungs.Rung("cells", "lies in the ringed cells", tuple(sorted(target.cells)))
        return [rungs.LENGTH, *meaning, rungs.first_letter(target.word), rungs.start(target.cells), cells]

    def overviews(self, now: Now, standing: Standing) -> dict[str, Overview]:
        from strands_gui.games.strands.play.theme_hints import nudge

        if (spangram := next((each for each in standing.left if each.special), None)) is None:
            return {}
        rows, path = now.puzzle.rows, spangram.cells
        across, down = {0, len(rows[0]) - 1} <= {c for _, c in path}, {0, len(rows) - 1} <= {r for r, _ in path}
        way = "reaches all four edges" if across and down else "runs side to side" if across else "joins top and bottom"
        course = Entry(f"The spangram {way}", "", "" if spangram.sure else "(unsure)", GOLD, drawn=True)
        theme = Entry(nudge(_themed(now), now.puzzle.clue or ""), "", "", GOLD, drawn=True)
        return {"spangram": Overview([course])} | ({"theme": Overview([theme])} if theme.text else {})

    def dressed(self, shown: Display, now: Now, standing: Standing) -> Display:
        cover = _cover(now)
        shown = replace(
            shown,
            others=tuple(_ordinary(step) for step in cover.ordinary),
            backdrop=tuple(
                Ring(cell, HINT, dashed=True, faint=True) for cell in now.puzzle.hinted if cell not in cover.used
            ),
            spent=cover.used,
        )
        if now.solution and not standing.finished:
            caption = f"{shown.caption} {_earning(cover, now.solution)}".strip()
            shown = with_trouble(replace(shown, caption=caption), now.puzzle, now.solution)
        return with_inferred_letters(with_suggestion(shown, now.solution))

    def recorded(self, progress: Progress, step: Step) -> Progress:
        is_new_word = step.is_found and step not in progress.steps
        return record.recorded(progress, step) if is_new_word else super().recorded(progress, step)

    def steered(self, puzzle: StrandsPuzzle, progress: Progress) -> StrandsPuzzle:
        return record.steered(puzzle, progress)

    def pictured(self, puzzle: StrandsPuzzle) -> Progress:
        return Progress(tuple(record.step_of(Kind.SEEN, word) for word in puzzle.found))

    def from_json(self, data: Json, puzzle: StrandsPuzzle) -> Progress:
        return record.progress_from(data, puzzle.rows)

    def to_json(self, puzzle: StrandsPuzzle, progress: Progress) -> Json:
        puzzle = self.steered(puzzle, progress)
        found, locked = (list(map(record.word_json, words)) for words in (puzzle.found, puzzle.locked))
        return {"found": found, "locked": locked, "banned": puzzle.banned}

    def brings_words(self, puzzle: StrandsPuzzle) -> bool:
        return bool(puzzle.secret)

    def is_sealed(self, puzzle: StrandsPuzzle) -> bool:
        return bool(puzzle.secret)


def _cover(now: Now) -> Cover:
    return Cover(now.puzzle, now.solution.answers[0] if now.solution else None, now.progress)


def _themed(now: Now) -> tuple[Word, ...]:
    from strands_gui.games.strands.play.theme_hints import likely_words

    return likely_words(now.solution.answers[0]) if now.solution and now.puzzle.language is ENGLISH else ()


def _target(word: Word) -> Target:
    detail = " · ".join(filter(None, ("spangram" if word.spangram else "", odds_if_unsure(word))))
    return Target(word.word, word.path, word.text, detail, sure=is_sure(word), special=word.spangram)


def _ordinary(step: Step) -> Entry:
    return Entry(step.word, step.word, "ordinary", cells=step.cells, shapes=(Ribbon(step.cells, PLAIN),), muted=True)


def _earning(cover: Cover, solution: StrandsSolution) -> str:
    if in_hand := cover.hints_in_hand:
        return f"You have earned {counted(in_hand, 'hint')}."
    plays_here = cover.guesses or cover.puzzle.secret  # and so would rather find their own
    earners = [] if plays_here else hint_earners(solution)
    return f"To earn the game’s own hint, play {', '.join(earners)}." if earners else ""
