"""Writes log lines, as text or as JSON, with no secret in them."""

import json
import logging
import re
from collections.abc import Iterable
from datetime import UTC, datetime

import discord

_ALWAYS_HIDDEN = [
    r"\b[0-9a-f]{32}\b",  # A seed
    r"(?<=input_value=).*",  # What pydantic could not read, which may be a deal
    r"(?<=/webhooks/)\d+/[\w.-]+|(?<=/interactions/)\d+/[\w.-]+",  # An interaction's token
]


class Formatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str], *, as_json: bool) -> None:
        super().__init__("%(message)s" if as_json else "%(asctime)s %(levelname)s %(message)s")
        self._hidden = re.compile("|".join([*map(re.escape, secrets), *_ALWAYS_HIDDEN]))
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        text = self._hidden.sub("[hidden]", super().format(record))
        if not self._as_json:
            return text
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        return json.dumps(
            {"time": time, "level": record.levelname, "logger": record.name, "message": text}
        )


def start(level: str, secrets: Iterable[str] = (), *, as_json: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(secrets, as_json=as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    # Oddhat's own logger only: at debug, the libraries would log tokens, seeds and deals.
    logging.getLogger("bot").setLevel(level.upper())
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
