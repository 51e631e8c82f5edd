import { buyer, invoice } from './cases';

export const names = {
  'simplified Chinese': '王小明 北京建筑有限公司（上海）',
  'traditional Chinese': '陳美麗 臺灣龜山區',
  Japanese: '𠮷田さくら 株式会社',
  Korean: '김민준 서울특별시',
  Arabic: 'مُحَمَّد عبد السلام',
  Persian: 'علی\u200cرضا پژوهش',
  Hebrew: 'שָׂרָה כהן',
  Thai: 'สมชาย น้ำคำ ผู้ใหญ่',
  Devanagari: 'किशोर शर्मा',
  Bengali: 'অমিত সেন',
  Tamil: 'முருகன்',
  Georgian: 'გიორგი',
  Armenian: 'Արամ',
  Ethiopic: 'ኃይሌ',
};

/** Each name stands in bold as a title, and in regular between Latin words. */
export const inManyScripts = invoice({
  buyer: { ...buyer, name: names.Arabic },
  lines: Object.values(names).flatMap((name) => [
    { kind: 'title', description: name },
    { description: `Bad von ${name}, 3. Stock`, unitPrice: '1' },
  ]),
});
