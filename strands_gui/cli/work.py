"""Opening and solving one input of the command. Either step may run in a helper process."""

import argparse
import time
from dataclasses import dataclass, replace
from functools import cache

from strands_gui.cli.game_flags import idle_flags, with_game_flags
from strands_gui.cli.hint_topics import check_topic
from strands_gui.cli.picture_flags import with_picture_flags
from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.games.registry import GAMES
from strands_gui.session.readiness import get_ready
from strands_gui.session.solving import Solved, solve_state
from strands_gui.storage.inputs import Item
from strands_gui.words.lists.wordlist import load_wordlist


@dataclass(frozen=True)
class Outcome:
    solved: Solved  # with no solution before the second step
    seconds: float  # one-time start-up counts against no puzzle
    warnings: tuple[str, ...]


def refuse_if_too_large(item: Item) -> None:
    """This comes first, so that no reader or solver is loaded only to refuse a picture."""
    if item.picture_file:
        from strands_gui.vision.loading import check_header

        check_header(item.picture_file)


def opened(item: Item, args: argparse.Namespace) -> Outcome:
    refuse_if_too_large(item)
    if item.is_picture:
        _load_reader()
    started = time.perf_counter()
    state = with_game_flags(with_picture_flags(item.open(), args, item.source), args)
    if args.hint is not None:
        check_topic(args.hint_on, state)
    return Outcome(Solved(state, None), time.perf_counter() - started, idle_flags(state, args))


def answered(outcome: Outcome, args: argparse.Namespace, options: Options) -> Outcome:
    state = outcome.solved.state
    load_solver(state.game.name, options)
    started = time.perf_counter()
    solved = solve_state(state, options, Job(args.time_limit or state.game.time_limit))
    return replace(outcome, solved=solved, seconds=outcome.seconds + time.perf_counter() - started)


def in_a_helper(item: Item, args: argparse.Namespace, options: Options | None) -> Outcome:
    """Open the item, and with options solve it too."""
    try:
        outcome = opened(item, args) if args.export else _without_pixels(opened(item, args))
        return outcome if options is None else answered(outcome, args, options)
    except InputError as error:
        raise InputError(str(error)) from None  # its kinds hold more than pickling restores


def _without_pixels(outcome: Outcome) -> Outcome:
    """Only an export needs them sent back. The picture keeps its width, by which mirrored cells are placed."""
    state = outcome.solved.state
    picture = state.picture and replace(state.picture, pixels=state.picture.pixels[:0], encoded=None)
    return replace(outcome, solved=replace(outcome.solved, state=replace(state, picture=picture)))


@cache
def load_solver(game: str, options: Options) -> None:
    if options.wordlist:  # first, so that a bad list is refused at once
        load_wordlist(options.wordlist)
    get_ready(GAMES[game], options)


@cache
def _load_reader() -> None:
    from strands_gui.vision.read import warm_up

    warm_up()
