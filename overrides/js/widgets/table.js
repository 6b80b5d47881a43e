export { mount } from "./roll.js";
