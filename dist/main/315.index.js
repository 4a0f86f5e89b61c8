"use strict";
exports.id = 315;
exports.ids = [315];
exports.modules = {

/***/ 8315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPlugin: () => (/* binding */ runPlugin)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6130);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8360);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8604);
/* harmony import */ var _abort_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4093);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3984);
/* harmony import */ var _kubeconfig_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6651);
// Runs an `exec` credential plugin. client-node's runner has no time limit, no exec info and no choice of environment.









const TIME_LIMIT_MS = 30_000;
const RENEW_EARLY_MS = 30_000;
const MAX_OUTPUT = 1 << 20;
const VERSIONS = [
    'client.authentication.k8s.io/v1',
    'client.authentication.k8s.io/v1beta1'
];
const SECRET_NAME = /(?:secret|password|token|key)$/i;
const LOG_IN = 'Log in to the cloud in an earlier step, in a way that needs no browser or prompt.';
function failed({ command }, what, remedy, words = '') {
    // A plugin may print a token that we have never seen, and so cannot mask by its value.
    const detail = words.replace(/[\w+=-]{40,}/g, '***').trim().slice(-2000) || undefined;
    return new _model_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC({
        code: 'credential-failed',
        title: `The credential plugin \`${command}\` ${what}.`,
        detail,
        remedy
    });
}
function clusterInfoOf(cluster) {
    const { fields } = cluster;
    return {
        server: fields.server,
        'tls-server-name': fields['tls-server-name'],
        'insecure-skip-tls-verify': fields['insecure-skip-tls-verify'],
        'certificate-authority-data': (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_6__/* .dataOf */ .qu)(cluster, 'certificate-authority'),
        'proxy-url': fields['proxy-url'],
        config: (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(fields, [
            'extensions',
            {
                name: 'client.authentication.k8s.io/exec'
            },
            'extension'
        ])
    };
}
function pluginOf({ user, cluster }, settings) {
    const exec = user.fields.exec;
    const [command, apiVersion = ''] = [
        (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(exec.command),
        (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(exec.apiVersion)
    ];
    if (!command) throw (0,_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .badKubeconfig */ .z6)("The kubeconfig's `exec` has no `command`.");
    if (!VERSIONS.includes(apiVersion)) {
        throw (0,_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .badKubeconfig */ .z6)(`The kubeconfig's \`exec\` has \`apiVersion: ${apiVersion}\`, which is not supported.`, `Write the kubeconfig again with a current cloud CLI, which uses \`${VERSIONS.join('` or `')}\`.`);
    }
    if (exec.interactiveMode === 'Always') {
        throw (0,_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .badKubeconfig */ .z6)("The kubeconfig's `exec` needs a terminal (`interactiveMode: Always`).", LOG_IN);
    }
    const args = (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(exec.args).map(String);
    const variables = (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(exec.env).filter(_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u4).map(({ name, value })=>[
            String(name),
            (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(value) ?? ''
        ]);
    const flags = args.flatMap((arg, index)=>{
        const [, name, value = args[index + 1]] = /^--([\w-]+)(?:=(.*))?$/.exec(arg) ?? [];
        return name && value && !value.startsWith('-') ? [
            [
                name,
                value
            ]
        ] : [];
    });
    for (const [name, value] of [
        ...variables,
        ...flags
    ])if (value && SECRET_NAME.test(name)) settings.onCredential(value);
    const spec = {
        interactive: false,
        cluster: exec.provideClusterInfo === true ? clusterInfoOf(cluster) : undefined
    };
    return {
        command: node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(command) === command ? command : node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(user.folder, command),
        args,
        env: {
            ...settings.env,
            ...Object.fromEntries(variables),
            KUBERNETES_EXEC_INFO: JSON.stringify({
                kind: 'ExecCredential',
                apiVersion,
                spec
            })
        },
        apiVersion,
        installHint: (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(exec.installHint)
    };
}
/** Cloud CLIs are wrappers that start other programs, so the whole process group goes. */ function end(child) {
    try {
        if (child.pid) process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
    } catch  {
    // It has ended by itself.
    }
    child.stdout?.destroy();
    child.stderr?.destroy();
}
function outputOf(plugin, closed, limitMs) {
    closed.throwIfAborted();
    return new Promise((resolve, reject)=>{
        const detached = process.platform !== 'win32';
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(plugin.command, plugin.args, {
            env: plugin.env,
            stdio: [
                'ignore',
                'pipe',
                'pipe'
            ],
            detached
        });
        const output = {
            stdout: '',
            stderr: ''
        };
        const stop = (what)=>{
            reject(failed(plugin, what, LOG_IN, output.stderr));
            end(child);
        };
        const timer = setTimeout(stop, limitMs, `gave no credential within ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a)(limitMs)}`);
        const forget = (0,_abort_js__WEBPACK_IMPORTED_MODULE_4__/* .onAbort */ .u7)(closed, ()=>stop('was stopped'));
        for (const name of [
            'stdout',
            'stderr'
        ]){
            child[name].setEncoding('utf8').on('data', (text)=>{
                output[name] += text;
                if (output[name].length > MAX_OUTPUT) stop('printed far more than a credential');
            });
        }
        child.on('error', ({ code })=>{
            const what = code === 'ENOENT' ? 'is not installed' : `cannot be run (${code})`;
            reject(failed(plugin, what, 'Install it on the runner in an earlier step.', plugin.installHint));
        });
        child.on('close', (code, signal)=>{
            clearTimeout(timer);
            forget();
            if (code === 0) resolve(output.stdout);
            else reject(failed(plugin, signal ? `ended on ${signal}` : `exited with code ${code}`, LOG_IN, output.stderr));
        });
    });
}
function toIssued(plugin, output) {
    const remedy = 'Run it by hand: it must print one ExecCredential as JSON, and nothing else.';
    const reply = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_8__/* .parseJson */ .q)(output);
    if (reply === undefined) throw failed(plugin, 'printed something other than JSON', remedy);
    if ((0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(reply, [
        'apiVersion'
    ]) !== plugin.apiVersion) {
        throw failed(plugin, `did not answer in \`${plugin.apiVersion}\``, "Update it, or the kubeconfig's `exec.apiVersion`.");
    }
    const [token, cert, key, expiry] = [
        'token',
        'clientCertificateData',
        'clientKeyData',
        'expirationTimestamp'
    ].map((field)=>(0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(reply, [
            'status',
            field
        ])));
    if (!token && !(cert && key)) throw failed(plugin, 'gave neither a token nor a certificate with its key', remedy);
    // One that seems to have expired already shows a wrong clock; it serves until the server rejects it.
    const lifeMs = Date.parse(expiry ?? '') - Date.now();
    return {
        authorization: token && `Bearer ${token}`,
        certificate: cert && key ? {
            cert,
            key
        } : undefined,
        renewAt: lifeMs > 0 ? Date.now() + Math.max(lifeMs - RENEW_EARLY_MS, lifeMs / 2) : undefined
    };
}
async function runPlugin(kubeconfig, settings, closed, limitMs = TIME_LIMIT_MS) {
    const plugin = pluginOf(kubeconfig, settings);
    return toIssued(plugin, await outputOf(plugin, closed, limitMs));
}


/***/ })

};
;