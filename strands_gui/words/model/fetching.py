"""Getting the optional language model. Nothing else in the app uses the network."""

import hashlib
import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, make_folder, reading, replacing
from strands_gui.core.folders import cache_folder
from strands_gui.core.job import Job


class ModelFile(NamedTuple):
    name: str
    size: int
    sha256: str


MODEL, REVISION = "HuggingFaceTB/SmolLM2-135M", "93efa2f097d58c2a74874c7e644dbc9b0cee75a2"
TOKENIZER = ModelFile("tokenizer.json", 2_104_556, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c")
WEIGHTS = ModelFile(
    "model.safetensors", 269_060_552, "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1"
)
FILES = TOKENIZER, WEIGHTS
MEGABYTES = round(sum(file.size for file in FILES) / MEGABYTE)
HUB = "https://huggingface.co"
PATIENCE = 20  # seconds of silence from the hub
DAMAGED = "The language model is damaged, so it is not used. Run strands-gui fetch-model to get it again."
_CHUNK = 256 * 1024


def model_folder() -> Path:
    return cache_folder() / "language-model"


def is_fetched() -> bool:
    """Only a file that passed its checksum ever gets its name."""
    try:
        return all((model_folder() / file.name).stat().st_size == file.size for file in FILES)
    except OSError:
        return False


def is_sound() -> bool:
    return all(map(_is_sound, FILES))


def fetch_model(source: Path | None, offline: bool, job: Job) -> None:
    """From a folder, or else the hub. A file that is already here and sound is kept."""
    wanted = [file for file in FILES if not _is_sound(file)]
    if wanted and offline and source is None:
        raise InputError(f"The app is offline, so the model is not fetched. Name a folder that holds {MODEL} instead.")
    make_folder(model_folder())
    done, total = 0, sum(file.size for file in wanted)

    def advance(count: int) -> None:
        nonlocal done
        job.out_of_time()  # for Cancel
        done += count
        job.report_progress(done / total, f"Fetching the language model: {done // MEGABYTE} of {total // MEGABYTE} MB")

    for file in wanted:
        with closing(_from_hub(file) if source is None else _from_folder(source / file.name)) as chunks:
            _keep(file, chunks, advance)


def _is_sound(file: ModelFile) -> bool:
    try:
        with (model_folder() / file.name).open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest() == file.sha256
    except OSError:
        return False


def _keep(file: ModelFile, chunks: Iterator[bytes], advance: Callable[[int], None]) -> None:
    digest = hashlib.sha256()
    with replacing(model_folder() / file.name) as draft:
        for chunk in chunks:
            digest.update(chunk)
            draft.write(chunk)
            if draft.tell() > file.size:
                break
            advance(len(chunk))
        if digest.hexdigest() != file.sha256:
            raise InputError(
                f"{file.name} is cut short, damaged or not from {MODEL}, so it was not kept. Get it again."
            )


def _from_folder(path: Path) -> Generator[bytes, None, None]:
    with reading(path) as content:
        while chunk := content.read(_CHUNK):
            yield chunk


def _from_hub(file: ModelFile) -> Generator[bytes, None, None]:
    from http.client import HTTPException
    from urllib.request import urlopen

    hub = os.environ.get("HF_ENDPOINT", HUB).rstrip("/")
    try:
        with urlopen(f"{hub}/{MODEL}/resolve/{REVISION}/{file.name}", timeout=PATIENCE) as reply:
            while chunk := reply.read1(_CHUNK):
                yield chunk
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise InputError(
            f"Cannot fetch {file.name} from {hub}: {cause}. Check the connection, or name a folder that holds {MODEL}."
        ) from error
