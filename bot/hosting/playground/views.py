"""Describes what one player sees, as JSON for the page."""

from typing import Any

import discord
from discord import app_commands
from simcord import MemberActor

from bot.hosting.playground.club import Club
from puzzles import language
from puzzles.language import _, speaking

LATEST = 60
"""The page shows so many of a channel's messages."""
LOCALES = {"en_GB": "en-GB", "de": "de", "es": "es-ES", "pt_BR": "pt-BR"}


def state(club: Club, player: MemberActor, place_id: int) -> dict[str, Any]:
    places = club.places(player)
    place, server = places.get(place_id, club.channel), player.guild
    locale = str(club.locales.get(player.id, discord.Locale.british_english))
    named: list[Any] = [*club.players.values(), *server.roles.values()]
    named += [club.channel, *club.channel.threads]
    form = club.forms.get(player.id)
    return {
        "player": str(player.id),
        "players": {str(each.id): each.name for each in club.players.values()},
        "place": str(place.id),
        "places": {str(each.id): each.name for each in places.values()},
        "names": {str(each.id): each.name for each in named},
        "locale": locale,
        "languages": {
            LOCALES[each.code]: each.own_name
            for each in language.available()
            if each.code in LOCALES
        },
        "messages": [_message(club, each) for each in place.history(viewer=player)[-LATEST:]],
        "form": form and form.modal,
    }


def commands(tree: app_commands.CommandTree[Any], locale: str) -> dict[str, Any]:
    with speaking(language.nearest(locale)):
        return {
            command.qualified_name: {
                "description": _(command.description),
                "options": [_option(option) for option in command.to_dict(tree)["options"]],
            }
            for command in tree.walk_commands()
            if isinstance(command, app_commands.Command)
        }


def _option(option: dict[str, Any]) -> dict[str, Any]:
    return option | {"description": _(option["description"])}


def _message(club: Club, message: discord.Message) -> dict[str, Any]:
    asker = message.interaction_metadata and message.interaction_metadata.user.name
    command = club.commands_by_message.get(message.id)
    return {
        "id": str(message.id),
        "author": "Oddhat" if message.author.bot else message.author.name,
        "cause": command and f"{asker} used /{command}",
        "private": message.flags.ephemeral,
        "content": message.content,
        "components": [component.to_dict() for component in message.components],
    }
