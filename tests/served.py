"""The web app on a loopback port, in front of a scripted council and a scripted rater."""

import threading
from contextlib import ExitStack, closing
from functools import cache, partial

import httpx
import pytest
import uvicorn
from scripted_rater import ScriptedRater
from slow_models import SlowModel, SlowModels

from clinrater.council import ModelHealth, Opinion, decide_without_agents
from clinrater.council.decision import Agreement
from clinrater.instruments import load_instrument
from clinrater.models import Message, Question, Runtime
from clinrater.settings import Settings
from clinrater.store import Store
from clinrater.web.app import create_app
from clinrater.web.server import _listen
from clinrater.web.settings import ServerSettings
from clinrater.web.worker import JobWorker

QUESTIONS = ("Do you have chest pain?", "Has it lasted more than a week?")


class ScriptedCouncil:
    """Says `routine` unless the safety net says more. Clear `free` to keep it busy."""

    def __init__(self):
        self.cases, self.deadlines = [], []
        self.error = None
        self.entered = threading.Semaphore(0)
        self.free = threading.Event()
        self.free.set()

    def decide(self, case, *, id, deadline, late):
        self.cases.append(case)
        self.deadlines.append((deadline, late))
        self.entered.release()
        self.free.wait()
        if self.error:
            raise self.error
        net = decide_without_agents(case)
        vote = Opinion(name="emergency", model="scripted", urgency="routine", reasoning="Mild.")
        routine = {
            "urgency": "routine",
            "risk_level": "Medium",
            "risk_score": 30.0,
            "confidence": 0.8,
            "confidence_level": "High",
            "recommendation": "Book an ordinary appointment.",
            "key_symptoms": (case.symptoms_text,),
            "agent_agreement": Agreement(rate=1, level="High"),
            "follow_up_questions": tuple(q for q in QUESTIONS if q not in case.answers),
        }
        asked = {"id": id, "agents": (vote,), "rounds": 1}
        return net.model_copy(update=asked if net.urgency else asked | routine)

    def health(self):
        return (ModelHealth(agent="emergency", model="scripted", status="ready"),)


class AskingRater(ScriptedRater):
    """Puts each turn to the model first, so that its calls are paced and cached."""

    def __init__(self, instrument, models):
        super().__init__(
            instrument,
            Settings(),
            models,
            config="full_pipeline",
            published=False,
            calibration=None,
        )
        self.models, self.calls, self.failing = models, [], set()

    def rate(self, transcript, seed=0):
        said = [Message(role="user", content=turn.text) for turn in transcript.turns]
        model = self.models.language("hf:slow", f"interview:{transcript.id}")
        model.choose([Question((message,), ("yes", "no")) for message in said])
        return super().rate(transcript, seed)


@cache
def instruments():
    return [load_instrument("phq8"), load_instrument("gad7")]


@pytest.fixture
def council():
    return ScriptedCouncil()


@pytest.fixture
def serve(council, monkeypatch):
    """`serve(**settings)` starts the app and gives a client for it.

    Every caller counts as holding the start-up token, unless `ask_token` is set.
    Jobs are rated by `make_rater(instrument, models)`, whose model is `serve.model`.
    """
    # On a slow disk, an answer would otherwise leave before it is stored, and name no place.
    monkeypatch.setattr("clinrater.web.triage.STORE_SECONDS", 60)
    model = SlowModel()
    with ExitStack() as stack:

        def start(deciding=council, make_rater=AskingRater, ask_token=False, **settings):
            store = stack.enter_context(closing(Store()))
            loopback = ServerSettings(api_host="127.0.0.1", api_port=0)
            port = stack.enter_context(_listen(loopback, controlled=True))
            models = SlowModels(Runtime(), store.calls, model)
            worker = JobWorker(store, models, make_rater, partial(models.check, "hf:slow"))
            app = create_app(deciding, store, ServerSettings(**settings), worker, instruments())
            start.state, start.token = app.state, app.state.access.start_token
            if not ask_token:
                app.state.access.is_operator = lambda _: True
            server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False))
            thread = threading.Thread(target=server.run, args=([port],))
            url = f"http://127.0.0.1:{port.getsockname()[1]}"
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            stack.callback(council.free.set)
            stack.callback(model.free.set)
            return stack.enter_context(httpx.Client(base_url=url, trust_env=False, timeout=60))

        start.model = model
        yield start
