"""The route that says how the server, its models and its store are."""

from typing import Literal

from fastapi import APIRouter

from clinrater.council.decision import ModelHealth
from clinrater.record import Record
from clinrater.store.engine import StoreError
from clinrater.web.caller import current_caller
from clinrater.web.desk import TheDesk
from clinrater.web.state import TheStore

router = APIRouter(prefix="/api")


class Health(Record):
    status: Literal["ok", "degraded"]
    models: tuple[ModelHealth, ...]
    store: Literal["ready", "down"]
    cases_in_hand: int
    capacity: int
    jobs_in_hand: int | None
    """Interviews queued or being rated, for a caller who may see them all."""


@router.get("/health", summary="Check the server and each model")
def health(desk: TheDesk, store: TheStore) -> Health:
    """Answers 200 while the server runs, since the safety net needs no model."""
    models = desk.council.health()
    caller, jobs = current_caller.get(), None
    if caller is None:
        # Names and causes hold this machine's paths and addresses.
        models = tuple(each.model_copy(update={"model": "", "detail": None}) for each in models)
    try:
        jobs = store.jobs.count_open()
        readable = True
    except StoreError:
        readable = False
    return Health(
        status="ok" if readable and all(each.status == "ready" for each in models) else "degraded",
        models=models,
        store="ready" if readable else "down",
        cases_in_hand=desk.in_hand,
        capacity=desk.capacity,
        jobs_in_hand=jobs if caller and caller.may_see(None) else None,
    )
