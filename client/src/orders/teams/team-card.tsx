import type { Team } from '@kladde/shared/company/people/records';
import { dissolveTeam, setMembership, updateTeam } from '@kladde/shared/company/people/teams';
import { membersByTeam } from '@kladde/shared/orders/planning/crew';
import { changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Users from 'lucide-solid/icons/users';
import { createSignal, type JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { RetirementPreview } from '../../company/retirement-preview';
import { useStore } from '../../store/store';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Menu, MenuItem } from '../../ui/controls/menu';
import { attempt, toast } from '../../ui/feedback/toast';
import { MultiSelect } from '../../ui/fields/combobox/multi-select';
import { Card } from '../../ui/layout/card';
import { peopleOptions, personName } from '../planning/crew-words';
import type { Naming } from './name-dialog';

const phrases = {
  actions: { de: 'Aktionen für {name}', en: 'Actions for {name}' },
  rename: { de: 'Team umbenennen', en: 'Rename team' },
  dissolve: { de: 'Team auflösen', en: 'Dissolve team' },
  question: { de: 'Team „{name}“ auflösen?', en: 'Dissolve the team “{name}”?' },
  consequence: {
    de: 'Offene Aufträge, ihre Termine und Wartungspläne bleiben bei den bisherigen Mitgliedern. Erledigte Aufträge nennen weiter das Team.',
    en: 'Open orders, their appointments and maintenance plans stay with its members. Finished orders still name the team.',
  },
  add: { de: 'Mitglied hinzufügen', en: 'Add member' },
  left: { de: '{person} ist nicht mehr im Team {name}.', en: '{person} has left the team {name}.' },
  concerned: { de: 'Das betrifft {records}.', en: 'This concerns {records}.' },
} satisfies Record<string, Phrase>;

export function TeamCard(props: { team: Team; onName: (naming: Naming) => void }): JSX.Element {
  const store = useStore();
  const { id } = props.team;
  const [isDissolving, setDissolving] = createSignal(false);
  const memberIds = (): readonly string[] =>
    membersByTeam(store.list('memberships', 'teamId', id)).get(id) ?? [];
  const setMember = (userId: string, member: boolean): Promise<void> =>
    store.dispatch(setMembership, { id, userId, member });

  async function changeMembers(wanted: readonly string[]): Promise<void> {
    const joining = wanted.find((userId) => !memberIds().includes(userId));
    const leaving = memberIds().find((userId) => !wanted.includes(userId));
    if (joining) await setMember(joining, true);
    if (!leaving) return;
    await setMember(leaving, false);
    const message = t(phrases.left, { person: personName(store, leaving), name: props.team.name });
    toast(message, { undo: () => setMember(leaving, true) });
  }

  function rename(): void {
    const seen = props.team;
    props.onName({
      title: phrases.rename,
      name: seen.name,
      save: (name) => store.dispatch(updateTeam, { id, changes: changesBetween(seen, { name }) }),
    });
  }

  return (
    <Card
      title={props.team.name}
      icon={Users}
      meta={memberIds().length}
      actions={
        <Menu label={t(phrases.actions, { name: props.team.name })}>
          <MenuItem onSelect={rename}>{t(phrases.rename)}</MenuItem>
          <MenuItem danger onSelect={() => setDissolving(true)}>
            {t(phrases.dissolve)}
          </MenuItem>
        </Menu>
      }
    >
      <MultiSelect
        hideLabel
        label={t(phrases.add)}
        placeholder={t(phrases.add)}
        options={peopleOptions(store, memberIds())}
        value={memberIds()}
        onChange={(wanted) => attempt(() => changeMembers(wanted))}
      />
      <ConfirmDialog
        danger
        open={isDissolving()}
        onClose={() => setDissolving(false)}
        title={t(phrases.question, { name: props.team.name })}
        description={t(phrases.consequence)}
        confirmLabel={t(phrases.dissolve)}
        onConfirm={() => store.dispatch(dissolveTeam, { id })}
      >
        <RetirementPreview table="teams" record={props.team} kind="dissolved" sentence={phrases.concerned} />
      </ConfirmDialog>
    </Card>
  );
}
