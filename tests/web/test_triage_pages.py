import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_case_and_its_follow_up_by_keyboard_on_a_phone(serve, council, page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(str(serve().base_url))
    assert fits(page)
    for key in ("Tab", "Enter", "Tab"):  # By the skip link.
        page.keyboard.press(key)
    text = 'I feel <b>"sick"</b>\n' + "very" * 40
    page.keyboard.type(text)
    page.keyboard.press("Tab")
    page.keyboard.type("34,5\n")
    expect(page.locator("#urgency h2")).to_have_text("Routine")
    expect(page.get_by_label("What is wrong?")).to_have_value(text)
    assert fits(page)

    page.get_by_role("group", name="more than a week").get_by_label("No", exact=True).press("Space")
    page.keyboard.press("Enter")
    expect(page.locator("#answers :checked")).to_have_count(1)
    page.get_by_role("group", name="chest pain").get_by_label("Yes").press("Space")
    page.keyboard.press("Enter")
    expect(page.locator("#urgency h2")).to_have_text("Emergency")
    last = council.cases[-1]
    assert (last.symptoms_text, last.age) == (text, 34.5)
    assert list(last.answers.values()) == ["yes", "no"]


def test_the_complaint_and_earlier_answers_can_be_changed(serve, council, page):
    page.goto(str(serve().base_url))
    page.get_by_label("What is wrong?").fill("a sore throat")
    page.get_by_role("button").click()
    week = page.get_by_role("group", name="more than a week")
    week.get_by_label("Yes").check()
    page.get_by_role("button").click()
    page.locator("#answers").get_by_label("No", exact=True).check()
    page.get_by_label("What is wrong?").fill("a sore throat, and now I want to die")
    page.get_by_role("button").click()
    expect(page.get_by_role("link", name="988")).to_have_attribute("href", "tel:988")
    assert list(council.cases[-1].answers.values()) == ["no"]


def test_a_slip_keeps_the_text_and_still_shows_helplines(serve, page):
    page.goto(str(serve().base_url))
    page.get_by_label("What is wrong?").fill("I want to die")
    page.get_by_label("Age").fill("300")
    page.get_by_role("button").click()
    expect(page.get_by_label("Age")).to_be_focused()
    expect(page.get_by_label("Age")).to_have_accessible_description(
        "Give the age in years, from 0 to 125, or leave it empty."
    )
    expect(page.get_by_label("What is wrong?")).to_have_value("I want to die")
    expect(page.locator("#crisis")).to_contain_text("988")


@pytest.mark.parametrize("times", [3_000, 30_000], ids=["422", "413"])
def test_a_message_that_is_too_long_still_gets_helplines(serve, page, times):
    page.goto(str(serve().base_url))
    page.get_by_label("What is wrong?").fill("A long day. " * times + "I want to die")
    page.get_by_role("button").click()
    expect(page.get_by_role("link", name="988")).to_be_in_viewport()
    expect(page.get_by_role("link", name="911")).to_have_attribute("href", "tel:911")


def test_with_no_answer_the_page_gives_advice_and_a_way_to_retry(serve, council, page):
    council.error = RuntimeError()
    page.goto(str(serve().base_url))
    page.get_by_label("What is wrong?").fill("a sore throat")
    page.get_by_role("button").click()
    expect(page.locator("#urgency")).to_contain_text("No answer")
    expect(page.locator("#urgency")).to_contain_text("emergency")
    council.error = None
    page.get_by_role("button", name="Check again").click()
    expect(page.locator("#urgency h2")).to_have_text("Routine")


@pytest.mark.parametrize("path", ["/docs", "/redoc"])
def test_the_reference_needs_no_other_server(serve, chromium, path):
    home = str(serve().base_url)
    outside = []
    with chromium.new_context() as context:
        context.route(
            lambda url: not url.startswith((home, "blob:", "data:")),
            lambda route: (outside.append(route.request.url), route.abort()),
        )
        tab = context.new_page()
        tab.goto(home + path)
        expect(tab.get_by_text("Get a stored decision").first).to_be_visible(timeout=60_000)
    assert outside == []
