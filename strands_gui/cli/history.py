"""The `history` command."""

import argparse
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from strands_gui.cli.terminal import print_json, warn
from strands_gui.core.errors import InputError
from strands_gui.core.text import printable
from strands_gui.storage.history import database, entries
from strands_gui.storage.history.losses import last_loss


def list_history(args: argparse.Namespace) -> int:
    database.check()
    listed, failed = entries.listing(), False
    for entry in map(_titled, listed):
        opened = datetime.fromtimestamp(entry.opened, UTC).astimezone()
        if not args.json:
            print(printable(f"{opened:%Y-%m-%d %H:%M}  {entry.game:<12}  {entry.name:<41}  {entry.standing}").rstrip())
            continue
        line = {"game": entry.game, "title": entry.title or entry.name, "opened": opened.isoformat(timespec="seconds")}
        try:
            state = entries.load(entry.board, with_picture=False)
        except InputError as error:
            failed = True
            print_json(line | {"error": str(error)})
        else:
            print_json(line | state.to_json() | state.progress_json())
    if loss := last_loss():
        warn(str(loss))
    elif not (listed or args.json):
        warn("The history is empty. It lists the boards that you open in the window.")
    return int(failed)


def _titled(entry: entries.Listed) -> entries.Listed:
    """Version 1 left most titles empty, and only the window writes its entries anew."""
    if not entry.title:
        with suppress(InputError):
            state = entries.load(entry.board, with_picture=False)
            return replace(entry, title=state.game.memory.title(state.puzzle))
    return entry
