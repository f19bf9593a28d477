"""Sentences that need no source: greetings, offers of help, questions, and saying that something was not found."""

import re

from runward_policies.text.words import content_words

_MAX_LABEL_CHARS = 60
_NAME = r"(?: (?:there|again|back|all|everyone|folks|team|(?:valued )?customer)| (?-i:[A-Z])[\w.]*+){0,3}"
_VERB = r"(?:is|are|was|were|has|have|will)"
_WORDS = r"(?: [\w'-]++){0,12}"
# No clause of its own, which could state a fact: "thanks for the order that ships today".
_PHRASE = r"(?: (?!(?:that|which|who|and the|is|are|was|were|has|will) )[\w'-]++){0,12}"
_WE_ARE = r"(?:(?:i|we)(?: am| are|'m|'re|(?: would| will|'d|'ll) be) )?"
_MATERIAL = r"(?:source|passage|document|file|result|search|record|data|page|article|lookup|information)(?:e?s)?"
_SAY = r"(?:say|mention|state|specify|give|contain|include|provide|cover|show|list|answer|return|find|have|turn up)"
_SAID = r"(?:mentioned|stated|specified|given|listed|covered|provided)"
_FACTS = r"(?:\w+ ){0,2}(?:information|mention|details|data|access|records?|results?|match(?:es)?)"

