"use strict";
exports.id = 475;
exports.ids = [475];
exports.modules = {

/***/ 2475:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkRightsToVerify: () => (/* binding */ checkRightsToVerify),
  verifyPods: () => (/* binding */ verifyPods),
  verifyRelease: () => (/* binding */ verifyRelease)
});

// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/diagnosis/rights.js
var rights = __webpack_require__(3493);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/labels.js
var labels = __webpack_require__(6993);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/pods.js
var model_pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/model/services.js
var services = __webpack_require__(3674);
;// CONCATENATED MODULE: ./src/rollout/checks/verify-services.js
// What a Service means to `verify`: its pods, their ports, and the names of its variables.




/** A controller that stages a release pins its Services to one revision with such a label. */ const REVISION_LABEL = /(?:pod-template|revision)-hash$/;
const TLS_PORTS = [
    443,
    8443
];
/** The labels of a pod, or of a workload's pods. */ function podLabelsOf(object) {
    return ((0,model_object/* groupKindOf */.zo)(object) === 'Pod' ? object : (0,model_pods/* templateOf */.kW)(object))?.metadata?.labels;
}
/** Whether the Service selects the pod, or the workload's pods, in whichever revision. */ function selects({ metadata, spec }, object) {
    const selector = Object.entries(spec?.selector ?? {}).filter(([key])=>!REVISION_LABEL.test(key));
    return metadata.namespace === object.metadata.namespace && (0,labels/* matchesLabels */.r1)(Object.fromEntries(selector), podLabelsOf(object));
}
const isTcp = (port)=>(0,services/* protocolOf */.AT)(port) === 'TCP';
/** A name is looked up in each pod, since two workloads behind one Service may give it different numbers. */ function endpointOf(pod, target) {
    for (const { container } of (0,model_pods/* containersOf */.Mz)(pod.spec)){
        const found = container.ports?.filter(isTcp).find((port)=>port.name === target || port.containerPort === target);
        if (found) return [
            {
                pod,
                port: found.containerPort,
                container: container.name
            }
        ];
    }
    return typeof target === 'number' ? [
        {
            pod,
            port: target
        }
    ] : [];
}
/** The Service's own name and number for the port prove nothing: a load balancer may end TLS there. */ function schemeOf({ appProtocol, targetPort }, [endpoint]) {
    const isTls = appProtocol ? appProtocol === 'https' : targetPort === 'https' || TLS_PORTS.includes(endpoint?.port ?? 0);
    return isTls ? 'https' : 'http';
}
function variableOf(...parts) {
    return `SERVICE_${parts.filter(Boolean).join('_')}_URL`.toUpperCase().replace(/\W/g, '_');
}
/** Where two would share a variable, a Service's own name wins over a port's, and `namespace` over another. */ function servicePortsOf(backends, namespace) {
    const isHome = ({ service })=>Number(service.metadata.namespace === namespace);
    const ports = backends.toSorted((a, b)=>isHome(b) - isHome(a)).flatMap(({ service, pods })=>(0,services/* portsOf */.a5)(service).filter(isTcp).map((port, index)=>{
            const endpoints = pods.filter(model_pods/* isReady */.i_).flatMap((pod)=>endpointOf(pod, (0,services/* targetOf */.$r)(port)));
            const { name, namespace: own } = service.metadata;
            const hasTwin = backends.some((other)=>other.service !== service && other.service.metadata.name === name);
            const names = hasTwin ? [
                name,
                `${own}_${name}`
            ] : [
                name
            ];
            return {
                service,
                scheme: schemeOf(port, endpoints),
                endpoints,
                plain: index === 0 ? names.map((each)=>variableOf(each)) : [],
                named: names.map((each)=>variableOf(each, port.name ?? String(port.port)))
            };
        }));
    const ownerOf = (variable)=>ports.find(({ plain })=>plain.includes(variable)) ?? ports.find(({ named })=>named.includes(variable));
    return ports.map((port)=>{
        const { plain, named, ...rest } = port;
        return {
            ...rest,
            variables: [
                ...plain,
                ...named
            ].filter((variable)=>ownerOf(variable) === port)
        };
    });
}

