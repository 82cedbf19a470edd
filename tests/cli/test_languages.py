"""Every game in other languages, through the command."""

import json
from random import Random

import pytest

import strands_gui
from strands_gui.core.job import Job
from strands_gui.core.languages import ENGLISH, LANGUAGES
from strands_gui.games.strands.puzzle import SURE
from strands_gui.words.grid.trails import trace, words_on_grid
from strands_gui.words.lists.play import offensive_words, vocabulary_of
from tests.support import sample

# A word with no letter twice, as it is written and as it is matched.
WORDS = {
    "es": ("CAMIÓN", "CAMION"),
    "de": ("GLÜCK", "GLÜCK"),
    "fr": ("FORÊT", "FORET"),
    "nl": ("FIETS", "FIETS"),
    "it": ("CIOÈ", "CIOE"),
    "pt": ("FORÇA", "FORÇA"),
    "sv": ("FRÅGA", "FRÅGA"),
    "pl": ("ŁYŻKA", "ŁYŻKA"),
}
SEARCH = "STRAßEX\nWASSERQ\nXQGRÜNJ\nQJXVKQZ\nWords: Straße, Wasser, grün"


def solved(run, game, text, *flags):
    return run("solve", "--game", game, text, *flags, "--json")[0]


def words(answer):
    return [each["word"] for each in answer["words"]]


def spare(letters, count):
    return "".join(letter for letter in "QXJWVHBZ" if letter not in letters)[:count]


@pytest.mark.parametrize("code", WORDS)
def test_every_game_of_listed_words_finds_a_word_and_shows_its_accents(run, code):
    text, word = WORDS[code]
    boards = {
        "boggle": f"{text}/{'X' * len(text)}",
        "wordscapes": f"{text[::-1]}\n{'#' * len(text)}",
        "spelling-bee": text + spare(word, 7 - len(word)),
        "alphabear": " ".join(text),
    }
    for game, board in boards.items():
        answer = solved(run, game, board, "--language", code)
        assert answer["language"] == code
        assert {each["word"]: each["text"] for each in answer["words"]}[word] == text, game
        assert f" {text} " in run("solve", "--game", game, board, "--language", code).out
    assert word in words(run("anagram", text, "--language", code, "--json")[0])
    assert text in run("anagram", word, "--language", code).out
    assert word in strands_gui.anagrams(text.lower(), language=code)


def test_a_box_is_finished_by_words_of_its_language(run):
    chains = solved(run, "letter-boxed", "ŁAO/YŚW/ŻKI/TRE", "--language", "pl")["chains"]
    assert chains and all(set("".join(chain)) == set("ŁAOYŚWŻKITRE") for chain in chains)
    assert (
        "ŁYŻKA" not in solved(run, "letter-boxed", "ŁAO/YŚW/ŻKI/TRE", "--language", "pl", "--played", "łyżka")["locked"]
    )
    played = solved(run, "letter-boxed", "ŁAO/YŚW/ŻTI/KRE", "--language", "pl", "--played", "łyżka")
    assert played["locked"] == ["ŁYŻKA"] and played["chains"][0][0].startswith("A")


def test_with_no_list_a_search_finds_the_languages_words(run):
    rows = "QXJWKQZXV/MARIPOSAX/ZQXJWKVQJ/XMONTAÑAQ/JKWQXZVKW/CABALLOZX/WQZJXKVQZ"
    assert {"MARIPOSA", "MONTAÑA", "CABALLO"} <= set(words(solved(run, "word-search", rows, "--language", "es")))


def test_a_letter_of_its_own_is_no_other_letter(run, tmp_path):
    assert "AÑO" in (found := words(solved(run, "boggle", "AÑO/XXX", "--language", "es"))) and "ANO" not in found
    (listed := tmp_path / "list.txt").write_text("año\nano\ncaña\n", "cp1252")
    flags = "--language", "es", "--wordlist", listed, "--offensive", "--json"
    assert sorted(words(run("anagram", "AÑON", *flags)[0])) == ["ANO", "AÑO"]


