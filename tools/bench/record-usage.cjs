// Preloaded into the measured process. Peak memory comes from /proc, since getrusage() also counts the parent's.
const fs = process.getBuiltinModule('node:fs')

process.on('exit', () => {
  const { user, system } = process.cpuUsage()
  const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))
  fs.writeFileSync(
    process.env.USAGE_FILE,
    JSON.stringify({ cpuSeconds: (user + system) / 1e6, peakBytes: kibibytes * 1024 }),
  )
})
