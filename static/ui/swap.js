// To replace a page, htmx would first send events to each of its elements, which takes as long as laying out the new one.
// Nothing here needs that farewell: no hx-trigger polls, waits or listens on another element.
htmx.defineExtension("swap-at-once", {
  handleSwap(style, target, fragment) {
    if (style !== "innerHTML" || target.id !== "app") return false;
    target.replaceChildren(fragment);
    return [...target.children];
  },
});
