import asyncio
import json
from urllib.parse import unquote

import pytest
import yaml

from runward import InvalidArgumentError, SettingsError, ToolError
from runward.runner.toolbox import Toolbox
from runward.settings.project import Project
from runward.testing import call
from support.projects import results_sent
from support.sites import Site, hang_up, redirect, reply

TOKEN = "tok-0123456789abcdef"
TEXT = {"type": "string"}
COLORS, RGB = ["blue", "a,b"], {"R": 1, "G": 2}


def parameter(name, place="query", schema=TEXT, **fields):
    return {"name": name, "in": place, "schema": schema, **fields}


def body(schema, media_type="application/json", **media):
    return {"required": True, "content": {media_type: {"schema": schema, **media}}}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def document(paths, **components):
    return {"openapi": "3.0.3", "info": {"title": "CRM", "version": "1"}, "paths": paths, "components": components}


CRM = document(
    {
        "/customers/{id}": {
            "parameters": [parameter("id", "path")],
            "get": {"operationId": "getCustomer", "parameters": [parameter("q"), parameter("X-Note", "header")]},
            "delete": {},
        },
        "/customers/{id}/cards": {"get": {"operationId": "listCards"}},
        "/refunds": {"post": {"operationId": "refund", "requestBody": body({"properties": {"usd": {}}})}},
    }
)


@pytest.fixture
def site():
    with Site() as site:
        site.fallback = reply({"name": "Acme"}, headers={"Content-Type": "application/json"})
        yield site


@pytest.fixture
def crm(project, site):
    def configure(content=CRM, **settings):
        (project.root / "crm.yaml").write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        project.set_variables(CRM_AUTHORIZATION=f"Bearer {TOKEN}")
        entry = {"spec": "crm.yaml", "base_url": site.url("/v2/"), "headers": {"Authorization": "CRM_AUTHORIZATION"}}
        project.configure(openapi={"crm": entry | settings})
        return lambda name="crm.*": asyncio.run(Toolbox(Project(project.root)).allowed([name]))

    return configure


@pytest.fixture
def run(project, crm):
    def go(*calls, content=CRM, policy=None, **settings):
        crm(content, **settings)
        project.agent("crm.*", policy={"approve": "none", **(policy or {})})
        go.model = project.model(*calls, "Done.")
        return project.run()

    return go


@pytest.fixture
def one(crm):
    """The tool of a document with one operation."""

    def tool(path="/items", method="post", components=None, **operation):
        return crm(document({path: {method: {"operationId": "it", **operation}}}, **(components or {})))("crm.it")[0]

    return tool


def request(tool, /, **arguments):
    return tool.validate(arguments).values["request"]


def test_effects_and_trust_come_from_the_method_and_the_settings(crm):
    assert {tool.name: (tool.effect, tool.untrusted) for tool in crm()()} == {
        "crm.getCustomer": ("read", True),
        "crm.listCards": ("read", True),
        "crm.refund": ("write", True),
        "crm.delete_customers_id": ("write", True),
    }
    (tool,) = crm(effects={"refund": "read"}, trusted=True)("refund")
    assert (tool.effect, tool.untrusted) == ("read", False)


def test_an_approvers_change_is_checked_against_limits_that_the_model_is_only_told_in_words(run, project):
    amount = body({"properties": {"usd": {"type": "number", "exclusiveMinimum": 0}}})
    content = document({"/refunds": {"post": {"operationId": "refund", "requestBody": amount}}})
    held = run(call("crm__refund", usd=50), content=content, policy={"approve": "writes"}).approvals[0]

    with pytest.raises(InvalidArgumentError, match="does not take the changed arguments"):
        project.client().approve(held.id, set={"usd": 0})
    assert project.client().approve(held.id, set={"usd": 5}).approvals[0].changed_arguments == {"usd": 5}


