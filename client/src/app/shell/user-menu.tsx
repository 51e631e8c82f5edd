import { setLocale } from '@kladde/shared/company/people/operations';
import type { Locale, Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import Braces from 'lucide-solid/icons/braces';
import Building from 'lucide-solid/icons/building';
import HardHat from 'lucide-solid/icons/hard-hat';
import KeyRound from 'lucide-solid/icons/key-round';
import LockKeyhole from 'lucide-solid/icons/lock-keyhole';
import LogOut from 'lucide-solid/icons/log-out';
import ShieldCheck from 'lucide-solid/icons/shield-check';
import UserLock from 'lucide-solid/icons/user-lock';
import { createSignal, type JSX, lazy, Show } from 'solid-js';
import { appVersion } from '../../base/app-version';
import { languageOptions, locale, t } from '../../base/language/locale';
import { ChangePasswordDialog } from '../../company/account/change-password';
import { isOpenToMe } from '../../company/people/access';
import { accountTitle, passwordWords } from '../../company/sign-in/phrases';
import { pinWords } from '../../company/sign-in/pin/phrases';
import { SignOutDialog, signOutNeedsWarning } from '../../company/sign-in/sign-out-dialog';
import { libraryWords } from '../../policies/phrases';
import { isUnlockedByPin, lock, mayLock, me, signOut } from '../../store/account';
import { unlocks } from '../../store/pins/pin-records';
import { ownPin } from '../../store/pins/watch-pins';
import { useStore } from '../../store/store';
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
} satisfies Record<string, Phrase>;

const SetPinDialog = lazy(() => import('../../company/sign-in/pin/set-pin-dialog'));

export function UserMenu(props: { shell: ShellName }): JSX.Element {
  const store = useStore();
  const navigate = useNavigate();
  const [warning, setWarning] = createSignal(false);
  const [changingPassword, setChangingPassword] = createSignal(false);
  const [choosingPin, setChoosingPin] = createSignal(false);
  const name = (): string => me()?.name ?? '';

  const canLock = (): boolean => mayLock() && isOpenToMe({ right: 'orders.read' });

  function lockOrAskForPin(): void {
    setWarning(false);
    if (unlocks(ownPin())) void attempt(lock);
    else setChoosingPin(true);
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
        <Show
          when={!isUnlockedByPin()}
          fallback={
            <MenuItem icon={KeyRound} onSelect={() => navigate('/login')}>
              {t(pinWords.withPassword)}
            </MenuItem>
          }
        >
          <MenuItem
            icon={UserLock}
            onSelect={() => navigate(props.shell === 'field' ? '/field/account' : '/account')}
          >
            {t(accountTitle)}
          </MenuItem>
          <MenuItem icon={KeyRound} onSelect={() => setChangingPassword(true)}>
            {t(passwordWords.change)}
          </MenuItem>
        </Show>
        <Show when={canLock()}>
          <MenuItem icon={LockKeyhole} onSelect={lockOrAskForPin}>
            {t(pinWords.lock)}
          </MenuItem>
        </Show>
        <MenuItem
          icon={LogOut}
          onSelect={() => (signOutNeedsWarning(store) ? setWarning(true) : attempt(signOut))}
        >
          {t(phrases.signOut)}
        </MenuItem>
        <MenuSeparator />
        <span class="menu-label">Kladde {appVersion}</span>
      </Menu>
      <Show when={changingPassword()}>
        <ChangePasswordDialog onClose={() => setChangingPassword(false)} />
      </Show>
      <Show when={choosingPin()}>
        <SetPinDialog onClose={() => setChoosingPin(false)} />
      </Show>
      <Show when={warning()}>
        <SignOutDialog onClose={() => setWarning(false)} onLock={canLock() ? lockOrAskForPin : undefined} />
      </Show>
    </>
  );
}
