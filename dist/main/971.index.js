"use strict";
exports.id = 971;
exports.ids = [971];
exports.modules = {

/***/ 2971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   probePort: () => (/* binding */ probePort),
/* harmony export */   readProbeFailure: () => (/* binding */ readProbeFailure)
/* harmony export */ });
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4093);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8327);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5491);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9662);
/* harmony import */ var _transport_attempt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7192);
// Whether anything listens on a pod's port. The API server's proxy connects to the pod's address, as a Service would.





const PROBE_MS = 3000;
/** The connection was made, but the server does not speak HTTP. */ const NOT_HTTP = /^error trying to reach service: .*(malformed HTTP|EOF|connection reset|server closed idle)/;
function readProbeFailure({ kind, error }, port) {
    // The API server has just accepted our credential, so a 401 is the pod's own.
    if (kind === 'unauthenticated') return {
        state: 'open'
    };
    const detail = error.message;
    if (!(error instanceof _api_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD)) return {
        state: 'unknown',
        detail
    };
    // The API server's own errors are Status objects.
    if (!('kind' in error.status)) return {
        state: 'open'
    };
    // A refusal at any other port comes from a tunnel on the way.
    if (new RegExp(`dial tcp \\S+:${port}: connect: connection refused`).test(detail)) return {
        state: 'closed',
        detail
    };
    if (NOT_HTTP.test(detail) && !/dial/.test(detail)) return {
        state: 'open'
    };
    return {
        state: 'unknown',
        detail
    };
}
/** One try. The reply is the pod's, so it must not set our clock, slow us down or end our credential. */ async function probePort({ route, pool, credentials }, { namespace, name }, port, until) {
    const opened = new AbortController();
    const transport = {
        route,
        pool,
        credentials: {
            ...credentials,
            reject: ()=>undefined
        },
        onDate: ()=>undefined
    };
    const request = {
        path: `${(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .objectPath */ .du)(_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .POD */ .Sm, {
            namespace,
            name
        })}:${port}/proxy/`,
        accept: '*/*',
        signal: (0,_abort_js__WEBPACK_IMPORTED_MODULE_0__/* .timeLimit */ .zc)(PROBE_MS, undefined, until, opened.signal),
        // The body may never end, and is not needed.
        onOpen: ()=>(setImmediate(()=>opened.abort()), ()=>undefined)
    };
    const tried = await (0,_transport_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .C)(transport, request, 0).catch(()=>until.throwIfAborted());
    if (tried) return 'answer' in tried ? {
        state: 'open'
    } : readProbeFailure(tried.failure, port);
    return opened.signal.aborted ? {
        state: 'open'
    } : {
        state: 'unknown',
        detail: `no answer in ${PROBE_MS / 1000} s`
    };
}


/***/ })

};
;