import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type JSX, Show } from 'solid-js';
import { type Plural, plural, t } from '../../base/language/locale';
import { signOut } from '../../store/account';
import { unlocks } from '../../store/pins/pin-records';
import { ownPin, pins } from '../../store/pins/watch-pins';
import { type Store, useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Banner } from '../../ui/feedback/banner';

const phrases = {
  title: { de: 'Wirklich abmelden?', en: 'Really sign out?' },
  anyway: { de: 'Trotzdem abmelden', en: 'Sign out anyway' },
  workStays: {
    de: 'Ihre Arbeit bleibt auf diesem Gerät und wird gesendet, sobald Sie sich hier wieder anmelden. Bis dahin sieht sie niemand sonst.',
    en: 'Your work stays on this device, and is sent when you next sign in here. Until then, nobody else sees it.',
  },
  nobody: {
    de: 'Es gibt keine Verbindung. Bis sie zurück ist, kann sich auf diesem Gerät niemand anmelden, auch Sie nicht.',
    en: 'There is no connection. Until it is back, nobody can sign in on this device, not even you.',
  },
  onlyOthers: {
    de: 'Es gibt keine Verbindung. Bis sie zurück ist, können Sie sich nicht wieder anmelden. Hinein kommen nur die anderen, die hier eine PIN haben.',
    en: 'There is no connection. Until it is back, you cannot sign in again. Only the others who have a PIN here get in.',
  },
  pinGoes: { de: 'Ihre PIN auf diesem Gerät wird entfernt.', en: 'Your PIN on this device is removed.' },
  lockInstead: { de: 'Stattdessen mit PIN sperren', en: 'Lock with a PIN instead' },
} satisfies Record<string, Phrase>;

const unsent: Plural = {
  one: { de: '1 Änderung ist noch nicht gesendet', en: '1 change has not been sent yet' },
  other: { de: '{count} Änderungen sind noch nicht gesendet', en: '{count} changes have not been sent yet' },
};

function isCutOff(store: Store): boolean {
  return store.link().connection !== 'online';
}

export function signOutNeedsWarning(store: Store): boolean {
  return store.unsentCount() > 0 || isCutOff(store) || unlocks(ownPin());
}

export function SignOutDialog(props: { onClose: () => void; onLock: (() => void) | undefined }): JSX.Element {
  const store = useStore();
  const othersGetIn = (): boolean => (pins() ?? []).some((record) => record !== ownPin() && unlocks(record));
  return (
    <ConfirmDialog
      open
      onClose={props.onClose}
      title={store.unsentCount() > 0 ? plural(unsent, store.unsentCount()) : t(phrases.title)}
      description={store.unsentCount() > 0 ? t(phrases.workStays) : undefined}
      confirmLabel={t(phrases.anyway)}
      onConfirm={signOut}
    >
      <Show when={isCutOff(store)}>
        <Banner tone="warning">{t(othersGetIn() ? phrases.onlyOthers : phrases.nobody)}</Banner>
      </Show>
      <Show when={unlocks(ownPin())}>
        <p>{t(phrases.pinGoes)}</p>
      </Show>
      <Show when={props.onLock}>
        <Button wide onClick={() => props.onLock?.()}>
          {t(phrases.lockInstead)}
        </Button>
      </Show>
    </ConfirmDialog>
  );
}
