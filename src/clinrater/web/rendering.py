"""Turns a template into a response."""

import re
from collections.abc import Mapping
from pathlib import Path

from fastapi.responses import HTMLResponse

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
