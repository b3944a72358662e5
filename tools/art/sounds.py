"""Bake the game's sounds into assets/sounds: `uv run python -m tools.art.sounds`.

Nothing is sampled. A struck thing is a few damped sine waves (its modes), and a rubbed or
burning thing is filtered noise. Each recipe has its own seed, so changing one sound leaves
the others as they were.
"""

import wave
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Signal = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 22_050
FULL_SCALE = 32_767
LOOP_SECONDS = 24.0

# One pentatonic scale, so that tunes which happen to overlap still agree.
G3, C4, E4, G4, A4, C5, D5, E5, G5 = (
    440 * 2 ** (semitones / 12) for semitones in (-14, -9, -5, -2, 0, 3, 5, 7, 10)
)


# Signals


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def ramp(progress: Signal) -> Signal:
    """Rise from 0 to 1 without a corner, which would be heard as a click."""
    return np.sin(np.pi / 2 * np.clip(progress, 0, 1)) ** 2


def swell(seconds: float, rise: float, fall: float) -> Signal:
    """An envelope that is exactly zero at its first and last samples."""
    time = clock(seconds)
    return ramp(time / rise) * ramp(time[::-1] / fall)


def struck(seconds: float, attack: float, decay: float) -> Signal:
    """The envelope of a blow: the longer the attack, the softer the mallet."""
    return swell(seconds, attack, seconds / 4) * np.exp(-clock(seconds) / decay)


def band(signal: Signal, low: float, high: float, order: int = 2) -> Signal:
    """A Butterworth-shaped band-pass. It treats the signal as a circle, so loops stay loops."""
    hertz = np.fft.rfftfreq(len(signal), 1 / RATE)
    above = (hertz / low) ** order / np.hypot(1, (hertz / low) ** order)
    below = 1 / np.hypot(1, (hertz / high) ** order)
    return np.fft.irfft(np.fft.rfft(signal) * above * below, len(signal))


def noise(rng: Generator, seconds: float, low: float, high: float, order: int = 2) -> Signal:
    """Noise between two frequencies, with an RMS of 1."""
    coloured = band(rng.standard_normal(samples(seconds)), low, high, order)
    return coloured / rms(coloured)


def drift(rng: Generator, seconds: float, hertz: float, depth: float) -> Signal:
    """A gain that wanders around 1 at about `hertz`, because nothing natural is steady."""
    return np.exp(depth * noise(rng, seconds, hertz / 4, hertz, order=4))


def mix(seconds: float, events: Iterable[tuple[float, Signal]], *, loop: bool = False) -> Signal:
    """Add up (start, sound) pairs. What overruns the end is cut off, or wraps round in a loop."""
    track = np.zeros(samples(seconds))
    for start, sound in events:
        places = samples(start) + np.arange(len(sound))
        if loop:
            places %= len(track)
        inside = places < len(track)
        track[places[inside]] += sound[inside]
    return track


# Materials


class Mode(NamedTuple):
    """One way in which a body vibrates, relative to its lowest."""

    ratio: float
    level: float
    life: float


# Wood's modes are out of tune with each other, which makes a knock rather than a note.
WOOD = (Mode(1, 1, 1), Mode(1.58, 0.5, 0.7), Mode(2.45, 0.3, 0.45), Mode(3.9, 0.12, 0.3))
# A marimba bar is carved until its overtones lie near 4 and 10 times its pitch.
MARIMBA = (Mode(1, 1, 1), Mode(3.98, 0.2, 0.25), Mode(9.9, 0.03, 0.08))
# The close pair beats slowly, as in a chime that is not quite round.
CHIME = (Mode(1, 1, 1), Mode(1.004, 0.25, 1), Mode(2, 0.14, 0.5), Mode(2.76, 0.04, 0.25))


def ring(body: Iterable[Mode], pitch: float, decay: float, attack: float) -> Signal:
    """Strike a body and let it ring until it is some 60 dB quieter."""
    seconds = 7 * decay
    time = clock(seconds)
    sound = np.zeros_like(time)
    for mode in body:
        tone = np.sin(2 * np.pi * pitch * mode.ratio * time)
        sound += mode.level * tone * struck(seconds, attack, decay * mode.life)
    return sound


def puff(rng: Generator, low: float, high: float, decay: float) -> Signal:
    """The burst of noise when two surfaces meet."""
    seconds = 7 * decay
    return noise(rng, seconds, low, high) * struck(seconds, decay / 3, decay)


def knock(rng: Generator, pitch: float, decay: float) -> Signal:
    contact = 0.15 * puff(rng, pitch, 4 * pitch, decay / 4)
    return mix(7 * decay, [(0, ring(WOOD, pitch, decay, attack=decay / 8)), (0, contact)])


