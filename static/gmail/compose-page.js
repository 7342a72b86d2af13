// Keeping the page behind an editor in step with its draft.
import { ask } from "../editor/requests.js";

const DRAFTS = 'a[href="mail/drafts"]';
let swaps = 0;
document.addEventListener("htmx:beforeSwap", () => (swaps += 1));

/** The current page's markup, or null if another page has been drawn meanwhile. */
async function fetchPage() {
  const before = swaps;
  const markup = await (await ask(location.href)).text();
  return swaps === before ? markup : null;
}

export async function redraw() {
  const markup = await fetchPage();
  if (markup) htmx.swap("#app", markup, { swapStyle: "innerHTML", settleDelay: 0 });
}

/** Only the count changes, so a reply box, a selection or an open menu stays as it is. */
export async function updateDraftCount() {
  const fresh = new DOMParser().parseFromString((await fetchPage()) ?? "", "text/html").querySelector(DRAFTS);
  const link = document.querySelector(DRAFTS);
  if (!fresh || !link) return;
  link.replaceChildren(...fresh.childNodes);
  for (const { name, value } of fresh.attributes) link.setAttribute(name, value);
}
