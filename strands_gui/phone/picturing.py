"""A phone's puzzle as pictures, by the one painter."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPainter

from strands_gui.core.grid import Cell
from strands_gui.games.display import Display
from strands_gui.phone.visit import Visit
from strands_gui.render.export import to_png
from strands_gui.render.framing import fitted, trimmed
from strands_gui.render.painter import SMOOTH, paint_ground, paint_overlay
from strands_gui.render.palette import Palette, palette_for
from strands_gui.render.raster import encoded, painted, to_pillow
from strands_gui.render.scene import Scene, build_scene
from strands_gui.render.styles import Style
from strands_gui.render.subject import Subject

_ROOM = QSize(1200, 1600)


def palette_of(visit: Visit) -> Palette:
    return palette_for(visit.settings.colour_blind)


def board_scene(visit: Visit, tiles: Mapping[Cell, str], dark: bool = False) -> Scene:
    """The player's own picture where it has every tile, so that a misread letter can be seen for what it is."""
    return fitted(trimmed(build_scene(visit.state, tiles, dark)), _ROOM)


def board_picture(visit: Visit, display: Display, dark: bool) -> bytes:
    scene = board_scene(visit, display.tiles, dark)

    def paint(painter: QPainter) -> None:
        painter.setRenderHints(SMOOTH)
        painter.fillRect(scene.rect, QColor(scene.ground))
        paint_ground(painter, scene)
        paint_overlay(painter, scene, display.overlay(visit.picked_in(display)), palette_of(visit))

    return encoded(to_pillow(painted(scene.size, paint)), "JPEG", quality=88, subsampling=0)


def picture_to_save(visit: Visit, display: Display) -> bytes:
    subject = Subject(visit.state, display, visit.picked_in(display), palette_of(visit))
    return to_png(subject.styled(Style(visit.settings.export_style)))
