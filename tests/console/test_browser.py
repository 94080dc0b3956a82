from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from playwright.sync_api import expect

from tests.console.staff import Person
from tests.worlds import ANA, BEN, refunds, world

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"


def at_the_case(new_page, desk, *roles, **options):
    page, url = new_page(**options), desk.stage.url
    session = Person(desk.staff(*roles)).cookies[settings.SESSION_COOKIE_NAME]
    page.context.add_cookies([{"name": session.key, "value": session.value, "url": url}])
    page.goto(f"{url}/console/cases/{desk.cases[0].id}/")
    return page


def poll(page):
    """What the page does by itself every few seconds."""
    page.dispatch_event("#poll", "tick")


def test_a_second_approver_is_told_so_and_the_refund_is_made_once(new_page, desk):
    first, second = (at_the_case(new_page, desk, "tier2") for _ in range(2))
    second.route("**/console/cases/*/", lambda request: request.fulfill(status=204))  # its page goes stale
    first.get_by_role("button", name="Approve").click()
    expect(first.get_by_role("status")).to_contain_text("Approved")
    desk.work()

    second.get_by_role("button", name="Approve").click()
    expect(second.get_by_role("status")).to_contain_text("already approved by tier2, so nothing was done")
    desk.work()
    assert refunds(desk) == [("pay_2", 21200)]


def test_taking_over_silences_the_agent_until_the_case_is_handed_back(new_page, desk):
    sam, colleague = at_the_case(new_page, desk, "agent"), at_the_case(new_page, desk, "admin")
    sam.keyboard.press("t")
    sam.keyboard.press("Enter")
    expect(sam.locator("#state")).to_have_text("With agent")
    poll(colleague)
    expect(colleague.get_by_role("button", name="Take over")).to_be_visible()

    sam.keyboard.press("r")
    sam.keyboard.type("Half a sen")
    said = len(desk.replies)
    desk.say(ANA, f"Any news? {MARKUP}")
    poll(sam)
    expect(sam.get_by_role("log")).to_contain_text(MARKUP)
    assert len(desk.replies) == said
    sam.keyboard.type("tence")
    sam.keyboard.press("Control+Enter")
    expect(sam.get_by_label("Reply to the customer")).to_have_value("")
    desk.work()
    assert desk.replies[said:] == ["Half a sentence"]

    sam.get_by_role("button", name="Hand back").click()
    expect(sam.get_by_role("status")).to_contain_text("Handed back")
    desk.decide("tier2")
    assert "$212.00" in desk.replies[-1]
    poll(colleague)
    expect(colleague.locator("#state")).to_have_text("Resolved")


def test_a_half_written_reply_waits_for_its_writer_until_it_is_sent_or_they_sign_out(new_page, desk):
    page = at_the_case(new_page, desk, "agent")
    reply = page.get_by_label("Reply to the customer")
    reply.fill("Half a thought")
    case = page.url
    page.goto(f"{desk.stage.url}/console/")
    page.goto(case)
    expect(reply).to_have_value("Half a thought")
    page.get_by_role("button", name="Send reply").click()
    expect(reply).to_have_value("")
    page.reload()
    expect(reply).to_have_value("")

    reply.fill("Another")
    page.context.clear_cookies()
    page.goto(f"{desk.stage.url}/accounts/login/")
    assert "Another" not in page.evaluate("Object.values(sessionStorage)")


def test_an_open_page_lets_go_of_a_customer_who_is_erased(new_page, open_desk):
    desk = open_desk(world())
    desk.say(ANA, "I want a person. Marmot")
    page = at_the_case(new_page, desk, "agent")
    expect(page.get_by_role("log")).to_contain_text("Marmot")
    page.get_by_label("Reply to the customer").fill("Dear Ms Reyes")
    Person(desk.staff("admin")).does("erase", who=ANA, sure="yes")
    with page.expect_event("load"):
        poll(page)
    assert [word for word in ("Marmot", "Reyes") if word in page.content()] == []
    assert "Dear Ms Reyes" not in page.evaluate("Object.values(sessionStorage)")


