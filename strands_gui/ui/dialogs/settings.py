"""The player's choices. Each holds as soon as it is made."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from strands_gui.storage.settings import ASK, EVERYTHING, HINTS, THEMES
from strands_gui.ui.preferences import Preferences
from strands_gui.ui.widgets.controls import Dialog, button, check_box, choice_box, column, row

_CHOICES = {
    "reveal": ("A new puzzle", {ASK: "Asks first", HINTS: "Opens to be played", EVERYTHING: "Reveals its answer"}),
    "theme": ("Theme", dict(zip(THEMES, ("As the system", "Light", "Dark"), strict=True))),
}
_SWITCHES = {
    "colour_blind": "&Colour-blind palette, with every path numbered",
    "animate": "&Animate the paths",
    "common_only": "Co&mmon words only",
    "offensive": "Show offensive &words",
}


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, offer_model: Callable[[], object]) -> None:
        super().__init__(parent, "Settings")

        def store(setting: str, value: object) -> None:
            preferences.set(**{setting: value})

        form = QFormLayout()
        self.choices = {each: choice_box(*texts, partial(store, each)) for each, texts in _CHOICES.items()}
        for setting, box in self.choices.items():
            box.setCurrentIndex(box.findData(getattr(preferences.settings, setting)))
            form.addRow(box.accessibleName(), box)
        self.switches = {each: check_box(text, partial(store, each)) for each, text in _SWITCHES.items()}
        for setting, switch in self.switches.items():
            switch.setChecked(getattr(preferences.settings, setting))
        self.language_model = button("&Language model…", self.accept)
        self.language_model.clicked.connect(lambda: offer_model())
        buttons = row(self.language_model, None, button("Close", self.accept, primary=True))
        self.setLayout(column(form, *self.switches.values(), buttons))