// EXTERNAL MODULE: ./src/model/duration.js
var duration = __webpack_require__(6130);
// EXTERNAL MODULE: ./src/model/excerpt.js
var excerpt = __webpack_require__(8685);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/rollout/evidence/output.js
var evidence_output = __webpack_require__(6859);
// EXTERNAL MODULE: ./src/rollout/evidence/urls.js
var urls = __webpack_require__(1212);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
var external_node_net_default = /*#__PURE__*/__webpack_require__.n(external_node_net_);
;// CONCATENATED MODULE: ./src/rollout/checks/verify-listener.js
// A port on the runner's loopback that leads to pods, each in turn.



const LOOPBACK = '127.0.0.1';
/** The tunnel cannot pass on that the client has stopped sending, so a reply may stay quiet this long after that. */ const HALF_CLOSED_MS = 5000;
/** A pod may be evicted or scaled away while the script runs. */ const TRIES = 3;
function failureAt({ pod, port }, { message }) {
    const place = `port ${port} of pod ${pod.metadata.name}`;
    return message.includes('connection refused') ? `Nothing listens on ${place}, at the pod's loopback address.` : `The connection to ${place} failed: ${message}`;
}
/** Resolves to the port's number. It listens until the signal aborts. */ async function listen(cluster, { service, endpoints }, { onConnect, onFailure }, signal) {
    const sockets = new Set();
    let turn = 0;
    function join(socket, tunnel, endpoint) {
        const fail = (error)=>{
            onFailure(failureAt(endpoint, error));
            socket.resetAndDestroy();
        };
        onConnect(endpoint);
        if (socket.destroyed) return void tunnel.destroy();
        if (tunnel.errored) return fail(tunnel.errored);
        tunnel.on('error', fail);
        socket.on('close', ()=>tunnel.destroy());
        socket.on('end', ()=>socket.setTimeout(HALF_CLOSED_MS, ()=>socket.destroy()));
        socket.pipe(tunnel).pipe(socket);
    }
    async function forward(socket) {
        const first = turn++ % endpoints.length;
        for (const endpoint of [
            ...endpoints.slice(first),
            ...endpoints.slice(0, first)
        ].slice(0, TRIES)){
            try {
                return join(socket, await cluster.portForward(endpoint.pod.metadata, endpoint.port, signal), endpoint);
            } catch (error) {
                if (signal.aborted) return;
                onFailure(failureAt(endpoint, error));
            }
        }
        if (endpoints.length === 0) onFailure(`${(0,model_object/* displayName */.QC)(service)} has no new pod that is ready and has this port.`);
        socket.resetAndDestroy();
    }
    const server = external_node_net_default().createServer({
        allowHalfOpen: true,
        noDelay: true
    }, (socket)=>{
        sockets.add(socket);
        socket.on('error', ()=>{}).on('close', ()=>sockets.delete(socket));
        void forward(socket);
    });
    signal.addEventListener('abort', ()=>sockets.forEach((socket)=>socket.destroy()));
    await (0,external_node_events_.once)(server.listen({
        host: LOOPBACK,
        port: 0,
        signal
    }), 'listening', {
        signal
    });
    return server.address().port;
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/cluster/abort.js
var abort = __webpack_require__(4093);
;// CONCATENATED MODULE: ./src/rollout/checks/verify-script.js
// Runs a script as a `run:` step would, and ends all that it started.








/**
 * `cat` gives the script a real pipe: Node's are sockets, on which `> /dev/stderr` fails. The exit code follows the output
 * through it, because a child left in the background keeps the pipe open.
 */ const WRAPPER = `{ "$(command -v bash || echo sh)" -e "$1"; echo "$2$?"; } 2>&1 | (trap '' TERM; exec cat)`;
const LONGEST_LINE = 1 << 16;
/** For the script's traps, after SIGTERM. A cancelled run has 3 s in all. */ const TERMINATE_MS = 700;
/** A line that is too long loses its middle. */ function readLines(stream, onLine) {
    let rest = '';
    stream.setEncoding('utf8').on('data', (text)=>{
        const lines = (rest + text).split(/\r?\n|\r(?!$)/);
        rest = lines.pop() ?? '';
        if (rest.length > 2 * LONGEST_LINE) rest = rest.slice(0, LONGEST_LINE) + rest.slice(-LONGEST_LINE);
        lines.forEach((line)=>onLine(line));
    });
    stream.on('end', ()=>rest && onLine(rest));
}
/** The process groups of the session and its descendants: `timeout` and browsers start their own. Only Linux lists them. */ function groupsOf(leader) {
    const processes = (process.platform === 'linux' ? external_node_fs_default().readdirSync('/proc') : []).flatMap((name)=>{
        try {
            const stat = /^\d+$/.test(name) ? external_node_fs_default().readFileSync(`/proc/${name}/stat`, 'utf8') : '';
            const [, parent, group, session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
            return group ? [
                {
                    pid: Number(name),
                    parent: Number(parent),
                    group: Number(group),
                    session: Number(session)
                }
            ] : [];
        } catch  {
            return [] // It has just ended.
            ;
        }
    });
    const ours = new Set(processes.filter(({ session })=>session === leader));
    for (const { pid } of ours)for (const each of processes)if (each.parent === pid) ours.add(each);
    return [
        ...new Set([
            leader,
            ...[
                ...ours
            ].map(({ group })=>group)
        ])
    ];
}
function kill(groups, signal) {
    for (const group of groups){
        try {
            if (process.platform === 'win32') (0,external_node_child_process_.spawn)('taskkill', [
                '/T',
                '/F',
                '/PID',
                String(group)
            ]).on('error', ()=>{});
            else process.kill(-group, signal);
        } catch  {
        // It has ended by itself.
        }
    }
}
async function runFile(file, { cwd, env, onLine, signal }) {
    const mark = (0,external_node_crypto_.randomUUID)();
    const detached = process.platform !== 'win32';
    const child = (0,external_node_child_process_.spawn)('sh', [
        '-c',
        WRAPPER,
        'sh',
        file,
        mark
    ], {
        cwd,
        env,
        detached,
        stdio: [
            'ignore',
            'pipe',
            'ignore'
        ]
    });
    const closed = new Promise((resolve)=>child.on('close', resolve));
    let forget;
    const code = await new Promise((resolve, reject)=>{
        readLines(child.stdout, (line)=>{
            const [text = '', exit] = line.split(mark);
            if (text || exit === undefined) onLine(text.replaceAll(file, 'verify'));
            if (exit !== undefined) resolve(parseInt(exit));
        });
        child.on('error', ({ message })=>reject((0,fault/* badInput */.AN)(`\`verify\` cannot be run: ${message}.`, 'Put `sh` or `bash` on the `PATH` of the runner.')));
        void closed.then(()=>resolve(undefined));
        forget = (0,abort/* onAbort */.u7)(signal, ()=>resolve(undefined));
    });
    forget?.();
    const groups = child.pid ? groupsOf(child.pid) : [];
    kill(groups, 'SIGTERM');
    await Promise.race([
        closed,
        (0,promises_.setTimeout)(TERMINATE_MS, undefined, {
            ref: false
        })
    ]);
    kill(groups, 'SIGKILL');
    child.stdout.destroy();
    return code;
}
/** Resolves to the exit code, or to undefined if the signal or a kill ended it. */ async function runScript(script, options) {
    if (options.signal.aborted) return undefined;
    const folder = external_node_fs_default().mkdtempSync(external_node_path_default().join(options.env.RUNNER_TEMP || external_node_os_default().tmpdir(), 'rollout-gate-'));
    try {
        const file = external_node_path_default().join(folder, 'verify.sh');
        external_node_fs_default().writeFileSync(file, `${script.replaceAll('\r\n', '\n')}\n`);
        return await runFile(file, options);
    } finally{
        external_node_fs_default().rmSync(folder, {
            recursive: true,
            force: true
        });
    }
}

;// CONCATENATED MODULE: ./src/rollout/checks/verify.js
// Runs the `verify` script against given Services and pods.













const OUTPUT_LINES = 30;
/** Enough to reach above a long stack trace. */ const KEPT_LINES = 2000;
const LINE_LENGTH = 2000;
const LOGGED_PODS = 3;
const EVIDENCE_MS = 5000;
/** What the runner gives to an action but not to a `run:` step, and the file that steers our post step. */ const ACTION_ONLY = /^(?:INPUT_|STATE_|ACTIONS_(?:RUNTIME|CACHE|RESULTS)_|GITHUB_STATE$)/;
const SECRET_NAME = /(?:SECRET|PASSWORD|TOKEN|_KEY)$/i;
function environmentOf({ host, options }, { release }, services) {
    const env = Object.fromEntries(Object.entries(host.env).filter(([name])=>!ACTION_ONLY.test(name)));
    // A proxy cannot reach the runner's loopback.
    const exempt = (own, other)=>own === '*' ? own : [
            own || other,
            LOOPBACK
        ].filter(Boolean).join(',');
    return {
        ...env,
        ...services,
        URL: options.environmentUrl ?? release.flatMap(urls/* urlsOf */.W)[0] ?? env.URL,
        NO_PROXY: exempt(env.NO_PROXY, env.no_proxy),
        no_proxy: exempt(env.no_proxy, env.NO_PROXY)
    };
}
/** Prints each line masked, and keeps the last ones. */ function openTranscript({ masker, journal, host }) {
    // The runner masks its secrets in the log, but not in the report file.
    for (const [name, value] of Object.entries(host.env))if (value && SECRET_NAME.test(name)) masker.addValue(value);
    const lines = [];
    function add(line) {
        // The runner gets the script's output as plain text, so we do the masking that this command asks for.
        const [, secret] = /^\s*::add-mask::(.+)/.exec(line) ?? [];
        if (secret) masker.addValue(secret);
        const masked = masker.mask(line, 'output').slice(0, LINE_LENGTH);
        if (lines.push(masked) > KEPT_LINES) lines.shift();
        journal.tell({
            type: 'output',
            masked
        });
    }
    return {
        lines,
        add
    };
}
async function logsOf(run, output, sources) {
    const session = {
        ...run,
        signal: (0,timing/* budget */.g)(EVIDENCE_MS, run.host.cancelled)
    };
    const read = async ({ pod, container = (0,model_pods/* defaultContainerOf */.wN)(pod) })=>output.logOf(session, pod, container, {
            withheld: await output.reasonToWithhold(session, pod)
        });
    const found = await Promise.all((0,grouping/* distinctBy */.e)(sources, ({ pod })=>(0,model_object/* idOf */.TH)(pod)).slice(0, LOGGED_PODS).map(read));
    const [log, ...otherLogs] = found.flatMap((each)=>each.log ?? []);
    return {
        log,
        otherLogs,
        withheldLog: found.find((each)=>each.withheldLog)?.withheldLog
    };
}
function failureOf({ signal, options }, code) {
    if (code === undefined && signal.aborted) {
        return {
            title: `The \`verify\` script was still running when the timeout of ${(0,duration/* formatDuration */.a)(options.timeout)} passed.`,
            remedy: 'See in its output where it hangs, or raise `timeout`.'
        };
    }
    return {
        title: `The \`verify\` script ${code === undefined ? 'was killed' : `failed with exit code ${code}`}.`,
        remedy: 'Fix what its output shows, in the new version or in the script.'
    };
}
/** Throws a Fault with the cause `verify-failed` unless the script passes. Does nothing without a script. */ async function verify(session, target) {
    const { options, host, cluster, journal, signal } = session;
    if (!options.verify) return;
    journal.activity = ()=>'running the verify script';
    const pods = [
        ...target.backends.flatMap((backend)=>backend.pods),
        ...target.pods
    ].filter((pod)=>!(0,model_pods/* hasEnded */.hY)(pod));
    const output = new evidence_output/* PodOutput */.v();
    for (const object of target.release)if (object.kind === 'Secret') output.known.add((0,model_object/* idOf */.TH)(object));
    // A reply that the script prints may hold a pod's Secret.
    await Promise.all(pods.map((pod)=>output.reasonToWithhold(session, pod)));
    const transcript = openTranscript(session);
    const reached = new Map();
    const failures = new Set();
    const handlers = {
        onConnect (endpoint) {
            reached.delete(endpoint.pod);
            reached.set(endpoint.pod, endpoint);
        },
        onFailure (text) {
            if (!failures.has(text)) transcript.add(`Rollout Gate: ${text}`);
            failures.add(text);
        }
    };
    const listening = new AbortController();
    let code;
    try {
        const services = {};
        for (const port of servicePortsOf(target.backends, session.namespace)){
            const url = `${port.scheme}://${LOOPBACK}:${await listen(cluster, port, handlers, listening.signal)}`;
            for (const variable of port.variables)services[variable] = url;
            journal.say(`${port.variables.join(', ')}: ${(0,model_object/* displayName */.QC)(port.service)}, ${(0,words/* count */.U9)(port.endpoints.length, 'pod')}`);
        }
        const env = environmentOf(session, target, services);
        code = await runScript(options.verify, {
            cwd: host.workspace,
            env,
            onLine: transcript.add,
            signal
        });
    } finally{
        listening.abort();
    }
    if (code === 0) return;
    host.cancelled.throwIfAborted();
    const cause = {
        code: 'verify-failed',
        ...failureOf(session, code),
        detail: transcript.lines.findLast((line)=>line.trim()),
        output: (0,excerpt/* excerptOf */.z)(transcript.lines, OUTPUT_LINES).join('\n').trimEnd() || undefined,
        // The pod that was asked last is the likeliest to have given the wrong answer.
        ...await logsOf(session, output, [
            ...[
                ...reached.values()
            ].reverse(),
            ...pods.map((pod)=>({
                    pod
                }))
        ])
    };
    throw code === undefined && signal.aborted ? new fault/* TimedOut */.GA(cause) : new fault/* Fault */.vC(cause);
}

;// CONCATENATED MODULE: ./src/rollout/checks/verify-release.js
// Which Services and pods `verify` gets once a release is live.











const NO_SUCH_POD = 'rollout-gate-checks-its-rights';
function namespacesOf(objects) {
    return [
        ...new Set(objects.map(({ metadata })=>metadata.namespace))
    ];
}
/** The Services among the objects, then the live ones that select their pods: `wait` may be given a Deployment alone. */ async function servicesOf(session, objects) {
    const workloads = objects.filter(podLabelsOf);
    const live = await Promise.all(namespacesOf(workloads).map((each)=>(0,reads/* listIfAllowed */.Ew)(session, 'Service', each)));
    const own = objects.filter((object)=>(0,model_object/* groupKindOf */.zo)(object) === 'Service');
    const found = live.flatMap((list)=>list ?? []).filter((service)=>workloads.some((workload)=>selects(service, workload)));
    return (0,grouping/* distinctBy */.e)([
        ...own,
        ...found
    ], model_object/* idOf */.TH).filter(({ spec })=>(0,labels/* termsOf */.fd)(spec?.selector).length > 0);
}
/** The server checks the right before it looks for the pod, so a pod that does not exist will do. */ async function checkRightsIn(session, namespace) {
    const { cluster, signal } = session;
    const [tunnel] = await Promise.all([
        (0,api/* orRefusal */.kr)(cluster.portForward({
            namespace,
            name: NO_SUCH_POD
        }, 1, signal)),
        cluster.hasAny(await (0,reads/* builtInType */.iG)(session, 'Pod'), {
            namespace
        }, signal)
    ]);
    if (!(tunnel instanceof api/* ApiError */.hD)) return void tunnel.destroy();
    const cause = (0,rights/* missingRight */.d)(tunnel.message);
    if (cause) throw new fault/* Fault */.vC({
        ...cause,
        title: `\`verify\` cannot reach the pods: ${cause.title}`
    });
}
async function checkRightsToVerify(session, items) {
    const services = await servicesOf(session, (0,item/* objectsOf */.iZ)(items));
    await Promise.all(namespacesOf(services).map((namespace)=>checkRightsIn(session, namespace)));
}
/** A Service over any of `awaited` leads to the new `pods` alone, on the ports that `release` gives it. */ async function verifyPods(session, release, pods, awaited = pods) {
    const backendOf = async (service)=>{
        if (awaited.some((object)=>selects(service, object))) return {
            service,
            pods: pods.filter((pod)=>selects(service, pod))
        };
        // This run has not replaced these pods: they are an operator's, another release's, or held back by a pause or a trial.
        const selector = (0,labels/* termsOf */.fd)(service.spec?.selector).join(',');
        const others = await (0,reads/* listIfAllowed */.Ew)(session, 'Pod', service.metadata.namespace, selector);
        return {
            service,
            pods: others ?? []
        };
    };
    const backends = await Promise.all((await servicesOf(session, [
        ...release,
        ...pods
    ])).map(backendOf));
    await verify(session, {
        backends,
        pods,
        release
    });
}
async function verifyRelease(session, items, subjects) {
    const pods = subjects.flatMap(({ health })=>(0,model_pods/* podsIn */.Y4)(health.groups, 'new'));
    const release = (0,grouping/* distinctBy */.e)([
        ...(0,item/* objectsOf */.iZ)(subjects),
        ...(0,item/* objectsOf */.iZ)(items)
    ], model_object/* idOf */.TH);
    await verifyPods(session, release, pods, [
        ...(0,item/* objectsOf */.iZ)(subjects),
        ...pods
    ]);
    session.journal.note('The `verify` script passed.');
}


/***/ })

};
;