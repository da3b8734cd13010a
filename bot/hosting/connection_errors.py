"""Says why the bot cannot connect to Discord, and what to do about it."""

import logging
import ssl
from collections.abc import Awaitable
from typing import cast

import aiohttp
import discord

from bot.runtime.errors import HostError, StoreError

REJECTED = (
    "Discord rejected the bot token. Open https://discord.com/developers/applications, choose\n"
    "your application, then Bot, then Reset Token, and set DISCORD_TOKEN to the new one."
)
LONGEST_REASON = 600
"""A proxy may answer with a whole web page."""


async def explaining_failures(connection: Awaitable[None]) -> None:
    try:
        await connection
    except StoreError as error:
        raise HostError(f"The database failed: {error}") from None
    except discord.LoginFailure:
        raise HostError(REJECTED) from None
    except (aiohttp.ClientError, OSError) as error:
        raise HostError(_unreachable(error)) from None
    except discord.ConnectionClosed as closed:
        raise HostError(_closed(closed.code)) from None
    except discord.GatewayNotFound as error:
        raise HostError(_refused(cast(discord.HTTPException, error.__cause__))) from None
    except discord.HTTPException as error:
        raise HostError(_refused(error)) from None


def plain_when_unreachable(record: logging.LogRecord) -> bool:
    """discord.py keeps trying an unreachable gateway by itself, with a traceback each time."""
    if record.exc_info and isinstance(error := record.exc_info[1], aiohttp.ClientError | OSError):
        record.msg = "Can't reach Discord's gateway. Game clocks are stopped; still trying."
        if isinstance(error, aiohttp.ClientSSLError):
            record.msg += f" {_unreachable(error)}"
        record.args = record.exc_info = None
    return True


def _unreachable(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        cause = error.certificate_error
        why = cause.verify_message if isinstance(cause, ssl.SSLCertVerificationError) else cause
        return (
            f"This machine does not trust the certificate of {error.host}: {why}.\n"
            "Check its date and time, and install its root certificates: ca-certificates on\n"
            "Linux, or Install Certificates.command in Python's folder on macOS. Behind a proxy\n"
            "that inspects traffic, set SSL_CERT_FILE to the proxy's certificate."
        )
    if isinstance(error, aiohttp.ClientConnectorSSLError):
        return (
            f"Oddhat can't make a secure connection to {error.host}: {error.strerror}.\n"
            "Check whether a proxy or a network's sign-in page is answering in Discord's place."
        )
    return (
        f"Oddhat can't reach Discord: {str(error) or 'no answer'}.\n"
        "Check this machine's network and firewall, then start it again.\n"
        "To play without a network: oddhat playground"
    )


def _closed(code: int) -> str:
    if code == 4004:
        return REJECTED
    if code in (4010, 4011):
        return (
            f"Discord refused these shards, with code {code}. Raise shard_count, or leave it and\n"
            "shards unset to run as many as Discord advises."
        )
    return f"Discord closed the connection with code {code}."


def _refused(error: discord.HTTPException) -> str:
    if error.status >= 500:
        return (
            f"Discord answered with status {error.status} while Oddhat was starting.\n"
            "See https://discordstatus.com, and try again in a few minutes."
        )
    if error.status == 401:
        return REJECTED
    reason = str(error)[:LONGEST_REASON]
    if error.status == 429:
        return (
            f"Discord is limiting this bot or this machine's address: {reason}\n"
            "Wait an hour, and stop any other bot here that is failing over and over."
        )
    assert isinstance(error.response, aiohttp.ClientResponse)
    url = error.response.url
    if url.name == "commands":
        return (
            f"Discord refused Oddhat's list of slash commands: {reason}\n"
            "Mend any command that it names. Otherwise, in the developer portal, check that\n"
            "Guild Install is ticked under Installation, and that Activities are off."
        )
    return (
        f"Discord refused a request for {url.path}: {reason}\n"
        "Check the application in the developer portal, and any proxy in front of this machine."
    )
