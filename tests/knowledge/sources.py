"""Files and sites to import."""

import io
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from typer.testing import CliRunner

from casework.cli.main import app
from casework.knowledge import cutting
from casework.workspace import articles

CARE = "Dust the shade weekly."
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def page(title, text=CARE):
    return (
        f"<html><head><title>{title} | Shop</title></head><body><nav>Menu</nav><div class=sidebar>Sale</div>"
        f"<main><h1>{title}</h1><p>{text}</p></main><footer>Cookies</footer></body></html>"
    )


def docx(title, text, runs="", styles=""):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr(
            "word/document.xml",
            f"<w:document {WORD}><w:body>"
            f'<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>{title}</w:t></w:r></w:p>'
            f"<w:p><w:r><w:t>{text}</w:t></w:r>{runs}</w:p></w:body></w:document>",
        )
        if styles:
            package.writestr("word/styles.xml", f"<w:styles {WORD}>{styles}</w:styles>")
    return saved.getvalue()


class Importer:
    def __init__(self, root):
        self.source, self.workspace = root / "help", root / "own"
        self.workspace.mkdir()
        (self.workspace / "casework.toml").touch()

    def save(self, files, folder=None):
        for name, content in files.items():
            path = (folder or self.source) / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def run(self, source=None, *options):
        command = ["import", str(source or self.source), f"--workspace={self.workspace}", *options]
        result = CliRunner().invoke(app, command, catch_exceptions=False)
        self.failed = bool(result.exit_code)
        return result.output

    @property
    def articles(self):
        found = (articles.parse(path.read_text(), path.name) for path in self.workspace.rglob("*.md"))
        return {article.front.title: article for article in found}

    @property
    def texts(self):
        return {
            title: [p.text for p in cutting.passages(article)] for title, article in self.articles.items()
        }


@contextmanager
def serving():
    """A site on loopback. A page is its content, a status, or a status with a place to redirect to."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            found = server.pages.get(self.path, (404,))
            status, *target = found if isinstance(found, tuple) else (200,)
            self.send_response(status)
            self.send_header("Content-Type", server.kind)
            for place in target:
                self.send_header("Location", place)
            self.end_headers()
            if status == 200:
                self.wfile.write(found if isinstance(found, bytes) else found.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.asked, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
        server.kind = "text/html"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def sitemap(*urls, index=False):
    root, item = ("sitemapindex", "sitemap") if index else ("urlset", "url")
    entries = "".join(f"<{item}><loc> {url} </loc></{item}>" for url in urls)
    return f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'
