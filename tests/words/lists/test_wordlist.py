import pytest

from strands_gui.core.errors import InputError
from strands_gui.words.lists import wordlist
from strands_gui.words.lists.wordlist import MAX_ENTRIES, load_wordlist, parse_words

WORDS = ["CAFE", "NAIVE", "ZEBRA"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(tmp_path, encoding, line_end):
    path = tmp_path / "my wörds.TXT"
    path.write_bytes(line_end.join(["zebra", "café", "", "Naïve", ""]).encode(encoding))
    assert list(load_wordlist(path)) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "# mine\nzebra  # striped\n; old\n// older\n\n  cafe\u0301\t\nnaive\nZEBRA",
        "My word list\n============\nzebra\ncafe\nnaive",
        "Animals and more:\n- zebra\n- cafe\n- naive",
        "```text\nzebra\ncafe\nnaive\n```",
        "1. zebra\n2. cafe\n3. naive",
        "zebra 120\ncafe 3.5\nnaive 1",
        "word,count\nzebra,3\ncafe,2\nnaive,1",
        'Sales report\n\n"count";"word"\n3;"zebra"\n2;"cafe"\n1;"naive"',
        "3\nzebra/SM\ncafe/S\nnaive",
        "zebra\ta striped horse\ncafe (noun)\nnaive - too trusting",
        "zebra, cafe, naive",
        "# mine\nzebra, cafe, naive\n# the end",
        "My word list\n\nzebra cafe naive",
        "Words: zebra, cafe, naive",
        "#1 zebra\n#2 cafe\n#3 naive\n#4 is yet to come",
        "zebra cafe naive # on one line",
        "zebra\nзебра\nb2b\ncafe\nnaive",
    ],
)
def test_lists_as_people_write_them(text):
    assert parse_words(text) == WORDS


def test_phrases_lose_their_spaces_and_marks():
    assert parse_words("ice cream\ndon’t\nco-op") == ["COOP", "DONT", "ICECREAM"]
    assert parse_words("ice cream") == ["ICECREAM"]


@pytest.mark.parametrize("text", ["word\nlist", "word 7\nlist 3"])
def test_a_first_entry_is_not_taken_for_a_heading(text):
    assert parse_words(text) == ["LIST", "WORD"]


def test_a_changed_file_is_read_again(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("one")
    assert load_wordlist(path) is load_wordlist(path)
    path.write_text("one\ntwo")
    assert list(load_wordlist(path)) == ["ONE", "TWO"]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "no words"), (b"# none\n12\n", "no words"), (None, "no file"), (b"a" * 256, "no words")],
)
def test_a_useless_file_is_explained(tmp_path, content, message):
    path = tmp_path / "words.txt"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(InputError, match=message):
        load_wordlist(path)


@pytest.mark.parametrize(("entry", "encoding"), [("ab\n", "ascii"), ("ab\r\n", "utf-16"), ("ab,", "ascii")])
def test_too_many_entries_are_refused(tmp_path, entry, encoding):
    path = tmp_path / "words.txt"
    path.write_bytes((entry * (MAX_ENTRIES + 1)).encode(encoding))
    with pytest.raises(InputError, match="more than 3,000,000 entries"):
        load_wordlist(path)


def test_comments_and_blank_lines_are_no_entries(tmp_path, monkeypatch):
    monkeypatch.setattr(wordlist, "MAX_ENTRIES", 2)
    path = tmp_path / "words.txt"
    path.write_bytes(b"# a\r\n\r\none,1\r\n  \r\n # b\r\ntwo,2\r\n")
    assert list(load_wordlist(path)) == ["ONE", "TWO"]
