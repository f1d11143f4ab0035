"""Has a class compile each case in a file, runs it, and compares the result."""

import sys

from chromium import chromium, new_page
from same_results import assert_same

with chromium() as browser:
    assert_same(new_page(browser), f"http://class.test:{sys.argv[1]}/", sys.argv[2])
