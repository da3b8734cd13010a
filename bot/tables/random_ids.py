"""Makes new ids and seeds, which nobody can foresee."""

import secrets


def new_id() -> int:
    return secrets.randbits(63)


def new_seed() -> str:
    return secrets.token_hex(16)
