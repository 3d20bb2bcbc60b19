"""Decides a case: the safety net first, then three agents, who may deliberate."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from uuid import uuid4

from clinrater.council.agents import Agent
from clinrater.council.baselines import load_baselines
from clinrater.council.briefing import Briefer, Briefing, plain_briefing
from clinrater.council.calibration import SUSPECT, Suspect, load_calibration
from clinrater.council.case import Case
from clinrater.council.consensus import (
    Consensus,
    agree,
    reconsidered,
    risky_to_send_home,
    should_deliberate,
)
from clinrater.council.decision import AGENTS, Baseline, Decision, ModelHealth, Opinion
from clinrater.council.helplines import crisis_for
from clinrater.council.panel import Answer, Panel, Request, run_until
from clinrater.council.rules import Rules
from clinrater.council.safety_net import Findings, screen
from clinrater.council.verdict import Hearing, conclude
from clinrater.errors import ClinraterError
from clinrater.models.hf_files import fetch
from clinrater.models.parallel import in_parallel
from clinrater.models.protocol import Failure
from clinrater.models.registry import Models, split_name
from clinrater.settings import Settings

_WARM_UP_SECONDS = 3600
_CASES_A_BLOCK = 50


def subject(id: str) -> str:
    """Whom a decision's model calls are stored under."""
    return f"triage:{id}"


@dataclass(frozen=True)
class _Sitting:
    """A case that is ready to be put to the agents."""

    id: str
    case: Case
    findings: Findings
    briefing: Briefing
    suspect: Suspect | None
    baseline: Baseline | None
    requests: Sequence[Request]
    """One for each agent, then the question about suicide if it is put."""


