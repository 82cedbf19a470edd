import pytest

from strands_gui.core.errors import InputError
from strands_gui.games.wordscapes.game import Wordscapes
from strands_gui.games.wordscapes.puzzle import WordscapesPuzzle

GAME = Wordscapes()


@pytest.mark.parametrize(
    "puzzle",
    [
        WordscapesPuzzle("LPANET", ("PLANET", "#..#..", "#..###")),
        WordscapesPuzzle("LP?NET", ("PLANET", "#..#..")),
        WordscapesPuzzle("TAC", ("CAT",)),
        WordscapesPuzzle("TAC", ("C", "A", "#")),
    ],
    ids=["first row", "unknown letter", "only row", "one column"],
)
@pytest.mark.parametrize("title", ["", "Level 12\n", "Wordscapes\n"])
def test_a_filled_row_is_not_taken_for_the_wheel(puzzle, title):
    text = title + GAME.to_text(puzzle)
    assert GAME.parse(text) == GAME.parse(text.lower()) == puzzle and not GAME.doubts.about_text(text, puzzle)


def test_the_games_name_is_no_wheel_though_it_spells_one():
    assert GAME.parse("Wordscapes\nSPACED\n######").letters == "SPACED"


def test_a_dropped_line_that_could_be_the_wheel_is_named():
    text = "PLANET\nPLANEX\n#..#.."
    assert GAME.doubts.about_text(text, GAME.parse(text)) == (
        "“PLANET” was taken for a title, and PLANEX for the wheel.",
    )


def test_a_list_of_words_is_no_level():
    with pytest.raises(InputError, match="list of words"):
        GAME.parse("APPLE\nMELON\n" * 500)


LEVEL = WordscapesPuzzle("PLANET", ("..#...", "######", "#..#..", "#..###"))


def drawn(gap, between="", indent=""):
    return "\n".join(indent + between.join(gap if cell == "." else cell for cell in row) for row in LEVEL.layout)


@pytest.mark.parametrize("line_end", ["\n", "\r"])
@pytest.mark.parametrize("trimmed", [False, True])
@pytest.mark.parametrize(
    "rows",
    [
        *(drawn(gap) for gap in " _-"),
        *(drawn(gap, " ") for gap in ". _"),
        *(drawn(gap, between) for gap in ("", ".") for between in ",;\t"),
        drawn(".", "  "),
        drawn(" ", indent="    "),
        drawn(".", indent="\t"),
        drawn("", ",", indent=","),
        drawn("", ",").replace("#", '"#"'),
        "..#...\n  ######\n #..#..\n#..###",
        "# rows\n..#...\n# ------\n######\n#note to self\n#..#..\n# plan\n#..###\n# 12\n#12\nSent from my phone",
    ],
)
def test_a_crossword_however_its_gaps_are_drawn(rows, trimmed, line_end):
    lines = f"PLANET\n{rows}".split("\n")
    assert GAME.parse(line_end.join(map(str.rstrip, lines) if trimmed else lines)) == LEVEL


def test_spaces_before_a_row_are_gaps_in_json_too():
    assert GAME.from_json({"letters": "PLANET", "layout": drawn(" ").split("\n")}) == LEVEL


@pytest.mark.parametrize(
    ("rows", "layout", "said"),
    [
        ("###\n#  PLAN\n#", ("###....", "#..PLAN", "#......"), ""),
        ("P,L,A,N\n#,,,#", ("PLAN", "#..#"), ""),
        ("#LAN\n#..X", ("#LAN", "#..X"), ""),
        ("#XL.#\n#..", ("#XL.#", "#...."), ""),
        ("#??\n#..", ("###", "#.."), "taken for a square"),
        ("# PAL\n# #", ("#.PAL", "#.#.."), "“# PAL” was taken for a row"),
        ("###\n# pal\n#..", ("###", "#.."), "“# pal” was taken for a comment"),
        ("###\n#XAN\n#..", ("###", "#.."), "“#XAN” was taken for a comment"),
    ],
)
def test_rows_with_letters_and_what_is_said_of_them(rows, layout, said):
    puzzle = GAME.parse(text := f"PLANET\n{rows}")
    notes = " ".join(GAME.doubts.about_text(text, puzzle))
    assert (puzzle.letters, puzzle.layout) == ("PLANET", layout) and said in notes and bool(said) == bool(notes)


def test_the_wheel_may_be_below_the_crossword_as_on_the_screen():
    assert GAME.parse(f"{drawn('.')}\nPLANET") == LEVEL


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("######\n#??#", "“\\?” in the crossword’s row “#\\?\\?#” could be a square or a gap"),
        ("______\n_.._", "could be a square or a gap"),
        ("######\n#00#", "“0” in the crossword’s row"),
        ("######\n#..# # second row", "letters that the wheel cannot spell"),
    ],
)
def test_an_unclear_row_is_refused_by_name(rows, cause):
    with pytest.raises(InputError, match=cause):
        GAME.parse(f"PLANET\n{rows}")
