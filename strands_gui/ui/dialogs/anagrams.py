"""Anagram queries on typed letters."""

from itertools import groupby

from PySide6.QtWidgets import QFormLayout, QPlainTextEdit, QWidget

from strands_gui.core.errors import InputError
from strands_gui.core.job import Options
from strands_gui.games.display import counted
from strands_gui.ui.services.solving import with_own_words
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.controls import Dialog, check_box, column, label, line_edit, row, spin_box

_MOST_SHOWN = 3000


class AnagramDialog(Dialog):
    def __init__(self, parent: QWidget, options: Options) -> None:
        super().__init__(parent, "Anagrams")
        self._options, self._worker = options, Worker(self)
        self.letters = line_edit("Letters", "Such as TGHORILAM; ? is a blank", self._search)
        self.must = line_edit("Letters that must be used", "Optional", self._search)
        self.pattern = line_edit("Pattern", "Such as B..D", self._search)
        self.exact = check_box("Use every letter", self._search)
        self.extra = spin_box("Extra letters", 0, 9, self._search)
        self.summary = label("Type some letters.", "muted", "Result")
        self.words = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.words.setAccessibleName("Words")
        form = QFormLayout()
        form.addRow("&Letters", self.letters)
        form.addRow("&Must use", self.must)
        form.addRow("&Pattern", self.pattern)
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
        )

        def find(_: object) -> list[str]:
            from strands_gui.words.anagrams.query import Query, find_words
            from strands_gui.words.lists.play import vocabulary

            return find_words(Query(*fields), vocabulary(with_own_words(self._options)))

        self._worker.replace(Task(find, self._show, self._failed))

    def _show(self, words: list[str]) -> None:
        cut = f", the first {_MOST_SHOWN:,} shown" if len(words) > _MOST_SHOWN else ""
        self.summary.setText(counted(len(words), "word") + cut)
        groups = groupby(words[:_MOST_SHOWN], len)
        self.words.setPlainText("\n\n".join(f"{size} letters\n{'  '.join(group)}" for size, group in groups))

    def _failed(self, error: InputError) -> None:
        self.summary.setText(str(error))
        self.words.clear()
