"""Runs each case in a file as live functions, and compares the result."""

import sys

from chromium import chromium, new_page
from playground import Playground
from same_results import assert_same
from static_site import serve

playground = Playground()
with chromium() as browser:
    assert_same(new_page(browser), serve(sys.argv[1], playground), sys.argv[2])
assert playground.sent and len(playground.sent) == len(set(playground.sent))
for source in playground.sent:
    assert "check::" not in source and "perfect_play" not in source, source
