import { seesTimeOf } from '@kladde/shared/field/timesheets/access';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { peopleOptions } from '../../orders/planning/crew-words';
import { useStore } from '../../store/store';
import { Select } from '../../ui/fields/select';
import { createAddressState } from '../../ui/layout/address-state';
import { Page } from '../../ui/layout/page';
import { ActivityStarters } from '../time/activity-starters';
import { ForgottenTimers } from '../time/forgotten-timers';
import { TimerCards } from '../time/timer-cards';
import { createWeek } from './create-week';
import { PersonWeek } from './person-week';
import { timeWords } from './time-words';
import { WeekBar } from './week-bar';

const title: Phrase = { de: 'Zeiten', en: 'Time' };

export default function FieldTimePage(): JSX.Element {
  const store = useStore();
  const week = createWeek();
  const [named, setNamed] = createAddressState('person');
  const people = createMemo(() =>
    peopleOptions(store).filter(({ value }) => seesTimeOf(store.me(), value, store.all('memberships'))),
  );
  const userId = (): string => people().find(({ value }) => value === named())?.value ?? store.me().id;
  return (
    <Page title={t(title)} width="narrow">
      <ForgottenTimers />
      <TimerCards />
      <ActivityStarters />
      <WeekBar week={week} />
      <Show when={people().length > 1}>
        <Select label={t(timeWords.person)} options={people()} value={userId()} onChange={setNamed} />
      </Show>
      <PersonWeek userId={userId()} week={week} />
    </Page>
  );
}
