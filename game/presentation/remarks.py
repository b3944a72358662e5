"""Something true to say of each entrant of a finished game. A tie is never called a record."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from game.core.rules import Outcome
from game.presentation.standings import all_scores
from game.text.message import Text, ngettext

Scores = tuple[int, ...]
"""By entrant."""


class Remark(NamedTuple):
    entrant: int
    kind: str
    """Two entrants get remarks of one kind only when nothing else can be said."""
    words: Text


FindRemarks = Callable[[Any, Any, Sequence[Any]], Iterable[Remark]]
"""From the cards, the final view and all the events, or none: the most interesting first."""


class Best(NamedTuple):
    entrant: int
    amount: int


def choose_remarks(candidates: Iterable[Remark], outcome: Outcome) -> tuple[Text, ...]:
    """One for each entrant: the first of a kind that nobody else has been given."""
    remarks, chosen = [*candidates], dict[int, Remark]()
    for remark in remarks:
        if all(remark.kind != other.kind for other in chosen.values()):
            chosen.setdefault(remark.entrant, remark)
    for remark in (*remarks, *_final_scores(outcome)):
        chosen.setdefault(remark.entrant, remark)
    return tuple(chosen[entrant].words for entrant in sorted(chosen))


def _final_scores(outcome: Outcome) -> Iterator[Remark]:
    for entrant, score in enumerate(all_scores(outcome)):
        words = ngettext("Finished with {count} point.", "Finished with {count} points.", score)
        yield Remark(entrant, "score", words)


def sole_best(amounts: Sequence[int], least: int = 1) -> Best | None:
    """The one entrant of several with more than any other, if that is enough to mention."""
    most = max(amounts, default=0)
    alone = len(amounts) > 1 and amounts.count(most) == 1
    return Best(amounts.index(most), most) if alone and most >= least else None


def longest_lead(rounds: Sequence[Scores], least: int = 2) -> Best | None:
    """Who was ahead, alone, at the end of the most rounds."""
    leaders = [best.entrant for scores in rounds if (best := sole_best(scores))]
    entrants = range(len(rounds[0]) if rounds else 0)
    return sole_best([leaders.count(entrant) for entrant in entrants], least)


def worst_deficit(rounds: Sequence[Scores], entrant: int) -> tuple[int, int]:
    """The most that an entrant trailed the leader from halfway on, and after which round."""
    behind = [(max(scores) - scores[entrant], number) for number, scores in enumerate(rounds, 1)]
    return max(behind[len(rounds) // 2 - 1 :], default=(0, 0))


def best_rounds(start: Scores, rounds: Sequence[Scores]) -> list[tuple[int, int]]:
    """By entrant, the most points gained in one round, and the last round that gained so many."""
    ends = [start, *rounds]
    return [
        max(((ends[n][each] - ends[n - 1][each], n) for n in range(1, len(ends))), default=(0, 0))
        for each in range(len(start))
    ]
