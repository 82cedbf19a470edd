import os
import sys
from pathlib import Path

import pytest

from strands_gui.cli.arguments import parse_arguments
from strands_gui.cli.file_names import looks_like_a_file
from strands_gui.cli.main import main


@pytest.mark.parametrize("name", [r"C:\shots\today", "d:/shots/today", r".\today", r"..\today", "~/today"])
def test_a_path_that_does_not_exist_is_not_taken_for_a_board(name, capsys):
    assert main(["read", name]) == 1
    assert "There is no file" in capsys.readouterr().err


@pytest.mark.parametrize("letters", ["ABC/DEF", "A.C/DEF", ".AB/CDE", "AB?/CDE", '{"rows": ["AB"]}'])
def test_letters_are_not_taken_for_a_file(letters):
    assert not looks_like_a_file(letters)


def test_on_windows_wildcards_are_expanded_but_unknown_tiles_are_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.png", "A [1].png", "c.txt", "AB/CD"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch()
    monkeypatch.setattr(sys, "platform", "win32")
    assert parse_arguments(["*.png"]).files == [Path("A [1].png"), Path("b.png")]
    inputs = parse_arguments(["solve", "A [1]*", "?.txt", "*.jpg", "A?/CD", f"AB{os.sep}*", "-"]).inputs
    assert inputs == ["A [1].png", "c.txt", "*.jpg", "A?/CD", f"AB{os.sep}CD", "-"]
