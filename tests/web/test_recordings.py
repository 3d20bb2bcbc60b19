import io
import wave
from contextlib import closing
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from recorded import SAID, save, tones
from signing_in import add_token
from sqlalchemy import select
from uploading import ended, send

from clinrater.store import Store
from clinrater.store.tables import uploads

pytestmark = pytest.mark.usefixtures("listener")


def upload(client, **fields):
    return ended(client, send(client, "301.wav", save("301.wav").read_bytes(), **fields))


def seconds(response):
    with wave.open(io.BytesIO(response.content)) as file:
        return file.getnframes() / file.getframerate()


def test_a_recording_is_rated_heard_by_its_own_site_alone_and_erased(database, serve):
    client = serve()
    job = upload(client, id="P7", site="Leeds")
    assert (job["state"], job["participant"], job["self_harm"]) == ("done", "P7", "flagged")
    address = f"/api/reviews/{job['interview']}/sound?turn=2"
    assert seconds(client.get(address)) == pytest.approx(2.5)
    assert seconds(client.get(f"{address}&start=6&end=10")) == pytest.approx(1.5)
    assert client.get(f"{address}0").status_code == 404

    leeds, york = (add_token(site, sites=[site]) for site in ("Leeds", "York"))
    statuses = [client.get(address, headers=each).status_code for each in (leeds, york, {})]
    assert statuses == [200, 404, 401]
    with closing(Store()) as store:
        with store.database.reading() as connection:
            assert connection.execute(select(uploads)).all() == []
        store.erasure.erase(["P7"])
        assert store.erasure.ids() == set()
    assert client.get(address, headers=leeds).status_code == 404


def test_a_broken_recording_is_refused_at_once(serve):
    response = send(serve(), "301.mp3", b"none")
    assert response.status_code == 422 and "damaged" in response.text


def test_after_unclear_roles_the_same_file_shows_its_speakers(serve, listener):
    listener.said = tuple(replace(each, text="It is score 1.") for each in SAID)
    client = serve()
    job = upload(client)
    assert job["state"] == "failed" and 'Name one of "Speaker 1"' in job["error"]
    files = {"file": ("301.wav", save("301.wav").read_bytes())}
    assert client.post("/api/transcripts", files=files).json()["needs_participant"]
    assert (upload(client, participant="Speaker 2")["state"], len(listener.heard)) == ("done", 1)


@pytest.mark.browser
def test_from_zooms_files_to_hearing_a_quote(serve, page, listener):
    page.goto(f"{serve().base_url}/rate")
    files = [save("audioAda11234567890.m4a"), save("audioSam21234567890.m4a", tones(0, 300))]
    page.get_by_label("Transcripts or recordings").set_input_files(files)
    expect(page.locator("#sending")).to_have_text("1 interview ready to start.")
    page.get_by_role("button", name="Start rating").click()
    page.get_by_role("link", name="Open").click()
    page.wait_for_url("**/review/*")
    assert [file.speaker for file in listener.heard[0]] == ["Ada", "Sam"]
    with page.expect_response("**/sound?turn=2&start=0*") as answered:
        page.locator(".item.open .play").wait_for()
        page.keyboard.press("p")
    assert answered.value.ok
    expect(page.locator(".item.open .play")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#said")).to_be_empty()
    assert [fault["id"] for fault in Axe().run(page).response["violations"]] == []
