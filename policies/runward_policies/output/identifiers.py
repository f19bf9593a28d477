"""Whether digits that look like a card's, an account's or a person's number are one. The libraries load slowly."""

from contextlib import suppress

import phonenumbers
from stdnum import iban, luhn
from stdnum.cn import ric
from stdnum.iso7064 import mod_97_10


def is_card(text: str) -> bool:
    return luhn.is_valid(_digits(text))


def is_chinese_id(text: str) -> bool:
    """Not `is_valid`, which also wants the place of birth to be in its list."""
    return ric.calc_check_digit(text) == text[-1].upper()


def is_iban(text: str) -> bool:
    """Not `is_valid`, which refuses the countries that use IBANs without being in the registry."""
    code = iban.compact(text)
    return mod_97_10.is_valid(code[4:] + code[:4])


def is_phone(text: str) -> bool:
    """A long number counts even if it is mistyped. A short or dotted one could be an amount, so it must exist."""
    if "." not in text and 10 <= len(_digits(text)) <= 15:
        return True
    with suppress(phonenumbers.NumberParseException):
        return not text[1:].replace(".", "", 1).isdigit() and phonenumbers.is_valid_number(phonenumbers.parse(text))
    return False


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))
