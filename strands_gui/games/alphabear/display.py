"""Alphabear plays as numbered tiles to tap."""

from collections.abc import Sequence
from dataclasses import replace

from strands_gui.core.overlay import GOLD
from strands_gui.games.alphabear.parts import AlphabearBoard
from strands_gui.games.alphabear.puzzle import AlphabearPuzzle, AlphabearSolution, Play, tile_cell
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.listing import as_word_list, hidden_note, standing


def display(puzzle: AlphabearPuzzle, solution: AlphabearSolution | None, view: View) -> Display:
    shown = AlphabearBoard().bare(puzzle)
    urgent = shown.backdrop
    if solution is None:
        return shown
    if not solution.words:
        return replace(shown, headline="These tiles make no word")
    plays = ranked(solution.words, view)
    best = next((play for play in plays if view.offensive or not play.offensive), None)
    if best is None:
        return replace(shown, headline="These tiles make no word to show", notes=hidden_note(len(plays)))
    saved = f"saves {best.saved} of {counted(len(urgent), 'tile')}" if urgent else f"scores {best.score}"
    shown = replace(shown, headline=f"The best word {saved}")
    if puzzle.has_room and not puzzle.made:
        shown = replace(shown, caption="Type any new tiles into the empty places, each with its countdown.")
    entries = {play: _entry(play, f"saves {play.saved}" if urgent else "") for play in plays}
    if solution.pair:
        now, then = solution.pair
        shown = replace(shown, caption=f"No word uses every must-use tile. Best pair: {now.word}, then {then.word}.")
        entries |= {now: _entry(now, "pair, this turn"), then: _entry(then, "pair, next turn")}
        entries = {play: entries[play] for play in (best, now, then, *plays)}
    if solution.clearing:
        turns = {play: _entry(play, f"turn {n}") for n, play in enumerate(solution.clearing, 1)}
        entries = turns | {play: entry for play, entry in entries.items() if play not in turns}
        legend = tuple(Entry(f"{n}. {play.word}") for n, play in enumerate(solution.clearing, 1))
        shown = replace(shown, headline=f"{counted(len(turns), 'word')} can clear the rack", legend=legend)
    first, *rest = entries.values()
    return as_word_list(replace(shown, entries=(replace(first, drawn=True), *rest)), view)


def ranked(plays: Sequence[Play], view: View) -> list[Play]:
    """Offensive words take their true places for a player who wants them."""

    def rank(play: Play) -> tuple[bool, int, bool, int]:
        return play.informal, -play.saved, view.common_first and not play.common, -play.score

    return sorted(plays, key=rank)


def _entry(play: Play, remark: str) -> Entry:
    cells = tuple(map(tile_cell, play.tiles))
    shapes = AlphabearBoard().path(cells, GOLD)
    detail = " · ".join(filter(None, (standing(play.common, play.informal), remark, counted(play.score, "point"))))
    return Entry(play.word, play.word, detail, cells=cells, shapes=shapes, muted=not play.common, score=play.score)
