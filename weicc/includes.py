"""Which bundled headers go with a back end."""

from weicc import libc


def include_folder(backend: str) -> str:
    if backend != "w16":
        return libc.INCLUDE_FOLDER
    from weicc import w16

    return w16.INCLUDE_FOLDER
