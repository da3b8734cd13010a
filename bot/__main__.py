"""The `oddhat` command, which is also `python -m bot`."""


def main() -> None:
    # Each child process imports this file again, and has no use for the whole bot.
    from bot import cli  # noqa: PLC0415

    cli.main()


if __name__ == "__main__":
    main()
