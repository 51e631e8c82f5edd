const plainLetters: Readonly<Record<string, string>> = { ß: 'ss', ł: 'l', ø: 'o', ı: 'i', đ: 'd', æ: 'a' };

/** Lower case, with no accents, and with `ue` as `u`, so that Müller, Mueller and Muller are one word. */
export function plainSpelling(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{Mark}'’`´]/gu, '')
    .replace(/[ßłøıđæ]/g, (letter) => plainLetters[letter] ?? letter)
    .replace(/([aou])e/g, '$1');
}

const heardAs: Readonly<Record<string, string>> = {
  ph: 'f',
  th: 't',
  dt: 't',
  tz: 'z',
  ai: 'ei',
  ay: 'ei',
  ie: 'i',
  y: 'i',
  c: 'k',
  v: 'f',
};

/** One spelling for what sounds alike on the phone: Meyer and Maier, Schmidt and Schmitt. */
export function phoneticKey(word: string): string {
  return word
    .replace(/ph|th|dt|tz|a[iy]|ie|y|c(?!h)|v/g, (letters) => heardAs[letters] ?? letters)
    .replace(/d$/, 't')
    .replace(/([a-z])\1+/g, '$1');
}

const SHORTEST_WITH_TYPO = 5;

/** Whether one letter is wrong, missing or swapped with the next. Short words are too alike for that. */
export function isTypoOf(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || Math.max(a.length, b.length) < SHORTEST_WITH_TYPO) return false;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  let [endA, endB] = [a.length, b.length];
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1]) {
    endA--;
    endB--;
  }
  if (endA - start <= 1 && endB - start <= 1) return true;
  return endA === endB && endA - start === 2 && a[start] === b[start + 1] && a[start + 1] === b[start];
}
