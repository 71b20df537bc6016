"""Which embedder a store's vectors come from. Vectors of two models are never compared."""

from typing import Any, NamedTuple

from retentive import serialization
from retentive.errors import ModelError
from retentive.models.embedders import ENGLISH_MODEL, DefaultEmbedder, Embedder, LocalEmbedder
from retentive.models.space import Calibration, Space, calibrate
from retentive.storage import settings
from retentive.storage.database import Database, Sql


class EmbedderRecord(NamedTuple):
    """What a store knows of its embedder. The defaults are for one that has embedded nothing yet."""

    name: str | None = None
    dimensions: int = 0
    generation: int = 1
    complete: bool = True  # false while it is being re-embedded
    local: dict[str, Any] | None = None  # a LocalEmbedder's arguments

    @property
    def is_upgradable(self) -> bool:
        """Whether it is e5 alone, which the default embedder holds and improves on."""
        return self.name == ENGLISH_MODEL and self.complete


def record(sql: Sql) -> EmbedderRecord:
    return EmbedderRecord(**settings.get(sql, "embedder") or {})


class Spaces:
    """With no embedder chosen, a store uses the local model that it was written with."""

    def __init__(self, database: Database, chosen: Embedder | None) -> None:
        self._database, self._chosen = database, chosen
        self._space: Space | None = None
        if chosen is not None:
            with database.read() as sql:
                if (known := record(sql)).name:
                    self._embedder_for(known)

    def current(self) -> Space:
        """Loads the model if the store has never had one. Call it outside transactions."""
        with self._database.read() as sql:
            if (known := record(sql)).name:
                if self._space is None or self._space.generation != known.generation:
                    calibration = serialization.load(Calibration, settings.get(sql, "calibration"))
                    self._space = Space(self._embedder_for(known), known.generation, calibration)
                return self._space
        self._record(self._chosen or DefaultEmbedder(), replace=False)
        return self.current()

    def switch(self, embedder: Embedder | None) -> None:
        """Begin a new generation of vectors, unless one for this embedder is under way.

        With none given or chosen, a store keeps its embedder unless that can be upgraded.
        """
        with self._database.read() as sql:
            upgrades = self._chosen is None and record(sql).is_upgradable
        embedder = embedder or (DefaultEmbedder() if upgrades else self.current().embedder)
        self._record(embedder, replace=True)
        self._chosen, self._space = embedder, None

    def finish_switch(self, space: Space) -> None:
        with self._database.write() as sql:
            sql.lock("embedder")
            if (known := record(sql)).generation == space.generation:
                settings.put(sql, "embedder", known._replace(complete=True)._asdict())

    def _record(self, embedder: Embedder, *, replace: bool) -> None:
        calibration = calibrate(embedder)
        local = embedder.arguments if type(embedder) is LocalEmbedder else None
        new = EmbedderRecord(embedder.name, len(calibration.query_centre), local=local)
        with self._database.write() as sql:
            sql.lock("embedder")
            if (old := record(sql)).name:
                if not replace or (not old.complete and (old.name, old.dimensions) == (new.name, new.dimensions)):
                    return
                new = new._replace(generation=old.generation + 1, complete=False)
            settings.put(sql, "embedder", new._asdict())
            settings.put(sql, "calibration", serialization.dump(calibration))

    def _embedder_for(self, known: EmbedderRecord) -> Embedder:
        embedder = self._chosen or (LocalEmbedder(**known.local) if known.local else DefaultEmbedder())
        size = getattr(embedder, "__dict__", {}).get("dimensions", known.dimensions)  # asking might load it
        if (embedder.name, size) != (known.name, known.dimensions):
            raise ModelError(
                f"This store's vectors come from {known.name} ({known.dimensions} dimensions), not from this "
                f"{embedder.name}. Open it with that embedder, or re-embed it: `retentive reindex --embedder "
                f"{embedder.name}`, or Retentive(url).reindex(embedder)."
            )
        return embedder


def confirm(sql: Sql, space: Space) -> None:
    """Refuse to search or judge while the store's vectors are not all of this space."""
    if (known := record(sql)).generation != space.generation or not known.complete:
        raise ModelError(
            f"This store is being re-embedded with {known.name}. Wait for that, or finish it with `retentive reindex`."
        )
