"""Nothing that is typed is dropped or misread unsaid, in any game."""

import pytest

from strands_gui.core.errors import InputError
from strands_gui.games.registry import GAMES, game_of_text
from strands_gui.games.rows import format_rows
from strands_gui.games.word_lists import typed_entries
from strands_gui.session.state import State

BOARD = "BANA\nNAIT\nFRUL\nEIEP\nMLAP"
TRAY = "SLAT\nRIEN\nORTA\nDEMS"
FULLER = {
    "strands": f"Theme: Fruit salad\n{BOARD}\n0 of 4 theme words found.",
    "boggle": "S\tL\tA\t\n\tI\tE\tN\nO\tR\tT\tA",
    "gridogram": "TIPS\nFUEB\nUKAG\nLORN\n4 9 6 4",
    "spelling-bee": "Outer: W R K L A D\nCentre: O",
    "letter-boxed": "WKN\nOBA\nREH\nCUT",
    "alphabear": "B1 E3\nA4 R2",
}
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def typed(name, text):
    return State.typed(GAMES[name], text)


@every_game
@pytest.mark.parametrize("line_end", ["\n", "\r", "\r\n"])
@pytest.mark.parametrize("form", ["{}", "```\n{}\n```", "# my level\n{}\n# typed on the bus, 2 May", "// mine\n{}\n"])
def test_line_ends_fences_and_comments_change_nothing(game, form, line_end):
    text = FULLER.get(game.name, game.example)
    state = State.typed(game, form.format(text).replace("\n", line_end))
    assert (state.puzzle, state.notes) == (game.parse(text), ())


@every_game
def test_a_title_tells_the_game_and_is_no_part_of_the_puzzle(game):
    text = f"{game.title}\n{game.example}"
    assert game_of_text(text) is game and game.parse(text) == game.parse(game.example)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"{BOARD}\nWords: banana, lime", "word-search"),
        (f"Theme: fruit\nWord bank:\n1. banana\n2. lime\n\n{BOARD}", "word-search"),
        ("PLANET\n######\n#  #", "wordscapes"),
        (f"{BOARD}\nSpangram: fruit\nWords: banana, lime", "strands"),
        (f"{BOARD}\nWords: 7", None),
        (f"Words: 7 (with the spangram)\n{BOARD}", None),
        (f"Words: seven\n{BOARD}", None),
        (f"# Words: banana, lime\n{BOARD}", None),
        (f"######\n# mine\n######\n{BOARD}", None),
    ],
)
def test_which_game_claims_a_text(text, name):
    assert game_of_text(text) is GAMES.get(name)


@pytest.mark.parametrize("name", ["strands", "boggle", "word-search"])
@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("  A B\nC D E F\nG H I J\n  K L", ".AB./CDEF/GHIJ/.KL."),
        ("Round one\n\n     a b\n   c d e f\n   g h i j\n     k l\n", ".AB./CDEF/GHIJ/.KL."),
        (" AB\nCDEF\nGHIJ\n KL", ".AB./CDEF/GHIJ/.KL."),
        ("A B C\nD   E\nF G H", "ABC/D.E/FGH"),
        ("ABCD\nE  F\nG  H\nIJKL", "ABCD/E..F/G..H/IJKL"),
        ("#AB#\nCDEF\nGHIJ\n#KL#", ".AB./CDEF/GHIJ/.KL."),
        ("# mine\nABC\n#DE\nFGH", "ABC/.DE/FGH"),
        ("#,A,#\nB,C,D\nE,F,G", ".A./BCD/EFG"),
        ("ABC\n  DEF\n  GHI\n   JKL", "ABC/DEF/GHI/JKL"),
        ("MY GAME\nABC\n  DEF\n  GHI", "ABC/DEF/GHI"),
        ("A B  C\nD  E F\nG H I", "ABC/DEF/GHI"),
        ("ABC # the top\nDEF\nGHI  # not sure", "ABC/DEF/GHI"),
        ("Row 1: ABC\nRow 2: DEF\nRow 3: GHI", "ABC/DEF/GHI"),
        ("###\nABC\n#XYZ\nDEF\nGHI\n###", "ABC/DEF/GHI"),
    ],
)
def test_holes_are_read_however_they_are_drawn_and_stray_spaces_make_none(name, text, rows):
    state = typed(name, text)
    assert (format_rows(state.puzzle.rows), state.notes) == (rows, ())


@pytest.mark.parametrize(
    "text", ["BANA\n NAI\nFRUL", "BANA\n  NAIT\n  FRU\n  EIEP", "A B\n  C D E\nF G H I J\n  K L M"]
)
def test_a_short_row_is_not_padded_with_holes(text):
    with pytest.raises(InputError, match=r"Row \d has \d tiles"):
        typed("boggle", text)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("strands", f"#ANA\n{BOARD}", "“#ANA” was taken for a comment"),
        ("strands", f"{BOARD}\nKIWI (not sure)", "“KIWI (not sure)” was left out"),
        ("strands", f"{BOARD}\nkiwi pear", "“kiwi pear” was left out"),
        ("strands", f"Spangram: fruit\n{BOARD}", "“Spangram: fruit” was left out"),
        ("boggle", f"{TRAY}\nslate, tries, dorm", "“slate, tries, dorm” was left out"),
        ("boggle", "SLATRIENORTADEM", "15 tiles were taken as one line"),
        ("boggle", "SLAT RIEN\nORTA DEMS", "“SLAT” was taken for one tile"),
        ("word-search", f"FOOD\n\n{BOARD}", "“FOOD” was taken for the first row"),
        ("word-search", f"{BOARD}\nbanana apple", "“banana apple” was left out"),
        ("word-search", f"{BOARD}\nWords:\nlime: a green fruit", "“lime” was taken for a heading"),
        ("gridogram", "#blessed are\nthe meek", "“#blessed are” was taken for a comment"),
        ("alphabear", "My rack\nB1 E3", "“My rack” was taken for a title"),
    ],
)
def test_a_doubtful_line_is_named(name, text, said):
    (note,) = typed(name, text).notes
    assert said in note


