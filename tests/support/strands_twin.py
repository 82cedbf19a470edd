"""Plain Python twins of the Strands kernels: slow, and simple enough to be right."""

from itertools import pairwise

from strands_gui.core.grid import touching


def cells_of(board, mask):
    return {cell for number, cell in enumerate(board.cells) if mask >> number & 1}


def islands(cells):
    groups = []
    for cell in cells:
        near = [group for group in groups if any(touching(cell, other) for other in group)]
        groups = [group for group in groups if group not in near] + [{cell}.union(*near)]
    return groups


def spans(board, cells):
    return any(
        {min(lines), max(lines)} <= {cell[axis] for cell in cells}
        for axis, lines in enumerate(zip(*board.cells, strict=True))
    )


def crossings(first, second):
    """The places where a diagonal step of one path crosses one of the other."""
    steps = {frozenset(step) for step in pairwise(second)}
    return sum(frozenset([(r, d), (s, c)]) in steps for (r, c), (s, d) in pairwise(first) if r != s and c != d)


def covers(cells, patches):
    """Every exact cover by (name, path) patches that uses no name twice, as sets of indices."""

    def rest(free, names):
        if not free:
            yield frozenset()
            return
        for index, (name, path) in enumerate(patches):
            if min(free) in path and free.issuperset(path) and name not in names:
                yield from (others | {index} for others in rest(free.difference(path), names | {name}))

    return set(rest(frozenset(cells), frozenset()))


def chains(board, links, most_words):
    """The cost of every row of two links or more that are laid end to end."""
    found, rows = {}, [(link,) for link in range(len(links.masks))]
    for _ in range(most_words - 1):
        rows = [
            (*row, link)
            for row in rows
            for link in range(len(links.masks))
            if touching(board.cells[links.lasts[row[-1]]], board.cells[links.firsts[link]])
            and not any((links.masks[link] & links.masks[earlier]).any() for earlier in row)
        ]
        for row in rows:
            words = [links.words[link] for link in row]
            found[row] = (
                links.opening_costs[row[0]]
                + sum(links.costs[link] for link in row)
                + sum(links.pair_costs[links.pairs[pair]] for pair in pairwise(words))
                + links.closing_costs[row[-1]]
            )
    return found
