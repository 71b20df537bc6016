"""Whether a text is in the one language that the local curator can judge."""

import re

from retentive.text.terms import STOP_WORDS

_FOREIGN = frozenset(
    """el los las una que por para con del mi mis soy estoy tengo vivo pero muy es y ahora gusta
    eu meu minha sou não uma com em tenho moro você agora estou gosto
    je suis le les une des est et dans avec pour mon ma pas nous j à maintenant mes
    ich bin und der das ist nicht mein meine ein eine mit habe wir wohne jetzt nach für auf
    sono il di che mio mia non ho della abito
    ik een het niet mijn ben heb woon naar
    jag och är inte jeg er ikke og bor har
    jestem nie się mam mieszkam jest w z bir ve için saya yang di tidak olen ja tôi là""".split()
)
_SHARED = frozenset("a am an as do in me no so to was i s d m t re on or her all will also".split())
_WORD = re.compile(r"[^\W\d_]+")


def is_english(text: str) -> bool:
    """True for terse notes and for foreign names too: it takes evidence of another language to say no."""
    words = _WORD.findall(text[:2000])
    english = sum(word.lower() in STOP_WORDS and word.lower() not in _SHARED for word in words)
    plain = [word.lower() for number, word in enumerate(words) if number == 0 or not word[0].isupper()]
    foreign = sum(word in _FOREIGN for word in plain) + sum(not word.isascii() for word in plain[1:]) / 2
    other_script = sum(len(word) for word in words if max(word) > "\u036f" and not "\u1e00" <= max(word) <= "\u1eff")
    if other_script > sum(map(len, words)) / 2 and english < 2:
        return False
    return foreign <= english or foreign < len(words) / 6 or (foreign < 2 and any(word == "I" for word in words))
