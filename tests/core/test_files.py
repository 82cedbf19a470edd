import errno
import os

import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.files import read_bytes, write_bytes


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    target = tmp_path / "answer.png"
    write_bytes(target, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match=r"No space left.*has room"):
        write_bytes(target, b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("answer.png", b"old")]


def test_an_interrupt_leaves_no_draft(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_bytes(tmp_path / "answer.png", b"new")
    assert not list(tmp_path.iterdir())


def test_reading_names_the_cause(tmp_path):
    (tmp_path / "big").write_bytes(b"12345")
    assert read_bytes(tmp_path / "big", 5) == b"12345"
    for name, cause in (("big", "over the limit"), ("absent", "no file"), (".", "is a folder")):
        with pytest.raises(InputError, match=cause):
            read_bytes(tmp_path / name, 4)
