"""The fast copy of the rules, compiled by Numba. Importing this file alone costs nothing."""

import threading

being_compiled = threading.Event()
