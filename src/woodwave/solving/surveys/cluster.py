"""A Dask cluster, behind the same interface as local processes."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib import import_module
from importlib.metadata import version

from woodwave.rules.errors import WoodwaveError, quoted

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 60


@contextmanager
def cluster_workers(load: Callable[[], object], scheduler: str) -> Iterator[tuple[Executor, int]]:
    """The cluster once each worker has called ``load``, and how many batches it can run at once.

    Dask itself runs a batch again if its worker dies, and the answer does not depend on where it ran.
    """
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise WoodwaveError(
            "--scheduler needs Dask. Install woodwave with its extra: '.[cluster]'."
        ) from None
    try:
        client = distributed.Client(scheduler, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WoodwaveError(f"Cannot reach a Dask scheduler at {quoted(scheduler)}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
        except TimeoutError:
            raise WoodwaveError(f"The scheduler at {quoted(scheduler)} has no workers.") from None
        threads = client.nthreads()
        try:
            loading = [
                client.submit(_load, load, workers=[worker], allow_other_workers=True, pure=False)
                for worker in threads
            ]
            releases = set(client.gather(loading))
        except ImportError as error:
            raise WoodwaveError(f"A worker lacks woodwave ({error}). Install it on every worker.") from None
        if releases != {version("woodwave")}:
            raise WoodwaveError(
                f"Every worker needs woodwave {version('woodwave')}, not {' or '.join(sorted(releases))}."
            )
        yield client.get_executor(pure=False), sum(threads.values())


def _load(load: Callable[[], object]) -> str:
    load()
    return version("woodwave")
