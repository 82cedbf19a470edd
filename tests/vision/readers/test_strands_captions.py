import pytest

from strands_gui.vision.readers.strands.captions import Captions


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("0 of 7 theme words found.", 7),
        ("3 of 10 theme words found.", 10),
        ("4ot6 them eweeds tound", 6),
        ("0 '8 theme words found.", 8),
        ("2 of S theme words found", 5),
        ("2 of theme words found", None),
        ("TODAY'S THEME", None),
        ("4 letter words", None),
    ],
)
def test_the_counter_survives_small_print(line, count):
    assert Captions().word_count([line]) == count


def test_a_number_in_the_theme_is_not_the_count():
    captions, lines = Captions(theme_lines=1), ["| love 4 theme parks", "0 of 7 theme words found."]
    assert (captions.clue(lines), captions.word_count(lines)) == ("I love 4 theme parks", 7)
