// The formatting bar. Edits go through execCommand, the only way into the browser's undo history.
import { on } from "../ui/events.js";
import { editorOf } from "./editor.js";

const selections = new WeakMap();

/** What was last selected in the body, even if a menu has the focus now. */
export const selectionOf = (editor) => selections.get(editor);

export function focusBody(editor) {
  const range = selections.get(editor);
  editor.body.focus();
  if (!range) return;
  getSelection().removeAllRanges();
  getSelection().addRange(range);
}

/** Select `text`, which has just been inserted before the caret. */
export function selectTyped(text) {
  const { focusNode, focusOffset } = getSelection();
  getSelection().setBaseAndExtent(focusNode, Math.max(0, focusOffset - text.length), focusNode, focusOffset);
}

export function around(range, selector) {
  const node = range?.commonAncestorContainer;
  return (node?.closest ? node : node?.parentElement)?.closest(`[data-body] ${selector}`);
}

function showState(editor) {
  for (const button of editor.form.querySelectorAll("[data-command][aria-pressed]")) {
    const { command } = button.dataset;
    const active = command === "quote" ? around(selections.get(editor), "blockquote") : document.queryCommandState(command);
    button.setAttribute("aria-pressed", Boolean(active));
  }
}

function remember() {
  const body = document.activeElement?.closest("[data-body]");
  const editor = body && editorOf(body);
  if (!editor || !body.contains(getSelection().anchorNode)) return;
  selections.set(editor, getSelection().getRangeAt(0).cloneRange());
  showState(editor);
}

document.addEventListener("selectionchange", remember);
// "selectionchange" comes late, and a fast agent's next click or key can overtake it.
for (const type of ["mousedown", "keydown"]) document.addEventListener(type, remember, true);

// With nothing selected the browser's "removeFormat" does nothing, so it is kept for the letters that come next.
let plainNext = false;
document.addEventListener("mousedown", () => (plainNext = false), true);
document.addEventListener("keydown", ({ key }) => (plainNext &&= key.length === 1 || key === "Shift"), true);

on("input", "[data-editor] [data-body]", (body, { inputType, data }) => {
  if (!plainNext || inputType !== "insertText" || !data) return;
  plainNext = false;
  selectTyped(data);
  document.execCommand("removeFormat");
  getSelection().collapseToEnd();
});

on("mousedown", "[data-editor] button[data-command]", (button, event) => event.preventDefault());

on("click", "[data-editor] [data-command]", (button) => {
  const editor = editorOf(button);
  const { command, value } = button.dataset;
  // Selecting again would forget a style that was switched on for the next letters.
  if (document.activeElement !== editor.body) focusBody(editor);
  remember();
  document.execCommand("styleWithCSS", false, command === "foreColor");
  if (command === "removeFormat" && getSelection().isCollapsed) plainNext = true;
  else if (command !== "quote") document.execCommand(command, false, value);
  else if (around(selections.get(editor), "blockquote")) document.execCommand("outdent");
  else document.execCommand("formatBlock", false, "blockquote");
  remember();
});

on("click", "[data-editor] [data-toggle-format]", (button) => {
  const bar = button.form.querySelector(".editor-format");
  bar.hidden = !bar.hidden;
  button.setAttribute("aria-pressed", !bar.hidden);
});

// The blank space under a short message is part of it.
on("click", "[data-editor] .editor-page", (page, event) => event.target === page && focusBody(editorOf(page)));
