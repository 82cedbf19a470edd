from dataclasses import replace

import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.overlay import GOLD, PLAYED
from strands_gui.games.progress import Kind, Step
from strands_gui.games.strands.puzzle import Word
from tests.support import sample
from tests.support.player import Player, solution_of


def with_odds(odds, rival=()):
    play = Player.of("strands")
    best = play.solution.answers[0]
    words = tuple(replace(word, probability=odds.get(word.word, 0.99)) for word in best.words)
    play.solution = replace(play.solution, answers=(replace(best, words=words), replace(best, words=rival)))
    return play


def named(text):
    return {word for word in sample.WORDS if word in text.replace(" ", "")}


@pytest.fixture
def play():
    return with_odds({})


def test_a_theme_word_lights_up_whether_typed_or_traced(play):
    assert play.guess("COMET").message == "COMET is a theme word!"
    assert play.guess(sample.SPANGRAM, sample.path_of(sample.SPANGRAM)).step.role == "spangram"
    assert [(entry.word, entry.colour) for entry in play.shown.entries] == [("COMET", PLAYED), (sample.SPANGRAM, GOLD)]
    assert play.shown.headline == "2 of 8 theme words found" and len(play.shown.spent) == 13


@pytest.mark.parametrize(
    ("word", "said"),
    [("COMET", "already"), ("ART", "Too short"), ("ZEBRA", "cannot be traced"), ("COME", "left"), ("LSAB", "not in")],
)
def test_a_wrong_guess_changes_nothing(play, word, said):
    play.guess("COMET")
    before = play.shown
    assert said in play.guess(word).message and play.shown == before


def test_three_different_ordinary_words_earn_a_hint_and_taking_one_spends_it(play):
    said = [play.guess(word).message for word in ("PLAN", "PLAN", "PLANE", "NIGHT")]
    assert ["1 of 3" in said[0], "already" in said[1], "2 of 3" in said[2], "earned" in said[3]] == [True] * 4
    assert "earned 1 hint" in play.shown.caption and not play.shown.entries and not named(" ".join(said[:2] + said[3:]))
    play.hint()
    assert "earned" not in play.shown.caption


def test_doubt_is_owned_up_to_without_naming_the_solvers_word():
    play = with_odds({"PLANET": 0.6}, rival=(Word("PLANE", sample.path_of("PLANE"), probability=0.4),))
    verdicts = [play.guess(word) for word in ("PLANE", "PLAN", "NIGHT")]
    assert [verdict.unsure for verdict in verdicts] == [True, True, False] and "40%" in verdicts[0].message
    assert play.hint(sample.path_of("PLANET")[0]).text == "Probably 6 letters" and "not sure" in play.shown.caption
    assert not named(" ".join(verdict.message for verdict in verdicts) + play.shown.caption)
    assert "not sure (60%)" in play.guess("PLANET").message


def test_the_result_has_the_words_and_hints_in_the_order_played():
    play = Player.of("strands", Step(Kind.SEEN, "MOON", sample.path_of("MOON")))
    play.guess("COMET")
    play.hint("spangram")
    play.guess("PLAN")
    play.guess(sample.SPANGRAM)
    play.hint("count")
    for word in sorted(sample.WORDS - {"MOON", "COMET", sample.SPANGRAM}):
        assert not play.shown.result
        play.guess(word)
    play.state = replace(play.state, progress=replace(play.state.progress, finished="2025-01-31"))
    assert play.shown.result == f"Strands “{sample.THEME}”\n2025-01-31\n🔵🔵💡🟡💡🔵🔵🔵🔵🔵"
    assert play.shown.headline == "Finished, with 2 hints" and not play.coming()


def test_the_spangram_can_be_asked_for_first_and_comes_gently(play):
    steps = [play.hint("spangram") for _ in range(6)]
    assert [f"{step.text} {step.detail}".strip() for step in steps[:3]] == [
        "The spangram runs side to side",
        "8 letters",
        "Starts with N",
    ]
    assert [len(step.cells) for step in steps] == [0, 0, 0, 1, 8, 8]
    assert [step.word for step in steps] == [""] * 5 + [sample.SPANGRAM]


