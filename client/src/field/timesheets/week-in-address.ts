import { Day } from '@kladde/shared/base/values';
import { mondayOf } from '@kladde/shared/field/timesheets/locks';
import { type Accessor, createMemo } from 'solid-js';
import * as v from 'valibot';
import { today } from '../../base/language/time-zone';
import { createAddressState } from '../../ui/layout/address-state';

export interface WeekInAddress {
  readonly monday: Accessor<string>;
  show(day: string): void;
}

/** This week, unless the address names another. */
export function createWeekInAddress(): WeekInAddress {
  const [named, setNamed] = createAddressState('week', 'push');
  return {
    monday: createMemo(() => mondayOf(v.is(Day, named()) ? named() : today())),
    show: (day) => setNamed(mondayOf(day) === mondayOf(today()) ? '' : mondayOf(day)),
  };
}