def marimba(rng: Generator, pitch: float, decay: float) -> Signal:
    mallet = 0.05 * puff(rng, 200, 1200, 0.005)
    return mix(7 * decay, [(0, ring(MARIMBA, pitch, decay, attack=0.004)), (0, mallet)])


def slide(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    """Paper dragged over cloth; the quick drift is the weave."""
    friction = noise(rng, seconds, low, high) * drift(rng, seconds, 90, 0.2)
    return friction * swell(seconds, 0.6 * seconds, 0.4 * seconds)


def pat(rng: Generator) -> Signal:
    """A card settling: the air that it pushes out, and the table under it."""
    return mix(0.14, [(0, 0.5 * puff(rng, 250, 1600, 0.011)), (0, 0.6 * knock(rng, 170, 0.018))])


def room(rng: Generator, dry: Signal) -> Signal:
    """Add the short, dark echo of a furnished room, which binds notes into a phrase."""
    echoes = noise(rng, 0.5, 150, 2200) * struck(0.5, 0.025, 0.08)
    echoes /= np.sqrt(np.sum(echoes**2))
    size = len(dry) + len(echoes)
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echoes, size), size)
    return dry + 0.07 * wet[: len(dry)]


# Effects


def click(rng: Generator) -> Signal:
    return mix(0.08, [(0, knock(rng, 560, 0.009)), (0, 0.4 * knock(rng, 240, 0.011))])


def card(rng: Generator) -> Signal:
    return mix(0.3, [(0, 0.13 * slide(rng, 0.18, 600, 2400)), (0.15, pat(rng))])


def flip(rng: Generator) -> Signal:
    edge = 0.3 * puff(rng, 900, 2800, 0.006)
    air = 0.12 * slide(rng, 0.1, 350, 1600)
    return mix(0.22, [(0, edge), (0.005, air), (0.09, 0.7 * pat(rng))])


def shuffle(rng: Generator) -> Signal:
    events = [(0.0, 0.06 * slide(rng, 0.55, 400, 1800)), (0.56, 0.8 * pat(rng))]
    # The cards fall ever faster, and unevenly, or they would buzz like a motor.
    for progress in np.linspace(0, 1, 26):
        start = 0.004 + 0.48 * progress * (1.35 - 0.35 * progress) + rng.uniform(-0.003, 0.003)
        level = (0.15 + 0.25 * np.sin(np.pi * progress)) * rng.uniform(0.7, 1)
        events.append((start, level * puff(rng, 550, rng.uniform(1800, 2800), 0.004)))
    return mix(0.7, events)


def token(rng: Generator) -> Signal:
    touch, seat, board = knock(rng, 720, 0.008), knock(rng, 450, 0.018), knock(rng, 195, 0.026)
    return mix(0.24, [(0, 0.4 * touch), (0.055, seat), (0.056, 0.5 * board)])


def goal(rng: Generator) -> Signal:
    notes = [(0, C4, 0.7), (0.09, E4, 0.75), (0.18, G4, 0.85), (0.28, C5, 1)]
    played = [(start, level * marimba(rng, pitch, 0.14)) for start, pitch, level in notes]
    return room(rng, mix(0.95, played))


def turn(rng: Generator) -> Signal:
    first, second = ring(CHIME, G4, 0.15, attack=0.01), ring(CHIME, C5, 0.19, attack=0.01)
    return room(rng, mix(1.0, [(0, 0.8 * first), (0.17, second)]))


def refuse(rng: Generator) -> Signal:
    # The upper knock carries the sound on laptop speakers, which have no bass.
    return mix(0.22, [(0, knock(rng, 150, 0.03)), (0, 0.4 * knock(rng, 290, 0.02))])


def count(rng: Generator) -> Signal:
    return mix(0.04, [(0, knock(rng, 980, 0.005))])


def win(rng: Generator) -> Signal:
    run = [
        (0.075 * step, (0.55 + 0.04 * step) * marimba(rng, pitch, 0.1))
        for step, pitch in enumerate((C4, E4, G4, A4, C5, D5))
    ]
    # The last chord is spread a little, as mallets never land together.
    chord = [
        (0.53 + 0.016 * step, level * marimba(rng, pitch, 0.22))
        for step, (pitch, level) in enumerate(((G3, 0.3), (C4, 0.5), (E5, 0.55), (G5, 0.4)))
    ]
    return room(rng, mix(1.5, run + chord))


# Ambience. Every layer is built on a circle, so the loop needs no cross-fade.


def flames(rng: Generator) -> Signal:
    murmur = noise(rng, LOOP_SECONDS, 70, 240) * drift(rng, LOOP_SECONDS, 4, 0.2)
    hiss = noise(rng, LOOP_SECONDS, 900, 2800) * drift(rng, LOOP_SECONDS, 9, 0.35)
    return murmur + 0.07 * hiss


