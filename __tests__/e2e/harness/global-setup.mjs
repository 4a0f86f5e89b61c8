export default async function globalSetup() {
  const { setUp } = await import('./environment.ts')
  globalThis.tearDown = await setUp()
}
