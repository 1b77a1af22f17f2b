"""What build systems expect of `cc`, and --system. An ordinary compile imports none of this."""
