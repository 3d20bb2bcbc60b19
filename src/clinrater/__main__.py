"""The process behind `clinrater` and `python -m clinrater`."""

import atexit
import gc
import os
import sys
import threading

from clinrater.cli.app import main


def launch() -> None:
    # The libraries make many objects as they load, which Python would keep searching, and
    # spend a second more on at exit.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        main()
    except SystemExit as stop:
        # A model call cannot be interrupted, and Python aborts if it shuts down around one.
        if any(thread.daemon for thread in threading.enumerate()):
            try:
                sys.stdout.flush()
            finally:
                os._exit(stop.code if isinstance(stop.code, int) else 1)
        raise


if __name__ == "__main__":
    launch()
