import css from '@eslint/css';
import js from '@eslint/js';
import formatjs from 'eslint-plugin-formatjs';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const PURE = [
  'src/{engine,formats,world}/**/*.ts',
  'src/games/*/{rules,data,advice,records,bots}/**/*.ts',
];
const TEXT_PROPS =
  '{label,title,placeholder,alt,action,blank,caption,heading,note,aria-label,aria-description,aria-valuetext}';
/** Maps and boards look the same in every language. */
const DRAWN_IN_PLACE = [
  'src/ui/map/**',
  'src/games/*/view/map/**',
  'src/games/hivolts/view/Board.module.css',
];
const PHYSICAL = [
  'Declaration[property=/^(padding|margin|inset|border-width)$/][value.children.length=4]',
  'Declaration[property=/(^|-)(left|right)(-|$)/]',
  'Declaration[property=/^(text-align|float|clear)$/] Identifier[name=/^(left|right)$/]',
];
const SAME_EVERYWHERE = 'Engines disagree on the last bits of this, which would break replays.';
const ENGINE_DEPENDENT =
  'exp expm1 pow log log2 log10 log1p cbrt hypot sin cos tan asin acos atan atan2 sinh cosh tanh';
const IMPURE =
  'Date performance setTimeout setInterval requestAnimationFrame window document navigator crypto';

export default defineConfig(
  globalIgnores(['dist', 'test-results', 'playwright-report']),
  {
    files: ['**/*.{js,cjs,ts,tsx}'],
    extends: [js.configs.recommended, tseslint.configs.strict],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' },
  },
  { files: ['src/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  {
    files: ['src/**/*.tsx'],
    plugins: { formatjs },
    rules: {
      'formatjs/no-literal-string-in-jsx': ['error', { props: { include: [['*', TEXT_PROPS]] } }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/language/**', 'src/**/words.ts', 'src/**/words/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['**/language/messages'],
              importNames: ['messages'],
              message: 'A catalogue belongs in a words file, where translators’ tools find it.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['src/games/containment/view/**/*.{ts,tsx}'],
    ignores: ['src/games/containment/view/end/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'truth', message: 'A game in play shows only what `knownOf` gives.' },
      ],
    },
  },
  {
    files: ['src/**/*.css'],
    ignores: DRAWN_IN_PLACE,
    language: 'css/css',
    plugins: { css },
    rules: {
      'no-restricted-syntax': [
        'error',
        ...PHYSICAL.map((selector) => ({
          selector,
          message: 'Use start and end, so that the layout mirrors.',
        })),
      ],
    },
  },
  {
    files: PURE,
    rules: {
      'no-restricted-globals': [
        'error',
        ...IMPURE.split(' ').map((name) => ({ name, message: 'Rules are pure and seeded.' })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Roll the dice that you were handed.' },
        { property: 'localeCompare', message: 'The order would depend on the locale.' },
        ...ENGINE_DEPENDENT.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: SAME_EVERYWHERE,
        })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: "[operator='**'], [operator='**=']", message: SAME_EVERYWHERE },
      ],
    },
  },
);
