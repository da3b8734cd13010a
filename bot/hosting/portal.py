"""Finds the settings in Discord's developer portal that would keep the bot from working."""

import logging
from collections.abc import Iterator

import discord

from bot.delivery.permissions import NEEDED
from bot.runtime.errors import HostError

log = logging.getLogger(__name__)

ENDPOINT = (
    "Discord sends every command and press to this application's Interactions Endpoint URL, so\n"
    "Oddhat would hear none. Clear that under General Information in the developer portal."
)
CODE_GRANT = (
    "The invite link can't add the bot while Requires OAuth2 Code Grant is on.\n"
    "Turn that off under Bot in the developer portal."
)
NO_GUILD_INSTALL = (
    "No server can add this application.\n"
    "Tick Guild Install under Installation in the developer portal."
)
_MEND_THE_LINK = (
    "Under Installation in the developer portal, give Guild Install the scopes\n"
    "applications.commands and bot, and the permissions View Channels, Send Messages,\n"
    "Send Messages in Threads, Attach Files, Read Message History and, for club nights,\n"
    "Create Private Threads. Or set Install Link to None."
)
NO_BOT = f"The Add App button installs the commands without the bot.\n{_MEND_THE_LINK}"
FEW_PERMISSIONS = f"The Add App button asks for too few permissions.\n{_MEND_THE_LINK}"


def faults(application: discord.AppInfo) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield ENDPOINT
    if application.bot_require_code_grant:
        yield CODE_GRANT
    in_servers = application.guild_integration_config
    if in_servers is None and application.user_integration_config is not None:
        yield NO_GUILD_INSTALL
    link = (in_servers and in_servers.oauth2_install_params) or application.install_params
    if link is None or application.custom_install_url:
        return
    if "bot" not in link.scopes:
        yield NO_BOT
    elif not (link.permissions.administrator or link.permissions >= NEEDED):
        yield FEW_PERMISSIONS


def check_at_start(application: discord.AppInfo) -> None:
    for fault in faults(application):
        # Clocks would run out on players whose presses never arrive.
        if fault == ENDPOINT:
            raise HostError(fault)
        log.warning("%s", fault.replace("\n", " "))
