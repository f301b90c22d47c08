"""Plays Invaders over JSON lines: it dodges bombs, and otherwise chases the lowest alien.

Run: quadcade sim invaders --level 1 --exec "python3 examples/bot.py"
"""

import json
import sys


def decide(view):
    x = view["ship"]["x"]
    threats = [bomb for bomb in view["bombs"] if abs(bomb["x"] - x) < 16 and bomb["y"] > 120]
    if threats:
        away = 1 if threats[0]["x"] < x else -1
        return [{"type": "steer", "direction": away if 25 < x + 10 * away < 295 else -away}]
    if not view["aliens"]:
        return []

    target = min(view["aliens"], key=lambda alien: (-alien["y"], abs(alien["x"] - x)))
    flight_seconds = (160 - target["y"]) / 180
    gap = target["x"] + view["march"]["speed"] * flight_seconds - x
    if abs(gap) < 6:
        return [{"type": "steer", "direction": 0}, {"type": "fire"}]
    return [{"type": "steer", "direction": 1 if gap > 0 else -1}]


for line in sys.stdin:
    print(json.dumps(decide(json.loads(line)["view"])), flush=True)
