"""`python -m weicc` is the `weicc` command."""

import sys

from weicc.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
