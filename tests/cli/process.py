"""How to start the command as a real process and read what it prints."""

import subprocess
import sys

COMMAND = [sys.executable, "-m", "strands_gui"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
