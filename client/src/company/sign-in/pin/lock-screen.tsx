import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createEffect, createMemo, createSignal, Index, type JSX, on, onMount, Show } from 'solid-js';
import { locale, t } from '../../../base/language/locale';
import { sendsInBackground } from '../../../store/background/prepare';
import { type PinRecord, unlocks } from '../../../store/pins/pin-records';
import { PIN_LENGTH } from '../../../store/pins/pin-rules';
import { unlock } from '../../../store/pins/unlock';
import { checkPins, pins } from '../../../store/pins/watch-pins';
import { Button } from '../../../ui/controls/button';
import { Banner } from '../../../ui/feedback/banner';
import { createForm } from '../../../ui/forms/create-form';
import { Form, SubmitButton } from '../../../ui/forms/form';
import { Avatar } from '../../../ui/graphics/avatar';
import { Stack } from '../../../ui/layout/layout';
import { List, ListRow } from '../../../ui/lists/list';
import { KeepOpenBanner } from '../../sync/advice/keep-open-banner';
import { tellWhenLeft } from '../../sync/advice/tell-when-left';
import { createWorkOfOthers } from '../../sync/advice/work-of-others';
import { statusText } from '../../sync/status/shown-status';
import { SignInFrame } from '../sign-in-frame';
import { pinWords } from './phrases';
import { PinField } from './pin-field';
import './lock-screen.css';

const phrases = {
  title: { de: 'Wer arbeitet jetzt?', en: 'Who is working?' },
  lead: {
    de: 'Wählen Sie Ihren Namen. Das geht auch ohne Netz.',
    en: 'Choose your name. It works offline too.',
  },
  needsPassword: { de: 'Braucht das Passwort', en: 'Needs the password' },
  enter: { de: 'Geben Sie Ihre PIN ein.', en: 'Enter your PIN.' },
  pin: { de: 'PIN', en: 'PIN' },
  unlock: { de: 'Entsperren', en: 'Unlock' },
  back: { de: 'Andere Person', en: 'Someone else' },
  spent: { de: 'Ihre PIN gilt nicht mehr.', en: 'Your PIN is no longer valid.' },
  spentText: {
    de: 'Ihre Arbeit bleibt erhalten. Melden Sie sich mit Ihrem Passwort an, sobald es eine Verbindung gibt.',
    en: 'Your work is kept. Sign in with your password once there is a connection.',
  },
} satisfies Record<string, Phrase>;

interface LockScreenProps {
  /** Leads to the sign-in form, with the address filled in if it is known. */
  onPassword: (email: string) => void;
}

function PinForm(props: { userId: string }): JSX.Element {
  let box: HTMLDivElement | undefined;
  const form = createForm({
    initial: { pin: '' },
    submit: ({ pin }) => unlock(props.userId, pin).finally(() => form.setValues('pin', '')),
  });
  const field = form.field('pin');
  onMount(() => box?.querySelector('input')?.focus());

  function onChange(pin: string): void {
    field.onChange(pin);
    if (pin.length === PIN_LENGTH) box?.querySelector('form')?.requestSubmit();
  }

  return (
    <div ref={box}>
      <Form form={form}>
        <PinField label={t(phrases.pin)} {...field} onChange={onChange} />
        <SubmitButton wide>{t(phrases.unlock)}</SubmitButton>
      </Form>
    </div>
  );
}

function Unlocking(props: LockScreenProps & { record: PinRecord; onBack: () => void }): JSX.Element {
  // The last attempt is counted while it is still being compared, so only a missing hash takes the form away.
  const wasUsable = unlocks(props.record);
  const isUsable = (): boolean => wasUsable && props.record.hash !== null;
  return (
    <SignInFrame title={props.record.user.name} lead={t(isUsable() ? phrases.enter : phrases.spent)}>
      <Show when={isUsable()} fallback={<Banner tone="warning">{t(phrases.spentText)}</Banner>}>
        <PinForm userId={props.record.user.id} />
      </Show>
      <Stack gap={2}>
        <Button
          wide
          variant={isUsable() ? 'ghost' : 'primary'}
          onClick={() => props.onPassword(props.record.user.email)}
        >
          {t(pinWords.withPassword)}
        </Button>
        <Button wide variant="ghost" onClick={() => props.onBack()}>
          {t(phrases.back)}
        </Button>
      </Stack>
    </SignInFrame>
  );
}

export default function LockScreen(props: LockScreenProps): JSX.Element {
  const [chosenId, setChosenId] = createSignal<string>();
  const people = createMemo(() =>
    (pins() ?? []).toSorted((a, b) => a.user.name.localeCompare(b.user.name, locale())),
  );

  const work = createWorkOfOthers();
  const leftBehind = createMemo(() => (sendsInBackground() ? 0 : work.sendable()));
  const hasWork = createMemo(() => work.total() > 0);

  // A photo may reach its outbox only after the lock.
  createEffect(on(hasWork, checkPins));
  tellWhenLeft(leftBehind);

  function detailOf(record: PinRecord): string | undefined {
    const count = work.of(record.user.id);
    const parts = [
      !unlocks(record) && t(phrases.needsPassword),
      count > 0 && statusText({ state: 'waiting', count }),
    ];
    return parts.filter(Boolean).join(' · ') || undefined;
  }

  function choose({ user }: PinRecord): void {
    setChosenId(user.id);
    // With a network, a revocation is known by the time that the PIN has been typed.
    checkPins();
  }

  return (
    <Show
      when={people().find(({ user }) => user.id === chosenId())}
      fallback={
        <SignInFrame title={t(phrases.title)} lead={t(phrases.lead)}>
          <Show when={leftBehind() > 0}>
            <KeepOpenBanner />
          </Show>
          <div class="lock-screen-people">
            <List label={t(phrases.title)}>
              <Index each={people()}>
                {(record) => (
                  <ListRow
                    leading={<Avatar name={record().user.name} decorative />}
                    title={record().user.name}
                    detail={detailOf(record())}
                    onClick={() => choose(record())}
                  />
                )}
              </Index>
            </List>
          </div>
          <Button wide onClick={() => props.onPassword('')}>
            {t(pinWords.withPassword)}
          </Button>
        </SignInFrame>
      }
    >
      {(record) => <Unlocking record={record()} onPassword={props.onPassword} onBack={() => setChosenId()} />}
    </Show>
  );
}
