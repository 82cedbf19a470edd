"""Light and dark looks."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from strands_gui.core.folders import RESOURCES

Role = QPalette.ColorRole
DOUBT = "#F59E0B"


@dataclass(frozen=True)
class Look:
    window: str
    base: str
    canvas: str
    text: str
    muted: str
    line: str
    accent: str
    on_accent: str
    picked: str
    error: str
    board: str  # as the painter has it


LIGHT = Look(
    "#F6F7F9",
    "#FFFFFF",
    "#E4E7EB",
    "#1A1D21",
    "#636B76",
    "#D3D8DE",
    "#14699E",
    "#FFFFFF",
    "#DCECF7",
    "#FDE8E8",
    "#FFFFFF",
)
DARK = Look(
    "#202226",
    "#2B2E33",
    "#0B0C0E",
    "#ECEEF1",
    "#A0A7B1",
    "#41454C",
    "#7CC4EE",
    "#0E1A22",
    "#324A5A",
    "#5A2A2C",
    "#121212",
)


def is_dark() -> bool:
    return QGuiApplication.palette().color(Role.Window).lightness() < 128


def look() -> Look:
    return DARK if is_dark() else LIGHT


def apply_theme(theme: str) -> None:
    """`theme` is "light", "dark" or "system"."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if theme == "dark" or (theme == "system" and system_is_dark) else LIGHT
    sheet = _style_sheet(chosen)
    if application.styleSheet() != sheet:
        application.setPalette(_palette(chosen))
        application.setStyleSheet(sheet)


def play_style_sheet(points: float, scale: float) -> str:
    """Sizes for the Play view, from the system's size of text."""
    size = 1.1 * points * scale
    return f"""
    * {{ font-size: {size:.1f}pt; }}
    QLabel[role="title"] {{ font-size: {1.9 * size:.1f}pt; font-weight: 600; padding: {14 * scale:.0f}px 12px 0; }}
    QLabel[role="headline"] {{ font-size: {1.2 * size:.1f}pt; }}
    QLabel[role="verdict"] {{ min-height: {2.6 * size:.0f}pt; }}
    QPushButton, #hint {{ padding: {7 * scale:.0f}px {12 * scale:.0f}px; }}
    #guess {{ font-size: {1.3 * size:.1f}pt; padding: {7 * scale:.0f}px; }}
    #hint {{ font-weight: 600; padding-right: {46 * scale:.0f}px; }}
    #hint::menu-button {{ width: {34 * scale:.0f}px; }}
    #hint::menu-arrow {{
        image: url("{(RESOURCES / "down.svg").as_posix()}"); width: {16 * scale:.0f}px; height: {16 * scale:.0f}px;
    }}
    """


def _palette(chosen: Look) -> QPalette:
    palette = QPalette(QColor(chosen.base), QColor(chosen.window))
    inks = (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)
    colours = dict.fromkeys(inks, chosen.text) | {
        Role.Base: chosen.base,
        Role.ToolTipBase: chosen.base,
        Role.AlternateBase: chosen.window,
        Role.PlaceholderText: chosen.muted,
        Role.Highlight: chosen.accent,
        Role.Accent: chosen.accent,
        Role.HighlightedText: chosen.on_accent,
    }
    for role, colour in colours.items():
        palette.setColor(role, QColor(colour))
    for role in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#8A9099"))
    return palette


def _style_sheet(c: Look) -> str:
    return f"""
    QToolBar {{ border: 0; border-bottom: 1px solid {c.line}; padding: 3px 6px; spacing: 2px; background: {c.window}; }}
    QToolBar::separator {{ background: {c.line}; width: 1px; margin: 6px; }}
    QToolButton {{ border: 1px solid transparent; border-radius: 6px; padding: 4px; }}
    QToolButton:hover, QToolButton:checked {{ background: {c.picked}; }}
    QToolButton:checked, QToolButton:focus {{ border-color: {c.accent}; }}
    QPushButton {{ background: {c.base}; border: 1px solid {c.line}; border-radius: 6px; padding: 6px 12px; }}
    QPushButton:hover, QPushButton:checked {{ background: {c.picked}; }}
    QPushButton:focus, QPushButton:checked {{ border-color: {c.accent}; }}
    QPushButton[primary="true"]:enabled {{ background: {c.accent}; color: {c.on_accent}; border-color: {c.accent}; }}
    QPushButton[primary="true"]:focus {{ border-color: {c.text}; }}
    QPushButton[role="tile"] {{ padding: 4px 0; }}
    QLineEdit, QPlainTextEdit, QListView {{
        background: {c.base}; border: 1px solid {c.line}; border-radius: 6px; padding: 4px;
    }}
    QLineEdit:focus, QPlainTextEdit:focus, QListView:focus {{ border-color: {c.accent}; }}
    QCheckBox::indicator, QListView::indicator {{
        width: 14px; height: 14px; border: 1px solid {c.muted}; border-radius: 4px;
    }}
    QCheckBox::indicator:checked, QListView::indicator:checked {{
        background: {LIGHT.accent}; image: url("{(RESOURCES / "tick.svg").as_posix()}");
    }}
    QRadioButton::indicator {{ width: 14px; height: 14px; border: 1px solid {c.muted}; border-radius: 8px; }}
    QRadioButton::indicator:checked {{ width: 6px; height: 6px; border: 5px solid {c.accent}; }}
    QSpinBox QLineEdit {{ border: 0; padding: 0; }}
    QComboBox, QSpinBox {{ min-height: 24px; }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    #matrix {{ background: transparent; border: 0; }}
    QLabel[role="hero"] {{ font-size: 20pt; font-weight: 600; }}
    QLabel[role="headline"] {{ font-size: 12pt; font-weight: 600; }}
    QLabel[role="title"] {{ background: {c.board}; }}
    #hint {{ background: {c.base}; border-color: {c.line}; }}
    #hint:hover {{ background: {c.picked}; }}
    #hint:focus {{ border-color: {c.accent}; }}
    #hint::menu-button {{ border: 0; border-left: 1px solid {c.line}; }}
    QPushButton::menu-indicator {{ subcontrol-position: right center; right: 6px; }}
    #history::item {{ border-radius: 6px; padding: 4px; }}
    #history::item:selected {{ background: {c.picked}; color: {c.text}; }}
    QLabel[role="muted"] {{ color: {c.muted}; }}
    QLabel[role="problem"] {{ background: {c.error}; border-radius: 6px; padding: 6px; }}
    QProgressBar {{ background: {c.line}; border: 0; border-radius: 3px; max-height: 6px; }}
    QProgressBar::chunk {{ background: {c.accent}; border-radius: 3px; }}
    QScrollBar {{ background: transparent; }}
    QScrollBar:vertical {{ width: 10px; }}
    QScrollBar:horizontal {{ height: 10px; }}
    QScrollBar::handle {{ background: {c.muted}; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }}
    QScrollBar::handle:vertical {{ min-height: 24px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    QSplitter::handle {{ background: {c.line}; }}
    #banner {{ background: {c.picked}; border: 1px solid {c.accent}; border-radius: 8px; }}
    #banner[error="true"] {{ background: {c.error}; border-color: #D9534F; }}
    #drop-zone {{ background: {c.base}; border: 2px dashed {c.line}; border-radius: 18px; }}
    """
