"""Reading pictures as other apps might draw them: python -m benchmarks.drawn_boards KIND FONT... [--count N]

Give fonts that the glyph model has not seen. A reading is honest when it is a refusal or every wrong cell is marked.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, tiles_of
from strands_gui.core.picture import EDGES, Picture
from strands_gui.games.wordscapes.puzzle import WHEEL_ROW
from strands_gui.session.state import State
from strands_gui.vision.read import read_picture
from tests.support import other_games, spoilt
from tests.support.any_board import any_board, any_look, any_rows, as_jpeg
from tests.support.any_wheel import any_letters, any_wheel, any_wheel_look
from tests.support.camera import photographed
from tests.support.grid_screens import Drawn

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
    letters, look = any_letters(rng), any_wheel_look(rng, faces)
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


KINDS = {"grids": grid, "spoilt": spoilt_grid, "wheels": wheel, "others": other_game}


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
