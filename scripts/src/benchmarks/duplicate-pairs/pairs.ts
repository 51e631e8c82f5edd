import { readFileSync } from 'node:fs';
import { type Candidate, findDuplicates } from '@kladde/shared/customers/duplicates/duplicates';

/**
 * The pairs are invented and model-labelled. A line is `typed = stored`, each as
 * `name;street;postal code;town;phone;e-mail`. Every third line is held out: rules are not fitted to it.
 */
export interface Pair {
  readonly line: string;
  readonly isSame: boolean;
  readonly isHeldOut: boolean;
  readonly isFound: boolean;
}

function candidateOf(text = ''): Candidate {
  const [name = '', street, postalCode, city, phone, email] = text.split(';');
  return { name, address: { street, postalCode, city }, phone, email };
}

function judge(file: string, isSame: boolean): Pair[] {
  const lines = readFileSync(new URL(file, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line, index) => {
    const [typed, stored] = line.split(' = ');
    const isFound = findDuplicates(candidateOf(typed), [candidateOf(stored)]).length > 0;
    return { line, isSame, isHeldOut: index % 3 === 2, isFound };
  });
}

export function judgePairs(): Pair[] {
  return [...judge('same.txt', true), ...judge('different.txt', false)];
}

export function accuracyOf(pairs: readonly Pair[]): { pairs: number; recall: number; precision: number } {
  const hits = pairs.filter(({ isSame, isFound }) => isSame && isFound).length;
  return {
    pairs: pairs.length,
    recall: hits / pairs.filter(({ isSame }) => isSame).length,
    precision: hits / pairs.filter(({ isFound }) => isFound).length,
  };
}
