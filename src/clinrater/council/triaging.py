"""Triage from Python and from the command line."""

import logging
from collections.abc import Mapping, Sequence
from functools import lru_cache
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from clinrater.council.case import Case
from clinrater.council.council import Council
from clinrater.council.decision import Decision
from clinrater.council.rules import Rules
from clinrater.environment import Environment
from clinrater.errors import InputError, explain
from clinrater.models.registry import Models
from clinrater.settings import Settings, load_settings
from clinrater.store.database import Store
from clinrater.store.engine import StoreError

logger = logging.getLogger(__name__)


def triage(
    symptoms_text: str,
    *,
    age: float | None = None,
    sex: str | None = None,
    chronic_conditions: Sequence[str] = (),
    red_flags: Sequence[str] = (),
    answers: Mapping[str, str | bool] | None = None,
    model: str | None = None,
    settings: str | PathLike[str] | None = None,
    style: str | None = None,
    base_url: str | None = None,
    allow_remote: bool = False,
    cache: bool = True,
) -> Decision:
    """How urgent a complaint is, and why, as `clinrater triage`.

    A model's failure is never raised: it shows as `degraded`, or as an `urgency` of None, which
    does not mean that it is safe to wait. Raises InputError for a bad case or setting. The models
    stay loaded for the next call with the same options.
    """
    case = make_case(
        symptoms_text=symptoms_text,
        age=age,
        sex=sex,
        chronic_conditions=chronic_conditions,
        red_flags=red_flags,
        answers=answers or {},
    )
    chosen = load_settings(
        Path(settings) if settings else None,
        model=model,
        style=style,
        runtime={"base_url": base_url, "allow_remote": allow_remote},
    )
    return convene(chosen, cache=cache).decide(case)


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
