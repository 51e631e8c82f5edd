import ShieldCheck from 'lucide-solid/icons/shield-check';
import type { Area } from '../company/area-type';
import { auditParts } from '../company/page-parts';

const reading = { right: 'policies.read', module: 'policies' } as const;
const writing = { right: 'policies.write', module: 'policies' } as const;

export const policies = {
  pages: [
    {
      path: '/policies',
      ...reading,
      load: () => import('./library-page'),
      link: { position: 140, label: { de: 'Richtlinien', en: 'Policies' }, icon: ShieldCheck },
    },
    { path: '/policies/setup', ...writing, load: () => import('./wizard/wizard-page') },
    { path: '/policies/coverage', ...reading, load: () => import('./coverage-page') },
    { path: '/policies/:slug', ...reading, load: () => import('./document/policy-page') },
    { path: '/policies/:slug/edit', ...writing, load: () => import('./editor/edit-page') },
    { path: '/field/policies', ...reading, load: () => import('./library-page') },
    { path: '/field/policies/:slug', ...reading, load: () => import('./document/policy-page') },
  ],
  contributions: [auditParts.add(() => import('./contributions/audit-log'))],
} satisfies Area;
