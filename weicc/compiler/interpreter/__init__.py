"""The IR as Python, for --backend ir. weicc/interpreter/ links the text, and runs it."""
