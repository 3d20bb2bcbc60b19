"""Pages from templates, and errors as JSON or as a page. No error repeats what was sent."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from clinrater.council import Helpline, crisis_for
from clinrater.record import Record
from clinrater.reports.page import environment
from clinrater.web.caller import current_caller

TEMPLATES = Path(__file__).parent / "templates"

_POLICY = re.compile(r'<meta http-equiv="Content-Security-Policy" content="([^"]*)">')


def render(
    template: str, status: int = 200, headers: Mapping[str, str] | None = None, /, **values: object
) -> HTMLResponse:
    page = environment(TEMPLATES).get_template(template)
    html = page.render({"caller": current_caller.get()} | values)
    # `base.html` states the page's policy before any text of a user's.
    stated = _POLICY.search(html)
    return with_policy(HTMLResponse(html, status, headers), stated[1] if stated else "sandbox")


def with_policy(page: HTMLResponse, policy: str) -> HTMLResponse:
    page.headers["Content-Security-Policy"] = f"{policy}; frame-ancestors 'none'"
    return page


_NOT_JSON = "send a JSON object, with the header `Content-Type: application/json`"


class Mistake(Record):
    loc: tuple[str, ...]
    """`body`, then the field."""
    msg: str
    type: str


class Invalid(Record):
    detail: tuple[Mistake, ...]


class Refusal(Record):
    detail: str


class Unavailable(Refusal):
    helplines: tuple[Helpline, ...]
    """With the emergency number, since the sender may need them."""


class InvalidCase(Invalid):
    helplines: tuple[Helpline, ...]


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal},
    422: {"model": Invalid, "description": "A field cannot be used."},
}
"""For a router's `responses`."""


def invalid(field: str, message: str) -> RequestValidationError:
    return RequestValidationError([{"loc": ("body", field), "msg": message, "type": "value_error"}])


def mistakes(errors: Sequence[Mapping[str, Any]], within: str | None = None) -> list[Mistake]:
    """A place stops at its field, since the keys below it are the sender's own words."""
    found = []
    for error in errors[:20]:
        part, *path = (within, *error["loc"]) if within else error["loc"]
        field = [name for name in path[:1] if isinstance(name, str)]
        if field and not re.fullmatch(r"[\w-]{1,40}", field[0], re.ASCII):
            field = ["(an unknown field)"]
        message = error["msg"].removeprefix("Value error, ") if field else _NOT_JSON
        found.append(Mistake(loc=(part, *field), msg=message, type=error["type"]))
    return found


def refuse(
    request: Request, status: int, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    if not request.scope["path"].startswith("/api/"):
        return render("refusal.html", status, headers, message=message, help=crisis_for())
    body = Refusal(detail=message)
    if status == 429 or status >= 500 or _is_triage(request):
        body = Unavailable(detail=message, helplines=crisis_for().numbers)
    return JSONResponse(body.model_dump(), status, headers)


async def on_http_error(request: Request, error: HTTPException) -> Response:
    return refuse(request, error.status_code, error.detail, error.headers)


async def on_invalid(request: Request, error: RequestValidationError) -> Response:
    body = Invalid(detail=tuple(mistakes(error.errors())))
    if _is_triage(request):
        body = InvalidCase(detail=body.detail, helplines=crisis_for().numbers)
    return JSONResponse(body.model_dump(), 422)


def _is_triage(request: Request) -> bool:
    """Nothing has read a case that is refused, so its sender may be in crisis."""
    return bool(request.scope["path"].startswith("/api/triage"))
