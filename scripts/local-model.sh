#!/usr/bin/env bash
# Runs the tests that need a real local model: llama.cpp from conda-forge, serving SmolLM2 (135M, Apache 2.0).
# Needs micromamba. What it downloads is kept in the tools cache, outside the project.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=${XDG_CACHE_HOME:-$HOME/.cache}/loose-ends-tools
model=$tools/smollm2-135m-instruct.gguf

[[ -x $tools/llama/bin/llama-server ]] || micromamba create -y -q -p "$tools/llama" -c conda-forge 'llama.cpp=*=cpu*'
if [[ ! -f $model ]]; then
  [[ -x $tools/python/bin/pip ]] || micromamba create -y -q -p "$tools/python" -c conda-forge python=3.12 pip
  "$tools/python/bin/pip" install -q gguf huggingface_hub safetensors ml_dtypes
  "$tools/python/bin/python" scripts/smollm-to-gguf.py "$model.part"
  mv "$model.part" "$model"
fi

LLAMA_SERVER=$tools/llama/bin/llama-server LLAMA_MODEL=$model npx vitest run test/models/providers-llama.test.ts "$@"
