from threading import Thread

from game.ai import courtesy
from game.ai.courtesy import Courtesy


def test_a_search_waits_for_the_end_of_a_frame(monkeypatch):
    monkeypatch.setattr(courtesy, "_LONGEST_WAIT", 60)
    manners = Courtesy()
    with manners.asked():
        (search := Thread(target=manners.give_way)).start()
        search.join(0.05)
        assert search.is_alive()
    search.join(30)
    assert not search.is_alive()


def test_a_search_gets_on_even_if_a_frame_never_ends():
    manners = Courtesy()
    with manners.asked():
        (search := Thread(target=lambda: [manners.give_way() for _ in range(10_000)])).start()
        search.join(30)
        assert not search.is_alive()
