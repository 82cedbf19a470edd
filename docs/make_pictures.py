"""Take the manual's screenshots. Run from the project's root: xvfb-run -a python -m docs.make_pictures"""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QDialog, QWidget

from strands_gui.games.registry import GAMES
from strands_gui.storage.settings import EVERYTHING, HINTS, store_settings
from strands_gui.ui.application import make_application
from strands_gui.ui.dialogs.history import HistoryDialog
from strands_gui.ui.panels.strands_maker.dialog import MakerDialog
from strands_gui.ui.services.opening import png_bytes
from strands_gui.ui.window import Window
from tests.support.driver import Player, pump, wait_until
from tests.support.video import record_phone

FOLDER = Path(__file__).with_name("pictures")


def keep(widget: QWidget, name: str) -> None:
    pump()
    picture = Image.open(io.BytesIO(png_bytes(widget.grab().toImage()))).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png")


def strands(player: Player, scratch: Path) -> None:
    window = player.window
    player.press(window.welcome.sample)
    keep(window, "strands")
    window.preferences.set(reveal=HINTS, theme="dark")
    for word in ("comet", "galaxy"):
        player.guess(word)
    for _ in range(2):
        player.controller.next_hint("spangram")
    for _ in range(4):
        player.controller.next_hint((7, 0))
    player.keys("nebu")
    keep(window, "hints")
    window.preferences.set(reveal=EVERYTHING, theme="light")
    window.dialogs.camera(record_phone(scratch / "phone.avi"))
    camera = player.dialog(QDialog)
    camera.automatic.setChecked(False)
    wait_until(lambda: camera.preview.reading)
    keep(camera, "camera")
    camera.reject()


def making(player: Player) -> None:
    player.commands.new["&Make a Strands…"].trigger()
    maker = player.dialog(MakerDialog)
    player.fill(maker.form.theme, "Pucker up")
    player.fill(maker.form.spangram, "citrus grove")
    maker.form.words.setPlainText("lemon\nlime\norange\npomelo\nkumquat\ntangerine")
    wait_until(lambda: not maker.busy)
    keep(maker, "making")
    maker.reject()
    player.trigger(player.commands.sample)
    player.commands.export.trigger()
    keep(preview := player.preview("card"), "export")
    preview.reject()


def other_games(player: Player) -> None:
    for name in ("boggle", "wordscapes", "alphabear", "gridogram", "word-search", "spelling-bee", "letter-boxed"):
        player.enter(name, GAMES[name].example)
        keep(player.window, name)


def history(player: Player) -> None:
    player.trigger(player.commands.history)
    dialog = player.dialog(HistoryDialog)
    wait_until(lambda: not dialog.model.busy)
    keep(dialog, "history")
    dialog.reject()


def main(scratch: Path) -> None:
    os.environ["STRANDS_GUI_DATA"] = str(scratch)
    store_settings(reveal=EVERYTHING, theme="light", animate=False)
    make_application()
    player = Player(Window())
    player.window.resize(1100, 680)
    player.window.show()
    strands(player, scratch)
    making(player)
    other_games(player)
    history(player)
    player.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
