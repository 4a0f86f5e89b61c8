/** The API server's answer to a request that it refuses. */
export interface Status {
  code: number
  reason?: string
  message?: string
  details?: { name?: string; kind?: string; causes?: { reason?: string; message?: string; field?: string }[] }
}
