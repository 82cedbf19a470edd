"""An Alphabear tile as JSON."""

from typing import Annotated

from msgspec import Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.text import as_printed, is_letters, shortened
from strands_gui.games import fields
from strands_gui.games.alphabear.puzzle import MAX_COUNTDOWN, STONE, Tile
from strands_gui.games.types import Json


class _TileForm(Struct):
    letter: fields.Text = ""
    countdown: Annotated[int, fields.between(1, MAX_COUNTDOWN)] | None = None
    must: fields.Switch | None = None
    stone: fields.Switch = False


def tile_from(item: Json) -> Tile:
    form = checked(item, _TileForm)
    letter = as_printed(fields.line_of(form.letter)).strip("[.]")
    if form.stone or letter in (STONE, "*"):
        return Tile("", stone=True)
    if letter not in ("", "QU") and not (len(letter) == 1 and is_letters(letter)):
        raise InputError(f"“{shortened(letter)}” is not an Alphabear tile. Use one letter, or QU.")
    return Tile(letter, form.countdown, bool(letter) and (form.countdown == 1 if form.must is None else form.must))


def tile_json(tile: Tile) -> Json:
    data: Json = {"letter": tile.letter, "countdown": tile.countdown, "must": tile.must}
    return data | {"stone": True} if tile.stone else data
