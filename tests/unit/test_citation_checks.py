import asyncio
import json
from collections import Counter

import pytest
from benchmarks import citations as benchmark
from hypothesis import given
from hypothesis import strategies as st

from runward_policies.answer.review import review_answer
from runward_policies.citations.claims import renumber
from runward_policies.citations.evidence import Evidence, Passage
from runward_policies.citations.figures import figures_in, normalized
from runward_policies.output.rules import OutputRules
from runward_policies.source import Source


def review(text, *contents, schema=None, instructions="", **rules):
    contents = [content if isinstance(content, str) else json.dumps(content) for content in contents]
    sources = {f"S{n}": Source(f"S{n}", n, "lookup", content) for n, content in enumerate(contents, 1)}
    return review_answer(
        text,
        rules=OutputRules(**rules),
        schema=schema,
        instructions=instructions,
        task_text="",
        sources=sources,
        seen_urls=set,
    )


def verdict(claim, *contents, **options):
    [citation] = review(f"{claim} [S1].", *contents, **options).citations
    return citation.verified


@pytest.mark.parametrize(
    ("given", "claimed", "verified"),
    [
        ("1,200 metres", "1,200 meters", True),
        ("1,200 metres", "1200 m", True),
        ("1,200 metres", "1,200 feet", False),
        ("1,200m", "1,200 ft", False),
        ("1,200 metres", "1,200 kg", False),
        ("1,200 metres", "3,937 feet", None),
        ("1,200 metres", "about 3,900 feet", None),
        ("1,200 metres", "1.2 km", None),
        ("1,200 metres", "3,600 feet", False),
        ("1,200 metres (3,937 ft)", "3,937 metres", False),
        ("1,200 square metres", "1,200 square feet", False),
        ("1200米", "1200英尺", False),
        ("80 km/h", "80 mph", False),
        ("80 km/h", "50 miles per hour", None),
        ("5 to 7 miles", "8 to 11 km", None),
        ("30 °C", "30°F", False),
        ("30 degrees Celsius", "86°F", None),
        ("48 hours", "2 days", None),
        ("48 hours", "48 days", False),
        ("15%", "$15", False),
        ("$1,200", "1,200 dollars", True),
        ("USD 1,200", "$1,200", True),
        ("$1,200", "€1,200", False),
        ("1.200 €", "£1,200", False),
        ("CAD 1,200", "US$1,200", False),
        ("3.4 million euros", "$3.4 million", False),
        ("300 Canadian dollars", "300 US dollars", False),
        ("€45 million", "45 million US dollars", False),
        ("500 SEK", "$500", False),
        ("60 kWh", "60 kW", False),
        ("4 GB", "4,096 MB", None),
        ("$10 per month", "$10 a month", True),
        ("$10 per month", "$10 per year", False),
        ("$5/lb", "$5 a pound", True),
        ("$5/lb", "$5/kg", False),
        ("2 1/2 hours", "2.5 hours", True),
        ("2½ hours", "2 1/2 hours", True),
        ("0.75 inches", "¾ inch", True),
        ("2 1/2 hours", "1/2 hour", False),
        ("2 1/2 hours", "2 hours", None),
        ("1/2 inch", "2 tablespoons", False),
        ("3 of 4 bars", "3/4 bars", None),
        ("1 234 567", "1,234,567", True),
        ("1 234 567", "567", None),
        ("120 340 560", "340", None),
        ("120 340 560", "350", False),
        ("1 234 567, or 567 a day", "567", True),
        ("$5 million", "$5", None),
        ("£20", "20 pounds", True),
        ("-5 °C", "−5 °C", True),
        ("-5 °C", "5 °C", False),
        ("5 °C", "-5 °C", False),
        ("-5 °C", "minus 5 °C", True),
        ("-$20", "$20", False),
        ("+3%", "-3%", False),
        ("3-5 days", "5 days", True),
    ],
)
def test_units_currencies_and_signs(given, claimed, verified):
    assert (
        verdict(f"The gauge in the old mill shows {claimed}", f"The gauge in the old mill shows {given}.") is verified
    )


