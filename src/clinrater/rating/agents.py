"""Puts the agents together for one configuration and style."""

from clinrater.instruments.schema import Instrument
from clinrater.rating.audit import Auditor, Check
from clinrater.rating.audit_checks import EvidenceCheck, WrittenCheck
from clinrater.rating.calibration import layer_key
from clinrater.rating.configs import Config
from clinrater.rating.graph import Step
from clinrater.rating.knowledge import FixedText, Retrieval
from clinrater.rating.perception import ReadPerception, WrittenPerception
from clinrater.rating.reasoning import ReadReasoning, WrittenReasoning
from clinrater.rating.self_harm import IndirectSelfHarm
from clinrater.rating.shortlist import Shortlist
from clinrater.rating.single_agent import ReadAlone, WrittenAlone
from clinrater.rating.voice import Voice
from clinrater.settings import Settings


class Agents:
    def __init__(
        self, instrument: Instrument, settings: Settings, config: Config, *, published: bool
    ) -> None:
        self._instrument = instrument
        self._settings = settings
        self._published = published
        self._readout = settings.style == "readout"
        self.voices: dict[str, Voice] = {}
        self.steps: dict[str, Step] = {}
        self.evidence_check: EvidenceCheck | None = None
        self.head_keys: list[str] = []
        self.probe_keys: list[str] = []
        """Layers that read a model's state. Each refines a head, which also works alone."""
        self.prompts: dict[str, str] = {}
        """A digest of each agent's templates."""
        if config.single:
            self._add_single()
        else:
            self._add_team(config)
        if config.audit:
            self._add_audit()
        first = next(iter(self.voices.values())).agent
        # A single agent has no perception, so its own model and temperature look for self-harm.
        own = {"model": first.model, "temperature": first.temperature}
        listener = Voice("perception", settings.perception.model_copy(update=own), instrument)
        self.self_harm = IndirectSelfHarm(listener, settings.knowledge.model, readout=self._readout)
        self.total_key = layer_key(
            "total",
            config,
            settings.style,
            [item.id for item in instrument.items],
            self.head_keys or [(v.agent.model, v.prompts.digest) for v in self.voices.values()],
        )

    def _voice(self, name: str) -> Voice:
        voice = self.voices[name] = Voice(name, getattr(self._settings, name), self._instrument)
        self.prompts[name] = voice.prompts.digest
        return voice

    def _add_single(self) -> None:
        voice = self._voice("reasoning")
        if self._readout:
            alone = self.steps["reasoning"] = ReadAlone(self._instrument, voice)
            self.head_keys += alone.keys.values()
        else:
            self.steps["reasoning"] = WrittenAlone(
                self._instrument, voice, score_all=self._published
            )

    def _add_team(self, config: Config) -> None:
        instrument, knowledge = self._instrument, self._settings.knowledge
        perceives, reasons = self._voice("perception"), self._voice("reasoning")
        perception: Step
        reasoning: Step
        if self._readout:
            shortlist = Shortlist(instrument, knowledge.model)
            perception = ReadPerception(instrument, perceives, shortlist)
            reasoning = ReadReasoning(
                instrument, reasons, shortlist, config.knowledge, perception.probe
            )
            self.probe_keys += [perception.probe, *reasoning.probes.values()]
            self.head_keys += [perception.key, *reasoning.keys.values()]
        else:
            perception = WrittenPerception(instrument, perceives)
            reasoning = WrittenReasoning(instrument, reasons, score_all=self._published)
        self.steps["perception"] = perception
        if config.knowledge == "retrieved":
            retrieval = self.steps["knowledge"] = Retrieval(knowledge)
            self.prompts["knowledge"] = retrieval.digest
        elif config.knowledge == "fixed":
            self.steps["knowledge"] = FixedText(instrument)
        self.steps["reasoning"] = reasoning

    def _add_audit(self) -> None:
        voice = self._voice("audit")
        checks: list[Check] = []
        if not self._published:
            self.evidence_check = EvidenceCheck(
                self._instrument, self._settings.entailment, voice if self._readout else None
            )
            self.head_keys += self.evidence_check.keys.values()
            self.probe_keys += filter(None, [self.evidence_check.probe])
            checks.append(self.evidence_check)
        if not self._readout:
            checks.append(WrittenCheck(voice))
        self.steps["audit"] = Auditor(self._instrument, checks)
