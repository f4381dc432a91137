import { messageOf } from '../../src/engine/parse';
import { playBatch } from './batch';
import { answerLines } from './lines';

const args = process.argv.slice(2);
try {
  await (args.length > 0 ? playBatch(args) : answerLines());
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
