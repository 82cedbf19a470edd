"""The fields of a draft, with its count of letters and the words that would fit."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QGridLayout, QLabel, QPlainTextEdit, QPushButton, QSizePolicy, QWidget

from strands_gui.games.strands.maker.draft import MOST_TYPED, SIZES, USUAL_SIZE, Draft, Size, size_name, split_words
from strands_gui.games.strands.maker.suggestions import MOST_SUGGESTIONS, WordOffer
from strands_gui.ui.widgets.controls import button, choice_box, column, label, line_edit, row


class DraftForm(QWidget):
    changed = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._seed = draft.seed
        self._suggestions: Sequence[WordOffer] = ()
        self._sizes = {size_name(size): size for size in (*SIZES, draft.size)}
        self.theme = line_edit("Theme", "A clue, such as Look up!", self._edited)
        self.spangram = line_edit("Spangram", "What the words share, such as night sky", self._edited)
        self.words = QPlainTextEdit("\n".join(draft.words), tabChangesFocus=True, placeholderText="One on each line")
        self.words.setAccessibleName("Theme words")
        sizes = {name: f"{name}, {rows * columns} letters" for name, (rows, columns) in self._sizes.items()}
        self.board_size = choice_box("Size", sizes, self._edited)
        self.tally, self._lead = label(role="headline", name="Letters"), label(role="muted")
        self.other_size = button("", lambda: self._choose_size(self.draft.other_sizes()[0]))
        self.offers = [button("", partial(self._take, n)) for n in range(MOST_SUGGESTIONS)]
        self.theme.setText(draft.clue)
        self.spangram.setText(draft.spangram)
        self.words.textChanged.connect(self._edited)
        self._lay_out()
        self._choose_size(draft.size)

    def _lay_out(self) -> None:
        fields, offers = QFormLayout(), QGridLayout()
        fields.addRow("&Theme", self.theme)
        fields.addRow("&Spangram", self.spangram)
        fields.addRow("&Words", self.words)
        fields.addRow(size := QLabel("Si&ze"), row(self.board_size, self.other_size, None))
        size.setBuddy(self.board_size)
        for n, offer in enumerate(self.offers):
            _keep_room(offer)
            offers.addWidget(offer, *divmod(n, 2))
        layout = column(fields, self.tally, self._lead, offers)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    @property
    def draft(self) -> Draft:
        words, size = split_words(self.words.toPlainText()[:MOST_TYPED]), self._sizes[self.board_size.currentData()]
        return Draft(self.theme.text(), self.spangram.text(), words, size, self._seed)

    def reseed(self) -> None:
        self._seed += 1
        self._edited()

    def clear(self) -> None:
        """Undo in each field brings its text back."""
        self.words.selectAll()
        self.words.insertPlainText("")
        for field in (self.spangram, self.theme):
            field.selectAll()
            field.del_()
        self._choose_size(USUAL_SIZE)
        self.theme.setFocus()

    def suggest(self, suggestions: Sequence[WordOffer]) -> None:
        self._suggestions = suggestions
        self._lead.setText("On the theme, and of a length that fits:" if suggestions else " ")
        for n, offer in enumerate(self.offers):
            offer.setVisible(n < len(suggestions))
        for offer, suggestion in zip(self.offers, suggestions, strict=False):
            offer.setText(_offer_text(suggestion).replace("&", "&&"))

    def _take(self, index: int) -> None:
        """As typing would, so that Undo takes it back."""
        suggestion = self._suggestions[index]
        kept = [word for word in self.draft.words if word != suggestion.replaces]
        self.words.selectAll()
        self.words.insertPlainText("\n".join([*kept, suggestion.word.lower(), ""]))
        self.words.setFocus()

    def _choose_size(self, size: Size) -> None:
        self.board_size.setCurrentIndex(self.board_size.findData(size_name(size)))
        self._edited()

    def _edited(self, *_: object) -> None:
        draft = self.draft
        self.tally.setText(draft.tally())
        others = draft.other_sizes() if draft.missing else []
        self.other_size.setText(f"These fill {size_name(others[0])}" if others else "")
        self.other_size.setVisible(bool(others))
        self.suggest(())
        self.changed.emit()


def _keep_room(offer: QPushButton) -> None:
    """So that the fields do not jump as suggestions come and go."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    policy.setRetainSizeWhenHidden(True)
    offer.setSizePolicy(policy)


def _offer_text(suggestion: WordOffer) -> str:
    word = suggestion.word.lower()
    if suggestion.replaces:
        return f"{suggestion.replaces} → {word}"
    return f"{word} (fills it)" if suggestion.fills else f"{word} ({len(word)})"
