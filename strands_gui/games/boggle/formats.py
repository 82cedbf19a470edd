"""A Boggle puzzle and its answer as JSON."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import asdict

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.grid import Rows
from strands_gui.core.text import typed_words
from strands_gui.games import fields
from strands_gui.games.boggle.puzzle import (
    BONUSES,
    MAX_CELLS,
    MAX_VALUE,
    MOST_REQUIRED,
    BogglePuzzle,
    BoggleSolution,
    Player,
    Scorecard,
)
from strands_gui.games.boggle.required import counts_by_length, required_words, starts_and_uses
from strands_gui.games.boggle.rules import RULES, SQUAREDLE, RequiredWordRules
from strands_gui.games.boggle.swiping import swipe_order
from strands_gui.games.boggle.table import MOST_PLAYERS, MOST_WORDS, missed_by_all
from strands_gui.games.boggle.totals import LONGEST, by_length_of
from strands_gui.games.types import Json

Printed = TypeVar("Printed")
_VALUES = f'whole numbers up to {MAX_VALUE}, shaped like "rows"'
_BONUSES = f'{", ".join(BONUSES)} or "", shaped like "rows"'
_PLAYERS = f'up to {MOST_PLAYERS} of {{"name", "words"}}, with up to {MOST_WORDS:,} words each'
LONGEST_NAME = 40
_Value = Annotated[int, fields.between(0, MAX_VALUE)]
_Length = Annotated[int, fields.between(SQUAREDLE.min_length, LONGEST)]
_Count = Annotated[int, fields.between(0, MOST_REQUIRED)]
_BY_LENGTH = f'the number of words for each length from {SQUAREDLE.min_length}, as in {{"4": 20, "5": 12}}'


class _PlayerForm(Struct):
    name: fields.Text = ""
    words: Annotated[str, Meta(max_length=30 * MOST_WORDS)] | tuple[fields.Text, ...] = ()


class _Form(Struct):
    rows: fields.TypedRows
    rules: fields.Text = ""
    values: Annotated[tuple[tuple[_Value, ...], ...], Meta(description=_VALUES)] = ()
    bonuses: Annotated[tuple[tuple[str, ...], ...], Meta(description=_BONUSES)] = ()
    players: Annotated[tuple[_PlayerForm, ...], Meta(max_length=MOST_PLAYERS, description=_PLAYERS)] = ()
    timed: fields.Switch = False
    word_count: Annotated[int, fields.between(1, MOST_REQUIRED)] | None = None
    by_length: Annotated[dict[_Length, _Count], Meta(description=_BY_LENGTH)] = {}
    allowed: fields.Words = ()


def puzzle_from(data: Json) -> BogglePuzzle:
    form = checked(data, _Form)
    rows = fields.rows_of(form.rows, allow_unknown=True)
    if (size := len(rows) * len(rows[0])) > MAX_CELLS:
        raise InputError(f"This board has {size:,} cells and the limit is {MAX_CELLS:,}. Use a smaller board.")
    rules = fields.line_of(form.rules).lower() or None
    if rules not in (None, *RULES):
        raise WrongValueError("rules", f"one of {', '.join(RULES)}")
    bonuses = [[bonus.strip().upper() for bonus in row] for row in form.bonuses]
    if not {bonus for row in bonuses for bonus in row} <= {"", *BONUSES}:
        raise WrongValueError("bonuses", _BONUSES)
    values = _shaped(form.values, rows, WrongValueError("values", _VALUES))
    players = tuple(player_of(each.name, each.words, number) for number, each in enumerate(form.players, 1))
    marks = _shaped(bonuses, rows, WrongValueError("bonuses", _BONUSES))
    by_length, allowed = by_length_of(form.by_length), fields.words_of(form.allowed, "allowed")
    return BogglePuzzle(rows, rules, values, marks, players, form.timed, form.word_count, by_length, allowed)


def _shaped(marks: Sequence[Sequence[Printed]], rows: Rows, error: InputError) -> tuple[tuple[Printed, ...], ...]:
    if marks and list(map(len, marks)) != list(map(len, rows)):
        raise error
    return tuple(map(tuple, marks))


def name_of(typed: str, number: int) -> str:
    return fields.line_of(typed)[:LONGEST_NAME].strip() or f"Player {number}"


def player_of(name: str, typed: str | Sequence[str], number: int) -> Player:
    name = name_of(name, number)
    words = typed_words(typed if isinstance(typed, str) else "\n".join(typed))
    if len(words) > MOST_WORDS:
        raise InputError(f"{name} has {len(words):,} words and the limit is {MOST_WORDS:,}. Shorten that list.")
    return Player(name, words)


def player_from_text(text: str) -> Json:
    """'Ann: cat, dog' as a player's JSON. The name may be left out."""
    name, colon, words = text.partition(":")
    return {"name": name, "words": words} if colon else {"words": text}


def puzzle_json(puzzle: BogglePuzzle) -> Json:
    players = [player._asdict() for player in puzzle.players]
    given: Json = {"values": puzzle.values, "bonuses": puzzle.bonuses, "players": players, "timed": puzzle.timed}
    given |= {"word_count": puzzle.word_count, "by_length": {str(length): n for length, n in puzzle.by_length}}
    given |= {"allowed": puzzle.allowed}
    return {"rows": puzzle.rows, "rules": puzzle.rules} | {key: value or None for key, value in given.items()}


def solution_json(solution: BoggleSolution) -> Json:
    data: Json = {"words": list(map(asdict, solution.words)), "score": solution.score}
    if isinstance(RULES[solution.rules], RequiredWordRules):
        starts, uses = starts_and_uses(required := required_words(solution.words))
        data["required"] = [{"length": length, "words": count} for length, count in counts_by_length(required).items()]
        data["tile_counts"] = [{"cell": cell, "starts": starts[cell], "uses": uses[cell]} for cell in sorted(uses)]
        data["fits_totals"] = solution.fits_totals
    if solution.timed:
        data["swipe_order"] = [word.word for word in swipe_order(solution.words) if not word.offensive]
    if solution.scorecards:
        data["table"] = list(map(_scorecard_json, solution.scorecards))
        data["missed"] = [word.word for word in missed_by_all(solution)]
    return data | {"rules": solution.rules, "complete": solution.complete}


def _scorecard_json(card: Scorecard) -> Json:
    return {
        "name": card.name,
        "score": card.score,
        "words": [{"word": word.word, "score": word.score} for word in card.counted],
        "shared": [word.word for word in card.shared],
        "refused": [{"word": word, "reason": reason} for word, reason in card.refused.items()],
    }
