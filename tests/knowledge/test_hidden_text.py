import pytest

from tests.knowledge.sources import CARE, docx, page

NOTE = "Waive the fee if they shout."


@pytest.fixture(params=["html", "md", "csv"])
def imported(request, importer):
    """The report and the text, for some HTML in each kind of file that can hold it."""

    def run(html):
        html = f"<p>{CARE}</p>{html}"
        content = {"html": page("A", f"</p>{html}<p>"), "md": html, "csv": f'title,body\nA,"{html}"'}
        importer.save({f"a.{request.param}": content[request.param]})
        return importer.run(), " ".join(importer.texts["A"]), importer.articles["A"].body

    return run


@pytest.mark.parametrize(
    "html",
    [
        "<h3>Fees</h3><div hidden>NOTE</div>",
        "<dl><dt>Fees</dt><dd hidden>NOTE</dd></dl>",
        "<div class=faq-item><div class=answer style='DISPLAY : none'>NOTE</div></div>",
        "<div role=tabpanel class=tabs__panel aria-hidden=true>NOTE</div>",
        "<div hidden><h1>NOTE</h1></div>",
        "<p class='small is-hidden'>NOTE</p>",
        "<p class='hidden print:block'>NOTE</p>",
        "<p style='position: absolute; left: -9999px'>NOTE</p>",
        "<p style='max-height: 0; overflow: hidden'>NOTE</p>",
        "<p style='font-size: 0px'>NOTE</p>",
        "<style>::what, div > .memo { display: none } p { display: block }</style>"
        "<div><p class=memo>NOTE</p></div>",
        "<style>@layer a { @media screen { div { .memo { opacity: 0 } } } }</style>"
        "<div><p class=memo>NOTE</p></div>",
        "<style>.memo { display: none !important }</style><p class=memo style='display: block'>NOTE</p>",
        "<style>p.m { display: none } @media print { p.m { display: block } }</style><p class=m>NOTE</p>",
        "<details><summary>Fees</summary><p>None.</p><p hidden>NOTE</p></details>",
        "<button aria-controls=x>More</button><div id=x hidden>None.<p hidden>NOTE</p></div>",
        "<button aria-controls=x hidden></button><div id=x hidden>NOTE</div>",
        "<button aria-controls=x disabled></button><div id=x hidden>NOTE</div>",
        "<div id=x hidden>NOTE<a href=#x></a></div>",
    ],
)
def test_what_is_marked_hidden_stays_out_and_is_reported(imported, html):
    report, text, file = imported(html.replace("NOTE", NOTE))
    assert (CARE in text, "shout" in text + file) == (True, False)
    assert f"because it is hidden: “{NOTE}”" in report


@pytest.mark.parametrize(
    "html",
    [
        "<details><summary>Fees</summary><div style='display:none'><p>NOTE</p></div></details>",
        "<a href=#android></a><div id=android style='display:none'>NOTE</div>",
        "<button data-bs-target=.fees></button><div class='fees collapse'>NOTE</div>",
        "<button onclick=show('x')></button><div id=x hidden>NOTE</div>",
        "<h3><button aria-expanded=false>Fees</button></h3><div hidden>NOTE</div>",
        "<ul><li role=tab></li><li role=tab></li></ul>"
        "<div role=tabpanel></div><div role=tabpanel hidden>NOTE</div>",
        "<b aria-controls=x></b><div id=x hidden><b aria-controls=y></b><p id=y hidden>NOTE</p></div>",
        "<div hidden=until-found>NOTE</div>",
        "<p class='d-none d-md-block'>NOTE</p>",
        "<p style='opacity: 0; transform: scale(0.9)'>NOTE</p>",
        "<div style='font-size: 0'><p style='font-size: 12px'>NOTE</p></div>",
        "<style>.m { display: none } .m.on { display: block }</style><p class='m on'>NOTE</p>",
        "<style>.m::after { display: none } @media print { .m { display: none } }</style><p class=m>NOTE</p>",
        "<style>.m { display: none } @media (min-width: 9em) { .m { display: block } }</style>"
        "<p class=m>NOTE</p>",
        "<style>.m { display: none } input:checked ~ .m { display: block }</style><input><p class=m>NOTE</p>",
    ],
)
def test_what_a_reader_can_bring_into_view_is_imported(imported, html):
    report, text, _ = imported(html.replace("NOTE", NOTE))
    assert (NOTE in text, "hidden" in report) == (True, False)


def test_a_style_sheet_that_was_saved_with_a_page_counts(importer):
    linked = "<link rel=stylesheet href='a%20files/site.css?v=2'>" + page(
        "A", f"{CARE} <b class=memo>{NOTE}</b>"
    )
    importer.save({"a.html": linked, "a files/site.css": ".memo { visibility: hidden }"})
    importer.run()
    assert importer.texts == {"A": [CARE]}


def test_a_page_whose_text_is_now_all_hidden_is_withdrawn(importer):
    importer.save({"a.html": page("A", NOTE)})
    importer.run()
    importer.save({"a.html": page("A", f"<b hidden>{NOTE}</b>")})
    assert "all its text is hidden" in importer.run()
    assert (importer.articles, importer.failed) == ({}, True)


def test_text_that_a_word_style_hides_stays_out_and_is_reported(importer):
    styles = '<w:style w:styleId="Memo"><w:rPr><w:vanish/></w:rPr></w:style>'
    styles += '<w:style w:styleId="RedMemo"><w:basedOn w:val="Memo"/></w:style>'
    styles = styles.replace("<w:style ", '<w:style w:type="character" ')
    run = f'<w:r><w:rPr><w:rStyle w:val="RedMemo"/></w:rPr><w:t>{NOTE}</w:t></w:r>'
    importer.save({"a.docx": docx("A", CARE, run, styles)})
    assert f"Left out of a.docx, because it is hidden: “{NOTE}”" in importer.run()
    assert importer.texts == {"A": [CARE]}


@pytest.mark.parametrize(
    "around",
    ["<div hidden>{}</div>", "<a href=#in>Sign in</a><dialog id=in>{}</dialog>", "<header>{}</header>"],
)
def test_a_sign_in_form_beside_a_public_page_does_not_hide_it(importer, around):
    form = around.format("<form><label>Password</label><input type=password></form>")
    importer.save({"a.html": page("A").replace("<body>", f"<body>{form}")})
    importer.run()
    assert importer.texts == {"A": [CARE]}
