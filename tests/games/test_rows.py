from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.games.rows import format_rows, parse_rows

CLEAN = (tuple("BANA"), tuple("NAIT"), tuple("FRUL"))
TILES = st.sampled_from(["A", "E", "Z", "", "QU", "U/M", "DE-", "-ER"])
BOARDS = st.integers(2, 5).flatmap(lambda width: st.lists(st.tuples(*[TILES] * width), min_size=2, max_size=5))


@pytest.mark.parametrize(
    "text",
    [
        "BANA/NAIT/FRUL",
        "bana nait frul",
        "BANA,NAIT,FRUL",
        "BANA, NAIT, FRUL",
        "B A N A / N A I T / F R U L",
        "B,A,N,A N,A,I,T F,R,U,L",
        "B;A;N;A/N;A;I;T/F;R;U;L/",
        "BANA\r\nNAIT\r\nFRUL\r\n",
        "\n\n  BANA  \n\nNAIT\n\nFRUL\n\n",
        "B\tA\tN\tA\nN\tA\tI\tT\nF\tR\tU\tL",
        '"B","A","N","A",\n"N","A","I","T",\n"F","R","U","L",',
        "B, A, N, A\nN, A, I, T\nF, R, U, L\n,,,",
        "Bana\nnait\nfrul",
        "Bana\nNait\nFrul",
        "Strands #412\nBANA\nNAIT\nFRUL",
        "STRANDS\nBANA\nNAIT\nFRUL",
        "Fruit salad\n\nbana\nnait\nfrul",
        "Food\nBANA\nNAIT\nFRUL",
        "Theme: fruit\n25 May 2025\nB A N A\nN A I T\nF R U L",
        "My puzzle\nBANA/NAIT/FRUL",
        "```text\r\nBANA\r\nNAIT\r\nFRUL\r\n```\r\n",
        "sep=;\n;B;A;N;A\n;N;A;I;T\n;F;R;U;L",
        "1. BANA\n2. NAIT\n3. FRUL",
        ",0,1,2,3\n0,B,A,N,A\n1,N,A,I,T\n2,F,R,U,L",
        "BANA\nNAIT\nFRUL\nSent from my phone",
        "Monday,,,\nB,A,N,A\nN,A,I,T\nF,R,U,L",
        "# mine\nBANA\nNAIT\nFRUL",
    ],
)
def test_rows_as_people_type_them(text):
    assert parse_rows(text, name="Strands") == CLEAN


def test_longer_tiles_and_holes():
    assert parse_rows("[QU]I/[U/M].") == parse_rows("Qu i\nu/m .") == (("QU", "I"), ("U/M", ""))
    assert parse_rows(",A,B\nC,D,") == (("", "A", "B"), ("C", "D", ""))
    assert parse_rows("A,,B\nDE-,C,-ER") == (("A", "", "B"), ("DE-", "C", "-ER"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("BANA/NAI/FRUL", "Row 2 has 3 tiles"),
        ("BAN\nNAIT\nFRUL", "Row 1 has 3 tiles"),
        ("Ban\nnait\nfrul", "Row 1 has 3 tiles"),
        ("B4NA\nNAIT\nFRUL", "“4” is not a tile"),
        ("[QU/TE", "is not a tile"),
        ("BANANA\nNAITEA\nFRU LEA", "Row 3 has 2 tiles"),
        (" \n", "no letters"),
        ("A" * 300_000, "too long"),
    ],
    ids=range(8),
)
def test_a_slip_is_named_and_never_taken_for_a_title(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_rows(text)


@given(BOARDS)
def test_formatted_rows_parse_back(rows):
    assert parse_rows(format_rows(rows)) == tuple(rows)


@given(st.text(alphabet='ABq[]/-., ;\t\n#:1é"', max_size=30))
def test_any_text_is_a_rectangle_or_an_explained_error(text):
    with suppress(InputError):
        assert len(set(map(len, parse_rows(text)))) == 1


def test_a_spreadsheet_row_with_a_remark_is_named():
    with pytest.raises(InputError, match="In the row “N,A,I,T,unsure”"):
        parse_rows("B,A,N,A,\nN,A,I,T,unsure\nF,R,U,L,")
    with pytest.raises(InputError, match="B,A,N,A,unchecked"):
        parse_rows("B,A,N,A,unchecked\nN,A,I,T,\nF,R,U,L,")
