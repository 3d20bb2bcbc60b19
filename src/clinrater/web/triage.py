"""Triage over HTTP: past the safety net, through a bounded queue to the council, into the store."""

import asyncio
import logging
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Annotated
from uuid import uuid4

from fastapi import APIRouter, Body, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import ValidationError

from clinrater.council import (
    MAX_TEXT,
    Case,
    Council,
    Decision,
    Helpline,
    crisis_for,
    decide_without_agents,
    salvage,
)
from clinrater.store import StoredDecisions, StoreError
from clinrater.web.caller import TheStore
from clinrater.web.responses import InvalidCase, Refusal, Unavailable, mistakes, render

ALARM_SECONDS = 15.0
"""How long an emergency or a crisis that the safety net found may wait for the agents."""
STORE_SECONDS = 2.0
MOST_UNSTORED = 1000

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class TriageAnswer:
    decision: Decision
    status: int
    """200; or, with no urgency to give, 429 for a full queue and 503 when no agent answered."""
    stored: bool

    @property
    def headers(self) -> dict[str, str]:
        where = {"Location": f"/api/triage/{self.decision.id}"} if self.stored else {}
        return where | ({} if self.status == 200 else {"Retry-After": "30"})


class TriageQueue:
    def __init__(
        self,
        council: Council,
        decisions: StoredDecisions,
        *,
        workers: int,
        queue: int,
        deadline: float,
    ) -> None:
        self.council = council
        self.decisions = decisions
        self.capacity = workers + queue
        self.in_hand = 0
        self._deadline = deadline
        self._workers = asyncio.Semaphore(workers)
        # A thread of its own, so that writes waiting on a lock use up none of the requests'.
        self._writer = ThreadPoolExecutor(1, "store")
        self._writes: set[asyncio.Future[bool]] = set()

    async def answer(self, case: Case, alarm_seconds: float | None = None) -> TriageAnswer:
        # Under one id, so that erasing the safety net's answer also finds the council's calls.
        id = uuid4().hex
        decision = await _net_alone(case, id, "The agents were busy with other cases.")
        if decision.urgency == "emergency" or decision.crisis:
            # This answer is needed now. The agents may add to it only if they are free and quick.
            seconds = ALARM_SECONDS if alarm_seconds is None else alarm_seconds
            late = f"an emergency or a crisis waits only {seconds:g} s for the agents."
            if not self._workers.locked():
                decision = await self._ask(case, id, *min((seconds, late), (self._deadline, "")))
        elif self.in_hand < self.capacity:
            decision = await self._ask(case, id, self._deadline)
        elif decision.urgency is None:
            return TriageAnswer(decision, 429, stored=False)
        logger.info("Decision %s: %d rounds", decision.id, decision.rounds)
        return TriageAnswer(
            decision, 200 if decision.urgency else 503, await self._keep(case, decision)
        )

    def close(self) -> None:
        self._writer.shutdown(cancel_futures=True)

    async def _ask(self, case: Case, id: str, seconds: float, late: str = "") -> Decision:
        end = time.monotonic() + seconds
        self.in_hand += 1
        try:
            async with asyncio.timeout(seconds):
                await self._workers.acquire()
            try:
                left = max(end - time.monotonic(), 0.001)
                decide = self.council.decide
                return await run_in_threadpool(decide, case, id=id, deadline=left, late=late)
            finally:
                self._workers.release()
        except TimeoutError:
            logger.warning("A case reached its deadline in the queue")
            because = "The agents were busy with other cases until the deadline."
        except Exception:
            # Whatever broke, the safety net's answer and its advice must still get out.
            logger.exception("The council failed")
            because = "The council failed. The server's log says how."
        finally:
            self.in_hand -= 1
        return await _net_alone(case, id, because)

    async def _keep(self, case: Case, decision: Decision) -> bool:
        """Whether it is stored by now. A slow write goes on after the answer has left."""
        if len(self._writes) >= MOST_UNSTORED:
            logger.error("Decision %s was not stored: the store is too far behind", decision.id)
            return False
        write = asyncio.wrap_future(self._writer.submit(self._write, case, decision))
        self._writes.add(write)
        write.add_done_callback(self._writes.discard)
        done, _ = await asyncio.wait([write], timeout=STORE_SECONDS)
        return bool(done) and write.result()

    def _write(self, case: Case, decision: Decision) -> bool:
        try:
            return self.decisions.add(
                decision.id, request=case.model_dump_json(), decision=decision.model_dump_json()
            )
        except StoreError as error:
            logger.error("Decision %s was not stored: %s", decision.id, error)
            return False


async def _net_alone(case: Case, id: str, because: str) -> Decision:
    return await run_in_threadpool(decide_without_agents, case, id=id, because=because)


