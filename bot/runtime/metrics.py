"""Defines the Prometheus metrics, which hosting/monitoring.py serves."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

REGISTRY = CollectorRegistry()

ACKNOWLEDGEMENT = Histogram(
    "oddhat_acknowledgement_seconds",
    "From an interaction's arrival until Discord has taken its first response",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
    registry=REGISTRY,
)
MOVES = Counter("oddhat_moves", "Moves that people have made", registry=REGISTRY)
OPEN_GAMES = Gauge("oddhat_open_games", "Open tables and events", registry=REGISTRY)
QUEUE_DEPTH = Gauge("oddhat_queue_depth", "Heavy jobs running or waiting", registry=REGISTRY)
DISCORD_ERRORS = Counter(
    "oddhat_discord_errors", "Failed requests to Discord", ["status"], registry=REGISTRY
)
