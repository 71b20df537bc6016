"""What `retentive eval` and the benchmarks measure with. Start at `runner.py`."""
