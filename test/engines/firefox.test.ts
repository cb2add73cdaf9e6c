import { startFirefox } from './firefox.ts';
import { testJourneys } from './journeys.ts';

testJourneys(startFirefox);
