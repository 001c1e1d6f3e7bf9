"""Packs the files of a page's Python into one download, which `static/bundle.js` reads."""

import gzip
import json
from collections.abc import Mapping


def bundle(files: Mapping[str, bytes]) -> bytes:
    """Gzipped: a line of JSON that lists each path and size, and then the contents.

    A browser unpacks this by itself while Python starts. A zip would have to wait for Python.
    """
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths])
    return gzip.compress(b"".join([f"{index}\n".encode(), *map(files.__getitem__, paths)]), mtime=0)