def crackles(rng: Generator) -> Signal:
    events = []
    # Wood cracks in flurries. No crack is loud enough to be recognised next time round.
    for flurry in rng.uniform(0, LOOP_SECONDS, 85):
        pitch = rng.uniform(500, 1600)
        for delay in np.cumsum(rng.exponential(0.045, rng.integers(1, 6))):
            crack = puff(rng, pitch, 2 * pitch, rng.uniform(0.001, 0.004))
            events.append((flurry + delay, gain(rng.uniform(-18, 0)) * crack / peak(crack)))
    return mix(LOOP_SECONDS, events, loop=True)


def wind(rng: Generator) -> Signal:
    # The gusts are capped, because one that stood out would give the loop away.
    gusts: Signal = np.tanh(drift(rng, LOOP_SECONDS, 0.2, 0.4))
    # The upper band grows faster, so a gust is brighter as well as louder.
    low, high = noise(rng, LOOP_SECONDS, 160, 420), noise(rng, LOOP_SECONDS, 450, 900, order=3)
    return low * gusts + 0.3 * high * gusts**2


def chirp(pitch: float) -> Signal:
    """Three strokes of a cricket's wing, each sagging in pitch as the wing slows."""
    time = clock(0.026)
    stroke = np.sin(2 * np.pi * pitch * time * (1 - 0.6 * time)) * swell(0.026, 0.01, 0.016)
    return mix(0.11, [(0, 0.7 * stroke), (0.037, stroke), (0.074, 0.8 * stroke)])


def cricket(rng: Generator, start: float, pitch: float, pace: float) -> Signal:
    """One bout of song, which fades in and out."""
    events = [
        (start + pace * beat + rng.uniform(0, 0.04), level * chirp(pitch))
        for beat, level in enumerate(np.sin(np.linspace(0.3, np.pi - 0.3, 9)))
    ]
    return mix(LOOP_SECONDS, events, loop=True)


def ambience(rng: Generator) -> Signal:
    crickets = (
        cricket(rng, 2.0, 3500, 0.56)
        + 0.6 * cricket(rng, 10.5, 3900, 0.47)
        + 0.8 * cricket(rng, 16.0, 3200, 0.66)
    )
    return 0.6 * flames(rng) + 5 * crackles(rng) + 0.65 * wind(rng) + 0.3 * crickets


# Baking


@dataclass(frozen=True)
class Recipe:
    play: Callable[[Generator], Signal]
    level: float  # in dBFS: an effect's peak, or a loop's RMS
    loop: bool = False


# The more often a sound is heard, the quieter it is.
RECIPES = {
    "click": Recipe(click, -16),
    "card": Recipe(card, -14),
    "flip": Recipe(flip, -15),
    "shuffle": Recipe(shuffle, -15),
    "token": Recipe(token, -12),
    "goal": Recipe(goal, -12),
    "turn": Recipe(turn, -14),
    "refuse": Recipe(refuse, -13),
    "count": Recipe(count, -17.5),
    "win": Recipe(win, -10),
    "ambience": Recipe(ambience, -38, loop=True),
}


def soften(signal: Signal) -> Signal:
    """Take off the rumble, and the treble that tires the ear."""
    return band(signal, 45, 4400, order=8)


def finish_effect(signal: Signal, level: float) -> Signal:
    # The padding keeps the circular filter from smearing the attack into the tail.
    margin = samples(0.1)
    softened = soften(np.pad(signal, margin))[margin:-margin]
    seconds = len(signal) / RATE
    fade = swell(seconds, 0.001, seconds / 5)
    # Taking the offset out under the fade keeps both ends at zero.
    faded = (softened - np.average(softened, weights=fade)) * fade
    return faded * (gain(level) / peak(faded))


def finish_loop(signal: Signal, level: float) -> Signal:
    softened = soften(signal)
    # A circle can start anywhere: starting at a gentle zero crossing spares the first play a click.
    start = int(np.argmin(np.abs(softened) + np.abs(np.roll(softened, 1))))
    return np.roll(softened, -start) * (gain(level) / rms(softened))


def render(name: str) -> NDArray[np.int16]:
    """The samples of one sound, the same on every run."""
    recipe = RECIPES[name]
    # Unlike hash(), a checksum does not change from one process to the next.
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    finish = finish_loop if recipe.loop else finish_effect
    return np.rint(finish(recipe.play(rng), recipe.level) * FULL_SCALE).astype(np.int16)


def bake(name: str, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.wav"
    frames = render(name).tobytes()
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(frames)
    return path


def main() -> None:
    for name in RECIPES:
        print(bake(name, FOLDER))


if __name__ == "__main__":
    main()
