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
           \b [^.\n\d]{0,25} \d[\d\ -]{4,20}\d{2}(?<!-\d\d-\d\d) )
    """,
    re.VERBOSE,
)


def holds_identifier(text: str) -> bool:
    return bool(_IDENTIFIER.search(text))
