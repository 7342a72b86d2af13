// The signature, which follows From.
import { on } from "../ui/events.js";
import { editorOf } from "./editor.js";

function signatureOf(form) {
  const author = form.elements.from?.value.toLowerCase();
  return [...form.querySelectorAll("[data-signature-of]")].find((one) => one.dataset.signatureOf === author);
}

function sign(editor, template) {
  for (const signature of editor.body.querySelectorAll(":scope > .signature")) signature.remove();
  if (template) editor.body.insertBefore(template.content.cloneNode(true), editor.body.querySelector(":scope > .quote"));
  editor.changed();
}

/** Call once From has changed. */
export const followAuthor = (editor) => sign(editor, signatureOf(editor.form));

on("change", '[data-editor] .select input[name="from"]', (field) => followAuthor(editorOf(field)));

on("click", "[data-editor] [data-sign]", (item) => {
  const editor = editorOf(item);
  const template = signatureOf(editor.form) ?? editor.form.querySelector("[data-signature-of]");
  sign(editor, item.dataset.sign === "on" && template);
});
