"""The single environment and its vector form."""

import json
import math
import os
import struct
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from .process import LEAVE_ALONE, LOST, NEXT_SEED, PLAYING, TRUNCATED, WON, Process

#: A game's seed has 32 bits. Gymnasium's may have more.
SEEDS = 2**32


def shape_of(array: dict) -> tuple[int, ...]:
    return tuple(axis["size"] for axis in array["axes"])


def info_of(report: np.void) -> dict[str, np.ndarray]:
    return {
        "action_mask": report["mask"],
        "score": report["score"],
        "won": report["status"] == WON,
        "seed": report["seed"],
        "tick": report["tick"],
    }


def refuse_options(options: dict) -> None:
    if options:
        raise ValueError(f"reset has no option {next(iter(options))!r}. The setup is fixed when an environment is made.")


class Games:
    """What the two forms share. Where a method takes an `index`, it picks one environment of a vector."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 10}

    def __init__(
        self,
        count: int,
        game: str,
        mode: str,
        *,
        level: int | str | os.PathLike | None = None,
        difficulty: str | None = None,
        players: int | None = None,
        every: int | None = None,
        max_seconds: int | None = None,
        render_mode: str | None = None,
    ):
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f"render_mode is None or 'rgb_array', not {render_mode!r}. To watch, use save_run.")
        setup = {"mode": mode, "level": level, "difficulty": difficulty, "players": players}
        self._process = Process(game, count, **setup, every=every, max_seconds=max_seconds)
        self._report = None
        spec = self._process.spec
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": spec["ticksPerSecond"] / spec["every"]}
        #: The named arrays that the observation and the actions are made of, with their axes and labels.
        self.layout = {space: {array["name"]: array for array in spec[space]} for space in ("observation", "actions")}
        self._spaces = Box(-1, 1, (spec["observationSize"],), np.float32), Discrete(spec["actionCount"])

    def parts(self, observation: np.ndarray) -> dict[str, np.ndarray]:
        """An observation, or a batch of them, cut into its named arrays."""
        cut = {}
        for name, part in self.layout["observation"].items():
            start, shape = part["start"], shape_of(part)
            cut[name] = observation[..., start : start + math.prod(shape)].reshape(observation.shape[:-1] + shape)
        return cut

    def action(self, name: str, /, *values: int | str) -> int:
        """The number of an action, from its group and a label or a number for each axis: action("send", "all", 0, 3)."""
        groups = self.layout["actions"]
        if name not in groups:
            raise ValueError(f"There is no group of actions {name!r}. There are {', '.join(groups)}.")
        axes = groups[name]["axes"]
        if len(values) != len(axes):
            raise ValueError(f"{name} takes ({', '.join(axis['name'] for axis in axes)}), not {values}.")
        number = 0
        for axis, value in zip(axes, values):
            known = axis.get("labels", range(axis["size"]))
            if value not in known:
                raise ValueError(f"The {axis['name']} of {name} is in {known}, and {value!r} is not.")
            number = number * axis["size"] + known.index(value)
        return groups[name]["start"] + number

    def view(self, index: int = 0) -> dict:
        """All that a player can see, as a JSON bot would be told it."""
        return json.loads(self._process.about(index, b"view"))

    def give(self, commands: list[dict], index: int = 0) -> None:
        """Gives the game's own commands at the start of the next step. Cheats and changes of difficulty are refused."""
        self._process.about(index, b"give", json.dumps(commands).encode())

    def save_run(self, path: str | os.PathLike, index: int = 0) -> None:
        """Writes the episode so far, or the one that has just ended, as a run for `quadcade replay`."""
        Path(path).write_bytes(self._process.about(index, b"save"))

    def _latest(self) -> np.void:
        if self._report is None:
            raise gymnasium.error.ResetNeeded("No episode has begun. Reset first.")
        return self._report

    def _step(self, actions, shape: tuple[int, ...]) -> np.void:
        self._latest()
        actions = np.asarray(actions)
        count = self._spaces[1].n
        if actions.shape != shape or actions.dtype.kind not in "iu" or actions.min() < 0 or actions.max() >= count:
            raise ValueError(f"Actions are whole numbers from 0 to {count - 1}, in the shape {shape}, not {actions!r}.")
        self._report = self._process.step(actions)
        return self._report

    def _picture(self, index: int) -> np.ndarray:
        body = self._process.about(index, b"draw")
        return np.frombuffer(body, np.uint8, offset=8).reshape(*struct.unpack_from("<II", body), 3)


