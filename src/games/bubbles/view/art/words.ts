import { messages } from '../../../../language/messages';

export const DISH = messages('bubbles.dish', {
  next: 'NEXT',
  secondsS: '{seconds, number} s',
});

export const LOOKS_WORDS = messages('bubbles.looks', {
  red: 'Red',
  blue: 'Blue',
  yellow: 'Yellow',
  green: 'Green',
  violet: 'Violet',
  white: 'White',
  pink: 'Pink',
  star: 'Star',
  lightning: 'Lightning',
  bomb: 'Bomb',
  steel: 'Steel',
});
