"""The words that the player added or struck: add some, add a list, or take some away."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QListView, QWidget

from strands_gui.core.errors import InputError
from strands_gui.core.languages import LANGUAGES, Language
from strands_gui.games.display import counted
from strands_gui.games.registry import GAMES
from strands_gui.storage.own_words import (
    change_own_words,
    change_struck_words,
    load_own_words,
    load_struck_words,
    own_words_problem,
    words_typed,
)
from strands_gui.ui.preferences import Preferences
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.controls import (
    Dialog,
    button,
    choice_box,
    column,
    label,
    language_box,
    line_edit,
    row,
    show_text,
)
from strands_gui.ui.widgets.file_dialogs import FileDialogs

_MOST_SHOWN = 20_000
_MOST_PASTED = 1_000_000  # characters


class OwnWordsDialog(Dialog):
    def __init__(
        self, parent: QWidget, preferences: Preferences, changed: Callable[[], object], language: Language
    ) -> None:
        super().__init__(parent, "My words")
        self._changed, self._worker, self._files = changed, Worker(self), FileDialogs(self, preferences)
        lists = {
            name: f"Struck from {title}" for game in GAMES.values() for name, title in game.play.word_lists.items()
        }
        self.which = choice_box("Which words", {"": "Added to every game"} | lists, lambda _: self._load())
        self.language = language_box(language, lambda _: self._load())
        self.entry = line_edit("Words to add", "Words to add, divided by commas")
        self.entry.setMaxLength(_MOST_PASTED)
        self.entry.returnPressed.connect(self._add)
        self._model = QStringListModel(self)
        self.words = QListView(uniformItemSizes=True)
        self.words.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.words.setAccessibleName("My words")
        self.words.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.words.setModel(self._model)
        self.summary, self.problem = label(role="muted"), label(role="problem", name="Problem")
        self.add_list, self.remove = button("Add a list…", self._ask_for_list), button("Remove", self._remove)
        top, bottom = (
            row(self.entry, button("Add", self._add)),
            row(self.add_list, self.remove, None, button("Close", self.accept)),
        )
        self.setLayout(column(row(self.which, self.language), top, self.words, self.summary, self.problem, bottom))
        self.resize(420, 460)
        self.problem.hide()
        self.finished.connect(self._finish)
        self.entry.setFocus()
        self._load()

    @property
    def _store(self) -> Callable[..., Sequence[str]]:
        store = partial(change_struck_words, name) if (name := self.which.currentData()) else change_own_words
        return partial(store, language=self._language)

    @property
    def _language(self) -> Language:
        return LANGUAGES[self.language.currentData()]

    def _load(self) -> None:
        name, language = self.which.currentData(), self._language
        self._change(lambda: load_struck_words(language).get(name, ()) if name else load_own_words(language))

    def _add(self) -> None:
        if words := words_typed(self.entry.text(), self._language):
            self.entry.clear()
            self._change(partial(self._store, add=words))
        elif self.entry.text().strip():
            show_text(self.problem, "There is no word in that. Use Latin letters, with commas between words.")

    def _ask_for_list(self) -> None:
        store, language = self._store, self._language

        def add(paths: list[Path]) -> Sequence[str]:
            from strands_gui.words.lists.wordlist import load_wordlist

            return store(add=[word for path in paths for word in load_wordlist(path, language)])

        self._files.ask_to_open("Add a word list", (".txt", ".csv"), lambda paths: self._change(lambda: add(paths)))

    def _remove(self) -> None:
        words = [index.data() for index in self.words.selectionModel().selectedIndexes()]
        self._change(partial(self._store, remove=words))

    def _change(self, change: Callable[[], Sequence[str]]) -> None:
        self._worker.submit(Task(lambda _: change(), self._show, self._failed))

    def _show(self, words: Sequence[str]) -> None:
        self._model.setStringList(list(words[:_MOST_SHOWN]))
        use = "left out of that game" if self.which.currentData() else "used in every game"
        self.summary.setText(f"{counted(len(words), 'word')}, {use} and kept on this computer.")
        show_text(self.problem, own_words_problem(self._language) or "")

    def _failed(self, error: InputError) -> None:
        show_text(self.problem, str(error))

    def _finish(self) -> None:
        self._worker.stop(finish=True)
        self._changed()
