"""Plays City Conquest in protocol 2: one process for all its games, which hears how each one goes.

Run: quadcade arena conquest --entry mine="python3 examples/conquer.py" --protocol 2 --entry easy --entry simple
"""

import json
import math
import sys


def decide(view):
    """Each city attacks the cheapest target that it can take, with no more people than that needs."""
    if view["offer"]:
        return [{"type": "choose", "option": view["offer"]["options"][0]["id"]}]
    mine = [city for city in view["cities"] if city["owner"] == "player"]
    targets = [city for city in view["cities"] if city["owner"] in ("enemy", "neutral")]
    busy = {troop["from"] for troop in view["troops"] if troop["owner"] == "player"}
    orders = []
    for city in mine:
        if city["id"] in busy or city["columns"] or not targets:
            continue

        def cost(target):
            way = math.dist((city["x"], city["y"]), (target["x"], target["y"]))
            return math.ceil(target["population"] * target["walls"] + way / 40) + 5

        target = min(targets, key=cost)
        if city["population"] >= min(cost(target), city["cap"]):
            orders.append({"type": "send", "from": [city["id"]], "to": target["id"], "count": cost(target)})
    return orders


results = []
for line in sys.stdin:
    message = json.loads(line)
    for refusal in message.get("refused", []):
        print("refused:", refusal["reason"], file=sys.stderr)
    if message["type"] == "end":
        results.append(message["result"])
    print(json.dumps(decide(message["view"]) if message["type"] == "turn" else []), flush=True)
print(f"This process won {results.count('won')} of {len(results)}.", file=sys.stderr)
