"""The puzzle that one of our web pages holds, for the app to open."""

import json
import re

import msgspec

from strands_gui.core.errors import InputError
from strands_gui.core.forms import UNFIT
from strands_gui.core.sealing import seal, unseal
from strands_gui.games.registry import game_named
from strands_gui.games.types import Json
from strands_gui.session.state import State, puzzle_from

SUFFIXES = (".html", ".htm")
VERSION = 1
_START = re.compile(r"(?i)\s*<(?:!doctype html|html|!--|head|meta|body)")
_ATTRIBUTE = re.compile(r"""<main\s[^<>]*?data-puzzle=["']([\w+/=\s]*)["']""")  # it outlasts a browser's Save as


class _Versioned(msgspec.Struct):
    version: int


class _Form(_Versioned):
    game: str
    puzzle: Json


def is_web_page(text: str) -> bool:
    return bool(_START.match(text))


def attribute_for(state: State) -> str:
    held = {"version": VERSION, "game": state.game.name, "puzzle": state.puzzle_json()}
    return f'data-puzzle="{seal(json.dumps(held))}"'


def state_in(page: str) -> State:
    if not (found := _ATTRIBUTE.search(page)):
        raise InputError("This web page holds none of our puzzles, or is cut short. Take a screenshot of its board.")
    held = unseal(found[1])
    try:
        if msgspec.json.decode(held, type=_Versioned).version > VERSION:
            raise InputError("This page was made by a newer version of this app. Update the app, or use a browser.")
        form = msgspec.json.decode(held, type=_Form)
    except (msgspec.DecodeError, *UNFIT) as error:
        raise InputError("The puzzle in this page is damaged. Ask its maker for the file again.") from error
    return State(game := game_named(form.game), puzzle_from(game, form.puzzle))
