"""A puzzle as one web page, which plays anywhere and asks for nothing. Its script is resources/page/page.js."""

import hashlib
import json
import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate, repeat
from string import Template

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, read_bytes
from strands_gui.core.folders import RESOURCES
from strands_gui.core.languages import MARKED_LETTERS, Language
from strands_gui.core.overlay import GOLD, PLAIN, PLAYED
from strands_gui.core.text import LETTER
from strands_gui.games.handout import BLANK, Handout, as_hidden
from strands_gui.games.parts.page import Moves
from strands_gui.games.play.base import Target
from strands_gui.games.types import Json
from strands_gui.render.page_board import PageBoard
from strands_gui.render.palette import STANDARD
from strands_gui.session.friends import Playable
from strands_gui.storage.naming import EXPORT_MARK
from strands_gui.storage.web_pages import attribute_for

MOST_BYTES = 100_000
_DOUBT = "The words are a solver’s best guess, and may not be the puzzle’s own."
_HOW = {
    Moves.TOUCHING: "Drag over a word, or tap its letters and Enter.",
    Moves.STRAIGHT: "Drag over a word, or tap both its ends.",
    Moves.ANY: "Tap or type the letters, then Enter.",
}


def to_html(playable: Playable) -> bytes:
    """Where the words are too many, the longest of the bonus words go."""
    words = list(playable.words)
    spare = sorted((word for word in words if not word.needed), key=lambda word: len(word.word))
    while len(page := _page(playable, words)) >= MOST_BYTES:
        if not spare:
            raise InputError(f"This puzzle is too large for a page of {MOST_BYTES // 1000} KB. Send a .strands file.")
        spare = spare[: len(spare) * 4 // 5]
        kept = {word.word for word in spare}
        words = [word for word in words if word.needed or word.word in kept]
    return page


def _page(playable: Playable, words: Sequence[Target]) -> bytes:
    state, script = playable.state, _file("page.js").decode().replace("\r\n", "\n")
    game, handout = state.game.title, state.game.board.handout(state.puzzle, playable.opening)
    name, board = game + f" “{handout.title}”" * bool(handout.title), PageBoard(state, playable.rules.moves)
    blanks, hidden = _blanks(playable.hidden_text, handout, state.language)
    play = _play_json(playable, words, board) | {"name": name, "hidden": hidden}
    texts = {
        "name": name,
        "game": game if handout.title else "",
        "title": handout.title or game,
        "task": handout.task,
        "doubt": "" if playable.is_sure else _DOUBT,
        "language": state.language.code,
        "mark": EXPORT_MARK,
        "kind": "listed" if _lists_words(playable) else "",
    }
    page = Template(_file("page.html").decode()).substitute(
        {key: escape(text) for key, text in texts.items()},
        puzzle=attribute_for(state),
        play=_scrambled(play),
        board=board.svg(),
        blanks=blanks,
        listed="".join(f"<li>{escape(word.text)}</li>" for word in words if _lists_words(playable)),
        font=b64encode(_file("bold.woff2")).decode(),
        style=_file("page.css").decode(),
        script=script,
        digest=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return page.encode()


def _file(name: str) -> bytes:
    return read_bytes(RESOURCES / "page" / name, MEGABYTE)


def _lists_words(playable: Playable) -> bool:
    return playable.rules.moves is Moves.STRAIGHT


def _play_json(playable: Playable, words: Sequence[Target], board: PageBoard) -> Json:
    def step(word: Target) -> int:
        return len(word.cells) - 1 if rules.moves is Moves.STRAIGHT else 1  # a line is told by its ends

    state, rules = playable.state, playable.rules
    groups = defaultdict(list)
    for word in words:
        groups["special" if word.special else "needed" if word.needed else "bonus", word.score or 0].append(word.text)
    placed = words if state.game.play.keeps_paths else ()  # the script can trace any other
    marked = set("".join([MARKED_LETTERS, "ŒÆ", *(word.text for word in words), *board.tiles.values()]).upper())
    answer = sorted(word.word for word in words if word.needed)
    named = {"gold": GOLD, "played": PLAYED, "plain": PLAIN}
    return {
        "id": hashlib.sha256(json.dumps([state.game.name, list(board.tiles.items()), answer]).encode()).hexdigest()[
            :20
        ],
        "groups": [[*key, "|".join(text.replace("|", " ") for text in texts)] for key, texts in groups.items()],
        "places": {word.word: [board.number(cell) for cell in word.cells[:: step(word)]] for word in placed},
        "meanings": playable.meanings,
        "folds": {sign: state.language.word(sign) for sign in sorted(marked) if not sign.isascii()},
        "moves": rules.moves,
        "how": _HOW[rules.moves],
        "spends": rules.spends_cells,
        "keepsPaths": state.game.play.keeps_paths,
        "listed": _lists_words(playable),
        "special": rules.special,
        "shortest": rules.shortest(state.puzzle),
        "must": rules.must(state.as_played),
        "ranks": playable.opening.ranks,
        "colours": {name: STANDARD.colour(colour) for name, colour in named.items()} | {"words": STANDARD.words},
    }


def _blanks(text: str, handout: Handout, language: Language) -> tuple[str, list[tuple[str, str]]]:
    """Their markup, and for each the letter and the word that fills it. A message waits for the end."""
    if not text:
        return "", []
    markup = " ".join(f"<span>{escape(word).replace(BLANK, '<i></i>')}</span>" for word in handout.blanks)
    return markup, [(letter, "" if handout.listed else word) for letter, word in _letters(text, language)]


def _letters(text: str, language: Language) -> Iterator[tuple[str, str]]:
    for word in re.findall(rf"{LETTER}+(?:(?:['’‘`′]+|[-\u2010\u2011]){LETTER}+)*", as_hidden(text)):
        yield from zip(re.findall(LETTER, word), repeat(language.word(word)))


def _scrambled(data: Json) -> str:
    """Against a glance at the source, and no more. Unlike a compressed text, any browser can undo it."""
    plain = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    keys = accumulate(repeat(None), lambda key, _: (key * 37 + 101) % 256, initial=101)
    return b64encode(bytes(byte ^ key for byte, key in zip(plain, keys, strict=False))).decode()
