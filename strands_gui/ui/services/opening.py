"""Every way in: files, drops, the clipboard and typed text. What fails leaves the open puzzle as it is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QObject, Signal
from PySide6.QtGui import QImage

from strands_gui.core.errors import InputError
from strands_gui.core.folders import RESOURCES
from strands_gui.games.registry import DEFAULT_GAME, GAMES, AnyGame
from strands_gui.session.state import State
from strands_gui.storage.inputs import NoBoardError, items_in_bytes, items_in_text, read_state
from strands_gui.storage.last_puzzle import has_last_puzzle, load_last_puzzle
from strands_gui.storage.pile import Pile
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.activity import Activity
from strands_gui.ui.widgets.notice import Notice

SAMPLE = RESOURCES / "samples" / "strands.png"
_RECENT = 10


class Opening(QObject):
    pile_changed = Signal()
    corners_wanted = Signal(object)  # a NoBoardError

    def __init__(self, controller: Controller, activity: Activity) -> None:
        super().__init__(controller)
        self._controller, self._activity = controller, activity
        self._reader = Worker(self)
        self.pile: Pile | None = None
        self.position = 0
        self._from_pile: tuple[int, State] | None = None  # as it was opened, to tell whether it has been edited

    @property
    def busy(self) -> bool:
        return self._reader.busy

    def warm_up(self) -> None:
        """Use the time that the player takes to find a picture. A fault will show when one is read."""
        self._reader.submit(Task(lambda _: _load_reader()))

    def open_files(self, paths: Sequence[Path], game: str | None = None) -> None:
        def load() -> tuple[Pile, State | InputError]:
            pile = Pile.of_files(paths, game)
            return pile, pile.open(0) if len(pile) == 1 else _outcome(pile, 0)

        self._run(load, self._pile_loaded)

    def step(self, step: int) -> None:
        if self.pile and 0 <= self.position + step < len(self.pile):
            self.keep_edits()
            self.position += step
            self.pile_changed.emit()
            self._run(partial(_outcome, self.pile, self.position), self._show_from_pile)

    def keep_edits(self) -> None:
        state = self._controller.state
        if self.pile and self._from_pile and state and state is not self._from_pile[1]:
            self.pile.keep(self._from_pile[0], state)

    def open_dropped(self, data: QMimeData) -> None:
        """Files win over pixels, which are then only their icon; pixels win over the link that a browser adds."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        image = QImage(data.imageData()) if data.hasImage() and data.imageData() is not None else QImage()
        text = data.text().strip()
        if paths and (image.isNull() or all(path.exists() for path in paths)):
            self.open_files(paths)
        elif not image.isNull():
            self.load(lambda: next(items_in_bytes(png_bytes(image), "clipboard")).open())
        elif data.hasUrls() or text.lower().startswith(("http:", "https:")):
            self._failed(InputError("That is only a link. Use “Copy image”, or save the picture and drop the file."))
        elif text.startswith("/") and Path(text[:250]).is_file():
            self.open_files([Path(text)])
        elif text:
            state = self._controller.state
            game = state.game.name if state and not text.startswith("{") else None
            self.load(lambda: next(items_in_text(text, "clipboard", game)).open())
        else:
            self._failed(InputError("There is nothing here to open. Copy a screenshot, a file or the letters first."))

    def open_sample(self) -> None:
        self.load(lambda: next(items_in_bytes(SAMPLE.read_bytes(), "sample")).open())

    def open_example(self, game: AnyGame) -> None:
        self.show(State(game, game.parse(game.example)))

    def restore_last(self) -> bool:
        if has_last := has_last_puzzle():
            self.load(load_last_puzzle)
        return has_last

    def change_game(self, game: AnyGame) -> None:
        """Read the picture again as that game, or carry typed letters over where they fit."""
        if (state := self._controller.state) is None or state.game is game:
            return
        if state.picture is not None:
            self._run(partial(read_state, state.picture, game.name, None, state.origin), self._controller.open)
            return
        try:
            puzzle = game.from_json({"rows": state.to_json().get("rows")})
        except InputError:
            puzzle = game.blank()
        self._reader.cancel()
        self._controller.open(replace(state, game=game, puzzle=puzzle), "Change of game")

    def load(self, make: Callable[[], State]) -> None:
        self._run(make, self.show)

    def show(self, state: State) -> None:
        self.cancel()
        self.pile = self._from_pile = None
        self.pile_changed.emit()
        self._controller.open(state)

    def cancel(self) -> None:
        self._reader.cancel()
        self._activity.end(self)

    def stop(self) -> None:
        self._reader.stop()

    def _run(self, make: Callable[[], object], then: Callable[..., object]) -> None:
        def done(result: object) -> None:
            self._activity.end(self)
            then(result)

        self._activity.report(self, None, "Reading…", self.cancel)
        self._reader.replace(Task(lambda _: make(), done, self._failed))

    def _pile_loaded(self, loaded: tuple[Pile, State | InputError]) -> None:
        (self.pile, first), self.position = loaded, 0
        self.pile_changed.emit()
        self._show_from_pile(first)

    def _show_from_pile(self, outcome: State | InputError) -> None:
        """A file that failed stands as an empty board, and Undo stays within a file, so the counter is always true."""
        game = GAMES[DEFAULT_GAME]
        state = State(game, game.blank()) if isinstance(outcome, InputError) else outcome
        self._from_pile = self.position, state
        self._controller.open(state, undoable=len(self.pile or ()) < 2)
        if isinstance(outcome, InputError):
            self._failed(outcome)
        elif state.origin:
            self.remember(state.origin)

    def remember(self, path: Path) -> None:
        preferences = self._controller.preferences
        preferences.set(recent=tuple(dict.fromkeys((str(path.absolute()), *preferences.settings.recent)))[:_RECENT])

    def _failed(self, error: InputError) -> None:
        self._activity.end(self)
        offer = ("Mark the corners…", lambda: self.corners_wanted.emit(error))
        self._controller.display_changed.emit()  # puts the game chooser back
        self._controller.noticed.emit(Notice(str(error), True, offer if isinstance(error, NoBoardError) else None))


def _load_reader() -> None:
    from strands_gui.vision.read import warm_up

    warm_up()


def _outcome(pile: Pile, position: int) -> State | InputError:
    try:
        return pile.open(position)
    except InputError as error:
        return error


def png_bytes(image: QImage) -> bytes:
    """Pixels from Qt go through the same loader as files do."""
    from strands_gui.vision.loading import check_size

    check_size(image.width(), image.height(), "The picture")
    buffer = QBuffer()
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return bytes(buffer.data().data())
