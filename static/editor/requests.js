import { sentence } from "../ui/errors.js";

/** Fetch as htmx would. A refusal or a lost connection becomes an Error whose message is for the user. */
export async function ask(url, options = {}) {
  const response = await fetch(url, { ...options, headers: { "HX-Request": "true" } }).catch(() => {
    throw new Error(sentence());
  });
  if (!response.ok) throw new Error(sentence(await response.text(), response.status));
  return response;
}

/** The first element of some markup. */
export function parse(markup) {
  return Object.assign(document.createElement("template"), { innerHTML: markup }).content.firstElementChild;
}
