"""The baked sounds match their recipes and are gentle on the ear."""

import wave
from pathlib import Path

import numpy as np
import pytest

from tools.art.sounds import FOLDER, FULL_SCALE, RATE, RECIPES, Signal, bake, mix, peak, render, rms

EFFECTS = [name for name, recipe in RECIPES.items() if not recipe.loop]


def load(name: str, folder: Path = FOLDER) -> Signal:
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22_050)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(np.float64)


def dbfs(amplitude: float) -> float:
    return float(20 * np.log10(amplitude / FULL_SCALE))


def treble_share(sound: Signal) -> float:
    power = np.abs(np.fft.rfft(sound)) ** 2
    return float(power[np.fft.rfftfreq(len(sound), 1 / RATE) > 6000].sum() / power.sum())


def test_every_recipe_is_baked_and_no_file_is_left_over() -> None:
    assert {path.stem for path in FOLDER.glob("*.wav")} == set(RECIPES)


@pytest.mark.parametrize("name", RECIPES)
def test_the_file_matches_its_recipe(name: str) -> None:
    # Another processor may round a sample the other way.
    np.testing.assert_allclose(
        load(name), render(name), rtol=0, atol=1, err_msg="Run `python -m tools.art.sounds`."
    )


def test_baking_makes_the_folder_and_keeps_every_sample(tmp_path: Path) -> None:
    bake("click", tmp_path / "new")
    np.testing.assert_array_equal(load("click", tmp_path / "new"), render("click"))


@pytest.mark.parametrize(("name", "seconds"), [("shuffle", 0.7), ("win", 1.5), ("ambience", 24)])
def test_lengths(name: str, seconds: float) -> None:
    assert len(load(name)) / RATE == pytest.approx(seconds)


@pytest.mark.parametrize("name", RECIPES)
def test_there_is_no_offset_and_no_harsh_treble(name: str) -> None:
    sound = load(name)
    assert abs(sound.mean()) < 0.5
    assert treble_share(sound) < 1e-4


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_soft_but_audible(name: str) -> None:
    assert -18 <= dbfs(peak(load(name))) <= -9


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_in_silence(name: str) -> None:
    sound = load(name)
    assert sound[0] == sound[-1] == 0
    assert peak(sound[:4]) < 0.01 * peak(sound)
    assert peak(sound[-RATE // 500 :]) <= 2


def test_the_ambience_stays_behind_the_effects() -> None:
    sound = load("ambience")
    assert dbfs(rms(sound)) == pytest.approx(-38, abs=0.5)
    assert dbfs(peak(sound)) < -18


def test_the_loop_has_no_seam() -> None:
    sound = load("ambience")
    assert abs(sound[0]) <= 4
    assert abs(sound[0] - sound[-1]) < np.median(np.abs(np.diff(sound)))
    before, after = sound[-RATE // 4 :], sound[: RATE // 4]
    assert dbfs(rms(before)) == pytest.approx(dbfs(rms(after)), abs=3)
    # A break would splash across the spectrum, and a fade would leave a hole.
    seam = np.concatenate([before[-512:], after[:512]])
    assert treble_share(seam * np.hanning(len(seam))) < 1e-4
    assert rms(seam) > rms(sound) / 2


def test_an_overrun_wraps_round_only_in_a_loop() -> None:
    events = [(3 / RATE, np.array([1.0, 2.0]))]
    assert mix(4 / RATE, events).tolist() == [0, 0, 0, 1]
    assert mix(4 / RATE, events, loop=True).tolist() == [2, 0, 0, 1]
