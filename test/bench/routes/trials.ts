import { routes } from '@kladde/server/app/areas';
import { EVENT_STREAM, type Route } from '@kladde/server/company/api/route';
import { exampleOf } from '@kladde/server/company/openapi/example';
import { addDays } from '@kladde/shared/base/language/zoned';
import { fieldOf } from '@kladde/sync-protocol/table';
import type * as v from 'valibot';
import { DESTRUCTIVE } from '../../contract/access';
import { type Call, callFor, nameOf } from '../../contract/attempts';
import { mayTry } from '../../contract/expected-access';
import type { Row, Targets } from '../../contract/targets';
import { NOW } from '../../contract/world';

/** One way to call a route. */
export interface Trial {
  readonly name: string;
  readonly person: 'administrator' | 'technician';
  readonly isRead: boolean;
  prepare(targets: Targets): Promise<Call>;
}

/** By its name, what is put over the example's query, or its fields for a write. */
type Variants = Record<string, (targets: Targets) => Promise<Row> | Row>;

const TODAY = NOW.slice(0, 10);
/** They say how a list is sent, and not what is in it. */
const NO_FILTER = ['limit', 'cursor', 'deviceId', 'head', 'digests', 'packed', 'again', 'locale', 'format'];
const quarter = (): Row => ({ from: addDays(TODAY, -92), to: TODAY });

/** The large cases that a schema does not tell. */
const knownVariants: Record<string, Variants> = {
  'GET /timesheets': { '93 days': quarter },
  'GET /timesheets/export': {
    '93 days': quarter,
    '93 days, XLSX': () => ({ ...quarter(), format: 'xlsx' }),
  },
};

function valuesOf(field: string, schema: v.GenericSchema): unknown[] {
  if (field === 'q') return ['nowhere', 'er'];
  const options = fieldOf(Object(fieldOf(schema, 'wrapped')), 'options');
  const isChoice = Array.isArray(options) && options.every((option) => typeof option === 'string');
  return isChoice ? options : [exampleOf(schema, 'full', field)];
}

/** Each filter alone: with each of its choices, with a real id, or for `q` with a word that none and that many hold. */
function filtersOf({ query }: Route): Variants {
  const filters = Object.entries(Object(query && fieldOf(query, 'entries')) as v.ObjectEntries).filter(
    ([field, { type }]) => type === 'optional' && !NO_FILTER.includes(field),
  );
  return Object.fromEntries(
    filters.flatMap(([field, schema]) =>
      valuesOf(field, schema).map((value) => [
        field.endsWith('Id') ? field : `${field}=${value}`,
        async (targets: Targets) => ({ [field]: await targets.aimed(value, field) }),
      ]),
    ),
  );
}

function trialsOf(route: Route): Trial[] {
  const isRead = route.method === 'GET' || route.path.endsWith('/duplicates');
  const variants: Variants = { '': () => ({}), ...filtersOf(route), ...knownVariants[nameOf(route)] };
  const people = (['technician', 'administrator'] as const).filter((person) => mayTry(person, nameOf(route)));
  return people.flatMap((person) =>
    Object.entries(variants).map(([variant, valuesFor]) => ({
      name: [nameOf(route), variant && `(${variant})`, person === 'technician' && 'as technician']
        .filter(Boolean)
        .join(' '),
      person,
      isRead,
      async prepare(targets) {
        const call = await callFor(route, targets);
        Object.assign(call.fields ?? call.query, await valuesFor(targets));
        return call;
      },
    })),
  );
}

/** Every route but the stream, which never ends. Reads come first, and last what takes records away. */
export function allTrials(): Trial[] {
  const rank = ({ name, isRead }: Trial): number => (isRead ? 0 : 1 + Number(DESTRUCTIVE.test(name)));
  return routes
    .filter(({ response }) => response !== EVENT_STREAM)
    .flatMap(trialsOf)
    .sort((a, b) => rank(a) - rank(b));
}
