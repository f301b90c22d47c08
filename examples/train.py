"""Learns the first stage of Invaders from its score alone: an actor and a critic on one hidden layer, in numpy.

Run: python3 examples/train.py [STEPS [SEED]], and then: quadcade replay learned.run.json
"""

import os
import sys

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # These matrices are too small to gain from more.

import gymnasium
import numpy as np
import quadcade_gym  # Registers the environments.

STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
SEED = int(sys.argv[2]) if len(sys.argv) > 2 else 0
GAMES, HORIZON, HIDDEN = 64, 16, 64
DISCOUNT, TRACE, RATE, CURIOSITY = 0.98, 0.9, 0.002, 0.01

envs = gymnasium.make_vec("Quadcade/Invaders-v0", num_envs=GAMES, level=1)
inputs, actions = envs.single_observation_space.shape[0], int(envs.single_action_space.n)
dice = np.random.default_rng(SEED)
# The last output is the critic's. Some inputs never change, so the network needs no biases.
weights = [dice.normal(0, 0.15, (inputs, HIDDEN)).astype("f4"), np.zeros((HIDDEN, actions + 1), "f4")]
means, squares = [0, 0], [0, 0]


def think(seen, mask):
    hidden = np.maximum(seen @ weights[0], 0)
    out = hidden @ weights[1]
    logits = np.where(mask, out[:, :-1], -1e9)
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return hidden, odds / odds.sum(1, keepdims=True), out[:, -1]


def learn(seen, hidden, odds, taken, advantage, update):
    """One step of Adam: towards actions that did better than the critic expected, and towards truer expectations."""
    logs = np.log(odds + 1e-9)
    actor = (np.eye(actions)[taken] - odds) * (advantage / (advantage.std() + 1e-6))[:, None]
    actor -= CURIOSITY * odds * (logs - (odds * logs).sum(1, keepdims=True))
    out = np.column_stack([actor, advantage]).astype("f4") / len(seen)
    for layer, slope in enumerate([seen.T @ ((out @ weights[1].T) * (hidden > 0)), hidden.T @ out]):
        means[layer] = 0.9 * means[layer] + 0.1 * slope
        squares[layer] = 0.999 * squares[layer] + 0.001 * slope**2
        weights[layer] += RATE * means[layer] / (np.sqrt(squares[layer] / (1 - 0.999**update)) + 1e-8)


seen, info = envs.reset(seed=SEED * GAMES)
ended, games, best = np.zeros(GAMES, bool), [], -1
updates = STEPS // (GAMES * HORIZON)
print("    steps  games  mean score   won")
for update in range(1, updates + 1):
    moves, outcomes = [], []
    for _ in range(HORIZON):
        hidden, odds, value = think(seen, info["action_mask"])
        taken = (odds / dice.exponential(size=odds.shape)).argmax(1)
        moves.append((seen, hidden, odds, taken))
        restarting = ended
        seen, reward, terminated, truncated, info = envs.step(taken)
        ended = terminated | truncated
        outcomes.append((value, reward / 100, ended, restarting))
        for index in np.flatnonzero(ended):
            games.append((info["score"][index], info["won"][index]))
            if info["score"][index] > best:
                best = info["score"][index]
                envs.save_run("learned.run.json", index)

    advantages, advantage, ahead = [], 0, think(seen, info["action_mask"])[2]
    for value, reward, last, restarting in reversed(outcomes):
        advantage = (reward + DISCOUNT * ~last * (ahead + TRACE * advantage) - value) * ~restarting
        advantages.insert(0, advantage)
        ahead = value
    learn(*map(np.concatenate, zip(*moves)), np.concatenate(advantages), update)

    if update % max(1, updates // 10) == 0 and games:
        score, won = np.mean(games, 0)
        print(f"{update * GAMES * HORIZON:9} {len(games):6} {score:11.0f} {won:5.0%}", flush=True)
        games = []
envs.close()
