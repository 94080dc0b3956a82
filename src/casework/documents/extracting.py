"""The child process that opens one stranger's file, so that the worker can kill it and keeps its memory.

It takes the file on its standard input, and prints a line of JSON for each thing as it is found.
"""

import io
import json
import math
import resource
import signal
import sys
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PAGES = 10
MAX_MEGAPIXELS = 60
MAX_MEMORY = 2 * 1024**3
PAGE_CHARACTERS = 10_000
SIDE, LONGEST_SIDE = 1100, 4000  # pixels. A page is read at the area of a square with the first.
LOGO = 240  # pixels. A picture with a shorter side is no photo, and one with two is not read.
TEXT_LAYER = 40  # characters. A page with fewer is taken for a scan.
FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "HEIF", "TIFF")
_MODELS = {
    "Det": "PP-OCRv6_det_small.onnx",
    "Cls": "ch_ppocr_mobile_v2.0_cls_mobile.onnx",
    "Rec": "PP-OCRv6_rec_small.onnx",
}
TOO_MANY_PAGES = f"Only its first {MAX_PAGES} pages were read."
TOO_LARGE = f"It has more than {MAX_MEGAPIXELS} megapixels, so it was not read."


def reads_pictures() -> bool:
    return find_spec("rapidocr") is not None


def _tell(**found: object) -> None:
    print(json.dumps(found), flush=True)


def _pdf(content: bytes, no_ocr: str) -> str:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        if error.err_code != pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise
        return "It needs a password, so it was not read."
    if len(document) > MAX_PAGES:
        _tell(note=TOO_MANY_PAGES)
    scans = []
    for page in (document[number] for number in range(min(len(document), MAX_PAGES))):
        text = page.get_textpage().get_text_bounded().strip()
        _tell(text=text[:PAGE_CHARACTERS])
        if len(text) < TEXT_LAYER and any(
            o.type != pypdfium2.raw.FPDF_PAGEOBJ_TEXT for o in page.get_objects()
        ):
            scans.append(page)
    if scans and no_ocr:
        return no_ocr
    for page in scans:
        _tell(text=_recognised(page.render(scale=_scale(*page.get_size())).to_pil()))
    return ""


def _picture(content: bytes, no_ocr: str) -> str:
    import pi_heif
    from PIL import Image, ImageOps, ImageSequence

    pi_heif.register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None  # counted below, where a JPEG has had its chance to decode smaller
    opened = Image.open(io.BytesIO(content), formats=FORMATS)
    opened.draft("RGB", (SIDE, SIDE))
    for number, frame in enumerate(ImageSequence.Iterator(opened) if opened.format == "TIFF" else [opened]):
        if number == MAX_PAGES:
            return TOO_MANY_PAGES
        if frame.width * frame.height > MAX_MEGAPIXELS * 1_000_000:
            return TOO_LARGE
        page = ImageOps.exif_transpose(frame)
        _tell(is_photo=min(page.size) >= LOGO)
        if max(page.size) < LOGO:
            continue
        if no_ocr:
            return no_ocr
        scale = _scale(*page.size)
        page.thumbnail((page.width * scale + 1, page.height * scale + 1))
        _tell(text=_recognised(page))
    return ""


def _scale(width: float, height: float) -> float:
    """By area, so that a long screenshot stays legible."""
    return min(SIDE / math.sqrt(width * height), LONGEST_SIDE / max(width, height))


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    # Given the paths of the models in its own package, it never downloads one.
    paths = {f"{part}.model_path": str(files("rapidocr") / "models" / name) for part, name in _MODELS.items()}
    sizes = {"Global.max_side_len": LONGEST_SIDE, "Det.limit_side_len": 32}  # it is scaled already
    # A second thread mostly spins, and in a batch each piece of text is padded to the longest.
    runtime = {"intra_op_num_threads": 1, "enable_cpu_mem_arena": True}
    thrift = {"Rec.rec_batch_num": 1, "Rec.rec_img_shape": [3, 48, 48]}
    thrift |= {f"EngineConfig.onnxruntime.{name}": value for name, value in runtime.items()}
    return RapidOCR(params={**paths, **sizes, **thrift})


def _recognised(page: "Image") -> str:
    """Pieces that stand side by side make one line, so that a number stays with its label."""
    found = _engine()(page.convert("RGBA" if page.has_transparency_data else "RGB"))
    lines: list[list[tuple[float, str]]] = []
    bottom = 0.0
    for box, text in zip(found.boxes, found.txts, strict=True) if getattr(found, "txts", None) else ():
        if not lines or box[:, 1].mean() > bottom:
            lines.append([])
            bottom = box[:, 1].max()
        lines[-1].append((box[:, 0].min(), text))
    return "\n".join("  ".join(text for _, text in sorted(line)) for line in lines)[:PAGE_CHARACTERS]


def main(media_type: str, seconds: str, no_ocr: str) -> None:
    """`no_ocr` is the note to leave in place of reading a picture, if any."""
    signal.setitimer(signal.ITIMER_REAL, float(seconds))  # it ends also if the worker is killed first
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    read = _pdf if media_type == "application/pdf" else _picture  # each returns why it stopped short, if so
    _tell(note=read(sys.stdin.buffer.read(), no_ocr))


if __name__ == "__main__":
    main(*sys.argv[1:])
