"""Time the making of Gridograms from sentences longer than most quotes."""

import argparse
import statistics
import time

from strands_gui.core.job import Job, Options
from strands_gui.games.gridogram.puzzle import GridogramPuzzle, MadeGrid
from strands_gui.games.gridogram.solver import solve, warm_up

SENTENCES = """\
The kettle only sings when somebody has left the room
Every map is wrong about the place you know best
A borrowed ladder is always one rung too short
Old dogs remember which pocket held the biscuit
Nobody reads the manual until the smoke appears
The last train waits for those who no longer need it
Good soup forgives almost any vegetable
Rain makes the whole city smell of stone and coffee
Small boats learn the weather sooner than large ones
A garden is a slow argument with the seasons
We measured twice and still cut the wrong plank
The shortest meeting is the one that nobody called
Winter light makes honest painters of us all
Lost keys prefer the coat you wore on Sunday
My neighbour plays the trumpet with more courage than skill
Bread rises faster when you stop looking under the cloth
Each bridge was once a rumour about the other side
The library keeps its loudest ideas on the quietest shelves
Children ask the questions that their parents mislaid
A tidy desk hides an untidy drawer
Mountains look closer on the morning after a storm
Some letters are better for a night spent in the pocket
The cat has never once apologised for anything
Patience grows best in other people's gardens
Three clocks in one house will never agree about dinner
Whoever carries the picnic should choose the hill
Fresh snow turns every street into a first draft
The river takes the long way and still arrives on time
An empty notebook promises more than it can deliver
Strong tea and dry socks have settled many quarrels
Travel teaches you exactly how much you forgot to pack
Bees do their accounts in flowers and pay the rent in honey
The second pancake owes everything to the first
No telescope has yet found the missing sock
Kind words weigh little and are carried a long way
A lighthouse never learns which ships it saved""".splitlines()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time-limit", type=float, default=30)
    args = parser.parse_args()
    warm_up(Options())
    seconds, proven = {}, 0
    for sentence in SENTENCES:
        start = time.perf_counter()
        grid = solve(GridogramPuzzle(quote=sentence), Options(), Job(args.time_limit))
        seconds[sentence] = time.perf_counter() - start
        assert isinstance(grid, MadeGrid)
        proven += grid.proven_minimal
        size = f"{sum(map(len, grid.rows))} cells{', proven' * grid.proven_minimal}"
        print(f"{seconds[sentence]:6.2f} s  bound {grid.bound.cells}  {size:16}  {sentence}", flush=True)
    times = seconds.values()
    print(f"{proven} of {len(times)} proven; median {statistics.median(times):.2f} s, longest {max(times):.2f} s")


if __name__ == "__main__":
    main()
