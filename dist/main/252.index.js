"use strict";
exports.id = 252;
exports.ids = [252];
exports.modules = {

/***/ 252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   build: () => (/* binding */ build)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1216);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1755);
// Building a kustomization with the runner's own tools.





const BUILDERS = [
    [
        'kustomize',
        'build'
    ],
    [
        'kubectl',
        'kustomize'
    ]
];
/** Kustomize's errors quote whole patches, objects and literals, any of which may be a Secret's. */ function withoutValues(stderr) {
    return stderr.slice(Math.max(stderr.search(/^error: /im), 0)).slice(0, 10_000).replace(/[[{`].*[\]}`]|[[{`].*/s, '\u2026').replace(/(literal source|utf8 bytes).*/s, '$1 \u2026').replace(/"[^"]*"(?= is not a valid)/g, '\u2026').trim();
}
/** The YAML that the kustomization file yields. */ async function build(file, { env, signal, budget, location }) {
    for (const [program, verb] of BUILDERS){
        try {
            const options = {
                env,
                signal,
                maxBuffer: Math.max(budget.left.bytes, 1)
            };
            const { stdout } = await (0,node_util__WEBPACK_IMPORTED_MODULE_2__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, [
                verb,
                node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file)
            ], options);
            budget.spend('bytes', stdout.length, location);
            return stdout;
        } catch (error) {
            signal.throwIfAborted();
            if (error instanceof _model_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC) throw error;
            const { code, stderr = '' } = error;
            if (code === 'ENOENT') continue;
            if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitExceeded */ .nP('bytes', location);
            throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC({
                code: 'invalid-manifest',
                title: 'The kustomization cannot be built.',
                detail: withoutValues(String(stderr)) || `${program} ended with ${String(code)}`,
                remedy: `Run \`${program} ${verb} ${node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.dirname(location.file)}\` to see the whole error.`,
                location
            });
        }
    }
    throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC({
        code: 'invalid-input',
        title: 'A kustomization needs `kustomize` or `kubectl`, and neither is on the `PATH`.',
        remedy: 'Install one of them in an earlier step.',
        location
    });
}


/***/ })

};
;