"""Loads the host's settings: flags win over the environment, then .env, then a TOML file."""

import difflib
import io
import logging
import os
import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path

from dotenv import dotenv_values
from pydantic import ValidationError

from bot.hosting.config_schema import Settings
from bot.runtime.errors import HostError

log = logging.getLogger(__name__)

PREFIX = "ODDHAT_"


_QUOTES = "\"'“”‘’` "  # noqa: RUF001
_VARIABLES = {PREFIX + key.upper(): key for key in Settings.model_fields} | {
    "DISCORD_TOKEN": "token"
}


def load(file: Path | None, flags: Mapping[str, object]) -> Settings:
    for name in _unknown_variables(os.environ):
        # Only a warning, since a container's platform may set names like these by itself.
        log.warning("%s is not a setting. Did you mean %s?", name, _nearest(name, _VARIABLES))
    in_toml = _from_toml(file) if file else {}
    sources: list[Mapping[str, object]] = [in_toml, _from_dotenv(Path(".env")), _named(os.environ)]
    return checked({key: value for source in [*sources, flags] for key, value in _given(source)})


def checked(values: Mapping[str, object]) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        # pydantic's own message quotes the value, which may be the token.
        problem = error.errors()[0]
        name = next(iter(problem["loc"]), "shards")
        why = problem["msg"].removeprefix("Value error, ")
        raise HostError(f"The setting {name} is not valid: {why}.") from None


def _given(source: Mapping[str, object]) -> list[tuple[str, object]]:
    tidied = ((k, v.strip().strip(_QUOTES) if isinstance(v, str) else v) for k, v in source.items())
    return [(key, value) for key, value in tidied if value not in (None, "")]


def _named(variables: Mapping[str, str | None]) -> dict[str, str]:
    upper = {name.upper(): value for name, value in variables.items()}
    return {key: value for name, key in reversed(_VARIABLES.items()) if (value := upper.get(name))}


def _unknown_variables(names: Collection[str]) -> list[str]:
    return [n for n in names if n.upper().startswith(PREFIX) and n.upper() not in _VARIABLES]


def _nearest(name: str, known: Collection[str]) -> str:
    by_lower = {each.lower(): each for each in known}
    return by_lower[difflib.get_close_matches(name.lower(), by_lower, n=1, cutoff=0)[0]]


def _from_dotenv(file: Path) -> dict[str, str]:
    """The file may hold other programs' variables too, but not a near miss for one of ours."""
    if not file.is_file():
        return {}
    variables = dotenv_values(stream=io.StringIO(read_text(file)))
    misspelt = [
        name
        for name in variables
        if name.upper() not in _VARIABLES
        and (
            name.lower() in Settings.model_fields
            or difflib.get_close_matches(name.upper(), _VARIABLES, cutoff=0.8)
        )
    ]
    for name in [*_unknown_variables(variables), *misspelt]:
        raise _unknown(file, name, _VARIABLES)
    return _named(variables)


def _from_toml(file: Path) -> dict[str, object]:
    try:
        values = tomllib.loads(read_text(file))
    except RecursionError:
        raise HostError(
            f"{file} nests its brackets too deeply. Each setting is one line: name = value"
        ) from None
    except ValueError as error:
        raise HostError(
            f"{file} is not valid TOML: {error}.\n"
            "Text goes in straight quotes, like this: database = 'C:\\oddhat\\oddhat.db'"
        ) from None
    values = {key.strip().lower().replace("-", "_"): value for key, value in values.items()}
    for key in values.keys() - Settings.model_fields.keys():
        raise _unknown(file, key, Settings.model_fields)
    return values


def _unknown(file: Path, name: str, known: Collection[str]) -> HostError:
    return HostError(
        f"{file} has an unknown setting, {name}. Did you mean {_nearest(name, known)}?"
    )


def read_text(file: Path) -> str:
    """Windows editors may add a byte-order mark, which is dropped."""
    try:
        return file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise HostError(f"Oddhat can't read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise HostError(
            f"Oddhat can't read {file}, because it is not UTF-8 text. Open it in an editor such "
            "as Notepad, choose Save As, and set the encoding to UTF-8."
        ) from None
