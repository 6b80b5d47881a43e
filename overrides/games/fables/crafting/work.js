// An attempt at either bench: what it uses up, and what it puts in the maker's gear. The roll comes in as an argument.

import { expression, figure, itemsOf, nameOf, newItem, plainText, plural, rowAt } from "rulesite/kit";
import { craftRank } from "../character/growth.js";
import { sentences } from "../layout.js";
import { addGear, isCalled, takeStock, useUp } from "../rules/gear.js";
import { mixOf, partsOf } from "./mix.js";

/** @import {Character, Game, Item, Row} from "rulesite/kit" */
/** @import {Alchemy, Craft} from "./saved.js" */
/** @typedef {(inputs: Record<string, number>) => number} Roll */

/** @param {Item} craft */
const isAlchemy = (craft) => /alchem/i.test(craft.name);

/** The Crafts that a character can use at the crafting bench. @param {Character} character */
export const craftsOf = (character) => itemsOf(character, "crafts").filter((craft) => !isAlchemy(craft));

/** The Craft in use: the one chosen, or else the first. An empty choice is work outside every Craft. @type {(work: Craft, maker: Character) => Item | undefined} */
export const craftIn = (work, maker) =>
  work.craft === "" ? undefined : (craftsOf(maker).find(({ key }) => key === work.craft) ?? craftsOf(maker)[0]);

/** A maker's own rank, or with no maker the one set on the bench. @type {(game: Game, work: Craft | Alchemy, maker?: Character) => number} */
export function skillFor(game, work, maker) {
  if (!maker) return work.skill ?? figure(game, "starting_skill_rank");
  const craft = "mix" in work ? itemsOf(maker, "crafts").find(isAlchemy) : craftIn(work, maker);
  return craft ? craftRank(game, maker, craft) : 0;
}

/** @type {(game: Game, widget: string, total: number) => Row | undefined} */
const resultAt = (game, widget, total) => rowAt(game.tables[game.widgets[widget].table], total);

/** @type {(game: Game, work: Alchemy) => string} */
export function doseName(game, work) {
  const parts = partsOf(game, work);
  const active = parts.filter(({ row }) => !row?.filler || parts.length === 1);
  return work.name?.trim() || `Dose of ${active.map(({ pick }) => pick.name).join(" and ")}`;
}

/** Why the mix cannot be brewed. @type {(game: Game, work: Alchemy) => string | false} */
export function shortMix(game, work) {
  const mix = mixOf(game, work);
  const portions = mix.filter(Boolean).length;
  return portions < mix.length && `A dose takes ${mix.length} portions, and the mix has ${portions || "none"}.`;
}

/** The ways of using it that all the mix's ingredients allow, or nothing if none says. @type {(game: Game, work: Alchemy) => string[] | undefined} */
export function usesOf(game, work) {
  /** @type {string[][]} */
  const lists = partsOf(game, work).flatMap(({ row }) => (row?.use?.length && !row.filler ? [row.use] : []));
  return lists.at(0)?.filter((use) => lists.every((list) => list.includes(use)));
}

/** What a dose says of itself, and what the rules read. Beside an ingredient that alters them, the others are played by hand. @type {(game: Game, work: Alchemy, result: Row) => Item["values"]} */
function labelOf(game, work, result) {
  const active = partsOf(game, work).filter(({ row }) => !row?.filler);
  const effects = active.map(({ row, concentration }) => row?.[concentration]);
  const ways = usesOf(game, work) ?? [];
  const hand = active.some(({ row, concentration }) => row?.alters?.includes(concentration)) ? "/hand" : "";
  const heading = ways.length > 0 ? `${result._name}, ${ways.join(" or ")}.` : `${result._name}.`;
  return {
    made: plainText(sentences(heading, ...effects, result.in_use)),
    dose: active.map(({ pick, portions }) => `${pick.id}/${portions}/${result.edge ?? 0}${hand}`).join(" "),
    ways: ways.join(" "),
  };
}

/** A table of results that does not say how much is made leaves that to the player. */
const BY_HAND = "Add anything that you made to the sheet.";

