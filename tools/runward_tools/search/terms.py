"""Turning text into what SQLite's full-text index can match. It stems English and drops accents by itself."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator

from Stemmer import Stemmer

MAX_QUERY_TERMS = 64
LANGUAGE_SAMPLE_CHARS = 5000
MIN_PREFIX_CHARS = 5
# Without spaces between words. In the first, a character means something; the second are alphabets, such as Thai.
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U000323af"
_UNSPACED_LETTERS = "\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ecd\u1000-\u103f\u1050-\u109f\u1780-\u17d3"
_UNSPACED = _IDEOGRAPHS + _UNSPACED_LETTERS
# Vowel signs, which `\w` does not count as letters.
_MARKS = "".join(each for each in map(chr, range(0x300, 0x2000)) if unicodedata.category(each).startswith("M"))
_WORD = re.compile(
    rf"(?P<ideographs>[{_IDEOGRAPHS}]+)|(?P<letters>[{_UNSPACED_LETTERS}]+)"
    rf"|[^\W_{_UNSPACED}]++(?:[{_MARKS}]++[^\W_{_UNSPACED}]*+)*+"
)
_ARABIC_ARTICLE = re.compile("^(?:[وبف]?ال|لل)(?=...)")  # with it, the stemmer makes another stem of the same noun
_OTHER_DIGIT = re.compile(r"[^\D0-9]")  # such as Arabic's and Thai's own
_LETTER = re.compile(f".[{_MARKS}]*")
# A PDF wraps its lines in the middle of unspaced words. Soft hyphens, joiners and Hebrew's vowel points are optional.
_IGNORED = re.compile(
    rf"(?<=[{_UNSPACED}])[\n\u200b](?=[{_UNSPACED}])|[\xad\u200c\u200d\u0307\u0591-\u05bd\u05c1\u05c2]"
)
# Questions are full of these and documents are not, so BM25 would take "what" for a rare and telling word.
_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a an and are as at be by did do does for from had has have how in is it of on or s that the to was "
        "were what when where which who whom whose why with",
    )
)
_LANGUAGE_OF_SCRIPT = {
    "CYRILLIC": "russian",
    "GREEK": "greek",
    "ARABIC": "arabic",
    "DEVANAGARI": "hindi",
    "TAMIL": "tamil",
    "ARMENIAN": "armenian",
}
# The common words and the letters that tell apart the languages written in Latin letters. The first wins a tie.
_SIGNS = {
    "english": " ".join(_FILLER),
    "german": "der die das den dem des und ist sind nicht ein eine mit für von zu im wir sie werden wird in an ä ö ü",
    "french": "le la les des du de et est sont un une pour dans pas que nous vous au aux sur en l d a é è ê ç",
    "spanish": "el la los las de del y es son un una para por con que en se su al no a ñ ó í á",
    "portuguese": "o os as de do da dos das e é são um uma para com que em não no na a ã õ ç",
    "italian": "il lo la le gli i di del della e è sono un una per con che non nel in a ò ù",
    "dutch": "de het een en van zijn niet voor met op dat wij worden wordt te is in",
    "swedish": "och är att det som en ett för på med av inte till har vi i å ä ö",
    "danish": "og er at det som en et for på med af ikke til har vi i å æ ø",
    "norwegian": "og er å det som en et for på med av ikke til har vi i æ ø",
    "finnish": "ja on ei että ovat se tai myös kun mutta oli ä ö",
    "turkish": "ve bir bu için ile da de çok olarak değil var ı ş ğ ç",
    "polish": "i w z na się nie jest są do że dla ł ą ę ż ś",
    "czech": "a v se na je jsou že pro s z ř ě ů č",
    "hungarian": "a az és hogy nem egy van is meg ő ű",
    "romanian": "și în de la cu este sunt pentru nu o un ă ș ț",
    "indonesian": "yang dan di dengan untuk tidak ini itu dari ke adalah kami",
}


def language_of(text: str) -> str:
    """The language of the text's words in Latin letters, as far as a few of them can tell."""
    sample = _normal(text[:LANGUAGE_SAMPLE_CHARS])
    seen = Counter(re.findall(r"\w+", sample)) + Counter(set(re.findall("[\xe0-\u024f]", sample)))
    return max(_SIGNS, key=lambda language: sum(seen[sign] for sign in _SIGNS[language].split()))


def indexable(text: str, language: str) -> str:
    return " ".join(_with_stems(_words(text, sizes=(2, 3)), [language]))


def match_expression(query: str, languages: Collection[str], has_match: Callable[[str], bool]) -> str:
    """Any of the query's words, each quoted so that none is read as FTS5 syntax. Empty if it has none.

    A query is too short to tell its language, so it is stemmed in each that the corpus has. A word that matches
    nothing is looked for by its beginning, which finds compounds, and forms that no stemmer was applied to.
    """
    words = list(dict.fromkeys(_words(query, sizes=(3,))))
    telling = [word for word in words if word not in _FILLER] or words
    choices: list[str] = []
    for word in telling[:MAX_QUERY_TERMS]:
        forms = [f'"{term}"' for term in _with_stems([word], languages)]
        if len(word) >= MIN_PREFIX_CHARS and not re.search(r"\d", word) and not has_match(" OR ".join(forms)):
            forms = [f'"{word[: max(MIN_PREFIX_CHARS, len(word) - 2)]}"*']
        choices += forms
    return " OR ".join(dict.fromkeys(choices))


def _normal(text: str) -> str:
    text = _IGNORED.sub("", unicodedata.normalize("NFKC", text).casefold())
    return _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)


def _words(text: str, sizes: tuple[int, ...]) -> Iterator[str]:
    """Where there are no spaces, each one or two ideographs in a row count as a word, and `sizes` letters do."""
    for word in _WORD.finditer(_normal(text)):
        if word.lastgroup is None:
            yield word[0]
            continue
        units = _LETTER.findall(word[0])
        for size in (1, 2) if word["ideographs"] else sorted({min(size, len(units)) for size in sizes}):
            yield from ("".join(units[start : start + size]) for start in range(len(units) - size + 1))


def _with_stems(words: Iterable[str], languages: Collection[str]) -> Iterator[str]:
    """A stem carries its language's name, so that it cannot match a word of another."""
    stemmers: dict[str, Stemmer] = {}  # not shared, since one cannot serve two threads
    latin = [language for language in languages if language != "english"]
    for word in words:
        yield word
        script = "LATIN" if word[0].isascii() else unicodedata.name(word[0], "").partition(" ")[0]
        by_script = [_LANGUAGE_OF_SCRIPT[script]] if script in _LANGUAGE_OF_SCRIPT else []
        for language in latin if script == "LATIN" and word.isalpha() else by_script:
            stemmer = stemmers.get(language) or stemmers.setdefault(language, Stemmer(language))
            yield f"{language}0{stemmer.stemWord(_ARABIC_ARTICLE.sub('', word))}"
