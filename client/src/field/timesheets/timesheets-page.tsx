import { lockWeek, unlockWeek } from '@kladde/shared/field/timesheets/locks';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Lock from 'lucide-solid/icons/lock';
import LockOpen from 'lucide-solid/icons/lock-open';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { attempt } from '../../ui/feedback/toast';
import { Page } from '../../ui/layout/page';
import { ForgottenTimers } from '../time/forgotten-timers';
import { createWeek } from './create-week';
import { PayrollExport } from './payroll-export';
import { timeWords } from './time-words';
import { WeekBar } from './week-bar';
import { WeekTable } from './week-table';

const phrases = {
  lock: { de: 'Woche sperren', en: 'Lock the week' },
  unlock: { de: 'Woche entsperren', en: 'Unlock the week' },
} satisfies Record<string, Phrase>;

export default function TimesheetsPage(): JSX.Element {
  const store = useStore();
  const week = createWeek();
  const toggleLock = (): Promise<void> =>
    store.dispatch(week.isLocked() ? unlockWeek : lockWeek, { day: week.monday() });
  return (
    <Page
      title={t(timeWords.timesheets)}
      width="full"
      actions={
        <>
          <Show when={store.may('time.lock')}>
            <Button icon={week.isLocked() ? LockOpen : Lock} onClick={() => attempt(toggleLock)}>
              {t(week.isLocked() ? phrases.unlock : phrases.lock)}
            </Button>
          </Show>
          <PayrollExport day={week.monday()} />
        </>
      }
    >
      <ForgottenTimers />
      <WeekBar week={week} />
      <WeekTable week={week} />
    </Page>
  );
}
