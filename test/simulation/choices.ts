import type { Assessment, Way } from '@kladde/shared/company/sync/settling/assess';
import { readSent, type Sent, valuesIn } from '@kladde/shared/company/sync/settling/changes';
import type { Choice } from '@kladde/shared/company/sync/settling/choice';
import { inputKindOf } from '@kladde/shared/company/sync/settling/inputs';
import { POISON } from './backend';
import { valuesOf } from './entered-values';
import { OVERSIZE } from './network';
import type { World } from './world';

/** A change that was not applied, as a person has it before them on a tablet or in the console. */
export interface Card extends Pick<Assessment, 'row' | 'fields' | 'ways' | 'without' | 'typed'> {
  readonly clientOpId: string;
  readonly sent: Sent;
}

export interface Decided {
  readonly way: Way;
  readonly choice: Choice;
  /** False if the person has typed or picked something, which a rule may refuse as it would in any form. */
  readonly mustWork: boolean;
}

const collisionsOn = ({ fields }: Card) => fields.filter(({ state }) => state === 'collides');

function amend({ dice }: World, card: Card): Choice {
  const without = collisionsOn(card).flatMap(({ field }) => (dice.chance(0.5) ? field : []));
  const texts = card.typed.filter(
    (field) => !without.includes(field) && inputKindOf(card.sent, field) === 'text',
  );
  const retyped = texts.length > 0 && dice.chance(0.7) ? [dice.pick(texts)] : [];
  return { how: 'edit', without, values: Object.fromEntries(retyped.map((field) => [field, dice.text()])) };
}

/** Takes one of the ways that the card offers. `orderIds` are the orders that the person could pick. */
export function decide(world: World, card: Card, orderIds: string[]): Decided {
  const { dice } = world;
  // Nothing in the product can know that these texts will fail again.
  const isHopeless = [POISON, OVERSIZE].includes(Object(card.sent.payload).text);
  const ways = card.ways.filter((way) =>
    isHopeless ? way === 'discard' : way !== 'attach' || orderIds.length > 0,
  );
  const way = dice.weighted(ways.map((way) => [way, way === 'discard' ? 1 : 2] as const));
  switch (way) {
    case 'partly':
      return { way, choice: { how: 'edit', without: [...card.without] }, mustWork: true };
    case 'edit':
      return { way, choice: amend(world, card), mustWork: false };
    case 'attach':
      return { way, choice: { how: way, workOrderId: dice.pick(orderIds.sort()) }, mustWork: false };
    case 'note':
      return {
        way,
        choice: { how: way, text: JSON.stringify(valuesIn(card.sent)).replaceAll('\\n', ' ') },
        mustWork: true,
      };
    default:
      return { way, choice: { how: way }, mustWork: true };
  }
}

/** The operation on a card, and the earlier ones that it was meant to settle. */
function attemptsAt(world: World, clientOpId: string): string[] {
  const entry = world.tablets.map(({ disk }) => disk.entries.get(clientOpId)).find(Boolean);
  const earlier = entry?.envelope.resolves;
  return [clientOpId, ...(earlier ? attemptsAt(world, earlier) : [])];
}

/**
 * Notes what the person does without, going by what the card shows and by what the choice says in words. It does not
 * look at the operation that the product makes of it.
 */
export function noteGivenUp(world: World, card: Card, choice: Choice): void {
  const { values } = world;
  const { row, sent } = card;
  const own = Object.entries(valuesIn(sent));
  const [without, retyped] =
    choice.how === 'edit' ? [choice.without ?? [], Object.keys(choice.values ?? {})] : [[], []];
  const dropsAll = choice.how === 'discard' || choice.how === 'note';
  const dropped = own.filter(([field]) => dropsAll || [...without, ...retyped].includes(field));
  // A note keeps the texts, and has the other values in words.
  values.giveUpOwn(attemptsAt(world, card.clientOpId), Object.fromEntries(dropped), {
    keepsTexts: choice.how === 'note',
  });
  if (choice.how === 'attach')
    values.giveUpOwn(attemptsAt(world, card.clientOpId), { workOrderId: choice.workOrderId });
  if (dropsAll || !row) return;

  for (const { field, theirs } of collisionsOn(card)) {
    if (!without.includes(field)) values.giveUp(valuesOf(row.id, field, theirs));
  }
  // The input for a text that has merged starts with both edits in it.
  for (const { field, merged } of card.fields) {
    if (retyped.includes(field)) values.giveUp(valuesOf(row.id, field, merged));
  }
  const { operation, editing } = readSent(sent);
  if (operation.onStale === 'strict' && !editing) values.giveUpRecord(row);
}
