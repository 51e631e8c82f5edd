import type { RecoveryCodes, SecondFactorState } from '@kladde/shared/company/sign-in/answers';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import ShieldCheck from 'lucide-solid/icons/shield-check';
import { createSignal, For, type JSX, Show } from 'solid-js';
import { formatDayOf } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { Answered, createServerAnswer } from '../../store/network/server-answer';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { OnlineButton } from '../administration/online';
import { BothFactorsDialog, SECOND_FACTOR, SetUpDialog, tasks } from './second-factor-dialogs';
import { SecretDialog } from './secret-dialog';

const phrases = {
  title: { de: 'Zweiter Faktor', en: 'Second factor' },
  off: {
    de: 'Ausgeschaltet. Mit dem Code aus einer Authenticator-App reicht ein gestohlenes Passwort nicht mehr zum Anmelden.',
    en: 'Off. With the code from an authenticator app, a stolen password is no longer enough to sign in.',
  },
  on: {
    de: 'Eingeschaltet seit {day}. Übrige Notfallcodes: {left}',
    en: 'On since {day}. Recovery codes left: {left}',
  },
  setUp: { de: 'Einrichten', en: 'Set up' },
  codes: { de: 'Ihre Notfallcodes', en: 'Your recovery codes' },
  codesLead: {
    de: 'Jeder ersetzt einmal den Code aus der App, falls Sie Ihr Telefon verlieren.',
    en: 'Each stands in for the app’s code once, should you lose your phone.',
  },
} satisfies Record<string, Phrase>;

export function SecondFactorCard(props: { onChange: () => void }): JSX.Element {
  const state = createServerAnswer<SecondFactorState>(SECOND_FACTOR);
  const [task, setTask] = createSignal<keyof typeof tasks | 'setUp'>();
  const [codes, setCodes] = createSignal<string>();
  const ending = {
    onClose: () => setTask(undefined),
    onDone({ recoveryCodes }: Partial<RecoveryCodes>): void {
      setTask(undefined);
      setCodes(recoveryCodes?.join('\n'));
      void state.reload();
      props.onChange();
    },
  };
  return (
    <Card title={t(phrases.title)} icon={ShieldCheck}>
      <Answered answer={state}>
        {(factor) => (
          <Show
            when={factor().enabledAt}
            fallback={
              <>
                <p class="muted">{t(phrases.off)}</p>
                <Cluster>
                  <OnlineButton onClick={() => setTask('setUp')}>{t(phrases.setUp)}</OnlineButton>
                </Cluster>
              </>
            }
          >
            {(since) => (
              <>
                <p>{t(phrases.on, { day: formatDayOf(since()), left: factor().recoveryCodesLeft })}</p>
                <Cluster>
                  <For each={['recovery-codes', 'disable'] as const}>
                    {(name) => <OnlineButton onClick={() => setTask(name)}>{t(tasks[name])}</OnlineButton>}
                  </For>
                </Cluster>
              </>
            )}
          </Show>
        )}
      </Answered>
      <Show when={task()} keyed>
        {(name) =>
          name === 'setUp' ? <SetUpDialog {...ending} /> : <BothFactorsDialog {...ending} task={name} />
        }
      </Show>
      <SecretDialog
        title={phrases.codes}
        lead={phrases.codesLead}
        secret={codes()}
        onClose={() => setCodes(undefined)}
      />
    </Card>
  );
}
