import type { Attachment } from '@kladde/shared/company/files/records';
import type { Store } from '../../store/create-store';

export interface FileState {
  readonly status: Attachment['status'];
  /** The server's words for a refusal, which only the device that sent the file has. */
  readonly reason?: string;
  readonly isWaitingHere?: boolean;
}

/** How far an attached file has got on its way to the server. */
export function fileStateOf(store: Store, clientId: string): FileState {
  const { refusedFiles, waitingFiles } = store.backlog();
  const refused = refusedFiles.find((file) => file.clientId === clientId);
  if (refused) return { status: 'refused', reason: refused.error?.message || undefined };
  return {
    status: store.list('attachments', 'clientId', clientId)[0]?.status ?? 'pending',
    isWaitingHere: waitingFiles.some((file) => file.clientId === clientId),
  };
}
