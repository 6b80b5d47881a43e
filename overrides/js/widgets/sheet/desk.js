// Which character this tab has open. A new one is a draft, which is stored only when it is first changed, so that
// looking at a link leaves nothing behind. The address and the browser's history entry bring a reload back to it.

import { characterInAddress, characterQuery } from "../../saves/characters.js";
import { isValid, openSlot } from "../../state/slots.js";

/** @typedef {import("../../saves/characters.js").Character} Character */
/** @typedef {import("../../saves/characters.js").Roster} Roster */

/**
 * @param {import("../../state/slots.js").Format<Roster>} format
 * @param {() => Character} fresh
 */
export function openDesk(format, fresh) {
  const slot = openSlot(format);
  const left = history.state?.[format.key];
  /** @type {Character | undefined} */
  let draft = left && isValid(format, { ...format.empty(), characters: [left] }) ? left : undefined;
  /** Whether the reader asked for the draft. A blank that is shown for want of any character gives way to one. */
  let wanted = Boolean(draft);
  const named = slot.read().characters.find((character) => character.id === characterInAddress());
  let id = named?.id ?? draft?.id ?? slot.read().open;
  /** @type {string | undefined} The id that the draft had in the link that it came from. */
  let linkedId;
  let changed = () => {};

  /** @type {(query: string, kept?: Character) => void} */
  const showAddress = (query, kept) =>
    history.replaceState({ ...history.state, [format.key]: kept }, "", location.pathname + query);

  /** @type {(list: Character[], target: string) => Character | undefined} */
  const among = (list, target) => list.find((character) => character.id === target);

  /** @param {string} next */
  function open(next) {
    id = next;
    const stored = among(slot.read().characters, next);
    if (stored) {
      showAddress(characterQuery(next));
      slot.update((roster) => ({ ...roster, open: next }));
    }
    changed();
  }

  /** @type {(character: Character, from?: string) => void} */
  function preview(character, from) {
    [draft, id, wanted, linkedId] = [character, character.id, true, from];
    changed();
  }

  slot.subscribe((roster) => {
    if (draft && among(roster.deleted, draft.id)) draft = undefined;
    if (id === draft?.id && among(roster.characters, id) && characterInAddress() !== id) open(id);
  });

  return {
    open,
    preview,
    read: slot.read,
    id: () => id,
    linkedId: () => linkedId,
    draftOf: (/** @type {string} */ target) => (draft?.id === target ? draft : undefined),

    /** @param {() => void} listener */
    onChange(listener) {
      changed = listener;
    },

    /** @param {Roster} roster */
    current({ characters }) {
      const asked = wanted && draft?.id === id ? draft : undefined;
      const shown = among(characters, id) ?? asked ?? characters[0] ?? draft ?? fresh();
      if (shown !== draft && !among(characters, shown.id)) [draft, wanted, linkedId] = [shown, false, undefined];
      id = shown.id;
      return shown;
    },

    begin() {
      const character = fresh();
      showAddress("", character);
      preview(character);
    },
  };
}
