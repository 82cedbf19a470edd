import json
import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the app, since threads change the last digits of the odds
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Keep every test away from the player's own settings and words."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("STRANDS_GUI_DATA", str(folder))
    return folder


@pytest.fixture(autouse=True)
def model_folder(data_folder, monkeypatch):
    """Keep every test away from a language model that the player has fetched."""
    monkeypatch.setattr("strands_gui.words.model.fetching.cache_folder", lambda: data_folder)
    return data_folder / "language-model"


@pytest.fixture
def outside_cases():
    """The real puzzles and pictures, which are not part of the project."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside cases are not beside the project")
    return folder


@pytest.fixture
def run(capsys, qapp):
    """Runs the command in this process. With --json it gives the lines, parsed."""
    from strands_gui.cli.main import main

    def command(*arguments, status=0):
        assert main([*map(str, arguments)]) == status
        printed = capsys.readouterr()
        return [json.loads(line) for line in printed.out.splitlines()] if "--json" in arguments else printed

    return command
