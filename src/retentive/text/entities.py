"""Find the names that a short statement mentions, by capitals, shape and the words around them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache


def find_entities(text: str) -> tuple[str, ...]:
    """Return the distinct names in `text`, as written and in order."""
    names: dict[str, str] = {}
    for name in _names(list(_regex(_TOKEN).finditer(text))):
        names.setdefault(entity_key(name), name)
    return tuple(name for key, name in names.items() if key)


def entity_key(name: str) -> str:
    """Return the form that all spellings of one name share."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name[:_MAX_LENGTH]).casefold())
    words = folded.replace("’", "'").replace("`", " ").split()
    while len(words) > 1 and (words[0] == "the" or words[0].rstrip(".") in _HONORIFICS):
        del words[0]
    return " ".join(words).removesuffix("'s").rstrip("' ")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_MAX_LENGTH = 512
_HONORIFICS = _words("mr mrs ms miss mx dr doctor prof professor sir dame rev")
_CONNECTORS = _words("of & de del della da di du la le van von der den bin al upon")
_NUMBERED = _words(
    "room flat apartment unit suite floor gate platform terminal building ward route highway bus flight "
    "ticket issue order invoice sprint chapter locker desk pier"
)
_CALENDAR = _words(
    "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun "
    "mondays tuesdays wednesdays thursdays fridays saturdays sundays today tonight tomorrow yesterday "
    "january february march april may june july august september october november december "
    "feb mar apr jun jul aug sep sept oct nov dec am pm utc gmt cet est pst q1 q2 q3 q4"
)
_ALSO_PEOPLE = _words("april may june august")
_FUNCTION_WORDS = _words(
    "i me my mine you your he him his she her it its we our they them their this that these those there here "
    "a an the some any all both each every no none one two three many most much more other another such "
    "someone something everyone everything anyone anything nobody nothing everybody somebody "
    "who what when where why how which whose and or but so if because although though while since unless "
    "in on at to for from with without by of about after before during until as over under between "
    "is are was were be been do does did has have had can could would should must not never always "
    "also just now then still only even often sometimes maybe please let last next first second "
    "yes yeah yep ok okay oh ah hi hey hello dear thanks thank sorry sure well wow lol btw fyi asap "
    "bye congrats congratulations yo woohoo haha plus together lots being"
)
_COMMON_SUBJECTS = _words(  # nouns that often open a sentence with no article
    "user assistant people things life work time money food coffee tea water dinner lunch breakfast family "
    "friends kids children music art nature weather rent school sleep exercise data code tests production "
    "payment support love health traffic mum mom dad staff access budget deadline password backups deploys "
    "good great nice cool new old big small long little super yoga books progress change quality"
)
_COMMANDS = _words(
    "stay use ask call tell email send meet met visit remind remember add keep make try run check book buy "
    "get go went got saw take prefer avoid see find show help give set put deploy install contact "
    "note think need"
)
_SUBJECT_VERBS = _words(
    "is was has had will can does did would should must said says told went got met made took gave came left "
    "won lost bought ran wrote sent who isn't wasn't hasn't doesn't didn't won't can't"
)
_ADVERBS = _words("also now just still never always often usually really recently only no longer")

