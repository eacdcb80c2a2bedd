"""Teaches Numba operations on the engine's own types."""

from collections.abc import Callable, Sequence
from typing import Any

from numba import types
from numba.core.typing.templates import ConcreteTemplate, infer_global
from numba.extending import lower_builtin

SAME = None  # in a signature: whichever of the types is being taught


def teach(
    function: Any,
    kinds: Sequence[Any],
    result: Any,
    operands: Sequence[Any],
    emit: Callable[..., Any],
) -> None:
    """Compile calls to `function` as `emit`, which gets an LLVM builder and the operands."""
    cases = [(result or kind)(*(each or kind for each in operands)) for kind in kinds]
    template = type("Taught", (ConcreteTemplate,), {"key": function, "cases": cases})
    infer_global(function, types.Function(template))
    for case in cases:
        lower_builtin(function, *case.args)(lambda _, builder, _case, args: emit(builder, *args))
