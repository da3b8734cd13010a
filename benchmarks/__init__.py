"""Oddhat beside other ways of doing the same work, in one run. See docs/benchmarks.md."""
