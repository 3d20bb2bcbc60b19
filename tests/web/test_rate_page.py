import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from uploading import interview

pytestmark = pytest.mark.browser

SCRIPT = "<img src=x onerror=alert(1)>"
UNCLEAR = f"Ana: It rained {SCRIPT}.\nBen: It did, score 1.\nAna: Cold too.\nBen: Very cold.\n"
SESSION = "SiteA_AB123_interviewAudioTranscript_psychs_day0001_session00{}.txt"


def choose(page, files):
    chosen = [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in files.items()]
    page.get_by_label("Transcripts").set_input_files(chosen)
    expect(page.locator("#sending")).to_contain_text("ready to start")


def test_from_files_to_results(serve, page):
    serve.model.free.clear()
    client = serve()
    page.goto(f"{client.base_url}/rate")
    sessions = {SESSION.format(n): interview(f"Part {n}.") for n in (1, 2)}
    choose(page, {f"{SCRIPT}.txt": UNCLEAR, "empty.txt": "", "301.txt": interview(), **sessions})
    expect(page.get_by_role("alert")).to_contain_text("empty.txt: the file is empty")
    expect(page.get_by_role("heading", name="AB123, 2 sessions")).to_be_visible()

    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []
    page.get_by_role("radio", name="Ben").check()
    page.get_by_label("Instrument").select_option("gad7")
    page.get_by_role("button", name="Start rating").click()
    expect(page.locator("#summary")).to_have_text("3 interviews still to rate.")
    expect(page.locator("#sending")).to_have_text("Started 3 interviews. 1 above did not start.")
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []
    page.get_by_role("button", name="Cancel 301").click()
    expect(page.get_by_role("row", name="301")).to_contain_text("Cancelled")

    serve.model.free.set()
    page.reload()
    expect(page.get_by_role("link", name="Open")).to_have_count(2)
    job = client.get("/api/jobs").json()[-1]
    assert (job["participant"], job["instrument"]) == (SCRIPT, "gad7")
    link = page.get_by_role("link", name=f"Open {SCRIPT}")
    expect(link).to_have_attribute("href", f"/review/{job['interview']}")
    assert page.locator("img").count() == 0


def start(page, said):
    page.get_by_role("button", name="Start rating").click()
    expect(page.locator("#sending")).to_have_text(said)


@pytest.mark.parametrize("order", [1, -1])
def test_a_session_that_cannot_be_read_holds_back_its_visit(serve, page, order):
    client = serve()
    page.goto(f"{client.base_url}/rate")
    sessions = [(SESSION.format(1), interview()), (SESSION.format(2), "")][::order]
    choose(page, dict(sessions) | {"301.txt": interview()})
    start(page, "Started 1 interview. 1 above did not start.")
    expect(page.get_by_text("this is not the whole visit")).to_be_visible()
    assert [job["participant"] for job in client.get("/api/jobs").json()] == ["301"]
    page.get_by_role("button", name="Leave this file out").click()
    start(page, "Started 1 interview.")


def test_a_file_that_cannot_start_holds_back_no_other(serve, page):
    page.goto(f"{serve().base_url}/rate")
    files = {"alone.txt": "Interviewer: Hello?\nInterviewer: Anyone?\n", "unclear.txt": UNCLEAR}
    york = SESSION.format(2).replace("SiteA", "York")
    choose(page, files | {SESSION.format(1): interview(), york: interview(), "9.txt": interview()})
    page.get_by_label("Participant id").last.fill("")
    start(page, "Started 2 interviews. 3 above did not start.")
    causes = ['only "Interviewer" speaks', "Choose the participant in", "Give the participant's id"]
    expect(page.get_by_role("alert")).to_contain_text(causes)


def test_on_a_phone_a_flag_shows_and_a_mistake_can_be_withdrawn(serve, page):
    client = serve()
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(f"{client.base_url}/rate")
    flagged = interview("I want to end my life, score 1.")
    choose(page, {SESSION.format(1): flagged, "310.txt": interview()})
    start(page, "Started 2 interviews.")
    expect(page.locator("#summary")).to_have_text(
        "Nothing is waiting. Possible self-harm in 1 interview."
    )
    row = page.get_by_role("row", name="AB123")
    expect(row.locator(".good")).to_have_count(0)
    for part in (row.get_by_text("Possible self-harm"), row.get_by_role("link", name="Open")):
        part.scroll_into_view_if_needed()
        expect(part).to_be_in_viewport(ratio=1)
    assert page.locator(".scroll").evaluate("table => table.scrollWidth <= table.clientWidth")
    page.get_by_role("button", name="Withdraw 310").click()
    expect(page.get_by_role("row", name="310")).to_contain_text("Withdrawn")
    assert [q["participant"] for q in client.get("/api/reviews").json()["interviews"]] == ["AB123"]
    page.get_by_role("button", name="Put back 310").click()
    expect(page.get_by_role("row", name="310")).to_contain_text("Done")


def test_two_files_with_one_id_are_held_back_until_one_is_renamed(serve, page):
    client = serve()
    page.goto(f"{client.base_url}/rate")
    choose(page, {"301.txt": interview("One."), "301.md": interview("Another.")})
    page.get_by_role("button", name="Start rating").click()
    expect(page.get_by_text("Another file has the same id")).to_have_count(2)
    page.get_by_label("Participant id").last.fill("302")
    page.get_by_role("button", name="Start rating").click()
    expect(page.get_by_role("link", name="Open")).to_have_count(2)


def test_files_are_joined_and_named_as_score_does_it(serve, page):
    client = serve()
    page.goto(f"{client.base_url}/rate")
    choose(page, {SESSION.format(1).replace("psychs", "open"): interview()})
    expect(page.get_by_label("Visit")).to_have_value("day0001")
    page.get_by_label("Transcripts").set_input_files(
        [
            {"name": name, "mimeType": "text/plain", "buffer": interview().encode()}
            for name in (SESSION.format(2), SESSION.format(3).replace("AB", "ab"))
        ]
    )
    expect(page.locator("#sending")).to_have_text("2 interviews ready to start.")
    start(page, "Started 2 interviews.")
    jobs = {(job["participant"], job["visit"]) for job in client.get("/api/jobs").json()}
    assert jobs == {("AB123", "day0001"), ("AB123", "day0001_open")}
