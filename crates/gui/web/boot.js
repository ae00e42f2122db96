// Runs first, and in any browser, so that one too old for the other scripts is told so.

if (/^zh/i.test(navigator.language)) document.documentElement.lang = "zh";

function tooOld() {
  document.body.setAttribute("data-state", "too-old");
}

if (!window.WebAssembly || !("noModule" in document.createElement("script"))) tooOld();

// A script that cannot be parsed never runs, and its element reports nothing.
addEventListener("error", function (event) {
  if (event.error instanceof SyntaxError) tooOld();
});
