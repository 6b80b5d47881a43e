// A link to a section lands on it, although rollers and filters above it arrive later and push it down.
// Safari does not hold the reader's place by itself.

/** Hold the address's target at the top of the window, until the reader scrolls. */
export function holdLanding() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!location.hash || (navigation && navigation.type !== "navigate")) return;
  /** @type {{scroll: number, top: number} | undefined} */
  let held;
  const observer = new ResizeObserver(() => {
    const target = document.querySelector(":target");
    if (!target) return;
    const top = () => target.getBoundingClientRect().top;
    if (held && Math.abs(scrollY - held.scroll) > 2 && Math.abs(top() - held.top) > 2) return observer.disconnect();
    target.scrollIntoView();
    held = { scroll: scrollY, top: top() };
  });
  observer.observe(document.body.querySelector("article") ?? document.body);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => observer.disconnect(), { once: true });
}
