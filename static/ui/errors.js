// A refusal shows in the [data-error] of the form or dialog that asked, or else in the snackbar.
import { on } from "./events.js";

export function showNotice(text) {
  const bar = Object.assign(document.createElement("div"), { className: "snackbar" });
  const dismiss = Object.assign(document.createElement("button"), { type: "button", textContent: "Dismiss" });
  dismiss.dataset.dismiss = "";
  bar.append(Object.assign(document.createElement("span"), { textContent: text }), dismiss);
  document.getElementById("notice").replaceChildren(bar);
}

export function showError(source, text) {
  const slot = source?.closest?.("form, .dialog")?.querySelector("[data-error]");
  if (!slot) return showNotice(text);
  slot.textContent = text;
  slot.scrollIntoView({ block: "nearest" });
}

function sentence(xhr) {
  try {
    return JSON.parse(xhr.responseText).detail;
  } catch {
    return `The server could not do that (error ${xhr.status}). Nothing was changed.`;
  }
}

document.addEventListener("htmx:responseError", ({ detail }) => showError(detail.elt, sentence(detail.xhr)));
document.addEventListener("htmx:historyCacheMissLoadError", ({ detail }) => showNotice(sentence(detail.xhr)));
document.addEventListener("htmx:sendError", ({ detail }) => showError(detail.elt, "The server can't be reached."));
on("click", "[data-dismiss]", (button) => button.closest(".snackbar").remove());
