"""A puzzle together with the picture it came from: all that Undo restores and a save keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Generic, Self

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import asdict

from strands_gui.core.forms import checked
from strands_gui.core.grid import Cell
from strands_gui.core.picture import Edge, Frame, LetterOdds, Picture, Reading
from strands_gui.core.spot import Spot
from strands_gui.games.base import Game, Json, Puzzle, Solution, Suspects
from strands_gui.games.display import View
from strands_gui.games.progress import Guess
from strands_gui.games.registry import GAMES


class _Progress(Struct, frozen=True):
    hints: tuple[str, ...] = ()
    guesses: tuple[Guess, ...] = ()
    ticked: tuple[str, ...] = ()


class _Form(Struct):
    cut_off: Annotated[tuple[Edge, ...], Meta(description="a list of top, bottom, left and right")] = ()
    progress: Annotated[_Progress, Meta(description="what `strands-gui history --json` printed there")] = _Progress()


@dataclass(frozen=True)
class State(Generic[Puzzle, Solution]):
    game: Game[Puzzle, Solution]
    puzzle: Puzzle
    picture: Picture | None = None
    spots: Mapping[Cell, Spot] = field(default_factory=dict)
    doubtful: frozenset[Cell] = frozenset()
    runners_up: Suspects = field(default_factory=dict)
    corrected: frozenset[Cell] = frozenset()  # no longer as they were read
    hints: tuple[str, ...] = ()  # those taken, as a View names them
    guesses: tuple[Guess, ...] = ()  # those that counted, in the order played
    notes: tuple[str, ...] = ()
    origin: Path | None = None  # the file that was opened, which an export must not replace unasked
    letter_odds: LetterOdds = field(default_factory=dict)  # of the cells that are still as they were read
    cut_off: tuple[Edge, ...] = ()  # the edges beyond which the board seems to go on
    boards: tuple[Frame, ...] = ()  # all that the picture shows, if it shows several
    ticked: tuple[str, ...] = ()  # the words of a list that the player has played
    plainly_a_game: bool = field(default=False, compare=False)  # as its reading says
    # Neither is stored; `session.retyping` keeps them.
    before_typing: "State | None" = field(default=None, compare=False, repr=False)
    typed_over: "State | None" = field(default=None, compare=False, repr=False)  # the board that this one replaced

    @staticmethod
    def typed(game: Game, text: str) -> "State":
        puzzle = game.parse(text)
        return State(game, puzzle, notes=game.doubts_about(text, puzzle))

    @staticmethod
    def from_reading(reading: Reading[object], picture: Picture, origin: Path | None = None) -> "State":
        return State(
            GAMES[reading.game],
            reading.puzzle,
            picture.flipped() if reading.mirrored else picture,
            reading.spots,
            reading.doubtful,
            reading.runners_up,
            notes=reading.notes,
            origin=origin,
            letter_odds=reading.letter_odds,
            cut_off=reading.cut_off,
            boards=reading.boards,
            plainly_a_game=reading.plainly_a_game,
        )

    @staticmethod
    def from_json(game: Game, data: Json) -> "State":
        """The reverse of `to_json`, so that a board that was cut off is no surer for having passed through a pipe."""
        form = checked(data, _Form)
        return replace(State(game, game.from_json(data), cut_off=form.cut_off), **asdict(form.progress))

    @property
    def name(self) -> str:
        return self.origin.stem if self.origin else self.game.name

    @property
    def was_read(self) -> bool:
        """Whether its letters came from a picture, which it may no longer have."""
        return self.picture is not None or bool(self.runners_up)

    def without_picture(self) -> Self:
        return replace(self, picture=None, spots={}, boards=())

    def without_progress(self) -> Self:
        puzzle = self.game.from_json(self.game.to_json(self.puzzle) | dict.fromkeys(self.game.progress_keys))
        return replace(self, puzzle=puzzle, hints=(), guesses=(), ticked=())

    def progress_json(self) -> Json:
        return {"progress": to_builtins(_Progress(self.hints, self.guesses, self.ticked))}

    def tiles(self) -> Mapping[Cell, str]:
        return self.game.display(self.puzzle, None, View()).tiles

    def with_tile(self, cell: Cell, text: str, solution: Solution | None = None) -> Self:
        """Replace a tile. It is no longer in doubt, so no proofreading will touch it again."""
        edited = replace(self, puzzle=self.game.with_tile(self.puzzle, solution, cell, text))
        changed = {cell} if edited.tiles().get(cell) != self.tiles().get(cell) else set()
        odds = {other: odds for other, odds in self.letter_odds.items() if other != cell}
        return replace(edited, doubtful=self.doubtful - {cell}, corrected=self.corrected | changed, letter_odds=odds)

    def with_tiles(self, texts: Mapping[Cell, str]) -> Self:
        state = self
        for cell, text in texts.items():
            state = state.with_tile(cell, text)
        return state

    def with_puzzle(self, puzzle: Puzzle) -> Self:
        """Replace the puzzle. Tiles that this changes count as typed."""
        edited = replace(self, puzzle=puzzle)
        before, after = self.tiles(), edited.tiles()
        changed = {cell for cell, tile in after.items() if before.get(cell) != tile}
        doubtful = frozenset(cell for cell in self.doubtful - changed if cell in after)
        odds = {cell: odds for cell, odds in self.letter_odds.items() if cell in after and cell not in changed}
        cut_off = self.cut_off if before.keys() == after.keys() else ()
        return replace(edited, doubtful=doubtful, corrected=self.corrected | changed, letter_odds=odds, cut_off=cut_off)

    def with_tick(self, word: str, on: bool = True) -> Self:
        others = tuple(other for other in self.ticked if other != word)
        return replace(self, ticked=(*others, word) if on else others)

    def with_values(self, values: Json) -> Self:
        """Set keys of the puzzle's JSON form, checked as a file's would be."""
        return self.with_puzzle(self.game.from_json(self.game.to_json(self.puzzle) | values)) if values else self

    def to_json(self) -> Json:
        """The puzzle as the command prints it."""
        data = {"game": self.game.name} | self.game.to_json(self.puzzle)
        if self.picture is None:
            return data
        if rows := data.get("rows"):
            data["centres"] = [[self._centre((r, c)) for c in range(len(row))] for r, row in enumerate(rows)]
        data |= {"doubtful": sorted(self.doubtful), "cut_off": self.cut_off, "mirrored": self.picture.mirrored}
        return data | {"boards": len(self.boards) or 1}

    def _centre(self, cell: Cell) -> list[float] | None:
        if self.picture is None or cell not in self.spots:
            return None
        return [round(float(value), 1) for value in self.picture.in_the_file(self.spots[cell].centre)]
