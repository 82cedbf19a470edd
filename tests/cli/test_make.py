import json
import re
import zipfile

import pytest

from strands_gui.core.grid import spell
from tests.support import sample

WORDS = sorted(word.lower() for word in sample.WORDS - {sample.SPANGRAM})
REQUEST = {"game": "strands", "clue": sample.THEME, "spangram": "night sky", "words": WORDS}
FLAGS = ("--spangram", "night sky", "--clue", sample.THEME, "--no-rivals")


def test_flags_a_list_of_words_and_json_make_the_same_board(run, tmp_path):
    (tmp_path / "words.txt").write_text("\r\n".join(f"- {word}" for word in WORDS), "utf-16")
    (typed,) = run("make", *WORDS, *FLAGS, "--json")
    (listed,) = run("make", tmp_path / "words.txt", *FLAGS, "--json")
    (given,) = run("make", json.dumps(REQUEST), "--no-rivals", "--json")
    assert typed["rows"] == listed["rows"] == given["rows"]
    (answer,) = typed["answers"]
    assert {spell(typed["rows"], word["path"]) for word in answer["words"]} == sample.WORDS
    assert (typed["clue"], typed["word_count"], typed["notes"]) == (sample.THEME, 8, [])
    (wide,) = run("make", *WORDS, *FLAGS, "--size", "6x8", "--seed", 3, "--json")
    assert [len(row) for row in wide["rows"]] == [8] * 6


def test_a_bad_line_is_explained_and_the_rest_are_made(run, tmp_path):
    changes = [{"words": WORDS[1:]}, {"game": "boggle"}, {"size": "big"}, {"game": " Strands", "seed": 1}]
    (tmp_path / "many.jsonl").write_text("\n".join(json.dumps(REQUEST | change) for change in changes))
    short, other, sized, good = run("make", tmp_path / "many.jsonl", "--json", status=1)
    assert "5 more to fill 8×6" in short["error"] and "Only Strands" in other["error"] and '"size"' in sized["error"]
    assert good["answers"][0]["complete"]


def test_a_friends_file_hides_the_answer_and_knows_words_that_no_list_has(run, tmp_path):
    words = ("--spangram", "zorblaxians", "quuxle", "vrimp", "glonkery", "--size", "6x5", "--no-rivals")
    run("make", *words, "--save", tmp_path / "friend.strands")
    assert b"QUUXLE" not in zipfile.ZipFile(tmp_path / "friend.strands").read("puzzle.json").upper()
    (solved,) = run("solve", tmp_path / "friend.strands", "--json")
    assert {word["word"] for word in solved["answers"][0]["words"]} == {"ZORBLAXIANS", "QUUXLE", "VRIMP", "GLONKERY"}


def test_the_export_is_a_sheet_with_its_key_on_a_second_page(run, tmp_path):
    run("make", *WORDS, *FLAGS, "--export", tmp_path / "sheet.pdf")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "sheet.pdf").read_bytes())) == 2


@pytest.mark.parametrize("flag", ["--save", "--export"])
def test_the_list_of_words_is_never_overwritten(run, tmp_path, flag):
    (listed := tmp_path / "words.txt").write_text(text := "\n".join(WORDS))
    assert "words.txt" in run("make", listed, *FLAGS, "--style", "card", flag, listed, status=1).err
    assert listed.read_text() == text