/** @type {(game: Game, work: Alchemy, maker: Character | undefined, roll: Roll) => string} */
export function brew(game, work, maker, roll) {
  const short = shortMix(game, work);
  if (short) return `${short} Nothing is brewed.`;
  if (work.total !== null) return "This mix is already brewed.";
  work.total = roll({ skill: skillFor(game, work, maker) });
  const result = resultAt(game, "alchemy", work.total);
  const [parts, name, quality] = [partsOf(game, work), doseName(game, work), result?._name ?? work.total];
  if (!maker) return `${name}: ${quality}.`;
  const taken = parts.map(({ row, portions }) => (row ? takeStock(game, maker, row, portions) : 0));
  /** @param {number[]} counts */
  const listed = (counts) =>
    parts.flatMap(({ pick }, index) => (counts[index] ? `${counts[index]} × ${pick.name}` : [])).join(", ");
  const [used, lacked] = [listed(taken), listed(parts.map(({ portions }, index) => portions - taken[index]))];
  const extra = parts.filter(({ row, concentration }) => row?.extra_dose === concentration).length;
  const doses = result?.doses && result.doses + extra;
  if (doses) addGear(game, maker, name, doses, labelOf(game, work, result));
  return sentences(
    `${quality}.`,
    doses ? `${nameOf(maker)} gains ${name}: ${plural(doses, "dose")}.` : doses === 0 ? "No dose." : BY_HAND,
    used && `Used ${used}.`,
    lacked && `Not in the gear, so the Guide decides: ${lacked}.`,
  );
}

/** The weapon or armor that a crafted item copies: the one chosen, or the one that it is named for. @type {(game: Game, work: Craft) => {id: string, table: string, row: Row} | undefined} */
export const patternOf = (game, work) =>
  patternsOf(game).find(({ id, row }) => (work.pattern ? work.pattern === id : isCalled(row, work.name ?? "")));

/** @param {Game} game */
export const patternsOf = (game) =>
  ["weapons", "armor"].flatMap((table) =>
    game.tables[table].rows.map((row) => ({ id: `${table}/${row._id}`, table, row })),
  );

/** @type {(game: Game, work: Craft) => string} */
export const itemName = (game, work) => work.name?.trim() || patternOf(game, work)?.row._name || "Crafted item";

/** @type {(game: Game, work: Craft, maker: Character, result: Row) => string} Where it went. */
function keepItem(game, work, maker, result) {
  const [name, pattern, fragile] = [itemName(game, work), patternOf(game, work), Boolean(result.fragile)];
  const weight = Math.ceil(((pattern?.row.weight ?? 0) * (result.weight_percent ?? 100)) / 100);
  const values = { made: plainText(`${result._name}. ${result.effect ?? ""}`), ...(pattern && { weight }) };
  if (pattern?.table !== "weapons") {
    const quality = {
      armor_bonus: result.armor_bonus ?? 0,
      armor_fragile: fragile,
      eases: Boolean(result.eases_armor),
    };
    const armor = pattern && { armor: pattern.row._id, armor_lighter: pattern.row.weight - weight, ...quality };
    addGear(game, maker, name, 1, { ...values, ...armor });
    return armor ? "gear: tap Wear on the sheet to put it on" : "gear";
  }
  const { row } = pattern;
  const weapon = newItem(row);
  Object.assign(
    weapon.values,
    values,
    name !== row._name && { title: name },
    result.damage_bonus && { damage: `${expression(row.damage).text} + ${result.damage_bonus}` },
    row.ammunition && { ammo: 0 },
    fragile && { fragile },
  );
  maker.values.weapons = [...itemsOf(maker, "weapons"), weapon];
  return result.adds_feature ? "weapons: choose its extra Feature on the sheet" : "weapons";
}

/** @type {(game: Game, work: Craft, maker: Character | undefined, roll: Roll) => string} */
export function craft(game, work, maker, roll) {
  if (work.total !== null) return "This item is already made.";
  const skill = skillFor(game, work, maker);
  work.total = roll({ skill, other: work.bonus - work.penalty });
  const result = resultAt(game, "crafting", work.total);
  const [name, quality] = [itemName(game, work), result?._name ?? work.total];
  const charged = work.magical && work.uses > 0;
  if (charged) work.uses -= 1;
  const magic = charged && `The magical tool has ${plural(work.uses, "use")} left.`;
  if (!maker) return sentences(`${name}: ${quality}.`, magic);
  const material = itemsOf(maker, "gear").find(({ key }) => key === work.material);
  const spared = result?.makes === false && skill > 0 && "With the Craft Skill, you keep the material.";
  const used = spared || (material && useUp(game, maker, material, 1) > 0 && `Used 1 × ${material.name}.`);
  const product = result?.makes
    ? `${name} is in ${nameOf(maker)}'s ${keepItem(game, work, maker, result)}.`
    : result?.makes === false
      ? "Nothing is made."
      : BY_HAND;
  return sentences(`${quality}.`, product, used, magic);
}
