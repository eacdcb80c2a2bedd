"""Where each tile lies on the table, and pictures of it. Standard library only."""

from muggins.picture.arrangement import Arrangement, Placed, Spot, arrange

__all__ = ["Arrangement", "Placed", "Spot", "arrange"]
