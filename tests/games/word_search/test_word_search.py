from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.core.grid import spell
from strands_gui.core.job import Job, Options
from strands_gui.core.overlay import Capsule
from strands_gui.games.display import View
from strands_gui.games.word_search.game import WordSearch
from strands_gui.games.word_search.puzzle import DIRECTIONS, squeezed
from strands_gui.games.word_search.rays import Rays
from strands_gui.session.guess_draft import GuessDraft
from strands_gui.session.state import State
from tests.support.player import Player
from tests.support.sheets import ANIMALS, made_search

GAME = WordSearch()
GRID, LIST = "BADGERX\nQOTTERL\nSEALION\nWFNMKZU\nHOYEPVC\nJXLEMUR", "badger, otter, sea lion, lemur, fox"
EXAMPLE = GAME.parse(f"{GRID}\nWords: {LIST}")


def solved(puzzle):
    return GAME.solve(puzzle, Options(), Job(60))


def shown(puzzle):
    return GAME.display(puzzle, solved(puzzle), View())


def dragged(puzzle, first, *cells):
    draft = GuessDraft((first,))
    for cell in cells:
        draft = draft.dragged(cell, GAME.play)
    return (player := Player(State(GAME, puzzle))).guess(draft.word(player.state.tiles()), draft.cells)


def puzzle_of(search, listed=True):
    return GAME.from_json({"rows": search.rows, "targets": list(search.paths) if listed else []})


@given(st.lists(st.text("AB.", min_size=5, max_size=5), min_size=1, max_size=4), st.text("AB", min_size=2, max_size=6))
def test_rays_find_what_a_plain_walk_finds(lines, word):
    tiles = {(r, c): tile for r, line in enumerate(lines) for c, tile in enumerate(line)}
    paths = (tuple((r + n * a, c + n * b) for n in range(len(word))) for (r, c), (a, b) in product(tiles, DIRECTIONS))
    plain = {frozenset(path) for path in paths if [tiles.get(cell) for cell in path] == list(word)}
    found = Rays(tuple(tuple(tile.strip(".") for tile in line) for line in lines)).fitting(word)
    assert set(map(frozenset, found)) == plain and len(found) == len(plain)


@pytest.mark.parametrize(("height", "width"), [(12, 14), (40, 40), (9, 31)])
def test_each_listed_word_gets_a_capsule_where_it_was_planted(height, width):
    search = made_search(height=height, width=width, absent=["OSTRICH"])
    display = shown(puzzle_of(search))
    capsules = {shape.cells for shape in display.overlay() if isinstance(shape, Capsule)}
    assert capsules == set(filter(None, search.paths.values()))
    assert display.headline == "10 of 11 words" and display.notes == ("Not in the grid: OSTRICH.",)
    assert "POLAR BEAR" in [entry.text for entry in display.entries]


def test_a_short_word_is_not_taken_from_within_a_long_one():
    puzzle = GAME.parse("PARTY/XXXXX/XXART\nWords: art, party")
    art, _ = solved(puzzle).words
    assert art.path[0] == (2, 2) and [path[0] for path in art.elsewhere] == [(0, 1)]


def test_unused_letters_spell_their_message():
    assert shown(GAME.parse("CATWE/LLDOG/DONE.\nWords: cat, dog")).caption == "Unused: WELLDONE"


def test_a_word_that_is_a_letter_off_points_at_the_cell_and_offers_to_mend_it():
    puzzle = GAME.editing.with_tile(EXAMPLE, None, (0, 3), "C")
    display = shown(puzzle)
    assert "BADGER would fit if row 1, column 4 were G. Check that letter." in display.notes
    assert GAME.editing.word_moves(puzzle, display.entries[0])[0].puzzle == EXAMPLE


def test_a_misspelt_list_is_blamed_where_the_grid_has_a_real_word():
    puzzle = GAME.parse(f"{GRID}\nWords: {LIST}".replace("badger", "badgar"))
    display = shown(puzzle)
    assert "The grid has BADGER. Check the spelling of BADGAR in the list." in display.notes
    assert EXAMPLE in [move.puzzle for move in GAME.editing.word_moves(puzzle, display.entries[0])]


def test_a_short_absent_word_points_at_no_chance_likeness():
    search = made_search(height=20, width=20, absent=["YAK", "EMU"])
    solution = solved(puzzle_of(search))
    assert solution.missing and not solution.near_misses


def test_an_unknown_letter_takes_what_the_word_needs():
    assert not solved(GAME.editing.with_tile(EXAMPLE, None, (0, 3), "?")).missing


@pytest.mark.parametrize("seed", range(3))
def test_with_no_list_the_planted_words_are_shown_and_few_accidents(seed):
    words = [word for word in ANIMALS if " " not in word]
    found = {placed.word for placed in solved(puzzle_of(made_search(words, seed=seed), listed=False)).words}
    assert set(words) <= found and len(found - set(words)) <= 2


