"""One interview from a path."""

from pathlib import Path

from clinrater.errors import InputError
from clinrater.transcripts.sources import find_sources, join_visits
from clinrater.transcripts.turns import Transcript


def read_transcript(path: str | Path, *, participant: str | None = None) -> Transcript:
    """Read a file, or a folder or archive that holds one visit.

    `participant` is the participant's speaker label, for when the file leaves that unclear.
    Raises InputError with the cause and the way out.
    """
    visits = join_visits(find_sources([path]).sources)
    if len(visits) > 1:
        raise InputError(
            f"{path} holds {len(visits)} interviews. Name one, such as {visits[0].name}."
        )
    return visits[0].read(participant)
