"""What can be checked of the deployment files without systemd or a Docker engine."""

import configparser
import re
from pathlib import Path

from bot.hosting.config_loader import PREFIX
from bot.hosting.config_schema import Settings

ROOT = Path(__file__).parents[1]
DOCKERFILE, UNIT = (
    (ROOT / "config/Dockerfile").read_text(),
    (ROOT / "config/oddhat.service").read_text(),
)


def test_they_set_only_real_settings():
    named = set(re.findall(rf"{PREFIX}(\w+)=", DOCKERFILE + UNIT))
    assert set() < {name.lower() for name in named} <= Settings.model_fields.keys()


def test_the_image_copies_what_exists_and_drops_root():
    copied = {
        name
        for line in re.findall(r"^COPY (.+) \S+$", DOCKERFILE, re.MULTILINE)
        for name in line.split()
    }
    assert copied == set(re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE))
    assert all((ROOT / name).exists() for name in copied)
    assert int(re.findall(r"^USER (\S+)", DOCKERFILE, re.MULTILINE)[-1]) > 0


def test_compose_starts_it_again_after_a_reboot():
    assert "restart: unless-stopped\n" in (ROOT / "config/compose.yaml").read_text()


def test_a_crash_loop_under_systemd_stays_within_discords_logins():
    unit = configparser.ConfigParser(interpolation=None)
    unit.read_string(UNIT)
    assert 24 * 3600 / unit.getint("Service", "RestartSec") < 1000


def test_the_wait_after_a_crash_does_not_grow():
    """systemd never forgets a crash, so after a few, months apart, each would wait the longest."""
    assert re.findall(r"^(Restart\w*)=", UNIT, re.MULTILINE) == ["Restart", "RestartSec"]
