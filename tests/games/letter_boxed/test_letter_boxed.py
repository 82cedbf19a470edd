from dataclasses import replace
from itertools import pairwise, product
from random import Random

import numpy as np
import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.core.overlay import Line
from strands_gui.games.display import View
from strands_gui.games.letter_boxed.chains import Links, Position, cheapest_chains, word_pairs
from strands_gui.games.letter_boxed.game import LetterBoxed
from strands_gui.games.letter_boxed.unlisted import unlisted_words
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.session.carrying import carried_over
from strands_gui.session.playing import unmarked
from strands_gui.session.state import State
from strands_gui.words.lists.play import built_in
from tests.support.player import Player

GAME = LetterBoxed()
BOX = GAME.parse("TAE/RCL/NUI/MSO")
LETTERS = "ABCDEFGHIJKL"


def solved(puzzle, **options):
    return GAME.solve(puzzle, Options(**options), Job(60))


def finishes(words, letters=LETTERS):
    return set("".join(words)) == set(letters) and all(a[-1] == b[0] for a, b in pairwise(words))


def random_words(seed, count, length):
    rng = Random(seed)
    return ["".join(rng.sample(LETTERS, length)) for _ in range(count)]


@pytest.mark.parametrize("seed", range(3))
def test_pairs_are_those_that_a_plain_search_finds(seed):
    words = random_words(seed, 80, 8)
    pairs = {(words[a], words[b]) for a, b in word_pairs(Links.of(words, LETTERS), Position())}
    assert pairs and pairs == set(filter(finishes, product(words, repeat=2)))


@pytest.mark.parametrize("seed", range(3))
def test_longer_chains_are_all_found_cheapest_first(seed):
    words = random_words(seed, 40, 6)
    costs = np.random.default_rng(seed).integers(1, 50, len(words)).astype(np.float32)
    chains = list(cheapest_chains(Links.of(words, LETTERS), costs, Position(), 6, Job(60)))
    assert {tuple(words[n] for n in chain) for chain in chains} == set(filter(finishes, product(words, repeat=3)))
    totals = [costs[list(chain)].sum() for chain in chains]
    assert totals and totals == sorted(totals)


def test_chains_are_legal_and_the_short_everyday_ones_lead():
    chains = solved(box := GAME.parse(GAME.example)).chains
    for chain in chains:
        assert finishes(chain.words, box.letters) and not replace(box, played=chain.words).broken_chain()
    ranks = [(len(chain.words), not chain.everyday) for chain in chains]
    assert ranks == sorted(ranks) and {(2, False), (2, True)} <= set(ranks)


def test_the_chain_goes_on_from_the_words_played():
    puzzle = replace(BOX, played=("TRAIL", "LOT"))
    chains = solved(puzzle).chains
    assert chains and all(finishes((*puzzle.played, *chain.words), BOX.letters) for chain in chains)


def test_a_refused_word_is_in_no_chain():
    player = Player(State(GAME, BOX))
    player.take(Step(Kind.REFUSED, word := player.solution.chains[0].words[0]))
    assert player.solution.chains and not any(word in chain.words for chain in player.solution.chains)


def test_a_word_is_taken_back_with_those_that_hang_on_it():
    state = State(GAME, BOX).with_values({"locked": ["TRAIL", "LOT", "TON"]})
    assert unmarked(state, "LOT").as_played.played == ("TRAIL",)


@pytest.mark.parametrize("later", [("TRAIL", "LOT", "TON"), ("TRAIL", "LIT"), ("SAIL",)])
def test_a_later_picture_of_another_chain_leaves_a_whole_one(later):
    states = (State(GAME, BOX).with_values({"locked": words}) for words in (("TRAIL", "LOT"), later))
    assert carried_over(*states).as_played.played == later


def test_an_old_picture_does_not_oust_the_words_played_since():
    pictured = State(GAME, BOX, progress=Progress((Step(Kind.SEEN, "TRAIL"), Step(Kind.SEEN, "LIT"))))
    played = replace(pictured, progress=Progress((Step(Kind.SEEN, "TRAIL"), Step(Kind.GUESSED, "LOT"))))
    assert carried_over(played, pictured).progress.words == ("TRAIL", "LOT")


def test_playing_the_best_chain_finishes_the_box():
    puzzle = replace(BOX, played=solved(BOX).chains[0].words)
    assert GAME.display(puzzle, solved(puzzle), View()).headline == "The box is finished"


def test_the_chain_is_drawn_letter_by_letter():
    solution = solved(BOX)
    lines = [shape for shape in GAME.display(BOX, solution, View()).overlay() if isinstance(shape, Line)]
    assert tuple("".join(BOX.sides[s][n] for s, n in line.cells) for line in lines) == solution.chains[0].words


def test_hints_give_the_lengths_and_then_the_first_word_letter_by_letter(tmp_path):
    puzzle = GAME.parse("FSG/LHR/AIU/NOT")
    (tmp_path / "list.txt").write_text("flashing\ngrouts")
    player = Player(State(GAME, puzzle), solved(puzzle, wordlist=tmp_path / "list.txt")).with_first_hints(5)
    lengths, length, _meaning, *letters = player.texts
    assert (lengths, length, letters) == ("Lengths: 6, 8", "8 letters", ["Starts with F", "Starts with FL"])


def test_words_outside_the_list_are_of_the_boxs_letters():
    words = unlisted_words(BOX.letters, built_in())
    assert len(words) > 100 and not any(word.strip(BOX.letters) or word in built_in() for word in words)


def test_a_box_that_cannot_be_finished_says_so():
    solution = solved(GAME.parse("QXZ/JVK/WFP/BGH"))
    assert not solution.chains and "Check the letters" in solution.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "taerclnuimso",
        "tae rcl nui mso",
        "TAE-RCL-NUI-MSO",
        "t,a,e\r\nr,c,l\r\nn,u,i\r\nm,s,o",
        "Top: TAE\nRight: RCL\nBottom: NUI\nLeft: MSO",
    ],
)
def test_sides_as_people_write_them(text):
    assert GAME.parse(text) == BOX


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"sides": "TAE/RCL/NUI"}, "has 3 sides"),
        ({"sides": "TAE/RC/NUI/MSO"}, "right side, “RC”, has 2 letters"),
        ({"sides": "TAE/RCL/NUI/MST"}, "T is there more than once"),
        ({"sides": "TAERCLNUIMS"}, "has 11 letters"),
        ({"sides": BOX.sides, "locked": ["TEN"]}, "TEN takes T and then E from the same side"),
        ({"sides": BOX.sides, "locked": ["TRAIL", "TON"]}, "TON does not start with L"),
    ],
)
def test_wrong_input_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        solved(State.from_json(GAME, data).as_played)


def test_a_long_chain_from_the_players_own_list_does_not_blame_the_letters(tmp_path):
    (own := tmp_path / "own.txt").write_text("ADGJ\nJBEHK\nKCFIL\n")
    (note,) = solved(GAME.parse("ABC/DEF/GHI/JKL"), wordlist=own).notes
    assert "words that you chose" in note
