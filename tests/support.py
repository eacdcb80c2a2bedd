"""Helpers that tests share: random rules, random play, and reshuffling what a seat cannot see.

Those that use chance take a `random.Random`, so a test's seed settles all that it tries.
"""

from dataclasses import replace

import muggins
from muggins.rules.deal import Deal
from muggins.rules.notation import read_tiles
from muggins.rules.options import PRESETS
from muggins.rules.tiles import BIT, in_order, tiles_in

TRAIN = "mexican-train"
LINE_GAMES = tuple(game for game in PRESETS if game != TRAIN)


def position(game, hands, moves="", *, boneyard="", leader=None, **options):
    """A deal written out: `position("block", "6-6 2-1 / 6-3 5-4", "6-6, 6-3 left")`.

    `boneyard` names its first tiles, and the rest follow from 0-0 up.
    """
    held = tuple(in_order(read_tiles(hand, 12)) for hand in hands.split("/"))
    match = muggins.Match(muggins.Rules.of(game, players=len(held), hand=len(held[0]), **options))
    opening = replace(match.next_opening(), hands=held)
    first = read_tiles(boneyard, 12)
    rest = (tile for tile in tiles_in(opening.unseen) if tile not in first)
    opening = replace(opening, boneyard=(*first, *rest))
    return after(match.with_deal(Deal.begin(opening.led_by(leader) if leader else opening)), moves)


def after(match, moves):
    """The match after these moves, which have commas between them."""
    for move in filter(None, moves.split(",")):
        match = match.play(move)
    return match


def legal(match):
    return {str(move) for move in match.legal_moves}


def random_rules(rng, trains=None):
    """Any rules that go together. `trains` picks Mexican Train or the line games."""
    if trains is None:
        trains = rng.random() < 0.3
    while True:
        game = TRAIN if trains else rng.choice(LINE_GAMES)
        options = {
            name: rng.choice([*option.words, *option.numbers])
            for name, option in PRESETS[game].options.items()
            if name not in ("hand", "target", "rounds") and rng.random() < 0.6
        }
        options["hand"] = rng.choice(["auto", "auto", rng.randint(1, 4), rng.randint(1, 14)])
        if trains:
            options["rounds"] = rng.randint(1, 4)
        else:
            options["target"] = rng.choice([0, 15, 40, 100, 250])
        try:
            return muggins.Rules.of(game, **options)
        except muggins.RulesError:
            continue


def positions(rules, rng, deals=1):
    """The match after each shuffle and each random move, for this many deals at most."""
    match = muggins.Match(rules)
    while len(match.deals) < deals and not match.winners:
        match = match.next_deal(seed=rng.getrandbits(64))
        yield match
        while not match.deal.over:
            match = match.play(rng.choice(match.legal_moves))
            yield match


def random_match(rules, rng, deals=1):
    """A match played at random to the end of this many deals, or until it is won."""
    *_, match = positions(rules, rng, deals)
    return match


def random_position(rules, rng, deals=1):
    """A match in which some seat is to move."""
    return rng.choice([match for match in positions(rules, rng, deals) if match.turn])


def reshuffled(match, seat, rng):
    """The match with the tiles that `seat` cannot see dealt anew, every move still legal."""
    deal = match.deal
    hidden = tuple(hand if n == seat else None for n, hand in enumerate(deal.opening.hands, 1))
    seen = Deal.begin(replace(deal.opening, hands=hidden, boneyard=None, commit=None, salt=None))
    hands, drawn = _dealt_anew(seen, [played.seen_by(seat) for played in deal.history], rng)
    dealt = {*drawn, *(tile for hand in hands for tile in hand)}
    undrawn = [tile for tile in deal.opening.tiles if tile not in dealt]
    rng.shuffle(undrawn)
    twin = Deal.begin(replace(seen.opening, hands=hands, boneyard=(*drawn, *undrawn)))
    for played in deal.history:
        twin = twin.play(played.seen_by(None).move)
    return match.with_deal(twin)


def _dealt_anew(deal, history, rng):
    """Random hands, and tiles in the order drawn, that fit a deal with hidden hands."""
    size = deal.rules.hand_size
    # Each place is a list that will get one tile; `held` runs alongside each hand's slots.
    dealt = [[[tile] for tile in hand.tiles] or [[] for _ in range(size)] for hand in deal.hands]
    held = [[place for place in places if not place] for places in dealt]
    draws = []
    for played in history:
        tile, places = played.move.tile, held[played.seat - 1]
        if played.move.kind == "draw":
            draws.append([tile] if tile else [])
            places += [] if tile else [draws[-1]]
        elif tile and places:
            places.pop(_tightest(deal.hands[played.seat - 1], tile)).append(tile)
        deal = deal.play(played.move, played.seat)
    slots = [banned for hand in deal.hands for banned in hand.slots]
    open_places = [place for places in held for place in places]
    for tile, slot in _random_matching(slots, tiles_in(deal.unplaced), rng).items():
        open_places[slot].append(tile)
    hands = tuple(in_order(tile for (tile,) in places) for places in dealt)
    return hands, [tile for (tile,) in draws]


def _tightest(hand, tile):
    return next(place for place, banned in enumerate(hand.slots) if not banned & BIT[tile])


def _random_matching(slots, tiles, rng):
    """Maps a tile to each slot's index, by augmenting paths in a random order."""
    holder = {}

    def place(slot, tried):
        allowed = [tile for tile in tiles if not slots[slot] & BIT[tile]]
        rng.shuffle(allowed)
        for tile in sorted(allowed, key=lambda tile: tile in holder):
            if tile not in tried:
                tried.add(tile)
                if tile not in holder or place(holder[tile], tried):
                    holder[tile] = slot
                    return True
        return False

    for slot in range(len(slots)):
        assert place(slot, set())
    return holder


def quick_bot(level, seed):
    """`master` at a small budget, and any other level as it comes."""
    return muggins.bot(level, seed, budget=24 if level == "master" else None)
