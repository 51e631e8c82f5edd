import { modules } from '@kladde/shared/base/rights';
import { HOUR_MS, MINUTE_MS } from '@kladde/shared/base/time-units';
import { presetRights } from '@kladde/shared/company/people/role-presets';
import {
  crewsOf,
  doubtfulCrews,
  isOn,
  lastTapOf,
  onActivity,
  onOrder,
  timersOf,
} from '@kladde/shared/field/time/running-timers';
import { presentEndOf, stepFor } from '@kladde/shared/field/time/tap-steps';
import { Collision } from '@kladde/sync-protocol/refusal';
import * as assert from 'uvu/assert';
import { Dice } from '../../simulation/dice';
import { tech } from '../../support/memory-business';
import { MemoryTablet, type Rows } from './memory-devices';

export const ZONE = 'Europe/Berlin';
export const DAYS = ['2026-03-16', '2026-03-17', '2026-03-18', '2026-03-19'];

/** A technician and an apprentice work for some days. `truth` is what they did, whatever was tapped. */
export class PlayedDays {
  readonly truth = [];
  readonly office;
  readonly #dice: Dice;
  readonly #tablet: MemoryTablet;
  #now = '';
  #isOnline = true;
  /** The office guesses an end only where the technician's own word is still to come. */
  #hasGuessed = false;
  #openOrders: string[];

