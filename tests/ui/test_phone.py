"""The phone's page in a real browser, with the real window open."""

import io
import socket

import cv2
import numpy as np
import pytest
from PIL import Image
from pillow_heif import from_pillow
from playwright.sync_api import expect

from strands_gui.core.job import Options
from strands_gui.phone import server
from strands_gui.phone.addresses import Address
from strands_gui.render.raster import to_pillow
from strands_gui.storage.history import entries
from strands_gui.ui.application import start as restore
from strands_gui.ui.dialogs.phone import PhoneDialog
from tests.support import sample
from tests.support.driver import PATIENCE, wait_until
from tests.support.phone import Phone, phones_browser, request

expect.set_options(timeout=1000 * PATIENCE)
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", 0)


def show_code(player):
    player.trigger(player.commands.phone)
    return player.dialog(PhoneDialog)


def scanned(dialog):
    return cv2.QRCodeDetectorAruco().detectAndDecode(np.asarray(to_pillow(dialog.grab().toImage())))[0]


def send(page, button, name, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).tap()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def correct(page, place, letter):
    page.get_by_role("button", name=place).tap()
    page.get_by_label("The right letter").fill(letter)
    page.get_by_role("button", name="Correct", exact=True).tap()
    expect(page.get_by_role("button", name=f"{letter}, {place}")).to_be_visible()


def test_from_the_code_through_hint_and_correction_to_the_saved_picture(start):
    player, requests, complaints, heic = start(), [], [], io.BytesIO()
    from_pillow(sample.image()).save(heic, quality=90)
    assert player.window.phoning.server is None and not player.window.listening.text()
    player.press(player.window.home.ways_in[0])
    url = scanned(player.dialog(PhoneDialog))
    assert url == player.window.phoning.server.link.url and "Listening" in player.window.listening.text()

    with phones_browser() as page:
        page.on("request", requests.append)
        page.on("pageerror", complaints.append)
        page.on("console", lambda told: "Content Security" in told.text and complaints.append(told.text))
        page.goto(url)
        expect(page.locator("#game option")).to_have_count(8)
        send(page, "Choose a screenshot", f"{MARKUP}.png", b"no picture")
        expect(page.get_by_role("status")).to_contain_text(f"{MARKUP}.png is cut off or not a picture")
        send(page, "Choose a screenshot", "photo.heic", heic.getvalue())
        expect(page.get_by_role("heading", name=sample.THEME)).to_be_visible()
        player.settle()
        assert player.puzzle.rows == sample.ROWS and not player.words and not player.window.findChildren(PhoneDialog)
        assert not any(word in page.content() for word in sample.WORDS)

        page.get_by_role("button", name="Hint", exact=True).tap()
        expect(page.get_by_role("status")).to_contain_text("astronomy")
        page.get_by_label("A word that you found").fill("comet")
        page.get_by_role("button", name="Mark", exact=True).tap()
        expect(page.get_by_role("status")).to_have_text("COMET is a theme word!")
        correct(page, "row 8, column 1", "B")
        player.settle()
        assert player.puzzle.rows[7][0] == "B" and player.lines[-1] == "COMET" and len(player.progress.hints) == 1

        player.click_matrix((7, 0))  # and back the other way
        player.keys("p")
        player.fill(player.panel.theme, MARKUP)
        expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
        expect(page.get_by_role("button", name="P, row 8, column 1")).to_be_visible()

        page.get_by_role("button", name="Reveal…").tap()
        page.get_by_role("button", name="Reveal", exact=True).tap()
        expect(page.get_by_role("button", name="ECLIPSE, sure")).to_be_visible()
        player.settle()
        assert set(player.words) == sample.WORDS
        with page.expect_download() as saving:
            page.get_by_role("link", name="Save picture").tap()
        pixels = np.asarray(Image.open(saving.value.path()).convert("RGB")).astype(int)
        assert (np.abs(pixels - (248, 205, 5)).max(axis=2) < 30).mean() > 0.01  # the spangram's gold

        page.reload()
        expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
        sizes = page.locator("button:visible:not(#cells *), a").evaluate_all("all => all.map(e => e.offsetHeight)")
        assert min(sizes) >= 44 and page.evaluate("document.documentElement.scrollWidth") <= 390
        secret = player.window.phoning.server.link.secret
        assert not any(secret in each.headers.get("referer", "") for each in requests)
    assert not complaints and all(each.url.startswith(url) for each in requests)
    assert entries.load(entries.listing()[0].board).progress.words == ("COMET",)


