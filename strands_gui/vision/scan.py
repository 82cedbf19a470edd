"""A picture that is being read. It keeps what one reader has worked out, for the next."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar, cast

import cv2

from strands_gui.core.picture import Frame, Picture
from strands_gui.vision.grids.blobs import BlobFinder
from strands_gui.vision.grids.search import EMPTY_COST
from strands_gui.vision.grids.seen_board import BoardSearch
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.tiles.flat_view import FlatView
from strands_gui.vision.tiles.slant import straightened

Result = TypeVar("Result")


class Scan:
    def __init__(self, picture: Picture, frame: Frame | None = None, careful: bool = True) -> None:
        self.picture = picture
        self.colour = Pyramid(picture.pixels)
        self.grey = Pyramid(cv2.cvtColor(picture.pixels, cv2.COLOR_RGB2GRAY))
        self.blobs = BlobFinder(self.grey)
        self.frame = frame  # the board, as the player outlined it
        self.careful = careful  # false for a glance, which spends no time on Tesseract or second looks
        self._results: dict[object, object] = {}

    def once(self, work: Callable[["Scan"], Result]) -> Result:
        """What `work` makes of this picture, worked out only the first time that it is asked for."""
        if work not in self._results:
            self._results[work] = work(self)
        return cast(Result, self._results[work])

    def flipped(self) -> "Scan":
        return Scan(self.picture.flipped(), self.frame and self.frame.flipped(self.grey.width), self.careful)

    @cached_property
    def grids(self) -> BoardSearch:
        return self.search_grids(EMPTY_COST)

    def search_grids(self, empty_cost: float) -> BoardSearch:
        return BoardSearch(self.colour, self.blobs, self.frame, self.careful, empty_cost)

    @cached_property
    def flat_views(self) -> list[FlatView]:
        """The picture set straight by its tiles, if it is a photo of some, and then as it is."""
        return [*straightened(self.colour), FlatView.whole(self.colour)]
