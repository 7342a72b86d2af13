// A refusal shows in the [data-error] of the form or dialog that asked, or else in the snackbar.
import { element } from "./elements.js";
import { on } from "./events.js";

function showNotice(text) {
  const dismiss = element("button", { type: "button", "data-dismiss": "" }, "Dismiss");
  document.getElementById("notice").replaceChildren(element("div", { class: "snackbar" }, element("span", {}, text), dismiss));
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
