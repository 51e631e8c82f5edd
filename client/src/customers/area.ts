import type { Area } from '../base/area';

export const customers: Area = {
  contributions: [],
};
