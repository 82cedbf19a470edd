"""Opening and solving one input of the command. Either step may run in a helper process."""

import argparse
import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain

from strands_gui.cli.game_flags import idle_flags, with_game_flags
from strands_gui.cli.hint_topics import check_topic
from strands_gui.cli.picture_flags import with_picture_flags
from strands_gui.core.job import Job, Options
from strands_gui.core.text import printed_word, typed_words
from strands_gui.games.display import View
from strands_gui.games.play.base import Round
from strands_gui.games.registry import GAMES
from strands_gui.session.playing import with_guesses
from strands_gui.session.readiness import get_ready
from strands_gui.session.solving import Solved, solve_state
from strands_gui.session.state import State
from strands_gui.storage.inputs import Item
from strands_gui.storage.own_words import with_own_words
from strands_gui.storage.reading import read_state
from strands_gui.words.lists.wordlist import load_wordlist


@dataclass(frozen=True)
class Outcome:
    solved: Solved  # with no solution before the second step
    seconds: float  # one-time start-up counts against no puzzle
    warnings: tuple[str, ...]


def opened(item: Item, args: argparse.Namespace) -> Outcome:
    open_item, seconds = _made_ready(item, args.game)
    started = time.perf_counter()
    state = with_game_flags(with_picture_flags(open_item(), args, item.source), args)
    if args.hint is not None:
        check_topic(args.hint_on, state)
    return Outcome(Solved(state, None), seconds + time.perf_counter() - started, idle_flags(state, args))


def _made_ready(item: Item, game: str | None) -> tuple[Callable[[], State], float]:
    """What opens the item, and the seconds that loading its picture took. A bad picture file loads no reader."""
    open_item, seconds = item.open, 0.0
    if item.picture_file:
        from strands_gui.vision.loading import load_picture

        started = time.perf_counter()
        open_item = partial(read_state, load_picture(item.picture_file), game, origin=item.picture_file)
        seconds = time.perf_counter() - started
    if item.is_picture:
        _load_reader()
    return open_item, seconds


def answered(outcome: Outcome, args: argparse.Namespace, options: Options) -> Outcome:
    state = outcome.solved.state
    options = options if options.language is state.language else with_own_words(options, state.language)
    load_solver(state.game.name, options)
    started = time.perf_counter()
    solved = solve_state(state, options, job := Job(args.time_limit or state.game.time_limit))
    if args.played:
        solved = _with_played(solved, "\n".join(args.played), View(offensive=args.offensive), options, job)
    return replace(outcome, solved=solved, seconds=outcome.seconds + time.perf_counter() - started)


def _played_words(text: str, solved: Solved, view: View) -> Iterable[str]:
    """Spaces divide words, but for those within a phrase of the answer."""
    play, text = solved.state.game.play, solved.state.language.folded(text)
    if not play.has_phrases:
        return typed_words(text)
    standing = play.standing(Round(solved.state.as_played, solved.solution, view))
    answers, parts = {each.word for each in (*standing.found, *standing.left)}, re.split(r"[,;\n]", text)
    words = ([whole] if (whole := printed_word(part)) in answers else typed_words(part) for part in parts)
    return dict.fromkeys(chain.from_iterable(words))


def _with_played(solved: Solved, text: str, view: View, options: Options, job: Job) -> Solved:
    words = _played_words(text, solved, view)
    state = with_guesses(solved.state, solved.solution, words, view, options)
    if state.as_played == solved.state.as_played:
        return replace(solved, state=state)
    return replace(solve_state(state, options, job.restarted(job.time_limit)), corrections=solved.corrections)


def in_a_helper(item: Item, args: argparse.Namespace, options: Options | None) -> Outcome:
    """Open the item, and with options solve it too. Only an export needs the pixels sent back."""
    outcome = opened(item, args)
    if outcome.solved.state.picture and not args.export:
        state = replace(outcome.solved.state, picture=outcome.solved.state.picture.without_pixels())
        outcome = replace(outcome, solved=Solved(state, None))
    return outcome if options is None else answered(outcome, args, options)


def load_solver_beside(game: str, options: Options, item: Item) -> None:
    """While a helper reads this item."""
    if item.picture_file:
        from strands_gui.vision.loading import check_header

        check_header(item.picture_file)  # the helper is about to refuse it, so no solver is needed
    load_solver(game, options)


@cache
def load_solver(game: str, options: Options, await_helper: Callable[[], None] | None = None) -> None:
    if options.wordlist:  # first, so that a bad list is refused at once
        load_wordlist(options.wordlist, options.language)
    get_ready(GAMES[game], options, await_helper)


@cache
def _load_reader() -> None:
    from strands_gui.vision.read import warm_up

    warm_up()
