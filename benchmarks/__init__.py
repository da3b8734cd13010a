"""Measures Oddhat beside other ways of doing the same work. See docs/benchmarks.md."""
