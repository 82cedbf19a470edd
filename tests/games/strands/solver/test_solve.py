from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.strands_boards import spans
from strands_gui.core.errors import InputError
from strands_gui.core.grid import with_tile
from strands_gui.core.job import Cancelled, Job, Options
from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.games.strands.solver.solve import NO_COVER, OUT_OF_TIME, solve, warm_up
from tests.support import strands_twin as twin
from tests.support.strands_puzzles import assert_legal, laid, solved, words_of

ZOO = "ZOOANIMALS GIRAFFE ELEPHANT ZEBRA MONKEY TIGER {}"


def spangram_of(answer):
    return next(word for word in answer.words if word.spangram)


@pytest.mark.parametrize("seed", range(4))
def test_it_names_the_answer_that_was_laid(seed):
    puzzle, paths = laid(seed=seed)
    best = solved(puzzle).answers[0]
    assert {word.word: set(word.path) for word in best.words} == {word: set(path) for word, path in paths.items()}
    assert spangram_of(best).text == "FRUIT SALAD"
    assert not any(twin.crossings(a.path, b.path) for a, b in combinations(best.words, 2))


def test_it_needs_neither_clue_nor_count():
    puzzle, paths = laid()
    assert words_of(solved(StrandsPuzzle(puzzle.rows)).answers[0]) == set(paths)


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("OUTOFTHISWORLD MERCURY JUPITER SATURN NEPTUNE ECLIPSE", "OUT OF THIS WORLD"),
        ("ITSAPARTY BALLOONS CONFETTI STREAMERS CAKE GIFTS MUSIC", "IT'S A PARTY"),
    ],
)
def test_a_spangram_of_short_words_is_shown_with_its_spaces(words, text):
    assert spangram_of(solved(laid(words, clue=None)[0]).answers[0]).text == text


def test_a_compound_spangram_is_not_split():
    puzzle, _ = laid("SUPERHEROES BATMAN WOLVERINE AQUAMAN FLASH HULK FALCON", "Capes")
    assert spangram_of(solved(puzzle).answers[0]).text == ""


@pytest.mark.parametrize(
    ("words", "clue"),
    [
        ("ANATOMY HEART KIDNEY LIVER STOMACH PANCREAS SPLEEN LUNG", "Inside you"),
        ("SOLARSYSTEM EARTH JUPITER SATURN URANUS MERCURY METEOR", "In orbit"),
    ],
)
def test_meaning_chooses_between_anagrams(words, clue):
    puzzle, paths = laid(words, clue)
    assert words_of(solved(puzzle).answers[0]) == set(paths)


@pytest.mark.parametrize(
    ("words", "size"),
    [
        ("FRUIT BANANA APPLE LIME", (5, 4)),
        ("INSTRUMENTS TRUMPET VIOLIN CLARINET GUITAR PIANO TROMBONE FLUTE UKULELE", (9, 7)),
    ],
)
def test_other_sizes(words, size):
    puzzle, paths = laid(words, None, size)
    assert words_of(solved(puzzle).answers[0]) == set(paths)


def test_alternatives_differ_in_words_and_their_odds_are_coherent():
    answers = solved(StrandsPuzzle(laid()[0].rows), top=10).answers
    chances = [answer.probability for answer in answers]
    assert len({frozenset(words_of(answer)) for answer in answers}) == len(answers) > 1
    assert chances == sorted(chances, reverse=True)
    assert 0.5 < chances[0] < sum(chances) < 1
    for answer in answers:
        assert spans(spangram_of(answer).path, 8, 6)
        for word in answer.words:
            holding = [other for other in answers if word.word in words_of(other)]
            agreeing = [other for other in holding if not word.spangram or spangram_of(other).word == word.word]
            assert sum(other.probability for other in agreeing) - 1e-9 <= word.probability < 1


def test_a_sure_word_is_no_sure_spangram_when_another_word_spans_too():
    best = solved(StrandsPuzzle(tuple(map(tuple, ("YELLOW", "PURPLE", "ORANGE"))), "Colours", 3)).answers[0]
    assert words_of(best) == {"YELLOW", "PURPLE", "ORANGE"}
    assert spangram_of(best).probability < min(word.probability for word in best.words[1:]) - 0.01


def test_a_word_in_no_list_is_offered_and_marked():
    puzzle, paths = laid(ZOO.format("QUOMBLE"), "Behind bars")
    best = solved(puzzle).answers[0]
    assert [set(word.path) for word in best.words if word.unlisted] == [set(paths["QUOMBLE"])]
    assert (best.probability or 0) < 0.9


