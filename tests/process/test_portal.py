"""What a host can set wrongly in Discord's developer portal, and what Discord may refuse."""

import asyncio

import pytest

from bot.delivery.permissions import NEEDED, invite_link
from tests.command_line import SECONDS_TO_START, ending, oddhat, python
from tests.process.crowd import player
from tests.process.fake_discord import SERVER, TOKEN, Place, until
from tests.process.fake_gateway import APPLICATION
from tests.process.hosting import LAUNCH, connected, ready
from tests.stores import FileStore

COMMANDS, BOTH = ["applications.commands"], ["applications.commands", "bot"]
ENDPOINT = {"interactions_endpoint_url": "https://example.org/interactions"}


def installing(scopes, permissions=0, context="0"):
    link = {"scopes": scopes, "permissions": str(permissions)}
    return {"integration_types_config": {context: {"oauth2_install_params": link}}}


async def with_token(fake, folder, command):
    return await oddhat(command, folder=folder, port=fake.port, DISCORD_TOKEN=TOKEN)


@pytest.mark.parametrize(
    ("portal", "advice"),
    [
        (installing(COMMANDS), "installs the commands without the bot"),
        ({"install_params": {"scopes": COMMANDS, "permissions": "0"}}, "without the bot"),
        (installing(BOTH, 2048), "too few permissions"),
        (installing(COMMANDS, context="1"), "Tick Guild Install"),
        (ENDPOINT, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "Requires OAuth2 Code Grant"),
    ],
)
async def test_the_doctor_finds_each_wrong_setting(fake, tmp_path, portal, advice):
    fake.portal = portal
    code, output = await with_token(fake, tmp_path, "doctor")
    assert (code, advice in output.partition("FAIL  Portal")[2]) == (1, True)


@pytest.mark.parametrize(
    "portal",
    [
        installing(BOTH, NEEDED.value),
        {"integration_types_config": {"0": {}}},
        installing(COMMANDS) | {"custom_install_url": invite_link(APPLICATION)},
    ],
)
async def test_the_doctor_passes_a_link_that_adds_the_bot_or_none(fake, tmp_path, portal):
    fake.portal = portal | {"privacy_policy_url": "https://example.org/privacy"}
    code, output = await with_token(fake, tmp_path, "doctor")
    assert code == 0
    assert "set privacy_url, terms_url, contact, the portal's Terms of Service URL" in output


async def test_a_bot_that_would_hear_nothing_does_not_connect(fake, tmp_path):
    fake.portal = ENDPOINT
    code, output = await with_token(fake, tmp_path, "run")
    assert (code, "Clear that under" in output, fake.gateway.connections) == (1, True, 0)


async def test_a_server_with_only_the_commands_gets_the_invite_link(fake, tmp_path):
    fake.portal, there = installing(COMMANDS), Place(server=SERVER + 1, channel=1)
    store = FileStore(tmp_path / "oddhat.db")
    async with ready(fake, tmp_path) as process:
        for command in ("penney challenge", "daily", "tournament", "settings"):
            assert invite_link(APPLICATION) in (await fake.slash(player(1), command, there)).text
        assert not fake.channels[there.channel]
        assert not any(there.server in row for rows in store.everything.values() for row in rows)

        panel = await fake.slash(player(1), "privacy", there)
        assert "all that I keep" in (await fake.ask(player(1), panel, "Export")).text

        await fake.gateway.add_server(there.server)
        assert "Join" in (await fake.slash(player(1), "hats play", there)).buttons
        process.terminate()
        _, log = await ending(process)
    assert "WARNING The Add App button installs the commands without the bot" in log


