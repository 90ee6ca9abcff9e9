import { join } from 'node:path';
import { sandbox } from '../../support/sandbox';
import { startCodeServer } from './code-server';
import { createFolders, createStaleProject } from './folders';
import { userOf } from './user';

/** Opens `target`, or the lone `file`, in a new editor, and hands `use` a user who sits at it. */
export async function visit(vsix, { target, file, ...options }, use) {
  const box = sandbox();
  createFolders(box);
  createStaleProject(box);
  const { page, open, close } = await startCodeServer(box, vsix, options);
  try {
    await open(target && join(box.root, target), file && { openFile: join(box.root, file) });
    await use({ ...userOf(page, options.locale), page, box });
  } finally {
    await close();
  }
}
