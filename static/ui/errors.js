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

/** What to tell the user of a request that failed. One that reached no server has no status. */
export function sentence(body, status) {
  try {
    return JSON.parse(body).detail;
  } catch {
    return status ? `The server could not do that (error ${status}).` : "The server can't be reached.";
  }
}

const sentenceOf = (xhr) => sentence(xhr.responseText, xhr.status);

document.addEventListener("htmx:responseError", ({ detail }) => showError(detail.elt, sentenceOf(detail.xhr)));
document.addEventListener("htmx:historyCacheMissLoadError", ({ detail }) => showNotice(sentenceOf(detail.xhr)));
document.addEventListener("htmx:sendError", ({ detail }) => showError(detail.elt, sentence()));
on("click", "[data-dismiss]", (button) => button.closest(".snackbar").remove());
