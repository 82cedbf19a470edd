"""`--hint-on`: what the hints are to be about."""

import re

from strands_gui.core.errors import InputError
from strands_gui.games.progress import Topic
from strands_gui.games.registry import GAMES
from strands_gui.session.state import State

_NAMES = tuple(dict.fromkeys(topic for game in GAMES.values() for topic in game.hint_topics))
_CHOICES = f"{', '.join(_NAMES)}, or a cell as ROW,COLUMN counted from 0"
TOPIC_HELP = f"what the hints are about: {_CHOICES}"


def topic_from(text: str) -> Topic:
    if cell := re.fullmatch(r"[\[( ]*(\d{1,4}) *, *(\d{1,4})[\]) ]*", text):
        return int(cell[1]), int(cell[2])
    if (name := text.strip().lower()) and name not in _NAMES:
        raise InputError(f"give {_CHOICES}")
    return name


def check_topic(topic: Topic, state: State) -> None:
    game = state.game
    if topic and not (topic in game.hint_topics if isinstance(topic, str) else game.hint_topics):
        raise InputError(f"{game.title} has no such hints. Leave out --hint-on.")
    if isinstance(topic, tuple) and not (tiles := state.tiles()).get(topic):
        last = ",".join(map(str, max(tiles)))
        raise InputError(f"There is no letter at {topic[0]},{topic[1]}. Give --hint-on a cell from 0,0 to {last}.")
