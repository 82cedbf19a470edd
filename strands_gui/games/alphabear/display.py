"""Alphabear plays as numbered tiles to tap."""

from dataclasses import replace

from strands_gui.core.overlay import GOLD, WARNING, Label, Ring
from strands_gui.games.alphabear.puzzle import AlphabearPuzzle, AlphabearSolution, Play, tile_cell
from strands_gui.games.display import Display, Entry, View, counted


def display(puzzle: AlphabearPuzzle, solution: AlphabearSolution | None, view: View) -> Display:
    tiles = {tile_cell(n): f"{tile.letter}{tile.countdown or ''}" for n, tile in enumerate(puzzle.tiles)}
    urgent = tuple(Ring(tile_cell(n), WARNING, dashed=True) for n, tile in enumerate(puzzle.tiles) if tile.must)
    shown = Display(tiles, backdrop=urgent)
    if solution is None:
        return shown
    if not solution.words:
        return replace(shown, headline="These tiles make no word")
    best = solution.words[0]
    saved = f"saves {best.saved} of {counted(len(urgent), 'tile')}" if urgent else f"scores {best.score}"
    shown = replace(shown, headline=f"The best word {saved}")
    if view.hints is not None:
        return replace(shown, entries=_hints(best, view.hints), more_hints=view.hints <= len(best.tiles))
    plays = sorted(solution.words, key=lambda play: (-play.saved, view.common_first and not play.common))
    entries = [_entry(play, f"saves {play.saved}" if urgent else "") for play in plays]
    entries[0] = replace(entries[0], drawn=True)
    if solution.pair:
        now, then = solution.pair
        shown = replace(shown, caption=f"No word uses every must-use tile. Best pair: {now.word}, then {then.word}.")
        entries[1:1] = [_entry(now, "pair, this turn"), _entry(then, "pair, next turn")]
    return replace(shown, entries=tuple(entries))


def _entry(play: Play, remark: str) -> Entry:
    cells = tuple(map(tile_cell, play.tiles))
    rings = tuple(Ring(cell, GOLD) for cell in cells)
    numbers = tuple(Label(cell, str(n), GOLD, badge=True) for n, cell in enumerate(cells, 1))
    detail = " · ".join(filter(None, ("rare" * (not play.common), remark, counted(play.score, "point"))))
    return Entry(play.word, play.word, detail, cells=cells, shapes=rings + numbers, muted=not play.common)


def _hints(best: Play, count: int) -> tuple[Entry, ...]:
    """The word's length, then one more of its tiles with each press."""
    if count == 0:
        return ()
    if count > len(best.tiles):
        return (replace(_entry(best, ""), drawn=True),)
    start = _entry(replace(best, tiles=best.tiles[: count - 1]), "")
    return (replace(start, text=f"A word of {len(best.tiles)} tiles", word="", drawn=True),)
