"""The back end for x86-64: from the IR to GNU assembly in Intel syntax."""