def test_values_arrive_in_their_places_and_credentials_never_reach_the_model(run, site, project):
    site.fallback = reply({"said": f"{TOKEN} is fine"}, headers={"Content-Type": "application/json"})
    arguments = {"id": "a/b?c#d %2F", "q": "x&admin=1#é", "X-Note": "hi"}

    ended = run(call("crm__getCustomer", **arguments), policy={"network": {"allow": ["example.com"]}})

    (sent,) = site.received
    assert sent.path == "/v2/customers/a%2Fb%3Fc%23d%20%252F?q=x%26admin%3D1%23%C3%A9"
    assert (sent.headers["Authorization"], sent.headers["X-Note"]) == (f"Bearer {TOKEN}", "hi")
    assert "[secret] is fine" in results_sent(run.model.requests[-1])[0]
    assert TOKEN not in json.dumps(run.model.requests) + ended.model_dump_json()


@pytest.mark.parametrize(
    "arguments",
    [
        *({"id": value} for value in ("..", ".", "", "/", "../refunds", "a\\..", "%2e%2e", "..;", "7/cards")),
        *({"id": "7", "X-Note": value} for value in ("a\r\nAuthorization: x", "a\n", "é")),
    ],
    ids=str,
)
def test_a_value_that_would_leave_its_place_is_refused(crm, arguments):
    (tool,) = crm()("crm.getCustomer")

    with pytest.raises(ToolError) as refused:
        tool.validate(arguments)

    assert (refused.value.code, refused.value.details["field"]) == ("invalid_arguments", list(arguments)[-1])


def test_no_parameter_can_set_a_credential(crm):
    headers = [parameter(name, "header") for name in ("authorization", "X_Key", "X-Other-Key", "Host", "Cookie")]
    listed = [*headers, parameter("api_key"), parameter("limit"), parameter("filter", schema={"type": "object"})]
    schemes = {"a": {"type": "apiKey", "in": "query", "name": "api_key"}}
    schemes["b"] = {"type": "apiKey", "in": "header", "name": "X-Other-Key"}
    content = document({"/items": {"get": {"parameters": listed}}}, securitySchemes=schemes)

    (tool,) = crm(content, headers={"X-Key": "CRM_AUTHORIZATION"})()

    assert list(tool.parameters["properties"]) == ["limit", "filter"]
    for key in ("api_key", "limit", "limit[]"):
        with pytest.raises(ToolError, match="another parameter"):
            request(tool, filter={key: "1"})


@pytest.mark.parametrize(
    ("place", "style", "explode", "of_list", "of_object"),
    [
        ("path", "simple", False, "/blue,a%2Cb", "/R,1,G,2"),
        ("path", "simple", True, "/blue,a%2Cb", "/R=1,G=2"),
        ("path", "label", False, "/.blue,a%2Cb", "/.R,1,G,2"),
        ("path", "label", True, "/.blue.a%2Cb", "/.R=1.G=2"),
        ("path", "matrix", False, "/;c=blue,a%2Cb", "/;c=R,1,G,2"),
        ("path", "matrix", True, "/;c=blue;c=a%2Cb", "/;R=1;G=2"),
        ("query", "form", True, "/?c=blue&c=a%2Cb", "/?R=1&G=2"),
        ("query", "form", False, "/?c=blue,a%2Cb", "/?c=R,1,G,2"),
        ("query", "spaceDelimited", False, "/?c=blue%20a%2Cb", "/?c=R%201%20G%202"),
        ("query", "pipeDelimited", False, "/?c=blue%7Ca%2Cb", "/?c=R%7C1%7CG%7C2"),
        ("query", "deepObject", True, "/?c%5B0%5D=blue&c%5B1%5D=a%2Cb", "/?c%5BR%5D=1&c%5BG%5D=2"),
    ],
)
def test_styles(one, place, style, explode, of_list, of_object):
    tool = one("/{c}" if place == "path" else "/", parameters=[parameter("c", place, {}, style=style, explode=explode)])

    assert [request(tool, c=value).target for value in (COLORS, RGB)] == [of_list, of_object]


def test_names_that_clash_or_that_providers_refuse_are_changed(one):
    listed = [parameter("id"), parameter("$top", schema={"type": "boolean"}), parameter("s", "cookie")]
    tool = one("/items/{id}?beta=1", parameters=listed, requestBody=body({"properties": {"id": TEXT}}))

    sent = request(tool, id="1", query_id="2", top=True, s="a; b=c", body={"id": "3"})

    assert (sent.target, sent.cookies) == ("/items/1?beta=1&id=2&%24top=true", ["s=a%3B%20b%3Dc"])
    assert sent.body == {"content": b'{"id":"3"}'}


