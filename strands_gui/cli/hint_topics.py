"""`--hint-on`: what the hints are to be about."""

import re

from strands_gui.core.errors import InputError
from strands_gui.games.display import NO_TILE
from strands_gui.games.play.hints import Topic
from strands_gui.games.registry import GAMES
from strands_gui.session.state import State

_NAMES = tuple(dict.fromkeys(topic for game in GAMES.values() for topic in game.play.topics))
_CHOICES = f"{', '.join(_NAMES)}, a length, or a cell as ROW,COLUMN counted from 0"
TOPIC_HELP = f"what the hints are about: {_CHOICES}"


def topic_from(text: str) -> Topic:
    if cell := re.fullmatch(r"[\[( ]*(-?\d{1,4}) *, *(\d{1,4})[\]) ]*", text):
        return int(cell[1]), int(cell[2])
    if re.fullmatch(r" *[1-9]\d? *", text):
        return int(text)
    if (name := text.strip().lower()) and name not in _NAMES:
        raise InputError(f"give {_CHOICES}")
    return name


def check_topic(topic: Topic, state: State) -> None:
    game = state.game
    if topic and isinstance(topic, str) and topic not in game.play.topics:
        raise InputError(f"{game.title} has no such hints. Give --hint-on one of {', '.join(game.play.topics)}.")
    if isinstance(topic, tuple) and (tiles := state.tiles()) and tiles.get(topic, NO_TILE) == NO_TILE:
        first, last = (",".join(map(str, cell)) for cell in (min(tiles), max(tiles)))
        raise InputError(f"There is no letter at {topic[0]},{topic[1]}. Give --hint-on a cell from {first} to {last}.")
