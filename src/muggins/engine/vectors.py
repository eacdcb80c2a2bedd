"""A whole layer of the network as one value, which the compiler keeps in vector registers.

Vectors take `+`, `*` by a vector, and `*` by a float32.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, Protocol

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from muggins.engine.instructions import SAME, teach
from muggins.engine.masks import WIDE, Mask

FLOAT, LANE = ir.FloatType(), ir.IntType(32)
FLOATS = types.CPointer(types.float32)
FUSED, ANY_ORDER = ("contract",), ("reassoc",)


class Vector(Protocol):
    def __add__(self, other: Vector) -> Vector: ...
    def __mul__(self, other: Vector | float) -> Vector: ...


class VectorType(types.Type):
    def __init__(self, lanes: int) -> None:
        self.lanes = lanes
        super().__init__(f"vector{lanes}")


@register_model(VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: VectorType) -> None:
        super().__init__(manager, vector, ir.VectorType(FLOAT, vector.lanes))


LONG, SHORT = VectorType(128), VectorType(32)


def _operation(
    result: Any, operands: tuple[Any, ...], emit: Any, kinds: Any = (LONG, SHORT)
) -> Any:
    def only_compiled(*_: object) -> None:
        raise NotImplementedError("vectors exist only in compiled code")

    teach(only_compiled, kinds, result, operands, emit)
    return only_compiled


def _row(builder: Any, kind: Any, floats: Any, row: Any) -> Any:
    return builder.gep(builder.bitcast(floats, kind.as_pointer()), [row])


def _reader(kind: VectorType) -> Callable[[list[float], int], Vector]:
    def read(builder: Any, floats: Any, row: Any) -> Any:
        return builder.load(_row(builder, ir.VectorType(FLOAT, kind.lanes), floats, row), align=4)

    reader: Callable[[list[float], int], Vector] = _operation(
        kind, (FLOATS, types.int64), read, [kind]
    )
    return reader


def _write(builder: Any, floats: Any, row: Any, vector: Any) -> None:
    builder.store(vector, _row(builder, vector.type, floats, row), align=4)


def _scaled(builder: Any, vector: Any, factor: Any) -> Any:
    one_lane = builder.insert_element(vector.type(None), factor, LANE(0))
    every_lane = builder.shuffle_vector(
        one_lane, one_lane, ir.VectorType(LANE, vector.type.count)(None)
    )
    return builder.fmul(vector, every_lane, flags=FUSED)


def _total(builder: Any, vector: Any) -> Any:
    signature = ir.FunctionType(FLOAT, [FLOAT, vector.type])
    name = f"llvm.vector.reduce.fadd.v{vector.type.count}f32"
    add_up = cgutils.get_or_insert_function(builder.module, signature, name)
    return builder.call(add_up, [FLOAT(0), vector], fastmath=ANY_ORDER)


def _is_positive(builder: Any, vector: Any) -> Any:
    return builder.fcmp_ordered(">", vector, vector.type(None))


# The n-th vector in a row of floats.
long_at, short_at = _reader(LONG), _reader(SHORT)
put_at: Callable[[list[float], int, Vector], None] = _operation(
    types.void, (FLOATS, types.int64, SAME), _write
)
total: Callable[[Vector], float] = _operation(types.float32, (SAME,), _total)
# The first vector where the second is above zero, and zero elsewhere.
gated: Callable[[Vector, Vector], Vector] = _operation(
    SAME, (SAME, SAME), lambda b, x, gate: b.select(_is_positive(b, gate), x, x.type(None))
)
positive_lanes: Callable[[Vector], Mask] = _operation(
    WIDE, (SAME,), lambda b, x: b.bitcast(_is_positive(b, x), ir.IntType(LONG.lanes)), [LONG]
)
for _function, _operands, _emit in (
    (operator.add, (SAME, SAME), lambda b, x, y: b.fadd(x, y, flags=FUSED)),
    (operator.iadd, (SAME, SAME), lambda b, x, y: b.fadd(x, y, flags=FUSED)),
    (operator.mul, (SAME, SAME), lambda b, x, y: b.fmul(x, y, flags=FUSED)),
    (operator.mul, (SAME, types.float32), _scaled),
):
    teach(_function, (LONG, SHORT), SAME, _operands, _emit)
