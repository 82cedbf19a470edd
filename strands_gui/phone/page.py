"""What the page is to show, as JSON. Each button comes with its action, so the page knows no game and no rule."""

from collections.abc import Iterator

from strands_gui.core.grid import Cell
from strands_gui.core.languages import LANGUAGES, Language
from strands_gui.games.display import NO_TILE, Display, Entry, counted
from strands_gui.games.flags import Flag
from strands_gui.games.play.base import Verdict
from strands_gui.games.play.hints import Hints
from strands_gui.games.types import Json
from strands_gui.phone.actions import fields_of, suggested_move
from strands_gui.phone.picturing import board_scene, palette_of
from strands_gui.phone.visit import Visit
from strands_gui.session.boards import board_number
from strands_gui.session.cut_off import can_add_line, cut_off_warning, line_name
from strands_gui.session.other_language import other_language
from strands_gui.session.playing import hints_for
from strands_gui.session.word_moves import marking_of, refusal_of
from strands_gui.session.wording import OVERRULE, REVEALING_HINT, cell_spoken, entry_spoken, hint_text

MOST_LINES = 300
_RUNNERS_UP = 3


def page_of(visit: Visit, tapped: Cell | None = None) -> Json:
    state, display, verdict = visit.state, visit.display(), visit.verdict
    hints = hints_for(state, visit.solution, visit.view) if display.hidden and visit.solution is not None else None
    more = f"And {counted(len(display.entries) - MOST_LINES, 'more line')}." * (len(display.entries) > MOST_LINES)
    doubts = f"{counted(len(state.doubtful), 'letter')} may be misread, so check each one with a dashed edge."
    return {
        "key": visit.key,
        "version": visit.version,
        "game": state.game.name,
        "title": display.title or state.game.title,
        "headline": display.headline if display.result else state.lacks or display.headline,
        "hidden": display.hidden,
        "can_undo": bool(visit.earlier),
        "verdict": verdict.message,
        "overrule": _overruling(verdict, OVERRULE) if verdict.unsure else [],
        "board": _board(visit, display),
        "cell": _about_cell(visit, display, hints, tapped) if tapped and tapped in display.tiles else None,
        "hints": display.hints,
        "lines": [_line(visit, entry) for entry in display.entries[:MOST_LINES]],
        "ranks": display.ranks,
        "result": display.result,
        "questions": list(_questions(visit, display)),
        "notes": list(
            filter(None, (more, display.caption, doubts * bool(state.doubtful), *state.notes, *display.notes))
        ),
        "next_hint": hints and (hint := hints.next()) and (REVEALING_HINT if hint.gives_word else "Hint"),
        "topics": _topics(visit, hints) if hints else [],
        "fields": [
            *(_field(flag, state.puzzle_json().get(key)) for key, flag in fields_of(state).items()),
            *[_language_field(state.language)] * (not state.game.play.is_sealed(state.puzzle)),
        ],
        "wants_details": bool(state.lacks and not display.result),
    }


def _do(name: str, text: str = "", key: str = "", cells: object = ()) -> Json:
    return {"do": name, "text": text, "key": key, "cells": cells}


def _buttons(*buttons: tuple[str, Json]) -> list[Json]:
    return [{"text": text, "action": action} for text, action in buttons]


def _overruling(verdict: Verdict, text: str) -> list[Json]:
    return _buttons((text, _do("mark", step.word, cells=step.cells))) if (step := verdict.overruled) else []


def _board(visit: Visit, display: Display) -> Json:
    """Places are shares of the picture's width and height."""
    scene, state = board_scene(visit, display.tiles), visit.state
    width, height = scene.size.width(), scene.size.height()
    cells = [
        {
            "cell": cell,
            "box": (spot.centre[0] / width, spot.centre[1] / height, spot.size / width, spot.size / height),
            "spoken": cell_spoken(cell, display, state.game.board, cell in state.doubtful),
            "doubtful": cell in state.doubtful,
        }
        for cell, spot in scene.spots.items()
    ]
    return {"width": width, "height": height, "cells": cells}


