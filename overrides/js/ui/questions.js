// The questions that one tap has led to, and their answers so far. After a reload the tap is made again, and each
// question finds what it was told.

/** @typedef {{button: [name: string, place: number], state: string, answers: Record<string, any>[]}} Tap */

/** @type {{host: Element, tap: Tap, asked: number, waiting: number} | undefined} */
let current;

/** A tap that is not waiting for an answer is over. */
function lapse() {
  const then = current;
  setTimeout(() => then === current && !current?.waiting && endTap());
}

/** Once a tap has done something, it must not be made again. */
export function endTap() {
  current = undefined;
}

/** Where the next question keeps its answer, as JSON. @returns {Record<string, any>} */
export function answerSheet() {
  if (!current) return {};
  current.tap.answers[current.asked] ??= {};
  return current.tap.answers[current.asked++];
}

/** @type {<T>(answer: Promise<T>) => Promise<T>} */
export async function waitFor(answer) {
  const then = current ?? { waiting: 0 };
  then.waiting++;
  const given = await answer;
  then.waiting--;
  lapse();
  return given;
}

/**
 * Follow the taps in a tool, and repeat the one that was left waiting, if nothing has changed since.
 * @param {Element} host
 * @param {() => unknown} state All that decides what a tap does.
 * @param {Tap} [left]
 * @returns {() => Tap | undefined} The tap that is waiting now.
 */
export function followTaps(host, state, left) {
  const nameOf = (/** @type {Element} */ button) => button.getAttribute("aria-label") ?? button.textContent;
  const called = (/** @type {string} */ name) => [...host.querySelectorAll("button")].filter((b) => nameOf(b) === name);
  const now = () => JSON.stringify([location.href, state()]);
  let answers = left?.answers ?? [];
  /** @param {Event} event */
  function begin({ target }) {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    const name = nameOf(button);
    current = {
      host,
      tap: { button: [name, called(name).indexOf(button)], state: now(), answers },
      asked: 0,
      waiting: 0,
    };
    answers = [];
    lapse();
  }
  host.addEventListener("click", begin, true);
  if (left?.state === now()) called(left.button[0])[left.button[1]]?.click();
  answers = [];
  return () => (current?.host === host && current.waiting ? current.tap : undefined);
}
