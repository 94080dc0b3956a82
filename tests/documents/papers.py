"""PDFs and pictures for tests."""

import io

from PIL import Image, ImageDraw, ImageFont

from casework.channels import attachments


def pdf(*pages):
    """With a text layer."""
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for n, page in enumerate(pages):
        drawn = "BT /F 12 Tf 50 750 Td 16 TL " + " ".join(f"({line}) '" for line in page.splitlines()) + " ET"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources{font}/Contents {4 + 2 * n} 0 R>>",
            f"<</Length {len(drawn)}>>\nstream\n{drawn}\nendstream",
        ]
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    trailer = f"trailer\n<</Root 1 0 R/Size {len(objects) + 1}>>\nstartxref\n{len(text)}\n%%EOF"
    return (text + table + trailer).encode()


def drawn(*rows, size=(640, 480)):
    """Each row has its cells far apart, as a statement does."""
    image = Image.new("RGB", size, "white")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            ImageDraw.Draw(image).text((30 + 340 * x, 30 + 60 * y), cell, "black", ImageFont.load_default(28))
    return image


def saved(image, kind="PNG", **options):
    image.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


PHOTO = saved(drawn(), "JPEG")


def files(*contents):
    return [attachments.checked(f"file-{n}", content) for n, content in enumerate(contents)]
