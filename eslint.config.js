import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const PURE = ['src/{engine,formats,world}/**', 'src/games/*/{rules,data,bots}/**'];
const SAME_EVERYWHERE = 'Engines disagree on the last bits of this, which would break replays.';
const ENGINE_DEPENDENT =
  'exp expm1 pow log log2 log10 log1p cbrt hypot sin cos tan asin acos atan atan2 sinh cosh tanh';
const IMPURE =
  'Date performance setTimeout setInterval requestAnimationFrame window document navigator crypto';

export default defineConfig(
  globalIgnores(['dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' },
  },
  { files: ['src/**'], ...reactHooks.configs.flat.recommended },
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
