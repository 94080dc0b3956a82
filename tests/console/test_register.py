import csv
from datetime import timedelta

import pytest

from tests.console.staff import Person, waiting


@pytest.fixture
def finance(desk):
    """Someone in Finance, after the refund was approved at 10:00 UTC on 9 March."""
    approver = desk.staff("tier2")
    approver.name = "=Rosa"
    approver.save()
    Person(approver).does("approve", waiting(desk).id)
    desk.work()
    return Person(desk.staff("finance"))


def rows(person, **query):
    response = person.get("/console/refunds/", query | {"csv": ""})
    return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))


def test_the_csv_names_the_order_rule_and_approver_and_holds_no_formula(desk, finance):
    assert rows(finance, reconcile="on") == [
        {
            "sent_at": "2027-03-09T10:00:00+00:00",
            "case": desk.cases[0].reference,
            "order": "ORD-1001",
            "payment": "pay_2",
            "provider_id": desk.shop.refunds[0].id,
            "amount": "212.00",
            "currency": "USD",
            "basis": "duplicate",
            "rule": "POL-REF-017@v4#s3",
            "approver": "'=Rosa",
            "status": "pending",
            "failed_later_at": "",
            "provider_check": "agrees",
        }
    ]


def test_a_period_is_made_of_days_in_the_chosen_time_zone(finance):
    ninth = {"first": "2027-03-09", "last": "2027-03-09"}
    assert len(rows(finance, **ninth, zone="Pacific/Honolulu", currency="usd")) == 1  # at 00:00
    assert rows(finance, **ninth, zone="Pacific/Kiritimati") == []  # at 00:00 on the 10th
    assert rows(finance, **ninth, currency="EUR") == []
    for bad in ({"zone": "Mars"}, {"currency": "dollars"}, {"first": "2028-01-01"}, {"first": "2020-01-01"}):
        assert finance.get("/console/refunds/", bad).status_code == 400


def test_a_late_failure_shows_in_the_period_in_which_it_failed(desk, finance):
    desk.clock.now += timedelta(days=5)
    desk.shop.settle_refund("pay_2", "failed")
    assert rows(finance, reconcile="on")[0]["provider_check"] == "provider says failed"
    desk.work()

    (row,) = rows(finance, first="2027-03-14", reconcile="on")
    assert (row["status"], row["failed_later_at"][:10], row["provider_check"]) == (
        "failed",
        "2027-03-14",
        "agrees",
    )
    assert "Failed later · 1 USD 212.00" in finance.reads("register")


def test_a_refund_made_outside_casework_is_found(desk, finance):
    outside = desk.shop.outside_refund("pay_1", 500)
    found = {
        row["provider_id"]: (row["amount"], row["provider_check"]) for row in rows(finance, reconcile="on")
    }
    assert found[outside.id] == ("5.00", "made outside Casework")
    assert "1 difference" in finance.reads("register", reconcile="on")


def test_an_outage_is_never_reported_as_agreement(desk, finance):
    desk.shop.inject("read_payments", "error_500", None)
    assert rows(finance, reconcile="on")[0]["provider_check"] == "not checked"
    assert "1 more was not checked" in finance.reads("register", reconcile="on")
