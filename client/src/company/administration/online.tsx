import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Row } from '@kladde/sync-protocol/table';
import { type JSX, splitProps } from 'solid-js';
import { t } from '../../base/language/locale';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { Button, type ButtonProps } from '../../ui/controls/button';
import { SubmitButton } from '../../ui/forms/form';

const phrases = {
  needsNetwork: { de: ' (nur online)', en: ' (online only)' },
} satisfies Record<string, Phrase>;

export const saved: Phrase = { de: 'Gespeichert', en: 'Saved' };

/** A button for what only the server can do. Offline, it says so. */
export function OnlineButton(props: ButtonProps): JSX.Element {
  const store = useStore();
  const [own, rest] = splitProps(props, ['children', 'disabled']);
  const Base = props.type === 'submit' ? SubmitButton : Button;
  return (
    <Base {...rest} disabled={own.disabled || !store.isOnline()}>
      {own.children}
      {store.isOnline() ? '' : t(phrases.needsNetwork)}
    </Base>
  );
}

/** Sends an edit that applies only to the version that the user saw, and returns the current record. */
export function patchRecord<R extends Row>(list: string, seen: R, fields: object): Promise<R> {
  return api.patch<R>(`${list}/${seen.id}`, { ...fields, baseVersion: seen.version });
}
