/** All that Node has to parse on each event. */
import { loadPart } from './code-cache';
import type * as Respond from './parts/respond';

const load = <Part>(name: string): Part => loadPart(`${__dirname}/hook-parts`, name) as Part;

void load<typeof Respond>('respond').respond(load);
