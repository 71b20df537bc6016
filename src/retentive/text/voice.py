"""How speakers appear to an embedder: named before their words, and asked about in their own voice."""

import re
from collections.abc import Collection

from retentive.text.traits import FIRST_PERSON

_VERBS = {"does": "do", "has": "have", "is": "am"}
_PRONOUNS = {"he": "I", "she": "I", "his": "my", "her": "my", "himself": "myself", "herself": "myself"}
_SHARED = {"they": "we", "their": "our"}


def as_embedded(speaker: str | None, text: str) -> str:
    return f"{speaker}: {text.strip()}" if speaker else text.strip()


def first_person(question: str, speakers: Collection[str]) -> str:
    """So "What does Ada grow in her garden?" becomes "What do I grow in my garden?". A second speaker is "you".

    An embedder gives a name more weight than the rest of a question, though it says nothing about the subject.
    """
    owners = {part.casefold(): name for name in sorted(speakers) for part in (name, *name.split()) if len(part) > 1}
    if not owners or FIRST_PERSON.search(question):
        return question
    name = rf"\b(?:{'|'.join(map(re.escape, sorted(owners, key=len, reverse=True)))})\b"
    mention = rf"(?:\b(?P<verb>does|has|is) )?(?P<name>{name})(?P<pair> and {name})?(?P<owns>['’]s\b)?"
    subjects: list[str | None] = []

    def pronoun(found: re.Match[str]) -> str:
        if found["name"].islower() and not question.islower():  # "mark the date" does not mean Mark
            return found[0]
        subjects.append(None if found["pair"] else owners.get(found["name"].casefold()))
        plain, owning = (
            ("we", "our") if found["pair"] else ("I", "my") if subjects[-1] == subjects[0] else ("you", "your")
        )
        verb = found["verb"] and (found["verb"] if found["owns"] else _VERBS.get(found["verb"].lower(), found["verb"]))
        return " ".join(filter(None, [verb, owning if found["owns"] else plain]))

    voiced = re.sub(mention, pronoun, question, flags=re.IGNORECASE)
    swaps = {} if not subjects else _SHARED if subjects[0] is None else _PRONOUNS
    return re.sub(r"\w+", lambda word: swaps.get(word[0], word[0]), voiced)
