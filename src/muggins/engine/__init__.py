"""The fast copy of the rules, compiled by Numba. Importing this file alone costs nothing."""