# Each is a whole clause.
_COURTESIES = (
    rf"(?:hello|hi|hey|dear|greetings|good (?:morning|afternoon|evening|day)|welcome|hallo|bonjour|hola){_NAME}",
    r"(?:(?:best|kind|warm) )?(?:regards|wishes)|sincerely|cheers|goodbye|bye|take care|good luck|(?:all the )?best",
    r"(?:nice|good|pleased|glad) to (?:meet|hear from|see) you(?: again)?|(?:my|our|with) pleasure",
    r"(?:i |we )?hope (?:you(?: are|'re)|all is) (?:doing )?(?:well|having an? \w+ \w+)",
    r"sure(?: thing)?|certainly|of course|okay|ok|yes|no|understood|got it|no problem|you(?: are|'re) welcome",
    r"great|(?:good|great) (?:news|question)|unfortunately|sadly|however|also|otherwise|therefore|in (?:short|summary)",
    rf"(?:many )?thank(?:s| you)(?: (?:so|very) much| a lot)?(?: for{_PHRASE}|{_NAME})",
    rf"{_WE_ARE}(?:so |very |really )?(?:sorry|afraid)(?: (?:for|about){_PHRASE}| to hear{_WORDS})?",
    rf"(?:(?:i|we) apologi[sz]e|(?:my |our )?apologies)(?: for{_PHRASE})?",
    rf"(?:{_WE_ARE}(?:happy|glad|here) to|(?:glad )?(?:i|we) (?:can|could)) (?:help|assist){_WORDS}",
    rf"(?:i |we )?hope (?:this|that|it) (?:helps|answers|is|was){_WORDS}",
    r"have an? (?:\w+ ){1,2}(?:day|evening|weekend|trip|flight|one)",
    rf"(?:please )?(?:just )?(?:let (?:me|us) know|feel free to|do(?: not|n't) hesitate|tell me|ask|reach out){_WORDS}",
    rf"(?:please )?(?:contact (?:me|us)|get in touch)(?: (?:if|with|for){_WORDS})?",
    rf"(?:if|should) (?:you (?:have|need|want|would like|like)|you'd like|there(?: is|'s) anything){_WORDS}",
    r"here(?: is| are|'s) (?:what|the|a|your|some)(?: (?!that |which )[a-z'-]++){1,5}",
    r"(?:the |your )?(?:\w+ ){1,2}team",
    rf"(?:i|we) (?:have )?(?:searched|looked|checked){_PHRASE}|(?:based on|according to) the(?: \w+)? {_MATERIAL}",
    r"[您你]好|谢谢.{0,10}|感谢.{0,15}|(?:很|非常)?抱歉|对不起|好的|不客气|祝.{1,12}|希望.{0,10}帮.{0,6}",
    r"如[有果需].{0,12}(?:问题|需要|帮助|疑问)|(?:请|欢迎)随时.{1,10}",
)
# Each is part of a clause.
_WAYS_TO_FIND_NOTHING = (
    r"\b(?:i|we)(?:'m|'re|'ve)?(?: \w+){0,2}?(?: not|n't| cannot| unable to)(?: been)?(?: able to)?"
    rf" (?:find|found|locate|retrieve|see|know|sure|confirm|verify|determine|tell|say|answer|look|access"
    rf"|have {_FACTS})\b",
    rf"\b(?:i|we) (?:found no(?:thing)?|(?:see|have) no {_FACTS})\b",
    r"^(?:(?:was )?unable to|(?:could|did|can)(?: ?not|n't)) (?:answer|find|locate)\b",
    # "It was not found to be safe" is a finding.
    r"(?:(?:\bnot|n't|\bcannot)(?: be)? found|^(?:no|nothing)\b.{0,80}\b(?:found|matched|matches|turned up))\b"
    r"(?! to | guilty| liable)",
    rf"^(?:there (?:is|are|was|were) )?no (?:{_FACTS}|such(?! thing))\b",
    r"(?:\bnot|n't|\bcannot) (?:be (?:determined|located|confirmed|verified)|mentioned|stated|specified)"
    r"(?: anywhere)?$",
    r"\b(?:information|details|data)(?: \w+){0,6}? (?:is|are|was|were)(?: not |n't | un)(?:available|provided)$",
    rf"\b{_MATERIAL}(?: \w+){{0,3}}?(?: not|n't) {_SAY}\b|\b{_MATERIAL} (?:is|are) silent\b",
    rf"^(?:none of|nothing in) the(?: \w+)? {_MATERIAL} (?:{_SAY}s?|{_SAID})\b",
    rf"\b{_MATERIAL} (?:returned|found|gave|says?|shows?|turned up) no(?:thing|\b {_FACTS})\b",
    rf"(?:\bnot|n't|^no(?: \w+){{1,4}}) (?:{_SAID}|available) (?:in|by) the(?: \w+)? {_MATERIAL}",
    r"(?:没有?|未能?|无法)(?:找到|查到|查询到|提到|提及|确定|确认|回答)|[找查]不到|没有.{0,20}(?:信息|记录|资料)",
)
_COURTESY = re.compile("|".join(_COURTESIES), re.IGNORECASE)
# No courtesy has one: "thanks for your payment of 500 dollars".
_AMOUNT = re.compile(r"\d (?:dollars?|euros?|pounds?|USD|EUR|GBP|percent|(?:\w+ )?(?:hour|day|week|month|year)s)\b")
_NOT_FOUND = re.compile("|".join(_WAYS_TO_FIND_NOTHING), re.IGNORECASE)
_TURN = re.compile(r"[;；]|但是?| (?:but|because|although|though|while|whereas) ")
_CLAUSE_BREAK = re.compile(
    rf"[，！—]| [-–] |[,:] (?:and )?|(?<=^Unfortunately) "
    rf"| (?:so|and) (?=(?:it|they|your?|i|we|thanks?|welcome|(?:\w+ ){{1,3}}{_VERB}|the \w+ \w+s \W?\d+)\b)"
)
_CLAUSE = re.compile(r"\w(?:.*\w)?")
_NAME_ALONE = re.compile(r"(?:(?:Mr|Mrs|Ms|Dr)\.? )?[A-Z]\w+(?: [A-Z]\w+)?")
_NOUN = rf"(?:(?:the|an?|its|any|your) )?(?:(?!(?:{_VERB}|it|they|\w+ed)\b)[a-z-]++ ?){{1,2}}"
_NOUNS = re.compile(rf"(?:or )?{_NOUN}(?:(?:and|or) {_NOUN})?", re.IGNORECASE)
_LABEL = re.compile(r"\D*[:：]\**|\*\*[^*.!。\d]+\*\*")
_ASSERTION = re.compile(
    rf"\W*(?!wh|how |t?here |below |these |the following )(?:\w+ ){{1,4}}{_VERB} "
    r"(?!as follows|the following|these |(?:\w+ )?below)\w",
    re.IGNORECASE,
)


def states_a_fact(sentence: str) -> bool:
    """In doubt it does. One clause is enough, as in "Hello, it ships on Monday"."""
    sentence = sentence.strip().replace("’", "'")
    is_empty = not content_words(sentence) and not any(map(str.isdigit, sentence))
    is_label = len(sentence) <= _MAX_LABEL_CHARS and _LABEL.fullmatch(sentence) and not _ASSERTION.match(sentence)
    if is_empty or is_label or sentence.rstrip('*_"”)）').endswith(("?", "？")):
        return False
    return any(map(_has_a_fact, _TURN.split(sentence)))


def _has_a_fact(text: str) -> bool:
    clauses = [found[0] for piece in _CLAUSE_BREAK.split(text) if (found := _CLAUSE.search(piece))]
    others = [clause for clause in clauses if not _COURTESY.fullmatch(clause) or _AMOUNT.search(clause)]
    if any(map(_NOT_FOUND.search, others)):  # the rest may list what else was looked for
        others = [clause for clause in others if not (_NOT_FOUND.search(clause) or _NOUNS.fullmatch(clause))]
    # What is left of "Thanks, Ann" is whom it is said to.
    return bool(others) and (others == clauses or not all(map(_NAME_ALONE.fullmatch, others)))
