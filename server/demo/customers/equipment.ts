import { addEquipment } from '@kladde/shared/customers/equipment/operations';
import { linkEquipment } from '@kladde/shared/orders/equipment/operations';
import type { DemoContext } from '../context';
import { orderBook } from '../orders/order-book';
import { placeOf } from './customers';

/** Site, kind, make, model, serial number, installed on, and the working days until its next service. */
const pieces = [
  ['linden', 'Gas-Brennwertkessel', 'Calorex', 'GK 120', 'CX-2016-48213', '2016-09-12', 3],
  ['linden', 'Umwälzpumpe', 'Rotavo', 'Eco 40-80', 'RV-771904', '2021-03-02', 240],
  ['brandes', 'Gastherme', 'Calorex', 'GT 20', 'CX-2009-10577', '2009-10-26', -15],
  ['mueller', 'Wärmepumpe', 'Nordluft', 'LW 9', 'NL-5530-118', '2022-05-17', 250],
  ['baeckerei', 'Warmwasserspeicher', 'Aquaterm', 'S 300', 'AT-300-62041', '2012-02-08', 60],
  ['kita', 'Hebeanlage', 'Rotavo', 'Lift 2', 'RV-402268', '2019-07-22', 12],
] as const;

/** Orders by their title, with the piece that each is about. */
const subjects = new Map([
  ['Jahreswartung Heizzentrale', 0],
  ['Umwälzpumpe tauschen', 1],
  ['Heizung bleibt kalt', 2],
  ['Warmwasserspeicher undicht', 4],
]);

export async function addSiteEquipment(demo: DemoContext): Promise<void> {
  const at = demo.at(-1, '10:00');
  for (const [index, [site, kind, make, model, serialNumber, installedOn, due]] of pieces.entries()) {
    const piece = { kind, make, model, serialNumber, installedOn };
    await demo.run('office', at, addEquipment, {
      ...piece,
      id: demo.id('equipment', index),
      siteId: placeOf(demo, site).siteId,
      nextServiceOn: demo.at(due, '12:00').slice(0, 10),
    });
  }
  for (const [index, { title }] of orderBook.entries()) {
    const piece = subjects.get(title);
    if (piece === undefined) continue;
    const link = { equipmentId: demo.id('equipment', piece), workOrderId: demo.id('order', index) };
    await demo.run('office', at, linkEquipment, link);
  }
}
