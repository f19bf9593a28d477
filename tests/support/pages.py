"""Reading the viewer's pages without a browser."""

from lxml import html

from runward.store import keys


def page_of(response, status=200):
    assert (response.status_code, response.headers["content-type"]) == (status, "text/html; charset=utf-8")
    assert "script-src 'self';" in response.headers["content-security-policy"]
    return html.fromstring(response.text)


def texts(page, path):
    return [" ".join(node.text_content().split()) for node in page.xpath(path)]


def signed_in(served, name, tenant=None, roles=keys.ROLES):
    with served.folder.database.writing() as connection:
        _, secret = keys.create(connection, name, tenant, roles)
    client = served.client()
    assert client.post("/sign-in", data={"key": secret}).status_code == 303
    return client
