"""What a network from `muggins train --rival` gains on the shipped `expert`."""

import argparse
from pathlib import Path

from muggins import lab
from muggins.bots import networks
from muggins.bots.strong import Expert


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="such as weights/fives-rival.npy")
    parser.add_argument("--shuffles", type=int, default=6000)
    args = parser.parse_args()
    rules = networks.NETWORKS[args.weights.stem.removesuffix("-rival")].rules

    class Rival(Expert):
        def network(self, _rules):
            return networks.load(args.weights)

    run = {"game": rules.game, "deals": args.shuffles, "seed": 2}
    margin = lab.arena(Rival, "expert", **run, **rules.options | {"target": 0}).margin
    print(f"{args.weights.stem} v expert: {margin.value:+.2f} ± {margin.ci95:.2f} points a deal")


if __name__ == "__main__":
    main()
