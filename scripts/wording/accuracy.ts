import { heldOutOutcomes } from './held-out';
import { ratesHeader, ratesRow } from './rates';

console.log(ratesHeader('Held-out set'));
for (const [name, outcomes] of heldOutOutcomes()) console.log(ratesRow(name, outcomes));
