import type { Project } from '../project.js'

/** Reloader restarts a workload by setting a variable to the digest of its config. */
export const reloader: Project = { templateMarks: /^STAKATER_\w+_(CONFIGMAP|SECRET|SECRETPROVIDERCLASS)$/ }
