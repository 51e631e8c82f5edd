import { formatDateTime } from '@kladde/shared/base/language/format';
import type { TextTable } from '@kladde/shared/base/pdf/text-table';
import { contentOf } from '@kladde/shared/field/reports/content';
import { filesOf } from '@kladde/shared/field/reports/files';
import { reportWords, unsignedLabels } from '@kladde/shared/field/reports/phrases';
import type { Report } from '@kladde/shared/field/reports/records';
import type { Snapshot } from '@kladde/shared/field/reports/snapshot-schema';
import { createMemo, Index, type JSX, Show } from 'solid-js';
import { createFileUrl } from '../../company/files/files';
import { urlOf } from '../../company/files/picture-url';
import { useStore } from '../../store/store';
import './report-view.css';

function Table(props: { table: TextTable }): JSX.Element {
  const isFigure = (column: number): true | undefined => props.table.columns[column]?.isFigure || undefined;
  return (
    <>
      <table data-columns={props.table.columns.length}>
        <thead>
          <tr>
            <Index each={props.table.columns}>
              {(column, at) => (
                <th scope="col" data-figure={isFigure(at)} style={{ width: `${column().share}%` }}>
                  {column().head}
                </th>
              )}
            </Index>
          </tr>
        </thead>
        <tbody>
          <Index each={props.table.rows}>
            {(row) => (
              <tr>
                <Index each={row()}>{(cell, at) => <td data-figure={isFigure(at)}>{cell()}</td>}</Index>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
      <Show when={props.table.totals}>
        <dl class="report-totals">
          <Index each={props.table.totals}>
            {(total) => (
              <div>
                <dt>{total().label}</dt>
                <dd>{total().value}</dd>
              </div>
            )}
          </Index>
        </dl>
      </Show>
      <Show when={props.table.remark}>
        <p class="muted small">{props.table.remark}</p>
      </Show>
    </>
  );
}

function Picture(props: { clientId: string | undefined; alt: string; placeholder: string }): JSX.Element {
  const clientId = createMemo(() => props.clientId);
  const placeholder = (): JSX.Element => <span class="small">{props.placeholder}</span>;
  return (
    <div class="report-picture">
      <Show when={clientId()} fallback={placeholder()} keyed>
        {(id) => {
          const file = createFileUrl(() => id, 'preview');
          const url = (): string | undefined => urlOf(file());
          return (
            <Show when={url()} fallback={<Show when={file() === 'unavailable'}>{placeholder()}</Show>}>
              <img src={url()} alt={props.alt} loading="lazy" />
            </Show>
          );
        }}
      </Show>
    </div>
  );
}

function Logo(props: { clientId: string | undefined }): JSX.Element {
  const file = createFileUrl(() => props.clientId, 'preview');
  return <Show when={urlOf(file())}>{(url) => <img src={url()} alt="" />}</Show>;
}

/** The report as the customer reads it, in the company's language. With `report`, it ends with the signature. */
export function ReportView(props: { snapshot: Snapshot; report?: Report }): JSX.Element {
  const store = useStore();
  const content = createMemo(() => contentOf(props.snapshot));
  const word = (name: keyof typeof reportWords): string => reportWords[name][props.snapshot.locale];
  const files = createMemo(() =>
    filesOf(
      store.list('attachments', 'rootId', props.snapshot.order.id),
      props.report ?? { signatureClientId: null },
      props.snapshot,
    ),
  );
  const ifShown = (clientId: string | null): string | undefined =>
    files().find((file) => file.clientId === clientId)?.clientId;
  const closedAt = ({ approvedAt }: Report): string | null =>
    approvedAt && formatDateTime(approvedAt, props.snapshot.locale, props.snapshot.timeZone);

  return (
    <article class="report" lang={props.snapshot.locale} aria-label={content().title}>
      <header>
        <p class="report-company">
          {props.snapshot.company.name}
          <Logo clientId={props.snapshot.company.logo?.clientId} />
        </p>
        <h2>{props.snapshot.order.title}</h2>
        <p class="muted">
          {content().title} · {content().day}
        </p>
      </header>
      <dl class="report-particulars">
        <Index each={content().particulars}>
          {(particular) => (
            <div>
              <dt class="muted small">{particular().label}</dt>
              <dd>{particular().lines.join('\n')}</dd>
            </div>
          )}
        </Index>
      </dl>
      <Show when={props.snapshot.summary}>
        <section>
          <h3>{word('summary')}</h3>
          <p>{props.snapshot.summary}</p>
        </section>
      </Show>
      <Index each={content().tables}>
        {(table) => (
          <section>
            <h3>{table().title}</h3>
            <Table table={table()} />
          </section>
        )}
      </Index>
      <Show when={content().photos.length > 0}>
        <section>
          <h3>{word('photos')}</h3>
          <div class="report-photos">
            <Index each={content().photos}>
              {(photo) => (
                <figure>
                  <Picture
                    clientId={ifShown(photo().clientId)}
                    alt={photo().caption ?? photo().detail}
                    placeholder={word('noPhoto')}
                  />
                  <figcaption class="small">
                    <p>{photo().caption}</p>
                    <p class="muted">{photo().detail}</p>
                  </figcaption>
                </figure>
              )}
            </Index>
          </div>
        </section>
      </Show>
      <Show when={props.report?.status === 'approved' && props.report}>
        {(report) => (
          <Show
            when={report().unsignedKind}
            fallback={
              <section class="report-signature">
                <h3>{word('signature')}</h3>
                <p class="muted">{word('confirmation')}</p>
                <Picture
                  clientId={ifShown(report().signatureClientId)}
                  alt={word('signature')}
                  placeholder={word('noSignature')}
                />
                <p>
                  <strong>{report().signerName}</strong> <span class="muted">· {closedAt(report())}</span>
                </p>
              </section>
            }
          >
            {(kind) => (
              <section>
                <h3>{word('unsigned')}</h3>
                <p class="muted">
                  {unsignedLabels[kind()][props.snapshot.locale]} · {closedAt(report())}
                </p>
                <p>{report().unsignedReason}</p>
              </section>
            )}
          </Show>
        )}
      </Show>
    </article>
  );
}
