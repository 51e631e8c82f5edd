import { type ApiClient, bodyOf } from './client';
import type { TestServer } from './server';

/** The titles of the failed jobs that a user's bell rings for, once the jobs have ended. */
export async function unreadFailures({ services }: TestServer, user: ApiClient): Promise<string[]> {
  await services.jobs.idle();
  const { items } = await bodyOf(user.get('/notifications?unread=true'));
  return items.flatMap(({ failure }) => failure?.title.en ?? []);
}
