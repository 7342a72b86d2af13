// The "Insert link" popup, also on Ctrl+K. With the caret in a link, it changes that link.
import { on } from "../ui/events.js";
import { closePopups } from "../ui/popups.js";
import { editorOf } from "./editor.js";
import { around, focusBody, selectionOf, selectTyped } from "./format.js";

const part = (popup, name) => popup.querySelector(`[data-link-${name}]`);

function toUrl(typed) {
  const mail = /^[^\s@/:]+@[^\s@/:]+$/.test(typed);
  const url = /^[a-z][a-z+-]*:(?!\d)/i.test(typed) ? typed : `${mail ? "mailto:" : "http://"}${typed}`;
  return /^(https?:\/\/|mailto:)\S+$/i.test(url) && URL.canParse(url) ? url : null;
}

function apply(popup) {
  const editor = editorOf(popup);
  const typed = part(popup, "url").value.trim();
  const url = toUrl(typed);
  if (!url) {
    part(popup, "error").textContent = "Enter a web address or an email address.";
    return;
  }
  const text = part(popup, "text").value || typed;
  closePopups();
  focusBody(editor);
  const link = around(selectionOf(editor), "a");
  if (link) getSelection().selectAllChildren(link);
  if (getSelection().toString() !== text) {
    document.execCommand("insertText", false, text);
    selectTyped(text);
  }
  document.execCommand("createLink", false, url);
  getSelection().collapseToEnd();
}

on("popup:open", "[data-link]", (popup) => {
  const range = selectionOf(editorOf(popup));
  const link = around(range, "a");
  part(popup, "text").value = link?.textContent ?? range?.toString() ?? "";
  part(popup, "url").value = link?.getAttribute("href") ?? "";
  part(popup, "error").textContent = "";
});

on("click", "[data-link-apply]", (button) => apply(button.closest("[data-link]")));

on("keydown", "[data-link] input", (input, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  apply(input.closest("[data-link]"));
});

on("keydown", "[data-editor] [data-body]", (body, event) => {
  if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  body.closest("form").querySelector("[data-link]").previousElementSibling.click();
});
