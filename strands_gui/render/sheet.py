"""An answer as one picture: the board with its paths, and under it the words."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPainter

from strands_gui.core.languages import ENGLISH
from strands_gui.core.overlay import Overlay, Plate, Ribbon
from strands_gui.games.display import Display, Entry
from strands_gui.render.blocks import UNITS_ACROSS, Block, heading, shifted, stack
from strands_gui.render.legend import MOST_ENTRIES, Legend
from strands_gui.render.painter import SMOOTH, paint_ground, paint_overlay
from strands_gui.render.palette import STANDARD, Palette
from strands_gui.render.scene import Scene
from strands_gui.render.small_boards import SmallBoards


@dataclass(frozen=True)
class Sheet:
    scene: Scene
    display: Display
    picked: Collection[Entry] = ()
    palette: Palette = STANDARD
    game: str = ""  # a card names it, with the title, above the board
    most_listed: int = MOST_ENTRIES

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        entries = self.display.exported(self.picked)
        return entries if self.scene.image is not None else tuple(map(_in_full_colour, entries))

    @property
    def plates(self) -> Overlay:
        return tuple(shape for shape in self.display.backdrop if isinstance(shape, Plate))

    @property
    def size(self) -> QSize:
        return self.scene.size + QSize(0, self._top + self._foot.height)

    @property
    def board(self) -> Block:
        entries = () if self.has_small_boards else self.entries
        return Block(self.scene.size.height(), lambda painter: self._paint_board(painter, entries))

    @property
    def words(self) -> Block:
        return Block(self._foot.height, lambda painter: self._foot.paint(painter, self.palette))

    def paint(self, painter: QPainter) -> None:
        self._paint_ground(painter)
        stack(Block(self._top, self._heading.paint), self.board, self.words).paint(painter)

    def paint_opening(self, painter: QPainter) -> None:
        """The sheet before any word is shown. A title that holds one, as a quote does, is kept back too."""
        self._paint_ground(painter)
        with shifted(painter, 0, self._top):
            self._paint_board(painter, ())
        if not any(
            entry.word and ENGLISH.word(entry.word) in ENGLISH.word(self.display.title) for entry in self.entries
        ):
            self._heading.paint(painter)
            if isinstance(self._foot, Legend):
                with shifted(painter, 0, self._top + self.scene.size.height()):
                    self._foot.paint_title(painter)

    def paint_word(self, painter: QPainter, entry: Entry, progress: float) -> None:
        """Add a word to what is there, drawn as far as `progress`, from 0 to 1."""
        with shifted(painter, 0, self._top):
            if not self.has_small_boards:
                paint_overlay(painter, self.scene, entry.shapes, self.palette, progress)
            painter.translate(0, self.scene.size.height())
            self._foot.paint_entry(painter, self.palette, entry, progress)

    def _paint_ground(self, painter: QPainter) -> None:
        painter.setRenderHints(SMOOTH)
        painter.fillRect(0, 0, self.size.width(), self.size.height(), QColor(self.scene.ground))

    def _paint_board(self, painter: QPainter, entries: Collection[Entry]) -> None:
        shapes = tuple(shape for entry in entries for shape in entry.shapes)
        paint_ground(painter, self.scene)
        paint_overlay(painter, self.scene, self.display.backdrop + shapes, self.palette)

    @cached_property
    def has_small_boards(self) -> bool:
        """Words that the player chose are alternatives, where those that are drawn unasked make up one answer."""
        return len(self.entries) > 1 and self.display.exported(self.picked) != self.display.exported()

    @cached_property
    def _heading(self) -> Block:
        width = self.scene.size.width()
        if not self.game:
            return Block(0)
        return heading(self.game, self.display.title, width, width / UNITS_ACROSS, self.scene.ink)

    @property
    def _top(self) -> int:
        return round(self._heading.height)

    @cached_property
    def _foot(self) -> Legend | SmallBoards:
        if self.has_small_boards:
            return SmallBoards(self.scene, self.entries, self.plates)
        return Legend(
            self.scene, "" if self.game else self.display.title, self.display.legend or self.entries, self.most_listed
        )


def _in_full_colour(entry: Entry) -> Entry:
    """A played word is faint so that the game's own mark shows through, and a board that we draw has none."""
    shapes = (replace(shape, faint=False) if isinstance(shape, Ribbon) else shape for shape in entry.shapes)
    return replace(entry, shapes=tuple(shapes))
