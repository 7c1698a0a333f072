"""A layout file is read however it was saved."""

import re

import pytest

import woodwave
from woodwave.cli.files.layout_file import read_layout

DEAL = woodwave.deal("wave-motion", 1)
LAYOUT = f"{DEAL}\n".replace("\n", "\r\n")
WITH_SYMBOLS = re.sub(r"(?<=[0-9ATJQK])[CDHS]\b", lambda suit: "♣♦♥♠"["CDHS".index(suit[0])], LAYOUT)


@pytest.fixture
def read(tmp_path):
    def position_in(data):
        path = tmp_path / "deal.txt"
        path.write_bytes(data)
        return woodwave.parse(read_layout(str(path)))

    return position_in


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", [LAYOUT, f"Zoë’s deal\r\n{WITH_SYMBOLS}"], ids=["plain", "symbols"])
def test_unicode_is_read_with_a_byte_order_mark(read, text, encoding):
    assert read(f"\ufeff{text}".encode(encoding)) == DEAL


@pytest.mark.parametrize("text", [LAYOUT, f"Zoë’s deal\r\n{WITH_SYMBOLS}"], ids=["plain", "symbols"])
def test_utf_8_needs_no_byte_order_mark(read, text):
    assert read(text.encode()) == DEAL


def test_utf_16_that_cannot_be_told_without_its_mark_is_refused_with_the_remedy(read):
    with pytest.raises(
        woodwave.LayoutError, match=r"UTF-16 with no byte-order mark\. Save the layout as UTF-8"
    ):
        read(("7♦ A♦ 5♣ 3♠ 5♠ 8♣ 2♦ A♥\n" * 7).encode("utf-16-le"))


@pytest.mark.parametrize("space", [" ", "\u00a0"], ids=["spaces", "hard spaces"])
@pytest.mark.parametrize(
    ("encoding", "title"), [("cp1252", "Zoë’s deal"), ("cp1251", "Пасьянс"), ("cp1250", "Příliš žluťoučký")]
)
def test_a_windows_code_page_is_read(read, encoding, title, space):
    assert read(f"{title}\r\n{LAYOUT}".replace(" ", space).encode(encoding)) == DEAL


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(f"# ソリティア\n{LAYOUT}".encode("shift_jis"), id="a comment in Shift JIS"),
        pytest.param(LAYOUT.encode() + b"# \x81\xe9", id="a comment in no encoding"),
        pytest.param(f"{LAYOUT}#".encode("utf-16") + b"\n", id="UTF-16 with a stray byte"),
        pytest.param(f"OTTO'S DEAL\n{LAYOUT}".encode(), id="a title that starts like a font file"),
        pytest.param(("# note\n" * 50_000 + WITH_SYMBOLS).encode(), id="symbols only far down"),
    ],
)
def test_what_surrounds_the_cards_does_not_stop_them_being_read(read, data):
    assert read(data) == DEAL


@pytest.mark.parametrize("data", [bytes(50), LAYOUT.encode() + b"\x01"], ids=["zeros", "a control character"])
def test_what_is_not_text_is_refused(read, data):
    with pytest.raises(woodwave.LayoutError, match="not a text file"):
        read(data)
