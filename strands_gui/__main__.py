"""`python -m strands_gui` is the same as `strands-gui`."""

import sys

from strands_gui.cli.main import main

sys.exit(main())
