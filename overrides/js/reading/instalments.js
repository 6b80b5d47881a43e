// A long table holds only the rows that it shows. The others come as the text of a <noscript>, which costs a browser
// next to nothing, and become rows when something needs them or the page is idle.

import { isWithheld, onBookOnly } from "../core/book-only.js";
import { fill } from "../ui/dom.js";

/** @typedef {HTMLTableRowElement} Row */

/** @type {WeakMap<Element, ReturnType<typeof createView>>} */
const views = new WeakMap();

/** @param {Element} holder An `.rs-table`. */
export function viewOf(holder) {
  const view = views.get(holder) ?? createView(holder);
  views.set(holder, view);
  return view;
}

/** @param {Element} holder */
function createView(holder) {
  const body = /** @type {HTMLTableSectionElement} */ (holder.querySelector("tbody"));
  const more = /** @type {HTMLElement | null} */ (holder.querySelector(".rs-later"));
  const rest = holder.querySelector(".rs-rest");
  const batches = rest?.innerHTML.split(/<tbody data-batch[^>]*>/).slice(1) ?? [];
  rest?.remove();
  /** In their own order, as far as they have been read. */
  const known = [...body.rows];
  const first = known.length;
  let [order, most] = [known, first];

  /** Read one more batch, and give its rows. */
  function readOn() {
    const read = [...Object.assign(document.createElement("tbody"), { innerHTML: batches.shift() ?? "" }).rows];
    known.push(...read);
    return read;
  }

  function rows() {
    while (batches.length > 0) readOn();
    return known;
  }

  /** A row that was rolled or linked to is shown, however far down it is. */
  function show() {
    if (!more) return;
    rows();
    let count = 0;
    const id = linkedId();
    const byId = `#${CSS.escape(id)}`;
    const isMarked = (/** @type {Row} */ row) =>
      row.hasAttribute("aria-current") || (id && (row.id === id || row.querySelector(byId)));
    const shown = order.filter((row) => !row.hidden && !isWithheld(row) && (++count <= most || isMarked(row)));
    if (shown.length !== body.rows.length || shown.some((row, at) => row !== body.rows[at])) fill(body, shown);
    more.hidden = count <= most;
    more.textContent = `Show more: ${count - most} rows left`;
  }

  /** @param {number} count */
  function showUpTo(count) {
    most = count;
    show();
  }

  function showLinked() {
    if (!linkedId() || document.getElementById(linkedId())) return;
    show();
    if (document.getElementById(linkedId())) location.replace(location.hash); // So that it is the :target.
  }

  return {
    known,
    rows,
    readOn,
    show,
    isLong: Boolean(more),
    ordered: () => (order === known ? rows() : order),

    /** Call it when the rows have been filtered, or with their new order. @param {Row[]} [next] */
    changed(next) {
      order = next ?? order;
      if (more) showUpTo(first);
      else if (next) fill(body, next);
    },

    /** For a long table that the reader can see. */
    watch() {
      let onScreen = most;
      more?.addEventListener("click", () => showUpTo(3 * most));
      addEventListener("beforeprint", () => {
        onScreen = most;
        showUpTo(Infinity);
      });
      addEventListener("afterprint", () => showUpTo(onScreen));
      addEventListener("hashchange", showLinked);
      onBookOnly(show);
      if (known.some(isWithheld)) show();
      showLinked();
    },
  };
}

const linkedId = () => new URLSearchParams(`id=${location.hash.slice(1)}`).get("id") ?? "";
