import { lastAtOrBefore } from '../../text/span';
import type { Mention, MentionKind } from '../mention';

const NO_CUE = -1;

/** Regions in ascending order, kept in columns: as objects, a megabyte of them keeps the collector busy. */
export class RegionList {
  private readonly kinds: MentionKind[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly cueStarts: number[] = [];
  private readonly cueEnds: number[] = [];
  private latest: Mention | undefined;

  add(mention: Mention): void {
    const { kind, region, cue } = mention;
    this.kinds.push(kind);
    this.starts.push(region.start);
    this.ends.push(region.end);
    this.cueStarts.push(cue?.start ?? NO_CUE);
    this.cueEnds.push(cue?.end ?? NO_CUE);
    this.latest = mention;
  }

  /** The region that holds an offset. */
  at(offset: number): Mention | undefined {
    const { latest } = this;
    if (latest && offset >= latest.region.start) return offset < latest.region.end ? latest : undefined;
    const index = lastAtOrBefore(this.starts, offset);
    if (index < 0 || offset >= this.ends[index]!) return undefined;
    const region = { start: this.starts[index]!, end: this.ends[index]! };
    const cue = { start: this.cueStarts[index]!, end: this.cueEnds[index]! };
    return { kind: this.kinds[index]!, region, cue: cue.start === NO_CUE ? undefined : cue };
  }
}
