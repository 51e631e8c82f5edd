import * as v from 'valibot';

/** The encodings that a user can choose for a text file, with the names that are shown. */
export const encodingNames = {
  'utf-8': 'UTF-8',
  'utf-16': 'UTF-16',
  'windows-1252': 'Windows-1252',
  cp850: 'CP850 (DOS)',
};
export type Encoding = keyof typeof encodingNames;
export const encodings = Object.keys(encodingNames) as Encoding[];

export const ChosenEncoding = v.optional(
  v.pipe(v.picklist(encodings), v.description('Of a text file that is otherwise read wrongly.')),
);

/** How a text file was decoded, for the user to check. */
export const Decoding = v.object({
  encoding: v.string(),
  /** Words with characters beyond ASCII, in which a wrong encoding shows. */
  sample: v.array(v.string()),
});
export type Decoding = v.InferOutput<typeof Decoding>;

export const encodingLabel = {
  de: 'Zeichenkodierung',
  en: 'Character encoding',
  values: Object.fromEntries(
    Object.entries(encodingNames).map(([code, name]) => [code, { de: name, en: name }]),
  ),
};
