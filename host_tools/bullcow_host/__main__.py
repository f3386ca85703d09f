"""`python -m bullcow_host` is the bullcow command."""

import sys

from bullcow_host.cli import main

sys.exit(main())
