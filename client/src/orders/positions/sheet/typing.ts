import { inOrder, lastSort } from '@kladde/shared/base/ordering';
import { type Changes, changesBetween } from '@kladde/sync-protocol/merge';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Collision } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import { batch, createEffect, createMemo, createSignal } from 'solid-js';
import { t } from '../../../base/language/locale';
import { attempt, toast } from '../../../ui/feedback/toast';
import { openDraft } from '../../../ui/forms/drafts';
import { blankRow, type Cell, readTexts, type Texts, textOf } from './cells';
import type { PositionRow, Sheet } from './sheet';

const collided: Phrase = {
  de: 'Jemand anderes hat hier inzwischen „{theirs}“ eingetragen. Enter speichert Ihren Wert, Esc behält den anderen.',
  en: 'Someone else has entered “{theirs}” here in the meantime. Enter saves your value, Esc keeps theirs.',
};

const chosenCells: readonly string[] = ['kind', 'billedBy'];

/** What was typed into a row and is not in the sheet yet. Nothing that arrives from elsewhere touches it. */
interface Draft {
  /** Holds for each typed cell the value that it had when the typing began. */
  readonly seen: PositionRow;
  readonly texts: Texts;
  /** Cells that wait for a person to correct or confirm them. */
  readonly marked: readonly string[];
}

export interface Typing {
  /** The sheet's rows, and those that are still being typed. */
  rows(): readonly PositionRow[];
  /** The row after the last. */
  blank(): PositionRow;
  draft(id: string): Draft | undefined;
  drafts(): readonly Draft[];
  isSaved(id: string): boolean;
  /** The ids of the rows with a marked cell. */
  markedRowIds(): readonly string[];
  type(row: PositionRow, texts: Texts): void;
  /** Saves what can be saved of a row, and marks the rest. */
  commit(id: string): void;
  /** Gives up what was typed into one cell, or into the whole row. */
  revert(id: string, cell?: Cell): void;
  hold(drafts: readonly Draft[]): void;
  /** Queues a write, so that fast typing is saved in order. */
  enqueue(write: () => unknown): void;
}

function only(texts: Texts, keep: (cell: string, text: string) => boolean): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([cell, text]) => keep(cell, text)));
}

export function createTyping(sheet: Sheet<PositionRow>, draftKey: string | undefined): Typing {
  const kept = draftKey === undefined ? undefined : openDraft(draftKey);
  const [drafts, setDrafts] = createSignal((kept?.read() ?? {}) as Record<string, Draft>);
  createEffect(() => kept?.write(drafts()));
  const saved = createMemo(() => new Map(sheet.rows().map((row) => [row.id, row])));
  const unsaved = createMemo(
    () => Object.values(drafts()).flatMap(({ seen }) => (saved().has(seen.id) ? [] : seen)),
    [],
    { equals: (a, b) => a.length === b.length && a.every((row, index) => row === b[index]) },
  );
  const rows = createMemo(() =>
    unsaved().length > 0 ? inOrder([...sheet.rows(), ...unsaved()]) : sheet.rows(),
  );
  const [fresh, setFresh] = createSignal(blankRow(0));
  const blank = createMemo(() => ({ ...fresh(), sort: lastSort(rows()) + 1 }));
  let queue: Promise<unknown> = Promise.resolve();

  function enqueue(write: () => unknown): void {
    queue = queue.then(() => attempt(write));
  }

  function put(id: string, draft: Draft | undefined): void {
    setDrafts(({ [id]: _, ...others }) =>
      draft && Object.keys(draft.texts).length > 0 ? { ...others, [id]: draft } : others,
    );
  }

  function type(row: PositionRow, texts: Texts): void {
    const draft = drafts()[row.id] ?? { seen: row, texts: {}, marked: [] };
    const begun = Object.keys(texts).filter((cell) => !(cell in draft.texts) && saved().has(row.id));
    const seen = Object.fromEntries(begun.map((cell) => [cell, fieldOf(row, cell)]));
    batch(() => {
      if (row.id === fresh().id) setFresh(blankRow(0));
      put(row.id, {
        seen: begun.length > 0 ? { ...draft.seen, ...seen } : draft.seen,
        texts: { ...draft.texts, ...texts },
        marked: draft.marked.filter((cell) => !(cell in texts)),
      });
    });
  }

  function mark(id: string, cells: readonly string[], seen: Partial<PositionRow> = {}): void {
    const draft = drafts()[id];
    if (!draft || cells.length === 0) return;
    put(id, {
      ...draft,
      seen: { ...draft.seen, ...seen },
      marked: [...new Set([...draft.marked, ...cells])],
    });
  }

  async function save(id: string): Promise<void> {
    const draft = drafts()[id];
    if (!draft) return;
    const sent = only(draft.texts, (cell) => !draft.marked.includes(cell));
    const { values, unread } = readTexts(sent);
    if (saved().has(id)) {
      mark(id, unread);
      const changes = changesBetween(draft.seen, values);
      if (Object.keys(changes).length > 0)
        await sheet.update(id, changes as Changes<Required<PositionRow>>, { asks: false });
    } else {
      const row = { ...draft.seen, ...values };
      // A marked cell is not among the values, but is typed all the same.
      const typed = only(draft.texts, (cell, text) => !chosenCells.includes(cell) && text.trim() !== '');
      const holdsNothing =
        !row.description && row.unitPrice === null && !row.unit && Object.keys(typed).length === 0;
      if (holdsNothing) return draft.texts.kind ? undefined : put(id, undefined);
      const missing = row.description ? unread : [...unread, 'description'];
      mark(id, missing);
      if (missing.length > 0 || draft.marked.length > 0) return;
      await sheet.add([row]);
    }
    const now = drafts()[id];
    if (!now) return;
    const texts = only(now.texts, (cell, text) => !(cell in values) || text !== fieldOf(sent, cell));
    put(id, { ...now, seen: { ...now.seen, ...values }, texts });
  }

  async function saveOrMark(id: string): Promise<void> {
    try {
      await save(id);
    } catch (failure) {
      const fields = failure instanceof Collision ? failure.fields : [];
      const theirs = Object.fromEntries(fields.map(({ field, theirs }) => [field, theirs]));
      // A new row is refused as a whole, and Enter in its text tries it again.
      const refused = saved().has(id) ? Object.keys(drafts()[id]?.texts ?? {}) : ['description'];
      mark(id, fields.length > 0 ? Object.keys(theirs) : refused, theirs);
      if (fields.length === 0) throw failure;
      const texts = fields.map(({ field, theirs }) => textOf(field as Cell, theirs as string | null));
      toast(t(collided, { theirs: texts.join(', ') }), { tone: 'danger' });
    }
  }

  return {
    rows,
    blank,
    type,
    enqueue,
    draft: (id) => drafts()[id],
    drafts: () => Object.values(drafts()),
    isSaved: (id) => saved().has(id),
    markedRowIds: createMemo(() =>
      Object.values(drafts()).flatMap(({ seen, marked }) => (marked.length > 0 ? seen.id : [])),
    ),
    commit: (id) => enqueue(() => saveOrMark(id)),
    revert(id, cell) {
      const draft = cell && drafts()[id];
      put(
        id,
        draft && {
          ...draft,
          texts: only(draft.texts, (typed) => typed !== cell),
          marked: draft.marked.filter((marked) => marked !== cell),
        },
      );
    },
    hold: (held) =>
      setDrafts((all) => ({ ...all, ...Object.fromEntries(held.map((draft) => [draft.seen.id, draft])) })),
  };
}
