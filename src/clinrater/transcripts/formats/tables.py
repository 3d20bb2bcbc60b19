"""Transcripts as tables: DAIC-WOZ, E-DAIC, AMP SCZ's CSV, and that of `clinrater turns --csv`."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from clinrater.errors import InputError
from clinrater.tables import NoHeaderError, Row, Table, column_key, read_table
from clinrater.transcripts.formats.speech import (
    Speech,
    Utterance,
    in_seconds,
    is_standard,
    seconds,
    stated_role,
)
from clinrater.transcripts.names import corpus_transcript
from clinrater.visit import ID_COLUMNS

_TEXT = ("value", "text", "utterance", "speech", "transcript", "content", "dialogue")
_ONLY_SPEAKER = ("speaker", "speaker_label", "speaker_name", "speaker_id")
# In AMP SCZ's files `subject` is the speaker.
_SPEAKER = (*_ONLY_SPEAKER, "role", "subject", "tier")
_START = ("start_time", "timefromstart", "start", "timestamp", "time", "begin", "tmin")
_END = ("stop_time", "end_time", "end", "stop", "tmax")
_INTERVIEW = ("patient", "filename", "participant_id")
_COLUMNS = (*_TEXT, *_SPEAKER, *_START, *_END, *_INTERVIEW)
_OF_A_TURN = re.compile(r"turn|line|row|index|segment|utterance|question|prompt|conf|unnamed|^no?$")
_TURN_NUMBER = re.compile(r"(?:t|turn|u|utt)?[ _-]?\d+", re.I)
_INTERVIEWER = re.compile(r"interviewer|ellie", re.I)
# A cut-off word is written whole, followed by the part that was heard: `people <peop>`.
_DAIC_MARKS = re.compile(r"<[^<>]*>|\[[^\[\]]*\]|\bscrubbed_entry\b|\bx{3,}\b", re.I)
_TAGGED = re.compile(r"\w+ ?\(([^()]*)\)?")
_INTERRUPTED = "In DAIC-WOZ this session is interrupted: some speech is not part of the interview."
_DAIC_NOTES = {
    "373": _INTERRUPTED,
    "444": _INTERRUPTED,
    "402": "In DAIC-WOZ this session's video ends before the interview does.",
}

AS_SURVEY = "For a survey with a row a person, give --id-column NAME --text-column NAME."


def has_header(text: str) -> bool:
    """Whether a line near the top names a column of speech, and one of speakers or times."""
    for line in text[:20_000].splitlines()[:30]:
        keys = set(map(column_key, re.split(r"[\t,;|]", line)))
        if all(keys.intersection(map(column_key, names)) for names in (_TEXT, _SPEAKER + _START)):
            return True
    return False


def is_speech_sheet(data: bytes, name: str) -> bool:
    try:
        return has_header("\t".join(_open(data, name).header))
    except NoHeaderError:
        return False


def _open(data: bytes | str, name: str) -> Table:
    return read_table(data, name, expect=_COLUMNS, texts=_TEXT, summaries=False)


def read_rows(data: bytes | str, name: str) -> Speech:
    no_text = InputError(
        f"{name}: this table is no transcript. It needs a column named text. {AS_SURVEY}"
    )
    try:
        table = _open(data, name)
    except NoHeaderError:
        raise no_text from None
    if not table.find(*_TEXT):
        raise no_text
    for column in _INTERVIEW:
        if len({row.identifier(column) for row in table.rows} - {""}) > 1:
            raise InputError(
                f"{name}: the column {column} shows several interviews. Save each as its own file."
                f" {AS_SURVEY}"
            )
    if ids := _column_of_people(table):
        raise InputError(
            f"{name}: this looks like a survey, with a row a person. Give --id-column "
            f"{shlex.quote(ids)} --text-column {shlex.quote(table.require(*_TEXT))}. "
            "If it is one interview, say who speaks in a column named speaker."
        )
    for row in table.rows:
        if row.problem:
            raise row.error(row.problem)
    utterances = in_seconds([_utterance(row) for row in table.rows])
    if not table.find("value"):
        return Speech(utterances)
    marks = tuple(mark for row in utterances for mark in _DAIC_MARKS.findall(row.text))
    note = _DAIC_NOTES.get(corpus_transcript(name) or "")
    return Speech(list(map(_without_daic_marks, utterances)), marks, (note,) if note else ())


def _column_of_people(table: Table) -> str | None:
    """The ids of a table that has neither times nor speakers who take turns."""
    starts = [time for row in table.rows if (time := seconds(row.text(*_START))) is not None]
    # In a survey, `time` is one of a few waves.
    if 2 * len(set(starts)) > len(starts):
        return None
    speakers = [name for row in table.rows if (name := _utterance(row).speaker)]
    # In a survey, `subject` is the id.
    are_few = bool(speakers) and (len(speakers) <= 3 or len(set(speakers)) < len(speakers))
    if are_few and (table.find(*_ONLY_SPEAKER) or any(map(_INTERVIEWER.match, speakers))):
        return None
    known = table.find(*ID_COLUMNS)
    columns = [*filter(None, [known]), *table.header]
    if are_few:
        # Beside what may be speakers, only a column that is named as ids counts.
        named = (c for c in columns if c == known or column_key(c).endswith("id"))
        columns = [c for c in named if c != table.find(*_SPEAKER)]
    for column in columns:
        if column == table.find(*_TEXT) or _OF_A_TURN.search(column_key(column)):
            continue
        values = {row.identifier(column) for row in table.rows} - {""}
        if len(values) > 1 and (column == known or len(values) == len(table.rows)):
            are_turns = all(map(_TURN_NUMBER.fullmatch, values)) and _take_turns(speakers)
            return None if are_turns else column
    return None


def _take_turns(speakers: Sequence[str]) -> bool:
    """A survey's respondents have roles too, such as doctor and patient, but in no order."""
    changes = sum(one != other for one, other in pairwise(speakers))
    labels = set(speakers)
    is_pair = len(labels) == 2 and all(is_standard(x) and stated_role(x) != "other" for x in labels)
    return is_pair and changes >= 0.75 * (len(speakers) - 1)


def _utterance(row: Row) -> Utterance:
    start, end = (seconds(row.text(*names)) for names in (_START, _END))
    speaker = row.identifier(*_SPEAKER) or row.text("role")
    return Utterance(speaker.rstrip(":") or None, row.text(*_TEXT), start, end)


def _without_daic_marks(utterance: Utterance) -> Utterance:
    text = utterance.text
    if text.count('"') % 2:
        text = text.replace('"', "")
    if (utterance.speaker or "").casefold() == "ellie" and (tagged := _TAGGED.fullmatch(text)):
        text = tagged[1]
    return replace(utterance, text=_DAIC_MARKS.sub(" ", text))
