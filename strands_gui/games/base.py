"""What the rest of the app may ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Protocol

from typing_extensions import TypeVar

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN, Cell, Rows, Trail, blank_rows, tiles_of, touching, with_tile
from strands_gui.core.job import Job, Options
from strands_gui.core.picture import Edge, LetterOdds
from strands_gui.core.spot import Spot
from strands_gui.games.display import Display, Entry, View, place
from strands_gui.games.fields import tile_of
from strands_gui.games.flags import Flag
from strands_gui.games.handout import Handout
from strands_gui.games.lines import padded
from strands_gui.games.progress import Guess, Verdict
from strands_gui.games.rows import format_rows
from strands_gui.games.titles import doubts_about
from strands_gui.words.filters import word_filter

# Code that serves every game leaves these out. It then holds plain objects, which it can only hand back to their game.
Puzzle = TypeVar("Puzzle", default=object)
Solution = TypeVar("Solution", default=object)
Offered = TypeVar("Offered", covariant=True, default=object)
Json = dict[str, Any]
Suspects = Mapping[Cell, tuple[str, ...]]


@dataclass(frozen=True)
class Move(Generic[Offered]):
    """An edit that a game offers, named for a menu and for Undo."""

    name: str
    puzzle: Offered


@dataclass(frozen=True)
class Traced(Generic[Offered]):
    """What comes of dragging over cells."""

    message: str
    word: str = ""  # to select in the list
    move: Move[Offered] | None = None


class Game(ABC, Generic[Puzzle, Solution]):
    """Rules, formats and presentation. A game holds no state, and imports its solver only when asked to solve."""

    name: ClassVar[str]
    title: ClassVar[str]
    example: ClassVar[str]  # a puzzle as `parse` takes it
    typing_help: ClassVar[str]
    telling_keys: ClassVar[tuple[str, ...]] = ()  # in a JSON puzzle that does not name its game
    progress_keys: ClassVar[tuple[str, ...]] = ("locked", "banned")  # those of its JSON that hold what was played
    flags: ClassVar[tuple[Flag, ...]] = ()
    typed_marks: ClassVar[str] = "."  # what may be typed into a cell besides letters and digits
    time_limit: ClassVar[float] = 10.0
    boxed_tiles: ClassVar[bool] = True
    playable: ClassVar[bool] = False  # while its answer is hidden, gestures make guesses, which `judge` answers
    hint_topics: ClassVar[Mapping[str, str]] = {}  # with their menu texts. A game that has any also takes a cell

    @abstractmethod
    def blank(self) -> Puzzle: ...

    @abstractmethod
    def parse(self, text: str) -> Puzzle: ...

    def claims(self, text: str) -> bool:
        """Whether a text shows that it is of this game, where the player names none."""
        return False

    def doubts_about(self, text: str, puzzle: Puzzle) -> tuple[str, ...]:
        """Sentences for the player, where the text that gave this puzzle might have meant another."""
        return ()

    @abstractmethod
    def to_text(self, puzzle: Puzzle) -> str:
        """The letters, as `parse` takes them."""

    @abstractmethod
    def from_json(self, data: Json) -> Puzzle: ...

    @abstractmethod
    def to_json(self, puzzle: Puzzle) -> Json: ...

    def with_flags(self, puzzle: Puzzle, values: Json) -> Puzzle:
        """The puzzle with the keys that its flags set."""
        return self.from_json(self.to_json(puzzle) | values)

    @abstractmethod
    def solution_json(self, solution: Solution) -> Json: ...

    def filtered_json(self, solution: Solution, text: str) -> Json:
        """`solution_json`, with only those of its "words" that fit a filter."""
        answer = self.solution_json(solution)
        if text and "words" in answer:
            fits = word_filter(text)
            answer["words"] = [each for each in answer["words"] if fits(each["word"])]
        return answer

    @abstractmethod
    def warm_up(self, options: Options) -> None:
        """Load the word lists and kernels that solving with these options needs, so that no time limit pays for it."""

    def compile_ahead(self) -> None:
        """Compile or load the slowest kernels, with no word list. On a first run a helper does so."""
        return

    def compile_the_rest(self) -> None:
        """What can be made ready meanwhile, without those kernels."""
        return

    @property
    def compiles_ahead(self) -> bool:
        return type(self).compile_ahead is not Game.compile_ahead

    @abstractmethod
    def solve(self, puzzle: Puzzle, options: Options, job: Job) -> Solution: ...

    @abstractmethod
    def display(self, puzzle: Puzzle, solution: Solution | None, view: View) -> Display:
        """What to show. With `view.hints_only`, nothing in it gives away more than the hints taken."""

    def handout(self, puzzle: Puzzle, shown: Display) -> Handout:
        """The puzzle for someone else to solve. It has none of the player's progress, and no more than is shown."""
        unsolved = self.display(puzzle, None, View(hints_only=True))
        return Handout(unsolved.tiles, unsolved.title)

    def notes_on(self, solution: Solution) -> tuple[str, ...]:
        """Sentences for the player that come with a solution."""
        return getattr(solution, "notes", ())

    def with_first_hints(
        self, puzzle: Puzzle, solution: Solution | None, count: int, view: View | None = None
    ) -> Display:
        shown = self.display(puzzle, solution, view := replace(view or View(), hints_only=True))
        while shown.next_hint and len(view.hints) < count:
            shown = self.display(puzzle, solution, view := replace(view, hints=(*view.hints, shown.next_hint)))
        return shown

    @abstractmethod
    def with_tile(self, puzzle: Puzzle, solution: Solution | None, cell: Cell, text: str) -> Puzzle: ...

    def resized(self, puzzle: Puzzle, height: int, width: int) -> Puzzle:
        """A board of another size, with the letters that still fit. A game with no board ignores it."""
        return puzzle

    @abstractmethod
    def trace(self, puzzle: Puzzle, solution: Solution | None, cells: Trail, options: Options) -> Traced[Puzzle]: ...

    def lacks(self, puzzle: Puzzle) -> str | None:
        """What the player has yet to enter before solving is worth while."""
        return None

    def has_spoilers(self, puzzle: Puzzle) -> bool:
        return True

    def for_a_friend(self, puzzle: Puzzle, solution: Solution | None) -> Puzzle:
        """The puzzle as it is exported for someone else to open."""
        return puzzle

    def is_sealed(self, puzzle: Puzzle) -> bool:
        """Whether it was made to be played here. It then opens with its answer hidden, whatever the settings say."""
        return False

    def judge(self, puzzle: Puzzle, solution: Solution, view: View, guess: Guess, options: Options) -> Verdict:
        """What a playable game says of a guess. The view has those before it, and its display shows what they found."""
        raise NotImplementedError

    def words_played(self, puzzle: Puzzle) -> tuple[Guess, ...]:
        """Those that the puzzle's picture shows as found in the real game."""
        return ()

    def known_as(self, puzzle: Puzzle) -> str:
        """Its name in the history. Two puzzles share one only if progress on either is progress on the other."""
        return self.to_text(puzzle)

    def letters(self, puzzle: Puzzle) -> Mapping[Cell, str]:
        """Those that make it this board and no other."""
        return self.display(puzzle, None, View()).tiles

    def came_to_be_played(self, puzzle: Puzzle) -> bool:
        """Whether it is as a friend sends it. Its file then holds no progress, and the history does."""
        return self.is_sealed(puzzle)

    def on_equal_terms(self, earlier: Puzzle, later: Puzzle) -> tuple[Puzzle, Puzzle]:
        """Two puzzles of one board, set so that their tiles differ only where one of them is wrong."""
        return earlier, later

    def carried_over(self, earlier: Puzzle, later: Puzzle) -> Puzzle:
        """A later puzzle with the same letters, with whatever it leaves unsaid taken from the earlier one."""
        said = {key: value for key, value in self.to_json(later).items() if value}
        try:
            return self.from_json(self.to_json(earlier) | said)
        except InputError:
            return later

    def with_doubts(self, puzzle: Puzzle, odds: LetterOdds, cut_off: tuple[Edge, ...]) -> Puzzle:
        """The puzzle for a solver that can weigh the reader's doubtful cells, and edges that may be cut off."""
        return puzzle

    def misread(self, solution: Solution) -> Mapping[Cell, str]:
        """Cells that this solution shows to be other letters, beyond reasonable doubt."""
        return {}

    def suggested_move(self, puzzle: Puzzle, solution: Solution) -> Move[Puzzle] | None:
        """The edit that `Display.suggestion` asks about."""
        return None

    def toggle(self, puzzle: Puzzle, cell: Cell) -> Move[Puzzle] | None:
        """What a second click on a cell, or Space, does."""
        return None

    def cell_moves(self, puzzle: Puzzle, cell: Cell) -> list[Move[Puzzle]]:
        move = self.toggle(puzzle, cell)
        return [move] if move else []

    def word_moves(self, puzzle: Puzzle, entry: Entry) -> list[Move[Puzzle]]:
        return []

    @property
    def word_lists(self) -> Mapping[str, str]:
        """The title of each name that `list_name` can give. Empty if no word can be struck from this game."""
        return {self.name: self.title}

    def list_name(self, puzzle: Puzzle) -> str:
        """Under which name the words that this game refused are remembered. Its solver gives it to `playable`."""
        return self.name

    def as_last_time(self, puzzle: Puzzle, choices: Mapping[str, str]) -> Move[Puzzle] | None:
        """Fill in what a picture could not tell from the player's earlier choices. The move's name is a note."""
        return None

    def joins(self, puzzle: Puzzle, letters: str) -> bool:
        """Whether two letters, typed one after the other, make one tile."""
        return False

    def can_follow(self, last: Cell, cell: Cell) -> bool:
        """Whether a traced word may go from one cell to the other."""
        return touching(last, cell)

    def cell_name(self, cell: Cell) -> str:
        return f"the tile at {place(cell)}"

    def layout(self, tiles: Mapping[Cell, str]) -> dict[Cell, Spot]:
        """Where the cells go on a board that we draw, one unit apart."""
        return {(r, c): Spot.upright(c, r, 1) for r, c in tiles}


