// Every page's one script. It is not a module, because a browser loads none in
// a page that was opened from a folder, and nothing would say what is missing.

// The reader may turn the page before cells/secret.js has loaded.
try {
  const secret = new URL(location.href).searchParams.get("token");
  if (secret !== null) sessionStorage.setItem("perfect-play/secret", secret);
} catch {
  // With no storage, it stays in the address.
}

// The print page joins all the chapters, and keeps its listings and pictures.
if (!/\/print(\.html)?$/.test(location.pathname)) {
  const page = JSON.parse(document.querySelector("script.cells")?.textContent ?? "{}");
  // The printer in the menu prints this page, and the cover's the whole book.
  if (!document.querySelector(".cover")) {
    document.querySelector('.menu-bar a[href$="print.html"]')?.addEventListener("click", (event) => {
      event.preventDefault();
      print();
    });
  }
  if (location.protocol !== "file:") {
    /** @param {unknown} error */
    const admit = (error) => {
      console.error(error);
      document.querySelector(".unloaded")?.removeAttribute("hidden");
    };
    import("./cells/main.js")
      .then(({ start }) => start(page))
      .catch(admit)
      // A link to a game scrolls to it, once the editors have moved it.
      .then(() => page.games && import("./play/main.js"))
      .catch(admit);
  } else {
    for (const figure of document.querySelectorAll("figure[data-play], figure[data-live], .stage, [data-play=worksheet]")) {
      const note = document.createElement("p");
      note.className = "unserved";
      note.innerHTML = `You can play this, and change the cells, once the book is on a
        web server. A browser will not run them from a folder. In this folder, run
        <code>python3 -m http.server</code> and open the address that it prints.`;
      figure.prepend(note);
    }
  }
}
