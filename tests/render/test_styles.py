import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageDraw

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.core.overlay import PLAYED, Ribbon
from strands_gui.core.spot import Spot
from strands_gui.games.display import Display, Entry, View
from strands_gui.games.registry import GAMES
from strands_gui.render.export import export, to_image
from strands_gui.render.framing import board_alone
from strands_gui.render.palette import STANDARD
from strands_gui.render.raster import to_pillow
from strands_gui.render.scene import build_scene
from strands_gui.render.styles import Style
from strands_gui.render.subject import Subject
from strands_gui.session import playing
from strands_gui.session.state import State
from strands_gui.storage.inputs import items_in_bytes
from tests.support import sample

pytestmark = pytest.mark.usefixtures("qapp")
RED = (255, 0, 0)


def subject(name="strands", state=None, **view):
    game, puzzle, solution = sample.solved_example(name)
    return Subject(state or State(game, puzzle), playing.shown(State(game, puzzle), solution, View(**view)))


def pixels(artwork):
    return np.asarray(to_pillow(to_image(artwork)))


def texts(artwork, folder):
    export(artwork, folder / "out.svg")
    return [node.text for node in ElementTree.parse(folder / "out.svg").findall(".//{*}text")]


def has_colour(array):
    return (np.ptp(array, axis=2) > 30).any()


def test_only_the_whole_picture_keeps_the_status_bar():
    ImageDraw.Draw(picture := sample.image()).rectangle((0, 0, picture.width, 40), RED)
    shown = subject(state=next(items_in_bytes(sample.encoded(picture), "shot")).open())
    assert [style for style in Style if (pixels(shown.styled(style)) == RED).all(axis=2).any()] == [Style.PICTURE]


def test_the_board_alone_is_set_straight():
    def seen(row, column):
        depth = 1 + 0.04 * row
        return np.array([(100 + 90 * column + 20 * row) / depth, (200 + 100 * row + 8 * column) / depth])

    spots = {
        (r, c): Spot(
            *map(tuple, (seen(r, c), seen(r, c + 0.5) - seen(r, c - 0.5), seen(r + 0.5, c) - seen(r - 0.5, c)))
        )
        for r, c in sample.TILES
    }
    straight = board_alone(build_scene(replace(sample.state(), spots=spots), sample.TILES, dark=False)).spots
    origin, pitch = np.array(straight[0, 0].centre), straight[0, 0].size
    for (r, c), spot in straight.items():
        assert spot.centre == pytest.approx(origin + pitch * np.array([c, r]), abs=2)


@pytest.mark.parametrize("name", GAMES)
def test_a_spoiler_free_card_is_the_same_whatever_is_on_show(name):
    shown = subject(name)
    unsolved = replace(shown, display=Display(shown.display.tiles))
    first, second = (pixels(each.styled(Style.SPOILER_FREE)).astype(int) for each in (shown, unsolved))
    assert np.abs(first - second).max() < 60  # Qt smooths a glyph a little differently the first time


def test_a_spoiler_free_card_has_the_theme_and_no_path(tmp_path):
    card = subject(state=sample.state()).styled(Style.SPOILER_FREE)
    assert sample.THEME in texts(card, tmp_path) and "COMET" not in texts(card, tmp_path)
    assert not has_colour(pixels(card))
    with pytest.raises(InputError, match="Choose another style"):
        export(card, tmp_path / "out.gif")


def test_the_animation_opens_without_any_word(tmp_path):
    export(
        sheet := replace(shown := subject(), display=replace(shown.display, title="")).styled(Style.BOARD),
        gif := tmp_path / "out.gif",
    )
    animation = Image.open(gif)
    legend = round(animation.height * sheet.scene.size.height() / sheet.size.height()) + 2
    assert np.ptp(np.asarray(animation.convert("L"))[legend:]) < 10
    animation.seek(animation.n_frames - 1)
    assert np.ptp(np.asarray(animation.convert("L"))[legend:]) > 200


