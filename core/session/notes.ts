/** The sections of OMA's notepad. Each grows at its own end. */
const OMA_SECTION = /^## (Working|Priority|Manual)\b/;
const OMA_INTRODUCTION = /^# OMAO Notepad\n\nWorking memo(.+\n){1,3}/;

/** 2026-10-03, 2026/10/3, 2026. 10. 3. or 2026년 10월 3일. */
const DATED_HEADING = /^#.{0,80}?(\d{4})[-/.년年] ?(\d\d?)[-/.월月] ?(\d\d?)/;

/** The last whole lines that fit, counting the two characters that will mark each as project text. */
function tail(text: string, room: number): string {
  const lines = text.slice(-room - 1).split('\n');
  let first = lines.length - 1;
  for (
    let used = lines[first]!.length + 3;
    first > 0 && used + lines[first - 1]!.length + 3 <= room;
    first--
  ) {
    used += lines[first - 1]!.length + 3;
  }
  const kept = lines
    .slice(first)
    .join('\n')
    .slice(3 - room);
  return kept.length < text.length ? `…\n${kept.replace(/^[\udc00-\udfff]/, '')}` : kept;
}

function tailOfSection(section: string, room: number): string {
  const [heading = '', ...body] = section.split('\n');
  return `${heading}\n${tail(body.join('\n').trim(), Math.max(room - heading.length - 3, 20))}`;
}

function oldestFirst(sections: string[]): string[] {
  const dates = sections.flatMap((section) => {
    const [, year, month, day] = DATED_HEADING.exec(section.slice(0, 200).normalize()) ?? [];
    return year ? Date.UTC(Number(year), Number(month) - 1, Number(day)) : [];
  });
  return dates.length > 1 && dates[0]! > dates.at(-1)! ? sections.reverse() : sections;
}

/** The newest notes that fit. A notepad grows at its end, unless the dates in its headings say otherwise. */
export function newestNotes(notepad: string, room: number): string {
  const sections = notepad
    .replace(/\r\n?/g, '\n')
    .replace(/<!--[^]*?-->|(<!--[^]*)/g, '$1')
    .replace(OMA_INTRODUCTION, '')
    .split(/^(?=## )/m)
    .map((section) => section.trim())
    .filter((section) => (OMA_SECTION.test(section) ? section.includes('\n') : section !== ''));
  if (sections.length <= 6 && sections.some((section) => OMA_SECTION.test(section))) {
    return sections.map((section) => tailOfSection(section, Math.floor(room / sections.length))).join('\n');
  }
  return tail(oldestFirst(sections).join('\n'), room);
}
