import { CHANGE_SCOPES, type ChangeScope, MAX_CHANGED_FILES } from '@echo/envelope';
import * as z from 'zod';
import { ApiError } from '../../base/api-error.ts';
import { route } from '../../http/route.ts';
import type { Core } from '../../log/core.ts';
import { collection } from '../../log/records.ts';
import { requireSession } from '../../log/require-session.ts';
import { findChanges } from './find-changes.ts';
import { readLastTurn } from './read-events.ts';
import { changesSince, fingerprintOf, type Review, reviewOf, versionOf } from './review.ts';
import { CHANGES } from './schemas.ts';

const REVIEWS = collection<Review>({ name: 'reviews', sessionOf: (_, sessionId) => sessionId });
/** The fingerprints of the files that a person has marked as viewed, the latest last. */
const VIEWED = collection<string[]>({ name: 'viewed-files', sessionOf: (_, sessionId) => sessionId });

/** Enough for every file in each of the three scopes. */
const MAX_VIEWED = 3 * MAX_CHANGED_FILES;
const NOT_A_FINGERPRINT = "must be a file's fingerprint.";
const params = { id: z.string() };

export function changeRoutes({ repository, records, clock }: Core) {
  /** The last turn's changes, with that turn, or else the whole session's. */
  async function readChanges(id: string, scope: ChangeScope | 'review') {
    const state = await requireSession(repository, id);
    const turn = scope === 'turn' ? await readLastTurn(repository, id) : undefined;
    return { changes: await findChanges(repository, state, turn), turn };
  }

  return [
    route('GET /sessions/:id/changes', 'device', {
      summary: 'Get the files that a session has changed, in all or in its last turn, with their diffs',
      params,
      query: { scope: z.enum(CHANGE_SCOPES, 'must be turn or session.').default('session') },
      reply: CHANGES,
      handle: async ({ params: { id }, query: { scope } }) => (await readChanges(id, scope)).changes,
    }),
    route('GET /internal/sessions/:id/review', 'device', {
      summary: 'Get changes with their viewed marks. The scope "review" is what has changed since the last review',
      params,
      query: { scope: z.enum([...CHANGE_SCOPES, 'review'], 'must be turn, session or review.').default('session') },
      async handle({ params: { id }, query: { scope } }) {
        const { changes: all, turn } = await readChanges(id, scope);
        const review = await records.get(REVIEWS, id);
        const viewed = new Set(await records.get(VIEWED, id));
        const changes = scope === 'review' && review ? changesSince(review, all) : all;
        const files = changes.files.map((file) => {
          const fingerprint = fingerprintOf(file, changes);
          return { ...file, fingerprint, viewed: viewed.has(fingerprint) };
        });
        const version = turn ? undefined : versionOf(all);
        return { ...changes, files, reviewed_at: review?.at, turn_started_at: turn?.since, version };
      },
    }),
    route('POST /internal/sessions/:id/review', 'device', {
      summary: "Mark the session's changes as reviewed. With a version, only if they are still those that were shown",
      params,
      body: z.object({ version: z.string('must be text.').optional() }).optional(),
      async handle({ params: { id }, body }) {
        const { version } = (await body()) ?? {};
        const { changes } = await readChanges(id, 'session');
        if (version !== undefined && version !== versionOf(changes))
          throw new ApiError(409, 'changed', 'The agent has changed more since this was shown. Look at it again.');
        return { reviewed_at: (await records.put(REVIEWS, id, reviewOf(changes, clock()))).at };
      },
    }),
    route('PUT /internal/sessions/:id/viewed', 'device', {
      summary: 'Mark a file as viewed, or as not viewed. The mark is lost when its diff changes',
      params,
      body: z.object({
        fingerprint: z.string(NOT_A_FINGERPRINT).regex(/^[\da-f]{16}$/, NOT_A_FINGERPRINT),
        viewed: z.boolean('must be true or false.'),
      }),
      async handle({ params: { id }, body }) {
        const { fingerprint, viewed } = await body();
        await requireSession(repository, id);
        await records.change(async (tx) => {
          const others = ((await tx.get(VIEWED, id)) ?? []).filter((one) => one !== fingerprint);
          tx.put(VIEWED, id, viewed ? [...others, fingerprint].slice(-MAX_VIEWED) : others);
        });
        return { viewed };
      },
    }),
  ];
}
