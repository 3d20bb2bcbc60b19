import httpx
from server_process import AS_OPERATOR, server_process
from sqlalchemy import select
from uploading import interview, send, until

from clinrater.store.tables import interviews, jobs


def test_after_kill_9_every_accepted_job_is_done_once(store, isolated):
    def states():
        return [job.state for job in store.jobs.newest(None, ended=100)]

    with (
        server_process(isolated / "first.log", stuck_at="wake 2 times") as (server, url),
        httpx.Client(base_url=url, headers=AS_OPERATOR, trust_env=False, timeout=120) as client,
    ):
        texts = {f"P{n}": interview(f"Zebedee here. I wake {n} times a night.") for n in range(6)}
        accepted = {send(client, f"{id}.txt", text).json()["id"] for id, text in texts.items()}
        until(lambda: states() == ["queued"] * 3 + ["running"] + ["done"] * 2)
        server.kill()
        server.wait()

    with server_process(isolated / "second.log"):
        until(lambda: states() == ["done"] * 6)
    with store.database.reading() as connection:
        results = connection.execute(select(interviews.c.participant, interviews.c.status)).all()
        done = connection.execute(select(jobs.c.id, jobs.c.attempts, jobs.c.transcript)).all()
    assert sorted(results) == [(id, "ok") for id in texts]
    assert {job.id for job in done} == accepted
    # Only the job that was cut off began a second time.
    assert sorted(job.attempts for job in done) == [1] * 5 + [2]
    assert not any(job.transcript for job in done)
    assert "Zebedee" not in "".join(log.read_text() for log in isolated.glob("*.log"))
