// A player who taps at random, run inside the page. Each check returns the faults that it found, as text.
// biome-ignore lint/correctness/noUnusedVariables: the tests call it by name
function installPlayer(seed) {
  const generator = (start) => {
    let state = start >>> 0;
    return () => {
      state = (state + 0x6d2b79f5) >>> 0;
      let mixed = Math.imul(state ^ (state >>> 15), state | 1);
      mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
      return (mixed ^ (mixed >>> 14)) >>> 0;
    };
  };
  if (!location.host) return;
  localStorage.visits = Number(localStorage.visits ?? 0) + 1;
  const [dice, chance] = [1, 2].map((n) => generator(seed * 7919 + localStorage.visits * 104729 + n * 15485863));
  crypto.getRandomValues = (numbers) => numbers.map(dice);
  navigator.storage.persist = async () => true;
  const oneOf = (list) => list[chance() % list.length];
  const pause = () => new Promise((done) => setTimeout(done));

  const all = (selector, root = host()) => [...root.querySelectorAll(selector)];
  const host = () => document.querySelector(`rule-widget[data-widget="${player.widget}"]`);
  const dialog = () => all("dialog[open]", document).at(-1);
  const nameOf = (control) => (control.getAttribute("aria-label") ?? control.textContent).trim().slice(0, 50);
  const slots = (area, wanted = /./) =>
    Object.keys(area)
      .sort()
      .map((name) => [name.slice(name.indexOf(":") + 1), name])
      .filter(([key, name]) => name.startsWith("rulesite") && wanted.test(key))
      .map(([key, name]) => [key, JSON.parse(area[name]).data, JSON.parse(area[name]).version]);
  const slot = (key) => slots(localStorage, new RegExp(`^${key}$`)).at(-1)?.[1];
  const steps = () => slot(`history/${host().dataset.game}/${player.widget}`)?.done ?? [];
  const newestStep = () => steps().at(-1)?.run;

  /** Every saved value by its path, with items known by identity. */
  function saved() {
    const leaves = {};
    const walk = (value, path) => {
      if (!(value instanceof Object)) leaves[path] = value;
      else
        for (const [key, part] of Object.entries(value))
          walk(part, `${path}/${(Array.isArray(value) && (part?.key ?? part?.id)) || key}`);
    };
    // The site's own copy of a slot sorts after the first release's, and takes its place.
    const own = new Map(slots(localStorage, new RegExp(`^${host().dataset.game}/`)).map((each) => [each[0], each]));
    for (const [key, data, version] of own.values()) walk({ version, data }, key);
    return Object.fromEntries(Object.entries(leaves).filter(([path]) => !path.endsWith("/characters/data/open")));
  }
  const differences = (one, other) => Object.keys({ ...one, ...other }).filter((path) => one[path] !== other[path]);
  const wordsIn = (leaves) =>
    Object.values(leaves)
      .join()
      .match(/typed\d+/g) ?? [];

  const ELSEWHERE = /^(Print|Export|Import|Share|Copy|Download|Real dice|Pin\b)/;
  function controls() {
    const found = all("button, select, input, textarea, summary", dialog() ?? host());
    const usable = (each) => each.checkVisibility() && !each.matches(":disabled, [readonly], [data-undo], [data-redo]");
    return found.filter((each) => usable(each) && !ELSEWHERE.test(nameOf(each)));
  }

  /** Main buttons come up more often, so that play gets somewhere. */
  function choose() {
    const found = controls();
    const main = found.filter((each) => each.matches(".rs-primary, .rs-dock button:not(.rs-quiet)"));
    return oneOf(main.length > 0 && chance() % 5 < 2 ? main : found);
  }

  async function use(control) {
    if (control.matches("select")) control.selectedIndex = chance() % control.length;
    else if (control.matches("textarea, [type=text], [type=search]")) {
      const numeric = control.matches(".rs-number, [inputmode]");
      control.focus({ preventScroll: true });
      const searches = control.placeholder && !control.form;
      control.value = numeric ? chance() % 7 : searches ? "fire" : `typed${chance()}`;
      control.dispatchEvent(new Event("input", { bubbles: true }));
      control.blur();
    } else control.click();
    if (control.matches("select")) control.dispatchEvent(new Event("change", { bubbles: true }));
    await pause();
  }

  async function press(hook) {
    host().querySelector(`button[data-${hook}]`).click();
    await pause();
  }
  const refused = () => /can no longer be/.test(host().querySelector(".rs-report")?.textContent ?? "");
  const slotOf = (path) => path.split(/\/(?:data|version)\b/)[0];

  /** One action. If it was a step, Undo names it and restores what was there, and Redo does it again. */
  async function act({ undoing = true } = {}) {
    const control = choose();
    if (!control) return [];
    const [name, asked, typing] = [nameOf(control), dialog(), control.matches("input, textarea")];
    const [before, last] = [saved(), newestStep()];
    await use(control);
    player.trail.push(name);
    const after = saved();
    if (newestStep() === last) {
      const lost = wordsIn(before).some((word) => !wordsIn(after).includes(word));
      return lost && !asked && !typing ? [`“${name}” replaced typed text without Undo or a question`] : [];
    }
    player.stepsTaken += 1;
    if (!undoing || dialog() || chance() % 2) return [];
    const faults = [];
    const undo = host().querySelector("button[data-undo]");
    if (!undo) return [`“${name}” is a step, and there is no Undo`];
    if (!undo.textContent.includes(steps().at(-1).name)) faults.push(`Undo does not name “${name}”`);
    await press("undo");
    // A slot that was not stored before is stored now, and an old one has been migrated.
    const undone = saved();
    const comparable = (path) => before[`${slotOf(path)}/version`] === undone[`${slotOf(path)}/version`];
    const left = differences(before, undone).filter(comparable);
    if (left.length > 0) faults.push(`undoing “${name}” left ${left.slice(0, 3)}`);
    await press("redo");
    const missing = differences(after, saved());
    if (missing.length > 0) faults.push(`redoing “${name}” missed ${missing.slice(0, 3)}`);
    return faults;
  }

  async function closeDialogs() {
    for (let open = dialog(); open; open = dialog()) await use(all(".rs-dialog-buttons button", open).at(-1));
  }

  const logName = () => Object.keys(localStorage).find((name) => /^rulesite@.*:log$/.test(name));
  const logAtStart = localStorage[logName()];

  const player = {
    widget: "",
    trail: [],
    stepsTaken: 0,
    saved,
    hasRolled: () => logAtStart !== localStorage[logName()],
    closeDialogs,

    async play(count) {
      const faults = [];
      for (let turn = 0; turn < count; turn++) faults.push(...(await act()));
      return faults;
    },

    /** Act until one step has been taken, and give the paths that it changed. */
    async step() {
      for (let turn = 0; turn < 30; turn++) {
        const [before, last] = [saved(), newestStep()];
        await act({ undoing: false });
        if (newestStep() === last) continue;
        const changed = differences(before, saved());
        await closeDialogs();
        return changed;
      }
      await closeDialogs();
      return null;
    },

    /** Undo this tab's step. What only the other tab changed must stay, and a refusal must change nothing. */
    async undoBeside(mine, theirs) {
      const [before, name] = [saved(), host().querySelector("button[data-undo]").title];
      await press("undo");
      const changed = differences(before, saved());
      if (refused()) return changed.length > 0 ? [`“${name}” was refused, yet changed ${changed[0]}`] : [];
      const inList = (path) => /\/\d+(\/|$)/.test(path);
      const lost = changed.filter((path) => theirs.includes(path) && !mine.includes(path) && !inList(path));
      return lost.length > 0 ? [`“${name}” also took back another tab's ${lost[0]}`] : [];
    },

    /** Undo all that is left, and redo it. */
    async rewind() {
      await closeDialogs();
      const before = saved();
      let [undone, whole] = [0, true];
      for (; undone < 15 && host().querySelector("button[data-undo]:enabled"); undone++) {
        await press("undo");
        whole &&= !refused();
      }
      for (let turn = 0; whole && turn < undone; turn++) await press("redo");
      const missing = whole ? differences(before, saved()) : [];
      return missing.length > 0 ? [`${undone} Undos and Redos changed ${missing.slice(0, 3)}`] : [];
    },

    /** Open one of the tool's own dialogs, if some tap does. */
    async openForm() {
      for (const control of controls().filter((each) => each.matches("button") && /…|^Edit/.test(nameOf(each)))) {
        if (control.isConnected) await use(control);
        if (player.inForm()) return true;
        await closeDialogs();
      }
      return false;
    },
    inForm: () => slots(sessionStorage).some(([key, data]) => key.startsWith("screen/") && data.form),

    /** Confirm the open dialog untouched. What another tab changed meanwhile must not go back. */
    async saveForm(opened) {
      const [before, title, ok] = [saved(), dialog()?.ariaLabel, dialog()?.querySelector("[data-key=ok]:enabled")];
      if (ok) await use(ok);
      const after = saved();
      await closeDialogs();
      const reverted = differences(before, after).filter((path) => after[path] === opened[path]);
      return reverted.length > 0 ? [`the dialog “${title}” put back ${reverted[0]}`] : [];
    },

    /** What the player sees. */
    async screen() {
      const parts = [host(), ...all("dialog[open]", document)];
      const values = parts
        .flatMap((part) => all("input, select, textarea", part))
        .map((box) => `${nameOf(box)}=${box.value} ${box.checked}`);
      // biome-ignore lint/performance/useDomNodeTextContent: only what is drawn counts
      return [...parts.flatMap((part) => part.innerText.split("\n")), ...values];
    },

    /** Answer every die. Each roll that is logged must show faces that were answered. */
    async playWithRealDice(count) {
      await closeDialogs();
      const toggle = () => host().querySelector("[data-real-dice]")?.click();
      toggle();
      const faults = [];
      for (let turn = 0; turn < count; turn++) {
        const [logged, answers] = [JSON.stringify(slot("log") ?? []), []];
        const control = choose();
        if (!control) break;
        const name = nameOf(control);
        await use(control);
        while (dialog()?.textContent.includes("Roll for me") && answers.length < 200) {
          const face = oneOf(all(".rs-pad button", dialog()));
          answers.push(face?.textContent ?? "1");
          if (face) await use(face);
          else {
            Object.assign(dialog().querySelector("input"), { value: 1 }).dispatchEvent(new Event("input"));
            await use(dialog().querySelector("[data-key=ok]"));
          }
        }
        if (JSON.stringify(slot("log") ?? []) === logged) continue;
        const faces = (slot("log")[0].dice ?? []).flatMap(({ rolls }) => rolls.flatMap((die) => die.faces));
        player.realRolls = (player.realRolls ?? 0) + faces.length;
        if (faces.some((face) => !answers.includes(`${face}`))) faults.push(`“${name}” rolled without asking`);
      }
      await closeDialogs();
      toggle();
      return faults;
    },

    /** Bring a button into view, and give a point on it. Taps on controls are counted from now on. */
    async aim() {
      const control = oneOf(controls().filter((each) => each.matches("button:not([data-repeat], [data-dice])")));
      if (!control) return null;
      control.scrollIntoView({ block: "center", behavior: "instant" });
      await new Promise(requestAnimationFrame);
      const { x, y, width, height } = control.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      player.taps = 0;
      return control.contains(document.elementFromPoint(...point)) ? { point, name: nameOf(control) } : null;
    },

    /** The moment in which a second tap is swallowed lasts until this, however slow the machine. */
    endTap() {
      for (const expire of waiting.splice(0)) expire();
      return player.taps;
    },

    async fit() {
      await new Promise(requestAnimationFrame);
      const [dock, width] = [host().querySelector(".rs-dock[data-floats]"), document.documentElement.clientWidth];
      const outside = (each) => each.checkVisibility() && each.getBoundingClientRect().right > width + 1;
      const scrolls = (each) =>
        each &&
        ((/auto|scroll/.test(getComputedStyle(each).overflowX) && !each.matches("dialog, .rs-dock-body")) ||
          scrolls(each.parentElement));
      const wide = all("*").find(
        (each) => outside(each) && !scrolls(each.parentElement) && !each.closest(".rs-sr, [data-undo], [data-redo]"),
      );
      return [
        wide && `${wide.tagName}.${wide.className} “${nameOf(wide)}” is off the side`,
        all(".rs-dock-last span").some((word) => word.scrollWidth > word.offsetWidth + 1) &&
          "a word beside Undo is cut",
        dock?.offsetHeight > innerHeight * 0.4 + 1 && "the dock takes over 40%",
        dock?.scrollHeight > dock?.clientHeight + 1 && "the dock's last row is cut off",
      ].filter(Boolean);
    },
  };

  const [waiting, later] = [[], setTimeout];
  window.setTimeout = (work, delay, ...rest) => (delay === 400 ? -waiting.push(work) : later(work, delay, ...rest));
  addEventListener(
    "click",
    ({ isTrusted, target }) => isTrusted && !target.matches(".rs-shield") && player.taps++,
    true,
  );
  // A button may lead to another page, which has its own turn.
  navigation.addEventListener("navigate", (event) => {
    if (!event.destination.sameDocument && event.navigationType !== "reload") event.preventDefault();
  });
  window.player = player;
}