class HasRows(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def rows(self) -> Rows: ...


GridPuzzle = TypeVar("GridPuzzle", bound=HasRows, default=HasRows)


class GridGame(Game[GridPuzzle, Solution]):
    """A game whose puzzle has `rows`."""

    usual_sizes: ClassVar[tuple[tuple[int, int], ...]]  # a new board has the first
    single_letters: ClassVar[bool] = True
    allows_unknown: ClassVar[bool] = False
    keys_tied_to_cells: ClassVar[tuple[str, ...]] = ()  # these are dropped when the size changes

    def blank(self) -> GridPuzzle:
        return self.from_json({"rows": blank_rows(*self.usual_sizes[0])})

    def doubts_about(self, text: str, puzzle: GridPuzzle) -> tuple[str, ...]:
        return doubts_about(text, puzzle.rows, self.usual_sizes) if puzzle.rows else ()

    def to_text(self, puzzle: GridPuzzle) -> str:
        return format_rows(puzzle.rows)

    def with_tile(self, puzzle: GridPuzzle, solution: Solution | None, cell: Cell, text: str) -> GridPuzzle:
        tile = tile_of(text, self.single_letters, self.allows_unknown)
        return replace(puzzle, rows=with_tile(puzzle.rows, cell, tile))

    def with_line(self, puzzle: GridPuzzle, edge: Edge) -> GridPuzzle:
        """With a row or column of unknown letters at that edge. A game that ties more to its cells moves that too."""
        data = self.to_json(puzzle) | dict.fromkeys(self.keys_tied_to_cells)
        return self.from_json(data | {"rows": padded(puzzle.rows, edge, UNKNOWN)})

    def resized(self, puzzle: GridPuzzle, height: int, width: int) -> GridPuzzle:
        tiles = tiles_of(puzzle.rows)
        rows = [[tiles.get((r, c), "") for c in range(width)] for r in range(height)]
        return self.from_json(self.to_json(puzzle) | dict.fromkeys(self.keys_tied_to_cells) | {"rows": rows})
