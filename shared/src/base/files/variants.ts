import * as v from 'valibot';

export const Variant = v.picklist(['thumb', 'preview']);
export type Variant = v.InferOutput<typeof Variant>;

/** The longer edge of each variant of a picture, in pixels. */
export const variantEdges: Record<Variant, number> = { thumb: 400, preview: 1600 };
