import os
from contextlib import closing
from multiprocessing import active_children

import pytest

from game.ai.workers import WorkerLost, Workers


def die_at_five(number):
    return os._exit(1) if number == 5 else number


def fail_at_five(number):
    return number // (number != 5)


@pytest.mark.parametrize(("work", "failure"), [(die_at_five, WorkerLost), (fail_at_five, ZeroDivisionError)])
def test_all_that_came_before_a_failure_is_given_first(work, failure):
    given = []
    with closing(Workers(work, range(50), jobs=2)) as workers, pytest.raises(failure):
        for result in workers:
            given.append(result)
    assert given == [0, 1, 2, 3, 4]
    assert not active_children()
