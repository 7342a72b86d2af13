// Menus and other popups: a button with aria-haspopup and aria-expanded opens the hidden .popup that follows it.
// data-align="end" on the popup lines up their right edges. A menu item may itself be such a button.
// Choosing an item closes the popup, unless the item is in a [data-stay-open].
import { on, visible } from "./events.js";

const ITEMS = '[role^="menuitem"], [role="option"]';
const MARGIN = 8;
const open = [];

function position(popup, box, beside) {
  Object.assign(popup.style, { left: 0, top: 0, maxHeight: `${innerHeight - 2 * MARGIN}px` });
  const { width, height } = popup.getBoundingClientRect();
  let left = popup.dataset.align === "end" ? box.right - width : box.left;
  let top = box.bottom + height > innerHeight - MARGIN && box.top - height >= MARGIN ? box.top - height : box.bottom;
  if (beside) [left, top] = [box.right + width > innerWidth ? box.left - width : box.right, box.top - 6];
  popup.style.left = `${Math.round(Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN)))}px`;
  popup.style.top = `${Math.round(Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN)))}px`;
}

/** Open `popup` at its opener, or at `point` ({x, y}) for a context menu. It then gets the event "popup:open". */
export function openPopup(popup, opener, point) {
  closePopups(popup);
  popup.hidden = false;
  open.push({ popup, opener });
  if (opener.hasAttribute("aria-haspopup")) opener.setAttribute("aria-expanded", "true");
  popup.dispatchEvent(new CustomEvent("popup:open", { bubbles: true, detail: { opener } }));
  const box = point ? new DOMRect(point.x, point.y) : opener.getBoundingClientRect();
  if (opener.matches('[role="combobox"]')) popup.style.minWidth = `${box.width}px`;
  position(popup, box, opener.matches(ITEMS));
  const first = ['input:not([type="hidden"])', '[aria-selected="true"]', ITEMS, "button"]
    .map((selector) => [...popup.querySelectorAll(selector)].find(visible))
    .find(Boolean);
  first?.focus();
}

function closeTop() {
  const { popup, opener } = open.pop();
  if (popup.contains(document.activeElement)) opener.focus();
  popup.hidden = true;
  if (opener.hasAttribute("aria-haspopup")) opener.setAttribute("aria-expanded", "false");
}

/** Close every open popup but those that hold `inside`. */
export function closePopups(inside = null) {
  while (open.length && !open.at(-1).popup.contains(inside)) closeTop();
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest?.("[aria-haspopup][aria-expanded]");
  const popup = opener?.nextElementSibling;
  if (popup?.matches(".popup")) return popup.hidden ? openPopup(popup, opener) : closePopups(opener);
  const chosen = event.target.closest?.(ITEMS) && !event.target.closest("[data-stay-open]");
  if (event.target.isConnected) closePopups(chosen ? null : event.target);
});

document.addEventListener("keydown", (event) => {
  while (open.length && !open.at(-1).popup.isConnected) open.pop();
  if (!open.length) return;
  const { popup, opener } = open.at(-1);
  const items = [...popup.querySelectorAll(ITEMS)].filter((item) => visible(item) && !item.disabled);
  const at = items.indexOf(event.target);
  if (event.key === "Escape" || (event.key === "ArrowLeft" && at >= 0 && opener.matches(ITEMS))) closeTop();
  else if (event.key === "ArrowDown" && items.length) items[(at + 1) % items.length].focus();
  else if (event.key === "ArrowUp" && items.length) items.at(Math.max(at, 0) - 1).focus();
  else if (at < 0) return;
  else if (event.key === "Tab") return popup.querySelector("input:not([type='hidden'])") || closePopups();
  else if (event.key === "Enter" || event.key === " ") event.target.click();
  else if (event.key === "ArrowRight" && event.target.matches("[aria-haspopup]")) event.target.click();
  else if (event.key.length === 1) {
    const rotated = [...items.slice(at + 1), ...items.slice(0, at + 1)];
    rotated.find((item) => item.textContent.trim().toLowerCase().startsWith(event.key.toLowerCase()))?.focus();
  } else return;
  event.preventDefault();
  event.stopPropagation();
}, true);

on("keydown", '[role="combobox"][aria-haspopup][aria-expanded="false"]:is(button)', (button, event) => {
  if (event.key !== "ArrowDown") return;
  event.preventDefault();
  button.click();
});
