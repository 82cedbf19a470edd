"""The parts of the window that a command can act on."""

from dataclasses import dataclass

from PySide6.QtWidgets import QMainWindow

from strands_gui.ui.board.canvas import Canvas
from strands_gui.ui.board.playing import Playing
from strands_gui.ui.capture.screen import ScreenCapture
from strands_gui.ui.columns.hint_button import HintButton
from strands_gui.ui.controller import Controller
from strands_gui.ui.dialogs.launcher import Dialogs
from strands_gui.ui.services.fetching import Fetching
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.services.phoning import Phoning
from strands_gui.ui.services.printing import Printing
from strands_gui.ui.services.remembering import Remembering
from strands_gui.ui.services.saving import Saving
from strands_gui.ui.services.sharing import Sharing
from strands_gui.ui.services.solving import Solving
from strands_gui.ui.services.watching import Watching
from strands_gui.ui.widgets.activity import Activity


@dataclass(frozen=True)
class Parts:
    window: QMainWindow
    controller: Controller
    activity: Activity
    opening: Opening
    solving: Solving
    saving: Saving
    sharing: Sharing
    capture: ScreenCapture
    dialogs: Dialogs
    canvas: Canvas
    hint_button: HintButton
    playing: Playing
    remembering: Remembering
    watching: Watching
    phoning: Phoning
    fetching: Fetching
    printing: Printing