  constructor(
    seed: number,
    readonly server: Rows,
    readonly apprenticeId: string,
    readonly count: (happening: string) => void,
  ) {
    this.#dice = new Dice(seed);
    this.#tablet = new MemoryTablet(server, tech, this.#dice.id);
    this.#openOrders = server.all('workOrders').map(({ id }) => id);
    this.office = { id: this.#dice.id(), rights: presetRights('office'), modules };
  }

  get now(): string {
    return this.#now;
  }

  onlooker(user) {
    return { user, now: this.#now, timeZone: ZONE };
  }

  inOffice(type, payload): Promise<void> {
    const [now, clientOpId] = [this.#now, this.#dice.id()];
    const call = { actor: this.office, payload, now, occurredAt: now, clientOpId };
    return this.server.run(type, { ...call, deviceId: null, authoritative: true });
  }

  /** When the person stopped doing, without a break, what the timer was last set to. */
  trueEndOf(rows, timer): string {
    const lastTap = lastTapOf(rows, timer);
    const theirs = this.truth.filter((stretch) => stretch.userId === timer.userId && isOn(timer, stretch));
    return theirs.reduce(
      (end, { startedAt, endedAt }) => (startedAt <= end && end < endedAt ? endedAt : end),
      lastTap,
    );
  }

  async play(): Promise<void> {
    const dice = this.#dice;
    for (const day of DAYS) {
      const turnTo = (time) => (this.#now = new Date(`${day}T${time}:00+01:00`).toISOString());
      turnTo('06:30');
      if (dice.chance(0.4)) await this.#officeEndsTimers();
      turnTo('07:00');
      if (day === DAYS.at(-1)) break;
      const targets = dice.shuffled([onActivity('workshop'), ...this.#openOrders.slice(0, 3).map(onOrder)]);
      const visits = targets.slice(0, 1 + dice.below(3));
      for (const target of visits) await this.#visit(target, target !== visits.at(-1));
      const isOpen = ({ workOrderId }) => !workOrderId || this.#openOrders.includes(workOrderId);
      if (visits.length === 1 && isOpen(visits[0]) && dice.chance(0.5)) {
        turnTo('15:06');
        await this.#visit(visits[0], false, 'return on the same day');
      }
      turnTo('18:45');
      if (dice.chance(0.3)) await this.#noticeInTheEvening();
      turnTo('23:15');
      const [callOut] = targets.slice(visits.length);
      if (callOut && dice.chance(0.15)) await this.#visit(callOut, false, 'night shift');
    }
    // An end that the office has guessed is disputed only by a technician who is asked before the next sync.
    if (this.#hasGuessed) await this.#noticeInTheEvening();
    this.#isOnline = true;
    await this.#sync();
  }

  #wait(minutes: number): void {
    this.#now = new Date(Date.parse(this.#now) + minutes * MINUTE_MS).toISOString();
  }

  async #visit(target, hasNext: boolean, happening = 'visit'): Promise<void> {
    const dice = this.#dice;
    this.count(happening);
    const hasApprentice = target.workOrderId !== null && dice.chance(0.4);
    const kinds = dice.pick([
      ['work'],
      ['travel', 'work'],
      ['work', 'pause', 'work'],
      ['travel', 'work', 'pause'],
    ]);
    for (const [index, kind] of kinds.entries()) {
      await this.#tap({ target, kind });
      if (index === 0)
        await this.#tap({ target, kind: hasApprentice ? kind : 'stop', personId: this.apprenticeId });
      this.#hasGuessed = false;
      if (dice.chance(0.25)) this.#isOnline = !this.#isOnline;
      await this.#sync();
      const startedAt = this.#now;
      this.#wait(6 * (2 + dice.below(9)));
      for (const userId of hasApprentice ? [tech.id, this.apprenticeId] : [tech.id])
        this.truth.push({ ...target, userId, kind, startedAt, endedAt: this.#now });
      if (dice.chance(0.1)) await this.#officeTakesAway(target);
    }
    const way = dice.pick(['finish', 'forget', hasNext ? 'move on' : 'forget']);
    if (way === 'move on') return;
    if (way === 'finish') await this.#tap({ target, kind: 'stop' });
    await this.#sync();
    this.#wait(6 * (1 + dice.below(5)));
  }

  async #officeTakesAway({ workOrderId: id }): Promise<void> {
    if (!this.#openOrders.includes(id) || this.#openOrders.length < 4) return;
    this.#openOrders = this.#openOrders.filter((other) => other !== id);
    if (this.#dice.chance(0.3)) await this.inOffice('workOrder.transition', { id, to: 'cancelled' });
    else await this.inOffice('workOrder.update', { id, changes: { assigneeIds: { to: [] } } });
    await this.#sync();
  }

  async #officeEndsTimers(): Promise<void> {
    for (const timer of doubtfulCrews(this.server, this.onlooker(this.office)).flatMap(
      ({ timers }) => timers,
    )) {
      const guess = Date.parse(lastTapOf(this.server, timer)) + (1 + this.#dice.below(3)) * HOUR_MS;
      const endedAt = this.#isOnline ? this.trueEndOf(this.server, timer) : new Date(guess).toISOString();
      this.#hasGuessed = !this.#isOnline;
      await this.inOffice('session.stop', { id: timer.id, endedAt, reason: 'Forgotten' });
    }
    await this.#sync();
  }

  /** Some tap Finish first, and only then say that it ended earlier. */
  async #noticeInTheEvening(): Promise<void> {
    for (const crew of crewsOf(timersOf(this.#tablet.rows, tech.id))) {
      const step = stepFor(this.#tablet.rows, { target: crew[0], kind: 'stop' }, this.onlooker(tech));
      const tapsFirst =
        step.action === 'stop' && this.#tablet.rows.get('sessions', crew[0].id) && this.#dice.chance(0.5);
      if (tapsFirst) for (const { id } of step.timers) await this.#dispatch('session.stop', { id });
      this.count(tapsFirst ? 'end replaced after Finish' : 'end entered unasked');
      await this.#enterEnd(crew);
    }
    await this.#sync();
  }

  #dispatch(type, payload): Promise<void> {
    return this.#tablet.dispatch(type, payload, this.#now);
  }

  async #enterEnd(timers): Promise<void> {
    const { rows } = this.#tablet;
    for (const timer of timers) {
      if (!rows.get('sessions', timer.id)) this.count('end entered without the order');
      const ending = { endedAt: this.trueEndOf(rows, timer), seenEnd: presentEndOf(rows, timer) };
      await this.#dispatch('session.stop', { id: timer.id, ...ending });
    }
  }

  /** Takes the steps that the screens take, and answers their questions, now and then without thinking. */
  async #tap(tap): Promise<void> {
    const { rows } = this.#tablet;
    const step = stepFor(rows, tap, this.onlooker(tech));
    const { action, timers = [] } = step;
    if (action === 'start') {
      const userId = tap.personId ?? tech.id;
      return this.#dispatch('session.start', { id: this.#dice.id(), ...tap.target, kind: step.kind, userId });
    }
    if (action === 'switch' || action === 'stop') {
      for (const { id } of timers) await this.#dispatch(`session.${action}`, { id, kind: step.kind });
      return;
    }
    assert.is.not(action, 'none', 'A timer was lost from sight.');
    this.count(action);
    const isRight = this.trueEndOf(rows, timers[0]) === this.#now;
    const hours = (Date.parse(this.#now) - Date.parse(lastTapOf(rows, timers[0]))) / HOUR_MS;
    const isCareless = !isRight && hours > 12 && hours < 22 && !tap.confirmed && this.#dice.chance(0.15);
    if (isCareless) this.count('careless answer');
    if (action === 'askEnd' && (isRight || isCareless))
      return this.#tap({ ...tap, confirmed: [...(tap.confirmed ?? []), ...timers.map(({ id }) => id)] });
    if (isRight || tap.confirmed) for (const { id } of timers) await this.#dispatch('session.stop', { id });
    else await this.#enterEnd(crewsOf(timers)[0]);
    await this.#tap(tap);
  }

  /** Nothing may be refused but an end that meets the office's, and the technician can keep their own. */
  async #sync(): Promise<void> {
    if (!this.#isOnline) return;
    const refused = await this.#tablet.sync(this.#now);
    for (const { type, payload, refusal } of refused) {
      assert.instance(refusal, Collision, `${type}: ${refusal.message}`);
      this.count('two ends');
      const [{ mine, theirs }] = refusal.fields;
      await this.#dispatch(type, { ...payload, endedAt: mine, seenEnd: theirs });
    }
    if (refused.length > 0) assert.equal(await this.#tablet.sync(this.#now), []);
  }
}
