import { cpus } from 'node:os';
import {
  type Candidate,
  DuplicateIndex,
  findDuplicates,
} from '@kladde/shared/customers/duplicates/duplicates';
import { accuracyOf, judgePairs } from './duplicate-pairs/pairs';

const CUSTOMERS = 20_000;
const CHECKS = 600;

const listOf = (words: string): string[] => words.split(/\s+/);
const givenNames =
  listOf(`Thomas Michael Andreas Peter Sabine Petra Monika Stefan Klaus Ursula Jürgen Anna Maria
  Christian Susanne Frank Claudia Wolfgang Birgit Mehmet Ayşe Julia Markus Renate Uwe Katrin Jan Olga Dieter Lena`);
const commonSurnames =
  listOf(`Müller Schmidt Schneider Fischer Weber Meyer Wagner Becker Schulz Hoffmann Schäfer
  Koch Bauer Richter Klein Wolf Schröder Neumann Schwarz Zimmermann Yılmaz Nowak`);
const stems =
  listOf(`Berg Stein Linden Rosen Hart Brink Ober Nieder Wald Eichen Kirch Mühl Sonnen Hagen Falken
  Buch Birken Wester Oster Alten Neu Schön Reichen Winter Hasel Erlen Tannen Wiesen Gold Eisen`);
const endings = listOf('mann er meier bach hof feld berger huber kamp hausen ke ling dorf thal brecht rath');
const trades = listOf('Hausverwaltung Bäckerei Autohaus Praxis Immobilien Elektro Hotel Spedition');
const roads = ['straße', 'weg', 'allee', 'platz', 'gasse', 'ring'];
const towns = listOf('Kassel Vellmar Baunatal Fuldatal Niestetal Kaufungen Lohfelden Ahnatal');

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}
const below = (limit: number): number => Math.floor(random() * limit);
/** The first of a list are the most frequent, as with real names and streets. */
const pick = (list: readonly string[]): string => list[Math.floor(random() ** 2 * list.length)] ?? '';

function inventCustomer(): Candidate {
  const surname = random() < 0.25 ? pick(commonSurnames) : pick(stems) + pick(endings);
  const city = pick(towns);
  return {
    name: random() < 0.2 ? `${pick(trades)} ${surname} GmbH` : `${pick(givenNames)} ${surname}`,
    address: {
      street: `${pick(stems)}${pick(roads)} ${1 + below(120)}`,
      postalCode: String(34_100 + 20 * towns.indexOf(city)),
      city,
    },
    phone: random() < 0.85 ? `0561 ${100_000 + below(900_000)}` : null,
    email: random() < 0.5 ? `${surname}${below(1000)}@post.test` : null,
  };
}

/** Processor time, which other work on the machine does not lengthen. */
function millisecondsFor(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const customers = Array.from({ length: CUSTOMERS }, inventCustomer);
const index = new DuplicateIndex<Candidate>();
const building = millisecondsFor(() => customers.map((customer) => index.add(customer)));
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
console.log(`Index of ${CUSTOMERS} customers: ${building.toFixed(0)} ms`);

const kinds: Record<string, (known: Candidate) => Candidate> = {
  'New customer': inventCustomer,
  'Known customer with a typo': (known) => ({ ...known, name: known.name.replace(/(?<=.{6})./, '') }),
  'Name alone': ({ name }) => ({ name }),
};
for (const [kind, candidateFor] of Object.entries(kinds)) {
  const times = customers
    .slice(0, CHECKS)
    .map(candidateFor)
    .map((candidate) => millisecondsFor(() => findDuplicates(candidate, index)))
    .sort((a, b) => a - b);
  const at = (share: number): string => `${times[Math.ceil(share * CHECKS) - 1]?.toFixed(1)} ms`;
  console.log(`${kind}: median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`);
}

const pairs = judgePairs();
console.table({
  tuning: accuracyOf(pairs.filter(({ isHeldOut }) => !isHeldOut)),
  'held out': accuracyOf(pairs.filter(({ isHeldOut }) => isHeldOut)),
  all: accuracyOf(pairs),
});
