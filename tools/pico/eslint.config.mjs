import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    // The console's escape sequences are made of control characters.
    rules: { 'no-control-regex': 'off' },
  },
];