def test_a_form_is_encoded_as_its_document_says(one):
    schema = {"properties": {"to": TEXT, "tags": {"type": "array"}, "meta": {}}}
    form = body(schema, "application/x-www-form-urlencoded", encoding={"meta": {"style": "deepObject"}})

    content = request(one(requestBody=form), to="a&b", tags=[1, 2], meta={"k": "v"}).body["content"].decode()

    assert (unquote(content), content.count("&")) == ("to=a&b&tags=1&tags=2&meta[k]=v", 3)
    form = body(schema, "application/x-www-form-urlencoded", encoding={"meta": {"explode": True}})
    with pytest.raises(ToolError, match="another field"):
        request(one(requestBody=form), to="a", meta={"to": "b"})


def test_schemas_are_read_as_openapi_means_them(one):
    base = {"required": ["id", "name"], "properties": {"id": TEXT | {"readOnly": True}, "name": TEXT}}
    extra = {"age": {"type": "integer", "minimum": 0, "exclusiveMinimum": True, "nullable": True}, "boss": ref("Node")}
    schemas = {"Base": base, "Node": {"allOf": [ref("Base"), {"properties": extra}]}}
    tool = one(components={"schemas": schemas}, requestBody=body(ref("Node")))
    given = {"name": "a", "age": None, "boss": {"name": "b", "boss": {"name": "c"}}}

    assert json.loads(request(tool, **given).body["content"]) == given
    assert "$ref" not in json.dumps(tool.parameters)
    for wrong in ({"name": "a", "age": 0}, {"name": "a", "id": "1"}, {}):
        with pytest.raises(ToolError):
            tool.validate(wrong)


def test_a_base_type_with_a_discriminator_takes_its_subtypes_fields(one):
    schemas = {"Pet": {"properties": {"kind": TEXT}, "discriminator": {"propertyName": "kind"}}}
    schemas["Fish"] = {"allOf": [ref("Pet"), {"properties": {"fins": {}}}]}
    any_pet, fish = (one(components={"schemas": schemas}, requestBody=body(ref(name))) for name in schemas)
    given = {"kind": "Fish", "fins": 2}

    assert request(any_pet, body=given).body == request(fish, **given).body == {"content": b'{"kind":"Fish","fins":2}'}


def test_a_forms_file_is_known_by_its_media_type(one):
    photo = TEXT | {"contentMediaType": "image/png"}
    form = body({"properties": {"raw": photo, "text": photo | {"contentEncoding": "base64"}}}, "multipart/form-data")

    assert list(one(requestBody=form).parameters["properties"]) == ["text"]


def test_a_schema_that_grows_exponentially_is_cut_short(one):
    schemas = {f"L{n}": {"properties": {f"f{i}": ref(f"L{n + 1}") for i in range(10)}} for n in range(20)}
    tool = one(components={"schemas": schemas | {"L20": TEXT}}, requestBody=body(ref("L0")))

    assert len(json.dumps(tool.parameters)) < 20_000
    assert request(tool, f0={"f1": {"f2": {"f3": {}}}}).body


@pytest.mark.parametrize(
    ("answer", "status", "reason", "sent"),
    [
        (reply(status=204), "ok", None, 1),
        (redirect("/v2/refunds/1", 303), "ok", None, 1),
        (redirect("/v2/refunds/", 307), "ok", None, 2),
        (reply("No such order.", 422), "error", None, 1),
        (reply(status=504), "unknown", "outcome_unknown", 1),
        (redirect("/login"), "unknown", "outcome_unknown", 1),
        (hang_up, "unknown", "outcome_unknown", 1),
    ],
)
def test_the_outcome_of_a_write(run, site, answer, status, reason, sent):
    site.routes["/v2/refunds"] = answer

    ended = run(call("crm__refund", usd=5))

    assert (ended.steps[1]["status"], ended.reason) == (status, reason)
    assert [each.body for each in site.received] == [b'{"usd":5}'] * sent


