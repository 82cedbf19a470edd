"""Listening for the player's phone, and keeping the puzzle that it sent the same on both screens."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from strands_gui.core.errors import InputError
from strands_gui.phone import addresses
from strands_gui.session.page import Page
from strands_gui.session.state import State
from strands_gui.storage.history.entries import digest_of
from strands_gui.storage.history.keeper import is_remembered
from strands_gui.storage.phone_link import forget_link, remembered_link
from strands_gui.ui.board.playing import Playing
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.services.solving import Solving
from strands_gui.ui.services.worker import Task, Worker, make_qt_types
from strands_gui.ui.widgets.notice import Notice

if TYPE_CHECKING:
    from strands_gui.phone.desk import Desk, News
    from strands_gui.phone.server import Server

_STEP = "From the phone"  # as Undo names it


class Phoning(QObject):
    changed = Signal()
    arriving = Signal()  # a puzzle has come, so the code has done its job
    _heard = Signal(object)  # News, from the desk's thread
    _contacted = Signal()

    def __init__(self, controller: Controller, opening: Opening, solving: Solving, playing: Playing) -> None:
        super().__init__(controller)
        self._controller, self._opening, self._solving, self._playing = controller, opening, solving, playing
        self._loader = Worker(self)
        self._keys: WeakKeyDictionary[Page, str] = WeakKeyDictionary()
        self._synced: tuple[Page | None, State | None] = None, None
        self._latest: dict[str, State] = {}  # how each phone's puzzle stands, by its key
        self._offered: News | None = None
        self._applying = False
        self._desks: list[Desk] = []  # a closed one may still be ending its last task
        self.server: Server | None = None
        self.problem = ""
        self.has_contact = False
        self._heard.connect(self._hear)
        self._contacted.connect(self._note_contact)
        controller.display_changed.connect(self._send_edits)
        controller.opened.connect(self._rejoin)

    @property
    def busy(self) -> bool:
        return self._loader.busy

    def resume(self) -> None:
        """Listen for a remembered phone, but only at the address that it knows."""
        if self._controller.preferences.options.offline or (link := remembered_link()) is None:
            return

        def load(_job: object) -> bool:
            import_module("strands_gui.phone.server")
            return link.host in [each.host for each in addresses.local_addresses()]

        def loaded(is_at_home: bool) -> None:
            if is_at_home and self.server is None and remembered_link() == link:
                self.listen(link.host)
                if self.problem:
                    self._controller.complain(InputError(f"Your phone cannot reach this window. {self.problem}"))

        self._loader.submit(Task(load, loaded, self._controller.complain))

    def listen(self, host: str | None = None) -> None:
        from strands_gui.phone.desk import Desk
        from strands_gui.phone.server import PortBusyError, Server

        self.stop_listening()
        make_qt_types()
        old = remembered_link()
        try:
            if self._controller.preferences.options.offline:
                raise InputError("The app was started with --offline. Start it without that to use your phone.")
            if not (host := host or addresses.usual_host(addresses.local_addresses(), old.host if old else "")):
                raise InputError(addresses.NO_NETWORK)
            desk = Desk(self._controller.preferences.options, self._heard.emit)
            self.server = server = Server(host, None, desk, self._contacted.emit)
            self._desks.append(desk)
            desk.submit(desk.warm_up)
            if old and old != server.link:
                server.remember()
                self.problem = "This computer’s address has changed, so scan the code again."
        except PortBusyError as error:
            self.problem = f"{error} Close that and try again, or press Forget for a new address."
        except InputError as error:
            self.problem = str(error)
        self.changed.emit()

    def stop_listening(self) -> None:
        if self.server:
            self.server.stop()
        self.server, self.problem, self.has_contact = None, "", False
        self._keys.clear()
        self._latest, self._offered = {}, None
        self.changed.emit()

    def remember(self, wanted: bool) -> None:
        try:
            if self.server:
                self.server.remember(wanted)
        except InputError as error:
            self.problem = str(error)
        self.changed.emit()

    def forget(self) -> None:
        """The old code stops working, and there is a new one."""
        host = self.server.link.host if self.server else None
        self.stop_listening()
        try:
            forget_link()
        except InputError as error:
            self.problem = str(error)
            self.changed.emit()
        else:
            self.listen(host)

    def stop(self) -> None:
        self._loader.stop()
        self.stop_listening()
        for desk in self._desks:
            desk.wait()

    def _note_contact(self) -> None:
        self.has_contact = self.server is not None
        self.changed.emit()

    def _hear(self, news: News) -> None:
        if self.server is None:
            return
        self._latest = {key: state for key, state in self._latest.items() if self.server.desk.holds(key)}
        self._latest[news.key] = news.state
        if not news.action:
            self.arriving.emit()
            self._offered = news
            if self._would_interrupt():
                self._controller.noticed.emit(Notice("Your phone sent a puzzle.", offer=("Open", self._open)))
            else:
                self._open()
        elif (page := self._controller.document.page) and self._keys.get(page) == news.key:
            self._show(news, partial(self._change, news))
        elif self._offered and self._offered.key == news.key:
            self._offered = news

    def _would_interrupt(self) -> bool:
        document, state = self._controller.document, self._controller.state
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            return True
        if state is None or document.page in self._keys:
            return False
        is_at_risk = document.is_unsaved and not is_remembered(state, self._controller.preferences.settings)
        return is_at_risk or bool(self._playing.word) or len(document.pages) > 1

    def _open(self) -> None:
        """The desk has already picked it up from the history."""
        news, self._offered = self._offered, None
        if news:
            state = news.state
            self._keys[page := Page(state.name, lambda: state)] = news.key
            self._opening.cancel()
            self._show(news, partial(self._controller.open, state, page, as_it_was=True))

    def _change(self, news: News) -> None:
        controller, state = self._controller, self._controller.state
        if state and (state.game is not news.state.game or news.action == "board"):
            controller.swap(_STEP, news.state)
        else:
            controller.edit(_STEP, lambda _: news.state, same_board=True)
        if news.action == "reveal":
            controller.show_answer()
        elif news.action == "hide":
            controller.play()

    def _show(self, news: News, change: Callable[[], object]) -> None:
        self._applying = True
        try:
            change()
            if news.solution is not None and (state := self._controller.state) and state.puzzle == news.state.puzzle:
                self._solving.take(news.solution)
        finally:
            self._applying = False
        self._synced = self._controller.document.page, self._controller.state

    def _rejoin(self) -> None:
        """A phone's puzzle has come back, by Undo or from the history. The phone may have gone on meanwhile."""
        controller, page, state = self._controller, self._controller.document.page, self._controller.state
        if self._applying or page is None or state is None or state is self._latest.get(self._keys.get(page, "")):
            return
        if page not in self._keys:
            same = (key for key, latest in reversed(self._latest.items()) if digest_of(latest) == digest_of(state))
            if key := next(same, None):
                self._keys[page] = key
        elif (latest := self._latest.get(self._keys[page])) and digest_of(latest) != digest_of(state):
            controller.amend(latest)
        self._send_edits()

    def _send_edits(self) -> None:
        page, state = self._controller.document.page, self._controller.state
        (last_page, last), self._synced = self._synced, (page, state)
        if self.server is None or page is None or state is None:
            return
        if page in self._keys and page is last_page and last and state is not last and not self._applying:
            if state.typed_over is last.typed_over:
                self._latest[self._keys[page]] = state
                self.server.desk.adopt(self._keys[page], state)
            else:  # another board, which the phone did not send
                del self._keys[page]
        self.server.desk.in_window = self._keys.get(page, "")