@pytest.mark.parametrize("side", [4, 12])
def test_both_grid_searches_reach_the_last_letters_of_the_largest_alphabet(side):
    polish, random = LANGUAGES["pl"], Random(side)
    letters = "AZ" + polish.alphabet[-5:]
    listed = sorted({"".join(random.choices(letters, k=random.randint(3, 7))) for _ in range(300)})
    rows = tuple(tuple(random.choices(letters, k=side)) for _ in range(side))
    found = words_on_grid(rows, vocabulary_of(listed, polish), 3, Job(60))
    assert found and set(found) == {word for word in listed if trace(rows, word)}


def test_a_blank_is_any_letter_of_the_language(run):
    assert "ŁYŻKA" in words(solved(run, "boggle", "ŁY?KA/XXXXX", "--language", "pl"))


def test_a_tile_of_sharp_s_counts_as_two_letters(run):
    def entry(game, board, word="FUSS"):
        return next(each for each in solved(run, game, board, "--language", "de")["words"] if each["word"] == word)

    assert entry("boggle", "FUß/XQJ")["path"] == [[0, 0], [0, 1], [0, 2]]
    assert entry("alphabear", "F U ß X")["tiles"] == [0, 1, 2]
    assert entry("spelling-bee", "FLEIßGX", "FLEISSIG")["text"] == "FLEIßIG"
    assert solved(run, "wordscapes", "UFß\n###", "--language", "de")["fill"] == ["FUß"]
    search = solved(run, "word-search", SEARCH, "--language", "de")
    assert {each["word"]: len(each["path"]) for each in search["words"]} == {"STRASSE": 6, "WASSER": 6, "GRÜN": 4}
    assert search["targets"] == ["STRAßE", "WASSER", "GRÜN"] and not search["missing"]


def test_tiles_stay_as_typed_and_a_reading_is_solved_in_another_language_later(run, tmp_path):
    (read,) = run("read", "--game", "spelling-bee", "añnoset", "--json")
    assert (read["letters"], read["language"]) == ("AÑNOSET", "en")
    (file := tmp_path / "hive.json").write_text(json.dumps(read | {"locked": ["año", "señas"]}))
    (answer,) = run("solve", file, "--language", "es", "--json")
    assert answer["locked"] == ["AÑO", "SEÑAS"] and "SEÑAS" in words(answer)


def test_each_line_of_a_batch_has_its_own_language_and_own_words(run, tmp_path):
    run("strike", "boggle", "sol", "--language", "es")
    lines = ({"game": "boggle", "rows": "SOL/XXX", "language": code} for code in ("es", "sv", "en"))
    (file := tmp_path / "boards.jsonl").write_text("\n".join(map(json.dumps, lines)))
    assert ["SOL" in words(answer) for answer in run("solve", file, "--json")] == [False, True, True]
    assert run("strike", "boggle", "--json")[0]["struck"] == []


def test_a_polish_board_and_list_are_read_from_windows_files(run, tmp_path):
    (board := tmp_path / "board.txt").write_text("RĘKA\nKOŃX\n", "cp1250")
    (listed := tmp_path / "list.txt").write_text("ręka\nkoń\n", "cp1250")
    assert words(solved(run, "boggle", board, "--language", "pl", "--wordlist", listed)) == ["RĘKA", "KOŃ"]


@pytest.mark.parametrize("code", WORDS)
def test_each_language_hides_its_own_offensive_words(run, code):
    language = LANGUAGES[code]
    own = offensive_words(language) - offensive_words(ENGLISH)
    word = next(word for word in sorted(own) if len(word) == 6 and word in strands_gui.anagrams(word, language=code))
    for command in (("anagram", word, "--exact"), ("solve", "--game", "alphabear", " ".join(word))):
        hidden, shown = (run(*command, "--language", code, *flag).out for flag in ((), ("--offensive",)))
        assert word not in language.folded(hidden) and word in language.folded(shown)


