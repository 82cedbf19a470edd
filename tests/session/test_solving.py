from dataclasses import replace

from strands_gui.core.job import Job, Options
from strands_gui.session.solving import Correction, solve_state
from tests.support import sample

CELL = sample.path_of("GALAXY")[2]


def misread():
    state = sample.state().with_tile(CELL, "I")
    state.game.warm_up(Options())
    return replace(state, doubtful=frozenset({CELL}), runners_up={CELL: ("J", "L")})


def test_a_runner_up_that_makes_a_far_better_answer_is_taken():
    solved = solve_state(misread(), Options(), Job(60))
    assert solved.corrections == (Correction(CELL, "I", "L"),)
    assert {word.word for word in solved.solution.answers[0].words} == sample.WORDS


def test_a_typed_letter_is_never_changed():
    solved = solve_state(misread().with_tile(CELL, "I"), Options(), Job(2))
    assert not solved.corrections and solved.state.tiles()[CELL] == "I"
