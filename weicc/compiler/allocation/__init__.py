"""Register allocation for optimised code. It takes longer than linear scan, and chooses better.
Start reading at packing.py."""
