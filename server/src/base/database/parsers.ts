import pg from 'pg';

type Parser = (text: string) => unknown;

const { BYTEA, DATE, INT8, NUMERIC, TIMESTAMPTZ } = pg.types.builtins;
const arrayTypes = { text: 1009, int8: 1016, date: 1182, timestamptz: 1185, numeric: 1231 };

const standardParser: (type: number) => Parser = pg.types.getTypeParser;

const asText: Parser = (text) => text;
const IN_UTC = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)(?:\.(\d{1,3})\d*)?\+00$/;

/** Most databases run on UTC, where the text only has to be rearranged. */
const asInstant: Parser = (text) => {
  const [, day, time, fraction = ''] = IN_UTC.exec(text) ?? [];
  if (day) return `${day}T${time}.${fraction.padEnd(3, '0')}Z`;
  return (standardParser(TIMESTAMPTZ)(text) as Date).toISOString();
};

function arrayOf(parser: Parser): Parser {
  return (text) => {
    const items = standardParser(arrayTypes.text)(text) as (string | null)[];
    return items.map((item) => (item === null ? null : parser(item)));
  };
}

const parsers: Readonly<Record<number, Parser>> = {
  [BYTEA]: standardParser(BYTEA),
  [DATE]: asText,
  [INT8]: Number,
  [NUMERIC]: asText,
  [TIMESTAMPTZ]: asInstant,
  [arrayTypes.date]: arrayOf(asText),
  [arrayTypes.int8]: arrayOf(Number),
  [arrayTypes.numeric]: arrayOf(asText),
  [arrayTypes.timestamptz]: arrayOf(asInstant),
};

/** With these, a column has the value that its record has. */
export const typeParsers: pg.CustomTypesConfig = {
  getTypeParser: (type: number) => parsers[type] ?? standardParser(type),
};
