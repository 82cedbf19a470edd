"""A request for a word search, and the maker that answers it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.grid import Cell, spans
from strands_gui.core.job import Job
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.text import shortened
from strands_gui.games import fields
from strands_gui.games.display import counted
from strands_gui.games.making.themes import Theme, broad_themes, in_turn
from strands_gui.games.making.typed import spelling_of, split_words
from strands_gui.games.making.wishes import Listed, Size, Wishes, size_choices, size_from, size_name, text_of, wishes_in
from strands_gui.games.parts.maker import MOST_OFFERS, Advice, Field, Made, Maker, Offer
from strands_gui.games.types import Json
from strands_gui.games.word_search.maker.grid import Grid
from strands_gui.games.word_search.maker.layout import Layout, Plan, host_of
from strands_gui.games.word_search.maker.shapes import SHAPES, cells_of
from strands_gui.games.word_search.puzzle import MAX_SIDE, MAX_TARGETS, SHORTEST_TARGET, WAYS, SearchPuzzle, tidied

WORDS_AT = (8, 14, 20)  # from a theme, by level
_SMALLEST_SIDE, _LEAST_USUAL_SIDE = 3, 8
_DENSITY = 0.55  # the words' letters to a cell, where the size is ours to choose
_MOST_DENSITY = 1.3  # beyond this, no crossing would make room enough
_TRIES_A_SIZE = (3, 30)  # and with a message, which may need a word to cut through one that is listed
_WORDS_TRIED = 1500  # in all the tries at a size that the maker chose
_MOST_NAMED = 5


class _Form(Struct):
    clue: fields.Text = ""
    words: Listed = ()
    directions: fields.Text = ""
    shape: fields.Text = ""
    message: Annotated[str, Meta(max_length=300, description="text of at most 300 characters")] = ""


class SearchMaker(Maker[SearchPuzzle]):
    fields = (
        Field("clue", "&Theme", "its title, such as Sea life"),
        Field("words", "&Words", "one on each line", is_list=True),
        Field(
            "size",
            "Si&ze",
            "rows and columns (default: to fit)",
            {"": "To fit the words", **size_choices(*((side, side) for side in (*range(6, 21), 22, 25, 30, MAX_SIDE)))},
            convert=size_from,
        ),
        Field("directions", "&Directions", "which ways the words run", {name: way.title for name, way in WAYS.items()}),
        Field("shape", "S&hape", "the grid’s outline", {name: name.title() for name in SHAPES}),
        Field("message", "&Message", "for the unused letters to spell, or none"),
    )
    subject, wants = "words", "words or a theme"
    about = "The grid appears here when it has some words."

    def make(self, request: Json, job: Job) -> Made[SearchPuzzle]:
        form, wishes = checked(request, _Form), wishes_in(request)
        clue, texts, language = fields.line_of(form.clue), split_words(text_of(form.words)), wishes.language
        if not texts:
            clue, texts = _from_a_theme(clue, wishes)
        targets, message = _targets(texts, language), fields.line_of(form.message)
        ways = _chosen("directions", form.directions, list(WAYS), list(WAYS)[-1 - wishes.rank] if wishes.level else "")
        plan = Plan(
            list(targets), WAYS[ways].steps, [spelling_of(word, language) for word in message.split()], language
        )
        letters = _laid_out(plan, _chosen("shape", form.shape, list(SHAPES)), wishes, job)
        down, across = spans(letters)
        rows = tuple(tuple(letters.get((r, c), "") for c in across) for r in down)
        puzzle = SearchPuzzle(rows, tuple(targets.values()), clue, ways, message, language=language)
        return Made(puzzle, _nesting_note(targets))

    def advice(self, request: Json) -> Advice:
        words = split_words(text_of(checked(request, _Form).words))
        return Advice(bool(words), counted(len(words), "word"))

    def offers(self, request: Json) -> Sequence[Offer]:
        form, wishes = checked(request, _Form), wishes_in(request)
        clue, words = fields.line_of(form.clue), split_words(text_of(form.words))
        if not (clue or words):
            themes = broad_themes(wishes.language)
            some = (themes[(wishes.seed * (MOST_OFFERS - 1) + n) % len(themes)] for n in range(MOST_OFFERS - 1))
            offers = [Offer(theme.name, {"clue": theme.name, "words": _some_of(theme, wishes)}) for theme in some]
            return [*offers, Offer("Other themes", {"seed": wishes.seed + 1})]
        more = list(islice(_on_theme(clue, words, wishes.language), MOST_OFFERS if words else WORDS_AT[1]))
        whole = [Offer(f"Add {counted(len(more), 'word')}", {"words": more})] if more and not words else []
        return [*whole, *(Offer(word, {"words": [*words, word]}) for word in more)]


def _chosen(key: str, typed: str, names: Sequence[str], usual: str = "") -> str:
    if (name := typed.strip().lower() or usual or names[0]) not in names:
        raise WrongValueError(key, f"one of {', '.join(names)}")
    return name


def _from_a_theme(clue: str, wishes: Wishes) -> tuple[str, tuple[str, ...]]:
    if not (clue or wishes.level):
        raise InputError("There are no words. Give some, or a theme.")
    themes = broad_themes(wishes.language)
    if theme := _theme_named(clue, wishes.language) if clue else in_turn(themes, wishes):
        return clue or theme.name, tuple(_some_of(theme, wishes))
    if words := tuple(islice(_on_theme(clue, (), wishes.language), WORDS_AT[wishes.rank])):
        return clue, words
    names = ", ".join(sorted(theme.name for theme in themes))
    raise InputError(f"We have no words on “{shortened(clue)}”. Give your own, or one of these themes: {names}.")


def _theme_named(clue: str, language: Language) -> Theme | None:
    return next((each for each in broad_themes(language) if language.word(each.name) == language.word(clue)), None)


def _some_of(theme: Theme, wishes: Wishes) -> list[str]:
    spelt = {wishes.language.word(text): text for text in theme.words}
    apart = [text for word, text in spelt.items() if not host_of(word, spelt)]
    return sorted(wishes.random().sample(apart, min(len(apart), WORDS_AT[wishes.rank])), key=ENGLISH.word)


def _on_theme(clue: str, words: Sequence[str], language: Language) -> Iterator[str]:
    if theme := _theme_named(clue, language):
        listed = set(map(language.word, words))
        yield from (word for word in theme.words if language.word(word) not in listed)
    elif language is ENGLISH:
        from strands_gui.games.making.on_theme import words_on_theme

        yield from map(str.lower, words_on_theme(clue, "", words))


def _targets(texts: Sequence[str], language: Language) -> dict[str, str]:
    """Each word once, as it is listed, by its letters."""
    targets: dict[str, str] = {}
    for text in texts:
        if not SHORTEST_TARGET <= len(word := spelling_of(text, language)) <= MAX_SIDE:
            limits = f"{SHORTEST_TARGET} to {MAX_SIDE} letters"
            raise InputError(f"“{shortened(text)}” cannot be in a grid. Give words of {limits}.")
        targets.setdefault(word, tidied(text))
    if len(targets) > MAX_TARGETS:
        raise InputError(f"There are {len(targets):,} words and the limit is {MAX_TARGETS}. Make two puzzles of them.")
    return targets


def _laid_out(plan: Plan, shape: str, wishes: Wishes, job: Job) -> Mapping[Cell, str]:
    random, longest = wishes.random(), max(plan.words, key=len)
    letters = sum(map(len, plan.apart))
    message = sum(map(len, plan.message))
    needed = max(letters / _DENSITY, letters + message, _LEAST_USUAL_SIDE**2)
    sides = list(range(min(math.isqrt(int(needed)), MAX_SIDE), MAX_SIDE + 1))
    sides = sides if shape == "rectangle" else [side for side in sides if side % 2 or side == MAX_SIDE]  # for a point
    roomy = [(side, side) for side in sides if side == MAX_SIDE or len(cells_of(shape, (side, side))) >= needed]
    for size in [_checked(wishes.size)] if wishes.size else roomy:
        cells = cells_of(shape, size)
        if not (has_room := any(Grid(cells).starts(longest, step)[0] for step in plan.steps)):
            continue
        if letters / _MOST_DENSITY + message <= len(cells):
            is_last = bool(wishes.size) or size == roomy[-1]
            for number in range(max(_WORDS_TRIED // max(len(plan.words), 10) * is_last, _TRIES_A_SIZE[bool(message)])):
                if found := Layout(plan, cells, random, is_snug=is_last and number > 0).letters(job):
                    return found
    name = size_name(size) + (f" as a {shape}" if shape != "rectangle" else "")
    remedies = ["choose a larger size"] * (max(size) < MAX_SIDE) + ["take some words out" if has_room else "shorten it"]
    remedy = ", or ".join(remedies + ["change the message"] * (has_room and bool(message))).capitalize()
    if not has_room:
        raise InputError(f"{shortened(longest)} has {len(longest)} letters, too many for {name}. {remedy}.")
    what = counted(len(plan.words), "word") + " and the message" * bool(message)
    raise InputError(f"No way was found to fit {what} on {name}. {remedy}.")


def _checked(size: Size) -> Size:
    if not _SMALLEST_SIDE <= min(size) <= max(size) <= MAX_SIDE:
        raise InputError(f"A grid cannot be {size_name(size)}. Give sides of {_SMALLEST_SIDE} to {MAX_SIDE}.")
    return size


def _nesting_note(targets: Mapping[str, str]) -> tuple[str, ...]:
    pairs = [f"{text} in {targets[host]}" for word, text in targets.items() if (host := host_of(word, targets))]
    more = f" and {len(pairs) - _MOST_NAMED} more" if len(pairs) > _MOST_NAMED else ""
    return (f"These lie only inside longer words: {', '.join(pairs[:_MOST_NAMED])}{more}.",) if pairs else ()
