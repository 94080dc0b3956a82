"""The local models: two sentence encoders, and a reader that judges passages."""

from casework.encoder import multilingual, tuning
from casework.encoder.download import ENCODER, MULTILINGUAL, READER
from casework.encoder.reader import judge, prepare
from casework.encoder.vectors import DIMENSIONS, encode, encode_words

__all__ = ["DIMENSIONS", "ENCODER", "READER", "encode", "encode_words", "fetch", "judge"]


def fetch() -> None:
    """Do now whatever a machine needs only once."""
    ENCODER.fetch()
    READER.fetch()
    MULTILINGUAL.fetch()
    prepare()
    tuning.prepare()
    multilingual.prepare(tuned=False)
    multilingual.prepare(tuned=True)