_LETTER = r"[\w\u0300-\u036f]"  # with combining accents
_TOKEN = rf"""
      \[redacted\] | \w++ :// \S++                           # never names
    | ` (?P<code> [^`\s] [^`\n]{{0,79}}+ ) `
    | (?P<word> (?: [@\#] | (?<!\w) (?: ~/ | \.{{0,2}}/ | \.(?=[a-z]{{2}}) ) )?
                {_LETTER}++ (?: (?: [-./@&] | /\. | :(?=\d) | ['’](?![sS]\b) ) {_LETTER}++ )*+
                (?: (?<=[A-Z]) (?: \+\+ | \# ) )? )          # C++, C#
      (?P<possessive> ['’][sS]\b )?
    | \S | \n
"""
_IDENTIFIER = r"""
      [@\#] \w.+ | [~./] [^a-z]*+ .+ | [^@]++ @ .+           # @handle, #channel, ./path, an address
    | [^_]*+ _ .*                                            # orders_v2
    | (?= .*\d ) (?= .*[^\W\d] ) .+                          # db-01, ZK-7731-Q
    | [\w./-]{2,} \. (?: com|org|net|io|dev|ai               # a domain or a file
                       | py|[jt]sx?|json|ya?ml|toml|md|txt|csv|pdf|sql|sh|rs|go|html|css )
    | [\w.-]{2,}+ / [\w.-]++ / .+ | (?= .*- ) [\w-]++ / [\w.-]++  # src/app/main, acme/web-site
    | [a-z]++ [A-Z] .*                                       # iPhone
"""
_QUANTITY = r"""(?i:
      [\d.:/-]++ (?: [a-z]{0,4} | (?: -[a-z]++ )++ ) (?: [-/] [\d.:]*+ [a-z]{1,5} )?  # 5kg, 2-year-old
    | \d{4}-\d\d-\d\dt .* | \d+x\d+ | \d+h\d+m? | _+ | v[\d.]+
    | (?: mid | early | late | top | under | over ) -\d+s?
    | (?: jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec ) [a-z]*+ -\d [\d-]*
)"""
_REPO_CUES = _words("repo repository folder directory branch file")

_Token = re.Match[str]


@cache
def _regex(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE)


def _names(tokens: list[_Token]) -> Iterator[str]:
    at = 0
    while at < len(tokens):
        token, end = tokens[at], at + 1
        if token["code"]:
            yield token["code"].strip()
        elif token["word"] and (found := _name_end(tokens, at)):
            end = found
            yield token.string[token.start() : tokens[end - 1].end("word")]
        at = end


def _word(tokens: list[_Token], at: int) -> str:
    """The word or mark at a position, without any possessive; nothing beyond either end."""
    return (tokens[at]["word"] or tokens[at][0]) if 0 <= at < len(tokens) else ""


def _lower(tokens: list[_Token], at: int) -> str:
    return _word(tokens, at).lower().replace("’", "'")


def _name_end(tokens: list[_Token], at: int) -> int | None:
    """If a name starts at this word, give the position after its last."""
    word = _word(tokens, at)
    if word.lower() in _NUMBERED and _is_label(tokens, at + 1):
        return at + 2
    if word.isalpha() and word.islower():
        return at + 1 if _is_introduced(tokens, at) else None
    if _is_capitalised(word) or _is_person_not_month(tokens, at):
        end = _run_end(tokens, at)
        if not _starts_sentence(tokens, at) or _opens_with_name(tokens, at, end):
            return end
    if _is_identifier(word) or _is_introduced(tokens, at):
        return at + 1
    return None


def _is_capitalised(word: str) -> bool:
    if not word[:1].isupper() or len(word) > _MAX_LENGTH:
        return False
    lowered = word.lower()
    if word in ("US", "IT", "WHO"):
        return True
    stem = _regex(r"n['’]t$ | ['’](?:m|ve|ll|d|re)$ | -\d.*").sub("", lowered)
    return stem not in _FUNCTION_WORDS and stem not in _CALENDAR and not lowered.endswith(("n't", "n’t"))


def _is_identifier(word: str) -> bool:
    if len(word) > _MAX_LENGTH or word.lower() in _CALENDAR:
        return False
    return bool(_regex(_IDENTIFIER).fullmatch(word)) and not _regex(_QUANTITY).fullmatch(word)


def _is_label(tokens: list[_Token], at: int) -> bool:
    """Tell the "12" of "Room 12" from that of "Tom 12 times" or "order 12 pizzas"."""
    if not _regex(r"\#? [A-Z]? \d{1,8} (?: [A-Z] | (?:\.\d{1,3}){1,2} )?").fullmatch(_word(tokens, at)):
        return False
    following = _lower(tokens, at + 1)
    counts = following.endswith("s") and following not in _FUNCTION_WORDS and following != "needs"
    return not (counts or following in _CALENDAR or following in ("%", "year", "month", "week", "day"))


def _is_person_not_month(tokens: list[_Token], at: int) -> bool:
    word = _word(tokens, at)
    if not word.istitle() or word.lower() not in _ALSO_PEOPLE:
        return False
    cues = ("with", "called", "named", "sister", "daughter", "wife", "friend", "colleague")
    return _lower(tokens, at - 1) in cues or _lower(tokens, at + 1) in ("works", "lives", "said", "likes")


