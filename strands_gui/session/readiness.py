"""Getting a game's solver ready, and knowing beforehand whether that means compiling it."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from strands_gui.core.caches import drop_old_kernels, kernel_folder, shipped_kernels
from strands_gui.core.folders import cache_folder
from strands_gui.core.helpers import Helpers, usable_cores
from strands_gui.core.job import Options
from strands_gui.games.base import Game


def is_compiled(game: Game) -> bool:
    """A forecast: where it is wrong, the wait is longer or shorter than was said."""
    mark = _mark(game)
    return any(map(os.path.exists, (mark, shipped_kernels() / mark.name)))  # this one never raises


def needs_a_helper(game: Game) -> bool:
    """Whether compiling ahead on another core would shorten the wait."""
    return game.compiling is not None and not is_compiled(game) and usable_cores() > 1


def get_ready_with_a_helper(game: Game, options: Options) -> None:
    with Helpers(int(needs_a_helper(game))) as helpers:
        get_ready(game, options, helpers.start(game.compiling.ahead) if helpers and game.compiling else None)


def get_ready(game: Game, options: Options, await_helper: Callable[[], None] | None = None) -> None:
    """A helper that compiles ahead is waited for, since a kernel that it has not yet saved would be compiled twice."""
    if await_helper and game.compiling:
        game.compiling.the_rest()
        await_helper()
    game.warm_up(options)
    if not is_compiled(game):
        with suppress(OSError):
            _mark(game).parent.mkdir(parents=True, exist_ok=True)
            _mark(game).touch()
        drop_old_kernels(_mark(game).parent)  # some games never import a kernel


def _mark(game: Game) -> Path:
    return kernel_folder(cache_folder()) / f"{game.name}.ready"
