import { readInput } from './input';
import { respond } from './respond';

void respond(readInput());
