// Not a module, because a browser loads none in a page that was opened from a
// folder, and then there would be nothing to say why the games are missing.

if (location.protocol !== "file:") {
  import("./main.js");
} else if (!location.pathname.endsWith("/print.html")) {
  for (const figure of document.querySelectorAll("figure[data-play]")) {
    const note = document.createElement("p");
    note.className = "unserved";
    note.innerHTML = `You can play this once the book is on a web server. A browser will
      not run it from a folder. In this folder, run
      <code>python3 -m http.server</code> and open the address that it prints.`;
    figure.prepend(note);
  }
}
