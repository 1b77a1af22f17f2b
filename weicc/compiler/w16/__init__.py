"""The back end for w16, a 16-bit computer. It runs inside the package ip16, with that model."""
