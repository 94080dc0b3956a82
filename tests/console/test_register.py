import csv
from datetime import timedelta

import pytest

from tests import worlds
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
            "run_by": "Casework",
            "form": "refund",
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


def test_outside_refunds_are_found_for_guests_and_customers_who_never_wrote(desk, finance):
    payments = [
        worlds.payment("pay_ben", order="ORD-2", customer=worlds.BEN),
        worlds.payment("pay_guest", order="ORD-3", customer=None, currency="EUR"),
    ]
    orders = [
        worlds.order("ORD-2", customer=worlds.BEN),
        worlds.order("ORD-3", customer=None, email="guest@example.com", currency="EUR"),
    ]
    made = {"amount": 100, "at": worlds.NOW}
    refunds = [
        made | {"id": "re_ben", "payment": "pay_ben"},
        made | {"id": "re_guest", "payment": "pay_guest"},
        made | {"id": "re_lost", "payment": "pay_ben", "operation_id": "of-a-lost-database"},
        made | {"id": "re_earlier", "payment": "pay_ben", "at": worlds.PAID},
    ]
    desk.shop.add(worlds.world(orders=orders, payments=payments, refunds=refunds))
    found = rows(finance, first="2027-03-09", reconcile="on")
    assert {row["provider_id"]: (row["order"], row["provider_check"]) for row in found} == {
        desk.shop.refunds[0].id: ("ORD-1001", "agrees"),
        "re_ben": ("ORD-2", "made outside Casework"),
        "re_guest": ("ORD-3", "made outside Casework"),
        "re_lost": ("ORD-2", "missing from the ledger"),
    }
    assert [row["provider_id"] for row in rows(finance, currency="EUR", reconcile="on")] == ["re_guest"]


def test_an_earlier_refund_whose_failure_the_ledger_has_missed_is_shown(desk, finance):
    desk.clock.now += timedelta(days=5)
    assert rows(finance, first="2027-03-14", reconcile="on") == []
    desk.shop.settle_refund("pay_2", "failed")
    (row,) = rows(finance, first="2027-03-14", reconcile="on")
    assert (row["status"], row["provider_check"]) == ("pending", "provider says failed")


def test_a_refund_that_the_provider_holds_otherwise_or_not_at_all_is_a_difference(desk, finance):
    held, (made,) = desk.shop.books.refunds, desk.shop.refunds
    for theirs, verdict in (
        ([made.model_copy(update={"amount": 100})], "provider has USD 1.00"),
        ([made, made.model_copy(update={"id": "re_again"})], "provider has 2 refunds"),
        ([], "not at the provider"),
    ):
        held.clear()
        held.update({refund.id: refund for refund in theirs})
        assert [row["provider_check"] for row in rows(finance, reconcile="on")] == [verdict]


def test_an_outage_is_never_reported_as_agreement(desk, finance):
    desk.shop.inject("read_payments", "error_500", None)
    assert rows(finance, reconcile="on")[0]["provider_check"] == "not checked"
    assert "Not checked: " in finance.reads("register", reconcile="on")
