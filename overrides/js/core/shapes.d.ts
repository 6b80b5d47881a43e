// Written by `make generated` from the shapes in generator/rulesite/model/, as render/play.py gives them.

import type { Tree } from "../dice/tree.js";
import type { Link } from "./game.js";

export type Widget = RollWidget | TableWidget | DrawWidget | GeneratorWidget | SheetWidget | ToolWidget | TrackerWidget;

export interface Automatic {
  when: Tree;
  result: "success" | "failure";
  label: string | null;
}

export interface Button {
  label: string;
  see: Link | null;
  when: Tree | null;
  ask: Record<string, Entry>;
  roll: Tree | null;
  widget: string | null;
  inputs: Record<string, Tree>;
  set: Record<string, Tree>;
  add: Record<string, string>;
  reset: Array<string>;
}

export interface Contest {
  against: Tree;
  tiebreak: Tree | null;
  tie: "reroll" | "draw" | "win" | "lose";
}

export interface Counter {
  label: string | null;
  foe: Tree | null;
  counts: "down" | "up";
  takes: Tree | null;
}

export interface DrawWidget {
  type: "draw";
  title: string;
  see: Link | null;
  origin: "book" | "related" | "house";
  inputs: Record<string, Input>;
  tokens: Array<Token>;
  table: string | null;
  count: Tree | null;
  value: Tree | null;
  while: Record<string, Array<string>>;
  outcome: TotalOutcome | null;
  id: string;
  url: string;
}

export interface Entry {
  type: "text" | "number" | "switch" | "dice" | "choice";
  label: string | null;
  default: string | null;
  long: boolean;
  min: Tree | null;
  max: Tree | null;
  whole: boolean;
  options: Record<string, Tree>;
  order: Array<string>;
  table: string | null;
  where: Record<string, Array<string>>;
  show: Array<string>;
  random: boolean;
}

export interface GeneratorWidget {
  type: "generator";
  title: string;
  see: Link | null;
  origin: "book" | "related" | "house";
  inputs: Record<string, Input>;
  parts: Record<string, Part>;
  text: string | null;
  sheet: string | null;
  fills: Record<string, Array<string>>;
  id: string;
  url: string;
}

export interface Input {
  type: "number" | "switch" | "choice" | "edge";
  label: string | null;
  remember: boolean;
  when: Tree | null;
  default: string | number | boolean | null;
  min: number | null;
  max: number | null;
  options: Record<string, Tree>;
  order: Array<string>;
  table: string | null;
  where: Record<string, Array<string>>;
  better: string;
  worse: string;
}

export interface Natural {
  face: number;
  result: "success" | "failure";
  label: string | null;
}

export interface Outcome {
  target: Tree | null;
  under: Tree | null;
  success: Result | null;
  failure: Result | null;
  parity: Tree | null;
  successes: Tree | null;
  contest: Contest | null;
  bands: string | null;
  naturals: Array<Natural>;
  automatic: Array<Automatic>;
  series: Series | null;
}

export interface Part {
  label: string | null;
  table: string | null;
  where: Record<string, Array<string>>;
  match: Record<string, string>;
  when: Tree | null;
  modifier: Tree | null;
  unique: boolean;
  roll: Tree | null;
  generator: string | null;
  of: string | null;
  count: Tree | null;
}

export interface Result {
  label: string | null;
  text: string | null;
  then: Sequel | null;
}

export interface RollWidget {
  type: "roll";
  title: string;
  see: Link | null;
  origin: "book" | "related" | "house";
  inputs: Record<string, Input>;
  roll: Tree;
  outcome: Outcome | null;
  edge: Tree | null;
  compare: string | null;
  id: string;
  url: string;
}

export interface Section {
  title: string;
  id: string;
  see: Link | null;
  text: string | null;
  setup: boolean;
  fields: Record<string, SheetField>;
  buttons: Array<Button>;
  warnings: Array<SheetWarning>;
}

export interface Sequel {
  label: string;
  value: Tree;
}

export interface Series {
  successes: Tree;
  failures: Tree;
  won: string;
  lost: string;
}

export interface SheetField {
  type: "text" | "number" | "switch" | "dice" | "choice" | "formula" | "counter" | "list";
  label: string | null;
  default: string | null;
  long: boolean;
  min: Tree | null;
  max: Tree | null;
  whole: boolean;
  options: Record<string, Tree>;
  order: Array<string>;
  table: string | null;
  where: Record<string, Array<string>>;
  show: Array<string>;
  random: boolean;
  see: Link | null;
  buttons: Array<Button>;
  value: Tree | null;
  signed: boolean;
  counts: "down" | "up";
  start: Tree | null;
  reset: Array<string>;
  free: boolean;
  each: Record<string, Entry>;
  sums: Record<string, Tree>;
  items: Array<string>;
}

export interface SheetWarning {
  when: Tree;
  text: string;
}

export interface SheetWidget {
  type: "sheet";
  title: string;
  see: Link | null;
  origin: "book" | "related" | "house";
  module: string | null;
  links: Record<string, Link>;
  tables: Record<string, Array<string>>;
  formulas: Array<string>;
  widgets: Array<string>;
  sections: Array<Section>;
  main: boolean;
  id: string;
  url: string;
}

export interface TableWidget {
  type: "table";
  title: string;
  see: Link | null;
  origin: "book" | "related" | "house";
  inputs: Record<string, Input>;
  table: string;
  modifier: Tree | null;
  id: string;
  url: string;
}

export interface Token {
  name: string;
  count: Tree | null;
  stop: boolean;
}

export interface ToolWidget {
  type: "tool";
  title: string;
  see: Link | null;
  origin: "book" | "related" | "house";
  module: string;
  links: Record<string, Link>;
  tables: Record<string, Array<string>>;
  formulas: Array<string>;
  widgets: Array<string>;
  id: string;
  url: string;
}

export interface TotalOutcome {
  target: Tree | null;
  under: Tree | null;
  success: Result | null;
  failure: Result | null;
}

export interface TrackerWidget {
  type: "tracker";
  title: string;
  see: Link | null;
  origin: "book" | "related" | "house";
  sheet: string | null;
  section: string | null;
  foes: string | null;
  conditions: string | null;
  counters: Record<string, Counter>;
  armor: Tree | null;
  foe_armor: Tree | null;
  order: "sides" | "roll" | "draw";
  initiative: Tree | null;
  foe_initiative: Tree | null;
  lowest_first: boolean;
  draw: string | null;
  id: string;
  url: string;
}
