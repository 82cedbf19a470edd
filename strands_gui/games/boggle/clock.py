"""The countdown for a round at the table."""

import math
from collections.abc import Callable
from time import monotonic

USUAL_SECONDS = 180
MOST_SECONDS = 3600


class Clock:
    """It reads the time and counts no ticks, so a busy window does not slow it."""

    def __init__(self, seconds: int = USUAL_SECONDS, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        self.reset(seconds)

    def reset(self, seconds: int) -> None:
        self.seconds, self._left = seconds, float(seconds)
        self._since: float | None = None

    @property
    def left(self) -> float:
        return self._left if self._since is None else max(self._left - (self._now() - self._since), 0)

    @property
    def is_running(self) -> bool:
        return self._since is not None and self.left > 0

    def start(self) -> None:
        """From where it was paused, or anew once it has run out."""
        self._left, self._since = self.left or float(self.seconds), self._now()

    def pause(self) -> None:
        self._left, self._since = self.left, None

    def __str__(self) -> str:
        minutes, seconds = divmod(math.ceil(self.left), 60)
        return f"{minutes}:{seconds:02}"
