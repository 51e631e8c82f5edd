import {
  type Outcome,
  outcomes,
  type RowReport,
  type TableReport,
} from '@kladde/shared/company/list-import/preview';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import { For, type JSX, Show } from 'solid-js';
import { formatQuantity } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { Button } from '../../ui/controls/button';
import { Badge, type Tone } from '../../ui/feedback/badge';
import { Card } from '../../ui/layout/card';
import { Cluster } from '../../ui/layout/layout';
import { List, ListRow } from '../../ui/lists/list';
import { saveRows } from '../../ui/tables/export-list';
import { importWords } from './phrases';

const MAX_SHOWN = 50;

const phrases = {
  leftOut: { de: 'Ausgelassene Zeilen', en: 'Rows left out' },
  download: { de: 'Als Tabelle speichern', en: 'Save as a table' },
  line: { de: 'Zeile in der Datei', en: 'Row in the file' },
  reason: { de: 'Grund', en: 'Reason' },
  first: { de: 'Die ersten {count}', en: 'The first {count}' },
} satisfies Record<string, Phrase>;

const looks: Record<Outcome, Phrase & { tone: Tone }> = {
  new: { de: 'Neu', en: 'New', tone: 'success' },
  updated: { de: 'Geändert', en: 'Changed', tone: 'accent' },
  unchanged: { de: 'Schon vorhanden', en: 'Already there', tone: 'neutral' },
  duplicate: { de: 'Dublette', en: 'Duplicate', tone: 'warning' },
  error: { de: 'Fehler', en: 'Error', tone: 'danger' },
};

const isLeftOut = ({ outcome }: RowReport): boolean => outcome === 'error' || outcome === 'duplicate';

export function Counts(props: { counts: TableReport['counts'] }): JSX.Element {
  return (
    <Cluster>
      <For each={outcomes.filter((outcome) => props.counts[outcome])}>
        {(outcome) => (
          <Badge tone={looks[outcome].tone}>
            {t(looks[outcome])}: {formatQuantity(String(props.counts[outcome]))}
          </Badge>
        )}
      </For>
    </Cluster>
  );
}

function Rows(props: {
  title: string;
  rows: readonly RowReport[];
  total: number;
  actions?: JSX.Element;
}): JSX.Element {
  const shown = (): readonly RowReport[] => props.rows.slice(0, MAX_SHOWN);
  return (
    <Show when={props.rows.length > 0}>
      <Card
        flush
        title={props.title}
        meta={props.total > shown().length && t(phrases.first, { count: shown().length })}
        actions={props.actions}
      >
        <List label={props.title}>
          <For each={shown()}>
            {({ line, outcome, message, summary, cells }) => (
              <ListRow
                title={summary || cells.filter(Boolean).join(' · ').slice(0, 200)}
                detail={[t(importWords.row, { line }), message].filter(Boolean).join(': ')}
                trailing={<Badge tone={looks[outcome].tone}>{t(looks[outcome])}</Badge>}
              />
            )}
          </For>
        </List>
      </Card>
    </Show>
  );
}

export function RowReports(props: { report: TableReport }): JSX.Element {
  const leftOut = (): RowReport[] => props.report.rows.filter(isLeftOut);
  const total = (): number => Object.values(props.report.counts).reduce((sum, count) => sum + count, 0);

  /** With the file's own headings, so that it can be mended and imported. */
  function save(): void {
    const headings = props.report.columns.map(({ heading }) => heading);
    const rows = leftOut().map(({ line, message, cells }) => [{ decimal: String(line) }, message, ...cells]);
    saveRows([[t(phrases.line), t(phrases.reason), ...headings], ...rows], t(phrases.leftOut), 'xlsx');
  }

  return (
    <>
      <Rows
        title={t(phrases.leftOut)}
        rows={leftOut()}
        total={leftOut().length}
        actions={
          <Button size="small" icon={Download} onClick={save}>
            {t(phrases.download)}
          </Button>
        }
      />
      <Show when={!props.report.applied}>
        <Rows
          title={t(importWords.preview)}
          rows={props.report.rows.filter((row) => !isLeftOut(row))}
          total={total() - leftOut().length}
        />
      </Show>
    </>
  );
}
