"""Which model each agent uses, and how. Read from a preset or a YAML file, then from flags."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError

from clinrater.errors import InputError, explain
from clinrater.models import Runtime, Transcription
from clinrater.record import Record
from clinrater.yaml_file import read_yaml

LANGUAGE_MODEL = "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"
EMBEDDER = "hf:sentence-transformers/all-MiniLM-L6-v2"
READER = "hf:sentence-transformers/all-mpnet-base-v2"
TRIAGE_ENCODER = "hf:HuggingFaceTB/SmolLM3-3B"
PRESETS = Path(__file__).parent / "presets"
SPEAKING_AGENTS = ("perception", "reasoning", "audit", "emergency", "guideline", "primary_care")

Style = Literal["readout", "generate"]


class Agent(Record):
    model: str | None = Field(default=None, min_length=1)
    temperature: float = Field(default=0.0, ge=0, le=2)
    prompt: Path | None = None
    max_tokens: int = Field(default=400, ge=1)


class ChatAgent(Agent):
    model: str


class Knowledge(Record):
    model: str = Field(default=EMBEDDER, min_length=1)
    prompt: Path | None = None
    top_k: int = Field(default=3, ge=1)
    passages: tuple[Path, ...] = ()


class Settings(Record):
    style: Style = "readout"
    runtime: Runtime = Runtime()
    reader: str = Field(default=READER, min_length=1)
    transcription: Transcription = Transcription()
    perception: Agent = Agent()
    knowledge: Knowledge = Knowledge()
    reasoning: Agent = Agent()
    audit: Agent = Agent()
    entailment: str | None = None
    emergency: Agent = Agent(temperature=0.2)
    guideline: Agent = Agent(temperature=0.3)
    primary_care: Agent = Agent(temperature=0.4)
    triage_encoder: str = Field(default=TRIAGE_ENCODER, min_length=1)

    def chat(self, name: str, *, needed: bool = False) -> ChatAgent | None:
        """An agent's chat model: the one named, else the default if a setting calls for one."""
        agent: Agent = getattr(self, name)
        reads_passages = name == "reasoning" and self.knowledge != Knowledge()
        if not (
            agent.model or needed or agent.prompt or reads_passages or self.style == "generate"
        ):
            return None
        return ChatAgent(**agent.model_dump() | {"model": agent.model or LANGUAGE_MODEL})

    def changed(self, changes: dict[str, Any]) -> Self:
        """A copy with `changes` laid over it, section by section. None changes nothing."""
        try:
            return self.model_validate(_merge(self.model_dump(), changes))
        except ValidationError as error:
            raise InputError(f"bad setting: {explain(error)}") from None


def load_settings(
    source: str | Path | None = None, *, model: str | None = None, **changes: Any
) -> Settings:
    """A preset or file, then `model` for every agent that speaks, then single `changes`."""
    settings = Settings().changed(_read(source) if source else {})
    return settings.changed({name: {"model": model} for name in SPEAKING_AGENTS}).changed(changes)


def _read(source: str | Path) -> dict[str, Any]:
    presets = {path.stem: path for path in sorted(PRESETS.glob("*.yaml"))}
    path = presets.get(str(source), Path(source))
    if not path.is_file():
        raise InputError(f"{source}: no such settings file. Presets: {', '.join(presets)}.")
    values = read_yaml(path, Settings).model_dump(exclude_unset=True)
    if "allow_remote" in values.get("runtime", {}):
        raise InputError(f"{path}: a file cannot allow remote models. Pass --allow-remote instead.")
    for section in values.values():
        # A settings file is shared with its prompts, so paths start from the file.
        if isinstance(section, dict) and section.get("prompt"):
            section["prompt"] = path.parent / section["prompt"].expanduser()
        if isinstance(section, dict) and "passages" in section:
            section["passages"] = [path.parent / file.expanduser() for file in section["passages"]]
    return values


def _merge(base: dict[str, Any], changes: dict[str, Any], place: str = "") -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        if key not in base:
            raise InputError(f"bad setting: {place}{key}: unknown key. Use {', '.join(base)}.")
        if value is None:
            continue
        if not isinstance(base[key], dict):
            if isinstance(value, dict):
                raise InputError(f"bad setting: {place}{key}: write {place}{key}=VALUE.")
            merged[key] = value
        elif isinstance(value, dict | Record):
            merged[key] = _merge(base[key], dict(value), f"{key}.")
        else:
            keys = ", ".join(f"{key}.{name}" for name in base[key])
            raise InputError(f"bad setting: {key}: name one of its keys: {keys}.")
    return merged
