// A [data-act] posts its action: for its own row, for the whole list with data-whole, or else for the selection.
import { on } from "../ui/events.js";
import { isWhole, listOfRows, selected } from "./selection.js";

/** The fields that tell the server which conversations `control` acts on. */
export function targetOf(control) {
  const actions = document.getElementById("actions");
  const { back, thread: open } = actions.dataset;
  const row = control.closest(".row");
  if ("whole" in control.dataset || (!row && isWhole())) return { in: listOfRows(), whole: 1, ...(back && { back }) };
  const items = row ? [row] : selected();
  const threads = items.map((item) => item.dataset.thread);
  return { in: items[0] === actions ? actions.dataset.in : listOfRows(), threads, ...(threads.includes(open) && { back }) };
}

export function post(control, values) {
  htmx.ajax("POST", "mail/act", { source: control, target: "#app", values: { ...targetOf(control), ...values } });
}

export function openDialog(control, url, values) {
  htmx.ajax("GET", url, { source: control, target: "#dialog", values });
}

on("click", "[data-act]", (button) => {
  const { act: action, name, quiet } = button.dataset;
  post(button, { action, ...(action === "move" && { to: name }), ...(quiet !== undefined && { quiet: 1 }) });
});

on("click", "[data-filter-like]", (button) => {
  const senders = new Set(selected().map((item) => item.dataset.sender).filter(Boolean));
  openDialog(button, "mail/filters/new", { from: [...senders].join(" OR ") });
});
