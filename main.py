"""Run Ethertable from a checkout. The installed `ethertable` command does the same."""

from game.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
