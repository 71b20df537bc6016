"""A support desk for two companies: shared knowledge, a profile for each customer, and an open case."""

from tempfile import TemporaryDirectory

from retentive import Retentive

with TemporaryDirectory() as folder, Retentive(f"{folder}/memory.db") as db:
    db.scope(tenant="acme").remember("Routers are replaced free of charge within two years", key="warranty")

    rosa = db.scope(tenant="acme", user="rosa")
    rosa.remember("On the Basic plan", key="plan")
    rosa.remember("On the Fibre plan", key="plan")
    case = rosa.remember("Case 4417: the router drops its connection every evening", kind="task", pinned=True)

    print("Profile:", {key: memory.text for key, memory in rosa.profile().items()})
    print(rosa.context("Can I get my router replaced?"))
    print("Another company's Rosa:", db.scope(tenant="globex", user="rosa").recall("router"))

    rosa.complete(case.id)
    rosa.correct(case.id, pinned=False)
    print("Open cases:", rosa.tasks())
