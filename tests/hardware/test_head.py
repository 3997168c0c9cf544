"""Every trace here is simulated: smooth moves, the jolt of steps, and a sensor's noise."""

import numpy as np
import pytest

from hardware.glasses.buttons import Buttons
from hardware.glasses.head import Head
from hardware.glasses.wire import PITCH_HZ, Press

SEEDS = range(100)


def path(start, *legs):
    """Each leg moves smoothly to an angle in so many seconds."""
    trace = [start]
    for angle, seconds in legs:
        ease = (1 - np.cos(np.linspace(0, np.pi, round(seconds * PITCH_HZ)))) / 2
        trace += list(trace[-1] + (angle - trace[-1]) * ease)
    return np.array(trace, float)


def hold(angle, move_s, hold_s):
    return (angle, move_s), (angle, hold_s)


def walking(rng, trace):
    t, rate = np.arange(len(trace)) / PITCH_HZ, rng.uniform(1.5, 2.3)
    sway = np.sin(2 * np.pi * rate * t) + 0.3 * np.sin(4 * np.pi * rate * t + rng.uniform(0, 6))
    return trace + rng.uniform(5, 14) * sway


def walk(rng):
    glances = [leg for _ in range(8) for leg in hold(rng.uniform(-35, 20), 0.5, rng.uniform(1, 4))]
    return walking(rng, path(0, *glances))


def nods(rng):
    depth, lift, half = rng.uniform(8, 35), rng.uniform(0, 20), rng.uniform(0.15, 0.7)
    return path(0, (0, 2), *[(-depth, half), (lift, half)] * rng.integers(1, 6), *hold(0, half, 3))


def recline(rng):
    return path(0, (0, 2), *hold(rng.uniform(25, 80), rng.uniform(15, 25), 10))


def lie_down(rng):
    return path(0, (0, 2), *hold(rng.uniform(60, 89), rng.uniform(0.8, 2.5), 10))


def brief_glance(rng):
    return path(0, (0, 2), *hold(rng.uniform(18, 35), 0.3, rng.uniform(0.1, 0.3)), *hold(0, 0.3, 3))


def raise_(rng):
    down = hold(rng.uniform(-50, -28), 0.6, rng.uniform(1.5, 8))
    return path(0, *down, *hold(rng.uniform(-7, 7), rng.uniform(0.3, 0.8), 5))


def gaze(rng):
    up = hold(rng.uniform(18, 40), rng.uniform(0.3, 0.8), rng.uniform(1.2, 8))
    return path(0, (rng.uniform(-6, 6), 2), *up, *hold(0, 0.5, 3))


@pytest.mark.parametrize(
    ("movement", "wakes"),
    [
        (walk, []),
        (nods, []),
        (recline, []),
        (lie_down, []),
        (brief_glance, []),
        (raise_, ["raise"]),
        (gaze, ["gaze"]),
    ],
)
def test_only_a_raise_or_a_held_gaze_wakes_it_and_only_once(movement, wakes):
    for seed in SEEDS:
        rng, head = np.random.default_rng(seed), Head()
        trace = movement(rng)
        noisy = trace + rng.normal(0, 0.7, len(trace))
        assert [motion for pitch in noisy.tolist() if (motion := head.feed(pitch))] == wakes, seed


def test_a_click_that_the_frame_also_feels_counts_once():
    buttons = Buttons()
    touches = [
        (Press.SINGLE, 0, "tap"),
        (Press.FRAME_SINGLE, 0.2, None),
        (Press.SINGLE, 0.7, "tap"),
        (Press.FRAME_SINGLE, 5, "tap"),
        (Press.LONG, 5.5, "long_press"),
        (Press.FRAME_SINGLE, 5.8, None),
    ]
    assert [buttons.read(press, at) for press, at, _ in touches] == [x for *_, x in touches]
