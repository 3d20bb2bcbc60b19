"""`clinrater triage`: one complaint, or a file of them."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from clinrater.cli import options
from clinrater.cli.console import printable, say, terminal, track, warn
from clinrater.errors import InputError

if TYPE_CHECKING:
    from clinrater.council import Case, CaseRow, Council, Decision, Opinion

_COLOURS = {"self_care": "green", "routine": "cyan", "urgent": "yellow"}


def triage(
    words: Annotated[
        list[str] | None, Argument(metavar="[TEXT]", help="The complaint, in any words.")
    ] = None,
    cases: Annotated[
        Path | None, Option(help="A CSV, xlsx or JSON Lines file of cases, in place of TEXT.")
    ] = None,
    age: Annotated[float | None, Option(help="In years: 0.25 is three months.")] = None,
    sex: Annotated[str | None, Option(help="female, male or other.")] = None,
    condition: Annotated[list[str] | None, Option(help="A long-term condition.")] = None,
    red_flag: Annotated[list[str] | None, Option(help="A danger sign present now.")] = None,
    answer: Annotated[
        list[str] | None, Option(metavar="QUESTION=ANSWER", help="Answers a follow-up question.")
    ] = None,
    as_json: options.AsJson = False,
    no_cache: options.NoCache = False,
    model: options.ModelName = None,
    settings_file: options.SettingsFile = None,
    assignments: options.Assignments = None,
    style: options.StyleName = None,
    base_url: options.BaseUrl = None,
    allow_remote: options.AllowRemote = False,
) -> None:
    """Say how urgent a complaint is, why, and what to do."""
    from clinrater.council import convene, make_case, read_cases

    def council() -> "Council":
        chosen = options.settings_from(
            settings_file, model, assignments, style, base_url, allow_remote
        )
        return convene(chosen, cache=not no_cache)

    if cases:
        if words or age is not None or sex or condition or red_flag or answer:
            raise InputError("with --cases, the text, age and other details go in the file.")
        raise Exit(_triage_all(read_cases(cases), council(), as_json))
    if not words:
        raise InputError('describe the complaint, as in triage "a sore throat", or give --cases.')
    case = make_case(
        symptoms_text=" ".join(words),
        age=age,
        sex=sex,
        chronic_conditions=condition,
        red_flags=red_flag,
        answers=dict(map(_answered, answer or ())),
    )
    _raise_alarm(case)
    decision = council().decide(case)
    if as_json:
        print(_as_json(decision))
        for fault in _faults(decision):
            warn(fault)
    else:
        _show(decision)
    raise Exit(int(decision.degraded))


def _answered(text: str) -> tuple[str, str]:
    question, equals, answer = text.partition("=")
    if not equals:
        raise InputError('write --answer as "QUESTION=yes", with the question word for word.')
    return question, answer


def _raise_alarm(case: "Case") -> None:
    """Loading the models takes a while, and an emergency cannot wait for it."""
    from clinrater.council import decide_without_agents

    alone = decide_without_agents(case)
    if alone.urgency == "emergency" or alone.crisis:
        say("\n".join(_advice(alone)), style="bold red")


def _triage_all(entries: "list[CaseRow]", council: "Council", as_json: bool) -> int:
    """Prints each decision as it is made, and returns the exit status."""
    from clinrater.council import DISCLAIMER, decide_without_agents

    warned: set[str] = set()
    degraded = 0
    decisions = council.decide_all([(each.id, each.case) for each in entries if not each.error])
    for entry in track(entries, "Triage"):
        if entry.error:
            decision = decide_without_agents(entry.case, id=entry.id, because=entry.error)
        else:
            decision = next(decisions)
        line = printable(f"{entry.id}: {_headline(decision)}")
        print(_as_json(decision) if as_json else line, flush=True)
        degraded += decision.degraded
        for fault in [entry.error] if entry.error else _faults(decision):
            if fault not in warned:
                warned.add(fault)
                warn(fault)
    say(f"{len(entries) - degraded} of {len(entries)} cases were rated in full. {DISCLAIMER}")
    return 2 if all(entry.error for entry in entries) else int(degraded > 0)


def _as_json(decision: "Decision") -> str:
    """In ASCII, which any terminal or pipe can take."""
    return json.dumps(decision.model_dump(mode="json"))


def _faults(decision: "Decision") -> tuple[str, ...]:
    """Agents that share a model share its failure, which is said once."""
    failures = [each.failure.message for each in decision.agents if each.failure]
    others = [
        each.message
        for each in decision.concerns
        if each.kind in ("failed", "self_harm_unchecked")
        and not each.message.endswith((*failures,))
    ]
    return tuple(dict.fromkeys([*failures, *others]))


def _show(decision: "Decision") -> None:
    from rich.padding import Padding

    console = terminal()
    console.print(_headline(decision), style=f"bold {_COLOURS.get(decision.urgency or '', 'red')}")
    console.print("\n".join(_advice(decision)))
    for heading, lines in _sections(decision).items():
        console.print(f"\n{heading}", style="bold")
        console.print(Padding(printable("\n".join(lines)), (0, 0, 0, 2), expand=False))
    console.print(f"\n{decision.disclaimer}", style="dim")


def _headline(decision: "Decision") -> str:
    if decision.urgency is None:
        return "NOT ASSESSED"
    notes = [f"risk {decision.risk_level}, {decision.risk_score:.0f} of 100"]
    notes += [f"confidence {decision.confidence_level}"] if decision.confidence_level else []
    notes += ["crisis"] if decision.crisis else []
    notes += [] if decision.crisis or decision.self_harm_checked else ["self-harm not checked"]
    notes += ["needs review"] if decision.needs_review else []
    return f"{_words(decision.urgency).upper()} ({'; '.join(notes)})"


def _advice(decision: "Decision") -> Iterator[str]:
    yield decision.recommendation
    if decision.crisis:
        yield decision.crisis.message
        yield from (f"  {line.name}: {line.contact}" for line in decision.crisis.helplines)


def _sections(decision: "Decision") -> dict[str, list[str]]:
    """The lines under each heading. Headings with nothing to say are left out."""
    baseline = decision.ml_baseline
    classical = [
        f"{_words(name)}: {_words(each.urgency)}"
        for name, each in (baseline.predictions.items() if baseline else ())
    ]
    lines = {
        "Why": [decision.explanation],
        "Key symptoms": [f'"{words}"' for words in decision.key_symptoms],
        "Needs review": list(decision.review_reasons),
        'These could change the level (--answer "QUESTION=yes")': [*decision.follow_up_questions],
        "Agents": [_vote(opinion) for opinion in decision.agents],
        "Classical baselines, which never decide": (
            ["; ".join(classical), f"Trained on {baseline.trained_on}."] if baseline else []
        ),
    }
    return {heading: said for heading, said in lines.items() if said}


def _vote(opinion: "Opinion") -> str:
    if opinion.urgency is None:
        return f"{_words(opinion.name)}: no answer"
    sure = "" if opinion.confidence is None else f", confidence {opinion.confidence:.2f}"
    cited = "".join(f". Cites {each.title} ({each.source})" for each in opinion.citations[:1])
    return f"{_words(opinion.name)}: {_words(opinion.urgency)}{sure}{cited}"


def _words(name: str) -> str:
    return name.replace("_", " ")
