"""Where an embedded model's files are, and where it will run. No weights are loaded here."""

import hashlib
import logging
from pathlib import Path

from clinrater.errors import ModelError
from clinrater.models.protocol import Identity, Runtime

# Safetensors only: a pickled checkpoint can run code when it loads.
_NEEDED = ["*.json", "*.txt", "*.model", "*.jinja", "model*.safetensors", "*/model.safetensors"]
_UNUSED = ["onnx/*", "openvino/*", "runs/*", "original/*"]
_VOCABULARIES = ["tokenizer.json", "vocab.*", "*.model"]
# The shipped layers were fitted on these very weights.
_PINNED = {
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": "31b70e2e869a7173562077fd711b654946d38674",
    "HuggingFaceTB/SmolLM3-3B": "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "dslim/bert-base-NER-uncased": "301540b48433e31000058882c971ddd7bc726547",
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
    "facebook/bart-large-mnli": "d7645e127eaf1aefc7862fd59a17a5aa8558b8ce",
}

log = logging.getLogger(__name__)


def locate(name: str) -> Path | None:
    """The folder that holds the model, if it is whole on this machine. Uses no network."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        from huggingface_hub import try_to_load_from_cache

        try:
            config = try_to_load_from_cache(name, "config.json", revision=_PINNED.get(name))
        except ValueError:
            return None
        if not isinstance(config, str):
            return None
        folder = Path(config).parent
        if not any(any(folder.glob(pattern)) for pattern in _VOCABULARIES):
            return None
    return folder if _has_weights(folder) else None


def fetch(name: str) -> Path:
    """The model's folder, downloaded first if need be."""
    if folder := locate(name):
        return folder
    if Path(name).expanduser().is_dir():
        raise ModelError(
            f"hf:{name}: the folder's safetensors weights are missing or not all there. "
            "Check the path, or copy the model again."
        )
    if name.startswith((".", "~")) or Path(name).is_absolute():
        raise ModelError(f"hf:{name}: there is no such folder. Check the path.")
    from huggingface_hub import is_offline_mode, snapshot_download

    if is_offline_mode():
        raise ModelError(
            f"hf:{name} is not on this machine, and HF_HUB_OFFLINE is set. Run `clinrater "
            "download` on a machine with a network, and copy its Hugging Face cache here."
        )
    log.info("Downloading %s. This happens once.", name)
    try:
        snapshot_download(
            name, revision=_PINNED.get(name), allow_patterns=_NEEDED, ignore_patterns=_UNUSED
        )
    except Exception as error:  # The hub client's errors share no base class.
        raise ModelError(
            f"hf:{name} is not on this machine and could not be downloaded "
            f"({type(error).__name__}). Check the name and the network, or give a folder that "
            "holds the model: hf:PATH."
        ) from None
    if folder := locate(name):
        return folder
    raise ModelError(f"hf:{name} lacks safetensors weights or a tokenizer. Choose another model.")


def identify(name: str, dtype: str) -> Identity:
    """The hub's commit names a download. A user's own folder is named by its files."""
    folder = fetch(name)
    revision = folder.name
    if Path(name).expanduser().is_dir():
        files = sorted(path for path in folder.iterdir() if path.is_file())
        listing = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
        revision = hashlib.sha256(repr(listing).encode()).hexdigest()[:40]
    return Identity(name=f"hf:{name}", revision=revision, dtype=dtype)


def revision_of(name: str) -> str | None:
    """As far as it is known without a download."""
    is_own = Path(name).expanduser().is_dir()
    return identify(name, "").revision if is_own else _PINNED.get(name)


def placement(runtime: Runtime, name: str = "") -> tuple[str, str]:
    """The device and the number type. Emulated bfloat16 is avoided: float32 is faster.

    int8 is chosen only for the models whose probabilities it is known to keep.
    """
    import torch

    device = runtime.device
    if device == "auto":
        accelerator = torch.accelerator.current_accelerator(check_available=True)
        device = accelerator.type if accelerator else "cpu"
    features = torch.cpu.get_capabilities()
    has_int8 = device == "cpu" and features.get("avx2") and not runtime.device_map
    if runtime.dtype == "int8" and not has_int8:
        raise ModelError(
            "int8 needs an x86 processor with AVX2, runtime.device=cpu and no device_map. "
            "Set runtime.dtype=auto."
        )
    if runtime.dtype != "auto":
        return device, runtime.dtype
    if device == "cpu":
        if has_int8 and name in _PINNED:
            return device, "int8"
        return device, "bfloat16" if has_bfloat16() else "float32"
    if device.startswith("cuda") and torch.cuda.is_available():
        return device, "bfloat16" if torch.cuda.is_bf16_supported(False) else "float16"
    return device, "float16"


def has_bfloat16() -> bool:
    """Whether the processor has instructions for it."""
    import torch

    features = torch.cpu.get_capabilities()
    return bool(features.get("avx512_bf16") or features.get("amx_bf16"))


def _has_weights(folder: Path) -> bool:
    """An interrupted download leaves some of the shards, named like model-00001-of-00004."""
    shards = list(folder.glob("model-*-of-*.safetensors"))
    if shards:
        return len(shards) == int(shards[0].stem.rpartition("-")[2])
    return any(folder.glob("model*.safetensors"))
