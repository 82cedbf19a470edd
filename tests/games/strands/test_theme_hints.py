import pytest

from strands_gui.core.languages import ENGLISH
from strands_gui.games.strands.play.theme_hints import nudge, sense_in
from strands_gui.games.strands.puzzle import Word
from tests.support import sample
from tests.support.player import Player


def answer(spangram, words):
    return Word(spangram.replace(" ", ""), (), True, spangram), *(Word(word, ()) for word in words.split())


@pytest.mark.parametrize(
    ("spangram", "words", "said"),
    [
        ("FRESH CATCH", "", ""),
        ("HAND TOOLS", "CHISEL PLIERS WRENCH MALLET", "Think of"),
        ("ORCHESTRA", "VIOLIN OBOE CELLO FLUTE", "instrument"),
    ],
)
def test_a_nudge_is_near_the_theme_and_holds_no_answer(spangram, words, said):
    text = nudge(answer(spangram, words), "")
    assert said in text and bool(text) == bool(words)
    assert not [word for word in f"{spangram} {words}".split() if word in ENGLISH.word(text)]


def test_a_nudge_does_not_repeat_the_clue():
    assert "instrument" not in nudge(answer("ORCHESTRA", "VIOLIN OBOE CELLO FLUTE"), "Pick an instrument")


def test_its_own_wording_gives_no_answer_away():
    text = nudge(answer("BRAIN POWER", "THINK PONDER REASON REFLECT IMAGINE CONSIDER"), "")
    assert text and "think" not in text.lower()


def test_halves_of_phrases_get_no_nudge():
    assert not nudge(answer("SPIDERS", "HOUSE HUNTSMAN RECLUSE WIDOW VIOLIN"), "")


def test_a_meaning_fits_the_theme_or_is_not_given():
    assert "musical" in sense_in("BASS", answer("CHOIR", "BASS TENOR ALTO SOPRANO"))
    assert "spy" in sense_in("MOLE", answer("ESPIONAGE", "MOLE AGENT SLEEPER INFORMANT"))
    assert not sense_in("DOTS", answer("CANDY BRANDS", "DOTS NERDS SKITTLES STARBURST"))


def test_the_commonest_sense_is_given_if_it_fits_too():
    assert "licensed" in sense_in("DOCTOR", answer("HOSPITAL STAFF", "DOCTOR NURSE SURGEON MIDWIFE THERAPIST"))


def test_the_nudge_is_the_first_hint_and_the_spangram_the_next(run):
    play = Player.of("strands")
    first, second = play.hint().text, play.hint().text
    assert first.startswith("Think of") and "spangram" in second
    assert first in run("solve", sample.TEXT, "--clue", sample.THEME, "--hint-on", "theme").out
