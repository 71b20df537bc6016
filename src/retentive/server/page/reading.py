"""Screens that only read: one memory, the review queue and the context preview."""

from itertools import islice

from fastapi import Response

from retentive import Context
from retentive.server.page import story
from retentive.server.page.visit import Visit, whole_number

_PAGE = 20


def memory(visit: Visit) -> Response:
    scope, memory = visit.memory()
    told = scope.explain(memory.id)
    origins = story.origins(visit.shelf.alone(memory.scope), told)
    return visit.screen("memory", memory=told.memory, origins=origins, timeline=story.timeline(told, visit.caller.key))


def review(visit: Visit) -> Response:
    pending, after = visit.shelf.page(
        lambda scope, cursor: scope.memories(status="pending", newest_first=True, after=cursor),
        lambda memory: memory.created_at,
        after=visit.query("after"),
        size=_PAGE,
    )
    conflicts = list(islice(visit.shelf.conflicts(), _PAGE + 1))
    more = len(conflicts) > _PAGE
    return visit.screen("review", pending=pending, after=after, conflicts=conflicts[:_PAGE], more_conflicts=more)


def context(visit: Visit) -> Response:
    shelf, task, place = visit.shelf, visit.field("task").strip(), visit.field("place")
    budget = whole_number("The limit", visit.field("budget") or "1000")
    scope = shelf.at(place) if place else shelf.whole(next(iter(shelf.every), shelf.labels))
    found = scope.context(task, budget=budget) if task else Context()
    return visit.screen("context", task=task, budget=budget, place=place, context=found)
