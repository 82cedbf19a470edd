"""A request for a Strands, and the maker that answers it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from msgspec import Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.job import Job, Options
from strands_gui.games import fields
from strands_gui.games.making.typed import split_words
from strands_gui.games.making.wishes import Listed, size_from, size_name, text_of, wishes_in
from strands_gui.games.parts.maker import Advice, Field, Made, Maker, Offer
from strands_gui.games.strands.maker.board import TIME_LIMIT, make_board
from strands_gui.games.strands.maker.draft import SIZES, USUAL_SIZE, Draft, check_words
from strands_gui.games.strands.maker.practice import practice_board
from strands_gui.games.strands.maker.rivals import rival_warning, second_fit_warning
from strands_gui.games.strands.puzzle import MAX_CELLS, StrandsPuzzle
from strands_gui.games.types import Json

if TYPE_CHECKING:
    from strands_gui.games.strands.maker.suggestions import WordOffer

_SIZES = {size_name(size): f"{size_name(size)}, {size[0] * size[1]} letters" for size in (USUAL_SIZE, *SIZES)}


class _Form(Struct):
    clue: fields.Text = ""
    spangram: fields.Text = ""
    words: Listed = ()


def draft_from(request: Json) -> Draft:
    form, wishes = checked(request, _Form), wishes_in(request)
    words, size = split_words(text_of(form.words)), wishes.size or USUAL_SIZE
    return Draft(fields.line_of(form.clue), form.spangram, words, size, wishes.seed, wishes.language)


class StrandsMaker(Maker[StrandsPuzzle]):
    fields = (
        Field("clue", "&Theme", "a clue, such as Look up!"),
        Field("spangram", "&Spangram", "what the words share, such as night sky"),
        Field("words", "&Words", "one on each line", is_list=True),
        Field("size", "Si&ze", "rows and columns (default: 8x6)", _SIZES, convert=size_from),
    )
    subject, wants = "words", "a spangram and words"
    about = "The board appears here when the letters fill it."
    time_limit, has_rivals = TIME_LIMIT, True

    def make(self, request: Json, job: Job) -> Made[StrandsPuzzle]:
        draft, wishes = draft_from(request), wishes_in(request)
        if wishes.level and not any(draft.texts):  # it always ends, and a slow machine must get the same board
            return Made(practice_board(wishes, job.restarted(Maker.time_limit)))
        puzzle = make_board(draft, job)
        return Made(puzzle, tuple(filter(None, [second_fit_warning(puzzle)])))

    def advice(self, request: Json) -> Advice:
        draft = draft_from(request)
        return Advice(not draft.missing, draft.tally(), _fault_so_far(draft) if draft.missing else "")

    def offers(self, request: Json) -> Sequence[Offer]:
        from strands_gui.games.strands.maker.suggestions import suggestions

        if not (draft := draft_from(request)).missing or not any(draft.spellings):
            return ()
        sizes = [Offer(f"These fill {size_name(size)}", {"size": size}) for size in draft.other_sizes()[:1]]
        return [*sizes, *(_offer(each, draft) for each in suggestions(draft))]

    def rivals(self, puzzle: StrandsPuzzle, options: Options, job: Job) -> tuple[str, ...]:
        return tuple(filter(None, [rival_warning(puzzle, options, job)]))


def _fault_so_far(draft: Draft) -> str:
    """The last word may be half typed, so it is judged only when the board is full."""
    try:
        if draft.words and draft.letters <= MAX_CELLS:
            check_words(replace(draft, words=draft.words[:-1]))
    except InputError as error:
        return str(error)
    return ""


def _offer(suggestion: "WordOffer", draft: Draft) -> Offer:
    word = suggestion.word.lower()
    text = f"{word} (fills it)" if suggestion.fills else f"{word} ({len(word)})"
    words = [*(old for old in draft.words if old != suggestion.replaces), word]
    return Offer(f"{suggestion.replaces} → {word}" if suggestion.replaces else text, {"words": words})
