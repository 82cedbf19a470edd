"""What 601015a stores and prints: version 1 of saved puzzles, settings and own words."""

from dataclasses import replace
from pathlib import Path

from recording import record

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


if __name__ == "__main__":
    record(store, CALLS, ("", "read", "solve", "anagram", "doctor"))
