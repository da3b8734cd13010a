"""Health, metrics and logs, from the real process."""

import asyncio
import json
import re

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.command_line import ending
from tests.postgres import free_port
from tests.process.crowd import player
from tests.process.hosting import ready


async def get(port, path, host="127.0.0.1"):
    async with aiohttp.request("GET", f"http://{host}:{port}{path}") as response:
        return response.status, await response.text()


async def test_health_metrics_and_json_logs(fake, tmp_path):
    port = free_port()
    settings = {"ODDHAT_METRICS_PORT": str(port), "ODDHAT_LOG_FORMAT": "JSON"}
    async with ready(fake, tmp_path, **settings) as process:
        board = await fake.slash(player(1), "penney challenge", opponent=player(2))
        await fake.ask(player(2), board, "Accept")
        faults = iter([429])
        fake.fault = lambda: next(faults, None)
        await fake.ask(player(1), board, "HHH")
        await fake.ask(player(1), board, "Rules")
        assert await get(port, "/healthz") == (200, "ok\n")
        families = text_string_to_metric_families((await get(port, "/metrics"))[1])
        found = {sample.name: sample.value for family in families for sample in family.samples}
        # Another address of this machine's loopback shows that it listens on just the one.
        with pytest.raises(aiohttp.ClientConnectorError):
            await get(port, "/healthz", host="127.0.0.2")

        fake.gateway.is_down = True
        await fake.gateway.ask_to_reconnect()
        async with asyncio.timeout(30):
            while (await get(port, "/healthz"))[0] == 200:  # noqa: ASYNC110 (another process)
                await asyncio.sleep(0.05)
        process.terminate()
        _, log = await ending(process)
    assert found["oddhat_acknowledgement_seconds_count"] >= 3
    counts = ("moves_total", "open_games", "queue_depth", "discord_errors_total")
    assert [found[f"oddhat_{name}"] for name in counts] == [1, 1, 0, 1]
    assert any(
        re.match("Sent .* commands", json.loads(line)["message"]) for line in log.splitlines()
    )
