"""`ethertable --version`"""

from argparse import Namespace
from importlib.metadata import version


def run(arguments: Namespace) -> int:
    print("ethertable", version("ethertable"))
    return 0
