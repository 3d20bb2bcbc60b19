"""The routes that hand out sheets for offline review, and take them back."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response, UploadFile

from clinrater.errors import InputError
from clinrater.review.offline.columns import MOST_INTERVIEWS
from clinrater.review.offline.reading import COLUMNS, Imported, import_sheet
from clinrater.review.offline.writing import take, workbook
from clinrater.review.queue import BATCH
from clinrater.store.queue import View
from clinrater.tables import read_table
from clinrater.web.caller import TheCaller
from clinrater.web.refusals import REFUSALS, invalid
from clinrater.web.review_api import Search
from clinrater.web.state import TheStore
from clinrater.web.upload_limits import UploadRoute

BODY_LIMITS = {"/api/sheets": 16 * 2**20}

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

router = APIRouter(tags=["review"], responses=REFUSALS, route_class=UploadRoute)


@router.post(
    "/api/sheets/new",
    summary="Make a sheet for offline review",
    response_class=Response,
    responses={200: {"description": "The workbook.", "content": {_XLSX: {}}}},
)
def new_sheet(
    store: TheStore,
    caller: TheCaller,
    view: View = "need",
    count: Annotated[int, Query(ge=1, le=MOST_INTERVIEWS)] = BATCH,
    q: Search = "",
) -> Response:
    """The first `count` interviews of a queue. The history records each as opened by the caller."""
    try:
        reviews = take(store, caller.name, caller.sites, view, count, q.strip())
    except InputError as error:
        raise HTTPException(404, str(error)) from None
    headers = {"Content-Disposition": 'attachment; filename="clinrater-review.xlsx"'}
    return Response(workbook(reviews, caller.name), headers=headers, media_type=_XLSX)


@router.post("/api/sheets", summary="Import a filled-in sheet")
def add_sheet(file: UploadFile, store: TheStore, caller: TheCaller) -> Imported:
    """The caller's own, as xlsx or CSV. If any row cannot be used, none is imported."""
    try:
        table = read_table(file.file.read(), "The sheet", expect=COLUMNS)
        return import_sheet(store, table, caller.sites, only=caller.name)
    except InputError as error:
        raise invalid("file", str(error)) from None
