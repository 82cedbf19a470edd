"""What the page can do, through its requests."""

import io
import json
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from PIL import Image

from strands_gui.games.registry import GAMES
from strands_gui.phone import desk
from strands_gui.storage.history import entries
from strands_gui.storage.settings import EVERYTHING, store_settings
from tests.support import sample
from tests.support.figure_screens import box_screen, hive_screen
from tests.support.grid_screens import app_tiles
from tests.support.phone import Phone, file_of, request, upload
from tests.support.private import has_red, private_shot, stored_pictures
from tests.support.sheets import made_search, sheet
from tests.support.tile_screens import alphabear_screen, wordscapes_screen


def tiles(text):
    return app_tiles(tuple(map(tuple, text.split("/"))))


PICTURES = {
    "strands": lambda: sample.state().picture,
    "boggle": lambda: tiles("SLAT/BIEN/ORTA/DEMS"),
    "wordscapes": lambda: wordscapes_screen("PLANET", ["######", "#..#..", "#..###"]),
    "alphabear": lambda: alphabear_screen({divmod(n, 3): (letter, 3) for n, letter in enumerate("BEARSTONK")}),
    "gridogram": lambda: tiles("IGTW/LHOR/DSAK/YNME"),
    "word-search": lambda: sheet(made_search()),
    "spelling-bee": lambda: hive_screen("OWRKLAD"),
    "letter-boxed": lambda: box_screen(("WKN", "OBA", "REH", "CUT")),
}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_takes_hints_marks_and_a_correction_and_is_revealed_and_saved(url, game):
    store_settings(reveal=EVERYTHING)  # that is for the window
    phone = Phone(url, file_of(PICTURES[game]().pixels))
    phone.do("game", key=game)
    if game == "gridogram":
        assert phone.page["wants_details"]
        phone.do("detail", key="lengths", text="4 5 4 5 4")
    listed = phone.words  # a word search's own
    assert phone.page["game"] == game and phone.page["hidden"] and (game == "word-search" or not listed)
    while phone.page["next_hint"] == "Hint":
        assert set(phone.words) <= set(listed) and phone.do("hint").status == 200
    phone.do("hint")
    given = next(line for line in phone.page["lines"] if "revealed" in line["detail"])
    before = phone.page["headline"]
    phone.do(**given["pick"])
    phone.do(**next(line for line in phone.page["lines"] if line["picked"])["buttons"][0]["action"])
    assert phone.page["headline"] != before and given["text"] in phone.words, phone.page["verdict"]
    phone.do("undo")

    cell = phone.page["board"]["cells"][0]
    assert phone.look("?cell={},{}".format(*cell["cell"]))["cell"]["cell"] == cell["cell"]
    assert phone.do("correct", cells=[cell["cell"]], text="f").status == 200
    assert phone.page["board"]["cells"][0]["spoken"].startswith("F")
    phone.do("undo")

    hidden = request(f"{phone.url}/board.jpg").body
    phone.do("reveal")
    assert not phone.page["hidden"] and len(phone.words) > 1 and request(f"{phone.url}/board.jpg").body != hidden
    assert min(Image.open(io.BytesIO(request(f"{phone.url}/picture.png").body)).size) > 300


def test_the_reply_in_json_is_what_solve_prints(url, run):
    (printed,), reply = run("solve", sample.PICTURE, "--json"), upload(url, name="C:\\\\Users\\\\strands.png").json
    page = reply.pop("page")
    assert reply | {"seconds": 0} == printed | {"seconds": 0, "source": "strands.png"}
    assert request(page.replace("#", "puzzles/")).json["title"] == sample.THEME
    assert upload(url, headers={}).headers["Location"].startswith(f"{url}#")


def test_a_suggestion_is_offered_and_accepted(url):
    phone = Phone(url)
    phone.do("detail", key="word_count", text="11")
    phone.do(**phone.page["questions"][0]["buttons"][0]["action"])
    assert phone.page["fields"][1]["value"] == "8"


