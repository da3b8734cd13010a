"""The crash test's command: `python -m tests.process.soak --help`."""

import argparse
import asyncio
import multiprocessing
import os
import shutil
import signal
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from tests.postgres import Cluster
from tests.process.soak.faults import FAULTS
from tests.process.soak.run import Report, soak
from tests.stores import FileStore, PostgresStore

KILLS_IN_A_TRY, TRIES = 5, 10


def one_run(postgres, kills, seed, **options):
    """Returns how to repeat it, and its report. A run that fails unplanted keeps its folder."""
    folder = Path(tempfile.mkdtemp(prefix=f"soak-{seed}-"))
    store = FileStore(folder / "soak.db")
    if postgres:
        PostgresStore(postgres).rows(f"CREATE DATABASE soak_{seed}")
        store = PostgresStore(f"{postgres.rpartition('/')[0]}/soak_{seed}")
    try:
        report = asyncio.run(soak(store, folder, kills, seed, **options))
    except Exception:  # noqa: BLE001 (reported, and the other runs go on)
        report = Report(Counter(), {"run": [traceback.format_exc()]})
    if options or not report.failures:
        shutil.rmtree(folder)
    return f"`{kills} --each {kills} --seed {seed}`, in {folder}", report


def table(figures):
    rows = (f"| {name} | {number:,} |" for name, number in sorted(figures.items()))
    return "\n".join(["| In all | |", "|---|--:|", *rows])


def crash_test(pool, arguments, postgres):
    sizes = [
        min(arguments.each, arguments.kills - done)
        for done in range(0, arguments.kills, arguments.each)
    ]
    runs = [partial(one_run, postgres, n, arguments.seed + i) for i, n in enumerate(sizes)]
    figures, failed = Counter({"Runs that failed": 0}), []
    try:
        for run, report in pool(runs):
            figures.update(report.figures)
            figures.update({"Runs": 1, "Runs that failed": int(bool(report.failures))})
            for check, found in report.failures.items():
                failed.append(f"FAILED {check} ({len(found)}) with {run}: {found[:3]}")
                print(failed[-1])
            print(f"{figures['SIGKILLs']} kills audited, {len(failed)} failures", flush=True)
            if arguments.report:
                arguments.report.write_text("\n".join([table(figures), *failed, ""]))
    finally:
        print(table(figures))
    return not failed


def catch(name, seed):
    fault = FAULTS[name]
    for tries in range(1, TRIES + 1):
        _, report = one_run(None, KILLS_IN_A_TRY, seed + tries, parties=fault.parties, fault=name)
        if (found := report.failures.get(fault.check)) and "stuck" not in report.failures:
            return True, f"| {name} | {tries * KILLS_IN_A_TRY} | {fault.check} | {len(found)} |"
    return False, f"| {name} | MISSED | {fault.check} | Failed instead: {[*report.failures]} |"


def planted_faults(pool, arguments):
    print("| Planted fault | Kills | Caught by | Findings |\n|---|--:|---|--:|")
    all_caught = True
    for is_caught, row in pool([partial(catch, name, arguments.seed) for name in reversed(FAULTS)]):
        all_caught &= is_caught
        print(row, flush=True)
    return all_caught


def side_by_side(jobs, work):
    """Yields results as they come. Not a Pool, whose processes may not have children."""
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _own_group) as pool:
        try:
            yield from (each.result() for each in as_completed([*map(pool.submit, work)]))
        except BaseException:
            for child in multiprocessing.active_children():
                os.killpg(child.pid, signal.SIGKILL)
            raise


def _own_group():
    """So that stopping a run also stops its bot, even a suspended one."""
    os.setpgid(0, 0)


def main():
    parser = argparse.ArgumentParser("python -m tests.process.soak")
    add = parser.add_argument
    add("kills", nargs="?", type=int, default=100)
    add("--each", type=int, default=50, help="kills in a run, which has its own database and audit")
    add("--jobs", type=int, default=os.cpu_count() + 1, help="runs side by side")
    add("--seed", type=int, default=1, help="for the first run's players, faults, kills and deals")
    add("--postgres", action="store_true", help="on a throwaway PostgreSQL")
    add("--report", type=Path, help="a file for the sums so far, written after each run")
    add("--faults", action="store_true", help="plant each fault, and fail if the audit misses one")
    arguments = parser.parse_args()
    print(f"Seed {arguments.seed}", flush=True)
    # A killed bot leaves its semaphores for Python to remove, which would warn of each run's.
    os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    pool = partial(side_by_side, arguments.jobs)
    if arguments.faults:
        return planted_faults(pool, arguments)
    with ExitStack() as stack:
        postgres = arguments.postgres and stack.enter_context(Cluster.running()).url
        return crash_test(pool, arguments, postgres)
