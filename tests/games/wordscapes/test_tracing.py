from strands_gui.core.job import Options
from strands_gui.games.wordscapes.game import Wordscapes
from strands_gui.games.wordscapes.puzzle import WHEEL_ROW


def test_a_traced_word_is_judged_rightly_before_there_is_a_solution():
    game = Wordscapes()

    def verdict(*places):
        return game.trace(game.parse("CAT"), None, tuple((WHEEL_ROW, n) for n in places), Options())

    assert (verdict(0, 1, 2).word, verdict(2, 0, 1).word) == ("CAT", "")


def test_a_square_of_the_crossword_spells_nothing():
    game = Wordscapes()
    assert not game.trace(game.parse("CAT\n#####"), None, ((0, 4),), Options()).word
