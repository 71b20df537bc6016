"""A support desk for two companies. A new agent resumes a customer's case from what was said, and nothing else."""

from datetime import UTC, datetime, timedelta
from tempfile import TemporaryDirectory

from retentive import Retentive

FIRST_CONTACT = [
    {"role": "user", "content": "Hi, my name is Rosa Imbert. My router drops its connection every evening."},
    {"role": "tool", "name": "line_test", "content": '{"fault": "router", "replacement_order": 4417}'},
    {
        "role": "assistant",
        "content": "I've ordered you a replacement router, order 4417. I'll send you the tracking number by Friday.",
    },
]

with TemporaryDirectory() as folder, Retentive(f"{folder}/memory.db") as db:
    db.scope(tenant="acme").remember("Routers are replaced free of charge within two years", key="warranty")

    rosa = db.scope(tenant="acme", user="rosa")
    rosa.observe(FIRST_CONTACT, thread="first", at=datetime.now(UTC) - timedelta(days=2))
    print("Profile:", {key: memory.text for key, memory in rosa.profile().items()})
    print("Open:", [task.text for task in rosa.tasks()])

    print(rosa.context("Hi, me again. Any update?"))
    print("Another company's Rosa:", db.scope(tenant="globex", user="rosa").recall("router"))

    rosa.observe({"role": "assistant", "content": "I've just sent you the tracking number, RM 5520."}, thread="second")
    print("Still open:", [task.text for task in rosa.tasks()])
