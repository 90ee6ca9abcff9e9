import { hashOf } from '../text/hash';

/** Tools put the cause of a failure near the start or the end of their output. */
const EDGE_LENGTH = 2000;

/** The first that fits counts. A failing test or build needs no advice: its output says more than we could. */
const GUIDANCE: readonly (readonly [RegExp, string])[] = [
  [
    /string to replace not found|matches of the string to replace|modified since read|has not been read yet/i,
    'Read the file again, and take the text to replace from it exactly, with enough around it to be unique.',
  ],
  [
    /command not found|^Exit code 127|is not recognized as|명령어?[을를] 찾을 수 없/i,
    "That program is not installed or not on PATH. Look for the project's own way to run it before you install anything.",
  ],
  [
    /cannot find (module|package)|no module named/i,
    "A module is missing. Check its name, and whether the project's dependencies are installed.",
  ],
  [
    /no such file|ENOENT|(file|directory|path) does not exist|그런 파일이나 디렉[터토]리가 없|(파일|경로)[을를] 찾을 수 없/i,
    'That path does not exist. Check the working directory, and search for the file instead of guessing its name.',
  ],
  [
    /permission denied|EACCES|EPERM|not permitted|read-only file system|access ?denied|허가 거부|명령을 허용하지 않|액세스가 거부/i,
    'Permission was denied. Do not work around that with sudo or chmod: use a place that you may use, or ask the user.',
  ],
  [
    /no space left|ENOSPC|남은 공간이 없/i,
    'The disk is full. Tell the user, and delete nothing that you did not create.',
  ],
  [
    /EADDRINUSE|address already in use|주소가 이미 사용/i,
    'That port is taken. Use another, and do not end a process that you did not start.',
  ],
  [
    /rate.?limit|too many requests/i,
    'The service is limiting requests. Wait before you try again, and make fewer.',
  ],
  [
    /ECONN(REFUSED|RESET)|ENOTFOUND|ETIMEDOUT|could not resolve|connection (refused|reset|timed out)|network is unreachable|연결이 거부/i,
    'The connection failed. Check the address and that the service is running, and retry at most once.',
  ],
  [
    /timed out|^Exit code 124/i,
    'It timed out. Run a smaller part, or run it in the background, and make sure that it is not waiting for input.',
  ],
  [
    /exceeds maximum allowed/i,
    'That is too much to read at once. Read a range, or search for what you need.',
  ],
];

function edgesOf(text: string): string {
  return text.length > 2 * EDGE_LENGTH ? `${text.slice(0, EDGE_LENGTH)}\n${text.slice(-EDGE_LENGTH)}` : text;
}

export function guidanceFor(error: string): string | undefined {
  const edges = edgesOf(error);
  return GUIDANCE.find(([sign]) => sign.test(edges))?.[1];
}

/** The same for the same call failing in the same way. A hash, as commands and errors can hold secrets. */
export function fingerprintOf(call: unknown, error: string): number {
  const withoutTimes = edgesOf(error).replace(/\d[\d.:]{0,20} ?m?s\b|\d\d:\d\d:\d\d[.\d]*/g, '');
  return hashOf(edgesOf(JSON.stringify(call)) + withoutTimes);
}
