"""Advice for a player, from what that player can see."""

from muggins.coach.hints import Hint, hint

__all__ = ["Hint", "hint"]
