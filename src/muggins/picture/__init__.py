"""Where each tile lies on the table, and pictures of it. Standard library only."""

from muggins.picture.arrangement import Arrangement, Placed, Spot, arrange
from muggins.picture.table import svg

__all__ = ["Arrangement", "Placed", "Spot", "arrange", "svg"]
