"""A language model, an embedder and an entailment model with random weights, made on the spot."""

import torch
import transformers
from tokenizers import ByteLevelBPETokenizer

WORDS = "yes no sleep"
CHAT = "{% for m in messages %}<s>{{ m.role }}\n{{ m.content }}</s>{% endfor %}<s>assistant\n"
SIZES = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4, "pad_token_id": 0}


def tiny_models(folder, words=WORDS):
    """The three folders. Each of `words` is one token."""
    learner = ByteLevelBPETokenizer()
    lines = [line for word in words.split() for line in (word, f" {word}", word.capitalize())]
    learner.train_from_iterator(lines, min_frequency=1, special_tokens=["<pad>", "<s>", "</s>"])
    learner.save(str(folder / "tokenizer.json"))
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_file=str(folder / "tokenizer.json"),
        pad_token="<pad>",
        eos_token="</s>",
        chat_template=CHAT,
    )
    sizes = SIZES | {
        "vocab_size": len(tokenizer),
        "intermediate_size": 64,
        "max_position_embeddings": 8192,
        "initializer_range": 0.1,
    }
    labels = dict(enumerate(["contradiction", "neutral", "entailment"]))
    torch.manual_seed(0)
    networks = {
        "language": transformers.LlamaForCausalLM(transformers.LlamaConfig(**sizes)),
        "embedder": transformers.BertModel(transformers.BertConfig(**sizes)),
        "entailer": transformers.BertForSequenceClassification(
            transformers.BertConfig(id2label=labels, **sizes)
        ),
    }
    for name, network in networks.items():
        network.save_pretrained(folder / name)
        tokenizer.save_pretrained(folder / name)
    return {name: str(folder / name) for name in networks}
