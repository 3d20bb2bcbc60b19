"""Refits everything that ships, on two cores. Run again after a stop, it carries on."""

import argparse
import logging
import os
from pathlib import Path

PARTS = ("reader", "council")
EPOCHS = 5
_KEPT = 0.8
"""The whole adapter fits its own texts too closely, and does worse on other people's."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="See training/README.md.")
    parser.add_argument("--work", type=Path, default=Path("out/training"), help="For checkpoints.")
    parser.add_argument("--only", choices=(*PARTS, "contest"), help="The contest ships nothing.")
    given = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    given.work.mkdir(parents=True, exist_ok=True)
    os.environ["DATABASE_URL"] = f"sqlite:///{given.work.resolve() / 'calls.db'}"
    for part in [given.only] if given.only else PARTS:
        {"reader": _reader, "council": _council, "contest": _contest}[part](given.data, given.work)


def _reader(data: Path, work: Path) -> None:
    from clinrater.models.reader import ADAPTER
    from clinrater.settings import READER, Settings
    from clinrater.store import open_models
    from training import layers, reader
    from training.texts import Sources

    sources = Sources(data / "real")
    encoder, heads = reader.fit(READER.removeprefix("hf:"), sources, EPOCHS, work / "reader.pt")
    encoder.shrink(_KEPT)
    encoder.save(ADAPTER)
    with open_models(Settings().runtime, cache=True) as models:
        layers.write_layers(heads, sources, data, models)


def _council(data: Path, work: Path) -> None:
    from training.council import refit

    refit(data, work)


def _contest(data: Path, work: Path) -> None:
    from training.contest import ceiling, contest

    contest(data, work)
    ceiling(data)


main()