def test_a_question_before_a_slip_can_be_declined_and_then_confirmed(new_page, desk):
    sam, text = at_the_case(new_page, desk, "agent"), "Ask ben@example.com"
    sam.get_by_label("Reply to the customer").fill(text)
    for answer, left in (("No, leave it", text), ("Yes, go ahead", "")):
        sam.get_by_role("button", name="Send reply").click()
        expect(sam.get_by_role("dialog")).to_contain_text("another customer's email address")
        sam.get_by_role("button", name=answer).click()
        expect(sam.get_by_label("Reply to the customer")).to_have_value(left)
    desk.work()
    assert desk.replies[1:] == [text]


def test_a_question_that_needed_a_person_is_answered_for_the_next_customer_once_guidance_is_published(
    new_page, open_desk
):
    question = "How do I export reports from an archived project?"
    steps = "Open Archive, choose the project, then choose Reports and Export."
    desk = open_desk(world())
    desk.say(ANA, question)
    assert desk.handoffs == ["no_guidance"]

    sam = at_the_case(new_page, desk, "agent")
    sam.get_by_label("Reply to the customer").fill(f"Hi Ana, here is how. {steps}")
    sam.get_by_role("button", name="Send reply").click()
    expect(sam.locator("#state")).to_have_text("With agent")
    desk.work()
    sam.locator("#resolve").click()
    sam.get_by_role("button", name="Resolve the case").click()
    sam.get_by_role("link", name="Write guidance").click()
    expect(sam.get_by_label("Answer")).to_have_value(f"Hi [name removed], here is how. {steps}")
    expect(sam.locator("#removed dd")).to_have_text("Ana")
    sam.get_by_label("Plan or permission").fill("the Pro plan")
    sam.get_by_role("button", name="Submit for review").click()
    expect(sam.get_by_role("status")).to_contain_text("Submitted")

    owner = at_the_case(new_page, desk, "knowledge_owner")
    owner.get_by_role("link", name="Guidance", exact=True).click()
    owner.get_by_role("link", name=question).click()
    expect(owner.locator("#preview")).to_contain_text("It still holds [name removed]")
    owner.get_by_label("Answer").fill(steps)
    owner.get_by_role("button", name="Save and preview").click()
    expect(owner.get_by_role("status")).to_contain_text("Saved")
    expect(owner.locator("#preview li")).to_contain_text(question)
    owner.get_by_role("button", name="Publish").click()
    expect(owner.get_by_role("status")).to_contain_text("Version 1 is published")

    desk.say(BEN, "Is there a way to export the reports of a project that I archived?")
    assert f"{steps}\n\nApplies to: the Pro plan" in desk.replies[-1]
    assert question in desk.replies[-1]  # the title that it cites
    assert not desk.cases[-1].handoffs.exists()


def test_no_page_has_a_serious_accessibility_fault_or_overflows_a_phone(new_page, desk):
    desk.say(ANA, f"I want a person. {'W' * 3000}")
    desk.decide("tier2", approve=False)
    light = at_the_case(new_page, desk, "admin")
    dark = at_the_case(new_page, desk, "admin", color_scheme="dark", viewport={"width": 360, "height": 740})
    case, console = light.url, f"{desk.stage.url}/console/"
    others = [console + path for path in ("refunds/", "switches/", "people/", "bin/")]
    visits = [(light, url) for url in (case, console, f"{case}tools/", *others)]
    visits += [(dark, case), (dark, console), (new_page(), console)]
    for page, url in visits:
        policy = page.goto(url).headers["content-security-policy"]
        assert "default-src 'none'; script-src 'self'; style-src 'self';" in policy
        found = Axe().run(page).response["violations"]
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in serious] == [], url
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), url
