import gzip
import io
import zipfile

import httpx2
import pypdf
import pytest

from casework.contracts.errors import CaseworkError
from casework.knowledge import cutting
from casework.knowledge.importing import formats, hosted, word
from tests.knowledge.sources import CARE, docx, page, serving, sitemap


def pdf(text="", password=""):
    """`text` is one line, or pieces with their size and place."""
    from pypdf.generic import ContentStream, DictionaryObject, NameObject

    def named(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer, saved = pypdf.PdfWriter(), io.BytesIO()
    sheet, content = writer.add_blank_page(600, 800), ContentStream(None, writer)
    font = named(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    sheet[NameObject("/Resources")] = named(Font=named(F=font))
    placed = [(12, 50, 700, text)] if isinstance(text, str) else text
    drawn = " ".join(f"BT /F {size} Tf {x} {y} Td ({words}) Tj ET" for size, x, y, words in placed)
    content.set_data(drawn.encode() if text else b"0 0 9 9 re f")
    sheet.replace_contents(content)
    if password:
        writer.encrypt(password)
    writer.write(saved)
    return saved.getvalue()


def test_every_format_becomes_clean_articles_with_their_links(importer):
    importer.save(
        {
            "a/index.md": f"\ufeff---\r\ntitle: 'Lamps: care'\r\nlayout: x\r\n---\r\n{CARE}\r\n",
            "b.HTML": page("Shades").replace("<head>", "<head><link rel=canonical href=https://shop.test/b>"),
            "bulbs.pdf": pdf(CARE),
            "d.docx": docx("Cords", CARE),
            "e.csv": f"Our FAQ\n\nQuestion;ANSWER;url\n;;\nHow often?;{CARE};https://shop.test/faq\n",
        }
    )
    assert "5 added" in importer.run(None, "--base-url=https://help.test/")
    assert importer.texts == {
        title: [CARE] for title in ("Lamps: care", "Shades", "Bulbs", "Cords", "How often?")
    }
    links = [importer.articles[title].front.url for title in ("Lamps: care", "Shades", "How often?")]
    assert links == ["https://help.test/a/", "https://shop.test/b", "https://shop.test/faq"]


def test_what_the_source_keeps_from_customers_stays_from_them(importer):
    importer.save(
        {
            "a.md": f"---\naudience: Internal\n---\n{CARE}",
            "b.md": f"+++\ndraft = true\n+++\n{CARE}",
            "c.md": f"---\npublished: false\nregion: eu\n---\n{CARE}",
            "d.md": f"\n+++ \ndraft = true\n+++ \n{CARE}",
            "e.md": f"---\nvisibility: Agents and admins\n---\n{CARE}",
            "f.csv": f"Question,Answer,Internal?,Effective_until\nF,{CARE},x,2027-01-01\n",
            "g.md": f"---\ninternal: true\n\n{CARE}",
        }
    )
    importer.run()
    fronts = [importer.articles[title].front for title in "ABCDEF"]
    assert (len(importer.articles), str(fronts[-1].effective_until)) == (6, "2027-01-01")
    assert [(front.audience, front.status, front.region) for front in fronts] == [
        ("internal", "current", "ALL"),
        ("customer", "draft", "ALL"),
        ("customer", "draft", "EU"),
        ("customer", "draft", "ALL"),
        *[("internal", "current", "ALL")] * 2,
    ]


@pytest.mark.parametrize(
    ("front", "kept"),
    [
        ("audience: support team", {"audience": "internal"}),
        ("is_internal: yes", {"audience": "internal"}),
        ("unlisted: true", {"status": "draft"}),
        ("Deprecated: true", {"status": "draft"}),
        ("publishDate: 2131-01-02T09:00:00Z", {"effective_from": "2131-01-02"}),
        ("publishDate: 03/04/2024\nexpiryDate: never", {}),
        ("expiryDate: '2020-03-04 10:00'", {"effective_until": "2020-03-04"}),
        ("audience: [Customers, end-users]\nvisibility: anyone", {}),
    ],
)
def test_a_site_generators_own_names_for_a_restriction_are_kept_and_reported(importer, front, kept):
    importer.save({"a.md": f"---\n{front}\n---\n{CARE}"})
    assert ("“A” in a.md counts as" in importer.run()) == bool(kept.keys() & {"audience", "status"})
    assert (
        importer.articles["A"].front.model_dump(mode="json", exclude_defaults=True) == {"title": "A"} | kept
    )


def test_only_what_a_reader_could_see_is_imported_and_all_of_that(importer):
    hidden = "<div hidden>Staff: <b>refund</b></div><i style='color: red; Display: none'>Thanks!</i>"
    folded = "<button aria-controls=a1>More</button><div id=a1 hidden>Then wait.</div>"
    folded += "<b role=tab></b><div role=tabpanel aria-hidden=true>On a phone too.</div>"
    words = "Click <button>Redeem</button>, and type {{name}} or &lt;b&gt;."
    unseen = "<w:r><w:rPr><w:vanish/></w:rPr><w:t>Staff: refund</w:t></w:r>"
    importer.save(
        {"a.html": page("A", f"{words}</p>{hidden}{folded}<p>"), "b.docx": docx("B", "Hi {{name}}.", unseen)}
    )
    importer.run()
    assert importer.texts == {
        "A": ["Click Redeem, and type {{name}} or <b>.\n\nThen wait.\n\nOn a phone too."],
        "B": ["Hi {{name}}."],
    }


def test_a_pdfs_numbers_and_addresses_stay_in_its_text_and_its_margins_go(importer):
    lines = [
        (12, "Acme | Page 1"),
        (12, "Text STOP to"),
        (12, "808"),
        (12, "or write to us at:"),
        (16, "Acme Returns"),
    ]
    lines += [
        (12, "and we will then unsubscribe you at once."),
        *[(8, "Some small print, of which there is much")] * 4,
    ]
    one = pdf([(size, 50, 700 - 14 * n, words) for n, (size, words) in enumerate([*lines, (8, "7")])])
    twice, saved = pypdf.PdfWriter(), io.BytesIO()
    for _ in range(2):
        twice.append(io.BytesIO(one))
    twice.write(saved)
    importer.save({"a.pdf": saved.getvalue()})
    importer.run()
    (text,) = importer.texts["A"]
    assert text.count("Text STOP to 808 or write to us at: Acme Returns and we will") == 2
    assert ("Page" in text, "7" in text) == (False, False)


def test_a_pdfs_headings_tables_and_short_lines_are_told_apart(importer):
    rows = [(650, "Model", "Price"), (620, "Mini", "$20"), (590, "Family", "$35")]
    table = [piece for y, left, right in rows for piece in ((12, 50, y, left), (12, 200, y, right))]
    above = [
        (24, 760, "Kettles"),
        (12, 720, "1. Fill it with vinegar"),
        (12, 706, "2. Rinse"),
        (16, 688, "Sizes"),
    ]
    below = [
        (16, 556, "Colours and"),
        (16, 540, "finishes"),
        (12, 500, "Red"),
        (12, 460, "Blue"),
        (16, 420, "Never immerse"),
    ]
    above, below = ([(size, 50, y, words) for size, y, words in lines] for lines in (above, below))
    importer.save({"a.pdf": pdf([*above, *table, *below, (12, 300, 40, "Page 1 of 1")])})
    importer.run()
    assert [(p.title, p.text) for p in cutting.passages(importer.articles["Kettles"])] == [
        ("Kettles", "1. Fill it with vinegar\n2. Rinse"),
        ("Kettles: Sizes", "Model | Price\nMini | $20\nFamily | $35"),
        ("Kettles: Colours and finishes", "Red\n\nBlue\n\nNever immerse"),
    ]


def test_a_bad_row_is_named_and_keeps_no_other_from_being_brought_up_to_date(importer):
    importer.save({"faq.csv": "Questions,Answers\nA?,One.\nB?,Two.\nC?,Three.\n"})
    importer.run()
    rows = "A?,One.,yes\nB?,\nD?,Four.,,soon\nE?,Five.\n"
    importer.save({"faq.csv": f"question,answer,internal,effective from\n{rows}"})
    report = importer.run()
    assert "Skipped faq.csv, line 3: the answer is missing" in report
    assert "Skipped faq.csv, line 4: effective_from" in report
    audiences = {title: article.front.audience for title, article in importer.articles.items()}
    assert audiences == {"A?": "internal", "B?": "customer", "C?": "customer", "E?": "customer"}


def test_a_spreadsheets_dates_are_read_unless_they_can_be_read_two_ways(importer):
    head = "question,answer,effective from\nA?,One.,04/03/2027\n"
    importer.save({"clear.csv": f"{head}B?,Two.,25.03.2027\nC?,Three.,9 May 2027\n", "unclear.csv": head})
    assert "Skipped unclear.csv: line 2: 04/03/2027 can be read two ways: write it like" in importer.run()
    days = [str(importer.articles[title].front.effective_from) for title in ("A?", "B?", "C?")]
    assert days == ["2027-03-04", "2027-03-25", "2027-05-09"]


def test_a_restricted_article_is_withdrawn_even_if_its_file_has_a_fault(importer):
    importer.save({"a.md": CARE, "b.md": CARE, "c.md": CARE})
    importer.run()
    fault = f"effective_from: soon\n---\n{CARE}"
    importer.save({"a.md": f"---\naudience: internal\n{fault}", "b.md": f"---\n{fault}"})
    assert f"Kept the earlier {importer.workspace}/articles/help/b.md" in importer.run()
    assert set(importer.articles) == {"B", "C"}


def test_a_bad_file_is_named_with_its_reason_and_the_rest_is_imported(importer):
    bad = {
        "scan.pdf": (pdf(), "it is a scan"),
        "locked.pdf": (pdf(CARE, "secret"), "it is encrypted"),
        "locked.docx": (b"\xd0\xcf\x11\xe0\xa1", "it is encrypted"),
        "torn.docx": (b"PK", "it is damaged"),
        "empty.md": ("\n", "it is empty"),
        "huge.md": ("", "it is over 50 MB"),
        "old.md": ("café".encode("cp1252"), "line 1: save it as UTF-8"),
        "faq.csv": ("question,answer\n", "no row follows its header"),
        "stock.csv": ("name,description\nLamp,Costs us $4\n", "line 1: no header row"),
        "package.json": ('{"files": ["a"]}', "it holds no list of articles"),
        "torn.json": ('[\n{"title": ', "line 2: not valid JSON"),
        "logo.png": (b"x", "it is not Markdown"),
    }
    importer.save({name: content for name, (content, _) in bad.items()} | {"good.md": CARE})
    with (importer.source / "huge.md").open("r+b") as huge:
        huge.truncate(formats.MAX_BYTES + 1)
    report = importer.run()
    assert [name for name, (_, reason) in bad.items() if f"Skipped {name}: {reason}" not in report] == []
    assert list(importer.articles) == ["Good"]


def test_a_second_run_changes_only_what_changed_and_withdraws_what_was_deleted(importer):
    importer.save({f"{name}.md": CARE for name in ("same", "changed", "deleted", "broken")})
    importer.run()
    untouched = importer.workspace / "articles/help/same.md"
    before = untouched.stat().st_ino
    importer.save({"changed.md": "Wash it.", "broken.md": b"\xff", "new.md": CARE})
    (importer.source / "deleted.md").unlink()
    assert "1 added, 1 changed, 1 unchanged, 1 withdrawn, 1 skipped" in importer.run()
    assert importer.texts == {"Same": [CARE], "Changed": ["Wash it."], "Broken": [CARE], "New": [CARE]}
    assert untouched.stat().st_ino == before


def test_what_was_written_or_edited_by_hand_is_never_overwritten_or_withdrawn(importer):
    own = {
        name: f"---\ntitle: {name}\n---\nMine.\n" for name in ("taken.md", "edited.md", "gone.md", "own.md")
    }
    importer.save({"edited.md": CARE, "gone.md": CARE})
    importer.run()
    importer.save(own, importer.workspace / "articles/help")
    importer.save({"taken.md": CARE, "edited.md": "Wash it."})
    (importer.source / "gone.md").unlink()
    assert importer.run().count("by hand") == 3
    assert importer.texts == {name: ["Mine."] for name in own}


def test_two_sources_of_one_name_keep_apart_and_an_emptied_one_withdraws_nothing(importer, tmp_path):
    importer.save({"a.md": "# One\nText."})
    importer.save({"a.md": "# Two\nText."}, tmp_path / "other/help")
    importer.run()
    importer.run(tmp_path / "other/help")
    (importer.source / "a.md").unlink()
    with pytest.raises(CaseworkError, match="nothing was changed"):
        importer.run()
    assert set(importer.articles) == {"One", "Two"}


@pytest.fixture
def site():
    with serving() as site:
        site.pages |= {
            "/sitemap.xml": sitemap("/one.xml.gz", "/two.xml", "/sitemap.xml", index=True),
            "/one.xml.gz": gzip.compress(sitemap(f"{site.url}/help/a", "/help/old", "/blog/news").encode()),
            "/two.xml": sitemap("/help/b"),
            "/help/old": (301, "/help/a"),
            **{path: page(path[-1].upper()) for path in ("/help/a", "/help/b", "/blog/news")},
        }
        yield site


def test_a_hosted_help_centre_is_read_by_its_sitemaps(importer, site):
    importer.run(f"{site.url}/help")
    assert importer.texts == {"A": [CARE], "B": [CARE]}
    assert importer.articles["A"].front.url == f"{site.url}/help/a"
    site.pages["/two.xml"] = sitemap()
    assert "1 unchanged, 1 withdrawn" in importer.run(f"{site.url}/help/")


def test_a_hosted_import_never_leaves_the_site(importer, site):
    with serving() as other:
        site.pages["/robots.txt"] = f"Sitemap: {other.url}/map.xml\nSitemap: /sitemap.xml"
        site.pages["/sitemap.xml"] = sitemap(f"{other.url}/nested.xml", "/two.xml", index=True)
        site.pages["/two.xml"] = sitemap("/help/a", "/help/b", f"{other.url}/help/c")
        site.pages["/help/b"] = (302, f"{other.url}/help/b")
        assert importer.run(site.url).count("another site") == 4
        assert (list(importer.articles), other.asked) == (["A"], [])


@pytest.mark.parametrize(
    "trouble",
    [
        {"/help/b": (503,)},
        {"/help/b": (302, "/help/b")},
        {"/help/b": (403,)},
        {"/two.xml": (500,)},
        {"/two.xml": "<html>Back soon</html>"},
    ],
)
def test_a_failed_fetch_withdraws_nothing(importer, site, trouble):
    importer.run(f"{site.url}/help")
    site.pages |= trouble
    assert "0 withdrawn, 1 skipped" in importer.run(f"{site.url}/help")
    assert importer.texts == {"A": [CARE], "B": [CARE]}


@pytest.mark.parametrize(
    "answer", [(410,), (401,), (302, "/blog/news"), "<form><input type=password></form>"]
)
def test_a_page_that_is_gone_or_behind_a_sign_in_is_withdrawn(importer, site, answer):
    importer.run(f"{site.url}/help")
    site.pages["/help/b"] = answer
    assert "1 withdrawn, 1 skipped" in importer.run(f"{site.url}/help")
    assert list(importer.articles) == ["A"]


def test_a_page_is_read_in_the_encoding_that_its_server_names(importer, site):
    site.kind, site.pages["/help/b"] = (
        "text/html; charset=iso-8859-15",
        page("B", "€5.").encode("iso-8859-15"),
    )
    site.pages["/sitemap.xml"] = sitemap("/help/b")
    importer.run(f"{site.url}/help")
    assert importer.texts == {"B": ["€5."]}


def test_a_hosted_import_is_bounded_in_size_and_count(importer, site, monkeypatch):
    monkeypatch.setattr(formats, "MAX_BYTES", 2_000)
    site.pages["/help/b"] = page("B", "word " * 500)
    assert "/help/b: it is over" in importer.run(f"{site.url}/help")
    monkeypatch.setattr(hosted, "MAX_PAGES", 2)
    site.asked.clear()
    with pytest.raises(CaseworkError, match="lists over 2 pages"):
        importer.run(f"{site.url}/help")
    assert "/help/a" not in site.asked


def test_an_address_with_a_login_is_refused_before_anything_is_fetched():
    with pytest.raises(CaseworkError, match="take the login out"), httpx2.Client() as client:
        hosted._Site(client, "https://ana:secret@help.test/")


def test_a_sites_own_style_sheet_is_fetched_once_and_no_page_is_read_without_it(importer, site):
    with serving() as other:
        links = f"<link rel=stylesheet href=../site.css><link rel=stylesheet href={other.url}/font.css>"
        for name in "ab":
            site.pages[f"/help/{name}"] = links + page(
                name.upper(), f"{CARE} <b class=aside>Bulbs cost us $1.</b>"
            )
        site.pages["/site.css"] = ".aside { display: none }"
        importer.run(f"{site.url}/help")
        assert (site.asked.count("/site.css"), other.asked) == (1, [])
        site.pages["/site.css"] = (503,)
        site.pages["/two.xml"], site.pages["/help/c"] = sitemap("/help/b", "/help/c"), page("C")
        assert "site.css is needed to tell what it hides" in importer.run(f"{site.url}/help")
    assert importer.texts == {"A": [CARE], "B": [CARE], "C": [CARE]}


LINKED = "See <a href='{}'>our form</a> first."
TO_THE_FORM = "See our form (https://shop.test/forms/return?lang=en) first."


@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        ("a.html", page("A", LINKED.format("https://shop.test/forms/return?lang=en")), TO_THE_FORM),
        ("a.html", page("A", LINKED.format("../forms/return?lang=en")), TO_THE_FORM),
        ("a.html", "<base href=/forms/>" + page("A", LINKED.format("return?lang=en")), TO_THE_FORM),
        ("a.html", page("A", LINKED.format("#below")), "See our form first."),
        ("a.html", page("A", LINKED.format("tel:+15550100")), "See our form (+15550100) first."),
        ("a.html", page("A", "<a href=/go>Start</a>"), "Start (https://shop.test/go)"),
        ("a.html", page("A", f"<a href=/>Home</a> / <a href=/help>Help</a><p>{CARE}"), CARE),
        ("a.html", page("A", LINKED.format("javascript:go()")), "See our form first."),
        ("a.md", LINKED.format("javascript:go()"), "See our form first."),
        ("a.md", LINKED.format("/forms/return?lang=en"), TO_THE_FORM),
        ("a.md", "See [it](b.md#top) first.", "See it (https://shop.test/help/b#top) first."),
        (
            "a.md",
            "Fill in:\n\n- [One](/1)\n- [Two](/2)",
            "Fill in:\n\n- One (https://shop.test/1)\n- Two (https://shop.test/2)",
        ),
        (
            "a.csv",
            f"question,answer\nA,{LINKED.format('https://shop.test/forms/return?lang=en')}",
            TO_THE_FORM,
        ),
        ("a.csv", f"title,body\nA,<p>{LINKED.format('/forms/return?lang=en')}</p>", TO_THE_FORM),
    ],
)
def test_a_link_in_an_article_keeps_its_address(importer, name, content, text):
    importer.save({name: content})
    importer.run(None, "--base-url=https://shop.test/help")
    assert importer.texts == {"A": [text]}


def test_a_word_document_that_would_fill_the_memory_is_refused_unconverted(importer):
    long = docx("A", "x" * word.MAX_XML_BYTES)
    lying = long.replace(*(size.to_bytes(4, "little") for size in (_unpacked(long), 900)))
    entities = io.BytesIO()
    with zipfile.ZipFile(entities, "w") as package:
        package.writestr("word/document.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')
    bad = {
        "long.docx": (long, "its text unpacks to over 20 MB"),
        "dense.docx": (docx("A", CARE, "<w:r/>" * word.MAX_XML_NODES), "it has over 350,000 pieces"),
        "lying.docx": (lying, "it is damaged"),
        "entities.docx": (entities.getvalue(), "it declares a DOCTYPE"),
    }
    importer.save({name: content for name, (content, _) in bad.items()} | {"good.md": CARE})
    report = importer.run()
    assert [name for name, (_, reason) in bad.items() if f"Skipped {name}: {reason}" not in report] == []


def _unpacked(package):
    return zipfile.ZipFile(io.BytesIO(package)).infolist()[0].file_size
