import pytest

from casework.understanding.letters import own_words

HEADERS = "From: Fernhill <help@fernhill.example>\nSent: 09 March 2027 10:02\nTo: Ana\nSubject: Your order"
RECEIPT = "To cancel ORD-1001 or change its address, reply to this mail."
ADDRESS = "4 Mill Lane\nLeeds LS1 4AB"


@pytest.mark.parametrize(
    "under",
    [
        "\n\nKind regards,\nAna Reyes\nHead of customer care\nReyes & Co | reyes.example\n+44 113 496 0000",
        f"\nThanks\nAna\n{ADDRESS}",
        "\n\nMit freundlichen Grüßen\n\nDr. Jörg Weiß\nTel. 030 1234567",
        "\n\nUn saludo, María José",
        "\n\nana",
        "\r\n\r\nBien\u00a0cordialement,\r\nAna",
        " - Ana",
        "\n\nBo Lind\nBuyer, Lind AB\nbo@lind.example",
        "\n\nBo Lind | Buyer | Lind AB\nT: 0113 496 0000",
        "\n\nThis email has been checked for viruses by AVG antivirus software.\nwww.avg.com",
        "\n\nAna Reyes (she/her)\nMy working day may not be yours. Please do not feel obliged to reply.",
        "\n\nCheers,\nAna\n\nSent from Yahoo Mail on Android",
        "\n\nVon meinem iPhone gesendet",
        "\nSent with Proton Mail secure email.",
        "\n\nTélécharger Outlook pour iOS<https://aka.ms/o0ukef>",
        "\n\nSent from my Verizon, Samsung Galaxy smartphone\nGet Outlook for Android",
        "\n\nBest,\nAna\n\nThis mail is confidential. If you are not the intended recipient, delete it.",
        f"\n\nBegin forwarded message:\n\n{HEADERS}\n\n{RECEIPT}",
        f"\n\nRegards\nAna\n\n________________\n{HEADERS}\n\n{RECEIPT}",
        f"\n\nOn 9 Mar 2027 at 10:02, Fernhill wrote:\n> {RECEIPT}",
        f"\n> {RECEIPT}",
    ],
)
def test_what_stands_under_the_words_is_the_rest(under):
    own, rest = own_words(f"Go ahead{under}", "Ana Reyes")
    assert own == "Go ahead"
    assert under.split("\n")[-1] in rest


@pytest.mark.parametrize(
    "text",
    [
        f"I have moved, so use the address below.\n\nThanks,\nAna Reyes\n{ADDRESS}",
        f"Please send it to my office.\n--\nAna Reyes\n{ADDRESS}",
        f"Sure.\n\nAna Reyes\n{ADDRESS}",
        f"Ana Reyes\n{ADDRESS}",
        "Meine neue Anschrift\n\nViele Grüße\nAna Reyes\nLindenweg 4\n10115 Berlin",
        "The name on the parcel should be\nAna Reyes",
        "Thanks!\nCan you cancel the other one?",
        "Got it\nthanks",
        "Thanks\nBlue Mug Is Broken",
        "Sent from my phone so I will be brief: cancel it",
        "Sent with Royal Mail on Monday",
        "Sent via mail last week",
        "Name: Ana\nEmail: ana@example.com",
        "Nobody reacted to your message",
        "My skin reacted to your cream",
        "👍",
        f"I got this:\n\n{HEADERS}\n\n{RECEIPT}\n\nPlease cancel it.",
        "Fwd: cancel my order",
    ],
)
def test_a_request_or_an_address_is_never_cut(text):
    assert own_words(text, "Ana Reyes") == (text, "")


@pytest.mark.parametrize(
    "after", [f"P.S. New place\n{ADDRESS}", "PD: Talla M", "the lid came cracked", "Also cancel ORD-1002"]
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_an_afterthought_under_the_name_stays(after, gap):
    assert own_words(f"Go ahead\n\nBest,\nAna{gap}{after}") == (f"Go ahead\n\n{after}", "Best,\nAna")


def test_a_thank_you_that_is_all_they_say_stays():
    assert own_words("Many thanks,\nAna Reyes") == ("Many thanks,", "Ana Reyes")


@pytest.mark.parametrize(("above", "own"), [("Is it late? See below", "Is it late? See below"), ("", "Fwd")])
def test_a_forward_gives_references_and_its_subject_asks_for_nothing(above, own):
    words, rest = own_words(f"FW: Refund for ORD-1002\n\n{above}\n\n{HEADERS}\n\n{RECEIPT}")
    assert (words, "ORD-1001" in rest, "ORD-1002" in rest) == (own, True, True)


@pytest.mark.parametrize(
    ("form", "own"),
    [
        (
            "Du hast eine neue Nachricht über das Kontaktformular erhalten.\n\nLändercode:\nDE\n\n"
            "Name:\nJo\n\nE-Mail:\njo@example.org\n\nTelefonnummer:\n\nKommentar:\nWo ist mein Paket?",
            "Wo ist mein Paket?",
        ),
        (
            "Name: Jo\nSubject: Wrong size\nMessage: Can I swap it?\nName: Bo Lind\nEmail: jo@example.org",
            "Subject: Wrong size\n Can I swap it?\nName: Bo Lind",
        ),
    ],
)
def test_a_forms_wrapper_and_labels_are_the_rest(form, own):
    words, rest = own_words(form)
    assert (words, "jo@example.org" in rest) == (own, True)


@pytest.mark.parametrize(
    "text",
    [
        "🎉\n\nBo Lind reacted via Gmail\n<https://www.google.com/gmail/about/>",
        "❤️\nJörg Weiß hat über Gmail reagiert",
        f"[like] Reyes, Ana M. reacted to your message:\n________________\n{HEADERS}\n\n{RECEIPT}",
    ],
)
def test_a_reaction_has_no_own_words(text):
    assert own_words(text)[0] == ""


def test_words_beside_a_reaction_are_read():
    assert "cancel it" in own_words("Please cancel it\n\nBo Lind reacted via Gmail")[0]
    assert "cancel" in own_words("cancel\n\nBo Lind reacted via Gmail")[0]
