"""An x86-64 Linux computer for any host: Unicorn is its processor, and Python is its kernel."""
