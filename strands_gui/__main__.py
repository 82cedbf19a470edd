"""`python -m strands_gui` is the same as `strands-gui`."""

import sys

from strands_gui.cli.main import main

if getattr(sys, "frozen", False):  # a bundle starts its helpers by running itself
    import multiprocessing

    multiprocessing.freeze_support()
sys.exit(main())
