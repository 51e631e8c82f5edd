import type { Operation } from '@kladde/shared/base/define-operation';
import { addDays, dayOf, instantAt } from '@kladde/shared/base/language/zoned';
import { deriveId } from '@kladde/sync-protocol/ids';
import type * as v from 'valibot';
import type { Caller } from '../src/company/api/caller';
import type { Services } from '../src/company/services';

export const TIME_ZONE = 'Europe/Berlin';

export type Person = 'admin' | 'office' | 'tech' | 'tech2' | 'lead' | 'fitter' | 'apprentice';

/** What each part of the demo works with. */
export interface DemoContext {
  readonly services: Services;
  /** Fails for the apprentice, who has no role. */
  caller(person: Person): Caller;
  /** The id of a record, by any name that the parts agree on. A person's is by their key. */
  id(...name: readonly (string | number)[]): string;
  /** A time of day, this many working days from today. Today counts as one, whatever the weekday. */
  at(workingDay: number, time: string): string;
  run<Payload extends v.GenericSchema>(
    person: Person,
    occurredAt: string,
    operation: Operation<Payload>,
    payload: v.InferInput<Payload>,
  ): Promise<void>;
}

function workingDayFrom(day: string, distance: number): string {
  if (distance === 0) return day;
  const next = addDays(day, Math.sign(distance));
  const isWeekend = [0, 6].includes(new Date(next).getUTCDay());
  return workingDayFrom(next, isWeekend ? distance : distance - Math.sign(distance));
}

export function createDemoContext(services: Services, callers: ReadonlyMap<Person, Caller>): DemoContext {
  const today = dayOf(services.clock.now().getTime(), TIME_ZONE);
  const admin = caller('admin');

  function caller(person: Person): Caller {
    const found = callers.get(person);
    if (!found) throw new Error(`The demo has no user named ${person}.`);
    return found;
  }

  return {
    services,
    caller,
    id: (...name) => (name[0] === 'admin' ? admin.id : deriveId(admin.id, ...name)),
    at: (workingDay, time) => instantAt(workingDayFrom(today, workingDay), time, TIME_ZONE),
    async run(person, occurredAt, operation, payload) {
      await services.runner.run(caller(person), operation, payload, { now: occurredAt });
    },
  };
}
