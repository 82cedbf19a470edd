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


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions and links")
def test_a_file_keeps_its_permissions_and_a_link_stays_a_link(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_bytes(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o640)


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    (tmp_path / "kept").write_bytes(b"old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anything
    with pytest.raises(InputError, match="read-only"):
        write_bytes(tmp_path / "kept", b"new")
    assert (tmp_path / "kept").read_bytes() == b"old"


def test_the_draft_of_a_killed_process_is_removed_and_nothing_else(tmp_path):
    old, in_use, foreign = (tmp_path / name for name in (".0123456789ab.part", ".ba9876543210.part", "film.part"))
    for path in (old, in_use, foreign):
        path.touch()
    for path in (old, foreign):
        os.utime(path, (0, 0))
    write_bytes(tmp_path / "out", b"new")
    assert set(tmp_path.iterdir()) == {in_use, foreign, tmp_path / "out"}
