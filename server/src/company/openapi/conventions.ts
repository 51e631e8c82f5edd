import { MAX_FILE_BYTES } from '@kladde/shared/company/files/records';
import { seenByEveryone } from '@kladde/shared/company/rights';
import { MAX_BATCH_OPERATIONS, MAX_JSON_BYTES } from '@kladde/sync-protocol/wire';
import { MAX_JSON_DEPTH } from '../../base/http/json-body';
import type { Settings } from '../../base/settings';
import { MAX_REPORT_BYTES, MIB } from '../../base/sizes';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../api/pagination';
import { listOfRights } from './rights';

export type DocumentSettings = Pick<
  Settings,
  'baseUrl' | 'apiRateLimitPerMinute' | 'apiFieldRateLimitPerMinute'
>;

/** What holds for every route, as the document's introduction. */
export function conventions(settings: DocumentSettings): string {
  return `
## Sessions and rights
\`POST /auth/login\` with \`{email, password}\` sets the session cookie, and \`POST /auth/logout\` ends it.
A program sends a personal API token instead, as \`Authorization: Bearer <token>\`. It counts as its user's session, with the rights chosen for it.
A write from a foreign origin is refused with 403, before the session is looked at.
Each operation names the right that it needs in \`x-right\`, and its module, if it has one, in \`x-module\`.
With the header \`Kladde-User: <id>\`, a request is refused with 401 if the session is another user's.

## What each right gives
A right gives what is listed here and in \`x-rights\`, and nothing else. ${seenByEveryone.en}

${listOfRights()}

## Values
Ids are UUIDs, instants are ISO 8601, and \`…Cents\` are integers. Quantities and net unit prices are decimal strings.
A user without \`prices.read\` gets records without their prices. Staff contacts, pay grades and bank details are null without their rights.
Later releases add fields to answers, and remove none.

## Errors
Every failure is \`{error: {code, message, details?}}\`, with the message in the user's language.
For \`invalid\`, \`details\` is a list of \`{path, message}\`.

## Pagination
A list takes \`limit\` (${DEFAULT_PAGE_SIZE}, at most ${MAX_PAGE_SIZE}), \`cursor\` and the search text \`q\`.
It answers \`{items, nextCursor}\`. On the last page \`nextCursor\` is null.

## Idempotency
A write that is repeated with the same \`clientOpId\`, or an upload with the same \`clientId\`, has no second effect.
A route that takes neither manages credentials, webhooks, devices or bulk data. One that answers a secret makes a new one each time.

## Conflicts
An edit names the \`baseVersion\` that it is based on. Over REST, a stale one is answered with 409 \`conflict\`.
\`POST /sync\` gives each operation its own result, by the rule in \`x-sync-operations\`: \`append\` adds a fact,
\`merge\` applies unless somebody changed the same field, and \`strict\` needs the current version.

## Rate limits
Each user has two separate buckets, and \`x-rate-bucket\` says which one an operation draws from.
\`api\` allows ${settings.apiRateLimitPerMinute} requests a minute, and \`apiField\` ${settings.apiFieldRateLimitPerMinute}.
Beyond that the answer is 429 \`rate_limited\` with \`Retry-After\`.

## Sizes
JSON may have ${MAX_JSON_BYTES / MIB} MiB and ${MAX_JSON_DEPTH} levels, a batch ${MAX_BATCH_OPERATIONS} operations, and a file ${MAX_FILE_BYTES / MIB} MiB.
The JSON of \`POST /sync/recovery\` may have ${MAX_REPORT_BYTES / MIB} MiB.
Too many bytes are answered with 413, and too many of anything else with 422.
A batch that is too much work at once gets 413 too, with the results of its first operations in \`details.answered\`.
A user who has used up a quota gets 429, with \`details.reason\` \`quota\`.
`.trim();
}
