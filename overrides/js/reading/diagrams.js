// A drawing that has colours for the dark follows the page's scheme. WebKit does not tell an image which that is.

const DARK = /\(\s*prefers-color-scheme\s*:\s*dark\s*\)/g;
const device = matchMedia("(prefers-color-scheme: dark)");

/** @param {HTMLImageElement} image */
async function follow(image) {
  const { theme } = document.documentElement.dataset;
  const dark = theme ? theme === "dark" : device.matches;
  if (!dark && !device.matches) return image.style.removeProperty("--drawn");
  const source = await (await fetch(image.src, { cache: "force-cache" })).text();
  const drawn = source.replace(DARK, dark ? "(min-width:0)" : "(max-width:0)");
  if (drawn !== source) image.style.setProperty("--drawn", `url("data:image/svg+xml,${encodeURIComponent(drawn)}")`);
}

function followAll() {
  for (const image of document.images) if (image.matches('.rs-prose [src$=".svg"]')) follow(image).catch(() => {});
}

device.addEventListener("change", followAll);
new MutationObserver(followAll).observe(document.documentElement, { attributeFilter: ["data-theme"] });
followAll();
