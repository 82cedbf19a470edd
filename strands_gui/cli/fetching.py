"""The `fetch-model` command."""

import argparse

from strands_gui.cli.terminal import warn
from strands_gui.core.job import Job
from strands_gui.core.text import printable
from strands_gui.words.model.fetching import fetch_model, model_folder

_REPORTS = 10


def fetch(args: argparse.Namespace) -> int:
    reported = -1

    def report(share: float, text: str) -> None:
        nonlocal reported
        if int(share * _REPORTS) > reported:
            reported = int(share * _REPORTS)
            warn(text)

    fetch_model(args.folder, args.offline, Job(report_progress=report))
    print(f"The language model is ready. To be rid of it, delete {printable(str(model_folder()))}", flush=True)
    return 0
