"""Tells C which thread is the main one, as only that one may look for Ctrl-C during a long call."""

import os
import threading

from . import _native


def track_main_thread() -> None:
    _native.set_main_thread(threading.main_thread().ident or 0)
    if hasattr(os, "register_at_fork"):  # in a child, the thread that forked is the main one
        os.register_at_fork(after_in_child=lambda: _native.set_main_thread(threading.get_ident()))
