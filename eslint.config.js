import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** Which other folders of src/ each one may import. */
const LAYERS = {
  model: [],
  manifests: ['model'],
  masking: ['model'],
  health: ['model'],
  operations: ['model'],
  projects: ['model', 'health', 'operations'],
  plan: ['model', 'operations', 'projects'],
  diagnosis: ['model'],
  predictions: ['model', 'projects', 'plan', 'diagnosis'],
  cluster: ['model'],
  rollout: [
    'model',
    'manifests',
    'masking',
    'health',
    'operations',
    'projects',
    'plan',
    'diagnosis',
    'predictions',
    'cluster',
  ],
  report: ['model'],
  action: ['model', 'cluster', 'rollout', 'report'],
  cli: ['model', 'cluster', 'rollout', 'report'],
}

// By syntax, because no-restricted-imports does not see `import()`.
function forbid(pattern, message) {
  const imports =
    ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType)'
  return { selector: `${imports}[source.value=/${pattern.replaceAll('/', '\\x2f')}/]`, message }
}

function layer(files, own, allowed) {
  const others = Object.keys(LAYERS).filter((name) => name !== own && !allowed.includes(name))
  const rules = [
    forbid(`^(\\.+/)+(${others.join('|')})/`, `${own} may import ${allowed.join(', ') || 'no other layer'}.`),
    ...(own === 'action' ? [] : [forbid('^@actions/', 'Only src/action knows GitHub.')]),
  ]
  return { files: [files], rules: { 'no-restricted-syntax': ['error', ...rules] } }
}

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] },
  },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layer('src/main.ts', 'The entry', ['action', 'cli']),
  Object.entries(LAYERS).map(([name, allowed]) => layer(`src/${name}/**/*.ts`, name, allowed)),
)
