from collections import Counter

from tests.fakes import ScriptedCurator


class ScriptedWriter(ScriptedCurator):
    """Always writes `text`, after calling `meanwhile`. It keeps the material that it was shown."""

    def __init__(self, text, **options):
        super().__init__(**options)
        self.text, self.shown, self.meanwhile = text, [], lambda: None

    def write(self, instruction, material):
        if self.broken:
            raise ConnectionError("the writer is down")
        self.shown.append(material)
        self.meanwhile()
        return self.text

    def take_usage(self):
        return Counter()
