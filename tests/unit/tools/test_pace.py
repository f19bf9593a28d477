import pytest

from runward_tools.core.pace import Pace


def drive(pace, start, seconds, allowed, pause):
    """Sends as fast as `pace` lets it, up to 1,000 a second. Returns how many requests were taken and refused."""
    now, taken, refused = start, [], 0
    while (now := max(now + 0.001, pace.ready_at)) < start + seconds:
        pace.send(now)
        if len(taken) < allowed or taken[-allowed] <= now - 1:
            taken.append(now)
        else:
            refused += 1
            pace.slow_down(now, pause)
    return len(taken), refused


@pytest.mark.parametrize("allowed", [2, 50])
@pytest.mark.parametrize("pause", [0.01, 1], ids=["no Retry-After", "Retry-After"])
def test_the_rate_adapts_to_the_providers_and_recovers(allowed, pause):
    pace = Pace()

    taken, refused = drive(pace, 0, 120, allowed, pause)
    assert taken > 0.6 * 120 * allowed
    assert refused < taken / 4

    drive(pace, 120, 25, 10**6, pause)
    assert drive(pace, 145, 1, 10**6, pause)[0] > 990
