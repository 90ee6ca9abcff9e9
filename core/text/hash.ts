/** 32-bit FNV-1a over UTF-16 units. Tables, journals and the wording model store its values, so it may never change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  const { imul } = Math;
  for (let index = 0, { length } = text; index < length; index++)
    hash = imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
