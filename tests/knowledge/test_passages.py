import pytest

from casework.knowledge import cutting, plain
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
        (":::note[Hint]\nUnplug it.\n:::\n<!-- staff: blame the courier -->", "Unplug it."),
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
