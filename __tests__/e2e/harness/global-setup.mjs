export default async function globalSetup() {
  const { setUp } = await import('../../../tools/harness/environment.ts')
  globalThis.tearDown = await setUp()
}
