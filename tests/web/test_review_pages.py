from contextlib import closing
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from exported import picked, review, rows, stored
from playwright.sync_api import expect
from reviewing import CHANGE, FORMULA, SCRIPT, filled, stored_madrs, whole
from sample_ratings import UNCHECKED, essay, hamilton, psychosis
from signing_in import PASSWORD, add_reviewer

from clinrater.review import Grade
from clinrater.self_harm import Flag
from clinrater.store import Store

pytestmark = pytest.mark.browser

TRANSCRIPT = f"""Interviewer: How are you sleeping?
Participant: I'd say score 1, most days.
Interviewer: Anything else?
Participant: {FORMULA} {SCRIPT}
"""


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def faults(page):
    return [(f["id"], f["nodes"][0]["html"]) for f in Axe().run(page).response["violations"]]


def stored_review(id):
    with closing(Store()) as store:
        return whole(store, id)


def test_from_upload_through_correction_to_export(serve, page):
    add_reviewer("ana")
    url, errors, asked = serve().base_url, [], []
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    page.context.on("request", lambda request: asked.append(urlsplit(request.url).netloc))
    page.goto(f"{url}/rate")
    page.get_by_label("Name").fill("ana")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Enter")
    page.wait_for_url(f"{url}/rate")
    name = "<img src=x onerror=alert(1)>"
    file = {"name": f"{name}.txt", "mimeType": "text/plain", "buffer": TRANSCRIPT.encode()}
    page.get_by_label("Transcripts").set_input_files(file)
    page.get_by_role("button", name="Start rating").click()
    expect(page.get_by_role("link", name="Open")).to_be_visible()
    assert faults(page) == []

    page.get_by_role("navigation").get_by_role("link", name="Review").click()
    page.get_by_text("Review offline").click()
    assert faults(page) == []
    page.get_by_role("link", name=name).click()
    page.wait_for_url("**/review/*")
    expect(page.locator("#now")).to_contain_text("Total 8 of 24")
    expect(page.locator("mark.lit")).to_have_text("I'd say score 1, most days.")

    press(page, "j k Enter Enter 3 Enter")
    expect(page.get_by_role("alert")).to_contain_text("Give a reason")
    page.keyboard.type(f"{FORMULA} {SCRIPT}")
    press(page, "Escape e Space ArrowDown Space g 2 Tab Tab Tab Space Tab Tab")
    page.keyboard.type(SCRIPT)
    expect(page.locator(".turn.whole")).to_contain_text(SCRIPT)
    expect(page.locator("mark.lit")).to_have_count(0)
    assert faults(page) == []
    press(page, "Enter Enter Enter Enter Enter Enter")
    expect(page.locator("#said")).to_contain_text("The review is complete.")
    expect(page.locator("#now")).to_have_text("Total 10 of 24, moderate")
    expect(page.locator("#before")).to_contain_text("Total 8 of 24")
    page.get_by_role("button", name="Sleep").click()
    expect(page.locator(".open .entries")).to_contain_text(f"Score 3, turn 4. {FORMULA} {SCRIPT}")
    assert faults(page) == []
    assert page.locator("img").count() == 0
    done = stored_review(page.locator("#review").get_attribute("data-id"))
    assert done.grade_by("ana", "sleep") == Grade(accuracy=2, confabulation=True, comment=SCRIPT)

    page.get_by_role("article").get_by_role("link", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert faults(page) == []
    [row] = rows(download.value.path().read_text(encoding="utf-8"))
    assert picked(row, "review reviewers total total_machine") == ["reviewed", "ana", "10", "8"]
    assert picked(row, "sleep_score sleep_score_machine sleep_turns") == ["3", "1", "4"]
    assert (errors, set(asked)) == ([], {url.netloc.decode()})


def test_a_rating_saved_meanwhile_is_shown_and_drafts_are_kept(serve, page):
    id = stored()
    page.goto(f"{serve().base_url}/review/{id}")
    press(page, "j r")
    page.keyboard.type("A draft.")
    press(page, "Escape j")
    review(id, "ben", sleep=1, energy=0, rest=False)
    press(page, "Enter")
    expect(page.locator("#said")).to_contain_text("both ratings stand")
    expect(page.locator("[data-item=mood] [name=reason]")).to_have_value("A draft.")
    # Energy was open when the page was brought up to date, so its other rating is still unseen.
    press(page, "Enter")
    expect(page.locator("#progress")).to_have_text("0 of 8 settled, 2 disputed")
    page.get_by_role("button", name="Sleep").click()
    expect(page.locator(".open .note.warn")).to_contain_text("ben")
    assert faults(page) == []
    press(page, "2 r x Enter")
    expect(page.locator("#progress")).to_have_text("1 of 8 settled, 1 disputed")
    assert stored_review(id).settled["sleep"].rating.scores == {"score": 2}


def test_a_blind_review_by_keyboard_ends_with_the_machines_rating(serve, page):
    id = stored()
    page.goto(f"{serve().base_url}/review?view=blind")
    page.get_by_role("link", name="301").click()
    page.wait_for_url("**/review/*")
    expect(page.locator("#now")).to_have_text("Rating blind")
    press(page, "Enter")
    expect(page.get_by_role("alert")).to_contain_text("Choose a score")
    assert faults(page) == []
    press(page, "n Enter 1 Enter 2 e Space Enter 2 Enter 0 Enter n Enter n Enter n Enter")
    expect(page.locator("#before")).to_contain_text("Total 11 of 24")
    done = stored_review(id)
    assert [item.scores.get("score") for item in done.current.items[:5]] == [None, 1, 2, 2, 0]
    assert [each.turn for each in done.current.items[2].evidence] == [2]
    assert {entry.blind for entry in done.settled.values()} == {True}


def test_two_scales_take_a_key_each_and_evidence_needs_a_score(serve, page):
    id = stored(psychosis())
    page.goto(f"{serve().base_url}/review/{id}")
    press(page, "4 Enter")
    expect(page.get_by_role("alert")).to_contain_text("on each scale")
    press(page, "5 Enter e Space Enter")
    expect(page.get_by_role("alert")).to_contain_text("An item with evidence was discussed")
    expect(page.locator("#progress")).to_have_text("1 of 15 settled")
    assert stored_review(id).settled["Q1"].rating.scores == {"severity": 4, "frequency": 5}


def test_a_save_that_fails_keeps_what_was_typed(serve, page):
    id = stored()
    page.goto(f"{serve().base_url}/review/{id}")
    page.route("**/judgements", lambda route: route.abort(), times=1)
    press(page, "1 r x Enter")
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    press(page, "Enter")
    expect(page.locator("#said")).to_have_text("Saved Loss of interest.")
    assert stored_review(id).settled["interest"].rating.reason == "x"


def test_a_sheet_goes_out_and_comes_back(serve, page):
    id = stored()
    page.goto(f"{serve().base_url}/review")
    page.get_by_text("Review offline").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a sheet").click()
    data = filled(download.value.path().read_bytes(), sleep=CHANGE)
    file = {"name": "s.xlsx", "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_label("A sheet that you filled in").set_input_files(file)
    page.get_by_role("button", name="Import").click()
    expect(page.locator("#sheet-status")).to_contain_text("Rows added: 1.")
    assert stored_review(id).settled["sleep"].offline


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (390, 844), (320, 480)])
def test_enter_never_accepts_a_score_that_is_off_the_screen(serve, page, width, height):
    id = stored()
    page.set_viewport_size({"width": width, "height": height})
    page.goto(f"{serve().base_url}/review/{id}")
    expect(page.get_by_role("heading", name="Possible self-harm")).to_be_in_viewport()
    press(page, "Enter")
    expect(page.locator("#said")).to_contain_text("Check the score")
    expect(page.locator(".open .item-head")).to_be_in_viewport(ratio=0.99)
    assert stored_review(id).state == "unreviewed"
    press(page, "Enter Enter")
    expect(page.locator("#progress")).to_have_text("2 of 8 settled")
    page.evaluate("scrollTo(0, 0)")
    press(page, "Enter")
    expect(page.locator("#said")).to_contain_text("Check the score")


