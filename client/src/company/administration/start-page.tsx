import { Navigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { isOpenToMe } from '../people/access';
import { sectionLinks } from './sections';

export default function AdministrationStart(): JSX.Element {
  return <Navigate href={sectionLinks.find(isOpenToMe)?.href ?? '/'} />;
}
