import { canonical } from '@kladde/sync-protocol/canonical';
import type { Write } from '@kladde/sync-protocol/layer';
import type { Row } from '@kladde/sync-protocol/table';

/** Each text that the people type is typed once, so it can be followed wherever a merge or a move takes it. */
const UNIQUE_TEXT = /Text \d+\b/g;

/** The fields that the product itself changes as work goes on, such as the status that the first note moves on. */
const followsFromWork = /^(status|sort|plannedStart|plannedEnd|kind|\w+Ids?|startedAt|endedAt)$/;

/** The rights of its author at the moment of arrival decide whether a customer is provisional. */
const notEntered = ['id', 'provisional'];

const CONSOLE = 'the console';

function textsIn(value: unknown): string[] {
  return JSON.stringify(value ?? null).match(UNIQUE_TEXT) ?? [];
}

/** A text stands for itself, and any other value for itself in its field. An empty field holds nothing. */
export function valuesOf(id: string, field: string, value: unknown): string[] {
  if (typeof value === 'string' && value.includes('\n'))
    return value.split('\n').flatMap((paragraph) => valuesOf(id, field, paragraph));
  const texts = textsIn(value);
  if (texts.length > 0 || value === null || value === undefined || value.length === 0) return texts;
  return [`${id} ${field} ${canonical(Array.isArray(value) ? [...new Set(value)].sort() : value)}`];
}

function valuesIn(row: Row | undefined): string[] {
  return Object.entries(row ?? {}).flatMap(([field, value]) => valuesOf(row.id, field, value));
}

/** Each field of a payload that has a value, at any depth. Of a change, `to` is the value. */
function fieldsIn(payload: unknown): [string, unknown][] {
  if (typeof payload !== 'object' || payload === null) return [];
  return Object.entries(payload).flatMap(([field, value]) =>
    value === null || value === undefined ? [] : [[field, value.to ?? value], ...fieldsIn(value)],
  );
}

/**
 * Leaves out the two texts that give way by design. A change order has one name for who decided: the signer's, or else
 * the first that was noted from a call. The reason for ending somebody's timer is kept only while that end holds.
 */
function followedPartOf({ opType, payload }): unknown {
  // A session shows the kind of its latest tap only while it runs. The tap itself is an event of its own.
  if (opType === 'session.switch') return { ...payload, kind: null };
  if (opType === 'session.stop') return { ...payload, reason: null };
  const isByPhone = opType === 'changeOrder.decide' && !payload.signatureClientId;
  return isByPhone ? { ...payload, signerName: null } : payload;
}

/** The values of a row that its payload gave it, as against those that the product has filled in. */
function givenBy(payload: unknown, row: Row): string[] {
  const given = fieldsIn(payload);
  const spelt = (value: unknown): string => canonical([value].flat().map(String).sort());
  const isGiven = (field: string, value: unknown): boolean =>
    given.some((other) => other[0] === field && spelt(other[1]) === spelt(value));
  const own = isGiven('id', row.id)
    ? Object.entries(row).filter(([field, value]) => !notEntered.includes(field) && isGiven(field, value))
    : [];
  const texts = textsIn(payload).filter((text) => textsIn(row).includes(text));
  return [...texts, ...own.flatMap(([field, value]) => valuesOf(row.id, field, value))];
}

/**
 * What people have entered, and what they have chosen to give up. It goes by their screens alone: it trusts no `from`,
 * no version and no merge.
 */
export class EnteredValues {
  /** By value, the operations that entered it. */
  readonly #entered = new Map<string, Set<string>>();
  readonly #givenUp = new Set<string>();
  /** By record that somebody has removed, the fields that they could see. */
  readonly #removed = new Map<string, string[]>();

  /** `changes` are the rows on the screen before and after a tap. */
  sawTap({ clientOpId, ...sent }, changes: readonly Write[], { seesRecords }): void {
    const payload = followedPartOf(sent);
    for (const { before, after } of changes) {
      const [shown, left] = [valuesIn(before), valuesIn(after)];
      if (seesRecords) this.giveUp(shown.filter((value) => !left.includes(value)));
      if (seesRecords && before && !after) this.giveUpRecord(before);
      for (const value of after ? givenBy(payload, after).filter((value) => !shown.includes(value)) : []) {
        this.#entered.set(value, (this.#entered.get(value) ?? new Set()).add(clientOpId));
      }
    }
  }

  /** A person was shown these values, and chose to do without them. */
  giveUp(values: readonly string[]): void {
    for (const value of values) this.#givenUp.add(value);
  }

  /** A person was shown a record, and decided on it as a whole. The fields that are hidden from them go with it. */
  giveUpRecord(row: Row): void {
    this.giveUp(valuesIn(row));
    this.#removed.set(row.id, Object.keys(row));
  }

  /** Of what these operations entered, a person was shown this, and chose to do without it. */
  giveUpOwn(clientOpIds: readonly string[], shown: object, { keepsTexts = false } = {}): void {
    const [texts, fields] = [keepsTexts ? [] : textsIn(shown), fieldsIn(shown).map(([field]) => field)];
    this.giveUp(texts);
    for (const [value, by] of this.#entered) {
      if (fields.includes(value.split(' ')[1]) && clientOpIds.some((id) => by.has(id)))
        this.#givenUp.add(value);
    }
  }

  sawTypedInConsole(values: object | undefined): void {
    for (const text of textsIn(values)) this.#entered.set(text, new Set([CONSOLE]));
  }

  /** What is typed in the console goes through no outbox, so nobody can bring it back. */
  sawRestore(): void {
    for (const [value, by] of this.#entered) if (by.has(CONSOLE)) this.#entered.delete(value);
  }

  /** The values that are in no record and in no open operation, although nobody gave them up. */
  lost(rows: readonly Row[], auditEntries, isOpen: (clientOpId: string) => boolean): string[] {
    // The signature for a report that somebody else has closed first makes a revision of it.
    const asRevised = rows.flatMap((row) => (row.revisionOfId ? { ...row, id: row.revisionOfId } : []));
    const held = new Set([...rows, ...asRevised].flatMap(valuesIn));
    const movedOn = new Set(
      auditEntries.flatMap(({ entityId, before }) =>
        Object.entries(before ?? {})
          .filter(([field]) => followsFromWork.test(field))
          .flatMap(([field, value]) => valuesOf(entityId, field, value)),
      ),
    );
    const wentWithItsRecord = (value: string): boolean => {
      const [id, field] = value.split(' ');
      return this.#removed.get(id)?.includes(field) === false;
    };
    // People type minutes, so an end that is entered within a minute of a timer's own end is that end.
    const isSameEnd = (value: string): boolean => {
      const [id, field, end] = value.split(' ');
      const ends =
        field === 'endedAt'
          ? [...held, ...movedOn].filter((other) => other.startsWith(`${id} ${field} `))
          : [];
      const timeOf = (text: string): number => Date.parse(JSON.parse(text));
      return ends.some((other) => Math.abs(timeOf(other.split(' ')[2]) - timeOf(end)) < 60_000);
    };
    return [...this.#entered]
      .filter(([value]) => !held.has(value) && !this.#givenUp.has(value) && !isSameEnd(value))
      .filter(([value, by]) => !movedOn.has(value) && !wentWithItsRecord(value) && ![...by].some(isOpen))
      .map(([value, by]) => `${value}, entered with ${[...by]}`);
  }
}
