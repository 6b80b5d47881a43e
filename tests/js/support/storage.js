// The browser's two stores, in memory, for modules that save.

function store() {
  const methods = {
    getItem: (key) => (Object.hasOwn(texts, key) ? texts[key] : null),
    setItem: (key, text) => Reflect.set(texts, key, text),
    removeItem: (key) => Reflect.deleteProperty(texts, key),
  };
  const texts = Object.create(methods);
  return texts;
}

/** Start again with nothing stored. Each function that it returns makes the code that follows run in one tab. */
export function freshTabs(count) {
  globalThis.localStorage = store();
  const tabs = Array.from({ length: count }, store).map((own) => () => Reflect.set(globalThis, "sessionStorage", own));
  tabs[0]();
  return tabs;
}
