// The last step of a suggestion: sending it, or under `rulesite serve` saving it.

import { siteUrl } from "../core/site.js";
import { fold, stack } from "../ui/controls.js";
import { button, copyText, download, h } from "../ui/dom.js";
import { changesOf, knockOnOf, labelOf, shown, suggestionText } from "./suggestion.js";
import { editorOf, issueOf } from "./ways.js";

/** @typedef {import("./suggestion.js").Draft} Draft */

const SAVE = "assets/save";

/** What lets this page save, if its server can. @returns {Promise<string | undefined>} */
export const saveToken = () =>
  fetch(siteUrl(SAVE))
    .then((response) => response.json())
    .then(({ token }) => token)
    .catch(() => undefined);

/**
 * @param {Draft} draft
 * @returns {Promise<{saved?: string[], problems?: string[]}>}
 */
export async function save(draft) {
  try {
    // The token is asked for again, since the server may have restarted.
    const headers = { "X-Token": (await saveToken()) ?? "" };
    return await (await fetch(siteUrl(SAVE), { method: "POST", headers, body: suggestionText(draft) })).json();
  } catch {
    return { problems: ["the server did not answer; see that “rulesite serve” is running"] };
  }
}

/** @type {(url: string, text: string, primary?: boolean) => HTMLElement} */
const link = (url, text, primary) =>
  h("a", { class: primary ? "rs-button rs-primary" : "rs-button", href: url, target: "_blank", rel: "noopener" }, text);

/** @type {(text: string, label: string) => HTMLElement} */
const copyable = (text, label) =>
  h(
    "div",
    { class: "rs-suggest-item" },
    h(
      "textarea",
      { readonly: true, wrap: "off", rows: Math.min(6, text.split("\n").length), "aria-label": label },
      text,
    ),
    button("Copy", async ({ target }) => {
      if (target instanceof Element) target.textContent = (await copyText(text)) ? "Copied" : "Copy it by hand";
    }),
  );

/** @param {ReturnType<typeof knockOnOf>} changes */
export const changesView = (changes) =>
  h(
    "ul",
    { class: "rs-suggest-changes" },
    changes.map(({ label, from, to }) =>
      h("li", {}, h("strong", {}, `${label}: `), from && [h("del", {}, shown(from)), " → "], shown(to)),
    ),
  );

/** @param {Draft} draft */
export function sendView(draft) {
  const { form, row } = draft;
  const [issue, editor] = [issueOf(draft), editorOf(draft)];
  const name = `suggestion-${row?.id ?? form.table ?? "term"}.yml`;
  const changes = changesOf(draft).map((change) => ({ ...change, label: labelOf(form, change.key) }));
  return [
    changesView([...changes, ...knockOnOf(draft)]),
    issue &&
      stack(
        issue.paste && [
          "This is too long for a link. Copy it, and paste it into the issue.",
          copyable(issue.paste, "The issue"),
        ],
        link(issue.url, "Open an issue on GitHub", true),
        h("small", {}, "You need a GitHub account. Nothing is sent until you press Create there."),
      ),
    stack(
      button("Download as a file", () => download(name, suggestionText(draft)), { primary: !issue }),
      h("small", {}, "Send the file to whoever keeps this site. They make the change with “rulesite apply”."),
    ),
    editor &&
      fold(
        "Edit the file yourself",
        editor.steps.map(({ say, text }) => [h("small", {}, `${say}:`), copyable(text, say)]),
        link(editor.url, "Open the editor at that line"),
      ),
  ];
}