@pytest.mark.parametrize(
    ("content", "claim", "verified"),
    [
        ("Sales rose by 5% in Ohio.", "Sales fell by 5% in Ohio", False),
        ({"ohio_sales_change": "-5%"}, "The change in Ohio sales is down 5%", True),
        ("Step 3 is to cool it. Corn keeps for 3 days.", "Corn keeps for 3 weeks", False),
        ("Nurses in Alaska earn $48 an hour. Alabama pays $22 an hour.", "Nurses in Alabama earn $48 an hour", None),
        ({"height_m": 1200}, "The height is 1,200 feet", False),
        ({"height_m": 1200}, "The height is 3,937 feet", None),
        ({"total": 120, "currency": "EUR"}, "The total is $120", False),
        ({"total": 120, "currency": "EUR"}, "The total is €120", True),
        ({"price_per_night": 90}, "The price is 90 per week", False),
        ({"pricePerNight": 90}, "The price is 90 a night", True),
        ({"review": "The bar has 6 salsas, and the burritos are $9 each."}, "The burritos are $6", None),
        ({"weight": 3, "currency": "EUR"}, "The weight is 3 kg", None),
        ("| Peak | Height (m) |\n|---|---|\n| Tor | 1200 |", "Tor is 1200 feet high", False),
    ],
)
def test_a_unit_or_sign_may_stand_apart_from_its_number(content, claim, verified):
    assert verdict(claim, content) is verified


SPELLINGS = {
    "0.188": ["0,188"],
    "1234567": ["1,234,567", "12,34,567", "1'234'567", "1’234’567", "1\u202f234\u202f567", "1\u2009234\u2009567"],
    "1234.5": ["1'234.50", "1\xa0234,5"],
}


@pytest.mark.parametrize(("plain", "spelt"), [(plain, one) for plain, others in SPELLINGS.items() for one in others])
def test_a_number_is_its_value_and_none_of_its_groups(plain, spelt):
    frame = "The count is {}"
    assert verdict(frame.format(plain), frame.format(spelt)) is True
    assert verdict(frame.format(spelt), frame.format(plain)) is True
    assert verdict(frame.format(plain), {"count": spelt}) is True
    for group in ("188", "567", "234"):
        assert verdict(frame.format(group), frame.format(spelt)) is False


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("May 20", "2024-05-20", True),
        ("May 20, 2023", "2024-05-20", False),
        ("20", "2024-05-20", False),
        ("$1,200", "1200", True),
        ("-1200", "1200", False),
        ("1234", "A1234", False),
        ("9 pm", "21:0", True),
        ("9 pm", "9:0", False),
        ("DE89 3704 0044 0532 0130 00", "DE89370400440532013000", True),
        ("GB29 NWBK 6016 1331 9268 19 is hers", "GB29NWBK60161331926819", True),
        ("DE89 3704 0044 0532 0130 01", "DE89370400440532013000", False),
    ],
)
def test_figures_compare_as_whole_values(one, other, same):
    [one], [other] = figures_in(normalized(one)), figures_in(normalized(other))
    assert one.same_value(other) is other.same_value(one) is same


@pytest.mark.parametrize(
    "content",
    [
        {"status": "shipped", "shipping": 15, "tax": 7},
        {"shipping": {"amount": 15}, "tax": {"amount": 7}},
        [{"item": "shipping", "amount": 15}, {"item": "tax", "amount": 7}],
        {"shippingFee": "$15.00", "salesTax": "$7.00"},
        "{'shipping': 15, 'tax': 7}",
        "| Shipping | Tax |\n|---|---|\n| 15 | 7 |",
        "| Item | Amount |\n|---|---|\n| Shipping | 15 |\n| Tax | 7 |",
        "Shipping | 15\nTax | 7",
        "<table><tr><td>Shipping</td><td>15</td></tr><tr><td>Tax</td><td>7</td></tr></table>",
        "shipping,tax\n15,7",
        "Shipping: 15\nTax: 7",
        "shipping 15, tax 7",
        "Shipping is 15. Tax is 7.",
    ],
)
def test_figures_that_change_places(content):
    assert verdict("Shipping is 7 and tax is 15", content) is False
    assert verdict("You pay 15 for tax, and 7 for shipping", content) is False
    assert verdict("Tax is 7 and shipping is 15", content) is True
    assert verdict("Shipping and tax are 15 and 7, respectively", content) is not False


def test_one_figure_under_the_wrong_name():
    order = {"amount": 120, "shipping": 15, "items": [{"name": "kettle", "price": 49}, {"name": "stove", "price": 56}]}
    assert verdict("Shipping is 120", order) is False
    assert verdict("The kettle costs 56", order) is False
    assert verdict("The stove costs 56", order) is True
    assert verdict("With shipping it is 120", order) is None


