"""How often something may happen."""


class RateLimit:
    """Up to `burst` at once, earned back at a steady rate."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = burst
        self._per_second = per_second
        self._counted = 0.0

    def left(self, now: float) -> float:
        earned = (now - self._counted) * self._per_second
        self._left, self._counted = min(self._burst, self._left + earned), now
        return self._left

    def spend(self, now: float, amount: float = 1) -> bool:
        """Whether there was enough."""
        enough = self.left(now) >= amount
        self._left -= amount * enough
        return enough

    def give_back(self) -> None:
        self._left = min(self._burst, self._left + 1)