def test_observed_items_are_asked_for_and_each_item_has_its_own_levels(serve, page):
    id = stored(hamilton())
    page.goto(f"{serve().base_url}/review/{id}")
    expect(page.locator("#now")).to_contain_text("Possible total 8 to 22")
    expect(page.locator(".open .item-head")).to_contain_text("Marked for most of the time")
    expect(page.locator("[data-item=insomnia_early] [type=radio]")).to_have_count(3)
    page.locator("[data-item=retardation]").get_by_text("yours to rate").click()
    press(page, "Enter")
    expect(page.get_by_role("alert")).to_contain_text("Choose a score")
    assert faults(page) == []
    press(page, "2 Enter")
    expect(page.locator("#progress")).to_have_text("1 of 17 settled")
    assert stored_review(id).settled["retardation"].rating.scores == {"score": 2}


@pytest.mark.parametrize("view", ["need", "blind"])
def test_an_estimate_a_relatives_words_and_a_missing_check_are_shown(serve, page, view):
    flag = Flag(turn=2, quote="I barely sleep", reported_by="Mum")
    page.goto(
        f"{serve().base_url}/review/{stored(essay(flags=[flag], concerns=[UNCHECKED]))}?view={view}"
    )
    expect(page.locator("#flags > section")).to_contain_text(["reported by Mum", "was not checked"])
    expect(page.locator("#now")).to_contain_text(
        "blind" if view == "blind" else "Estimated 7 to 19"
    )