def _is_introduced(tokens: list[_Token], at: int) -> bool:
    """Spot the lower-case name in "a cat called biscuit" or "the repo north/site"."""
    word, cue = _lower(tokens, at), at - 1
    if "/" in word:
        return not _REPO_CUES.isdisjoint((_lower(tokens, at - 1), _lower(tokens, at + 1)))
    if _word(tokens, cue) in ('"', "'", "“", "‘"):
        cue -= 1
    if _lower(tokens, cue) not in ("called", "named", "nicknamed", "codenamed") or not word[0].isalpha():
        return False
    phoned = _lower(tokens, cue - 1) in ("i", "you", "he", "she", "we", "they", "just")
    ordinary = word in _FUNCTION_WORDS or word in _CALENDAR or word in ("back", "again", "off", "out", "up", "us")
    return not (phoned or ordinary or word in ("twice", "earlier"))


def _run_end(tokens: list[_Token], at: int) -> int:
    """Follow capitalised words, through the "of" in "Bank of Ireland" and the stop in "Dr. Amsel"."""
    end = at + 1
    while end - at < 12 and not tokens[end - 1]["possessive"]:
        previous, word = _lower(tokens, end - 1), _word(tokens, end)
        if _is_capitalised(word) or (previous in _HONORIFICS and word.lower() in _ALSO_PEOPLE):
            end += 1
        elif (word in _CONNECTORS or (word == "." and _is_abbreviation(previous))) and (
            step := next((n for n in (1, 2) if _continues(tokens, end, n)), 0)
        ):
            end += step + 1
        else:
            is_year = _regex(r"(?:19|20)\d\d").fullmatch(word)
            return end + 1 if not is_year and _is_label(tokens, end) else end
    return end


def _continues(tokens: list[_Token], at: int, step: int) -> bool:
    """Tell whether a name goes on after one connector, or after two as in "van der Berg"."""
    second = _word(tokens, at + 1)
    joined = step == 1 or second in _CONNECTORS or (_word(tokens, at), second) == ("of", "the")
    return joined and _is_capitalised(_word(tokens, at + step))


def _is_abbreviation(word: str) -> bool:
    return len(word) == 1 or word in ("mr", "mrs", "ms", "mx", "dr", "prof", "rev", "st", "mt")


def _starts_sentence(tokens: list[_Token], at: int) -> bool:
    return _word(tokens, at - 1) in ("", "\n", ".", "!", "?", ":", "-", "*", "•", "…", '"', "“", ">")


def _opens_with_name(tokens: list[_Token], at: int, end: int) -> bool:
    """Decide whether a sentence's first word would have its capital anywhere else."""
    word, lowered = _word(tokens, at), _lower(tokens, at)
    inflected = bool(
        _regex(r".{3,} (?: ing | ed | tions? | ments? | ness | (?:al|ent|ate|ite|ul|us)ly )").fullmatch(lowered)
    )
    if lowered in _COMMANDS or (inflected and word.istitle()):
        return False
    if end > at + 1:
        if _is_identifier(_word(tokens, at + 1)) and not _word(tokens, at + 1).isalpha():  # "Parcel ZK-7731-Q"
            return False
        return lowered not in ("user", "love", "loves", "likes", "lives", "works", "uses", "prefers", "wants")
    if lowered in _COMMON_SUBJECTS:
        return False
    if not word.isascii() or not word[1:].islower() or tokens[at]["possessive"]:  # Đào, GitHub, Marta's
        return len(word) > 1
    if _lower(tokens, end) == "and":
        return _word(tokens, end + 1)[:1].isupper()
    if _lower(tokens, end) == ",":  # "Priya, my manager, ..."
        return _lower(tokens, end + 1) in ("my", "our", "who")
    verb = next((w for n in range(3) if (w := _lower(tokens, end + n)) not in _ADVERBS), "")
    if verb in _SUBJECT_VERBS:
        return True
    is_noun = verb in _COMMON_SUBJECTS or verb.endswith(("ss", "us"))
    return verb.isalpha() and verb.endswith(("s", "ed")) and not is_noun and verb not in _FUNCTION_WORDS
