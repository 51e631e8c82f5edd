import { type OrderLetter, printOrderLetter } from '@kladde/server/demo/imports/order-letter';

const works = ['Kupferrohr verlegen', 'Eckventil erneuern', 'Heizkörper montieren', 'Dämmung anbringen'];

/** The same invented positions for every format. */
export function inventedPositions(count: number): OrderLetter['positions'] {
  return Array.from({ length: count }, (_, index) => [
    `${works[index % works.length]}, Raum ${index + 1}`,
    1 + (index % 7),
    index % 2 ? 'Stk.' : 'm',
    10 + (index % 90) + 0.25 * (index % 4),
  ]);
}

export function orderLetter(count: number, reference = 'HV-4711'): ReturnType<typeof printOrderLetter> {
  return printOrderLetter({
    from: {
      name: 'Hausverwaltung Seeblick GmbH',
      address: { street: 'Uferstraße 9', postalCode: '34117', city: 'Kassel' },
    },
    to: {
      name: 'Brandt Haustechnik GmbH',
      address: { street: 'Werkstraße 4', postalCode: '34117', city: 'Kassel' },
    },
    subject: 'Auftrag: Heizung instand setzen',
    facts: {
      Auftragsnummer: reference,
      Datum: '14.03.2025',
      Objekt: 'Ahornweg 12, 34128 Kassel',
      Mieter: 'Frau Lange, Tel. 0171 5550 123',
    },
    positions: inventedPositions(count),
  });
}

const paragraph = (text: string): string => `<p><span>${text}</span></p>`;
const LONG_TEXT = paragraph(
  'Liefern und fachgerecht einbauen, einschließlich Befestigung und Kleinmaterial.',
).repeat(4);
const PER_CATEGORY = 50;

/** The award of a bill of quantities in GAEB DA XML, with short and long texts. */
export function gaebAward(count: number): string {
  const items = inventedPositions(count).map(
    ([description, quantity, unit, price], index) => `
      <Item RNoPart="${(index % PER_CATEGORY) + 1}">
        <Qty>${quantity}</Qty><QU>${unit}</QU><UP>${price}</UP><IT>${quantity * price}</IT>
        <Description><CompleteText>
          <DetailTxt><Text>${LONG_TEXT}</Text></DetailTxt>
          <OutlineText><OutlTxt><TextOutlTxt>${paragraph(description)}</TextOutlTxt></OutlTxt></OutlineText>
        </CompleteText></Description>
      </Item>`,
  );
  const categories = Array.from(
    { length: Math.ceil(count / PER_CATEGORY) },
    (_, index) => `
      <BoQCtgy RNoPart="${index + 1}"><LblTx>${paragraph(`Haus ${index + 1}`)}</LblTx><BoQBody>
        <Itemlist>${items.slice(index * PER_CATEGORY, (index + 1) * PER_CATEGORY).join('')}</Itemlist>
      </BoQBody></BoQCtgy>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
    <GAEB xmlns="http://www.gaeb.de/GAEB_DA_XML/DA86/3.3">
      <PrjInfo><LblPrj>Strangsanierung</LblPrj></PrjInfo>
      <Award><DP>86</DP><OWN><Address><Name1>Baugenossenschaft Nord eG</Name1></Address></OWN>
        <BoQ><BoQBody>${categories.join('')}</BoQBody></BoQ>
      </Award>
    </GAEB>`;
}
