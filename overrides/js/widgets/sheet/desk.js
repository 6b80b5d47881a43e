// Which character this tab has open. A new one is a draft, which is stored only when it is first changed, so that
// looking at a link, or reloading it, leaves nothing behind.

import {
  changeCharacter,
  characterInAddress,
  characterQuery,
  deleteCharacter,
  openCharacters,
  restoreCharacter,
} from "../../saves/characters.js";

/** @typedef {import("../../saves/characters.js").Character} Character */

/**
 * @param {string} gameId
 * @param {() => Character} fresh
 * @param {() => void} onChange
 */
export function openDesk(gameId, fresh, onChange) {
  const slot = openCharacters(gameId);
  let id = characterInAddress() ?? slot.read().open;
  /** @type {Character | undefined} */
  let draft;
  /** Whether the reader asked for the draft. */
  let wanted = false;

  /** Each tab's address names its own character, so a reload comes back to it. */
  function showAddress(query = "") {
    history.replaceState(history.state, "", location.pathname + query);
  }

  /** @param {string} next */
  function open(next) {
    [id, draft, wanted] = [next, undefined, false];
    showAddress(characterQuery(next));
    slot.update((roster) => ({ ...roster, open: next }));
  }

  /** @param {Character} character */
  function keep(character) {
    slot.update((roster) => void roster.characters.push(character));
    open(character.id);
  }

  function current() {
    if (draft) return draft;
    const { characters } = slot.read();
    const stored = characters.find((character) => character.id === id) ?? characters[0];
    if (stored) id = stored.id;
    else draft = fresh();
    return stored ?? draft;
  }

  slot.subscribe(() => {
    // A blank that was shown only for want of any character gives way to one that is imported or restored.
    if (draft && !wanted && slot.read().characters.some((character) => character.id !== draft?.id)) draft = undefined;
    onChange();
  });

  return {
    slot,
    current,
    open,
    keep,
    isDraft: () => current() === draft,

    /** @param {Character} character */
    preview(character) {
      [draft, wanted] = [character, true];
      onChange();
    },

    begin() {
      showAddress();
      this.preview(fresh());
    },

    /** @type {<Result>(target: string, edit: (character: Character) => Result) => ReturnType<typeof changeCharacter<Result>>} */
    change(target, edit) {
      if (draft?.id === target) keep(draft);
      return changeCharacter(gameId, target, edit);
    },

    /** @param {string} target */
    remove(target) {
      [draft, wanted] = [undefined, false];
      showAddress();
      slot.update((roster) => deleteCharacter(roster, target));
    },

    /** @param {string} target */
    restore(target) {
      slot.update((roster) => restoreCharacter(roster, target));
      open(target);
    },
  };
}
