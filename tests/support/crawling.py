"""Fetching all that a page needs, as a browser would find it."""

import json
import re
from collections import deque
from urllib.error import HTTPError
from urllib.parse import urldefrag, urljoin

NAMED_IN = {
    "text/html": r'"(/(?:static/|faces/|manifest\.)[^"]+)"',
    "text/css": r'(?:url\(|@import )"?(?!data:|#)([^")]+)',
    "text/javascript": r"""\b(?:from|import) ?\(?["'](\.\.?/[^"']+)""",
}


def crawl(opener, url, paths):
    """The body of each page by its path, and of every file that those lead to. A missing one fails."""
    bodies = {}
    waiting = deque((path, "the test") for path in paths)
    while waiting:
        address, named_by = waiting.popleft()
        path, symbol = urldefrag(address)
        if path not in bodies:
            try:
                with opener.open(url + path) as response:
                    bodies[path] = response.read()
                    named = _named_in(bodies[path], response.headers.get_content_type())
            except HTTPError as error:
                raise AssertionError(f"{path}, named by {named_by}: {error}") from None
            waiting += ((urljoin(path, each), path) for each in named)
        assert not symbol or f'id="{symbol}"'.encode() in bodies[path], f"{address}, named by {named_by}"
    return bodies


def _named_in(body, content_type):
    if content_type == "application/manifest+json":
        return [icon["src"] for icon in json.loads(body)["icons"]]
    return re.findall(NAMED_IN[content_type], body.decode()) if content_type in NAMED_IN else []
