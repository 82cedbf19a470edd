"""The flags of `make` that the games' makers declare."""

import argparse
from collections import defaultdict

from strands_gui.cli.game_flags import usage_type
from strands_gui.games.base import Game
from strands_gui.games.flags import LANGUAGE, at_least
from strands_gui.games.making.wishes import LEVEL, Level, todays_seed
from strands_gui.games.parts.maker import Field
from strands_gui.games.registry import DEFAULT_GAME, GAMES
from strands_gui.games.types import Json

_FOR_ALL = ("seed", LEVEL.key, LANGUAGE.key)
_ALSO_CALLED = {"clue": ("--theme",)}


def add_maker_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("flags that set a part of the request").add_argument
    seeds = parser.add_mutually_exclusive_group().add_argument
    seeds("--seed", dest="--seed", type=usage_type(at_least(0)), metavar="N", help="another gives another puzzle")
    seeds("--today", action="store_true", help="the day's practice puzzle, which is the same for everyone")
    add("--level", dest="--level", choices=list(map(str, Level)), help="with no words, it makes a practice puzzle")
    add(LANGUAGE.name, dest=LANGUAGE.name, type=usage_type(LANGUAGE.convert), metavar="CODE", help=LANGUAGE.help)
    for key, users in _fields_by_key().items():
        first = next(iter(users.values()))
        told = ". ".join(f"{title}: {field.help}" for title, field in users.items())
        kind = {"choices": list(first.choices)} if first.choices and first.convert is str else {"metavar": key.upper()}
        add(f"--{key}", *_ALSO_CALLED.get(key, ()), dest=f"--{key}", type=usage_type(first.convert), help=told, **kind)


def check_wanted(parser: argparse.ArgumentParser, args: argparse.Namespace) -> None:
    game = GAMES[args.game or DEFAULT_GAME]
    given = given_keys(game, args).keys() & {"clue", LEVEL.key, game.maker and game.maker.subject}
    if game.maker and game.maker.wants and not (args.inputs or given):
        parser.error(f"{game.title} needs {game.maker.wants}. For one of ours, add --level or --today")


def given_keys(game: Game, args: argparse.Namespace) -> Json:
    keys = [*_FOR_ALL, *(key for key, users in _fields_by_key().items() if game.title in users)]
    today = {"seed": todays_seed(), LEVEL.key: Level.MEDIUM} if args.today else {}
    return today | {key: value for key in keys if (value := vars(args)[f"--{key}"]) is not None}


def idle_flags(game: Game, args: argparse.Namespace) -> tuple[str, ...]:
    idle = (f"--{key}" for key, users in _fields_by_key().items() if game.title not in users)
    return tuple(f"{name} means nothing in {game.title}." for name in idle if vars(args)[name] is not None)


def _fields_by_key() -> dict[str, dict[str, Field]]:
    """Each key's fields, by the title of their game. Words are the command's inputs, and need no flag."""
    fields: dict[str, dict[str, Field]] = defaultdict(dict)
    for game in GAMES.values():
        for field in game.maker.fields if game.maker else ():
            if field.key not in ("words", *_FOR_ALL):
                fields[field.key][game.title] = field
    return fields
