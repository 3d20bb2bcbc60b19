"""Puts requests to the agents' models at the same time, and stops waiting at a deadline."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from threading import Lock, Thread

from clinrater.errors import ClinraterError
from clinrater.models.parallel import in_parallel
from clinrater.models.protocol import Choice, Failure, Identity, Question, Reply, Task
from clinrater.models.registry import Models, split_name

LATE = Failure(kind="timeout", message="it missed the deadline. Raise TRIAGE_DEADLINE.")


@dataclass(frozen=True)
class Request:
    model: str
    asks: Question | Task


@dataclass(frozen=True)
class Answer:
    content: Choice | Reply | Failure
    identity: Identity | None = None


def run_until(deadline: float, jobs: Iterable[Callable[[], object]]) -> None:
    """A model call cannot be interrupted, so a late job is left behind on a daemon thread."""
    threads = [Thread(target=job, daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))


class Panel:
    def __init__(self, models: Models, names: Iterable[str]) -> None:
        self._models = models
        self._locks = {key: Lock() for key in map(split_name, names) if key[0] == "hf"}
        """One for each embedded model, which answers one case at a time."""

    def ask(
        self, requests: Sequence[Request], subject: str | None, deadline: float
    ) -> list[Answer]:
        """Requests to one embedded model go as one batch. On a server each has its own thread."""
        answers: dict[int, Answer] = {}
        groups: dict[object, list[int]] = defaultdict(list)
        for place, request in enumerate(requests):
            key = split_name(request.model)
            groups[key if key in self._locks else place].append(place)

        def work(places: list[int]) -> None:
            name = requests[places[0]].model
            questions = [place for place in places if isinstance(requests[place].asks, Question)]
            # Written replies are kept one by one, so that a late one does not cost the others.
            batches = [questions, *([place] for place in places if place not in questions)]
            with self._locks.get(split_name(name), nullcontext()):
                for batch in filter(None, batches):
                    # Work that nobody waits for any more would only delay the next case.
                    if time.monotonic() < deadline:
                        got = self._call(name, subject, [requests[place].asks for place in batch])
                        answers.update(zip(batch, got, strict=True))

        run_until(deadline, (partial(work, places) for places in groups.values()))
        return [answers.get(place, Answer(LATE)) for place in range(len(requests))]

    def ask_by_model(self, asked: Sequence[tuple[Request, str]], seconds: float) -> list[Answer]:
        """For requests with their subjects. One model gives all its answers before the next."""
        answers: dict[int, Answer] = {}
        groups: dict[tuple[str, str], list[int]] = defaultdict(list)
        for place, (request, _) in enumerate(asked):
            groups[split_name(request.model)].append(place)

        def work(place: int) -> None:
            request, subject = asked[place]
            [answers[place]] = self.ask([request], subject, time.monotonic() + seconds)

        for key, places in groups.items():
            in_parallel(work, places, 1 if key in self._locks else self._models.runtime.concurrency)
        return [answers[place] for place in range(len(asked))]

    def _call(self, name: str, subject: str | None, batch: list[Question | Task]) -> list[Answer]:
        try:
            model = self._models.language(name, subject)
            contents: list[Choice | Reply | Failure] = [
                *model.choose([each for each in batch if isinstance(each, Question)]),
                *model.write([each for each in batch if isinstance(each, Task)]),
            ]
            return [Answer(content, model.identity) for content in contents]
        except ClinraterError as error:
            message = str(error)
        except Exception as error:  # Whatever broke, the other agents and the safety net go on.
            message = f"{name} stopped with {type(error).__name__}. Run `clinrater doctor`."
        return [Answer(Failure(kind="unavailable", message=message))] * len(batch)
