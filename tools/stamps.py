"""Remember that a slow step was finished, and from what, so that it is repeated only after a change."""

import hashlib
from pathlib import Path


class Stamp:
    def __init__(self, file: Path, *inputs: str | bytes) -> None:
        self._file = file
        self._digest = hashlib.sha256(repr(inputs).encode()).hexdigest().encode()

    @property
    def fresh(self) -> bool:
        """The step was finished with these inputs."""
        return self._file.is_file() and self._file.read_bytes() == self._digest

    @property
    def outdated(self) -> bool:
        """The step was finished, but with other inputs."""
        return self._file.is_file() and not self.fresh

    def write(self) -> None:
        self._file.write_bytes(self._digest)

    def remove(self) -> None:
        self._file.unlink(missing_ok=True)
