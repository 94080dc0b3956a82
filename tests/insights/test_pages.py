"""The scorecard's pages and command, on the demo's history."""

import csv
import html
import json
import re

from casework.audit import checkpoints, verification
from casework.audit.models import Event
from casework.cases.models import Case
from casework.demo import history
from tests import worlds
from tests.console.staff import Person, words


def test_every_figure_opens_its_definition_and_the_cases_that_it_counts(
    open_desk, demo_workspace, monkeypatch, casework
):
    prices = '\n[costs]\ncurrency = "EUR"\nagent_case = 0.5\nstaff_case = 9\n'
    desk = open_desk(worlds.world(), worlds.edited(demo_workspace, "casework.toml", "", prices))
    lead = Person(desk.staff("auditor"))
    assert "No case opened" in lead.reads("scorecard")
    monkeypatch.setattr(history, "CASES", 90)
    history.write([desk.staff("tier2").actor])

    checkpoints.sign(desk.tenant.id)
    cases = Case.of(desk.tenant.id)
    assert verification.verify(desk.tenant.id, cases.values_list("id", "reference")).faults == []
    assert not Event.of(desk.tenant.id).filter(at__gt=desk.clock.now).exists()
    assert not cases.filter(state="WAITING_FOR_HUMAN").exists()

    def command(*arguments):
        return casework("scorecard", "--tenant", desk.tenant.slug, *arguments, catch_exceptions=True)

    card = json.loads(command("--json", "--by", "channel").output)
    assert sum(group["cases"] for group in card["groups"]) == card["cases"] > card["pending"] > 0
    assert f"€{card['cost_per_resolved']:.2f}" in command("--by", "week").output
    assert "starts before it ends" in str(command("--from", "2027-03-02", "--to", "2027-03-01").exception)

    page = lead.get("/console/scorecard/")
    links = {html.unescape(link) for link in re.findall(r'href="([^"]*by=intent&amp;figure=\w+)"', page.text)}
    opened = {link.rpartition("=")[2]: lead.get(link) for link in links}
    assert opened.keys() >= card["figures"].keys()
    for name in ("verified", "abandoned", "repeat", "wrong", "escalated", "pending"):
        assert opened[name].text.count(">CASE-") == card[name]
    false = card["figures"]["false_resolution"]
    assert opened["false_resolution"].text.count(">CASE-") == false["whole"]
    assert opened["false_resolution"].text.count(">Counts<") == false["part"]
    assert "EUR 9 for one that reached a person" in words(opened["cost_per_resolved"])
    assert "Sample history" in words(lead.get(re.search(r'/console/cases/[^"]+', opened["verified"].text)[0]))

    mail = next(group for group in card["groups"] if group["channel"] == "email")
    assert f"How {mail['cases']} cases ended" in lead.reads("scorecard", channel="email", by="month")
    assert "Few cases" in lead.reads("scorecard_cases", channel="email", figure="containment")
    assert "<b>x" not in lead.get("/console/scorecard/", {"week": "<b>x"}).text
    assert "verified_resolution" in lead.get("/console/scorecard/?csv").text
    narrowed = lead.get("/console/scorecard/?csv&channel=email&by=language").content.decode("utf-8-sig")
    total, *groups = [row for row in csv.DictReader(narrowed.splitlines()) if row["figure"] == "cases"]
    assert (total["channel"], total["language"], int(total["value"])) == ("email", "(all)", mail["cases"])
    assert sum(int(row["value"]) for row in groups) == mail["cases"]
    for bad in ({"first": "soon"}, {"first": "2020-01-01"}, {"last": "0001-01-01"}, {"by": "mood"}):
        assert lead.get("/console/scorecard/", bad).status_code == 400
