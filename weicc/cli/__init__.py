"""The command line: a small module per command, and the driver that joins the stages."""
