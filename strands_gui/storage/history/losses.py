"""What damage to the history has cost. It is noted in a file, as the run that finds it may have no one to tell."""

from pathlib import Path

import msgspec

from strands_gui.core.files import MEGABYTE, write_bytes
from strands_gui.core.folders import data_folder
from strands_gui.core.text import shortened
from strands_gui.games.display import counted
from strands_gui.storage.records import read_record

_MOST_NAMED = 4


class Loss(msgspec.Struct, frozen=True):
    rescued: int | None  # None where an entry was damaged, and not the file
    lost: tuple[str, ...]
    maybe_more: bool = False
    told: bool = False  # in the window
    version: int = 1

    def __str__(self) -> str:
        sentences = ["Your history was damaged."]
        if self.rescued is not None:
            sentences.append(f"{counted(self.rescued, 'puzzle')} could be rescued.")
        if self.lost:
            more = len(self.lost) - _MOST_NAMED
            names = ", ".join(f"“{name}”" for name in self.lost[:_MOST_NAMED]) + (f" and {more:,} more" * (more > 0))
            sentences.append(f"{len(self.lost):,} could not be read: {names}.")
        if self.maybe_more:
            sentences.append("Others may have been lost.")
        return " ".join(sentences if self.lost or self.maybe_more else [*sentences, "None was lost."])


def name_of(board: str, title: str) -> str:
    return shortened(title or board.partition(" ")[2].partition("\n")[0])


def loss_file() -> Path:
    return data_folder() / "history-loss.json"


def note_loss(loss: Loss) -> None:
    if (earlier := last_loss()) and not earlier.told:
        lost, maybe_more = earlier.lost + loss.lost, earlier.maybe_more or loss.maybe_more
        loss = Loss(earlier.rescued if loss.rescued is None else loss.rescued, lost, maybe_more)
    write_bytes(loss_file(), msgspec.json.encode(loss))


def last_loss() -> Loss | None:
    return read_record(loss_file(), Loss, 10 * MEGABYTE)


def untold_loss() -> Loss | None:
    """It is given once."""
    if (loss := last_loss()) is None or loss.told:
        return None
    write_bytes(loss_file(), msgspec.json.encode(msgspec.structs.replace(loss, told=True)))
    return loss
