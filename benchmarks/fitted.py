"""What the benchmarks that fit layers share."""

from pathlib import Path

from clinrater import load_instrument
from clinrater.cli.console import track
from clinrater.rating.calibration import SHIPPED
from clinrater.studies.calibrating.fitting import Fitter, combined
from clinrater.studies.calibrating.held_out import write_held_out
from clinrater.studies.calibrating.labelled import labelled_interviews
from clinrater.studies.cohort import load_cohort
from clinrater.studies.selection import Selection
from clinrater.tables import read_table_file
from clinrater.transcripts.parsing import parse_transcript

DATA = Path(__file__).parent / "data"
TEAMS = ("full_pipeline", "audit_only", "knowledge_no_rag", "basic_core_only")


def phq8_interviews(folder, limit=None):
    phq8 = load_instrument("phq8")
    cohort = load_cohort(DATA / folder, phq8, Selection(limit=limit))
    return labelled_interviews(phq8, cohort, None, DATA / folder / "evidence.csv")


def remark(answer, question="Anything else?"):
    text = f"Interviewer: {question}\nParticipant: {answer}\n"
    return parse_transcript(text.encode(), "remark.txt")


def remarks(name):
    """Each exchange of a table as a transcript, and whether it is about self-harm."""
    for row in read_table_file(DATA / name, expect=["question", "answer", "self_harm"]).rows:
        yield remark(row.text("answer"), row.text("question")), row.text("self_harm") == "1"


def without_probes(rater):
    heads = {k: h for k, h in rater.calibration.heads.items() if k not in rater.agents.probe_keys}
    return rater.using(rater.calibration.model_copy(update={"heads": heads}))


def cross_validate(rater, interviews, description, folder, unmeasured=()):
    fit = Fitter(rater, [*interviews, *unmeasured], description).fit(track)
    write_held_out(folder / rater.config, rater, interviews, fit.held_out[: len(interviews)])
    return fit


def ship(fits):
    calibration = combined([fit.calibration for fit in fits])
    (SHIPPED / f"{calibration.instrument}.json").write_text(calibration.model_dump_json() + "\n")


def show(evaluation):
    for table in (table for table in evaluation.tables if len(table.rows) <= 10):
        for row in table.rows:
            print(f"{table.name}:", ", ".join(f"{key} {_cell(row[key])}" for key in row))


def _cell(cell):
    if getattr(cell, "value", None) is None:
        return getattr(cell, "reason", cell)
    return f"{cell.value:.2f}" + (
        f" ({cell.low:.2f} to {cell.high:.2f})" if cell.low is not None else ""
    )
