import { rowsIn } from '@kladde/server/base/database/rows';
import { type Caller, loadCaller } from '@kladde/server/company/api/caller';
import { type Right, withIncluded } from '@kladde/shared/base/rights';
import { presetRights, presetRoleId } from '@kladde/shared/company/people/role-presets';
import { updateRole } from '@kladde/shared/company/people/roles';
import { updateUser } from '@kladde/shared/company/people/users';
import type { World } from './world';

const editablePresets = ['office', 'teamLead', 'technician'] as const;

/** The rights that are given and taken, each with its weight. */
const toggled: [Right, number][] = [
  ['prices.read', 5],
  ['orders.plan', 3],
  ['orders.readAll', 1],
  ['orders.edit', 1],
  ['fieldwork.record', 1],
  ['customers.write', 1],
  ['billing.write', 1],
];

/** The administrator changes what the others may do. Their tablets learn of it late, or not until they are online. */
export class Rights {
  #haveChanged = false;

  constructor(readonly world: World) {}

  /** A user as the server knows them now. Undefined for one who is deactivated. */
  async callerFor(user: Caller): Promise<Caller | undefined> {
    const { services, tenantId } = this.world;
    if (!this.#haveChanged) return user;
    return services.database.forTenant(tenantId, (trx) => loadCaller(trx, tenantId, user.id));
  }

  async editRole(): Promise<void> {
    const { dice } = this.world;
    const preset = dice.pick(['office', ...editablePresets] as const);
    const role = await this.#read('roles', presetRoleId(preset));
    const right = dice.weighted(toggled);
    const others = role.rights.filter((held) => !withIncluded([held]).includes(right));
    const isHeld = others.length < role.rights.length;
    const edited = isHeld ? others : [...others, right];
    const to = dice.chance(0.2) ? presetRights(preset) : edited;
    await this.#run('role edited', updateRole, role.id, { rights: { to } });
  }

  swapRole({ id }: Caller): Promise<void> {
    const to = presetRoleId(this.world.dice.pick(editablePresets));
    return this.#run('role swapped', updateUser, id, { roleId: { to } });
  }

  deactivate({ id }: Caller): Promise<void> {
    return this.#run('user deactivated', updateUser, id, { active: { to: false } });
  }

  async reactivateAll(): Promise<void> {
    if (!this.#haveChanged) return;
    for (const { user } of this.world.tablets) {
      if (await this.callerFor(user)) continue;
      await this.#run('user reactivated', updateUser, user.id, { active: { to: true } });
    }
  }

  #read<Table extends 'roles'>(table: Table, id: string) {
    const { services, tenantId } = this.world;
    return services.database.forTenant(tenantId, (trx) => rowsIn(trx).get(table, id));
  }

  async #run(event: string, operation, id: string, changes: object): Promise<void> {
    const { world } = this;
    const [{ user: administrator }] = world.tablets;
    if (id === administrator.id) return;
    this.#haveChanged = true;
    world.count(event);
    world.witness.log?.(JSON.stringify({ id, changes }));
    await world.services.runner.run(
      administrator,
      operation,
      { id, changes },
      { clientOpId: world.dice.id() },
    );
  }
}
