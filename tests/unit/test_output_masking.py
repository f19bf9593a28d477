import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from runward_policies.output.masks import mask, mask_excerpt, mask_value
from runward_policies.output.rules import OutputRules
from runward_policies.text import scanning

DEFAULT = OutputRules()
STRICT = OutputRules(block=("falcon", "内部资料", "redacted"), block_patterns=(r"prj-\d+",), redact=("secrets", "pii"))
KEY = "sk-" + "a1B2" * 6
PEM = "-----BEGIN RSA PRIVATE KEY-----\nMIIBOgIB\nAAJBAKj3\n-----END RSA PRIVATE KEY-----"


@pytest.mark.parametrize(
    ("frame", "secret"),
    [
        ("use {} now", KEY),
        ("用{}吧", KEY[:9] + "\u200b" + KEY[9:]),
        ("line\\n{}", KEY),
        ("{}", "".join(chr(ord(letter) + 0xFEE0) for letter in KEY)),
        ("{}.", "AKIA" + "ABCD2345" * 2),
        ("{} end", PEM),
        ("{}", "eyJ" + "hbGciOi" * 3 + ".eyJzdWIi.c2ln"),
        ("postgresql://app:{}@db/x", "swordfish"),
        ("Authorization: Bearer {}", "abc123def456"),
        ("The password is {}.", "hunter2"),
        ('{{"password": "{}"}}', "correct horse"),
        ("**Password:** `{}`", "Tr0ub4dor&3"),
        ("?password={}&lang=en", "hunter2"),
        ("| **Password** | {} |", "abc123!x"),
        ("| 密码 | {} |", "abc123!x"),
        ("API_KEY={}", "9f8e7d6c5b4a"),
        ("密码：{}，请保存", "abc12345"),
        ("connect(password={})", "hunter2"),
        ("User(name=bob, password={})", "supersecret"),
        ("connect(password='{}')", "password"),
        ("PASSWORD={}\n", "my_secret_password"),
        ("password: {}, user: bob", "my_secret_key"),
        ("password: {}", "pass(word)1"),
        ("password={}", "$ecret"),
        ("self.password = {}", "hunter2"),
        ("self.password = '{}'", "swordfish"),
        ("{{'password': '{}'}}", "correct horse"),
    ],
)
def test_secrets(frame, secret):
    assert mask(frame.format(secret), DEFAULT) == frame.format("[redacted]")


@pytest.mark.parametrize(
    "personal",
    [
        *("li.wei@example.com", "13812345678", "１３８１２３４５６７８", "+86 138 1234 5678", "010-62345678"),
        *("(415) 555-0123", "+44 20 7946 0958", "123-45-6789", "11010519491231002X", "4111 1111 1111 1111"),
        *("DE89 3704 0044 0532 0130 00", "+33 1 42 68 53 00", "+298 211234", "+1.415.555.2671", "2223003122003222"),
    ],
)
def test_personal_data(personal):
    assert mask(f"联系{personal}。", STRICT) == "联系[redacted]。"
    assert mask(personal, DEFAULT) == personal


@pytest.mark.parametrize(
    "text",
    [
        "On 2024-03-05T10:00:00+08:00 we sold 1,234,567 for 19.99 at 1709632800000.",
        "order 13812345678, 订单号：4111111111111111, A1234, ORD-415-555-0123, 112-1234567-1234567",
        "550e8400-e29b-41d4-a716-446655440000 and 3.13812345678 and 4111111111111112",
        "| Password | Expires |",
        "It rose by +3.14159265358, then +49.30123456, to +12345678.",
        "connect(password=password), login(user, password=db_pass), f(pwd=cfg.value, token=self._access_token_value)",
        "connect(\n    host=host,\n    password=password\n)",
        'password = os.environ["DB_PASSWORD"]\npassword=getpass()\ntoken = base64.b64encode(raw)\npassword=auth[1]',
        'def f(password=None): self.password = password; return {"password": user_password}',
        "self.passwd = password_mgr\nthis.dbPassword = given;\n$this->password=$typed;",
        "getpass('Password: ').encode('utf-8'); ask('Password: ', 'x'); f(password='${PASSWORD}')",
        'PASSWORD=$DB_PASSWORD postgres://app:${PASSWORD}@db {"password": "{{ password }}"}',
        "Password: required. input_tokens: 12345678. A risk-assessment-framework-2024 for falconry.",
    ],
)
def test_harmless_text_is_the_same_object(text):
    assert mask(text, STRICT) is text


