"""Finds an instrument by name or path, and fills it in from the one it extends."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from clinrater.errors import InputError
from clinrater.instruments.names import plain_spelling
from clinrater.instruments.schema import Instrument, TotalRule, refuse
from clinrater.yaml_file import read_yaml

SHIPPED = Path(__file__).parent


class _Extension(BaseModel):
    """The keys that say how a file builds on another."""

    extends: str
    inherit: tuple[str, ...] | None = None
    items: tuple[dict[str, Any], ...] = ()


def load_instrument(name_or_path: str | Path) -> Instrument:
    """A shipped instrument, such as `phq8` or `PHQ-8`, or the one in a YAML file."""
    return _load(_find(name_or_path, Path()), ())


def shipped_instruments() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*.yaml"))}


def stored_name(name_or_path: str) -> str:
    """What results call the instrument in a YAML file. Anything else is a name already."""
    return load_instrument(name_or_path).name if Path(name_or_path).is_file() else name_or_path


def _find(name_or_path: str | Path, folder: Path) -> Path:
    shipped = shipped_instruments()
    path = shipped.get(plain_spelling(str(name_or_path)), folder / name_or_path)
    if not path.is_file():
        raise InputError(
            f"{name_or_path}: no such instrument. "
            f"Use one of {', '.join(shipped)}, or the path of a YAML file."
        )
    return path


def _load(path: Path, descendants: tuple[Path, ...]) -> Instrument:
    chain = (*descendants, path.resolve())
    inherited: list[str] = []

    def complete(data: Any) -> Any:
        if not isinstance(data, dict) or "extends" not in data:
            return data
        extension = _Extension.model_validate(data)
        base = _base(extension, path.parent, chain)
        ids = [item.id for item in base.items]
        inherited.extend(ids if extension.inherit is None else extension.inherit)
        items = _items(base, inherited, extension.items)
        own = {key: value for key, value in data.items() if key not in _Extension.model_fields}
        if isinstance(change := own.get("outcome"), dict) and "rule" not in change:
            own["outcome"] = base.outcome.model_dump(exclude_unset=True) | change
        same_items = {str(item.get("id")) for item in items} == set(ids)
        if change is None and isinstance(base.outcome, TotalRule) and not same_items:
            cause = f"the bands and cut-off of {base.name} do not fit other items. Give an outcome."
            refuse([(("outcome",), cause)])
        # Results carry the name, so a changed instrument must not pass for the original.
        kept = base.model_dump(exclude={"name", "title", "items"}, exclude_unset=True)
        return kept | own | {"items": items}

    instrument = read_yaml(path, Instrument, complete)
    order = dict.fromkeys([*inherited, *(item.id for item in instrument.items)])
    return instrument.model_copy(update={"items": tuple(map(instrument.item, order))})


def _items(
    base: Instrument, inherited: Sequence[str], own: Sequence[dict[str, Any]]
) -> list[dict[str, Any]]:
    """The file's own items go first for now, so that a mistake's place is its place in the file."""
    kept = {item.id: item.model_dump() for item in base.items if item.id in inherited}
    ids = [str(item.get("id")) for item in own]
    changed = [kept.get(name, {}) | item for name, item in zip(ids, own, strict=True)]
    return changed + [item for name, item in kept.items() if name not in ids]


def _base(extension: _Extension, folder: Path, chain: tuple[Path, ...]) -> Instrument:
    try:
        path = _find(extension.extends, folder)
    except InputError as error:
        refuse([(("extends",), str(error))])
        raise
    if path.resolve() in chain:
        refuse([(("extends",), f"{extension.extends} leads back to this file. Extend another.")])
    base = _load(path, chain)
    ids = [item.id for item in base.items]
    refuse(
        (("inherit", index), f"{base.name} has no item {name}. Use one of {', '.join(ids)}.")
        for index, name in enumerate(extension.inherit or ())
        if name not in ids
    )
    return base
