"""The picture of entities and their links."""

from collections import Counter

from fastapi import Response

from retentive import Memory, NotFoundError
from retentive.server.page import picture, web
from retentive.server.page.templating import address
from retentive.server.page.visit import Visit, whole_number

_NAMES, _MEMORIES = 10, 15


def overview(visit: Visit) -> Response:
    names = _most_named(visit)
    return _screen(visit, next(iter(names), ""), names)


def find(visit: Visit) -> Response:
    name = visit.field("name").strip()
    if centre := web.find(name, _related(visit, name, depth=1)[1]):
        return visit.go(visit.url(f"{address(centre.memory)}/connections/{centre.position}"))
    return _screen(visit, name, _most_named(visit))


def around(visit: Visit) -> Response:
    _, memory = visit.memory()
    position = whole_number("The position", visit.request.path_params["position"])
    if position >= len(memory.entities):
        raise NotFoundError("The memory no longer has that name in it.")
    return _screen(visit, memory.entities[position], _most_named(visit))


def _screen(visit: Visit, name: str, names: list[str]) -> Response:
    nearby, naming = _related(visit, name, depth=2)
    if (centre := web.find(name, naming)) is None:
        return visit.screen("connections", name=name, names=names, web=None)
    return visit.screen(
        "connections",
        name=name,
        names=names,
        web=web.around(centre, nearby),
        wide=picture.wide(centre),
        tall=picture.tall(centre),
        timeline=sorted(naming, key=lambda memory: memory.valid_from, reverse=True)[:_MEMORIES],
    )


def _related(visit: Visit, name: str, *, depth: int) -> tuple[list[Memory], list[Memory]]:
    """The active memories within reach of a name, and all that ever held it."""
    found = [scope.related(name, depth=depth) for scope in visit.shelf.scopes.values()] if name else []
    return [one for each in found for one in each.memories], [one for each in found for one in each.timeline]


def _most_named(visit: Visit) -> list[str]:
    counts = sum((Counter(scope.entities(_NAMES)) for scope in visit.shelf.scopes.values()), Counter[str]())
    return [name for name, _ in counts.most_common(_NAMES)]
