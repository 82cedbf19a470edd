"""Reading boards as other apps might draw them: python -m benchmarks.drawn_boards FONT... [--boards N]

Give fonts that the glyph model has not seen. A board is honest when it is refused or every wrong cell is marked.
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows, tiles_of
from strands_gui.core.picture import Picture
from strands_gui.session.state import State
from strands_gui.vision.read import read_picture
from tests.support.any_board import any_board, any_look, any_rows, as_jpeg
from tests.support.camera import photographed

SHAPES = ((4, 4), (4, 4), (5, 5), (6, 6), (8, 6), (8, 6))


def case(seed: int, faces: list[Path]) -> tuple[Rows, Picture, str]:
    rng = Random(seed)
    shape = rng.choice(SHAPES)
    rows, look = any_rows(rng, *shape), any_look(rng, faces, shape)
    drawn, medium = any_board(rows, look), rng.choice(["screenshot", "screenshot", "JPEG", "photo"])
    if medium == "JPEG":
        drawn = as_jpeg(drawn, rng.randint(40, 80))
    elif medium == "photo":
        drawn = photographed(drawn, seed, roll=rng.uniform(-12, 12), tilt=rng.uniform(0, 25), fill=1)
    told = f"{medium} {look.face.stem} {look.frame} {look.pitch * look.height:.0f} px"
    return rows, drawn.picture, told + " small" * look.small + " path" * bool(look.path)


def judge(rows: Rows, picture: Picture) -> tuple[dict[str, float], str]:
    try:
        state = State.from_reading(read_picture(picture), picture)
    except InputError as error:
        return {"honest": 1}, str(error)[:40]
    truth, got = tiles_of(rows), state.tiles()
    if truth.keys() != got.keys():
        return {}, f"read as {max(got)}"
    wrong = {cell for cell in truth if truth[cell] != got[cell]}
    marks = {"board": not wrong, "honest": wrong <= state.doubtful, "doubtful": len(state.doubtful) / len(truth)}
    misses = [f"{truth[cell]}>{got[cell]}{'' if cell in state.doubtful else '!'}" for cell in sorted(wrong)]
    return marks, " ".join(misses[:8] + list(state.cut_off))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faces", type=Path, nargs="+", metavar="FONT")
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    totals: Counter[str] = Counter()
    for seed in range(args.seed, args.seed + args.boards):
        rows, picture, told = case(seed, sorted(args.faces))
        marks, misses = judge(rows, picture)
        totals.update(marks)
        if misses:
            print(seed, told, "|", misses)
    print(*(f"{name} {100 * totals[name] / args.boards:.1f}" for name in ("board", "honest", "doubtful")), sep=", ")


if __name__ == "__main__":
    main()
