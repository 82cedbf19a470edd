"""Reading pictures as other apps might draw them: python -m benchmarks.drawn_boards KIND FONT... [--count N]

Give fonts that the glyph model has not seen. A reading is honest when it is a refusal or every wrong cell is marked.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from string import ascii_uppercase

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, tiles_of
from strands_gui.core.languages import ENGLISH, LANGUAGES
from strands_gui.core.picture import EDGES, Picture
from strands_gui.core.text import as_printed
from strands_gui.games.letter_boxed.puzzle import sides_of
from strands_gui.games.wordscapes.puzzle import WHEEL_ROW
from strands_gui.session.state import State
from strands_gui.vision.read import read_picture
from strands_gui.words.lists.commonest import commonest
from strands_gui.words.lists.play import written
from tests.support import other_games, spoilt
from tests.support.any_board import any_board, any_look, any_rows, as_jpeg
from tests.support.any_wheel import any_wheel, any_wheel_look
from tests.support.camera import photographed
from tests.support.figure_screens import BOX_LOOKS, HIVE_LOOKS, box_screen, hive_screen
from tests.support.grid_screens import Drawn
from tests.support.sheets import made_search, sheet

SHAPES = ((4, 4), (4, 4), (5, 5), (6, 6), (8, 6), (8, 6))
Marks = tuple[dict[str, float], str]  # figures, and what went wrong
Case = tuple[Drawn, str, Callable[[State | None], Marks]]


def grid(rng: Random, faces: list[Path]) -> Case:
    shape = rng.choice(SHAPES)
    rows, look = any_rows(rng, *shape), any_look(rng, faces, shape)

    def judge(state: State | None) -> Marks:
        return compared(tiles_of(rows), tiles_of(state.to_json().get("rows", ())) if state else {}, state)

    told = f"{look.face.stem} {look.frame} {look.pitch * look.height:.0f} px"
    return any_board(rows, look), told + " small" * look.small + " path" * bool(look.path), judge


def spoilt_grid(rng: Random, faces: list[Path]) -> Case:
    """Covered, cut off, sliced or mirrored."""
    shape, how = rng.choice(SHAPES), rng.choice(["covered", "covered", "cut", "banner", "sliced", "mirrored"])
    rows, look = any_rows(rng, *shape), replace(any_look(rng, faces, shape), path=())
    drawn, edge = any_board(rows, look), "bottom" if how == "banner" else rng.choice(EDGES)
    cell, cover = (rng.randrange(shape[0]), rng.randrange(2)), rng.choice(["finger", "button", "scribble"])
    drawn = {
        "covered": lambda: spoilt.covered(drawn, cell, cover),
        "cut": lambda: spoilt.cropped(drawn, edge, rng.uniform(0.3, 0.55)),
        "banner": lambda: spoilt.under_a_banner(drawn),
        "sliced": lambda: spoilt.cropped(drawn, edge, -look.height * rng.uniform(0.05, 0.3)),
        "mirrored": lambda: spoilt.mirrored(drawn),
    }[how]()

    def judge(state: State | None) -> Marks:
        if state and how in ("cut", "banner", "sliced") and edge in state.cut_off:
            return {"honest": 1}, ""
        marks, misses = compared(tiles_of(rows), tiles_of(state.to_json().get("rows", ())) if state else {}, state)
        return {"honest": marks.get("honest", 0)}, "" if marks.get("honest") and state and how != "mirrored" else misses

    what = cover if how == "covered" else edge
    return drawn, f"{how} {what} {shape} {look.face.stem} {look.frame}" + " small" * look.small, judge


def wheel(rng: Random, faces: list[Path]) -> Case:
    word = rng.choice([it for it in commonest(ENGLISH).words if len(set(it)) >= 3 and len(it) <= 8])
    letters, look = "".join(rng.sample(word, len(word))), any_wheel_look(rng, faces)
    lengths = sorted(rng.randint(3, len(letters)) for _ in range(rng.choice([0, 4, 7, 12])))
    words = ["".join(rng.sample(letters, length)) if rng.random() < 0.3 else "#" * length for length in lengths]

    def judge(state: State | None) -> Marks:
        data = state.to_json() if state else {}
        got = data.get("letters", "")
        turns = [letters[start:] + letters[:start] for start in range(len(letters))]
        truth = max(turns, key=lambda turn: sum(map(str.__eq__, turn, got)))
        marks, misses = compared(*({(WHEEL_ROW, n): it for n, it in enumerate(text)} for text in (truth, got)), state)
        seen = sorted(len(run) for line in data.get("layout", ()) for run in line.split(".") if run)
        return marks | {"lengths": seen == lengths}, misses + f" {seen} for {lengths}" * (seen != lengths)

    return any_wheel(letters, words, look), f"{letters} {look.face.stem} {look.plate}" + " baked" * look.shaded, judge


def world_board(rng: Random, faces: list[Path]) -> Case:
    """Any game in any language. One in three is English, and must gain no accent."""
    language = ENGLISH if rng.random() < 1 / 3 else rng.choice(list(LANGUAGES.values())[1:])
    marked = rng.choice([language.own_letters or language.accented, language.marked])
    letters, face = list(ascii_uppercase + marked), rng.choice(faces)
    kind, listed = rng.choice(["grid", "grid", "search", "search", "wheel", "hive", "box"]), set[str]()
    if kind == "grid":
        shape = rng.choice(SHAPES)
        rows = [
            [rng.choice(marked) if marked and rng.random() < 0.12 else it for it in row]
            for row in any_rows(rng, *shape)
        ]
        drawn, truth = any_board(rows, any_look(rng, [face], shape)), "".join(map("".join, rows))
    elif kind == "search":
        words = [as_printed(written(word, language)) for word in rng.sample(commonest(language).words, 60)]
        words = sorted((word for word in words if 4 < len(word) < 10), key=str.isascii)[:12]
        search = made_search(words, 12, 12, rng.randrange(999), filler=rng.choice([ascii_uppercase, letters]))
        pitch, case = rng.randint(26, 50), rng.choice([str.upper, str.lower, str.title])
        cased = {"case": lambda word: "ß".join(map(case, word.split("ß"))), "small_letters": rng.random() < 0.2}
        drawn = sheet(search, pitch=(pitch, pitch), cap=pitch * rng.uniform(0.4, 0.58), face=face, **cased)
        truth, listed = "".join(map("".join, search.rows)), set(search.paths)
    else:
        truth = "".join(rng.sample(letters + list(marked), 24))
        truth = "".join(dict.fromkeys(truth))[: {"wheel": 6, "hive": 7, "box": 12}[kind]]
        drawn = {
            "wheel": lambda: any_wheel(truth, look=replace(any_wheel_look(rng, [face]), turn=0)),
            "hive": lambda: hive_screen(truth, rng.choice(list(HIVE_LOOKS)), face=face),
            "box": lambda: box_screen(sides_of(truth), rng.choice(list(BOX_LOOKS)), face=face),
        }[kind]()

    def judge(state: State | None) -> Marks:
        data = state.to_json() if state else {}
        got = "".join(map("".join, data.get("rows", ()))) or getattr(state and state.puzzle, "letters", "")
        cells = sorted(state.spots)[: len(got)] if state else []
        marks, misses = compared(*(dict(zip(cells, text, strict=False)) for text in (truth, got)), state)
        if len(got) != len(truth) and state:
            marks, misses = {}, f"read as {got}"
        lost = listed - set(data.get("targets", ()))
        is_plain = language is not ENGLISH or (got + "".join(data.get("targets", ()))).isascii()
        misses += f" {lost} for {set(data.get('targets', ())) - listed}" if lost else ""
        return marks | {"no false accent": is_plain, "listed words": len(listed), "of them lost": len(lost)}, misses

    return drawn, f"{language.code} {kind} {face.stem}", judge


def other_game(rng: Random, faces: list[Path]) -> Case:
    kind = rng.choice(other_games.KINDS)
    drawn = other_games.other_game(kind, rng.randrange(1000), faces)
    return drawn, kind, lambda state: ({"refused": 0}, str(state.puzzle)[:200]) if state else ({"refused": 1}, "")


def compared(truth: dict[Cell, str], got: dict[Cell, str], state: State | None) -> Marks:
    if state is None:
        return {"honest": 1}, "refused"
    if truth.keys() != got.keys():
        return {}, f"read as {state.game.name} with {len(got)} cells"
    wrong = {cell for cell in truth if truth[cell] != got[cell]}
    doubtful = len(state.doubtful & truth.keys()) / len(truth)
    misses = [f"{truth[cell]}>{got[cell]}{'' if cell in state.doubtful else '!'}" for cell in sorted(wrong)]
    marks = {"right": not wrong, "honest": wrong <= state.doubtful, "doubtful": doubtful}
    return marks, " ".join(misses[:8] + list(state.cut_off))


KINDS = {"grids": grid, "spoilt": spoilt_grid, "wheels": wheel, "others": other_game, "languages": world_board}


def case(kind: str, seed: int, faces: list[Path]) -> tuple[Picture, str, Callable[[State | None], Marks]]:
    rng = Random(seed)
    drawn, told, judge = KINDS[kind](rng, faces)
    medium = rng.choice(["screenshot", "screenshot", "JPEG", "JPEG" if kind == "spoilt" else "photo"])
    if medium == "JPEG":
        drawn = as_jpeg(drawn, rng.randint(40, 80))
    elif medium == "photo":
        drawn = photographed(drawn, seed, roll=rng.uniform(-12, 12), tilt=rng.uniform(0, 25), fill=1)
    return drawn.picture, f"{medium} {told}", judge


def state_of(picture: Picture) -> State | None:
    try:
        return State.from_reading(read_picture(picture), picture)
    except InputError:
        return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("faces", type=Path, nargs="+", metavar="FONT")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    totals: Counter[str] = Counter()
    for seed in range(args.seed, args.seed + args.count):
        picture, told, judge = case(args.kind, seed, sorted(args.faces))
        marks, misses = judge(state_of(picture))
        totals.update(marks)
        if misses:
            print(seed, told, "|", misses, flush=True)
    print(*(f"{name} {100 * total / args.count:.1f}" for name, total in totals.items()), sep=", ")


if __name__ == "__main__":
    main()
