import { createUser } from '@kladde/shared/company/people/operations';
import { type Preset, presetRoleId } from '@kladde/shared/company/people/role-presets';
import { createTeam } from '@kladde/shared/company/people/teams';
import { type Caller, loadCaller } from '../../src/company/api/caller';
import { setUpTenant } from '../../src/company/people/create-tenant';
import type { Services } from '../../src/company/services';
import { createDemoContext, type DemoContext, type Person, TIME_ZONE } from '../context';

interface Employee {
  readonly person: Person;
  readonly name: string;
  readonly preset?: Preset;
  readonly email?: string;
  readonly grade?: string;
}

const staff: readonly Employee[] = [
  { person: 'office', name: 'Sabine Krüger', preset: 'office', email: 'office@demo.test' },
  { person: 'tech', name: 'Jonas Weidner', preset: 'technician', email: 'tech@demo.test', grade: 'Geselle' },
  { person: 'tech2', name: 'Elif Şahin', preset: 'technician', email: 'tech2@demo.test', grade: 'Geselle' },
  { person: 'lead', name: 'Ralf Dettmer', preset: 'teamLead', grade: 'Meister' },
  { person: 'fitter', name: 'Łukasz Nowicki', preset: 'technician', grade: 'Geselle' },
  { person: 'apprentice', name: 'Mia Hartung', grade: 'Auszubildende' },
];

const teams: readonly { name: string; members: readonly Person[] }[] = [
  { name: 'Heizung', members: ['tech', 'lead', 'apprentice'] },
  { name: 'Sanitär', members: ['tech2', 'fitter'] },
];

/** The company, its people and its teams. */
export async function createDemoBusiness(services: Services, tenantId: string): Promise<DemoContext> {
  const admin = await setUpTenant(services, tenantId, {
    name: 'Lindauer Sanitär & Heizung GmbH',
    locale: 'de',
    timeZone: TIME_ZONE,
    address: { street: 'Am Kupferhammer 12', postalCode: '34123', city: 'Kassel', country: 'DE' },
    email: 'info@lindauer-shk.test',
    phone: '0561 5550 120',
    website: 'www.lindauer-shk.test',
    vatId: 'DE123456788',
    taxNumber: '026 238 41507',
    bankName: 'Musterbank Nordhessen',
    iban: 'DE89370400440532013000',
    bic: 'COBADEFFXXX',
    legalNotice: 'Geschäftsführerin: Katrin Lindauer · Amtsgericht Kassel, HRB 99120',
    administrator: { name: 'Katrin Lindauer', email: 'admin@demo.test' },
  });
  const callers = new Map<Person, Caller>([['admin', admin]]);
  const demo = createDemoContext(services, callers);
  const longAgo = demo.at(-40, '08:00');

  for (const [index, { person, preset, ...employee }] of staff.entries()) {
    const id = demo.id(person);
    const roleId = preset && presetRoleId(preset);
    await demo.run('admin', longAgo, createUser, {
      ...employee,
      id,
      roleId,
      phone: `0561 5550 12${index + 1}`,
    });
    const caller = await loadCaller(services.database.system, tenantId, id);
    if (caller) callers.set(person, caller);
  }
  for (const { name, members } of teams) {
    const memberIds = members.map((person) => demo.id(person));
    await demo.run('admin', longAgo, createTeam, { id: demo.id('team', name), name, memberIds });
  }
  return demo;
}

/** A second tenant, to show that neither sees anything of the other. */
export function createOtherBusiness(services: Services, tenantId: string): Promise<Caller> {
  return setUpTenant(services, tenantId, {
    name: 'Elektro Vollmer e. K.',
    locale: 'de',
    address: { street: 'Zeppelinstraße 8', postalCode: '37081', city: 'Göttingen', country: 'DE' },
    email: 'info@elektro-vollmer.test',
    phone: '0551 5550 310',
    vatId: 'DE136695976',
    taxNumber: '20/146/05231',
    bankName: 'Musterbank Südniedersachsen',
    iban: 'DE02120300000000202051',
    bic: 'BYLADEM1001',
    legalNotice: 'Inhaber: Henning Vollmer · Amtsgericht Göttingen, HRA 99310',
    administrator: { name: 'Henning Vollmer', email: 'admin@other.test' },
  });
}
