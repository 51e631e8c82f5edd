import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { type BackLink, Page } from '../../ui/layout/page';
import { RecordPage } from '../../ui/layout/record-page';
import { createWeek } from './create-week';
import { PersonWeek } from './person-week';
import { timeWords } from './time-words';
import { WeekBar } from './week-bar';

export default function TimesheetPage(): JSX.Element {
  const store = useStore();
  const week = createWeek();
  const back = (): BackLink => ({
    href: `/timesheets?week=${week.monday()}`,
    label: t(timeWords.timesheets),
  });
  return (
    <RecordPage find={(id) => store.get('users', id)} back={back()}>
      {(person) => (
        <Page title={person().name} back={back()} width="narrow">
          <WeekBar week={week} />
          <PersonWeek userId={person().id} week={week} />
        </Page>
      )}
    </RecordPage>
  );
}
