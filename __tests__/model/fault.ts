import { Fault } from '../../src/model/fault.js'

/** The Fault that `act` throws or rejects with. Any other outcome fails the test. */
export async function faultOf(act: () => unknown) {
  try {
    await act()
  } catch (error) {
    if (error instanceof Fault) return error
    throw error
  }
  throw new Error('It did not fail.')
}

export const causeOf = async (act: () => unknown) => (await faultOf(act)).causes[0]

/** The titles and remedies of its causes. */
export async function refusalOf(act: () => unknown) {
  return (await faultOf(act)).causes.map(({ title, remedy }) => `${title} ${remedy}`).join('\n')
}
