"""Small makers of widgets that keep text plain and give each control an accessible name."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from strands_gui.core.languages import LANGUAGES, Language
from strands_gui.ui.style.icons import icon

Part = QWidget | QLayout | None  # None is a stretch
_OPENING_KEYS = (Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_Space, Qt.Key.Key_F4)


def label(text: str = "", role: str = "", name: str = "", selectable: bool = False, wrap: bool = True) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    made.setAccessibleDescription(name)
    if selectable:
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def show_text(target: QLabel, text: str) -> None:
    """Set a label's text, and give it no room while it has none."""
    target.setText(text)
    target.setVisible(bool(text))


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _press_on_enter(self, event):
            super().keyPressEvent(event)


class ToolButton(QToolButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _press_on_enter(self, event):
            super().keyPressEvent(event)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def _press_on_enter(target: QAbstractButton, event: QKeyEvent) -> bool:
    """Qt leaves that to Space, except in a dialog."""
    if is_enter(event) and not event.isAutoRepeat():
        target.click()
    return is_enter(event)


def button(text: str, pressed: Callable[[], object], primary: bool = False) -> QPushButton:
    """Enter presses the button that has the focus, or else the primary one."""
    made = _Button(text)
    made.setProperty("primary", primary)
    made.setAutoDefault(False)
    made.setDefault(primary)
    made.clicked.connect(lambda: pressed())
    return made


def set_primary(target: QPushButton, primary: bool) -> None:
    if target.property("primary") != primary:  # styling anew is slow
        target.setProperty("primary", primary)
        target.setDefault(primary)
        target.style().polish(target)


def icon_button(picture: str, name: str, pressed: Callable[[], object]) -> QToolButton:
    made = ToolButton()
    made.setIcon(icon(picture))
    made.setToolTip(name)
    made.setAccessibleName(name)
    made.clicked.connect(lambda: pressed())
    return made


def line_edit(name: str, placeholder: str = "", edited: Callable[[str], object] | None = None) -> QLineEdit:
    made = QLineEdit(placeholderText=placeholder or name, maxLength=400)
    made.setAccessibleName(name)
    if edited:
        made.textEdited.connect(edited)
    return made


def spin_box(name: str, low: int, high: int, changed: Callable[[int], object] | None = None) -> QSpinBox:
    made = QSpinBox(minimum=low, maximum=high)
    made.setKeyboardTracking(False)
    made.setAccessibleName(name)
    if changed:
        made.valueChanged.connect(changed)
    return made


class _ChoiceBox(QComboBox):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No stray key may change the choice: an arrow opens the list, and letters do nothing until it is open."""
        if event.key() in _OPENING_KEYS and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.showPopup()
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def choice_box(name: str, choices: Mapping[str, str], chosen: Callable[[str], object]) -> QComboBox:
    """`choices` maps each value to its text. `chosen` hears only of the player's own choices."""
    made = _ChoiceBox()
    made.setAccessibleName(name)
    for value, text in choices.items():
        made.addItem(text, value)
    made.activated.connect(lambda: chosen(made.currentData()))
    return made


def set_choice(box: QComboBox, value: str) -> None:
    """The first choice, if there is no such value."""
    box.setCurrentIndex(max(box.findData(value), 0))


def language_box(language: Language, chosen: Callable[[Language], object]) -> QComboBox:
    names = {code: each.own_name for code, each in LANGUAGES.items()}
    made = choice_box("Language of the words", names, lambda code: chosen(LANGUAGES[code]))
    made.setToolTip(made.accessibleName())
    made.setCurrentIndex(made.findData(language.code))
    return made


def check_box(text: str, clicked: Callable[[bool], object]) -> QCheckBox:
    made = QCheckBox(text)
    made.clicked.connect(lambda: clicked(made.isChecked()))
    return made


def set_quietly(target: QLineEdit | QSpinBox, value: str | int) -> None:
    """Show a value without signalling it, and without moving the cursor of a field that already says as much."""
    target.blockSignals(True)
    if isinstance(target, QSpinBox):
        target.setValue(int(value))
    elif target.text().strip() != value:
        target.setText(str(value))
        target.setCursorPosition(0)
    target.blockSignals(False)


def keep_its_place(part: QWidget) -> None:
    """While it is hidden, so that its neighbours stay put."""
    policy = part.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    part.setSizePolicy(policy)


def row(*parts: Part) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts)


def column(*parts: Part) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts)


def holder(layout: QLayout, margin: int = 0, name: str = "") -> QWidget:
    made = QWidget()
    made.setObjectName(name)
    layout.setContentsMargins(margin, margin, margin, margin)
    made.setLayout(layout)
    return made


def _filled(layout: QBoxLayout, parts: tuple[Part, ...]) -> QBoxLayout:
    layout.setSpacing(8)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


class Dialog(QDialog):
    """A dialog that is shown with `open` and deletes itself when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
