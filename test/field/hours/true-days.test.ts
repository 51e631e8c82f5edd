import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '@kladde/shared/base/time-units';
import { presetRights } from '@kladde/shared/company/people/role-presets';
import { doubtfulCrews } from '@kladde/shared/field/time/running-timers';
import { correctionAccess } from '@kladde/shared/field/timesheets/access';
import { flagLabels, flagsOf } from '@kladde/shared/field/timesheets/flags';
import { payrollRows } from '@kladde/shared/field/timesheets/payroll';
import { periodOf, timesheetOf } from '@kladde/shared/field/timesheets/timesheet';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { newBusiness, tech } from '../../support/memory-business';
import { Rows } from './memory-devices';
import { DAYS, PlayedDays, ZONE } from './played-days';

const SEEDS = Number(process.env.HOURS_SEEDS ?? 100);
const apprenticeId = randomUUID();
const period = periodOf(DAYS[0], DAYS.at(-1), ZONE);

function sheetsOf({ server, now }: PlayedDays) {
  const records = { entries: server.all('timeEntries'), absences: [] };
  return [tech.id, apprenticeId].map((id) => ({ name: id, ...timesheetOf(id, records, period, now) }));
}

/** Each person's day in the export, beside the hours that were truly worked and travelled on it. */
function exportedDays(played: PlayedDays) {
  const rows = payrollRows(sheetsOf(played), 'en', ZONE);
  return [tech.id, apprenticeId].flatMap((userId) =>
    period.days.map(({ day, start, end }) => {
      const row = rows.find(([name, date]) => name === userId && date.day === day);
      const trueHours = (kind) =>
        played.truth
          .filter((stretch) => stretch.userId === userId && stretch.kind === kind)
          .map(
            ({ startedAt, endedAt }) =>
              Math.min(end, Date.parse(endedAt)) - Math.max(start, Date.parse(startedAt)),
          )
          .reduce((sum, ms) => sum + Math.max(0, ms), 0) / HOUR_MS;
      return {
        about: `${userId === tech.id ? 'technician' : 'apprentice'} on ${day}`,
        exported: [4, 5].map((column) => row?.[column].decimal ?? '0.00'),
        truth: ['work', 'travel'].map((kind) => trueHours(kind).toFixed(2)),
        isFlagged: Object.values(flagLabels).some(({ en }) => row?.[9].includes(en)),
      };
    }),
  );
}

/** The office asks about the timers and entries that it is shown, and touches nothing else. */
async function correctFlagged(played: PlayedDays) {
  const { server, office, truth } = played;
  const reason = 'Asked';
  for (const timer of doubtfulCrews(server, played.onlooker(office)).flatMap(({ timers }) => timers))
    await played.inOffice('session.stop', { id: timer.id, endedAt: played.trueEndOf(server, timer), reason });
  for (const entry of sheetsOf(played).flatMap(({ entries }) => entries)) {
    if (flagsOf([entry]).length === 0) continue;
    assert.is(correctionAccess(office, entry, [], []), 'allowed');
    const theirs = truth.filter(({ userId }) => userId === entry.userId);
    const { endedAt = entry.startedAt } = theirs.find(({ startedAt }) => startedAt === entry.startedAt) ?? {};
    await played.inOffice('timeEntry.correct', { id: entry.id, endedAt, reason });
  }
}

test('each exported hour is right, or flagged to the office, which can put it right', async () => {
  const business = await newBusiness();
  await business.run('person.add', { id: apprenticeId, name: 'Ali' });
  for (let orders = 0; orders < 6; orders++) await business.order([]);
  const counts = {};
  const count = (happening) => (counts[happening] = (counts[happening] ?? 0) + 1);

  for (let seed = 1; seed <= SEEDS; seed++) {
    const played = new PlayedDays(seed, new Rows().write(business.rows.writes()), apprenticeId, count);
    try {
      await played.play();
      for (const { about, exported, truth, isFlagged } of exportedDays(played)) {
        count(isFlagged ? 'flagged day' : 'plain day');
        if (!isFlagged) assert.equal(exported, truth, `The ${about} is wrong and not flagged.`);
      }
      await correctFlagged(played);
      for (const { about, exported, truth, isFlagged } of exportedDays(played))
        assert.equal([exported, isFlagged], [truth, false], `The ${about} could not be put right.`);
    } catch (error) {
      throw Object.assign(error, { message: `Seed ${seed}: ${error.message}` });
    }
  }

  const rare = ['askEnd', 'askToLeave', 'careless answer', 'night shift', 'two ends', 'flagged day'];
  const ends = ['end entered unasked', 'end replaced after Finish', 'end entered without the order'];
  for (const happening of [...rare, ...ends, 'return on the same day'])
    assert.ok(counts[happening], `No seed had: ${happening}`);
  assert.ok(counts['flagged day'] < counts['plain day'] / 3, 'Flags must stay the exception.');
});

test('the office is shown a timer at once whose order has ended, or whose person was deactivated', async () => {
  const business = await newBusiness();
  const { workOrderId, move } = await business.order([]);
  const office = { id: randomUUID(), rights: presetRights('office') };
  const doubts = () =>
    doubtfulCrews(new Rows().write(business.rows.writes()), {
      user: office,
      now: '2026-03-10T13:00:00Z',
      timeZone: ZONE,
    }).map(({ doubt }) => doubt);
  const id = randomUUID();
  await business.run('session.start', { id, workOrderId, kind: 'work' }, tech);
  assert.equal(doubts(), []);
  await move('completed');
  assert.equal(doubts(), ['orderEnded']);
  await business.run('user.update', { id: tech.id, changes: { active: { to: false } } });
  assert.equal(doubts(), ['deactivated']);
  await business.run('session.stop', { id, reason: 'Has left' });
  assert.equal(doubts(), []);
});

test.run();
