"""A page in headless Chromium. Import `page` and `chromium` into a test module to use them."""

import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright
from required import missing

expect.set_options(timeout=30_000)


# Playwright keeps an event loop running while it is open, which breaks later `asyncio.run` calls,
# so the browser does not outlive its module.
@pytest.fixture(scope="module")
def chromium():
    found = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=next(filter(None, found), None))
        except Error:
            missing("BROWSER", "needs Chromium: install it, or run `playwright install chromium`")
        yield browser
        browser.close()


@pytest.fixture
def page(chromium):
    """A fresh tab. The test fails if a script throws or the page breaks its own content policy."""
    context = chromium.new_context(reduced_motion="reduce")
    tab = context.new_page()
    errors = []
    tab.on("pageerror", lambda error: errors.append(error.message))
    tab.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
    yield tab
    context.close()
    assert errors == []
