"""Colours can be typed in any of the languages, and English keeps its meaning."""

from functools import partial

import pytest

from bot.features.puzzles.logicians import as_answer
from puzzles import PuzzleError, language, strategy
from puzzles.dice.reading import read_dice
from puzzles.hats.games.line import read_in_own_colours
from puzzles.hats.model.colours import COLOURS, colour_name, read_hats
from puzzles.hats.text.validating import read
from puzzles.island.colours import eye_name
from puzzles.island.reading import read_counts, read_story
from puzzles.penney.coin import read_coin
from puzzles.penney.reading import read_runs


def plan(text):
    return strategy.grade(text, "ebert-3")


def puzzle(lines):
    return read(f"seats: 2\n{lines}\nwin: right >= 1").rules


def answer(text):
    return as_answer(read("seats: 2\nhats: 6\nask: all").outline, text)


story = partial(read_story, colours=["blue", "grey"])
hats = partial(read_in_own_colours, colours=None)

SPELLINGS = {
    (hats, "black white green"): [
        "schwarz weiß grün", "SCHWARZ, WEISS und GRUEN", "negro, blanco y verde",
        "**preto** branca e verde", "schwarzer blanco grun", "schwarz W gru\u0308n",
    ],
    (hats, "yellow red"): ["gelb rot", "amarillo y rojo", "Y vermelho"],
    (answer, "black yellow"): ["negro y amarillo", "schwarz gelb", "preto Y"],
    (plan, "white white -> black\nblack black -> white"): [
        "weiß weiß -> schwarz\nnegro y negro -> blanco",
        "If I see two blancos, say negro. If I see 2 schwarze hats, say branco.",
    ],
    (plan, "white"): ["- weiß", "let rot = 1\nrot", "let y = blanco\nmax(azul for azul in [y])"],
    (puzzle, "bag: 3 black, 2 white"): ["bag: 3 negros y 2 blancos", "bag: schwarz x 3, weiß x 2"],
    (puzzle, "deals: red blue, blue red"): ["deals: rojo azul y azul rojo"],
    (puzzle, "hats: red, blue\ngiven: count(hats, red) >= 1"): [
        "hats: rot oder blau\ngiven: count(hats, vermelho) >= 1"
    ],
    (read_counts, "1000 blue, 2 grey"): [
        "1.000 blaue, 2 graue", "1000 azules y 2 grises", "azuis: 1000, cinza: 2",
    ],
    (story, "more blue than grey; day 2: remove grey"): ["more azul than gris; day 2: remove grau"],
    (read_runs, "HHT THH"): [
        "Kopf Kopf Zahl vs Zahl Kopf Kopf", "cara, cara y cruz vs cruz, cara y cara",
        "cara-cara-coroa / THH", "Cara: HHT, Cruz: THH", "Cara picks HHT and Cruz picks THH",
        "HHT gegen THH", "HHT y THH", "cara cara coroa contra coroa cara cara", "Bea HHT y Ana THH",
    ],
    (read_dice, "2 4 9 / 1 6 8"): [
        "2 4 9 Gegen 1 6 8", "2, 4 y 9 contra 1, 6 y 8", "(2 4 9) e (1 6 8)",
    ],
    (read_dice, "Rojo: 2 4 9 / Azul: 1 6 8"): [
        "Rojo: 2 4 9 y Azul: 1, 6 y 8", "Rojo: 2 4 9 und Azul: 1 6 8",
    ],
    (read_dice, "x: 1 2 / y: 3 4"): ["x = 1 2 y = 3 4", "x: 1 2 y: 3 4"],
    (read_coin, "3/5"): ["0,6", "0,600", "60,0 %", "Kopf 0,6", "40% cruz", "cara 0,6 coroa 0,4"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("read", "english", "typed"),
    [(*kind, typed) for kind, spellings in SPELLINGS.items() for typed in spellings],
)
def test_it_means_what_the_english_does(read, english, typed):
    assert read(typed) == read(english)


@pytest.mark.parametrize("spoken", language.translated(), ids=lambda each: each.code)
def test_every_colour_that_is_shown_can_be_typed(spoken):
    eyes = ["blue", "green", "brown", "grey", "red", "hazel", "amber", "violet", "yellow", "black"]
    with language.speaking(spoken):
        hat_names, eye_names = [*map(colour_name, range(len(COLOURS)))], [*map(eye_name, eyes)]
    assert read_hats(" ".join(hat_names)) == [*range(len(COLOURS))]
    assert [next(iter(read_counts(f"1 {name}, 1 pink"))) for name in eye_names] == eyes


@pytest.mark.parametrize(
    ("read", "typed", "fault"),
    [
        (read_counts, "1 blue, 2 azules", "twice"),
        (read_coin, "600/1.000", "from 1% to 99%"),
        (read_coin, "60,5", "a percentage"),
        (puzzle, "odds: 0,6 schwarz, 0,4 weiß", "can't read"),
        (plan, "if schwarz == schwarz then 1 ? 2", "column 30"),
    ],
)
def test_what_cannot_be_read_is_refused(read, typed, fault):
    with pytest.raises(PuzzleError, match=fault):
        read(typed)
