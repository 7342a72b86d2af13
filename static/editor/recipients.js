// Recipient chips. The red of an invalid one is a hint; the server decides when the message is sent.
import { on } from "../ui/events.js";
import { editorOf } from "./editor.js";

export const BOX = '[data-recipients] > [role="combobox"]';
const ATOM = "[\\p{L}\\p{N}_!#$%&'*+/=?^`{|}~-]+";
const LABEL = "(?!-)[\\p{L}\\p{N}-]{1,63}(?<!-)";
const EMAIL = new RegExp(`^${ATOM}(\\.${ATOM})*@(${LABEL}\\.)+(?!\\d+$)${LABEL}$`, "u");
const ENTRY = /(?:"(?:\\.|[^"\\])*"|<[^<>]*>|[^,;\n\t])+/g;

export const isEmail = (text) => EMAIL.test(text);

function read(text) {
  const [, name = "", email = text] = text.match(/^(.*?)\s*<\s*([^<>\s][^<>]*?)\s*>$/) ?? [];
  return { email, name: name.replace(/^"(.*)"$/, (all, inner) => inner.replace(/\\(.)/g, "$1")) };
}

function split(text) {
  const entries = (text.match(ENTRY) ?? []).map((entry) => entry.trim()).filter(Boolean);
  return entries.flatMap((entry) => (entry.split(/\s+/).every(isEmail) ? entry.split(/\s+/) : [entry]));
}

function addChip(box, text) {
  const { name, email } = read(text);
  const others = [...box.parentElement.querySelectorAll(".recipient")];
  if (others.some((other) => other.dataset.tip.toLowerCase() === email.toLowerCase())) return;
  const chip = box.form.querySelector("[data-chip]").content.firstElementChild.cloneNode(true);
  const valid = isEmail(email);
  chip.classList.toggle("invalid", !valid);
  chip.dataset.tip = email;
  chip.ariaLabel = `${name ? `${name} <${email}>` : email}${valid ? "" : " (invalid address)"}`;
  Object.assign(chip.querySelector("input"), { name: box.name, value: text });
  chip.querySelector("span").textContent = name || email;
  chip.querySelector("button").ariaLabel = `Remove ${name || email}`;
  box.before(chip);
}

/** Turn `text` into chips, in place of what is typed in the box. */
export function commit(box, text = box.value) {
  if (!text) return;
  for (const entry of split(text)) addChip(box, entry);
  box.value = "";
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function removeChip(chip) {
  const box = chip.parentElement.querySelector(BOX);
  chip.remove();
  box.focus();
  editorOf(box).changed();
  return box;
}

on("keydown", BOX, (box, event) => {
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey) return;
  const quoting = box.value.split('"').length % 2 === 0;
  const separator = [",", ";"].includes(event.key) && !quoting;
  if (event.key === "Enter" || separator || (event.key === " " && isEmail(box.value))) commit(box);
  else if (event.key === "Backspace" && !box.value && box.previousElementSibling) removeChip(box.previousElementSibling);
  else return;
  event.preventDefault();
});

on("paste", BOX, (box, event) => {
  const pasted = event.clipboardData.getData("text/plain");
  const text = box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd);
  if (!split(text).some((entry) => isEmail(read(entry).email))) return;
  event.preventDefault();
  commit(box, text);
});

// New chips can wrap and move what is under the pointer, so after a press they wait for its click to land.
let pressed = false;
document.addEventListener("mousedown", () => (pressed = true), true);
for (const type of ["mouseup", "dragend", "keydown"]) document.addEventListener(type, () => (pressed = false), true);

on("focusout", BOX, (box) => {
  if (!box.value || document.activeElement === box) return;
  if (pressed) document.addEventListener("mouseup", () => commit(box), { once: true });
  else commit(box);
});

on("click", "[data-remove-recipient]", (button) => removeChip(button.closest(".recipient")));
on("click", "[data-recipients]", (field, event) => event.target === field && field.querySelector(BOX).focus());

on("dblclick", "[data-recipients] .recipient > span", (label) => {
  const { value } = label.parentElement.querySelector("input");
  commit(label.closest("[data-recipients]").querySelector(BOX));
  removeChip(label.parentElement).value = value;
});

on("click", "[data-editor] [data-reveal]", (button) => {
  const row = button.form.querySelector(`[data-row="${button.dataset.reveal}"]`);
  row.hidden = false;
  row.querySelector(BOX).focus();
  button.hidden = true;
});
