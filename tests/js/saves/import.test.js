import assert from "node:assert/strict";
import test from "node:test";
import { charactersIn, chosenSlots, offersIn } from "../../../overrides/js/saves/import.js";

const person = (id, name, hp) => ({ id, made: true, values: { name, hp }, extra: {} });
const slot = (data) => ({ version: 1, data });
const fight = { id: "ford", name: "At the ford", fighters: [{ key: "wren" }] };
const FILE = {
  labels: { "demo/prepared": { label: "prepared fights", items: { list: "fights", noun: "fight" } } },
  slots: {
    "demo/characters": slot({ characters: [person("wren", "Wren", 9)], deleted: [person("odo", "Odo", 0)], open: "" }),
    "demo/prepared": slot({ fights: [fight] }),
    "demo/readings": slot({ rest: 2 }),
  },
};
const HERE = {
  "demo/characters": slot({ characters: [person("wren", "Wren", 4)], deleted: [], open: "wren" }),
  "demo/prepared": slot({ fights: [{ id: "barn", name: "In the barn" }] }),
  "demo/readings": slot({ rest: 1 }),
};
const here = (key) => HERE[key];

test("a file is listed in players' words, and only what is new is taken unasked", () => {
  const offers = offersIn(FILE, here);
  assert.deepEqual(
    offers.map(({ name, choice }) => `${name}: ${choice}`),
    ["Wren (character): mine", "Deleted characters: file", "At the ford (fight): file", "Table's rulings: mine"],
  );
  assert.deepEqual(charactersIn(offers[2], offers), [offers[0]]);
  assert.deepEqual(chosenSlots(FILE, here, offers), {
    "demo/characters": slot({ ...HERE["demo/characters"].data, deleted: [person("odo", "Odo", 0)] }),
    "demo/prepared": slot({ fights: [...HERE["demo/prepared"].data.fights, fight] }),
  });
});

test("a fight plays the file's version of a character, whether that replaces mine or stands beside it", () => {
  for (const [choice, count] of Object.entries({ file: 1, both: 2 })) {
    const offers = offersIn(FILE, here);
    offers[0].choice = choice;
    const slots = chosenSlots(FILE, here, offers);
    const { characters } = slots["demo/characters"].data;
    const played = characters.find(({ id }) => id === slots["demo/prepared"].data.fights[1].fighters[0].key);
    assert.deepEqual([characters.length, played.values.hp], [count, 9]);
  }
});

test("an empty browser gets exactly what was exported", () => {
  const nothing = () => undefined;
  assert.deepEqual(chosenSlots(FILE, nothing, offersIn(FILE, nothing)), FILE.slots);
});
