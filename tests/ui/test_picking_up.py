"""The history, where it meets each game's own ways."""

from strands_gui.session.state import State
from strands_gui.storage import saved

QUOTE = "Go to it"


def play_quote(player, word=None):
    player.enter("gridogram", QUOTE)
    player.choose(player.panel.mode, "play")
    if word:
        player.guess(word)


def test_entering_a_quote_again_loses_none_of_its_play(player):
    play_quote(player, "go")
    player.enter("boggle", "AB/CD")
    play_quote(player)
    assert player.progress.words == ("GO",)


def open_friends_gridogram(player, file):
    player.enter("gridogram", QUOTE)
    game = player.controller.state.game
    saved.save(State(game, game.play.for_a_friend(player.puzzle, player.controller.solution)), file)
    player.drop(file)


def test_a_friends_quote_is_shown_only_when_the_player_agrees(player, tmp_path):
    open_friends_gridogram(player, tmp_path / "g.strands")
    player.switch_view()
    player.choose(player.panel.mode, "make")
    assert (player.panel.mode.currentData(), player.panel.quote.text()) == ("play", "")
    player.press(player.window.banner.offer)
    assert (player.panel.mode.currentData(), player.panel.quote.text()) == ("make", QUOTE)


def test_a_friends_gridogram_takes_typed_guesses_and_opens_where_it_was_left(player, start, tmp_path):
    open_friends_gridogram(player, file := tmp_path / "g.strands")
    rows = player.puzzle.rows
    player.guess("got")
    assert player.verdict == "GOT is not one of the words."
    player.guess("it")
    assert (player.verdict, player.message, player.puzzle.rows) == ("Found IT.", "", rows)
    player.window.close()
    (later := start()).drop(file)
    assert later.controller.is_playing and later.words == ["IT"] and later.puzzle.sealed
    assert "IT" in (blanks := later.window.views.title.text()) and "GO" not in blanks


def test_a_friends_strands_opens_where_it_was_left(player, tmp_path):
    player.trigger(player.commands.practise_again)
    saved.save(player.controller.state, file := tmp_path / "s.strands")
    player.trace(player.puzzle.secret[0].path)
    found = player.words
    player.drop(file)
    assert player.words == found and len(found) == 1 and not player.panel.count.isEnabled()
    player.press(player.window.banner.offer)
    assert not player.words


def test_a_shuffled_hive_is_the_same_hive(player):
    player.enter("spelling-bee", "ETLBYIG")
    player.fill(player.answers.found, "belt")
    player.enter("spelling-bee", "EGIYBLT")
    assert (player.puzzle.letters, player.progress.words) == ("EGIYBLT", ("BELT",))
    assert not player.controller.state.doubtful
    player.enter("spelling-bee", "TELBYIG")
    assert not player.progress.words


def test_an_older_save_of_a_hive_takes_no_word_from_the_history(player, tmp_path):
    player.enter("spelling-bee", "ETLBYIG")
    saved.save(player.controller.state, file := tmp_path / "old.strands")
    player.fill(player.answers.found, "belt")
    player.drop(file)
    player.fill(player.answers.found, "tile")
    assert player.progress.words == ("BELT", "TILE")


def test_a_level_is_the_same_with_its_wheel_shuffled_and_squares_filled(player):
    player.enter("wordscapes", "CAT\n###.\n#...\n#...")
    player.controller.set_values("Refusal", {"banned": ["TAC"]})
    player.enter("wordscapes", "TCA\nCAT.\n#...\n#...")
    assert (player.puzzle.letters, player.puzzle.layout[0], player.progress.refused) == ("TCA", "CAT.", ("TAC",))
    assert not player.controller.state.doubtful


def test_a_board_comes_back_with_its_rules_and_values(player):
    player.enter("boggle", "TEA/RIN/LDS")
    player.choose(player.panel.rules, "ruzzle")
    player.controller.set_tile((0, 0), "7")
    player.enter("boggle", "TEA/RIN/LDS")
    assert "Picked up" in player.message and not player.controller.state.doubtful
    assert (player.puzzle.rules, player.controller.display.tiles[0, 0]) == ("ruzzle", "T7")


def test_a_word_search_keeps_its_marks_and_added_words_whatever_list_comes_with_it(player):
    text = "CATS\nODOG\nWXYZ\nHENQ\nWords: cat, dog"
    player.enter("word-search", text)
    player.controller.set_values("Word list", {"targets": ["CAT", "DOG", "HEN"], "locked": ["DOG"]})
    player.enter("word-search", text)
    assert (player.puzzle.targets, player.progress.words) == (("CAT", "DOG", "HEN"), ("DOG",))
