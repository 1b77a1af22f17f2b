"""Checking a finished site: its links lead somewhere, and it loads nothing from other hosts."""

import os
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

HIGHLIGHTING = re.compile(r'<span class="\w+">|</span>')  # most of the tags, and none that matter


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors = {""}
        self.links: dict[tuple[str, str], None] = {}  # each tag and its address, once
        self.feed(HIGHLIGHTING.sub("", path.read_text("utf-8")))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name == "id":
                self.anchors.add(value or "")
            elif name in ("href", "src"):
                self.links[tag, value or ""] = None


def broken_links(site: Path) -> list[str]:
    site = site.resolve()
    files = {path for path in site.rglob("*") if path.is_file()}
    pages = {path: Page(path) for path in sorted(files) if path.suffix == ".html"}

    def fault_of(path: Path, tag: str, address: str) -> str:
        url = urlsplit(address)
        if url.scheme or url.netloc:
            return "" if tag == "a" or url.scheme == "data" else "is loaded from another host"
        target = Path(os.path.normpath(path.parent / unquote(url.path))) if url.path else path
        if target not in files:
            return "is not in the book"
        is_lost = target in pages and unquote(url.fragment) not in pages[target].anchors
        return "has no such anchor" if is_lost else ""

    return [
        f"{path.relative_to(site).as_posix()}: {address} {fault}"
        for path, page in pages.items()
        for tag, address in page.links
        if (fault := fault_of(path, tag, address))
    ]
