"""The usual way to get kill odds with numpy, on the cases of kill_odds.rs: follow the HP lost, attack by attack.

Takes the name of a case. Prints JSON: its median time in milliseconds and whether it finished, or null if it has none.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Chances = NDArray[np.float64]
Step = Callable[[Chances], Chances]

GIVE_UP_SECONDS = 5.0
REPEAT_SECONDS = 1.0
LEFT_IN_DOUBT = 1e-9


def flat_range(hit_chance: float, low: int, high: int) -> Step:
    """One cumulative sum over the HP for each attack, however wide the range."""
    each = hit_chance / (high - low + 1)

    def step(lost: Chances) -> Chances:
        below = np.cumsum(lost) * each
        after = lost * (1 - hit_chance)
        after[low:] += below[:-low]
        after[high + 1 :] -= below[: -high - 1]
        return after

    return step


def with_criticals(hp: int) -> Step:
    """One FFT convolution for each attack, since a table with gaps has no sliding sum."""
    plain = np.arange(8000, 20_001)
    line = np.zeros(50_001)
    line[0] = 0.1
    line[plain] += 0.9 * 0.6 / len(plain)
    line[plain * 5 // 2] += 0.9 * 0.4 / len(plain)
    size = 1 << (hp + 3 * len(line)).bit_length()
    attack = np.fft.rfft(line, size) ** 3
    return lambda lost: np.fft.irfft(np.fft.rfft(lost, size) * attack)[:hp]


def finishes(step: Step, hp: int, deadline: float) -> bool:
    """Finds the chance of being alive after each attack, unless the deadline comes first."""
    lost = np.zeros(hp)
    lost[0] = 1
    alive = [1.0]
    while alive[-1] > LEFT_IN_DOUBT:
        if time.perf_counter() > deadline:
            return False
        lost = step(lost)
        alive.append(float(lost.sum()))
    return True


def measure(make_step: Callable[[], Step], hp: int) -> dict[str, float | bool]:
    seconds: list[float] = []
    while sum(seconds) < REPEAT_SECONDS:
        start = time.perf_counter()
        if not finishes(make_step(), hp, start + GIVE_UP_SECONDS):
            return {"ms": GIVE_UP_SECONDS * 1000, "finished": False}
        seconds.append(time.perf_counter() - start)
    return {"ms": statistics.median(seconds) * 1000, "finished": True}


CASES: dict[str, tuple[Callable[[], Step], int]] = {
    "small": (lambda: flat_range(0.5, 1, 30), 200),
    "medium": (lambda: flat_range(0.9, 2000, 3500), 80_000),
    "boss": (lambda: flat_range(1.0, 8000, 20_000), 30_000_000),
    "wide": (lambda: flat_range(0.9, 1, 2_000_000), 5_000_000),
    "criticals_short": (lambda: with_criticals(400_000), 400_000),
}

if __name__ == "__main__":
    case = CASES.get(sys.argv[1])
    print(json.dumps(measure(*case) if case else None))
