import { countByStatus, type DayHours } from '@kladde/shared/app/dashboard/figures';
import { isWeekend } from '@kladde/shared/orders/planning/slots';
import { statusLabels } from '@kladde/shared/orders/status/status';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import { formatDay } from '../../base/language/format';
import { locale, t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Card } from '../../ui/layout/card';

const HOUR_MS = 3_600_000;
const BASELINE = 140;
const TALLEST = 120;
const BAR_WIDTH = 18;

const phrases = {
  hours: { de: 'Stunden dieser Woche', en: 'Hours this week' },
  planned: { de: 'Geplant', en: 'Planned' },
  recorded: { de: 'Erfasst', en: 'Recorded' },
  day: {
    de: '{day}: {planned} Stunden geplant, {recorded} erfasst.',
    en: '{day}: {planned} hours planned, {recorded} recorded.',
  },
  noHours: { de: 'Noch keine Stunden', en: 'No hours yet' },
  hoursCome: {
    de: 'Planen Sie Termine. Die erfasste Zeit erscheint dann daneben.',
    en: 'Plan appointments, and the recorded time appears beside them.',
  },
  byStatus: { de: 'Aufträge nach Status', en: 'Orders by status' },
} satisfies Record<string, Phrase>;

const series = ['planned', 'recorded'] as const;

function formatHours(milliseconds: number): string {
  const hours = milliseconds / HOUR_MS;
  return hours.toLocaleString(locale(), { maximumFractionDigits: hours < 10 ? 1 : 0 });
}

function inWords({ day, planned, recorded }: DayHours): string {
  return t(phrases.day, {
    day: formatDay(day, 'short'),
    planned: formatHours(planned),
    recorded: formatHours(recorded),
  });
}

export function HoursChart(props: { week: readonly DayHours[]; today: string }): JSX.Element {
  const days = createMemo(() =>
    props.week.filter(({ day, planned, recorded }) => !isWeekend(day) || planned + recorded > 0),
  );
  const most = createMemo(() => Math.max(...days().flatMap(({ planned, recorded }) => [planned, recorded])));
  const heightOf = (milliseconds: number): number => (milliseconds / most()) * TALLEST;
  const weekday = (day: string): string =>
    new Date(day).toLocaleDateString(locale(), { weekday: 'short', timeZone: 'UTC' });
  return (
    <Card title={t(phrases.hours)}>
      <Show
        when={most() > 0}
        fallback={
          <EmptyState compact title={t(phrases.noHours)}>
            {t(phrases.hoursCome)}
          </EmptyState>
        }
      >
        <svg
          class="hours-chart"
          width="100%"
          height={BASELINE + 22}
          role="img"
          aria-label={days().map(inWords).join(' ')}
        >
          <line x1="0" x2="100%" y1={BASELINE} y2={BASELINE} />
          <Index each={days()}>
            {(hours, index) => (
              <svg x={`${((index + 0.5) / days().length) * 100}%`} overflow="visible" aria-hidden="true">
                <For each={series}>
                  {(name) => (
                    <Show when={hours()[name] > 0}>
                      <g
                        transform={`translate(${name === 'planned' ? -BAR_WIDTH - 1 : 1} ${BASELINE - heightOf(hours()[name])})`}
                      >
                        <rect data-series={name} width={BAR_WIDTH} height={heightOf(hours()[name])} rx="2" />
                        <text x={BAR_WIDTH / 2} y="-5">
                          {formatHours(hours()[name])}
                        </text>
                      </g>
                    </Show>
                  )}
                </For>
                <text y={BASELINE + 18} data-today={hours().day === props.today || undefined}>
                  {weekday(hours().day)}
                </text>
              </svg>
            )}
          </Index>
        </svg>
        <div class="chart-legend muted small">
          <For each={series}>
            {(name) => (
              <span>
                <svg width="12" height="12" aria-hidden="true">
                  <rect data-series={name} x="1" y="1" width="10" height="10" rx="2" />
                </svg>
                {t(phrases[name])} {formatHours(days().reduce((sum, hours) => sum + hours[name], 0))} h
              </span>
            )}
          </For>
        </div>
      </Show>
    </Card>
  );
}

export function StatusChart(): JSX.Element {
  const store = useStore();
  const counts = createMemo(() => countByStatus(store.since('workOrders', 'settled')));
  const most = createMemo(() => Math.max(1, ...counts().map(({ count }) => count)));
  return (
    <Card title={t(phrases.byStatus)}>
      <div class="status-chart">
        <Index each={counts()}>
          {(row) => (
            <a href={`/orders?status=${row().status}`}>
              <span>{t(statusLabels[row().status])}</span>
              <svg width="100%" height="10" aria-hidden="true">
                <rect data-series="recorded" width={`${(row().count / most()) * 100}%`} height="10" rx="2" />
              </svg>
              <strong>{row().count.toLocaleString(locale())}</strong>
            </a>
          )}
        </Index>
      </div>
    </Card>
  );
}
