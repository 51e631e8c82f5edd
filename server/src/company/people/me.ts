import { Me } from '@kladde/shared/base/me';
import { meOf } from '../api/caller';
import { defineRoute } from '../api/route';

export const meRoutes = [
  defineRoute({
    method: 'GET',
    path: '/me',
    summary: 'The signed-in user, with their rights and the modules that are switched on',
    right: 'authenticated',
    syncsDevice: true,
    response: Me,
    handler: async ({ caller }) => meOf(caller),
  }),
];
