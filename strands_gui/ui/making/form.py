"""The fields of a request, as its game's maker names them, and the changes that it offers."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QGridLayout, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from strands_gui.core.errors import InputError
from strands_gui.core.languages import Language, language_like
from strands_gui.games.parts.maker import MOST_OFFERS, Field, Offer
from strands_gui.games.types import Json
from strands_gui.ui.widgets.controls import (
    button,
    choice_box,
    column,
    keep_its_place,
    label,
    language_box,
    line_edit,
    set_choice,
)

Control = QLineEdit | QPlainTextEdit | QComboBox


class RequestForm(QWidget):
    changed = Signal()

    def __init__(self, fields: Sequence[Field], draft: Json, language: Language) -> None:
        super().__init__()
        self._fields = {field.key: field for field in fields}
        self._seed = seed if isinstance(seed := draft.get("seed"), int) and seed >= 0 else 0
        self._offered: Sequence[Offer] = ()
        self.controls = {field.key: self._control_for(field) for field in fields}
        self.language = language_box(language_like(str(draft.get("language"))) or language, self._edited)
        self.tally = label(role="headline", name="So far")
        self.offers = [button("", partial(self._take, n)) for n in range(MOST_OFFERS)]
        self._lay_out()
        for key in self._fields:
            self._write(key, draft.get(key))
        self._edited()

    @property
    def request(self) -> Json:
        typed = {key: _text_of(control) for key, control in self.controls.items()}
        values = {key: text and self._fields[key].convert(text) for key, text in typed.items()}
        return values | {"seed": self._seed, "language": self.language.currentData()}

    def reseed(self) -> None:
        self._seed += 1
        self._edited()

    def clear(self) -> None:
        """Undo in each field brings its text back."""
        self.change(dict.fromkeys(self._fields))
        self.focus_first()

    def focus_first(self) -> None:
        next(iter(self.controls.values()), self.language).setFocus()

    def change(self, values: Json) -> None:
        self._seed = values.get("seed", self._seed)
        for key in values.keys() & self._fields.keys():
            self._write(key, values[key])
        self._edited()

    def offer(self, offers: Sequence[Offer]) -> None:
        self._offered = offers[:MOST_OFFERS]
        for n, shown in enumerate(self.offers):
            shown.setVisible(n < len(offers))
        for shown, offer in zip(self.offers, offers, strict=False):
            shown.setText(offer.text.replace("&", "&&"))

    def _control_for(self, field: Field) -> Control:
        name, tip = field.label.replace("&", ""), field.help[0].upper() + field.help[1:]
        if field.choices:
            return choice_box(name, field.choices, self._edited)
        if not field.is_list:
            return line_edit(name, tip, self._edited)
        box = QPlainTextEdit(tabChangesFocus=True, placeholderText=tip)
        box.setAccessibleName(name)
        box.textChanged.connect(self._edited)
        return box

    def _lay_out(self) -> None:
        rows, offers = QFormLayout(), QGridLayout()
        for key, control in self.controls.items():
            rows.addRow(self._fields[key].label, control)
        rows.addRow("Lang&uage", self.language)
        for n, offer in enumerate(self.offers):
            offer.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            keep_its_place(offer)
            offers.addWidget(offer, *divmod(n, 2))
        layout = column(rows, self.tally, offers)
        if not any(field.is_list for field in self._fields.values()):
            layout.addStretch()
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def _write(self, key: str, value: object) -> None:
        """As typing would, so that Undo takes it back."""
        control, text = self.controls[key], _as_typed(value)
        if isinstance(control, QComboBox):
            self._choose(control, self._fields[key], text)
            return
        control.selectAll()
        if isinstance(control, QLineEdit):
            control.insert(text)
        else:
            control.insertPlainText(text + "\n" * isinstance(value, list))

    def _choose(self, box: QComboBox, field: Field, text: str) -> None:
        """A size that is not among the usual ones is added to them."""
        try:
            if text and box.findData(text) < 0 and field.convert(text) != text:
                box.addItem(text, text)
        except InputError:
            text = ""
        set_choice(box, text)

    def _take(self, index: int) -> None:
        self.change(self._offered[index].change)
        next((each for each in self.controls.values() if isinstance(each, QPlainTextEdit)), self).setFocus()

    def _edited(self, *_: object) -> None:
        self.offer(())
        self.changed.emit()


def _text_of(control: Control) -> str:
    if isinstance(control, QComboBox):
        return control.currentData()
    return control.text() if isinstance(control, QLineEdit) else control.toPlainText()


def _as_typed(value: object) -> str:
    """A size, a list of words, or text."""
    if isinstance(value, list | tuple):
        return ("×" if value and isinstance(value[0], int) else "\n").join(map(str, value))
    return "" if value is None else str(value)
