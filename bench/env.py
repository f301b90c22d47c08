"""Prints, as JSON, the steps that each way of playing takes in a second of processor time. `env.ts` runs it."""

import json
import os
import resource
import shlex
import statistics
import subprocess
import sys

os.environ["OPENBLAS_NUM_THREADS"] = "1"
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # Whatever this starts keeps to that core too.

import gymnasium
import numpy as np
import quadcade_gym
from quadcade_gym.process import find_command

BATCH, ROUNDS = 64, 3
#: It reads each view, and plays the same six actions at random.
JSON_BOT = """
import json, random, sys
for line in sys.stdin:
    json.loads(line)
    commands = [{"type": "steer", "direction": random.randint(-1, 1)}] + [{"type": "fire"}] * random.randint(0, 1)
    print(json.dumps(commands), flush=True)
"""


def processor_seconds():
    """Of this process, and of those that it started and that have ended."""
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))


def batched(name, turns):
    envs = gymnasium.make_vec(name, BATCH)
    envs.reset(seed=1)
    for actions in np.random.default_rng(1).integers(envs.single_action_space.n, size=(turns, BATCH)):
        envs.step(actions)
    envs.close()
    return turns * BATCH


def masked(name, turns):
    """For a mode with thousands of actions, of which few are allowed."""
    envs = gymnasium.make_vec(name, BATCH)
    _, info = envs.reset(seed=1)
    dice = np.random.default_rng(1)
    for _ in range(turns):
        *_, info = envs.step([dice.choice(mask.nonzero()[0]) for mask in info["action_mask"]])
    envs.close()
    return turns * BATCH


def single(name, steps):
    env = gymnasium.make(name)
    env.reset(seed=1)
    for action in np.random.default_rng(1).integers(env.action_space.n, size=steps):
        if any(env.step(action)[2:4]):
            env.reset()
    env.close()
    return steps


def by_json(games):
    bot = shlex.join([sys.executable, "-c", JSON_BOT])
    call = [*find_command(), "sim", "invaders", "--seed=1", f"--games={games}", "--json", "--exec", bot]
    lines = subprocess.run(call, capture_output=True, check=True).stdout.splitlines()
    return sum(json.loads(line)["ticks"] for line in lines) / 6


ways = {
    "batch": lambda: batched("Quadcade/Invaders-v0", 30_000),
    "json": lambda: by_json(30),
    "single": lambda: single("Quadcade/Invaders-v0", 20_000),
    "cartPoleBatch": lambda: batched("CartPole-v1", 5_000),
    "cartPoleSingle": lambda: single("CartPole-v1", 30_000),
}
deep = {mode: lambda mode=mode: masked(f"Quadcade/{mode}-v0", 200) for mode in ("Onslaught", "Expedition", "War", "Haunt")}

rates = {}
for way, play in [*ways.items()] * ROUNDS + [*deep.items()]:
    start = processor_seconds()
    steps = play()
    rates.setdefault(way, []).append(steps / (processor_seconds() - start))
print(json.dumps({way: statistics.median(each) for way, each in rates.items()}))
