from tools import protocol_types


def test_the_browsers_types_are_the_servers():
    written = protocol_types.FILE.read_text(encoding="utf-8")
    assert written == protocol_types.source(), "Run python -m tools.protocol_types."
