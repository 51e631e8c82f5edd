import type { Phrase } from '@kladde/sync-protocol/phrase';
import { isCalendarDay } from '@kladde/sync-protocol/validation';
import { type Accessor, createMemo, createSignal, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { DayField } from '../fields/day-field';
import { Select } from '../fields/select';
import { createAddressState } from '../layout/address-state';
import { type Period, periodLabels, periodNamed, periodNames } from './period';

export const periodWords = {
  period: { de: 'Zeitraum', en: 'Period' },
  any: { de: 'Jeder Zeitraum', en: 'Any period' },
  custom: { de: 'Von … bis …', en: 'From … to …' },
  from: { de: 'Von', en: 'From' },
  to: { de: 'Bis', en: 'To' },
} satisfies Record<string, Phrase>;

const CUSTOM = 'custom';

/** The period that a `PeriodFilter` has put into the address. */
export function createPeriod(): Accessor<Period> {
  const [name] = createAddressState('period');
  const [from] = createAddressState('from');
  const [to] = createAddressState('to');
  const ifChosen = (day: string): string => (name() === CUSTOM && isCalendarDay(day) ? day : '');
  return createMemo(() => {
    const known = periodNames.find((one) => one === name());
    return known ? periodNamed(known, today()) : { from: ifChosen(from()), to: ifChosen(to()) };
  });
}

function End(props: { name: 'from' | 'to' }): JSX.Element {
  const [stored, store] = createAddressState(props.name);
  const [from] = createAddressState('from');
  // The address follows a moment later, which is too late for what is being typed.
  const [day, setDay] = createSignal(stored());
  return (
    <DayField
      expects={props.name === 'to' && from() ? { from: from() } : 'past'}
      hideLabel
      label={t(periodWords[props.name])}
      value={day()}
      onChange={(typed) => store(setDay(typed))}
    />
  );
}

export function PeriodFilter(): JSX.Element {
  const [name, setName] = createAddressState('period', 'push');
  return (
    <>
      <Select
        hideLabel
        label={t(periodWords.period)}
        placeholder={t(periodWords.any)}
        options={[
          ...periodNames.map((value) => ({ value, label: t(periodLabels[value]) })),
          { value: CUSTOM, label: t(periodWords.custom) },
        ]}
        value={name()}
        onChange={setName}
      />
      <Show when={name() === CUSTOM}>
        <End name="from" />
        <End name="to" />
      </Show>
    </>
  );
}
