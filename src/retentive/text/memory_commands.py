"""What a speaker explicitly asks of memory. These are rules, so that no model can overrule them."""

import re

from retentive.text.chunks import Span, sentences, trim

_EDGE = 300  # a long message is someone's request only at its start and end
_OPT_OUT = re.compile(
    r"""
    (?: ^ | [.,;:!?(\n–—-] | \b(?:but|and|so|please|pls|though) | (?<!\bi\ )(?<!\bwe\ )\bjust )  \s{0,3}
    (?: (?:do\ not|don['’]?t|never)\ (?:ever\ )?
        (?: (?:remember|memori[sz]e|retain)\ (?:any\ of\ )?
            (?: this | that | the\ following | (?<!but\ don't\ remember\ )(?<!and\ don't\ remember\ )it
              | what\ i(?:['’]m|['’]ve|\ am|\ have)?\ (?:just\ )?(?:said|say|saying|told|tell|telling|wrote|about) )\b
          | (?:store|save|keep|record)\ (?:any\ of\ )?(?:this|that)(?:\ (?:message|info|information|detail))?
            (?= \s{0,3} (?: $ | [.,;:!)\n] | (?:please|anywhere|but)\b ) )
          | (?:store|save|keep|add|put|commit)\ (?:this|that|it)\ (?:in|into|to)\ (?:your\ memory|long-term\ memory)
          | (?:save|add|commit)\ (?:this|that|it)\ to\ memory )
      | (?:this\ is\ |keep\ this\ |strictly\ )?off\ the\ record\b(?!\ (?:is|was|means|by)\b)
      | forget\ (?:that\ )?i\ (?:ever\ )?(?:said|told\ you|mentioned)\ (?:this|that|it)\b )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_REMEMBER = re.compile(
    r"""
    (?: ^ | [,;:]\ )  (?:(?:ok|okay|oh|hey|and|also|so|just|please|pls|btw|always),?\ ){0,3}
    (?P<asks> (?:can|could|will|would)\ you\ (?:please\ )? )?  (?: i\ (?:want|need|would\ like)\ you\ to\  )?
    (?: (?:remember|don['’]?t\ forget|do\ not\ forget|keep\ in\ mind)
        (?: \ that\ | (?:\ this)?(?:\ for\ (?:later|next\ time|the\ future))?\ ?[:,]\s | \ (?=(?:i|my|we|our)\b) )
      | (?:make\ a\ note\ that\ |for\ future\ reference[:,]?\ |(?:save|add)\ (?:this\ )?to\ (?:your\ )?memory:\s) )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ALLERGY = re.compile(r"\b(?:allerg|anaphyla|intoleran|co?eliac|epi-?pen)", re.IGNORECASE)


def opts_out(text: str) -> bool:
    """Whether the speaker says "don't remember this"."""
    if len(text) > 2 * _EDGE:
        text = f"{text[:_EDGE]} … {text[-_EDGE:]}"
    return bool(_OPT_OUT.search(text))


def asked_to_remember(text: str) -> list[Span]:
    """What follows each "remember that…", to the end of its sentence."""
    found = []
    for start, end in sentences(text):
        if (start < _EDGE or end > len(text) - _EDGE) and (match := _REMEMBER.search(text[start:end])):
            reminisces = text[end - 1] == "?" and not match["asks"]  # "Remember that time we got lost?"
            span = trim(text, start + match.end(), start + len(text[start:end].rstrip(".!?")))
            if span[0] < span[1] and not reminisces:
                found.append(span)
    return found


def names_allergy(text: str) -> bool:
    return bool(_ALLERGY.search(text))
