import * as v from 'valibot';
import { fill, fillEach, type Phrase } from './phrase';
import { type FieldProblem, Refusal } from './refusal';

const MAX_PROBLEMS = 50;
const OWN_MESSAGE = 'phrase:';

const phrases = {
  summary: { de: 'Ungültige Eingabe bei „{path}“: {problem}', en: 'Invalid input at “{path}”: {problem}' },
  required: { de: 'Bitte ausfüllen.', en: 'Please fill this in.' },
  unknown: { de: 'Dieses Feld gibt es nicht.', en: 'There is no such field.' },
  type: { de: 'Erwartet wird: {expected}.', en: 'Expected: {expected}.' },
  tooLong: { de: 'Höchstens {limit} Zeichen.', en: 'At most {limit} characters.' },
  tooShort: { de: 'Mindestens {limit} Zeichen.', en: 'At least {limit} characters.' },
  tooMany: { de: 'Höchstens {limit} Einträge.', en: 'At most {limit} entries.' },
  tooLarge: { de: 'Höchstens {limit}.', en: 'At most {limit}.' },
  tooSmall: { de: 'Mindestens {limit}.', en: 'At least {limit}.' },
  integer: { de: 'Bitte eine ganze Zahl angeben.', en: 'Please give a whole number.' },
  format: { de: 'Das Format stimmt nicht.', en: 'The format is not right.' },
} satisfies Record<string, Phrase>;

/** Carries a phrase through valibot, whose messages are strings. */
export function because(phrase: Phrase): string {
  return OWN_MESSAGE + JSON.stringify(phrase);
}

function describe(issue: v.GenericIssue): Phrase {
  if (issue.input === undefined) return phrases.required;
  if (issue.message.startsWith(OWN_MESSAGE)) return JSON.parse(issue.message.slice(OWN_MESSAGE.length));
  if (issue.kind === 'schema') {
    if (issue.expected === 'never') return phrases.unknown;
    return issue.input === null ? phrases.required : fill(phrases.type, { expected: issue.expected ?? '' });
  }
  const values = { limit: String(issue.requirement) };
  switch (issue.type) {
    case 'non_empty':
      return phrases.required;
    case 'max_length':
      return fill(Array.isArray(issue.input) ? phrases.tooMany : phrases.tooLong, values);
    case 'min_length':
      return Array.isArray(issue.input) ? phrases.required : fill(phrases.tooShort, values);
    case 'max_value':
      return fill(phrases.tooLarge, values);
    case 'min_value':
      return fill(phrases.tooSmall, values);
    case 'integer':
    case 'safe_integer':
      return phrases.integer;
    default:
      return phrases.format;
  }
}

function summarise({ path, message }: FieldProblem): Phrase {
  if (path === '') return message;
  return fillEach(phrases.summary, (locale) => ({ path, problem: message[locale] }));
}

/** Parses input from outside, or throws an `invalid` refusal that names each field at fault. */
export function parse<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortPipeEarly: true });
  if (result.success) return result.output;
  const problemOf = (issue: v.GenericIssue): FieldProblem => ({
    path: v.getDotPath(issue) ?? '',
    message: describe(issue),
  });
  const problems = result.issues.slice(0, MAX_PROBLEMS).map(problemOf);
  throw new Refusal('invalid', summarise(problemOf(result.issues[0])), problems);
}

/** A UUID of any version, in lower case. */
export const Id = v.pipe(
  v.string(),
  v.uuid(because({ de: 'Das ist keine gültige Kennung (UUID).', en: 'This is not a valid id (UUID).' })),
  v.toLowerCase(),
);

const INSTANT =
  /^(\d{4}-\d\d-\d\d)T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?(Z|[+-](0\d|1[0-4]):[0-5]\d)$/;
const notAnInstant = because({
  de: 'Das ist kein gültiger Zeitpunkt.',
  en: 'This is not a valid date and time.',
});

function isAcceptedYear(text: string): boolean {
  return text >= '1900' && text < '3000';
}

/** `Date` rolls 30 February over into March, so a day is real only if it reads back the same. */
export function isCalendarDay(day: string): boolean {
  const time = Date.parse(`${day}T00:00:00Z`);
  return isAcceptedYear(day) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(day);
}

/** An ISO 8601 instant with any offset, as UTC with milliseconds, so that instants sort as text. */
export const Instant = v.pipe(
  v.string(),
  v.regex(INSTANT, notAnInstant),
  v.check((text) => isCalendarDay(text.slice(0, 10)), notAnInstant),
  v.transform((text) => new Date(text).toISOString()),
  // The offset may have moved the instant out of the accepted years, and then it could not be sent back.
  v.check(isAcceptedYear, notAnInstant),
);
