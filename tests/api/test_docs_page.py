from playwright.sync_api import expect


def test_the_docs_page_loads_nothing_from_another_site(stage, new_page):
    page, loaded = new_page(), []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto(f"{stage.url}/api/v1/docs")
    expect(page.get_by_text("Post Message", exact=True)).to_be_visible()
    assert [url for url in loaded if not url.startswith((stage.url, "data:"))] == []
