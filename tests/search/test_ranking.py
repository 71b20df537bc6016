from datetime import UTC, datetime

import pytest

from retentive import InputError, ModelError, Policy
from tests.fakes import ScriptedCurator, WordEmbedder

NOTES = [
    "The greenhouse heater is on a timer",
    "My brother restores accordions",
    "Invoices go out on the first Monday",
    "I take my coffee black",
]


def texts(hits):
    return [hit.text for hit in hits]


def say(scope, *turns, **options):
    messages = [{"role": "user", "name": name, "content": text} for name, text in turns]
    return scope.observe(messages, curate="never", **options)


@pytest.fixture
def literal(open_store):
    """A scope in which nothing is guessed, merged or retired unless a test says so."""
    policy = Policy(sensitive="keep", inferred="keep", min_confidence=0)
    return open_store(policy=policy, curator=ScriptedCurator()).scope(user="ada")


def test_meaning_finds_what_shares_no_word(ada):
    for note in NOTES:
        ada.remember(note)
    hit = ada.recall("which sibling fixes musical instruments?")[0]
    assert hit.text == "My brother restores accordions"
    assert sum(hit.why.values()) == pytest.approx(hit.score)


def test_an_empty_scope_gives_nothing_and_loads_no_model(open_store):
    embedder = WordEmbedder()
    assert open_store(embedder=embedder).scope(user="ada").recall("anything") == []
    assert embedder.seen == []


def test_weak_hits_are_returned_unless_a_relevance_is_asked_for(ada):
    ada.observe(NOTES, curate="never")
    assert len(ada.recall("the orbit of Neptune", limit=3)) == 3
    assert ada.recall("the orbit of Neptune", min_relevance=0.5) == []
    assert texts(ada.recall("when do invoices go out?", min_relevance=0.5)) == [NOTES[2]]


def test_one_long_message_does_not_crowd_out_the_rest(open_store):
    scope = open_store(embedder=WordEmbedder()).scope(user="ada")
    scope.observe("The kiln is hot. " * 15_000, curate="never")
    scope.observe(NOTES, curate="never")
    assert len(scope.recall("kiln")) == 5


def test_a_bare_answer_is_found_through_its_question(ada):
    ada.observe(NOTES * 3, curate="never")
    say(ada, ("Bo", "Which city did you grow up in?"), ("Cy", "Tampere, until I was 19."), ("Bo", "Nice."))
    assert "Tampere, until I was 19." in texts(ada.recall("Which city did Cy grow up in?", limit=2))


def test_the_speaker_whom_the_query_names_comes_first(ada):
    say(ada, ("Bo", "I adopted a tabby cat."), ("Cy", "I adopted a ginger cat."))
    assert [ada.recall(f"What cat did {name} adopt?")[0].speaker for name in ("Bo", "Cy")] == ["Bo", "Cy"]


def test_dates_resolve_against_when_they_were_said(ada, clock):
    ada.observe("I saw a heron by the canal last Tuesday.", at="2025-03-14", curate="never")
    ada.observe("I saw a kingfisher by the canal today.", at="2025-08-26", curate="never")
    ada.observe("I saw a swan by the canal today.", at="2025-06-02", curate="never")
    assert "heron" in ada.recall("What did I see by the canal on 11 March 2025?")[0].text
    assert "kingfisher" in ada.recall("What did I see by the canal last Tuesday?")[0].text


class Contrary(WordEmbedder):
    """Ranks whatever holds the code last."""

    def embed_documents(self, texts):
        return [
            -self.embed_query(text) if "7731" in text and "Left" in text else self.embed_query(text) for text in texts
        ]


