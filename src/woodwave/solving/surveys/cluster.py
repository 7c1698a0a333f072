"""A Dask cluster, behind the same interface as local processes."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from importlib import import_module
from importlib.metadata import version
from types import ModuleType

from woodwave.rules.errors import WoodwaveError, quoted

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 60
_PORTS = range(1, 2**16)
_ADVICE = "Give the address that 'dask scheduler' prints, such as tls://HOST:8786."


def check_scheduler(address: str) -> None:
    """Raises unless a scheduler answers there. Dask's client would wait long, or for ever, to say so."""
    distributed = _dask()
    try:
        host, port = distributed.comm.get_address_host_port(address)
    except ValueError:
        host = port = None
    if not host or port not in _PORTS:
        raise WoodwaveError(f"{quoted(address)} is not a scheduler's address. {_ADVICE}")
    try:
        kind = asyncio.run(_kind_of_server(distributed, address))
    except TimeoutError:
        raise WoodwaveError(
            f"No Dask scheduler answered at {quoted(address)} within {_SECONDS_TO_CONNECT} s."
        ) from None
    # The second is for TLS without its settings.
    except (OSError, TypeError) as error:
        raise WoodwaveError(f"Cannot reach a Dask scheduler at {quoted(address)}: {error}") from None
    # Dask reads any other server's reply as its own, and may then fail in any way.
    except Exception:  # noqa: BLE001
        kind = None
    if kind != "Scheduler":
        raise WoodwaveError(f"What answers at {quoted(address)} is not a Dask scheduler. {_ADVICE}")


@contextmanager
def cluster_workers(load: Callable[[], object], scheduler: str) -> Iterator[tuple[Executor, int]]:
    """The cluster once each worker has called ``load``, and how many batches it can run at once.

    Dask itself runs a batch again if its worker dies, and the answer does not depend on where it ran.
    """
    distributed = _dask()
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
        try:
            yield client.get_executor(pure=False), sum(threads.values())
        except distributed.KilledWorker as error:
            raise BrokenExecutor from error


def _dask() -> ModuleType:
    try:
        return import_module("distributed")
    except ImportError:
        raise WoodwaveError(
            "--scheduler needs Dask. Install woodwave with its extra: '.[cluster]'."
        ) from None


async def _kind_of_server(distributed: ModuleType, address: str) -> str:
    settings = distributed.Security().get_connection_args("client")
    async with (
        asyncio.timeout(_SECONDS_TO_CONNECT),
        distributed.rpc(address, connection_args=settings) as server,
    ):
        return str((await server.identity())["type"])


def _load(load: Callable[[], object]) -> str:
    load()
    return version("woodwave")
