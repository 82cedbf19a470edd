"""Alphabear plays as numbered tiles to tap."""

from dataclasses import replace

from strands_gui.core.overlay import GOLD, WARNING, Label, Ring
from strands_gui.games.alphabear.puzzle import AlphabearPuzzle, AlphabearSolution, Play, tile_cell
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.ladders import Ladder, climbed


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
    if view.hints_only:
        return climbed(shown, {best.word: _ladder(best)}, view.hints)
    plays = sorted(solution.words, key=lambda play: (-play.saved, view.common_first and not play.common))
    entries = {play: _entry(play, f"saves {play.saved}" if urgent else "") for play in plays}
    if solution.pair:
        now, then = solution.pair
        shown = replace(shown, caption=f"No word uses every must-use tile. Best pair: {now.word}, then {then.word}.")
        pair = {now: _entry(now, "pair, this turn"), then: _entry(then, "pair, next turn")}
        entries = {plays[0]: entries[plays[0]]} | pair | entries | pair
    first, *rest = entries.values()
    return replace(shown, entries=(replace(first, drawn=True), *rest))


def _entry(play: Play, remark: str) -> Entry:
    cells = tuple(map(tile_cell, play.tiles))
    rings = tuple(Ring(cell, GOLD) for cell in cells)
    numbers = tuple(Label(cell, str(n), GOLD, badge=True) for n, cell in enumerate(cells, 1))
    detail = " · ".join(filter(None, ("rare" * (not play.common), remark, counted(play.score, "point"))))
    return Entry(
        play.word, play.word, detail, cells=cells, shapes=rings + numbers, muted=not play.common, score=play.score
    )


def _ladder(best: Play) -> Ladder:
    """The word's length, then one more of its tiles with each press."""
    starts = (_entry(replace(best, tiles=best.tiles[:count]), "") for count in range(len(best.tiles)))
    unnamed = [replace(start, text=f"A word of {len(best.tiles)} tiles", word="") for start in starts]
    return [[replace(rung, drawn=True)] for rung in (*unnamed, _entry(best, ""))]
