"""A server on loopback stands where Discord should, and cannot prove that it is Discord."""

import ssl
import subprocess
import sys
from unittest.mock import patch

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.hosting.connection_errors import explaining_failures
from bot.runtime.errors import HostError


@pytest.fixture
def self_signed(tmp_path):
    if sys.platform == "win32":
        pytest.skip("Windows has no openssl")
    file = tmp_path / "loopback.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1"
    subprocess.run([*command.split(), "-keyout", file, "-out", file], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return context


async def failure_to_log_in(context):
    server = Server(web.Application())
    await server.start_server(ssl=context)
    try:
        with patch.object(discord.http.Route, "BASE", f"https://127.0.0.1:{server.port}"):
            async with discord.Client(intents=discord.Intents.none()) as client:
                with pytest.raises(HostError) as failure:
                    await explaining_failures(client.login("token"))
    finally:
        await server.close()
    return str(failure.value)


async def test_an_untrusted_certificate_is_named_with_its_cure(self_signed):
    said = await failure_to_log_in(self_signed)
    assert "certificate of 127.0.0.1: self signed certificate" in said.replace("-", " ")
    assert ("SSL_CERT_FILE" in said, "firewall" in said) == (True, False)


async def test_an_answer_in_plain_text_suggests_a_proxy():
    assert "can't make a secure connection" in await failure_to_log_in(None)
