"""Run seeded parties, and count what happened in them.

python -m tools.testing.party_simulation --parties 10000
"""

import argparse
import sys
import time
from collections import Counter

from tools.testing.party_simulation.party import Party


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parties", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the first party's")
    arguments = parser.parse_args()
    counts: Counter[str] = Counter(failures=0)
    began = time.process_time()
    for seed in range(arguments.seed, arguments.seed + arguments.parties):
        try:
            Party(seed, counts).run()
        except AssertionError as error:
            counts["failures"] += 1
            print(f"Seed {seed}: {error}")
    for name, number in sorted(counts.items()):
        print(f"{number:8} {name}")
    print(f"{time.process_time() - began:8.1f} seconds of one core")
    return 1 if counts["failures"] else 0


if __name__ == "__main__":
    sys.exit(main())
