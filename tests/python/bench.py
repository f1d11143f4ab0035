"""A cell, as its reader sees it."""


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
        self.needs_compiler = self.cell.locator(".needs-compiler")

    def button(self, name):
        return self.cell.locator(".bench").get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()

    def run(self, code):
        self.code.fill(code)
        self.click("Run")

    def drag(self, value, pixels):
        handle = self.cell.locator(".values .number").get_by_text(value, exact=True)
        handle.first.hover()
        box, mouse = handle.first.bounding_box(), self.cell.page.mouse
        mouse.down()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        mouse.move(x + pixels, y, steps=20)
        mouse.up()

    def change(self, old, new):
        self.cell.evaluate(
            "c => c.querySelector('details.code')?.setAttribute('open', '')"
        )
        assert old in self.code.input_value()
        self.code.fill(self.code.input_value().replace(old, new))
