"""``woodwave survey``."""

import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from woodwave.cli.files.survey_file import survey_file
from woodwave.cli.options import AsJson, BuildingMode, GameName, Seconds
from woodwave.cli.reports import survey_totals
from woodwave.cli.terminal.progress import load_search, progress
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.game import Game
from woodwave.rules.games import find_game
from woodwave.solving.budget import check_seconds
from woodwave.solving.solver import DEFAULT_SECONDS
from woodwave.solving.surveys.cluster import cluster_workers
from woodwave.solving.surveys.deal_ranges import DealSet, parse_deal_ranges
from woodwave.solving.surveys.survey import Survey
from woodwave.solving.surveys.workers import MOST_JOBS, core_count, local_workers
from woodwave.solving.verdicts import Verdict


def survey(
    game: GameName,
    *,
    deals: Annotated[str, typer.Option(metavar="RANGES", help="Such as 1-32000 or 1-10,617.")],
    auto: BuildingMode = None,
    seconds: Seconds = DEFAULT_SECONDS,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Processes. The default is one a core."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="One row a deal. Run again, it resumes.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster with this scheduler.")
    ] = None,
    replay: Annotated[
        bool, typer.Option("--replay", help="Replay every win through the rules, however fast the search.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Solve many deals, and report the share that can be won."""
    rules = find_game(game)
    question = Survey(rules, rules.mode(auto), check_seconds(seconds), replay)
    wanted = DealSet(parse_deal_ranges(deals))
    with survey_file(output, question, wanted) as file:
        counts = file.counts
        left = (deal for deal in wanted if deal not in file.done)
        jobs = min(jobs or core_count(), max(1, len(wanted) - counts.total()))
        with _workers(rules, scheduler, jobs) as (executor, jobs), progress(len(wanted)) as show:
            started = time.perf_counter()
            for rows in question.run(left, executor, jobs):
                file.save(rows)
                counts.update(row.verdict for row in rows)
                show(counts.total(), ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in Verdict))
            taken = time.perf_counter() - started
    typer.echo((survey_totals.as_json if as_json else survey_totals.in_words)(question, counts, taken))


@contextmanager
def _workers(game: Game, scheduler: str | None, jobs: int) -> Iterator[tuple[Executor, int]]:
    try:
        if scheduler:
            with cluster_workers(game, scheduler) as cluster:
                yield cluster
        else:
            load_search(game)
            with local_workers(game, jobs) as executor:
                yield executor, jobs
    except (BrokenExecutor, CancelledError):
        raise WoodwaveError(
            "The workers were lost. Run the survey again: with --output, it resumes."
        ) from None
