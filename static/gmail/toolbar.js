// A [data-act] posts its action: for its own row, for the whole list with data-whole, or else for the selection.
import { on } from "../ui/events.js";
import { isWhole, selected } from "./selection.js";

/** The fields that tell the server which conversations `control` acts on. */
export function targetOf(control) {
  const { in: list, back } = document.getElementById("actions").dataset;
  const row = control.closest(".row");
  if ("whole" in control.dataset || (!row && isWhole())) return { in: list, whole: 1 };
  return { in: list, threads: (row ? [row] : selected()).map((item) => item.dataset.thread), ...(back && { back }) };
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
