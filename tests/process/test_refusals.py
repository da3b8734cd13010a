"""The real process, where Discord refuses, limits or hides what it sends."""

from itertools import chain, repeat

import discord

from bot.delivery.permissions import INVITED_WITH
from tests.process.crowd import player
from tests.process.evening import Evening
from tests.process.fake_discord import CHANNEL, EPHEMERAL, SERVER, Place, until
from tests.process.test_outages import ALICE, BOB, duel
from tests.process.test_unnoted_messages import until_killed
from tests.stores import FileStore

ELSEWHERE = Place(SERVER + 1, 7003, by_user=True)
ONLY_YOU = "only you can see"


def follow_ups(fake):
    return [message for each in fake.interactions.values() for message in each.follow_ups.values()]


async def warned(fake):
    await until(lambda: any(ONLY_YOU in message.text for message in follow_ups(fake)))


async def begun(fake):
    evening = Evening(fake, 4)
    await evening.open(team_size=2)
    await evening.everyone(evening.join)
    await evening.start()
    return evening


async def test_a_team_and_its_latecomer_are_let_into_a_thread_that_is_then_shut(fake, tmp_path):
    def all_are_shut():
        return not any(thread.invitable for thread in fake.threads.values())

    async with until_killed(fake, tmp_path):
        evening = await begun(fake)
        await evening.until_in_threads()
        await until(all_are_shut)
        evening.people.append(player(5))
        await fake.ask(player(5), evening.board, "Join")
        await evening.until_in_threads()
        await until(all_are_shut)


async def test_a_thread_that_the_bot_may_not_shut_is_still_used(fake, tmp_path):
    fake.refusals["PATCH", "channels"] = 403, {"code": 50013}
    async with until_killed(fake, tmp_path):
        await (await begun(fake)).until_in_threads()


async def test_a_thread_whose_response_was_lost_is_not_made_twice(fake, tmp_path):
    def lose_responses(request):
        is_first = request.path.endswith("/threads") and not fake.threads
        fake.fault = lambda: "after" if is_first else None

    fake.on_request = lose_responses
    async with until_killed(fake, tmp_path):
        evening = await begun(fake)
        await until(lambda: sum(len(thread.members) for thread in fake.threads.values()) == 6)
        await evening.until_board_says("The teams")
    assert len(fake.threads) == 2


async def test_a_ping_whose_response_was_lost_is_not_sent_twice(fake, tmp_path):
    store = FileStore(tmp_path / "oddhat.db")
    async with until_killed(fake, tmp_path):
        fake.fault = chain([None, "after"], repeat(None)).__next__
        await fake.slash(ALICE, "dice duel", opponent=BOB)
        await until(lambda: store.rows("SELECT 1 FROM boards WHERE ping_id IS NOT NULL"))
    assert len(fake.messages) == 2


async def test_teams_that_cannot_be_added_play_in_the_channel(fake, tmp_path):
    fake.outsiders = {int(player(number)["id"]) for number in range(1, 5)}
    async with until_killed(fake, tmp_path):
        evening = await begun(fake)
        await evening.until_board_says("A team that has no thread")
    assert "Could not add someone to thread" in (tmp_path / "bot.log").read_text()


async def test_a_team_whose_thread_is_locked_goes_on_in_the_channel(fake, tmp_path):
    async with until_killed(fake, tmp_path):
        evening = await begun(fake)
        await evening.until_in_threads()
        await fake.thread_routes.change(next(iter(fake.threads.values())), locked=True)
        await evening.until_board_says("A team that has no thread")


async def test_and_so_does_one_whose_thread_was_locked_while_the_bot_was_down(fake, tmp_path):
    async with until_killed(fake, tmp_path):
        evening = await begun(fake)
        await evening.until_in_threads()
        await until(lambda: not any(thread.invitable for thread in fake.threads.values()))
    next(iter(fake.threads.values())).locked = True
    async with until_killed(fake, tmp_path):
        await evening.next()
        rooms = "SELECT is_open FROM subjects WHERE kind = 'room' ORDER BY is_open"
        await until(lambda: FileStore(tmp_path / "oddhat.db").rows(rooms) == [(0,), (1,)])


