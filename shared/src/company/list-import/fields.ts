import { fieldLabel } from '../sync/field-labels';
import type { ImportField } from './columns';

export const named = (field: string, headings = ''): ImportField => ({ label: fieldLabel(field), headings });
export const own = (de: string, en: string, headings = ''): ImportField => ({ label: { de, en }, headings });
