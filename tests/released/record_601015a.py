"""Record what release 1.0.0 stores and prints: run this in a checkout of 601015a, with the folder to fill.

The records are never made again. A later release gets a folder and a script of its own.
"""

import inspect
import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

CALLS = [
    ["solve", "strands.strands", "--top", "3"],
    ["solve", "strands.strands", "--hint", "2"],
    ["read", "shot.png"],
    ["solve", "BANA/NAIT/FRUL/EIEP/MLAP", "--clue", "Produce", "--words", "4", "--lock", "lime", "--ban", "mile"],
    ["solve", "boggle.strands"],
    ["solve", "[QU]I/TE", "--game", "boggle", "--rules", "word-hunt", "--time-limit", "20", "--offline"],
    ["solve", "wordscapes.strands", "--lock", "plan"],
    ["solve", "alphabear.strands"],
    ["solve", "B1 E3 A4 R2", "--game", "alphabear", "--must", "BE", "--wordlist", "data/words.txt"],
    ["solve", "gridogram.strands", "--seed", "3", "--fill"],
    ["solve", "CAT/DOG 3 3", "--game", "gridogram", "--lengths", "3,3"],
    ["solve", "boggle.strands", "--export", "out.png"],
    ["anagram", "tae?", "--pattern", "B...", "--exact", "--extra", "0", "--must", "T"],
    ["solve", "missing.png"],
]
PUZZLES = {
    "boggle": {"rows": ["SLAT", "[QU]IE[U/M]", "OR.A", "[DE-]EM[-ER]"], "rules": "big"},
    "wordscapes": {"letters": "PLANET", "layout": ["P#####", "#..#..", "#..###"], "locked": ["PEN"], "banned": ["TAN"]},
    "alphabear": {"letters": "B1 E3 A4 R2 QU5 I6 T", "must": "BR"},
    "gridogram": {"quote": "Don't stop now", "seed": 2, "fill_blanks": True},
}


def shape(value):
    """A type's name, a list of the first item's shape, or an object of shapes. Null says nothing."""
    if isinstance(value, dict):
        return {key: shape(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [shape(item) for item in value[:1]]
    return None if value is None else "number" if type(value) in (int, float) else type(value).__name__


def command(*arguments):
    return subprocess.run([sys.executable, "-m", "strands_gui", *arguments], capture_output=True, text=True)


def store():
    from strands_gui.core.folders import RESOURCES
    from strands_gui.games.registry import GAMES
    from strands_gui.session.state import State
    from strands_gui.storage import inputs, last_puzzle, own_words, saved, settings

    Path("shot.png").write_bytes((RESOURCES / "samples" / "strands.png").read_bytes())
    states = {name: State(GAMES[name], GAMES[name].from_json(data)) for name, data in PUZZLES.items()}
    read = next(inputs.items_in_file(Path("shot.png"))).open().with_values({"banned": ["NEAR"], "hinted": []})
    marks = {"doubtful": frozenset({(1, 2)}), "runners_up": {(1, 2): ("X", "Y")}, "corrected": frozenset({(0, 0)})}
    states["strands"] = replace(read, hints=("The spangram joins top and bottom",), **marks)
    for name, state in states.items():
        saved.save(state, Path(f"{name}.strands"))
    last_puzzle.keep_last_puzzle(states["boggle"])
    own_words.change_own_words(add=["BERA", "ZYXT", "WORDLIST"])
    chosen = {"reveal": "hints", "theme": "dark", "colour_blind": True, "animate": False}
    settings.store_settings(**chosen, recent=["one.png", "two.strands"], folder="pictures", geometry="AdnQywADAAA=")


def surface():
    import strands_gui

    functions = (getattr(strands_gui, name) for name in strands_gui.__all__)
    replies = [(call, command(*call, "--json")) for call in CALLS]
    return {
        "names": strands_gui.__all__,
        "functions": {
            function.__name__: [[p.name, p.kind.name, repr(p.default)] for p in parameters.values()]
            for function in filter(inspect.isfunction, functions)
            for parameters in [inspect.signature(function).parameters]
        },
        "flags": {
            name: sorted(set(re.findall(r"--[a-z-]+", command(*name.split(), "--help").stdout)))
            for name in ("", "read", "solve", "anagram", "doctor")
        },
        "calls": [
            {"arguments": call, "status": done.returncode, "shape": shape(json.loads(done.stdout))}
            for call, done in replies
        ],
    }


if __name__ == "__main__":
    os.chdir(sys.argv[1])
    os.environ["STRANDS_GUI_DATA"] = "data"
    store()
    Path("surface.json").write_text(re.sub(r"\s+", " ", json.dumps(surface())).replace('{"arg', '\n{"arg') + "\n")
    for scratch in ("shot.png", "out.png"):
        Path(scratch).unlink()