@pytest.mark.parametrize("code", ["ZK-7731-Q", "build_7731", "v2.7731.4", "77310044", "ops-7731@example.com"])
@pytest.mark.parametrize("query", ["{}", "where was the parcel {} delivered?"])
def test_an_identifier_comes_first_whatever_the_embedder_says(open_store, code, query):
    scope = open_store(embedder=Contrary()).scope(user="ada")
    notes = [f"The parcel ZK-{7500 + number}-R was delivered to the depot" for number in range(500)]
    scope.observe([*notes[:250], f"Left {code} in the porch", *notes[250:]], curate="never")
    assert scope.recall(query.format(code.lower()))[0].text == f"Left {code} in the porch"


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("我的猫叫豆腐", "豆腐"),
        ("来週は京都に出張します", "京都"),
        ("ผมชอบกินส้มตำมาก", "ส้มตำ"),
        ("저는 부산에서 살아요", "부산"),
        ("Я живу в городе Тверь", "тверь"),
        ("मेरी बहन दिल्ली में रहती है", "दिल्ली"),
        ("أسكن في مَدِينَة صفاقس", "مدينة"),
        ("Đào lives in Łódź 🌱", "lodz"),
        ("We write the engine in C++", "c++"),
    ],
)
def test_any_script_is_found_by_keyword(open_store, text, query):
    scope = open_store(embedder=WordEmbedder()).scope(user="ada")
    scope.observe([*NOTES, text, *NOTES[::-1]], curate="never")
    assert scope.recall(query)[0].text == text


@pytest.mark.parametrize(
    "query", ['"unclosed', "a OR b NEAR(c) *", "'; DROP TABLE messages; --", "\0\ud800", "?", "x " * 99_999]
)
def test_a_query_is_only_text(ada, query):
    ada.observe(NOTES, curate="never")
    assert len(ada.recall(query)) == 4


@pytest.mark.parametrize(
    ("lower", "higher"),
    [
        ({"importance": 0.2}, {"importance": 0.7}),
        ({"confidence": 0.3}, {"confidence": 1}),
        ({"origin": "inferred"}, {"origin": "stated"}),
        ({"origin": "stated"}, {"origin": "verified"}),
        ({"at": "2019-01-01"}, {"at": "2025-08-01"}),
    ],
)
def test_between_equal_matches_a_memorys_standing_decides(literal, lower, higher):
    better = literal.remember(NOTES[0], reconcile=False, **higher)
    literal.remember(NOTES[0], reconcile=False, **lower)
    assert literal.recall("greenhouse heater")[0].memory.id == better.id


def test_a_memory_and_its_message_are_one_hit(ada):
    ada.observe({"role": "user", "id": "m1", "content": "Morning! I keep bees on the roof."})
    [hit] = ada.recall("bees")
    assert (hit.memory.text, hit.message_ids) == ("I keep bees on the roof", ("m1",))
    assert [hit.memory for hit in ada.recall("bees", include="messages")] == [None]


def test_the_rest_of_a_message_is_not_hidden_behind_its_memory(ada):
    ada.observe("I keep bees on the roof. What does the error ECONNRESET mean?")
    assert "ECONNRESET" in ada.recall("ECONNRESET error")[0].text


@pytest.mark.parametrize("include", ["all", "messages"])
def test_outdated_words_never_rank_above_their_replacement(open_store, include):
    chain = ["The standup is held in room Birch", "We now meet at Cedar", "Venue changed again: Maple"]
    curator = ScriptedCurator({(chain[0], chain[1]): "replaces", (chain[1], chain[2]): "replaces"})
    scope = open_store(curator=curator).scope(user="ada")
    for month, text in enumerate(chain, 1):
        scope.observe(text, at=datetime(2025, month, 1, tzinfo=UTC))
    hits = scope.recall("which room is the standup held in?", include=include)
    assert [(hit.text, hit.outdated) for hit in hits[:2]] == [(chain[2], False), (chain[0], True)]
    then = scope.recall("which room is the standup held in?", as_of="2025-01-15", include=include)
    assert [(hit.text, hit.outdated) for hit in then] == [(chain[0], False)]


def test_conflicts_come_together_newest_first(open_store):
    old, new = "The office dog is called Biscuit", "That puppy might be named Waffle"
    db = open_store(curator=ScriptedCurator({(old, new): "conflicts"}))
    ada = db.scope(user="ada")
    ada.remember(old, at="2025-01-01")
    ada.remember("The office dog sleeps by the office door", at="2025-01-02")
    assert ada.remember(new, at="2025-02-01").conflicts
    assert texts(ada.recall("what is the office dog called?", limit=2)) == [new, old]


def test_another_users_history_cannot_move_a_score(db, ada):
    ada.observe(NOTES, curate="never")
    before = [(hit.text, hit.score) for hit in ada.recall("greenhouse heater")]
    db.scope(user="bo").observe([f"The greenhouse heater {number}" for number in range(30)], curate="never")
    assert [(hit.text, hit.score) for hit in ada.recall("greenhouse heater")] == before


