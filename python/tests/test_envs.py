import json
import os
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from quadcade_gym import MODES, QuadcadeError
from quadcade_gym.process import find_command

ROOT = Path(__file__).resolve().parents[2]
INVADERS = "Quadcade/Invaders-v0"


def quadcade(*words):
    return subprocess.run([*find_command(), *map(str, words)], capture_output=True, text=True, check=True).stdout


def python(folder, *words):
    setting = {**os.environ, "PYTHONPATH": str(ROOT / "python")}
    done = subprocess.run([sys.executable, *map(str, words)], cwd=folder, env=setting, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("name", MODES)
def test_passes_gymnasiums_own_checks(name):
    with gymnasium.make(name, render_mode="rgb_array") as env:
        check_env(env.unwrapped)


def test_every_mode_but_the_lab_is_registered():
    listed = re.findall(r"^  (\w+) +(.+)$", quadcade("--help").split("Games and their modes:")[1], re.M)
    modes = {(game, mode) for game, names in listed for mode in names.split(", ")}
    assert set(MODES.values()) == modes - {("rescue", "lab")} | {("conquest", "orrery")}


def test_an_episode_is_a_run_that_verifies_and_its_rewards_add_up_to_its_score(tmp_path):
    with gymnasium.make("Quadcade/Onslaught-v0", level=2, difficulty="hard") as env:
        _, info = env.reset(seed=7)
        env.action_space.seed(1)
        total, terminated = 0, False
        while not terminated:
            _, reward, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
            total += reward
            assert not truncated
        env.unwrapped.save_run(tmp_path / "game.run.json")
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(0)
    verdict = json.loads(quadcade("verify", tmp_path / "game.run.json", "--json"))
    assert total == info["score"] == verdict["score"] > 0
    assert (verdict["seed"], verdict["result"], verdict["difficulty"]) == (7, "lost", "hard")
    assert "bot" in verdict["marks"]


def test_a_vector_plays_what_single_environments_do_across_the_end_of_an_episode():
    own, plain = (gymnasium.make_vec(INVADERS, 2, way, max_seconds=4) for way in ("vector_entry_point", "sync"))
    np.testing.assert_equal(own.reset(seed=5), plain.reset(seed=5))
    cuts = 0
    for actions in np.random.default_rng(0).integers(6, size=(90, 2)):
        step = own.step(actions)
        np.testing.assert_equal(step, plain.step(actions))
        cuts += step[3].sum()
    assert cuts == 4
    _, info = own.reset(seed=[None, 9], options={"reset_mask": np.array([False, True])})
    assert (info["tick"].tolist(), info["seed"][1]) == ([48, 0], 9)
    own.close()
    plain.close()


def test_pictures_follow_the_game_and_leave_it_as_it_would_be():
    with gymnasium.make(INVADERS, render_mode="rgb_array") as shown, gymnasium.make(INVADERS) as unseen:
        shown.reset(seed=1)
        unseen.reset(seed=1)
        first = shown.render()
        for _ in range(40):
            np.testing.assert_equal(shown.step(5), unseen.step(5))
        assert first.shape == shown.render().shape == (187, 320, 3)
        assert (first != shown.render()).any()


def test_cheats_and_changes_of_difficulty_are_refused_and_other_commands_obeyed():
    with gymnasium.make("Quadcade/ConquestSpring-v0").unwrapped as env:
        env.reset(seed=1)
        with pytest.raises(QuadcadeError, match="Cheats are not allowed"):
            env.give([{"type": "cheat", "cheat": "win"}])
        with pytest.raises(QuadcadeError, match="difficulty cannot be changed"):
            env.give([{"type": "difficulty", "difficulty": "easy"}])
        with pytest.raises(ValueError, match="no option 'difficulty'"):
            env.reset(options={"difficulty": "easy"})
        home = next(city["id"] for city in env.view()["cities"] if city["owner"] == "player")
        env.give([{"type": "send", "from": [home], "to": {"x": 500, "y": 250}, "percent": 30}])
        env.step(env.action("wait"))
        assert env.view()["troops"][0]["owner"] == "player"


def test_bad_input_is_named_and_the_episode_goes_on():
    with pytest.raises(QuadcadeError, match="has no level 9"):
        gymnasium.make(INVADERS, level=9)
    with gymnasium.make(INVADERS).unwrapped as env:
        env.reset(seed=2**40 + 3)
        for action in (6, -1, 2**32, 0.5, [0], None):
            with pytest.raises(ValueError, match="whole numbers from 0 to 5"):
                env.step(action)
        with pytest.raises(ValueError, match="'up' is not"):
            env.action("act", "fire", "up")
        info = env.step(0)[4]
        assert (info["seed"], info["tick"]) == (3, 6)
    with pytest.raises(QuadcadeError, match="closed"):
        env.reset()


def test_a_command_that_is_missing_or_is_something_else_is_named(monkeypatch):
    for command, complaint in (("no-such-program", "could not be started"), ("echo", "does not answer as")):
        monkeypatch.setenv("QUADCADE_COMMAND", command)
        with pytest.raises(QuadcadeError, match=complaint):
            gymnasium.make(INVADERS)


def test_the_manuals_examples_run_as_written(tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/training.md").read_text(), re.S)
    assert len(examples) == 3
    for example in examples:
        assert python(tmp_path, "-c", example)


def test_the_learning_example_runs_and_saves_its_best_game(tmp_path):
    assert len(python(tmp_path, ROOT / "examples/train.py", 50_000).splitlines()) > 1
    assert json.loads(quadcade("verify", tmp_path / "learned.run.json", "--json"))["score"] > 0
