import shutil

import pytest

from strands_gui.core.job import Cancelled, Job
from strands_gui.words.model.fetching import SHRUNK, WEIGHTS, fetch_model, is_fetched, is_sound
from tests.support.model_hub import CONTENTS, KEPT, serving, small_model


@pytest.fixture
def source(tmp_path, monkeypatch):
    return small_model(tmp_path, monkeypatch)


@pytest.fixture
def asked(source, tmp_path, monkeypatch):
    with serving(tmp_path, monkeypatch) as paths:
        yield paths


def kept(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_it_is_fetched_once_with_progress(run, asked, model_folder):
    printed = run("fetch-model")
    assert kept(model_folder) == KEPT and "Fetching" in printed.err and str(model_folder) in printed.out
    run("fetch-model")
    assert len(asked) == len(CONTENTS)


def test_offline_refuses_the_hub_but_takes_a_folder(run, asked, source):
    assert "offline" in run("fetch-model", "--offline", status=1).err and not is_fetched()
    run("fetch-model", source, "--offline")
    assert is_sound() and not asked


@pytest.mark.parametrize("content", [b"", CONTENTS[WEIGHTS.name][::-1], CONTENTS[WEIGHTS.name] * 2], ids=len)
def test_a_file_that_fails_its_checksum_is_not_kept(run, asked, source, model_folder, content):
    (source / WEIGHTS.name).write_bytes(content)
    assert "cut short, damaged" in run("fetch-model", status=1).err
    assert kept(model_folder).keys() == CONTENTS.keys() - {WEIGHTS.name}


def test_a_missing_file_is_named(run, asked, source):
    (source / WEIGHTS.name).unlink()
    assert f"Cannot fetch {WEIGHTS.name}" in run("fetch-model", status=1).err
    assert f"There is no file {source / WEIGHTS.name}" in run("fetch-model", source, status=1).err


def test_cancel_leaves_no_part_behind(source, model_folder):
    job = Job(report_progress=lambda share, _: share > 0.1 and job.cancel())
    with pytest.raises(Cancelled):
        fetch_model(source, True, job)
    assert kept(model_folder).keys() == CONTENTS.keys() - {WEIGHTS.name}


def test_a_damaged_copy_is_replaced(source, model_folder):
    fetch_model(source, True, Job())
    (model_folder / SHRUNK.name).write_bytes(KEPT[SHRUNK.name][::-1])
    assert is_fetched() and not is_sound()
    fetch_model(source, True, Job())
    assert is_sound()


def test_the_makers_file_is_used_where_it_lies_and_shrunk_with_no_download(source, model_folder):
    shutil.copytree(source, model_folder)
    assert is_fetched() and is_sound()
    fetch_model(None, True, Job())
    assert kept(model_folder) == KEPT


def test_another_computers_folder_will_do(source, model_folder, tmp_path):
    fetch_model(source, True, Job())
    fetch_model(model_folder.rename(tmp_path / "copy"), True, Job())
    assert kept(model_folder) == KEPT
