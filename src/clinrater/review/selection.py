"""Which of the store's results a statistic or a table is made from."""

from collections.abc import Sequence

from clinrater.errors import InputError
from clinrater.instruments.loading import stored_name
from clinrater.instruments.names import matching
from clinrater.store.queue import Lot
from clinrater.studies.participants import listed


def of_instrument(lots: Sequence[Lot], instrument: str | None) -> list[Lot]:
    """`instrument` is a name or a YAML file. It is needed if several have reviews."""
    names = sorted({lot.instrument for lot in lots if lot.begun})
    if not names:
        raise InputError(
            "the store holds no reviews. Check the site and DATABASE_URL, "
            "or review some interviews under `clinrater serve`."
        )
    chosen = matching(names, stored_name(instrument) if instrument else None)
    if len(chosen) != 1:
        raise InputError(f"there are reviews for {listed(names)}. Name one with --instrument.")
    return [lot for lot in lots if lot.instrument == chosen[0]]