async def test_a_game_in_a_locked_thread_goes_on_in_its_channel(fake, tmp_path):
    async with until_killed(fake, tmp_path):
        thread = await fake.thread_routes.add(fake.place_of(CHANNEL), "Side table", type=11)
        board = await fake.slash(ALICE, "dice duel", fake.place_of(thread.id), mode="sealed")
        await fake.ask(BOB, board, "Join")
        await fake.ask(ALICE, board, "Start")
        panel = await fake.ask(ALICE, board, "Look")
        await fake.thread_routes.change(thread, locked=True)
        await fake.ask(ALICE, panel, "A")
        await until(lambda: any("has picked" in each.text for each in fake.messages.values()))


async def test_without_attach_files_no_upload_is_tried(fake, tmp_path):
    fake.gateway.permissions = INVITED_WITH & ~discord.Permissions(attach_files=True)
    async with until_killed(fake, tmp_path):
        panel = await fake.slash(ALICE, "privacy")
        assert "**Attach Files**" in (await fake.ask(ALICE, panel, "Export")).text


async def test_a_challenge_that_discord_makes_private_says_so(fake, tmp_path):
    fake.silenced = {int(ALICE["id"])}
    async with until_killed(fake, tmp_path):
        board = await fake.slash(ALICE, "dice duel", ELSEWHERE, opponent=BOB)
        await warned(fake)
        assert board.flags & EPHEMERAL

        # Once the slowmode has passed, the board can be brought to where the rival sees it.
        fake.silenced.clear()
        listing = await fake.slash(ALICE, "games", ELSEWHERE)
        table_id = board.buttons["Accept"].split(":")[1]
        await fake.deliver(fake.click(ALICE, listing, f"open:{table_id}:bring"))
        shown = fake.channels[ELSEWHERE.channel].values()
        await until(lambda: any("Accept" in each.buttons for each in shown))


async def test_so_does_an_answer_whose_first_response_was_lost(fake, tmp_path):
    fake.silenced = {int(ALICE["id"])}
    async with until_killed(fake, tmp_path):
        fake.fault = chain(["after"], repeat(None)).__next__
        await fake.slash(ALICE, "penney odds", ELSEWHERE, patterns="THH HHH")
        await warned(fake)


async def test_a_new_board_that_comes_out_private_does_not_replace_the_one_that_all_see(
    fake, tmp_path
):
    async with until_killed(fake, tmp_path):
        board = await fake.slash(ALICE, "hats play", ELSEWHERE)
        fake.silenced = {int(ALICE["id"]), int(BOB["id"])}
        listing = await fake.slash(ALICE, "games", ELSEWHERE)
        table_id = board.buttons["Join"].split(":")[1]
        await fake.deliver(fake.click(ALICE, listing, f"open:{table_id}:bring"))
        await warned(fake)
        await fake.press(BOB, board, "Join")
        await until(lambda: "**Bob**" in board.text)
    assert [*fake.channels[ELSEWHERE.channel].values()] == [board]


async def test_a_token_that_must_wait_a_minute_gives_way_to_the_bots_own(fake, tmp_path):
    async with until_killed(fake, tmp_path):
        board = await duel(fake, mode="sealed")
        panel = await fake.ask(ALICE, board, "Look")
        for method in ("PATCH", "POST"):
            fake.refusals[method, "webhooks"] = 429, {"retry_after": 60}
        await fake.press(ALICE, panel, "A")
        await until(lambda: "has picked" in board.text)


async def test_the_only_token_is_used_again_once_it_has_waited(fake, tmp_path):
    async with until_killed(fake, tmp_path):
        board = await fake.slash(ALICE, "dice duel", ELSEWHERE, opponent=BOB, mode="sealed")
        await fake.ask(BOB, board, "Accept")
        panel = await fake.ask(ALICE, board, "Look")
        for method in ("PATCH", "POST"):
            fake.refusals[method, "webhooks"] = 429, {"retry_after": 3.1}
        await fake.press(ALICE, panel, "A")
        await until(lambda: fake.refused > 2)
        fake.refusals.clear()
        shown = fake.channels[ELSEWHERE.channel].values()
        await until(lambda: any("has picked" in each.text for each in shown))
