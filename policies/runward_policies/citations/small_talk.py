"""Sentences that need no source: greetings, offers of help, questions, and saying that something was not found."""

import re

from runward_policies.text.words import content_words

_MAX_LABEL_CHARS = 60
_NAME = r"(?: there| again| (?-i:[A-Z])[\w.]*+){0,3}"
_WORDS = r"(?: [\w'-]++){0,12}"
# No clause of its own, which could state a fact: "thanks for the order that ships today".
_PHRASE = r"(?: (?!(?:that|which|who|is|are|was|were|has|will) )[\w'-]++){0,12}"
_WE_ARE = r"(?:(?:i|we)(?: am| are|'m|'re|(?: would| will|'d|'ll) be) )?"
_MATERIAL = r"(?:source|passage|document|result|search|record|data|page|article|lookup|information)(?:e?s)?"
_FACTS = r"(?:\w+ ){0,2}(?:information|mention|details|data|access|records?|results?|match(?:es)?)"

# Each is a whole clause.
_COURTESIES = (
    rf"(?:hello|hi|hey|dear|greetings|good (?:morning|afternoon|evening|day)|welcome|hallo|bonjour|hola){_NAME}",
    r"(?:(?:best|kind|warm) )?(?:regards|wishes)|sincerely|cheers|goodbye|bye|take care|good luck|all the best",
    r"sure(?: thing)?|certainly|of course|okay|ok|yes|no|understood|got it|no problem|you(?: are|'re) welcome",
    r"great|(?:good|great) (?:news|question)|unfortunately|sadly|however|also|otherwise|therefore|in (?:short|summary)",
    rf"(?:many )?thank(?:s| you)(?: (?:so|very) much)?(?: for{_PHRASE}|{_NAME})",
    rf"{_WE_ARE}(?:so |very |really )?(?:sorry|afraid)(?: (?:for|about){_PHRASE}| to hear{_WORDS})?",
    rf"(?:(?:i|we) apologi[sz]e|(?:my |our )?apologies)(?: for{_PHRASE})?",
    rf"(?:{_WE_ARE}(?:happy|glad|here) to|(?:glad )?(?:i|we) (?:can|could)) (?:help|assist){_WORDS}",
    rf"(?:i |we )?hope (?:this|that|it) (?:helps|answers|is|was){_WORDS}",
    r"have an? (?:\w+ ){1,2}(?:day|evening|weekend|trip|flight|one)",
    rf"(?:please )?(?:just )?(?:let (?:me|us) know|feel free to|do(?: not|n't) hesitate|tell me|ask|reach out){_WORDS}",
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
    rf" (?:find|found|locate|see|know|confirm|verify|determine|tell|say|answer|look|access|have {_FACTS})\b",
    rf"\b(?:i|we) (?:found no(?:thing)?|(?:see|have) no {_FACTS})\b|^unable to (?:answer|find)",
    r"(?:\bnot|n't|\bcannot)(?: be)? found\b|^(?:no|nothing)\b.{0,80}\b(?:found|matched|matches|turned up)\b",
    rf"^(?:there (?:is|are|was|were) )?no (?:{_FACTS}|such)\b",
    r"(?:\bnot|n't|\bcannot) (?:be (?:determined|located|confirmed|verified)|mentioned|stated|specified)$",
    r"\b(?:information|details|data)(?: \w+){0,6}? (?:is|are|was|were)(?: not |n't | un)(?:available|provided)$",
    rf"\b{_MATERIAL}(?: \w+){{0,3}}?(?: not|n't) (?:say|mention|state|specify|give|contain|include|provide|cover|show"
    r"|list|answer|return|find|have)\b",
    rf"\b{_MATERIAL} (?:returned|found|gave|says?|shows?|turned up) no(?:thing|\b {_FACTS})\b",
    rf"(?:\bnot|n't) (?:mentioned|stated|specified|given|listed|available) in the(?: \w+)? {_MATERIAL}",
    r"(?:没有?|未能?|无法)(?:找到|查到|查询到|提到|提及|确定|确认|回答)|[找查]不到|没有.{0,20}(?:信息|记录|资料)",
)
_COURTESY = re.compile("|".join(_COURTESIES), re.IGNORECASE)
_NOT_FOUND = re.compile("|".join(_WAYS_TO_FIND_NOTHING), re.IGNORECASE)
_CLAUSE_BREAK = re.compile(
    r"[;；，！—]|[,:] | [-–] |但是?| (?:but|because|although|though|(?:so|and)(?= (?:it|they|your?|i|we)\b)) "
)
_CLAUSE = re.compile(r"\w(?:.*\w)?")
_NAME_ALONE = re.compile(r"(?:(?:Mr|Mrs|Ms|Dr)\.? )?[A-Z]\w+(?: [A-Z]\w+)?")
_LABEL = re.compile(r"\D*[:：]\**|\*\*[^*.!。\d]+\*\*")


def states_a_fact(sentence: str) -> bool:
    """In doubt it does. One clause is enough, as in "Hello, it ships on Monday"."""
    sentence = sentence.strip().replace("’", "'")
    is_empty = not content_words(sentence) and not any(map(str.isdigit, sentence))
    is_label = len(sentence) <= _MAX_LABEL_CHARS and _LABEL.fullmatch(sentence)
    if is_empty or is_label or sentence.rstrip('*_"”)）').endswith(("?", "？")):
        return False
    clauses = [found[0] for piece in _CLAUSE_BREAK.split(sentence) if (found := _CLAUSE.search(piece))]
    others = [clause for clause in clauses if not (_COURTESY.fullmatch(clause) or _NOT_FOUND.search(clause))]
    # What is left of "Thanks, Ann" is whom it is said to.
    return len(others) == len(clauses) or not all(map(_NAME_ALONE.fullmatch, others))
