"""The listings and counts that pages are built on."""

from datetime import timedelta
from itertools import islice

import pytest

from retentive import InputError
from tests.support import texts

pytestmark = pytest.mark.only_on("sqlite", "postgres", "remote")
LISTINGS = {
    "memories": lambda scope, after: scope.memories(after=after),
    "newest memories": lambda scope, after: scope.memories(newest_first=True, after=after),
    "messages": lambda scope, after: scope.messages(after=after),
    "log": lambda scope, after: scope.audit(after=after),
    "newest log": lambda scope, after: scope.audit(newest_first=True, after=after),
}


@pytest.fixture
def both(db, clock, monkeypatch):
    """A scope that has three notes, said in turn with three of a wider one's."""
    monkeypatch.setattr("retentive.search.listing._FIRST_PAGE", 1)
    scopes = db.scope(user="ada", project="x"), db.scope(user="ada")
    for number in range(6):
        clock.advance(minutes=1)
        scopes[number % 2].observe(f"Note{number}")
    return scopes[0]


def test_every_listing_resumes_after_any_item(both):
    for name, listing in LISTINGS.items():
        whole = list(listing(both, None))
        for taken in range(len(whole) + 1):
            first = list(islice(started := listing(both, None), taken))
            assert first + list(rest := listing(both, started.cursor)) == whole, name
            assert list(listing(both, rest.cursor)) == []
    assert texts(both.memories(newest_first=True)) == texts(both.messages())[::-1]
    assert list(both.audit(newest_first=True)) == list(both.audit())[::-1]


def test_a_cursor_outlives_its_item_and_suits_one_listing(both):
    both.forget(next(listing := both.memories()).id)
    assert texts(both.memories(after=listing.cursor)) == texts(both.memories())
    for cursor in (listing.cursor, "", "messages_1.2", "messages_1.2." + "9" * 30, 3):
        with pytest.raises(InputError, match="cursor"):
            both.messages(after=cursor)


def test_memories_are_listed_by_pin_and_by_dispute(db, ada, curator):
    both = db.scope(user="ada", project="x")
    ada.remember("Tabs", key="indent", pinned=True, reconcile=False)
    ada.remember("Tea", reconcile=False)
    spaces = both.remember("Spaces", key="indent", reconcile=False)
    assert (texts(both.memories(pinned=True)), texts(both.memories(pinned=False))) == (["Tabs"], ["Spaces", "Tea"])
    assert (texts(both.memories(disputed=True)), texts(ada.memories(disputed=True))) == (["Spaces", "Tabs"], [])
    both.archive(spaces.id)
    assert texts(both.memories(disputed=True, status="all")) == []


def test_entities_count_only_what_is_active_and_readable(db, ada):
    def note(*entities, **options):
        return ada.remember("A note", entities=entities, reconcile=False, **options)

    note("Oslo", "Bo"), note("Oslo"), note("Cy", readers="hr"), ada.archive(note("Dee").id)
    assert list(ada.entities().items()) == [("Oslo", 2), ("Bo", 1)]
    assert ada.entities(1) == {"Oslo": 2} and "Cy" in db.scope(user="ada", roles="hr").entities()


def test_activity_and_status_narrow_to_their_labels(db, ada, clock):
    ada.remember("One", reconcile=False)
    clock.advance(days=2)
    ada.pause()
    db.scope(tenant="acme", user="ada").remember("Two", reconcile=False)
    today = clock.now.date()
    days = [today - timedelta(days=ago) for ago in (2, 1, 0)]
    assert db.activity(user="ada", days=3) == dict(zip(days, [{"add": 1}, {}, {"pause": 1}], strict=True))
    assert db.activity(days=1) == {today: {"add": 1, "pause": 1}}
    assert (db.status().scopes, db.status(tenant="acme").scopes) == (2, 1)
    assert ada.is_paused() and not db.scope(user="ben").is_paused()