def test_a_reviewer_flags_self_harm_and_withdraws_by_the_page(serve, page):
    id = stored(psychosis())
    page.goto(f"{serve().base_url}/review/{id}")
    press(page, "s Tab")
    page.keyboard.type(f"3 knives {SCRIPT}")
    assert faults(page) == []
    press(page, "Enter")
    expect(page.locator("#flags")).to_contain_text(f"3 knives {SCRIPT}")
    expect(page.locator(".edited")).to_have_count(0)
    assert stored_review(id).current.flags
    page.get_by_text("Your self-harm flag").click()
    page.get_by_role("button", name="Take it back").click()
    expect(page.locator("#flags")).to_have_text("")
    page.get_by_text("Wrong person or file?").click()
    page.get_by_role("button", name="Withdraw this interview").click()
    expect(page.locator("#flags")).to_contain_text("This interview is withdrawn")
    page.get_by_role("button", name="Put it back").click()
    expect(page.locator("#flags")).to_have_text("")


def test_a_tab_refuses_to_save_once_someone_else_has_signed_in(serve, page):
    id, url = stored(), serve().base_url

    def sign_in(tab, name):
        add_reviewer(name)
        tab.goto(f"{url}/sign-in?next=/review/{id}")
        tab.get_by_label("Name").fill(name)
        tab.get_by_label("Password").fill(PASSWORD)
        press(tab, "Enter")
        tab.wait_for_url(f"{url}/review/{id}")

    sign_in(page, "zoë")
    press(page, "1 r x Enter")
    expect(page.locator("#progress")).to_have_text("1 of 8 settled")
    sign_in(page.context.new_page(), "ben")
    press(page, "2 r x Enter")
    expect(page.get_by_role("alert")).to_contain_text("opened as zoë, and ben has signed in")
    assert [*stored_review(id).settled] == ["interest"]


def test_the_start_up_link_signs_in_and_every_page_fits_a_phone(serve, page):
    id = stored(visit="month 12 follow-up", site="Leeds General Infirmary")
    url = serve(ask_token=True).base_url
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(f"{url}/review")
    expect(page.get_by_label("Token")).to_be_focused()
    page.goto(f"{url}/sign-in?next=/review&token={serve.token}")
    assert page.url == f"{url}/review"
    for path in ("/review", f"/review/{id}", "/rate", "/export"):
        page.goto(f"{url}{path}")
        parts = page.locator("html, .scroll")
        assert parts.evaluate_all("all => all.every((one) => one.scrollWidth <= one.clientWidth)")


def test_the_total_of_a_licensees_madrs_follows_its_observed_item(serve, page):
    page.goto(f"{serve().base_url}/review/{stored_madrs()}")
    expect(page.locator("#now")).to_contain_text("Possible total 27 to 33 of 60")
    expect(page.locator(".open .levels label")).to_contain_text(["Anchor 1.4", "Between 4 and 6"])
    press(page, "5 Enter")
    expect(page.locator("#now")).to_contain_text("Total 32 of 60, moderate")


def test_the_open_items_clause_is_lit_in_its_turn(serve, page):
    page.goto(f"{serve().base_url}/review/{stored(essay())}")
    for item, clause in [("sleep", "I barely sleep"), ("appetite", "I eat well enough")]:
        page.locator(f"[data-item={item}] .item-head").click()
        expect(page.locator(".transcript mark.lit")).to_have_text(clause)


def test_a_persons_other_visits_are_shown_except_when_blind(serve, page):
    flagged = essay(flags=[Flag(turn=2, quote="I feel low")])
    late, early = (stored(essay(), visit=visit) for visit in ("month 3", "week 2"))
    blind, id = stored(flagged, visit="week 4"), stored(essay(), visit="week 8")
    stored(essay("302"), visit="week 1")
    stored(essay(), visit="week 3", site="York")
    url = serve().base_url
    page.goto(f"{url}/review/{blind}?view=blind")
    expect(page.get_by_text("You are rating blind")).to_be_visible()
    assert "month 3" not in page.content()
    assert stored_review(late).history == ()
    page.goto(f"{url}/review/{id}")
    expect(page.locator("#visits li")).to_have_text(
        [
            "week 2: Estimated 7 to 19 of 27",
            "week 4: you are rating it blind self-harm",
            "month 3: Estimated 7 to 19 of 27",
        ]
    )
    assert faults(page) == []
    page.goto(f"{url}/review/{early}?view=blind")
    expect(page.get_by_text("so this review is not blind")).to_be_visible()
