"""Gymnasium environments for Quadcade. Importing this package registers them."""

import gymnasium

from .envs import QuadcadeEnv, QuadcadeVectorEnv
from .process import QuadcadeError

__all__ = ["MODES", "QuadcadeEnv", "QuadcadeError", "QuadcadeVectorEnv"]

#: The game and mode of each environment.
MODES = {
    "Quadcade/Invaders-v0": ("invaders", "classic"),
    "Quadcade/InvadersEndless-v0": ("invaders", "endless"),
    "Quadcade/Onslaught-v0": ("invaders", "onslaught"),
    "Quadcade/Raid-v0": ("raid", "campaign"),
    "Quadcade/RaidSkirmish-v0": ("raid", "skirmish"),
    "Quadcade/RaidSiege-v0": ("raid", "siege"),
    "Quadcade/Expedition-v0": ("raid", "expedition"),
    "Quadcade/Conquest-v0": ("conquest", "campaign"),
    "Quadcade/ConquestSpring-v0": ("conquest", "spring"),
    "Quadcade/ConquestSummer-v0": ("conquest", "summer"),
    "Quadcade/ConquestAutumn-v0": ("conquest", "autumn"),
    "Quadcade/ConquestWinter-v0": ("conquest", "winter"),
    "Quadcade/ConquestRandom-v0": ("conquest", "random"),
    "Quadcade/ConquestOrrery-v0": ("conquest", "orrery"),
    "Quadcade/War-v0": ("conquest", "war"),
    "Quadcade/Rescue-v0": ("rescue", "story"),
    "Quadcade/Haunt-v0": ("rescue", "haunt"),
}

for _name, (_game, _mode) in MODES.items():
    gymnasium.register(
        _name,
        entry_point="quadcade_gym:QuadcadeEnv",
        vector_entry_point="quadcade_gym:QuadcadeVectorEnv",
        kwargs={"game": _game, "mode": _mode},
    )
