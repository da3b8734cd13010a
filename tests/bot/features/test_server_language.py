import re
from unittest.mock import patch

import pytest
from babel.messages import Catalog, pofile

from puzzles import language
from tests import catalogue
from tests.bot.plays import announce_in, duel, play_daily
from tests.stores import on_both

MARK = "¤"

pytestmark = on_both


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    """In these, each sentence and heading is its English with a mark after it."""

    def marked(text):
        return text + MARK if re.search(r"[.#·]| of |daily", text) else text

    folder = tmp_path_factory.mktemp("locales")
    messages = [message for message in catalogue.extracted() if message.id]
    for code in ("de", "pt_BR"):
        made = Catalog(locale=code)
        for each in messages:
            text = tuple(map(marked, each.id)) if each.pluralizable else marked(each.id)
            made.add(each.id, text, context=each.context)
        with (folder / f"{code}.po").open("wb") as file:
            pofile.write_po(file, made)
    return folder


@pytest.fixture(autouse=True)
async def _in_german(locales, club, mod):
    with patch.object(language, "LOCALES", locales):
        await mod.pick("de", await mod.run("settings"))
        yield


async def test_each_catalogue_is_offered_under_its_own_name(club, mod):
    panel = await mod.run("settings")
    options = panel.of_type(3)[0]["options"]
    assert [o["label"] for o in options[1:]] == ["English", "Deutsch", "Português (Brasil)"]
    assert [o["value"] for o in options if o["default"]] == ["de"]
    before = club.stored
    assert "no longer one of" in (await mod.press_id("setting:language:xx", panel)).text
    assert club.stored == before


async def test_boards_and_posts_follow_it_after_a_restart(club, mod, alice, bob):
    await club.restart()
    await announce_in(mod, club.channel, "daily", "contest")
    await duel(alice, bob)
    await club.wait(10)
    assert len(club.boards) == 3
    assert all(MARK in board.text for board in club.boards)
    elsewhere = alice.at(await club.add_server("Elsewhere"))
    assert MARK not in (await elsewhere.run("hats play")).text


async def test_public_answers_follow_it_and_private_ones_the_player(club, alice, bob):
    await play_daily(club, alice)
    shared = await alice.press("Share")
    board = await alice.run("leaderboard")
    await alice.pick("wins", board)
    public = [shared, board, await alice.run("dice sets")]
    assert [(MARK in each.text, each.private) for each in public] == [(True, False)] * 3
    copy = await bob.pick("points", board)
    await bob.pick("daily", copy)
    private = [copy, await alice.run("help"), await alice.run("penney odds", patterns="XYZ")]
    assert [(MARK in each.text, each.private) for each in private] == [(False, True)] * 3


async def test_a_refusal_from_inside_an_analysis_is_in_the_players_language(alice, workers):
    async def run_here(job):
        return job()

    # A worker process would not have these catalogues.
    with patch.object(workers, "run", run_here):
        answer = await alice.run("penney odds", patterns="HHT THH")
        refusal = await alice.run("island solve", chain=True)
    assert [(MARK in m.text, m.private) for m in (answer, refusal)] == [
        (True, False),
        (False, True),
    ]


async def test_the_default_is_the_servers_language_in_discord(club, mod, alice):
    club.env.backend.edit_guild(club.channel.guild.id, {"preferred_locale": "pt-BR"})
    for choice, is_translated in [("en_GB", False), ("discord", True)]:
        await mod.pick(choice, await mod.run("settings"))
        assert (MARK in (await alice.run("hats play")).text) is is_translated
