"""A game of several rounds at one table: who plays, what each wrote down, and the running totals.

A player is a seat, so a name can be corrected without losing its points.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows, tiles_of
from strands_gui.core.text import typed_words
from strands_gui.games import fields
from strands_gui.games.boggle.clock import MOST_SECONDS, USUAL_SECONDS
from strands_gui.games.boggle.formats import name_of, player_of
from strands_gui.games.boggle.puzzle import BogglePuzzle, Player, Scorecard
from strands_gui.games.boggle.table import MOST_PLAYERS
from strands_gui.games.rows import format_rows

_MISREAD = 0.25  # the share of its tiles that may differ in the same board. Two shakes have about a tenth alike


@dataclass(frozen=True)
class Hand:
    """One player's part in a round."""

    typed: str = ""
    points: int = 0
    counted: tuple[str, ...] = ()


@dataclass(frozen=True)
class Round:
    rows: Rows
    hands: tuple[Hand, ...] = ()  # by seat
    allowed: tuple[str, ...] = ()

    def hand(self, seat: int) -> Hand:
        return self.hands[seat] if seat < len(self.hands) else Hand()


@dataclass(frozen=True)
class Match:
    names: tuple[str, ...] = ()  # by seat, as typed
    rounds: tuple[Round, ...] = ()
    seconds: Annotated[int, fields.between(1, MOST_SECONDS)] = USUAL_SECONDS

    def name(self, seat: int) -> str:
        return name_of(self.names[seat], seat + 1)

    def total(self, seat: int) -> int:
        return sum(each.hand(seat).points for each in self.rounds)

    @property
    def seats(self) -> list[int]:
        """Those that have a name, or have played."""
        named = enumerate(self.names)
        return [n for n, name in named if name.strip() or any(each.hand(n).typed.strip() for each in self.rounds)]

    def place_of(self, rows: Rows) -> int:
        """Which round a board is, from 0, though it be turned or have letters corrected. A new one comes last."""
        unlike = [_unlikeness(each.rows, rows) for each in self.rounds]
        return unlike.index(min(unlike)) if unlike and min(unlike) <= _MISREAD else len(self.rounds)

    def round_on(self, rows: Rows) -> Round:
        return (*self.rounds, Round(rows))[self.place_of(rows)]

    def players_on(self, rows: Rows) -> tuple[Player, ...]:
        """One for each of `seats`, or none until somebody has a word."""
        played = self.round_on(rows)
        players = tuple(player_of(self.names[seat], played.hand(seat).typed, seat + 1) for seat in self.seats)
        return players if any(player.words for player in players) else ()

    def with_names(self, names: Sequence[str]) -> "Match":
        return replace(self, names=(*names, *self.names[len(names) :]))

    def with_lists(self, rows: Rows, lists: Sequence[str], allowed: tuple[str, ...] = ()) -> "Match":
        """Points stay as they were until the round is scored again."""
        old = self.round_on(rows)
        hands = (*(replace(old.hand(n), typed=typed) for n, typed in enumerate(lists)), *old.hands[len(lists) :])
        return self._with_round(Round(rows, hands, allowed))

    def with_players_of(self, puzzle: BogglePuzzle) -> "Match":
        """With whatever the table lacks of the lists that came with a board. Each goes to the seat of its name."""
        old, names, taken = self.round_on(puzzle.rows), list(self.names), set[int]()
        lists = [old.hand(n).typed for n in range(MOST_PLAYERS)]
        known = [set(typed_words(hand.typed)) for hand in old.hands]  # a name may have been changed since
        for player in (each for each in puzzle.players if not any(words.issuperset(each.words) for words in known)):
            taken.add(seat := self._seat_for(player.name, taken))
            names += [""] * (seat + 1 - len(names))
            names[seat], written = names[seat].strip() or player.name, typed_words(lists[seat])
            lists[seat] = "\n".join([lists[seat], *(word for word in player.words if word not in written)]).strip()
        allowed = tuple(dict.fromkeys(old.allowed + puzzle.allowed))
        return self.with_names(names).with_lists(puzzle.rows, lists[: len(names)], allowed)

    def scored(self, puzzle: BogglePuzzle, cards: Sequence[Scorecard]) -> "Match":
        """With these points in place of any that the board had, if the cards are of the lists that the table holds."""
        old, by_seat = self.round_on(puzzle.rows), self.cards_by_seat(puzzle, cards)
        hands = (
            Hand(hand.typed, card.score, tuple(each.word for each in card.counted))
            if (card := by_seat.get(seat))
            else Hand(hand.typed)
            for seat, hand in enumerate(old.hands)
        )
        return self._with_round(replace(old, hands=tuple(hands))) if by_seat else self

    def cards_by_seat(self, puzzle: BogglePuzzle, cards: Sequence[Scorecard]) -> dict[int, Scorecard]:
        """Empty unless the puzzle has the lists that the table holds for its board."""
        lists = (typed_words(hand.typed) for hand in self.round_on(puzzle.rows).hands)
        ours = {seat: words for seat, words in enumerate(lists) if words}
        theirs = [(player.words, card) for player, card in zip(puzzle.players, cards, strict=False) if player.words]
        if list(ours.values()) != [words for words, _ in theirs]:
            return {}
        return {seat: card for seat, (_, card) in zip(ours, theirs, strict=True)}

    def anew(self, keeping: Rows = ()) -> "Match":
        """A new game for the same players, which may begin with the round on one board."""
        place = self.place_of(keeping)
        return replace(self, rounds=self.rounds[place : place + 1])

    def score_sheet(self) -> Iterator[tuple[int, str, str, int, int, str, str]]:
        """For each round and player: its number, board, name, points, total so far, words that counted and others."""
        totals = dict.fromkeys(self.seats, 0)
        for number, played in enumerate(self.rounds, 1):
            for seat in totals:
                hand = played.hand(seat)
                totals[seat] += hand.points
                others = (word for word in typed_words(hand.typed) if word not in hand.counted)
                lists = " ".join(hand.counted), " ".join(others)
                yield number, format_rows(played.rows), self.name(seat), hand.points, totals[seat], *lists

    def _seat_for(self, name: str, taken: set[int]) -> int:
        same = (n for n in range(len(self.names)) if self.name(n).casefold() == name.casefold())
        free = (n for n in range(MOST_PLAYERS) if n not in self.seats)
        if (seat := next((n for n in (*same, *free) if n not in taken), None)) is None:
            remedy = "Start a new game, clear the names of those who left, and open the table again."
            raise InputError(f"The table has no seat for {name}, as it holds {MOST_PLAYERS}. {remedy}")
        return seat

    def _with_round(self, new: Round) -> "Match":
        """A round in which nothing is written is none."""
        place, kept = self.place_of(new.rows), (new,) if any(hand.typed.strip() for hand in new.hands) else ()
        return replace(self, rounds=(*self.rounds[:place], *kept, *self.rounds[place + 1 :]))


def _unlikeness(first: Rows, second: Rows) -> float:
    """The share of tiles that differ, with the tray turned to fit best."""
    tiles, shares = tiles_of(first), []
    for _ in range(4):
        second = tuple(zip(*reversed(second), strict=False))
        turned = tiles_of(second)
        cells = [cell for cell in tiles.keys() | turned.keys() if tiles.get(cell) or turned.get(cell)]
        shares.append(sum(tiles.get(cell) != turned.get(cell) for cell in cells) / max(len(cells), 1))
    return min(shares)
