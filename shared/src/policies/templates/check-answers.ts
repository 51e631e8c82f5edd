import { fill, type Phrase, phraseOf } from '@kladde/sync-protocol/phrase';
import { type FieldProblem, Refusal } from '@kladde/sync-protocol/refusal';
import type { ErrorObject } from 'ajv';
import * as v from 'valibot';
import { Day, valueProblems } from '../../base/values';
import type { Answers } from '../records';
import { propertyOf } from './schema';
import { validate } from './validator';

const messages: Readonly<Record<string, Phrase>> = {
  additionalProperties: { de: 'Diese Variable gibt es nicht.', en: 'There is no such variable.' },
  maxLength: { de: 'Bitte höchstens {limit} Zeichen.', en: 'Please use at most {limit} characters.' },
  minLength: { de: 'Bitte mindestens {limit} Zeichen.', en: 'Please use at least {limit} characters.' },
  enum: { de: 'Erlaubt ist nur: {allowedValues}.', en: 'Only these are allowed: {allowedValues}.' },
  'type string': { de: 'Hier wird ein Text erwartet.', en: 'A text is expected here.' },
  'type boolean': { de: 'Hier wird true oder false erwartet.', en: 'Either true or false is expected here.' },
  'format date': valueProblems.day,
};
const otherwise: Phrase = {
  de: 'Dieser Wert hat nicht die verlangte Form.',
  en: 'This value is not in the required form.',
};

type Entered = Readonly<Record<string, unknown>>;

function problemOf({ keyword, instancePath, params }: ErrorObject): FieldProblem {
  const message = messages[keyword] ?? messages[`${keyword} ${params[keyword]}`] ?? otherwise;
  const shown = { limit: params.limit, allowedValues: params.allowedValues?.join(', ') };
  return { path: params.additionalProperty ?? instancePath.slice(1), message: fill(message, shown) };
}

/** What the schema lets pass, but the database would not. */
function storageProblem(path: string, value: unknown): FieldProblem[] {
  if (typeof value !== 'string') return [];
  if (/[\0\p{Surrogate}]/u.test(value)) return [{ path, message: valueProblems.unstorable }];
  return propertyOf(path)?.format === 'date' && !v.is(Day, value)
    ? [{ path, message: valueProblems.day }]
    : [];
}

/** Trimmed, and without the empty values, which mean the default. */
export function tidied(entered: Entered): Entered {
  const entries = Object.entries(entered)
    .map(([name, value]) => [name, typeof value === 'string' ? value.trim() : value] as const)
    .filter(([, value]) => value !== '' && value !== null && value !== undefined);
  return Object.fromEntries(entries);
}

/** By the variable's name. A draft may lack required values, so that is no problem here. */
export function problemsOf(entered: Entered): FieldProblem[] {
  const values = tidied(entered);
  const errors = validate(values) ? [] : (validate.errors ?? []);
  const problems = errors.filter(({ keyword }) => keyword !== 'required').map(problemOf);
  const passed = Object.entries(values).filter(([name]) => !problems.some(({ path }) => path === name));
  return [...problems, ...passed.flatMap(([name, value]) => storageProblem(name, value))];
}

/** What is stored of the entered values: nothing of those that the library sets itself. */
export function checkedAnswers(entered: Entered): Answers {
  const problems = problemsOf(entered);
  const [first] = problems;
  if (first) {
    const { path, message } = first;
    const details = problems.map((problem) => ({ ...problem, path: `values.${problem.path}` }));
    throw new Refusal(
      'invalid',
      phraseOf((locale) => `${path}: ${message[locale]}`),
      details,
    );
  }
  const own = Object.entries(tidied(entered)).filter(([name]) => !propertyOf(name)?.readOnly);
  return Object.fromEntries(own) as Answers;
}
