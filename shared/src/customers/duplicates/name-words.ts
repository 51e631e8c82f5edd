import { plainSpelling } from '../../base/language/spelling';

function setOf(words: string): ReadonlySet<string> {
  return new Set(plainSpelling(words).split(/\s+/));
}

export const legalForms = setOf(
  'gmbh ggmbh mbh ag kg kgaa ohg gbr ug haftungsbeschränkt ek ekfm ev eg se co partg mbb aör kdör ltd inc',
);

/** Salutations, titles and joining words, which say nothing about who is meant. */
export const fillers =
  setOf(`herr herrn hr frau fr familie fam eheleute ehepaar firma fa mr mrs ms dr prof med
  dent vet rer nat jur phil dipl ing kfm und and u von van de der die das dem den zu zum zur am an im in für
  the inh inhaber inhaberin`);

export const abbreviations: ReadonlyMap<string, string> = new Map(
  Object.entries({
    hv: 'hausverwaltung',
    hausverw: 'hausverwaltung',
    wohnungseigentümergemeinschaft: 'weg',
    eigentümergemeinschaft: 'weg',
    kindertagesstätte: 'kita',
    kindergarten: 'kita',
    sankt: 'st',
    gebr: 'gebrüder',
    evang: 'evangelische',
    kath: 'katholische',
    sen: 'senior',
    sr: 'senior',
    jun: 'junior',
    jr: 'junior',
    zwei: '2',
    drei: '3',
    vier: '4',
  }).map(([short, long]) => [plainSpelling(short), plainSpelling(long)]),
);

const trades =
  setOf(`weg kita bau hotel restaurant gasthaus gasthof café pizzeria salon friseur autohaus stadt
  immobilien elektro sanitär heizung haustechnik garten kfz auto taxi optik studio steuerberater holding
  rechtsanwalt rechtsanwälte architekten partner söhne gebrüder evangelische katholische st logistik spedition
  gymnasium landkreis sparkasse volksbank gruppe pension physiotherapie zahnarzt`);

const tradeEnding =
  /.{3}(erei|bau|technik|service|dienst|handel|werke?|heim|markt|betrieb|zentrum|amt)$|(verwaltung|praxis|schule|gemeinde|verein|apotheke|kanzlei|schaft|stiftung|klinik|werkstatt|buro)$/;

/** Whether a word says what kind of organisation it is. Many share such a word, so it identifies none. */
export function namesATrade(word: string): boolean {
  return trades.has(word) || tradeEnding.test(word);
}
