import os

import platformdirs
import pytest

from hexpop.engine.errors import HexpopError
from hexpop.tools.export.web import suppliers
from hexpop.tools.export.web.runtime import get_runtime


@pytest.fixture(scope="session", autouse=True)
def web_cache():
    """Tests keep a cache of their own between runs, and fill it only through npm and pip."""
    folder = os.environ.get("HEXPOP_CACHE") or platformdirs.user_cache_dir("hexpop-tests", False)
    download = suppliers._download

    def download_locally(address):
        if not address.startswith("http://127.0.0.1:"):
            raise suppliers.SupplyError("tests do not ask it")
        return download(address)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEXPOP_CACHE", folder)
        patch.setattr(suppliers, "_download", download_locally)
        yield


@pytest.fixture(scope="session")
def web_runtime(web_cache):
    """The real Pyodide and wheels. An export that follows finds them in the cache."""
    try:
        return get_runtime(None, print)
    except HexpopError as error:
        pytest.skip(f"a web page needs npm and pip, once: {error}")
