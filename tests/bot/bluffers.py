"""People who play Bluff from the board's buttons."""


def whose_turn(board, people):
    task = board.text.split("👉")[1]
    return next(person for person in people if person.actor.name in task.split(",")[0])


def raises(board):
    return [
        label
        for label, id_ in board.buttons.items()
        if id_.split(":")[-1][:1].isdigit() and ":move:" in id_
    ]


async def gather(host, *others, command="hats bluff", **options):
    board = await host.run(command, **options)
    for person in others:
        await person.press("Join", board)
    await host.press("Start", board)
    return board


async def play_out(board, people, chance, moves=999):
    """Each raises or calls at random, for so many moves or to the end."""
    while "Look" in board.buttons and moves:
        calls = "Call" in board.buttons and (not raises(board) or chance.random() < 0.4)
        await whose_turn(board, people).press(
            "Call" if calls else chance.choice(raises(board)), board
        )
        moves -= 1
