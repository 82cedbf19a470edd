import io
import json
import shutil
import sys

import pytest
from PIL import Image

from strands_gui.cli.main import main
from tests.support import sample

THEMED = (sample.TEXT, "--clue", sample.THEME, "--words", "8")


def words_of(answer):
    return {word["word"] for word in answer["words"]}


def test_what_read_prints_is_a_puzzle_for_solve(run, monkeypatch):
    (read,) = run("read", "--json", sample.PICTURE)
    assert (read["game"], read["clue"], read["word_count"]) == ("strands", sample.THEME, 8)
    assert read["rows"] == [list(row) for row in sample.ROWS]
    assert read["found"] == read["hinted"] == read["doubtful"] == []
    assert read["centres"][0][0] == pytest.approx([125, 390], abs=8)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(read).encode())))
    (solved,) = run("solve", "-", "--json", "--top", 3)
    best = solved["answers"][0]
    assert words_of(best) == sample.WORDS and best["complete"] and 0.5 < best["probability"] <= 1
    assert [word["text"] for word in best["words"] if word["spangram"]] == ["NIGHT SKY"]
    assert 1 < len(solved["answers"]) <= 3


def test_a_failure_takes_its_own_line_and_the_rest_go_on(run, tmp_path):
    Image.new("RGB", (300, 300), "teal").save(tmp_path / "wall.png")
    lines = run("read", "--json", "missing.png", "ABC/DE/FGH", tmp_path / "wall.png", "AB/CD", status=1)
    assert [set(line) for line in lines[:3]] == [{"source", "error"}] * 3
    assert "no file" in lines[0]["error"] and lines[3]["rows"] == [["A", "B"], ["C", "D"]]


@pytest.mark.parametrize(
    "arguments", [["solve"], ["solve", "AB/CD", "--top", "0"], ["solve", "AB/CD", "--time-limit", "nan"], ["--fast"]]
)
def test_wrong_usage_is_status_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)


def test_a_person_gets_a_coloured_grid_and_the_words(run, monkeypatch):
    assert "\x1b" not in run("solve", sample.TEXT, "--clue", "\x1b[2J").out
    monkeypatch.setenv("FORCE_COLOR", "1")
    printed = run("solve", *THEMED).out
    assert "NIGHT SKY" in printed and "48;2;248;205;5m N " in printed


def test_lock_and_ban_steer(run):
    (banned,) = run("solve", *THEMED, "--json", "--ban", "comet", "--top", 5, "--time-limit", 3)
    assert banned["answers"] and all("COMET" not in words_of(answer) for answer in banned["answers"])
    (locked,) = run("solve", *THEMED, "--json", "--lock", "plane", "--time-limit", 3)
    assert "PLANE" in words_of(locked["answers"][0])


def test_hints_take_the_place_of_the_answer(run):
    (line,) = run("solve", *THEMED, "--json", "--hint", 2)
    assert "answers" not in line and len(line["hints"]) == 2 and line["more_hints"]
    printed = run("solve", *THEMED, "--hint", 2).out
    assert "spangram runs" in printed and not [word for word in sample.WORDS if word in printed + json.dumps(line)]


def test_the_other_games(run, tmp_path):
    (tmp_path / "list").write_text("quite\nquiet\nquote\n")
    (boggle,) = run("solve", "--json", "--game", "boggle", "[QU]I/TE", "--wordlist", tmp_path / "list")
    assert words_of(boggle) == {"QUITE", "QUIET"} and boggle["score"] == 4
    (wheel,) = run("solve", "--json", "--game", "wordscapes", "csaecs")
    assert words_of(wheel) >= {"ACE", "ASS", "SAC", "SEA", "SEC", "ACES", "CECA", "SECS", "CASES", "ACCESS"}
    (rack,) = run("solve", "--json", "--game", "alphabear", "Z2 O3 O3 A9 T9", "--must", "z")
    assert "Z" in rack["words"][0]["word"] and rack["must"] == "Z"
    (made,) = run("solve", "--json", "--game", "gridogram", "Little cats sleep all summer")
    assert (len(made["rows"]), made["lower_bound"], made["proven_minimal"]) == (4, 15, True)
    (cracked,) = run("solve", "--json", "--game", "gridogram", "TIPS/FUEB/UKAG/LORN 4 9 6 4")
    assert {"BAKE", "BEAUTIFUL", "ORANGE", "PIES"} <= {word for blank in cracked["blanks"] for word in blank}
    (anagram,) = run("anagram", "trae", "--exact", "--json")
    assert words_of(anagram) >= {"RATE", "TEAR", "TARE"}


def test_export_to_a_file_or_a_folder_but_never_over_the_original(run, tmp_path):
    original = shutil.copy(sample.PICTURE, tmp_path / "shot.png")
    run("solve", original, "--export", tmp_path / "one.jpg")
    assert Image.open(tmp_path / "one.jpg").format == "JPEG"
    run("solve", original, original, "--export", tmp_path / "all")
    assert sorted(path.name for path in (tmp_path / "all").iterdir()) == ["shot-solved-2.png", "shot-solved.png"]
    assert "overwrite the original" in run("solve", original, "--export", original, status=1).err
    assert "Cannot write" in run("solve", original, "--export", tmp_path / "absent" / "x.png", status=1).err
    assert original.read_bytes() == sample.PICTURE.read_bytes()


def test_doctor_gives_a_remedy(run, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("STRANDS_GUI_DATA", str(tmp_path / "file" / "data"))
    printed = run("doctor").out
    assert "Tesseract is not installed" in printed and "Set STRANDS_GUI_DATA" in printed and "ok    Qt" in printed


def test_mistakes_in_a_command_are_pointed_out(run, tmp_path, capsys):
    assert "--rules means nothing in Strands" in run("read", sample.TEXT, "--rules", "big").err
    assert "--game" in run("read", "[QU]I/TE", status=1).err
    assert "takes a folder" in run("read", "AB/CD", "EF/GH", "--export", tmp_path / "both.csv", status=1).err
    with pytest.raises(SystemExit):
        main(["slove", "x"])
    assert "strands-gui solve" in capsys.readouterr().err
