from dataclasses import replace
from itertools import pairwise

import pytest

from benchmarks.strands_boards import paths_of, spans
from strands_gui.core.errors import InputError
from strands_gui.core.grid import is_trail, spell, tiles_of
from strands_gui.core.job import Cancelled, Job, Options
from strands_gui.core.languages import ENGLISH
from strands_gui.games.making.typed import split_words
from strands_gui.games.making.wishes import Wishes
from strands_gui.games.strands.maker import layout
from strands_gui.games.strands.maker.board import make_board
from strands_gui.games.strands.maker.draft import Draft
from strands_gui.games.strands.maker.practice import practice_board, themes
from strands_gui.games.strands.maker.rivals import rival_warning, second_fit_warning
from strands_gui.games.strands.maker.suggestions import suggestions
from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.games.strands.secret import own_word
from tests.support.made import rude_by_chance

SKY = Draft("Look up!", "night sky", ("comet", "planet", "galaxy", "meteor", "nebula", "moon", "eclipse"))
RHYMES = Draft("", "rhyming words", ("batter", "latter", "matter", "patter", "hatter", "fatter"))


def made(draft):
    return make_board(draft, Job(60))


def assert_legal(puzzle, draft):
    height, width = draft.size
    assert sorted(word.word for word in puzzle.secret) == sorted(draft.spellings)
    assert sorted(cell for word in puzzle.secret for cell in word.path) == list(tiles_of([" " * width] * height))
    assert all(is_trail(word.path) and spell(puzzle.rows, word.path) == word.word for word in puzzle.secret)
    (spangram,) = (word for word in puzzle.secret if word.spangram)
    assert spangram.word == draft.spellings[0] and spans(spangram.path, height, width)
    middles = [(a[0] + b[0], a[1] + b[1]) for word in puzzle.secret for a, b in pairwise(word.path)]
    assert len(middles) == len(set(middles))


def fitting_twice(puzzle):
    return [word.word for word in puzzle.secret if len(set(map(frozenset, paths_of(puzzle.rows, word.word)))) > 1]


@pytest.mark.parametrize(
    "draft",
    [
        SKY,
        replace(SKY, size=(6, 8)),
        replace(SKY, size=(12, 4)),
        Draft("", "tree", ("leaf", "bark"), (3, 4)),
        replace(SKY, words=(*SKY.words, "asteroid", "jupiter"), size=(9, 7)),
        replace(
            SKY,
            words=(*SKY.words, "asteroid", "jupiter", "quasar", "satellite", "telescope", "supernova"),
            size=(12, 8),
        ),
    ],
)
def test_a_board_keeps_the_games_habits_at_any_size(draft):
    for seed in range(5):
        assert_legal(puzzle := made(replace(draft, seed=seed)), draft)
        assert not fitting_twice(puzzle) and not second_fit_warning(puzzle)


def test_a_seed_gives_one_board_and_another_seed_another():
    assert made(SKY) == made(SKY) and made(SKY).rows != made(replace(SKY, seed=1)).rows
    assert (made(SKY).clue, made(SKY).word_count, made(SKY).secret[0].text) == ("Look up!", 8, "NIGHT SKY")


def test_words_too_alike_to_fit_once_are_laid_out_and_named(monkeypatch):
    monkeypatch.setattr(layout, "_STRICT_TRIES", 300)
    monkeypatch.setattr(layout, "_TRIES_AN_EXCUSE", 300)
    assert_legal(puzzle := made(RHYMES), RHYMES)
    named = second_fit_warning(puzzle).split(" can also")[0].replace(" ", "").split(",")
    assert named == fitting_twice(puzzle) != []


def test_no_straight_line_is_rude_by_chance_as_one_in_eight_would_be():
    assert not any(rude_by_chance(made(replace(SKY, seed=seed)).rows, SKY.spellings) for seed in range(40))


def test_making_stops_when_cancelled_or_out_of_time():
    with pytest.raises(InputError, match="No layout was found"):
        make_board(RHYMES, Job(0))
    (job := Job()).cancel()
    with pytest.raises(Cancelled):
        make_board(RHYMES, job)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (
            {"words": (*SKY.words[:-1], "star")},
            "45 letters: 3 more to fill 8×6. Add or change a word, or choose the size 9×5",
        ),
        ({"words": (*SKY.words, "star")}, "4 too many for 8×6"),
        ({"words": ("star",) * 5_000}, "too many"),
        ({"spangram": " "}, "no spangram"),
        ({"words": ()}, "no theme words"),
        ({"spangram": "space"}, "too few to span 8×6"),
        ({"words": ("sun",)}, "“SUN” is too short"),
        ({"words": ("Apollo 11",)}, "cannot hold “APOLLO 11”"),
        ({"words": ("moon", "Moon")}, "MOON is there twice"),
        ({"words": ("moon", "moonlight")}, "MOON can be traced inside MOONLIGHT"),
        ({"words": ("rats", "starlight")}, "RATS can be traced backwards inside STARLIGHT"),
        ({"size": (12, 12)}, "cannot be 12×12"),
    ],
)
def test_impossible_words_are_refused_with_the_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        made(replace(SKY, **changes))


def test_words_are_taken_as_people_list_them():
    assert split_words("1. comet\r\n- Milky Way, Halley’s;\tmoon\n\n") == ("comet", "Milky Way", "Halley’s", "moon")
    assert Draft(spangram="Café  au lait").spellings == ("CAFEAULAIT",)


def test_suggestions_are_on_the_theme_and_fill_the_board():
    assert suggestions(SKY) == []
    offers = suggestions(short := replace(SKY, words=SKY.words[:-1]))
    assert {"JUPITER", "NEPTUNE", "MERCURY", "ECLIPSE"} & {offer.word for offer in offers}
    assert all(offer.fills == (len(offer.word) == short.missing) and not offer.replaces for offer in offers)
    swaps = suggestions(nearly := replace(SKY, words=(*SKY.words[:-1], "star")))
    assert swaps and all(len(swap.word) - len(swap.replaces) == nearly.missing for swap in swaps)


def test_a_rival_answer_is_named():
    rows = tuple(map(tuple, ("FRUITS", "APPLES", "LEMONS")))

    def puzzle(*paths):
        return StrandsPuzzle(
            rows, "Fruit", 3, secret=tuple(own_word(spell(rows, p), p, p[0] == (0, 0), rows) for p in paths)
        )

    top, middle, bottom = ([(r, c) for c in range(6)] for r in range(3))
    assert rival_warning(puzzle(top, middle, bottom), Options(), Job(60)) == ""
    assert "LEMONS in place of SNOMEL. Change a word" in rival_warning(
        puzzle(top, middle, bottom[::-1]), Options(), Job(60)
    )


def test_over_a_hundred_practice_themes_each_make_a_board():
    listed = themes(ENGLISH)
    boards = [practice_board(Wishes(seed), Job(60)) for seed in range(len(listed))]
    assert (
        len({board.secret[0].word for board in boards}) == len({board.clue for board in boards}) == len(listed) >= 100
    )
    assert not any(map(fitting_twice, boards)) and {len(board.rows) for board in boards} == {8}
