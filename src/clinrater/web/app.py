"""Puts the routers together into one application."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from clinrater.council.council import Council
from clinrater.council.decision import DISCLAIMER
from clinrater.council.rules import Rules
from clinrater.instruments.loading import load_instrument
from clinrater.instruments.schema import Instrument
from clinrater.store.database import Store
from clinrater.store.engine import StoreError
from clinrater.web import (
    exports,
    health,
    job_api,
    review_api,
    review_pages,
    review_sheets,
    triage_api,
    triage_pages,
)
from clinrater.web.desk import Desk
from clinrater.web.guard import protect
from clinrater.web.refusals import on_http_error, on_invalid
from clinrater.web.settings import ServerSettings
from clinrater.web.worker import Worker

EXPIRY_SECONDS = 60

logger = logging.getLogger(__name__)


def create_app(
    council: Council,
    store: Store,
    settings: ServerSettings,
    worker: Worker | None = None,
    instruments: Sequence[Instrument] = (),
) -> FastAPI:
    """Without a `worker`, jobs wait in the store for a server that has one."""
    if settings.clinrater_only == "triage":
        worker = None
    desk = Desk(
        council,
        store.decisions,
        workers=settings.triage_workers,
        queue=settings.triage_queue,
        deadline=Rules.read().triage_deadline,
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        expiry = asyncio.create_task(_expire(store))
        if worker:
            worker.start(lambda: desk.in_hand)
        yield
        expiry.cancel()
        if worker:
            worker.stop()
        desk.close()

    app: FastAPI = FastAPIOffline(
        title="Clinrater",
        version=version("clinrater"),
        description=DISCLAIMER,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        dependencies=[Depends(_refuse_nul)],
        exception_handlers={HTTPException: on_http_error, RequestValidationError: on_invalid},
        # FastAPI would hand validation errors, with their input, to any OpenTelemetry exporter.
        telemetry=dict.fromkeys(("tracing", "metrics", "logs", "auto_configure"), False),
    )
    app.state.settings, app.state.desk, app.state.store = settings, desk, store
    protect(
        app, store.accounts, settings, body_limits=job_api.BODY_LIMITS | review_sheets.BODY_LIMITS
    )
    app.include_router(triage_api.router)
    app.include_router(health.router)
    app.include_router(triage_pages.router)
    if settings.clinrater_only != "triage":
        app.state.worker, app.state.uploads = worker, 0
        app.state.instruments = instruments or [load_instrument("phq8")]
        app.include_router(job_api.uploads)
        app.include_router(job_api.router)
        app.include_router(exports.router)
        for review in (review_api, review_pages, review_sheets):
            app.include_router(review.router)
    return app


async def _refuse_nul(request: Request) -> None:
    """PostgreSQL takes this character for a fault, which would pass for a store that is down."""
    if any("\0" in text for text in (request.scope["path"], *request.query_params.values())):
        raise HTTPException(404, "Nothing has this address.")


async def _expire(store: Store) -> None:
    while True:
        await asyncio.sleep(EXPIRY_SECONDS)
        try:
            await run_in_threadpool(store.expire)
        except StoreError as error:
            logger.error("Old triage cases were not removed: %s", error)
