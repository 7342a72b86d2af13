// When a page is drawn again at the same URL, each [data-keep-scroll] (which needs an id) stays where it was.
// With data-keep-scroll="always" it stays across pages too, as a navigation pane does.
import { on } from "./events.js";

let before = { url: "", offsets: [] };

document.addEventListener("htmx:beforeSwap", () => {
  const panes = [...document.querySelectorAll("[data-keep-scroll]")];
  before = { url: location.href, offsets: panes.map((pane) => [pane.id, pane.scrollTop]) };
});

document.addEventListener("htmx:afterSettle", () => {
  for (const [id, top] of before.offsets.splice(0)) {
    const pane = document.getElementById(id);
    if (pane && (before.url === location.href || pane.dataset.keepScroll === "always")) pane.scrollTop = top;
  }
});

// A preserved editor is still there after a redraw, and would take the focus each time.
on("focusin", "[hx-preserve] [autofocus]", (field) => field.removeAttribute("autofocus"));