async def _queue(request: Request) -> TriageQueue:
    queue: TriageQueue = request.app.state.triage_queue
    return queue


TheQueue = Annotated[TriageQueue, Depends(_queue)]


router = APIRouter(prefix="/api")

_EXAMPLE = {"symptoms_text": "A sore throat and a runny nose since Monday", "age": 34}
_CAUSES = {429: "Too many cases are waiting.", 503: "No agent answered."}


class Undecided(Decision):
    """No urgency could be given. `recommendation` and `helplines` say where to get help."""

    detail: str
    helplines: tuple[Helpline, ...]


@router.post(
    "/triage",
    summary="Triage a case",
    response_model=Decision,
    responses={
        413: {"model": Unavailable, "description": "The body is too large."},
        422: {"model": InvalidCase, "description": "A field cannot be used."},
        **{code: {"model": Undecided, "description": cause} for code, cause in _CAUSES.items()},
    },
)
async def triage(case: Annotated[Case, Body(examples=[_EXAMPLE])], queue: TheQueue) -> Response:
    """How urgent a complaint is, and why. To rate it again, send it with `answers`."""
    answer = await queue.answer(case)
    body = answer.decision
    if cause := _CAUSES.get(answer.status):
        detail = f"{cause} {body.recommendation}"
        body = Undecided(**dict(body), detail=detail, helplines=crisis_for().numbers)
    return JSONResponse(body.model_dump(mode="json"), answer.status, answer.headers)


@router.get(
    "/triage/{id}",
    summary="Get a stored decision",
    response_model=Decision,
    responses={"4XX": {"model": Refusal}, 503: {"model": Unavailable}},
)
def stored_decision(id: str, queue: TheQueue) -> Response:
    try:
        decision = queue.decisions.get(id)
    except StoreError:
        raise HTTPException(503, "The store cannot be read.", {"Retry-After": "30"}) from None
    if decision is None:
        raise HTTPException(404, "No stored decision has this id.")
    return Response(decision, media_type="application/json")


pages = APIRouter(include_in_schema=False)

AT_ONCE_SECONDS = 0.5
"""How long the page holds back an emergency's advice or a crisis's helplines for the agents."""

_FIELDS = ("symptoms_text", "age", "sex", "chronic_conditions", "red_flags")
_ADVICE = {
    "symptoms_text": f"Describe what is wrong in words, in at most {MAX_TEXT:,} characters.",
    "age": "Give the age in years, from 0 to 125, or leave it empty.",
    "sex": "Choose a sex from the list.",
    "chronic_conditions": "List at most 50 conditions, in a few words each.",
    "red_flags": "List at most 50 warning signs, in a few words each.",
    "answers": "The answers could not be used. Add them to the description.",
}


@pages.get("/")
async def form(store: TheStore) -> Response:
    values = dict.fromkeys(_FIELDS, "")
    return render("form.html", values=values, errors={}, alarm=None, keep_days=store.triage_days)


@pages.post("/")
async def result(request: Request, queue: TheQueue, store: TheStore) -> Response:
    page = partial(render, keep_days=store.triage_days, help=crisis_for(), errors={})
    async with request.form(max_files=0) as posted:
        sent = {name: str(value).replace("\r\n", "\n").strip() for name, value in posted.items()}
    values = {name: sent.get(name, "") for name in _FIELDS}
    age = values["age"].replace(",", ".") or None
    given = values | {"age": age, "answers": _answers(sent)}
    try:
        case = Case.model_validate(given)
    except ValidationError as error:
        fields = [mistake.loc[1] for mistake in mistakes(error.errors(), "body")]
        alarm = await run_in_threadpool(_alarm, given)
        errors = {field: _ADVICE[field] for field in fields}
        return page("form.html", 422, values=values, errors=errors, alarm=alarm)
    # Whoever checks again has the advice in front of them while they wait.
    answer = await queue.answer(case, None if sent.get("advised") else AT_ONCE_SECONDS)
    shown = {"values": values, "answers": case.answers, "decision": answer.decision}
    return page("result.html", answer.status, answer.headers, stored=answer.stored, **shown)


def _answers(sent: Mapping[str, str]) -> dict[str, str]:
    """Pairs `question-N` with `answer-N`, leaving out the questions that were skipped."""
    return {
        question: answer
        for name, question in sent.items()
        if name.startswith("question-") and (answer := sent.get(name.replace("question", "answer")))
    }


def _alarm(given: Mapping[str, object]) -> Decision | None:
    """A slip in another field must not hold back an emergency."""
    decision = decide_without_agents(salvage(given))
    return decision if decision.urgency == "emergency" or decision.crisis else None
