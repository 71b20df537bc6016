"""Find passwords, keys and card numbers in text, so that they are never stored.

A secret is known by its shape, by the name that it is assigned to, or by the sentence around it.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

REDACTED = "[redacted]"


def redact(text: str) -> str:
    """Replace the value of each secret with `[redacted]`, and change nothing else."""
    for _ in range(_MAX_PASSES):
        before, text = text, _blank(text, sorted(_secret_spans(text)))
        if text == before:
            break
    return text


def is_secret_name(name: str) -> bool:
    """Tell whether a variable, field or header called `name` holds a secret."""
    return bool(_regex(_SECRET_NAME).search(_name_words(name)))


def answers_with_secret(question: str, reply: str) -> bool:
    """Tell whether `question` asks for a secret and `reply` is nothing but its value."""
    if len(reply) > _MAX_REPLY or not (asked := _regex(f"{_REQUEST} | {_PROMPT}").search(question.lower())):
        return False
    value = _regex(_REPLY_OPENING).sub("", reply.strip()).rstrip(".!").strip("\"'`“”‘’")
    words = value.split()
    if _regex(r"\d (?: [\s-]? \d ){2,}").fullmatch(value):
        return True
    if len(words) == 1:
        return _could_be_password(value)
    return "phrase" in asked[0] and _is_passphrase(words)


_MAX_PASSES = 4  # removing one secret can lay bare another that touched it
_MAX_REPLY = 4096
_MAX_EXPRESSION = 100  # a longer one is not searched for inner assignments, which would take quadratic time

_Match = re.Match[str]
_Span = tuple[int, int]


@cache
def _regex(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE)


def _secret_spans(text: str) -> Iterator[_Span]:
    lowered = text.lower()
    for hint, pattern, accept in _SHAPES:
        if _regex(hint).search(lowered):
            yield from (match.span("secret") for match in _regex(pattern).finditer(text) if accept(match))
    if _regex(_NAME_HINT).search(lowered):
        yield from _assigned_secrets(text)
        yield from filter(None, map(_spoken_value, _regex(_STATEMENT).finditer(text)))


def _blank(text: str, spans: list[_Span]) -> str:
    """Replace sorted spans, taking those that overlap as one."""
    pieces, done = [], 0
    for start, end in spans:
        if start >= done:
            pieces += [text[done:start], REDACTED]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


# Values: what could be a secret, and what only stands in for one or describes it.

_PLACEHOLDER = r"""(?i:
      \[redacted\] .* | [\W_]* | x{3,} | \w{0,4} \.\.\. .*
    | \$ (?: [{(] .* | (?-i: [A-Z_]+ | [a-z_]+ ) ) | %\w+% | %\(?\w*\)?s | \{\{ .* | \{ [\w.]* \} | < [^>]* >
    | (?: your | insert | enter ) [\s_-] .* | your (?:password|token|secret|api) \w*
    | none | null | nil | true | false | undefined | password | secret | token
)"""
_FUNCTION_WORD = r"""(?i:
      an? | the | my | your | his | her | our | their | its? | this | that | these | those | i | you | we
    | they | he | she | me | and | or | but | so | if | because | not | no | yes | is | are | was | were | be
    | been | has | have | do | does | can | will | must | should | in | on | at | to | of | for | from | with
    | by | as | too | very | really | quite | pretty | just | still | now | also | only | always | never
    | more | less | what | which | where | when | why | how | here | there | \w+ ['’] (?:t|s|m|ll|re|ve|d)
)"""
_DESCRIPTION = r"""(?i:
      \w{2,} (?: ed | ing | [ai]ble | ly ) | (?: some | any | no | every | else ) (?: thing | where | one )
    | (?: in | un )? (?: correct | valid | secure | safe | known | set | available | necessary | active )
    | wrong | right | weak(?:er)? | strong(?:er)? | short(?:er)? | long(?:er)? | empty | blank | good | bad
    | fine | ok(?:ay)? | easy | hard | simple | complex | old | new | same | different | similar | unique
    | random | private | public | optional | mandatory | important | essential | crucial | key | temporary
    | default | lost | gone | forgotten | forgot | stolen | hidden | broken | written | sent | kept | shown
    | given | reset | ready | present | absent | below | above | enough | today | yesterday | tomorrow | again
    | sensitive | case | nope | nah | yeah | yep | sure | thanks | sorry | wait | skip | cancel | stop | later
    | done | help | hello | hmm+ | expire
    | dunno | idk | nevermind | please | great | awful | terrible | rubbish
    | useless | stale | tricky | str | string | text | int | integer | number | numeric | bool | boolean
    | bytes | any | secretstr | varchar
    | [a-z]+ - (?: [a-z]+ed | sensitive | insensitive | time | only | free | specific )
    | \d+ - (?: digits? | char(?:acter)?s? | bits? ) | (?: sha | aes | base | utf ) -? \d+ | 1password
    | lastpass | bitwarden | keepass | bcrypt | argon2\w* | plaintext | 2fa
)"""


def _is(pattern: str, value: str) -> bool:
    return bool(_regex(pattern).fullmatch(value))


def _is_ordinary(word: str) -> bool:
    return _is(_FUNCTION_WORD, word) or _is(_DESCRIPTION, word) or _is(_PLACEHOLDER, word)


def _could_be_password(word: str) -> bool:
    is_question = word.endswith("?") and word[:-1].isalpha()
    return len(word) >= 4 and not is_question and not _is_ordinary(word)


def _looks_random(word: str) -> bool:
    """Tell whether a word has a digit or symbol that no plain word or variable has."""
    word = word.strip("*")  # Markdown's emphasis
    return len(word) >= 4 and bool(_regex(r"[\d!@\#$%^&*+=~]").search(word)) and not _is_ordinary(word)


def _is_passphrase(words: list[str]) -> bool:
    grammatical = any(_is(_FUNCTION_WORD, word) for word in words)
    return len(words) >= 3 and not grammatical and not all(map(_is_ordinary, words[:2]))


# Secrets known by their shape.


def _is_real(match: _Match) -> bool:
    return not _is(_PLACEHOLDER, match["secret"])


def _is_random(match: _Match) -> bool:
    """Tell a token from a hyphenated phrase or a variable's name."""
    return _is_real(match) and bool(_regex(r"\d | [a-z][A-Z].?[A-Z] | (\w)\1{7}").search(match["secret"]))


def _is_seed(match: _Match) -> bool:
    """Wallets' word lists lack the commonest words of a sentence."""
    return {"the", "and", "for", "your", "are", "with"}.isdisjoint(match["secret"].lower().split()[:12])


def _is_card(match: _Match) -> bool:
    digits = _regex(r"\D").sub("", match["secret"])
    doubled = sum(sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    if (doubled + sum(map(int, digits[::-2]))) % 10 or not _is(_CARD_ISSUER, digits):
        return False
    return not _regex(_OTHER_NUMBER).search(match.string, max(0, match.start() - 30), match.start())


_CARD_ISSUER = r"""
      4 \d{15} (?:\d{3})?                                  # Visa
    | (?: 5[1-5] | 2[2-7] ) \d{14}                         # Mastercard
    | 3[47] \d{13} | 3[068] \d{12} | 35 \d{14}             # American Express, Diners Club, JCB
    | (?: 6011 | 6[245]\d\d ) \d{12} (?:\d{3})?            # Discover, UnionPay
"""
_OTHER_NUMBER = r"""(?i:
    \b (?: order | parcel | tracking | invoice | imei | serial ) (?: [\s_] (?:number|no|id) )?
    (?:\sis)? \W* \Z
)"""
_VENDOR_TOKEN = r"""
    (?<![\w-]) (?P<secret>
          [sr]k- [\w-]{20,}+                               # OpenAI, Anthropic and many more
        | (?: [sr]k_(?:live|test) | whsec ) _\w{10,}+      # Stripe
        | (?: gh[pousr] | github_pat ) _\w{20,}+           # GitHub
        | (?: gl(?:pat|rt|dt|ptt) | xai | pplx | tvly | pypi | nvapi | GOCSPX | PMAK ) - [\w-]{20,}+
        | (?: rtv | hf | npm | gsk | r8 | sk | sbp | ntn | shp(?:at|ss|ca) | do[por]_v1 | lin_api | dckr_pat
            | lsv2_(?:pt|sk) | pcsk | glsa ) _ [A-Za-z0-9]{20} [\w-]*+
        | (?: xox[a-z] | xapp ) - [\w-]{10,}+              # Slack
        | (?: AKIA | ASIA ) [A-Z0-9]{16} \b                # AWS
        | AIza [\w-]{30,}+ | ya29\. [\w-]{20,}+            # Google
        | SG\. [\w-]{16,}+ \. [\w-]{16,}+                  # SendGrid
        | (?: SK | key- | dapi ) [0-9a-f]{32} \b           # Twilio, Mailgun, Databricks
        | (?: hv[sb]\. | ATATT | AGE-SECRET-KEY- ) [\w=-]{20,}+  # Vault, Atlassian, age
        | (?:bot)? \d{8,10} :AA [\w-]{30,}+                # Telegram
        | [MNO] [\w-]{23,27} \. [\w-]{6} \. [\w-]{27,}+    # Discord
        | eyJ [\w-]{8,}+ (?: \. [\w-]++ ){1,4}             # JSON web tokens
    )
"""
_PRIVATE_KEY = r"""
    -----BEGIN [A-Z0-9 ]{1,20} PRIVATE[ ]KEY (?:[ ]BLOCK)? ----- (?: \s | \\++[nr] )*+
    (?P<secret>
        (?: (?! ----- | \s{0,80}-----END | \\{1,8}(?:r\\{1,8})?n-----END ) [\s\S] )++
        (?= (?: \s | \\++[nr] )*+ -----END )
      | # Without its last line, a key runs as far as its headers and base64 do.
        (?: (?: Proc-Type | DEK-Info | Version | Comment ) : [^\n\\]{0,80}+ (?: \s | \\++[nr] )++ )*+
        [A-Za-z0-9+/=]{8,}+
        (?: (?: \s | \\++[nr] )++ (?: [A-Za-z0-9+/=]{20,}+ | [A-Za-z0-9+/=]++ (?= ["'] | \.\.\. | \Z ) ) )*+
    )
"""
_WEBHOOK = r"""
    (?: hooks\.slack\.com/(?:services|workflows|triggers) | discord(?:app)?\.com/api/webhooks
      | \.office\.com/webhook(?:b2)? | hooks\.zapier\.com/hooks/catch ) /
    (?P<secret> [\w/@-]{8,}+ )
"""
_URL_PASSWORD = r"""
    :// [^\s:/?\#"'<>]{0,200}+ : (?! \d{1,5} [/?] )  # not a port
    (?P<secret> (?: [^\s/"'<>]{1,2000} (?=@) | [^\s:@"'<>]{1,200}+ (?=@) ) )
"""
_URL_PARAMETER = r"""
    [?&] (?i: key | code | sig | signature | x-(?:amz|goog)-signature | session_?id ) =
    (?P<secret> [\w%+/=~-]{12,}+ )
"""
_AUTHORIZATION = r"""
    (?i: authorization ) [\\"'\]]{0,8} \s?[:=,]\s? [\\"']{0,8}
    (?i: bearer | basic | token | bot | api-?key | negotiate | ntlm ) [ ]++
    (?! (?i: tokens? | header | auth\w*+ ) \b ) (?P<secret> [\w.~+/=:-]{3,} [\w~+/=-] )
"""
_BARE_CREDENTIAL = r"""
    \b (?: [Bb]earer | Basic (?= [ ] [A-Za-z0-9+/]{11,}+ (?: = | (?<=[A-Za-z0-9+/]{20}) ) ) ) [ ]
    (?P<secret> [\w.~+/=-]{7,} [\w~+/=-] )
"""
_COOKIE = r"""
    (?: \b (?i:cookie) [\\"']{0,8} : | --cookie ) [ ]?+ [\\"']{0,8}
    (?P<secret> [\w.-]++ = [^\s;"'\\]++ (?: ;[ ]? [\w.-]++ = [^\s;"'\\]*+ )*+ )
"""
_USER_FLAG = r"""
    \b curl \b (?: (?!curl) [\s\S] ){0,400}? \s (?: -u[ ]? | --(?:proxy-)?user[ =] ) (?P<quote>["'])?
    [^\s:]{0,100}+ : (?P<secret> (?(quote) [^\n"']++ | [^\s"']++ ) )
"""
_PASSWORD_FLAG = r"""
    \b (?: (?:mysql|mariadb) [a-z-]{0,6} \s (?: (?!mysql|mariadb) . ){0,200}? (?<=\s) -p
         | (?: sshpass | docker[ ]login ) \s (?: (?!sshpass|docker) . ){0,200}? (?<=\s) -p[ ]?
         | redis-cli \s (?: (?!redis-cli) . ){0,200}? (?<=\s) -a[ ] )
    (?P<quote>["'])? (?P<secret> (?(quote) [^\n"']++ | [^\s"'`]++ ) )
"""
_SQL_PASSWORD = r"(?i: identified \s by | (?:with|encrypted|login) \s password ) \s ' (?P<secret> [^'\n]++ ) '"
_XML_PASSWORD = r"< (?i: password | secret | token | api_?key ) > (?P<secret> [^<\n]++ ) </"
_NAMED_AFTERWARDS = r"""  # hunter2 is my password
    (?<!\S) (?P<secret> \S{4,100}+ ) \s is \s (?:my|the|our) \s (?:\w{1,20}\s)? password \b (?!\smanager)
"""
_SEED_PHRASE = r"""
    \b (?i: (?: seed | recovery | backup | wallet ) \s (?: phrase | words ) | mnemonic (?:\sphrase)? | seed )
    (?: \s (?:for|of) (?:\s\w{1,20}){1,4}? )? (?: \s (?:is|are) :? | \s?[:=] ) \s++ ["'“]?
    (?P<secret> [A-Za-z]{3,8} (?: ,?\s [a-z]{3,8}\b ){11,23} )
"""
_KIND_OF_CODE = r"""(?: security | verification | one[\s-]time | recovery | backup | 2fa | mfa | otp | login
    | sms | unlock | digit | access | auth (?:entication|enticator)? | door | gate | alarm
    | safe | garage )"""
_CODE = rf"""
    \b (?<!\bto\s) (?i: pin (?:\s?(?:code|number))? | cv[vc]2? | otp | passcode | 2fa | mfa
          | (?:safe|lock) \s combination | {_KIND_OF_CODE} \s codes? )
    (?i: (?: \s (?:for|to|on|of|from) (?:\s[\w'’-]{{1,20}}){{1,5}}? )?
         (?: \s (?:is|was|are|to) (?:\snow)? :? | \s?[:=] ) )?
    \s++ ["'“]?
    (?P<secret>
        (?: (?: ,?\s (?:and\s)? )?  # a list of codes, each with a digit
            (?= [A-Za-z-]{{0,12}} \d ) (?! \d+-?(?:digit|char) )
            [A-Za-z0-9]{{3,16}}+ (?: -[A-Za-z0-9]{{2,16}}+ )*+
            (?! \w | \.\d ) )++
    )
"""
_CARD = r"""
    (?<![\w+/-]) (?<!\d\.)
    (?P<secret> \d{14,19}+ | \d{4} ([ -]) (?: \d{4} \2 \d{4} \2 \d{4} | \d{6} \2 \d{4,5} ) )
    (?! \w | -\w | \.\d )
"""


class _Shape(NamedTuple):
    hint: str  # a quick test of the lower-case text, to spare most messages the pattern
    pattern: str  # marks the value as the group "secret"
    accept: Callable[[_Match], bool] = _is_real


_SHAPES = (
    _Shape(r"[-\w.]{18}", _VENDOR_TOKEN, lambda match: _is_random(match) or match["secret"].isupper()),
    _Shape("-----begin", _PRIVATE_KEY),
    _Shape("hook", _WEBHOOK),
    _Shape("://", _URL_PASSWORD),
    _Shape("=", _URL_PARAMETER, _is_random),
    _Shape("authorization", _AUTHORIZATION),
    _Shape("bearer | basic", _BARE_CREDENTIAL, _is_random),
    _Shape("cookie", _COOKIE),
    _Shape("curl", _USER_FLAG),
    _Shape("-[pa]", _PASSWORD_FLAG),
    _Shape("identified | password", _SQL_PASSWORD),
    _Shape("password", _NAMED_AFTERWARDS, lambda match: _looks_random(match["secret"])),
    _Shape("</", _XML_PASSWORD),
    _Shape("seed | phrase | words | mnemonic", _SEED_PHRASE, _is_seed),
    _Shape("pin | cv | otp | code | fa\\b | combination", _CODE),
    _Shape(r"\d\d\d\d", _CARD, _is_card),
)


# Secrets known by the name that they are assigned to.

_NAME_HINT = "pass | pw | secret | token | key | auth | credential | pin | cv[vc] | otp"
_SECRET_NAME = r"""  # matched against the end of a name's words
    (?: (?P<password> pass \s? (?:word|wd|phrase|code) | \b pwd? | \w \s pass )
      | (?: api | access | secret | private | signing | encryption | master | account | licen[cs]e | auth
          | app | subscription | client | service (?:\srole)? | ssh | hmac | session ) \s? key (?:\sbase)?
      | secret | \b (?: credentials? | authorization | auth | pass | pin (?:\scode)? | cv[vc] | otp )
      | (?<! \b(?:eos|bos|pad|unk|sep|cls|max|num|end|per)\s ) (?<! \b(?:page|next|mask|stop)\s ) token
    ) (?: \s (?: value | prod | dev | test | live | confirm | confirmation | \d+ ) )? \Z
"""
_ASSIGNMENT = r"""
    (?<![\w-]) (?P<name> [\w-]{2,80}+ )
    (?: (?: \\{0,8}["'] \]? | \*\* )? [ \t]*+
        (?P<sign> :[ ]?str[ ]?= | := | => | =(?!=) | :(?!:) ) (?:\*\*[ ])? [ \t]*+
      | (?= [ ] [^\s-] ) (?P<flag>[ ]) )
"""
_QUOTED = r"""  # to the closing quote, escaped as deeply as the opening one, or else to the end of the line
    [bru]? (?P<quote> \\{0,8}+ ["'] )
    (?P<value> (?: (?!(?P=quote)) (?: (?:\\\\)++(?!\\) | \\++. | [^\\\n] ) )*+ )
"""
_UNQUOTED = r"(?P<value> (?: (?! \\[nr\"] | [&;] [\w ]{1,30} = | [,;] (?:\s|\Z) ) [^\s\"'`] )++ )"
_EXPRESSION = r"""  # code that fetches a secret, or the path of a file that holds one
      [A-Za-z_][\w.]*+ [(\[<] .* | [A-Za-z_]\w*+ (?: (?:\??\.|->) [A-Za-z_]++ )++ !? | [(\[{] .*
    | [~.]{0,2} / [a-z.][a-z0-9_.-]*+ (?:/.*)? | await | lambda | new
"""
_LOOKUP = r"""  # the expressions that are still code after an upper-case name, as in an .env file
    (?: os | process | env | self | settings | config | secrets ) \. .* | [a-z_.]{3,}+ [(\[] \w*+
    | [~./(\[{] .*
"""


def _name_words(name: str) -> str:
    """Turn "dbPassword" or "DB_PASSWORD" into "db password"."""
    return " ".join(_regex(r"[A-Z]+(?![a-z]) | [A-Z]?[a-z]+ | \d+").findall(name[-80:])).lower()


def _assigned_secrets(text: str) -> Iterator[_Span]:
    done = 0
    for assignment in _regex(_ASSIGNMENT).finditer(text):
        name, at = assignment["name"], assignment.end()
        if at < done or (assignment["flag"] and not name.startswith("--")) or not is_secret_name(name):
            continue
        if value := _regex(_QUOTED).match(text, at):
            if _is_literal(assignment, value["value"]):
                yield value.span("value")
                done = value.end()
        elif value := _regex(_UNQUOTED).match(text, at):
            bare = value["value"].rstrip(".)}") or value["value"]
            if _is_bare_literal(assignment, bare):
                yield at, at + len(bare)
                done = value.end()
            elif len(bare) > _MAX_EXPRESSION:
                done = value.end()


def _names_password(name: str) -> bool:
    """Any word can be a password, but keys and tokens are never plain words."""
    match = _regex(_SECRET_NAME).search(_name_words(name))
    return bool(match and (match["password"] or match[0] == "secret" != name.lower()))


def _is_literal(assignment: _Match, value: str) -> bool:
    """Judge a quoted value."""
    if _is(_PLACEHOLDER, value) or _is(r"(?i: bearer | basic | token ) \s .*", value):  # see _AUTHORIZATION
        return False
    return _names_password(assignment["name"]) or len(value) >= 8 or not value.isalpha()


def _is_bare_literal(assignment: _Match, value: str) -> bool:
    """Judge a value without quotes, which may be a variable, a type or the start of a sentence."""
    name, text, end = assignment["name"], assignment.string, assignment.end() + len(value)
    if _is(_PLACEHOLDER, value) or _is(_PLACEHOLDER, value + "}"):
        return False
    in_environment = name.isupper() and assignment[0] == f"{name}="
    if _is(_EXPRESSION, value):
        return in_environment and not _is(_LOOKUP, value)
    if value.isdigit():
        return len(value) >= 3
    if _looks_random(value):
        return True
    if _is_ordinary(value) or name == value:
        return False
    if in_environment:
        return True
    is_variable = value.isidentifier() and (is_secret_name(value) or text[end : end + 1] in (",", ")"))
    starts_sentence = assignment["sign"] == ":" and _regex(r"[ ]\w").match(text, end)
    if is_variable or starts_sentence:
        return False
    return len(value) >= (4 if _names_password(name) else 16)


# Secrets known by the sentence around them.

_SECRET_NOUN = r"""
    \b (?: (?P<password> pass (?: word | code | wd | \s?phrase ) | pwd? | wi-?fi \s (?:key|code|pass) )
         | (?: api | access | secret | private | licen[cs]e | encryption | recovery ) [\s_-]? key
         | token | secret )
"""
_STATEMENT = rf"""(?i:
    {_SECRET_NOUN}
    (?P<link>
        (?: \s (?:for|to|on|of|at) (?: \s [\w'’.@/-]{{1,40}}+ ){{1,6}}? )?
        (?: (?: \s (?:is|was|to|(?:will|should)\sbe|(?:has\sbeen|got)\s\w+\sto) | ['’]s )
            (?: \s (?:now|still|just|actually|currently|(?:set|reset|changed)\sto) )?
            (?: \s?: | \s- )?
          | \s?: | ,\s it['’]?s ) )?
    \s++
)"""
_SPOKEN_QUOTED = r"""["“‘'`] (?P<value> [^\s"“”`] [^\n"“”`]{0,200}? ) ["”’'`] (?!\w)"""
_CLAUSE = r"""  # a few words and then the end of the clause
    (?P<value> [^\W_][\w-]{0,60}+ (?: [ ] (?!(?:and|but|so|if|now|for|btw)\b) [\w-]{1,30}+ ){0,11}+ )
    (?= [.,;!)] (?:\s|\Z) | [ ]* (?:\r?\n|\Z) | [ ] (?: (?:and|but|so|if|now|for|btw)\b | [-–—(] ) )
"""
_REQUEST = rf"""
    \b (?: what | which | enter | provide | give | send | share | paste | type | tell | confirm | need | have
         | choose | read | repeat | your ) \b (?: \W{{1,3}} \w{{1,20}}+ ){{0,6}}? \W{{0,3}}
    \b (?: pass (?:word|code|\s?phrase) | pin | cv[vc] | otp | token | (?:seed|recovery) \s phrase
         | (?: api | access | secret | private | licen[cs]e ) [\s_-]? key
         | {_KIND_OF_CODE} \s code | code \s (?:we|i|that|you|from|sent) ) \b
    (?! \s (?: manager | policy | reset | hint | length | limit | budget | count | field ) )
"""
_PROMPT = r"\b (?: pass (?:word|code|phrase) | pin | token ) (?: \s for \s \S{1,60} )? \s?[:?] \s*\Z"
_REPLY_OPENING = r"(?i) \A (?: (?:sure|ok|okay|yes|yeah) [,.!]? \s )? (?: it (?:['’]?s|\sis) :? \s )?"


def _spoken_value(statement: _Match) -> _Span | None:
    text, at, link = statement.string, statement.end(), statement["link"]
    is_password = bool(statement["password"])
    if quoted := _regex(_SPOKEN_QUOTED).match(text, at):
        value = quoted["value"]
        is_secret = not _is(_PLACEHOLDER, value) if is_password and link else _looks_random(value)
        return quoted.span("value") if is_secret else None

    word = found[0].rstrip(".,;:)?\"'") if (found := _regex(r"[^\s\"]{1,512}").match(text, at)) else ""
    if _looks_random(word) and not _is(_EXPRESSION, word) and REDACTED not in word:
        if not link and not _is(r"(?= .*\d ) (?= .*[A-Za-z] ) .{6,}", word):  # "password hunter2"
            return None
        is_secret = is_password or len(word) >= (8 if link else 16)
        return (at, at + len(word)) if is_secret else None

    # Plain words count only as the whole rest of a clause, and "password to" only after "change".
    if not (is_password and link and link != ":" and (clause := _regex(_CLAUSE).match(text, at))):
        return None
    changed = _regex(r"(?i: chang | set | updat )").search(text, max(0, statement.start() - 40), at)
    if link.endswith(" to") and not changed:
        return None
    words = clause["value"].split()
    if words[0].isdigit():  # "12 characters long"
        return None
    if len(words) == 1:
        return clause.span("value") if _could_be_password(words[0]) else None
    describes = _is_ordinary(words[0]) and (len(words) < 4 or any(map(_is_ordinary, words[1:])))
    return clause.span("value") if _is_passphrase(words) and not describes else None
