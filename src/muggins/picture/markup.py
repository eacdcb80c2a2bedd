"""SVG elements as text."""

import re
from html import escape

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def element(name: str, *children: str, **attributes: str | float) -> str:
    """`children` are markup. In an attribute's name, `_` stands for `-`."""
    spelled = "".join(
        f' {key.replace("_", "-")}="{_spelled(value)}"' for key, value in attributes.items()
    )
    return f"<{name}{spelled}>{''.join(children)}</{name}>" if children else f"<{name}{spelled}/>"


def plain(words: str) -> str:
    """Anybody's words, as markup that shows them and does nothing else."""
    return escape(NOT_IN_XML.sub("", words))


def moved(x: float, y: float, *children: str, scale: float = 1) -> str:
    return element("g", *children, transform=f"translate({x:g} {y:g}) scale({scale:g})")


def _spelled(value: str | float) -> str:
    return plain(value) if isinstance(value, str) else f"{value:g}"
