"""A language model that runs in this process, on transformers."""

import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

from jinja2 import TemplateError

from clinrater.errors import InputError, ModelError
from clinrater.models.embedded.loading import Embedded
from clinrater.models.embedded.weights import has_bfloat16
from clinrater.models.protocol import ROOM_TO_THINK, Choice, Failure, Message, Question, Reply, Task
from clinrater.models.replies import begun, choice_among, read_reply

if TYPE_CHECKING:
    from clinrater.models.embedded.prefixes import PrefixReader, Tokens

_TODAY = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
_DATE_TOLD = date(2026, 1, 1)


class HfModel(Embedded):
    def choose(self, questions: Sequence[Question]) -> list[Choice | Failure]:
        answers: dict[int, Choice | Failure] = {}
        alike: dict[tuple[Tokens, Tokens], dict[Tokens, list[int]]] = defaultdict(dict)
        with self._running():
            for i, question in enumerate(questions):
                prompt = self._prompt(question.messages)
                tokens = self._tokens(prompt)
                if overflow := self._overflow(len(tokens) + 1):
                    answers[i] = overflow
                    continue
                start = cut = self._length_before(question, 0, tokens)
                if question.stock_lines:
                    cut = max(start, self._length_before(question, question.stock_lines, tokens))
                alike[tokens[:start], tokens[start:cut]].setdefault(tokens[cut:], []).append(i)
            for (stem, stock), tails in alike.items():
                for tail, logits in self._reader.read(stem, list(tails), stock=stock):
                    for i in tails[tail]:
                        answers[i] = self._choice(logits, questions[i].labels)
        return [answers[i] for i in range(len(questions))]

    def write(self, tasks: Sequence[Task]) -> list[Reply | Failure]:
        with self._running():
            return [self._write(task) for task in tasks]

    def _choice(self, logits: Any, labels: tuple[str, ...]) -> Choice | Failure:
        odds, starts = logits.float().softmax(-1), self._first_tokens(labels)
        shares = {label: float(odds[tokens].sum()) for label, tokens in starts.items()}
        return choice_among(f"hf:{self._name}", shares)

    def _first_tokens(self, labels: tuple[str, ...]) -> dict[str, list[int]]:
        """For each label, the tokens that start one of its spellings and no other label's."""
        starts = {
            label: self._starts(label, (label, label.capitalize(), f" {label}")) for label in labels
        }
        uses = Counter(token for tokens in starts.values() for token in tokens)
        for label in labels:
            if not any(uses[token] == 1 for token in self._starts(label, (label,))):
                raise InputError(
                    f'hf:{self._name} cannot tell the label "{label}" from another by its first '
                    "token. Give the instrument's levels labels that begin differently."
                )
        return {label: sorted(t for t in starts[label] if uses[t] == 1) for label in labels}

    def _starts(self, label: str, spellings: Sequence[str]) -> set[int]:
        """SentencePiece puts a space before a text, but not before a reply on a new line."""
        found: set[int] = set()
        for lead in ("", "\n"):
            before = self._tokens(lead)
            for spelling in spellings:
                tokens = self._tokens(lead + spelling)
                if tokens[: len(before)] == before:
                    found.update(tokens[len(before) :][:1])
        texts = {token: self._parts[0].decode([token]) for token in found}
        # A token can be a part of a letter, which has no text of its own.
        return {
            token
            for token, text in texts.items()
            if begun(text, [label]) or "\N{REPLACEMENT CHARACTER}" in text
        }

    def _write(self, task: Task) -> Reply | Failure:
        import torch

        tokenizer, network = self._parts
        thinks = task.max_tokens >= ROOM_TO_THINK and "<think>" in tokenizer.get_added_vocab()
        prompt = self._prompt(task.messages, think=thinks)
        # Small models wander off into prose unless their reply is begun for them.
        opening = "" if thinks else f'{{"{next(iter(task.schema.model_fields))}":'
        tokens = self._tokens(prompt + opening)
        if overflow := self._overflow(len(tokens) + task.max_tokens):
            return overflow

        def written(ids: Any) -> str:
            return opening + str(tokenizer.decode(ids[0, len(tokens) :], skip_special_tokens=True))

        def closed(ids: Any, _scores: Any, **_options: Any) -> Any:
            return torch.tensor([_is_json(written(ids))], device=ids.device)

        inputs = torch.tensor([tokens], device=network.device)
        sampling = {"temperature": task.temperature} if task.temperature else {}
        torch.manual_seed(task.seed)
        started = time.monotonic()
        output = network.generate(
            inputs,
            attention_mask=torch.ones_like(inputs),
            max_new_tokens=task.max_tokens,
            max_time=self._runtime.timeout,
            do_sample=bool(sampling),
            stopping_criteria=[closed],
            **sampling,
        )
        text = written(output)
        if not _is_json(text) and output.shape[1] - len(tokens) == task.max_tokens:
            message = f"hf:{self._name} was cut off at {task.max_tokens} tokens. Raise max_tokens."
            return Failure(kind="cut_off", message=message)
        if not _is_json(text) and time.monotonic() - started >= self._runtime.timeout:
            message = f"hf:{self._name} ran out of time. Raise runtime.timeout."
            return Failure(kind="timeout", message=message)
        return read_reply(text, task.schema)

    def _prompt(self, messages: Sequence[Message], *, think: bool = False) -> str:
        # A space after the first character keeps a typed control token from acting as one.
        chat = [
            {
                "role": m.role,
                "content": self._controls.sub(lambda t: f"{t[0][0]} {t[0][1:]}", m.content),
            }
            for m in messages
        ]
        try:
            prompt: str = self._parts[0].apply_chat_template(
                chat,
                tokenize=False,
                add_generation_prompt=True,
                enable_thinking=think,
                chat_template=self._template,
            )
        except TemplateError:
            raise ModelError(
                f"hf:{self._name} has a chat template that turns the prompt down, as those "
                "without a system role do. Choose another model, or run this one on Ollama."
            ) from None
        # Some templates open a thought whatever they are told.
        if not think and prompt.rstrip().endswith("<think>"):
            return f"{prompt.rstrip()}\n\n</think>\n\n"
        return prompt

    def _length_before(self, question: Question, line: int, tokens: "Tokens") -> int:
        """How many tokens come before the last message's line of that number, counted from 0."""
        *earlier, last = question.messages
        if not earlier:
            return 0
        opening = "\n".join([*last.content.split("\n")[:-1][:line], "\N{REFERENCE MARK}"])
        marked = [*earlier, Message(role="user", content=opening)]
        other = self._tokens(self._prompt(marked))
        pairs = enumerate(zip(tokens, other, strict=False))
        return next((i for i, (a, b) in pairs if a != b), 0)

    def _tokens(self, text: str) -> "Tokens":
        return tuple(self._parts[0].encode(text, add_special_tokens=False))

    def _overflow(self, needed: int) -> Failure | None:
        own = getattr(self._parts[1].config.get_text_config(), "max_position_embeddings", needed)
        if needed <= (limit := min(own, self._runtime.context)):
            return None
        return Failure(
            kind="overflow",
            message=f"hf:{self._name} needs {needed} tokens of context and has {limit}. "
            "Raise runtime.context, or choose a model with a longer one.",
        )

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        tokenizer, network = self._load("AutoModelForCausalLM")
        if not tokenizer.chat_template:
            raise ModelError(f"hf:{self._name} has no chat template. Choose an instruct model.")
        return tokenizer, network

    @cached_property
    def _template(self) -> str:
        """Some state today's date, and answers would change with it."""
        template = self._parts[0].get_chat_template()
        return _TODAY.sub(lambda call: json.dumps(_DATE_TOLD.strftime(call[2])), template)

    @cached_property
    def _reader(self) -> "PrefixReader":
        from clinrater.models.embedded.prefixes import PrefixReader

        return PrefixReader(self._parts[1], halve=self.identity.dtype == "int8" and has_bfloat16())

    @cached_property
    def _controls(self) -> re.Pattern[str]:
        tokens = [token for token in self._parts[0].get_added_vocab() if token[0] in "<["]
        return re.compile("|".join(map(re.escape, tokens)) or "(?!)")


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
