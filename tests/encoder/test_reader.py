import os
import subprocess
import sys

import pytest

from casework.contracts.errors import CaseworkError
from casework.encoder import READER, english, judge

CARDS = (
    "Gift cards\nA gift card is valid for two years. To see what is left on one, open Account, then Wallet."
)
EXPIRY = "when does my gift card expire?"
LONG = "Terms\n" + "These terms hold for every order that is placed in our shop. " * 14 + CARDS


def test_an_answer_beats_a_passage_that_is_only_on_the_subject():
    (answered,), (missed,) = (
        judge(question, [CARDS]) for question in (EXPIRY, "can two gift cards be merged into one?")
    )
    assert answered > 0 > missed


def test_it_judges_as_the_model_that_was_trained():
    # What training/reader.py's Reader gives for these pairs, in 32-bit floats.
    assert judge(EXPIRY, [CARDS, LONG]) == pytest.approx([0.25, -4.27], abs=0.6)


def test_the_end_of_a_long_message_is_read():
    story = " ".join(f"On day {n} of our holiday we walked to another village." for n in range(14))
    assert judge(f"{story} {EXPIRY}", [CARDS]) != judge(f"{story} Are you hiring?", [CARDS])


def test_any_text_is_judged():
    assert judge("", []) == []
    assert all(abs(odds) < 20 for odds in judge("half a pair \ud83d " * 500, ["", "🙂", "word " * 5000]))


def test_a_prepared_reader_needs_neither_the_network_nor_the_converter():
    english.prepare("reader")
    code = "import sys, casework.encoder as e; e.judge('a', ['b'])"
    code += "; print({'onnx', 'huggingface_hub'} & {*sys.modules})"
    environment = os.environ | {"CASEWORK_READER_DIR": str(READER.fetch())}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment, text=True) == "set()\n"


def test_a_damaged_download_is_named_and_leaves_no_reader_behind(tmp_path, monkeypatch):
    for name in READER.files:
        (tmp_path / name).write_text("cut short")
    monkeypatch.setenv("CASEWORK_READER_DIR", str(tmp_path))
    monkeypatch.setenv("CASEWORK_CACHE_DIR", str(tmp_path / "cache"))
    for _ in range(2):
        with pytest.raises(CaseworkError, match=f"model in {tmp_path} is damaged"):
            english.prepare("reader")
