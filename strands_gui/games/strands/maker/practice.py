"""Practice boards, from the app's own themes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.games.making.themes import Theme, broad_themes, in_turn, themes_in
from strands_gui.games.making.wishes import Size, Wishes
from strands_gui.games.strands.maker.board import board_of
from strands_gui.games.strands.maker.draft import FEWEST_LETTERS, USUAL_SIZE, Draft, check_size, lies_within
from strands_gui.games.strands.maker.layout import lay_out_quickly
from strands_gui.games.strands.puzzle import StrandsPuzzle

_SIZES: tuple[tuple[Size, ...], ...] = (  # by level; the first that the theme fills is taken
    ((6, 5), (7, 5), (6, 6)),
    (USUAL_SIZE,),
    ((9, 7), (10, 6), (8, 7), (9, 6), USUAL_SIZE),
)
_SHUFFLES, _DRAFTS_A_SIZE = 400, 4


def themes(language: Language) -> list[Theme]:
    """Each has more words than a board holds."""
    return themes_in("strands") if language is ENGLISH else broad_themes(language)


def practice_board(wishes: Wishes, job: Job) -> StrandsPuzzle:
    """A theme that comes back has another choice of words."""
    for draft in _drafts(in_turn(themes(wishes.language), wishes), wishes):
        if paths := lay_out_quickly(draft.spellings, draft.size, draft.seed, job, draft.language):
            return board_of(draft, paths)
    raise InputError("This seed’s theme made no board of that size. Leave the size out, or try another seed.")


def _drafts(theme: Theme, wishes: Wishes) -> Iterator[Draft]:
    random = wishes.random()
    for size in (wishes.size,) if wishes.size else _SIZES[wishes.rank]:
        check_size(size)
        bare = Draft(theme.clue, theme.name, (), size, wishes.seed, wishes.language)
        drafts = (_filled(bare, theme, random) for _ in range(_SHUFFLES if len(bare.spellings[0]) >= min(size) else 0))
        yield from islice((draft for draft in drafts if draft.words and not draft.missing), _DRAFTS_A_SIZE)


def _filled(draft: Draft, theme: Theme, random: Random) -> Draft:
    room, taken, words = draft.missing, [draft.spellings[0]], []
    for text in random.sample(theme.words, len(theme.words)):
        word = draft.language.word(text)
        if FEWEST_LETTERS <= len(word) <= room and not any(lies_within(word, w) or lies_within(w, word) for w in taken):
            room -= len(word)
            taken.append(word)
            words.append(text)
    return replace(draft, words=tuple(words))
