"""What axe-core and our own checks find wrong with a page."""

from chromium import FIGURE_FAULTS
from static_site import OVERFLOW

VIOLATIONS = """async (part) => {
  const { violations } = await axe.run(part, { resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 99)} ${node.failureSummary}`));
}"""


def faults(page, part, axe):
    page.evaluate(axe)
    found = page.evaluate(VIOLATIONS, part)
    return found + page.evaluate(OVERFLOW) + page.evaluate(FIGURE_FAULTS)
