import { expose } from 'comlink';
import { playTrial } from '../../rules/odds';

expose(playTrial);
