// If a script of the page does not arrive, none of them runs, so this one stands apart to say so.
addEventListener("error", (event) => {
  if (event.target instanceof HTMLScriptElement) {
    document.getElementById("progress").hidden = true;
    document.getElementById("status").textContent = location.protocol === "file:"
      ? "Podbay must come from a web server, and not straight from a folder. ./run-web starts one."
      : "Podbay could not be downloaded. Check your connection, and load the page again.";
  }
}, true);
