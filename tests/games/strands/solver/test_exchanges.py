import pytest

from strands_gui.core.job import Job, Options
from strands_gui.games.strands.solver.board.cellsets import set_of
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.board.placement import Placement
from strands_gui.games.strands.solver.candidates.finder import CandidateFinder
from strands_gui.games.strands.solver.candidates.placements import Catalogue
from strands_gui.games.strands.solver.candidates.walk import AS_READ, WITH_A_SLIP
from strands_gui.games.strands.solver.candidates.words import fitting_words
from strands_gui.games.strands.solver.mending.exchanges import regroupings, resplits
from strands_gui.games.strands.solver.mending.near_misses import near_misses
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.games.strands.solver.report.answers import spaced_text
from strands_gui.words.grid.trie import find
from strands_gui.words.model.lexicon import load_lexicon
from strands_gui.words.model.meaning import load_meaning


def placement(text, path, spangram=False):
    parts = tuple(text.split())
    entries = tuple(find(load_lexicon().trie, part) for part in parts)
    return Placement("".join(parts), tuple(path), set_of(path), parts, entries, spangram)


def texts(proposals):
    return {(" ".join(first.parts), *sorted(other.word for other in others)) for first, *others in proposals}


def test_the_spangram_trades_words_but_keeps_its_cells_once_it_is_played():
    letters = Letters(tuple(map(tuple, ("CAFE", "UNEM", "IAHC"))))
    spangram = placement("CAFE MENU", [0, 1, 2, 3, 7, 6, 5, 4], spangram=True)
    proposal = spangram, placement("CHAI", [11, 10, 9, 8])
    found = texts(regroupings(proposal, letters, ()))
    assert found >= {("CAFE", "CHAI", "MENU"), ("CHAI", "CAFE", "MENU")}
    assert ("CAFE CHAI", "MENU") not in found  # those two do not touch
    assert not list(regroupings(proposal, letters, {spangram.mask}))


def test_a_word_that_a_slip_broke_in_two_is_joined_again():
    letters = Letters(tuple(map(tuple, ("SUMMER", ("E", "H", "T", "A", "H", "W"), ("R", *[""] * 5)))))
    phrase = placement("SUMMER WHAT HER", [0, 1, 2, 3, 4, 5, 11, 10, 9, 8, 7, 6, 12], spangram=True)
    mended = {each.parts: each.changes for (each,) in near_misses((phrase,), letters, load_lexicon(), (), WITH_A_SLIP)}
    assert mended["SUMMER", "WEATHER"] == ((10, "E"),)


def resplit(rows, *proposal):
    letters, theme = Letters(tuple(map(tuple, rows))), Theme(load_meaning(), None)
    words = fitting_words(letters, load_lexicon(), AS_READ, Options(), Job())
    return texts(resplits(proposal, CandidateFinder(words, Catalogue(letters), theme, Options(), Job()), ()))


def test_a_stray_s_moves_to_the_spangram():
    spangram = placement("FARM TOOL", [0, 1, 2, 3, 4, 9, 8, 7], spangram=True)
    rakes = placement("RAKES", [13, 12, 11, 10, 6])
    assert ("FARM TOOLS", "RAKE") in resplit(("FARMT", "XSLOO", "EKARX"), spangram, rakes)


def test_two_words_become_one():
    words = placement("FOOT", [4, 5, 6, 7]), placement("BALL", [11, 10, 9, 8])
    assert ("GAME", "FOOTBALL") in resplit(("GAME", "FOOT", "LLAB"), placement("GAME", range(4), spangram=True), *words)


def test_an_assumed_slip_may_be_another_letter_but_no_second_slip_is_added():
    letters = Letters(tuple(map(tuple, ("ZAKE", "RING"))))
    proposal = placement("SAKE", range(4))._replace(changes=((0, "S"),)), placement("RING", range(4, 8))
    found = [
        (first.word, second.word) for first, second in near_misses(proposal, letters, load_lexicon(), (), WITH_A_SLIP)
    ]
    assert ("CAKE", "RING") in found and {second for _, second in found} == {"RING"}


@pytest.mark.parametrize(("word", "shown"), [("NIGHTSKY", "NIGHT SKY"), ("COLORINGS", "COLORINGS")])
def test_only_a_run_together_phrase_is_spaced_out(word, shown):
    assert spaced_text(placement(word, range(len(word))), load_lexicon()) == shown
