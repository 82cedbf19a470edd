"""An Alphabear rack as text. Any word spells tiles, so a title has to be told by its looks."""

import re

from strands_gui.core.text import content_lines

_LABEL = re.compile(r"(?i)^(?:alphabear|tiles|letters|rack) *:|^[^:\d]*:$")
_REMARK = re.compile(r"\s#.*")
_WORD = re.compile(r"[^\W\d_]{3}")
_COUNTDOWN = re.compile(r"[^\W\d_]\d")


def rack_and_titles(text: str) -> tuple[list[str], list[str]]:
    """The lines that hold tiles, and the others."""
    lines = [rest for line in content_lines(text) if (rest := _LABEL.sub("", _REMARK.sub("", line)).strip())]
    lines = [line for line in lines if not line.upper().startswith("ALPHABEAR") or _COUNTDOWN.search(line)]
    has_countdowns = any(map(_COUNTDOWN.search, lines))
    titles = dict.fromkeys(line for line in lines if _is_prose(line, has_countdowns))
    rack = [line for line in lines if line not in titles]
    # A phone capitalises the first of several lines of plain letters.
    is_unlike = any(line.isupper() or not _WORD.search(line) for line in rack)
    return (rack, list(titles)) if is_unlike else (lines, [])


def _is_prose(line: str, has_countdowns: bool) -> bool:
    is_mixed_case = line not in (line.upper(), line.lower()) and "Qu" not in line
    is_wordy = bool(_WORD.search(line)) and not _COUNTDOWN.search(line) and ":" not in line
    return is_wordy and (is_mixed_case or (has_countdowns and not re.search(r"\b[^\W\d_]\b", line)))
