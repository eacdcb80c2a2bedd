"""SVG elements as text."""

import re
from html import escape

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

FRAME, PANEL, FELT = "#14231e", "#21372f", "#1c6b4a"
TEXT, QUIET, GOLD = "#f4efe2", "#a9c0b5", "#f0c96a"


def element(name: str, *children: str, **attributes: str | float) -> str:
    """`children` are markup. In an attribute's name, `_` stands for `-`."""
    spelled = "".join(
        f' {key.replace("_", "-")}="{_spelled(value)}"' for key, value in attributes.items()
    )
    return f"<{name}{spelled}>{''.join(children)}</{name}>" if children else f"<{name}{spelled}/>"


def plain(words: str) -> str:
    """Anybody's words, as markup that shows them and does nothing else."""
    return escape(NOT_IN_XML.sub("", words))


def text(words: str, x: float, y: float, size: float, colour: str, **style: str) -> str:
    return element("text", plain(words), x=x, y=y, font_size=size, fill=colour, **style)


def moved(x: float, y: float, *children: str, scale: float = 1) -> str:
    return element("g", *children, transform=f"translate({x:g} {y:g}) scale({scale:g})")


def _spelled(value: str | float) -> str:
    return plain(value) if isinstance(value, str) else f"{value:g}"
