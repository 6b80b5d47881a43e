/**
 * Text without its case, accents, apostrophes and odd spacing, for comparing what a reader typed.
 * @param {string} text
 */
export const fold = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’ʼ]/g, "")
    .replace(/\s+/g, " ")
    .trim();
