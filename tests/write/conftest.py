import pytest

from tests.write.support import scripted


@pytest.fixture
def scripted_ada(open_store):
    """Opens Ada's scope with a scripted curator, and any of the policy's options."""
    return lambda *script, **policy: open_store(**scripted(*script, **policy)).scope(user="ada")
