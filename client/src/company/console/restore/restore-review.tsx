import type { DeviceState } from '@kladde/shared/company/console/answers';
import { type CheckStep, checkSteps } from '@kladde/shared/company/restore/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX, Show } from 'solid-js';
import { t } from '../../../base/language/locale';
import { api } from '../../../store/network/api';
import { useStore } from '../../../store/store';
import { Button, LinkButton } from '../../../ui/controls/button';
import { attempt } from '../../../ui/feedback/toast';
import { Card } from '../../../ui/layout/card';
import { Cluster, Stack } from '../../../ui/layout/layout';
import { Description, DescriptionList } from '../../../ui/lists/description-list';
import { sections } from '../../administration/sections';
import type { Section } from '../../area-type';
import { isOpenToMe } from '../../people/access';
import { Devices } from '../devices';
import { refresh } from '../live';

const phrases = {
  title: { de: 'Zugänge prüfen', en: 'Review access' },
  progress: { de: 'Schritt {step} von {steps}', en: 'Step {step} of {steps}' },
  why: {
    de: 'Die ersetzte Datenbank konnte nicht sagen, was seit der Sicherung gesperrt oder gelöscht wurde. Die Geräte der Administration bringen zurück, was sie wissen. Bitte prüfen Sie den Rest.',
    en: 'The replaced database could not say what was revoked or erased since the backup. The administrators’ devices bring back what they know. Please check the rest.',
  },
  done: { de: 'Geprüft', en: 'Checked' },
} satisfies Record<string, Phrase>;

interface Step {
  readonly question: Phrase;
  readonly advice: Phrase;
  readonly pages: readonly (keyof typeof sections)[];
}

const steps: Record<CheckStep, Step> = {
  users: {
    question: {
      de: 'Sollen sich all diese Personen anmelden können?',
      en: 'Should all these people be able to sign in?',
    },
    advice: {
      de: 'Deaktivieren Sie, wer gegangen ist, und entziehen Sie Rollen und Rechte erneut. Wer Passwort oder zweiten Faktor seit der Sicherung geändert hat, hat vielleicht wieder die alten und sollte sie jetzt ändern.',
      en: 'Deactivate whoever has left, and take roles and rights away again. Whoever has changed their password or second factor since the backup may have the old one again, and should change it now.',
    },
    pages: ['users', 'roles'],
  },
  devices: {
    question: {
      de: 'Sind all diese Geräte noch im Betrieb?',
      en: 'Does the business still have all these devices?',
    },
    advice: {
      de: 'Sperren Sie jedes, das verloren ging oder abgegeben wurde. Es löscht dann beim nächsten Kontakt die Daten des Betriebs.',
      en: 'Revoke each that was lost or given away. It then wipes the data of the business when it next calls.',
    },
    pages: [],
  },
  integrations: {
    question: { de: 'Welche Programme sollen Zugang haben?', en: 'Which programs should have access?' },
    advice: {
      de: 'Alle API-Tokens und Passwort-Links sind ungültig. Wer ein Token braucht, erstellt im eigenen Konto ein neues. Webhooks senden weiter: Pausieren oder löschen Sie die, die nichts mehr bekommen sollen.',
      en: 'Every API token and password link has ended. Whoever needs a token creates a new one in their own account. Webhooks go on sending: pause or delete those that should get nothing more.',
    },
    pages: ['webhooks'],
  },
  erasures: {
    question: {
      de: 'Wurden seit der Sicherung Personendaten gelöscht?',
      en: 'Has anybody’s personal data been erased since the backup?',
    },
    advice: {
      de: 'Suchen Sie diese Kunden, Ansprechpersonen und Benutzer. Löschen Sie erneut, wen Sie noch finden.',
      en: 'Look for these customers, contacts and users. Erase again whoever you still find.',
    },
    pages: ['privacy'],
  },
};

/** Lists people by name, since a user who only manages sync does not get their e-mail addresses. */
function People(): JSX.Element {
  const store = useStore();
  const people = (): { name: string; roleId: string | null }[] =>
    store
      .all('users')
      .filter(({ active, roleId }) => active && roleId !== null)
      .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <DescriptionList>
      <For each={people()}>
        {({ name, roleId }) => <Description term={name}>{store.get('roles', roleId)?.name}</Description>}
      </For>
    </DescriptionList>
  );
}

/** The first step that is still open. */
export function RestoreReview(props: { step: CheckStep; devices: readonly DeviceState[] }): JSX.Element {
  const links = (): Section[] => steps[props.step].pages.map((page) => sections[page]).filter(isOpenToMe);
  const confirm = (): Promise<void> =>
    api.post('/admin/sync/restore/checks', { step: props.step }).then(refresh);
  return (
    <Card
      title={t(phrases.title)}
      meta={t(phrases.progress, { step: checkSteps.indexOf(props.step) + 1, steps: checkSteps.length })}
    >
      <Stack gap={3}>
        <p class="muted">{t(phrases.why)}</p>
        <h3>{t(steps[props.step].question)}</h3>
        <p>{t(steps[props.step].advice)}</p>
        <Show when={props.step === 'users'}>
          <People />
        </Show>
        <Show when={props.step === 'devices'}>
          <Devices devices={props.devices.filter(({ revokedAt }) => !revokedAt)} />
        </Show>
        <Cluster justify="end">
          <For each={links()}>{({ path, label }) => <LinkButton href={path}>{t(label)}</LinkButton>}</For>
          <Button variant="primary" onClick={() => attempt(confirm)}>
            {t(phrases.done)}
          </Button>
        </Cluster>
      </Stack>
    </Card>
  );
}
