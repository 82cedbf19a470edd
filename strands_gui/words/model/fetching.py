"""Getting the language model. Nothing else in the app uses the network."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, make_folder, reading, replacing
from strands_gui.core.folders import RESOURCES, cache_folder
from strands_gui.core.job import Cancelled, Job


class ModelFile(NamedTuple):
    name: str
    size: int
    sha256: str


MODEL, REVISION = "HuggingFaceTB/SmolLM2-135M", "93efa2f097d58c2a74874c7e644dbc9b0cee75a2"
TOKENIZER = ModelFile("tokenizer.json", 2_104_556, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c")
WEIGHTS = ModelFile(
    "model.safetensors", 269_060_552, "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1"
)
SHRUNK = ModelFile(
    "model-8bit.safetensors", 135_496_784, "8ab353f48f17390394800a63b33ebf73454140941e6382ee4dec42ca6dfab39d"
)  # what is kept of WEIGHTS
MEGABYTES = round((TOKENIZER.size + WEIGHTS.size) / MEGABYTE)
BUNDLED = RESOURCES / "language-model"
HUB = "https://huggingface.co"
DAMAGED = "The language model is damaged, so it is not used. Run strands-gui fetch-model to get it again."
_CHUNK = 256 * 1024


def model_folder() -> Path:
    return BUNDLED if BUNDLED.is_dir() else cache_folder() / "language-model"


def weights_in(folder: Path) -> ModelFile:
    """The makers' file serves as well, where that was fetched and not shrunk."""
    return SHRUNK if (folder / SHRUNK.name).exists() else WEIGHTS


def is_fetched() -> bool:
    try:
        return all((model_folder() / file.name).stat().st_size == file.size for file in _files_in(model_folder()))
    except OSError:
        return False


def is_sound() -> bool:
    return all(map(_is_sound, _files_in(model_folder())))


def fetch_model(source: Path | None, offline: bool, job: Job) -> None:
    """From a folder, or else the hub. A file that is already here and sound is kept."""
    if not is_sound():
        _get_missing(source, offline, job)
    if not _is_sound(SHRUNK):
        _shrink(job)


def _files_in(folder: Path) -> tuple[ModelFile, ModelFile]:
    return TOKENIZER, weights_in(folder)


def _shrink(job: Job) -> None:
    from strands_gui.words.model.weights import Weights

    with replacing(model_folder() / SHRUNK.name) as draft:
        Weights(model_folder() / WEIGHTS.name).write_shrunk(draft, job.out_of_time)
    with suppress(OSError):  # Windows refuses while a running copy has it mapped
        (model_folder() / WEIGHTS.name).unlink()


def _get_missing(source: Path | None, offline: bool, job: Job) -> None:
    weights = SHRUNK if _is_sound(SHRUNK) else weights_in(source) if source else WEIGHTS
    wanted = [file for file in (TOKENIZER, weights) if not _is_sound(file)]
    if wanted and source is None and BUNDLED.is_dir():
        raise InputError("The language model that came with the app is damaged. Install the app again.")
    if wanted and offline and source is None:
        raise InputError(f"The app is offline, so the model is not fetched. Name a folder that holds {MODEL} instead.")
    make_folder(model_folder())
    done, total = 0, sum(file.size for file in wanted)

    def advance(count: int) -> None:
        nonlocal done
        job.out_of_time()  # for Cancel
        done = min(done + count, total)
        job.report_progress(done / total, f"Fetching the language model: {done // MEGABYTE} of {total // MEGABYTE} MB")

    for file in wanted:
        if source is not None:
            _keep(file, source / file.name, advance)
        else:
            with TemporaryDirectory(dir=model_folder(), ignore_cleanup_errors=True) as scratch:
                _keep(file, _downloaded(file, scratch, advance), lambda _: advance(0))


def _is_sound(file: ModelFile) -> bool:
    try:
        with (model_folder() / file.name).open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest() == file.sha256
    except OSError:
        return False


def _keep(file: ModelFile, source: Path, advance: Callable[[int], None]) -> None:
    digest = hashlib.sha256()
    with reading(source) as content, replacing(model_folder() / file.name) as draft:
        while draft.tell() <= file.size and (chunk := content.read(_CHUNK)):
            digest.update(chunk)
            draft.write(chunk)
            advance(len(chunk))
        if digest.hexdigest() != file.sha256:
            raise InputError(
                f"{file.name} is cut short, damaged or not from {MODEL}, so it was not kept. Get it again."
            )


def _downloaded(file: ModelFile, folder: str, advance: Callable[[int], None]) -> Path:
    """The model is public, so no token of the player's is sent, nor any word of what else they have installed."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read on import
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Progress(tqdm):
        def __init__(self, **_: object) -> None:
            super().__init__(disable=True)

        def update(self, n: float | None = 1) -> None:
            advance(int(n or 0))

    hub = os.environ.get("HF_ENDPOINT", HUB).rstrip("/")
    try:
        return Path(
            hf_hub_download(
                MODEL, file.name, revision=REVISION, local_dir=folder, token=False, endpoint=hub, tqdm_class=Progress
            )
        )
    except Cancelled:
        raise
    except Exception as error:  # those of the library and of its HTTP client have no one base
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        raise InputError(
            f"Cannot fetch {file.name} from {hub}: {cause}. Check the connection, or name a folder that holds {MODEL}."
        ) from error
