"""Says why a scheduled event or a role does not work."""

from bot.league.rhythm import Obstacle
from puzzles.language import N_, _

_REASONS = {
    Obstacle.CREATE_EVENTS: N_("I lack the **Create Events** permission."),
    Obstacle.MANAGE_ROLES: N_("I lack the **Manage Roles** permission."),
    Obstacle.ROLE_GONE: N_("That role has been deleted."),
    Obstacle.ROLE_TOO_HIGH: N_(
        "My own role must be above that one, in the server's list of roles."
    ),
    Obstacle.ROLE_HAS_POWERS: N_(
        "That role grants permissions, in the server or in a channel, so I won't give it."
    ),
    Obstacle.ROLE_UNCHECKED: N_(
        "That role might open a channel that I can't see, so I won't give it."
    ),
    Obstacle.UNMENTIONABLE: N_(
        "My ping reaches nobody until the role's settings allow anyone to mention it."
    ),
    Obstacle.REFUSED: N_(
        "Discord refused. The server may require two-factor login of my owner, or have too many "
        "events or roles."
    ),
}


def reason(obstacle: Obstacle) -> str:
    return _(_REASONS[obstacle])
