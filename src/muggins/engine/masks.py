"""Groups of tiles as machine words: 64 bits up to double-nine, and 128 for double-twelve.

A mask is a type of its own, so it never mixes with an int by accident, and the same source
compiles for either width. Masks take `&`, `|`, `^`, `~` and `==`, and an empty one is false.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from muggins.engine.instructions import SAME, teach

Mask: TypeAlias = int
INT, NEVER_EMPTY = ir.IntType(64), ir.IntType(1)(1)


class MaskType(types.Type):
    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"mask{bits}")


@register_model(MaskType)
class _MaskModel(models.PrimitiveModel):
    def __init__(self, manager: Any, mask: MaskType) -> None:
        super().__init__(manager, mask, ir.IntType(mask.bits))


NARROW, WIDE = MaskType(64), MaskType(128)


def width_for(tiles: int) -> MaskType:
    return NARROW if tiles <= NARROW.bits else WIDE


def _teach(function: Any, result: Any, operands: tuple[Any, ...], emit: Callable[..., Any]) -> None:
    teach(function, (NARROW, WIDE), result, operands, emit)


# What each operation means, in plain Python. Compiled code uses the instructions further down.


def size_of(tiles: Mask) -> int:
    return tiles.bit_count()


def lowest(tiles: Mask) -> int:
    return highest(tiles & -tiles)


def highest(tiles: Mask) -> int:
    return tiles.bit_length() - 1


def but_lowest(tiles: Mask) -> Mask:
    return tiles & (tiles - 1)


def above(tiles: Mask, tile: int) -> Mask:
    return tiles & -2 << tile


def empty_like(_tiles: Mask) -> Mask:
    return 0


def bit_like(_tiles: Mask, tile: int) -> Mask:
    return 1 << tile


def word_of(tiles: Mask, which: int) -> int:
    """The low (0) or high (1) 64 bits."""
    return tiles >> 64 * which & 2**64 - 1


def _shifted(builder: Any, value: int, like: Any, places: Any) -> Any:
    return builder.shl(like.type(value), builder.zext(places, like.type))


def _highest(builder: Any, tiles: Any) -> Any:
    zeros = builder.trunc(builder.ctlz(tiles, NEVER_EMPTY), INT)
    return builder.sub(INT(tiles.type.width - 1), zeros)


def _word_of(builder: Any, tiles: Any, which: Any) -> Any:
    both = ir.IntType(128)
    places = builder.mul(builder.zext(which, both), both(64))
    return builder.trunc(builder.lshr(builder.zext(tiles, both), places), INT)


_ONE, _TWO, _WITH_INT = (SAME,), (SAME, SAME), (SAME, types.int64)
for _plain, _in_place, _emit in (
    (operator.and_, operator.iand, ir.IRBuilder.and_),
    (operator.or_, operator.ior, ir.IRBuilder.or_),
    (operator.xor, operator.ixor, ir.IRBuilder.xor),
):
    _teach(_plain, SAME, _TWO, _emit)
    _teach(_in_place, SAME, _TWO, _emit)
_teach(operator.invert, SAME, _ONE, ir.IRBuilder.not_)
_teach(operator.eq, types.boolean, _TWO, lambda b, x, y: b.icmp_unsigned("==", x, y))
_teach(operator.ne, types.boolean, _TWO, lambda b, x, y: b.icmp_unsigned("!=", x, y))
_teach(operator.not_, types.boolean, _ONE, lambda b, x: b.icmp_unsigned("==", x, x.type(0)))
_teach(bool, types.boolean, _ONE, lambda b, x: b.icmp_unsigned("!=", x, x.type(0)))
_teach(size_of, types.int64, _ONE, lambda b, x: b.trunc(b.ctpop(x), INT))
_teach(lowest, types.int64, _ONE, lambda b, x: b.trunc(b.cttz(x, NEVER_EMPTY), INT))
_teach(highest, types.int64, _ONE, _highest)
_teach(but_lowest, SAME, _ONE, lambda b, x: b.and_(x, b.sub(x, x.type(1))))
_teach(empty_like, SAME, _ONE, lambda _, x: x.type(0))
_teach(above, SAME, _WITH_INT, lambda b, x, tile: b.and_(x, _shifted(b, -2, x, tile)))
_teach(bit_like, SAME, _WITH_INT, lambda b, x, tile: _shifted(b, 1, x, tile))
_teach(word_of, types.uint64, _WITH_INT, _word_of)