CAFE = {
    "name": "Miga",
    "hours": {"Monday": "9:0-21:0", "Tuesday": "9:0-21:0", "Wednesday": "9:0-22:30"},
    "attributes": {"parking": False, "OutdoorSeating": True, "RestaurantsTakeOut": False, "WiFi": None},
    "RestaurantsId": None,
    "delivered": False,
    "error": None,
}


@pytest.mark.parametrize(
    ("claim", "verified"),
    [
        ("Miga has parking", False),
        ("Miga has no parking", True),
        ("Parking is not available at Miga", True),
        ("Miga has outdoor seating but no parking", True),
        ("Miga has parking but no outdoor seating", False),
        ("Miga has no parking or outdoor seating", False),
        ("Miga has no parking and offers outdoor seating", True),
        ("Miga offers takeout", False),
        ("Miga offers take-out", False),
        ("Miga has Wi-Fi", False),
        ("Miga has no WiFi", False),
        ("Whether Miga has WiFi is not known", None),
        ("There was no error", None),
        ("It will be delivered", None),
        ("Delivery is free", None),
        ("Miga's hours on Monday are 9 AM to 9 PM", True),
        ("Miga's hours on Monday are 9 AM to 8 PM", False),
        ("Miga's hours are 9 AM to 9 PM from Monday to Wednesday", False),
        ("Miga is closed on Sunday", None),
        ("Miga is closed on Mondays", False),
        ("On Wednesday Miga closes at 9 PM", False),
        ("On Tuesday Miga closes at 9 PM", True),
    ],
)
def test_claims_about_a_records_flags_and_hours(claim, verified):
    assert verdict(claim, CAFE) is verified
    assert verdict(claim, str(CAFE)) is verified


@pytest.mark.parametrize(
    "claim",
    [
        *("Pets are prohibited", "There is a ban on pets", "Breakfast is excluded", "Breakfast costs extra"),
        *("Nothing has been paid", "It is waiting to be paid", "It has a pool rather than a garage"),
        *("While it has no garage, guests can use the pool", "It has live music"),
    ],
)
def test_other_ways_to_agree_with_a_flag(claim):
    flags = {"pets_allowed": False, "breakfast": False, "paid": False, "garage": False, "pool": True, "no_music": False}
    assert verdict(claim, flags) is not False


WEEK = {"Monday": ("08:00", "17:00"), "Tuesday": ("08:00", "19:00"), "Friday": ("09:00", "13:00")}


@pytest.mark.parametrize(
    "hours",
    [
        {day: "-".join(times) for day, times in WEEK.items()},
        {day[:3].lower(): "-".join(times) for day, times in WEEK.items()},
        {day: {"open": opens, "close": closes} for day, (opens, closes) in WEEK.items()},
        [{"day": day, "open": opens, "close": closes} for day, (opens, closes) in WEEK.items()],
    ],
)
@pytest.mark.parametrize(
    ("claim", "is_false"),
    [
        ("It is open on Monday from 8 AM to 7 PM", True),
        ("It is open Monday from 8 AM to 5 PM, and Tuesday from 8 AM to 7 PM", False),
        ("It is open Monday from 8 AM to 7 PM, and Tuesday from 8 AM to 5 PM", True),
        ("It is open from 9 AM to 1 PM on Monday and from 8 AM to 5 PM on Friday", True),
        ("It opens at 8 AM on Monday and Tuesday, and at 9 AM on Friday", False),
        ("It opens at 8 AM on Monday, and on Friday at 9 AM", False),
        ("It is open Monday from 8 AM to 5 PM, from 8 AM to 7 PM on Tuesday, and Friday from 9 AM to 1 PM", False),
    ],
)
def test_each_day_is_held_to_its_own_hours(hours, claim, is_false):
    assert (verdict(claim, {"hours": hours}) is False) is is_false


def test_an_items_number_is_not_the_records_own():
    shop = {"name": "Miga", "business_stars": 4.5, "reviews": [{"review_stars": 2}, {"review_stars": 5}]}
    assert verdict("Miga has 4.5 stars", shop) is True
    assert verdict("Miga has a rating of 2 stars", shop) is None
    assert verdict("Miga has a review with 2 stars", shop) is True


@pytest.mark.parametrize(
    ("claim", "is_false"),
    [
        *(("It has live music", True), ("It has no music", True), ("It has no live music", False)),
        *(("It suits people who live nearby", False), ("Here are 3 tips from the JSON data", False)),
    ],
)
def test_words_that_only_look_like_a_flag_a_figure_or_a_name(claim, is_false):
    assert (verdict(claim, {"Music": {"live": False, "no_music": False, "video": True}}) is False) is is_false


