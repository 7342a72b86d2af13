// Drawing the page again. Styling and laying out elements is most of a redraw, so inside each [data-steady] what is just
// as the server now sends it stays where it is. All else is replaced, so the result is that of a new page.
// htmx would first send events to each element that goes. Nothing needs them: no hx-trigger polls or listens elsewhere.
const CONTAINER = "button, div, form, header, main, nav, section, ul";
// Scripts switch these to suit the selection.
const SWITCHES = ["disabled", "hidden"];
// Equal markup doesn't show what a template holds, and the others act when they arrive.
const NEVER_STAYS = "template, [autofocus], [hx-trigger], [hx-preserve], :focus";

let redraws = 0;

/** It changes whenever the page is drawn again, as against a part of it such as a dialog. */
export const drawing = () => redraws;

function ancestors(elements, root) {
  const found = new Set();
  for (const element of elements) {
    for (let node = element; node !== root && !found.has(node); node = node.parentNode) found.add(node);
  }
  return found;
}

function isEdited(field) {
  if (!["checkbox", "radio"].includes(field.type)) return field.value !== field.defaultValue;
  return field.checked !== field.defaultChecked || field.indeterminate;
}

function haveSameAttributes(old, fresh) {
  const names = [...old.getAttributeNames(), ...fresh.getAttributeNames()];
  return names.every((name) => SWITCHES.includes(name) || old.getAttribute(name) === fresh.getAttribute(name));
}

class Redraw {
  added = [];

  constructor(app) {
    const edited = [...app.querySelectorAll("input, textarea")].filter(isEdited);
    this.holders = ancestors(app.querySelectorAll("[data-steady]"), app);
    this.stale = ancestors([...edited, ...app.querySelectorAll(NEVER_STAYS)], app);
  }

  /** "whole" if `old` can stand for `fresh`, and "shell" if it can once it has the children of `fresh`. */
  likeness(old, fresh, steady) {
    if (old.nodeName !== fresh.nodeName) return null;
    if (old.nodeType !== Node.ELEMENT_NODE) return old.isEqualNode(fresh) && "whole";
    if (!steady && !this.holders.has(old)) return null;
    if ((steady || "steady" in old.dataset) && !this.stale.has(old) && old.isEqualNode(fresh)) return "whole";
    return old.matches(CONTAINER) && !old.matches(NEVER_STAYS) && haveSameAttributes(old, fresh) && "shell";
  }

  /** Give `parent` the children of `model`. Nothing that stays is moved, since that would lay it out again. */
  patch(parent, model, steady) {
    let next = parent.firstChild;
    for (const fresh of [...model.childNodes]) {
      let [old, likeness] = [next, null];
      // White space is alike everywhere, so only an element is looked for further on.
      while (old && !(likeness = this.likeness(old, fresh, steady)) && fresh.tagName) old = old.nextSibling;
      if (!likeness) {
        this.added.push(parent.insertBefore(fresh, next));
        continue;
      }
      removeFrom(next, old);
      next = old.nextSibling;
      if (likeness === "whole") continue;
      for (const name of SWITCHES) old.toggleAttribute(name, fresh.hasAttribute(name));
      this.patch(old, fresh, steady || "steady" in old.dataset);
    }
    removeFrom(next, null);
  }
}

function removeFrom(node, end) {
  while (node !== end) {
    const gone = node;
    node = node.nextSibling;
    gone.remove();
  }
}

/** Returns the nodes that are new, which htmx has yet to read. */
function redraw(app, fragment) {
  redraws += 1;
  // A screenshot by Playwright leaves these behind.
  for (const field of app.querySelectorAll('[style=""]')) field.removeAttribute("style");
  const change = new Redraw(app);
  // As on a page that is all new, panes start at the top and no text is selected.
  for (const holder of change.holders) holder.scrollTo(0, 0);
  if (app.contains(getSelection().anchorNode)) getSelection().removeAllRanges();
  change.patch(app, fragment, false);
  return change.added;
}

// Tab starts from the beginning too, unless something has taken the focus.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "app" || document.activeElement !== document.body) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.blur();
  target.removeAttribute("tabindex");
});

htmx.defineExtension("swap-at-once", {
  handleSwap: (style, target, fragment) => style === "innerHTML" && target.id === "app" && redraw(target, fragment),
});
