"""The page for a friend, played in a real browser at a phone's size."""

import json
import re
from dataclasses import replace

import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH
from strands_gui.core.sealing import seal, unseal
from strands_gui.games.making.familiar import familiar_at
from strands_gui.games.registry import GAMES
from strands_gui.render import page as pages
from strands_gui.render.sending import send
from strands_gui.session.friends import playable
from strands_gui.session.state import State
from strands_gui.storage.inputs import items_in_file
from strands_gui.storage.own_words import change_own_words
from tests.support.made import made
from tests.support.phone import phones_browser

MARKUP = '</script><img src=x onerror="document.title=1">$title &amp;'
REQUESTS = {
    "strands": {"clue": MARKUP, "spangram": "forest", "words": ["leaf", "bark", "twig", "sapling"], "size": 5},
    "word-search": {"words": ["piña", "sea lion", "crème", "otter"], "message": "Olé, <b>amigo", "language": "es"},
    "gridogram": {"quote": "I don't see—my café!"},
    "boggle": {"seed": 1},
    "spelling-bee": {"level": "easy"},
}


@pytest.fixture(scope="module")
def browser():
    with phones_browser(permissions=["clipboard-read", "clipboard-write"]) as tab:
        yield tab.context


class Friend:
    def __init__(self, browser, new, path):
        send(new.state, new.solution, path)
        self.tab, self.requests, self.faults = browser.new_page(), [], []
        self.words = [word for word in playable(new.state, new.solution).words if word.needed]
        self._cells = [cell for cell, tile in new.state.tiles().items() if tile]
        self.tab.on("request", lambda request: self.requests.append(request.url))
        self.tab.on("pageerror", lambda error: self.faults.append(error))
        self.tab.on("console", lambda message: self.faults.append(message.text))
        self.tab.goto(path.as_uri())

    def points(self, cells):
        boxes = [self.tab.locator("#letters text").nth(self._cells.index(cell)).bounding_box() for cell in cells]
        return [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]

    def swipe(self, cells):
        touch, (first, *rest) = self.tab.context.new_cdp_session(self.tab), self.points(cells)
        for kind, points in [("touchStart", [first]), *(("touchMove", [each]) for each in rest), ("touchEnd", [])]:
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def drag(self, cells):
        for number, point in enumerate(self.points(cells)):
            self.tab.mouse.move(**point, steps=3)
            if not number:
                self.tab.mouse.down()
        self.tab.mouse.up()

    def tap(self, cells):
        for point in self.points(cells):
            self.tab.touchscreen.tap(**point)

    def type(self, *texts):
        self.tab.focus("#guess")
        for text in texts:
            self.tab.keyboard.insert_text(text)
            self.tab.keyboard.press("Enter")

    def text(self, part):
        return self.tab.inner_text(f"#{part}")


@pytest.mark.parametrize("game", REQUESTS)
def test_a_page_is_played_to_its_end_by_touch_mouse_and_keyboard(game, browser, tmp_path):
    friend = Friend(browser, new := made(game, **REQUESTS[game]), file := tmp_path / "puzzle.html")
    first, second, third, *rest = friend.words[::-1]
    friend.type("zzzzq")
    assert "ZZZZQ" in friend.text("verdict") and friend.text("standing").startswith("0 of")
    friend.tap((first.cells[0], first.cells[-1]) if game == "word-search" else first.cells)
    friend.tab.tap("#enter")
    for word, trace in ((second, friend.swipe), (third, friend.drag)):
        if game == "spelling-bee":
            friend.tab.keyboard.type(f"{word.text}\n")
        else:
            trace(word.cells)
    assert friend.text("standing").startswith(f"3 of {len(friend.words)} words")
    friend.tab.tap("#hint")
    hint = friend.text("verdict")
    friend.tab.reload()
    assert friend.text("standing").startswith("3 of") and friend.text("verdict") == hint and "starts" in hint
    friend.type(*(word.text.lower() for word in rest))
    friend.tab.tap("#copy")
    copied = friend.tab.evaluate("navigator.clipboard.readText()")
    assert "finished" in friend.text("verdict") and re.match(rf"{new.state.game.title}.*\n\d{{4}}-", copied)
    assert ("💡" in copied or "1 hint" in copied) and not any(
        word.word in copied for word in friend.words if len(word.word) > 1
    )
    hidden = {"word-search": "OLÉ, <B>AMIGO", "gridogram": "I DON'T SEE—MY CAFÉ!"}.get(game, "")
    assert friend.tab.text_content("#blanks") == hidden
    assert friend.tab.evaluate("document.documentElement.scrollWidth") <= 390 and not friend.faults
    assert {url for url in friend.requests if not url.startswith("data:")} == {file.as_uri()}
    assert file.stat().st_size < 100_000 and next(items_in_file(file)).open().puzzle == new.state.puzzle


