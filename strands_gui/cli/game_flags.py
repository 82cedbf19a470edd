"""The flags that the games declare: adding them to the grammar, and applying them to a puzzle."""

import argparse
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError
from strands_gui.games.base import Game
from strands_gui.games.flags import BAN, LANGUAGE, LOCK, Flag
from strands_gui.games.registry import GAMES
from strands_gui.session.state import State


def usage_type(convert: Callable[[str], object]) -> Callable[[str], object]:
    """argparse shows the message of its own error alone."""

    def converted(text: str) -> object:
        try:
            return convert(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return converted


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("flags that set a part of the puzzle").add_argument
    for name, users in _flags_by_name().items():
        first, told = next(iter(users.values())), _help(users)
        choices = [choice for flag in users.values() for choice in flag.choices] or None
        if first.metavar:
            action, kind = "append" if first.repeated else "store", usage_type(first.convert)
            add(name, dest=name, action=action, type=kind, choices=choices, metavar=first.metavar, help=told)
        else:
            add(name, dest=name, action="store_true", default=None, help=told)


def with_game_flags(state: State, args: argparse.Namespace) -> State:
    game = state.game
    given = {flag.key: flag for flag in _flags_of(game) if vars(args).get(flag.name) is not None}
    if not given:
        return state
    known, values = state.puzzle_json(), {key: vars(args)[flag.name] for key, flag in given.items()}
    values |= {key: [*(known.get(key) or ()), *values[key]] for key, flag in given.items() if flag.repeated}
    try:
        for mend in filter(None, (flag.mends for flag in given.values())):
            state = state.with_puzzle(replace(game.from_json(mend(known)), language=state.language))
        return state.with_values(values)
    except WrongValueError as error:
        if error.key not in given:
            raise
        raise InputError(
            f"{game.title} cannot use that value of {given[error.key].name}. Give {error.expected}."
        ) from error


def idle_flags(state: State, args: argparse.Namespace) -> tuple[str, ...]:
    """A sentence for each flag that was given and belongs to other games."""
    title = state.game.title
    idle = (name for name, users in _flags_by_name().items() if title not in users)
    return tuple(f"{name} means nothing in {title}." for name in idle if vars(args).get(name) is not None)


def _flags_of(game: Game) -> tuple[Flag, ...]:
    return (LANGUAGE, *game.flags, LOCK, *[BAN] * game.play.heeds_refusals)


def _flags_by_name() -> dict[str, dict[str, Flag]]:
    """Each name's flags, by the title of their game."""
    flags: dict[str, dict[str, Flag]] = defaultdict(dict)
    for game in GAMES.values():
        for flag in _flags_of(game):
            flags[flag.name][game.title] = flag
    return flags


def _help(users: dict[str, Flag]) -> str:
    titles = defaultdict(list)
    for title, flag in users.items():
        titles[flag.help].append(title)
    if len(users) == len(GAMES) and len(titles) == 1:
        return next(iter(titles))
    return ". ".join(f"{', '.join(games)}: {told}" for told, games in titles.items())
