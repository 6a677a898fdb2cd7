"""Each game from its start to its end, by touch alone, through a link with 150 ms of delay each way."""
import random

import pytest

from browser import at_table
from table import eventually

GAMES = {
    "ludo": "--players guest,easy",
    "backgammon": "--players guest,easy",
    "sea-battle": "--players guest,easy",
    "tictactoe": "--players guest,easy",
    "chomp": "--players guest,easy",
    "four-in-a-row": "--players guest,easy",
    "reversi": "--players guest,easy",
    "checkers": "--players guest,medium",
    "hearts": "--players guest,easy,easy,easy --set points=1",
    "yacht": "--players guest",
    "craps": "--players guest",
    "casino-craps": "--players guest --set bankroll=2",
}
LONG_GAMES = ("ludo", "backgammon", "sea-battle")


def act(phone, lots):
    """Drags a piece that can be dragged, and otherwise touches anything."""
    starts = phone.script("return [...document.querySelectorAll('#cells .draggable')].map((each) => each.dataset.name)")
    if not starts:
        return phone.touch_anything(lots)
    x, y = phone.centre_of(lots.choice(starts))
    phone.finger("touchStart", (x, y))
    phone.finger("touchMove", (x + 20, y))
    targets = eventually(lambda: phone.script(
        "return [...document.querySelectorAll('#cells .target')].map((each) => each.dataset.name)"))
    phone.finger("touchMove", phone.centre_of(lots.choice(targets)))
    phone.finger("touchEnd")
    phone.await_answer()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game if game in LONG_GAMES else f"others-{game}")
def test_a_whole_game(phone, game):
    lots = random.Random(1)

    def result():
        return phone.script("return document.getElementById('result').textContent")

    with at_table(phone, game, "--seed", "5", *GAMES[game].split()) as table:
        for _ in range(2000):
            eventually(lambda: phone.has_turn() or result(), phone.text)
            if result():
                break
            act(phone, lots)
        assert result() and table.moves()["moves"]
