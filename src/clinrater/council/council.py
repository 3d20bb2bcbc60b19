"""Decides a case: the safety net first, then three agents, who may deliberate."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from uuid import uuid4

from pydantic import ValidationError

from clinrater.concerns import Concern
from clinrater.council.agents import TriageAgent
from clinrater.council.asking import AgentModels, Answer, Deadline, ModelRequest, TimedCall
from clinrater.council.baselines import load_baselines
from clinrater.council.briefer import Briefer, faults
from clinrater.council.briefing import Briefing, brief
from clinrater.council.calibration import load_calibration
from clinrater.council.case import Case
from clinrater.council.consensus import Rules, agree, doubts, reconsidered, should_deliberate
from clinrater.council.decision import AGENTS, Baseline, Decision, ModelHealth, Opinion
from clinrater.council.safety_net import Screening, crisis_for, screen
from clinrater.council.verdict import Votes, decision_of
from clinrater.council.views import Views, load_views
from clinrater.environment import Environment
from clinrater.errors import ClinraterError, InputError, explain
from clinrater.models import Failure, Models, in_parallel, split_name
from clinrater.models.embedded.weights import fetch
from clinrater.self_harm import Findings as SelfHarmFindings
from clinrater.settings import Settings
from clinrater.store import Store, StoreError

logger = logging.getLogger(__name__)
_WARM_UP_SECONDS = 3600
_CASES_A_BLOCK = 50


def subject(id: str) -> str:
    """Whom a decision's model calls are stored under."""
    return f"triage:{id}"


@dataclass(frozen=True)
class _OpenCase:
    """A case that is ready to be put to the chat models."""

    id: str
    case: Case
    findings: Screening
    briefing: Briefing
    self_harm: TimedCall[SelfHarmFindings]
    baseline: TimedCall[Baseline]
    requests: Sequence[ModelRequest]
    """One for each agent that has a chat model."""