class Council:
    """Safe to share between threads. Making one loads no model, and refuses any bad setting."""

    def __init__(
        self,
        settings: Settings,
        models: Models,
        *,
        rules: Rules | None = None,
    ) -> None:
        self.rules = rules or Rules.read()
        self._settings = settings
        self._models = models
        self._agents = [Agent(name, settings) for name in AGENTS]
        self._emergency = self._agents[0]
        self._panel = Panel(models, [agent.model for agent in self._agents])
        self._briefer = Briefer(models.embedder(settings.knowledge.model))
        self._calibration = load_calibration(self.rules.triage_calibration)
        path = self.rules.triage_baselines
        self._baselines = load_baselines(path) if path else None
        # Nothing below is kept: a bad country, model name or prompt must fail now, not in a case.
        crisis_for()
        trial = plain_briefing(Case(symptoms_text="a cough"))
        for agent in self._agents:
            models.language(agent.model)
            agent.request(trial)
        self._emergency.suicide_request(trial, None)

    def decide(
        self, case: Case, *, id: str | None = None, deadline: float | None = None
    ) -> Decision:
        """Returns within `deadline` seconds, and never raises for a model's failure."""
        until = time.monotonic() + (self.rules.triage_deadline if deadline is None else deadline)
        id = id or uuid4().hex
        sitting = self._open(case, id, until)
        return self._close(sitting, self._panel.ask(sitting.requests, subject(id), until), until)

    def decide_all(self, cases: Sequence[tuple[str, Case]]) -> Iterator[Decision]:
        """A decision for each id and case, in order.

        Ollama swaps models that do not fit in memory together. So where the agents have several
        there, each model answers a block of cases in its turn, and each request has the deadline.
        """
        names = {split_name(agent.model) for agent in self._agents}
        if sum(backend == "ollama" for backend, _ in names) < 2:
            yield from (self.decide(case, id=id) for id, case in cases)
            return
        for start in range(0, len(cases), _CASES_A_BLOCK):
            block = cases[start : start + _CASES_A_BLOCK]
            sittings = [self._open(case, id, self._deadline()) for id, case in block]
            asked = [(each, subject(s.id)) for s in sittings for each in s.requests]
            answers = iter(self._panel.ask_by_model(asked, self.rules.triage_deadline))
            for sitting in sittings:
                own = list(islice(answers, len(sitting.requests)))
                yield self._close(sitting, own, self._deadline())

    def health(self) -> tuple[ModelHealth, ...]:
        """Sends no text, and does not wait for a busy model."""

        def check(agent: Agent) -> ModelHealth:
            try:
                self._models.check(agent.model)
            except ClinraterError as error:
                return ModelHealth(
                    agent=agent.name, model=agent.model, status="down", detail=str(error)
                )
            return ModelHealth(agent=agent.name, model=agent.model, status="ready")

        return tuple(in_parallel(check, self._agents, len(self._agents)))

    def fetch(self) -> None:
        """Download any embedded model that is missing, so that no case's deadline pays for it."""
        for name in {self._settings.knowledge.model, *(agent.model for agent in self._agents)}:
            backend, rest = split_name(name)
            if backend == "hf":
                # The case will meet the same error, and report it as that agent's failure.
                with suppress(ClinraterError):
                    fetch(rest)

    def warm(self) -> None:
        """Load the embedded models and read their worked examples, ahead of the first case."""
        # A text that is new each time cannot be answered from the store.
        case = Case(symptoms_text=f"A cough for {uuid4().int % 10**9} seconds.")
        screen(case)
        load_baselines()
        briefing = self._briefer.brief(case)
        if self._settings.style == "readout":
            requests = [agent.request(briefing) for agent in self._agents]
            requests.append(self._emergency.suicide_request(briefing, None))
            embedded = [each for each in requests if split_name(each.model)[0] == "hf"]
            self._panel.ask(embedded, None, time.monotonic() + _WARM_UP_SECONDS)

    def _deadline(self) -> float:
        return time.monotonic() + self.rules.triage_deadline

    def _open(self, case: Case, id: str, until: float) -> _Sitting:
        findings = screen(case)
        briefings = [replace(plain_briefing(case), problem="it did not answer in time.")]
        baselines: list[Baseline] = []

        def prepare() -> None:
            asker = self._models.embedder(self._settings.knowledge.model, subject(id))
            briefings.append(self._briefer.brief(case, asker))
            baselines.append((self._baselines or load_baselines()).predict(case))

        # Half the time is kept for the agents, who can answer without the embedder.
        run_until((time.monotonic() + until) / 2, [prepare])
        briefing = briefings[-1]
        suspect = self._calibration.suspect(briefing.meaning)
        requests = [agent.request(briefing) for agent in self._agents]
        # A written reply has a field for it. A readout takes one more question.
        may_be_suicidal = not findings.crisis and (suspect is None or suspect.chance >= SUSPECT)
        if may_be_suicidal and self._settings.style == "readout":
            requests.append(self._emergency.suicide_request(briefing, suspect))
        baseline = next(iter(baselines), None)
        return _Sitting(id, case, findings, briefing, suspect, baseline, requests)

    def _close(self, sitting: _Sitting, answers: Sequence[Answer], until: float) -> Decision:
        briefing, suspect = sitting.briefing, sitting.suspect
        opinions = [
            agent.opinion(answer, briefing, self._calibration)
            for agent, answer in zip(self._agents, answers, strict=False)
        ]
        faults = [f"The embedding model failed: {briefing.problem}"] if briefing.problem else []
        unchecked = False
        for answer in answers[len(opinions) :]:
            if self._calibration.suicidal(self._emergency.digest("suicide"), answer, suspect):
                opinions[0] = opinions[0].model_copy(update={"suicidal": True})
            if isinstance(answer.content, Failure) and not opinions[0].failure:
                faults.append(f"The check for suicidal wording failed: {answer.content.message}")
                unchecked = True
        opinions, rounds = self._deliberate(opinions, briefing, subject(sitting.id), until)
        consensus = agree(opinions, self.rules)
        hearing = Hearing(
            opinions=tuple(opinions),
            consensus=consensus,
            rounds=rounds,
            guidance=briefing.guidance,
            doubts=tuple(self._doubts(opinions, consensus, briefing)),
            faults=tuple(faults),
            unchecked=unchecked,
            baseline=sitting.baseline,
        )
        return conclude(sitting.id, sitting.case, sitting.findings, hearing)

    def _deliberate(
        self, opinions: list[Opinion], briefing: Briefing, about: str, until: float
    ) -> tuple[list[Opinion], int]:
        rounds, moving = 1, True
        while (
            moving
            and rounds < self.rules.max_deliberation_rounds
            and time.monotonic() < until
            and should_deliberate(opinions, self.rules)
        ):
            speakers = [
                agent
                for agent, opinion in zip(self._agents, opinions, strict=True)
                if opinion.urgency not in (None, "emergency")
            ]
            answers = self._panel.ask(
                [a.request(briefing, opinions) for a in speakers], about, until
            )
            later = {
                agent.name: agent.opinion(answer, briefing, self._calibration)
                for agent, answer in zip(speakers, answers, strict=True)
            }
            revised = [reconsidered(each, later.get(each.name, each)) for each in opinions]
            moving = [each.urgency for each in revised] != [each.urgency for each in opinions]
            opinions, rounds = revised, rounds + 1
        return opinions, rounds

    def _doubts(
        self, opinions: list[Opinion], consensus: Consensus | None, briefing: Briefing
    ) -> list[str]:
        doubts, meaning = [], briefing.meaning
        if consensus and consensus.confidence < self.rules.low_confidence_threshold:
            doubts.append("The council's confidence is low.")
        if should_deliberate(opinions, self.rules):
            doubts.append("The agents still disagree widely.")
        if consensus and risky_to_send_home(opinions, consensus):
            doubts.append("There is a real chance that it needs a clinician today.")
        fitted = meaning and self._calibration.reads(meaning)
        if meaning and fitted and meaning.familiarity < self._calibration.unfamiliar:
            doubts.append("The message is unlike any complaint in the guidance.")
        return doubts
