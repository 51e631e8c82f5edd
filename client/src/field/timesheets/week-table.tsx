import { formatDuration } from '@kladde/shared/base/language/format';
import { flagLabels, flagsOf } from '@kladde/shared/field/timesheets/flags';
import { type SheetDay, type Timesheet, workedMs } from '@kladde/shared/field/timesheets/timesheet';
import { absenceLabels } from '@kladde/shared/orders/planning/records';
import { weekOf } from '@kladde/shared/orders/planning/slots';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Badge } from '../../ui/feedback/badge';
import { Card } from '../../ui/layout/card';
import { type Column, DataTable } from '../../ui/tables/data-table';
import type { Week } from './create-week';
import { timeWords } from './time-words';
import './timesheets.css';

const phrases = {
  check: { de: 'Zu prüfen', en: 'To check' },
  hints: { de: 'ArbZG: {count}', en: 'Working Time Act: {count}' },
} satisfies Record<string, Phrase>;

type Row = Timesheet & { readonly name: string };

function dayCell(day: SheetDay | undefined): JSX.Element {
  if (!day) return undefined;
  const absent = day.absences.map((kind) => t(absenceLabels[kind])).join(', ');
  if (day.entryIds.length === 0) return <span class="muted">{absent || '–'}</span>;
  return (
    <span classList={{ 'timesheet-hinted': day.hints.length > 0 }}>
      {formatDuration(workedMs(day))}
      {absent && ` · ${absent}`}
    </span>
  );
}

function toCheck({ days, entries }: Row): JSX.Element {
  const count = days.flatMap(({ hints }) => hints).length;
  return (
    <div class="timesheet-flags">
      <Show when={count > 0}>
        <Badge tone="warning">{t(phrases.hints, { count: String(count) })}</Badge>
      </Show>
      <For each={flagsOf(entries)}>
        {(flag) => <Badge tone={flag === 'running' ? 'accent' : 'warning'}>{t(flagLabels[flag])}</Badge>}
      </For>
    </div>
  );
}

/** Everybody's week. A former employee is listed in the weeks in which they have time. */
export function WeekTable(props: { week: Week }): JSX.Element {
  const store = useStore();
  const { week } = props;
  const rows = createMemo(() =>
    store.all('users').flatMap(({ id, name, active }) => {
      const sheet = week.sheetOf(id);
      return active || sheet.entries.length > 0 ? [{ ...sheet, name }] : [];
    }),
  );
  const columns = createMemo((): Column<Row>[] => [
    {
      id: 'name',
      header: t(timeWords.person),
      cell: ({ name }) => name,
      sortBy: ({ name }) => name,
      phone: 'title',
    },
    ...weekOf(week.monday()).map(
      (day, index): Column<Row> => ({
        id: `day${index}`,
        header: formatDay(day, 'short').replace(/ \S+$/, ''),
        cell: ({ days }) => dayCell(days[index]),
        width: '7.8%',
        align: 'end',
        wideOnly: true,
      }),
    ),
    {
      id: 'total',
      header: t(timeWords.total),
      cell: (row) => <strong>{formatDuration(workedMs(row))}</strong>,
      sortBy: workedMs,
      width: '116px',
      align: 'end',
      phone: 'aside',
    },
    { id: 'check', header: t(phrases.check), cell: toCheck, width: '20%', phone: 'detail' },
  ]);
  return (
    <Card flush>
      <DataTable
        label={t(timeWords.timesheets)}
        rows={rows()}
        columns={columns()}
        defaultSort="name"
        href={({ userId }) => `/timesheets/${userId}?week=${week.monday()}`}
      />
    </Card>
  );
}