def test_a_name_that_opens_a_sentence():
    deal = "{} bought the small studio after long talks with its founders"
    found = [verdict(deal.format(buyer), deal.format("Nokia")) for buyer in ("Nokia", "Google", "IBM", "FedEx")]
    assert found == [True, None, False, False]


def test_a_flag_is_read_in_the_row_that_the_claim_names():
    shops = [{"name": "Miga", "parking": False}, {"name": "Lantern", "parking": True}]
    assert (verdict("Miga has parking", shops), verdict("Lantern has parking", shops)) == (False, True)


def test_a_records_own_text_may_say_what_a_field_leaves_open():
    assert verdict("It has WiFi", {"wifi": None, "review": "The wifi was fast."}) is True


@pytest.mark.parametrize(
    ("given", "claimed", "is_false"),
    [
        ("Ohio", "Nevada", True),
        ("Ohio", "Ohio and Nevada", True),
        ("the Red Cross", "the WHO", False),  # a function word is never a name
        ("the Red Cross", "the EPA", True),
        ("CA", "California", False),
        ("California", "CA", False),
        ("Calif.", "California", False),
        ("NY", "New York", False),
        ("the U.S.", "the United States", False),
        ("the Department of Energy", "the DOE", False),
        ("the USDA", "the U.S. Department of Agriculture", False),
        ("12 Oak Blvd, Ste B", "12 Oak Boulevard, Suite B", False),
        ("Syria", "the Syrian hills", False),
        ("France", "the French hills", False),
        ("Zürich", "Zurich", False),
        ("EWR", "Newark (EWR)", False),
    ],
)
def test_names(given, claimed, is_false):
    frame = "The firm opened a mill in {}"
    assert (verdict(frame.format(claimed), frame.format(given)) is False) is is_false


def test_a_name_from_elsewhere_in_the_run_or_a_translation_is_only_unconfirmed():
    claim, order = "The order of Ann Lee has shipped", {"order": 5, "status": "shipped"}
    assert verdict(claim, order) is False
    assert verdict(claim, order, {"customer": "Ann Lee"}) is None
    assert verdict(claim, order, instructions="You write for Ann Lee.") is None
    assert verdict("Die Bestellung ist auf dem Weg", order) is None
    assert verdict("The mill stands in Munich", "Die Mühle steht in München.") is None


MILL = "The old mill on the river employs skilled weavers from nearby villages and sells wool blankets abroad."


@pytest.mark.parametrize(
    ("claim", "verified"),
    [
        ("Additionally, the article says that the mill employed skilled weavers", True),
        (f"{MILL[:-1]} despite fierce foreign competition", None),
        ("The old mill on the river employs the finest weavers from nearby villages", None),
        ("The mill employs angry robots", None),
    ],
)
def test_what_a_claim_adds_keeps_it_from_being_true(claim, verified):
    assert verdict(claim, MILL) is verified


@pytest.mark.parametrize(
    "marker", ["[1]", "[^1]", "(S1)", "(Source: S1)", "[S1, p. 2]", "[S1, pp. 2-4]", "[S1: section 3.2]", "[1, p. 2]"]
)
@pytest.mark.parametrize("frame", ["The mill sells 15 looms {}.", "The mill sells 15 looms.{} Goodbye."])
def test_other_forms_of_marker(marker, frame):
    result = review(frame.format(marker), "The mill sells 15 looms.", "Other.", citations="required")
    assert [(one.claim, one.source, one.verified) for one in result.citations] == [
        ("The mill sells 15 looms", "S1", True)
    ]
    assert result.output == frame.format(marker)


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("Looms [1, 2].", ["S1", "S2"]),
        ("Looms (S1, S2).", ["S1", "S2"]),
        ("Looms [S1, p. 2; S2, p. 7].", ["S1", "S2"]),
        ("Looms [3] and (S3).", []),
        ("Looms [1] and the Galaxy (S1) are sold [S2].", ["S2"]),
        ("Call `looms[1]`.", []),
    ],
)
def test_a_loose_marker_needs_its_source_and_no_standard_one(text, cited):
    assert [citation.source for citation in review(text, "Looms.", "Looms.").citations] == cited


def test_loose_markers_in_json_and_in_earlier_turns():
    assert review('{"a": "It has 16 looms [1]"}', "It has 15 looms.", schema={}).citations[0].verified is False
    assert renumber("Looms [1].", {"S1": "S4"}) == "Looms [S4]."


