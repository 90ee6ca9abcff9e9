import { heldOutOutcomes } from './held-out';
import { ratesHeader, ratesRow } from './rates';

const [english, korean] = [heldOutOutcomes('everyday-en'), heldOutOutcomes('everyday-ko')];

console.log(ratesHeader('Held-out set'));
console.log(ratesRow('Everyday keywords', [...english, ...korean]));
console.log(ratesRow('The same, English only', english));
console.log(ratesRow('The same, Korean only', korean));
console.log(ratesRow('Coined keywords', heldOutOutcomes('coined')));
console.log(ratesRow('Refusals', heldOutOutcomes('refusals')));
console.log(ratesRow('Refusals of a topic', heldOutOutcomes('refusals', true)));
