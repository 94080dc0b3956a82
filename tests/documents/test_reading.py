import io
import subprocess
import zlib

import psutil
import pypdf
import pytest
from PIL import Image

from casework.documents import claims, extracting, reading
from tests.documents.papers import PHOTO, drawn, pdf, saved

PDF = "application/pdf"


def sums(scan):
    return [str(amount.value) for amount in scan.amounts]


def test_a_photo_of_a_receipt_is_read_the_right_way_up_and_a_number_keeps_its_label():
    receipt = drawn(("Order number:", "77120"), ("Total", "$61.50"), ("Visa 4111 1111 1111 1111",))
    turned = Image.Exif()
    turned[0x0112] = 6
    scan = reading.read(saved(receipt.rotate(90, expand=True), "JPEG", exif=turned), "image/jpeg")

    assert (scan.references, scan.labelled, sums(scan)) == (("77120",), ("77120",), ["61.50"])
    assert (scan.is_photo, scan.note) == (True, "")


def test_only_the_pages_of_a_pdf_that_have_no_text_need_the_extra(monkeypatch):
    both = pypdf.PdfWriter()
    for part in (saved(drawn(("ORD-3002",)), "PDF"), pdf("Invoice INV-3001")):
        both.append(io.BytesIO(part))
    both.write(mixed := io.BytesIO())
    whole = reading.read(mixed.getvalue(), PDF)
    monkeypatch.setattr(extracting, "reads_pictures", lambda: False)
    without = reading.read(mixed.getvalue(), PDF)

    assert (whole.references, whole.is_photo, whole.note) == (("INV-3001", "ORD-3002"), False, "")
    assert (without.references, without.note) == (("INV-3001",), reading.NO_OCR)


def test_ten_pages_are_read():
    scan = reading.read(pdf(*(f"ORD-{3000 + page}" for page in range(1, 13))), PDF)
    assert (scan.references[-1], len(scan.references)) == ("ORD-3010", 10)
    assert scan.note == "Only its first 10 pages were read."


def test_a_file_that_takes_too_long_is_stopped_and_leaves_no_process(monkeypatch):
    monkeypatch.setattr(reading, "SECONDS", 0.3)
    before = psutil.Process().children()
    page = drawn(*[("ORD-3001 $10.00",) * 4] * 25, size=(1400, 1600))
    scan = reading.read(saved(page, "TIFF", save_all=True, append_images=[page] * 3), "image/tiff")

    assert scan.note == "It was not read, or not to its end: reading was stopped after 0.3 seconds."
    assert set(psutil.Process().children()) <= set(before)


def test_a_file_that_the_childs_own_alarm_stopped_is_not_called_damaged(monkeypatch):
    run = subprocess.run

    def with_an_early_alarm(command, **how):
        return run([*command[:-2], "0.000001", command[-1]], **how)

    monkeypatch.setattr(subprocess, "run", with_an_early_alarm)
    scan = reading.read(pdf("ORD-3001"), PDF)
    assert (scan.note, scan.is_photo) == (reading.STOPPED.format(120), False)


def encrypted(password):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf("ORD-3001")))
    writer.encrypt(password, "owner", algorithm="AES-256")
    writer.write(buffer := io.BytesIO())
    return buffer.getvalue()


def claiming_to_be(side):
    small = saved(drawn())
    header = b"IHDR" + side.to_bytes(4) * 2 + small[24:29]
    return small[:12] + header + zlib.crc32(header).to_bytes(4) + small[33:]


@pytest.mark.parametrize(
    ("content", "media_type", "note"),
    [
        (encrypted("sesame"), PDF, "It needs a password, so it was not read."),
        (b"%PDF-1.7\nnothing", PDF, reading.DAMAGED),
        (PHOTO[:700], "image/jpeg", reading.DAMAGED),
        (claiming_to_be(90_000), "image/png", extracting.TOO_LARGE),
        (saved(drawn(size=(120, 40))), "image/png", ""),
    ],
    ids=["password", "damaged PDF", "cut short", "huge", "logo"],
)
def test_what_cannot_be_read_says_why_and_is_no_photo(content, media_type, note):
    scan = reading.read(content, media_type)
    assert (scan.note, scan.is_photo, scan.references) == (note, False, ())


def test_a_pdf_that_is_only_locked_against_changes_is_read():
    assert reading.read(encrypted(""), PDF).references == ("ORD-3001",)


@pytest.mark.parametrize(
    "line",
    [
        "4111 1111 1111 1111",
        "Order 4111 1111 1111 1112",
        "Order no. 4111111111111112",
        "VISA-4111-1111-1111-1112",
        "#5555555555554443",
        "SSN 536-22-8726",
        "Passport C03005988",
        "12345678Z",
        "Thank you for your order\n1234 Birch Road",
        "03.03. Gutschrift",
    ],
)
def test_no_card_id_address_or_day_is_kept_even_if_misread(line):
    scan = claims.find(f"{line}\nBestellnummer\n5512\nSumme 12,50 €")
    assert (scan.references, sums(scan)) == (("5512",), ["12.50"])