class Council:
    """Safe to share between threads. Making one loads no model, and refuses any bad setting."""

    def __init__(
        self,
        settings: Settings,
        models: Models,
        *,
        rules: Rules | None = None,
        views: Views | None = None,
    ) -> None:
        self.rules = rules or Rules.read()
        self._models = models
        self._views = views or load_views()
        path = self.rules.triage_calibration
        calibration = load_calibration(path) if path else None
        self._agents = [TriageAgent(name, settings, self._views, calibration) for name in AGENTS]
        self._speakers = [agent for agent in self._agents if agent.chat]
        self._chats = AgentModels(models, [agent.model for agent in self._speakers])
        self._briefer = Briefer(settings, models, self._views)
        path = self.rules.triage_baselines
        self._baselines = load_baselines(path) if path else None
        self._loading = False
        # Nothing below is kept: a bad country, model name or prompt must fail now, not in a case.
        crisis_for()
        for agent in self._speakers:
            models.language(agent.model)
            agent.request(brief(Case(symptoms_text="a cough")))

    def decide(
        self,
        case: Case,
        *,
        id: str | None = None,
        deadline: float | None = None,
        late: str = "",
    ) -> Decision:
        """Returns within `deadline` seconds, and never raises for a model's failure.

        `late` is what to say of an agent that misses a deadline other than TRIAGE_DEADLINE.
        """
        until = self._deadline(deadline, late)
        opened = self._open(case, id or uuid4().hex, until)
        answers = self._chats.ask(opened.requests, subject(opened.id), until)
        return self._close(opened, answers, until)

    def decide_all(self, cases: Sequence[tuple[str, Case]]) -> Iterator[Decision]:
        """A decision for each id and case, in order.

        Ollama swaps models that do not fit in memory together. So where the agents have several
        there, each model answers a block of cases in its turn, and each request has the deadline.
        """
        names = {split_name(agent.model) for agent in self._speakers}
        if sum(backend == "ollama" for backend, _ in names) < 2:
            yield from (self.decide(case, id=id) for id, case in cases)
            return
        for start in range(0, len(cases), _CASES_A_BLOCK):
            block = cases[start : start + _CASES_A_BLOCK]
            opened = [self._open(case, id, self._deadline()) for id, case in block]
            asked = [(request, subject(each.id)) for each in opened for request in each.requests]
            answers = iter(self._chats.ask_by_model(asked, self._deadline))
            for each in opened:
                yield self._close(each, list(islice(answers, len(each.requests))), self._deadline())

    def health(self) -> tuple[ModelHealth, ...]:
        """Sends no text, and does not wait for a busy model."""

        def check(agent: TriageAgent) -> ModelHealth:
            try:
                for name in agent.needs:
                    self._models.check(name)
            except ClinraterError as error:
                return ModelHealth(
                    agent=agent.name, model=agent.model, status="down", detail=str(error)
                )
            return ModelHealth(agent=agent.name, model=agent.model, status="ready")

        return tuple(in_parallel(check, self._agents, len(self._agents)))

    def fetch(self) -> None:
        """Download any embedded model that is missing, so that no case's deadline pays for it."""
        for name in {*self._briefer.needs, *(agent.model for agent in self._speakers)}:
            backend, rest = split_name(name)
            if backend == "hf":
                # The case will meet the same error, and report it as that agent's failure.
                with suppress(ClinraterError):
                    fetch(rest)

    def warm(self) -> None:
        """Load the embedded models and read their worked examples, ahead of the first case."""
        # A text that is new each time cannot be answered from the store.
        case = Case(symptoms_text=f"A cough for {uuid4().int % 10**9} seconds.")
        until, self._loading = self._deadline(_WARM_UP_SECONDS), True
        TimedCall(lambda: self._briefer.self_harm(case, None)).result(until)
        briefing = self._briefer.brief(case, None, until)
        load_baselines()
        embedded = [a for a in self._speakers if a.weighs and split_name(a.model)[0] == "hf"]
        self._chats.ask([agent.request(briefing) for agent in embedded], None, until)
        self._loading = False

    def _deadline(self, seconds: float | None = None, late: str = "") -> Deadline:
        late = late or "it missed the deadline. Raise TRIAGE_DEADLINE."
        if self._loading:
            late = "the server has just started, and its models were still loading. Try again."
        seconds = self.rules.triage_deadline if seconds is None else seconds
        return Deadline(time.monotonic() + seconds, Failure(kind="timeout", message=late))

    def _open(self, case: Case, id: str, until: Deadline) -> _OpenCase:
        findings = screen(case)
        baseline = TimedCall(lambda: (self._baselines or load_baselines()).predict(case))
        self_harm = TimedCall(lambda: self._briefer.self_harm(case, subject(id)))
        # Half the time is kept for the chat models, which can answer without the briefing.
        briefing = self._briefer.brief(
            case, subject(id), until.halved() if self._speakers else until
        )
        requests = [agent.request(briefing) for agent in self._speakers]
        return _OpenCase(id, case, findings, briefing, self_harm, baseline, requests)

    def _close(self, opened: _OpenCase, answers: Sequence[Answer], until: Deadline) -> Decision:
        briefing = opened.briefing
        spoken = dict(zip(self._speakers, answers, strict=True))
        opinions = [agent.opinion(briefing, spoken.get(agent)) for agent in self._agents]
        opinions, rounds = self._deliberate(opinions, briefing, subject(opened.id), until)
        consensus = agree(opinions, self.rules)
        concerns = [*faults(briefing, opinions), *doubts(opinions, consensus, self.rules)]
        concerns += self._cautions(briefing, opinions)
        checked, baseline = opened.self_harm.result(until), opened.baseline.result(until)
        if isinstance(checked, Failure):
            message = f"The check for suicidal wording failed: {checked.message}"
            concerns.append(Concern(kind="self_harm_unchecked", message=message))
        else:
            concerns += checked.concerns
        votes = Votes(
            opinions=tuple(opinions),
            consensus=consensus,
            rounds=rounds,
            guidance=briefing.guidance,
            crisis=not isinstance(checked, Failure) and bool(checked.flags),
            concerns=tuple(concerns),
            baseline=None if isinstance(baseline, Failure) else baseline,
        )
        return decision_of(opened.id, opened.case, opened.findings, votes)

    def _deliberate(
        self, opinions: list[Opinion], briefing: Briefing, about: str, until: Deadline
    ) -> tuple[list[Opinion], int]:
        """Only a chat model can weigh a colleague's reasons."""
        rounds, moving = 1, True
        while (
            moving
            and rounds < self.rules.max_deliberation_rounds
            and until.left > 0
            and should_deliberate(opinions, self.rules)
        ):
            open_to = [each.name for each in opinions if each.urgency not in (None, "emergency")]
            if not (speakers := [agent for agent in self._speakers if agent.name in open_to]):
                break
            requests = [agent.request(briefing, opinions) for agent in speakers]
            answers = zip(speakers, self._chats.ask(requests, about, until), strict=True)
            later = {agent.name: agent.opinion(briefing, answer) for agent, answer in answers}
            revised = [reconsidered(each, later.get(each.name, each)) for each in opinions]
            moving = [each.urgency for each in revised] != [each.urgency for each in opinions]
            opinions, rounds = revised, rounds + 1
        return opinions, rounds

    def _cautions(self, briefing: Briefing, opinions: Sequence[Opinion]) -> Iterator[Concern]:
        meaning = briefing.meaning
        if meaning and self._views.knows(meaning) and meaning.familiarity < self._views.unfamiliar:
            message = "The message is unlike any complaint in the guidance."
            yield Concern(kind="unfamiliar", message=message)
        if any(each.urgency and not each.calibrated for each in opinions):
            message = "The confidence is uncalibrated: no layer was fitted for this set-up."
            if self.rules.triage_calibration:
                message = (
                    "TRIAGE_CALIBRATION was fitted for other models, prompts or another release, "
                    "so the confidence is uncalibrated. Run `clinrater calibrate-triage` again."
                )
            yield Concern(kind="unchecked_setup", message=message)


def make_case(**fields: object) -> Case:
    try:
        return Case.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{explain(error)}.") from None


def convene(settings: Settings, *, cache: bool) -> Council:
    """The last call's council if nothing has changed, since loading a model takes seconds."""
    return _convene(settings, cache, Rules.read(), Environment.read())


def triage_models(settings: Settings, *, cache: bool) -> Models:
    """A store that cannot be opened costs only the cache."""
    log = None
    try:
        log = Store(allow_remote=settings.runtime.allow_remote).calls if cache else None
    except StoreError as error:
        logger.warning("Model calls are not being stored: %s", error)
    return Models(settings.runtime, log)


@lru_cache(maxsize=1)
def _convene(settings: Settings, cache: bool, rules: Rules, _environment: Environment) -> Council:
    """`_environment` is only part of the cache's key: a new address needs a new council."""
    council = Council(settings, triage_models(settings, cache=cache), rules=rules)
    council.fetch()
    return council
