"""Weaviate's schema over REST and its data over gRPC, through the protobuf stubs in its client."""

import re
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import grpc
import numpy as np
from weaviate.proto.v1 import aggregate_pb2, batch_delete_pb2, batch_pb2, search_get_pb2, weaviate_pb2_grpc

from tests.indexes.standins.loopback import KEY, Refusal, StandIn, nearest

MOST_RESULTS = 10_000  # QUERY_MAXIMUM_RESULTS, which bounds a deletion too
MOST_MESSAGE_BYTES = 10_000_000


def unprocessable(message):
    return Refusal(422, {"error": [{"message": message}]})


class Weaviate(StandIn):
    key_header = ("authorization", f"Bearer {KEY}")
    routes = (
        ("GET /v1/meta", "meta"),
        ("POST /v1/schema", "create"),
        ("GET /v1/schema/*", "describe"),
        ("HEAD /v1/schema/*/tenants/*", "has_tenant"),
        ("DELETE /v1/schema/*/tenants", "remove_tenants"),
    )
    grpc_port = 0
    full = False  # it then fails part of each batch, which gRPC reports as a success

    @property
    def url(self):
        return f"weaviate://:{KEY}@127.0.0.1:{self.port}?grpc_port={self.grpc_port}"

    def lose_data(self):
        self.schemas, self.tenants = {}, {}

    def start(self):
        self.grpc = grpc.server(ThreadPoolExecutor(4))
        weaviate_pb2_grpc.add_WeaviateServicer_to_server(Data(self), self.grpc)
        self.grpc_port = self.grpc.add_insecure_port(f"127.0.0.1:{self.grpc_port}")
        self.grpc.start()
        return super().start()

    def stop(self):
        self.grpc.stop(0).wait()
        super().stop()

    def meta(self):
        return {"version": "1.34.0", "grpcMaxMessageSize": MOST_MESSAGE_BYTES}

    def create(self, body):
        name = body["class"]
        if name in self.schemas or not re.fullmatch(r"[A-Z][_0-9A-Za-z]*", name):
            raise unprocessable(f"class name {name} is invalid or already exists")
        self.schemas[name], self.tenants[name] = body, {}
        return body

    def describe(self, name):
        if name not in self.schemas:
            raise Refusal(404, None)
        return self.schemas[name]

    def has_tenant(self, name, tenant):
        if tenant not in self.tenants_of(name):
            raise Refusal(404, None)

    def remove_tenants(self, name, tenants):
        for tenant in tenants:
            self.tenants_of(name).pop(tenant, None)

    def tenants_of(self, name):
        if name not in self.tenants:
            raise unprocessable("class not found")
        return self.tenants[name]


class Data(weaviate_pb2_grpc.WeaviateServicer):
    def __init__(self, server):
        self.server = server

    def BatchObjects(self, request, context):
        first, reply = request.objects[0], batch_pb2.BatchObjectsReply()
        tenancy = self.server.schemas.get(first.collection, {}).get("multiTenancyConfig", {})
        if tenancy.get("autoTenantCreation") and re.fullmatch(r"[\w-]{1,64}", first.tenant):
            self.server.tenants[first.collection].setdefault(first.tenant, {})
        objects = self.objects(first, context)
        for at, one in enumerate(request.objects):
            if self.server.full and at:
                reply.errors.add(index=at, error="store is read-only")
            else:
                objects[UUID(one.uuid).bytes] = np.frombuffer(one.vectors[0].vector_bytes, "<f4")
        return reply

    def BatchDelete(self, request, context):
        objects, ids = self.objects(request, context), request.filters.value_text_array.values[:MOST_RESULTS]
        if self.server.full:
            return batch_delete_pb2.BatchDeleteReply(matches=len(ids), failed=len(ids))
        deleted = sum(objects.pop(UUID(id).bytes, None) is not None for id in ids)
        return batch_delete_pb2.BatchDeleteReply(matches=deleted, successful=deleted)

    def Search(self, request, context):
        if request.limit > MOST_RESULTS:
            context.abort(grpc.StatusCode.UNKNOWN, "query maximum results exceeded")
        query = np.frombuffer(request.near_vector.vectors[0].vector_bytes, "<f4")
        found = nearest(dict(self.objects(request, context)), query, request.limit)
        return search_get_pb2.SearchReply(results=[{"metadata": {"id_as_bytes": id}} for id in found])

    def Aggregate(self, request, context):
        return aggregate_pb2.AggregateReply(single_result={"objects_count": len(self.objects(request, context))})

    def objects(self, request, context):
        if self.server.key_header not in context.invocation_metadata():
            context.abort(grpc.StatusCode.UNAUTHENTICATED, "invalid api key")
        if request.tenant not in (tenants := self.server.tenants.get(request.collection, {})):
            context.abort(grpc.StatusCode.UNKNOWN, f'tenant not found: "{request.tenant}"')
        return tenants[request.tenant]
