"""What expressions mean. The parser builds each node through a function here, which checks the
operands, makes conversions explicit, and works out the node's type and any constant value."""
