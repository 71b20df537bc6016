"""Which embedder a store's vectors come from. Vectors of two models are never compared."""

from typing import Any

from retentive import plain
from retentive.errors import ModelError
from retentive.models.embedders import Embedder, LocalEmbedder
from retentive.models.space import Calibration, Space, calibrate
from retentive.storage import settings
from retentive.storage.database import Database, Sql


class Spaces:
    """With no embedder chosen, a store uses the local model that it was written with."""

    def __init__(self, database: Database, chosen: Embedder | None) -> None:
        self._database, self._chosen = database, chosen
        self._space: Space | None = None
        if chosen is not None:
            with database.read() as sql:
                if record := settings.get(sql, "embedder"):
                    self._embedder_for(record)

    def current(self) -> Space:
        """Loads the model if the store has never had one. Call it outside transactions."""
        with self._database.read() as sql:
            if record := settings.get(sql, "embedder"):
                if self._space is None or self._space.generation != record["generation"]:
                    calibration = plain.load(Calibration, settings.get(sql, "calibration"))
                    self._space = Space(self._embedder_for(record), record["generation"], calibration)
                return self._space
        self._record(self._chosen or LocalEmbedder(), replace=False)
        return self.current()

    def switch(self, embedder: Embedder) -> None:
        """Begin a new generation of vectors, unless one for this embedder is under way."""
        self._record(embedder, replace=True)
        self._chosen, self._space = embedder, None

    def finish_switch(self, space: Space) -> None:
        with self._database.write() as sql:
            record = settings.get(sql, "embedder")
            if record["generation"] == space.generation:
                settings.put(sql, "embedder", record | {"complete": True})

    def _record(self, embedder: Embedder, *, replace: bool) -> None:
        calibration = calibrate(embedder)
        record = {"name": embedder.name, "dimensions": len(calibration.query_centre)}
        with self._database.write() as sql:
            sql.lock("embedder")
            old = settings.get(sql, "embedder")
            if old and (not replace or (not old["complete"] and record.items() <= old.items())):
                return
            local = embedder.arguments if type(embedder) is LocalEmbedder else None
            generation = old["generation"] + 1 if old else 1
            settings.put(sql, "embedder", record | {"generation": generation, "complete": not old, "local": local})
            settings.put(sql, "calibration", plain.dump(calibration))

    def _embedder_for(self, record: dict[str, Any]) -> Embedder:
        embedder = self._chosen or LocalEmbedder(**record["local"] or {})
        size = getattr(embedder, "__dict__", {}).get("dimensions", record["dimensions"])  # asking might load it
        if (embedder.name, size) != (record["name"], record["dimensions"]):
            raise ModelError(
                f"This store's vectors come from {record['name']} ({record['dimensions']} dimensions), not from this "
                f"{embedder.name}. Open it with that embedder, or re-embed it: `retentive reindex --embedder "
                f"{embedder.name}`, or Retentive(url).reindex(embedder)."
            )
        return embedder


def confirm(sql: Sql, space: Space) -> None:
    """Refuse to search or judge while the store's vectors are not all of this space."""
    record = settings.get(sql, "embedder")
    if record["generation"] != space.generation or not record["complete"]:
        raise ModelError(
            f"This store is being re-embedded with {record['name']}. Wait for that, or finish it with "
            "`retentive reindex`."
        )
