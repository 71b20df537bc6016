import pytest

from tests.fakes import ScriptedReader
from tests.support import scripted


@pytest.fixture
def reader(request):
    """Follows the module's `SCRIPT` and `VERDICTS`."""
    return ScriptedReader(getattr(request.module, "SCRIPT", None), getattr(request.module, "VERDICTS", None))


@pytest.fixture
def open_read(open_store, reader):
    """Opens the store with that curator, no real model, and any of the policy's options."""
    return lambda **policy: open_store(**scripted(**policy) | {"curator": reader})
