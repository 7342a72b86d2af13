/** Fetch as htmx would. A refusal or a lost connection becomes an Error whose message is for the user. */
export async function ask(url, options = {}) {
  const response = await fetch(url, { ...options, headers: { "HX-Request": "true" } }).catch(() => {
    throw new Error("The server can't be reached.");
  });
  if (!response.ok) throw new Error(sentence(await response.text(), response.status));
  return response;
}

export function sentence(body, status) {
  try {
    return JSON.parse(body).detail;
  } catch {
    return status ? `The server could not do that (error ${status}).` : "The server can't be reached.";
  }
}

/** The first element of some markup. */
export function parse(markup) {
  return Object.assign(document.createElement("template"), { innerHTML: markup }).content.firstElementChild;
}
