import type { AuditItem } from '@kladde/shared/company/audit/item';
import { isSame } from '@kladde/sync-protocol/canonical';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useSearchParams } from '@solidjs/router';
import ScrollText from 'lucide-solid/icons/scroll-text';
import { createMemo, type JSX, Show } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button, LinkButton } from '../../ui/controls/button';
import { Banner } from '../../ui/feedback/banner';
import { EmptyState } from '../../ui/feedback/empty-state';
import { ProgressBar } from '../../ui/feedback/progress-bar';
import { createAddressState } from '../../ui/layout/address-state';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { Page } from '../../ui/layout/page';
import { type Column, DataTable } from '../../ui/tables/data-table';
import { sections } from '../administration/sections';
import { AuditFilters, filterLabels } from './audit-filters';
import { createAuditLog } from './audit-log';
import { changesAsLine } from './changes';
import { deviceOf, EntryDialog, recordOf } from './entry-dialog';

const phrases = {
  when: { de: 'Wann', en: 'When' },
  record: { de: 'Eintrag', en: 'Record' },
  device: { de: 'Gerät', en: 'Device' },
  changes: { de: 'Änderungen', en: 'Changes' },
  loading: { de: 'Wird geladen', en: 'Loading' },
  none: { de: 'Keine Einträge', en: 'No entries' },
  widen: { de: 'Versuchen Sie es mit weniger Filtern.', en: 'Try fewer filters.' },
  more: { de: 'Ältere Einträge laden', en: 'Load older entries' },
  clear: { de: 'Filter zurücksetzen', en: 'Clear filters' },
  oneRecord: { de: 'Nur {record}', en: 'Only {record}' },
} satisfies Record<string, Phrase>;

const filterNames = [...Object.keys(filterLabels), 'entityId'];

export default function AuditPage(): JSX.Element {
  const store = useStore();
  const [params] = useSearchParams();
  const [openId, setOpenId] = createAddressState('entry');
  const filters = createMemo(
    () =>
      Object.fromEntries(filterNames.flatMap((name) => (params[name] ? [[name, String(params[name])]] : []))),
    {},
    { equals: isSame },
  );
  const log = createAuditLog(filters);
  const items = (): readonly AuditItem[] => log.loaded()?.items ?? [];

  const columns = (): Column<AuditItem>[] => [
    {
      id: 'at',
      header: t(phrases.when),
      width: '165px',
      phone: 'aside',
      cell: ({ at }) => formatDateTime(at),
    },
    {
      id: 'user',
      header: t(filterLabels.userId),
      width: '150px',
      phone: 'detail',
      cell: (item) => item.userName,
    },
    {
      id: 'action',
      header: t(filterLabels.action),
      width: '200px',
      phone: 'title',
      cell: (item) => item.actionLabel,
    },
    { id: 'record', header: t(phrases.record), phone: 'detail', cell: recordOf },
    { id: 'changes', header: t(phrases.changes), wideOnly: true, cell: (item) => changesAsLine(store, item) },
  ];

  return (
    <Page
      title={t(sections.audit.label)}
      width="full"
      meta={
        <Show when={filters().entityId ? items()[0] : undefined}>
          {(item) => t(phrases.oneRecord, { record: recordOf(item()) })}
        </Show>
      }
      actions={
        <Show when={Object.keys(filters()).length > 0}>
          <LinkButton href="/admin/audit">{t(phrases.clear)}</LinkButton>
        </Show>
      }
    >
      <AuditFilters />
      <Show when={log.failure()}>
        <Banner tone={store.isOnline() ? 'danger' : 'neutral'}>{log.failure()}</Banner>
      </Show>
      <Show when={log.loaded()} fallback={!log.failure() && <ProgressBar label={t(phrases.loading)} />}>
        <Card flush>
          <DataTable
            label={t(sections.audit.label)}
            rows={items()}
            fetchAllRows={log.fetchAll}
            columns={columns()}
            exportColumns={[
              { header: t(phrases.when), exportAs: ({ at }) => formatDateTime(at) },
              { header: t(filterLabels.userId), exportAs: (item) => item.userName },
              { header: t(phrases.device), exportAs: deviceOf },
              { header: t(filterLabels.action), exportAs: (item) => item.actionLabel },
              { header: t(phrases.record), exportAs: recordOf },
              { header: t(phrases.changes), exportAs: (item) => changesAsLine(store, item) },
            ]}
            href={({ id }) => `/admin/audit?${new URLSearchParams({ ...filters(), entry: id })}`}
            empty={
              <EmptyState icon={ScrollText} title={t(phrases.none)}>
                {t(phrases.widen)}
              </EmptyState>
            }
          />
        </Card>
      </Show>
      <Show when={log.loaded()?.nextCursor}>
        <Cluster>
          <Button busy={log.busy()} onClick={log.loadMore}>
            {t(phrases.more)}
          </Button>
        </Cluster>
      </Show>
      <Show when={items().find(({ id }) => id === openId())} keyed>
        {(item) => <EntryDialog item={item} onClose={() => setOpenId('')} />}
      </Show>
    </Page>
  );
}