def test_a_remembered_phone_outlasts_a_restart_but_not_forget(start, own_addresses):
    player = start()
    url = (dialog := show_code(player)).code.url
    player.press(dialog.remember)
    player.window.close()
    with pytest.raises(ConnectionRefusedError):
        request(url)

    at_home, own_addresses[:] = list(own_addresses), [Address("127.0.0.2", "elsewhere")]
    restore((away := start()).window, [], None, None)
    away.settle()
    assert away.window.phoning.server is None
    own_addresses[:] = at_home
    restore((player := start()).window, [], None, None)
    player.settle()
    phone = Phone(url)
    player.settle()
    dialog = show_code(player)
    player.press(dialog.forget)
    assert dialog.code.url != url and not dialog.remember.isChecked()
    secrets = url.split("/")[3], player.window.phoning.server.link.secret
    puzzle = phone.url.replace(url, dialog.code.url)
    assert request(dialog.code.url.replace(*reversed(secrets))).status == request(puzzle).status == 404


def test_the_dialog_says_what_to_try(player, own_addresses):
    own_addresses.append(Address("127.0.0.2", "another"))
    dialog = show_code(player)
    assert all(word in dialog.advice.text() for word in ("several networks", "guest", "firewall"))
    link = player.window.phoning.server.link
    player.press(dialog.remember)
    player.press(dialog.switch)
    with socket.create_server((link.host, link.port)):
        player.press(dialog.switch)
        assert "busy" in dialog.problem.text() and not dialog.code.isVisible()
    own_addresses.clear()
    player.press(dialog.switch)
    assert "Wi-Fi" in dialog.problem.text() and not player.window.listening.text()


def test_a_puzzle_waits_while_a_word_is_being_made_and_no_other_board_reaches_the_phone(playing):
    url = (dialog := show_code(playing)).code.url
    dialog.accept()
    playing.enter_example("boggle")
    playing.keys("sla")
    phone = Phone(url)
    phone.do("guess", text="comet")
    wait_until(lambda: playing.message)
    assert playing.controller.state.game.name == "boggle"
    playing.press(playing.window.banner.offer)
    assert playing.words == ["COMET"]
    playing.enter_example("spelling-bee")
    playing.guess("word")
    phone.do("guess", text="galaxy")
    playing.settle()
    assert phone.look()["game"] == "strands" and playing.words == ["WORD"]
    assert "2 of 8 theme words found" in [entry.standing for entry in entries.listing()]


@pytest.mark.parametrize("way_back", ["undo", "home"])
def test_a_phones_puzzle_that_comes_back_to_the_window_is_as_the_phone_has_it(playing, way_back):
    playing.window.preferences.set(history=way_back == "home")
    phone = Phone(show_code(playing).code.url)
    playing.settle()
    playing.enter_example("boggle")
    phone.do("guess", text="comet")
    playing.settle()
    if way_back == "undo":
        playing.trigger(playing.commands.undo)
    else:
        playing.trigger(playing.commands.home)
        playing.window.home.puzzles.activated.emit(playing.window.home.model.index(0))
        playing.settle()
    playing.fill(playing.play.guess, "galaxy")
    phone.look()
    assert playing.words == phone.words == ["COMET", "GALAXY"]


def test_nothing_listens_offline(start):
    player = start(Options(offline=True))
    assert "--offline" in show_code(player).problem.text() and player.window.phoning.server is None
