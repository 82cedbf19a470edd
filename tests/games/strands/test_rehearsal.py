import subprocess
import sys

COUNT_VERSIONS = """
from strands_gui.games.strands.solver import bitboard
from strands_gui.games.strands.solver.candidates import chains
from strands_gui.games.strands.solver.cover import exact, prices
from strands_gui.games.strands.solver.rehearsal import rehearse
from strands_gui.games.strands.solver.solve import warm_up

for step in rehearse, warm_up:
    step()
    print(*(len(each.signatures) for each in (bitboard._add_steps, prices._balance, chains._extend, exact._descend)))
"""


def test_the_rehearsal_compiles_just_what_solving_uses():
    """In a process of its own, since any earlier solve has loaded these kernels."""
    printed = subprocess.check_output([sys.executable, "-c", COUNT_VERSIONS], text=True)
    assert printed.splitlines() == ["1 1 1 1"] * 2
