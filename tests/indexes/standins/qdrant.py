"""Qdrant's REST API over the client's local engine, as strict about unindexed filters as Qdrant Cloud."""

from qdrant_client import QdrantClient, models

from tests.indexes.standins.loopback import KEY, Refusal, StandIn


class Qdrant(StandIn):
    routes = (
        ("GET /collections/*", "describe"),
        ("PUT /collections/*", "create"),
        ("GET /collections/*/exists", "exists"),
        ("PUT /collections/*/index", "create_index"),
        ("PUT /collections/*/points", "upsert"),
        ("POST /collections/*/points/delete", "delete"),
        ("POST /collections/*/points/query", "query"),
        ("POST /collections/*/points/count", "count"),
    )

    @property
    def url(self):
        return f"qdrant://:{KEY}@127.0.0.1:{self.port}"

    def lose_data(self):
        self.engine, self.indexed = QdrantClient(":memory:"), {}

    def answer(self, *request):
        result = super().answer(*request)
        return {"result": result if isinstance(result, bool | dict) else result.model_dump(mode="json"), "status": "ok"}

    def describe(self, name):
        schema = {field: {"data_type": "keyword", "points": 0} for field in self.fields(name)}
        return self.engine.get_collection(name).model_dump(mode="json") | {"payload_schema": schema}

    def create(self, name, body):
        if name in self.indexed:
            raise Refusal(409, {"status": {"error": f"Wrong input: Collection `{name}` already exists!"}})
        self.indexed[name] = {}
        return self.engine.create_collection(name, models.CreateCollection(**body).vectors)

    def exists(self, name):
        return {"exists": name in self.indexed}

    def create_index(self, name, body):
        self.fields(name)[body["field_name"]] = body["field_schema"]
        return {"status": "completed"}

    def upsert(self, name, body):
        self.fields(name)
        return self.engine.upsert(name, models.PointsBatch(**body).batch)

    def delete(self, name, body):
        within = self.filter(name, body)
        return self.engine.delete(name, within or body["points"])

    def query(self, name, body):
        within = self.filter(name, body)
        return self.engine.query_points(
            name, body["query"]["nearest"], query_filter=within, limit=body["limit"], with_payload=body["with_payload"]
        )

    def count(self, name, body):
        return self.engine.count(name, self.filter(name, body))

    def fields(self, name):
        if name not in self.indexed:
            raise Refusal(404, {"status": {"error": f"Not found: Collection `{name}` doesn't exist!"}})
        return self.indexed[name]

    def filter(self, name, body):
        fields, within = self.fields(name), body.get("filter") and models.Filter(**body["filter"])
        if within and any(condition.key not in fields for condition in within.must):
            raise Refusal(400, {"status": {"error": "Bad request: Index required but not found"}})
        return within
