// While a request or a save is pending, <html> has data-busy. Runners wait for it to clear instead of sleeping.
let pending = 0;

/** Mark the page as busy until the returned function is called. */
export function hold() {
  let held = true;
  pending += 1;
  document.documentElement.setAttribute("data-busy", "");
  return () => {
    if (held && --pending === 0) document.documentElement.removeAttribute("data-busy");
    held = false;
  };
}

// `loadend` follows the swap, so a request that the new markup starts is counted before this one is released.
for (const type of ["htmx:beforeSend", "htmx:historyCacheMiss"]) {
  document.addEventListener(type, (event) => event.detail.xhr.addEventListener("loadend", hold()));
}

// A picture that is the content itself, such as a page of a PDF, is marked data-awaited.
document.addEventListener("htmx:afterSettle", () => {
  for (const picture of document.querySelectorAll("img[data-awaited]")) {
    if (!picture.complete) Promise.allSettled([picture.decode()]).then(hold());
  }
});

const loaded = hold();
addEventListener("load", () => {
  Promise.allSettled(["400", "500", "700"].map((weight) => document.fonts.load(`${weight} 1em Roboto`))).then(() => {
    document.documentElement.classList.add("loaded");
    loaded();
  });
});
