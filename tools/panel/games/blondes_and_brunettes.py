"""The panel at Blondes and Brunettes, which it plays as Wood."""

from tools.panel.games import wood
from tools.panel.table import Table, carry, turn_over
from woodwave.solving.kernel.compiler import helper

think, is_won = wood.think, wood.is_won


@helper
def follow_up(table: Table, source: int) -> None:
    """The stock turns one card, and a gap fills from the waste or else from the stock."""
    waste = len(table.sizes) - 2
    wood.follow_up(table, source)
    if wood.RESERVE < source < waste and not table.sizes[source]:
        if table.sizes[waste]:
            carry(table, waste, source, 1)
        elif table.sizes[waste + 1]:
            turn_over(table, waste + 1, source)
