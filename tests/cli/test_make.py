import json
import re
import zipfile

import pytest

from strands_gui.core.grid import spell
from strands_gui.games.registry import GAMES
from tests.support import sample
from tests.support.made import texts_of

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
    changes = [{"words": WORDS[1:]}, {"game": "chess"}, {"size": "big"}, {"game": " Strands", "seed": 1}]
    (tmp_path / "many.jsonl").write_text("\n".join(json.dumps(REQUEST | change) for change in changes))
    short, other, sized, good = run("make", tmp_path / "many.jsonl", "--json", status=1)
    assert "5 more to fill 8×6" in short["error"] and "not a game" in other["error"] and '"size"' in sized["error"]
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


@pytest.mark.parametrize("game", GAMES)
def test_what_is_printed_is_a_puzzle_that_solve_takes(run, game):
    wanted = ["--level", "easy"] if GAMES[game].maker.wants else []
    (made,) = run("make", "--game", game, "--seed", 5, *wanted, "--no-rivals", "--json")
    (solved,) = run("solve", json.dumps(made), "--json")
    answer = next(key for key in ("answers", "chains", "words") if key in made)
    assert made["game"] == solved["game"] == game and made[answer] == solved[answer] != []


def test_plain_words_and_json_reach_each_games_maker(run):
    (search,) = run("make", "--game", "word-search", "sea lion", "crème brûlée", "O'Neil", "--size", 12, "--json")
    assert search["targets"] == ["SEALION", "CRÈMEBRÛLÉE", "ONEIL"] and len(search["rows"]) == 12
    assert search["phrases"] == ["SEA LION", "CRÈME BRÛLÉE", "O'NEIL"]
    (hive,) = run("make", '{"game": "spelling-bee", "words": ["workload"]}', "--shape", "heart", "--json")
    assert set(hive["letters"]) == set("WORKLAD") and hive["notes"] == ["--shape means nothing in Spelling Bee."]
    (grid,) = run("make", '{"quote": "Time is money"}', "--json")
    assert [word["word"] for word in grid["words"]] == ["TIME", "IS", "MONEY"] and grid["proven_minimal"]


def test_a_game_that_needs_words_says_so_and_the_days_puzzle_needs_none(run, capsys, monkeypatch):
    with pytest.raises(SystemExit, match="2"):
        run("make", "--game", "gridogram")
    assert "needs a quote" in capsys.readouterr().err
    monkeypatch.setattr("strands_gui.cli.maker_flags.todays_seed", lambda: 77)
    (todays,) = run("make", "--game", "word-search", "--today", "--json")
    (seeded,) = run("make", "--game", "word-search", "--level", "medium", "--seed", 77, "--json")
    assert todays["rows"] == seeded["rows"]


def test_a_pack_has_different_puzzles_and_then_their_keys(run, tmp_path):
    lines = run(
        "make", "--game", "word-search", "--level", "easy", "--count", 5, "--export", tmp_path / "p.pdf", "--json"
    )
    pages = texts_of(tmp_path / "p.pdf")
    assert len({line["clue"] for line in lines}) == 5 and len(pages) == 7
    assert all(
        line["clue"] in page and "key" not in page.lower().split() for line, page in zip(lines, pages, strict=False)
    )
    assert "Answer keys" in pages[5] and "Word search 4" in pages[5] and "Word search 5" in pages[6]


def test_a_pack_stops_where_there_are_no_more_puzzles(run):
    *hives, last = run("make", "--game", "spelling-bee", "workload", "--count", 9, "--json", status=1)
    assert len({hive["must"] for hive in hives}) == len(hives) and f"only {len(hives)} different" in last["error"]
