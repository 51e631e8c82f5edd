import Download from 'lucide-solid/icons/download';
import { createSignal, type JSX, splitProps } from 'solid-js';
import { download } from '../base/download';
import { OnlineButton } from '../company/administration/online';
import { api } from '../store/network/api';
import type { ButtonProps } from '../ui/controls/button';
import { attempt } from '../ui/feedback/toast';

/** Runs an action that needs the server, and is busy until that has ended. */
export function ActionButton(props: ButtonProps & { action: () => Promise<unknown> }): JSX.Element {
  const [own, rest] = splitProps(props, ['action']);
  const [busy, setBusy] = createSignal(false);
  async function run(): Promise<void> {
    setBusy(true);
    await attempt(own.action);
    setBusy(false);
  }
  return <OnlineButton {...rest} busy={busy()} onClick={run} />;
}

/** Saves a file that only the server has. */
export function SaveButton(props: ButtonProps & { path: string; fileName: string }): JSX.Element {
  const [own, rest] = splitProps(props, ['path', 'fileName']);
  const save = async (): Promise<void> => download(await api.file(own.path), own.fileName);
  return <ActionButton icon={Download} {...rest} action={save} />;
}
