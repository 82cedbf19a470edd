"""Every way in: files, drops, the clipboard and typed text. What fails leaves the open puzzle as it is."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage

from strands_gui.core.errors import InputError
from strands_gui.core.folders import RESOURCES
from strands_gui.core.job import Job
from strands_gui.core.languages import ENGLISH
from strands_gui.core.picture import OtherGameError
from strands_gui.games.base import Game
from strands_gui.games.display import counted
from strands_gui.games.registry import GAMES, game_of_text
from strands_gui.render.locale import system_language
from strands_gui.session.page import Page, Turn, bound_together, first_that_opens
from strands_gui.session.state import State
from strands_gui.storage.inputs import is_json, items_in_bytes, items_in_text, with_source
from strands_gui.storage.last_puzzle import has_last_puzzle, load_last_puzzle
from strands_gui.storage.pages import pages_in
from strands_gui.storage.reading import NoBoardError, read_state
from strands_gui.storage.settings import with_recent
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.activity import Activity
from strands_gui.ui.widgets.notice import Notice

SAMPLE = RESOURCES / "samples" / "strands.png"
_READING = "Reading…"


class Opening(QObject):
    corners_wanted = Signal(object)  # a NoBoardError

    def __init__(self, controller: Controller, activity: Activity) -> None:
        super().__init__(controller)
        self._controller, self._activity = controller, activity
        self._reader = Worker(self)
        controller.game_wanted.connect(self.change_game)

    @property
    def busy(self) -> bool:
        return self._reader.busy

    def warm_up(self) -> None:
        """Use the time that the player takes to find a picture. A fault will show when one is read."""
        self._reader.submit(Task(lambda _: _load_reader()))

    def open_files(self, paths: Sequence[Path], game: str | None = None) -> None:
        language = self._controller.preferences.given_language or system_language()
        self.open_pages(lambda _: pages_in(paths, game, language.code_page))

    def open_pages(self, fetch: Callable[[Job], Sequence[Page]]) -> None:
        self._run(lambda job: first_that_opens(fetch(job), job), self._turned)

    def step(self, step: int) -> None:
        """Go to the next or the previous of several files, past any that will not open."""
        document = self._controller.document
        if pages := document.pages[document.position :: step][1:]:
            self._run(partial(first_that_opens, pages), self._turned)

    def paste(self) -> None:
        self.open_dropped(QGuiApplication.clipboard().mimeData() or QMimeData())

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
        elif (named := Path(text.strip('"'))).is_absolute() and os.path.isfile(named):  # noqa: PTH113 (it never raises)
            self.open_files([named])  # Windows' "Copy as path" adds the quotes
        elif text:
            state, whole = self._controller.state, data.text()  # spaces before the first row may be holes
            tells_its_game = "{" in text if is_json(text) else game_of_text(text) is not None
            game = state.game.name if state and not tells_its_game else None
            items = partial(items_in_text, whole, "clipboard", game)
            self.open_pages(lambda _: bound_together(Page(item.source, item.open) for item in items()))
        else:
            self._failed(InputError("There is nothing here to open. Copy a screenshot, a file or the letters first."))

    def open_sample(self) -> None:
        self.load(lambda: next(items_in_bytes(SAMPLE.read_bytes(), "sample")).open().in_language(ENGLISH))

    def open_example(self, game: Game) -> None:
        self.show(State.typed(game, game.example).in_language(ENGLISH))

    def restore_last(self) -> None:
        if has_last_puzzle():
            self._run(lambda _: load_last_puzzle(), partial(self.show, as_it_was=True))

    def change_game(self, game: Game) -> None:
        """Read the picture again as that game, or carry typed letters over where they fit."""
        if (state := self._controller.state) is None or state.game is game:
            return
        if state.picture is not None:
            self.read_again("Change of game", partial(read_state, state.picture, game.name, None, state.origin))
            return
        try:
            puzzle = game.from_json({"rows": state.to_json().get("rows")})
        except InputError:
            puzzle = game.editing.blank()
        self.cancel()
        self._controller.swap("Change of game", State(game, puzzle, origin=state.origin, language_unsaid=True))

    def load(self, make: Callable[[], State], doing: str = _READING) -> None:
        self._run(lambda _: make(), self.show, doing)

    def search(self, find: Callable[[Job], list[State]], then: Callable[[list[State]], object]) -> None:
        self._run(find, then)

    def read_again(self, name: str, read: Callable[[], State]) -> None:
        """Another reading of the open picture. It must not take the place of a puzzle that Undo went back to."""
        controller, page = self._controller, self._controller.document.page

        def swap(state: State) -> None:
            if controller.document.page is page:
                controller.swap(name, state)

        self._run(lambda _: read(), swap)

    def show(self, state: State, as_it_was: bool = False) -> None:
        self.cancel()
        self._controller.open(state, as_it_was=as_it_was)

    def cancel(self) -> None:
        self._reader.cancel()
        self._activity.end(self)

    def stop(self) -> None:
        self._reader.stop()

    def _run(self, make: Callable[[Job], object], then: Callable[..., object], doing: str = _READING) -> None:
        def done(result: object) -> None:
            self._activity.end(self)
            then(result)

        self._activity.report(self, None, doing, self.cancel)
        self._reader.replace(Task(make, done, self._failed))

    def _turned(self, turn: Turn) -> None:
        if turn.opened:
            page, state = turn.opened
            from_a_friend = state.is_for_playing and not state.progress  # the history has that
            own_save = page.save_path is not None and not from_a_friend
            self._controller.open(state, page, as_it_was=page.left_unsaved or own_save)
            if state.origin:
                self.remember(state.origin)
        if turn.skipped:
            (page, error), more = turn.skipped[0], len(turn.skipped) - 1
            told = with_source(Path(page.source).name, error) if len(page.siblings) > 1 else str(error)
            self._failed(error, f"{told} {counted(more, 'other')} did not open either." if more else told)

    def remember(self, path: Path) -> None:
        self._controller.preferences.update(partial(with_recent, path))

    def _failed(self, error: InputError, told: str = "") -> None:
        self._activity.end(self)
        told, offer = told or str(error), None
        if isinstance(error, NoBoardError) and error.nearest:
            read = partial(read_state, error.picture, error.nearest, None, error.origin)
            told = told.replace(OtherGameError.remedy(error.nearest), "")
            offer = f"Read it as {GAMES[error.nearest].title}", lambda: self.load(read)
        elif isinstance(error, NoBoardError):
            offer = "Mark the corners…", lambda: self.corners_wanted.emit(error)
        self._controller.display_changed.emit()  # puts the game chooser back
        self._controller.noticed.emit(Notice(told, True, offer))


def _load_reader() -> None:
    from strands_gui.vision.read import warm_up

    warm_up()


def png_bytes(image: QImage) -> bytes:
    """Pixels from Qt go through the same loader as files do."""
    from strands_gui.vision.loading import check_size

    check_size(image.width(), image.height(), "The picture")
    buffer = QBuffer()
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return bytes(buffer.data().data())
