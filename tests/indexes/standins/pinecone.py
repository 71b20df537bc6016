"""Pinecone's control plane, and a data plane for each index, which like the real ones has a host of its own."""

import re

from tests.indexes.standins.loopback import KEY, Refusal, StandIn, nearest


def refuse_unless(condition, message):
    if not condition:
        raise Refusal(400, {"code": 3, "message": message, "details": []})


class Pinecone(StandIn):
    most_bytes = 2_000_000
    routes = (
        ("POST /indexes", "create"),
        ("GET /indexes/*", "describe"),
        ("POST /hosts/*/vectors/upsert", "upsert"),
        ("POST /hosts/*/vectors/delete", "delete"),
        ("POST /hosts/*/query", "query"),
        ("GET /hosts/*/namespaces/*", "describe_namespace"),
        ("DELETE /hosts/*/namespaces/*", "delete_namespace"),
    )
    made = 0
    polls_until_ready = 0

    @property
    def url(self):
        return f"pinecone://:{KEY}@127.0.0.1:{self.port}?tls=false"

    def lose_data(self):
        self.indexes, self.hosts = {}, {}

    def create(self, body):
        name = body["name"]
        refuse_unless(re.fullmatch(r"[a-z0-9]([a-z0-9-]{0,43}[a-z0-9])?", name), "Invalid name")
        if name in self.indexes:
            raise Refusal(409, {"error": {"code": "ALREADY_EXISTS", "message": "Resource already exists"}})
        self.made += 1
        self.hosts[str(self.made)] = body["schema"]["fields"]["_values"]["dimension"], {}
        host = f"http://127.0.0.1:{self.port}/hosts/{self.made}"
        self.indexes[name] = body | {"host": host, "deletion_protection": "disabled"}
        return self.describe(name)

    def describe(self, name):
        if name not in self.indexes:
            raise Refusal(404, {"error": {"code": "NOT_FOUND", "message": f"Resource {name} not found"}})
        self.polls_until_ready = max(0, self.polls_until_ready - 1)
        ready = not self.polls_until_ready
        return self.indexes[name] | {"status": {"ready": ready, "state": "Ready" if ready else "Initializing"}}

    def upsert(self, host, body):
        dimension, namespaces = self.index(host)
        refuse_unless(0 < len(body["vectors"]) <= 1000, "Send between 1 and 1000 vectors")
        refuse_unless(all(len(one["values"]) == dimension for one in body["vectors"]), "Wrong dimension")
        refuse_unless(all(0 < len(one["id"]) <= 512 for one in body["vectors"]), "Invalid id")
        namespaces.setdefault(body["namespace"], {}).update((one["id"], one["values"]) for one in body["vectors"])
        return {"upsertedCount": len(body["vectors"])}

    def delete(self, host, body):
        refuse_unless(0 < len(body["ids"]) <= 1000, "Send between 1 and 1000 ids")
        records = self.namespace(host, body["namespace"])
        for id in body["ids"]:
            records.pop(id, None)
        return {}

    def query(self, host, body):
        refuse_unless(0 < body["topK"] <= 10_000, "Invalid topK")
        found = nearest(self.index(host)[1].get(body["namespace"], {}), body["vector"], body["topK"])
        return {"matches": [{"id": id, "score": 0.0} for id in found], "namespace": body["namespace"]}

    def describe_namespace(self, host, name):
        return {"name": name, "record_count": str(len(self.namespace(host, name)))}

    def delete_namespace(self, host, name):
        self.namespace(host, name)
        del self.index(host)[1][name]
        return {}

    def index(self, host):
        if host not in self.hosts:
            raise Refusal(404, {"code": 5, "message": "Index not found", "details": []})
        if self.polls_until_ready:
            raise Refusal(503, {"code": 14, "message": "The index is not ready", "details": []})
        return self.hosts[host]

    def namespace(self, host, name):
        if name not in (namespaces := self.index(host)[1]):
            raise Refusal(404, {"code": 5, "message": "Namespace not found", "details": []})
        return namespaces[name]
