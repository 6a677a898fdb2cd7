"""Each test runs the real program, in a home of its own."""
import pathlib

import pytest

import table


def pytest_addoption(parser):
    parser.addoption("--parlor", default=pathlib.Path(__file__).parents[2] / "build/bin/parlor", help="the program to test")


@pytest.fixture(autouse=True)
def home(request, tmp_path, monkeypatch):
    table.program = pathlib.Path(request.config.getoption("--parlor")).resolve()
    for name, folder in (("HOME", ""), ("XDG_DATA_HOME", "data"), ("XDG_CACHE_HOME", "cache"), ("XDG_CONFIG_HOME", "config")):
        monkeypatch.setenv(name, str(tmp_path / folder))
    monkeypatch.setenv("PARLOR_PLUGIN_PATH", str(table.program.parents[1] / "lib/parlor/examples"))
    monkeypatch.chdir(tmp_path)
    return tmp_path