@pytest.mark.parametrize(
    "word", ["FALCON", "Ｆａｌｃｏｎ", "fal\u200bc\xadon", "\\u0066alcon", "内部\u2060资料", "ＰＲＪ－12"]
)
def test_blocked_words_in_disguise(word):
    assert mask(f"ﬁ，\u200b是{word}™", STRICT) == "ﬁ，\u200b是[blocked]™"


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Project **Falcon** flies", "[blocked]** flies"),
        ("_internal_-only", "_[blocked]"),
        ("内部`资料`", "[blocked]`"),
        ("a f**k b", "a [blocked] b"),
    ],
)
def test_emphasis_does_not_hide_a_blocked_phrase(text, masked):
    assert mask(text, OutputRules(block=("project falcon", "internal-only", "内部资料", "f**k"))) == masked


def test_json_keys_and_numbers():
    value = {"a@example.com": 1, "b@example.com": [13812345678], "password": "open", "order_id": 13812345678}
    assert mask_value(value, STRICT) == {
        "[redacted]": 1,
        "[redacted] 1": ["[redacted]"],
        "password": "[redacted]",
        "order_id": 13812345678,
    }
    harmless = {"a": [1, 2.5, None, True, {"b": "c"}]}
    assert mask_value(harmless, STRICT) is harmless


def test_json_too_deep_to_check_is_hidden():
    assert "x" not in json.dumps(mask_value(json.loads("[" * 200 + '"x"' + "]" * 200), DEFAULT))


def test_an_excerpt_from_inside_a_secret():
    assert mask_excerpt(PEM, 32, 40, DEFAULT) == "[redacted]"


PIECES = [
    KEY,
    "falcon",
    "prj-1",
    "13812345678",
    "a@example.com",
    "password: ",
    "[redacted]",
    *'\u200b\\n1 "［é',
]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_masking_is_idempotent(text):
    once = mask(text, STRICT)
    assert mask(once, STRICT) is once


@pytest.mark.parametrize("rules", [{"block_patterns": ["("]}, {"block_patterns": ["a*"]}, {"block": ["\u200b"]}])
def test_unusable_rules_are_refused(rules):
    with pytest.raises(ValidationError):
        OutputRules(**rules)


@pytest.mark.parametrize("shift", range(0, 120, 7))
def test_long_text_is_masked_alike_wherever_its_windows_end(monkeypatch, shift):
    rules = OutputRules(redact=["secrets", "pii"], block=["Falcon"])
    hidden = f"ada@example.com, 4111 1111 1111 1111, ｆalcon, sk-{'aB3' * 90}, +44 20 7946 0958"
    text = " " * shift + f"{hidden}; kept: 4111 1111 1111 11112, Falconry, x4111111111111111. " * 3
    whole = mask(text, rules)
    monkeypatch.setattr(scanning, "WINDOW", 30)
    monkeypatch.setattr(scanning, "OVERLAP", 40)
    assert mask(text, rules) == whole and whole.count("[") == 15


@pytest.mark.parametrize(
    "label",
    ["password", "passwd", "passphrase", "PWD", "api_key", "accessKey", "secret-key", "private key", "secret", "token"],
)
def test_every_label_counts_in_long_text_and_as_a_key_at_any_depth(label):
    padding = "This is not it: nothing is here. " * 20
    for frame in (f"{padding}{label}: {{}}", f"{label} is {{}} {padding}"):
        assert mask(frame.format("a1b2c3d4e5"), DEFAULT) == frame.format("[redacted]")
    assert mask_value([{"rows": {label: ["a1b2c3d4e5"]}}], DEFAULT) == [{"rows": {label: ["[redacted]"]}}]
