import { isStatus } from '../cluster/api.js'

/** Makes a write that is bound to a resourceVersion. If someone else wrote first, it reads the object and tries again. */
export async function retryOnConflict<State, T>(
  first: State,
  write: (state: State) => Promise<T>,
  reread: () => Promise<State>,
): Promise<T> {
  for (let state = first; ; state = await reread()) {
    try {
      return await write(state)
    } catch (error) {
      if (!isStatus(error, 409)) throw error
    }
  }
}
