import { setLocale } from '@kladde/shared/company/people/operations';
import type { Locale, Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import Braces from 'lucide-solid/icons/braces';
import Building from 'lucide-solid/icons/building';
import HardHat from 'lucide-solid/icons/hard-hat';
import KeyRound from 'lucide-solid/icons/key-round';
import LogOut from 'lucide-solid/icons/log-out';
import ShieldCheck from 'lucide-solid/icons/shield-check';
import UserLock from 'lucide-solid/icons/user-lock';
import { createSignal, type JSX, Show } from 'solid-js';
import { appVersion } from '../../base/app-version';
import { languageOptions, locale, type Plural, plural, t } from '../../base/language/locale';
import { ChangePasswordDialog } from '../../company/account/change-password';
import { isOpenToMe } from '../../company/people/access';
import { accountTitle, passwordWords } from '../../company/sign-in/phrases';
import { libraryWords } from '../../policies/phrases';
import { me, signOut } from '../../store/account';
import { useStore } from '../../store/store';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '../../ui/controls/menu';
import { attempt } from '../../ui/feedback/toast';
import { Avatar } from '../../ui/graphics/avatar';
import type { ShellName } from '../../ui/layout/shell-name';
import { officeAddress } from './navigation';

const phrases = {
  account: { de: 'Konto: {name}', en: 'Account: {name}' },
  language: { de: 'Sprache', en: 'Language' },
  toField: { de: 'Zur Montageansicht', en: 'Switch to field view' },
  toOffice: { de: 'Zur Büroansicht', en: 'Switch to office view' },
  reference: { de: 'API-Referenz', en: 'API reference' },
  signOut: { de: 'Abmelden', en: 'Sign out' },
  signOutAnyway: { de: 'Trotzdem abmelden', en: 'Sign out anyway' },
  workStays: {
    de: 'Ihre Arbeit bleibt auf diesem Gerät und wird gesendet, sobald Sie sich hier wieder anmelden. Bis dahin sieht sie niemand sonst.',
    en: 'Your work stays on this device, and is sent when you next sign in here. Until then, nobody else sees it.',
  },
} satisfies Record<string, Phrase>;

const unsent: Plural = {
  one: { de: '1 Änderung ist noch nicht gesendet', en: '1 change has not been sent yet' },
  other: { de: '{count} Änderungen sind noch nicht gesendet', en: '{count} changes have not been sent yet' },
};

export function UserMenu(props: { shell: ShellName }): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const [warning, setWarning] = createSignal(false);
  const [changingPassword, setChangingPassword] = createSignal(false);
  const name = (): string => me()?.name ?? '';

  /** The next person starts at their own first page, not at the one that was open. */
  async function leave(): Promise<void> {
    const signedOut = signOut();
    navigate('/login', { replace: true });
    await signedOut;
  }

  function speak(chosen: Locale): void {
    void attempt(() => store.dispatch(setLocale, { locale: chosen }));
  }

  return (
    <>
      <Menu
        label={t(phrases.account, { name: name() })}
        trigger={
          <>
            <Avatar name={name()} decorative />
            <span class="user-menu-name">{name()}</span>
          </>
        }
      >
        <div class="user-menu-account">
          <strong>{name()}</strong>
          <span class="muted small">{me()?.email}</span>
        </div>
        <MenuSeparator />
        <MenuChoice label={t(phrases.language)} options={languageOptions} value={locale()} onChange={speak} />
        <MenuSeparator />
        <Show when={props.shell === 'office' && isOpenToMe({ right: 'fieldwork.record' })}>
          <MenuItem icon={HardHat} onSelect={() => navigate('/field')}>
            {t(phrases.toField)}
          </MenuItem>
        </Show>
        <Show when={props.shell === 'field' && officeAddress()}>
          {(address) => (
            <MenuItem icon={Building} onSelect={() => navigate(address())}>
              {t(phrases.toOffice)}
            </MenuItem>
          )}
        </Show>
        <Show when={props.shell === 'field' && isOpenToMe({ right: 'policies.read', module: 'policies' })}>
          <MenuItem icon={ShieldCheck} onSelect={() => navigate('/field/policies')}>
            {t(libraryWords.title)}
          </MenuItem>
        </Show>
        <Show when={props.shell === 'office'}>
          <MenuItem icon={Braces} onSelect={() => navigate('/developers')}>
            {t(phrases.reference)}
          </MenuItem>
        </Show>
        <MenuItem
          icon={UserLock}
          onSelect={() => navigate(props.shell === 'field' ? '/field/account' : '/account')}
        >
          {t(accountTitle)}
        </MenuItem>
        <MenuItem icon={KeyRound} onSelect={() => setChangingPassword(true)}>
          {t(passwordWords.change)}
        </MenuItem>
        <MenuItem
          icon={LogOut}
          onSelect={() => (store.unsentCount() > 0 ? setWarning(true) : attempt(leave))}
        >
          {t(phrases.signOut)}
        </MenuItem>
        <MenuSeparator />
        <span class="menu-label">Kladde {appVersion}</span>
      </Menu>
      <Show when={changingPassword()}>
        <ChangePasswordDialog onClose={() => setChangingPassword(false)} />
      </Show>
      <ConfirmDialog
        open={warning()}
        onClose={() => setWarning(false)}
        title={plural(unsent, store.unsentCount())}
        description={t(phrases.workStays)}
        confirmLabel={t(phrases.signOutAnyway)}
        onConfirm={leave}
      />
    </>
  );
}
