"""A feature that touches nothing outside itself: an event that opens a table in another channel."""

import json
from dataclasses import dataclass, replace
from functools import partial

import discord
import pytest
from discord import app_commands

from bot.commands.context import press_of
from bot.commands.feature import Board, Feature
from bot.screens import ids
from bot.screens.board_content import BoardContent
from bot.screens.event_frame import EventFrame
from bot.screens.parts import Button, notice
from bot.screens.switch import Switch
from bot.tables import random_ids
from bot.tables.player import Player
from bot.tables.repository import Repository
from bot.tables.service import ParentEvents
from bot.tables.table import Parent, Timing
from puzzles.hats.games.team import HatSettings
from tests.club import Club

KIND = "picnic"


@dataclass(frozen=True)
class Picnic:
    id: int
    server_id: int
    channel_id: int
    host: Player
    due_at: int | None
    news: str = "Gathering"

    host_id = property(lambda self: self.host.id)
    players = property(lambda self: [self.host])
    is_open = property(lambda self: self.due_at is not None)

    def with_stand_in(self, user_id, stand_in):
        return replace(self, host=stand_in)


class Picnics(Repository, ParentEvents):
    kind, activity_type, closes_on_no_show = KIND, Picnic, False

    async def open(self, tables, press, channel_id):
        async with self.unit_of_work.handling(press) as tx:
            place = (random_ids.new_id(), press.server_id, press.channel_id)
            picnic = Picnic(*place, press.player, self.unit_of_work.clock() + 3600)
            await tables.open_for(
                tx,
                Parent(KIND, picnic.id),
                [press.player],
                server_id=press.server_id,
                channel_id=channel_id,
                game="hats",
                settings=HatSettings("rainbow", seats=4),
                timing=Timing(),
            )
            return await self.save(tx, picnic, None)

    async def on_table_end(self, tx, event_id, table):
        picnic = await self.load(tx, event_id)
        await self.save(tx, replace(picnic, news=f"A {table.result.outcomes[0]}"), picnic)

    async def on_deadline(self, due):
        async with due.transaction() as tx:
            await self.close(tx, await self.load(tx, due.subject_id), None)

    async def close(self, tx, activity, why):
        await self.save(tx, replace(activity, due_at=None, news="Over"), activity)

    def own_part(self, activity, user_id):
        return {"news": activity.news}


def content(picnic):
    return BoardContent(picnic, partial(notice, picnic.news), "A picnic")


def waiting(screen, table):
    return ["Unpack"], [Button("Ready", ids.table(table.id, ids.TableVerb.READY))]


def afterwards(picnic_id):
    return Button("Pack up", ids.join(KIND, picnic_id))


def register(context, registry):
    picnics = Picnics(registry.unit_of_work)

    @app_commands.command(name=KIND, description="Hats on the grass")
    async def open_picnic(interaction: discord.Interaction, where: discord.TextChannel) -> None:
        async with context.answering(interaction, public=True) as reply:
            await context.admit_board(interaction, KIND)
            picnic = await picnics.open(registry.tables, press_of(interaction), where.id)
            await context.show(reply, picnic.id)

    async def on_press(reply, fields):
        await reply.private(notice(fields[0] if fields else "Try /picnic"))

    return Feature(
        commands=[open_picnic],
        buttons={KIND: on_press},
        boards=[Board(picnics, content)],
        opens_tables=(
            picnics,
            EventFrame("Picnic", waiting, "{players} lunch is at {game}.", afterwards, repr),
        ),
        switch=Switch(KIND, "Picnics", Button("A picnic", KIND)),
    )


@pytest.fixture
async def club(store, workers, errors):
    async with Club.open(store, workers, features=[register]) as club:
        yield club


async def test_an_event_opens_a_table_with_any_settings_in_any_channel(club, alice):
    lawn = club.channel.guild.create_text_channel("lawn")
    board = await alice.run(KIND, where=lawn)
    table, ping = alice.at(lawn).sees
    assert "Picnic · Rainbow · 4 colours · 4 seats\nUnpack" in table.text
    assert "lunch is at" in ping.text

    await club.restart()
    await club.wait(300)
    assert "With 3 bots" in table.text
    await club.wait(120)
    assert (board.text, "Rematch" in table.buttons) == ("A win", False)
    assert (await alice.at(lawn).press("Pack up")).text.isdigit()
    await club.wait(3600)
    assert board.text == "Over"


async def test_help_settings_games_and_privacy_all_know_of_it(club, mod):
    await mod.run(KIND, where=club.channel)
    assert (
        await mod.press("A picnic", await mod.press("Explore", await mod.run("help")))
    ).text == "Try /picnic"
    assert "[A picnic]" in (await mod.run("games")).text

    panel = await mod.run("privacy")
    [file] = (await mod.press("Export", panel)).pictures
    [server] = json.loads(file)["servers"].values()
    assert [game["news"] for game in server["games"] if game["kind"] == KIND] == ["Gathering"]
    await mod.press("Delete…", panel)
    await mod.press("Delete", panel)
    assert "Mod" not in str(club.store.everything)

    settings = await mod.run("settings")
    assert settings.option("Picnics") == KIND
    await mod.choose("setting:games", ["hats"], settings)
    assert "turned off" in (await mod.run(KIND, where=club.channel)).text
    assert "/picnic" not in (await mod.press("Commands", await mod.run("help"))).text
