"""Sharing a first run's compiling between two processes, for a game whose kernels are slow to compile."""

from abc import ABC, abstractmethod


class Compiling(ABC):
    @abstractmethod
    def ahead(self) -> None:
        """Compile or load the slowest kernels, with no word list. A helper does so."""

    @abstractmethod
    def the_rest(self) -> None:
        """What can be made ready meanwhile, without those kernels."""
