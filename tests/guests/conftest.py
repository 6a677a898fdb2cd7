"""Each test runs the real program, in a home of its own."""
import pathlib

import pytest

import table
from browser import Browser, Page


def pytest_addoption(parser):
    parser.addoption("--parlor", default=pathlib.Path(__file__).parents[2] / "build/bin/parlor", help="the program to test")


@pytest.fixture(autouse=True)
def home(request, tmp_path, monkeypatch):
    table.program = pathlib.Path(request.config.getoption("--parlor")).resolve()
    for name, folder in (("HOME", ""), ("XDG_DATA_HOME", "data"), ("XDG_CACHE_HOME", "cache"), ("XDG_CONFIG_HOME", "config")):
        monkeypatch.setenv(name, str(tmp_path / folder))
    monkeypatch.setenv("PARLOR_PLUGIN_PATH", str(table.program.parents[1] / "lib/parlor/examples"))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/bus")  # The desktop's own is left alone.
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def phone():
    """Chromium is slow to start, so the tests take turns at one."""
    with Browser() as browser:
        yield Page(browser, "about:blank")
