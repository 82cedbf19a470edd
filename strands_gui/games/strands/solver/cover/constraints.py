"""What the player already knows (found, hinted and locked words), as reservations that every answer has to fill."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN, Trail, is_trail
from strands_gui.core.languages import ENGLISH
from strands_gui.games.strands.puzzle import StrandsPuzzle, Word
from strands_gui.games.strands.solver.board.bitboard import Path
from strands_gui.games.strands.solver.board.cellsets import CellSet, first_of_each, set_of
from strands_gui.games.strands.solver.board.placement import Placement
from strands_gui.games.strands.solver.candidates.walk import first_traces
from strands_gui.games.strands.solver.cover.search import Search
from strands_gui.games.strands.solver.cover.shortlist import Reservation
from strands_gui.games.strands.solver.ranking.ranking import Ranking
from strands_gui.words.grid.tracing import Tracer
from strands_gui.words.grid.trie import build_trie

Layout = tuple[Reservation, ...]
MOST_LAYOUTS = 16  # of locked words that fit in several places
MOST_PLACES = 200
MOST_READINGS = 6
REVERSED, REVERSED_UNLISTED, REORDERED = 0.3, 3.0, 7.0  # the cost of doubting the order of a found word's cells
USUAL_COST = {False: 10.0, True: 14.0}  # by `spangram`. However odd a known word is, it casts no doubt on the rest
UNREADABLE_HINT = "The hinted cells cannot be one word, so the hint was ignored."


class Constraints:
    """`layouts` has the ways to place all that is known, and there is only one unless a locked word fits twice."""

    def __init__(self, puzzle: StrandsPuzzle, search: Search, ranking: Ranking) -> None:
        self._puzzle, self._search, self._ranking, self._board = puzzle, search, ranking, ranking.board
        self._letters = ranking.letters
        self.notes: list[str] = []
        self._reservations: dict[tuple[str, CellSet], Reservation] = {}
        self._found = self._found_masks()
        self._locks = {word.word: self._places(word) for word in puzzle.locked}
        self._hint = self._hint_reservation()
        self.layouts = [self._layout(paths) for paths in self._arrangements()]

    def _found_masks(self) -> dict[CellSet, Word]:
        found = {self._board.mask(self._on_board(word.path)): word for word in self._puzzle.found if word.path}
        if sum(mask.bit_count() for mask in found) != len({cell for word in found.values() for cell in word.path}):
            raise InputError("Two found words share a cell. Clear the mark on one of them.")
        spangrams = [mask for mask, word in found.items() if word.spangram]
        self._spangram = max(spangrams, key=lambda mask: (self._board.is_spanning(mask), mask.bit_count()), default=0)
        return found

    def _on_board(self, cells: Trail) -> Trail:
        """A marked cell that has been emptied is a hole like any other."""
        return tuple(cell for cell in cells if cell in self._board.number)

    def _places(self, lock: Word) -> dict[CellSet, Path]:
        """Where a locked word can lie."""
        board = self._board
        if lock.word in self._search.banned:
            raise InputError(f"{lock.word} is both locked and banned. Take back one of the two.")
        if not ENGLISH.spells(lock.word.replace(UNKNOWN, "A") if lock.path else lock.word):
            raise InputError(f"The locked word {lock.word!r} is not made of the capitals A to Z. Unlock it.")
        if lock.path:
            paths = [board.path(lock.path)] if is_trail(lock.path) and self._on_board(lock.path) == lock.path else []
        else:
            traces = first_traces(self._letters, build_trie([lock.word])).paths
            paths = [tuple(row[:-1]) for row in traces[first_of_each(board.footprints(traces)[0])].tolist()]
            if not paths and (trail := Tracer(self._puzzle.rows).trace(lock.word, self._search.job.restarted(1))):
                paths = [board.path(trail)]
        places = {set_of(path): path for path in paths if self._letters.can_spell(path, lock.word)}
        if not places:
            raise InputError(f"{lock.word} cannot be traced on this board. Check its spelling and the letters.")
        clear = {mask: path for mask, path in places.items() if _compatible(mask, list(self._found))}
        if not clear:
            raise InputError(f"{lock.word} runs through a word that is already found. Take one of them back.")
        return dict(islice(clear.items(), MOST_PLACES))

    def _hint_reservation(self) -> Reservation | None:
        mask = self._board.mask(self._on_board(self._puzzle.hinted))
        if not mask or mask in self._found:
            return None
        clashes = any(mask & found for found in self._found) or not all(
            any(_compatible(place, [mask]) for place in places) for places in self._locks.values()
        )
        placements = (
            []
            if clashes
            else [placement for placement in self._readings(mask) if placement.word not in self._search.banned]
        )
        if not placements:
            self.notes.append(UNREADABLE_HINT)
        return self._reserve(self._in_either_role(placements)) if placements else None

    def _arrangements(self) -> list[dict[CellSet, str]]:
        """Ways to give each locked word cells of its own."""
        arrangements: list[dict[CellSet, str]] = [{}]
        hint = [self._hint.mask] if self._hint else []
        for word, places in sorted(self._locks.items(), key=lambda item: len(item[1])):
            longer = (
                {**placed, mask: word}
                for placed in arrangements
                for mask in places
                if not mask & sum(placed) and _compatible(mask, hint)
            )
            if not (arrangements := list(islice(longer, MOST_PLACES))):
                raise InputError(f"{word} needs cells that another found word or the hint has. Take one of them back.")
        return arrangements[:MOST_LAYOUTS]

    def _layout(self, locks: dict[CellSet, str]) -> Layout:
        wanted = {**dict.fromkeys(self._found, ""), **locks}
        for mask, word in wanted.items():
            if mask and (word, mask) not in self._reservations:
                self._reservations[word, mask] = self._reserve(self._locked(word, mask) if word else self._played(mask))
        reservations = tuple(self._reservations[word, mask] for mask, word in wanted.items() if mask)
        return reservations if self._hint is None or self._hint.mask in locks else (*reservations, self._hint)

    def _locked(self, word: str, mask: CellSet) -> list[Placement]:
        path = self._locks[word][mask]
        pinned = any(lock.word == word and lock.path for lock in self._puzzle.locked)
        readings = [
            placement for placement in self._readings(mask) if re.fullmatch(word.replace(UNKNOWN, "."), placement.word)
        ]
        placements = [placement._replace(path=path, pinned=pinned) for placement in readings if not placement.changes]
        placements = placements or [self._unlisted(path)._replace(word=word.replace(UNKNOWN, "E"), pinned=pinned)]
        if mask in self._found:
            return [placement._replace(spangram=mask == self._spangram) for placement in placements]
        return self._in_either_role(placements)

    def _played(self, mask: CellSet) -> list[Placement]:
        """A picture shows a found word's cells surely, their order less surely and its direction not at all."""
        cells = self._on_board(self._found[mask].path)
        path, readings = self._board.path(cells), self._readings(mask)
        forward, backward = self._unlisted(path), self._unlisted(path[::-1])
        if is_trail(cells):
            readings = [*(placement for placement in readings if placement.parts), forward, backward]

        def weighed(placement: Placement) -> Placement:
            if is_trail(cells) and self._runs_along(placement, path):
                return placement._replace(path=path, pinned=True)
            if is_trail(cells) and self._runs_along(placement, backward.path):
                doubt = REVERSED if placement.parts else REVERSED_UNLISTED
                return placement._replace(path=backward.path, pinned=True, surcharge=placement.surcharge + doubt)
            return placement._replace(surcharge=placement.surcharge + REORDERED)

        return [weighed(placement)._replace(spangram=mask == self._spangram) for placement in readings or [forward]]

    def _runs_along(self, placement: Placement, path: Path) -> bool:
        return self._letters.changes(path, placement.word) == placement.changes

    def _readings(self, mask: CellSet) -> list[Placement]:
        placements = self._search.finder.readings(mask)
        return [self._search.finder.catalogue.placement(serial) for serial in placements.cheapest(100).serials.tolist()]

    def _unlisted(self, path: Path) -> Placement:
        return Placement(self._letters.spell(path), path, set_of(path), (), (), pinned=True)

    def _in_either_role(self, placements: list[Placement]) -> list[Placement]:
        may_span = not self._spangram and self._board.is_spanning(placements[0].mask)
        return placements + [placement._replace(spangram=True) for placement in placements if may_span]

    def _reserve(self, placements: list[Placement]) -> Reservation:
        costs = self._ranking.placement_costs(placements)
        relief = max(
            min(cost - USUAL_COST[placement.spangram] for placement, cost in zip(placements, costs, strict=True)), 0
        )
        ranked = sorted(zip(costs, placements, strict=True))
        kept = [*_best_in_role(ranked, spangram=False), *_best_in_role(ranked, spangram=True)]
        relieved = [placement._replace(surcharge=placement.surcharge - relief) for _, placement in kept]
        return self._search.reserve(relieved, [cost - relief for cost, _ in kept])


def _best_in_role(ranked: list[tuple[float, Placement]], spangram: bool) -> Iterator[tuple[float, Placement]]:
    """The cheapest reading of each of a few words, leaving out those that no theme could make up for."""
    best: dict[str, tuple[float, Placement]] = {}
    for cost, placement in ranked:
        if placement.spangram == spangram:
            best.setdefault(placement.word, (cost, placement))
    least = min(best.values(), default=(0.0,))[0]
    return (reading for reading in islice(best.values(), MOST_READINGS) if reading[0] < least + REORDERED)


def _compatible(mask: CellSet, others: Sequence[CellSet]) -> bool:
    return all(mask == other or not mask & other for other in others)
