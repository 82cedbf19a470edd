"""A picture that is being read. It keeps what one reader has worked out, for the next."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2

from strands_gui.core.picture import Frame, Picture
from strands_gui.vision.finder import Marks, find_marks
from strands_gui.vision.grids.search import EMPTY_COST, SPARSE_EMPTY_COST
from strands_gui.vision.grids.seen_board import SeenBoard, board_among, board_in
from strands_gui.vision.letters import Letters, letters_at
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.tiles.flat_view import FlatView
from strands_gui.vision.tiles.slant import straightened


@dataclass(frozen=True, eq=False)
class Scan:
    picture: Picture
    frame: Frame | None = None  # the board, as the player outlined it
    careful: bool = True  # false for a glance, which spends no time on Tesseract or second looks
    side: int = 720  # letters are sought on a copy with the area of this square

    def flipped(self) -> "Scan":
        return replace(self, picture=self.picture.flipped(), frame=self.frame and self.frame.flipped(self.grey.width))

    @cached_property
    def colour(self) -> Pyramid:
        return Pyramid(self.picture.pixels)

    @cached_property
    def grey(self) -> Pyramid:
        return Pyramid(cv2.cvtColor(self.picture.pixels, cv2.COLOR_RGB2GRAY))

    @cached_property
    def marks(self) -> Marks:
        return find_marks(self.grey, self.side)

    @cached_property
    def letters(self) -> Letters:
        return letters_at(self.grey, self.marks)

    @cached_property
    def board(self) -> SeenBoard | None:
        return self._find_board(EMPTY_COST)

    @cached_property
    def sparse_board(self) -> SeenBoard | None:
        return self._find_board(SPARSE_EMPTY_COST)

    def _find_board(self, empty_cost: float) -> SeenBoard | None:
        """The grid in the player's frame, or else wherever it is."""
        if self.frame:
            return board_in(self.colour, self.grey, self.frame, self.careful)
        return board_among(self.colour, self.grey, self.marks, self.careful, empty_cost)

    @cached_property
    def flat_views(self) -> list[FlatView]:
        """The picture set straight by its tiles, if it is a photo of some, and then as it is."""
        return [*straightened(self.colour), FlatView.whole(self.colour)]
