import pytest

from strands_gui.cli.main import main

RUDE = ("solve", "--game", "boggle", "SH/TI")


def words_of(line):
    return [each["word"] for each in line["words"]]


def test_define(run):
    mice, unknown, bad = run("define", "Mice", "zzzq", "12", "--json", status=1)
    assert (mice["word"], mice["senses"][0]["part"]) == ("MICE", "noun") and "rodents" in mice["senses"][0]["text"]
    assert unknown["senses"] == [] and "not a word" in bad["error"]
    assert "noun, from MOUSE" in run("define", "mice").out


def test_an_offensive_sense_of_an_innocent_word_is_hidden(run):
    plain, whole = run("define", "prick").out, run("define", "prick", "--offensive").out
    assert "senses hidden" in plain and "penis" not in plain and "penis" in whole


@pytest.mark.parametrize("command", [RUDE, ("anagram", "hits")])
def test_offensive_words_are_only_in_json_unless_asked_for(run, command):
    printed = run(*command)
    assert "SHIT" not in printed.out and "1 offensive word is hidden" in printed.out + printed.err
    assert "SHIT" in run(*command, "--offensive").out
    last = run(*command, "--json")[0]["words"][-1]
    assert (last["word"], last["offensive"]) == ("SHIT", True)


def test_an_export_has_no_offensive_word(run, tmp_path):
    run(*RUDE, "--export", tmp_path / "words.csv")
    assert "HITS" in (text := (tmp_path / "words.csv").read_text()) and "SHIT" not in text


@pytest.mark.parametrize("command", [RUDE, ("anagram", "hits")])
def test_filter_and_common(run, command):
    assert set(words_of(*run(*command, "--filter", "h* 4", "--json"))) == {"HITS", "HIST"}
    assert words_of(*run(*command, "--filter", "h* 4", "--common", "--json")) == ["HITS"]
    with pytest.raises(SystemExit, match="2"):
        main([*command, "--filter", "a+b"])


def test_an_open_pattern_in_anagrams(run):
    assert set(words_of(*run("anagram", "gnisw", "--pattern", "*ing", "--common", "--json"))) == {
        "SWING",
        "WING",
        "SING",
    }


def test_played_words_are_ticked(run):
    assert "found 2 words, for 2 points" in run(*RUDE, "--played", "hits, this").out


def test_a_struck_word_is_remembered_for_that_game_alone(run):
    assert run("strike", "boggle", "hits,", "This", "--json") == [{"game": "boggle", "struck": ["HITS", "THIS"]}]
    run("strike", "boggle", "this", "--restore")
    (line,) = run(*RUDE, "--json")
    assert "HITS" not in words_of(line) and "THIS" in words_of(line) and "struck 1 word" in line["notes"][0]
    assert "HITS" in words_of(*run(*RUDE, "--rules", "word-hunt", "--json"))
    assert "not a word" in run("strike", "boggle", "123", status=1).err


def test_players_and_a_timed_round(run):
    printed = run(*RUDE, "--player", "Ann: hits this", "--player", "Bo: this").out
    assert "Ann wins with 1 point" in printed and "shared" in printed
    (line,) = run(*RUDE, "--timed", "--json")
    assert {"HITS", "THIS"} < set(line["swipe_order"]) < set(words_of(line)) and "SHIT" not in line["swipe_order"]


def test_a_gridogram_saved_for_a_friend_opens_without_its_answer(run, tmp_path):
    run("solve", "--game", "gridogram", "Go on, dog", "--export", tmp_path / "play.strands")
    assert b"on, dog" not in (tmp_path / "play.strands").read_bytes()
    printed = run("solve", tmp_path / "play.strands").out
    assert "0 of 3 words found" in printed and "DOG" not in printed


def test_the_terminal_shows_a_tiles_counts(run):
    assert run(*RUDE, "--rules", "squaredle").out.split()[:4] == ["S·0·2", "H·1·2", "T·1·2", "I·0·2"]
