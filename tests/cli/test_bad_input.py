"""Input that is wrong or only looks it gives the clean result, or a message that names the cause."""

import io
import sys

import pytest

from strands_gui.cli import doctor
from strands_gui.games.boggle.game import Boggle
from strands_gui.storage import inputs
from tests.support import sample

LINES = sample.TEXT.split("/")
CLEAN = [list(row) for row in LINES]


@pytest.fixture
def read(run, tmp_path):
    def read_lines(lines, *flags, status=0):
        (tmp_path / "board.txt").write_text("\n".join(lines))
        return run("read", "--json", tmp_path / "board.txt", *flags, status=status)[0]

    return read_lines


@pytest.mark.parametrize("first", ["CTA LOE", "CTAL0E", "CTALO", "Ctal oe"])
def test_a_mistyped_first_row_is_named_and_never_dropped(read, first):
    told = read([first, *LINES[1:]], status=1)["error"]
    assert first.upper().replace(" ", "") in told.replace(" ", "")


@pytest.mark.parametrize(
    "lines", [["PUZZLE", *LINES], ["A,B,C,D,E,F", *map(",".join, LINES)], ["A\tB\tC\tD\tE\tF", *map("\t".join, LINES)]]
)
def test_a_title_as_wide_as_a_row_is_left_out_with_a_word(read, lines):
    board = read(lines)
    assert board["rows"] == CLEAN and "taken for a title" in board["notes"][0]


def test_a_ninth_line_that_may_be_a_row_is_named(read):
    board = read(["FRUITS", *LINES])
    assert len(board["rows"]) == 9 and "“FRUITS”" in board["notes"][0]


def test_tabs_at_the_ends_of_a_line_are_holes(read):
    board = read(["\tA\tB\t", "C\tD\tE\tF", "\tG\tH\t"], "--game", "boggle")
    assert board["rows"] == [["", "A", "B", ""], ["C", "D", "E", "F"], ["", "G", "H", ""]]


def test_lengths_show_that_it_is_a_grid_and_no_quote(run):
    (puzzle,) = run("read", "--json", "TIPS/FUEB/UKAG/LORN", "--game", "gridogram", "--lengths", "4,9,6,4")
    assert (puzzle["quote"], puzzle["rows"][0], puzzle["lengths"]) == (None, list("TIPS"), [4, 9, 6, 4])


def test_messages_name_the_real_cause(run, tmp_path):
    (tmp_path / "clip.mp4").write_bytes(b"\0\0\0\x20ftypisom" + bytes(100))
    assert "clip.mp4 is a video" in run("solve", tmp_path / "clip.mp4", status=1).err
    assert "--words. Give a whole number from 1 to" in run("read", sample.TEXT, "--words", 640, status=1).err
    assert "This grid is 7×7" in run("read", "/".join(["ABCDEFG"] * 7) + " 4 5", "--game", "gridogram", status=1).err


def test_an_export_never_replaces_a_word_list(run, tmp_path, data_folder):
    for words in (tmp_path / "list.txt", data_folder / "words.txt"):
        words.write_text("cats\ncast\n")
        told = run(
            "solve", "CA/TS", "--game", "boggle", "--wordlist", tmp_path / "list.txt", "--export", words, status=1
        )
        assert "Choose another name" in told.err and words.read_text() == "cats\ncast\n"


def test_running_out_of_memory_costs_one_input(run, monkeypatch):
    def parse(self, text):
        if text == "XX/XX":
            raise MemoryError
        return self.from_json({"rows": text})

    monkeypatch.setattr(Boggle, "parse", parse)
    failed, read = run("read", "--json", "--game", "boggle", "XX/XX", "CA/TS", status=1)
    assert "not enough memory" in failed["error"] and read["rows"] == [["C", "A"], ["T", "S"]]


def test_doctor_tells_of_a_bad_own_word(data_folder, run, monkeypatch):
    monkeypatch.setattr(doctor, "_CHECKS", [check for check in doctor._CHECKS if check[0] == "Your words"])
    (data_folder / "words.txt").write_text("A" * 361 + "\nZORBLAX\n")
    assert "1 line with no usable word" in run("doctor").out


@pytest.mark.parametrize(("command", "limit"), [("make", "MAX_TEXT_BYTES"), ("read", "MAX_FILE_BYTES")])
def test_too_much_standard_input_is_refused_and_not_cut_short(run, monkeypatch, command, limit):
    monkeypatch.setattr(inputs, limit, 5)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"AB\nCD\nEF")))
    assert "Standard input is over the limit" in run(command, "-", status=1).err


def test_a_dictionary_given_as_a_boggle_board_is_refused(read):
    assert "far too long" in read(["quiet"] * 200_000, "--game", "boggle", status=1)["error"]


def test_a_fault_of_ours_on_one_input_costs_only_that_one(run, monkeypatch):
    def parse(self, text):
        return self.from_json({"rows": text[: 5 // text.count("A")]})

    monkeypatch.setattr("strands_gui.games.boggle.game.Boggle.parse", parse)
    failed, solved = run("solve", "XX/XX", "CA/TS", "--game", "boggle", "--json", status=1)
    assert "ZeroDivisionError" in failed["error"] and solved["words"]


def test_a_word_with_a_digit_in_it_is_not_taken_for_another(run):
    assert "Latin letters" in run("solve", "OWRKLAD", "--game", "spelling-bee", "--lock", "wo0rk", status=1).err
