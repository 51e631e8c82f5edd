import type { User } from '@kladde/shared/company/people/records';
import { createTeam } from '@kladde/shared/company/people/teams';
import { addPerson, updatePerson } from '@kladde/shared/company/people/without-login';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Pencil from 'lucide-solid/icons/pencil';
import Plus from 'lucide-solid/icons/plus';
import Users from 'lucide-solid/icons/users';
import { createSignal, For, Index, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { newId } from '../../store/new-id';
import { useStore } from '../../store/store';
import { Button, IconButton } from '../../ui/controls/button';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Avatar } from '../../ui/graphics/avatar';
import { Card } from '../../ui/layout/card';
import { Grid, Split } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { List, ListRow } from '../../ui/lists/list';
import { AbsenceList } from '../planning/absence-list';
import { activePeople, activeTeams } from '../planning/crew-words';
import { NameDialog, type Naming } from './name-dialog';
import { TeamCard } from './team-card';

const phrases = {
  title: { de: 'Teams und Personen', en: 'Teams and people' },
  newTeam: { de: 'Neues Team', en: 'New team' },
  noTeams: { de: 'Noch keine Teams', en: 'No teams yet' },
  why: {
    de: 'Legen Sie ein Team an, um mehrere Personen auf einmal einzuplanen.',
    en: 'Create a team to plan several people at once.',
  },
  people: { de: 'Personen', en: 'People' },
  add: { de: 'Hinzufügen', en: 'Add' },
  newPerson: { de: 'Person ohne Anmeldung hinzufügen', en: 'Add a person with no login' },
  renamePerson: { de: 'Person umbenennen', en: 'Rename person' },
  rename: { de: '{name} umbenennen', en: 'Rename {name}' },
  noLogin: { de: 'Ohne Anmeldung', en: 'No login' },
} satisfies Record<string, Phrase>;

function PeopleCard(props: { onName: (naming: Naming) => void }): JSX.Element {
  const store = useStore();

  function add(): void {
    props.onName({
      title: phrases.newPerson,
      name: '',
      save: (name) => store.dispatch(addPerson, { id: newId(), name }),
    });
  }

  function rename(seen: User): void {
    props.onName({
      title: phrases.renamePerson,
      name: seen.name,
      save: (name) => store.dispatch(updatePerson, { id: seen.id, changes: changesBetween(seen, { name }) }),
    });
  }

  return (
    <Card
      flush
      title={t(phrases.people)}
      actions={
        <Button size="small" icon={Plus} aria-label={t(phrases.newPerson)} onClick={add}>
          {t(phrases.add)}
        </Button>
      }
    >
      <List>
        <Index each={activePeople(store)}>
          {(person) => (
            <ListRow
              leading={<Avatar name={person().name} decorative />}
              title={person().name}
              detail={[store.get('roles', person().roleId)?.name ?? t(phrases.noLogin), person().grade]
                .filter(Boolean)
                .join(' · ')}
              trailing={
                <Show when={person().roleId === null}>
                  <IconButton
                    size="small"
                    icon={Pencil}
                    label={t(phrases.rename, { name: person().name })}
                    onClick={() => rename(person())}
                  />
                </Show>
              }
            />
          )}
        </Index>
      </List>
    </Card>
  );
}

export default function TeamsPage(): JSX.Element {
  const store = useStore();
  const [naming, setNaming] = createSignal<Naming>();

  function addTeam(): void {
    setNaming({
      title: phrases.newTeam,
      name: '',
      save: (name) => store.dispatch(createTeam, { id: newId(), name }),
    });
  }

  return (
    <Page
      title={t(phrases.title)}
      actions={
        <Button variant="primary" icon={Plus} onClick={addTeam}>
          {t(phrases.newTeam)}
        </Button>
      }
    >
      <Split aside={<PeopleCard onName={setNaming} />}>
        <Grid>
          <For
            each={activeTeams(store).map(({ id }) => id)}
            fallback={
              <Card>
                <EmptyState compact icon={Users} title={t(phrases.noTeams)}>
                  {t(phrases.why)}
                </EmptyState>
              </Card>
            }
          >
            {(id) => (
              <Show when={store.get('teams', id)}>
                {(team) => <TeamCard team={team()} onName={setNaming} />}
              </Show>
            )}
          </For>
        </Grid>
        <AbsenceList />
      </Split>
      <NameDialog naming={naming()} onClose={() => setNaming(undefined)} />
    </Page>
  );
}
