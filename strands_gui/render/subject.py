"""What is to be exported, and how it looks in each style."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from PySide6.QtCore import QSize

from strands_gui.core.grid import Cell
from strands_gui.core.overlay import HINT, Label, Overlay, Plate
from strands_gui.games.display import Display, Entry
from strands_gui.render.blocks import Figure
from strands_gui.render.framing import board_alone, centred, fitted
from strands_gui.render.handouts import spoiler_free_card
from strands_gui.render.palette import STANDARD, Palette
from strands_gui.render.paper import Pack, Printable
from strands_gui.render.scene import Scene, build_scene, drawn_scene
from strands_gui.render.sheet import Sheet
from strands_gui.render.styles import Style
from strands_gui.session.state import State

Artwork = Sheet | Figure | Printable | Pack
_CARD_WIDTH = 1080
_CARD_MARGIN = 40
_MOST_IN_A_KEY = 300


@dataclass(frozen=True)
class Subject:
    state: State
    display: Display
    picked: Collection[Entry] = ()
    palette: Palette = STANDARD
    dark: bool = False  # for a board that we draw; paper is always white

    def styled(self, style: Style) -> Artwork:
        game, tiles = self.state.game.title, self.display.tiles
        if style is Style.SPOILER_FREE:
            return self._spoiler_free()
        if style.is_for_paper:
            return self.printable(style is Style.LARGE_PRINT)
        if style is Style.CARD:
            return Sheet(self._card_scene(tiles), self.display, self.picked, self.palette, game)
        scene = build_scene(self.state, tiles, self.dark)
        return Sheet(board_alone(scene) if style is Style.BOARD else scene, self.display, self.picked, self.palette)

    @property
    def has_key(self) -> bool:
        """Whether the whole answer is on show. A printed key never tells more than the window does."""
        return not self.display.hidden and any(entry.word for entry in self.display.entries)

    @property
    def _fittings(self) -> Overlay:
        """Plates and badges, such as a hive's cells or a tile's bonus. Rings and paths are the player's progress."""
        unsolved = self.state.game.board.bare(self.state.puzzle).backdrop
        return tuple(shape for shape in unsolved if isinstance(shape, Plate | Label))

    def _spoiler_free(self) -> Figure:
        game, turns = self.state.game, [(self.palette.colour(turn), turn == HINT) for turn in self.display.turns]
        handout = game.board.handout(self.state.puzzle, self.display)
        handout = replace(handout, task=self.display.headline) if turns and self.display.hidden else handout
        return spoiler_free_card(game.title, handout, self._card_scene(handout.tiles), self._fittings, turns)

    def printable(self, is_large: bool) -> Printable:
        game, shown, light = self.state.game, self.display, replace(self, dark=False)
        handout, capital = game.board.handout(self.state.puzzle, shown), game.board.printed_capital
        shown = replace(shown, title="") if shown.title == handout.title else shown
        if shown.lone and not shown.legend:  # one word stands for a list, and a key is of the list
            painted, usual = shown.exported(self.picked), [entry for entry in shown.entries if not entry.muted]
            listed = (entry if entry in painted else replace(entry, colour=None) for entry in usual or shown.entries)
            shown = replace(shown, legend=tuple(listed))
        answered = light._card_scene({cell: tile for cell, tile in shown.tiles.items() if cell in handout.tiles})
        key = Sheet(replace(answered, capital=capital[0]), shown, self.picked, self.palette, most_listed=_MOST_IN_A_KEY)
        scene = drawn_scene(self.state, handout.tiles, dark=False)
        scene = replace(scene, capital=capital[is_large], on_paper=True, faces=handout.faces)
        return Printable(game.title, handout, scene, self._fittings, key if self.has_key else None, is_large)

    def _card_scene(self, tiles: Mapping[Cell, str]) -> Scene:
        """Every card is one width, unless its board is too large to be read at that."""
        scene = drawn_scene(self.state, tiles, self.dark)
        width = max(_CARD_WIDTH, scene.size.width() // 2)
        return centred(fitted(scene, QSize(width - 2 * _CARD_MARGIN, round(1.15 * width))), width)
