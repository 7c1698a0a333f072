"""``woodwave survey``."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from woodwave.cli.files.survey_file import survey_file
from woodwave.cli.game_names import game_named
from woodwave.cli.options import AsJson, BuildingMode, GameName
from woodwave.cli.survey_reports import Comparison, Report
from woodwave.cli.survey_totals import Fields, PlayerTotals, SolverTotals
from woodwave.cli.terminal.progress import loading, progress
from woodwave.coaching.models import require_coach
from woodwave.coaching.surveys.survey import SECONDS_FOR_A_MOVE, PlayerSurvey, Turn
from woodwave.rules.errors import WoodwaveError
from woodwave.solving.budget import check_seconds
from woodwave.solving.solver import DEFAULT_SECONDS
from woodwave.solving.surveys.cluster import check_scheduler, cluster_workers
from woodwave.solving.surveys.deal_ranges import DealSet, parse_deal_ranges
from woodwave.solving.surveys.survey import Survey
from woodwave.solving.surveys.workers import MOST_JOBS, core_count, local_workers


def survey(
    game: GameName,
    *,
    deals: Annotated[str, typer.Option(metavar="RANGES", help="Such as 1-32000 or 1-10,617.")],
    auto: BuildingMode = None,
    players: Annotated[
        list[str] | None,
        typer.Option(
            "--player",
            metavar="WHO",
            help="coach, beginner or MODULE:FUNCTION plays, in place of the solver. "
            "Repeat it to compare players.",
        ),
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            metavar="S",
            help=f"The solver's time for a deal ({DEFAULT_SECONDS:g}), "
            f"or your own player's for a move ({SECONDS_FOR_A_MOVE:g}).",
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Processes. The default is one a core."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE.csv", help="One row a deal and player. Run again, it resumes."),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster with this scheduler.")
    ] = None,
    replay: Annotated[
        bool, typer.Option("--replay", help="Replay every win through the rules, however fast the search.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Solve many deals, and report the share that can be won. With --player, the share that it wins."""
    rules = game_named(game)
    mode = rules.mode(auto)
    wanted = DealSet(parse_deal_ranges(deals))
    limit = None if seconds is None else check_seconds(seconds)
    question: Survey | PlayerSurvey
    if not players:
        question = Survey(rules, mode, DEFAULT_SECONDS if limit is None else limit, replay)
        report = Report(rules, mode, [SolverTotals(question)])
    else:
        question = PlayerSurvey(rules, mode, tuple(players), SECONDS_FOR_A_MOVE if limit is None else limit)
        entrants = [PlayerTotals(question, label) for label in question.labels]
        report = (Comparison if len(players) > 1 else Report)(rules, mode, entrants)
        question.check()
        if "coach" in players:
            require_coach(rules)
    # Both checks come before the file is touched, so that a mistyped name leaves none behind.
    if scheduler:
        check_scheduler(scheduler)
    with survey_file(output, report, wanted) as file:
        rows_left = sum(len(wanted) - totals.counts.total() for totals in report.entrants)
        jobs = min(jobs or core_count(), max(1, rows_left))
        with _workers(question, scheduler, jobs) as (executor, jobs), progress(len(wanted)) as show:
            started = time.perf_counter()
            for place, rows in _missing_rows(question, wanted, file.done, executor, jobs):
                file.save(place, rows)
                report.add(place, rows)
                show(report.deals, report.in_brief())
            taken = time.perf_counter() - started
    typer.echo(report.as_json(taken) if as_json else report.in_words(taken))


def _missing_rows(
    question: Survey | PlayerSurvey, wanted: DealSet, done: Sequence[DealSet], executor: Executor, jobs: int
) -> Iterator[tuple[int, Sequence[Fields]]]:
    """Each with its entrant's place. Players take a deal in turn, so a stopped survey's rows are paired."""
    if isinstance(question, Survey):
        deals = (deal for deal in wanted if deal not in done[0])
        return ((0, rows) for rows in question.run(deals, executor, jobs))
    turns = (Turn(deal, place) for deal in wanted for place, played in enumerate(done) if deal not in played)
    return question.run(turns, executor, jobs)


@contextmanager
def _workers(
    question: Survey | PlayerSurvey, scheduler: str | None, jobs: int
) -> Iterator[tuple[Executor, int]]:
    try:
        if scheduler:
            with cluster_workers(question.load, scheduler) as cluster:
                yield cluster
        else:
            with loading(
                f"the {question.game.title} {'solver' if isinstance(question, Survey) else 'coach'}"
            ):
                question.load()
            with local_workers(question.load, jobs) as executor:
                yield executor, jobs
    except (BrokenExecutor, CancelledError):
        raise WoodwaveError(
            "The workers were lost. Run the survey again: with --output, it resumes."
        ) from None
