import type { EditionDocument } from '@kladde/shared/policies/edition';
import { AssessmentLevel } from '@kladde/shared/policies/records';
import { TemplateFault } from '@kladde/shared/policies/templates/template';
import { type Folded, fold, lostMarkers, unfold } from '@kladde/shared/policies/text/folding';
import { type Accessor, createMemo, createSignal } from 'solid-js';
import * as v from 'valibot';
import { openDraft } from '../../ui/forms/drafts';
import type { Library } from '../library';

/** `text` is what was typed over `base`, as that was folded at `level`. `seen` is what saving may replace. */
const Edit = v.object({ base: v.string(), level: AssessmentLevel, text: v.string(), seen: v.string() });
type Edit = v.InferOutput<typeof Edit>;

/** An edit of one document in one language. It outlasts a reload until it is saved or discarded. */
export interface Editing {
  text(): string;
  type(text: string): void;
  hasChanges(): boolean;
  /** The whole template, or why the text is none. */
  outcome(): string | TemplateFault;
  markers(): Folded['passages'];
  lostMarkers(): string[];
  /** Somebody else has saved the document since this edit began. */
  isOvertaken(): boolean;
  overrule(): void;
  /** Gives the function that brings the edit back. */
  discard(): () => void;
}

export function createEditing(library: Library, document: Accessor<EditionDocument>): Editing {
  const draft = openDraft(`policy:${document().slug}:${library.locale}`);
  const kept = draft.read();
  const [own, setOwn] = createSignal(v.is(Edit, kept) ? kept : undefined);
  const base = createMemo(() => own()?.base ?? document().template);
  const level = createMemo(() => own()?.level ?? document().level);
  const folded = createMemo(() => fold(base(), level()));
  const text = (): string => own()?.text ?? folded().text;
  const edit = (): Edit => own() ?? { base: base(), level: level(), text: text(), seen: base() };

  function keep(next: Edit | undefined): void {
    setOwn(next);
    draft.write(next ?? {});
  }

  const outcome = createMemo(() => {
    try {
      return unfold(text(), folded());
    } catch (fault) {
      if (fault instanceof TemplateFault) return fault;
      throw fault;
    }
  });

  return {
    text,
    type: (typed) => keep(typed === folded().text ? undefined : { ...edit(), text: typed }),
    hasChanges: () => own() !== undefined,
    outcome,
    markers: () => folded().passages,
    lostMarkers: () => lostMarkers(text(), folded()),
    isOvertaken: () => edit().seen !== document().template && outcome() !== document().template,
    overrule: () => keep({ ...edit(), seen: document().template }),
    discard() {
      const discarded = own();
      keep(undefined);
      return () => keep(discarded);
    },
  };
}
