"""The README and the pages under docs/, taken apart."""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))]


@dataclass(frozen=True)
class Block:
    language: str
    text: str
    heading: str

    @property
    def commands(self):
        """Each shell command, with the output that a `console` block shows under it."""
        text = self.text.replace("\\\n", " ")
        if self.language == "console":
            return [part.partition("\n")[::2] for part in re.split(r"^\$ ", text, flags=re.M)[1:]]
        lines = map(str.strip, text.splitlines()) if self.language in ("sh", "bash") else ()
        return [(line, "") for line in lines if line and not line.startswith("#")]


def _tokens(page):
    return MarkdownIt().enable("table").parse((ROOT / page).read_text(encoding="utf-8"))


def blocks(page):
    found, heading, tokens = [], "", _tokens(page)
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = tokens[at + 1].content
        elif token.type == "fence":
            found.append(Block(token.info.strip(), token.content, heading))
    return found


def inline(page, *kinds):
    return [part for token in _tokens(page) for part in token.children or () if part.type in kinds]


def anchors(page):
    """As GitHub names the headings."""
    tokens = _tokens(page)
    titles = [tokens[at + 1].content for at, t in enumerate(tokens) if t.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def rows(page, header):
    """The rows of every table whose first column's name starts with `header`."""
    found, table = [], None
    for token in _tokens(page):
        if token.type == "table_open":
            table = []
        elif token.type == "tr_open":
            table.append([])
        elif token.type == "inline" and table is not None:
            table[-1].append(token.content)
        elif token.type == "table_close":
            found += table[1:] if table[0][0].startswith(header) else []
            table = None
    return found


def code_in(cell):
    return re.findall(r"`([^`]+)`", cell)
