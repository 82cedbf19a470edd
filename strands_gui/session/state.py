"""A puzzle together with the picture it came from: all that Undo restores and a save keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Generic, Self, cast

from msgspec import Meta, Struct, to_builtins

from strands_gui.core.forms import checked
from strands_gui.core.grid import Cell
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.picture import Edge, Frame, LetterOdds, Picture, Reading
from strands_gui.core.spot import Spot
from strands_gui.games.base import Game
from strands_gui.games.fields import language_in
from strands_gui.games.flags import LANGUAGE
from strands_gui.games.progress import Progress
from strands_gui.games.registry import GAMES
from strands_gui.games.types import BasePuzzle, Json, Puzzle, Solution


class _Form(Struct):
    cut_off: Annotated[tuple[Edge, ...], Meta(description="a list of top, bottom, left and right")] = ()
    progress: Annotated[Progress, Meta(description="what `strands-gui history --json` printed there")] = Progress()


def puzzle_from(game: Game[Puzzle, Solution], data: Json) -> Puzzle:
    return replace(game.from_json(data), language=language_in(data) or ENGLISH, made=data.get("made") is True)


@dataclass(frozen=True)
class State(Generic[Puzzle, Solution]):
    game: Game[Puzzle, Solution]
    puzzle: Puzzle
    picture: Picture | None = None
    spots: Mapping[Cell, Spot] = field(default_factory=dict)
    doubtful: frozenset[Cell] = frozenset()
    runners_up: Mapping[Cell, tuple[str, ...]] = field(default_factory=dict)
    corrected: frozenset[Cell] = frozenset()  # no longer as they were read
    progress: Progress = field(default_factory=Progress)
    notes: tuple[str, ...] = ()
    origin: Path | None = None  # the file that was opened, which an export must not replace unasked
    letter_odds: LetterOdds = field(default_factory=dict)  # as the picture shows them, whatever was typed since
    cut_off: tuple[Edge, ...] = ()  # the edges beyond which the board seems to go on
    boards: tuple[Frame, ...] = ()  # all that the picture shows, if it shows several
    plainly_a_game: bool = field(default=False, compare=False)  # as its reading says
    rival: str = field(default="", compare=False)  # another game that its picture may well show
    language_unsaid: bool = field(default=False, compare=False)  # so the player's last choice holds for it
    # Neither is stored; `session.retyping` keeps them.
    before_typing: "State | None" = field(default=None, compare=False, repr=False)
    typed_over: "State | None" = field(default=None, compare=False, repr=False)  # the board that this one replaced

    @staticmethod
    def typed(game: Game, text: str) -> "State":
        puzzle = game.parse(text)
        return State(game, puzzle, notes=game.doubts.about_text(text, puzzle), language_unsaid=True)

    @staticmethod
    def from_reading(reading: Reading[object], picture: Picture, origin: Path | None = None) -> "State":
        game, puzzle = GAMES[reading.game], cast(BasePuzzle, reading.puzzle)
        return State(
            game,
            game.play.steered(puzzle, Progress()),
            picture.flipped() if reading.mirrored else picture,
            reading.spots,
            reading.doubtful,
            reading.runners_up,
            progress=game.play.pictured(puzzle).folded(puzzle.language),
            notes=reading.notes,
            origin=origin,
            letter_odds=reading.letter_odds,
            cut_off=reading.cut_off,
            boards=reading.boards,
            plainly_a_game=reading.plainly_a_game,
            rival=reading.rival,
            language_unsaid=True,
        )

    @staticmethod
    def from_json(game: Game, data: Json) -> "State":
        """The reverse of `to_json`, so that a board that was cut off is no surer for having passed through a pipe."""
        form, unsaid = checked(data, _Form), language_in(data) is None
        state = State(
            game, puzzle_from(game, data), progress=form.progress, cut_off=form.cut_off, language_unsaid=unsaid
        )
        return state._with_words_in(data)

    @property
    def name(self) -> str:
        return self.origin.stem if self.origin else self.game.name

    @property
    def language(self) -> Language:
        return self.puzzle.language

    def in_language(self, language: Language) -> Self:
        puzzle, progress = replace(self.puzzle, language=language), self.progress.folded(language)
        return replace(self, puzzle=puzzle, progress=progress, language_unsaid=False)

    @property
    def is_for_playing(self) -> bool:
        """Whether it opens in play, whatever the player's habit."""
        return self.puzzle.made or self.game.play.is_sealed(self.puzzle)

    @property
    def was_read(self) -> bool:
        """Whether its letters came from a picture, which it may no longer have."""
        return self.picture is not None or bool(self.runners_up)

    @property
    def board_count(self) -> int:
        """On its picture, or on all the pages of that picture's file."""
        return sum(self.picture.pages.boards) if self.picture and self.picture.pages else len(self.boards) or 1

    @property
    def other_game(self) -> Game | None:
        """Worth a question until the player has begun on this one."""
        return GAMES.get(self.rival) if self.picture and not (self.corrected or self.progress.steps) else None

    def without_picture(self) -> Self:
        return replace(self, picture=None, spots={}, boards=())

    def without_progress(self) -> Self:
        return replace(self, puzzle=self.game.memory.unplayed(self.puzzle), progress=Progress())

    @cached_property
    def as_played(self) -> Puzzle:
        """The puzzle for its solver and its display, which heed what was found and refused."""
        return self.game.play.steered(self.puzzle.folded(), self.progress)

    @property
    def lacks(self) -> str | None:
        return self.game.editing.lacks(self.as_played)

    def tiles(self) -> Mapping[Cell, str]:
        return self.game.board.bare(self.puzzle).tiles

    def with_tile(self, cell: Cell, text: str, solution: Solution | None = None) -> Self:
        """Replace a tile. It is no longer in doubt, so no proofreading will touch it again."""
        edited = replace(self, puzzle=self.game.editing.with_tile(self.puzzle, solution, cell, text))
        before = self.tiles()
        edited = edited if cell in before else edited.within_limits()
        changed = {cell} if edited.tiles().get(cell) != before.get(cell) else set()
        return replace(edited, doubtful=self.doubtful - {cell}, corrected=self.corrected | changed)

    def with_tiles(self, texts: Mapping[Cell, str]) -> Self:
        state = self
        for cell, text in texts.items():
            state = state.with_tile(cell, text)
        return state

    def with_puzzle(self, puzzle: Puzzle) -> Self:
        """Replace the puzzle. Tiles that this changes count as typed."""
        edited = replace(self, puzzle=puzzle)
        before, after = (self.game.board.bare(it).tiles for it in self.game.memory.on_equal_terms(self.puzzle, puzzle))
        changed = {cell for cell, tile in after.items() if before.get(cell) != tile}
        doubtful = frozenset(cell for cell in self.doubtful - changed if cell in after)
        odds = {cell: odds for cell, odds in self.letter_odds.items() if cell in after}
        cut_off = self.cut_off if before.keys() == after.keys() else ()
        return replace(edited, doubtful=doubtful, corrected=self.corrected | changed, letter_odds=odds, cut_off=cut_off)

    def within_limits(self) -> Self:
        """Raises if its game would refuse such a puzzle in a file."""
        self.game.from_json(self.game.to_json(self.puzzle))
        return self

    def with_values(self, values: Json) -> Self:
        """Set keys of the puzzle's JSON form, checked as a file's would be. Words found or refused are added."""
        state = self.in_language(language) if (language := language_in(values)) else self
        if values.keys() - {LANGUAGE.key, *self.game.play.to_json(self.puzzle, Progress())}:
            state = state.with_puzzle(puzzle_from(self.game, state.puzzle_json() | values))
        return state._with_words_in(values)

    def _with_words_in(self, data: Json) -> Self:
        """But for those that its own JSON gives already."""
        play, puzzle = self.game.play, self.puzzle.folded()
        known = play.from_json(play.to_json(puzzle, self.progress), puzzle).steps
        new = (step for step in play.from_json(data, puzzle).folded(self.language).steps if step not in known)
        return replace(self, progress=self.progress.then(*new))

    def puzzle_json(self) -> Json:
        """The reverse of `puzzle_from`."""
        made = {"made": True} if self.puzzle.made else {}
        return self.game.to_json(self.puzzle) | {LANGUAGE.key: self.language.code} | made

    def progress_json(self) -> Json:
        return {"progress": to_builtins(self.progress)}

    def to_json(self) -> Json:
        """The puzzle as the command prints it."""
        game, steered = self.game, replace(self, puzzle=self.game.play.steered(self.puzzle, self.progress))
        data = {"game": game.name} | steered.puzzle_json() | game.play.to_json(self.puzzle.folded(), self.progress)
        if self.picture is None:
            return data
        if rows := data.get("rows"):
            data["centres"] = [[self._centre((r, c)) for c in range(len(row))] for r, row in enumerate(rows)]
        data |= {"doubtful": sorted(self.doubtful), "cut_off": self.cut_off, "mirrored": self.picture.mirrored}
        return data | {"boards": self.board_count}

    def _centre(self, cell: Cell) -> list[float] | None:
        if self.picture is None or cell not in self.spots:
            return None
        return [round(float(value), 1) for value in self.picture.in_the_file(self.spots[cell].centre)]
