/** Keeps one comment on a pull request up to date, through GitHub's REST API. */
import { t } from '@vscode/l10n';
import { UserError } from '../../core/errors';

export interface PullRequest {
  /** The root of the API. */
  readonly api: string;
  /** `owner/name` */
  readonly repository: string;
  readonly number: number;
  readonly token: string;
}

interface User {
  readonly login: string;
  readonly type: string;
}

interface Comment {
  readonly id: number;
  readonly body?: string;
  readonly user: User | null;
}

const PAGE_SIZE = 100;
const MOST_PAGES = 50;
const TIMEOUT_MS = 20_000;

async function call<Answer>(
  { api, token }: PullRequest,
  method: string,
  path: string,
  body?: string,
): Promise<Answer> {
  const response = await fetch(api + path, {
    method,
    headers: {
      accept: 'application/vnd.github+json',
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
    },
    body: body === undefined ? undefined : JSON.stringify({ body }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!response.ok) throw new UserError(t('GitHub answered with status {0}.', response.status));
  return (await response.json()) as Answer;
}

/** Anyone can copy the marker into a comment of their own, and could then rewrite our report. */
async function findOurs(pull: PullRequest, path: string, marker: string): Promise<Comment | undefined> {
  // The token of a workflow or an app is no user, and is refused here.
  const self = await call<User>(pull, 'GET', '/user').catch(() => undefined);
  const isOurs = ({ body, user }: Comment): boolean =>
    Boolean(body?.startsWith(marker)) && (self ? user?.login === self.login : user?.type === 'Bot');
  for (let page = 1; page <= MOST_PAGES; page++) {
    const comments = await call<Comment[]>(pull, 'GET', `${path}?per_page=${PAGE_SIZE}&page=${page}`);
    const ours = comments.find(isOurs);
    if (ours || comments.length < PAGE_SIZE) return ours;
  }
  return undefined;
}

/** Each project has its own comment. A report with no news only replaces an earlier one. */
export async function keepComment(
  pull: PullRequest,
  project: string,
  markdown: string,
  hasNews: boolean,
): Promise<void> {
  const issues = `/repos/${pull.repository}/issues`;
  const thread = `${issues}/${pull.number}/comments`;
  const marker = `<!-- oma-triggers ${encodeURIComponent(project)} -->`;
  const body = `${marker}\n${markdown}`;
  const ours = await findOurs(pull, thread, marker);
  if (!ours && hasNews) await call(pull, 'POST', thread, body);
  if (ours && ours.body !== body) await call(pull, 'PATCH', `${issues}/comments/${ours.id}`, body);
}
