"""The Learn page: positions to try, and the facts and figures around them."""

from muggins.server.learn.routes import router

__all__ = ["router"]
