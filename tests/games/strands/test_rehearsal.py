import subprocess
import sys

COUNT_VERSIONS = """
import sys
from strands_gui import solve_puzzle
from strands_gui.games.registry import GAMES
from strands_gui.games.strands.solver.board import bitboard
from strands_gui.games.strands.solver.candidates import walk
from strands_gui.games.strands.solver.candidates import chains
from strands_gui.games.strands.solver.cover import exact, prices
from strands_gui.words.grid import trie
from strands_gui.words.model import lexicon

kernels = bitboard._add_steps, chains._extend, exact._descend
kernels += trie._grow, lexicon._fill_pairs, walk._walk, prices._balance
getattr(GAMES["strands"].compiling, sys.argv[1])()
print(*(len(each.signatures) for each in kernels))
solve_puzzle({"rows": ["TREE", "LEAF", "BA?K"], "clue": "Wood"})
print(*(len(each.signatures) for each in kernels))
"""


def versions_after(step):
    """In a process of its own, since any earlier solve has loaded these kernels."""
    return subprocess.check_output([sys.executable, "-c", COUNT_VERSIONS, step], text=True).splitlines()


def test_the_two_halves_share_no_kernel_and_compile_just_what_solving_uses():
    assert versions_after("ahead") == ["1 1 1 0 0 0 0", "1 1 1 1 1 1 1"]
    assert versions_after("the_rest") == ["0 0 0 1 1 1 1", "1 1 1 1 1 1 1"]
