from strands_gui.games.wordscapes.game import Wordscapes
from strands_gui.games.wordscapes.puzzle import WHEEL_ROW
from strands_gui.session.guess_draft import GuessDraft
from strands_gui.session.state import State
from tests.support.player import Player

GAME = Wordscapes()


def test_a_word_traced_on_the_wheel_is_judged():
    player = Player(State.typed(GAME, "CAT"))

    def verdict(*places):
        draft = GuessDraft(tuple((WHEEL_ROW, n) for n in places))
        return player.guess(draft.word(player.state.tiles()), draft.cells)

    assert verdict(0, 1, 2).step.word == "CAT" and not verdict(2, 0, 1).step


def test_a_square_of_the_crossword_spells_nothing():
    draft = GuessDraft(((WHEEL_ROW, 0),))
    assert draft.dragged((0, 2), GAME.play) == draft and (0, 2) in Player(State.typed(GAME, "CAT\n###")).shown.spent
