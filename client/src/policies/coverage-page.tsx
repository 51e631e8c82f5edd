import { writeXlsx, XLSX_TYPE } from '@kladde/shared/base/sheets/write-xlsx';
import { coverageOf, coverageRows, stateLabels } from '@kladde/shared/policies/coverage';
import type { CoveredControl, CoveredRequirement } from '@kladde/shared/policies/coverage-schema';
import { type Obligation, obligationLabels, obligations } from '@kladde/shared/policies/obligations';
import { notice, policyWords } from '@kladde/shared/policies/phrases';
import { controlAnchor } from '@kladde/shared/policies/text/write-html';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Download from 'lucide-solid/icons/download';
import { createMemo, For, type JSX, Show } from 'solid-js';
import { download } from '../base/download';
import { t } from '../base/language/locale';
import { Button } from '../ui/controls/button';
import { Badge } from '../ui/feedback/badge';
import { EmptyState } from '../ui/feedback/empty-state';
import { ProgressBar } from '../ui/feedback/progress-bar';
import { Card } from '../ui/layout/card';
import { Grid } from '../ui/layout/layout';
import { Page } from '../ui/layout/page';
import { Tabs } from '../ui/layout/tabs';
import { type Library, WithLibrary } from './library';
import { libraryWords } from './phrases';

const phrases = {
  export: { de: 'Als Excel-Datei', en: 'As an Excel file' },
  summary: { de: 'Anforderungen im Handbuch', en: 'Requirements in the handbook' },
  share: { de: '{included} von {all}', en: '{included} of {all}' },
  all: { de: 'Alle', en: 'All' },
  gaps: { de: 'Nicht enthalten', en: 'Not included' },
  missing: { de: '{count} nicht enthalten', en: '{count} not included' },
  noGaps: { de: 'Es fehlt keine Anforderung', en: 'No requirement is missing' },
  allIncluded: {
    de: 'Das Handbuch enthält alles, was zu seiner Prüfstufe gehört.',
    en: 'The handbook has all that belongs to its level.',
  },
  read: { de: 'Nachlesen in: {title}', en: 'Read it in: {title}' },
} satisfies Record<string, Phrase>;

type View = Obligation | 'all' | 'gaps';

const isIncluded = ({ state }: CoveredRequirement): boolean => state === 'included';

function isIn(view: View, requirement: CoveredRequirement): boolean {
  return view === 'gaps' ? !isIncluded(requirement) : view === 'all' || requirement.obligation === view;
}

function Control(props: { control: CoveredControl; library: Library; isOpen: boolean }): JSX.Element {
  const { id, title, slug, policyTitle, requirements } = props.control;
  const count = (type: Obligation): number =>
    requirements.filter((one) => one.obligation === type && isIncluded(one)).length;
  const missing = requirements.filter((one) => !isIncluded(one)).length;
  return (
    <details class="policy-control" open={props.isOpen}>
      <summary>
        <span class="policy-control-title">
          <span class="muted">{id}</span> <strong>{title}</strong>
        </span>
        <For each={obligations.filter(count)}>
          {(type) => <span data-obligation={type}>{`${count(type)} ${t(obligationLabels[type])}`}</span>}
        </For>
        <Show when={missing}>
          <Badge>{t(phrases.missing, { count: missing })}</Badge>
        </Show>
      </summary>
      <div class="policy-text">
        <ul>
          <For each={requirements}>
            {({ id, obligation, state, text }) => (
              <li class="requirement">
                <div>
                  <strong>{id}</strong>{' '}
                  <span data-obligation={obligation}>{t(obligationLabels[obligation])}</span>
                </div>
                <p classList={{ muted: text === null }}>{text ?? t(stateLabels[state])}</p>
              </li>
            )}
          </For>
        </ul>
        <p>
          <a href={`${props.library.address(`/${slug}`)}#${controlAnchor(id)}`}>
            {t(phrases.read, { title: policyTitle })}
          </a>
        </p>
      </div>
    </details>
  );
}

function Coverage(props: { library: Library }): JSX.Element {
  const { library } = props;
  const controls = createMemo(() => coverageOf(library.edition(), library.shipped));
  const inView = (view: View): CoveredRequirement[] =>
    controls().flatMap(({ requirements }) => requirements.filter((one) => isIn(view, one)));
  const present = (): Obligation[] => obligations.filter((type) => inView(type).length > 0);
  const controlsIn = (view: View): CoveredControl[] =>
    controls()
      .map((control) => ({ ...control, requirements: control.requirements.filter((one) => isIn(view, one)) }))
      .filter(({ requirements }) => requirements.length > 0);

  function exportAll(): void {
    const name = policyWords.coverage[library.locale];
    const bytes = new Uint8Array(writeXlsx(coverageRows(controls(), library.locale), name));
    download(new Blob([bytes], { type: XLSX_TYPE }), `${name}.xlsx`);
  }

  return (
    <Page
      title={t(policyWords.coverage)}
      back={{ href: library.address(), label: t(libraryWords.title) }}
      meta={`${t(policyWords.level)} ${library.record().level}`}
      actions={
        <Button icon={Download} onClick={exportAll}>
          {t(phrases.export)}
        </Button>
      }
    >
      <Card title={t(phrases.summary)}>
        <Grid min={150}>
          <For each={present()}>
            {(type) => {
              const share = (): { included: number; all: number } => ({
                included: inView(type).filter(isIncluded).length,
                all: inView(type).length,
              });
              return (
                <ProgressBar
                  label={t(obligationLabels[type])}
                  value={share().included}
                  max={share().all}
                  detail={t(phrases.share, share())}
                />
              );
            }}
          </For>
        </Grid>
      </Card>
      <Tabs<View>
        label={t(policyWords.coverage)}
        tabs={[
          { id: 'all', label: t(phrases.all), count: inView('all').length },
          ...present().map((id) => ({ id, label: t(obligationLabels[id]), count: inView(id).length })),
          { id: 'gaps', label: t(phrases.gaps), count: inView('gaps').length },
        ]}
      >
        {(view) => (
          <Card flush>
            <For
              each={controlsIn(view)}
              fallback={
                <EmptyState compact title={t(phrases.noGaps)}>
                  {t(phrases.allIncluded)}
                </EmptyState>
              }
            >
              {(control) => <Control control={control} library={library} isOpen={view !== 'all'} />}
            </For>
          </Card>
        )}
      </Tabs>
      <p class="muted small">{t(notice)}</p>
    </Page>
  );
}

export default function CoveragePage(): JSX.Element {
  return <WithLibrary>{(library) => <Coverage library={library} />}</WithLibrary>;
}
