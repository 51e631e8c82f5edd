import Download from 'lucide-solid/icons/download';
import { createSignal, type JSX, splitProps } from 'solid-js';
import { download } from '../base/download';
import { OnlineButton } from '../company/administration/online';
import { api } from '../store/network/api';
import type { ButtonProps } from '../ui/controls/button';
import { attempt } from '../ui/feedback/toast';

/** Saves a file that only the server has. */
export function SaveButton(props: ButtonProps & { path: string; fileName: string }): JSX.Element {
  const [own, rest] = splitProps(props, ['path', 'fileName']);
  const [busy, setBusy] = createSignal(false);
  async function save(): Promise<void> {
    setBusy(true);
    await attempt(async () => download(await api.file(own.path), own.fileName));
    setBusy(false);
  }
  return <OnlineButton icon={Download} {...rest} busy={busy()} onClick={save} />;
}
