/** Call `handler(element, event)` for events of `type` on or inside any element that matches `selector`. */
export function on(type, selector, handler, options) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  }, options);
}

export const visible = (element) => element.getClientRects().length > 0;
