const typescript = {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2024', parser: { syntax: 'typescript' } } }] },
}

const withCluster = {
  ...typescript,
  globalSetup: '<rootDir>/__tests__/e2e/harness/global-setup.mjs',
  globalTeardown: '<rootDir>/__tests__/e2e/harness/global-teardown.mjs',
}

const unit = {
  ...typescript,
  displayName: 'unit',
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/__tests__/e2e/'],
  globalSetup: '<rootDir>/tools/cluster/use-clients.mjs',
}
const e2e = { ...withCluster, displayName: 'e2e', testMatch: ['**/__tests__/e2e/**/*.test.ts'] }
const corpus = { ...withCluster, displayName: 'corpus', testMatch: ['**/__tests__/corpus/*.check.ts'] }

function projects() {
  if (process.platform === 'linux') return process.env.CORPUS_DIR ? [unit, e2e, corpus] : [unit, e2e]
  console.warn('Skipping the end-to-end tests in __tests__/e2e: the test cluster needs Linux.')
  return [unit]
}

export default {
  projects: projects(),
  // One file at a time, since they share a cluster whose API server some of them restart.
  maxWorkers: 1,
  maxConcurrency: 8,
  testTimeout: 150_000,
}