class QuadcadeEnv(Games, gymnasium.Env):
    """One game at a time. The reward is the change in its score."""

    def __init__(self, game: str, mode: str, **options):
        super().__init__(1, game, mode, **options)
        self.observation_space, self.action_space = self._spaces

    def reset(self, *, seed: int | None = None, options: dict | None = None):
        refuse_options(options or {})
        super().reset(seed=seed)
        self._report = self._process.reset([NEXT_SEED if seed is None else seed % SEEDS])
        return self._report["observation"][0], self._info()

    def step(self, action):
        if self._latest()["status"][0] != PLAYING:
            raise gymnasium.error.ResetNeeded("The episode is over. Reset first.")
        report = self._step(action, ())
        status = int(report["status"][0])
        reward = float(report["reward"][0])
        return report["observation"][0], reward, status in (WON, LOST), status == TRUNCATED, self._info()

    def action_masks(self) -> np.ndarray:
        """Whether each action is allowed now."""
        return self._latest()["mask"][0].astype(bool)

    def render(self) -> np.ndarray | None:
        return self._picture(0) if self.render_mode else None

    def close(self) -> None:
        self._process.close()

    def _info(self) -> dict:
        return {name: values[0] if values.ndim > 1 else values.item() for name, values in info_of(self._report).items()}


class QuadcadeVectorEnv(Games, VectorEnv):
    """`num_envs` games in one process. The step after an episode's last begins the next, and ignores its action."""

    metadata = {**Games.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, game: str, mode: str, num_envs: int = 1, **options):
        super().__init__(num_envs, game, mode, **options)
        self.num_envs = num_envs
        self.single_observation_space, self.single_action_space = self._spaces
        self.observation_space, self.action_space = (batch_space(space, num_envs) for space in self._spaces)

    def reset(self, *, seed: int | list[int | None] | None = None, options: dict | None = None):
        """A single seed is the first environment's, and the rest count on from it. Takes the option `reset_mask`."""
        options = dict(options or {})
        wanted = options.pop("reset_mask", [True] * self.num_envs)
        refuse_options(options)
        if seed is None:
            seed = [None] * self.num_envs
        elif np.ndim(seed) == 0:
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        if not len(seed) == len(wanted) == self.num_envs:
            raise ValueError(f"A list of seeds and a reset_mask each have {self.num_envs} items.")
        seeds = [NEXT_SEED if each is None else int(each) % SEEDS for each in seed]
        self._report = self._process.reset(np.where(wanted, seeds, LEAVE_ALONE))
        return self._report["observation"], self._info()

    def step(self, actions):
        report = self._step(actions, (self.num_envs,))
        status = report["status"]
        terminated = (status == WON) | (status == LOST)
        return report["observation"], report["reward"], terminated, status == TRUNCATED, self._info()

    def action_masks(self) -> np.ndarray:
        """Whether each action is allowed now, a row for each environment."""
        return self._latest()["mask"].astype(bool)

    def render(self) -> tuple[np.ndarray, ...] | None:
        return tuple(self._picture(index) for index in range(self.num_envs)) if self.render_mode else None

    def close_extras(self, **kwargs) -> None:
        self._process.close()

    def _info(self) -> dict:
        # Gymnasium wants each key's `_key` to say which environments have it.
        info = info_of(self._report)
        return info | dict.fromkeys([f"_{name}" for name in info], np.ones(self.num_envs, bool))
