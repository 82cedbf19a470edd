import json
import subprocess
import sys

import pytest

PROGRAM = """
import json, sys
from numba.core.dispatcher import Dispatcher
from strands_gui.core.job import Job, Options
from strands_gui.games.registry import GAMES

def kernels():
    modules = [module for name, module in sys.modules.items() if name.startswith("strands_gui")]
    return {value for module in modules for value in vars(module).values() if isinstance(value, Dispatcher)}

game, options = GAMES[sys.argv[1]], Options(for_hints=True)
game.warm_up(options)
warm = sum(len(kernel.signatures) for kernel in kernels())
for text in sys.argv[2:]:
    game.solve(game.parse(text), options, Job(60))
late = sum(len(kernel.signatures) for kernel in kernels()) - warm
print(json.dumps({"late": late, "compiled": sum(len(kernel.stats.cache_misses) for kernel in kernels())}))
"""
PUZZLES = {
    "strands": ["BANA/NAIT/FRUL/EIEP/MLAP", "/".join(["EEEEEE"] * 8)],
    "boggle": ["[QU]I/TE", "/".join(["ESTRAINLO"] * 9)],
    "gridogram": ["Actions speak louder than words", "TIPS/FUEB/UKAG/LORN 4 9 6 4"],
}


def kernel_counts(game):
    command = [sys.executable, "-c", PROGRAM, game, *PUZZLES[game]]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


@pytest.mark.parametrize("game", PUZZLES)
def test_warming_up_loads_every_kernel_and_compiles_only_once(game):
    counts = kernel_counts(game)
    assert counts["late"] == 0
    assert not counts["compiled"] or not kernel_counts(game)["compiled"]