def test_an_own_word_is_used_like_a_listed_one():
    puzzle, paths = laid(ZOO.format("XKWYJQV"), "Behind bars")
    best = solved(puzzle, own_words=("XKWYJQV",)).answers[0]
    assert words_of(best) == set(paths)
    assert not any(word.unlisted for word in best.words)


def test_a_word_list_replaces_the_lexicon(tmp_path):
    puzzle, paths = laid(ZOO.format("XKWYJQV"), "Behind bars")
    listing = tmp_path / "words.txt"
    listing.write_text("\n".join(paths).lower())
    assert words_of(solved(puzzle, wordlist=listing).answers[0]) == set(paths)
    listing.write_text("\n".join(set(paths) - {"TIGER"}))
    best = solved(puzzle, wordlist=listing).answers[0]
    assert (words_of(best), best.complete) == (set(paths) - {"TIGER"}, False)


def test_a_rude_word_is_used_only_where_nothing_else_fits():
    top = tuple("WORD"), tuple("PLAY")
    assert "SHIT" not in words_of(solved(StrandsPuzzle((*top, ("S", "H", "", ""), ("I", "T", "", "")))).answers[0])
    assert "FUCK" in words_of(solved(StrandsPuzzle((*top, tuple("FUCK")))).answers[0])


def test_one_wrong_letter_spoils_one_word_and_the_certainty():
    puzzle, paths = laid()
    best = solved(replace(puzzle, rows=with_tile(puzzle.rows, paths["CHERRY"][3], "Q"))).answers[0]
    assert len(words_of(best) & set(paths)) >= len(paths) - 2
    assert (best.probability or 0) < 0.5


@pytest.mark.parametrize("letter", "EQ")
def test_a_board_of_one_letter_gets_a_partial_answer(letter):
    solution = solved(StrandsPuzzle(((letter,) * 6,) * 8))
    assert not solution.answers[0].complete
    assert NO_COVER in solution.notes


def test_with_no_time_it_gives_what_it_has():
    solution = solved(laid()[0], time_limit=0)
    assert solution.answers[0].words
    assert OUT_OF_TIME in solution.notes


def test_an_answer_is_reported_before_the_end():
    puzzle, events = laid(ZOO.format("QUOMBLE"), "Behind bars")[0], []
    solve(puzzle, Options(), Job(120, lambda share, _: events.append(share), events.append))
    shares = [event for event in events if isinstance(event, float)]
    reports = [event for event in events if not isinstance(event, float)]
    assert shares == sorted(shares)
    assert events.index(reports[0]) < events.index(shares[-2])
    assert_legal(puzzle.rows, reports[0].answers[0])


def test_cancel_stops_it():
    job = Job(120, report_progress=lambda *_: job.cancel())
    with pytest.raises(Cancelled):
        solve(laid()[0], Options(), job)


def test_warming_up_leaves_nothing_to_compile():
    from strands_gui.games.strands.solver.candidates import chains, walk
    from strands_gui.games.strands.solver.cover import exact, prices

    kernels = chains._extend, exact._descend, prices._balance, walk._walk
    warm_up()
    assert all(kernel.signatures for kernel in kernels)
    puzzle, paths = laid(ZOO.format("QUOMBLE"), "Behind bars")
    solved(replace(puzzle, hinted=paths["ZEBRA"], word_count=None))
    assert [len(kernel.signatures) for kernel in kernels] == [1] * len(kernels)


@pytest.mark.parametrize(("rows", "message"), [((("A",) * 12,) * 11, "limit is 124"), ((("QU", "A"),), "one letter")])
def test_boards_that_are_refused(rows, message):
    with pytest.raises(InputError, match=message):
        solved(StrandsPuzzle(rows))


@settings(max_examples=40)
@given(
    st.integers(1, 4).flatmap(
        lambda width: st.lists(st.tuples(*[st.sampled_from([*"AEIORSTLNQ", ""])] * width), min_size=1, max_size=4)
    ),
    st.none() | st.text(max_size=12),
    st.none() | st.integers(1, 6),
)
def test_any_small_board_gets_legal_answers(rows, clue, word_count):
    answers = solved(StrandsPuzzle(tuple(rows), clue, word_count), top=3).answers
    assert 1 <= len(answers) <= 3
    assert 0 <= sum(answer.probability or 0 for answer in answers) <= 1
