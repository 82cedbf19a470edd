"""With --hint, no output of any game holds a word of the answer that the hints have not reached."""

import json
import re
import zipfile

import pytest

from strands_gui.core.languages import ENGLISH
from strands_gui.games.registry import GAMES
from strands_gui.render.styles import Style
from tests.support import sample

QUOTE = GAMES["gridogram"].example
SEARCH = "TIGERQX/ZQJXVKM/ELEPHAN/WZQXJVT/MONKEYQ/XQZVJKW/GIRAFFE"
OTHERS = {
    "search with no list": {"game": "word-search", "rows": SEARCH},
    "gridogram in play": {"quote": QUOTE, "mode": "play", "rows": "IGTW/LHOR/DSAK/YNME"},
    "gridogram to crack": {"rows": "IGTW/LHOR/DSAK/YNME", "lengths": [5, 5]},
    "squaredle": {"rows": "SLAT/BIEN/ORTA/DEMS", "rules": "squaredle"},
    "strands": sample.PUZZLE,
}
PLAIN = [name for name in GAMES if name not in ("strands", "gridogram", "word-search")]
OUR_OWN = {"WORDS", "LETTERS", "LETTER", "TILES", "TRACE", "START", "THEME"}  # as in “Trace the words”


@pytest.fixture(params=[*PLAIN, *OTHERS, "friend's gridogram", "friend's strands"])
def puzzle(request, run, tmp_path):
    name, file = request.param, tmp_path / "puzzle.strands"
    if name == "friend's gridogram":
        run("solve", QUOTE, "--game", "gridogram", "--export", file)
    elif name == "friend's strands":
        run("make", "maple", "birch", "--spangram", "forest", "--size", "4x4", "--no-rivals", "--save", file)
    else:
        data = OTHERS.get(name) or {"game": name} | GAMES[name].to_json(GAMES[name].parse(GAMES[name].example))
        (file := tmp_path / "puzzle.json").write_text(json.dumps(data))
    return file


def secrets_of(answer):
    """But for those that the puzzle itself spells, as a wheel or a row may."""
    words = [each["word"] for each in answer.get("words") or answer.get("answers", [{}])[0].get("words", ())]
    words = {word for word in words or answer["chains"][0] if len(word) > 4}
    return words - OUR_OWN - {answer.get("letters")}


@pytest.mark.parametrize("hints", [0, 1])
def test_no_output_names_a_word(run, puzzle, tmp_path, hints):
    secrets, asked = secrets_of(run("solve", puzzle, "--json")[0]), ("solve", puzzle, "--hint", hints)
    (line,) = run(*asked, "--json")
    outputs = {"json": json.dumps(line), "terminal": "".join(run(*asked))}
    for style, suffix in [*((style, ".svg") for style in Style), *((Style.BOARD, end) for end in (".txt", ".csv"))]:
        run(*asked, "--style", style, "--export", out := tmp_path / f"out{suffix}")
        outputs[style + suffix] = re.sub("<[^>]*>", " ", out.read_text())
    run(*asked, "--export", tmp_path / "out.strands")
    outputs["saved"] = zipfile.Path(tmp_path / "out.strands", "puzzle.json").read_text()
    assert secrets and "hints" in line and not line.keys() & {"words", "answers", "chains", "blanks", "fill"}
    told = {name: secrets & set(map(ENGLISH.word, re.findall(r"\w+", text))) for name, text in outputs.items()}
    assert not any(told.values()), told
