"""Whatever is whole in a damaged history is rescued, and whatever is not is named."""

import shutil
import sqlite3
from contextlib import closing
from functools import cache

import pytest

from strands_gui.cli import doctor
from strands_gui.core.errors import InputError
from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.storage.history import entries
from strands_gui.storage.history.database import check, history_file
from strands_gui.storage.history.keeper import Keeper
from strands_gui.storage.history.losses import last_loss, untold_loss
from strands_gui.storage.history.schema import PAGE_BYTES, VERSION

COUNT = 30
_files = {}


@cache
def numbered(number):
    return State.typed(GAMES["boggle"], "".join(chr(65 + int(digit)) for digit in f"{number:04}") + "/ABCD")


def title(state):
    return state.game.memory.title(state.puzzle)


@pytest.fixture
def whole():
    """The bytes of a history of COUNT boards, which is also put in place."""
    if not _files:
        for number in range(COUNT):
            entries.keep(numbered(number))
        _files["whole"] = history_file().read_bytes()
    history_file().write_bytes(_files["whole"])
    return _files["whole"]


def readable():
    check()
    return {entries.load(entry.board).puzzle for entry in entries.listing()}


def sql(statement, *values):
    with closing(sqlite3.connect(history_file())) as database, database:
        database.execute(statement, values)


@pytest.mark.parametrize("cut", [1, 500, PAGE_BYTES, 2 * PAGE_BYTES + 9])
def test_a_file_cut_short_gives_up_every_entry_whose_bytes_are_there(whole, cut):
    history_file().write_bytes(whole[:-cut])
    kept = {state.puzzle for state in map(numbered, range(COUNT)) if state.puzzle in readable()}
    lost = [state for state in map(numbered, range(COUNT)) if state.puzzle not in kept]
    assert len(lost) <= 1 + whole[-cut:].count(b"PK\x03\x04") and (lost or cut == 1)
    if lost:
        assert sorted(last_loss().lost) == list(map(title, lost))
        assert f"{len(kept)} puzzles could be rescued. {len(lost)} could not be read" in str(last_loss())
        assert history_file().with_suffix(".damaged").read_bytes() == whole[:-cut]


@pytest.mark.parametrize("flip", [0xFF, 0x01])
def test_no_bad_byte_of_the_header_costs_an_entry(whole, data_folder, flip):
    for place in set(range(108)) - ({63} if flip == 1 else set()):  # that one would make it the next version's
        shutil.rmtree(data_folder)
        data_folder.mkdir()
        history_file().write_bytes(whole[:place] + bytes([whole[place] ^ flip]) + whole[place + 1 :])
        entries.keep(numbered(COUNT))
        check()
        assert len(entries.listing()) == COUNT + 1, place
        assert last_loss() is None or str(last_loss()).endswith("None was lost."), place


@pytest.mark.parametrize("page", range(8))
def test_a_damaged_page_costs_only_the_entries_on_it(whole, page):
    start, end = page * PAGE_BYTES, (page + 1) * PAGE_BYTES
    history_file().write_bytes(whole[:start] + b"\xff" * PAGE_BYTES + whole[end:])
    on_it = whole[start:end].count(b"PK\x03\x04")
    assert len(readable()) >= COUNT - on_it and len(last_loss().lost) == COUNT - len(readable())


@pytest.mark.parametrize("damage", [b"PK\x03\x04 cut off", "text", 7])
def test_a_damaged_entry_costs_only_itself(whole, damage):
    sql("UPDATE puzzles SET saved = ? WHERE board = ?", damage, bad := entries.board_of(numbered(1)))
    with pytest.raises(InputError, match=f"1 could not be read: “{title(numbered(1))}”"):
        doctor._history()
    with pytest.raises(InputError, match="damaged"):
        entries.load(bad)
    assert Keeper().keep(numbered(1)) is None
    assert len(readable()) == COUNT and last_loss().lost == (title(numbered(1)),)


def test_a_file_that_is_no_database_is_set_aside():
    history_file().write_bytes(b"something else" * 100)
    entries.keep(numbered(1))
    assert len(readable()) == 1 and history_file().with_suffix(".damaged").read_bytes().startswith(b"something")
    assert "may have been lost" in str(last_loss())


def test_the_doctor_and_the_command_tell_of_a_loss_and_leave_it_for_the_window_to_tell_once(whole, run):
    history_file().write_bytes(whole[:-PAGE_BYTES])
    with pytest.raises(InputError, match="could be rescued") as told:
        doctor._history()
    assert str(last_loss()) in run("history").err and str(untold_loss()) in str(told.value)
    assert untold_loss() is None


def test_a_newer_history_is_left_alone(whole):
    sql(f"PRAGMA user_version = {VERSION + 1}")
    before = history_file().read_bytes()
    with pytest.raises(InputError, match="newer version"):
        entries.keep(numbered(2))
    assert history_file().read_bytes() == before