def test_the_arrows_pick_letters_and_hints_alone_reach_the_end(browser, tmp_path):
    friend = Friend(browser, made("strands", **REQUESTS["strands"], seed=1), tmp_path / "puzzle.html")
    word, at = friend.words[0], (0, 0)
    friend.tab.keyboard.press("Tab")
    for cell in word.cells:
        for keys, steps in zip((("Up", "Down"), ("Left", "Right")), (cell[0] - at[0], cell[1] - at[1]), strict=True):
            for _ in range(abs(steps)):
                friend.tab.keyboard.press(f"Arrow{keys[steps > 0]}")
        friend.tab.keyboard.press("Space")
        at = cell
    friend.tab.keyboard.press("Enter")
    assert friend.text("verdict") == f"You found {word.text}."
    for _ in range(3 * (len(friend.words) - 1)):
        friend.tab.dispatch_event("#hint", "click")
    assert friend.text("standing") == "5 of 5 words"
    friend.tab.tap("#again")
    assert friend.text("standing") == "5 of 5 words"
    friend.tab.tap("#again")
    assert friend.text("standing") == "0 of 5 words"


def test_with_no_script_the_puzzle_shows_and_the_makers_text_is_text(browser, tmp_path):
    still = browser.browser.new_context(java_script_enabled=False)
    friend = Friend(still, new := made("strands", **REQUESTS["strands"]), file := tmp_path / "puzzle.html")
    assert friend.tab.text_content("#letters") == "".join(new.state.tiles().values())
    assert friend.tab.inner_text("h1") == MARKUP and friend.tab.is_visible("#still") and friend.tab.is_hidden("#hint")
    assert not friend.tab.locator("img").count()
    assert not re.search(r"\b(FOREST|LEAF|BARK|TWIG|SAPLING)\b", file.read_text("utf-8").upper())


def typed(game, text):
    state = State.typed(GAMES[game], text)
    return state, state.game.solve(state.puzzle, Options(own_words=("TALSI",)), Job(600))


def test_a_page_holds_none_of_the_senders_own_words_or_players(tmp_path, monkeypatch):
    change_own_words(add=["talsi"])
    state, solution = typed("boggle", "TAL/QIS")
    state = state.with_values({"players": [{"name": "Maud", "words": "tail"}]})
    monkeypatch.setattr(pages, "_scrambled", json.dumps)
    send(state, solution, file := tmp_path / "puzzle.html")
    assert "TALSI" in {word.word for word in solution.words} and "TAILS" in (text := file.read_text("utf-8"))
    assert "TALSI" not in text and not next(items_in_file(file)).open().puzzle.players


def test_the_largest_word_search_fits_a_page():
    new = made("word-search", words=[word for word in familiar_at(0, ENGLISH) if len(word) == 5][:200], size=40)
    assert len(pages.to_html(playable(new.state, new.solution))) < 100_000


def test_rare_words_go_where_a_page_would_be_too_large(monkeypatch):
    new = made("boggle", size=5)
    whole = pages.to_html(page := playable(new.state, new.solution))
    least = pages.to_html(replace(page, words=[word for word in page.words if word.needed]))
    monkeypatch.setattr(pages, "MOST_BYTES", len(whole) - 100)
    assert len(least) < len(pages.to_html(page)) < len(whole) - 100
    monkeypatch.setattr(pages, "MOST_BYTES", len(least))
    with pytest.raises(InputError, match="too large"):
        pages.to_html(page)


def test_pages_that_cannot_be_made_or_opened_say_why(run, tmp_path):
    file = tmp_path / "puzzle.html"
    assert "no page to play" in run("make", "--game", "alphabear", "--export", file, status=1).err
    run("solve", "[O]WRKLAD", "--game", "spelling-bee", "--export", file)
    assert run("solve", file, "--json")[0]["letters"] == "OWRKLAD"
    held = re.search('data-puzzle="(.*?)"', page := file.read_text("utf-8"))[1]
    for text, told in {
        page.replace(held, seal(unseal(held).replace('"version": 1', '"version": 2'))): "newer version",
        page.replace(held, held[:-12]): "damaged",
        "<!DOCTYPE html><p>ABCD/EFGH": "none of our puzzles",
    }.items():
        file.write_text(text, "utf-8")
        assert told in run("solve", file, status=1).err