def is_complete(text, schema=None):
    result = review(text, "The mill sells 15 looms.", citations="complete", schema=schema)
    assert [one.rule for one in result.verdicts[:1]] in ([], ["citation_incomplete"])
    return result.fault is None


@pytest.mark.parametrize(
    "sentence",
    [
        *("Hello!", "Hi Ann,", "Thanks for asking, Ann.", "Good morning, Mr Lee.", "Sure, happy to help! 😊"),
        *("Is there anything else I can do?", "Let me know if you need anything else.", "I hope this helps."),
        *("If you have more questions, feel free to ask.", "Have a great day!", "## Looms", "Here is what I found:"),
        *("I could not find its opening hours.", "I'm sorry, but I couldn’t find order 77.", "No results were found."),
        *("Unfortunately, the sources do not say who owns it.", "The price was not found.", "您好！", "没有找到价格。"),
        *("No such order exists.", "The owner could not be determined.", "That information is not available."),
        *(
            "Hello everyone!",
            "Dear customer,",
            "Hi and thanks for writing in!",
            "I hope you are well.",
            "Welcome back!",
        ),
        *("I searched but did not find the invoice.", "None of the sources mention a price.", "## What is included"),
        *("I could not find the price, the weight or the colour.", "The price and the weight were not found."),
        *("No price is given in the sources.", "The details are as follows:", "Thanks for asking about order 77."),
        "Best regards,\nSupport team",
        "```\nlooms = 15\n```",
    ],
)
def test_complete_lets_small_talk_pass(sentence):
    assert is_complete(f"{sentence}\nThe mill sells 15 looms [S1].")
    assert is_complete(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        *("It is closing.", "Hello, your refund is on its way.", "Thanks, it costs $5!", "- Free shipping"),
        *("I could not find the price, but it is cheap.", "The mill does not ship abroad.", "## It costs 5 euros"),
        *("It sells looms [S1], and it is closing.", "Sorry, the mill has burnt down.", "工厂即将关闭。"),
        *("I checked and the mill is bankrupt.", "Thanks for buying the looms that cost 500 euros."),
        *("I could not find the owner and the price is $40.", "The price is $40 and the weight was not found."),
        *("The loom was not found to be safe.", "Thanks for your payment of 500 dollars.", "**Returns are free**"),
        *("## The mill is closing", "I checked and the loom weighs 4 kg.", "I found no price, but sales rose."),
    ],
)
def test_complete_refuses_a_fact_without_a_marker(sentence):
    text = f"The mill sells 15 looms [S1].\n{sentence}"
    assert not is_complete(text)
    assert review(text, "The mill sells 15 looms.", citations="required").fault is None


def test_complete_counts_a_marker_that_stands_for_a_list_or_for_fields():
    assert is_complete("The mill sells [S1]:\n- looms\n- more looms")
    assert is_complete("- The mill sells looms\n- It sells 15\n\nSource: [1]")
    assert is_complete('{"text": "The mill sells 15 looms.", "source": "[S1]", "kind": "mill"}', {})
    assert is_complete('{"text": "The mill sells 15 looms [S1].", "owner": "Bank of New York"}', {})
    assert not is_complete('{"text": "The mill sells 15 looms [S1].", "note": "It is closing."}', {})


def rates(rows):
    totals = {"faithful": Counter(), "unsupported": Counter()}
    for kind, count in asyncio.run(benchmark.labelled_counts(rows)).items():
        totals[kind.split(", ")[1]] += count
    return {(label, value): count[value] / count.total() for label, count in totals.items() for value in (True, False)}


@pytest.mark.parametrize(("task", "least_caught"), [("question", 0.4), ("record", 0.7)])
def test_the_model_labelled_samples(task, least_caught):
    found = rates(row for row in benchmark.read_lines(benchmark.HERE / "citation_samples.jsonl") if row["task"] == task)
    assert found["faithful", False] == 0 and found["faithful", True] >= 0.5
    assert found["unsupported", False] >= least_caught and found["unsupported", True] <= 0.125


