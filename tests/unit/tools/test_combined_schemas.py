"""A schema whose root is made of parts is shown as one object, and enforced as written."""

import pytest

from runward_tools.core.results import ToolError
from runward_tools.core.validation import ArgumentSchema

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}
CARD = {"properties": {"kind": {"const": "card"}, "number": NUMBER}, "required": ["kind", "number"]}
BANK = {"properties": {"kind": {"const": "bank"}, "iban": TEXT, "bic": TEXT}, "required": ["kind", "iban"]}
BY_ID, BY_NAME = ({"properties": {name: TEXT}, "required": [name]} for name in ("id", "name"))
PAYMENT = {
    "properties": {"amount": NUMBER},
    "required": ["amount"],
    "oneOf": [{"$ref": "#/$defs/card"}, BANK],
    "$defs": {"card": CARD},
}


def test_the_parts_become_one_object_with_the_rule_in_words():
    assert ArgumentSchema("pay", PAYMENT).shown == {
        "type": "object",
        "properties": {
            "amount": NUMBER,
            "kind": {"anyOf": [{"enum": ["card"]}, {"enum": ["bank"]}]},
            "number": NUMBER,
            "iban": TEXT,
            "bic": TEXT,
        },
        "required": ["amount", "kind"],
        "description": 'The arguments must fit exactly one of these: (1) kind = "card", number; '
        '(2) kind = "bank", iban, optionally bic.',
    }


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        (PAYMENT, {"amount": 5, "kind": "card", "number": 4}, {"amount": 5, "kind": "bank", "number": 4}),
        ({"anyOf": [BY_ID, BY_NAME]}, {"id": "1", "name": "Ada"}, {}),
        ({"anyOf": [BY_ID, BY_NAME]}, {"id": "1"}, {"id": "1", "user": "u1"}),
        ({"oneOf": [BY_ID, BY_NAME]}, {"name": "Ada"}, {"id": "1", "name": "Ada"}),
        ({"properties": {"a": TEXT, "b": TEXT}, "anyOf": [{"required": ["a"]}, {"required": ["b"]}]}, {"b": ""}, {}),
        ({"allOf": [{"$ref": "#/$defs/a"}, BY_NAME], "$defs": {"a": BY_ID}}, {"id": "1", "name": "A"}, {"id": "1"}),
        ({"allOf": [BY_ID, {"oneOf": [CARD, BANK]}]}, {"id": "1", "kind": "bank", "iban": "X"}, {"id": "1"}),
        ({"$ref": "#/$defs/a", "$defs": {"a": {"anyOf": [BY_ID, BY_NAME]}}}, {"id": "1"}, {}),
        ({"anyOf": [BY_ID, {"additionalProperties": NUMBER}]}, {"other": 1}, {"other": "x"}),
    ],
)
def test_the_original_is_enforced(schema, good, bad):
    checked = ArgumentSchema("find", schema)
    assert checked.shown["type"] == "object" and not checked.shown.keys() & {"anyOf", "oneOf", "allOf", "$ref"}
    assert checked.accept(good) == good
    with pytest.raises(ToolError):
        checked.accept(bad)


def test_slips_in_a_part_are_put_right_and_a_refusal_repeats_the_rule():
    checked = ArgumentSchema("pay", PAYMENT)
    assert checked.accept({"amount": "5", "kind": "card", "number": "4"}) == {"amount": 5, "kind": "card", "number": 4}
    with pytest.raises(ToolError, match="exactly one of these"):
        checked.accept({"amount": 5, "kind": "card"})


def test_a_part_that_is_its_own_whole_is_a_clear_error():
    with pytest.raises(ValueError, match="schema is unusable"):
        ArgumentSchema("loop", {"anyOf": [{"$ref": "#"}]})
