"""Compile every solver on all cores, so that the first puzzle need not wait. Set-up runs this module."""

from functools import partial

from strands_gui.core.helpers import Helpers, usable_cores
from strands_gui.core.job import Options
from strands_gui.games.registry import GAMES
from strands_gui.session.readiness import get_ready


def prepare() -> None:
    with Helpers(usable_cores()) as helpers:
        for done in [helpers.start(partial(get_ready, game, Options(for_hints=True))) for game in GAMES.values()]:
            done()


if __name__ == "__main__":
    prepare()