def test_a_press_on_an_old_page_or_a_senseless_one_changes_nothing(url):
    phone = Phone(url)
    phone.do("hint")
    lines = phone.page["lines"]
    assert "meanwhile" in phone.do("hint", version=0).json["verdict"]
    senseless = [
        {"do": "correct", "cells": [[50, 50]], "text": "A"},
        {"do": "correct", "cells": [[0, 0]], "text": "<b>"},
        {"do": "detail", "key": "word_count", "text": "x"},
        {"do": "detail", "key": "rows", "text": "AB/CD"},
        {"do": "hint", "key": "nothing"},
        *(
            {"do": do}
            for do in ("correct", "move", "mark", "refuse", "guess", "suggestion", "line", "game", "board", "x")
        ),
    ]
    assert {phone.do(**action).status for action in senseless} == {422}
    assert {request(phone.url, body).status for body in ("", "[]", "{")} == {422}
    assert phone.look()["lines"] == lines


@pytest.mark.parametrize("history", [True, False])
def test_an_upload_is_stored_as_any_picture_is(url, history, tmp_path, data_folder):
    store_settings(history=history)
    shot = private_shot(tmp_path / "shot.jpg").read_bytes()
    Phone(url, shot).do("guess", text="comet")
    pictures = stored_pictures(data_folder)
    assert len(pictures) == len(entries.listing()) == history and not any(map(has_red, pictures))
    assert Phone(url, shot).words == ["COMET"] * history


def test_only_the_latest_puzzles_stay_in_memory(url, monkeypatch):
    monkeypatch.setattr(desk, "MOST_VISITS", 1)
    first, second = Phone(url), Phone(url)
    assert (request(first.url).status, request(second.url).status) == (404, 200)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGTERM")
def test_the_command_serves_with_no_window_until_it_is_stopped(run):
    command = [sys.executable, "-m", "strands_gui", "phone", "--host", "127.0.0.1", "--json", "--port"]
    with subprocess.Popen([*command, "0"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as serving:
        try:
            url = json.loads(serving.stdout.readline())["url"]
            assert {word["word"] for word in upload(url).json["answers"][0]["words"]} == sample.WORDS
            assert request(f"{Phone(url).url}/board.jpg").status == 200
            assert "--port" in run("phone", "--host", "127.0.0.1", "--port", urlsplit(url).port, status=1).err
        finally:
            serving.send_signal(signal.SIGTERM)
        assert (serving.wait(60), serving.stderr.read()) == (143, "")


def test_undo_takes_back_no_word_that_was_found_elsewhere(url):
    first, second = Phone(url), Phone(url)
    second.do("guess", text="comet")
    first.do("guess", text="galaxy")
    first.do("undo")
    third = Phone(url)
    assert first.words == third.words == ["COMET"]
    third.do(**third.page["questions"][0]["buttons"][0]["action"])
    assert third.words == [] and not third.page["questions"]


@pytest.mark.parametrize(("game", "word"), [("spelling-bee", "WOOKL"), ("boggle", "SLIB")])
def test_a_word_that_our_list_lacks_can_be_marked(url, game, word):
    phone = Phone(url, file_of(PICTURES[game]().pixels), game=game)
    assert "not in the word list" in phone.do("guess", text=word).json["verdict"]
    phone.do(**phone.page["overrule"][0]["action"])
    assert phone.words == [word]


def test_a_language_chosen_on_the_phone_holds_for_the_next_picture_of_that_game(url):
    picture = file_of(tiles("CAMI/XXNO/QQQQ/WWWW").pixels)
    phone = Phone(url, picture, game="boggle")
    field = phone.page["fields"][-1]
    assert field["value"] == "English" and "Español" in field["choices"]
    phone.do(field["do"], text="Español")
    phone.do("guess", text="camion")
    assert phone.words == ["CAMIÓN"]
    assert Phone(url, file_of(PICTURES["boggle"]().pixels), game="boggle").page["fields"][-1]["value"] == "Español"
