from strands_gui.core.overlay import GOLD, Ribbon
from strands_gui.games.colours import with_kept_colours
from strands_gui.games.display import Display, Entry


def shown(*words, numbered=True):
    colours = [GOLD if word == "SPAN" else n for n, word in enumerate(words)]
    entries = (
        Entry(word, word, "", colour, n if numbered else None, shapes=(Ribbon((), colour),), drawn=True)
        for n, (word, colour) in enumerate(zip(words, colours, strict=True), 1)
    )
    return Display({}, entries=tuple(entries))


def last_colours(*displays):
    kept = {}
    for display in displays:
        display, kept = with_kept_colours(display, kept)
    assert all(entry.shapes[0].colour == entry.colour for entry in display.entries)
    return {entry.word: entry.colour for entry in display.entries}


def test_a_word_keeps_its_colour_and_a_new_one_takes_a_free_colour():
    first = shown("SPAN", "A", "B", "C")
    assert last_colours(first, shown("C")) == {"C": 3}
    assert last_colours(first, shown("C"), shown("SPAN", "C", "NEW", "B")) == {"SPAN": GOLD, "C": 3, "B": 2, "NEW": 0}


def test_a_word_that_comes_back_does_not_share_a_colour():
    assert last_colours(shown("A", "B"), shown("A", "C"), shown("A", "B", "C")) == {"A": 0, "C": 1, "B": 2}


def test_words_without_numbers_are_left_alone():
    assert last_colours(shown("A", "B", numbered=False), shown("B", numbered=False)) == {"B": 0}


def test_the_hints_about_one_word_share_a_colour():
    lines = tuple(Entry("6 letters", colour=1, number=1, cells=cells, drawn=True) for cells in ((), ((0, 0),)))
    assert [line.colour for line in with_kept_colours(Display({}, entries=lines, hidden=True), {})[0].entries] == [1, 1]
