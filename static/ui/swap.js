// Replacing the page. htmx would first send events to each of its elements, which takes as long as laying out the new one.
// Nothing here needs that farewell: no hx-trigger polls, waits or listens on another element.
// Laying out a list is most of a redraw, so rows that are just as the server now sends them stay, with what holds them.
const ROW = "#rows > .row, .mail-row";
// The rows' icons would be built again with a new sprite.
const WHOLE = `${ROW}, .sprite`;

function holdersOfRows(root) {
  const holders = new Set();
  for (const row of root.querySelectorAll(ROW)) {
    for (let node = row.parentNode; node !== root; node = node.parentNode) holders.add(node);
  }
  return holders;
}

function canStay(old, fresh, holders) {
  if (holders.has(old)) return holders.has(fresh) && old.cloneNode().isEqualNode(fresh.cloneNode());
  return old.isEqualNode(fresh) && !old.querySelector(":checked, :focus");
}

/** Give `parent` the children of `model`. Nothing that stays is moved, since that would lay it out again. */
function patch(parent, model, holders) {
  const candidates = [...parent.children].filter((old) => holders.has(old) || old.matches(WHOLE));
  const staying = new Map();
  for (const fresh of model.children) {
    const at = candidates.findIndex((old) => canStay(old, fresh, holders));
    if (at >= 0) staying.set(fresh, candidates.splice(0, at + 1).pop());
  }
  const kept = new Set(staying.values());
  for (const old of [...parent.childNodes]) if (!kept.has(old)) old.remove();
  let next = parent.firstChild;
  for (const fresh of [...model.childNodes]) {
    const old = staying.get(fresh);
    if (!old) parent.insertBefore(fresh, next);
    else next = old.nextSibling;
    if (holders.has(old)) patch(old, fresh, holders);
  }
}

function redraw(app, fragment) {
  const [before, after] = [holdersOfRows(app), holdersOfRows(fragment)];
  if (!before.size || !after.size) return app.replaceChildren(fragment);
  // As on a page that is all new, panes start at the top, no text is selected, and Tab starts from the beginning.
  for (const holder of before) holder.scrollTo(0, 0);
  if (app.contains(getSelection().anchorNode)) getSelection().removeAllRanges();
  if (before.has(document.activeElement)) document.activeElement.blur();
  // A screenshot by Playwright leaves these behind.
  for (const field of app.querySelectorAll('[style=""]')) field.removeAttribute("style");
  patch(app, fragment, new Set([...before, ...after]));
  if (document.activeElement !== document.body) return;
  app.tabIndex = -1;
  app.focus({ preventScroll: true });
  app.blur();
  app.removeAttribute("tabindex");
}

htmx.defineExtension("swap-at-once", {
  handleSwap(style, target, fragment) {
    if (style !== "innerHTML" || target.id !== "app") return false;
    redraw(target, fragment);
    return [...target.children];
  },
});