def test_an_idempotent_write_is_sent_again_under_its_key(run, site):
    answers = iter([reply(status=502), reply("ok")])
    site.fallback = lambda handler: next(answers)(handler)

    ended = run(call("crm__refund", usd=5), effects={"refund": "idempotent"})

    first, second = (each.headers["Idempotency-Key"] for each in site.received)
    assert (ended.status, first) == ("succeeded", second or "none")


def test_a_read_follows_redirects_only_on_its_server_and_within_the_size_limit(run, site, project):
    project.configure(network={"max_bytes": 1000})
    with Site() as other:
        site.routes = {"/v2/customers/1": redirect("/v2/customers/9"), "/v2/customers/2": redirect(other.url())}
        site.routes["/v2/customers/3"] = reply("x" * 1001)
        run([call("crm__getCustomer", id=number) for number in "123"])

    moved, away, large = results_sent(run.model.requests[-1])
    assert ("Acme" in moved, "not followed" in away, "max_bytes" in large, other.received) == (True, True, True, [])


def test_check_names_what_cannot_be_offered_and_no_reference_is_fetched(crm, project, site, runward):
    upload = body({"required": ["f"], "properties": {"f": TEXT | {"format": "binary"}}}, "multipart/form-data")
    bodies = {"remote": body({"$ref": site.url("/s.json")}), "lost": body(ref("Lost")), "upload": upload}
    bodies |= {"xml": body(TEXT, "application/xml"), "odd": {"content": [1]}}
    paths = {f"/{name}": {"post": {"operationId": name, "requestBody": each}} for name, each in bodies.items()}
    tools = crm(document(CRM["paths"] | paths))
    project.agent("crm.*")
    project.model("Unused.")

    report = runward(project, "check", "--json").json

    assert [warning.split()[0] for warning in report["warnings"]] == [f"crm.{name}" for name in bodies]
    assert {finding["tool"] for finding in report["findings"]} == {tool.name for tool in tools()}
    fixes = {finding["rule"]: finding["fix"] for finding in report["findings"]}
    assert "service's schema" in fixes["undescribed_parameter"]
    with pytest.raises(SettingsError, match=r"crm.remote \(POST /remote\).*nothing is fetched"):
        tools("crm.remote")
    assert site.received == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_document_is_read_however_it_was_saved(crm, encoding):
    text = "openapi: 3.1\r\npaths:\r\n  /a:\r\n    get:\r\n      summary: Größe\r\n      parameters:\r\n"
    text += "      - {name: on, in: query, required: yes,\r\n"
    text += "         schema: {maximum: '9', enum: [NO, 2025-01-31], properties: {200: {}}}}\r\n"

    (tool,) = crm(text.encode(encoding))()

    schema = tool.parameters["properties"]["on"]
    assert (tool.parameters["required"], schema["maximum"]) == (["on"], 9)
    assert (tool.description, schema["enum"], list(schema["properties"])) == ("Größe.", ["NO", "2025-01-31"], ["200"])


@pytest.mark.parametrize(
    ("content", "settings", "problem"),
    [
        ({"swagger": "2.0"}, {}, "Swagger 2"),
        (b"<html></html>", {}, "no OpenAPI document"),
        (b"openapi: 3.1.0\npaths:\n\t/a: {}", {}, "line 3.*tab"),
        (yaml.dump(CRM | {"x": "é"}, allow_unicode=True).encode("cp1252"), {}, "Save it as UTF-8"),
        (CRM, {"spec": "other.yaml"}, "cannot be read"),
        (CRM, {"spec": "https://crm.example/openapi.json"}, "never fetched"),
        (CRM, {"base_url": "crm.example"}, "must look like"),
        (CRM, {"effects": {"refnud": "read"}}, "refnud"),
        (CRM, {"headers": {"X-Key": "UNSET_KEY"}}, "UNSET_KEY"),
    ],
    ids=range(9),
)
def test_a_mistake_is_named(crm, content, settings, problem):
    with pytest.raises(SettingsError, match=problem):
        crm(content, **settings)()
