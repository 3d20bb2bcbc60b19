"""One file's bytes to a transcript. The content decides the format, since suffixes mislead."""

import re
import shlex

from clinrater.errors import InputError
from clinrater.files import decode
from clinrater.transcripts import limits
from clinrater.transcripts.captions import is_captions, read_captions
from clinrater.transcripts.labels import label_key
from clinrater.transcripts.merging import merge, tidy
from clinrater.transcripts.names import TABLES, identify
from clinrater.transcripts.roles import assign_roles, stated_roles
from clinrater.transcripts.speech import Speech
from clinrater.transcripts.tabular import has_header, read_tabular
from clinrater.transcripts.turns import Transcript, speakers_of
from clinrater.transcripts.typed import read_typed
from clinrater.transcripts.whisper import read_whisper
from clinrater.transcripts.word import office_kind, word_text

_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\xd0\xcf\x11\xe0": "an old or locked Office file",
}
_FENCE = re.compile(r"^```\w*$", re.M)
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_NO_SPEAKERS = (
    "The transcript does not tell its speakers apart, so the interviewer's words may be taken "
    "for the participant's. Check the evidence."
)
_NO_QUESTIONS = (
    "Only the participant's words are here: the interviewer's questions are missing, "
    "so short answers have no context."
)


class UnclearRolesError(InputError):
    """The turns were read, but not whose they are."""

    def __init__(self, message: str, transcript: Transcript | None = None) -> None:
        super().__init__(message)
        self.transcript = transcript


def parse_transcript(data: bytes, name: str, *, participant: str | None = None) -> Transcript:
    """Read the content of a file called `name`. `participant` is their speaker label."""
    return with_roles(parse_turns(data, name), participant)


def parse_turns(data: bytes, name: str) -> Transcript:
    """The transcript with every role still `unknown`."""
    speech = _speech(data, name)
    limits.check_words(sum(len(row.text.split()) for row in speech.utterances), name)
    turns = merge(speech.utterances)
    if not any(character.isalnum() for turn in turns for character in turn.text):
        raise InputError(f"{name}: the file is empty of speech. Export or copy it again.")
    who = identify(name)
    return Transcript(
        id=who.id,
        visit=who.visit,
        site=who.site,
        source=name,
        turns=tuple(turns),
        warnings=speech.warnings,
    )


def with_roles(transcript: Transcript, participant: str | None) -> Transcript:
    name, turns = transcript.source, transcript.turns
    speakers = speakers_of(turns)
    chosen = _named(participant, speakers, name) if participant else None
    roles = assign_roles(turns, chosen)
    if roles is None:
        if len(speakers) > 1 or stated_roles(speakers):
            raise UnclearRolesError(_unclear(name, speakers), transcript)
        return transcript.model_copy(update={"warnings": (*transcript.warnings, _NO_SPEAKERS)})
    warnings = list(transcript.warnings)
    if nameless := sum(turn.speaker is None for turn in turns):
        warnings.append(f"No speaker is named for {nameless} of the {len(turns)} turns.")
    elif set(roles.values()) == {"participant"}:
        warnings.append(_NO_QUESTIONS)
    cast = tuple(
        t.model_copy(update={"role": roles.get(t.speaker or "", "unknown")}) for t in turns
    )
    return transcript.model_copy(update={"turns": cast, "warnings": tuple(warnings)})


def _speech(data: bytes, name: str) -> Speech:
    limits.check_size(len(data), limits.byte_limit(name), name)
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"{name}: this is {kind}. Save it as plain text, .docx or CSV.")
    packed = data.startswith(b"PK\x03\x04")
    if packed and office_kind(data, name) == "xl":
        return read_tabular(data, name)
    text = tidy(word_text(data, name) if packed else decode(data, name))
    text = _FENCE.sub("", text)
    if not text.strip():
        raise InputError(f"{name}: the file is empty. Export or copy it again.")
    if _JSON.match(text) or name.lower().endswith(".json"):
        return read_whisper(text, name)
    limits.check_size(len(text), limits.MAX_TEXT_BYTES, name)
    if has_header(text) or name.lower().endswith(TABLES):
        return read_tabular(text, name)
    # A rough count that leaves out labels and times, so that the refusal comes at once.
    limits.check_words(sum(word.isalpha() for word in text.split()), name)
    return read_captions(text) if is_captions(text) else read_typed(text)


def _named(participant: str, speakers: list[str], name: str) -> str:
    for speaker in speakers:
        if label_key(speaker).replace(" ", "") == label_key(participant).replace(" ", ""):
            return speaker
    way_out = f"Choose among {_listed(speakers)}" if speakers else "It names none: drop the option"
    raise InputError(f'{name}: --participant "{participant}" is no speaker here. {way_out}.')


def _unclear(name: str, speakers: list[str]) -> str:
    problem = (
        f"cannot tell which of {_listed(speakers)} is the participant"
        if len(speakers) > 1
        else f"only {_listed(speakers)} speaks, and the participant says nothing"
    )
    return (
        f"{name}: {problem}.\nName the participant with --participant {shlex.quote(speakers[-1])}, "
        f"for example; `clinrater turns {shlex.quote(name)}` shows who says what."
    )


def _listed(speakers: list[str]) -> str:
    *others, last = (f'"{speaker[:40]}"' for speaker in speakers[:8])
    return f"{', '.join(others)} and {last}" if others else last
