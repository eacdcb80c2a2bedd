"""Odds, simulation and tournaments."""

from muggins.lab.counting import Odds, odds
from muggins.lab.errors import BotError, Interrupted
from muggins.lab.estimates import Estimate
from muggins.lab.simulation import Side, Simulation, simulate
from muggins.lab.tournament import Arena, Pairing, arena

__all__ = [
    "Arena",
    "BotError",
    "Estimate",
    "Interrupted",
    "Odds",
    "Pairing",
    "Side",
    "Simulation",
    "arena",
    "odds",
    "simulate",
]