def test_a_printed_sheet_is_on_white_with_its_key_apart(tmp_path):
    sheet = replace(subject(), dark=True).styled(Style.PRINTABLE)
    puzzle, key = map(pixels, sheet.pages)
    assert puzzle.mean() > 240 and not has_colour(puzzle) and has_colour(key)
    whole = pixels(sheet)
    assert not has_colour(whole[: len(whole) * 2 // 3]) and "COMET" in texts(sheet, tmp_path)


def test_a_printed_sheet_has_no_key_while_the_answer_is_kept_back(tmp_path):
    export(sheet := subject(hints_only=True).styled(Style.PRINTABLE), tmp_path / "out.pdf")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "out.pdf").read_bytes())) == 1
    assert not has_colour(pixels(sheet))


def test_the_key_of_a_word_list_lists_more_than_the_painted_word(tmp_path):
    shown = subject("boggle")
    assert {entry.text for entry in shown.display.entries[:20]} <= set(texts(shown.styled(Style.PRINTABLE), tmp_path))


def test_several_chosen_words_leave_the_dice_clear_and_get_a_board_each(tmp_path):
    shown = subject("boggle")
    chosen = shown.display.entries[1:4]
    sheet = replace(shown, picked=chosen).styled(Style.BOARD)
    dice, below = np.split(pixels(sheet), [sheet.scene.size.height()])
    assert not has_colour(dice)
    for entry, third in zip(chosen, np.array_split(below, 3, axis=1), strict=True):
        colours = {
            other for other in chosen if (third == ImageColor.getrgb(STANDARD.colour(other.colour))).all(2).any()
        }
        assert colours == {entry} and entry.text in texts(sheet, tmp_path)


def test_a_gridogram_sheet_keeps_the_quotes_punctuation():
    state = State.typed(game := GAMES["gridogram"], "Don’t stop, “Otto”!")
    game.warm_up(Options())
    made = game.solve(state.puzzle, Options(), Job(60))
    handout = game.board.handout(state.puzzle, game.display(state.puzzle, made, View()))
    assert handout.blanks == ("___’_", "____,", "“____”!") and set(handout.tiles.values()) >= set("DONTSP")
    assert not handout.title


def test_where_a_path_crosses_itself_the_later_step_has_edges():
    path, state = ((0, 0), (1, 1), (1, 0), (0, 1)), State.typed(GAMES["boggle"], "AB/CD")
    entry = Entry("ADCB", "ADCB", colour=0, cells=path, shapes=(Ribbon(path, 0),), drawn=True)
    tiles = {(0, 0): "A", (0, 1): "B", (1, 0): "C", (1, 1): "D"}
    sheet = Subject(state, Display(tiles, entries=(entry,))).styled(Style.BOARD)
    image, spot = to_pillow(to_image(sheet)), sheet.scene.spots[0, 0]
    assert image.getpixel(spot.at(0.5, 0.5)) == ImageColor.getrgb(STANDARD.colour(0))
    assert image.getpixel(spot.at(0.403, 0.403)) == image.getpixel(spot.at(0.597, 0.597)) == (255, 255, 255)


def test_a_handout_has_all_of_the_puzzle_and_none_of_the_players_progress(tmp_path):
    assert has_colour(pixels(subject("spelling-bee").styled(Style.SPOILER_FREE)))  # the centre is gold
    search = subject("word-search")
    printed = " ".join(texts(search.styled(Style.SPOILER_FREE), tmp_path)).split()
    assert set(" ".join(search.state.puzzle.targets).split()) <= set(printed)
    game = GAMES["wordscapes"]
    begun, fresh = (game.from_json({"letters": "CAT", "layout": [row]}) for row in ("CAT", "###"))
    assert game.board.handout(begun, game.display(begun, None, View())) == game.board.handout(fresh, Display({}))


def test_a_card_draws_played_words_in_full_colour():
    game, puzzle, solution = sample.solved_example("strands")
    puzzle = replace(puzzle, found=tuple(word for word in solution.answers[0].words if word.word == "MOON"))
    card = Subject(State(game, puzzle), game.display(puzzle, solution, View())).styled(Style.CARD)
    board = pixels(card)[: card.size.height() - round(card.words.height)]
    assert (board == ImageColor.getrgb(STANDARD.colour(PLAYED))).all(axis=2).sum() > 10_000
