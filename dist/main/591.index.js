"use strict";
exports.id = 591;
exports.ids = [591];
exports.modules = {

/***/ 4591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tunnel: () => (/* binding */ tunnel)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4093);
/* harmony import */ var _access_route_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8744);
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6194);
/* harmony import */ var _tls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3852);
// Asks a proxy for a tunnel to the API server.






async function throughHttp(raw, proxy, server, signal) {
    const { url, username, password } = proxy;
    const socket = url.protocol === 'https:' ? await (0,_tls_js__WEBPACK_IMPORTED_MODULE_4__/* .secure */ .e)(raw, (0,_access_route_js__WEBPACK_IMPORTED_MODULE_3__/* .hostOf */ .w4)(url), {
        secureContext: (0,_tls_js__WEBPACK_IMPORTED_MODULE_4__/* .secureContextOf */ .A)(undefined)
    }, signal) : raw;
    const host = `${server.hostname}:${(0,_access_route_js__WEBPACK_IMPORTED_MODULE_3__/* .portOf */ .HM)(server)}`;
    const login = username && {
        'proxy-authorization': `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`
    };
    const request = node_http__WEBPACK_IMPORTED_MODULE_1___default().request({
        createConnection: ()=>socket,
        method: 'CONNECT',
        path: host,
        headers: {
            host,
            ...login
        }
    });
    request.on('error', ()=>{}).end();
    const [{ statusCode }] = await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(request, 'connect', {
        signal
    });
    if (statusCode === 200) return socket;
    throw (0,_channel_js__WEBPACK_IMPORTED_MODULE_5__/* .networkError */ .x6)(statusCode === 407 ? 'EPROXYAUTH' : 'EPROXY', `the proxy answered HTTP ${statusCode}`);
}
async function throughSocks(raw, proxy, server, signal) {
    const { SocksClient } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 8462, 23));
    const { url, username, password } = proxy;
    const connecting = SocksClient.createConnection({
        existing_socket: raw,
        command: 'connect',
        proxy: {
            type: 5,
            host: (0,_access_route_js__WEBPACK_IMPORTED_MODULE_3__/* .hostOf */ .w4)(url),
            port: (0,_access_route_js__WEBPACK_IMPORTED_MODULE_3__/* .portOf */ .HM)(url),
            userId: username,
            password
        },
        destination: {
            host: (0,_access_route_js__WEBPACK_IMPORTED_MODULE_3__/* .hostOf */ .w4)(server),
            port: (0,_access_route_js__WEBPACK_IMPORTED_MODULE_3__/* .portOf */ .HM)(server)
        }
    }).catch(({ message })=>{
        // The library's own error carries the proxy's password.
        throw (0,_channel_js__WEBPACK_IMPORTED_MODULE_5__/* .networkError */ .x6)(/auth/i.test(message) ? 'EPROXYAUTH' : 'EPROXY', message);
    });
    return (await (0,_abort_js__WEBPACK_IMPORTED_MODULE_2__/* .abortable */ .ZC)(connecting, signal)).socket;
}
/** `raw` is connected to the proxy. */ function tunnel(raw, proxy, server, signal) {
    return (proxy.url.protocol.startsWith('socks') ? throughSocks : throughHttp)(raw, proxy, server, signal);
}


/***/ })

};
;