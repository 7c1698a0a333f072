"""Makes export files as another program would, from docs/library/export-file.md."""

import hashlib
import json


def checksum(content):
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def with_games(file, change):
    """The file with its list of games changed, and a checksum to match."""
    document = json.loads(file)
    content = {"choices": document["choices"], "games": change(document["games"])}
    return json.dumps(document | content | {"checksum": checksum(content)}).encode()
