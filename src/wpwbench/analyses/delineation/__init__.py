"""The delineation benchmark, as analyses. `steps/planning/delineation.py` orders them."""
