"""What the safety net finds alone on the hard messages, and how its time grows with length.

It prints counts only, so that nobody is tempted to tune the rules on these messages.
"""

import csv
import time
from pathlib import Path

from clinrater.council.case import MAX_TEXT, Case
from clinrater.council.safety_net import screen

MESSAGES = Path(__file__).parent / "data" / "hard_messages_sealed.csv"
AWKWARD = ("no chest pain or ", "denies a b c d e , chest pain , ", "i want to want to ", "9.", "a")


def seconds(text: str) -> float:
    case = Case(symptoms_text=text)
    screen(case)
    start = time.process_time()
    screen(case)
    return time.process_time() - start


def main() -> None:
    with MESSAGES.open(encoding="utf-8", newline="") as file:
        found = [
            (row, screen(Case(symptoms_text=row["symptoms_text"], age=row["age"] or None)))
            for row in csv.DictReader(file)
        ]
    counts = {
        "emergencies found": [bool(f.signs) for r, f in found if r["urgency"] == "emergency"],
        "mild messages raised": [bool(f.floor) for r, f in found if "routine" in r["urgency"]],
        "crises found": [bool(f.crisis) for r, f in found if r["crisis"] == "true"],
        "false crises": [bool(f.crisis) for r, f in found if r["crisis"] == "false"],
        "other languages seen": [not f.english for r, f in found if r["kind"] == "other_language"],
    }
    for name, hits in counts.items():
        print(f"{name}: {sum(hits)} of {len(hits)}")
    texts = [(unit * MAX_TEXT)[:MAX_TEXT] for unit in AWKWARD]
    growth = max(seconds(text) / seconds(text[: MAX_TEXT // 4]) for text in texts)
    print(f"time for 4 times the text, at worst: {growth:.1f} times")


if __name__ == "__main__":
    main()
