"""A cell, as its reader sees it."""

from playwright.sync_api import expect


def codes(page):
    """The code in every editor."""
    page.locator(".bench").first.wait_for(state="attached")
    return page.locator(".editor .preview").all_text_contents()


class Code:
    """A cell's editor, whether or not it has been touched."""

    def __init__(self, cell):
        self.editor = cell.locator(".editor")
        self.preview = self.editor.locator(".preview")
        self.box = self.editor.locator(".cm-content")
        self.faults = self.editor.locator(".fault:visible")
        self.numbers = self.editor.locator(".number:visible")

    def text(self):
        return self.preview.text_content()

    def focus(self):
        self.editor.get_by_role("textbox").focus()
        expect(self.box).to_be_focused()

    def press(self, keys):
        self.focus()
        self.editor.page.keyboard.press(keys)

    def fill(self, text):
        """Pastes over everything."""
        self.press("ControlOrMeta+a")
        if text:
            self.box.evaluate(PASTE, text)
        else:
            self.editor.page.keyboard.press("Backspace")
        self.holds(text)

    def holds(self, text):
        expect(self.preview).to_have_js_property("textContent", text)


PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


class Bench:
    def __init__(self, page, which):
        """`which` is the cell's place, or else some of its code."""
        if isinstance(which, str):
            which = next(i for i, code in enumerate(codes(page)) if which in code)
        self.cell = page.locator(".cell").nth(which)
        self.code = Code(self.cell)
        self.output = self.cell.locator(":scope > .output, figure > .still").last
        self.stale = self.cell.locator(".stale-note")
        self.trouble = self.cell.locator(".trouble")
        self.status = self.cell.locator(".tools [role=status]")
        self.scope = self.cell.locator(".scope")
        self.needs_compiler = self.cell.locator(".needs-compiler")

    def button(self, name):
        return self.cell.locator(".bench").get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()

    def run(self, code):
        self.code.fill(code)
        self.click("Run")

    def drag(self, value, pixels):
        handle = self.code.numbers.get_by_text(value, exact=True)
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
        assert old in self.code.text()
        self.code.fill(self.code.text().replace(old, new))
