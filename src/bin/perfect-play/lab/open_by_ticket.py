"""JupyterLab's settings: the browser gets a ticket, and not the token."""

import os
import subprocess
import webbrowser


class ByTicket(webbrowser.BaseBrowser):
    """Keeps the token off a browser's command line. See ticket.rs."""

    def __init__(self, browser: webbrowser.BaseBrowser) -> None:
        super().__init__("perfect-play")
        self.browser = browser

    def open(self, url: str, new: int = 0, autoraise: bool = True) -> bool:
        # It ends when this process does, and so closes its standard input.
        self.issuer = subprocess.Popen(
            [os.environ["PERFECT_PLAY_COMMAND"], "ticket"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        print(url, file=self.issuer.stdin, flush=True)
        ticket = self.issuer.stdout.readline().strip()
        return bool(ticket) and self.browser.open(ticket, new, autoraise)


try:
    webbrowser.register("perfect-play", None, ByTicket(webbrowser.get()))
except webbrowser.Error:
    pass  # There is no browser. Jupyter has printed the address.
