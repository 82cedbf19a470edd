"""A board as its player sees it: the hints taken, the words found and, at the end, the result to share."""

from dataclasses import replace
from datetime import date

from strands_gui.core.overlay import GOLD, HINT, PLAYED
from strands_gui.games.base import Game
from strands_gui.games.display import Display, Entry, counted, refused_entries
from strands_gui.games.play.base import Round, Standing, Target
from strands_gui.games.play.hints import Hints
from strands_gui.games.progress import Kind, Progress

_EMOJI = {PLAYED: "🔵", GOLD: "🟡", HINT: "💡"}
_MOST_EMOJI = 40


def in_play(game: Game, now: Round) -> Display:
    """Nothing in it gives away more than the hints taken."""
    play, standing = game.play, game.play.standing(now)
    hints = Hints(play, game.board, now, standing)
    hinted = list(hints.lines())
    begun = {entry.word for entry in hinted}
    listed = [
        Entry(each.text or each.word, each.word) for each in standing.left if each.named and each.word not in begun
    ]
    found = [_entry(game, each) for each in (standing.found if play.keeps_paths else reversed(standing.found))]
    refused = refused_entries(now.progress.refused)
    shown = replace(
        game.board.bare(now.puzzle),
        headline=(summary := play.summary(now, standing)),
        standing="Finished" if standing.finished or (now.solution is None and now.progress.finished) else summary,
        entries=(*hinted, *listed, *found, *refused),
        caption=hints.warning(),
        notes=getattr(now.solution, "notes", ()),
        hints=len(hinted),
        hidden=True,
        turns=_turns(standing, now.progress),
    )
    if standing.finished:
        shown = replace(shown, headline=_praise(now.progress), result=_result(game.title, shown, now.progress))
    return play.dressed(shown, now, standing)


def _entry(game: Game, target: Target) -> Entry:
    colour, text = GOLD if target.special else PLAYED, target.text or target.word
    shapes = game.board.path(target.cells, colour) if target.cells else ()
    drawn = game.play.keeps_paths and target.needed
    return Entry(
        text, target.word, target.detail, colour, None, target.cells, shapes, drawn, not target.needed, target.score
    )


def _turns(standing: Standing, progress: Progress) -> tuple[int, ...]:
    """Words that came with the board are first."""
    when = {
        key: n
        for n, step in enumerate(progress.steps)
        if step.is_found
        for key in (step.word, frozenset(step.cells))
        if key
    }
    found = (each for each in standing.found if each.needed)
    words = [
        (when.get(each.word, when.get(frozenset(each.cells), -1)), GOLD if each.special else PLAYED) for each in found
    ]
    hints = [(n, HINT) for n, step in enumerate(progress.steps) if step.kind is Kind.HINT]
    return tuple(colour for _, colour in sorted(words + hints, key=lambda turn: turn[0]))


def _praise(progress: Progress) -> str:
    if all(step.kind is Kind.SEEN for step in progress.steps):
        return "This board is finished"
    return f"Finished, with {counted(len(progress.hints), 'hint') if progress.hints else 'no hints'}"


def _result(game: str, shown: Display, progress: Progress) -> str:
    turns, hints = shown.turns, len(progress.hints)
    tally = f"{counted(len(turns) - hints, 'word')}, {counted(hints, 'hint')}"
    told = "".join(map(_EMOJI.__getitem__, turns)) if len(turns) <= _MOST_EMOJI else tally
    return f"{game}{f' “{shown.title}”' if shown.title else ''}\n{progress.finished or date.today()}\n{told}"
