"""Anagram queries on typed letters."""

from dataclasses import replace
from itertools import groupby

from PySide6.QtWidgets import QFormLayout, QPlainTextEdit, QWidget

from strands_gui.core.errors import InputError
from strands_gui.games.display import counted
from strands_gui.games.listing import hidden_note
from strands_gui.storage.own_words import with_own_words
from strands_gui.ui.preferences import Preferences
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.controls import Dialog, check_box, column, label, line_edit, row, spin_box
from strands_gui.words.filters import FILTER_HELP

_MOST_SHOWN = 3000


class AnagramDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent, "Anagrams")
        self._preferences, self._worker = preferences, Worker(self)
        self.letters = line_edit("Letters", "Such as TGHORILAM; ? is a blank", self._search)
        self.must = line_edit("Letters that must be used", "Optional", self._search)
        self.pattern = line_edit("Pattern", "Such as B..D or *ING", self._search)
        self.filter = line_edit("Filter the words", "Such as pre*, *ing, 5+", self._search)
        self.filter.setToolTip(FILTER_HELP)
        self.common_only = check_box("Common only", self._search)
        self.common_only.setChecked(preferences.settings.common_only)
        self.exact = check_box("Use every letter", self._search)
        self.extra = spin_box("Extra letters", 0, 9, self._search)
        self.summary = label("Type some letters.", "muted", "Result")
        self.words = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.words.setAccessibleName("Words")
        form = QFormLayout()
        form.addRow("&Letters", self.letters)
        form.addRow("&Must use", self.must)
        form.addRow("&Pattern", self.pattern)
        form.addRow("Filter", row(self.filter, self.common_only))
        form.addRow("Extra letters", row(self.extra, self.exact, None))
        self.setLayout(column(form, self.summary, self.words))
        self.resize(480, 520)
        self.finished.connect(lambda: self._worker.stop())

    def _search(self, *_: object) -> None:
        fields = (
            self.letters.text(),
            self.exact.isChecked(),
            self.extra.value(),
            self.must.text(),
            self.pattern.text(),
            self.filter.text(),
        )
        options = replace(self._preferences.options, common_only=self.common_only.isChecked())
        offensive = self._preferences.settings.offensive

        def find(_: object) -> tuple[list[str], int]:
            from strands_gui.words.anagrams.query import Query, find_words
            from strands_gui.words.lists.play import is_offensive, playable

            words = find_words(Query(*fields), playable(with_own_words(options), "anagram"))
            shown = sorted((word for word in words if offensive or not is_offensive(word)), key=len, reverse=True)
            return shown, len(words) - len(shown)

        self._worker.replace(Task(find, self._show, self._failed))

    def _show(self, found: tuple[list[str], int]) -> None:
        words, hidden = found
        cut = f", the first {_MOST_SHOWN:,} shown" if len(words) > _MOST_SHOWN else ""
        self.summary.setText(". ".join((counted(len(words), "word") + cut, *hidden_note(hidden))))
        groups = groupby(words[:_MOST_SHOWN], len)
        self.words.setPlainText("\n\n".join(f"{size} letters\n{'  '.join(group)}" for size, group in groups))

    def _failed(self, error: InputError) -> None:
        self.summary.setText(str(error))
        self.words.clear()
