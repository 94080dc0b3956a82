import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from casework.contracts.errors import CaseworkError
from casework.encoder import DIMENSIONS, ENCODER, encode


def encode_in_a_new_process(**environment):
    code = "import sys, casework.encoder as e; e.encode(['hi']); print('huggingface_hub' in sys.modules)"
    inherited = {name: value for name, value in os.environ.items() if name != "CASEWORK_MODEL_DIR"}
    return subprocess.run(
        [sys.executable, "-c", code], env=inherited | environment, capture_output=True, text=True
    )


def test_messages_that_mean_the_same_are_closest():
    parcel, package, password = encode(["my parcel is late", "the package is delayed", "reset my password"])
    assert parcel @ package > parcel @ password + 0.3


def test_any_text_gets_a_unit_vector():
    vectors = encode(["", "héllo 🙂", "half a pair \ud83d", "word " * 5000])
    assert (vectors.shape, vectors.dtype) == ((4, DIMENSIONS), np.float32)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert encode([]).shape == (0, DIMENSIONS)


def test_a_vector_is_the_same_alone_in_a_batch_and_on_any_thread():
    texts = [f"order {n} is {'very ' * n}late" for n in range(40)]
    with ThreadPoolExecutor(4) as pool:
        alone = np.concatenate(list(pool.map(lambda text: encode([text]), texts)))
    assert np.array_equal(encode(texts), alone)


def test_words_past_the_128th_still_count():
    one, other = encode(["well " * 150 + "refund my order", "well " * 150 + "close my account"])
    assert not np.array_equal(one, other)


def test_a_fetched_model_is_not_asked_for_again(monkeypatch):
    folder = ENCODER.fetch()
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)  # importing it now fails
    assert ENCODER.fetch() == folder


def test_a_model_folder_that_lacks_a_file_says_which(tmp_path, monkeypatch):
    (tmp_path / "tokenizer.json").write_text("{}")
    monkeypatch.setenv("CASEWORK_MODEL_DIR", str(tmp_path))
    with pytest.raises(CaseworkError, match=r"lacks onnx/model_quantized\.onnx:"):
        ENCODER.fetch()


def test_a_model_folder_serves_a_machine_with_no_network(tmp_path):
    run = encode_in_a_new_process(CASEWORK_MODEL_DIR=str(ENCODER.fetch()), CASEWORK_CACHE_DIR=str(tmp_path))
    assert run.stdout == "False\n"


def test_a_damaged_model_says_what_to_do(tmp_path):
    (tmp_path / "onnx").mkdir()
    (tmp_path / "tokenizer.json").write_bytes((ENCODER.fetch() / "tokenizer.json").read_bytes())
    (tmp_path / "onnx/model_quantized.onnx").write_text("cut short")
    assert (
        "is damaged: delete that folder" in encode_in_a_new_process(CASEWORK_MODEL_DIR=str(tmp_path)).stderr
    )


def test_a_failed_download_names_the_remedy(tmp_path):
    run = encode_in_a_new_process(CASEWORK_CACHE_DIR=str(tmp_path), HF_HUB_OFFLINE="1")
    assert "CaseworkError: Could not download" in run.stderr
    assert "set CASEWORK_MODEL_DIR" in run.stderr
