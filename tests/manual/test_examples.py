"""Each page's examples, run in their order, with scripted models behind the real commands."""

import re
import sqlite3
import tomllib
from contextlib import closing
from functools import cache
from pathlib import Path
from zlib import crc32

import pytest
import yaml
from manual.commands_page import commands
from manual.pages import PAGES, ROOT, anchors, blocks, inline
from manual.shell import Shell, check_usage
from manual.workspace import PREPARATIONS, lay_out
from safetensors.numpy import load_file
from scripted_council import BlankEncoder, PeaceReader
from slow_models import SlowModel

import clinrater
from clinrater.knowledge import load_passages
from clinrater.models import Models, Prompts
from clinrater.models.reader import LAYERS, PRESENT
from clinrater.review import Judgement
from clinrater.settings import Settings, load_settings

SHOWN_ONLY = ("", "text", "csv")


@cache
def telling_vectors():
    """Of the fictional clauses that ship with the layers, those that state some symptom."""
    stored = {key: values.astype("float32") for key, values in load_file(LAYERS).items()}
    rows = next(rows for key, rows in stored.items() if key.startswith("background"))
    stances = (layer for key, layer in stored.items() if key.startswith("stance@"))
    stated = [(rows @ layer[:, :-1].T + layer[:, -1]).argmax(1) == PRESENT for layer in stances]
    return rows[sum(stated) > 0]


class BorrowedVectors(PeaceReader):
    def encode(self, windows):
        rows = telling_vectors()
        places = ([crc32(w.text[a:b].encode()) % len(rows) for a, b in w.spans] for w in windows)
        return [rows[own] for own in places]


@pytest.fixture
def shell(monkeypatch, capsys, mock_server, listener):
    """Whatever model an example names is scripted, and no model's server is contacted."""
    model = SlowModel()
    for opening in ("_open_language", "_open_embedder", "_open_entailer"):
        monkeypatch.setattr(Models, opening, lambda *_: model)
    monkeypatch.setattr(Models, "_open_encoder", lambda *_, adapter: BorrowedVectors())
    monkeypatch.setattr(Models, "_open_layers", lambda *_, depth: BlankEncoder())
    monkeypatch.setattr(Models, "check", lambda *_: Path("examples"))
    monkeypatch.setattr("clinrater.models.embedded.weights.fetch", lambda _: Path("examples"))
    monkeypatch.setattr("clinrater.models.transcriber.fetch", lambda _: [Path("examples")] * 2)
    # Plots are slow to draw, and have tests of their own.
    monkeypatch.setattr("clinrater.reports.plots.draw", lambda _: [])
    with Shell(monkeypatch, capsys) as shell:
        yield shell
    assert mock_server.requests == []


def save_and_load(text):
    content = yaml.safe_load(text)
    named = re.match(r"# (\S+\.yaml)", text)
    path = Path(named[1] if named else f"{content.get('name', 'example')}.yaml")
    path.write_text(text, encoding="utf-8")
    if "name" in content:
        clinrater.load_instrument(path)
    elif "passages" in content:
        load_passages([path])
    elif content.keys() <= Settings.model_fields.keys():
        load_settings(path)
    else:
        Prompts(path)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(b.language not in SHOWN_ONLY for b in blocks(page))]
)
def test_the_examples_run(page, shell):
    lay_out()
    if prepare := PREPARATIONS.get(page):
        prepare(shell)
    for block in blocks(page):
        match block.language:
            case "sh" | "bash" | "console":
                for line, shown in block.commands:
                    shell.run(line, shown)
            case "python":
                exec(block.text, {})
            case "yaml":
                save_and_load(block.text)
            case "sql":
                with closing(sqlite3.connect("store.db")) as store:
                    store.execute(block.text)
            case "json" if page == "docs/review.md":
                Judgement.model_validate_json(block.text)
            case other:
                assert other in (*SHOWN_ONLY, "json")


@pytest.mark.parametrize(
    "words", [["scor"], ["run", "--shards", "2"], ["run", "--mode", "both"], ["users", "add"]]
)
def test_a_line_that_is_only_parsed_can_still_fail(words):
    with pytest.raises(Exception, match=r"scor|--shards|both|name"):
        check_usage(words)


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_and_options_named_in_prose_exist(page):
    flags = {
        name: {"--help", *(flag for option in command.params for flag in option.opts)}
        for name, command in commands().items()
    }
    of_others = {"--constraint", "--version"}
    for code in (part.content for part in inline(page, "code_inline")):
        used = set(re.findall(r"(?<!\S)--[a-z][a-z-]*", code))
        if named := re.match(r"clinrater [a-z][a-z-]*( (?=[a-z])[a-z-]+(?= |$))?", code):
            meant = [name for name in flags if f"{name} ".startswith(f"{named[0]} ")] or [
                name for name in flags if named[0].startswith(f"{name} ")
            ]
            assert any(used <= flags[name] for name in meant), code
        elif code.startswith("--"):
            assert used <= of_others.union(*flags.values()), code
        elif script := re.match(r"python (benchmarks/\S+)", code):
            assert (ROOT / script[1]).is_file()


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for link in inline(page, "link_open", "image"):
        address = link.attrs.get("href") or link.attrs["src"]
        file, _, anchor = address.partition("#")
        if "://" not in address:
            target = (ROOT / page).parent / file if file else ROOT / page
            assert target.exists(), address
            assert not anchor or anchor in anchors(target), address


def test_the_index_leads_to_every_page():
    index = "docs/README.md"
    linked = {f"docs/{link.attrs['href']}" for link in inline(index, "link_open")}
    assert set(PAGES[1:]) <= {index, *linked}


def test_the_citation_names_this_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert yaml.safe_load((ROOT / "CITATION.cff").read_text())["version"] == project["version"]
