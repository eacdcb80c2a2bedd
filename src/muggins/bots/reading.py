"""What the lead, the draws and the passes give away about the other hands."""

from muggins.rules.opening import outranking
from muggins.rules.tiles import mask_of, suits
from muggins.rules.view import View


def possible_tiles(view: View) -> dict[int, int]:
    """For each other seat, the mask of the unseen tiles that it may hold.

    One mask a seat, changed once a move, is less than can be deduced but is never wrong.
    """
    unseen = mask_of(view.unseen)
    led = view.layout.laid[0].tile if view.forced_lead and view.layout.laid else None
    banned = dict.fromkeys(view.rules.seats, outranking(led) if led else 0)
    drawer = None
    for played in view.history:
        if played.lacked:
            # A drawn tile that did not fit stays in the hand, free of all the earlier bans.
            earlier = 0 if drawer == played.seat else banned[played.seat]
            banned[played.seat] = earlier | suits(played.lacked)
        drawer = played.seat if played.move.kind == "draw" else None
    return {seat: unseen & ~mask for seat, mask in banned.items() if seat != view.seat}
