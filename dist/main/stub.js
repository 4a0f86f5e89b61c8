module.exports = new Proxy({}, {
  get(_, name) {
    if (name !== '__esModule') throw new Error(String(name) + ' is from a module that the bundle leaves out')
  },
})
