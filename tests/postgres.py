"""A throwaway PostgreSQL server on loopback. As a program, it runs a command beside one.

python -m tests.postgres COMMAND [ARGUMENT ...]
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

# PostgreSQL will not run as root.
OWNER = "postgres" if sys.platform != "win32" and os.geteuid() == 0 else None


def free_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        return unused.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        self._folder, self._port = folder, free_port()
        self.url = f"postgresql://oddhat@127.0.0.1:{self._port}/postgres"

    @classmethod
    @contextmanager
    def running(cls):
        with tempfile.TemporaryDirectory() as folder:
            if OWNER:
                shutil.chown(folder, OWNER)
            cluster = cls(folder)
            cluster._run("initdb", "-U", "oddhat", "-A", "trust", "-E", "UTF8", "--no-sync")
            cluster.start()
            try:
                yield cluster
            finally:
                cluster.crash()

    @property
    def pid(self):
        return int(Path(self._folder, "data", "postmaster.pid").read_text().split()[0])

    def start(self):
        # Without fsync a commit still outlasts the server's crash, though not the machine's.
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder} -c fsync=off"
        self._run("pg_ctl", "start", "-w", "-l", f"{self._folder}/log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def _run(self, program, *arguments):
        debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
        subprocess.run(
            [debians[-1] if debians else program, "-D", f"{self._folder}/data", *arguments],
            check=True, user=OWNER, cwd=self._folder, stdout=subprocess.DEVNULL,
        )  # fmt: skip


if __name__ == "__main__":
    with Cluster.running() as cluster:
        code = subprocess.call(sys.argv[1:], env=os.environ | {"TEST_POSTGRES": cluster.url})
    sys.exit(code)
