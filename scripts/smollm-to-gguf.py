"""Writes SmolLM2-135M-Instruct as a GGUF file. conda-forge's llama.cpp comes without its converter."""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (lets numpy read bfloat16)
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
folder = [Path(hf_hub_download("HuggingFaceTB/SmolLM2-135M-Instruct", name)) for name in FILES][0].parent
config, tokenizer = (json.loads((folder / name).read_bytes()) for name in FILES[:2])

writer = gguf.GGUFWriter(sys.argv[1], "llama")
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(config["num_attention_heads"])
writer.add_head_count_kv(config["num_key_value_heads"])
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

ids = tokenizer["model"]["vocab"]
tokens = sorted(ids, key=ids.get)
special = {token["content"] for token in tokenizer["added_tokens"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
heads_of = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
for name, weights in load_file(folder / "model.safetensors").items():
    weights = weights.astype("float32")
    if heads := heads_of.get(name.split(".")[-2]):
        # llama.cpp rotates neighbouring rows, where this checkpoint pairs the two halves of a head.
        weights = weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
    stored = weights.astype("float16") if weights.ndim > 1 else weights
    writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), stored)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
