import threading

from strands_gui.games.strands.game import Strands
from strands_gui.session import readiness
from tests.support.driver import wait_until


def test_the_wait_shows_where_the_answer_will_and_letters_can_be_corrected_meanwhile(
    player, shot, monkeypatch, tmp_path
):
    compiled, warm_up = threading.Event(), Strands.warm_up
    monkeypatch.setattr(Strands, "warm_up", lambda *arguments: compiled.wait(120) and warm_up(*arguments))
    monkeypatch.setattr(readiness, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(readiness, "usable_cores", lambda: 1)
    column = player.window.views.answer_column
    try:
        player.drop(shot, settle=False)
        wait_until(column.first_run.isVisible)
        player.click_matrix((0, 0))
        player.keys("z")
        assert player.puzzle.rows[0][0] == "Z" and column.first_run.isVisible()
        player.tool(player.commands.switch).click()
        assert player.play.first_run.isVisible()
    finally:
        compiled.set()
    player.settle()
    assert column.first_run.isHidden() and player.play.first_run.isHidden()
    assert readiness.is_compiled(Strands())
