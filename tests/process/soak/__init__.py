"""The crash test. docs/benchmarks.md describes it."""
