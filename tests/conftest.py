"""Keeps every test away from the user's store, `.env`, keys and model servers."""

import socket

import pytest
from command_line import command, opened  # noqa: F401
from databases import database, postgres, postgres_database, store  # noqa: F401
from hypothesis import HealthCheck, settings
from mock_server import mock_server  # noqa: F401
from ollama_server import ollama  # noqa: F401
from recorded import listener  # noqa: F401

# Every `@settings` starts from these, so that neither luck nor a slow machine fails a property.
settings.register_profile(
    "steady", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("steady")

VARIABLES = (
    "OPENAI_API_KEY", "GROQ_API_KEY", "GOOGLE_API_KEY", "CLINRATER_API_TOKEN",
    "EMERGENCY_WEIGHT", "GUIDELINE_WEIGHT", "PRIMARY_WEIGHT", "SAFETY_OVERRIDE_THRESHOLD",
    "LOW_CONFIDENCE_THRESHOLD", "MIN_CONFIDENCE_THRESHOLD", "CONSENSUS_ALGORITHM",
    "MAX_DELIBERATION_ROUNDS", "API_HOST", "API_PORT", "DEBUG", "LOG_LEVEL", "LOG_DIR", "LOG_FILE",
    "CRISIS_COUNTRY", "CLINRATER_COUNTRY", "DAIC_WOZ_PATH", "PGHOST", "PGHOSTADDR", "PGSERVICE",
    "TRIAGE_DEADLINE", "TRIAGE_KEEP_DAYS", "JOB_QUEUE", "CLINRATER_PUBLIC_URL", "CLINRATER_ONLY",
    "CLINRATER_STUDY",
)  # fmt: skip


@pytest.fixture(scope="session")
def stopped_server():
    """The address of a port that this run holds and nothing listens on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def isolate(tmp_path_factory, stopped_server):
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for name in VARIABLES:
            patch.delenv(name, raising=False)
        patch.setenv("XDG_DATA_HOME", str(folder))
        patch.setenv("DATABASE_URL", f"sqlite:///{folder / 'store.db'}")
        patch.setenv("OLLAMA_HOST", stopped_server)
        yield folder


# Once for fixtures that outlive a test, and again so that each test has a store of its own.
isolated_session = pytest.fixture(isolate, scope="session", autouse=True, name="isolated_session")
isolated = pytest.fixture(isolate, autouse=True, name="isolated")
