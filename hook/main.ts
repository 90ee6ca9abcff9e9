/** All that Node has to parse on each event. */
import { loadPart } from '../host/code-cache';
import type * as Respond from './parts/respond';

void loadPart<typeof Respond>('respond').respond(loadPart);
