"""A cell under `serve`, as its reader sees it."""


class Bench:
    def __init__(self, page, which):
        """`which` is the cell's place, or else some of its code."""
        cells = page.locator(".cell")
        if isinstance(which, str):
            page.locator(".bench").first.wait_for(state="attached")
            codes = page.locator(".editor .coloured").all_text_contents()
            which = next(i for i, code in enumerate(codes) if which in code)
        self.cell = cells.nth(which)
        self.code = self.cell.locator(".editor textarea")
        self.output = self.cell.locator(":scope > .output, figure > .still").last
        self.stale = self.cell.locator(".stale-note")
        self.trouble = self.cell.locator(".trouble")
        self.status = self.cell.locator(".tools [role=status]")

    def button(self, name):
        return self.cell.locator(".bench").get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()

    def run(self, code):
        self.code.fill(code)
        self.click("Run")

    def change(self, old, new):
        self.cell.evaluate(
            "c => c.querySelector('details.code')?.setAttribute('open', '')"
        )
        assert old in self.code.input_value()
        self.code.fill(self.code.input_value().replace(old, new))
