from strands_gui.storage.naming import unused_name
from strands_gui.storage.pages import pages_in


def test_a_long_name_in_any_script_leaves_room_for_its_ending(tmp_path):
    unused_name(tmp_path, "図" * 83).touch()
    assert unused_name(tmp_path, "図" * 83).name == "図" * 66 + "-solved-2.png"


def test_a_folders_hidden_files_are_not_opened(tmp_path):
    (tmp_path / "board.txt").write_text("AB/CD")
    (tmp_path / "._board.txt").write_bytes(b"\0\5\x16\7")
    assert len(pages_in([tmp_path])) == 1
