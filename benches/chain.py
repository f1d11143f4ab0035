"""`solve chain` beside SCIP: python benches/chain.py COMMAND SECONDS BOARD...

It needs `pip install pyscipopt`. Each has one core and that many seconds for a
board. It fails if either finds a chain that passes the other's ceiling.
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterable

from pyscipopt import SCIP_RESULT, Conshdlr, Model, quicksum


class Chains(Conshdlr):
    """A loop through an imaginary 0. Other loops are cut off as they appear."""

    def __init__(self, model: Model, size: int) -> None:
        self.scip, numbers = model, range(1, size + 1)
        pairs = [(a, b) for a in numbers for b in [0, *range(2 * a, size + 1, a)]]
        self.links = {pair: model.addVar(vtype="B") for pair in pairs}
        self.used = {n: model.addVar(vtype="B", obj=1) for n in numbers}
        ends: dict[int, list] = {n: [] for n in [0, *numbers]}
        for pair, link in self.links.items():
            for number in pair:
                ends[number].append(link)
        for number, own in ends.items():
            model.addCons(quicksum(own) == 2 * self.used.get(number, 1))
        for number in range(2, size // 2 + 1):
            self.forbid(range(number, size + 1, number))
        model.setMaximize()

    def forbid(self, numbers: Iterable[int]) -> None:
        inside = set(numbers)
        links = [link for pair, link in self.links.items() if inside.issuperset(pair)]
        others = [self.used[number] for number in sorted(inside)[1:]]
        self.scip.addCons(quicksum(links) <= quicksum(others))

    def loops(self, solution: object = None) -> list[frozenset[int]]:
        groups: dict[int, frozenset[int]] = {}
        for (a, b), link in self.links.items():
            if self.scip.getSolVal(solution, link) > 0.5:
                both = frozenset([a, b, *groups.get(a, []), *groups.get(b, [])])
                groups.update(dict.fromkeys(both, both))
        return [group for group in set(groups.values()) if 0 not in group]

    def conscheck(self, _: object, solution: object, *rest: object) -> dict:
        is_chain = not self.loops(solution)
        return {"result": SCIP_RESULT.FEASIBLE if is_chain else SCIP_RESULT.INFEASIBLE}

    def consenfolp(self, *rest: object) -> dict:
        loops = self.loops()
        for loop in loops:
            self.forbid(loop)
        return {"result": SCIP_RESULT.CONSADDED if loops else SCIP_RESULT.FEASIBLE}

    def conslock(self, _: object, kind: int, up: int, down: int) -> None:
        for link in self.links.values():
            self.scip.addVarLocksType(link, kind, up + down, up + down)


def by_scip(size: int) -> tuple[int, int]:
    model = Model()
    last = {"enfopriority": -1, "chckpriority": -1, "needscons": False}
    model.includeConshdlr(Chains(model, size), "loops", "", **last)
    model.hideOutput()
    model.setParams({"limits/time": SECONDS, "misc/usesymmetry": 0})
    model.optimize()
    found = round(model.getPrimalbound()) if model.getNSols() else 1
    return found, int(min(model.getDualbound() + 1e-6, size))


def by_the_book(size: int) -> tuple[int, int]:
    question = ["solve", "chain", str(size), "--seconds", str(SECONDS), "--json"]
    answer = json.loads(subprocess.check_output([COMMAND, *question]))
    return len(answer["chain"]), answer["at_most"]


COMMAND, SECONDS = sys.argv[1], float(sys.argv[2])
for board in map(int, sys.argv[3:]):
    ranges = []
    for name, search in [("ours", by_the_book), ("SCIP", by_scip)]:
        start = time.perf_counter()
        ranges.append(search(board))
        taken = time.perf_counter() - start
        print(f"{board}, {name}: {ranges[-1]} in {taken:.2f} s", flush=True)
    assert max(low for low, _ in ranges) <= min(high for _, high in ranges)
