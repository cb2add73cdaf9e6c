// The floor that readers are compared with: the least work that any reader of text would have to do.
import { readFileSync } from 'node:fs';

console.log(readFileSync(process.argv[2], 'utf8').split('\r\n').length);
