import io
import json

from tests.readers.samples import lines


def exported(db, **options):
    out = io.StringIO(newline="")
    db.export(out, **options)
    return out.getvalue()


def records(db, **labels):
    return [json.loads(line) for line in exported(db, **labels).splitlines()]


def load(db, data, **options):
    """Import text, or a list of values as JSON Lines, from a stream."""
    return db.import_file(io.BytesIO((data if isinstance(data, str) else lines(*data)).encode()), **options)
