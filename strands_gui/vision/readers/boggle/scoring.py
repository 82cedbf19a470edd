"""The rules, tile values and bonuses that a picture shows."""

from collections.abc import Mapping
from dataclasses import replace

from strands_gui.core.grid import Cell, tiles_of
from strands_gui.core.picture import Reading
from strands_gui.games.boggle.puzzle import BogglePuzzle
from strands_gui.games.boggle.rules import LETTER_BONUSES, RUZZLE, TileRules, tray_rules
from strands_gui.vision.grids.lettering import Lettering
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.readers.boggle.apps import VALUE_CORNERS, app_of
from strands_gui.vision.readers.boggle.badges import Badge, read_badges
from strands_gui.vision.readers.boggle.faces import TileFace, tile_faces
from strands_gui.vision.readers.boggle.small_print import Number, corner_numbers

_SURE = 0.9
_UNREAD = Number(0, 0)
_KIN_OF_RUZZLE = "This app is like Ruzzle and is scored as Ruzzle is. Its own bonus for long words may differ."
_MULTIPLIED = "It prints values with their letter bonuses counted in. Those shown here are before the bonus."


def with_scoring(reading: Reading[BogglePuzzle], colour: Pyramid, lettering: Lettering) -> Reading[BogglePuzzle]:
    """The rules stay None where the picture does not tell them."""
    rows = reading.puzzle.rows
    if lettering.is_scattered:
        return replace(reading, puzzle=replace(reading.puzzle, rules=tray_rules(len(rows), len(rows[0])).name))
    faces = tile_faces(colour, lettering.grid.lattice, rows)
    numbers = corner_numbers(faces)
    if not faces or (rules := app_of(lettering, faces, numbers)) is None:
        return replace(reading, puzzle=replace(reading.puzzle, app_unknown=True))
    reading = replace(reading, puzzle=replace(reading.puzzle, rules=rules.name))
    if isinstance(rules, TileRules):
        reading = _with_values(reading, rules, numbers[VALUE_CORNERS[rules]])
    return _with_bonuses(reading, faces) if rules is RUZZLE else reading


def _with_values(
    reading: Reading[BogglePuzzle], rules: TileRules, read: Mapping[Cell, Number]
) -> Reading[BogglePuzzle]:
    """An unclear number gives way to the letter's usual value, and is doubtful unless the two agree."""
    rows, values, doubtful = reading.puzzle.rows, {}, set[Cell]()
    for cell, tile in tiles_of(rows).items():
        number, usual = read.get(cell, _UNREAD), rules.usual_value(tile)
        values[cell] = number.value if number.value and (number.confidence >= _SURE or len(tile) > 1) else usual
        if tile and number.confidence < _SURE and number.value != usual:
            doubtful.add(cell)
    shaped = tuple(tuple(values[r, c] for c in range(len(row))) for r, row in enumerate(rows))
    return _doubting(replace(reading, puzzle=replace(reading.puzzle, values=shaped)), doubtful, "value")


def _with_bonuses(reading: Reading[BogglePuzzle], faces: Mapping[Cell, TileFace]) -> Reading[BogglePuzzle]:
    badges, rows = read_badges(faces), reading.puzzle.rows
    shaped = tuple(
        tuple(badges[r, c].bonus if (r, c) in badges else "" for c in range(len(row))) for r, row in enumerate(rows)
    )
    if any(badge.in_figures for badge in badges.values()):
        reading = _before_bonuses(replace(reading, notes=(*reading.notes, _KIN_OF_RUZZLE)), badges)
    doubtful = {cell for cell, badge in badges.items() if not badge.sure}
    return _doubting(replace(reading, puzzle=replace(reading.puzzle, bonuses=shaped)), doubtful, "bonus")


def _before_bonuses(reading: Reading[BogglePuzzle], badges: Mapping[Cell, Badge]) -> Reading[BogglePuzzle]:
    """Word Blitz prints 30 on a Q of 10 with 3L, so its values must not be multiplied again."""
    values = reading.puzzle.values
    sure = {cell: badge.bonus for cell, badge in badges.items() if cell not in reading.doubtful}
    times = {cell: LETTER_BONUSES[bonus] for cell, bonus in sure.items() if bonus in LETTER_BONUSES}
    if not times or any(values[r][c] % factor for (r, c), factor in times.items()):
        return reading
    plain = tuple(tuple(value // times.get((r, c), 1) for c, value in enumerate(row)) for r, row in enumerate(values))
    return replace(reading, puzzle=replace(reading.puzzle, values=plain), notes=(*reading.notes, _MULTIPLIED))


def _doubting(reading: Reading[BogglePuzzle], cells: set[Cell], what: str) -> Reading[BogglePuzzle]:
    if not cells:
        return reading
    note = f"A tile’s {what} was hard to read. Check that of each marked tile."
    return replace(reading, doubtful=reading.doubtful | cells, notes=(*reading.notes, note))
