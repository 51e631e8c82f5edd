import type { Answers, PolicyLibrary } from '@kladde/shared/policies/records';
import { problemsOf, tidied } from '@kladde/shared/policies/templates/check-answers';
import { defaultOf, propertyOf } from '@kladde/shared/policies/templates/schema';
import { LEVEL } from '@kladde/shared/policies/text/passages';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type FieldCollision, Refusal } from '@kladde/sync-protocol/refusal';
import { createMemo, createSignal } from 'solid-js';
import * as v from 'valibot';
import { useStore } from '../../store/store';
import { openDraft } from '../../ui/forms/drafts';
import type { Library } from '../library';
import { postToLibrary } from '../writes';

const Value = v.union([v.string(), v.boolean()]);
type Value = v.InferOutput<typeof Value>;

/** By name: what was stored when the user began to change it, and what they have typed. */
const Entered = v.record(v.string(), v.object({ from: v.nullable(Value), typed: Value }));
type Entered = v.InferOutput<typeof Entered>;

/** What the user has entered over the stored settings. It outlasts a reload until it is saved. */
export interface WizardEntries {
  shown(name: string): Value | undefined;
  enter(name: string, typed: Value): void;
  /** The settings as they would be once saved. */
  settings(): PolicyLibrary;
  problem(name: string): Phrase | undefined;
  hasChanges(): boolean;
  /** The values that somebody else has changed meanwhile. Saving again replaces them. */
  collisions(): readonly FieldCollision[];
  takeTheirs(): void;
  /** False if there were collisions. */
  save(): Promise<boolean>;
}

export function createWizardEntries(library: Library): WizardEntries {
  const store = useStore();
  const draft = openDraft('policy-settings');
  const [entered, setEntered] = createSignal(v.parse(v.fallback(Entered, {}), draft.read()));
  const [collisions, setCollisions] = createSignal<readonly FieldCollision[]>([]);
  const stored = (): Answers => ({ ...library.record().answers, [LEVEL]: library.record().level });
  const preset = (name: string): Value | undefined =>
    defaultOf(propertyOf(name) ?? { type: 'string' }, library.locale);

  function keep(next: Entered): void {
    setEntered(next);
    draft.write(next);
  }

  function forget(isDone: (name: string, entry: Entered[string]) => boolean): void {
    keep(Object.fromEntries(Object.entries(entered()).filter(([name, entry]) => !isDone(name, entry))));
  }

  /** A value that is the default is not stored, so that it follows the language. */
  const changes = createMemo(() =>
    Object.entries(entered())
      .map(([name, { from, typed }]) => {
        const value = tidied({ typed }).typed ?? null;
        return [name, { from, to: value === preset(name) ? null : value }] as const;
      })
      .filter(([, { from, to }]) => from !== to),
  );

  const settings = createMemo(() => {
    const { level, ...answers } = {
      ...stored(),
      ...Object.fromEntries(changes().map(([name, { to }]) => [name, to])),
    };
    return { ...library.record(), level, answers: tidied(answers) } as PolicyLibrary;
  });
  const problems = createMemo(() => problemsOf(settings().answers));

  function rebase(fields: readonly FieldCollision[]): void {
    const rebased = Object.entries(entered()).map(([name, entry]) => {
      const collision = fields.find(({ field }) => field === name);
      return [name, collision ? { ...entry, from: collision.theirs ?? null } : entry];
    });
    keep(Object.fromEntries(rebased));
    setCollisions(fields);
  }

  async function save(): Promise<boolean> {
    const [sent, sentChanges] = [entered(), changes()];
    setCollisions([]);
    try {
      if (sentChanges.length > 0)
        await postToLibrary(store, library, '/settings/changes', {
          changes: Object.fromEntries(sentChanges),
        });
    } catch (failure) {
      if (!(failure instanceof Refusal && failure.code === 'conflict' && Array.isArray(failure.details)))
        throw failure;
      rebase(failure.details);
      return false;
    }
    forget((name, entry) => entry === sent[name]);
    // What was typed while the request was under way builds on what has just been saved.
    rebase(sentChanges.map(([field, { to }]) => ({ field, mine: to, theirs: to })));
    setCollisions([]);
    return true;
  }

  return {
    shown: (name) => entered()[name]?.typed ?? stored()[name] ?? preset(name),
    enter(name, typed) {
      const { from = stored()[name] ?? null } = entered()[name] ?? {};
      keep({ ...entered(), [name]: { from, typed } });
    },
    settings,
    problem: (name) => problems().find(({ path }) => path === name)?.message,
    hasChanges: () => changes().length > 0,
    collisions,
    takeTheirs() {
      forget((name) => collisions().some(({ field }) => field === name));
      setCollisions([]);
    },
    save,
  };
}