async def test_a_server_that_uses_only_the_commands_keeps_its_data(fake, tmp_path):
    store = FileStore(tmp_path / "oddhat.db")
    deletions = "SELECT due_at FROM deadlines WHERE kind = 'departure'"
    async with ready(fake, tmp_path):
        await fake.slash(player(1), "daily", Place(server=SERVER + 1, channel=1))
        await until(lambda: store.rows("SELECT 1 FROM servers"))

    # Now this one has data and no bot, as version 0.1.0 allowed.
    fake.gateway.servers = []
    async with ready(fake, tmp_path):
        await until(lambda: store.rows(deletions))
        [(first_date,)] = store.rows(deletions)
        store.rows("UPDATE deadlines SET due_at = due_at - 1000000")
        await fake.slash(player(1), "daily")
        await until(lambda: store.rows(deletions)[0][0] >= first_date)
    assert store.rows("SELECT DISTINCT server_id FROM deadlines") == [(SERVER,)]


async def test_a_server_that_is_out_of_service_keeps_its_data_and_settings(fake, tmp_path):
    store = FileStore(tmp_path / "oddhat.db")
    async with ready(fake, tmp_path):
        await until(lambda: store.rows("SELECT 1 FROM servers"))
    store.rows("UPDATE servers SET record = json_set(record, '$.channels', json('[77]'))")

    fake.gateway.unavailable, fake.gateway.servers = {SERVER}, [SERVER, SERVER + 1]
    async with ready(fake, tmp_path) as process:
        await until(lambda: len(store.rows("SELECT 1 FROM servers")) == 2)
        process.terminate()
        await ending(process)
    assert store.rows("SELECT 1 FROM deadlines WHERE kind = 'departure'") == []
    assert store.rows("SELECT server_id FROM servers WHERE record LIKE '%[77]%'") == [(SERVER,)]


TOO_LONG = {"0": {"description": {"_errors": [{"code": "BAD_LENGTH", "message": "Too long"}]}}}


@pytest.mark.parametrize(
    ("body", "status", "said"),
    [
        ({"code": 50035, "message": "Invalid Form Body", "errors": TOO_LONG}, 400, "Too long"),
        ({"code": 30032, "message": "Maximum number reached"}, 400, "Maximum number reached"),
        ({"code": 50001, "message": "Missing Access"}, 403, "Missing Access"),
    ],
)
async def test_a_refused_command_list_gives_discords_reason(fake, tmp_path, body, status, said):
    fake.refusal_of_commands = (body, status)
    code, output = await with_token(fake, tmp_path, "run")
    assert "refused Oddhat's list of slash commands" in output
    assert (code, said in output, "discordstatus" in output) == (1, True, False)


async def test_only_an_outage_is_called_one(fake, tmp_path):
    fake.refusal_of_commands = ({"code": 0, "message": "Unavailable"}, 503)
    assert "discordstatus.com" in (await with_token(fake, tmp_path, "run"))[1]


async def test_with_its_logins_nearly_spent_it_waits_and_can_be_stopped(fake, tmp_path):
    fake.gateway.logins |= {"remaining": 101, "reset_after": 3_600_000}
    arguments = (LAUNCH, fake.port, "run", "--shard-count", 2)
    async with python(*arguments, folder=tmp_path, DISCORD_TOKEN=TOKEN) as process:
        await asyncio.wait_for(
            process.stdout.readuntil(b"Connecting in 3600 seconds"), SECONDS_TO_START
        )
        process.terminate()
        assert ((await ending(process))[0], fake.gateway.connections) == (0, 0)


async def test_privacy_shows_the_hosts_pages_and_help_says_where_to_report(fake, tmp_path):
    settings = {
        "ODDHAT_PRIVACY_URL": "https://example.org/privacy",
        "ODDHAT_TERMS_URL": "example.org/terms",
        "ODDHAT_CONTACT": "_hats_ on Discord, or https://example.org/a_b",
    }
    async with connected(fake, tmp_path, **settings):
        text = (await fake.slash(player(1), "privacy")).text
        front = (await fake.slash(player(1), "help")).text
    assert "[Privacy policy](<https://example.org/privacy>)" in text
    assert "[Terms of use](<https://example.org/terms>)" in text
    for shown in (text, front):
        assert "To report content" in shown
        assert r"\_hats\_ on Discord, or https://example.org/a_b" in shown
