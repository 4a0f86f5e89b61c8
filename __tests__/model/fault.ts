/** The titles and remedies of the Fault that `act` throws. */
export function refusalOf(act) {
  try {
    act()
  } catch (error) {
    return error.causes.map(({ title, remedy }) => `${title} ${remedy}`).join('\n')
  }
  throw new Error('Nothing was refused.')
}
