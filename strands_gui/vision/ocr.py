"""Tesseract: many short lines of text in one call, and what to tell the player when it fails."""

import os
import shutil
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from strands_gui.core.folders import RESOURCES

TIMEOUT = 6.0  # seconds
_REST = 60.0  # seconds without Tesseract after two failures in a row, so that a batch does not wait on each picture
_MARGIN = 16  # pixels of white round each line
_LOST = "text beside the board, such as a theme or a word list, is not read and doubtful letters get no second opinion"
# For each system, what installs the program and what adds English to it.
_COMMANDS = {
    "darwin": ("brew install tesseract", "brew reinstall tesseract"),
    "win32": ("winget install UB-Mannheim.TesseractOCR", "winget install --force UB-Mannheim.TesseractOCR"),
}
_LINUX_COMMANDS = {
    "apt-get": ("sudo apt install tesseract-ocr", "sudo apt install tesseract-ocr-eng"),
    "dnf": ("sudo dnf install tesseract", "sudo dnf install tesseract-langpack-eng"),
    "pacman": ("sudo pacman -S tesseract tesseract-data-eng", "sudo pacman -S tesseract-data-eng"),
    "zypper": ("sudo zypper install tesseract-ocr", "sudo zypper install tesseract-ocr-traineddata-english"),
}
# Where installers put it without adding it to the PATH that a desktop app gets.
_USUAL_FOLDERS = {"darwin": ("/opt/homebrew/bin", "/usr/local/bin"), "win32": (r"C:\Program Files\Tesseract-OCR",)}
_BUNDLED = RESOURCES / "tesseract" / "bin"


@dataclass(frozen=True)
class Transcript:
    lines: tuple[str, ...]  # one for each strip; empty where nothing was read
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Failure:
    message: str
    retry_at: float


_last_failures: dict[str, _Failure] = {}  # by program; a success clears it


def tesseract_problem() -> str | None:
    """What is lost and how to install Tesseract here, if it is missing or its last run failed."""
    if (program := _program()) is None:
        return f"Tesseract is not installed, so {_LOST}. {_remedy()}"
    return failure.message if (failure := _last_failures.get(program)) else None


def read_lines(strips: Sequence[np.ndarray]) -> Transcript:
    """Read one line in each grey strip of dark text on white. A failure gives empty lines and a note."""
    blank, program = ("",) * len(strips), _program()
    earlier = _last_failures.get(program or "")
    if program is None or (earlier and time.monotonic() < earlier.retry_at):
        return Transcript(blank, (str(tesseract_problem()),))
    if not strips:
        return Transcript(blank)
    page, bottoms = _page_of(strips)
    try:
        words = _words_on(page, program)
    except (RuntimeError, OSError, ValueError) as error:
        message = _explained(error)
        _last_failures[program] = _Failure(message, time.monotonic() + (_REST if earlier else 0))
        return Transcript(blank, (message,))
    _last_failures.pop(program, None)
    lines: list[list[str]] = [[] for _ in strips]
    for _, middle, word in sorted(words):
        lines[int(np.searchsorted(bottoms[:-1], middle))].append(word)
    return Transcript(tuple(" ".join(line) for line in lines))


def _program() -> str | None:
    folders = [str(_BUNDLED), os.environ.get("PATH", ""), *_USUAL_FOLDERS.get(sys.platform, ())]
    return shutil.which("tesseract", path=os.pathsep.join(folders))


def _explained(error: Exception) -> str:
    if "Failed loading language" not in str(error):
        what = "took too long" if "timeout" in str(error) else "failed"
        return f"Tesseract {what}, so {_LOST}. If it happens again, reinstall it. {_remedy()}"
    if _BUNDLED.parent.exists():
        remedy = _remedy()
    elif folder := os.environ.get("TESSDATA_PREFIX"):
        remedy = f"TESSDATA_PREFIX names {folder}. Put eng.traineddata there, or unset it."
    else:
        remedy = f"Add it with: {commands[1]}" if (commands := _commands()) else "Install its eng.traineddata."
    return f"Tesseract has no English data, so {_LOST}. {remedy}"


def _remedy() -> str:
    if _BUNDLED.parent.exists():
        return "It comes with the app, so install the app again."
    return (
        f"Install it with: {commands[0]}" if (commands := _commands()) else "Install your system's tesseract package."
    )


def _commands() -> tuple[str, str] | None:
    by_package = (commands for manager, commands in _LINUX_COMMANDS.items() if Path("/usr/bin", manager).exists())
    return _COMMANDS.get(sys.platform) or next(by_package, None)


def _page_of(strips: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """The strips one under another, and the y at which each ends."""
    width = max(strip.shape[1] for strip in strips) + _MARGIN
    padded = [
        np.pad(strip, ((_MARGIN, _MARGIN), (_MARGIN, width - strip.shape[1])), constant_values=255) for strip in strips
    ]
    return np.vstack(padded), np.cumsum([len(strip) for strip in padded])


def _restore_library_path() -> None:
    """Importing OpenCV puts a folder of its own before the user's."""
    if own := [path for path in os.environ.get("LD_LIBRARY_PATH", "").split(":") if path and "/cv2/" not in path]:
        os.environ["LD_LIBRARY_PATH"] = ":".join(own)
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)


def _words_on(page: np.ndarray, program: str) -> list[tuple[int, float, str]]:
    """Each word's left edge, middle height and text."""
    import pytesseract
    from PIL import Image

    os.environ.setdefault("OMP_THREAD_LIMIT", "1")  # its threads only slow a small page down
    _restore_library_path()
    pytesseract.pytesseract.tesseract_cmd = program
    image = Image.fromarray(page)
    image.format = "BMP"  # the quickest to write
    # Not image_to_data, which first asks for the version with no time limit.
    options = "--psm 6 --dpi 300 -c tessedit_create_tsv=1 -c tessedit_do_invert=0"
    table = pytesseract.pytesseract.run_and_get_output(image, "tsv", "eng", options, timeout=TIMEOUT)
    rows = [row for line in table.splitlines()[1:] if len(row := line.split("\t")) == 12 and row[11].strip()]
    return [(int(row[6]), int(row[7]) + int(row[9]) / 2, row[11].strip()) for row in rows]
