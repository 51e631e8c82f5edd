/** What a spreadsheet program would run as a formula, also behind apostrophes that are the text's own. */
const FORMULA = /^'*[=+\-@\t\r]/;

export function looksLikeFormula(text: string): boolean {
  return FORMULA.test(text);
}

/** CSV has no types, so an apostrophe in front says "text". */
export function guardFormula(text: string): string {
  return looksLikeFormula(text) ? `'${text}` : text;
}

/** Undoes `guardFormula`, and the `="0123"` with which other programs keep a leading zero. */
export function unguardFormula(text: string): string {
  if (text.startsWith("'") && looksLikeFormula(text)) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}
