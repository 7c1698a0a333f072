"""The card sprite is complete, up to date, and safe to load as an external file."""

import gzip
import runpy
from pathlib import Path
from xml.etree import ElementTree as ET

import pytest

ROOT = Path(__file__).resolve().parents[2]
TEXT = (ROOT / "src/woodwave/web/static/deck.svg").read_text(encoding="utf-8")
SPRITE = ET.fromstring(TEXT)
BY_ID = {element.attrib["id"]: element for element in SPRITE.iterfind(".//*[@id]")}
RANKS = "A23456789TJQK"
SUITS = "CDHS"
FACES = ("full", "large", "side", "bold", "bold-side")


def references(element: ET.Element) -> list[str]:
    return [use.attrib["href"] for use in element.iterfind(".//{*}use")]


def test_the_sprite_is_what_the_script_builds() -> None:
    build = runpy.run_path(str(ROOT / "art/build_deck.py"))["build"]
    assert build() == TEXT, "run: python art/build_deck.py"


def test_every_symbol_exists_at_its_size() -> None:
    cards = ["back", *(f"{face}-{r}{s}" for face in FACES for r in RANKS for s in SUITS)]
    glyphs = [*(f"rank-{rank}" for rank in RANKS), *(f"suit-{suit}" for suit in SUITS)]
    found = {symbol.get("id"): symbol.get("viewBox") for symbol in SPRITE.iterfind("{*}symbol")}
    assert found == dict.fromkeys(cards, "0 0 100 140") | dict.fromkeys(glyphs, "0 0 100 100")


def test_no_id_is_given_twice() -> None:
    assert len(SPRITE.findall(".//*[@id]")) == len(BY_ID)


def test_every_reference_resolves_and_every_part_is_used() -> None:
    parts = {f"#{part.attrib['id']}" for part in SPRITE.iterfind("{*}defs//*[@id]")}
    assert set(references(SPRITE)) == parts


@pytest.mark.parametrize("face", FACES)
def test_a_card_shows_its_own_rank_and_suit_only(face: str) -> None:
    glyphs = {f"#r{rank}" for rank in RANKS} | {f"#s{suit}" for suit in SUITS}
    for rank in RANKS:
        for suit in SUITS:
            shown = glyphs.intersection(references(BY_ID[f"{face}-{rank}{suit}"]))
            assert shown == {f"#r{rank}", f"#s{suit}"}


def drawn(symbol: str, glyph: str) -> tuple[float, float]:
    """The height of a card's index, and the breadth of its pen, in the units of the glyph."""
    *_, use = BY_ID[symbol].iterfind(f".//{{*}}use[@href='#{glyph}']")
    scale = float(use.attrib["transform"].split()[3])
    return scale, scale * float(use.get("stroke-width", 0))


@pytest.mark.parametrize(("usual", "bold"), [("large", "bold"), ("side", "bold-side")])
def test_bold_faces_are_clearly_larger_than_a_phones_usual_ones(usual: str, bold: str) -> None:
    for rank in RANKS:
        height, pen = drawn(f"{usual}-{rank}S", f"r{rank}")
        bold_height, bold_pen = drawn(f"{bold}-{rank}S", f"r{rank}")
        assert bold_height >= 1.29 * height
        assert bold_pen >= 1.5 * pen
        assert drawn(f"{bold}-{rank}S", "sS")[0] >= 1.3 * drawn(f"{usual}-{rank}S", "sS")[0]


@pytest.mark.parametrize("face", ["full", "side"])
@pytest.mark.parametrize("suit", SUITS)
def test_number_cards_have_that_many_pips(face: str, suit: str) -> None:
    for count, rank in enumerate("23456789T", start=2):
        (pips,) = BY_ID[f"{face}-{rank}{suit}"].iterfind(".//*[@class='pips']")
        assert references(pips) == [f"#s{suit}"] * count
        assert len({pip.get("transform") for pip in pips}) == count


@pytest.mark.parametrize("forbidden", ["<style", "style=", "<text", "<script", "url("])
def test_nothing_fails_in_an_external_sprite(forbidden: str) -> None:
    assert forbidden not in TEXT


def test_the_sprite_is_small() -> None:
    assert len(gzip.compress(TEXT.encode())) <= 22_000
