from types import SimpleNamespace

import pytest

from casework.contracts.goods import Product
from casework.contracts.owed import prices_today
from tests.contracts.test_worth import ORDER, TRAY, usd


@pytest.mark.parametrize(
    ("bought", "listed", "priced"),
    [("Large", ["Small"], False), ("Large", ["large"], True), ("Large", [], True), ("", ["Small"], True)],
)
def test_the_price_of_another_variant_is_not_todays_price(bought, listed, priced):
    order = ORDER.model_copy(update={"lines": (TRAY.model_copy(update={"option": bought}),)})
    product = Product(name=TRAY.name, price=usd(700), variants=[{"option": option} for option in listed])
    today = prices_today(order, SimpleNamespace(products=lambda words: [product]))
    assert today == ({TRAY.id: usd(700)} if priced else {})
