"""Paint a scene and its overlay. The canvas, every export and the animation all come through here."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from strands_gui.core.grid import Cell
from strands_gui.core.overlay import PLAIN, Label, Overlay, Ribbon, Ring
from strands_gui.games.display import NO_TILE
from strands_gui.render.brush import Brush, disc, square, tinted
from strands_gui.render.palette import INK, Palette
from strands_gui.render.ribbons import BUBBLE, paint_ribbons
from strands_gui.render.scene import Scene
from strands_gui.render.strokes import paint_strokes

TILE = 0.45  # half the side of a tile, in cells
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def paint_ground(painter: QPainter, scene: Scene, visible: QRectF | None = None) -> None:
    """The picture with the player's corrections patched in, or our own board."""
    painter.setRenderHints(SMOOTH)
    brush = Brush(painter, scene)
    if scene.image is None:
        painter.fillRect(scene.rect, QColor(scene.ground))
    else:
        painter.drawImage(scene.rect, scene.image)
    for cell in scene.tiles if scene.image is None else scene.corrected & scene.tiles.keys():
        reach = scene.spots[cell].size
        if visible is None or visible.adjusted(-reach, -reach, reach, reach).contains(scene.centre(cell)):
            _tile(brush, cell)


def paint_overlay(painter: QPainter, scene: Scene, overlay: Overlay, palette: Palette, progress: float = 1) -> None:
    """`progress`, from 0 to 1, is how far each path has been drawn."""
    painter.setRenderHints(SMOOTH)
    brush = Brush(painter, scene)
    shapes = [shape for shape in overlay if scene.spots.keys() >= set(shape.cells)]
    marks = [shape for shape in shapes if isinstance(shape, Ring | Label)]
    paint_strokes(brush, shapes, palette, progress)
    for label in marks:
        if isinstance(label, Label) and not label.badge:
            _label(brush, label, palette.colour(label.colour))
    paint_ribbons(brush, [shape for shape in shapes if isinstance(shape, Ribbon) and shape.cells], palette, progress)
    for ring in marks:
        if isinstance(ring, Ring):
            _ring(brush, ring, scene.ink if ring.colour == PLAIN else palette.colour(ring.colour))
    badges = [label for label in marks if isinstance(label, Label) and label.badge]
    for label in badges[: round(progress * len(badges))]:
        brush.badge(label.cell, label.text, QPointF(*label.at), label.radius, (palette.colour(label.colour), INK))


def _tile(brush: Brush, cell: Cell) -> None:
    scene, tile = brush.scene, brush.scene.tiles[cell]
    if tile == NO_TILE:
        if scene.image is not None:
            brush.fill(cell, square(TILE), tinted(INK, 0.6))
        return
    if face := scene.faces.get(cell):
        brush.raised_tile(cell, tile, face)
        return
    if scene.boxed:
        brush.fill(cell, square(TILE), "#2B2D31" if scene.dark else "#ECEEF1")
        if scene.on_paper:  # a photocopier loses so pale a grey
            brush.stroke(cell, square(TILE), "#8A9099", 0.015)
    elif scene.image is not None:
        brush.fill(cell, disc(0.3), scene.ground)
    elif not tile:
        brush.fill(cell, disc(0.05), tinted(scene.ink, 0.3))
    brush.letter(cell, tile, scene.ink)


def _label(brush: Brush, label: Label, colour: str) -> None:
    face = QColor(colour).lighter(122) if label.faint else QColor(colour)
    brush.fill(label.cell, square(TILE), face)
    brush.letter(label.cell, label.text, tinted(INK, 0.45 if label.faint else 1))


def _ring(brush: Brush, ring: Ring, colour: str) -> None:
    shape = square(TILE if ring.dashed else TILE - 0.02) if brush.scene.boxed else disc(BUBBLE + 0.03)
    width = 0.045 if ring.dashed else 0.075
    if not ring.faint and not ring.dashed:
        brush.stroke(ring.cell, shape, tinted(INK, 0.6), width + 0.025)
    brush.stroke(ring.cell, shape, tinted(colour, 0.55 if ring.faint else 1), width, ring.dashed)