@pytest.mark.parametrize("cell", sample.TILES)
def test_hints_on_a_cell_lead_to_its_word_alone(play, cell):
    steps = [play.hint(cell) for _ in range(5)]
    assert steps[0].cells == (cell,) and cell in steps[-1].cells
    assert [entry.word for entry in play.shown.entries] == [steps[-1].word] and steps[-1].word in sample.WORDS


def test_the_gentle_hints_count_only_what_is_left(play):
    assert (play.hint("count").text, play.hint("lengths").text) == ("8 words left", "Lengths: 4, 5, 6, 6, 6, 6, 7, 8")
    play.guess("MOON")
    assert [entry.text for entry in play.lines] == ["7 words left", "Lengths: 5, 6, 6, 6, 6, 7, 8"]
    letters = [play.hint("letter").detail[-1] for _ in range(7)]
    assert sorted(letters) == sorted(word[0] for word in sample.WORDS - {"MOON"})


def test_next_hint_goes_on_with_the_word_last_asked_about(play):
    play.hint(sample.path_of("MOON")[2])
    play.hint(sample.path_of("COMET")[2])
    assert play.hint().text == "Starts with C"


def test_a_guess_is_no_longer_lit_once_its_word_leaves_the_answer(play):
    play.guess("COMET")
    best = play.solution.answers[0]
    play.solution = replace(play.solution, answers=(replace(best, words=best.words[:0], complete=False),))
    assert not play.shown.spent


def test_a_guess_is_dropped_once_the_board_no_longer_spells_it(play):
    play.guess("MOON")
    play.solution = None
    assert play.shown.spent
    play.state = play.state.with_puzzle(play.state.game.editing.resized(play.state.puzzle, 4, 4))
    assert not play.shown.entries


def test_a_made_board_is_judged_by_its_own_answer_alone(play):
    split = {"PLANET": ("PLA", "NET")}  # an answer that no solver would give
    secret = []
    for word in sorted(play.solution.answers[0].words, key=lambda word: not word.spangram):
        paths = (word.path[:3], word.path[3:]) if word.word in split else (word.path,)
        secret += [
            Word(text, path, word.spangram) for text, path in zip(split.get(word.word, [word.word]), paths, strict=True)
        ]
    play.state = play.state.with_puzzle(replace(play.state.puzzle, secret=tuple(secret)))
    play.solution = solution_of(play.state)
    verdict = play.guess("PLANET")
    assert "ordinary" in verdict.message and not verdict.unsure
    assert play.hint(secret[[word.word for word in secret].index("NET")].path[0]).text == "3 letters"
    assert play.guess("NET").message == "NET is a theme word!"


def test_the_command_gives_hints_on_a_topic_or_a_cell(run):
    def hints(*flags):
        (line,) = run("solve", sample.TEXT, "--clue", sample.THEME, "--json", *flags)
        return [hint["text"] for hint in line["hints"]], line["more_hints"]

    (text,), more = hints("--hint-on", "spangram")
    assert text.startswith("The spangram runs side to side") and more
    texts, more = hints("--hint-on", "0,0", "--hint", 6)
    assert named(" ".join(texts)) == {"COMET"} and len(texts) == 2 and more  # and then the nearest other word
    assert "0,0 to 7,5" in run("solve", sample.TEXT, "--hint-on", "8,0", status=1).err
    printed = run("solve", "AB/CD", "--game", "boggle", "--hint-on", "spangram", status=1)
    assert "Boggle has no such hints" in printed.err


@pytest.mark.parametrize(("count", "said"), [(47, "47 letters, 1 too few"), (50, "2 too many"), (9, "one line")])
def test_a_miscounted_line_of_letters_is_told_by_how_many(play, count, said):
    with pytest.raises(InputError, match=said):
        play.state.game.parse((sample.TEXT.replace("/", "") * 2)[:count])


@pytest.mark.parametrize("traced", [False, True])
def test_an_answers_cells_in_another_order_can_be_insisted_on(play, traced):
    verdict = play.guess("NOOM", sample.path_of("MOON")[::-1] if traced else ())
    assert verdict.unsure and set(verdict.overruled.cells) == set(sample.path_of("MOON")) and not named(verdict.message)