def test_no_english_meaning_is_given_for_a_word_of_another_language(run):
    flags = "--hint-on", "meaning", "--hint", "3"
    assert "can mean" in str(solved(run, "wordscapes", "PAIN\n####", *flags)["hints"])
    french = solved(run, "wordscapes", "PAIN\n####", *flags, "--language", "fr")
    assert french["hints"] and "can mean" not in str(french["hints"]) and "English" in str(french["notes"])


@pytest.mark.parametrize(
    ("game", "board", "code"),
    [
        ("spelling-bee", "AÑNOSET", "es"),
        ("boggle", "ESMU/IĘTO/APNŁ/AAKM", "pl"),
        ("boggle", "FUß/ETA", "de"),
        ("letter-boxed", "ÅRT/ENS/KAI/LGU", "sv"),
        ("word-search", "HOND/KATX/VISX/XXXX\nWords: hond, paard, konijn, schaap, vogel", "nl"),
        ("wordscapes", "GIORNO\n######\n#.....\n#.....\n#.....", "it"),
        ("gridogram", "Quem espera sempre consegue", "pt"),
    ],
)
def test_a_note_points_to_the_language_of_the_letters_the_list_or_the_crossword(run, game, board, code):
    assert f"--language {code}" in " ".join(solved(run, game, board)["notes"])
    assert "--language" not in " ".join(solved(run, game, board, "--language", code)["notes"])


@pytest.mark.parametrize(
    ("game", "board"),
    [
        ("word-search", "CAKE/TART/PIEX/XXXX\nWords: crème brûlée, cake, tart, pie, pudding"),
        ("word-search", "ABCD/EFGH/IJKL/MNOP\nWords: Hermione, Dumbledore, Voldemort, Hagrid"),
        ("wordscapes", "PLANET\n######\n#.....\n#....."),
        ("gridogram", "Déjà vu all over again"),
    ],
)
def test_an_english_puzzle_gets_no_such_note(run, game, board):
    assert "--language" not in " ".join(solved(run, game, board)["notes"])


def test_strands_is_never_sure_of_a_board_in_another_language():
    def odds(**changes):
        answer = strands_gui.solve_puzzle(sample.PUZZLE | changes)
        return [word["probability"] for word in answer["answers"][0]["words"]], " ".join(answer["notes"])

    rows = "/".join(map("".join, strands_gui.solve_puzzle(sample.PUZZLE)["rows"]))
    assert max(odds()[0]) >= SURE
    chances, notes = odds(rows=rows.replace("N", "Ñ", 1))
    assert chances and max(chances) < SURE and "--language es" in notes
    chances, notes = odds(language="es")
    assert not chances and "only in English" in notes


def test_the_makers_take_any_languages_letters(run, tmp_path):
    flags = "--language", "es", "--size", "4x6", "--spangram", "año nuevo", "--save", tmp_path / "made.strands"
    (made,) = run("make", "uvas", "campaña", "niñez", *flags, "--json")
    assert sum(row.count("Ñ") for row in made["rows"]) == 3
    (opened,) = run("solve", tmp_path / "made.strands", "--played", "año nuevo", "--json")
    assert opened["language"] == "es" and opened["answers"] == made["answers"] and not opened["notes"]
    quote = solved(run, "gridogram", "Żółw śpi", "--language", "pl")
    assert words(quote) == ["ŻÓŁW", "ŚPI"] and set("ŻÓŁWŚPI") <= {tile for row in quote["rows"] for tile in row}


def test_an_unknown_language_is_refused_by_name(run):
    (line,) = run("solve", '{"rows": "AB/CD", "language": "tr"}', "--json", status=1)
    assert "“tr”" in line["error"] and "pl" in line["error"]
