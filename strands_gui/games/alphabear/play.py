"""Alphabear in play. Each word is a turn, and a rack is finished when its tiles make no new one."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import ClassVar

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.job import Options
from strands_gui.games.alphabear.display import ranked
from strands_gui.games.alphabear.puzzle import (
    AlphabearPuzzle,
    AlphabearSolution,
    tile_cell,
    tile_index,
)
from strands_gui.games.display import Display, View, counted, not_listed
from strands_gui.games.listing import may_show
from strands_gui.games.play.base import TOPICS, Guess, Play, Round, Standing, Target, Verdict
from strands_gui.games.progress import Kind, Progress, Step

Now = Round[AlphabearPuzzle, AlphabearSolution]


class AlphabearPlay(Play[AlphabearPuzzle, AlphabearSolution]):
    topics: ClassVar[Mapping[str, str]] = {name: TOPICS[name] for name in ("word", "longest", "meaning", "letter")}
    word_lists: ClassVar[Mapping[str, str]] = {"alphabear": "Alphabear"}
    repeats_words = True

    def targets(self, puzzle: AlphabearPuzzle, solution: AlphabearSolution, view: View) -> Iterator[Target]:
        first = solution.clearing[:1]
        for play in (*first, *(each for each in ranked(solution.words, view) if each not in first)):
            if may_show(play.word, view):
                yield Target(
                    play.word, tuple(map(tile_cell, play.tiles)), "", counted(play.score, "point"), score=play.score
                )

    def standing(self, now: Now) -> Standing:
        """A word's tiles have gone once it is played, so it has no cells."""
        found = [Target(step.word, ()) for step in now.progress.found]
        words = self.targets(now.puzzle, now.solution, now.view) if now.solution else ()
        left = [each for each in words if each.word not in now.progress.words]
        is_over = not left if now.solution else sum(bool(tile.letter) for tile in now.puzzle.tiles) < 2
        return Standing(found, left, bool(found) and is_over)

    def summary(self, now: Now, standing: Standing) -> str:
        urgent, played = sum(tile.must for tile in now.puzzle.tiles), f"{counted(len(standing.found), 'word')} played"
        return f"{played}, {counted(urgent, 'tile')} to save" if urgent else played

    def judge(self, now: Now, guess: Guess, options: Options) -> Verdict:
        from strands_gui.games.alphabear.solver import MIN_LENGTH
        from strands_gui.words.lists.play import playable

        if (step := (marked := self.marked(now, guess)).step) is None:
            return marked
        if len(guess.word) < MIN_LENGTH or guess.word not in playable(replace(options, common_only=False), "alphabear"):
            return Verdict(
                f"{not_listed(guess.word, now.puzzle.language)}.", None, step, unsure=len(guess.word) >= MIN_LENGTH
            )
        return Verdict(marked.message, replace(step, kind=Kind.GUESSED))

    def marked(self, now: Now, guess: Guess) -> Verdict:
        if not (cells := guess.cells or _tiles_for(guess.word, now.puzzle)):
            return Verdict(f"{guess.word} cannot be made from these tiles.")
        tiles, urgent = (
            [now.puzzle.tiles[tile_index(cell)] for cell in cells],
            sum(tile.must for tile in now.puzzle.tiles),
        )
        saved = f", and saves {sum(tile.must for tile in tiles)} of {counted(urgent, 'tile')}" if urgent else ""
        told = f"{guess.word} scores {counted(sum(tile.points for tile in tiles), 'point')}{saved}."
        return Verdict(told, Step(Kind.ACCEPTED, guess.word, cells))

    def dressed(self, shown: Display, now: Now, standing: Standing) -> Display:
        stones = frozenset(tile_cell(n) for n, tile in enumerate(now.puzzle.tiles) if not tile.letter)
        told = "If the game has dealt new tiles, correct the empty places to add them." if now.puzzle.has_room else ""
        return replace(shown, spent=stones, caption=_outlook(now) if now.puzzle.made else told)

    def extended(self, trail: Trail, cell: Cell) -> Trail:
        return *trail, cell

    def recorded(self, progress: Progress, step: Step) -> Progress:
        return progress.then(step) if step.is_found else super().recorded(progress, step)

    def next_turn(self, puzzle: AlphabearPuzzle, step: Step) -> AlphabearPuzzle:
        return puzzle.after(set(map(tile_index, step.cells)))


def _outlook(now: Now) -> str:
    """A made rack is dealt no new tiles, and is there to be cleared."""
    if not any(tile.letter or tile.stone for tile in now.puzzle.tiles):
        return "You cleared the rack!"
    if any(tile.stone for tile in now.puzzle.tiles):
        return "A tile has turned to stone. Undo takes a word back."
    if now.solution and not now.solution.clearing:
        return "No everyday words clear the rack from here. Undo takes a word back."
    return "Clear the rack before a tile turns to stone."


def _tiles_for(word: str, puzzle: AlphabearPuzzle) -> Trail:
    """The most urgent that spell it, with as many tiles of two letters as will go."""
    from strands_gui.games.alphabear.rack import PAIRS, Rack

    rack = Rack({n: tile for n, tile in enumerate(puzzle.tiles) if tile.letter}, puzzle.language)
    for joined in product(*(range(min(word.count(pair), rack.count(pair)), -1, -1) for pair in PAIRS)):
        with suppress(IndexError):  # it ran out of a letter
            return tuple(map(tile_cell, rack.places(word, joined)))
    return ()
