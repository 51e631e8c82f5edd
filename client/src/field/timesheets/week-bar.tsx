import { addDays } from '@kladde/shared/base/language/zoned';
import { mondayOf } from '@kladde/shared/field/timesheets/locks';
import { weekNumber } from '@kladde/shared/orders/planning/slots';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import Lock from 'lucide-solid/icons/lock';
import { type JSX, type ParentProps, Show } from 'solid-js';
import { formatDay } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { today } from '../../base/language/time-zone';
import { Button, IconButton } from '../../ui/controls/button';
import { Badge } from '../../ui/feedback/badge';
import { Cluster } from '../../ui/layout/layout';
import type { Week } from './create-week';
import type { WeekInAddress } from './week-in-address';
import './timesheets.css';

const phrases = {
  week: { de: 'Kalenderwoche {number}', en: 'Week {number}' },
  earlier: { de: 'Woche davor', en: 'Previous week' },
  later: { de: 'Woche danach', en: 'Next week' },
  current: { de: 'Diese Woche', en: 'This week' },
  locked: { de: 'Gesperrt', en: 'Locked' },
  mayLack: {
    de: 'Ohne Verbindung können Zeiten aus Aufträgen fehlen, die nicht auf diesem Gerät liegen.',
    en: 'With no connection, time on orders that are not on this device may be missing.',
  },
} satisfies Record<string, Phrase>;

export function WeekSwitch(props: ParentProps<{ week: WeekInAddress }>): JSX.Element {
  const { week } = props;
  const move = (days: number): void => week.show(addDays(week.monday(), days));
  return (
    <Cluster>
      <div class="timesheet-week">
        <IconButton
          variant="secondary"
          icon={ChevronLeft}
          label={t(phrases.earlier)}
          onClick={() => move(-7)}
        />
        <div aria-live="polite">
          <strong>{t(phrases.week, { number: String(weekNumber(week.monday())) })}</strong>
          <div class="muted small">
            {formatDay(week.monday())} – {formatDay(addDays(week.monday(), 6))}
          </div>
        </div>
        <IconButton
          variant="secondary"
          icon={ChevronRight}
          label={t(phrases.later)}
          onClick={() => move(7)}
        />
      </div>
      <Show when={week.monday() !== mondayOf(today())}>
        <Button onClick={() => week.show(today())}>{t(phrases.current)}</Button>
      </Show>
      {props.children}
    </Cluster>
  );
}

export function WeekBar(props: { week: Week }): JSX.Element {
  const { week } = props;
  return (
    <WeekSwitch week={week}>
      <Show when={week.isLocked()}>
        <Badge icon={Lock}>{t(phrases.locked)}</Badge>
      </Show>
      <Show when={week.mayLack()}>
        <p class="muted small">{t(phrases.mayLack)}</p>
      </Show>
    </WeekSwitch>
  );
}
