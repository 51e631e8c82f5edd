import { editionOf } from '@kladde/shared/policies/edition';
import {
  namesInStep,
  type Step,
  schema,
  warningsFor,
  wording,
} from '@kladde/shared/policies/templates/schema';
import { LEVEL } from '@kladde/shared/policies/text/passages';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useNavigate } from '@solidjs/router';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Button } from '../../ui/controls/button';
import { Badge } from '../../ui/feedback/badge';
import { Banner } from '../../ui/feedback/banner';
import { attempt, toast } from '../../ui/feedback/toast';
import { createForm } from '../../ui/forms/create-form';
import { Form, FormActions, SubmitButton } from '../../ui/forms/form';
import { createAddressState } from '../../ui/layout/address-state';
import { Card } from '../../ui/layout/card';
import { Page } from '../../ui/layout/page';
import { words } from '../../ui/phrases';
import { type Library, WithLibrary } from '../library';
import { libraryWords } from '../phrases';
import { createWizardEntries, type WizardEntries } from './entries';
import { settingLabel, WizardField } from './fields';
import { WizardPreview } from './preview';

const phrases = {
  title: { de: 'Angaben zum Handbuch', en: 'Settings of the handbook' },
  steps: { de: 'Schritte', en: 'Steps' },
  back: { de: 'Zurück', en: 'Back' },
  next: { de: 'Weiter', en: 'Next' },
  finish: { de: 'Speichern und abschließen', en: 'Save and finish' },
  collided: {
    de: 'Jemand anderes hat das inzwischen geändert',
    en: 'Someone else has changed this in the meantime',
  },
  choice: {
    de: 'Wenn Sie erneut speichern, gelten Ihre Angaben.',
    en: 'If you save again, your values hold.',
  },
  takeTheirs: { de: 'Deren Angaben übernehmen', en: 'Take their values' },
  yes: { de: 'ja', en: 'yes' },
  no: { de: 'nein', en: 'no' },
  preset: { de: 'Vorgabe', en: 'default' },
} satisfies Record<string, Phrase>;

const steps = schema['x-steps'];
const namesOf = (step: Step): string[] => [...(step.asksLevel ? [LEVEL] : []), ...namesInStep(step)];

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return t(value ? phrases.yes : phrases.no);
  return typeof value === 'string' ? value : t(phrases.preset);
}

function Collisions(props: { entries: WizardEntries }): JSX.Element {
  const { collisions, takeTheirs } = props.entries;
  return (
    <Show when={collisions().length > 0}>
      <Banner
        tone="danger"
        title={t(phrases.collided)}
        actions={<Button onClick={takeTheirs}>{t(phrases.takeTheirs)}</Button>}
      >
        <For each={collisions()}>
          {({ field, theirs }) => <p>{`${settingLabel(field)}: ${inWords(theirs)}`}</p>}
        </For>
        <p>{t(phrases.choice)}</p>
      </Banner>
    </Show>
  );
}

function StepForm(props: {
  step: Step;
  library: Library;
  entries: WizardEntries;
  go: (step: Step) => void;
}): JSX.Element {
  const { step, library, entries } = props;
  const store = useStore();
  const navigate = useNavigate();
  const names = namesOf(step);
  const [previous, next] = [steps[steps.indexOf(step) - 1], steps[steps.indexOf(step) + 1]];
  const [focused, setFocused] = createSignal(names[0] ?? LEVEL);
  const edition = createMemo(() =>
    editionOf(entries.settings(), store.all('policies'), library.shipped, library.locale),
  );
  const warnings = createMemo(() =>
    warningsFor(entries.settings().answers).filter(({ whenAllOff }) =>
      whenAllOff.some((flag) => names.includes(flag)),
    ),
  );
  const form = createForm({
    initial: {},
    async submit() {
      const faulty = steps.find((one) => namesOf(one).some(entries.problem));
      if (faulty) return props.go(faulty);
      // Without a network the user goes on, and saves at the end.
      const isPutOff = next && !store.isOnline();
      if (!isPutOff && !(await entries.save())) return;
      if (next) props.go(next);
      else navigate('/policies');
    },
  });

  return (
    <div class="policy-columns">
      <Card title={t(wording(step, 'title'))}>
        <Form form={form}>
          <p class="muted">{t(wording(step, 'description'))}</p>
          <For each={names}>
            {(name) => (
              <div onFocusIn={() => setFocused(name)} onInput={() => setFocused(name)}>
                <WizardField name={name} entries={entries} />
              </div>
            )}
          </For>
          <For each={warnings()}>
            {(warning) => (
              <Banner tone="warning" title={t(wording(warning, 'title'))}>
                {t(wording(warning, 'description'))}
              </Banner>
            )}
          </For>
          <Collisions entries={entries} />
          <FormActions>
            <Show when={previous}>
              {(to) => <Button onClick={() => props.go(to())}>{t(phrases.back)}</Button>}
            </Show>
            <SubmitButton>{t(next ? phrases.next : phrases.finish)}</SubmitButton>
          </FormActions>
        </Form>
      </Card>
      <div class="policy-sticky">
        <WizardPreview name={focused()} edition={edition()} />
      </div>
    </div>
  );
}

function Wizard(props: { library: Library }): JSX.Element {
  const { library } = props;
  const entries = createWizardEntries(library);
  const [named, setNamed] = createAddressState('step', 'push');
  const current = createMemo(() => steps.find(({ id }) => id === named()) ?? steps[0]);
  let list: HTMLElement | undefined;

  function go(step: Step): void {
    if (step === current()) return;
    setNamed(step.id);
    // The button that was pressed is gone, so the keyboard goes on from the new step's entry.
    list?.querySelectorAll('button')[steps.indexOf(step)]?.focus();
  }

  const save = (): Promise<boolean> =>
    attempt(async () => (await entries.save()) && toast(t(libraryWords.saved)));

  return (
    <Page
      title={t(phrases.title)}
      back={{ href: '/policies', label: t(libraryWords.title) }}
      actions={
        <Show when={entries.hasChanges()}>
          <Badge tone="warning">{t(libraryWords.unsaved)}</Badge>
          <Button onClick={save}>{t(words.save)}</Button>
        </Show>
      }
    >
      <Show when={library.record().status !== 'Draft'}>
        <Banner>{t(libraryWords.startsDraft)}</Banner>
      </Show>
      <nav ref={list} aria-label={t(phrases.steps)}>
        <ol class="policy-steps">
          <For each={steps}>
            {(step, index) => (
              <li>
                <button
                  type="button"
                  aria-current={step === current() ? 'step' : undefined}
                  onClick={() => go(step)}
                >
                  <span>{index() + 1}</span>
                  <span>{t(wording(step, 'title'))}</span>
                </button>
              </li>
            )}
          </For>
        </ol>
      </nav>
      <Show when={current()} keyed>
        {(step) => <StepForm step={step} library={library} entries={entries} go={go} />}
      </Show>
    </Page>
  );
}

export default function WizardPage(): JSX.Element {
  return <WithLibrary>{(library) => <Wizard library={library} />}</WithLibrary>;
}
