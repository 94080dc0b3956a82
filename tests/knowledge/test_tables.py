import csv
import io
import json

import pytest

from casework.contracts.errors import CaseworkError
from tests.knowledge.sources import CARE


def sheet(title, first, second):
    return {"faq.csv": f"Question,Answer,{title}\nA,{CARE},{first}\nB,{CARE},{second}\n"}


def for_customers(importer):
    fronts = (article.front for article in importer.articles.values())
    return sorted(f.title for f in fronts if (f.audience, f.status) == ("customer", "current"))


@pytest.mark.parametrize(
    ("title", "restricted", "free"),
    [
        ("Internal only", "Yes", "No"),
        ("Staff-only?", "x", ""),
        ("CONFIDENTIAL", "TRUE", "FALSE"),
        ("isAgentOnly", "1", "0"),
        ("Nur intern", "WAHR", "FALSCH"),
        ("Visible to", "Agents and admins", "Everyone"),
        ("Who can see it?", "Signed-in users", "Customers"),
        ("Customer facing", "no", "yes"),
        ("Public", "", "x"),
        ("Published", "", "✓"),
        ("Published", "not yet", "2026-05-04"),
        ("Public", "❌", "✅"),
        ("Access", "🔒", "-"),
        ("Do not publish", "y", ""),
        ("State", "draft", "published"),
        ("Internal,Internal", "no,yes", "no,no"),
    ],
)
def test_a_column_that_restricts_a_row_is_honoured(importer, title, restricted, free):
    importer.save(sheet(title, restricted, free))
    assert "“A” in faq.csv counts as" in importer.run()
    assert (for_customers(importer), importer.failed) == (["B"], False)


@pytest.mark.parametrize(
    ("title", "first", "second", "meanwhile", "meaning"),
    [
        ("NDA", "yes", "no", [], "internal"),
        ("Cleared", "", "x", [], "public"),
        ("Security class", "Tier 2", "", ["B"], "audience"),
        ("Category", "Internal procedures", "Lamps", ["B"], "labels"),
        ("Remarks", "This one is for staff only", "Checked in May", ["B"], "labels"),
    ],
)
def test_a_column_that_might_restrict_holds_its_rows_back_until_it_is_explained(
    importer, title, first, second, meanwhile, meaning
):
    importer.save(sheet("", "", ""))
    importer.run()
    importer.save(sheet(title, first, second))
    assert f"line 2: “{title}” might restrict who may see it: give --column '{title}=" in importer.run()
    assert (list(importer.articles), importer.failed) == (meanwhile, True)
    importer.run(None, f"--column={title.upper()}={meaning}")
    assert (for_customers(importer), importer.failed) == (["B"], False)
    importer.run(None, f"--column={title}=ignore")
    assert for_customers(importer) == ["A", "B"]


@pytest.mark.parametrize(
    ("title", "first", "second"),
    [
        ("Category", "Privacy", "International"),
        ("Author", "Staff", "Ana"),
        ("Id", "0", "1"),
        ("Extra", "-", ""),
        ("International rate", "$9", "$12"),
        ("Remarks", "checked", ""),
    ],
)
def test_an_ordinary_column_holds_nothing_back(importer, title, first, second):
    importer.save(sheet(title, first, second))
    importer.run()
    assert (for_customers(importer), importer.failed) == (["A", "B"], False)


def test_front_matter_and_titles_restrict_as_columns_do(importer):
    fronts = ["staff_only: true", "tags: [lamps, internal]", "toc: true\nsidebar_label: Private sales"]
    fronts.append("title: '[Internal] Fees'")
    importer.save(
        {f"{name}.md": f"---\n{front}\n---\n{CARE}" for name, front in zip("abcd", fronts, strict=True)}
    )
    assert "Skipped b.md: “tags” might restrict" in importer.run()
    assert for_customers(importer) == ["C"]


def test_the_operator_can_name_the_question_and_the_answer_but_no_unknown_meaning(importer):
    importer.save({"faq.csv": f"Frage;Antwort\nA;{CARE}"})
    importer.run(None, "--column=Frage=question", "--column=Antwort=answer")
    assert importer.texts == {"A": [CARE]}
    with pytest.raises(CaseworkError, match="write TITLE=MEANING, with one of ignore, internal"):
        importer.run(None, "--column=Frage=secret")


def as_csv(articles):
    writer = csv.DictWriter(saved := io.StringIO(), articles[0])
    writer.writeheader()
    writer.writerows(articles)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("z.csv", as_csv),
        ("z.json", json.dumps),
        ("z.json", lambda all: json.dumps({"articles": all, "page": 1})),
    ],
)
def test_a_zendesk_export_is_read_as_it_is(importer, name, written):
    usual = {
        "id": 7,
        "url": "https://shop.test/api/v2/help_center/articles/7.json",
        "html_url": "https://shop.test/hc/articles/7",
        "name": "Staff picks",
        "body": "<p>Dust <b>it</b> &amp; dry it.</p><h2>Steps</h2><ol><li>Unplug.</li><li>Wipe.</li></ol>",
        **dict.fromkeys(("draft", "promoted", "outdated", "comments_disabled"), False),
        "vote_sum": 0,
        "permission_group_id": 12,
        "user_segment_id": None,
    }
    others = {"A": {}, "B": {"user_segment_id": 31}, "C": {"draft": True}, "D": {"draft": True, "body": None}}
    importer.save({name: written([usual | {"title": title} | other for title, other in others.items()])})
    importer.run()
    assert (for_customers(importer), importer.failed) == (["A"], False)
    assert importer.texts["A"] == ["Dust it & dry it.", "1. Unplug.\n2. Wipe."]
    assert importer.articles["A"].front.url == usual["html_url"]


@pytest.mark.parametrize(
    "row", ["B?,Two, or three.,", "B, really?,Two.,no", "B?,,", ",Two.,", 'B?,"Two" at most.,', 'B?,"Two.,']
)
def test_a_bad_row_keeps_its_article_and_fails_the_command(importer, row):
    rows = "question,answer,internal\nA?,One.,\n{}\nC?,Three.,\n".format
    importer.save({"faq.csv": rows("B?,Two.,"), "other.md": CARE})
    importer.run()
    importer.save({"faq.csv": rows(row)})
    report = importer.run()
    assert ("line 3" in report, "Kept the earlier" in report, importer.failed) == (True, True, True)
    assert importer.texts["B?"] == ["Two."]
    importer.save({"faq.csv": rows("")})
    assert ("1 withdrawn" in importer.run(), importer.failed) == (True, False)


def test_an_open_quote_does_not_carry_an_internal_row_into_a_public_one(importer):
    rows = 'question,answer,internal\nA?,"One.,no\nB?,The door code is 12.,yes\nC?,It is 9",no\n'
    importer.save({"faq.csv": rows, "other.md": CARE})
    assert ("quote is left open" in importer.run(), importer.failed) == (True, True)
    assert "door code" not in str(importer.texts)


def test_a_bad_row_does_not_keep_an_article_that_another_row_withholds(importer):
    importer.save({"faq.csv": "question,answer\nA?,One.\nB?,Two.\nB?,Again.\n"})
    importer.run()
    importer.save({"faq.csv": "question,answer,access group\nA?,One.,Tier 2\nB?,\nB?,Again.\n"})
    importer.run()
    files = {path.name: path.read_text().split()[-1] for path in importer.workspace.rglob("*.md")}
    assert files == {"b.md": "Two.", "b-2.md": "Again."}
