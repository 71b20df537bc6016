"""Personal identifiers that have a recognizable shape or label."""

import re

_IDENTIFIER = re.compile(
    r"""
      \b\d{3}-\d\d-\d{4}\b                                                # US social security
    | \b[A-Z]{2}\ ?\d\d\ ?\d\d\ ?\d\d\ ?[A-D]\b                           # UK national insurance
    | \b[A-Z]{2}\d\d\ ?[A-Z0-9]{4}(?:\ ?\d{4}){2,6}(?:\ ?[A-Z0-9]{1,4})?\b  # IBAN
    | (?i: \b(?: passport | ssn | social\ security | national\ (?:id|insurance) | tax\ (?:id|file|number) | iban
               | nhs\ number | driv(?:er['’]?s|ing)\ licen[cs]e | bank\ account | sort\ code
               | routing\ number | aadhaar )
           \b (?:\ (?:no|nr|num)\.)? [^.\n\d]{0,25}
           (?! (?:19|20)\d\d-\d\d-\d\d\b | \d\d-\d\d-(?:19|20)\d\d\b ) \d[\d\ -]{3,20}\d\d )  # digits, but not a date
    """,
    re.VERBOSE,
)


def holds_identifier(text: str) -> bool:
    return bool(_IDENTIFIER.search(text))
