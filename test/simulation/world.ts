import { randomUUID } from 'node:crypto';
import type { Services } from '@kladde/server/company/services';
import { modules, withIncluded } from '@kladde/shared/base/rights';
import { createUser } from '@kladde/shared/company/people/operations';
import { presetRights, presetRoleId } from '@kladde/shared/company/people/role-presets';
import { setUpCompany } from '@kladde/shared/company/settings/operations';
import type { Backend } from './backend';
import { Dice } from './dice';
import { EnteredValues } from './entered-values';
import { Network } from './network';
import { areas, work } from './people';
import { Rights } from './rights';
import { Tablet } from './tablet';
import { Witness } from './witness';

const staff = [
  ['Admin', 'administrator'],
  ['Office', 'office'],
  ['Tech A', 'technician'],
  ['Tech B', 'technician'],
];

/** One run: a business, its tablets, and what lies between them. */
export class World {
  readonly tenantId = randomUUID();
  readonly dice: Dice;
  /** The areas of the registry that this run dwells on. */
  readonly focus: string[];
  readonly services: Services;
  readonly witness: Witness;
  readonly network = new Network(this);
  readonly rights = new Rights(this);
  readonly values = new EnteredValues();
  readonly tablets: Tablet[] = [];
  readonly counts = new Map<string, number>();
  now = Date.parse('2026-03-23T06:00:00Z');
  /** While it is set, nothing fails by chance. */
  calm = true;
  /** Set once every tablet has sent all that it has. */
  hasRested = false;

  constructor(
    readonly backend: Backend,
    seed: number,
    log?: (line: string) => void,
  ) {
    this.dice = new Dice(seed);
    this.focus = this.dice.shuffled(areas).slice(0, 3);
    this.services = backend.servicesAt(() => this.now, this.dice.id);
    this.witness = new Witness(log);
  }

  count(what: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
    if (!/^(requests|operation|applied|result)/.test(what)) this.witness.log?.(`-- ${what}`);
  }

  async found(): Promise<void> {
    const { tenantId, dice, services } = this;
    const users = staff.map(([name, preset]) => {
      const rights = withIncluded(presetRights(preset));
      return { id: dice.id(), name, preset, rights, modules, tenantId, locale: 'en', signInId: null };
    });
    const [admin, ...others] = users;
    await services.database.system.insertInto('tenants').values({ id: tenantId }).execute();
    const administrator = { name: admin.name, email: 'admin@example.test' };
    await services.runner.run(admin, setUpCompany, { name: 'Simulated', locale: 'en', administrator });
    for (const { id, name, preset } of others) {
      await services.runner.run(admin, createUser, { id, name, roleId: presetRoleId(preset) });
    }
    // Now and then a technician has a phone as well.
    for (const user of [...users, ...(dice.chance(0.3) ? [users[2]] : [])]) {
      const tablet = await new Tablet(this, user, dice.id()).start();
      this.tablets.push(tablet);
      await tablet.run('syncStep', 5);
    }
  }

  /** While an answer is on its way to a tablet, its user goes on working, and so does somebody else. */
  async meanwhile(tablet: Tablet): Promise<void> {
    const other = this.dice.pick(this.tablets);
    await work(tablet);
    await work(other);
    await other.run('syncStep', 1);
  }
}
