import pytest

from casework.contracts.actions import RefundPayment
from casework.contracts.tools import TOOLS, Tool


def test_a_write_without_an_outcome_lookup_does_not_load():
    with pytest.raises(TypeError, match="does not load without look_up"):

        class GiveCredit(Tool):
            contract = RefundPayment.contract.__class__(
                **vars(RefundPayment.contract) | {"name": "give_credit"}
            )
            subject = property(lambda self: "cus_1")

            def describe(self): ...
            def check(self, situation): ...
            def send(self, systems, customer_id, *, key, basis): ...

    assert "give_credit" not in TOOLS
