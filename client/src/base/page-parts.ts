import { type Contribution, defineExtensionPoint } from '@kladde/shared/base/extension-point';

type Load<Parts> = () => Promise<{ default: Parts }>;

/** An extension point for what higher areas put into a page. Their parts stay out of the app's start. */
export interface PageParts<Parts> {
  /** For the `contributions` of an area. */
  add(load: Load<Parts>): Contribution;
  /** For the `needs` of the page, so that the page and its parts appear together. */
  load(): Promise<void>;
  /** In the order of the areas. */
  all(): readonly Parts[];
}

export function definePageParts<Parts>(): PageParts<Parts> {
  const loaders = defineExtensionPoint<Load<Parts>>();
  let loaded: readonly Parts[] | undefined;
  return {
    add: loaders.add,
    async load() {
      loaded = await Promise.all(loaders.all().map(async (load) => (await load()).default));
    },
    all() {
      if (!loaded) throw new Error('A page shows parts that are not among its `needs`.');
      return loaded;
    },
  };
}
