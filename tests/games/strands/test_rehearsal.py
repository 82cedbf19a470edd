from strands_gui.games.strands.solver.candidates import chains
from strands_gui.games.strands.solver.cover import exact
from strands_gui.games.strands.solver.rehearsal import rehearse
from strands_gui.games.strands.solver.solve import warm_up


def test_the_rehearsal_compiles_just_what_solving_uses():
    rehearse()
    warm_up()
    assert (len(chains._extend.signatures), len(exact._descend.signatures)) == (1, 1)
