import sys

from tests.process.soak.command import main

try:
    sys.exit(not main())
except KeyboardInterrupt:
    sys.exit("Stopped early. The sums are for the runs that had ended.")
