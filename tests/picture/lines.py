"""Legal lines to arrange: from real deals, and of shapes that real deals seldom take."""

import random

import muggins
from muggins.rules.line import Line
from muggins.rules.tiles import full_set


def played_out(game, seed, **options):
    """A match after one deal of random moves."""
    chance = random.Random(seed)
    match = muggins.new(game, seed=seed, target=0, **options)
    while not match.deal.over:
        match = match.play(chance.choice(match.legal_moves))
    return match


def growing(line):
    """The line after each of its tiles."""
    so_far = Line(line.spinner_rule)
    for laid in line.laid:
        so_far = so_far.lay(1, laid.tile, laid.end)
        yield so_far


def awkward(seed, top):
    """A line laid until nothing fits, with lopsided arms and doubles that come in a rush."""
    chance = random.Random(seed)
    free = list(full_set(top))
    chance.shuffle(free)
    line = Line(chance.choice(["none", "tips", "tips"]))
    weights = {end: chance.choice([1, 30, 1000]) for end in ("left", "right", "up", "down")}
    doubles_from = chance.choice([0, 1, chance.randrange(len(free))])

    def appeal(move):
        tile, end = move
        keenness = 1e6 if len(line.laid) >= doubles_from else 1e-9
        return weights.get(end, 1) * (keenness if tile.is_double else 1)

    moves = [(tile, None) for tile in free]
    while moves:
        [(tile, end)] = chance.choices(moves, list(map(appeal, moves)))
        line = line.lay(1, tile, end)
        free.remove(tile)
        moves = [(tile, end.name) for end in line.ends for tile in free if end.number in tile]
    return line


def one_arm(seed, top, end):
    """A whole set of even `top` on a single arm: an Euler tour, by Hierholzer's method."""
    free = list(full_set(top))
    random.Random(seed).shuffle(free)
    trail, tour = [(top, None)], []
    while trail:
        number, _ = trail[-1]
        if tile := next((tile for tile in free if number in tile), None):
            free.remove(tile)
            trail.append((tile.other(number), tile))
        else:
            tour.append(trail.pop()[1])
    lead, *rest = filter(None, tour)
    line = Line("tips").lay(1, lead, None)
    end = end if lead.is_double else "left" if lead.high in rest[0] else "right"
    for tile in rest:
        line = line.lay(1, tile, end)
    return line
