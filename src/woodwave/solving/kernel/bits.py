"""Bit tricks on int64. Words are signed, since Numba turns a mix of signed and unsigned into floats."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.extending import intrinsic

from woodwave.solving.kernel.compiler import helper

_GOLDEN_RATIO = 0x9E3779B97F4A7C15 - 2**64

# Numba takes a function that writes the instruction, and gives back one from a word to a word.
_instruction = cast("Callable[[Callable[..., Any]], Callable[[int], int]]", intrinsic)


@_instruction
def count_bits(_typing: Any, _word: Any) -> Any:
    """How many bits are set."""
    return types.int64(types.int64), lambda _context, builder, _signature, words: builder.ctpop(words[0])


@_instruction
def lowest_bit(_typing: Any, _word: Any) -> Any:
    """The place of the lowest set bit, or 64 if there is none."""
    return types.int64(types.int64), lambda context, builder, _signature, words: builder.cttz(
        words[0], context.get_constant(types.boolean, False)
    )


@_instruction
def bit_length(_typing: Any, _word: Any) -> Any:
    """One more than the place of the highest set bit, or 0 if there is none."""
    return types.int64(types.int64), lambda context, builder, _signature, words: builder.sub(
        context.get_constant(types.int64, 64),
        builder.ctlz(words[0], context.get_constant(types.boolean, False)),
    )


@helper
def mix(digest: int, word: int) -> int:
    """Folds a word into a hash, whose low bits are fit to index a table."""
    digest = (digest ^ word) * _GOLDEN_RATIO
    digest = (digest ^ ((digest >> 32) & 0xFFFFFFFF)) * _GOLDEN_RATIO
    return digest ^ ((digest >> 32) & 0xFFFFFFFF)
