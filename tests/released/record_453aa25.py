"""What 453aa25 stores and prints: version 1 of the history, the maker's draft and struck words."""

from dataclasses import replace
from pathlib import Path

from recording import record

CALLS = [
    ["solve", "strands.strands", "--hint", "2", "--hint-on", "spangram"],
    ["solve", "shot.png", "--hint-on", "2,3", "--board", "1"],
    ["read", "shot.png"],
    ["solve", "shot.png", "--export", "out.png", "--style", "picture"],
    ["solve", "strands-friend.strands"],
    ["solve", "gridogram-friend.strands"],
    ["solve", "gridogram-crack.strands", "--pin", "work"],
    ["solve", "boggle.strands", "--common", "--filter", "4+", "--played", "slat", "--timed"],
    ["solve", "boggle-table.strands", "--player", "Cy: tiles"],
    ["solve", "squaredle.strands"],
    ["solve", "wordscapes.strands", "--hint", "1"],
    ["solve", "alphabear.strands"],
    ["solve", "word-search.strands", "--target", "eel", "--add-line", "top"],
    ["solve", "word-search.strands", "--hint-on", "longest"],
    ["solve", "spelling-bee.strands", "--lock", "road", "--offensive"],
    ["solve", "letter-boxed.strands"],
    ["make", "leaf", "bark", "--spangram", "tree", "--size", "3x4", "--seed", "1", "--save", "out.strands"],
    ["anagram", "rate", "--common", "--filter", "4"],
    ["define", "mice"],
    ["strike", "boggle"],
]
COMMANDS = ("", "read", "solve", "make", "anagram", "define", "strike", "fetch-model", "doctor")
TRAY = ["SLAT", "[QU]IEN", "ORTA", "DEMS"]
TABLE = [{"name": "Ann", "words": "slat tie"}, {"name": "Bo", "words": "tie rote"}]
LEVEL = {"letters": "PLANET", "layout": ["######.", "#..#...", "#..####", "#..#..#", "###...#"]}
SEARCH = {"rows": "BWELLDS/OANEYOE/RUDFFOA/UUNGODL/MTHEEXI/ERESTRO/LOTTERN", "targets": "badger, otter, sea lion, fox"}
# Each file's game, puzzle, ticked words and number of hints.
PUZZLES = {
    "boggle": ("boggle", {"rows": TRAY}, ("SLAT", "TIE"), 4),
    "squaredle": ("boggle", {"rows": ["TEEN", "DEGA"], "rules": "squaredle"}, ("TEEN",), 1),
    "boggle-table": ("boggle", {"rows": ["SLAT", "BIEN", "ORTA", "DEMS"], "players": TABLE}, (), 0),
    "wordscapes": ("wordscapes", LEVEL | {"locked": ["PLANET"], "banned": ["LEPT"]}, ("PEN",), 2),
    "alphabear": ("alphabear", {"letters": "B1 E3 A4 R2 H1 O5 N4 Y3"}, ("BEAR",), 2),
    "gridogram-crack": (
        "gridogram",
        {"rows": "IGTW/LHOR/DSAK/YNME", "lengths": [4, 5], "pinned": ["", "LIGHT"]},
        (),
        1,
    ),
    "word-search": ("word-search", SEARCH | {"locked": ["OTTER"]}, (), 2),
    "spelling-bee": ("spelling-bee", {"letters": "OWRKLAD", "locked": ["WORD", "WORK"]}, ("LOOK",), 3),
    "letter-boxed": ("letter-boxed", {"sides": "WKN/OBA/REH/CUT", "locked": ["WORK"], "banned": ["KNOT"]}, (), 2),
}


def solution_of(state):
    from strands_gui.core.job import Job, Options

    return state.game.solve(state.puzzle, Options(for_hints=True), Job(60))


def with_hints(state, count, about=""):
    from strands_gui.games.display import View

    solution = solution_of(state)
    for _ in range(count):
        view = View(True, state.hints, about, state.guesses, ticked=state.ticked)
        state = replace(state, hints=(*state.hints, state.game.display(state.puzzle, solution, view).next_hint))
    return state


def with_guess(state, word):
    from strands_gui.core.job import Options
    from strands_gui.games.display import View
    from strands_gui.games.guessing import Guess

    view = View(True, state.hints, guesses=state.guesses)
    tried = state.game.judge(state.puzzle, solution_of(state), view, Guess(word), Options()).tried
    return replace(state, guesses=(*state.guesses, replace(tried, hints_before=len(state.hints))))


def played_boards():
    from strands_gui.games.registry import GAMES
    from strands_gui.session.state import State
    from strands_gui.storage import inputs

    states = {
        name: with_hints(State(GAMES[game], GAMES[game].from_json(data), ticked=ticked), hints)
        for name, (game, data, ticked, hints) in PUZZLES.items()
    }
    read = with_guess(next(inputs.items_in_file(Path("shot.png"))).open().with_values({"banned": ["NEAR"]}), "MOON")
    read = with_hints(with_hints(with_guess(read, "PLAN"), 2), 1, "meaning")
    return states | {"strands": with_guess(read, "NIGHTSKY")}


def friends_boards():
    """Each file as it is sent, and as the history holds it after some play."""
    from strands_gui.core.job import Job, Options
    from strands_gui.games.registry import GAMES, MAKER
    from strands_gui.session.state import State

    request = {"clue": "Trees", "spangram": "tree", "words": ["leaf", "bark"], "size": [3, 4]}
    strands, game = State(GAMES["strands"], MAKER.make(request, Job(60))), GAMES["gridogram"]
    quote = State.typed(game, "Many hands make light work")
    grid = State(game, game.for_a_friend(quote.puzzle, solution_of(quote)))
    made = solution_of(grid)
    begun = grid.with_puzzle(game.trace(grid.puzzle, made, made.paths["HANDS"], Options()).move.puzzle)
    sent = {"strands-friend": strands, "gridogram-friend": grid}
    return sent, [with_hints(with_guess(strands, "LEAF"), 1), with_hints(begun, 1)]


def store():
    from strands_gui.core.folders import RESOURCES
    from strands_gui.storage import drafts, last_puzzle, own_words, saved, settings
    from strands_gui.storage.history import entries

    Path("shot.png").write_bytes((RESOURCES / "samples" / "strands.png").read_bytes())
    played, (sent, begun) = played_boards(), friends_boards()
    for name, state in (played | sent).items():
        saved.save(state, Path(f"{name}.strands"))
    for state in (*played.values(), *begun):
        entries.keep(state)
    last_puzzle.keep_last_puzzle(played["strands"])
    own_words.change_own_words(add=["BERA", "ZYXT"])
    own_words.change_struck_words("boggle", add=["ALES", "TAEL"])
    drafts.keep_draft(
        "strands", {"clue": "Trees", "spangram": "tree", "words": "leaf\nbark", "size": [3, 4], "seed": 2}
    )
    chosen = {"reveal": "hints", "export_style": "card", "practice_boards": 3, "offensive": True, "history": True}
    settings.store_settings(**chosen, screenshots="phone", watching=True, choices=[["boggle rules", "ruzzle"]])


if __name__ == "__main__":
    record(store, CALLS, COMMANDS)
