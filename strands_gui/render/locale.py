"""What the system speaks. Qt is asked, as a desktop app on macOS or Windows gets no locale from its environment."""

from PySide6.QtCore import QLocale

from strands_gui.core.languages import ENGLISH, Language, language_like


def system_language() -> Language:
    return language_like(next(iter(QLocale.system().uiLanguages()), "")) or ENGLISH
