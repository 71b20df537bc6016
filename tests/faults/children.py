"""Runs part of a test in a forked child, where it may lose rights, meet limits or hang without harming the rest."""

import multiprocessing
import os
import signal
import traceback

FORKS = multiprocessing.get_context("fork")
PATIENCE = 120


def in_child(function, patience=PATIENCE):
    """The function's result. An exception, a crash or a hang fails the test."""
    reader, writer = FORKS.Pipe(duplex=False)

    def report():
        try:
            writer.send((None, function()))
        except BaseException:  # noqa: BLE001
            writer.send((traceback.format_exc(), None))

    child = FORKS.Process(target=report)
    child.start()
    writer.close()
    try:
        assert reader.poll(patience), "the child hangs"
        failure, result = reader.recv()
    finally:
        child.kill()
        child.join()
    assert failure is None, failure
    return result


def die():
    os.kill(os.getpid(), signal.SIGKILL)
