"""The lines of a game that are not on its table: those that were undone, or played on another device."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from woodwave.play.record import MOST_STEPS, DamagedRecordError, Steps, has_moves

# In all of a game's lines together. Past this the shortest go, so that no row grows without end.
MOST_KEPT_STEPS = 10 * MOST_STEPS


@dataclass(frozen=True, slots=True)
class Lines:
    """A set of lines, none of which is the beginning of another. It stays text until it is needed.

    Each line is a paragraph: how many steps it shares with the line before, then its other steps, one a row.
    """

    text: str = ""

    @classmethod
    def of(cls, lines: Iterable[Steps], *, besides: Iterable[Steps] = ()) -> "Lines":
        """The lines that have a move, without any that another holds, of these or of ``besides``."""
        known = set(besides)
        ordered = sorted({*lines, *known})
        # In sorted order, a line comes just before those that continue it.
        ends = [
            line
            for line, following in zip(ordered, [*ordered[1:], ()], strict=False)
            if line not in known and has_moves(line) and not begins(following, line)
        ]
        paragraphs, before = [], Steps()
        for line in sorted(_longest(ends)):
            shared = shared_steps(before, line)
            paragraphs.append("\n".join([str(shared), *line[shared:]]))
            before = line
        return cls("\n\n".join(paragraphs))

    def __bool__(self) -> bool:
        return bool(self.text)

    def __iter__(self) -> Iterator[Steps]:
        line, total = Steps(), 0
        for paragraph in filter(None, self.text.split("\n\n")):
            shared, *own = paragraph.split("\n")
            if not (own and len(shared) < 10 and shared.isdecimal() and int(shared) <= len(line)):
                raise DamagedRecordError("A kept line cannot be read.")
            line = (*line[: int(shared)], *own)
            total += len(line)
            if total > MOST_KEPT_STEPS or len(line) > MOST_STEPS + 1:
                raise DamagedRecordError("The kept lines are too long.")
            yield line


def begins(line: Steps, beginning: Steps) -> bool:
    """Whether the line starts with those steps."""
    return line[: len(beginning)] == beginning


def shared_steps(one: Steps, other: Steps) -> int:
    """How many steps two lines have in common before they part."""
    differences = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def _longest(lines: list[Steps]) -> Iterator[Steps]:
    total = 0
    for line in sorted(lines, key=len, reverse=True):
        total += len(line)
        if total > MOST_KEPT_STEPS:
            return
        yield line
