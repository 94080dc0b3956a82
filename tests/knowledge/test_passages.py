import pytest

from casework.knowledge import cutting, plain, quoting
from casework.workspace.articles import Article, Front


def cut(body):
    return [(p.title, p.text) for p in cutting.passages(Article("a.md", Front(title="Lamps"), body))]


def test_passages_follow_headings():
    assert cut("# Lamps\nAll are dimmable.\n## Bulbs\n### Size\nUse E27.\n## Care\nDust them.") == [
        ("Lamps", "All are dimmable."),
        ("Lamps: Bulbs: Size", "Use E27."),
        ("Lamps: Care", "Dust them."),
    ]


def test_long_steps_and_tables_stay_whole_with_their_lead_in():
    prose = "This sentence only fills the page. " * 50
    steps = "\n".join(f"1. Turn screw number {n} all the way round." for n in range(60))
    table = "| Lamp | Watts |\n|-|-|\n" + "".join(f"| Model number {n} | {n} |\n" for n in range(90))
    texts = [
        text for _, text in cut(f"{prose}\n\nTo build it:\n\n{steps}\n\nThese are the ratings:\n\n{table}")
    ]
    assert len(texts) == 4
    assert texts[2].startswith("To build it:\n\n1. Turn")
    assert texts[2].endswith("60. Turn screw number 59 all the way round.")
    assert texts[3].startswith("These are the ratings:\n\nLamp | Watts\n")
    assert texts[3].endswith("Model number 89 | 89")


def test_navigation_is_left_out():
    body = (
        "[Home](/) > [Lamps](/lamps)\n\nDust them weekly.\n\n* [Rugs](/rugs)\n## Related articles\nRugs too."
    )
    assert cut(body) == [("Lamps", "Dust them weekly.")]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (
            "import T from '@ui';\n\n<Tabs>\n  <TabItem label=\"Web\">\n    Click.\n  </TabItem>\n</Tabs>",
            "Web\n\nClick.",
        ),
        ('!!! tip ""\n\n    Press <kbd>Ctrl</kbd> &amp; **hold**.', "Press Ctrl & hold."),
        (":::note[Hint]\nUnplug it.\n:::\n<!-- staff: blame the courier -->", "Hint\n\nUnplug it."),
        (":::warning Heat voids the warranty\nWait.\n:::", "Heat voids the warranty\n\nWait."),
        ('??? note inline "Why so?"\n\n    Heat.', "Why so?\n\nHeat."),
        ("import './a.css';\nexport const meta = {\n  by: 'jo',\n};\n\nWait.", "Wait."),
        ('<FAQ items={faqs} />\n\n<CTA href="/buy">Buy</CTA> <B>now</B>.', "Buy now."),
        ("Name it <Your Name>.pdf or <ID>.pdf.", "Name it <Your Name>.pdf or <ID>.pdf."),
        ("{{ banner }}\n\nWrite to {{ site.email }} or {props.team}.{{< ad >}}", "Write to […] or […]."),
        ('Wait.<div hidden><div>Staff:</div> refund</div><p style="display: none">Thanks!</p>', "Wait."),
        ("<ul><li>Wait.<ul><li>Long.</li></ul></li><li hidden>Staff</li></ul>", "- Wait.\n  - Long."),
        ('<div class="faq-answer" hidden>Staff</div>Wait.', "Wait."),
        ("<h3>Why?</h3>\n<div style='display:none'>Staff</div>Heat.", "Why? Heat."),
        ("Wait.\n\n<p hidden>Staff\n\nThen go.", "Wait.\n\nThen go."),
        ("Type <your hidden key> in <template>.", "Type <your hidden key> in <template>."),
        ("Wait.\n\n<div hidden>Staff\n\nStaff", "Wait."),
        ("Wait.<div style={{marginTop: 4, display: 'none'}}>Staff</div><Note hidden>Staff</Note>", "Wait."),
        ('<img hidden src="a"><b hidden={false}>Wait.</b><i className="d-none">Staff</i>', "Wait."),
        ("Type `<div hidden>` or <style>.<b hidden>Staff</b>", "Type <div hidden> or <style>."),
        ("<table><tr><td>A</td></tr><TR hidden><td>Staff</td></TR></table>", "A"),
        ("<div class='box hidden md:block'>Use the <style> tag.</div>", "Use the <style> tag."),
        ("export const a = {\n  b: 1 };\n\nWait.\n\n```\n{\n}\n```", "Wait.\n\n{\n}"),
        (':::danger Never click "Delete"\nWait.\n:::', 'Never click "Delete"\n\nWait.'),
        (
            '1. Save.\n\n    !!! tip inline "Big?"\n\n        Zip it.\n2. Send.',
            "1. Save.\n   Big?\n   Zip it.\n2. Send.",
        ),
        ("<P>Ask.<BR>See [it](https://a.test/{{ lang }}/b).<o:p></o:p>", "Ask. See it."),
        ('<p title="The hidden door">Wait.</p>', "Wait."),
        ("Ask [our team]({{ site.email }}) now.{% include x.html %}", "Ask our team now."),
        ('Click the gear (<i class="gear"></i>). ![shot](a.png)<script>x()</script>', "Click the gear."),
        (
            "See [the form](https://example.com/f) or [this](javascript:x).",
            "See the form (https://example.com/f) or [this](javascript:x).",
        ),
        ("Type `<b>{{ name }}</b>` for <your name>.", "Type <b>{{ name }}</b> for <your name>."),
        ("<table><tr><th>A</th><th>B</th></tr><tr><td>1</td><td>2</td></tr></table>", "A | B\n1 | 2"),
    ],
)
def test_markup_never_reaches_a_customer(written, read):
    assert plain.readable(written) == read


def quoted(body, section):
    article = cutting.passages(Article("a.md", Front(title="Lamps"), body))
    return quoting.joined(quoting.extent(article[section - 1], lambda: article)).text.replace("\n\n", " ")


@pytest.mark.parametrize("mark", ["Step {}:", "STEP #{} -", "{}.", "{})"])
@pytest.mark.parametrize("best", [2, 4])
def test_a_step_is_quoted_with_the_others_and_what_stands_between_them(mark, best):
    first, second = f"{mark.format(1)} Unplug", f"{mark.format(2)} Open"
    body = f"## Care\nDust.\n## {first}\nPull.\n## Important\nHot!\n## {second}\nTwist.\n## History\nOld."
    assert quoted(body, best) == f"{first} Pull. Important Hot! {second} Twist."


def test_numbered_questions_and_long_clauses_are_not_quoted_together():
    assert quoted("## 1. Is it safe?\nYes.\n## 2. Is it cheap?\nNo.", 2) == "No."
    clause = "Interminable contractual wording. " * 60
    body = f"## 1. Scope\n{clause}\n## 2. Fees\nNone.\n## 3. Law\nOurs.\n## 4. Rest\n{clause}"
    assert quoted(body, 2) == "2. Fees None. 3. Law Ours. 4. Rest […]"


def test_a_preview_holds_each_passage_once_as_customers_would_get_it():
    body = "## Step 1\nPull.\n## Step 2\nTwist.\n## History\nOld."
    article = cutting.passages(Article("a.md", Front(title="Lamps", applies_to="Pro"), body))
    assert [quote.text for quote in quoting.all_quotes(article)] == [
        "Step 1\n\nPull.\n\nStep 2\n\nTwist.\n\nApplies to: Pro",
        "Old.\n\nApplies to: Pro",
    ]
