"""Defines the host's settings and the values that each may take. config_loader.py reads them."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    field_validator,
    model_validator,
)

from bot.runtime.errors import HostError
from bot.runtime.shards import Shards
from bot.screens.host_details import HostDetails

MOST_SHARDS = 10_000
LONGEST_ADDRESS = 500
LONGEST_CONTACT = 200

_SHARDS = re.compile(r"([0-9]{1,4})(?:[-–]([0-9]{1,4}))?")
_Lower = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


def data_folder() -> Path:
    return user_data_path("oddhat", appauthor=False)


def _expanded(path: Path) -> Path:
    if "\0" in str(path):
        raise ValueError("a path can't hold a NUL character")
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError(
            f"there is no home folder for {path.parts[0]}. Write ~/ for your own, or the full path"
        ) from None


class Settings(BaseModel, frozen=True):
    token: SecretStr | None = None
    database: Path | SecretStr = Field(default_factory=lambda: data_folder() / "oddhat.db")
    """The database is a SQLite file, or a PostgreSQL URL."""
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _Lower] = "info"
    log_format: Annotated[Literal["text", "json"], _Lower] = "text"
    metrics_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    metrics_host: str = "127.0.0.1"
    shards: tuple[int, ...] | None = None
    shard_count: Annotated[int, Field(ge=1, le=MOST_SHARDS)] | None = None
    privacy_url: str | None = None
    terms_url: str | None = None
    contact: Annotated[str, Field(max_length=LONGEST_CONTACT)] | None = None

    @field_validator("token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        return (token.removeprefix("Bot ").strip() or None) if isinstance(token, str) else token

    @field_validator("database", mode="plain")
    @classmethod
    def _file_or_url(cls, database: object) -> Path | SecretStr:
        if isinstance(database, SecretStr):
            return database
        if not isinstance(database, str | Path):
            raise ValueError("it must be text")
        scheme, is_url, rest = str(database).partition("://")
        if not is_url:
            return _expanded(Path(database))
        if scheme.lower() not in ("postgresql", "postgres"):
            raise ValueError("it must be the path of a SQLite file, or a postgresql:// URL")
        return SecretStr(f"postgresql://{rest}")

    @field_validator("shards", mode="before")
    @classmethod
    def _ranges(cls, shards: object) -> object:
        if not isinstance(shards, str | int):
            return shards
        spans = [_SHARDS.fullmatch(part) for part in str(shards).replace(" ", "").split(",")]
        ranges = [range(int(s[1]), int(s[2] or s[1]) + 1) if s else () for s in spans]
        if not all(ranges):
            raise ValueError("write it like 0-3, or like 0,2,5")
        return sorted({shard for span in ranges for shard in span})

    @field_validator("privacy_url", "terms_url")
    @classmethod
    def _public_address(cls, address: str | None) -> str | None:
        if address is None:
            return None
        with suppress(ValueError):
            url = HttpUrl(address if "://" in address else f"https://{address}")
            is_public = "." in (url.host or "").strip(".") and not (url.username or url.password)
            if is_public and len(str(url)) <= LONGEST_ADDRESS:
                return str(url)
        raise ValueError("it must be a public web address, such as https://example.org/page")

    @model_validator(mode="after")
    def _shards_fit(self) -> Self:
        if self.shards is None:
            return self
        count = self.shard_count or 0
        if not self.shards or not all(0 <= shard < count for shard in self.shards):
            raise ValueError("shards count from 0, and need a shard_count that is above them all")
        if isinstance(self.database, Path) and len(self.shards) < count:
            raise ValueError("processes can share only a PostgreSQL database, and not a file")
        return self

    @property
    def own_shards(self) -> Shards:
        return Shards(self.shards, self.shard_count)

    @property
    def host_details(self) -> HostDetails:
        return HostDetails(self.privacy_url, self.terms_url, self.contact)

    @property
    def secrets(self) -> list[str]:
        """Returns what must never be logged."""
        found = [self.token.get_secret_value() if self.token else None]
        if isinstance(self.database, SecretStr):
            login = self.database.get_secret_value().partition("://")[2].rpartition("@")[0]
            found.append(login.partition(":")[2] and f"{login}@")
        return [secret for secret in found if secret]

    def require_token(self) -> str:
        if self.token is None:
            raise HostError(
                "Oddhat needs a bot token. Make one at https://discord.com/developers/applications\n"
                "(New Application, then Bot, then Reset Token) and put it in a file named .env:\n\n"
                "    DISCORD_TOKEN=your-token\n\n"
                "Or try the games without one: oddhat playground"
            )
        return self.token.get_secret_value()
