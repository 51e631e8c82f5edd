import { dayOf, instantAt, timeOf } from '@kladde/shared/base/language/zoned';
import { type TimeKind, timeKinds } from '@kladde/shared/field/records';
import type { Span } from '@kladde/shared/field/time/durations';
import { timeKindLabels } from '@kladde/shared/field/time/labels';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { JSX } from 'solid-js';
import { t } from '../../../base/language/locale';
import { timeZone } from '../../../base/language/time-zone';
import { SegmentedControl } from '../../../ui/fields/choices';
import { DayField } from '../../../ui/fields/day-field';
import { TimeField } from '../../../ui/fields/time-field';
import type { FormModel } from '../../../ui/forms/create-form';
import { FormRow } from '../../../ui/forms/form';
import { timeWords } from '../../timesheets/time-words';

const phrases = {
  kind: { de: 'Art', en: 'Kind' },
  from: { de: 'Von', en: 'From' },
  to: { de: 'Bis', en: 'To' },
  lastDay: { de: 'Endet am', en: 'Ends on' },
  sameDay: { de: 'Leer: am selben Tag', en: 'Empty: the same day' },
} satisfies Record<string, Phrase>;

interface SpanValues {
  kind: TimeKind;
  day: string;
  from: string;
  lastDay: string;
  to: string;
}

export const spanFieldOf = { startedAt: 'from', endedAt: 'to' };

export function spanValues({ kind, startedAt, endedAt }: Span & { kind: TimeKind }): SpanValues {
  const [day, lastDay] = [dayOf(startedAt, timeZone()), dayOf(endedAt ?? startedAt, timeZone())];
  const to = endedAt ? timeOf(endedAt, timeZone()) : '';
  return { kind, day, from: timeOf(startedAt, timeZone()), lastDay: lastDay === day ? '' : lastDay, to };
}

export function startOf({ day, from }: SpanValues): string {
  return instantAt(day, from, timeZone());
}

export function endOf({ day, lastDay, to }: SpanValues): string {
  return instantAt(lastDay || day, to, timeZone());
}

export function SpanFields(props: {
  form: Pick<FormModel<SpanValues>, 'field'>;
  mayRun?: boolean;
}): JSX.Element {
  const { form } = props;
  return (
    <>
      <SegmentedControl
        wide
        label={t(phrases.kind)}
        options={timeKinds.map((value) => ({ value, label: t(timeKindLabels[value]) }))}
        {...form.field('kind')}
      />
      <FormRow keep>
        <TimeField required label={t(phrases.from)} {...form.field('from')} />
        <TimeField required={!props.mayRun} label={t(phrases.to)} {...form.field('to')} />
      </FormRow>
      <FormRow>
        <DayField expects="past" required label={t(timeWords.day)} {...form.field('day')} />
        <DayField
          expects={{ from: form.field('day').value }}
          label={t(phrases.lastDay)}
          hint={t(phrases.sameDay)}
          {...form.field('lastDay')}
        />
      </FormRow>
    </>
  );
}
