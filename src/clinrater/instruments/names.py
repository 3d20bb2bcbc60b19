"""How a name that a user typed is matched to an instrument's."""

import re
from collections.abc import Sequence

from clinrater.tables import column_key


def plain_spelling(name: str) -> str:
    """`phq8` for `PHQ-8`."""
    return re.sub(r"[-_ ]", "", name.lower())


def matching(names: Sequence[str], wanted: str | None) -> list[str]:
    """Those that `wanted` may mean: itself, else any spelled alike. None means all of them."""
    return [name for name in names if name == wanted] or [
        name for name in names if wanted is None or column_key(name) == column_key(wanted)
    ]
