// A character packed into a link's fragment, which browsers never send to a server.

import { decode, Refusal, versionOf } from "../state/slots.js";
import { areRelated } from "./characters.js";

/** @typedef {import("../state/slots.js").Format<import("./characters.js").Roster>} Format */

export const SHARE_PREFIX = "#shared=";
const MAX_KILOBYTES = 200;
const TOO_BIG = `A link holds at most ${MAX_KILOBYTES} kB. Export the character as a file instead.`;

/** @param {Format} format */
const gameOf = ({ key }) => key.replace(/\/characters$/, "");

/**
 * @param {Format} format
 * @param {import("./characters.js").Character} character
 * @returns {Promise<string>} The fragment, with its `#`.
 */
export async function packCharacter(format, character) {
  const data = { ...format.empty(), characters: [character] };
  const json = new Blob([
    JSON.stringify({ game: gameOf(format), bases: format.bases, version: versionOf(format), data }),
  ]);
  if (json.size > MAX_KILOBYTES * 1000) throw new Refusal(TOO_BIG);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return SHARE_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} base64 */
function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_KILOBYTES * 1000) throw new Refusal(TOO_BIG);
      stream.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(stream).text().catch((error) => {
    throw size > MAX_KILOBYTES * 1000 ? new Refusal(TOO_BIG) : error;
  });
}

/**
 * @param {Format} format
 * @param {string} fragment
 * @returns {Promise<import("./characters.js").Character>}
 */
export async function unpackCharacter(format, fragment) {
  const damaged = new Refusal("This link is damaged or cut short. Ask for it again.");
  try {
    const text = await inflate(/^[\w-]*/.exec(fragment.slice(SHARE_PREFIX.length))?.[0] ?? "");
    const { game, bases } = JSON.parse(text);
    if (!areRelated(format, { key: `${game}/characters`, bases }))
      throw new Refusal("This link holds a character from another game or sheet.");
    const result = decode(format, text);
    if ("fault" in result && result.fault === "newer") {
      throw new Refusal("This link comes from a newer version of this site. Reload the page and try again.");
    }
    if ("fault" in result || result.data.characters.length !== 1) throw damaged;
    return result.data.characters[0];
  } catch (error) {
    throw error instanceof Refusal ? error : damaged;
  }
}
