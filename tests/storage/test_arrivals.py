import os

import pytest

from strands_gui.core.errors import InputError
from strands_gui.storage.arrivals import MOST_TRIED, WatchedFolder, newest_pictures


def write(path, data=b"picture", when=None):
    path.write_bytes(data)
    if when:
        os.utime(path, (when, when))
    return path


def watched(path, since=None):
    folder = WatchedFolder(path, since)
    assert folder.arrivals() == []
    return folder


def test_what_came_while_the_app_was_closed_arrives(tmp_path):
    write(tmp_path / "old.png", when=1000)
    new = write(tmp_path / "new.png", when=3000)
    assert watched(tmp_path, since=2000).arrivals() == [new]


def test_a_picture_is_given_once_it_has_stopped_growing_and_only_once(tmp_path):
    write(tmp_path / "old.png")
    folder = watched(tmp_path)
    new = write(tmp_path / "IMG_1.PNG", b"half")
    assert folder.arrivals() == []
    write(new, b"half and the rest")
    assert [folder.arrivals() for _ in range(3)] == [[], [new], []]


def test_a_picture_that_stalled_is_given_again_when_it_is_whole(tmp_path):
    folder = watched(tmp_path)
    new = write(tmp_path / "shot.jpg", b"half")
    assert [folder.arrivals() for _ in range(2)] == [[], [new]]
    write(new, b"half and the rest")
    assert [folder.arrivals() for _ in range(2)] == [[], [new]]


def test_a_synced_picture_counts_though_it_keeps_an_old_date(tmp_path):
    write(tmp_path / "recent.png")
    folder = watched(tmp_path)
    new = write(tmp_path / "synced.png", when=1000)
    assert [folder.arrivals() for _ in range(2)] == [[], [new]]


def test_hidden_partial_empty_and_other_files_never_arrive(tmp_path):
    folder = watched(tmp_path)
    for name in (".syncthing.shot.png", "~shot.png", "shot.png.part", "notes.txt"):
        write(tmp_path / name)
    write(tmp_path / "empty.png", b"")
    assert [folder.arrivals() for _ in range(3)] == [[], [], []]


def test_only_the_newest_of_a_whole_album_are_tried(tmp_path):
    folder = watched(tmp_path)
    album = [write(tmp_path / f"{99 - n}.png", when=1000 + n) for n in range(MOST_TRIED + 5)]
    assert [folder.arrivals() for _ in range(2)] == [[], album[5:]] and folder.passed_over == 5
    assert newest_pictures(tmp_path) == album[:4:-1]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone.*Choose"):
        watched(tmp_path / "gone")


def test_a_picture_that_would_not_load_is_given_again_ever_more_seldom(tmp_path):
    folder, new, given = watched(tmp_path), write(tmp_path / "placeholder.png"), []
    for look in range(200):
        if folder.arrivals() == [new]:
            given.append(look)
            folder.try_again(new)
    assert given == [1, 2, 4, 8, 16, 32, 64, 124, 184]
