"""Anagram queries on typed letters."""

from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from PySide6.QtWidgets import QFormLayout, QPlainTextEdit, QWidget

from strands_gui.core.errors import InputError
from strands_gui.core.languages import LANGUAGES, Language
from strands_gui.games.display import counted
from strands_gui.games.listing import hidden_note
from strands_gui.storage.own_words import with_own_words
from strands_gui.ui.preferences import Preferences
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.controls import Dialog, check_box, column, label, language_box, line_edit, row, spin_box
from strands_gui.words.filters import FILTER_HELP

_MOST_SHOWN = 3000
_NAME = "anagram"
_Found = tuple[dict[int, list[str]], int]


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
        self.language = language_box(preferences.language_of(_NAME), self._choose_language)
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
        form.addRow("Lan&guage", self.language)
        self.setLayout(column(form, self.summary, self.words))
        self.resize(480, 520)
        self.finished.connect(lambda: self._worker.stop())

    def _choose_language(self, language: Language) -> None:
        self._preferences.remember_language(_NAME, language)
        self._search()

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
        offensive, language = self._preferences.settings.offensive, LANGUAGES[self.language.currentData()]

        def find(_: object) -> _Found:
            from strands_gui.words.anagrams.query import Query, by_length, find_words
            from strands_gui.words.lists.play import playable

            listed = playable(with_own_words(options, language), _NAME)
            return by_length(find_words(Query(*fields), listed), listed, offensive)

        self._worker.replace(Task(find, self._show, self._failed))

    def _show(self, found: _Found) -> None:
        groups, hidden = found
        words = [(size, word) for size, group in groups.items() for word in group]
        cut = f", the first {_MOST_SHOWN:,} shown" if len(words) > _MOST_SHOWN else ""
        self.summary.setText(". ".join((counted(len(words), "word") + cut, *hidden_note(hidden))))
        shown = groupby(words[:_MOST_SHOWN], itemgetter(0))
        blocks = (f"{size} letters\n{'  '.join(word for _, word in group)}" for size, group in shown)
        self.words.setPlainText("\n\n".join(blocks))

    def _failed(self, error: InputError) -> None:
        self.summary.setText(str(error))
        self.words.clear()
