from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.core.grid import spell
from strands_gui.core.job import Options
from strands_gui.core.languages import ENGLISH, LANGUAGES
from strands_gui.games.display import View
from strands_gui.games.making.familiar import familiar_at
from strands_gui.games.making.letters import letter_odds
from strands_gui.games.play.base import Guess
from strands_gui.games.word_search.maker.shapes import SHAPES
from strands_gui.games.word_search.puzzle import WAYS, step_of
from strands_gui.session.playing import shown, verdict_on, with_step
from tests.support.made import made, rude_by_chance


def search(words, **request):
    return made("word-search", words=words, **request)


def some_words(count, seed):
    return Random(seed).sample([word for word in familiar_at(1, ENGLISH) if len(word) >= 5], count)


@settings(max_examples=25)
@given(
    st.lists(st.text("ASHITE", min_size=3, max_size=7), min_size=1, max_size=12, unique=True),
    st.sampled_from(list(WAYS)),
    st.sampled_from(list(SHAPES)),
)
def test_words_of_few_letters_each_lie_once_in_an_allowed_way_and_nothing_is_rude(words, directions, shape):
    new = search(words, directions=directions, shape=shape)
    assert not new.solution.missing and not rude_by_chance(new.state.puzzle.rows, words)
    for placed in new.solution.words:
        if not any(placed.word in way for other in words if other != placed.word for way in (other, other[::-1])):
            ways = {step_of(placed.path), *[step_of(placed.path[::-1])] * (placed.word == placed.word[::-1])}
            assert not placed.elsewhere and ways & set(WAYS[directions].steps)


def test_forty_words_cross_often_and_take_every_direction():
    new = search(some_words(40, 0), size=[25, 25])
    paths = [placed.path for placed in new.solution.words]
    uses = Counter(cell for path in paths for cell in path)
    assert len(paths) == 40 and sum(any(uses[cell] > 1 for cell in path) for path in paths) >= 30
    assert len(ways := Counter(map(step_of, paths))) == 8 and max(ways.values()) <= 8


def test_the_filler_has_its_languages_letters():
    def distance(code):
        odds = letter_odds(LANGUAGES[code])
        return sum(abs(filler[letter] / filler.total() - odds.get(letter, 0)) for letter in {*filler, *odds})

    new = search(["żółw", "wydra", "niedźwiedź"], size=30, language="pl")
    filler = Counter(spell(new.state.puzzle.rows, new.solution.unused))
    assert min(LANGUAGES, key=distance) == "pl" and filler["Ę"] > filler["Q"] + filler["X"]


def test_the_first_unused_letters_spell_the_message_which_play_tells_only_at_the_end():
    new = search(some_words(6, 1), message="Well done, Zoë!", shape="heart")
    state, playing = new.state, View(hints_only=True)
    assert spell(state.puzzle.rows, new.solution.unused).startswith("WELLDONEZOE") and "Zoë" not in str(state.to_json())
    for placed in new.solution.words:
        assert "Zoë" not in str(shown(state, new.solution, playing))
        state = with_step(state, verdict_on(Guess(placed.word), state, new.solution, playing, Options()).step)
    assert shown(state, new.solution, playing).caption == "The hidden message: Well done, Zoë!"


def test_a_message_may_have_a_listed_word_and_its_own_unlucky_letters():
    for seed in range(5):
        new = search("cat,dog,rabbit,hamster", message="Cat and dog class", seed=seed)
        assert not any(placed.elsewhere for placed in new.solution.words) and len(new.state.puzzle.rows) <= 9
        assert not rude_by_chance(new.state.puzzle.rows, ["CLASS"])


def test_a_word_inside_another_lies_only_there_and_can_be_traced():
    new = search("party\nart\nstop\npots\nParty")
    assert not any(placed.elsewhere for placed in new.solution.words) and len(new.state.puzzle.targets) == 4
    assert new.notes == ("These lie only inside longer words: ART in PARTY, STOP in POTS.",)
    state, line = new.state, next(placed.path for placed in new.solution.words if placed.word == "STOP")
    for guess in (Guess("POTS", line[::-1]), Guess("STOP", line)):
        state = with_step(state, verdict_on(guess, state, new.solution, View(), Options()).step)
    assert state.progress.words == ("POTS", "STOP")


def test_a_list_is_taken_as_it_was_typed():
    typed = "Spelling words:\r\n1. Jack-o'-lantern\r\n2) ice  cream # cold\r\n• año; Straße\r\n\r\n5,St. Louis"
    puzzle = search(typed, language="es").state.puzzle
    assert puzzle.targets == ("JACK-O'-LANTERN", "ICE CREAM", "AÑO", "STRAßE", "ST. LOUIS")
    assert list(puzzle.listed) == ["JACKOLANTERN", "ICECREAM", "AÑO", "STRASSE", "STLOUIS"]


def test_a_theme_gives_its_words():
    assert len({"WHALE", "SHARK", "CRAB", "CORAL", "SQUID"} & set(search("", clue="sea life").state.puzzle.targets)) > 1
    assert {"LAVA", "ERUPTION", "CRATER", "MAGMA"} & set(search("", clue="Volcanoes").state.puzzle.targets)


@pytest.mark.parametrize(
    ("request_", "told"),
    [
        ({"words": "hippopotamus", "size": 8}, "12 letters, too many for 8×8. Choose a larger size"),
        ({"words": "abcd efgh,ijkl,mnop,qrst", "size": [2, 8]}, "sides of 3 to 40"),
        ({"words": "abcd,efgh,ijkl,mnop,qrst", "size": 4}, "fit 5 words on 4×4. Choose a larger size"),
        ({"words": "abcd,efgh", "size": 4, "message": "far too long a one"}, "change the message"),
        ({"words": "Apollo 11"}, "no digits"),
        ({"words": "a"}, "2 to 40 letters"),
        ({"words": [a + b + "q" for a in ENGLISH.alphabet for b in ENGLISH.alphabet]}, "limit is 300"),
        ({"words": "cat", "shape": "blob"}, "one of rectangle"),
        ({"words": "", "clue": "Volcanes", "language": "es"}, "one of these themes: Animales"),
        ({"words": ""}, "no words"),
    ],
)
def test_what_cannot_be_laid_out_is_told_what_to_change(request_, told):
    with pytest.raises(InputError, match=told):
        made("word-search", **request_)
