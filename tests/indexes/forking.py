"""Writes 1 to each index, forks, writes 2 in the child and 3 in the parent, and prints what the parent finds.

A program of its own, since the tests' process holds the stand-ins' threads and sockets.
"""

import os
import secrets
import signal
import sys

import numpy as np

from retentive.errors import StoreError
from retentive.index.vector_index import Partition, index_from

vectors = np.eye(8, dtype=np.float32)
for url in sys.argv[1:]:
    index, partition = index_from(url), Partition(secrets.randbelow(2**47), 8)
    index.upsert(partition, [1], vectors[:1])
    if not os.fork():
        signal.alarm(30)
        try:
            index.upsert(partition, [2], vectors[1:2])
        except StoreError as error:
            print("refused" if "forked" in str(error) else error, flush=True)
        index.close()
        os._exit(0)
    index.upsert(partition, [3], vectors[2:3])
    os.wait()
    print(sorted(index.search(partition, vectors[0], 5)), flush=True)
    index.drop(partition)
    index.close()
