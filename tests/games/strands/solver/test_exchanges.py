from strands_gui.games.strands.solver.cellsets import set_of
from strands_gui.games.strands.solver.exchanges import regroupings
from strands_gui.games.strands.solver.letters import Letters
from strands_gui.games.strands.solver.near_misses import near_misses
from strands_gui.games.strands.solver.pieces import Piece
from strands_gui.words.grid.trie import find
from strands_gui.words.model.lexicon import load_lexicon


def piece(text, path, spangram=False):
    parts = tuple(text.split())
    entries = tuple(find(load_lexicon().trie, part) for part in parts)
    return Piece("".join(parts), tuple(path), set_of(path), parts, entries, spangram)


def texts(proposals):
    return {(" ".join(first.parts), *sorted(other.word for other in others)) for first, *others in proposals}


def test_the_spangram_trades_words_but_keeps_its_cells_once_it_is_played():
    letters = Letters(tuple(map(tuple, ("CAFE", "UNEM", "IAHC"))))
    spangram = piece("CAFE MENU", [0, 1, 2, 3, 7, 6, 5, 4], spangram=True)
    proposal = spangram, piece("CHAI", [11, 10, 9, 8])
    found = texts(regroupings(proposal, letters, ()))
    assert found >= {("CAFE", "CHAI", "MENU"), ("CHAI", "CAFE", "MENU")}
    assert ("CAFE CHAI", "MENU") not in found  # those two do not touch
    assert not list(regroupings(proposal, letters, {spangram.mask}))


def test_a_word_that_a_slip_broke_in_two_is_joined_again():
    letters = Letters(tuple(map(tuple, ("SUMMER", ("E", "H", "T", "A", "H", "W"), ("R", *[""] * 5)))))
    phrase = piece("SUMMER WHAT HER", [0, 1, 2, 3, 4, 5, 11, 10, 9, 8, 7, 6, 12], spangram=True)
    mended = {each.parts: each.changes for (each,) in near_misses((phrase,), letters, load_lexicon(), ())}
    assert mended["SUMMER", "WEATHER"] == ((10, "E"),)
