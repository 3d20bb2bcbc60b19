"""Writes docs/commands.md from the commands' own help. `make reference` runs it."""

from collections import Counter
from enum import Enum
from pathlib import Path

from typer.main import get_command

from clinrater.cli.app import app

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
SHARED = {"Models": "Model options", "Cohort": "Cohort options"}
TOP = """\
# Commands

<!-- `make reference` writes this page from the commands' help. Change the help, not the page. -->

`clinrater --version` prints the release, and `clinrater COMMAND --help` the same as here.

Results go to stdout, and progress and warnings to stderr. With `--json`, stdout holds one JSON
object a line and nothing else. An option marked … can be repeated.

| Exit status | Meaning |
|---|---|
| 0 | Success |
| 1 | A model, the store or some case failed |
| 2 | Bad usage, or no input could be read |
"""


def commands(group=None, words=("clinrater",)):
    """Each command by its whole name, such as `clinrater users add`."""
    found = {}
    for name, command in (group or get_command(app)).commands.items():
        if hasattr(command, "commands"):
            found |= commands(command, (*words, name))
        else:
            found[" ".join((*words, name))] = command
    return found


def page():
    every = commands()
    parts, shared = [TOP], {panel: {} for panel in SHARED}
    parameters = [parameter for command in every.values() for parameter in command.params]
    uses = Counter(parameter.opts[0] for parameter in parameters)
    for parameter in parameters:
        if parameter.rich_help_panel in SHARED and uses[parameter.opts[0]] > 1:
            shared[parameter.rich_help_panel][parameter.opts[0]] = parameter
    for name, command in every.items():
        shown = [parameter for parameter in command.params if not parameter.hidden]
        own = [p for p in shown if p.opts[0] not in shared.get(p.rich_help_panel, ())]
        also = []
        for panel, title in SHARED.items():
            flags = [p.opts[0] for p in shown if p.rich_help_panel == panel and p not in own]
            link = f"[{title.lower()}](#{title.lower().replace(' ', '-')})"
            if len(flags) == len(shared[panel]):
                also.append(f"the {link}")
            elif flags:
                also.append(f"the {link} {', '.join(f'`{flag}`' for flag in flags)}")
        takes = f" Also takes {' and '.join(also)}." if also else ""
        parts.append(f"## `{name}`\n\n{command.help}{takes}\n")
        parts += [_table(own)] if own else []
    for panel, title in SHARED.items():
        parts += [f"## {title}\n", _table(shared[panel].values())]
    return "\n".join(parts)


def _table(parameters):
    return "| Option | Default | Meaning |\n|---|---|---|\n" + "".join(map(_row, parameters))


def _row(parameter):
    if parameter.param_type_name == "argument":
        name = f"`{(parameter.metavar or parameter.name.upper()).strip('[].')}`"
    else:
        takes = "" if parameter.is_flag else f" {(parameter.metavar or 'VALUE').rstrip('.')}"
        name = ", ".join(f"`{flag}{takes}`" for flag in parameter.opts)
    name += " …" if parameter.multiple or parameter.nargs == -1 else ""
    value = parameter.default.value if isinstance(parameter.default, Enum) else parameter.default
    default = "" if value is None or value is False or value == "" else f"`{value}`"
    meaning = parameter.help
    if choices := _choices(parameter):
        meaning += f" One of {', '.join(f'`{choice}`' for choice in choices)}."
    return f"| {name} | {'required' if parameter.required else default} | {meaning} |\n"


def _choices(parameter):
    kind = type(parameter.default)
    return [member.value for member in kind] if issubclass(kind, Enum) else []


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
