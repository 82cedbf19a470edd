"""Time and weigh the whole command on ever longer word lists, up to and past the limit. For Linux and macOS."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from string import ascii_lowercase

LISTS = [(200_000, "utf-8"), (1_000_000, "utf-8"), (2_000_000, "utf-8"), (3_000_001, "utf-8"), (3_000_001, "utf-16")]
COMMANDS = {"boggle": ["solve", "--game", "boggle", "PERS/LATG/SINE/TERS"], "anagram": ["anagram", "ALGORITHM"]}
BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss


def write_list(path: Path, count: int, encoding: str) -> None:
    """Random words in no order, which share fewer prefixes than real ones and so make a larger trie."""
    chance = random.Random(count)
    with path.open("w", encoding=encoding) as file:
        file.writelines("".join(chance.choices(ascii_lowercase, k=5 + n % 8)) + "\n" for n in range(count))


def measure(arguments: list[str]) -> str:
    command = [sys.executable, "-m", "strands_gui", *arguments]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    cost = f"{usage.ru_utime + usage.ru_stime:5.2f} s {usage.ru_maxrss * BYTES_A_UNIT / 1e6:5.0f} MB"
    return cost + (" refused" if status else " " * 8)


def main() -> None:
    measure(COMMANDS["boggle"])  # fills the kernel cache
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "words.txt"
        for count, encoding in LISTS:
            write_list(path, count, encoding)
            costs = (f"{name} {measure([*command, '--wordlist', str(path)])}" for name, command in COMMANDS.items())
            print(f"{count:9,} words in {encoding:6}", *costs, sep="   ", flush=True)


if __name__ == "__main__":
    main()