def _about_cell(visit: Visit, display: Display, hints: Hints | None, cell: Cell) -> Json:
    state, tile = visit.state, display.tiles[cell]
    others = [other for other in state.runners_up.get(cell, ()) if other and other != tile][:_RUNNERS_UP]
    letters = [(f"{tile} is right", tile)] * (cell in state.doubtful) + [(f"Change to {each}", each) for each in others]
    hint = hints and hints.next(cell)
    buttons = _buttons(
        *((text, _do("correct", letter, cells=[cell])) for text, letter in letters),
        *(
            (move.name, _do("move", move.name, cells=[cell]))
            for move in state.game.editing.cell_moves(state.puzzle, cell)
        ),
        *([(hint_text("Hint here", hint), _do("hint", cells=[cell]))] if hint else []),
    )
    if (step := visit.verdict.overruled) and cell in step.cells:
        buttons += _overruling(visit.verdict, f"{step.word} counted in the game")
    place = state.game.board.place(cell)
    return {"cell": cell, "place": place[:1].upper() + place[1:], "tile": tile.replace(NO_TILE, ""), "buttons": buttons}


def _line(visit: Visit, entry: Entry) -> Json:
    is_picked, state = (entry.text, entry.cells) == visit.picked, visit.state
    moves = (
        (marking_of(entry, state, visit.solution, visit.view), refusal_of(entry, state))
        if is_picked and entry.word
        else ()
    )
    return {
        "text": entry.text,
        "detail": entry.detail,
        "columns": entry.columns,
        "spoken": entry_spoken(entry, state.game.board),
        "colour": None if entry.colour is None else palette_of(visit).colour(entry.colour),
        "number": entry.number,
        "looks": [look for look in ("word", "muted", "struck") if getattr(entry, look)],
        "pick": _do("pick", entry.text, cells=entry.cells) if entry.word or entry.shapes else None,
        "picked": is_picked,
        "buttons": _buttons(*((m.text, _do(m.kind, m.guess.word, cells=m.guess.cells)) for m in moves if m)),
    }


def _questions(visit: Visit, display: Display) -> Iterator[Json]:
    state = visit.state
    if visit.fresh:
        yield {"text": "Picked up where you left off.", "buttons": _buttons(("Start afresh", _do("afresh")))}
    if game := state.other_game:
        yield {
            "text": f"This may be {game.title}.",
            "buttons": _buttons((f"Read as {game.title}", _do("game", key=game.name))),
        }
    if other := other_language(state):
        yield {"text": other.reason, "buttons": _buttons((other.offer, _do("language", other.language.code)))}
    if display.suggestion and (move := suggested_move(visit)):
        yield {"text": display.suggestion, "buttons": _buttons((move.name, _do("suggestion")))}
    if state.cut_off:
        lines = ((f"Add {line_name(edge)}", _do("line", key=edge)) for edge in state.cut_off if can_add_line(state))
        yield {"text": cut_off_warning(state), "buttons": _buttons(*lines, ("The board is whole", _do("whole")))}
    if state.board_count > 1:
        others = (number for number in range(1, state.board_count + 1) if number != board_number(state))
        buttons = _buttons(*((f"Board {number}", _do("board", key=str(number))) for number in others))
        yield {"text": f"This is board {board_number(state)} of {state.board_count}.", "buttons": buttons}


def _topics(visit: Visit, hints: Hints) -> list[Json]:
    offered = ((topic, text, hints.next(topic)) for topic, text in visit.state.game.play.topics.items())
    return _buttons(*((hint_text(text, hint), _do("hint", key=topic)) for topic, text, hint in offered if hint))


def _field(flag: Flag, value: object) -> Json:
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value or "")
    choices = ("", *flag.choices) if flag.choices else ()
    return {"do": "detail", "key": flag.key, "label": flag.label, "value": text, "choices": choices}


def _language_field(language: Language) -> Json:
    choices = [each.own_name for each in LANGUAGES.values()]
    return {"do": "language", "key": "language", "label": "Language", "value": language.own_name, "choices": choices}
