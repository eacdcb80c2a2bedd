"""The workers of a Dask scheduler."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from muggins.lab.errors import check_extra
from muggins.lab.workers import Workers
from muggins.rules.errors import MugginsError
from muggins.rules.words import quoted

PATIENCE = 5  # seconds, for the scheduler to answer


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """Workers may come and go: the scheduler runs a lost task again."""
    check_extra("cluster", "distributed", "a scheduler")
    import distributed  # noqa: PLC0415

    dask: Any = distributed  # it is only partly typed
    if not address:  # Dask would start a cluster of its own
        raise MugginsError("a scheduler's address looks like tcp://HOST:8786, and is not empty")
    try:
        client = dask.Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise MugginsError(f"no Dask scheduler answers at {quoted(address)}") from error
    try:
        if not client.nthreads():
            logging.getLogger(__name__).warning("Waiting for a worker to join the scheduler.")
        yield Workers(
            partial(client.submit, pure=False), lambda: sum(client.nthreads().values()) or 1
        )
    except dask.KilledWorker as error:
        raise MugginsError("the same deals have killed several workers: see their logs") from error
    except (OSError, CancelledError) as error:
        raise MugginsError(f"the scheduler at {quoted(address)} was lost") from error
    finally:
        client.close()
