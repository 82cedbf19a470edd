"""Strands' words in the record of progress. A word is known by its cells, as a picture shows no direction."""

import re
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.grid import UNKNOWN, Rows, is_trail, spell, tiles_of
from strands_gui.core.text import capitals, printed_word
from strands_gui.games import fields
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.strands.play.cover import spells
from strands_gui.games.strands.puzzle import StrandsPuzzle, Word
from strands_gui.games.types import Json


class _WordForm(Struct):
    word: fields.Text | None = None
    path: fields.Cells | None = None
    spangram: bool | None = None


_Words = Annotated[tuple[str | _WordForm, ...], Meta(description='a list of {"word", "path", "spangram"}')]


class _Form(Struct):
    found: _Words = ()
    locked: _Words = ()
    banned: fields.Words = ()


def progress_from(data: Json, rows: Rows) -> Progress:
    form = checked(data, _Form)
    found = tuple(_word_from(item, "found", rows) for item in form.found)
    played = [cell for word in found for cell in word.path]
    if not all(word.path for word in found) or len(set(played)) != len(played):
        raise WrongValueError("found", "each word a path, with no cell used twice")
    locked = (step_of(Kind.ACCEPTED, _word_from(item, "locked", rows)) for item in form.locked)
    banned = (Step(Kind.REFUSED, word) for word in fields.words_of(form.banned, "banned"))
    return Progress((*(step_of(Kind.SEEN, word) for word in found), *locked, *banned))


def step_of(kind: Kind, word: Word) -> Step:
    return Step(kind, word.word, word.path, "spangram" if word.spangram else "")


def steered(puzzle: StrandsPuzzle, progress: Progress) -> StrandsPuzzle:
    """After a correction a played word is what its cells now spell, and a lock that they no longer spell is void."""
    tiles, found, locked = tiles_of(puzzle.rows), [], []
    for step in progress.found:
        letters = [tiles.get(cell, "") for cell in step.cells]
        word, holds = Word(step.word, step.cells, step.role == "spangram"), spells(letters, step.word)
        if step.kind is Kind.SEEN and all(letters):
            found.append(word if holds else replace(word, word="".join(letters)))
        elif step.kind is Kind.ACCEPTED and (holds or not letters):
            locked.append(word)
    rings = () if any(set(puzzle.hinted) == set(word.path) for word in found) else puzzle.hinted
    return replace(puzzle, found=tuple(found), locked=tuple(locked), banned=progress.refused, hinted=rings)


def recorded(progress: Progress, step: Step) -> Progress:
    """A played word beats a lock, and a later lock an earlier one. Guesses stay, as the answer says which count."""
    cells, names = set(step.cells), (step.word, step.word[::-1] if step.kind is Kind.SEEN else step.word)
    same = next((old for old in progress.found if cells and set(old.cells) == cells and old.role != "bonus"), None)
    if step.kind is Kind.GUESSED:
        return progress if same and (same.word == step.word or same.kind is Kind.SEEN) else progress.then(step)
    if step.kind is Kind.ACCEPTED and any(old.kind is Kind.SEEN and cells & set(old.cells) for old in progress.found):
        return progress

    def is_contradicted(old: Step) -> bool:
        overlaps = old.kind in (Kind.SEEN, Kind.ACCEPTED) and not cells.isdisjoint(old.cells)
        return old is not same and old.kind is not Kind.HINT and (overlaps or old.word in names)

    progress = progress.without(is_contradicted)
    return (
        replace(progress, steps=tuple(step if old is same else old for old in progress.steps))
        if same
        else progress.then(step)
    )


def _word_from(item: str | _WordForm, key: str, rows: Rows) -> Word:
    form = _WordForm(item) if isinstance(item, str) else item
    path = fields.cells_on(rows, form.path or (), key)
    named, shown = printed_word(form.word or ""), spell(rows, path)
    word = named if not path or re.fullmatch(capitals(shown).replace(UNKNOWN, "."), capitals(named)) else shown
    if not (word or path) or not is_trail(path):
        raise WrongValueError(key, "words whose paths step between neighbouring cells")
    return Word(word, path, bool(form.spangram))


def word_json(word: Word) -> Json:
    return {"word": word.word, "path": word.path, "spangram": word.spangram}
