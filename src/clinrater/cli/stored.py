"""The store, for the commands that run no model."""

from contextlib import AbstractContextManager, closing
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from clinrater.store.database import Store


def the_store(allow_remote: bool) -> AbstractContextManager["Store"]:
    from clinrater.store.database import Store

    return closing(Store(allow_remote=allow_remote))
