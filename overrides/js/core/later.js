// When to fetch what a page's text does not need.

const REST_MS = 1000;
/** All that is above the window counts too: Safari would let it push the reader's place down when it came. */
const NEAR = "1000000px 0px 160px";

/** Resolves a while after the page has loaded. @returns {Promise<unknown>} */
export const whenIdle = (milliseconds = REST_MS) =>
  new Promise((done) => {
    const rest = () => setTimeout(done, milliseconds);
    if (document.readyState === "complete") rest();
    else addEventListener("load", rest);
  });

/**
 * Resolves once the reader has come near an element, or else when the page is idle, since the signal may not last.
 * @param {Element} element
 */
export function whenNeeded(element) {
  return new Promise((done) => {
    const watch = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && done(element), {
      rootMargin: NEAR,
    });
    watch.observe(element);
    whenIdle().then(() => done(watch.disconnect()));
  });
}
