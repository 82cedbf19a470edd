import os
import shutil
import sys

import numpy as np
import pytest

from strands_gui.vision import ocr
from strands_gui.vision.read import read_picture
from tests.support.grid_screens import LETTERS, as_rows, strands_screen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are scripts, found only by the PATH")
STRIP = np.full((32, 32), 255, np.uint8)
SLEEP, TESSERACT = shutil.which("sleep"), shutil.which("tesseract")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Empty the PATH, and give a way to put a script there as Tesseract."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (tmp_path / "tesseract").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "tesseract").chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "is not installed"),
        (f"exec {SLEEP} 30", "took too long"),
        ("kill -SEGV $$", "failed"),
        (r"printf '\377 no language' >&2; exit 1", "failed"),
        ("exit 0", "failed"),
    ],
    ids=["missing", "hanging", "crashing", "complaining", "writing nothing"],
)
def test_the_glyph_model_carries_on_alone(install, monkeypatch, script, cause):
    if script:
        install(script)
    if cause == "took too long":
        monkeypatch.setattr(ocr, "TIMEOUT", 0.2)
    reading = read_picture(strands_screen(pitch=50).picture)
    assert (reading.puzzle.rows, reading.puzzle.clue, reading.puzzle.word_count) == (as_rows(LETTERS), None, None)
    problem = ocr.tesseract_problem()
    assert reading.notes == (problem,)
    assert f"Tesseract {cause}, so text beside" in problem
    assert "Install" in problem


def test_after_two_failures_it_is_left_alone(install, tmp_path):
    install(f"echo run >> '{tmp_path}/runs'; exit 1")
    assert all(ocr.read_lines([STRIP]).notes for _ in range(4))
    assert (tmp_path / "runs").read_text().split() == ["run", "run"]


def test_a_success_clears_the_problem(install):
    install("exit 1")
    assert ocr.read_lines([STRIP]).notes
    install(f"PATH='{os.defpath}' exec '{TESSERACT}' \"$@\"")
    assert ocr.read_lines([STRIP]) == ocr.Transcript(("",))
    assert ocr.tesseract_problem() is None


def test_missing_english_data_is_named_with_its_remedy(install, monkeypatch, tmp_path):
    install(f"TESSDATA_PREFIX='{tmp_path}' exec '{TESSERACT}' \"$@\"")
    monkeypatch.delenv("TESSDATA_PREFIX", raising=False)
    (note,) = ocr.read_lines([STRIP]).notes
    assert "has no English data" in note and "eng" in note.split(". ")[-1]
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    assert f"TESSDATA_PREFIX names {tmp_path}" in ocr.read_lines([STRIP]).notes[0]


@pytest.mark.parametrize(("own", "given"), [("/mine:/ours", "/mine:/ours"), ("", "unset")])
def test_tesseract_gets_the_users_library_path_without_opencvs(install, monkeypatch, tmp_path, own, given):
    monkeypatch.setenv("LD_LIBRARY_PATH", f"/site-packages/cv2/../../lib64:{own}")
    install(f"printf %s \"${{LD_LIBRARY_PATH-unset}}\" >'{tmp_path}/given'")
    ocr.read_lines([np.full((32, 32), 255, np.uint8)])
    assert (tmp_path / "given").read_text() == given
