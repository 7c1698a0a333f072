"""Trains the coach's networks again: ``python -m tools.train_coach [NETWORK ...]``."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from multiprocessing import get_context

from tools.train_coach.recipes import RECIPES
from tools.train_coach.stages import correct, scale_drops, train


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.train_coach", description=__doc__)
    parser.add_argument(
        "networks", nargs="*", metavar="NETWORK", help=f"of {', '.join(RECIPES)}; all if none"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only-calibrate", action="store_true", help="after a change to the search")
    parser.add_argument("--only-drops", action="store_true", help="after a change to the marking")
    parser.add_argument(
        "--general", action="store_true", help="the general features in place of a game's own"
    )
    options = parser.parse_args()
    if unknown := set(options.networks) - set(RECIPES):
        parser.error(f"no network {min(unknown)}")
    names = [name for name in RECIPES if name in (options.networks or RECIPES)]
    # A fresh process for each task, since the coach reads its weights only once.
    with ProcessPoolExecutor(mp_context=get_context("spawn"), max_tasks_per_child=1) as pool:
        for goes_on in () if options.only_calibrate or options.only_drops else (False, True):
            ready = [name for name in names if bool(RECIPES[name].start_from) is goes_on]
            list(pool.map(train, ready, repeat(options.seed), repeat(options.general)))
        if not options.only_drops:
            list(pool.map(correct, names, repeat(options.general)))
        list(pool.map(scale_drops, names))


if __name__ == "__main__":
    main()