@pytest.mark.parametrize(
    ("text", "clue", "count"),
    [
        (f"{BOARD}\nWords: 4", None, 4),
        (f"  Clue:Fruit\n4 words\n{BOARD}", "Fruit", 4),
        (f"Theme:\n{BOARD}", None, None),
        (f"Theme:\nYum!\n{BOARD}", "Yum!", None),
        (f'Theme: Say "cheese"\n{BOARD}', 'Say "cheese"', None),
        ("Theme,Fruit salad,,\n" + "\n".join(map(",".join, BOARD.split())), "Fruit salad", None),
    ],
)
def test_a_strands_theme_and_count(text, clue, count):
    puzzle = typed("strands", text).puzzle
    assert (format_rows(puzzle.rows), puzzle.clue, puzzle.word_count) == (BOARD.replace("\n", "/"), clue, count)


@pytest.mark.parametrize(
    "text",
    [
        "wrk[é]lad",
        "wrk[e\u0301]lad",
        "wrkÉlad",
        "WrkElad",
        "WRKeLAD",
        "wRk[e]lad",
        "wrk e lad",
        "wrk**e**lad",
        "W R K L A D\nE",
        "Outer: W R K L A D\nCenter: E",
        "Centre: e, letters: wrkelad",
        "E EWRKLAD",
        " W R\nK E L\n A D",
        "W\nR K\nE\nL A\nD",
        "(ewrklad)",
        "ewrklad # today's",
    ],
)
def test_a_hives_centre(text):
    assert typed("spelling-bee", text).as_played.letters == "EWRKLAD"


@pytest.mark.parametrize("text", ["[w]rk[e]lad", "wrk*elad", "wrk[el]ad", "[w]rkelad\nCentre: e"])
def test_an_unclear_centre_is_not_guessed(text):
    with pytest.raises(InputError, match="no one letter as the centre"):
        typed("spelling-bee", text)


@pytest.mark.parametrize(
    "text", ["Top: WKN\nLeft: CUT\nRight: OBA\nBottom: REH", "left: cut, top: wkn, bottom: reh, right: oba"]
)
def test_named_sides_go_where_they_are_named(text):
    assert typed("letter-boxed", text).puzzle.sides == ("WKN", "OBA", "REH", "CUT")


@pytest.mark.parametrize(
    "text", ["ALPHABEAR\nB1 E3", "my rack\nB1 E3", "Tiles: B1 E3 # hard", "B1\nE3\nSent from my phone"]
)
def test_a_title_makes_no_alphabear_tiles(text):
    assert [tile.text for tile in typed("alphabear", text).puzzle.tiles] == ["B1", "E3"]


@pytest.mark.parametrize("text", ["Bear\nhony", "BEAR\nHONY", "bear hony"])
def test_lines_of_plain_letters_are_all_tiles(text):
    assert "".join(tile.text for tile in typed("alphabear", text).puzzle.tiles) == "BEARHONY"


@pytest.mark.parametrize(
    ("text", "rows", "lengths"),
    [
        ("T I P\nF U E\nU K A\n4 3", "TIP/FUE/UKA", (4, 3)),
        ("T,I,P\nF,U,E\nU,K,A", "TIP/FUE/UKA", ()),
        ("TIP\nFUE\nUKA\nLengths: 4, 3", "TIP/FUE/UKA", (4, 3)),
        ("#I#\nFUE\nUKA\n4 3", ".I./FUE/UKA", (4, 3)),
        ("TIP FUE UKA 4 3", "TIP/FUE/UKA", (4, 3)),
    ],
)
def test_a_grid_to_crack_is_no_quote(text, rows, lengths):
    puzzle = typed("gridogram", text).puzzle
    assert (puzzle.quote, format_rows(puzzle.rows), puzzle.lengths) == ("", rows, lengths)


@pytest.mark.parametrize("text", ["#blessed are the meek", "less\nthan\nmore", "either/or", "I a m"])
def test_a_quote_is_no_grid_and_no_comment(text):
    assert typed("gridogram", text).puzzle.quote == text.replace("\n", " ")


@pytest.mark.parametrize(
    "text",
    [
        "#1 cat\n#2 sea lion\n#3 owl",
        "1. cat 2. sea lion 3. owl",
        "cat, sea lion, Birds: owl",
        "cat # easy\nsea lion\n# hard\nowl",
    ],
)
def test_a_list_loses_no_word_and_gains_none(text):
    assert typed_entries(text) == ["CAT", "SEA LION", "OWL"]
