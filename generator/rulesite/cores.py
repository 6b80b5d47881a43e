"""Sharing independent jobs between the processor's cores."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_PROCESSES = 4
_TICKET_BYTES = 4
_sharing = threading.Lock()
"""Held while the cores are in use, so that a job does not share out its own parts."""


def on_all_cores(work: Callable[[Job], Result], jobs: Sequence[Job], *, each: int = 1) -> list[Result]:
    """`[work(job) for job in jobs]`, where `work` changes nothing and its results can be pickled.

    Copies of this process take jobs from one queue. What a copy fails to finish is done here, so an error is raised
    here. No copy waits for anything, so none outlives a killed build for long, as a pool's workers would.
    `each` is the fewest jobs that repay making a copy.
    """
    if (count := min(_usable_cores(), len(jobs) // each, _MOST_PROCESSES)) < 2 or _sharing.locked():
        return [work(job) for job in jobs]
    with _sharing, ExitStack() as stack:
        queue = stack.enter_context(TemporaryFile(buffering=0))
        queue.write(b"".join(number.to_bytes(_TICKET_BYTES) for number in range(len(jobs))))
        queue.seek(0)

        def share() -> dict[int, Result]:
            return {number: work(jobs[number]) for number in _tickets(queue)}

        copies = [_in_a_copy(share, stack) for _ in range(count - 1)]
        done = share()
        for results in copies:
            done |= results()
    return [done[number] if number in done else work(job) for number, job in enumerate(jobs)]


def _usable_cores() -> int:
    """Copying a process is safe only on Linux, and only while it has one thread."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" and threading.active_count() == 1 else 1


def _tickets(queue: IO[bytes]) -> Iterator[int]:
    """The processes share the file's position, so each ticket goes to one of them."""
    while ticket := queue.read(_TICKET_BYTES):
        yield int.from_bytes(ticket)


def _in_a_copy(share: Callable[[], dict[int, Result]], stack: ExitStack) -> Callable[[], dict[int, Result]]:
    """Start on a share of the jobs. The function returned waits for their results."""
    file = stack.enter_context(TemporaryFile())  # noqa: SIM115
    try:
        running = [os.fork()]
    except OSError:
        return dict
    if running == [0]:
        try:
            pickle.dump(share(), file)
            file.flush()
            os._exit(0)
        finally:
            os._exit(1)

    @stack.callback
    def stop() -> None:
        for process in running:
            os.kill(process, signal.SIGKILL)
            os.waitpid(process, 0)

    def results() -> dict[int, Result]:
        failed = os.waitpid(running[0], 0)[1]
        running.clear()
        file.seek(0)
        return {} if failed else pickle.load(file)

    return results
