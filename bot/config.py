"""Settings: from flags, then the environment and .env, then a TOML file."""

import codecs
import difflib
import io
import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import BaseModel, BeforeValidator, Field, SecretStr, ValidationError, field_validator

from bot.errors import HostError

PREFIX = "ODDHAT_"


def _lower(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


class Settings(BaseModel, frozen=True):
    token: SecretStr | None = None
    database: Path = Field(default_factory=lambda: user_data_path("oddhat", False) / "oddhat.db")
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_lower)] = (
        "info"
    )

    @field_validator("token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        return token.strip("\"'“”‘’` ").removeprefix("Bot ") or None  # noqa: RUF001

    @field_validator("database", mode="before")
    @classmethod
    def _file(cls, database: object) -> object:
        if not isinstance(database, str):
            return database
        if "://" in database:
            raise ValueError("it must be the path of a SQLite file, not a URL")
        return Path(database).expanduser()

    def require_token(self) -> str:
        if self.token is None:
            raise HostError(
                "Oddhat needs a bot token. Make one at https://discord.com/developers/applications\n"
                "(New Application, then Bot, then Reset Token) and put it in a file named .env:\n\n"
                "    DISCORD_TOKEN=your-token\n\n"
                "Or try the games without one: oddhat playground"
            )
        return self.token.get_secret_value()


def load(file: Path | None, flags: Mapping[str, object]) -> Settings:
    sources = [
        _from_toml(file) if file else {},
        _from_variables(_dotenv(Path(".env"))),
        _from_variables(os.environ),
        flags,
    ]
    chosen: dict[str, object] = {}
    for source in sources:
        for key, value in source.items():
            tidy = value.strip() if isinstance(value, str) else value
            if tidy not in (None, ""):
                chosen[key] = tidy
    try:
        return Settings.model_validate(chosen)
    except ValidationError as error:
        # pydantic's own message quotes the value, which may be the token.
        problem = error.errors()[0]
        why = problem["msg"].removeprefix("Value error, ")
        raise HostError(f"The setting {problem['loc'][0]} is not valid: {why}.") from None


def _from_variables(variables: Mapping[str, str | None]) -> dict[str, str | None]:
    named = {name.upper(): value for name, value in variables.items()}
    found = {key: named.get(PREFIX + key.upper()) for key in Settings.model_fields}
    return found | {"token": found["token"] or named.get("DISCORD_TOKEN")}


def _dotenv(file: Path) -> dict[str, str | None]:
    return (
        dotenv_values(stream=io.StringIO(read_text(file), newline=None)) if file.is_file() else {}
    )


def _from_toml(file: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(read_text(file))
    except tomllib.TOMLDecodeError as error:
        raise HostError(
            f"{file} is not valid TOML: {error}.\n"
            "Text goes in straight quotes, like this: database = 'C:\\oddhat\\oddhat.db'"
        ) from None
    values = {key.strip().lower().replace("-", "_"): value for key, value in values.items()}
    for key in values.keys() - Settings.model_fields.keys():
        near = difflib.get_close_matches(key, Settings.model_fields, n=1, cutoff=0)
        raise HostError(f"{file} has an unknown setting, {key}. Did you mean {near[0]}?")
    return values


def read_text(file: Path) -> str:
    """Windows editors and shells may add a byte-order mark, or save as UTF-16."""
    try:
        raw = file.read_bytes()
        wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return raw.decode("utf-16" if wide else "utf-8-sig")
    except OSError as error:
        raise HostError(f"Oddhat can't read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise HostError(f"Oddhat can't read {file}. Save it as UTF-8 text.") from None
