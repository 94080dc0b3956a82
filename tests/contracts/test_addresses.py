import pytest

from casework.contracts import addresses


@pytest.mark.parametrize(
    ("country", "text", "read"),
    [
        ("US", "400 Pine Ave, Apt 2, Columbus oh 43215, U.S.A.", "400 Pine Ave, Apt 2, Columbus, OH 43215"),
        ("US", "1 Peach St\nAtlanta, Georgia 30301", "1 Peach St, Atlanta, GA 30301"),
        ("US", "5 Broadway, New York 10004", "5 Broadway, New York, NY 10004"),
        ("US", "9 Main St, Santa Fe, New Mexico, 87501-1234", "9 Main St, Santa Fe, NM 87501-1234"),
        ("US", "9 Main St, Lebanon, OH 45036", "9 Main St, Lebanon, OH 45036"),
        ("CA", "20 Bay Street, Toronto, ON m5j 2n8, Canada", "20 Bay Street, Toronto, ON M5J 2N8"),
        ("GB", "4 Mill Lane, Leeds LS1 4AB, England", "4 Mill Lane, Leeds, LS1 4AB"),
        ("DE", "Hauptstraße 5, 10115 Berlin, Deutschland", "Hauptstraße 5, 10115 Berlin"),
        ("ES", "Calle Mayor 3, 28013 Madrid", "Calle Mayor 3, 28013 Madrid, M"),
        ("ES", "Calle Sol 3, 28901 Getafe", "Calle Sol 3, 28901 Getafe, M"),
        ("IE", "7 Quay Road, Galway", "7 Quay Road, Galway"),
        ("US", "20 Bay Street, Toronto, ON M5J 2N8", None),
        ("US", "400 Pine Avenue, Columbus, OH 90210", None),
        ("US", "400 Pine Avenue, Columbus", None),
        ("US", "400 Pine Avenue, OH 43215", None),
        ("US", "Hauptstraße 5, 10115 Berlin, Germany", None),
        ("DE", "12 rue de Rivoli, 75001 Paris France", None),
        ("DE", "400 Pine Avenue, Columbus, OH 43215, USA", None),
        ("IE", "12 rue de Rivoli, 75001 Paris", None),
        ("US", "", None),
    ],
)
def test_an_address_reads_only_if_it_is_whole_and_in_the_country(country, text, read):
    found = addresses.read(text, country)

    assert (found and str(found)) == read
    assert found is None or addresses.read(read, country) == found


@pytest.mark.parametrize(
    ("country", "text", "parts"),
    [
        ("US", "Mia Roth, Globex LLC, 7 Oak St, Apt 9", ("Mia Roth", "Globex LLC", "7 Oak St", "Apt 9")),
        (
            "US",
            "Globex Tools, Inc., Attn: Mia Lane, 7 Oak St",
            ("Mia Lane", "Globex Tools, Inc.", "7 Oak St", ""),
        ),
        ("US", "Dr. Mia Roth, Globex, 70123 Broadway", ("Dr. Mia Roth", "Globex", "70123 Broadway", "")),
        ("US", "Unit 12C, 88 Shore Dr", ("", "", "88 Shore Dr", "Unit 12C")),
        ("US", "3rd Floor, #5, 88 Broadway, rear door", ("", "", "88 Broadway", "3rd Floor, #5, rear door")),
        ("US", "Mia Roth, PO Box 31", ("Mia Roth", "", "PO Box 31", "")),
        ("GB", "c/o Tom Wu, 9 Kiln Road", ("", "c/o Tom Wu", "9 Kiln Road", "")),
        ("GB", "Mia Roth, c/o Tom Wu, 9 Kiln Road", ("Mia Roth", "c/o Tom Wu", "9 Kiln Road", "")),
        ("GB", "Flat 2, Albion Wharf, 9 Kiln Road", ("", "", "9 Kiln Road", "Flat 2, Albion Wharf")),
        ("GB", "Ivy Cottage, Kiln Road", ("", "", "Kiln Road", "Ivy Cottage")),
        ("GB", "Mia Roth, Ivy Cottage", ("Mia Roth", "", "Ivy Cottage", "")),
        ("DE", "Weber GmbH, Uwe Groß, Gartenstr. 8", ("Uwe Groß", "Weber GmbH", "Gartenstr. 8", "")),
        ("ES", "Ana Ruiz Gil, Calle Sol, 3, 2º B", ("Ana Ruiz Gil", "", "Calle Sol, 3", "2º B")),
        ("FR", "Léa Petit, Bât. C, 12, rue Haute", ("Léa Petit", "", "12, rue Haute", "Bât. C")),
        ("FR", "Léa Lane, 12, rue Haute", ("Léa Lane", "", "12, rue Haute", "")),
        ("ES", "Rambla Nova, 28", ("", "", "Rambla Nova, 28", "")),
        ("ES", "Calle Sol s/n, Local 3", ("", "", "Calle Sol s/n", "Local 3")),
        ("US", "Mia Roth", None),
        ("US", "Globex LLC, Suite 4", None),
        ("GB", "c/o Tom Wu", None),
    ],
)
def test_whom_it_is_for_and_the_flat_may_come_before_the_street(country, text, parts):
    towns = {
        "US": "Akron OH 44308",
        "GB": "York YO1 7HH",
        "DE": "10115 Berlin",
        "ES": "28901 Getafe",
        "FR": "75001 Paris",
    }

    found = addresses.read(f"{text}, {towns[country]}", country)

    assert (found and (found.recipient, found.company, found.street, found.extra)) == parts
    assert found is None or addresses.read(str(found), country) == found


@pytest.mark.parametrize(
    "text",
    [
        "Mia Lane, 7 Oak St, OH 44308",
        "Mia Roth, 44308 Oak St, Akron, OH",
        "Mia Lane, 44308 Oak St, Akron, OH",
    ],
)
def test_a_street_does_not_stand_in_for_a_missing_town_or_postcode(text):
    assert addresses.read(text, "US") is None
