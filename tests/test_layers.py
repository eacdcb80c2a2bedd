"""Each folder imports only from the rows below its own."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "src" / "muggins"
TOP = {"__init__", "__main__"}
ROWS = [
    TOP,
    {"cli"},
    {"server", "envs"},
    {"coach", "lab"},
    {"bots"},
    {"engine"},
    {"record", "picture"},
    {"rules"},
]
DEPTH = {layer: depth for depth, row in enumerate(ROWS) for layer in row}
NOTEBOOK_PICTURE = ("rules/match.py", "_repr_svg_", "muggins.picture.svg")


def imports(node, package, function=None):
    """Each name imported under this node, with the function that imports it."""
    if isinstance(node, ast.Import):
        yield from ((function, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((function, f"{module}.{alias.name}") for alias in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imports(child, package, node.name if type(node) is ast.FunctionDef else function)


def may_import(layer, name):
    library, _, inside = name.partition(".")
    if library == "muggins":
        other = inside.partition(".")[0]
        return other == layer or DEPTH.get(other, 0) > DEPTH[layer]
    if library == "numba":
        return layer == "engine"
    return layer != "rules" or library in sys.stdlib_module_names


def breaches(path, source):
    layer = Path(path).parts[0].removesuffix(".py")
    assert layer in DEPTH, f"{path} is in no layer"
    package = ".".join(("muggins", *Path(path).parent.parts))
    return [
        f"{path} imports {name}"
        for function, name in imports(ast.parse(source), package)
        if not may_import(layer, name) and (path, function, name) != NOTEBOOK_PICTURE
    ]


def test_the_source_keeps_to_its_layers():
    sources = {p.relative_to(SOURCE).as_posix(): p.read_text("utf-8") for p in SOURCE.rglob("*.py")}
    assert "rules/deal.py" in sources
    assert [breach for path, text in sources.items() for breach in breaches(path, text)] == []


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("rules/deal.py", "import rich"),
        ("rules/match.py", "from muggins.picture import svg"),
        ("record/reader.py", "from ..picture import svg"),
        ("lab/odds.py", "from muggins import coach"),
        ("bots/club.py", "def choose():\n    import numba"),
        ("server/app.py", "import muggins"),
        ("cli/hint.py", "from muggins import loads"),
    ],
)
def test_a_breach_is_found(path, source):
    assert len(breaches(path, source)) == 1