PIECES = [*"019.,:-'|\n\"{}[]$%( )", "\u202f", "½", "İ", "m", " ft", "Tax", " no ", "null", "monday", "pm", '"a":', "٣"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@given(TEXTS, TEXTS, st.sampled_from(["{}", "a|b\n{}", "tax: {}\nb: 1", '{{"tax": "{}", "no": null, "": false}}']))
def test_any_claim_and_source_get_a_verdict(claim, content, frame):
    for citation in review(f"{claim}[S1]", frame.format(content), citations="complete").citations:
        assert citation.quote in frame.format(content)


@pytest.mark.parametrize(
    "content",
    [
        {"check_in": "15:00", "check_out": "11:00"},
        {"checkIn": "15:00", "checkOut": "11:00"},
        "Check-in: 15:00\nCheck-out: 11:00",
    ],
)
def test_check_in_is_not_check_out(content):
    assert verdict("Check-in is at 11:00 and check-out is at 15:00", content) is False
    assert verdict("Checkout is at 3 pm", content) is False
    assert verdict("Check-in is at 3 pm and check-out is at 11 am", content) is True
    assert verdict("Check-in and check-out are at 15:00 and 11:00", content) is True


def test_the_times_of_a_range_are_not_held_to_its_first_word():
    assert verdict("It opens from 9:00 to 17:00", {"opens": "9:00", "closes": "17:00"}) is not False


@pytest.mark.parametrize(
    "header",
    ["item,count,price", "\ufeffitem,count,price", "Stock\n\nitem,count,price", "item,2024,price", "stove,5,80"],
)
def test_two_cells_are_not_one_number(header):
    assert verdict("The kettle's price is 10,120", f"{header}\nkettle,10,120") is False
    assert verdict("The kettle's price is 10,120", f'{header}\nkettle,3,"10,120"') is not False


def test_lines_of_prose_are_no_cells():
    assert verdict("Bern has 10,120 trees", "Bern has 10,120 trees\nBasel has 9,400 trees") is True


@pytest.mark.parametrize(
    ("claimed", "verified"), [("1428.5 EUR", True), ("EUR 1428.5", True), ("1428.5 euros", True), ("1428.5 USD", False)]
)
def test_a_currency_is_the_same_as_a_sign_and_as_a_word(claimed, verified):
    assert verdict(f"The total is {claimed}", "item,total\nkettle,1428.5 €") is verified


@pytest.mark.parametrize(
    ("given", "claimed"),
    [
        ("4,217", "4217"),
        ("4 217 000", "4,217,000"),
        ("1.25 million", "1,250,000"),
        ("forty-two", "42"),
        ("a dozen", "12"),
        ("2 3/4", "2.75"),
        ("四十二", "42"),
        ("1990–95", "1995"),
        ("37.5%", "0.375"),
        ("5 March 1921", "1921-03-05"),
        ("21:00", "9 pm"),
        ("DE89 3704 0044 0532 0130 00", "DE89370400440532013000"),
    ],
)
def test_a_long_source_gives_the_figures_that_a_short_one_does(given, claimed):
    sentence, padding = f"The ledger lists {given} for the harbour.", "Nothing else happened. " * 200
    claim = f"The ledger lists {claimed} for the harbour"
    assert verdict(claim, sentence) is verdict(claim, padding + sentence) is True
    assert verdict(claim, padding + "The ledger lists 777 for the harbour.") is not True


WORDS = st.sampled_from(["harbour", "art", "party", "Straße", "café", "ﬁsh", "12", "120", "\n", "\u200b", " "])


@pytest.mark.parametrize("padding", ["", "Nothing happened. " * 40], ids=["short", "long"])
@given(st.lists(st.lists(WORDS, max_size=5).map(" ".join), max_size=8), st.lists(WORDS, max_size=6))
def test_a_quote_starts_from_the_first_passage_that_holds_most_of_the_claim(padding, sentences, claim):
    evidence = Evidence(Source("S1", 1, "lookup", padding + "。".join(sentences)))
    wanted = Passage(" ".join(claim)).keys
    quote = evidence.quote(wanted)
    holding = [passage for passage in evidence.passages if passage.keys & wanted]
    assert (quote and quote.best) is max(holding, key=lambda passage: len(passage.keys & wanted), default=None)


@pytest.mark.parametrize(
    ("claim", "content"),
    [
        ("The parcel weighs 9 lb", "Versions 1.2.3,4.5.6 kg are listed."),
        ("The parcel weighs 9 lb", {"weight_kg": "1.2.3,4"}),
        ("nice\\ud83d\\ude00 The Mill In Ohio", "The mill is in Nevada."),
    ],
)
def test_odd_figures_and_escapes_get_a_verdict(claim, content):
    assert verdict(claim, content) is not True
