"""What is kept of reading a customer's file. All of it is their claim, and none of it a fact."""

from collections.abc import Iterable

from casework.contracts.reading import Amount
from casework.contracts.records import Record

WHAT_PHOTO, NO_PHOTO = "what_photo", "no_photo"  # the question, and the choice of one who cannot send any
ABOUT_THE_FILE = "about_the_file"  # asked when a file comes with no request


class Scan(Record):
    """The text itself is never kept, so nothing in it can be taken for a request or reach a model."""

    references: tuple[str, ...] = ()
    labelled: tuple[str, ...] = ()  # those of them that follow a word such as "order"
    amounts: tuple[Amount, ...] = ()  # once for each line that shows it
    is_photo: bool = False  # a picture that opens and is larger than a logo, or that ran out of time first
    note: str = ""  # for staff: what could not be read, and why

    @property
    def claims(self) -> list[str | Amount]:
        return [*self.references, *self.amounts]


def no_photo_among(scans: Iterable[Scan]) -> bool:
    return not any(scan.is_photo for scan in scans)
