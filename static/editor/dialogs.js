// The dialogs that work on an editor, Schedule send's picker and Templates. A [data-editor-dialog] fetches one.
import { hold } from "../ui/busy.js";
import { closeDialog } from "../ui/dialogs.js";
import { showError } from "../ui/errors.js";
import { on } from "../ui/events.js";
import { editorOf } from "./editor.js";
import { ask } from "./requests.js";

let editor, sendUrl, caret;

on("focusout", "[data-editor] [data-body]", () => {
  caret = getSelection().rangeCount ? getSelection().getRangeAt(0).cloneRange() : null;
});

on("click", "[data-editor-dialog]", (button) => {
  [editor, sendUrl] = [editorOf(button), button.value];
  htmx.ajax("GET", button.dataset.editorDialog, { source: "#dialog", target: "#dialog" });
});

on("submit", "[data-schedule]", async (form, event) => {
  event.preventDefault();
  const query = new URLSearchParams(new FormData(form));
  const release = hold();
  try {
    await ask(`later/check?${query}`);
    closeDialog();
    await editor.end(`${sendUrl}?${query}`);
  } catch (error) {
    showError(form, error.message);
  } finally {
    release();
  }
});

on("htmx:configRequest", "[data-takes-draft]", (source, { detail }) => {
  const body = editor.body.cloneNode(true);
  for (const part of body.querySelectorAll(":scope > .quote, .signature")) part.remove();
  detail.parameters.subject = editor.fields.subject?.value ?? "";
  detail.parameters.html = body.innerHTML;
});

on("click", ".later-template [data-insert]", ({ dataset }) => {
  closeDialog();
  const { body, fields } = editor;
  const at = caret && body.contains(caret.commonAncestorContainer) ? caret : null;
  body.focus();
  if (at) getSelection().setBaseAndExtent(at.startContainer, at.startOffset, at.endContainer, at.endOffset);
  document.execCommand("insertHTML", false, dataset.insert);
  if (fields.subject && !fields.subject.value.trim()) fields.subject.value = dataset.subject;
  editor.changed();
});
