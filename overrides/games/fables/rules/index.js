// The rules of Fables, as the tools use them. Nothing here draws, reads storage or rolls dice of its own.

export * from "./abilities.js";
export * from "./attack.js";
export * from "./character.js";
export * from "./gear.js";
export * from "./means.js";
export * from "./mechanics.js";
export * from "./play.js";
export * from "./threat.js";
export * from "./turns.js";
export * from "./working.js";