@pytest.mark.parametrize(
    "text",
    [
        f"{GRID}\n\n" + LIST.replace(", ", "\n"),
        f"{GRID}\n{LIST}".lower().replace("\n", "\r\n"),
        f"Animal Word Search\n\n{GRID}\n\nWord bank:\n1. Badger   2. Otter\n3. Sea Lion\t4. Lemur\n5. Fox",
        "\n".join(map(" ".join, GRID.split())) + f"\nFind these words: {LIST}",
        "\n".join(map(",".join, GRID.split())) + f"\n,,,,,,\n{LIST}",
        f"Words: {LIST}\n\n{GRID}",
        f"Animals\nName:\nDate: 1/5\nWords: {LIST}\n{GRID}".replace("\n", "\r"),
        "Words: " + LIST.replace("lion, ", "lion,\n") + f"\n{GRID}",
        "Word list:\n" + LIST.replace(", ", "\n") + f"\n{GRID}",
        LIST.replace(", ", "\n") + f"\n\n{GRID}",
        f"{LIST}\n{GRID}",
        f"{GRID}\n\nWORDS\n" + LIST.replace(", ", "\n"),
        f"Lions, tigers, bears\n\n{GRID}\n# Words: cat\nWords: {LIST}",
        f"Words: {LIST}\n{GRID.replace(chr(10), '/')}",
    ],
    ids=range(14),
)
def test_text_as_people_write_it(text):
    assert GAME.parse(text) == EXAMPLE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ABCDE\nABCD\nABCDE\nABCDE", "Row 2 has 4 tiles where others have 5"),
        ("\n".join(["AB" * 21] * 3), "3×42 and the limit is 40×40"),
        (f"{GRID}\nWords: fox, r2d2", "“r2d2” is not a word"),
        ("Words: apple, pear", "list of words but no grid"),
        ("Fruit\nWords:\napple\npear", "list of words but no grid"),
        ("Words: cat\nABCDE\nABCD\nABCDE\nABCDE\nABCDE", "Row 2 has 4 tiles"),
    ],
    ids=range(6),
)
def test_wrong_input_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        GAME.parse(text)


@pytest.mark.parametrize("form", ["Words:\n{words}\n\n{grid}", "{grid}\nWords:\n{words}", "{grid}\n\n{words}"])
def test_words_of_one_length_are_not_taken_for_rows(form):
    puzzle = GAME.parse(form.format(words="otter\nlemur\ntiger", grid="OTTER\nLEMUR\nTIGER\nXQZXQ"))
    assert len(puzzle.rows) == 4 and puzzle.targets == ("OTTER", "LEMUR", "TIGER")


@pytest.mark.parametrize("form", ["Words: cat, dog, owl\n\n{}", "Words: cat, dog, owl\n{}", "{}\n\ncat\ndog\nowl"])
@pytest.mark.parametrize("grid", ["  C A\nD O G T\nO W L X\n  X Y", " CA\nDOGT\nOWLX\n XY"])
def test_a_round_grid_with_its_list(form, grid):
    assert GAME.parse(form.format(grid)) == GAME.parse(".CA./DOGT/OWLX/.XY.\nWords: cat, dog, owl")


def test_words_with_only_spaces_between_are_divided_if_they_cannot_be_one():
    assert GAME.parse(f"{GRID}\nWords: badger otter fox").targets == ("BADGER", "OTTER", "FOX")
    assert GAME.parse(f"{GRID}\nWords: sea lion").targets == ("SEA LION",)


def test_only_the_ends_of_a_drag_count_and_either_way_finds_the_word():
    verdict = dragged(EXAMPLE, (2, 6), (3, 3), (2, 0))
    assert verdict.message == "You found SEA LION." and verdict.step.word == "SEALION"
    assert dragged(EXAMPLE, (0, 0), (1, 2)).step is None


def test_hints_give_the_way_then_the_start_and_only_then_the_word():
    player = Player(State(GAME, EXAMPLE))
    steps = [player.with_first_hints(count).shown for count in range(5)]
    assert [len(step.overlay()) for step in steps] == [0, 0, 0, 1, 1]
    assert player.with_first_hints(2).texts == ["BADGER runs right", "Starts in row 1"]
    assert spell(EXAMPLE.rows, steps[4].overlay()[0].cells) == squeezed(EXAMPLE.targets[0])
    assert not any(step.caption.startswith("Unused") for step in steps)


@pytest.mark.parametrize(("topic", "word"), [("LEMUR", "LEMUR"), ("longest", "SEALION"), ((4, 0), "FOX"), ("EMU", "")])
def test_a_hint_can_be_about_a_chosen_word(topic, word):
    assert Player(State(GAME, EXAMPLE)).coming(topic) == ((f"{word} direction", False) if word else None)


def test_with_no_list_hints_keep_the_words_back():
    puzzle = puzzle_of(made_search(), listed=False)
    entries = Player(State(GAME, puzzle)).with_first_hints(3).shown.entries
    assert [entry.word for entry in entries] == [""] * 3 and entries[0].text.endswith("letters")


def test_a_word_with_an_unknown_letter_can_be_traced():
    puzzle = GAME.parse(f"{GRID.replace('BADGER', 'BAD?ER')}\nWords: {LIST}")
    assert dragged(puzzle, (0, 5), (0, 0)).step.word == "BADGER"
