"""Before numpy loads: one thread, as in the app, since threads change the last digits of the odds."""

import benchmarks.one_thread  # noqa: F401
