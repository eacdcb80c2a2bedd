"""Mutable structs on the stack, declared as annotated classes.

Numba's own records cannot hold 128-bit masks, and its arrays cost too much in a loop this tight.
A struct is passed as a pointer. A row in one is indexed with no check, and never from its end.
"""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
)

from muggins.engine.masks import MaskType

T = TypeVar("T")

# A field is an `int`, `bool`, `float`, `Tiles`, `Word`, NamedTuple of ints or another struct,
# or a row of numbers or masks: `Annotated[list[Tiles], 4]`.
Tiles = Annotated[int, "a mask"]
Word = Annotated[int, "unsigned"]
Field = tuple[str, types.Type, int]  # its name, its type, and a row's length or 0


class StructType(types.Type):
    def __init__(self, name: str, fields: tuple[Field, ...]) -> None:
        self.fields = fields
        super().__init__(name)

    def find(self, name: str) -> tuple[int, types.Type, int]:
        return next((n, kind, row) for n, (key, kind, row) in enumerate(self.fields) if key == name)


register_model(StructType)(models.OpaqueModel)


@cache
def struct_type(declared: type[T], mask: MaskType) -> type[T]:
    """What to pass to compiled code, which makes one with `on_stack`."""
    simple = {int: types.int64, bool: types.boolean, float: types.float32}
    simple |= {Tiles: mask, Word: types.uint64}

    def field(name: str, hint: Any) -> Field:
        if hint in simple:
            return name, simple[hint], 0
        if get_origin(hint) is Annotated:
            row, length = get_args(hint)
            return name, simple[get_args(row)[0]], length
        if issubclass(hint, tuple):
            return name, types.NamedUniTuple(types.int64, len(hint._fields), hint), 0
        return name, struct_type(hint, mask), 0

    hints = get_type_hints(declared, include_extras=True)
    fields = tuple(field(*each) for each in hints.items())
    return StructType(f"{declared.__module__}.{declared.__name__}[{mask}]", fields)


def _layout(context: Any, kind: types.Type) -> Any:
    if not isinstance(kind, StructType):
        return context.get_value_type(kind)
    members = ((_layout(context, member), row) for _, member, row in kind.fields)
    return ir.LiteralStructType([ir.ArrayType(m, row) if row else m for m, row in members])


def _whole(context: Any, builder: Any, kind: StructType, struct: Any) -> Any:
    return builder.bitcast(struct, _layout(context, kind).as_pointer())


@infer_getattr
class _Fields(AttributeTemplate):
    key = StructType

    def generic_resolve(self, struct: StructType, name: str) -> types.Type:
        _, kind, row = struct.find(name)
        return types.CPointer(kind) if row else kind


@lower_getattr_generic(StructType)
def _get(context: Any, builder: Any, kind: StructType, struct: Any, name: str) -> Any:
    place, member, row = kind.find(name)
    pointer = cgutils.gep_inbounds(builder, _whole(context, builder, kind, struct), 0, place)
    if row:
        return cgutils.gep_inbounds(builder, pointer, 0, 0)
    if isinstance(member, StructType):
        return builder.bitcast(pointer, cgutils.voidptr_t)
    return builder.load(pointer)


@lower_setattr_generic(StructType)
def _set(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    (kind, given), (struct, value) = signature.args, args
    place, member, _ = kind.find(name)
    pointer = cgutils.gep_inbounds(builder, _whole(context, builder, kind, struct), 0, place)
    builder.store(context.cast(builder, value, given, member), pointer)


def _bytes_in(context: Any, kind: StructType) -> Any:
    return cgutils.intp_t(context.get_abi_sizeof(_layout(context, kind)))


def _on_stack(_typing: Any, like: Any) -> Any:
    kind = getattr(like, "instance_type", like)

    def lower(context: Any, builder: Any, _signature: Any, _args: Any) -> Any:
        with builder.goto_entry_block():
            struct = builder.bitcast(builder.alloca(_layout(context, kind)), cgutils.voidptr_t)
        cgutils.memset(builder, struct, _bytes_in(context, kind), 0)
        return struct

    return kind(like), lower


def _copy(_typing: Any, target: Any, source: Any) -> Any:
    def lower(context: Any, builder: Any, _signature: Any, args: Any) -> None:
        cgutils.raw_memcpy(builder, *args, _bytes_in(context, target), 1)

    return types.void(target, target), lower


def _laid_over(_typing: Any, kind: Any, array: Any) -> Any:
    def lower(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        memory = context.make_array(array)(context, builder, args[-1]).data
        return builder.bitcast(memory, cgutils.voidptr_t)

    return kind.instance_type(kind, array), lower


# A zeroed struct of this type, or like this one. It lasts until the calling function returns.
on_stack: Callable[[type[T]], T] = intrinsic(_on_stack)
another: Callable[[T], T] = on_stack  # type: ignore[assignment]
# A struct that lives in an array's memory, which must be large enough.
laid_over: Callable[[type[T], Any], T] = intrinsic(_laid_over)
copy_into: Callable[[T, T], None] = intrinsic(_copy)
