import re

from tests.support import texts


def said(scope, text, **options):
    """Observes one statement, and returns the memory that it became or merged into."""
    outcome = scope.observe(text, **options)
    return (outcome.added + outcome.pending + outcome.merged)[0]


def readable(scope, query):
    """Everything that a recall and the history show, as one text."""
    return " ".join(texts([*scope.recall(query, limit=50), *scope.messages()]))


def who(event):
    """The actor that the caller named. A server adds its key."""
    return re.sub(r"( via )?key:\w+$", "", event.actor) or "application"
