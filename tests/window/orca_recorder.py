"""Runs the real Orca, which prints each thing that it would speak on a line of its own."""

from typing import Any

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
gi.require_version("Atspi", "2.0")

from orca import orca, speech  # noqa: E402


def record(text: str, *_: Any) -> None:
    print(" ".join(text.split()), flush=True)


if __name__ == "__main__":
    speech.init = lambda: None  # There is no voice to start.
    speech._speak = record
    orca.getSettingsManager().activate(None, {"enableBraille": False, "enableKeyEcho": False})
    orca.main()
