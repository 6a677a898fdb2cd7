"""What becomes of a table when its host has trouble: `parlor host`, and the window."""
import contextlib
import json
import os
import pathlib
import re
import signal
import subprocess

import table as tables
from table import PATIENCE, Guest, Table, eventually, parlor, sql, stored_table

LOOPBACK = ("--listen", "127.0.0.1", "--port", "0")


@contextlib.contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, text=True, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def talkative_host(**options):
    return running(tables.program, "host", "tictactoe", *LOOPBACK, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)


def test_play_goes_on_when_the_hosts_output_is_closed():
    with talkative_host() as host:
        assert host.stdout.readline().startswith("Friends join at")
        host.stdout.close()
        table = stored_table()
        ada, bo = Guest(table, "Ada"), Guest(table, "Bo")
        ada.play("b2")
        bo.play("a1")


def test_play_goes_on_when_nobody_reads_the_hosts_output():
    with talkative_host() as host:
        host.stdout.readline()
        ada = Guest(stored_table(), "Ada")
        print("help\n" * 400 + "say Done", file=host.stdin, flush=True)  # That is four times what a pipe holds.
        ada.until(lambda: ada.parts["chat"][-1]["text"] == "Done")
        ada.play("b2")


def test_ctrl_c_with_moves_unstored_saves_them_elsewhere_and_fails(home):
    with talkative_host(stderr=subprocess.PIPE) as host:
        host.stdout.readline()
        ada = Guest(stored_table(), "Ada")
        sql("CREATE TRIGGER broken BEFORE INSERT ON matches BEGIN SELECT RAISE(ABORT, 'worn out'); END")
        ada.play("b2")
        host.send_signal(signal.SIGINT)
        said = host.communicate(timeout=PATIENCE)[1]
    [saved] = home.glob("*.parlor")
    assert host.returncode == 1 and str(saved) in said and "Game > Save" not in said
    assert json.loads(saved.read_text())["moves"] == ["b2"]


def test_a_save_that_was_stepped_back_says_why_it_waits_and_a_guest_has_it_go_on(home):
    save = home / "back.parlor"
    save.write_text(json.dumps({"format": 1, "game": "tictactoe", "players": ["human", "best"], "moves": ["b2"],
                                "undone": ["a1"]}))
    with Table(str(save)) as table:
        ada = Guest(table, "Ada")
        assert "stepped back" in str(ada.parts["chat"]) and ada.parts["desk"]["may_play_on"]
        ada.send("play_on")
        ada.until(lambda: ada.you["to_move"])


def test_a_second_host_is_refused_a_table_that_is_open():
    with Table("tictactoe"):
        second = parlor("host")
    assert second.returncode == 1 and "open in another Parlor" in second.stderr


def test_a_server_that_keeps_dying_is_reported():
    with Table("tictactoe", stderr=subprocess.PIPE) as table:
        for _ in range(6):
            table.kill_server()
        Guest(table, "Ada").play("b2")
        table.kill()
        assert "keeps" in table.process.stderr.read()


@contextlib.contextmanager
def display():
    """Gives the environment for windows on a display of their own."""
    script = pathlib.Path(__file__).parents[1] / "with-display"
    holder = subprocess.Popen([script, "sh", "-c", "env; echo; read -r end"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True)
    try:
        yield dict(line.rstrip("\n").split("=", 1) for line in iter(holder.stdout.readline, "\n") if "=" in line)
    finally:
        holder.communicate("\n", timeout=PATIENCE)


def windows_named(name, environment):
    return subprocess.run(["xdotool", "search", "--onlyvisible", "--name", name], env=environment, capture_output=True,
                          timeout=PATIENCE).stdout.split()


def test_a_window_that_crashes_as_host_comes_back_to_its_table_and_a_second_window_leaves_it_alone():
    with display() as desktop:
        with running(tables.program, "play", "sea-battle", "--players", "guest,human", "--names", "Ada,Hal", *LOOPBACK,
                     env=desktop):
            table = eventually(stored_table)
            ada = Guest(table, "Ada")
            ada.move("press", label="Place at Random")
            with running(tables.program, env=desktop):
                eventually(lambda: windows_named("^Parlor$", desktop))
                assert len(windows_named("Sea Battle", desktop)) == 1 and stored_table().openings == 1
            ada.catch_up()
        with running(tables.program, env=desktop):
            eventually(lambda: stored_table().openings == 2)
            back = Guest(table, token=ada.you["token"])
            back.until(lambda: "names" in back.parts)
            assert (back.you["seat"], back.parts["names"]) == (0, ada.parts["names"])
            assert [player["name"] for player in back.parts["players"]] == ["Ada", "Hal"]


def test_the_desktop_is_asked_to_stay_awake_for_as_long_as_a_guest_is_there(home):
    address = os.environ["DBUS_SESSION_BUS_ADDRESS"]
    with subprocess.Popen(["dbus-daemon", "--session", f"--address={address}", "--print-address"], stdout=subprocess.PIPE) as bus:
        try:
            bus.stdout.readline()
            heard = home / "heard"
            with heard.open("w") as log:
                subprocess.Popen(["dbus-monitor", "--address", address], stdout=log)  # It ends with the bus.
            eventually(lambda: "NameLost" in heard.read_text())
            with Table("tictactoe") as table:
                assert "Inhibit" not in heard.read_text()
                ada = Guest(table, "Ada")
                asker = eventually(lambda: re.search(r"sender=(\S+) .*ScreenSaver; member=Inhibit", heard.read_text()))[1]
                has_left = f'string "{asker}"\n   string "{asker}"\n   string ""'
                ada.catch_up()
                assert has_left not in heard.read_text()
                ada.close()
                eventually(lambda: has_left in heard.read_text(), heard.read_text)
        finally:
            bus.kill()