def test_the_reranker_adds_its_share(open_store):
    ada = open_store(reranker=True).scope(user="ada")
    ada.observe(NOTES, curate="never")
    hits = ada.recall("how do I like my hot drinks?")
    assert hits[0].text == "I take my coffee black"
    assert hits[0].why["reranker"] > hits[1].why.get("reranker", 0)


def test_a_broken_reranker_is_an_error_not_an_empty_result(open_store):
    class Short:
        def score(self, query, texts):
            return [1.0]

    ada = open_store(reranker=Short()).scope(user="ada")
    ada.observe(NOTES, curate="never")
    with pytest.raises(ModelError, match="one finite score for each"):
        ada.recall("coffee")


@pytest.mark.parametrize(
    "arguments", [{"query": " "}, {"query": None}, {"limit": -1}, {"limit": 10**9}, {"min_relevance": 2}]
)
def test_bad_arguments_are_refused(ada, arguments):
    with pytest.raises(InputError):
        ada.recall(**{"query": "tea"} | arguments)


def said(text, name=None, **more):
    return {"role": "user", "name": name, "content": text} | more


def test_a_question_about_a_speaker_is_embedded_as_they_would_ask_it(open_store):
    embedder = WordEmbedder()
    ada = open_store(embedder=embedder).scope(user="ada")
    ada.observe([said("I grow leeks.", "Ada Roe"), said("I keep bees.", "Mark")], curate="never")
    assert ada.recall("What does Ada grow in her garden?")[0].text == "I grow leeks."
    assert embedder.seen[-1] == "What do I grow in my garden?"


def test_memories_about_two_speakers_are_told_apart_by_the_name(ada):
    ada.observe([said("Morning!", "Ines"), said("Hello there.", "Tomas")], curate="never")
    for text in ("Ines works as a vet", "Tomas works as a nurse"):
        ada.remember(text, reconcile=False)
    assert ada.recall("What does Ines work as?")[0].text == "Ines works as a vet"
    assert ada.recall("What does Tomas work as?")[0].text == "Tomas works as a nurse"


@pytest.mark.parametrize(
    ("old", "new", "now", "then"),
    [
        (
            "The choir has 24 singers in it.",
            "We're at 31 singers.",
            "How many singers are in the choir?",
            "How many singers did the choir have before?",
        ),
        (
            "The boiler service is on the 4th at noon.",
            "They moved the service to the 9th.",
            "When is the boiler service?",
            "When was the boiler service originally?",
        ),
    ],
)
def test_an_uncurated_update_is_lifted_but_less_when_the_past_is_asked_for(ada, old, new, now, then):
    ada.observe(new, at="2025-06-01", curate="never")
    ada.observe(old, at="2025-05-01", curate="never")
    lifts, past_lifts = ({hit.text: hit.why["newer"] for hit in ada.recall(query)} for query in (now, then))
    assert lifts[new] > past_lifts[new] >= lifts[old] == 0
    assert ada.recall(then)[0].text == old
    assert [hit.text for hit in ada.context(now, profile=False).hits] == [old, new]


@pytest.mark.parametrize("day", ["2025-05-01", "2025-06-01"])
def test_of_two_statements_that_match_alike_the_later_comes_first(ada, day):
    ada.observe("The choir has 24 singers in it.", at="2025-05-01", curate="never")
    ada.observe("Our choir is up to 31 singers now.", at=day, curate="never")
    assert "31" in ada.recall("How many singers are in the choir?")[0].text


def test_another_persons_figure_is_no_update(ada):
    ada.observe(said("The choir has 24 singers in it.", "Ines"), at="2025-05-01", curate="never")
    ada.observe(said("My choir is at 31 singers now.", "Tomas"), at="2025-06-01", curate="never")
    assert not any(hit.why["newer"] for hit in ada.recall("How many singers are in the choir?"))


def test_of_a_conflict_within_one_batch_the_later_side_comes_first(open_store, clock):
    sides = ("The fair opens at three", "It may open at four")
    ada = open_store(curator=ScriptedCurator({sides: "conflicts"})).scope(user="ada")
    for text in sides:
        ada.remember(text, at="2025-05-01", kind="fact")
        clock.advance(seconds=1)
    assert [hit.text for hit in ada.recall("Tell me if the fair opens at three")] == [*reversed(sides)]
