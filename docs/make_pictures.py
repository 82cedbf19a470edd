"""Take the manual's screenshots. Run from the project's root: xvfb-run -a python -m docs.make_pictures"""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QWidget

from strands_gui.core.job import Job
from strands_gui.games.registry import GAMES
from strands_gui.render.raster import encoded
from strands_gui.render.sending import send
from strands_gui.session.making import make
from strands_gui.storage.history import entries
from strands_gui.storage.settings import EVERYTHING, store_settings
from strands_gui.ui.application import make_application
from strands_gui.ui.dialogs.history import HistoryDialog
from strands_gui.ui.making.dialog import MakerDialog
from strands_gui.ui.services.opening import SAMPLE, png_bytes
from strands_gui.ui.window import Window
from tests.support.driver import Player, pump, wait_until
from tests.support.phone import phones_browser

FOLDER = Path(__file__).with_name("pictures")


def keep(widget: QWidget, name: str) -> None:
    pump()
    keep_picture(png_bytes(widget.grab().toImage()), name)


def keep_picture(data: bytes, name: str) -> None:
    picture = Image.open(io.BytesIO(data)).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png")


def strands(player: Player) -> None:
    window = player.window
    player.press(window.home.sample)
    keep(window, "strands")
    window.preferences.set(theme="dark")
    player.switch_view()
    for word in ("comet", "galaxy"):
        player.guess(word)
    for about in ("spangram", "spangram", *[(7, 0)] * 4):
        window.judging.hint(about)
    player.keys("nebu")
    keep(window, "play")
    window.preferences.set(theme="light")


def making(player: Player) -> None:
    player.commands.make.trigger()
    maker = player.dialog(MakerDialog)
    player.choose(maker.game, "word-search")
    words = "whale\ndolphin\nsea horse\noctopus\nturtle\nlobster\ncoral\nstarfish\nsquid\nwalrus"
    maker.form.change({"clue": "Sea life", "words": words, "shape": "heart", "message": "Dive in!"})
    wait_until(lambda: not maker.busy)
    keep(maker, "making")
    maker.reject()
    player.trigger(player.commands.sample)
    player.commands.export.trigger()
    keep(preview := player.preview("card"), "export")
    preview.reject()


def other_games(player: Player) -> None:
    for name in ("boggle", "wordscapes", "gridogram", "word-search", "spelling-bee", "letter-boxed"):
        player.enter(name, GAMES[name].example)
        keep(player.window, name)


def history(player: Player) -> None:
    player.enter_example("word-search")
    player.switch_view()
    player.fill(player.play.guess, ", ".join(player.puzzle.targets))
    player.trigger(player.commands.history)
    dialog = player.dialog(HistoryDialog)
    wait_until(lambda: not dialog.model.busy)
    keep(dialog, "history")
    dialog.reject()


def phone(player: Player) -> None:
    entries.delete([entry.board for entry in entries.listing()])
    player.window.phoning.listen("127.0.0.1")
    with phones_browser() as page:
        page.goto(player.window.phoning.server.link.url)
        page.wait_for_selector("#game option", state="attached")
        page.set_input_files("#file", SAMPLE)
        page.fill("#word", "comet")
        for button in ("#found button", "#hint", "#hint", "#hint"):
            page.tap(button)
            page.wait_for_timeout(1000)
        keep_picture(page.screenshot(), "phone")


def pages(scratch: Path) -> None:
    requests = {"strands": "medium", "word-search": "easy", "spelling-bee": "easy"}
    strip = Image.new("RGB", (400 * len(requests) - 10, 740), "#D3D8DE")
    with phones_browser() as page:
        for number, (game, level) in enumerate(requests.items()):
            new = make(GAMES[game], {"level": level, "seed": 3}, Job())
            send(new.state, new.solution, file := scratch / f"{game}.html")
            page.goto(file.as_uri())
            for _ in range(11):
                page.tap("#hint")
            strip.paste(Image.open(io.BytesIO(page.screenshot(scale="css"))), (400 * number, 0))
    keep_picture(encoded(strip, "PNG"), "pages")


def main(scratch: Path) -> None:
    os.environ["STRANDS_GUI_DATA"] = str(scratch)
    store_settings(reveal=EVERYTHING, theme="light", animate=False)
    make_application()
    player = Player(Window())
    player.window.resize(1100, 680)
    player.window.show()
    strands(player)
    making(player)
    other_games(player)
    history(player)
    phone(player)
    player.window.close()
    pages(scratch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
