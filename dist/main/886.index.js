"use strict";
exports.id = 886;
exports.ids = [886];
exports.modules = {

/***/ 2601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ admissionProblem),
/* harmony export */   n: () => (/* binding */ readRefusal)
/* harmony export */ });
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7490);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2931);
/* harmony import */ var _missing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6132);
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1485);
// Why a controller may not create its pods.






function containerNamed(spec, name) {
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .containersOf */ .Mz)(spec).find(({ container })=>container.name === name)?.path;
}
function quotaField(spec, message) {
    const [, limits, resource] = /requested: (?:(limits)\.|requests\.)?([\w./-]+)=/.exec(message) ?? [];
    if (resource?.endsWith('pods')) return {
        field: [
            'spec',
            'replicas'
        ]
    };
    if (resource && /create Claim/.test(message)) return {
        field: [
            'spec',
            'volumeClaimTemplates'
        ]
    };
    if (resource) return {
        podField: (0,_resources_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceField */ .$O)(spec, limits ? 'limits' : 'requests', resource)
    };
    const lacking = containerNamed(spec, /must specify \S+ for: ([\w-]+)/.exec(message)?.[1]);
    return {
        podField: [
            ...lacking ?? [
                'containers',
                0
            ],
            'resources'
        ]
    };
}
/** The template was valid, so the limit is a LimitRange's default. */ const ABOVE_DEFAULT_LIMIT = /must be less than or equal to (\S+) limit/;
function limitRangeField(spec, message) {
    const requested = ABOVE_DEFAULT_LIMIT.exec(message)?.[1];
    if (requested) return (0,_resources_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceField */ .$O)(spec, 'requests', requested);
    const [, bound, resource = ''] = /(maximum|minimum)? ?(\S+) (?:usage per|max limit to request)/.exec(message) ?? [];
    return bound === 'minimum' ? (0,_resources_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceField */ .$O)(spec, 'requests', resource, 'least') : (0,_resources_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceField */ .$O)(spec, 'limits', resource);
}
function podSecurityField(spec, message) {
    const namespace = /\b(hostNetwork|hostPID|hostIPC)=true/.exec(message)?.[1];
    const volume = /volumes? "([^"]+)"/.exec(message)?.[1];
    if (namespace ?? volume) return namespace ? [
        namespace
    ] : [
        'volumes',
        {
            name: volume
        }
    ];
    const container = containerNamed(spec, /containers? "([^"]+)"/.exec(message)?.[1]) ?? [];
    if (/hostPort/.test(message)) return [
        ...container,
        'ports'
    ];
    return [
        ...container,
        'securityContext',
        .../securityContext\.(\w+)/.exec(message)?.slice(1) ?? []
    ];
}
/** `message` is the server's refusal of one of the workload's pods. */ function readRefusal(workload, message) {
    const spec = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .podSpecsOf */ .pO)(workload)[0]?.spec;
    const account = /serviceaccount "([^"]+)" not found/.exec(message)?.[1];
    if (account) return {
        ...(0,_missing_js__WEBPACK_IMPORTED_MODULE_2__/* .doesNotExist */ .WG)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .beside */ .vY)(workload, 'ServiceAccount', account)),
        podField: [
            'serviceAccountName'
        ]
    };
    if (/(exceeded|failed) quota/.test(message)) {
        const remedy = /must specify/.test(message) ? 'Give every container the requests and limits that the quota counts.' : 'Ask for less, or raise the quota. A rolling update needs room for its surge too.';
        const where = quotaField(spec, message);
        return {
            code: 'quota-exceeded',
            title: "The namespace's ResourceQuota admits no new pod.",
            remedy,
            ...where
        };
    }
    if (/usage per (Container|Pod)|limit to request ratio/.test(message) || ABOVE_DEFAULT_LIMIT.test(message)) {
        const remedy = 'Bring the requests and limits within the range.';
        return {
            code: 'limit-range',
            title: "The namespace's LimitRange refuses the pods.",
            remedy,
            podField: limitRangeField(spec, message)
        };
    }
    if (/violates PodSecurity/.test(message)) {
        const remedy = 'Change the fields that the message lists.';
        return {
            code: 'pod-security',
            title: "The namespace's Pod Security level refuses the pods.",
            remedy,
            podField: podSecurityField(spec, message)
        };
    }
    if (/admission webhook .* denied|ValidatingAdmissionPolicy/.test(message)) {
        return {
            code: 'admission-denied',
            title: 'An admission policy denies the pods.',
            remedy: 'Change the pod template as the policy asks.',
            podField: []
        };
    }
    if (/failed calling webhook|timeout|timed out/i.test(message)) {
        const remedy = "The controller keeps trying. Check the webhook's own pods.";
        return {
            code: 'pod-creation-failed',
            healing: 'usually',
            stuck: true,
            title: 'An admission check does not answer, so no pod can be created.',
            remedy,
            podField: []
        };
    }
    const field = /PriorityClass/.test(message) ? [
        'priorityClassName'
    ] : /RuntimeClass/.test(message) ? [
        'runtimeClassName'
    ] : [];
    return {
        code: 'pod-creation-failed',
        title: 'The pods cannot be created.',
        remedy: "Correct what the server's message names.",
        podField: field
    };
}
/**
 * A ReplicaSet has a condition while it is refused, but never updates its message. Other controllers leave only an event,
 * which outlives its cause.
 */ function refusalOf(workload, groups, view, writtenAt) {
    const owner = groups.find((group)=>group.isNew)?.owner ?? workload;
    const condition = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .conditionOf */ .rI)(owner, 'ReplicaFailure');
    const event = (0,_events_js__WEBPACK_IMPORTED_MODULE_5__/* .latest */ .IW)(view.events(owner), /^FailedCreate/);
    if (condition?.status === 'True' && condition.reason === 'FailedCreate') {
        const isLater = event && (0,_events_js__WEBPACK_IMPORTED_MODULE_5__/* .lastSeen */ .YO)(event) >= Date.parse(condition.lastTransitionTime ?? '');
        return isLater ? event.message : condition.message;
    }
    if ([
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .DEPLOYMENT */ .uH,
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .REPLICA_SET */ .ew
    ].includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(owner))) return undefined;
    if (!event || (0,_events_js__WEBPACK_IMPORTED_MODULE_5__/* .lastSeen */ .YO)(event) < writtenAt) return undefined;
    const createdSince = groups.some(({ pods })=>pods.some((pod)=>Date.parse(pod.metadata.creationTimestamp ?? '') >= (0,_events_js__WEBPACK_IMPORTED_MODULE_5__/* .lastSeen */ .YO)(event)));
    // Some controllers append the whole pod as JSON, whose fields would be mistaken for the reason.
    return createdSince ? undefined : event.message?.replace(/, pod: \{.*/s, '');
}
/** `writtenAt` is when this run changed the workload, by the cluster's clock: older events are about an earlier spec. */ function admissionProblem(workload, groups, view, writtenAt) {
    const detail = refusalOf(workload, groups, view, writtenAt);
    if (!detail) return undefined;
    // A quota may only slow things down: room comes as pods turn ready and old ones go, or as a Job's pods end.
    const isBusy = (pod)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .hasEnded */ .hY)(pod) && ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(workload) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB */ .cJ || !(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .isReady */ .i_)(pod));
    const moving = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .podsIn */ .Y4)(groups, 'new').some(isBusy) || groups.some(({ pods })=>pods.some(_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isDeleting */ .p8));
    return {
        ...readRefusal(workload, detail),
        detail,
        trying: moving
    };
}


/***/ }),

/***/ 5848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ complaintsOf),
/* harmony export */   Vx: () => (/* binding */ withoutSchemaErrors),
/* harmony export */   c9: () => (/* binding */ isSchemaError),
/* harmony export */   fQ: () => (/* binding */ narrowed),
/* harmony export */   qJ: () => (/* binding */ UNKNOWN_FIELD)
/* harmony export */ });
/* unused harmony export parsePath */
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8360);
/* harmony import */ var _model_quantity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4843);
// Reading which fields the API server complains of.


const UNKNOWN_FIELD = 'field not declared in schema';
const QUANTITY_MAPS = [
    'limits',
    'requests',
    'hard',
    'capacity'
];
const QUANTITY = /^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$/;
function parseSelector(text) {
    if (/^\d+$/.test(text)) return Number(text);
    const pairs = [
        ...text.matchAll(/(\w+)=("(?:[^"\\]|\\.)*"|\d+)/g)
    ];
    if (pairs.length === 0) return text;
    // The server fills in a port's protocol, which the manifest may lack.
    return Object.fromEntries(pairs.slice(0, 1).map(([, key = '', value = ''])=>[
            key,
            value.startsWith('"') ? value.slice(1, -1) : Number(value)
        ]));
}
/** Reads `spec.containers[0].image`, `.spec.containers[name="app"].image` and `.metadata.labels.a.b/c`. */ function parsePath(text) {
    const [, head = text, mapKey] = /^(.*?\.(?:labels|annotations|matchLabels|nodeSelector)|\.?data)\.(.+)$/.exec(text) ?? [];
    const steps = [
        ...head.matchAll(/\[((?:"(?:[^"\\]|\\.)*"|[^\]])*)\]|[^.[]+/g)
    ].map(([name, inner])=>inner === undefined ? name : parseSelector(inner));
    return mapKey ? [
        ...steps,
        mapKey
    ] : steps;
}
/** The server does not say which quantity it could not read. */ function badQuantities(value, path = []) {
    if (typeof value === 'string' && QUANTITY_MAPS.includes(path.at(-2)) && !QUANTITY.test(value)) {
        return [
            {
                path,
                message: `"${value}" is not a quantity, such as 500m, 256Mi or 1G`
            }
        ];
    }
    const entries = Array.isArray(value) ? [
        ...value.entries()
    ] : (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? Object.entries(value) : [];
    return entries.flatMap(([key, item])=>badQuantities(item, [
            ...path,
            key
        ]));
}
function complaintsOf(object, { message = '', details }) {
    const listed = (details?.causes ?? []).filter(({ field })=>field && field !== '<nil>');
    if (listed.length > 0) return listed.map(({ field = '', message: text = '' })=>({
            path: parsePath(field),
            message: text
        }));
    if (/quantities must match|unable to parse quantity/.test(message)) return badQuantities(object);
    if (!isSchemaError({
        message
    })) return [];
    return [
        ...message.matchAll(/(?:^ +|\): )(\.\S.*?): (.*)$/gm)
    ].map(([, field = '', text = ''])=>({
            path: parsePath(field),
            // What follows "got" is a Go dump of the value.
            message: text.replace(/, got .*/, '').replace(/ \(int or float\)/, '')
        }));
}
/** The first value that `wanted` sets and `live` lacks. The server's defaults make `live` the larger one. */ function firstChange(wanted, live, path) {
    if (wanted === undefined || wanted === null || path.at(-1) === 'status') return undefined;
    if (typeof wanted !== 'object') return wanted === live || (0,_model_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .parseQuantity */ .L)(wanted) === (0,_model_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .parseQuantity */ .L)(live) ? undefined : path;
    if (Array.isArray(wanted) && wanted.length !== (Array.isArray(live) ? live.length : 0)) return path;
    return (Array.isArray(wanted) ? [
        ...wanted.entries()
    ] : Object.entries(wanted)).map(([key, item])=>firstChange(item, (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(live, [
            key
        ]), [
            ...path,
            key
        ])).find(Boolean);
}
/** The server refuses a StatefulSet's whole `spec`, and does not say which field may not change. */ function narrowed(complaint, object, live) {
    if (!live || !/updates to statefulset spec/.test(complaint.message)) return complaint;
    const paths = [
        'volumeClaimTemplates',
        'selector',
        'serviceName',
        'podManagementPolicy'
    ].map((key)=>[
            'spec',
            key
        ]);
    const changed = paths.map((path)=>firstChange((0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(object, path), (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(live, path), path)).find(Boolean);
    // What is left is a removal, nearly always from the claim templates.
    return {
        ...complaint,
        path: changed ?? paths.slice(0, 1).find((path)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(live, path)) ?? complaint.path
    };
}
/** An apply reports these as an internal error. */ function isSchemaError({ message = '' }) {
    return /failed to create typed patch object|failed to convert/.test(message);
}
/** A copy without the fields that a schema error names; undefined if there is none to take out. */ function withoutSchemaErrors(object, refusal) {
    const copy = JSON.parse(JSON.stringify(object));
    const removed = (isSchemaError(refusal) ? complaintsOf(object, refusal) : []).filter(({ path })=>{
        const [parent, key] = [
            (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(copy, path.slice(0, -1)),
            path.at(-1)
        ];
        return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(parent) && typeof key === 'string' && key in parent && Reflect.deleteProperty(parent, key);
    });
    return removed.length > 0 ? copy : undefined;
}


/***/ }),

/***/ 6711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ newRestarts),
/* harmony export */   GF: () => (/* binding */ isMeantToEnd),
/* harmony export */   Ro: () => (/* binding */ programField),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   hM: () => (/* binding */ containerContextsOf),
/* harmony export */   pc: () => (/* binding */ durationMs)
/* harmony export */ });
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2931);
// One container of a pod, with all that its diagnosis reads.


function containerContextsOf(pod, view) {
    const initial = view.initial(pod);
    const podEvents = view.events(pod);
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(pod.spec).flatMap(({ container, path })=>{
        const statusIn = (version)=>(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .statusesOf */ .CB)(version).find(({ name })=>name === container.name);
        const status = statusIn(pod);
        if (!status) return [];
        const events = (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .aboutContainer */ .Xb)(podEvents, container.name);
        return [
            {
                pod,
                container,
                status,
                before: initial && statusIn(initial),
                path,
                events,
                podEvents
            }
        ];
    });
}
/** Such as "Init container `schema`". */ function nameOf({ container, path }) {
    const role = path[0] === 'containers' ? 'Container' : container.restartPolicy === 'Always' ? 'Sidecar' : 'Init container';
    return `${role} \`${container.name}\``;
}
/** The field that says what the container runs. */ function programField({ container, path }) {
    return [
        ...path,
        container.command ? 'command' : container.args ? 'args' : 'image'
    ];
}
function isMeantToEnd({ pod, container, path }) {
    const policy = container.restartPolicy ?? (path[0] === 'containers' ? pod.spec?.restartPolicy ?? 'Always' : 'OnFailure');
    return policy !== 'Always';
}
/** Since this run first saw it. */ function newRestarts({ status, before }) {
    return status.restartCount - (before?.restartCount ?? 0);
}
function durationMs({ startedAt = '', finishedAt = '' }) {
    return Date.parse(finishedAt) - Date.parse(startedAt);
}


/***/ }),

/***/ 2802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h4: () => (/* binding */ diagnose),
  zk: () => (/* binding */ diagnosisNeeds),
  Hq: () => (/* binding */ warningsIn)
});

// EXTERNAL MODULE: ./src/model/causes.js
var causes = __webpack_require__(902);
// EXTERNAL MODULE: ./src/model/claims.js
var claims = __webpack_require__(8975);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/nodes.js
var nodes = __webpack_require__(8689);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/pods.js
var model_pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/diagnosis/admission.js
var admission = __webpack_require__(2601);
// EXTERNAL MODULE: ./src/diagnosis/pod.js + 2 modules
var diagnosis_pod = __webpack_require__(8171);
// EXTERNAL MODULE: ./src/diagnosis/stalls.js
var stalls = __webpack_require__(3425);
;// CONCATENATED MODULE: ./src/diagnosis/jobs.js
// A Job's next try may be a new pod, and its pods may be deleted as it fails.





const hasSucceeded = (pod)=>pod.status?.phase === 'Succeeded';
const createdAt = (pod)=>pod.metadata.creationTimestamp ?? '';
function unfinishedNewestFirst(pods) {
    return pods.filter((pod)=>!hasSucceeded(pod)).sort((a, b)=>createdAt(b).localeCompare(createdAt(a)));
}
/** The runtime could not start the container. That uses up a try, as a crash does. */ const START_ERROR = /^(StartError|RunContainerError|ContainerCannotRun)$/;
function whileRetrying(job, all, view, honoursTries) {
    // A pod that failed before the latest success no longer counts.
    const lastSuccess = all.filter(hasSucceeded).map(createdAt).sort().at(-1) ?? '';
    const pods = unfinishedNewestFirst(all).filter((pod)=>!(0,model_pods/* hasEnded */.hY)(pod) || createdAt(pod) >= lastSuccess);
    // One failed pod does not fail a Job: Kubernetes retries it. With no tries left, the Job's own verdict is about to come.
    const trying = pods.length < 2 || pods.length > (job.spec?.backoffLimit ?? Infinity) || !pods.every(model_pods/* hasEnded */.hY);
    // A pod's phase follows its container's exit only seconds later.
    const isWholeTry = (pod, { exited = false })=>(0,model_pods/* hasEnded */.hY)(pod) || pod.spec?.restartPolicy === 'Never' && exited;
    return pods.flatMap((pod)=>(0,diagnosis_pod/* podProblems */.U)(job, pod, view).map((problem)=>{
            const usedTry = (0,model_pods/* hasEnded */.hY)(pod) || problem.exited || START_ERROR.test(problem.reason ?? '');
            if (honoursTries && usedTry && (0,causes/* healingOf */.SE)(problem) !== 'usually') return {
                ...problem,
                healing: 'might',
                trying: true
            };
            return isWholeTry(pod, problem) ? {
                ...problem,
                trying
            } : problem;
        }));
}
function asFailure(root, { code, detail, remedy }) {
    if (root.code !== 'crash') return root;
    const title = `The Job failed: ${root.title.replace(/^\w/, (letter)=>letter.toLowerCase())}`;
    return {
        ...root,
        code,
        title,
        remedy,
        detail: [
            detail,
            root.detail
        ].filter(Boolean).join('\n')
    };
}
function jobProblems(job, health, view, refusals, honoursTries = false) {
    const own = health.problems ?? [];
    const present = (0,model_pods/* podsIn */.Y4)(health.groups, 'new').filter((pod)=>!(0,model_object/* isDeleting */.p8)(pod));
    const failure = own.find(({ code })=>code === 'job-failed');
    if (!failure) return [
        ...whileRetrying(job, present, view, honoursTries),
        ...refusals,
        ...own
    ];
    const pods = unfinishedNewestFirst([
        ...present,
        ...view.departed(job)
    ]);
    const roots = [
        ...pods.flatMap((pod)=>(0,diagnosis_pod/* podProblems */.U)(job, pod, view)),
        ...refusals
    ].map((root)=>({
            ...root,
            healing: 'never'
        }));
    if (roots.length === 0) return [
        {
            ...pods[0] && (0,stalls/* awaitedContainer */.tn)(pods[0]),
            ...failure
        }
    ];
    const ranOutOfTime = failure.field !== undefined;
    return ranOutOfTime ? [
        ...roots,
        failure
    ] : roots.map((root)=>asFailure(root, failure));
}

// EXTERNAL MODULE: ./src/diagnosis/placement.js
var placement = __webpack_require__(7111);
// EXTERNAL MODULE: ./src/diagnosis/storage.js
var storage = __webpack_require__(5401);
;// CONCATENATED MODULE: ./src/diagnosis/diagnose.js
// Finds the root causes for an object that is not done.












function listOf(problem) {
    return problem ? [
        problem
    ] : [];
}
function mayBeProbeKilled(pod) {
    return (0,model_pods/* restartsOf */.dq)(pod) > 0 && (0,model_pods/* containersOf */.Mz)(pod.spec).some(({ container: c })=>c.livenessProbe ?? c.startupProbe);
}
function warningsIn(namespace) {
    return {
        groupKind: 'Event',
        namespace,
        fieldSelector: 'type=Warning'
    };
}
/** What only a diagnosis reads. A quick, healthy rollout never asks for it. */ function diagnosisNeeds(object, health) {
    const { namespace } = object.metadata;
    if (!namespace) return [];
    const pods = (0,model_pods/* podsIn */.Y4)(health.groups, 'new');
    const events = (fieldSelector)=>({
            groupKind: 'Event',
            namespace,
            fieldSelector
        });
    const unplaced = pods.some((pod)=>(0,model_object/* conditionOf */.rI)(pod, 'PodScheduled')?.status === 'False');
    return [
        warningsIn(namespace),
        // An autoscaler's progress, and a node's reason for killing a container, are Normal events.
        ...unplaced ? [
            events('type=Normal,involvedObject.kind=Pod,reason!=Scheduled,source!=kubelet')
        ] : [],
        ...(0,model_object/* groupKindOf */.zo)(object) === group_kinds/* DAEMON_SET */.E2 ? (0,nodes/* nodeInterests */.CQ)([
            ...pods,
            ...(0,model_pods/* podsIn */.Y4)(health.groups, 'old')
        ]) : [],
        ...pods.some(mayBeProbeKilled) ? [
            events('reason=Killing')
        ] : [],
        ...pods.some((pod)=>!pod.spec?.nodeName && (0,claims/* claimsOf */.ds)(pod).length > 0) ? [
            {
                groupKind: group_kinds/* CLAIM */.tx,
                namespace
            },
            ...(0,claims/* claimInterests */.mb)(namespace)
        ] : []
    ];
}
function newPodProblems(workload, groups, view) {
    return (0,model_pods/* podsIn */.Y4)(groups, 'new').flatMap((pod)=>{
        if ((0,model_object/* isDeleting */.p8)(pod) || (0,model_pods/* isReady */.i_)(pod)) return [];
        if (!(0,model_pods/* hasEnded */.hY)(pod) || (0,model_object/* groupKindOf */.zo)(workload) === 'Pod') return (0,diagnosis_pod/* podProblems */.U)(workload, pod, view);
        // An ended pod has been replaced, so its exit codes are no fault. Only an eviction during this run is reported.
        const initial = view.initial(pod);
        return initial && (0,model_pods/* hasEnded */.hY)(initial) ? [] : listOf((0,placement/* evictionProblem */.H6)(pod)).map((problem)=>({
                ...problem,
                pod
            }));
    });
}
/** What the controller says of the same fault. An earlier run's progress deadline waits for the root cause's verdict. */ function besideRoots(own, roots) {
    const rootDecides = roots.some((root)=>(0,causes/* healingOf */.SE)(root) === 'might');
    return own.filter(({ code })=>code !== 'degraded').map((each)=>each.code === 'progress-deadline' && rootDecides ? {
            ...each,
            healing: 'usually'
        } : each);
}
/** Root causes come first. */ function diagnose(object, health, view, history) {
    const { writtenAt, unproven, honoursTries } = history;
    const { state, groups, problems: own = [] } = health;
    if (state === 'superseded' || state === 'ready' || state === 'applied') return own;
    if ((0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CLAIM */.tx) return [
        ...listOf((0,storage/* claimProblem */.u)(object, view)),
        ...own
    ];
    if (!groups) return own;
    const refusals = listOf((0,admission/* admissionProblem */.T)(object, groups, view, writtenAt));
    if ((0,model_object/* groupKindOf */.zo)(object) === group_kinds/* JOB */.cJ) return jobProblems(object, health, view, refusals, honoursTries);
    const roots = [
        ...newPodProblems(object, groups, view),
        ...unproven.flatMap((pod)=>(0,diagnosis_pod/* recentExits */.R)(pod, view)),
        ...refusals
    ];
    // While new pods are only being watched, old ones hold nothing up.
    if (roots.length === 0 && unproven.length === 0 && state === 'progressing' && (0,model_object/* isObserved */.XJ)(object)) roots.push(...listOf((0,stalls/* stallProblem */.iy)(object, groups, view, writtenAt)));
    if (state === 'failed') return [
        ...roots.map((root)=>({
                ...root,
                healing: 'never'
            })),
        ...own
    ];
    return roots.length > 0 ? [
        ...roots,
        ...besideRoots(own, roots)
    ] : own;
}


/***/ }),

/***/ 2931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ latest),
/* harmony export */   Xb: () => (/* binding */ aboutContainer),
/* harmony export */   YO: () => (/* binding */ lastSeen),
/* harmony export */   sZ: () => (/* binding */ oldestFirst),
/* harmony export */   ss: () => (/* binding */ timesSeen),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
// Reading events, in their old and their new form.
/** By the cluster's clock, in epoch milliseconds. */ function lastSeen(event) {
    return Date.parse(event.series?.lastObservedTime ?? event.lastTimestamp ?? event.eventTime ?? '') || 0;
}
function timesSeen(events) {
    return events.reduce((sum, event)=>sum + (event.series?.count ?? event.count ?? 1), 0);
}
function oldestFirst(events) {
    return events.toSorted((a, b)=>lastSeen(a) - lastSeen(b));
}
/** The pattern is tried on `REASON: MESSAGE`. */ function matching(events, pattern) {
    return events.filter((event)=>pattern.test(`${event.reason}: ${event.message}`));
}
function latest(events, pattern) {
    return matching(events, pattern).at(-1);
}
function aboutContainer(events, name) {
    return events.filter((event)=>event.involvedObject.fieldPath?.endsWith(`{${name}}`));
}


/***/ }),

/***/ 6509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rh: () => (/* binding */ tinyMemoryLimit),
/* harmony export */   XO: () => (/* binding */ OUTLASTED_MS),
/* harmony export */   a2: () => (/* binding */ exitProblem),
/* harmony export */   nb: () => (/* binding */ refineByLog),
/* harmony export */   v7: () => (/* binding */ outOfMemory)
/* harmony export */ });
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
/* harmony import */ var _model_quantity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4843);
/* harmony import */ var _container_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6711);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2931);
/* harmony import */ var _probes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9025);
// Why a container that started has stopped.





const KILLED = 137;
/** A run that has outlasted the crashed one by this much has got past the crash. */ const OUTLASTED_MS = 5000;
const MEANINGS = {
    126: 'a command is not executable',
    127: 'a command was not found',
    132: 'an illegal instruction',
    134: 'aborted',
    137: 'killed',
    139: 'a segmentation fault',
    143: 'terminated'
};
function outOfMemory(context) {
    const { container, path } = context;
    const limit = container.resources?.limits?.memory;
    const how = limit ? `at its limit of ${limit}` : 'with no limit of its own';
    return {
        code: 'out-of-memory',
        title: `${(0,_container_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(context)} ran out of memory (OOMKilled) ${how}.`,
        remedy: limit ? 'Raise the memory limit, or make the program use less.' : 'Request the memory that it needs, so that it gets a node with room.',
        podField: [
            ...path,
            'resources',
            'limits',
            'memory'
        ]
    };
}
/** `memory: 128` means bytes. The node then fails wherever it first needs memory, often as it mounts the account's token. */ function tinyMemoryLimit(pod) {
    const found = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(pod.spec).find(({ container })=>{
        const bytes = (0,_model_quantity_js__WEBPACK_IMPORTED_MODULE_3__/* .parseQuantity */ .L)(container.resources?.limits?.memory);
        return bytes > 0 && bytes < 2 ** 20;
    });
    const limit = found?.container.resources?.limits?.memory;
    return found && {
        code: 'out-of-memory',
        healing: 'never',
        title: `${(0,_container_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(found)} cannot start with a memory limit of \`${limit}\`, which is less than a megabyte.`,
        remedy: 'Give it a unit, as in `128Mi`. A bare number means bytes, and `m` thousandths of a byte.',
        podField: [
            ...found.path,
            'resources',
            'limits',
            'memory'
        ]
    };
}
function hookKill({ events, path, container }, exit) {
    const event = (0,_events_js__WEBPACK_IMPORTED_MODULE_4__/* .latest */ .IW)(events, /^FailedPostStartHook/);
    if (!event || (0,_events_js__WEBPACK_IMPORTED_MODULE_4__/* .lastSeen */ .YO)(event) < Date.parse(exit.startedAt ?? '')) return undefined;
    return {
        code: 'start-failed',
        title: `${(0,_container_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)({
            container,
            path
        })} was killed because its \`postStart\` hook failed.`,
        detail: event.message,
        remedy: 'Correct the hook. It runs as the container starts, perhaps before the program listens.',
        podField: [
            ...path,
            'lifecycle',
            'postStart'
        ]
    };
}
/** A node sends its events in order, but they may come later than the pod's status. */ function unexplainedAt(context, exit) {
    const endedAt = Date.parse(exit.finishedAt ?? '');
    const hasLaterEvent = context.events.some((event)=>(0,_events_js__WEBPACK_IMPORTED_MODULE_4__/* .lastSeen */ .YO)(event) > endedAt);
    return (0,_probes_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeNodeKill */ .ZT)(context, exit) && !hasLaterEvent ? endedAt : undefined;
}
function plainExit(context, exit) {
    const { exitCode } = exit;
    const base = {
        podField: (0,_container_js__WEBPACK_IMPORTED_MODULE_1__/* .programField */ .Ro)(context),
        unexplainedAt: unexplainedAt(context, exit)
    };
    if (exitCode === 0) {
        const remedy = 'Keep its main process in the foreground. Work that is meant to end belongs in a Job.';
        return {
            ...base,
            code: 'exits-at-once',
            title: `${(0,_container_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(context)} keeps ending with exit code 0.`,
            remedy
        };
    }
    const meaning = MEANINGS[exitCode] ? ` (${MEANINGS[exitCode]})` : '';
    const limit = context.container.resources?.limits?.memory;
    const remedy = exitCode === KILLED && limit ? `It may have run out of memory at its limit of ${limit}: a node does not notice every OOM kill.` : 'Fix what its log shows. If it only waits for something slow, raise `grace`.';
    return {
        ...base,
        code: 'crash',
        title: `${(0,_container_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(context)} crashed with exit code ${exitCode}${meaning}.`,
        remedy
    };
}
function explain(context, exit) {
    const missedAnother = exit.exitCode === KILLED && context.status.lastState?.terminated?.reason === 'OOMKilled';
    if (exit.reason === 'OOMKilled' || missedAnother) return {
        ...outOfMemory(context),
        reason: 'OOMKilled'
    };
    return (0,_probes_js__WEBPACK_IMPORTED_MODULE_2__/* .probeKill */ .$N)(context, exit) ?? hookKill(context, exit) ?? plainExit(context, exit);
}
/** Sidecars are stopped when the pod's work is over. */ function isStoppedSidecar({ pod, container }) {
    const { phase, containerStatuses = [] } = pod.status ?? {};
    const isOver = pod.spec?.restartPolicy !== 'Always' && containerStatuses.every(({ state })=>state?.terminated);
    return container.restartPolicy === 'Always' && (phase === 'Failed' || isOver);
}
function exitProblem(context) {
    const { status } = context;
    const { running, terminated, waiting } = status.state ?? {};
    // A crashed container can show as terminated for its whole back-off.
    const exit = terminated ?? status.lastState?.terminated;
    if (!exit || exit.exitCode === 0 && (0,_container_js__WEBPACK_IMPORTED_MODULE_1__/* .isMeantToEnd */ .GF)(context) || isStoppedSidecar(context)) return undefined;
    const restarted = (0,_container_js__WEBPACK_IMPORTED_MODULE_1__/* .newRestarts */ .Dr)(context) > 0;
    const outlasted = [
        'readiness',
        'startup'
    ].some((probe)=>(0,_probes_js__WEBPACK_IMPORTED_MODULE_2__/* .failedAtMs */ .$p)(context, probe) > (0,_container_js__WEBPACK_IMPORTED_MODULE_1__/* .durationMs */ .pc)(exit) + OUTLASTED_MS);
    if (running && (!restarted || outlasted && !(0,_probes_js__WEBPACK_IMPORTED_MODULE_2__/* .probeKill */ .$N)(context, exit))) return undefined;
    return {
        detail: exit.message,
        detailIsOutput: true,
        // The same fault may end one run with a signal and the next with an exit code.
        key: `exit/${context.container.name}`,
        exited: true,
        reason: waiting?.reason ?? exit.reason,
        log: terminated ? 'current' : 'previous',
        triedAt: Date.parse(exit.startedAt ?? '') || undefined,
        trying: Boolean(running),
        ...explain(context, exit)
    };
}
/** The runtime reports some failed starts only as the first line of the log. */ function refineByLog(problem, log) {
    const [, program, error] = /^(?:exec |.*exec user process caused:? ?)(.*?):? ?"?(exec format error|no such file or directory)"?\s*$/i.exec(log) ?? [];
    if (!error || ![
        'crash',
        'job-failed'
    ].includes(problem.code)) return problem;
    const who = `Container \`${problem.container}\``;
    if (/format/i.test(error)) {
        return {
            ...problem,
            code: 'image-wrong-platform',
            title: `${who} has a program in a format that the node cannot run.`,
            remedy: "Build the image for the node's architecture. A script needs a `#!` line.",
            podField: problem.podField && [
                ...problem.podField.slice(0, 2),
                'image'
            ]
        };
    }
    const remedy = `${program ? 'The file is there, but its' : 'Its'} interpreter or C library is missing. Check the \`#!\` line, and its line ending.`;
    return {
        ...problem,
        code: 'no-such-executable',
        title: `${who} cannot run its entry point.`,
        remedy
    };
}


/***/ }),

/***/ 9192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JC: () => (/* binding */ imageProblem),
/* harmony export */   q5: () => (/* binding */ isPulling),
/* harmony export */   yd: () => (/* binding */ invalidImageName)
/* harmony export */ });
/* harmony import */ var _model_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6532);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2931);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6992);
// Why an image cannot be pulled, from the messages of containerd and of CRI-O.



const PUSH_IT = 'Check the name and the tag, and that the build pushed the image before this step.';
/** The first that matches wins. */ const REFUSALS = [
    {
        pattern: /short[- ]name (mode|resolution|.*did not resolve)/i,
        code: 'image-name-invalid',
        what: 'names no registry, which this node requires',
        remedy: 'Write the whole name, such as `docker.io/library/nginx:1.27`.'
    },
    {
        pattern: /no match for platform|no image found in (manifest list|image index)|no matching manifest/i,
        code: 'image-wrong-platform',
        what: "is not built for the node's platform",
        remedy: "Build it for the node's architecture too, or pin the pods to matching nodes with a `nodeSelector`."
    },
    {
        pattern: /\b429\b|too ?many ?requests|rate limit|rate exceeded|pull QPS exceeded/i,
        code: 'image-pull-throttled',
        what: 'is throttled by its registry',
        remedy: 'The node keeps trying. Pull with credentials or through a mirror to get a higher limit.'
    },
    {
        // A node tries each of its credentials and joins the answers. One that got as far as "not found" was let in.
        pattern: /code = NotFound|:\s+not found[,;\]]/,
        code: 'image-not-found',
        what: 'was not found',
        remedy: PUSH_IT
    },
    {
        pattern: /\b40[13]\b|unauthorized|unauthenticated|denied|authentication required|authorization failed|forbidden|no basic auth|invalid username/i,
        code: 'image-pull-denied',
        what: 'may not be pulled',
        remedy: 'Give the pod a valid `imagePullSecrets` entry for this registry. Some registries answer the same for a misspelt repository.'
    },
    {
        pattern: /not ?found|manifest[ _]unknown|name[ _]unknown|\b404\b/i,
        code: 'image-not-found',
        what: 'was not found',
        remedy: PUSH_IT
    },
    {
        pattern: /no such host|x509:|server gave HTTP response|signature/i,
        code: 'image-pull-failed',
        healing: 'might',
        what: 'cannot be pulled',
        remedy: "Check the registry's host name, and that the nodes trust it."
    }
];
const OUTAGE = {
    code: 'image-pull-failed',
    what: 'cannot be pulled',
    remedy: 'The node keeps trying. Check that the registry is up, and that the nodes can reach it.'
};
const PULL_REASONS = /^(ErrImagePull|ImagePullBackOff|RegistryUnavailable|SignatureValidationFailed|ImageInspectError)$/;
const PULL_FAILURE = /^Failed: Failed to pull image/;
/** A tag such as `fix-404`, or a port, must not be read as the registry's answer. */ const NAMES = /"[^"]*"|\S*\/\S*|reading manifest \S+|:\d+\b/g;
/** The node looks for pull secrets before each pull, so after an older complaint than this the Secret has arrived. */ const COMPLAINT_MS = 5000;
function missingPullSecret({ pod, container, podEvents }, failure) {
    const complaint = (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .latest */ .IW)(podEvents, /^FailedToRetrieveImagePullSecret/);
    if (!complaint || failure && (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .lastSeen */ .YO)(complaint) < (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .lastSeen */ .YO)(failure) - COMPLAINT_MS) return undefined;
    const names = /\((.*?)\)/.exec(complaint.message ?? '')?.[1]?.split(', ');
    const use = (0,_model_references_js__WEBPACK_IMPORTED_MODULE_0__/* .configUsesOf */ .E)(pod.spec).find(({ path, name })=>path[0] === 'imagePullSecrets' && names?.includes(name));
    const title = `Secret \`${use?.name}\` does not exist, so image \`${container.image}\` may not be pulled.`;
    return use && {
        ...(0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .missingObject */ .K)(pod, use),
        title
    };
}
function invalidImageName(image) {
    const remedy = /\$[{(]?\w|\{\{/.test(image) ? 'Nothing expands variables in a manifest. Set the tag with the `images` input, or render the file first.' : 'Write it as `registry/name:tag`, with a lower-case name.';
    return {
        code: 'image-name-invalid',
        title: `The image name \`${image}\` is invalid.`,
        remedy
    };
}
function imageProblem(context) {
    const { container, status, path, events } = context;
    const { reason = '', message = '' } = status.state?.waiting ?? {};
    const image = container.image ?? '';
    const base = {
        podField: [
            ...path,
            'image'
        ],
        reason,
        detail: message
    };
    if (reason === 'InvalidImageName') return {
        ...base,
        ...invalidImageName(image)
    };
    if (reason === 'ErrImageNeverPull') {
        const title = `Image \`${image}\` is not on the node, and \`imagePullPolicy\` is \`Never\`.`;
        return {
            ...base,
            code: 'image-not-found',
            title,
            remedy: 'Load it onto the nodes, or let it be pulled.'
        };
    }
    if (!PULL_REASONS.test(reason)) return undefined;
    // While it backs off, an older kubelet no longer says why.
    const failure = (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .latest */ .IW)(events, PULL_FAILURE);
    const detail = /^Back-off pulling image "[^"]*"$/.test(message) ? failure?.message ?? message : message;
    const answer = detail.replaceAll('\\"', '"').replace(NAMES, (name)=>/username\/password/.test(name) ? name : ' ');
    const { code, healing, what, remedy } = REFUSALS.find(({ pattern })=>pattern.test(answer)) ?? OUTAGE;
    return {
        ...base,
        code,
        healing,
        title: `Image \`${image}\` ${what}.`,
        detail: detail.replace(/^Back-off pulling image "[^"]*": \w+: /, ''),
        remedy,
        triedAt: failure && (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .lastSeen */ .YO)(failure),
        ...code === 'image-pull-denied' && missingPullSecret(context, failure)
    };
}
/** Only if `Pulling` is the latest event: the event of a failed pull may have been dropped. */ function isPulling(events) {
    const ended = [
        ...(0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .matching */ .wC)(events, /^Pulled:/),
        ...(0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .matching */ .wC)(events, PULL_FAILURE)
    ];
    return events.at(-1)?.reason === 'Pulling' && (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .timesSeen */ .ss)((0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .matching */ .wC)(events, /^Pulling:/)) > (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .timesSeen */ .ss)(ended);
}


/***/ }),

/***/ 6132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WG: () => (/* binding */ doesNotExist),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   YR: () => (/* binding */ lacksKey),
/* harmony export */   pp: () => (/* binding */ suggestionAmong)
/* harmony export */ });
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _model_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9818);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9377);
// The words for an object or a key that is not there, whether a pod has met that or it is only predicted.




const ADD_IT = 'Add it to the manifests, or correct the name.';
const NAME_A_CLASS = 'Name a class that the cluster has, or create this one.';
function wordsFor({ groupKind, namespace }) {
    const createIt = `Create it in namespace \`${namespace}\`, or correct the name.`;
    const words = {
        Secret: [
            'missing-secret',
            createIt
        ],
        ConfigMap: [
            'missing-configmap',
            createIt
        ],
        ServiceAccount: [
            'missing-service-account',
            ADD_IT
        ],
        Service: [
            'missing-backend',
            ADD_IT
        ],
        [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx]: [
            'missing-claim',
            'Correct `claimName`, or add the claim to the manifests.'
        ],
        [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ]: [
            'missing-storage-class',
            NAME_A_CLASS
        ],
        'PriorityClass.scheduling.k8s.io': [
            'pod-creation-failed',
            NAME_A_CLASS
        ],
        'RuntimeClass.node.k8s.io': [
            'pod-creation-failed',
            NAME_A_CLASS
        ]
    };
    return words[groupKind] ?? [
        'missing-target',
        ADD_IT
    ];
}
function doesNotExist(ref) {
    const [code, remedy] = wordsFor(ref);
    const noun = ref.groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx ? 'Claim' : (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(ref.groupKind);
    return {
        code,
        title: `${noun} \`${ref.name}\` does not exist.`,
        remedy,
        missing: {
            ref
        }
    };
}
function lacksKey(ref, key) {
    return {
        code: 'missing-key',
        title: `${ref.groupKind} \`${ref.name}\` has no key \`${key}\`.`,
        remedy: 'Add the key, or correct its name.',
        missing: {
            ref,
            key
        }
    };
}
function keysOf(config) {
    return Object.keys({
        ...config?.data,
        ...config?.binaryData,
        ...config?.stringData
    });
}
/** A sentence to put before the remedy, or nothing. `candidates` are the keys of the object, or the names of its kind. */ function suggestionAmong({ ref, key }, candidates) {
    const guess = (0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(key ?? ref.name, candidates);
    // A namespace's objects are not listed: they are many, and most belong to other releases.
    if (guess || candidates.length === 0 || key === undefined && ref.namespace) return guess;
    const quoted = candidates.map((name)=>`\`${name}\``);
    return `${key === undefined ? 'The cluster' : 'It'} has ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(quoted, 6)}. `;
}


/***/ }),

/***/ 7111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ sandboxProblem),
/* harmony export */   H6: () => (/* binding */ evictionProblem),
/* harmony export */   Sr: () => (/* binding */ schedulingProblem)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2931);
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1485);
// Pods that get no node, or that their node evicts or refuses.




/** The scheduler names every filter that rejected a node. Its later filters come first here: those nodes nearly fit. */ const OBSTACLES = [
    [
        /pod (anti-)?affinity|pods anti-affinity/,
        [
            'affinity'
        ],
        'Relax the affinity rule, or add nodes: a rolling update needs room for its surge too.'
    ],
    [
        /topology spread/,
        [
            'topologySpreadConstraints'
        ],
        'Relax the spread constraint, or add nodes.'
    ],
    [
        /volume/i,
        [
            'volumes'
        ],
        'Check that its claims can be bound where a node has room.'
    ],
    [
        /free ports/,
        [
            'containers',
            0,
            'ports'
        ],
        'Drop the `hostPort`, or let old pods go first with `maxSurge: 0`.'
    ],
    [
        /Too many pods/,
        [],
        'Add nodes: those that fit run as many pods as they may.'
    ],
    [
        /node affinity\/selector/,
        [
            'nodeSelector'
        ],
        'Select labels that a node has, or add such a node.'
    ],
    [
        /taint/,
        [
            'tolerations'
        ],
        'Tolerate the taint, or add nodes without it.'
    ]
];
function obstacle({ spec }, message) {
    const resource = /Insufficient ([\w./-]*\w)/.exec(message)?.[1];
    if (resource) return {
        podField: (0,_resources_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceField */ .$O)(spec, 'requests', resource),
        remedy: `Request less \`${resource}\`, or add nodes.`
    };
    const [, field = [], remedy = "Add nodes, or relax what the scheduler's message names."] = OBSTACLES.find(([pattern])=>pattern.test(message)) ?? [];
    return {
        podField: field[0] === 'nodeSelector' && !spec?.nodeSelector ? [
            'affinity'
        ] : field,
        remedy
    };
}
function schedulingProblem(pod, view) {
    const { status, reason, message = '' } = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionOf */ .rI)(pod, 'PodScheduled') ?? {};
    if (status !== 'False') return undefined;
    const base = {
        code: 'unschedulable',
        reason
    };
    if (reason === 'SchedulingGated') {
        const remedy = 'Check the controller that should lift the gate.';
        return {
            ...base,
            title: 'A scheduling gate holds the pods back.',
            detail: message,
            remedy,
            podField: [
                'schedulingGates'
            ]
        };
    }
    const scaling = (0,_events_js__WEBPACK_IMPORTED_MODULE_3__/* .latest */ .IW)(view.events(pod), /^(TriggeredScaleUp|NotTriggerScaleUp|FailedScaleUp|Nominated):/);
    const adding = scaling?.reason === 'TriggeredScaleUp' || scaling?.reason === 'Nominated';
    const outlook = adding ? ' yet: an autoscaler is adding one' : scaling ? ', and the autoscaler adds none' : '';
    const detail = [
        message.replace(/[\s,]*(no new claims to deallocate, )?preemption: .*/s, ''),
        scaling?.message
    ].filter(Boolean).join(' ');
    const title = `The pods are unschedulable, as no node fits${outlook}.`;
    return {
        ...base,
        title,
        detail,
        stuck: !adding,
        ...obstacle(pod, message)
    };
}
/** A pod that its node ended or refused: no fault of its containers, and its controller replaces it. */ function evictionProblem(pod) {
    const { reason, message } = (pod.status?.reason ? pod.status : (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionOf */ .rI)(pod, 'DisruptionTarget')) ?? {};
    if (!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnded */ .hY)(pod) || !reason || reason === 'DeadlineExceeded') return undefined;
    const remedy = 'It is replaced. If that keeps happening, request the memory and disk that it uses.';
    return {
        code: 'evicted',
        title: 'A pod was evicted or refused by its node.',
        detail: message,
        remedy,
        reason,
        podField: []
    };
}
function sandboxProblem(pod, view) {
    const event = (0,_events_js__WEBPACK_IMPORTED_MODULE_3__/* .latest */ .IW)(view.events(pod), /^(FailedCreatePodSandBox|NetworkNotReady)/);
    if (!event || pod.status?.podIP) return undefined;
    const remedy = 'The node keeps trying. Check its network plugin, and that the subnet has free addresses.';
    return {
        code: 'start-failed',
        healing: 'usually',
        title: "The pod's sandbox cannot be created.",
        detail: event.message,
        remedy,
        reason: event.reason,
        podField: []
    };
}


/***/ }),

/***/ 8171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ podProblems),
  R: () => (/* binding */ recentExits)
});

// EXTERNAL MODULE: ./src/model/causes.js
var causes = __webpack_require__(902);
// EXTERNAL MODULE: ./src/diagnosis/container.js
var diagnosis_container = __webpack_require__(6711);
// EXTERNAL MODULE: ./src/diagnosis/exits.js
var exits = __webpack_require__(6509);
// EXTERNAL MODULE: ./src/diagnosis/images.js
var diagnosis_images = __webpack_require__(9192);
// EXTERNAL MODULE: ./src/model/claims.js
var claims = __webpack_require__(8975);
// EXTERNAL MODULE: ./src/model/object.js
var object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/diagnosis/events.js
var diagnosis_events = __webpack_require__(2931);
// EXTERNAL MODULE: ./src/diagnosis/references.js
var references = __webpack_require__(6992);
;// CONCATENATED MODULE: ./src/diagnosis/mounts.js
// Volumes that cannot be attached or mounted.





/** For a pod that has a node but no container yet. A mount's event stays after the mount has succeeded. */ function mountProblem(pod, view) {
    const creating = (0,pods/* statusesOf */.CB)(pod).every(({ state, lastState })=>/^(ContainerCreating|PodInitializing)$/.test(state?.waiting?.reason ?? '') && !lastState?.terminated);
    if (!creating || (0,object/* isTrue */.Hn)(pod, 'PodReadyToStartContainers')) return undefined;
    const events = view.events(pod);
    const event = (0,diagnosis_events/* latest */.IW)(events, /^FailedMount: MountVolume|^FailedAttachVolume|^FailedMapVolume/) ?? (0,diagnosis_events/* latest */.IW)(events, /^FailedMount/);
    if (!event) return undefined;
    const { reason, message: detail = '' } = event;
    const volume = /for volume "([^"]+)"/.exec(detail)?.[1];
    const reference = (0,references/* referenceProblem */.t)(pod, detail, {
        volume
    });
    if (reference) return {
        ...reference,
        reason,
        detail
    };
    const known = pod.spec?.volumes?.some(({ name })=>name === volume) ? volume : (0,claims/* claimsOf */.ds)(pod)[0]?.volume;
    const base = {
        reason,
        detail,
        podField: known ? [
            'volumes',
            {
                name: known
            }
        ] : [
            'volumes'
        ],
        triedAt: (0,diagnosis_events/* lastSeen */.YO)(event)
    };
    const what = known ? `Volume \`${known}\`` : 'A volume';
    if (reason === 'FailedAttachVolume') {
        const remedy = /Multi-Attach/.test(detail) ? 'An old pod on another node still holds it. Use the `Recreate` strategy, or a `ReadWriteMany` volume.' : 'Check the storage driver, and that the disk is in the zone of the node.';
        return {
            ...base,
            code: 'attach-failed',
            title: `${what} cannot be attached to the node.`,
            remedy
        };
    }
    const healing = /hostPath type check failed/.test(detail) ? 'might' : undefined;
    return {
        ...base,
        code: 'mount-failed',
        healing,
        title: `${what} cannot be mounted.`,
        remedy: "Check the volume's source, and its driver on the node."
    };
}

// EXTERNAL MODULE: ./src/diagnosis/placement.js
var placement = __webpack_require__(7111);
// EXTERNAL MODULE: ./src/diagnosis/probes.js
var probes = __webpack_require__(9025);
// EXTERNAL MODULE: ./src/model/expansion.js
var expansion = __webpack_require__(5241);
;// CONCATENATED MODULE: ./src/diagnosis/starts.js
// Why a container cannot be started at all.




const WAITING = /^(CreateContainerConfigError|CreateContainerError|RunContainerError)$/;
const TERMINATED = /^(StartError|ContainerCannotRun)$/;
const NO_EXECUTABLE = /executable file.* not found|exec: \\?".*\\?": .*(no such file|permission denied|is a directory)|no command specified|open executable/i;
function failureOf({ status }) {
    const { waiting, terminated, running } = status.state ?? {};
    if (waiting && WAITING.test(waiting.reason ?? '')) return waiting;
    const last = terminated ?? status.lastState?.terminated;
    return !running && TERMINATED.test(last?.reason ?? '') ? last : undefined;
}
function startProblem(context) {
    const failure = failureOf(context);
    if (!failure) return undefined;
    const { pod, container, path } = context;
    const { reason, message: detail = '' } = failure;
    const reference = (0,references/* referenceProblem */.t)(pod, detail, {
        container: container.name
    });
    if (reference) return {
        ...reference,
        reason,
        detail
    };
    if (/runAsNonRoot|non-root policy/.test(detail)) {
        const own = container.securityContext?.runAsNonRoot !== undefined;
        const how = /non-numeric/.test(detail) ? 'has a user that is a name, not a number,' : 'would run as root,';
        return {
            code: 'runs-as-root',
            title: `${(0,diagnosis_container/* nameOf */.Vb)(context)} ${how} which \`runAsNonRoot\` forbids.`,
            remedy: 'Set a `runAsUser` other than 0, or build the image with a numeric `USER`.',
            podField: [
                ...own ? path : [],
                'securityContext',
                'runAsNonRoot'
            ],
            reason,
            detail
        };
    }
    const message = {
        reason,
        detail,
        detailIsOutput: (0,expansion/* expandsSecret */.u)(container) || (0,expansion/* quotesVariable */.o)(detail)
    };
    if (NO_EXECUTABLE.test(detail)) {
        const program = container.command ? `\`${container.command[0]}\`` : 'its entry point';
        return {
            code: 'no-such-executable',
            title: `${(0,diagnosis_container/* nameOf */.Vb)(context)} cannot run ${program}: the image has no such executable.`,
            remedy: 'Correct the path, or put the program in the image and make it executable. Each argument is a list item of its own.',
            podField: (0,diagnosis_container/* programField */.Ro)(context),
            ...message
        };
    }
    if (/OOM-killed|memory limit too low/i.test(detail)) return {
        ...(0,exits/* outOfMemory */.v7)(context),
        ...message
    };
    return {
        code: 'start-failed',
        // A busy node times out and tries again.
        healing: /failed to sync \w+ cache|deadline exceeded|timed out|is reserved|name is already in use/.test(detail) ? 'usually' : undefined,
        title: `${(0,diagnosis_container/* nameOf */.Vb)(context)} cannot be started.`,
        remedy: "The node's message names the setting that it refused. `kubectl describe pod` shows it too.",
        podField: path,
        ...message
    };
}

// EXTERNAL MODULE: ./src/diagnosis/storage.js
var storage = __webpack_require__(5401);
;// CONCATENATED MODULE: ./src/diagnosis/pod.js
// A pod's problems, checked in the order in which a pod can meet them.









const CONTAINER_CHECKS = [
    diagnosis_images/* imageProblem */.JC,
    startProblem,
    exits/* exitProblem */.a2,
    probes/* readinessProblem */.K9
];
const MAY_LACK_MEMORY = [
    'mount-failed',
    'start-failed',
    'out-of-memory',
    'crash'
];
function containerProblem(context) {
    if (context.status.ready && !(0,diagnosis_container/* isMeantToEnd */.GF)(context)) return [];
    const container = context.container.name;
    for (const check of CONTAINER_CHECKS){
        const problem = check(context);
        if (problem) return [
            {
                key: `${problem.code}/${container}`,
                ...problem,
                container
            }
        ];
    }
    return [];
}
function find(workload, pod, view) {
    if (!pod.spec?.nodeName) {
        const claims = (0,storage/* claimProblems */.L)(workload, pod, view);
        return claims.length > 0 ? claims : [
            (0,placement/* schedulingProblem */.Sr)(pod, view)
        ];
    }
    const whole = (0,placement/* evictionProblem */.H6)(pod) ?? mountProblem(pod, view);
    if (whole) return [
        whole
    ];
    const containers = (0,diagnosis_container/* containerContextsOf */.hM)(pod, view).flatMap(containerProblem);
    // Beside a container that crashes, another's failing probe is only a symptom.
    const grave = containers.filter((problem)=>(0,causes/* healingOf */.SE)(problem) !== 'usually');
    if (containers.length > 0) return grave.length > 0 ? grave : containers;
    return [
        (0,probes/* gateProblem */.Tj)(pod) ?? (0,placement/* sandboxProblem */.B1)(pod, view)
    ];
}
function podProblems(workload, pod, view) {
    const problems = find(workload, pod, view).filter((problem)=>problem !== undefined);
    const root = problems.some(({ code })=>MAY_LACK_MEMORY.includes(code)) && (0,exits/* tinyMemoryLimit */.Rh)(pod);
    return (root ? [
        root
    ] : problems).map((problem)=>({
            ...problem,
            pod
        }));
}
/** For a pod that is ready, but not for long enough: it may be between two crashes. */ function recentExits(pod, view) {
    return (0,diagnosis_container/* containerContextsOf */.hM)(pod, view).flatMap((context)=>{
        const problem = (0,exits/* exitProblem */.a2)(context);
        return problem ? [
            {
                ...problem,
                pod,
                container: context.container.name
            }
        ] : [];
    });
}


/***/ }),

/***/ 9025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ probeKill),
/* harmony export */   $p: () => (/* binding */ failedAtMs),
/* harmony export */   K9: () => (/* binding */ readinessProblem),
/* harmony export */   Tj: () => (/* binding */ gateProblem),
/* harmony export */   ZT: () => (/* binding */ mayBeNodeKill),
/* harmony export */   dJ: () => (/* binding */ failuresOf)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _container_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6711);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2931);
// Probes that kill a container or keep it unready, and readiness gates.



/** The exit codes of a program that got SIGTERM or SIGKILL. */ const STOPPED = [
    0,
    137,
    143
];
const REMEDIES = {
    liveness: "Check the probe's port and path. If the program is only slow to start, add a `startupProbe`.",
    startup: "Check the probe's port and path. If the program needs longer, raise its `failureThreshold`.",
    readiness: "Check the probe's port and path against what the program serves. If it needs longer, raise `timeout`."
};
function failuresOf(events, probe) {
    return (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .matching */ .wC)(events, new RegExp(`^Unhealthy: ${probe} probe`, 'i'));
}
/** How far into the container's current run that probe was last seen to fail. */ function failedAtMs({ events, status }, probe) {
    const last = failuresOf(events, probe).at(-1);
    return (last ? (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .lastSeen */ .YO)(last) : 0) - Date.parse(status.state?.running?.startedAt ?? '');
}
function timingOf({ container }, probe) {
    const { initialDelaySeconds = 0, periodSeconds = 10, failureThreshold = 3 } = container[`${probe}Probe`] ?? {};
    return {
        threshold: failureThreshold,
        periodMs: periodSeconds * 1000,
        earliestKillMs: (initialDelaySeconds + periodSeconds * (failureThreshold - 1)) * 1000
    };
}
function probeProblem({ container, path }, probe, title, event) {
    return {
        code: `${probe}-probe`,
        title,
        detail: event?.message,
        detailIsOutput: Boolean(container[`${probe}Probe`]?.exec),
        remedy: REMEDIES[probe],
        podField: [
            ...path,
            `${probe}Probe`
        ]
    };
}
/** Times are in whole seconds. A run without them may have lasted. */ function lastedUntilKill(context, probe, exit) {
    return !((0,_container_js__WEBPACK_IMPORTED_MODULE_0__/* .durationMs */ .pc)(exit) < timingOf(context, probe).earliestKillMs - 1000);
}
/** Reads both the `Killing` event and the probe's failures, because a node drops events once it has sent many. */ function wasKilledBy(context, probe, exit) {
    const isOfThatRun = (event)=>event !== undefined && (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .lastSeen */ .YO)(event) >= Date.parse(exit.startedAt ?? '');
    if (isOfThatRun((0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .latest */ .IW)(context.events, new RegExp(`^Killing: .* failed ${probe} probe`)))) return true;
    const failures = failuresOf(context.events, probe);
    const { threshold } = timingOf(context, probe);
    if (!lastedUntilKill(context, probe, exit)) return false;
    const [enough, stopped] = [
        (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .timesSeen */ .ss)(failures) >= threshold,
        STOPPED.includes(exit.exitCode)
    ];
    // A startup probe also fails while a program crashes by itself; then the exit code is the program's own.
    return probe === 'liveness' && isOfThatRun(failures.at(-1)) ? enough || stopped : enough && stopped;
}
/** Whether it ended as a container does that the node kills for a probe or for its `postStart` hook. */ function mayBeNodeKill(context, exit) {
    const { container } = context;
    const hadTime = [
        'liveness',
        'startup'
    ].some((probe)=>container[`${probe}Probe`] && lastedUntilKill(context, probe, exit));
    return STOPPED.includes(exit.exitCode) && (hadTime || container.lifecycle?.postStart !== undefined);
}
function probeKill(context, exit) {
    const probe = [
        'liveness',
        'startup'
    ].find((each)=>wasKilledBy(context, each, exit));
    if (!probe) return undefined;
    const { threshold, periodMs, earliestKillMs } = timingOf(context, probe);
    const title = `${(0,_container_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(context)} was killed because its ${probe} probe failed.`;
    const isAboutToKill = failedAtMs(context, probe) > Math.max(0, earliestKillMs - periodMs);
    return {
        ...probeProblem(context, probe, title, failuresOf(context.events, probe).at(-1)),
        failingMs: threshold * periodMs,
        // The node restarts it at once, so it is nearly always running. Only its first retry is awaited.
        trying: Boolean(context.status.state?.running) && !isAboutToKill && (0,_container_js__WEBPACK_IMPORTED_MODULE_0__/* .newRestarts */ .Dr)(context) <= 1
    };
}
function readinessProblem(context) {
    const { container, status } = context;
    const probe = status.started === false && container.startupProbe ? 'startup' : 'readiness';
    if (!status.state?.running || status.ready || !container[`${probe}Probe`]) return undefined;
    const title = `${(0,_container_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(context)} is running, but its ${probe} probe does not pass.`;
    const event = failuresOf(context.events, probe).at(-1);
    return {
        ...probeProblem(context, probe, title, event),
        healing: 'usually',
        reason: 'NotReady',
        log: 'current'
    };
}
function gateProblem(pod) {
    const gate = pod.spec?.readinessGates?.find(({ conditionType })=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn)(pod, conditionType))?.conditionType;
    if (!gate || !(0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn)(pod, 'ContainersReady')) return undefined;
    return {
        code: 'readiness-gate',
        title: `The containers are ready, but the readiness gate \`${gate}\` is not.`,
        detail: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionOf */ .rI)(pod, gate)?.message ?? (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionOf */ .rI)(pod, 'Ready')?.message,
        remedy: "Check the controller that sets this condition, often a load balancer's, and its health check.",
        podField: [
            'readinessGates',
            {
                conditionType: gate
            }
        ],
        reason: 'ReadinessGatesNotReady'
    };
}


/***/ }),

/***/ 6992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ missingObject),
/* harmony export */   t: () => (/* binding */ referenceProblem)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _model_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6532);
/* harmony import */ var _missing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6132);
// A missing Secret, ConfigMap or key, named by a variable or by a volume.



function missingObject(pod, use) {
    return {
        ...(0,_missing_js__WEBPACK_IMPORTED_MODULE_1__/* .doesNotExist */ .WG)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .beside */ .vY)(pod, use.kind, use.name)),
        key: `${use.kind}/${use.name}`,
        podField: use.path
    };
}
function missingKey(pod, use, key) {
    return {
        ...(0,_missing_js__WEBPACK_IMPORTED_MODULE_1__/* .lacksKey */ .YR)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .beside */ .vY)(pod, use.kind, use.name), key),
        key: `${use.kind}/${use.name}/${key}`,
        podField: use.keys.find((entry)=>entry.key === key)?.path
    };
}
/** `message` is the kubelet's, about that container or volume. */ function referenceProblem(pod, message, where) {
    const uses = (0,_model_references_js__WEBPACK_IMPORTED_MODULE_0__/* .configUsesOf */ .E)(pod.spec).filter((use)=>use.container === where.container && use.volume === where.volume);
    const [, kind, name] = /(secret|configmap)s? "([^"]+)" not found/.exec(message) ?? [];
    const absent = uses.find((use)=>use.kind.toLowerCase() === kind && use.name === name && !use.optional);
    if (absent) return missingObject(pod, absent);
    const [, envKey, holder] = /couldn't find key (\S+) in \w+ \S+\/(\S+)/.exec(message) ?? [];
    const key = envKey ?? /references non-existent (?:config|secret) key: ([\w.-]+)/.exec(message)?.[1];
    const lacking = uses.find((use)=>(holder ?? use.name) === use.name && use.keys.some((entry)=>entry.key === key));
    return lacking && key ? missingKey(pod, lacking, key) : undefined;
}


/***/ }),

/***/ 1485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ resourceField),
/* harmony export */   AB: () => (/* binding */ hasRoom),
/* harmony export */   og: () => (/* binding */ refusedByQuota)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8360);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
/* harmony import */ var _model_quantity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4843);
// Requests, limits and quotas as numbers.



/** That request or limit, in the container that has the most of it, or the least. */ function resourceField(spec, list, resource, extreme = 'most') {
    const sign = extreme === 'most' ? -1 : 1;
    const [found] = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(spec).map(({ container, path })=>({
            path,
            amount: (0,_model_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .parseQuantity */ .L)(container.resources?.[list]?.[resource])
        })).filter(({ amount })=>amount >= 0).sort((a, b)=>sign * (a.amount - b.amount));
    return [
        ...found?.path ?? [
            'containers',
            0
        ],
        'resources',
        list,
        resource
    ];
}
/** From "exceeded quota: team, requested: pods=1,cpu=2, used: \u2026". */ function refusedByQuota(message = '') {
    const [, quota, requested] = /exceeded quota: (\S+), requested: (\S+),/.exec(message) ?? [];
    return quota && requested ? {
        quota,
        requested: requested.split(',').map((pair)=>pair.split('='))
    } : undefined;
}
function hasRoom(quota, requested) {
    return requested.every(([resource = '', wanted])=>{
        const stated = (field)=>(0,_model_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .parseQuantity */ .L)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(quota, [
                'status',
                field,
                resource
            ]));
        return stated('used') + (0,_model_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .parseQuantity */ .L)(wanted) <= stated('hard');
    });
}


/***/ }),

/***/ 8622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dq: () => (/* binding */ selectsNoPods),
/* harmony export */   hs: () => (/* binding */ unknownPortName),
/* harmony export */   ku: () => (/* binding */ closedPort),
/* harmony export */   rC: () => (/* binding */ unknownServicePort)
/* harmony export */ });
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6993);
/* harmony import */ var _model_services_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3674);
/* harmony import */ var _model_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9818);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9377);
// Why traffic cannot arrive: at a Service's pods, or from an Ingress or a route at its Service.




/** "Did you mean", else what there is, else nothing. */ function choices(typed, offered, lead) {
    const all = [
        ...new Set(offered.flatMap((each)=>each ? [
                String(each)
            ] : []))
    ];
    const guess = typeof typed === 'string' ? (0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(typed, all) : '';
    return guess || all.length === 0 ? guess : `${lead} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(all.map((each)=>`\`${each}\``))}. `;
}
/** `nearby` are the pods that it may have been meant for. */ function selectsNoPods(service, nearby) {
    const selector = (0,_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .podSelectorOf */ .cd)(service) ?? {};
    const terms = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .f)(selector);
    const present = nearby.flatMap(({ metadata })=>(0,_model_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .f)(metadata?.labels));
    const stray = terms.findIndex((term)=>!present.includes(term));
    return {
        code: 'no-endpoints',
        title: `It selects no pods: none has \`${terms.join(',')}\`.`,
        remedy: `${stray < 0 ? '' : (0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .a)(terms[stray] ?? '', present)}Make the selector match the labels of a pod template.`,
        field: [
            'spec',
            'selector',
            ...stray < 0 ? [] : Object.keys(selector).slice(stray, stray + 1)
        ]
    };
}
function unknownPortName(port, pods) {
    const names = pods.flatMap(_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .containerPortsOf */ .XZ).map(({ name })=>name);
    return {
        code: 'no-endpoints',
        title: `Its port ${port.port} leads nowhere: none of its pods has a port named \`${(0,_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .targetOf */ .$r)(port)}\`.`,
        remedy: `${choices((0,_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .targetOf */ .$r)(port), names, 'They have')}Correct \`targetPort\`, or give the container's port that name.`,
        field: (0,_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .targetField */ .YV)(port)
    };
}
function closedPort(port, pods, detail) {
    const numbers = pods.flatMap((pod)=>[
            ...(0,_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .containerPortsOf */ .XZ)(pod).map(({ containerPort })=>containerPort),
            ...(0,_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .probedPortsOf */ ._0)(pod).filter((each)=>typeof each === 'number')
        ]);
    return {
        code: 'port-closed',
        title: `Its port ${port.port} leads nowhere: nothing listens on port ${(0,_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .targetOf */ .$r)(port)} of its pods.`,
        detail,
        remedy: `${choices((0,_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .targetOf */ .$r)(port), numbers, 'They declare or probe')}Correct \`targetPort\`, or make the server listen there, and not only on 127.0.0.1. If it opens the port late, give it a readiness probe.`,
        field: (0,_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .targetField */ .YV)(port)
    };
}
function unknownServicePort(service, { value, path }) {
    const offered = (0,_model_services_js__WEBPACK_IMPORTED_MODULE_0__/* .portsOf */ .a5)(service).map(({ name, port })=>typeof value === 'string' ? name ?? port : port);
    return {
        code: 'missing-backend',
        title: `Service \`${service.metadata.name}\` has no port \`${value}\`.`,
        remedy: `${choices(value, offered, 'It has')}Name a \`port\` of the Service, not of its pods.`,
        field: path
    };
}


/***/ }),

/***/ 3425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ unexplained),
/* harmony export */   iy: () => (/* binding */ stallProblem),
/* harmony export */   tn: () => (/* binding */ awaitedContainer)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(902);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _container_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6711);
/* harmony import */ var _pod_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8171);
// Rollouts that stand still although no new pod has a fault.







/** A StatefulSet touches no pod while one of its pods is unready, not even to fix that one. */ function blockingPod(workload, old, view, writtenAt) {
    const pod = old.find((each)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .isReady */ .i_)(each));
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(workload) !== _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .STATEFUL_SET */ .cw || !pod) return undefined;
    const own = (0,_pod_js__WEBPACK_IMPORTED_MODULE_4__/* .podProblems */ .U)(workload, pod, view)[0];
    const { name, namespace } = pod.metadata;
    return {
        code: 'blocked-by-old-pod',
        healing: !own || (0,_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .healingOf */ .SE)(own) === 'usually' ? 'usually' : undefined,
        title: `The rollout is stuck behind \`${name}\`, a pod of an old revision that is not ready.`,
        detail: own && [
            own.title.replaceAll('`', ''),
            own.detail
        ].filter(Boolean).join(' '),
        remedy: `A StatefulSet does not replace such a pod by itself. Delete it: \`kubectl -n ${namespace} delete pod ${name}\`.`,
        field: [
            'spec',
            workload.spec?.podManagementPolicy === 'Parallel' ? 'updateStrategy' : 'podManagementPolicy'
        ],
        detailIsOutput: own?.detailIsOutput,
        pod,
        reason: own?.reason ?? 'NotReady',
        // A new template cannot cure an old pod, so its next try is not awaited for that.
        triedAt: own?.triedAt && Math.max(own.triedAt, writtenAt),
        trying: own?.trying
    };
}
function terminatingPod(pod) {
    const { name, finalizers = [], deletionGracePeriodSeconds } = pod.metadata;
    const held = finalizers.length > 0;
    return {
        code: 'old-pod-not-stopping',
        title: `The rollout waits for the old pod \`${name}\`, which is still terminating.`,
        detail: held ? `Its finalizers: ${finalizers.join(', ')}.` : undefined,
        remedy: held ? 'Check the controller that should remove the finalizer.' : `It has ${deletionGracePeriodSeconds} s to stop. Make the program end on SIGTERM, or lower \`terminationGracePeriodSeconds\`; past that time, check its node.`,
        podField: [
            'terminationGracePeriodSeconds'
        ],
        pod,
        reason: 'Terminating'
    };
}
function stallProblem(workload, groups, view, writtenAt) {
    const rollsOn = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(workload) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .DEPLOYMENT */ .uH && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(workload, [
        'spec',
        'strategy',
        'type'
    ]) !== 'Recreate';
    if (rollsOn || (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .podsIn */ .Y4)(groups, 'new').some((pod)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .isReady */ .i_)(pod) && !(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .hasEnded */ .hY)(pod))) return undefined;
    const old = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .podsIn */ .Y4)(groups, 'old');
    const stopping = old.find(_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isDeleting */ .p8);
    return stopping ? terminatingPod(stopping) : blockingPod(workload, old, view, writtenAt);
}
/** Points at the pod's first unready container, or else its main one. */ function awaitedContainer(pod) {
    const waited = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .statusesOf */ .CB)(pod).find(({ ready })=>!ready);
    const found = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .containersOf */ .Mz)(pod.spec).find(({ container })=>container.name === waited?.name);
    const isInit = found?.path[0] === 'initContainers' && !found.container.restartPolicy && waited?.state?.running;
    return {
        pod,
        container: waited?.name ?? pod.spec?.containers[0]?.name,
        reason: pod.status?.reason ?? pod.status?.phase,
        log: 'current',
        ...isInit && {
            title: `${(0,_container_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(found)} has not finished.`,
            podField: (0,_container_js__WEBPACK_IMPORTED_MODULE_3__/* .programField */ .Ro)(found)
        }
    };
}
/** For an object that is not done, when no rule knows why: its pod's events and log are still shown. */ function unexplained({ state, groups, message }) {
    if (state === 'paused') {
        const remedy = 'Resume or promote it (`command: promote`). To end the step green at a pause, set `on-pause: succeed`.';
        return {
            code: 'paused',
            title: 'It is paused until a person acts.',
            detail: message,
            remedy,
            field: [
                'spec',
                'paused'
            ]
        };
    }
    const pods = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .podsIn */ .Y4)(groups, 'new');
    const pod = pods.find((each)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .isReady */ .i_)(each) && each.status?.phase !== 'Succeeded') ?? pods.find((each)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .hasEnded */ .hY)(each));
    const failed = state === 'failed';
    return {
        code: 'not-ready',
        healing: failed ? 'never' : undefined,
        title: failed ? 'It failed.' : 'It is not ready yet.',
        detail: [
            message,
            pod?.status?.message
        ].filter(Boolean).join(': '),
        remedy: failed ? 'See its events and its log.' : 'See its events and its log. If it is only slow, raise `timeout`.',
        ...pod && awaitedContainer(pod)
    };
}


/***/ }),

/***/ 5401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ claimProblems),
/* harmony export */   u: () => (/* binding */ claimProblem)
/* harmony export */ });
/* harmony import */ var _model_claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8975);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2931);
/* harmony import */ var _missing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6132);
// Claims that are missing or not bound.





const CLASS_FIELD = [
    'spec',
    'storageClassName'
];
function pendingReason(claim, view) {
    const name = (0,_model_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .classNameOf */ .JU)(claim);
    const events = view.events(claim);
    const failure = (0,_events_js__WEBPACK_IMPORTED_MODULE_3__/* .latest */ .IW)(events, /^ProvisioningFailed/);
    const detail = (failure ?? events.at(-1))?.message;
    const seen = view.sees(_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .STORAGE_CLASS */ .fJ, undefined);
    const wantsVolume = claim.spec?.volumeName;
    if (!wantsVolume && name && (seen ? !(0,_model_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .classOf */ .Kl)(claim, view) : /storageclass\S* ".*" not found/.test(detail ?? ''))) {
        const { title, ...problem } = (0,_missing_js__WEBPACK_IMPORTED_MODULE_2__/* .doesNotExist */ .WG)({
            groupKind: _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .STORAGE_CLASS */ .fJ,
            name
        });
        return {
            ...problem,
            why: title.replace(/\.$/, ''),
            detail
        };
    }
    const isDefault = (each)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(each, 'storageclass.kubernetes.io/is-default-class') === 'true';
    if (!wantsVolume && name === undefined && !view.list(_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .STORAGE_CLASS */ .fJ, undefined).some(isDefault)) {
        const why = 'it names no StorageClass, and the cluster has no default one';
        return {
            code: 'no-default-storage-class',
            why,
            detail,
            remedy: 'Set `storageClassName`, or mark a class as the default.'
        };
    }
    if (failure) {
        const remedy = "The provisioner keeps trying. Check the claim's size and access mode, and the storage quota.";
        return {
            code: 'provisioning-failed',
            why: 'its provisioner reports an error',
            detail,
            remedy
        };
    }
    if (wantsVolume || !name || (0,_model_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .classOf */ .Kl)(claim, view)?.provisioner === 'kubernetes.io/no-provisioner') {
        const remedy = 'Provide a free PersistentVolume of that class, size and access mode.';
        return {
            code: 'claim-pending',
            why: 'no PersistentVolume matches it',
            detail,
            remedy,
            stuck: true
        };
    }
    const remedy = `Check that the provisioner of class \`${name}\` is running.`;
    return {
        code: 'claim-pending',
        why: 'no volume has been provisioned yet',
        detail,
        remedy
    };
}
/** `why` is the reason alone, for the table of unbound claims. */ function claimProblem(claim, view) {
    const name = claim.metadata.name;
    if (claim.status?.phase === 'Lost') {
        const why = 'its PersistentVolume is gone or belongs to another';
        return {
            why,
            code: 'claim-lost',
            title: `Claim \`${name}\` is Lost: ${why}.`,
            detail: view.events(claim).at(-1)?.message,
            remedy: `Restore PersistentVolume \`${claim.spec?.volumeName}\`, or delete the claim to start with an empty one.`,
            culprit: claim
        };
    }
    if (claim.status?.phase === 'Bound' || (0,_model_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .awaitsConsumer */ .QY)(claim, view)) return undefined;
    const problem = pendingReason(claim, view);
    return {
        ...problem,
        title: `Claim \`${name}\` is not bound: ${problem.why}.`,
        culprit: claim,
        field: CLASS_FIELD
    };
}
function missingClaim({ ref }, podField) {
    return {
        ...(0,_missing_js__WEBPACK_IMPORTED_MODULE_2__/* .doesNotExist */ .WG)(ref),
        key: ref.name,
        podField
    };
}
/** The claim's problem, pointing at whatever made the claim. */ function usedClaimProblem(workload, use, view, refusal) {
    const claim = view.get(use.ref);
    const volume = [
        'volumes',
        {
            name: use.volume
        }
    ];
    const podField = [
        ...volume,
        'persistentVolumeClaim',
        'claimName'
    ];
    if (!claim) {
        const absent = refusal.includes(`persistentvolumeclaim "${use.ref.name}" not found`);
        return absent && !use.ephemeral ? missingClaim(use, podField) : undefined;
    }
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isDeleting */ .p8)(claim)) return {
        ...missingClaim(use, podField),
        title: `Claim \`${use.ref.name}\` is being deleted.`,
        missing: undefined
    };
    const problem = claimProblem(claim, view);
    if (!problem) return undefined;
    const perPod = {
        ...problem,
        culprit: undefined,
        key: `${problem.code}/${use.volume}`
    };
    if (use.ephemeral) return {
        ...perPod,
        field: undefined,
        podField: [
            ...volume,
            'ephemeral',
            'volumeClaimTemplate',
            ...CLASS_FIELD
        ]
    };
    const templates = workload.spec?.volumeClaimTemplates ?? [];
    const index = templates.findIndex(({ metadata })=>metadata?.name === use.volume);
    return index < 0 ? {
        ...problem,
        podField
    } : {
        ...perPod,
        field: [
            'spec',
            'volumeClaimTemplates',
            index,
            ...CLASS_FIELD
        ]
    };
}
/** For a pod that has no node yet. */ function claimProblems(workload, pod, view) {
    const { reason = 'Pending', message = '' } = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .conditionOf */ .rI)(pod, 'PodScheduled') ?? {};
    return (0,_model_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .claimsOf */ .ds)(pod).flatMap((use)=>{
        const problem = usedClaimProblem(workload, use, view, message);
        return problem ? [
            {
                ...problem,
                detail: problem.detail ?? (message || undefined),
                reason
            }
        ] : [];
    });
}


/***/ }),

/***/ 8467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ conditionsIn),
/* harmony export */   O$: () => (/* binding */ allConditions),
/* harmony export */   Xr: () => (/* binding */ silentParents),
/* harmony export */   bG: () => (/* binding */ isEarlier),
/* harmony export */   hx: () => (/* binding */ conditionReadings)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8360);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5701);
// Conditions of any kind, at the top of a status or per parent, read by their names.


/** When one of these is False, the controller has refused the spec. */ const ACCEPTANCE = new Set([
    'Accepted',
    'Admitted',
    'ResolvedRefs',
    'Valid',
    'Synced',
    'Reconciled'
]);
/** `Ready` sums up all others but these, which can be False while the earlier spec still serves. */ const BESIDE_READY = new Set([
    ...ACCEPTANCE,
    'Programmed',
    'Succeeded'
]);
/** Lists whose entries have conditions of their own: Gateway API's, and an OpenShift Route's. */ const SECTIONS = [
    'parents',
    'ancestors',
    'listeners',
    'ingress'
];
function conditionsIn(holder) {
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(holder, [
        'conditions'
    ])).filter(({ type })=>typeof type === 'string');
}
/** Whether an `observedGeneration`, a number or its digits, is about an earlier spec. Any other value, such as a hash, is ignored. */ function isEarlier(stamp, generation) {
    return /^-?\d+$/.test(String(stamp)) && Number(stamp) < generation;
}
function holds(condition) {
    return String(condition.status).toLowerCase() === 'true';
}
function stateOf(condition) {
    const { type, reason, severity } = condition;
    const words = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(type);
    const failed = severity === 'Error' || (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .meansFailure */ .RC)(reason);
    if (/\b(?:stalled|terminal)$/.test(words)) return holds(condition) ? 'stalled' : undefined;
    if (/\b(?:not|partially) ready$|\bunavailable$/.test(words)) return holds(condition) ? (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .meansInProgress */ .x6)(reason) ? 'pending' : 'failing' : undefined;
    if ((0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .meansFailure */ .RC)(type)) return holds(condition) ? 'failing' : undefined;
    // Crossplane sets this after any pass without errors, often before Ready.
    if (type === 'Synced' && reason === 'ReconcileSuccess') return undefined;
    if ((0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .meansSuccess */ .SU)(type)) {
        if (holds(condition)) return /\bfailed$/.test((0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(reason)) ? 'failing' : 'ready';
        const refused = ACCEPTANCE.has(type) && condition.status === 'False' && !(0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .meansInProgress */ .x6)(reason);
        return failed || refused ? 'failing' : 'pending';
    }
    if (type === 'Progressing' && condition.status === 'Unknown') return 'pending';
    if (!holds(condition)) return failed ? 'failing' : (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .isMilestone */ .Jw)(type) ? 'pending' : undefined;
    // Operators that are built with Ansible say this during a run, and `Successful` after it.
    if (type === 'Running' && reason === 'Running') return 'pending';
    // A Deployment, and whatever copies its conditions, stays Progressing once it is done.
    return (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .meansInProgress */ .x6)(type) && !(0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .meansSuccess */ .SU)(reason) ? 'pending' : undefined;
}
function readingsOf(conditions, generation, where = '') {
    const ready = conditions.find(({ type })=>type === 'Ready');
    const current = conditions.filter(({ observedGeneration })=>!isEarlier(observedGeneration, generation));
    const isStale = ready ? !current.includes(ready) : current.length === 0 && conditions.length > 0;
    const counts = (condition)=>{
        if (!ready || !holds(ready) || condition === ready) return true;
        if (/^(?:Not|Partially)Ready$/.test(condition.type) || condition.severity === 'Info') return false;
        return holds(condition) || BESIDE_READY.has(condition.type) && condition.status === 'False';
    };
    // Ready goes first, because its message usually explains the most.
    const readings = current.filter(counts).sort((a, b)=>Number(b === ready) - Number(a === ready)).flatMap((condition)=>{
        const state = stateOf(condition);
        const text = `${where}${condition.type}=${condition.status}${condition.reason ? ` (${condition.reason})` : ''}`;
        return state ? [
            {
                state,
                text,
                detail: typeof condition.message === 'string' ? condition.message : undefined
            }
        ] : [];
    });
    return isStale ? [
        {
            state: 'pending',
            text: `${where}conditions are about an earlier generation`
        },
        ...readings
    ] : readings;
}
function parentKey(ref, route) {
    const { namespace = route.metadata.namespace, name, sectionName } = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(ref) ? ref : {};
    return JSON.stringify([
        namespace,
        name,
        sectionName
    ]);
}
function sectionsOf(object) {
    return SECTIONS.flatMap((list)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(object.status, [
            list
        ])));
}
function parentsOf(route) {
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(route.spec, [
        'parentRefs'
    ]));
}
/** The parents that a route names, and that have written nothing in its status. */ function silentParents(route) {
    const answered = new Set(sectionsOf(route).map(({ parentRef })=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(parentRef, [
            'name'
        ])));
    return parentsOf(route).flatMap(({ name })=>answered.has(name) ? [] : [
            String(name)
        ]);
}
function allConditions(object) {
    return [
        object.status,
        ...sectionsOf(object)
    ].flatMap(conditionsIn);
}
function conditionReadings(object, generation) {
    const wanted = new Set(parentsOf(object).map((ref)=>parentKey(ref, object)));
    const perSection = sectionsOf(object).flatMap((section)=>{
        const conditions = conditionsIn(section);
        // Controllers leave behind the entry of a parent that the route no longer names.
        const isLeftOver = section.parentRef !== undefined && !wanted.has(parentKey(section.parentRef, object)) && conditions.every(({ observedGeneration })=>isEarlier(observedGeneration, generation));
        const name = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(section.parentRef ?? section.ancestorRef ?? section, [
            'name'
        ]);
        return isLeftOver ? [] : readingsOf(conditions, generation, typeof name === 'string' ? `${name}: ` : '');
    });
    return [
        ...readingsOf(conditionsIn(object.status), generation),
        ...perSection
    ];
}


/***/ }),

/***/ 358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ isUnconfirmed),
/* harmony export */   N5: () => (/* binding */ waitBriefly),
/* harmony export */   NA: () => (/* binding */ awaitFreshStatus),
/* harmony export */   eZ: () => (/* binding */ awaitedGeneration),
/* harmony export */   jw: () => (/* binding */ REACTION_MS),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _workload_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3572);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8467);
// Whether a status of unknown shape is about the spec that we await.




/** How long a controller gets to replace a status that does not say which generation it is about. */ const REACTION_MS = 5000;
/** Without a status subresource every status write raises the generation, so only that of our own write is awaited. */ function awaitedGeneration(object, { hasStatus, written, pinned }) {
    return (hasStatus ? object.metadata.generation : written ? pinned.metadata.generation : 0) ?? 0;
}
/** Every generation that the status claims to be about. */ function observedGenerations(object) {
    return [
        object.status,
        ...(0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .allConditions */ .O$)(object)
    ].map((holder)=>String((0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(holder, [
            'observedGeneration'
        ]))).filter((value)=>/^-?\d+$/.test(value)).map(Number);
}
function isBlank(status) {
    return !(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(status) || Object.keys(status).length === 0;
}
/** Progressing, until `elapsedMs` reaches `limitMs`. */ function waitBriefly(message, elapsedMs, limitMs) {
    return elapsedMs < limitMs ? {
        state: 'progressing',
        message,
        recheckInMs: limitMs - elapsedMs
    } : undefined;
}
/** Where there is a `Ready` condition, a change elsewhere in the status is no answer: it may be a timestamp. */ function answerOf({ status }) {
    return (0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionsIn */ .AV)(status).find(({ type })=>type === 'Ready') ?? status;
}
/** We changed the spec, and the status, which names no generation, still gives the answer from before. */ function isUnconfirmed(object, { written, pinned }) {
    return written && (pinned.metadata.generation ?? 1) > 1 && !isBlank(object.status) && observedGenerations(object).length === 0 && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(answerOf(object), answerOf(pinned));
}
/** Undefined once the status may be believed. */ function awaitFreshStatus(object, expected) {
    const observed = observedGenerations(object);
    if (observed.length > 0 && Math.max(...observed) < awaitedGeneration(object, expected)) {
        return {
            state: 'progressing',
            message: _workload_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_OBSERVED */ .Dm
        };
    }
    return isUnconfirmed(object, expected) ? waitBriefly(_workload_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_OBSERVED */ .Dm, expected.waitedMs, REACTION_MS) : undefined;
}


/***/ }),

/***/ 5701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jw: () => (/* binding */ isMilestone),
/* harmony export */   RC: () => (/* binding */ meansFailure),
/* harmony export */   SU: () => (/* binding */ meansSuccess),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   jT: () => (/* binding */ isAboutThePast),
/* harmony export */   x6: () => (/* binding */ meansInProgress)
/* harmony export */ });
// What the words in a status of unknown shape mean.
/** `ErrRegisterACMEAccount` and `HEALTH_ERR` as lower-case words, so that patterns can match whole ones. */ function wordsOf(text) {
    return (typeof text === 'string' ? text : '').replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$2 ').replace(/[^A-Za-z\d]+/g, ' ').trim().toLowerCase();
}
const FAILURE = /(?<!\b(?:no|not|without) )\b(?:fail(?:ed|ure|ures|ing)?|err|errors?|errored|exception|invalid|degraded|unhealthy|rejected|denied|forbidden|unauthorized|unreachable|unsupported|exceeded|timeout|timed out|aborted|conflict(?:ed)?|crash(?:ed)?|broken|mismatch|limit reached|unable|non compliant|not (?:found|allowed|permitted))\b/;
function meansFailure(text) {
    return FAILURE.test(wordsOf(text));
}
const UNDER_WAY = /\b(?:pending|waiting|queued|in progress|rolling update|(?:progress|reconcil|creat|updat|upgrad|provision|initiali[sz]|install|deploy|start|restart|scal|migrat|restor|process|apply|configur|bootstrapp|prepar|stopp|delet|terminat)ing)\b/;
function meansInProgress(text) {
    return UNDER_WAY.test(wordsOf(text));
}
const ACHIEVED = /\b(?:ready|available|healthy|synced|synchronized|succeeded|success(?:ful)?|completed?|accepted|admitted|programmed|valid|established|reconciled|applied|deployed|installed|configured|provisioned|compliant|bound|up to date|resolved refs)$/;
/** Whether its last word names what a controller works towards. */ function meansSuccess(text) {
    return ACHIEVED.test(wordsOf(text));
}
const MILESTONE = /\b(?:initiali[sz]ed|scheduled|launched|registered|created|started|connected|reachable|discoverable|adopted|attached|approved|authenticated|verified|validated|published|issued)$/;
/** Whether it names a step on the way. Without it the object is not ready; with it, it need not be. */ function isMilestone(text) {
    return MILESTONE.test(wordsOf(text));
}
/** Fields such as `lastError` are about earlier work, and a later success does not always clear them. */ function isAboutThePast(field) {
    return /^(?:last|previous|history)\b/.test(wordsOf(field));
}


/***/ }),

/***/ 7829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ deadlineOf)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5473);

/** For a workload that reports its progress deadline as a Deployment does. */ function deadlineOf(workload) {
    const condition = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionOf */ .rI)(workload, 'Progressing');
    if (condition?.reason !== 'ProgressDeadlineExceeded') return undefined;
    const seconds = workload.spec?.progressDeadlineSeconds ?? 600;
    return {
        code: 'progress-deadline',
        healing: 'never',
        title: `The rollout made no progress for ${seconds} s, its progress deadline.`,
        detail: condition.message,
        remedy: 'Fix what keeps the new pods from turning ready, or raise `progressDeadlineSeconds` if they are only slow.',
        field: [
            'spec',
            'progressDeadlineSeconds'
        ]
    };
}


/***/ }),

/***/ 1135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _s: () => (/* binding */ supersession),
/* harmony export */   jo: () => (/* binding */ deletion),
/* harmony export */   ks: () => (/* binding */ isRedeployed),
/* harmony export */   zT: () => (/* binding */ superseded)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9803);
/* harmony import */ var _model_normal_form_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2320);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7490);
// Checks that come before any kind's rule: is this still the object, and the revision, that the run pinned?






const RESTART = /restart|reload/i;
/** The template's annotations that came with a manifest: those of a manager that also owns the template's labels. */ function statedAnnotations(object) {
    return object.metadata.managedFields?.flatMap((entry)=>{
        const owned = (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(entry)['f:spec']?.['f:template']?.['f:metadata'];
        return owned?.['f:labels'] ? Object.keys(owned['f:annotations'] ?? {}).map((key)=>key.slice(2)) : [];
    });
}
const imagesIn = (object)=>(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .containersIn */ .Kd)(object).map(({ image })=>image);
/**
 * Whether someone has deployed another pod template since `ours`. A controller has not if it writes the template back
 * in its normal form, restarts the pods with an annotation, or adds a key or a variable that matches one of `marks`.
 */ function isRedeployed(ours, current, marks) {
    const before = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .templateOf */ .kW)(ours);
    if (!before) return false;
    const stated = [
        ...statedAnnotations(ours) ?? Object.keys(before.metadata?.annotations ?? {}),
        ...statedAnnotations(current) ?? []
    ];
    const compared = [
        _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.restartedFor,
        ...stated.filter((name)=>!RESTART.test(name))
    ];
    const essence = (template)=>({
            labels: template?.metadata?.labels,
            stated: compared.map((name)=>template?.metadata?.annotations?.[name]),
            spec: template?.spec
        });
    return !(0,_model_normal_form_js__WEBPACK_IMPORTED_MODULE_3__/* .meansTheSame */ .Y)(essence(before), essence((0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .templateOf */ .kW)(current)), marks);
}
function isReplaced(pinned, current, marks) {
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(current);
    if (groupKind === 'Pod') return imagesIn(pinned).join() !== imagesIn(current).join();
    // A queue may edit the template of a Job that it has yet to start.
    if (groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .JOB */ .cJ || pinned.metadata.generation === current.metadata.generation) return false;
    return isRedeployed(pinned, current, marks);
}
/** `why` is a clause in our own words. */ function superseded(why) {
    const remedy = 'If that was a later run, see its result. Put deploys in one `concurrency` group to keep them apart.';
    return {
        state: 'superseded',
        message: why,
        problems: [
            {
                code: 'superseded',
                healing: 'never',
                title: `It was superseded: ${why}.`,
                remedy
            }
        ]
    };
}
/** Set if someone else has replaced the pod template. A change of replicas is none of that. */ function supersession(pinned, current, marks) {
    if (!isReplaced(pinned, current, marks)) return undefined;
    const ours = imagesIn(pinned);
    const image = imagesIn(current).find((each)=>!ours.includes(each));
    const why = `someone else replaced its pod template${image ? `, which now has \`${image}\`` : ''}`;
    return {
        ...superseded(why),
        message: 'superseded by another template'
    };
}
function deletion(object) {
    const title = object.kind === 'Job' ? 'The Job was deleted before it was seen to finish.' : 'It was deleted while the run waited for it.';
    const remedy = 'Find out what deleted it, such as another workflow or a GitOps controller, and deploy again.';
    return {
        state: 'failed',
        message: 'deleted',
        problems: [
            {
                code: 'deleted',
                healing: 'never',
                title,
                remedy
            }
        ]
    };
}


/***/ }),

/***/ 9346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xX: () => (/* binding */ STATELESS),
  ZI: () => (/* binding */ builtInRuleFor),
  bC: () => (/* binding */ unjudged)
});

// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
;// CONCATENATED MODULE: ./src/health/address.js
// Services and Ingresses: ready once they have an address, if they should get one.


/** Some controllers serve Ingresses with no class. They get this long to answer. */ const UNCLAIMED_WAIT_MS = 20_000;
const WAITING = 'waiting for an address';
function addressOf(object) {
    const first = object.status?.loadBalancer?.ingress?.[0];
    return first && (first.hostname ?? first.ip ?? 'an unnamed address');
}
function noAddress(object, view, remedy, field) {
    return {
        code: 'no-address',
        title: `The ${object.kind} has no address.`,
        detail: view.events(object).at(-1)?.message,
        remedy: `${remedy} If none is ever published here, annotate it \`rollout-gate/wait: "false"\`.`,
        field: [
            'spec',
            field
        ]
    };
}
function judgeService(object, view) {
    if (object.spec?.type !== 'LoadBalancer') return {
        state: 'ready',
        message: object.spec?.type ?? 'ClusterIP'
    };
    const address = addressOf(object);
    if (address) return {
        state: 'ready',
        message: `at ${address}`
    };
    const problem = noAddress(object, view, "Check the cluster's load balancer controller and its quota.", 'type');
    return {
        state: 'progressing',
        message: WAITING,
        problems: [
            problem
        ]
    };
}
function isClaimed(object, view) {
    if ((0,model_object/* annotationOf */.lW)(object, 'kubernetes.io/ingress.class')) return true;
    // The server fills in the default class, if there is one.
    if (!object.spec?.ingressClassName) return false;
    return !view.sees(group_kinds/* INGRESS_CLASS */.PU, undefined) || view.list(group_kinds/* INGRESS_CLASS */.PU, undefined).length > 0;
}
function judgeIngress(object, view, { waitedMs, written }) {
    const address = addressOf(object);
    if (address) return {
        state: 'ready',
        message: `at ${address}`
    };
    if (!isClaimed(object, view)) {
        const left = UNCLAIMED_WAIT_MS - waitedMs;
        if (written && left > 0) return {
            state: 'progressing',
            message: WAITING,
            recheckInMs: left
        };
        return {
            state: 'applied',
            message: 'no address',
            warnings: [
                'It has no address, and no IngressClass claims it.'
            ]
        };
    }
    const name = object.spec?.ingressClassName;
    const problem = noAddress(object, view, 'Check that an ingress controller serves its class.', 'ingressClassName');
    const ref = {
        groupKind: group_kinds/* INGRESS_CLASS */.PU,
        name: name ?? ''
    };
    if (name && view.sees(group_kinds/* INGRESS_CLASS */.PU, undefined) && !view.get(ref)) {
        const title = `IngressClass \`${name}\` does not exist, so the Ingress has no address.`;
        return {
            state: 'progressing',
            message: WAITING,
            problems: [
                {
                    ...problem,
                    healing: 'might',
                    title,
                    missing: {
                        ref
                    }
                }
            ]
        };
    }
    return {
        state: 'progressing',
        message: WAITING,
        problems: [
            problem
        ]
    };
}
const service = {
    judge: judgeService
};
const ingress = {
    needs: (object)=>object.metadata.uid && object.spec?.ingressClassName && !addressOf(object) ? [
            {
                groupKind: group_kinds/* INGRESS_CLASS */.PU
            }
        ] : [],
    judge: judgeIngress
};

;// CONCATENATED MODULE: ./src/health/api.js
// The rules for CRDs, APIServices and Namespaces.

function judgeCrd(object) {
    const names = (0,model_object/* conditionOf */.rI)(object, 'NamesAccepted');
    if (names?.status !== 'False') {
        return (0,model_object/* isTrue */.Hn)(object, 'Established') ? {
            state: 'ready',
            message: 'established'
        } : {
            state: 'progressing',
            message: 'not established'
        };
    }
    const title = 'Its names are taken by another CustomResourceDefinition.';
    const remedy = 'Choose other names, or remove the other definition.';
    return {
        state: 'failed',
        message: 'names not accepted',
        problems: [
            {
                code: 'condition-failed',
                healing: 'never',
                title,
                detail: names.message,
                remedy,
                field: [
                    'spec',
                    'names'
                ]
            }
        ]
    };
}
function judgeApiService(object) {
    const available = (0,model_object/* conditionOf */.rI)(object, 'Available');
    if (available?.status === 'True') return {
        state: 'ready',
        message: 'available'
    };
    const title = 'The API is not available.';
    const remedy = 'Check the Service that it names, and the pods behind that.';
    return {
        state: 'progressing',
        message: 'not available',
        problems: available && [
            {
                code: 'not-ready',
                title,
                detail: available.message,
                remedy,
                field: [
                    'spec',
                    'service'
                ]
            }
        ]
    };
}
const crd = {
    judge: judgeCrd
};
const apiService = {
    judge: judgeApiService
};
const namespace = {
    judge: ({ status })=>status?.phase === 'Active' ? {
            state: 'ready',
            message: 'active'
        } : {
            state: 'progressing',
            message: 'not active'
        }
};

// EXTERNAL MODULE: ./src/model/claims.js
var claims = __webpack_require__(8975);
;// CONCATENATED MODULE: ./src/health/claim.js

function judge(object, view) {
    if (object.status?.phase === 'Bound') return {
        state: 'ready',
        message: 'bound'
    };
    if (object.status?.phase === 'Lost') return {
        state: 'failed',
        message: 'lost its volume'
    };
    if (!(0,claims/* awaitsConsumer */.QY)(object, view)) return {
        state: 'progressing',
        message: 'not bound'
    };
    return {
        state: 'ready',
        message: 'waits for its first pod',
        notes: [
            'It is not bound yet: its class is `WaitForFirstConsumer`, and no pod uses it.'
        ]
    };
}
const claim = {
    needs: (object)=>object.status?.phase === 'Pending' ? (0,claims/* claimInterests */.mb)(object.metadata.namespace) : [],
    judge
};

// EXTERNAL MODULE: ./src/model/nodes.js
var model_nodes = __webpack_require__(8689);
// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/health/workload.js
var workload = __webpack_require__(3572);
;// CONCATENATED MODULE: ./src/health/daemon-set.js






function groupsOf(object, view) {
    const generation = (0,model_object/* annotationOf */.lW)(object, 'deprecated.daemonset.template.generation');
    // After a return to an earlier template, its surviving pods are new again, though their generation is not.
    const hashes = view.owned(object, group_kinds/* CONTROLLER_REVISION */.Fx).filter(({ data })=>(0,pods/* isSameTemplate */.te)(data?.spec?.template, object.spec?.template)).map((revision)=>revision.metadata.labels?.['controller-revision-hash']);
    const isNew = (hash, pod)=>hashes.includes(hash) || pod.metadata.labels?.['pod-template-generation'] === generation;
    return (0,workload/* groupsByRevision */.XZ)(object, view, (hash, pod)=>(0,model_object/* isObserved */.XJ)(object) && isNew(hash, pod));
}
/** Kubernetes counts a dead node as unavailable, so with `maxUnavailable: 1` one dead node stops the update. */ function blockedByDeadNodes(dead) {
    return {
        code: 'not-ready',
        stuck: true,
        title: `No further pod is replaced, because dead nodes count against \`maxUnavailable\`: ${(0,words/* listSome */.XT)(dead)}.`,
        remedy: 'Remove the dead nodes, or raise `maxUnavailable` above their number.',
        field: [
            'spec',
            'updateStrategy'
        ]
    };
}
function daemon_set_judge(object, view, { observed, ageMs = 0, waitedMs }) {
    const all = groupsOf(object, view);
    if (!(0,model_object/* isObserved */.XJ)(object) || !object.status) return {
        state: 'progressing',
        message: workload/* NOT_OBSERVED */.Dm,
        groups: all
    };
    const { desiredNumberScheduled: nodes, currentNumberScheduled, updatedNumberScheduled: updated = 0, numberAvailable = 0, numberMisscheduled } = object.status;
    const began = Date.parse(object.metadata.creationTimestamp ?? '') + ageMs - waitedMs;
    const dead = (0,model_nodes/* deadNodes */.Gw)((0,workload/* podsOf */.EB)(object, view), view, began);
    // The status has already left out a dead node whose taint the pods do not tolerate. With no live node, all must count.
    const counted = Math.max(0, dead.length - (numberMisscheduled || 0));
    const skipped = counted < nodes ? counted : 0;
    const isJudged = (pod)=>skipped === 0 || !dead.includes((0,model_nodes/* nodeOf */.E7)(pod) ?? '');
    const groups = all.map((group)=>({
            ...group,
            pods: group.pods.filter(isJudged)
        }));
    const old = skipped > 0 ? (0,workload/* runningOldPods */.b$)(groups).length : currentNumberScheduled - updated;
    const onDelete = object.spec?.updateStrategy?.type === 'OnDelete';
    const starting = (0,pods/* podsIn */.Y4)(groups, 'new').filter((pod)=>!(0,pods/* isReady */.i_)(pod));
    // Nodes that join meanwhile are not awaited, or the wait would never end in a growing cluster.
    const joined = starting.some(pods/* restartsOf */.dq) ? 0 : Math.max(0, nodes - (observed?.status?.desiredNumberScheduled || nodes));
    const due = nodes - skipped - joined - (onDelete ? old : 0);
    const byStatus = Math.max(0, Math.min(updated, numberAvailable - old));
    const ready = view.sees(group_kinds/* CONTROLLER_REVISION */.Fx, object.metadata.namespace) ? (0,workload/* readyNewPods */.C7)(object, view, groups, byStatus) : byStatus;
    const message = (0,workload/* podMessage */.Ft)(ready, due, old) + (dead.length > 0 ? `, ${(0,words/* count */.U9)(dead.length, 'dead node')}` : '');
    const warnings = [
        ...nodes === 0 && dead.length === 0 ? [
            'It matches no node, so no pod was run.'
        ] : [],
        ...dead.length > 0 ? [
            `It has no new pod on ${(0,words/* count */.U9)(dead.length, 'node')} that died before this run: ${(0,words/* listSome */.XT)(dead)}.`
        ] : []
    ];
    if (old > 0 && !onDelete || updated < due || ready < due || numberAvailable < due) {
        const isBlocked = skipped > 0 && old > 0 && !onDelete && ready + old >= due && starting.length === 0;
        return {
            state: 'progressing',
            message,
            groups,
            ...dead.length > 0 && {
                warnings
            },
            problems: isBlocked ? [
                blockedByDeadNodes(dead)
            ] : undefined
        };
    }
    const notes = [
        ...(0,workload/* leftInPlace */.M2)(old),
        ...joined > 0 ? [
            `${(0,words/* count */.U9)(joined, 'node')} joined during the rollout, and their pods were not awaited.`
        ] : []
    ];
    return {
        state: 'ready',
        message,
        groups,
        notes,
        warnings,
        oldVersionOnly: old > 0 && updated === 0
    };
}
const daemonSet = {
    needs: (object)=>(0,workload/* selected */.wH)(object, group_kinds/* CONTROLLER_REVISION */.Fx, 'Pod'),
    judge: daemon_set_judge
};

// EXTERNAL MODULE: ./src/health/deadline.js
var deadline = __webpack_require__(7829);
;// CONCATENATED MODULE: ./src/health/deployment.js





/** Whether the deadline's message names a ReplicaSet that is not the new one. */ function isOfOldSet(object, view, groups, message = '') {
    const named = /^ReplicaSet "(.+?)"/.exec(message)?.[1];
    if (!named || !view.sees(group_kinds/* REPLICA_SET */.ew, object.metadata.namespace)) return false;
    return !groups.some((group)=>group.isNew && group.owner?.metadata.name === named);
}
function deadlineProblem(object, view, groups, pinned) {
    const problem = (0,deadline/* deadlineOf */.G)(object);
    if (!problem || isOfOldSet(object, view, groups, problem.detail)) return undefined;
    const [before, now] = [
        (0,model_object/* conditionOf */.rI)(pinned, 'Progressing'),
        (0,model_object/* conditionOf */.rI)(object, 'Progressing')
    ];
    // An earlier attempt's deadline stays until a pod turns ready, though this run may have brought the cure.
    const isOld = before?.reason === now?.reason && before?.lastUpdateTime === now?.lastUpdateTime;
    const startedAnew = (0,pods/* podsIn */.Y4)(groups, 'new').some((pod)=>{
        const initial = view.initial(pod);
        return !(0,pods/* isReady */.i_)(pod) && (!initial || initial.status?.phase !== pod.status?.phase || (0,pods/* restartsOf */.dq)(initial) < (0,pods/* restartsOf */.dq)(pod));
    });
    return {
        ...problem,
        healing: isOld ? 'might' : 'never',
        trying: isOld && startedAnew
    };
}
function deployment_judge(object, view, { pinned }) {
    const observed = (0,model_object/* isObserved */.XJ)(object);
    // The revision annotation still names the old ReplicaSet while paused, recreating or rescaling.
    const groups = (0,workload/* groupsByReplicaSet */.uA)(object, view, (set)=>observed && (0,pods/* isSameTemplate */.te)(set.spec?.template, object.spec?.template));
    if (!observed) return {
        state: 'progressing',
        message: workload/* NOT_OBSERVED */.Dm,
        groups
    };
    const desired = object.spec?.replicas ?? 1;
    const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = object.status ?? {};
    const old = replicas - updatedReplicas;
    const byStatus = Math.max(0, Math.min(updatedReplicas, availableReplicas - old));
    const ready = view.sees(group_kinds/* REPLICA_SET */.ew, object.metadata.namespace) ? (0,workload/* readyNewPods */.C7)(object, view, groups, byStatus) : byStatus;
    const message = (0,workload/* podMessage */.Ft)(ready, desired, old);
    if (old === 0 && updatedReplicas === desired && availableReplicas >= desired && ready >= desired) {
        return desired === 0 ? (0,workload/* scaledToZero */.KE)(groups) : {
            state: 'ready',
            message,
            groups
        };
    }
    if (object.spec?.paused && (old > 0 || !(updatedReplicas > 0 || groups.some((group)=>group.isNew)))) {
        return {
            state: 'paused',
            message: `paused by spec.paused, ${message}`,
            groups
        };
    }
    const deadline = deadlineProblem(object, view, groups, pinned);
    return {
        state: deadline?.healing === 'never' ? 'failed' : 'progressing',
        message,
        groups,
        problems: deadline && [
            deadline
        ]
    };
}
const deployment = {
    needs: (object)=>(0,workload/* selected */.wH)(object, group_kinds/* REPLICA_SET */.ew, 'Pod'),
    judge: deployment_judge
};

// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
;// CONCATENATED MODULE: ./src/health/job.js



function failureOf(job) {
    return (0,model_object/* conditionsOf */.yb)(job).find(({ type, status })=>status === 'True' && (type === 'Failed' || type === 'FailureTarget'));
}
function needs(job) {
    if (job.spec?.manualSelector) return (0,workload/* selected */.wH)(job, 'Pod');
    return [
        {
            groupKind: 'Pod',
            namespace: job.metadata.namespace,
            selector: {
                matchLabels: {
                    'job-name': job.metadata.name
                }
            }
        }
    ];
}
function job_judge(job, view) {
    const groups = [
        {
            name: (0,model_object/* displayName */.QC)(job),
            isNew: true,
            pods: (0,workload/* podsOf */.EB)(job, view)
        }
    ];
    const failure = failureOf(job);
    if (failure) {
        const timedOut = failure.reason === 'DeadlineExceeded';
        return {
            state: 'failed',
            message: `failed: ${failure.reason ?? 'no reason given'}`,
            ended: true,
            groups,
            problems: [
                {
                    code: 'job-failed',
                    healing: 'never',
                    title: timedOut ? `The Job ran past its deadline of ${job.spec?.activeDeadlineSeconds} s.` : 'The Job failed.',
                    detail: [
                        failure.reason,
                        failure.message
                    ].filter(Boolean).join(': '),
                    remedy: timedOut ? 'Find what it waits for, or raise `activeDeadlineSeconds`. The next deploy runs it again.' : 'Fix what its log shows. The next deploy runs it again.',
                    field: timedOut ? [
                        'spec',
                        'activeDeadlineSeconds'
                    ] : undefined
                }
            ]
        };
    }
    if ((0,model_object/* isTrue */.Hn)(job, 'Complete')) return {
        state: 'ready',
        message: 'completed',
        ended: true,
        groups
    };
    if (job.spec?.suspend && (0,model_object/* annotationOf */.lW)(job, annotations/* BOOKKEEPING */.jI.suspended)) {
        const title = 'A deploy gave up on this Job, and suspended it.';
        const remedy = 'Fix what that run reported. The next deploy runs it again.';
        const problems = [
            {
                code: 'job-failed',
                healing: 'never',
                title,
                remedy
            }
        ];
        return {
            state: 'failed',
            message: 'given up',
            ended: true,
            groups,
            problems
        };
    }
    if (job.spec?.suspend) return {
        state: 'ready',
        message: 'suspended',
        groups,
        notes: [
            'It is suspended, so it was not run.'
        ]
    };
    const { active = 0, succeeded = 0, failed = 0 } = job.status ?? {};
    const message = `${succeeded}/${job.spec?.completions ?? 1} completed, ${active} running${failed ? `, ${failed} failed` : ''}`;
    return {
        state: 'progressing',
        message,
        groups,
        progress: succeeded
    };
}
const job = {
    needs,
    judge: job_judge
};
const cronJob = {
    judge: ()=>({
            state: 'applied',
            message: 'scheduled',
            notes: [
                'Its image was not run: a CronJob starts on its schedule.'
            ]
        })
};

;// CONCATENATED MODULE: ./src/health/pod.js


function pod_judge(object) {
    const groups = [
        {
            name: (0,model_object/* displayName */.QC)(object),
            isNew: true,
            pods: [
                object
            ]
        }
    ];
    if (object.status?.phase === 'Succeeded') return {
        state: 'ready',
        message: 'completed',
        ended: true,
        groups
    };
    if (object.status?.phase === 'Failed') return {
        state: 'failed',
        message: 'failed',
        ended: true,
        groups
    };
    // A pod that is never restarted and has no readiness probe is a task, so it must complete.
    const isTask = (object.spec?.restartPolicy ?? 'Always') !== 'Always' && !object.spec?.containers.some((c)=>c.readinessProbe);
    if (isTask) return {
        state: 'progressing',
        message: 'waiting for it to complete',
        groups
    };
    return (0,pods/* isReady */.i_)(object) ? {
        state: 'ready',
        message: 'ready',
        groups
    } : {
        state: 'progressing',
        message: 'not ready',
        groups
    };
}
const pod = {
    judge: pod_judge
};

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/health/replica-set.js



/** Admission may add to a pod, so only what the template sets is compared. */ function isOutdated(pod, { spec }) {
    return (spec?.template?.spec?.containers ?? []).some(({ name, image, command, args, env = [] })=>{
        const running = pod.spec?.containers.find((container)=>container.name === name);
        const hasVariables = env.every((variable)=>running?.env?.some((each)=>(0,external_node_util_.isDeepStrictEqual)(each, variable)));
        return !hasVariables || !(0,external_node_util_.isDeepStrictEqual)([
            image,
            command,
            args
        ], [
            running?.image,
            running?.command,
            running?.args
        ]);
    });
}
function replica_set_judge(object, view) {
    const pods = (0,workload/* podsOf */.EB)(object, view);
    const groups = [
        {
            name: (0,model_object/* displayName */.QC)(object),
            isNew: (0,model_object/* isObserved */.XJ)(object),
            pods
        }
    ];
    if (!(0,model_object/* isObserved */.XJ)(object)) return {
        state: 'progressing',
        message: workload/* NOT_OBSERVED */.Dm,
        groups
    };
    const desired = object.spec?.replicas ?? 1;
    const { replicas = 0, availableReplicas = 0 } = object.status ?? {};
    const ready = (0,workload/* readyNewPods */.C7)(object, view, groups, availableReplicas);
    const done = replicas === desired && availableReplicas >= desired && ready >= desired;
    const outdated = (object.metadata.generation ?? 1) > 1 ? pods.filter((pod)=>isOutdated(pod, object)).length : 0;
    const notes = outdated > 0 ? [
        `A ${object.kind} does not replace its pods when its template changes.`
    ] : [];
    const message = `${ready}/${desired} pods ready`;
    const oldVersionOnly = outdated > 0 && outdated === pods.length;
    return {
        state: done ? 'ready' : 'progressing',
        message,
        groups,
        notes,
        oldVersionOnly
    };
}
const replicaSet = {
    needs: (object)=>(0,workload/* selected */.wH)(object, 'Pod'),
    judge: replica_set_judge
};
/** Its selector is a plain map of labels. */ const replicationController = {
    needs: ({ metadata, spec })=>[
            {
                groupKind: 'Pod',
                namespace: metadata.namespace,
                selector: {
                    matchLabels: spec?.template?.metadata?.labels
                }
            }
        ],
    judge: replica_set_judge
};

;// CONCATENATED MODULE: ./src/health/stateful-set.js



function stateful_set_judge(object, view) {
    const observed = (0,model_object/* isObserved */.XJ)(object);
    const groups = (0,workload/* groupsByRevision */.XZ)(object, view, (hash)=>observed && hash === object.status?.updateRevision);
    if (!observed) return {
        state: 'progressing',
        message: workload/* NOT_OBSERVED */.Dm,
        groups
    };
    const desired = object.spec?.replicas ?? 1;
    const { replicas = 0, updatedReplicas = 0, readyReplicas = 0, availableReplicas = readyReplicas } = object.status ?? {};
    const onDelete = object.spec?.updateStrategy?.type === 'OnDelete';
    const partition = onDelete ? desired : object.spec?.updateStrategy?.rollingUpdate?.partition ?? 0;
    const due = Math.max(desired - partition, Math.min(updatedReplicas, desired));
    const old = replicas - updatedReplicas;
    const ready = (0,workload/* readyNewPods */.C7)(object, view, groups, Math.max(0, readyReplicas - old));
    const message = (0,workload/* podMessage */.Ft)(ready, due, old);
    // Old pods that the strategy leaves in place do not count against this release.
    const unreadyOld = (0,workload/* runningOldPods */.b$)(groups).filter((pod)=>!(0,pods/* isReady */.i_)(pod)).length;
    if (replicas !== desired || updatedReplicas < due || ready < due || availableReplicas + unreadyOld < desired) {
        return {
            state: 'progressing',
            message,
            groups
        };
    }
    if (desired === 0) return (0,workload/* scaledToZero */.KE)(groups);
    const limit = onDelete ? undefined : partition;
    const warnings = (0,workload/* leftInPlace */.M2)(unreadyOld, limit, 'not ready and left as is');
    return {
        state: 'ready',
        message,
        groups,
        notes: (0,workload/* leftInPlace */.M2)(old, limit),
        warnings,
        oldVersionOnly: old > 0 && updatedReplicas === 0
    };
}
const statefulSet = {
    needs: (object)=>(0,workload/* selected */.wH)(object, 'Pod'),
    judge: stateful_set_judge
};

;// CONCATENATED MODULE: ./src/health/rules.js
// Which rule judges which built-in kind.











const RULES = {
    [group_kinds/* DEPLOYMENT */.uH]: deployment,
    [group_kinds/* STATEFUL_SET */.cw]: statefulSet,
    [group_kinds/* DAEMON_SET */.E2]: daemonSet,
    [group_kinds/* REPLICA_SET */.ew]: replicaSet,
    ReplicationController: replicationController,
    [group_kinds/* JOB */.cJ]: job,
    [group_kinds/* CRON_JOB */.fx]: cronJob,
    Pod: pod,
    [group_kinds/* CLAIM */.tx]: claim,
    Service: service,
    [group_kinds/* INGRESS */.kf]: ingress,
    [group_kinds/* CRD */.mm]: crd,
    [group_kinds/* API_SERVICE */.pt]: apiService,
    Namespace: namespace
};
/** For an object that has no state to await, or must not be awaited. */ function unjudged(message) {
    return {
        judge: ()=>({
                state: 'applied',
                message
            })
    };
}
const STATELESS = unjudged('');
/** Undefined for a custom kind. */ function builtInRuleFor(object) {
    return RULES[(0,model_object/* groupKindOf */.zo)(object)] ?? ((0,model_object/* isBuiltIn */.qi)(object) ? STATELESS : undefined);
}


/***/ }),

/***/ 3572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ readyNewPods),
/* harmony export */   Dm: () => (/* binding */ NOT_OBSERVED),
/* harmony export */   EB: () => (/* binding */ podsOf),
/* harmony export */   Ft: () => (/* binding */ podMessage),
/* harmony export */   KE: () => (/* binding */ scaledToZero),
/* harmony export */   M2: () => (/* binding */ leftInPlace),
/* harmony export */   XZ: () => (/* binding */ groupsByRevision),
/* harmony export */   b$: () => (/* binding */ runningOldPods),
/* harmony export */   eY: () => (/* binding */ SCALED_TO_ZERO),
/* harmony export */   uA: () => (/* binding */ groupsByReplicaSet),
/* harmony export */   wH: () => (/* binding */ selected)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9377);
// What the rules of all workloads share: which pods are whose, and how to count them.





const NOT_OBSERVED = 'waiting for its controller to see the change';
/** The objects of those kinds that the workload's selector matches. */ function selected(workload, ...groupKinds) {
    const selector = workload.spec?.selector;
    return groupKinds.map((groupKind)=>({
            groupKind,
            namespace: workload.metadata.namespace,
            selector
        }));
}
function podsOf(owner, view) {
    return view.owned(owner, 'Pod');
}
/** One group for each ReplicaSet that is new or still has pods, the new one first. */ function groupsByReplicaSet(workload, view, isNew) {
    return view.owned(workload, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .REPLICA_SET */ .ew).filter((set)=>!set.metadata.labels?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS]).map((set)=>({
            name: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .displayName */ .QC)(set),
            isNew: isNew(set),
            owner: set,
            pods: podsOf(set, view)
        })).filter((group)=>group.isNew || group.pods.length > 0).sort(newFirst);
}
/** The workload's own pods by their `controller-revision-hash`, the new ones first. */ function groupsByRevision(workload, view, isNew) {
    const groups = new Map();
    for (const pod of podsOf(workload, view)){
        const hash = pod.metadata.labels?.['controller-revision-hash'] ?? 'unknown';
        const group = groups.get(hash) ?? {
            name: `revision ${hash}`,
            isNew: isNew(hash, pod),
            pods: []
        };
        groups.set(hash, group);
        group.pods.push(pod);
    }
    return [
        ...groups.values()
    ].sort(newFirst);
}
function newFirst(a, b) {
    return Number(b.isNew) - Number(a.isNew);
}
/** New pods that are ready: counted from the pods where they can be read, because the status may lag. */ function readyNewPods(workload, view, groups, byStatus) {
    return view.sees('Pod', workload.metadata.namespace) ? (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .podsIn */ .Y4)(groups, 'new').filter(_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .isReady */ .i_).length : byStatus;
}
function runningOldPods(groups) {
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .podsIn */ .Y4)(groups, 'old').filter((pod)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .isDeleting */ .p8)(pod) && !(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .hasEnded */ .hY)(pod));
}
const SCALED_TO_ZERO = 'It is scaled to zero, so no pod was run.';
function scaledToZero(groups) {
    return {
        state: 'ready',
        message: 'scaled to zero',
        groups,
        notes: [
            SCALED_TO_ZERO
        ]
    };
}
/** A note on the old pods, if any, that a partition or else `OnDelete` leaves in place. */ function leftInPlace(pods, partition, state = 'not replaced') {
    const why = partition === undefined ? 'its strategy is `OnDelete`' : `its partition is ${partition}`;
    return pods > 0 ? [
        `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(pods, 'old pod')} ${state}, because ${why}.`
    ] : [];
}
/** `2/3 new pods ready, 1 old` */ function podMessage(ready, desired, old) {
    return `${ready}/${desired} new pods ready${old > 0 ? `, ${old} old` : ''}`;
}


/***/ }),

/***/ 275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isSecret),
/* harmony export */   g: () => (/* binding */ checkObject)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _construct_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6514);
/* harmony import */ var _removed_apis_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8389);
/* harmony import */ var _scalars_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(426);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1484);
// What can be wrong with an object before any cluster has seen it.






const API_VERSION = /^([a-z\d][a-z\d.-]*\/)?[a-z\d][a-z\d-]*$/i;
const KIND = /^[a-z][a-z\d-]*$/i;
/** A name like this would change the URL of the request. */ const NOT_A_SEGMENT = /^\.\.?$|[/%]/;
const SECRET_KEY = /^[\w.-]{1,253}$/;
const MOST_FLAWS = 100;
function isMissing(value) {
    return value === undefined || value === null || value === '';
}
function wrongType(path, value, wanted) {
    const found = Array.isArray(value) ? 'list' : (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(value) ? 'mapping' : typeof value;
    const remedy = wanted === 'a string' ? 'Put the value in quotes.' : 'Write it as indented `key: value` lines.';
    return {
        path,
        title: `\`${(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPath */ .jV)(path)}\` is a ${found}, and must be ${wanted}.`,
        remedy
    };
}
function* checkType(object) {
    const { apiVersion, kind } = object;
    const missing = [
        'apiVersion',
        'kind'
    ].filter((field)=>isMissing(object[field]));
    if (missing.length) {
        const title = `The document has no \`${missing.join('` and no `')}\`.`;
        yield {
            path: [],
            title,
            remedy: 'Add what it lacks or, if it is no manifest, leave the file out of `manifests`.'
        };
    } else if (typeof apiVersion !== 'string' || !API_VERSION.test(apiVersion)) {
        yield {
            path: [
                'apiVersion'
            ],
            title: '`apiVersion` is not valid.',
            remedy: 'Write it like `v1` or `apps/v1`.'
        };
    } else if (typeof kind !== 'string' || !KIND.test(kind)) {
        yield {
            path: [
                'kind'
            ],
            title: '`kind` is not valid.',
            remedy: 'Use plain letters, as in `Deployment`.'
        };
    } else {
        const removal = (0,_removed_apis_js__WEBPACK_IMPORTED_MODULE_1__/* .explainRemoval */ .i)(apiVersion, kind, _removed_apis_js__WEBPACK_IMPORTED_MODULE_1__/* .LONG_GONE */ .n);
        if (removal) yield {
            code: 'removed-api',
            path: [
                'apiVersion'
            ],
            ...removal
        };
    }
}
function* checkStrings(map, path) {
    if (map === undefined || map === null) return;
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(map)) return yield wrongType(path, map, 'a mapping');
    for (const [key, value] of Object.entries(map)){
        if (value !== null && typeof value !== 'string') yield wrongType([
            ...path,
            key
        ], value, 'a string');
    }
}
function* checkMetadata(metadata) {
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(metadata)) return yield wrongType([
        'metadata'
    ], metadata, 'a mapping');
    if (isMissing(metadata.name) && isMissing(metadata.generateName)) {
        yield {
            path: [
                'metadata',
                'name'
            ],
            title: 'The object has no `metadata.name`.',
            remedy: 'Give it a name.'
        };
    }
    for (const field of [
        'name',
        'generateName',
        'namespace'
    ]){
        const [path, value] = [
            [
                'metadata',
                field
            ],
            metadata[field] ?? ''
        ];
        if (typeof value !== 'string') yield wrongType(path, value, 'a string');
        else if (value.includes('{{')) yield {
            path,
            ..._syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .UNRENDERED */ .NP
        };
        else if (NOT_A_SEGMENT.test(value)) {
            yield {
                path,
                title: `\`${(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPath */ .jV)(path)}\` is not valid.`,
                remedy: 'Use more than dots, and no `/` or `%`.'
            };
        }
    }
    yield* checkStrings(metadata.labels, [
        'metadata',
        'labels'
    ]);
    yield* checkStrings(metadata.annotations, [
        'metadata',
        'annotations'
    ]);
}
/** In `{password:VALUE}` and `{password: VAL,UE}`, YAML reads some of the value as a key. So no key is quoted. */ function* checkSecretKeys(map, path) {
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(map)) return;
    const invalid = Object.keys(map).find((key)=>!SECRET_KEY.test(key));
    if (invalid === undefined && !(0,_construct_js__WEBPACK_IMPORTED_MODULE_0__/* .hasBareKey */ .u)(map)) return;
    yield {
        path: invalid === undefined ? path : [
            ...path,
            invalid
        ],
        title: `A key in ${path.length ? `\`${(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPath */ .jV)(path)}\`` : 'the Secret'} ${invalid === undefined ? 'has no value' : 'is not valid'}. It is not shown, since it may hold a value.`,
        remedy: 'Write `key: "value"`, with a space after the colon. A key may have letters, digits, `-`, `_` and `.`.'
    };
}
/** The server would refuse most of these too, but might quote the value. */ function* checkSecret(secret) {
    const { data, stringData } = secret;
    const misread = [
        ...checkSecretKeys(secret, []),
        ...checkSecretKeys(data, [
            'data'
        ]),
        ...checkSecretKeys(stringData, [
            'stringData'
        ])
    ];
    if (misread.length) return yield* misread;
    yield* checkStrings(data, [
        'data'
    ]);
    yield* checkStrings(stringData, [
        'stringData'
    ]);
    for (const [key, value] of Object.entries((0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(data) ? data : {})){
        if (typeof value !== 'string' || (0,_scalars_js__WEBPACK_IMPORTED_MODULE_2__/* .isBase64 */ .Q2)(value)) continue;
        const title = `\`${(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPath */ .jV)([
            'data',
            key
        ])}\` is not base64.`;
        yield {
            path: [
                'data',
                key
            ],
            title,
            remedy: 'Encode the value with `base64`, or move it to `stringData`.'
        };
    }
}
/** A custom resource may be meant to arrive encrypted, for its operator to decrypt. */ function isEncrypted({ sops, apiVersion }) {
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(sops) && 'mac' in sops && !(typeof apiVersion === 'string' && /^[a-z\d-]+\./.test(apiVersion));
}
function isSecret({ apiVersion, kind }) {
    return apiVersion === 'v1' && kind === 'Secret';
}
function* flawsOf(object) {
    if (isEncrypted(object)) {
        const remedy = 'Decrypt it in an earlier step, with `sops --decrypt`.';
        return yield {
            path: [
                'sops'
            ],
            title: 'The document is encrypted with SOPS.',
            remedy
        };
    }
    yield* checkType(object);
    if (isMissing(object.apiVersion) && isMissing(object.kind)) return;
    yield* checkMetadata(object.metadata ?? {});
    // A custom resource's schema may allow any `spec`.
    const { apiVersion, spec = null } = object;
    if (spec !== null && !(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(spec) && typeof apiVersion === 'string' && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isBuiltIn */ .qi)({
        apiVersion
    })) {
        yield wrongType([
            'spec'
        ], spec, 'a mapping');
    }
    if (isSecret(object)) yield* checkSecret(object);
}
/** The causes quote no value, since it could be a Secret's. */ function checkObject(object, locate) {
    const { kind, metadata } = object;
    const name = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(metadata) ? metadata.name : undefined;
    const label = typeof kind === 'string' && KIND.test(kind) && typeof name === 'string' ? `${kind}/${name}` : undefined;
    const causes = [];
    for (const { code = 'invalid-manifest', path, title, remedy } of flawsOf(object)){
        if (causes.push({
            code,
            title,
            remedy,
            object: label,
            location: locate(path)
        }) === MOST_FLAWS) break;
    }
    return causes;
}


/***/ }),

/***/ 6514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ construct),
/* harmony export */   u: () => (/* binding */ hasBareKey)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6151);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8360);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1755);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4201);
/* harmony import */ var _scalars_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(426);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1484);
// Parser events to plain JSON, by kubectl's rules: the last of two keys wins, and so does a later `<<`.






const QUOTE = 'If it is meant as text, put it in quotes.';
const WITH_BARE_KEY = new WeakSet();
/** Whether the mapping was written with a key that no colon follows, as `b` in `{key: a,b}`. */ function hasBareKey(mapping) {
    return WITH_BARE_KEY.has(mapping);
}
function offsetOf(event) {
    if (event?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) return event.valueStart;
    if (event?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) return event.anchorStart;
    return event && 'start' in event ? event.start : -1;
}
function put(mapping, key, value) {
    if (key !== '__proto__') mapping[key] = value;
    else Object.defineProperty(mapping, key, {
        value,
        enumerable: true,
        writable: true,
        configurable: true
    });
}
/** No two places in the result share a list or mapping. Fills `offsets`, if given. */ function construct(parsed, budget, offsets) {
    const { events, text } = parsed;
    const start = {
        file: parsed.file,
        line: parsed.line
    };
    const anchors = new Map();
    const topKeys = [];
    let next = 1;
    let offset = 0;
    function fail(reason, remedy) {
        throw (0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .syntaxFault */ .mf)(parsed, text.slice(0, offset).split('\n').length - 1, reason, remedy);
    }
    function mark(parent, key, at) {
        if (!offsets || at === undefined || at < 0) return;
        offsets.set(parent, (offsets.get(parent) ?? new Map()).set(key, at));
    }
    function copy(value, depth) {
        if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.depth) throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitExceeded */ .nP('depth', start);
        budget.spend('aliased', 1, start);
        if (typeof value === 'string') budget.spend('bytes', value.length, start);
        // A large integer is a frozen object.
        if (typeof value !== 'object' || Object.isFrozen(value)) return value;
        const twin = Array.isArray(value) ? value.map((item)=>copy(item, depth + 1)) : Object.fromEntries(Object.entries(value).map(([key, item])=>copyPair(key, item, depth + 1)));
        const known = offsets?.get(value);
        if (known) offsets?.set(twin, known);
        return twin;
    }
    function copyPair(key, value, depth) {
        budget.spend('bytes', key.length, start);
        return [
            key,
            copy(value, depth)
        ];
    }
    function readScalar(event) {
        const source = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(text, event);
        if (event.tagStart < 0) return event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN ? (0,_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePlain */ .Rg)((0,_references_js__WEBPACK_IMPORTED_MODULE_2__/* .markUnquoted */ .hJ)(source)) : source;
        const value = (0,_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveTagged */ .ht)(text.slice(event.tagStart, event.tagEnd), source);
        return value === undefined ? fail('a value does not fit its `!!` tag', QUOTE) : value;
    }
    function readList(depth) {
        const list = [];
        while(events[next]?.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP){
            mark(list, list.length, offsetOf(events[next]));
            list.push(readValue(depth + 1));
        }
        next++;
        return list;
    }
    function merge(mapping, sources) {
        for (const source of [
            sources
        ].flat().reverse()){
            if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(source)) fail('`<<` is given something else than mappings', 'Give it the alias of a mapping.');
            for (const [key, value] of Object.entries(source)){
                put(mapping, key, value);
                mark(mapping, key, offsets?.get(source)?.get(key));
            }
        }
    }
    /** kubectl would drop the first object without a word, and `prune` would then delete it. */ function checkOneObject(key) {
        if (key !== 'kind' && key !== 'metadata') return;
        topKeys.push(key);
        if (topKeys.length >= 4) fail('one document holds two objects', 'Put a line of `---` between them.');
    }
    function isBare(key) {
        return /^["']?\s*[,}]/.test(text.slice(key.valueEnd, key.valueEnd + 200));
    }
    function readMapping(depth) {
        const mapping = {};
        for(let event = events[next]; event?.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP; event = events[next]){
            const written = readNode(depth + 1);
            if (typeof written === 'object') fail('a key is empty, a list or a mapping', QUOTE);
            if (written === '<<' && event?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR && event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN) {
                merge(mapping, readValue(depth));
                continue;
            }
            const key = (0,_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .toKey */ .fw)(written);
            if (depth === 0) checkOneObject(key);
            mark(mapping, key, offset);
            const value = readValue(depth + 1);
            if (value === null && event?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR && isBare(event)) WITH_BARE_KEY.add(mapping);
            put(mapping, key, value);
        }
        next++;
        return mapping;
    }
    function readNode(depth) {
        const event = events[next++];
        if (!event || !('anchorStart' in event)) return null;
        offset = Math.max(offset, offsetOf(event));
        const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
        let node;
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) {
            const target = anchors.get(anchor ?? '');
            if (target === undefined) fail('an alias has no anchor before it in the same document', QUOTE);
            return copy(target, depth);
        } else if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) node = readScalar(event);
        else node = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE ? readList(depth) : readMapping(depth);
        if (anchor !== undefined) anchors.set(anchor, node);
        return node;
    }
    function readValue(depth) {
        const node = readNode(depth);
        if (typeof node === 'object') return node;
        return (0,_scalars_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(node) ?? fail('a number is infinite, or needs Node 22 to keep all its digits', QUOTE);
    }
    const root = readValue(0);
    if (next + 1 < events.length) {
        offset = Math.max(offset, offsetOf(events[next + 2]));
        fail('there is more after the end of the document', 'Check its indentation, or put a line of `---` before it.');
    }
    return root;
}


/***/ }),

/***/ 9262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseDocument)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _construct_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6514);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1755);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1484);
// A document's value, and the line of each of its fields.




function countUpTo(sorted, most) {
    let [low, high] = [
        0,
        sorted.length
    ];
    while(low < high){
        const middle = low + high >>> 1;
        if ((sorted[middle] ?? Infinity) <= most) low = middle + 1;
        else high = middle;
    }
    return low;
}
/** Parses the document anew, so later edits to its value do not move the lines. */ function indexLines(document) {
    const budget = new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .Budget */ .__();
    const parsed = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSyntax */ .Zt)(document, budget);
    const offsets = new Map();
    const root = (0,_construct_js__WEBPACK_IMPORTED_MODULE_0__/* .construct */ .Y)(parsed, budget, offsets);
    const lineStarts = Array.from(parsed.text.matchAll(/\n/g), ({ index })=>index + 1);
    const [first = Math.max(parsed.text.search(/^[ \t]*[^#\s]/m), 0)] = offsets.get(root)?.values() ?? [];
    return (path)=>{
        let value = root;
        let offset = first;
        for (const step of path){
            const key = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveStep */ .pE)(value, step);
            if (key === undefined) break;
            offset = offsets.get(value)?.get(key) ?? offset;
            value = value[key];
        }
        return {
            file: document.file,
            line: document.line + countUpTo(lineStarts, offset)
        };
    };
}
/** Throws a Fault for bad syntax. Lines are indexed only when the first one is asked for. */ function parseDocument(document, budget) {
    let locate;
    return {
        value: (0,_construct_js__WEBPACK_IMPORTED_MODULE_0__/* .construct */ .Y)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSyntax */ .Zt)(document, budget), budget),
        locate: (path)=>(locate ??= indexLines(document))(path)
    };
}


/***/ }),

/***/ 9032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   Sv: () => (/* binding */ isKustomization),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   dq: () => (/* binding */ kustomizationIn),
/* harmony export */   pS: () => (/* binding */ shownPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1216);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9377);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1755);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1484);
// The entries of `manifests` to the files that they name.






const KUSTOMIZATIONS = [
    'kustomization.yaml',
    'kustomization.yml',
    'Kustomization'
];
const MANIFEST = /\.(ya?ml|json)$/i;
const CHART = 'Chart.yaml';
function isKustomization(file) {
    return KUSTOMIZATIONS.includes(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file));
}
function kustomizationIn(folder) {
    return KUSTOMIZATIONS.map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name)).find((file)=>node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file));
}
/** The path as a Location has it. */ function shownPath(workspace, file) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(workspace, file).replaceAll((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep), '/') || '.';
}
/** Undefined for a missing file or a broken link. */ function statOf(file) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file) : undefined;
}
function refusal(code, title, remedy) {
    return new _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC({
        code,
        title,
        remedy
    });
}
/** Hidden names include the `..data` folders of a mounted ConfigMap, whose files are also linked beside them. */ function* walk(folder, visited, budget) {
    const real = node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync.native(folder);
    if (visited.has(real)) return;
    visited.add(real);
    const entries = node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(folder, {
        withFileTypes: true
    }).sort((a, b)=>a.name < b.name ? -1 : 1);
    budget.spend('paths', entries.length);
    const root = entries.find(({ name })=>isKustomization(name)) ?? entries.find(({ name })=>name === CHART);
    if (root) return yield node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, root.name);
    for (const entry of entries){
        if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
        const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, entry.name);
        const target = entry.isSymbolicLink() ? statOf(file) : entry;
        if (target?.isDirectory()) yield* walk(file, visited, budget);
        else if (MANIFEST.test(entry.name) && (!target || target.isFile())) yield file;
    }
}
function filesOfFolder(folder, { workspace, budget }) {
    const files = [
        ...walk(folder, new Set(), budget)
    ];
    const nested = files.filter(isKustomization).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file));
    if (!nested.length || nested[0] === folder) return files;
    throw refusal('invalid-input', `\`${shownPath(workspace, folder)}\` is no kustomization, but has some beneath it.`, `Name each one to build, and any plain files beside them. It has ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(nested.map((inner)=>`\`${shownPath(workspace, inner)}\``), 5)}.`);
}
async function filesOfGlob(pattern, search) {
    const { workspace: cwd, signal, budget } = search;
    const { glob } = await __webpack_require__.e(/* import() */ 306).then(__webpack_require__.bind(__webpack_require__, 5306));
    const ignore = pattern.includes('node_modules') ? [] : [
        '**/node_modules/**'
    ];
    const matches = await glob(pattern, {
        cwd,
        signal,
        ignore,
        onlyFiles: false,
        expandDirectories: false
    });
    signal.throwIfAborted();
    budget.spend('paths', matches.length);
    const files = matches.sort().flatMap((match)=>{
        const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, match);
        if (statOf(file)?.isDirectory()) return filesOfFolder(file, search);
        return !pattern.endsWith('*') || MANIFEST.test(file) || isKustomization(file) ? [
            file
        ] : [];
    });
    for (const kustomization of files.filter(isKustomization)){
        const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(kustomization);
        if (!files.some((file)=>file !== kustomization && file.startsWith(folder + (node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)))) continue;
        const title = `\`${pattern}\` matches both a kustomization and files in its folder.`;
        throw refusal('invalid-input', title, `To build it, give \`${shownPath(cwd, folder)}\`.`);
    }
    return files;
}
/** Absolute paths, in order. A kustomization file stands for its folder. Throws a Fault if there are none. */ async function filesOf(entry, search) {
    if (/^https?:\/\//i.test(entry)) {
        throw refusal('invalid-input', '`manifests` has a URL.', 'Download the file in an earlier step, and give its path.');
    }
    const target = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(search.workspace, entry);
    const stat = statOf(target);
    let files = [
        target
    ];
    if (!stat) files = await filesOfGlob(entry, search);
    else if (stat.isDirectory()) files = filesOfFolder(target, search);
    const chart = files.find((file)=>node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file) === CHART);
    if (chart) {
        const title = `\`${shownPath(search.workspace, node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(chart))}\` is a Helm chart that is not rendered.`;
        throw refusal('invalid-manifest', title, _syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .RENDER_FIRST */ .I$);
    }
    if (files.length) return files;
    throw refusal('nothing-matched', stat ? `\`${entry}\` holds no \`.yaml\`, \`.yml\` or \`.json\` file.` : `\`${entry}\` matches no file.`, 'Check the path, which is relative to the workspace. In a workflow, `actions/checkout` must run first.');
}


/***/ }),

/***/ 1755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WL: () => (/* binding */ countMarks),
/* harmony export */   __: () => (/* binding */ Budget),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   nP: () => (/* binding */ LimitExceeded)
/* harmony export */ });
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1216);

/** `docs/manifests.md` states them. */ const LIMITS = {
    bytes: 32 * 1024 * 1024,
    objects: 20_000,
    paths: 100_000,
    marks: 2_500_000,
    documentMarks: 750_000,
    depth: 200,
    aliased: 1_000_000,
    reparsed: 30_000_000
};
const SPLIT = 'Split the release over several steps, and check that `manifests` names nothing but manifests.';
const REFUSALS = {
    bytes: ()=>[
            `The manifests are larger than ${LIMITS.bytes / 1024 / 1024} MiB, with aliases expanded.`,
            SPLIT
        ],
    objects: (most)=>[
            `The manifests hold more than ${most} objects.`,
            SPLIT
        ],
    paths: (most)=>[
            `\`manifests\` covers more than ${most} files and folders.`,
            'Name a narrower folder or glob.'
        ],
    marks: (most)=>[
            `The manifests have more than ${most} lines and separators.`,
            SPLIT
        ],
    documentMarks: (most)=>[
            `A document has more than ${most} lines and separators.`,
            'Split it with `---`.'
        ],
    depth: (most)=>[
            `A document is nested more than ${most} levels deep.`,
            'Flatten it, or keep it as a string.'
        ],
    aliased: (most)=>[
            `Aliases expand to more than ${most} values.`,
            'Look for aliases that repeat other aliases.'
        ],
    reparsed: ()=>[
            'Too many lines inside quotes or brackets are not indented.',
            'Indent them further than the key that they belong to.'
        ]
};
/** Ends the reading at once, where other faults are collected. */ class LimitExceeded extends _model_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC {
    constructor(limit, location){
        const [title, remedy] = REFUSALS[limit](LIMITS[limit].toLocaleString('en-US'));
        super({
            code: 'limit-exceeded',
            title,
            remedy,
            location
        });
    }
}
/** What is left of the limits that all files share. */ class Budget {
    left = {
        ...LIMITS
    };
    spend(limit, amount, location) {
        if ((this.left[limit] -= amount) < 0) throw new LimitExceeded(limit, location);
    }
}
/** Line breaks and punctuation, counted to just past the limit. The count predicts the parser's time and memory. */ function countMarks(text) {
    const mark = /\r\n?|[\n,:?[{]|- /g;
    let marks = 0;
    while(marks <= LIMITS.marks && mark.test(text))marks++;
    return marks;
}


/***/ }),

/***/ 6079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ unpack),
/* harmony export */   v: () => (/* binding */ toObject)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8360);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(275);
// A document to its objects.


/** A custom resource's kind may end in `List` too. */ function isList({ kind, items, metadata }) {
    if (typeof kind !== 'string' || !kind.endsWith('List')) return false;
    return Array.isArray(items) || (items ?? (0,_model_field_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(metadata, [
        'name'
    ])) === undefined;
}
/** The document itself, or the items of a List, each with its own `locate`. */ function* unpack({ value, locate }) {
    if (value === null) return;
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) || !isList(value)) {
        return yield {
            value,
            locate: (path)=>locate(path.length ? path : [
                    'kind'
                ])
        };
    }
    const kind = String(value.kind).slice(0, -'List'.length);
    for (const [index, item] of (value.items ?? []).entries()){
        const typed = kind && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(item) && !item.kind && !item.apiVersion;
        yield* unpack({
            value: typed ? {
                ...item,
                apiVersion: value.apiVersion,
                kind
            } : item,
            locate: (path)=>locate([
                    'items',
                    index,
                    ...path
                ])
        });
    }
}
/** Gives a checked object the shape that its type promises, reading nulls as the server does. */ function toObject(object) {
    const written = Object.entries(object.metadata);
    const metadata = Object.fromEntries(written.filter(([, value])=>value !== null && value !== ''));
    metadata.name ??= '';
    const maps = [
        metadata.labels,
        metadata.annotations,
        ...(0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecret */ .$)(object) ? [
            object.data,
            object.stringData
        ] : []
    ];
    for (const map of maps.filter(_model_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4))for (const key of Object.keys(map))map[key] ??= '';
    return {
        ...object,
        metadata
    };
}


/***/ }),

/***/ 1529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ readManifests)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/manifests/check.js
var check = __webpack_require__(275);
// EXTERNAL MODULE: ./src/manifests/document.js
var manifests_document = __webpack_require__(9262);
// EXTERNAL MODULE: ./src/manifests/files.js
var files = __webpack_require__(9032);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/manifests/limits.js
var limits = __webpack_require__(1755);
// EXTERNAL MODULE: ./src/manifests/references.js
var references = __webpack_require__(4201);
;// CONCATENATED MODULE: ./src/manifests/fill.js
// Puts the values of variables into an object that has just been parsed. All of them go in as text.





const encode = (text)=>Buffer.from(text).toString('base64');
/** A `secretGenerator` has encoded the text, references and all. */ function fillEncoded(encoded, variables) {
    const bytes = Buffer.from(encoded, 'base64');
    const filled = (0,external_node_buffer_.isUtf8)(bytes) ? variables.fill(bytes.toString()) : undefined;
    return filled && {
        ...filled,
        text: encode(filled.text)
    };
}
function fillSecretData(text, variables, isBuilt) {
    const filled = variables.fill(text);
    if (!filled) return isBuilt ? fillEncoded(text, variables) : undefined;
    return filled.missing.length > 0 ? {
        ...filled,
        text: encode(filled.text)
    } : filled;
}
/** The file may have a reference where the object has the name of a container, so list items go by their index. */ function byIndex(object, path) {
    return path.map((step, depth)=>(0,field/* resolveStep */.pE)((0,field/* valueAt */.fK)(object, path.slice(0, depth)), step) ?? step);
}
/** Edits the document's value in place. `trace` is given for what Kustomize has built. */ function fillDocument(document, variables, budget, trace) {
    const { value } = document;
    const { locate } = trace?.({
        ...document,
        value: JSON.parse((0,references/* asWritten */.qm)(JSON.stringify(value)))
    }) ?? document;
    if (!(0,field/* isRecord */.u4)(value)) return {
        value,
        locate
    };
    const filled = [];
    const note = (path, { text, ...rest }, isKey = false)=>{
        budget.spend('bytes', text.length);
        filled.push({
            path,
            isKey,
            ...rest
        });
        return text;
    };
    const visit = (parent, path)=>{
        const isData = path.length === 1 && path[0] === 'data' && (0,check/* isSecret */.$)(value);
        for (const [written, child] of Array.isArray(parent) ? parent.entries() : Object.entries(parent)){
            const filledKey = typeof written === 'string' && variables.fill(written);
            const key = filledKey ? note([
                ...path,
                filledKey.text
            ], {
                ...filledKey,
                isBare: false
            }, true) : written;
            if (key !== written) {
                Reflect.deleteProperty(parent, written);
                // An assignment would treat the key `__proto__` specially.
                Object.defineProperty(parent, key, {
                    value: child,
                    enumerable: true,
                    writable: true,
                    configurable: true
                });
            }
            if (typeof child === 'string') {
                const text = isData ? fillSecretData(child, variables, trace !== undefined) : variables.fill(child);
                if (text) parent[key] = note([
                    ...path,
                    key
                ], text);
            } else if (typeof child === 'object' && child !== null) visit(child, [
                ...path,
                key
            ]);
        }
    };
    visit(value, []);
    return filled.length > 0 ? {
        value,
        filled,
        locate: (path)=>locate(byIndex(value, path))
    } : {
        value,
        locate
    };
}

// EXTERNAL MODULE: ./src/manifests/objects.js
var objects = __webpack_require__(6079);
// EXTERNAL MODULE: ./src/manifests/split.js
var split = __webpack_require__(7915);
// EXTERNAL MODULE: ./src/manifests/text.js
var manifests_text = __webpack_require__(2240);
;// CONCATENATED MODULE: ./src/manifests/read.js
// The `manifests` input to checked objects that remember where they were written.














const MOST_CAUSES = 1000;
const HELM_SOURCE = /^# Source: \S+\/templates\//m;
/** Rethrows an exceeded limit and any unexpected error, which both end the reading. */ function causesOf(error, workspace) {
    if (error instanceof fault/* Fault */.vC && !(error instanceof limits/* LimitExceeded */.nP)) return error.causes;
    const { syscall, path: file, code } = error;
    if (!syscall || !file) throw error;
    const title = `\`${(0,files/* shownPath */.pS)(workspace, file)}\` cannot be read (${code}).`;
    return [
        {
            code: 'invalid-manifest',
            title,
            remedy: 'Check its permissions and, if it is a link, its target.'
        }
    ];
}
async function sourceOf(file, { workspace, env, signal }, budget) {
    const location = {
        file: (0,files/* shownPath */.pS)(workspace, file),
        line: 1
    };
    if (!external_node_fs_default().statSync(file).isFile()) {
        const title = `\`${location.file}\` is not a regular file.`;
        throw new fault/* Fault */.vC({
            code: 'invalid-input',
            title,
            remedy: 'Write the manifests to a file, and give its path.'
        });
    }
    if (!(0,files/* isKustomization */.Sv)(file)) return {
        text: (0,manifests_text/* readText */.y)(file, workspace, budget)
    };
    const [{ build }, { traceTo }] = await Promise.all([
        __webpack_require__.e(/* import() */ 252).then(__webpack_require__.bind(__webpack_require__, 252)),
        __webpack_require__.e(/* import() */ 218).then(__webpack_require__.bind(__webpack_require__, 1218))
    ]);
    const text = await build(file, {
        env,
        signal,
        budget,
        location
    });
    return {
        text: {
            ...location,
            text
        },
        trace: traceTo(file, workspace)
    };
}
async function sourcesOf(entries, context, budget, causes) {
    const sources = new Map();
    const byEntry = new Map();
    const note = (error)=>{
        causes.push(...causesOf(error, context.workspace));
        return [];
    };
    for (const entry of entries){
        const own = [];
        byEntry.set(entry, own);
        for (const file of (await (0,files/* filesOf */.R8)(entry, {
            ...context,
            budget
        }).catch(note))){
            try {
                const real = external_node_fs_default().realpathSync.native(file);
                const source = sources.get(real) ?? await sourceOf(file, context, budget);
                sources.set(real, source);
                own.push(source);
            } catch (error) {
                note(error);
            }
        }
    }
    return byEntry;
}
/** Counts before anything is parsed, so that too much is refused at once. */ function documentsOf(sources, budget) {
    for (const { text } of sources)budget.spend('marks', (0,limits/* countMarks */.WL)(text.text), {
        file: text.file
    });
    const documents = [];
    for (const { text: whole, trace } of sources){
        for (const text of (0,split/* splitDocuments */.Z)(whole)){
            if (documents.push({
                text,
                trace
            }) > limits/* LIMITS */.b1.objects) throw new limits/* LimitExceeded */.nP('objects', {
                file: text.file
            });
        }
    }
    return documents;
}
/** `withObjects` has the files that gave an object. */ function emptyOf(entries, withObjects, workspace) {
    const named = [
        ...entries
    ].filter(([, sources])=>!sources.some(({ text })=>withObjects.has(text.file)));
    const namedPaths = new Set(named.map(([entry])=>(0,files/* shownPath */.pS)(workspace, external_node_path_default().resolve(workspace, entry))));
    const blank = [
        ...new Set([
            ...entries.values()
        ].flat())
    ].filter(({ text, trace })=>!trace && !text.text.trim() && !namedPaths.has(text.file));
    return [
        ...named.map(([name])=>({
                name,
                isNamed: true
            })),
        ...blank.map(({ text })=>({
                name: text.file,
                isNamed: false
            }))
    ];
}
function notAnObject({ value, locate }) {
    return {
        code: 'invalid-manifest',
        title: `The document is a ${Array.isArray(value) ? 'list' : 'single value'}, not a Kubernetes object.`,
        remedy: 'Put `---` between objects, or wrap them in a `kind: List`. Leave other files out of `manifests`.',
        location: locate([])
    };
}
function* objectsIn({ text, trace }, { variables }, budget) {
    const guarded = variables?.protect(text.text) ?? text.text;
    // Kustomize may have encoded a reference, or folded its line.
    const mayRefer = variables && (trace !== undefined || guarded !== text.text);
    for (const item of (0,objects/* unpack */.l)((0,manifests_document/* parseDocument */.T)({
        ...text,
        text: guarded
    }, budget)))yield mayRefer ? fillDocument(item, variables, budget, trace) : trace?.(item) ?? item;
}
/** In the order written. Throws one Fault with every error. */ async function readManifests(entries, context) {
    const budget = new limits/* Budget */.__();
    const causes = [];
    const manifests = [];
    const withObjects = new Set();
    const byEntry = await sourcesOf(entries, context, budget, causes);
    for (const { text, trace } of documentsOf([
        ...new Set([
            ...byEntry.values()
        ].flat())
    ], budget)){
        if (causes.length >= MOST_CAUSES) break;
        const marks = HELM_SOURCE.test(text.text) ? {
            renderedByHelm: true
        } : {};
        try {
            for (const { value, locate, filled } of objectsIn({
                text,
                trace
            }, context, budget)){
                budget.spend('objects', 1, {
                    file: text.file
                });
                const found = (0,field/* isRecord */.u4)(value) ? (0,check/* checkObject */.g)(value, locate) : [
                    notAnObject({
                        value,
                        locate
                    })
                ];
                if ((0,field/* isRecord */.u4)(value) && !found.length) manifests.push({
                    object: (0,objects/* toObject */.v)(value),
                    locate,
                    ...marks,
                    ...filled && {
                        filled
                    }
                });
                withObjects.add(text.file);
                causes.push(...found);
            }
        } catch (error) {
            causes.push(...causesOf(error, context.workspace));
        }
    }
    if (causes.length) throw new fault/* Fault */.vC(causes.slice(0, MOST_CAUSES));
    for (const empty of emptyOf(byEntry, withObjects, context.workspace))context.onEmpty?.(empty);
    if (manifests.length) return manifests;
    throw new fault/* Fault */.vC({
        code: 'nothing-matched',
        title: `There are no objects in ${(0,words/* listSome */.XT)(entries.map((entry)=>`\`${entry}\``))}.`,
        remedy: 'The files are empty or hold only comments. If an earlier step renders them, check its output.'
    });
}


/***/ }),

/***/ 4201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hJ: () => (/* binding */ markUnquoted),
/* harmony export */   qm: () => (/* binding */ asWritten),
/* harmony export */   ut: () => (/* binding */ Variables),
/* harmony export */   vs: () => (/* binding */ STAND_IN)
/* harmony export */ });
/* harmony import */ var _model_variables_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3545);
// `${NAME}` and `${NAME:-default}` in a text. A value goes in only after parsing, so it can never become YAML syntax.

/** A default may hold one level of braces, as in `${A:-${B}}`. */ const REFERENCE = /(\$?)\$\{([A-Za-z_]\w*)(?::-((?:[^{}\n]|\{[^{}\n]*\}){0,4096}))?\}/g;
const WHOLE_REFERENCE = new RegExp(`^(?!\\$\\$)${REFERENCE.source}$`);
const SYNTAX = '{}[],:#';
/** Unicode reserves the characters from here on for a program's inner use. One stands for each of `SYNTAX`. */ const FIRST_RESERVED = 0xfdd0;
const UNQUOTED = '\uFDEF';
const RESERVED = /[\uFDD0-\uFDD6\uFDEF]/g;
/** What `standInFor` gives. */ const STAND_IN = /unknown\d+/;
/** For the parser: notes that a scalar which starts with a reference had no quotes. */ function markUnquoted(source) {
    return source.charCodeAt(1) === FIRST_RESERVED ? UNQUOTED + source : source;
}
/** Undoes `protect` and `markUnquoted`. */ function asWritten(text) {
    return text.replace(RESERVED, (char)=>SYNTAX[char.charCodeAt(0) - FIRST_RESERVED] ?? '');
}
class Variables {
    /** The names that some text has referred to. */ used = new Set();
    byName;
    constructor(listed, env){
        const valueOf = (variable)=>variable.value ?? (0,_model_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .envValuesOf */ .d9)([
                variable
            ], env)[0] ?? '';
        this.byName = new Map(listed.map((variable)=>[
                variable.name,
                {
                    value: valueOf(variable),
                    isFromEnv: variable.value === undefined
                }
            ]));
    }
    isEmpty(name) {
        return !this.byName.get(name)?.value;
    }
    /** For a value that `plan` lacks: a valid name, label, tag and host. Each differs, or two names would clash. */ standInFor(name) {
        return `unknown${[
            ...this.byName.keys()
        ].indexOf(name) + 1}`;
    }
    /** Hides the references from the parser, for which `{password: ${X}}` is bad syntax. No character moves. */ protect(text) {
        const hide = (char)=>String.fromCharCode(FIRST_RESERVED + SYNTAX.indexOf(char));
        return text.replace(REFERENCE, (whole, _, name)=>this.byName.has(name) ? whole.replace(/[{}[\],:#]/g, hide) : whole);
    }
    /** Undefined if the parsed scalar refers to no listed name. */ fill(scalar) {
        if (!scalar.includes('$')) return undefined;
        const written = asWritten(scalar);
        const found = {
            isFromEnv: false,
            missing: [],
            count: 0
        };
        const replaceIn = (text)=>text.replace(REFERENCE, (whole, escape, name, fallback)=>{
                const variable = this.byName.get(name);
                if (!variable) return whole;
                found.count++;
                if (escape) return whole.slice(1);
                this.used.add(name);
                found.isFromEnv ||= variable.isFromEnv;
                if (variable.value) return variable.value;
                if (fallback !== undefined) return replaceIn(fallback);
                found.missing.push(name);
                return this.standInFor(name);
            });
        const text = replaceIn(written);
        if (found.count === 0 && written === scalar) return undefined;
        const isBare = scalar.startsWith(UNQUOTED) && WHOLE_REFERENCE.test(written);
        return {
            text,
            isBare,
            isFromEnv: found.isFromEnv,
            missing: found.missing
        };
    }
}


/***/ }),

/***/ 8389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ explainRemoval),
/* harmony export */   n: () => (/* binding */ LONG_GONE)
/* harmony export */ });
// API versions that Kubernetes has stopped serving.
/** What was removed by this version of Kubernetes is refused without asking the cluster. */ const LONG_GONE = 28;
const WORKLOADS = 'Deployment DaemonSet ReplicaSet StatefulSet ControllerRevision';
const FLOW_CONTROL = 'FlowSchema PriorityLevelConfiguration';
const POD_SECURITY = 'Pod Security admission';
const REVIEWS = 'SubjectAccessReview LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview';
/** Without a replacement, it is `v1` of the same group. */ const REMOVALS = [
    [
        'extensions/v1beta1',
        WORKLOADS,
        16,
        'apps/v1'
    ],
    [
        'extensions/v1beta1',
        'NetworkPolicy',
        16,
        'networking.k8s.io/v1'
    ],
    [
        'extensions/v1beta1',
        'PodSecurityPolicy',
        16,
        POD_SECURITY
    ],
    [
        'apps/v1beta1',
        WORKLOADS,
        16
    ],
    [
        'apps/v1beta2',
        WORKLOADS,
        16
    ],
    [
        'batch/v2alpha1',
        'CronJob',
        21
    ],
    [
        'extensions/v1beta1',
        'Ingress',
        22,
        'networking.k8s.io/v1'
    ],
    [
        'networking.k8s.io/v1beta1',
        'Ingress IngressClass',
        22
    ],
    [
        'admissionregistration.k8s.io/v1beta1',
        'MutatingWebhookConfiguration ValidatingWebhookConfiguration',
        22
    ],
    [
        'apiextensions.k8s.io/v1beta1',
        'CustomResourceDefinition',
        22
    ],
    [
        'apiregistration.k8s.io/v1beta1',
        'APIService',
        22
    ],
    [
        'authentication.k8s.io/v1beta1',
        'TokenReview',
        22
    ],
    [
        'authorization.k8s.io/v1beta1',
        REVIEWS,
        22
    ],
    [
        'certificates.k8s.io/v1beta1',
        'CertificateSigningRequest',
        22
    ],
    [
        'coordination.k8s.io/v1beta1',
        'Lease',
        22
    ],
    [
        'rbac.authorization.k8s.io/v1beta1',
        'Role RoleBinding ClusterRole ClusterRoleBinding',
        22
    ],
    [
        'scheduling.k8s.io/v1beta1',
        'PriorityClass',
        22
    ],
    [
        'storage.k8s.io/v1beta1',
        'CSIDriver CSINode StorageClass VolumeAttachment',
        22
    ],
    [
        'autoscaling/v2beta1',
        'HorizontalPodAutoscaler',
        25,
        'autoscaling/v2'
    ],
    [
        'batch/v1beta1',
        'CronJob',
        25
    ],
    [
        'discovery.k8s.io/v1beta1',
        'EndpointSlice',
        25
    ],
    [
        'events.k8s.io/v1beta1',
        'Event',
        25
    ],
    [
        'node.k8s.io/v1beta1',
        'RuntimeClass',
        25
    ],
    [
        'policy/v1beta1',
        'PodDisruptionBudget',
        25
    ],
    [
        'policy/v1beta1',
        'PodSecurityPolicy',
        25,
        POD_SECURITY
    ],
    [
        'autoscaling/v2beta2',
        'HorizontalPodAutoscaler',
        26,
        'autoscaling/v2'
    ],
    [
        'flowcontrol.apiserver.k8s.io/v1beta1',
        FLOW_CONTROL,
        26
    ],
    [
        'storage.k8s.io/v1beta1',
        'CSIStorageCapacity',
        27
    ],
    [
        'flowcontrol.apiserver.k8s.io/v1beta2',
        FLOW_CONTROL,
        29
    ],
    [
        'flowcontrol.apiserver.k8s.io/v1beta3',
        FLOW_CONTROL,
        32
    ]
];
/** Undefined unless the API was removed, by that minor version at the latest. */ function explainRemoval(apiVersion, kind, by = Infinity) {
    const row = REMOVALS.find(([version, kinds])=>version === apiVersion && kinds.split(' ').includes(kind));
    if (!row || row[2] > by) return undefined;
    const [, , minor, replacement = apiVersion.replace(/[^/]+$/, 'v1')] = row;
    return {
        title: `${kind} was removed from \`${apiVersion}\` in Kubernetes 1.${minor}.`,
        remedy: replacement === POD_SECURITY ? `Remove the object, and label the namespace for ${POD_SECURITY} instead.` : `Use \`apiVersion: ${replacement}\`. Some fields may differ there.`
    };
}


/***/ }),

/***/ 426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q2: () => (/* binding */ isBase64),
/* harmony export */   Rg: () => (/* binding */ resolvePlain),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   fw: () => (/* binding */ toKey),
/* harmony export */   ht: () => (/* binding */ resolveTagged)
/* harmony export */ });
// Our schema: what a scalar means to kubectl, which is neither YAML 1.1 nor YAML 1.2.
/** An integer is a bigint and a float a number, since they differ as keys and past 2^53. */ const spellings = (words, value)=>words.split(' ').map((word)=>[
            word,
            value
        ]);
const WORDS = new Map([
    [
        '',
        null
    ],
    ...spellings('~ null Null NULL', null),
    ...spellings('y Y yes Yes YES true True TRUE on On ON', true),
    ...spellings('n N no No NO false False FALSE off Off OFF', false),
    ...spellings('.nan .NaN .NAN', NaN),
    ...spellings('.inf .Inf .INF +.inf +.Inf +.INF', Infinity),
    ...spellings('-.inf -.Inf -.INF', -Infinity)
]);
const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|0|[1-9]\d*)$/i;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const FRACTION = /^\.\d+(_\d+)*(e[-+]?\d+(_\d+)*)?$/i;
const INT64 = 2n ** 63n;
const TAG_TYPES = {
    '!!int': [
        'bigint'
    ],
    '!!float': [
        'bigint',
        'number'
    ],
    '!!bool': [
        'boolean'
    ],
    '!!null': [
        'object'
    ]
};
function toInteger(text) {
    // Go also takes a binary number's sign after its prefix.
    const [, sign, digits] = INTEGER.exec(text.replace(/^0b(?<sign>[-+])/, '$<sign>0b')) ?? [];
    if (digits === undefined || digits.length > 100) return undefined;
    const size = BigInt(digits.replace(/^0(?=\d)/, '0o'));
    if (sign === '-') return size <= INT64 ? -size : undefined;
    return size < (sign ? INT64 : 2n * INT64) ? size : undefined;
}
/** The meaning of a scalar with no quotes and no tag. */ function resolvePlain(text) {
    const word = text.length <= 5 ? WORDS.get(text) : undefined;
    if (word !== undefined) return word;
    if (!/^[-+\d]/.test(text) && !FRACTION.test(text)) return text;
    const digits = text.replaceAll('_', '');
    return toInteger(digits) ?? (FLOAT.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : text);
}
/** Undefined if the text does not fit the tag. An unknown tag leaves a string. */ function resolveTagged(tag, text) {
    if (tag === '!!binary') return isBase64(text) ? Buffer.from(text, 'base64').toString() : undefined;
    const types = TAG_TYPES[tag];
    if (!types) return text;
    const value = resolvePlain(text);
    return types.includes(typeof value) ? value : undefined;
}
/** As Go decodes it: padded, with line breaks allowed. */ function isBase64(text) {
    const joined = text.replace(/[\r\n]/g, '');
    return joined.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(joined);
}
/** Undefined for a number that cannot be sent as it is written. */ function toJson(scalar) {
    if (typeof scalar === 'number') return Number.isFinite(scalar) ? scalar + 0 : undefined;
    if (typeof scalar !== 'bigint') return scalar;
    const rounded = Number(scalar);
    if (scalar >= INT64 || String(rounded) === String(scalar)) return rounded;
    // Node 20 lacks it.
    return JSON.rawJSON?.(String(scalar));
}
/** A float is spelled as Go prints one of 32 bits. */ function toKey(scalar) {
    if (typeof scalar !== 'number') return String(scalar);
    const single = Math.fround(scalar);
    if (!Number.isFinite(single)) return Number.isNaN(single) ? '.nan' : single < 0 ? '-.inf' : '.inf';
    if (Object.is(single, -0)) return '-0';
    let digits = 1;
    while(Math.fround(Number(single.toPrecision(digits))) !== single)digits++;
    const shortest = Number(single.toPrecision(digits));
    const size = Math.abs(shortest);
    if (size === 0 || size >= 1e-4 && size < 1e6) return String(shortest);
    return shortest.toExponential().replace(/(?<=e[-+])\d$/, '0$&');
}


/***/ }),

/***/ 7915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ splitDocuments)
/* harmony export */ });
// A file's text to the texts of its documents. Each is parsed alone, so one syntax error hides no other.
const SEPARATOR = /(?<![^\n])---(?=[\s#])/g;
const CONTENT = /^(?!%YAML)[^\S\n\u2028\u2029]*[^#\s]/m;
function* cutAtSeparators(text) {
    let start = 0;
    for (const match of text.matchAll(SEPARATOR)){
        yield text.slice(start, match.index);
        start = match.index + match[0].length;
    }
    yield text.slice(start);
}
/** Cuts between JSON objects that follow each other, as `jq` prints them. */ function* cutJson(text) {
    let start = 0;
    if (/^\s*\{\s*"/.test(text)) {
        let depth = 0;
        let quoted = false;
        let closed = false;
        for(let at = 0; at < text.length; at++){
            const char = text[at];
            if (char === '"') quoted = !quoted;
            else if (quoted) at += char === '\\' ? 1 : 0;
            else if (char === '}') closed = --depth === 0;
            else if (char === '{' && depth++ === 0 && closed) yield text.slice(start, start = at);
        }
    }
    yield text.slice(start);
}
/** Leaves out documents that hold only comments. */ function* splitDocuments({ file, line, text }) {
    // Files that were joined keep their byte-order marks.
    const unix = text.replace(/\r\n?/g, '\n').replaceAll('\n\uFEFF', '\n');
    // kubectl ends the last line too, which shows in a block scalar.
    for (const part of cutAtSeparators(unix.endsWith('\n') ? unix : `${unix}\n`)){
        for (const piece of cutJson(part)){
            if (CONTENT.test(piece)) yield {
                file,
                line,
                text: piece
            };
            for(let at = piece.indexOf('\n'); at >= 0; at = piece.indexOf('\n', at + 1))line++;
        }
    }
}


/***/ }),

/***/ 1484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: () => (/* binding */ RENDER_FIRST),
/* harmony export */   NP: () => (/* binding */ UNRENDERED),
/* harmony export */   Zt: () => (/* binding */ parseSyntax),
/* harmony export */   mf: () => (/* binding */ syntaxFault)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6151);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1755);
// One document's text to parser events, or to a fault that quotes none of it.



const RENDER_FIRST = 'Give a chart in `chart`. Or render it first, as with `helm template NAME CHART --namespace NAMESPACE --include-crds > rendered.yaml`, and give that file in `manifests`.';
const UNRENDERED = {
    title: 'This is a template that is not rendered.',
    remedy: RENDER_FIRST
};
/** Common mistakes, which explain a syntax error better than the parser's message does. */ const MISTAKES = [
    [
        /^[^#"']*\{\{/,
        UNRENDERED
    ],
    [
        /^```/,
        {
            title: 'The file has a Markdown code fence.',
            remedy: 'Remove the lines of backticks.'
        }
    ],
    [
        /^\s*\/[/*]/,
        {
            title: 'The file has a comment that JSON and YAML do not allow.',
            remedy: 'Remove it.'
        }
    ],
    [
        /^(?:<{7}|>{7}) /,
        {
            title: 'The file has an unresolved merge conflict.',
            remedy: 'Resolve it.'
        }
    ],
    [
        /^[^#"']*\u00A0/,
        {
            title: 'This line has a no-break space.',
            remedy: 'Replace it with a plain space.'
        }
    ]
];
const PADDING = ' '.repeat(64);
/** Each retry counts as at least this many characters, since throwing the error takes time too. */ const LEAST_REPARSE = 1000;
/** `row` counts from 0 in the document. */ function syntaxFault({ file, line, text }, row, reason, remedy) {
    const rows = text.trimEnd().split('\n', row + 2);
    const at = (near, words)=>new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
            code: 'invalid-manifest',
            ...words,
            location: {
                file,
                line: line + near
            }
        });
    // The parser may report the error a few lines from the mistake.
    for (const near of [
        row,
        row - 1,
        row - 2,
        row + 1
    ]){
        const mistake = MISTAKES.find(([pattern])=>pattern.test(rows[near] ?? ''));
        if (mistake) return at(near, mistake[1]);
    }
    return at(Math.min(row, rows.length - 1), {
        title: `The file cannot be parsed: ${reason}.`,
        remedy
    });
}
function explain(document, { reason, mark }, padded) {
    const row = mark?.line ?? 0;
    if (reason.includes('maxDepth')) return new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitExceeded */ .nP('depth', {
        file: document.file,
        line: document.line + row
    });
    if (reason.includes('null byte')) {
        return syntaxFault(document, row, 'it is not text', 'Save it as UTF-8, or as UTF-16 with a byte-order mark.');
    }
    const [first] = padded;
    if (first !== undefined && (row === padded.at(-1) || /unexpected end|flow collection/.test(reason))) {
        return syntaxFault(document, first - 1, 'a quote or bracket is not closed', 'Close it, on this line or below.');
    }
    // What follows a colon or a quote in js-yaml's reason is the source's own text.
    const safe = reason.replace(/(: | ").*/s, '');
    return syntaxFault(document, row, safe, 'Check the indentation, quotes and brackets on this line and the one before.');
}
/**
 * kubectl lets the later lines of a quoted string or a `[\u2026]` start in any column, and js-yaml does not. Leading spaces
 * mean nothing there, so such a line is indented and the document parsed again.
 */ function parseSyntax(document, budget) {
    const { file, line } = document;
    const padded = [];
    let { text } = document;
    if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.documentMarks && (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .countMarks */ .WL)(text) > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.documentMarks) {
        throw new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitExceeded */ .nP('documentMarks', {
            file,
            line
        });
    }
    for(;;){
        try {
            return {
                ...document,
                text,
                events: (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(text, {
                    maxDepth: _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.depth
                })
            };
        } catch (error) {
            if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB)) throw error;
            const { reason, mark } = error;
            if (reason !== 'deficient indentation' || !mark) throw explain(document, error, padded);
            budget.spend('reparsed', Math.max(text.length, LEAST_REPARSE), {
                file,
                line: line + mark.line
            });
            const start = text.lastIndexOf('\n', mark.position - 1) + 1;
            text = text.slice(0, start) + PADDING + text.slice(start);
            padded.push(mark.line);
        }
    }
}


/***/ }),

/***/ 2240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7218);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9032);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1755);
// A file to its text.




function readText(file, workspace, budget) {
    const shown = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(workspace, file);
    budget.spend('bytes', node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file).size, {
        file: shown
    });
    return {
        file: shown,
        line: 1,
        text: (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_3__/* .legacyHookDecode */ .Jv)(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file))
    };
}


/***/ }),

/***/ 8975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ classNameOf),
/* harmony export */   Kl: () => (/* binding */ classOf),
/* harmony export */   QY: () => (/* binding */ awaitsConsumer),
/* harmony export */   ds: () => (/* binding */ claimsOf),
/* harmony export */   mb: () => (/* binding */ claimInterests)
/* harmony export */ });
/* harmony import */ var _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5473);
// Reading claims.


/** What tells why a claim is pending. Its events serve those who may not read classes. */ function claimInterests(namespace) {
    return [
        {
            groupKind: _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ
        },
        {
            groupKind: 'Event',
            namespace,
            fieldSelector: `involvedObject.kind=${_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx}`
        }
    ];
}
function classNameOf(claim) {
    return (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(claim, 'volume.beta.kubernetes.io/storage-class') ?? claim.spec?.storageClassName;
}
function classOf(claim, view) {
    return view.get({
        groupKind: _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ,
        name: classNameOf(claim) ?? ''
    });
}
/** Whether it is pending only because no pod that uses it has been placed. */ function awaitsConsumer(claim, view) {
    if ((0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(claim, 'volume.kubernetes.io/selected-node') || claim.spec?.volumeName) return false;
    const mode = classOf(claim, view)?.volumeBindingMode;
    if (mode) return mode === 'WaitForFirstConsumer';
    return view.events(claim).some(({ reason })=>reason === 'WaitForFirstConsumer' || reason === 'WaitForPodScheduled');
}
function claimsOf(pod) {
    return (pod.spec?.volumes ?? []).flatMap(({ name: volume, persistentVolumeClaim, ephemeral })=>{
        const name = ephemeral ? `${pod.metadata.name}-${volume}` : persistentVolumeClaim?.claimName;
        return name ? [
            {
                ref: (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .beside */ .vY)(pod, _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx, name),
                volume,
                ephemeral: Boolean(ephemeral)
            }
        ] : [];
    });
}


/***/ }),

/***/ 5241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ quotesVariable),
/* harmony export */   u: () => (/* binding */ expandsSecret)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8360);
// The kubelet replaces `$(NAME)` in a container's command, arguments, variables and mount paths.

/** Whether a Secret's value may end up in one of those, where the runtime's errors can quote it. */ function expandsSecret({ command, args, env, envFrom, volumeMounts }) {
    const text = JSON.stringify([
        command,
        args,
        env,
        volumeMounts
    ]);
    if ((0,_field_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(envFrom).some(({ secretRef })=>secretRef)) return /\$\([\w.-]+\)/.test(text);
    return (0,_field_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(env).some(({ name, valueFrom })=>valueFrom?.secretKeyRef && text.includes(`$(${name})`));
}
/** The runtime quotes a variable that it refuses, such as one with a null byte. */ function quotesVariable(message) {
    return /setenv|environment variable/.test(message);
}


/***/ }),

/***/ 7899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ followRows)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8360);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5473);
// Reads the links that a row of the table describes.


const CLUSTER_SCOPED = /^(Cluster\w+|\w+Class|PersistentVolume)(\.|$)/;
/** A list item is named where it can be, so that a path fits both the manifest and the live object. */ function childrenAt(value, path) {
    if ((0,_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value)) return Object.entries(value).map(([key, child])=>[
            child,
            [
                ...path,
                key
            ]
        ]);
    const isNamed = /^(containers|initContainers|env|volumes)$/.test((0,_field_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPath */ .jV)(path.slice(-1)));
    return Array.isArray(value) ? value.map((item, index)=>[
            item,
            [
                ...path,
                isNamed && (0,_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(item) ? {
                    name: item.name
                } : index
            ]
        ]) : [];
}
function holdersAt(value, [step, ...rest], path) {
    if (typeof value !== 'object' || value === null) return [];
    if (step === undefined) return (0,_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) ? [
        [
            value,
            path
        ]
    ] : [];
    if (step !== '*' && step !== '**') return holdersAt((0,_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(value, [
        step
    ]), rest, [
        ...path,
        step
    ]);
    const onward = step === '*' ? rest : [
        step,
        ...rest
    ];
    const below = childrenAt(value, path).flatMap(([child, childPath])=>holdersAt(child, onward, childPath));
    return step === '*' ? below : [
        ...holdersAt(value, rest, path),
        ...below
    ];
}
function textOf(value) {
    return typeof value === 'string' ? value : undefined;
}
function refIn(holder, to, name, namespace) {
    const apiVersion = textOf(holder.apiVersion);
    const group = textOf(holder.group ?? holder.apiGroup) ?? (apiVersion ? (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)({
        apiVersion
    }) : to.slice((0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(to).length + 1));
    const groupKind = [
        textOf(holder.kind) || (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(to),
        ...group ? [
            group
        ] : []
    ].join('.');
    return CLUSTER_SCOPED.test(groupKind) ? {
        groupKind,
        name
    } : {
        groupKind,
        name,
        namespace: textOf(holder.namespace) || namespace
    };
}
function keysIn([holder, path]) {
    if (typeof holder.key === 'string') return [
        {
            key: holder.key,
            path: [
                ...path,
                'key'
            ]
        }
    ];
    return (0,_field_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(holder.items).map(({ key })=>({
            key,
            path: [
                ...path,
                'items',
                {
                    key
                },
                'key'
            ]
        }));
}
/** `root` is the object that has this metadata, or its pod spec at `base`. */ function followRows(rows, root, own, base = []) {
    return rows.flatMap(({ at, to, as, optional = false, fallback })=>{
        const steps = at.split('.');
        const field = steps.pop() ?? '';
        const linkAt = ([holder, path], name)=>({
                to: refIn(holder, to, name, own.namespace),
                as,
                path: [
                    ...path,
                    field
                ],
                optional: optional || holder.optional === true,
                keys: as === 'config' ? keysIn([
                    holder,
                    path
                ]) : []
            });
        const links = holdersAt(root, steps, base).flatMap((found)=>{
            const name = textOf(found[0][field]);
            return name ? [
                linkAt(found, name)
            ] : [];
        });
        const implied = fallback === true ? own.name : fallback;
        return links.length === 0 && implied ? [
            linkAt([
                {},
                [
                    ...base,
                    ...steps
                ]
            ], implied)
        ] : links;
    });
}


/***/ }),

/***/ 2457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jp: () => (/* binding */ generatedKeysOf),
/* harmony export */   mX: () => (/* binding */ namesPassword)
/* harmony export */ });
/* unused harmony export looksGenerated */
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5473);
// Tells a generated password or key from ordinary config.


const SHORTEST = 8;
/** Longer values are certificates, keystores and config files. */ const LONGEST = 256;
/** A commit or a checksum looks random, and changes on purpose. */ const NAMES_A_VERSION = /(^|[^a-z])(sha\d*|commit|version|revision|checksum|digest|release|build|tag)$/i;
const NAMES_A_PASSWORD = /pass|pwd|secret|token|cookie/i;
/** A file, a URL, a path, JSON, a salted hash, or PEM in base64. */ const STRUCTURED = /\n|:\/\/|^\/[a-z]+\/|^[{[]["{]|\$(2[aby]|apr1|argon2\w*)\$|^LS0tLS1/;
const WORD = /^(?:[A-Z]?[a-z]{3,}|[A-Z]{3,})$/;
function isPronounceable(word) {
    return WORD.test(word) && !/[^aeiouy]{5}|q(?!u|l|$)/i.test(word) && word.replace(/[^aeiouy]/gi, '').length * 4 >= word.length;
}
/** `orders-db.prod`, `eu-west-1`, `shopUser2` and `2026-03-01` are made of words and short numbers. */ function isReadable(text) {
    const isShort = (part)=>/^([a-z]{1,5}\d{0,2}|[A-Z]{1,5}|\d{1,5}|\d+[A-Za-z]{1,2}\d{0,2})?$/.test(part);
    const isWords = (part)=>part.replace(/\d{1,4}$/, '').split(/(?<=[a-z])(?=[A-Z])/).every((word)=>isPronounceable(word) || /^postgres(ql)?$/i.test(word));
    return text.split(/[-_.:/@,= ]/).every((part)=>isShort(part) || isWords(part));
}
function namesPassword(key) {
    return NAMES_A_PASSWORD.test(key);
}
/** `encoded` is the value as a Secret's `data` holds it. */ function looksGenerated(key, encoded) {
    const bytes = Buffer.from(encoded, 'base64');
    if (bytes.length < SHORTEST || bytes.length > LONGEST || NAMES_A_VERSION.test(key)) return false;
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes)) return true;
    const text = bytes.toString().trim();
    // Helm's `randAscii` gives spaces too. Under any other key, they mean text.
    if (/\s/.test(text) && !namesPassword(key)) return false;
    return !STRUCTURED.test(text) && !isReadable(text);
}
/** The keys of a Secret whose values look generated. */ function generatedKeysOf(object) {
    const data = (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupKindOf */ .zo)(object) === 'Secret' ? object.data : undefined;
    return Object.entries(data ?? {}).flatMap(([key, value])=>typeof value === 'string' && looksGenerated(key, value) ? [
            key
        ] : []);
}


/***/ }),

/***/ 5837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $j: () => (/* binding */ RBAC_GROUP),
/* harmony export */   E2: () => (/* binding */ DAEMON_SET),
/* harmony export */   E8: () => (/* binding */ AUTOSCALER),
/* harmony export */   Fx: () => (/* binding */ CONTROLLER_REVISION),
/* harmony export */   MQ: () => (/* binding */ BUILT_IN_REVISIONS),
/* harmony export */   PU: () => (/* binding */ INGRESS_CLASS),
/* harmony export */   cJ: () => (/* binding */ JOB),
/* harmony export */   cw: () => (/* binding */ STATEFUL_SET),
/* harmony export */   ew: () => (/* binding */ REPLICA_SET),
/* harmony export */   fJ: () => (/* binding */ STORAGE_CLASS),
/* harmony export */   fx: () => (/* binding */ CRON_JOB),
/* harmony export */   kf: () => (/* binding */ INGRESS),
/* harmony export */   mm: () => (/* binding */ CRD),
/* harmony export */   pt: () => (/* binding */ API_SERVICE),
/* harmony export */   tx: () => (/* binding */ CLAIM),
/* harmony export */   uH: () => (/* binding */ DEPLOYMENT)
/* harmony export */ });
// The names of the kinds that several layers know.
const API_SERVICE = 'APIService.apiregistration.k8s.io';
const AUTOSCALER = 'HorizontalPodAutoscaler.autoscaling';
const CLAIM = 'PersistentVolumeClaim';
const CONTROLLER_REVISION = 'ControllerRevision.apps';
const CRD = 'CustomResourceDefinition.apiextensions.k8s.io';
const CRON_JOB = 'CronJob.batch';
const DAEMON_SET = 'DaemonSet.apps';
const DEPLOYMENT = 'Deployment.apps';
const INGRESS = 'Ingress.networking.k8s.io';
const INGRESS_CLASS = 'IngressClass.networking.k8s.io';
const JOB = 'Job.batch';
const REPLICA_SET = 'ReplicaSet.apps';
const STATEFUL_SET = 'StatefulSet.apps';
const STORAGE_CLASS = 'StorageClass.storage.k8s.io';
const RBAC_GROUP = 'rbac.authorization.k8s.io';
/** The workloads that replace their pods when their template changes, with the kind that keeps their revisions. */ const BUILT_IN_REVISIONS = {
    [DEPLOYMENT]: REPLICA_SET,
    [STATEFUL_SET]: CONTROLLER_REVISION,
    [DAEMON_SET]: CONTROLLER_REVISION
};


/***/ }),

/***/ 6993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ termsOf),
/* harmony export */   r: () => (/* binding */ matchesLabels)
/* harmony export */ });
// Selectors that are plain maps of labels.
function matchesLabels(selector, labels = {}) {
    const wanted = Object.entries(selector ?? {});
    return wanted.length > 0 && wanted.every(([key, value])=>labels[key] === value);
}
/** `['app=web', 'tier=api']` */ function termsOf(labels) {
    return Object.entries(labels ?? {}).map((pair)=>pair.join('='));
}


/***/ }),

/***/ 9245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ POD_SELECTORS),
/* harmony export */   CR: () => (/* binding */ POD_LINKS),
/* harmony export */   ls: () => (/* binding */ BUILT_IN_LINKS)
/* harmony export */ });
/* harmony import */ var _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
// The table of links: which fields of the built-in kinds name other objects. Other projects add rows for their kinds.

const ROLE = `Role.${_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .RBAC_GROUP */ .$j}`;
/** From a pod spec, in an object of any kind. */ const POD_LINKS = [
    ...[
        'initContainers.*',
        'containers.*'
    ].flatMap((container)=>[
            {
                at: `${container}.env.*.valueFrom.configMapKeyRef.name`,
                to: 'ConfigMap',
                as: 'config'
            },
            {
                at: `${container}.env.*.valueFrom.secretKeyRef.name`,
                to: 'Secret',
                as: 'config'
            },
            {
                at: `${container}.envFrom.*.configMapRef.name`,
                to: 'ConfigMap',
                as: 'config'
            },
            {
                at: `${container}.envFrom.*.secretRef.name`,
                to: 'Secret',
                as: 'config'
            }
        ]),
    {
        at: 'volumes.*.configMap.name',
        to: 'ConfigMap',
        as: 'config'
    },
    {
        at: 'volumes.*.secret.secretName',
        to: 'Secret',
        as: 'config'
    },
    {
        at: 'volumes.*.projected.sources.*.configMap.name',
        to: 'ConfigMap',
        as: 'config'
    },
    {
        at: 'volumes.*.projected.sources.*.secret.name',
        to: 'Secret',
        as: 'config'
    },
    {
        at: 'volumes.*.csi.nodePublishSecretRef.name',
        to: 'Secret',
        as: 'credential'
    },
    {
        at: 'volumes.*.azureFile.secretName',
        to: 'Secret',
        as: 'credential'
    },
    {
        at: 'volumes.*.*.secretRef.name',
        to: 'Secret',
        as: 'credential'
    },
    {
        at: 'imagePullSecrets.*.name',
        to: 'Secret',
        as: 'credential',
        optional: true
    },
    {
        at: 'volumes.*.persistentVolumeClaim.claimName',
        to: _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx,
        as: 'claim'
    },
    {
        at: 'volumes.*.ephemeral.volumeClaimTemplate.spec.storageClassName',
        to: _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ,
        as: 'class'
    },
    {
        at: 'serviceAccountName',
        to: 'ServiceAccount',
        as: 'account',
        fallback: 'default'
    },
    {
        at: 'priorityClassName',
        to: 'PriorityClass.scheduling.k8s.io',
        as: 'class'
    },
    {
        at: 'runtimeClassName',
        to: 'RuntimeClass.node.k8s.io',
        as: 'class'
    }
];
const BINDING = [
    {
        at: 'roleRef.name',
        to: ROLE,
        as: 'role'
    },
    {
        at: 'subjects.*.name',
        to: 'ServiceAccount',
        as: 'subject',
        optional: true
    }
];
const WEBHOOKS = [
    {
        at: 'webhooks.*.clientConfig.service.name',
        to: 'Service',
        as: 'backend'
    }
];
const BUILT_IN_LINKS = {
    ServiceAccount: [
        {
            at: 'imagePullSecrets.*.name',
            to: 'Secret',
            as: 'credential',
            optional: true
        }
    ],
    [_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STATEFUL_SET */ .cw]: [
        {
            at: 'spec.volumeClaimTemplates.*.spec.storageClassName',
            to: _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ,
            as: 'class'
        },
        {
            at: 'spec.serviceName',
            to: 'Service',
            as: 'backend',
            optional: true
        }
    ],
    [_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx]: [
        {
            at: 'spec.storageClassName',
            to: _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ,
            as: 'class'
        },
        {
            at: 'spec.volumeName',
            to: 'PersistentVolume',
            as: 'source'
        }
    ],
    [_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .INGRESS */ .kf]: [
        {
            at: 'spec.defaultBackend.service.name',
            to: 'Service',
            as: 'backend'
        },
        {
            at: 'spec.rules.*.http.paths.*.backend.service.name',
            to: 'Service',
            as: 'backend'
        },
        {
            at: 'spec.tls.*.secretName',
            to: 'Secret',
            as: 'certificate',
            optional: true
        },
        {
            at: 'spec.ingressClassName',
            to: _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .INGRESS_CLASS */ .PU,
            as: 'class',
            optional: true
        }
    ],
    [_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .AUTOSCALER */ .E8]: [
        {
            at: 'spec.scaleTargetRef.name',
            to: _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .DEPLOYMENT */ .uH,
            as: 'target'
        }
    ],
    [`RoleBinding.${_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .RBAC_GROUP */ .$j}`]: BINDING,
    [`ClusterRoleBinding.${_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .RBAC_GROUP */ .$j}`]: BINDING,
    'MutatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
    'ValidatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
    'APIService.apiregistration.k8s.io': [
        {
            at: 'spec.service.name',
            to: 'Service',
            as: 'backend'
        }
    ]
};
/** Where a kind selects pods by their labels. */ const POD_SELECTORS = {
    Service: [
        'spec',
        'selector'
    ],
    'NetworkPolicy.networking.k8s.io': [
        'spec',
        'podSelector',
        'matchLabels'
    ]
};


/***/ }),

/***/ 9803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ memberOf),
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   MU: () => (/* binding */ isOurs),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   SW: () => (/* binding */ slotOf),
/* harmony export */   Tk: () => (/* binding */ presentIn),
/* harmony export */   bw: () => (/* binding */ ourEntry),
/* harmony export */   o6: () => (/* binding */ extract),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8360);
// The server's record of who owns which field (`managedFields`), as sets that can be combined and applied to objects.


function fieldsOf(manager) {
    return manager?.fieldsV1 ?? {};
}
function isOurs({ manager, operation, subresource }) {
    return manager === _annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .FIELD_MANAGER */ .vy && operation === 'Apply' && !subresource;
}
function ourEntry(object) {
    return object?.metadata.managedFields?.find(isOurs);
}
function union(...sets) {
    const all = {};
    for (const [key, child] of sets.flatMap((set)=>Object.entries(set)))all[key] = union(all[key] ?? {}, child);
    return all;
}
function childrenOf(fields) {
    return Object.entries(fields ?? {}).filter(([key])=>key !== '.');
}
/** Where the member `key` of a set is in `parent`. A manifest may leave part of an item's key to a default. */ function slotOf(parent, key) {
    const name = key.slice(2);
    if (key.startsWith('f:')) return (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(parent) && (parent[name] ?? undefined) !== undefined ? name : undefined;
    if (!Array.isArray(parent)) return undefined;
    const wanted = JSON.parse(name);
    const matches = (item)=>key.startsWith('k:') && (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(item) && (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(wanted) ? Object.entries(wanted).every(([field, value])=>(item[field] ?? (field === 'protocol' ? 'TCP' : '')) === value) : JSON.stringify(item) === name;
    const index = parent.findIndex(matches);
    return index < 0 ? undefined : index;
}
function memberOf(parent, key) {
    const slot = slotOf(parent, key);
    return slot === undefined ? undefined : parent[slot];
}
/** The fields of the set that `value` has. */ function presentIn(fields, value) {
    const present = childrenOf(fields).flatMap(([key, child])=>{
        const member = memberOf(value, key);
        if (member === undefined) return [];
        const kept = presentIn(child, member);
        // An empty node would claim all of it.
        return childrenOf(child).length > 0 && Object.keys(kept).length === 0 ? [] : [
            [
                key,
                kept
            ]
        ];
    });
    return {
        ...fields['.'] && {
            '.': {}
        },
        ...Object.fromEntries(present)
    };
}
/** The part of `value` that the set covers. */ function extract(value, fields) {
    const children = childrenOf(fields);
    if (children.length === 0) return value;
    const found = children.flatMap(([key, child])=>{
        const slot = slotOf(value, key);
        return slot === undefined ? [] : [
            [
                slot,
                extract(memberOf(value, key), child)
            ]
        ];
    });
    return Array.isArray(value) ? found.sort(([a], [b])=>Number(a) - Number(b)).map(([, item])=>item) : Object.fromEntries(found);
}
/** The leaves of `fields` that `other` lacks. */ function without(fields, other) {
    const rest = childrenOf(fields).flatMap(([key, child])=>{
        const left = other[key] ? without(child, other[key]) : child;
        return other[key] && Object.keys(left).length === 0 ? [] : [
            [
                key,
                left
            ]
        ];
    });
    return Object.fromEntries(rest);
}
function pathsOf(fields, path = []) {
    return childrenOf(fields).flatMap(([key, child])=>{
        const here = [
            ...path,
            key.startsWith('f:') ? key.slice(2) : JSON.parse(key.slice(2))
        ];
        return childrenOf(child).length > 0 ? pathsOf(child, here) : [
            here
        ];
    });
}


/***/ }),

/***/ 8689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ nodeInterests),
/* harmony export */   E7: () => (/* binding */ nodeOf),
/* harmony export */   Gw: () => (/* binding */ deadNodes)
/* harmony export */ });
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5473);
/* harmony import */ var _pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
// A DaemonSet that tolerates every taint keeps a pod on a dead node. That pod neither starts nor stops.


/** Until it is bound, a DaemonSet's pod names its node in its affinity. */ function nodeOf({ spec }) {
    const terms = spec?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
    return spec?.nodeName ?? terms?.[0]?.matchFields?.[0]?.values?.[0];
}
/** The nodes worth reading: those of unready pods for which no kubelet reports a container that is starting. */ function nodeInterests(pods) {
    return pods.filter((pod)=>!(0,_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .isReady */ .i_)(pod) && ((0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .isDeleting */ .p8)(pod) || (0,_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .statusesOf */ .CB)(pod).every(({ ready })=>ready))).flatMap((pod)=>nodeOf(pod) ?? []).map((name)=>({
            groupKind: 'Node',
            name
        }));
}
/** The nodes of these pods that have been down since before `time`, by the cluster's clock. */ function deadNodes(pods, view, time) {
    const isDead = (name)=>{
        const node = view.get({
            groupKind: 'Node',
            name
        });
        const { status = 'True', message = '', lastTransitionTime = '' } = (node && (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .conditionOf */ .rI)(node, 'Ready')) ?? {};
        // A node that only lacks its network may be waiting for this very DaemonSet.
        return status !== 'True' && !/network|\bcni\b/i.test(message) && Date.parse(lastTransitionTime) <= time;
    };
    return [
        ...new Set(pods.filter((pod)=>!(0,_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .isReady */ .i_)(pod)).flatMap((pod)=>nodeOf(pod) ?? []))
    ].filter(isDead);
}


/***/ }),

/***/ 2320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ meansTheSame)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8360);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4843);
// A custom resource keeps its pod template as it was written, until a controller writes it back from Go's types. That
// drops zero values and rewrites quantities (`0.5` as `500m`), but means the same.



/** Elsewhere a zero says something, as in `runAsUser: 0`, `allowPrivilegeEscalation: false` or `emptyDir: {}`. */ const OMITTED_WHEN_ZERO = new Set([
    ...[
        'metadata',
        'labels',
        'annotations',
        'nodeSelector',
        'matchLabels',
        'resources',
        'limits',
        'requests'
    ],
    ...[
        'readOnly',
        'stdin',
        'stdinOnce',
        'tty',
        'hostNetwork',
        'hostPID',
        'hostIPC',
        'hostPort',
        'divisor'
    ],
    ...[
        'initialDelaySeconds',
        'timeoutSeconds',
        'periodSeconds',
        'successThreshold',
        'failureThreshold'
    ]
]);
const STRING_MAPS = new Set([
    'labels',
    'annotations',
    'nodeSelector',
    'matchLabels',
    'volumeAttributes',
    'options'
]);
const QUANTITY_MAPS = new Set([
    'limits',
    'requests',
    'overhead'
]);
const QUANTITIES = new Set([
    'sizeLimit',
    'divisor'
]);
function isOmitted(key, value) {
    if (value === undefined || value === null || Array.isArray(value) && value.length === 0) return true;
    if (value === '') return key !== 'storageClassName';
    if (key === 'protocol') return value === 'TCP';
    return OMITTED_WHEN_ZERO.has(key) && ((0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? Object.keys(value).length === 0 : !value);
}
function normalForm(value, ignored, key = '', parent = '') {
    if (QUANTITIES.has(key) || QUANTITY_MAPS.has(parent)) {
        return Number.isNaN((0,_quantity_js__WEBPACK_IMPORTED_MODULE_2__/* .parseQuantity */ .L)(value)) ? value : (0,_quantity_js__WEBPACK_IMPORTED_MODULE_2__/* .parseQuantity */ .L)(value);
    }
    if (Array.isArray(value)) {
        const kept = value.filter((item)=>!((0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(item) && ignored(String(item.name))));
        return kept.map((item)=>normalForm(item, ignored));
    }
    if (!(0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value)) return value;
    const entries = Object.entries(value).filter(([name])=>!ignored(name));
    if (STRING_MAPS.has(key)) return Object.fromEntries(entries);
    const normal = entries.map(([name, inner])=>[
            name,
            normalForm(inner, ignored, name, key)
        ]);
    return Object.fromEntries(normal.filter(([name, inner])=>!isOmitted(name, inner)));
}
/** Compares pod templates, or parts of them, without the keys and named list items that match one of `ignored`. */ function meansTheSame(a, b, ignored = []) {
    const isIgnored = (name)=>ignored.some((pattern)=>pattern.test(name));
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(normalForm(a, isIgnored), normalForm(b, isIgnored));
}


/***/ }),

/***/ 7490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ statusesOf),
/* harmony export */   Kd: () => (/* binding */ containersIn),
/* harmony export */   Mz: () => (/* binding */ containersOf),
/* harmony export */   SH: () => (/* binding */ readySince),
/* harmony export */   Y4: () => (/* binding */ podsIn),
/* harmony export */   dq: () => (/* binding */ restartsOf),
/* harmony export */   hY: () => (/* binding */ hasEnded),
/* harmony export */   i_: () => (/* binding */ isReady),
/* harmony export */   kW: () => (/* binding */ templateOf),
/* harmony export */   pO: () => (/* binding */ podSpecsOf),
/* harmony export */   te: () => (/* binding */ isSameTemplate),
/* harmony export */   wN: () => (/* binding */ defaultContainerOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8360);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
// Reading pods and pod templates.



/** Every pod spec in an object of any kind: whatever has a list of `containers`. */ function podSpecsOf(object) {
    const found = [];
    const visit = (value, path)=>{
        if (typeof value !== 'object' || value === null) return;
        if ((0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) && Array.isArray(value.containers)) found.push({
            path,
            spec: value
        });
        else for (const [key, item] of Object.entries(value))visit(item, [
            ...path,
            Array.isArray(value) ? Number(key) : key
        ]);
    };
    if (object.kind === 'PodTemplate') visit(object.template, [
        'template'
    ]);
    else if (object.kind !== 'CustomResourceDefinition') visit(object.spec, [
        'spec'
    ]);
    return found;
}
/** Init containers first, each with its path from the pod spec. */ function containersOf(spec) {
    return [
        'initContainers',
        'containers'
    ].flatMap((list)=>(0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(spec?.[list]).map((container)=>({
                container,
                path: [
                    list,
                    {
                        name: container.name
                    }
                ]
            })));
}
/** The container that `kubectl logs` would show. */ function defaultContainerOf(pod) {
    return (0,_object_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(pod, 'kubectl.kubernetes.io/default-container') ?? pod.spec?.containers[0]?.name ?? '';
}
function statusesOf(pod) {
    return [
        ...pod.status?.initContainerStatuses ?? [],
        ...pod.status?.containerStatuses ?? []
    ];
}
function restartsOf(pod) {
    return statusesOf(pod).reduce((sum, status)=>sum + status.restartCount, 0);
}
function isReady(pod) {
    return (0,_object_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn)(pod, 'Ready') && !(0,_object_js__WEBPACK_IMPORTED_MODULE_2__/* .isDeleting */ .p8)(pod);
}
/** For a ready pod: when it last turned ready or restarted a container, by its node's clock. */ function readySince(pod) {
    const starts = statusesOf(pod).map(({ state })=>state?.running?.startedAt);
    return Math.max(...[
        (0,_object_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionOf */ .rI)(pod, 'Ready')?.lastTransitionTime,
        ...starts
    ].map((at)=>Date.parse(at ?? '') || 0));
}
function hasEnded(pod) {
    return pod.status?.phase === 'Succeeded' || pod.status?.phase === 'Failed';
}
function podsIn(groups, age) {
    return (groups ?? []).flatMap((group)=>group.isNew === (age === 'new') ? group.pods : []);
}
/** The pod template of a workload that keeps it at `spec.template`. */ function templateOf(object) {
    const template = object?.spec?.template;
    return Array.isArray(template?.spec?.containers) ? template : undefined;
}
/** Equal but for the hash label that a Deployment adds to its copy. */ function isSameTemplate(a, b) {
    const essence = (template)=>[
            {
                ...template?.metadata?.labels,
                'pod-template-hash': ''
            },
            template?.metadata?.annotations ?? {},
            template?.spec
        ];
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(essence(a), essence(b));
}
/** Those of all its pod specs that name an image. */ function containersIn(object) {
    return podSpecsOf(object).flatMap(({ spec })=>containersOf(spec)).map(({ container })=>container).filter((container)=>typeof container.image === 'string');
}


/***/ }),

/***/ 4843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ parseQuantity)
/* harmony export */ });
// Kubernetes' quantities. client-node's reader throws on a fraction of a binary unit, such as `1.5Gi`.
/** In base units. NaN if it is not a quantity. */ function parseQuantity(quantity) {
    const [, digits, suffix = ''] = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([numkMGTPE]|[KMGTPE]i)?$/i.exec(String(quantity)) ?? [];
    const factor = suffix.endsWith('i') ? 1024 ** ' KMGTPE'.indexOf(suffix.charAt(0)) : 1000 ** ('num kMGTPE'.indexOf(suffix || ' ') - 3);
    return Number((Number(digits) * factor).toPrecision(15));
}


/***/ }),

/***/ 6532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ configUsesOf)
/* harmony export */ });
/* harmony import */ var _follow_links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7899);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9245);
// The ConfigMaps and Secrets that a pod spec names.


function configUsesOf(spec) {
    return (0,_follow_links_js__WEBPACK_IMPORTED_MODULE_1__/* .followRows */ .h)(_links_js__WEBPACK_IMPORTED_MODULE_0__/* .POD_LINKS */ .CR, spec, {}).flatMap(({ to: { groupKind: kind, name }, as, optional, path, keys })=>{
        if (kind !== 'ConfigMap' && kind !== 'Secret') return [];
        const holder = typeof path[1] === 'object' ? path[1].name : undefined;
        const where = path[0] === 'volumes' ? {
            volume: holder
        } : {
            container: holder
        };
        return [
            {
                kind,
                name,
                optional,
                path,
                keys,
                forNode: as === 'credential',
                ...where
            }
        ];
    });
}


/***/ }),

/***/ 3674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   AT: () => (/* binding */ protocolOf),
/* harmony export */   EJ: () => (/* binding */ resolves),
/* harmony export */   XZ: () => (/* binding */ containerPortsOf),
/* harmony export */   YV: () => (/* binding */ targetField),
/* harmony export */   _0: () => (/* binding */ probedPortsOf),
/* harmony export */   a5: () => (/* binding */ portsOf),
/* harmony export */   cd: () => (/* binding */ podSelectorOf),
/* harmony export */   iv: () => (/* binding */ declares),
/* harmony export */   lO: () => (/* binding */ backendPortOf),
/* harmony export */   n6: () => (/* binding */ isPortNamed)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8360);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5473);
/* harmony import */ var _pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
// Where a Service leads, and what leads to it. A pod and a pod template are read alike.



/** Undefined unless it is a Service that finds its endpoints by their labels. */ function podSelectorOf(object) {
    const { selector, type } = object && (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupKindOf */ .zo)(object) === 'Service' && object.spec || {};
    return type !== 'ExternalName' && Object.keys(selector ?? {}).length > 0 ? selector : undefined;
}
function portsOf(service) {
    return (0,_field_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(service?.spec?.ports);
}
function targetOf({ port, targetPort }) {
    return targetPort || port;
}
function targetField({ port, targetPort }) {
    return [
        'spec',
        'ports',
        {
            port
        },
        targetPort ? 'targetPort' : 'port'
    ];
}
function protocolOf({ protocol }) {
    return protocol ?? 'TCP';
}
function containerPortsOf({ spec }) {
    return (0,_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(spec).flatMap(({ container })=>(0,_field_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(container.ports));
}
function declares(pod, port) {
    const target = targetOf(port);
    return containerPortsOf(pod).some((each)=>(each.name === target || each.containerPort === target) && protocolOf(each) === protocolOf(port));
}
/** The numbers that its probes connect to. */ function probedPortsOf({ spec }) {
    return (0,_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(spec).flatMap(({ container })=>[
            container.readinessProbe,
            container.livenessProbe,
            container.startupProbe
        ]).flatMap((probe)=>(probe?.httpGet ?? probe?.tcpSocket ?? probe?.grpc)?.port ?? []);
}
/** Whether one of the pods is an endpoint of that port. A number always is one, but a name must be declared. */ function resolves(port, pods) {
    return pods.some((pod)=>typeof targetOf(port) === 'number' || declares(pod, port));
}
/** The port that an Ingress or a route gives beside a Service's name, if it gives one. */ function backendPortOf(route, { path }) {
    return [
        [
            'port'
        ],
        [
            'port',
            'number'
        ],
        [
            'port',
            'name'
        ]
    ].map((steps)=>[
            ...path.slice(0, -1),
            ...steps
        ]).map((field)=>({
            value: (0,_field_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(route, field),
            path: field
        })).find((found)=>[
            'string',
            'number'
        ].includes(typeof found.value));
}
function isPortNamed({ name, port }, value) {
    return value !== undefined && (value === port || value === name);
}


/***/ }),

/***/ 9818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean),
/* harmony export */   k: () => (/* binding */ closest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2656);

/** The candidate that `typed` is most likely a slip for, if any is close. */ function closest(typed, candidates) {
    const wanted = typed.toLowerCase();
    const tolerance = Math.max(2, Math.floor(typed.length / 3));
    const scored = candidates.filter((candidate)=>candidate !== typed).map((candidate)=>({
            candidate,
            edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(wanted, candidate.toLowerCase())
        })).filter(({ candidate, edits })=>edits <= tolerance && edits < typed.length || typed.length > 3 && candidate.toLowerCase().startsWith(wanted));
    return scored.sort((a, b)=>a.edits - b.edits)[0]?.candidate;
}
/** A sentence to put before a remedy, or nothing. */ function didYouMean(typed, candidates) {
    const match = closest(typed, candidates);
    return match ? `Did you mean \`${match}\`? ` : '';
}


/***/ }),

/***/ 592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yk: () => (/* binding */ mergeWrite),
/* harmony export */   a8: () => (/* binding */ NotYetObserved),
/* harmony export */   dj: () => (/* binding */ nothingToAbort),
/* harmony export */   gm: () => (/* binding */ missingWorkload),
/* harmony export */   pI: () => (/* binding */ WAIT_FIRST),
/* harmony export */   x5: () => (/* binding */ refusal),
/* harmony export */   zs: () => (/* binding */ notYetSeen)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
// What `promote`, `abort`, `retry`, `sync` and `rollback` come to: a few guarded writes, or a refusal.


/** A refusal that passes once the controller has seen the latest change, which takes a moment. */ class NotYetObserved extends _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC {
}
function refusal(object, title, remedy) {
    return new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
        code: 'operation-refused',
        title,
        remedy,
        ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .naming */ .b7)(object)
    });
}
const WAIT_FIRST = 'Run `command: wait` with `on-pause: succeed` first.';
function notYetSeen(object) {
    return new NotYetObserved(refusal(object, 'Its controller has not yet seen its latest change.', WAIT_FIRST).causes);
}
function missingWorkload(object) {
    return refusal(object, 'The workload that it refers to does not exist.', 'Correct `spec.workloadRef`.');
}
function nothingToAbort(object) {
    return refusal(object, 'It has no release under way that could be aborted.', 'To go back, use `command: rollback`.');
}
function mergeWrite(object, body, { subject = ()=>undefined, state }, subresource) {
    const isSame = (read, live)=>(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(read(object), read(live));
    return {
        object,
        patchFor: ({ metadata: { resourceVersion } })=>({
                format: 'merge',
                body: {
                    metadata: {
                        resourceVersion
                    },
                    ...body
                },
                subresource
            }),
        isDue: (live)=>isSame(subject, live) && isSame(state, live),
        landed: (live)=>isSame(subject, live) && !isSame(state, live)
    };
}


/***/ }),

/***/ 6402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ restartWrite),
/* harmony export */   S: () => (/* binding */ restart)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8360);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9803);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _operation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(592);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5863);
// Restarting a workload's pods, with the annotation that `kubectl rollout restart` sets.







/** If our own manager held the mark, the next deploy would remove it, and so roll the pods again. */ const RESTART_MANAGER = 'rollout-gate-restart';
const MARK_FIELD = [
    'f:spec',
    'f:template',
    'f:metadata',
    'f:annotations',
    `f:${_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .RESTARTED_AT */ .ZX}`
];
/** A merge patch that restarts the pods once, and that no later deploy undoes. */ function restartWrite(workload, spec, markOf) {
    return {
        object: workload,
        patchFor: ({ metadata: { resourceVersion } })=>({
                format: 'merge',
                body: {
                    metadata: {
                        resourceVersion
                    },
                    spec
                },
                manager: RESTART_MANAGER
            }),
        isDue: (live)=>markOf(live) === markOf(workload),
        landed: (live)=>markOf(live) !== markOf(workload)
    };
}
/** `now` is the server's clock. */ function restart(workload, now) {
    if ((0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(workload.spec, [
        'updateStrategy',
        'type'
    ]) === 'OnDelete') {
        const title = 'Its update strategy is `OnDelete`, so no pod would be restarted.';
        throw (0,_operation_js__WEBPACK_IMPORTED_MODULE_3__/* .refusal */ .x5)(workload, title, 'Delete its pods one at a time, or give it the strategy `RollingUpdate`.');
    }
    const markOf = (live)=>(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(live)?.metadata?.annotations?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .RESTARTED_AT */ .ZX];
    // The server's clock counts whole seconds, and the same mark twice would restart nothing.
    const mark = new Date(Math.max(now, (Date.parse(markOf(workload) ?? '') || 0) + 1)).toISOString();
    const isInManifest = workload.metadata.managedFields?.some((entry)=>entry.operation === 'Apply' && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(entry), MARK_FIELD));
    const writes = isInManifest ? (0,_template_js__WEBPACK_IMPORTED_MODULE_4__/* .setTemplate */ .FU)(workload, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .withAnnotation */ .sF)((0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(workload) ?? {}, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .RESTARTED_AT */ .ZX, mark)) : [
        restartWrite(workload, {
            template: {
                metadata: {
                    annotations: {
                        [_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .RESTARTED_AT */ .ZX]: mark
                    }
                }
            }
        }, markOf)
    ];
    return {
        summary: 'restarting',
        writes
    };
}


/***/ }),

/***/ 5863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FU: () => (/* binding */ setTemplate),
/* harmony export */   Fu: () => (/* binding */ rollBack),
/* harmony export */   PF: () => (/* binding */ restore),
/* harmony export */   U$: () => (/* binding */ templateIn),
/* harmony export */   om: () => (/* binding */ historyOf),
/* harmony export */   rJ: () => (/* binding */ hasTemplate),
/* harmony export */   tN: () => (/* binding */ undo)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8360);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9803);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9377);
/* harmony import */ var _operation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(592);
// Putting an earlier pod template back, from a ReplicaSet or a ControllerRevision.






/** Controllers that keep ReplicaSets name these as a Deployment does, under a prefix of their own. */ const HASH_LABEL = /(^|-)pod-template-hash$/;
const REVISION_ANNOTATION = /^(deployment|rollout)\.[\w.]+\/revision$/;
function revisionOf(record) {
    const isSet = record.kind === 'ReplicaSet';
    const stored = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(record, isSet ? [
        'spec',
        'template'
    ] : [
        'data',
        'spec',
        'template'
    ]);
    const labels = Object.entries(stored?.metadata?.labels ?? {}).filter(([name])=>!HASH_LABEL.test(name));
    const annotated = Object.entries(record.metadata.annotations ?? {}).find(([name])=>REVISION_ANNOTATION.test(name))?.[1];
    return {
        number: Number(isSet ? annotated : (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(record, [
            'revision'
        ])) || 0,
        hash: record.metadata.name.replace(/.*-/, ''),
        template: {
            metadata: {
                labels: Object.fromEntries(labels),
                annotations: stored?.metadata?.annotations
            },
            spec: stored?.spec
        }
    };
}
/** Newest first. */ function historyOf(owner, around) {
    return around.filter(({ kind })=>kind === 'ReplicaSet' || kind === 'ControllerRevision').filter(({ metadata })=>metadata.ownerReferences?.some(({ uid })=>uid === owner.metadata.uid)).map(revisionOf).sort((a, b)=>b.number - a.number);
}
function pathOf(holder) {
    if (holder.kind === 'CronJob') return [
        'spec',
        'jobTemplate',
        'spec',
        'template'
    ];
    return holder.kind === 'PodTemplate' ? [
        'template'
    ] : [
        'spec',
        'template'
    ];
}
function templateIn(holder) {
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(holder, pathOf(holder));
}
function hasTemplate(holder, template) {
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameTemplate */ .te)(templateIn(holder), template);
}
function replacement(live, path, value) {
    const body = [
        {
            op: 'replace',
            path: '/metadata/resourceVersion',
            value: live.metadata.resourceVersion
        },
        {
            op: 'replace',
            path: `/${path.join('/')}`,
            value
        }
    ];
    return {
        format: 'json',
        body
    };
}
function isOurPatch({ manager, operation, subresource }) {
    return manager === _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .FIELD_MANAGER */ .vy && operation === 'Update' && !subresource;
}
/** The entry of whoever deploys the object: ours, else that of another tool that wrote its containers. */ function deployerOf(live) {
    const path = [
        ...pathOf(live),
        'spec',
        'containers'
    ].map((name)=>`f:${name}`);
    const wroteContainer = (entry)=>(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(entry), path)).some(([, container])=>container['f:name']);
    const others = (live.metadata.managedFields ?? []).filter((entry)=>!isOurPatch(entry) && !(entry.operation === 'Update' && entry.manager?.startsWith('kubectl')));
    return (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .ourEntry */ .bw)(live) ?? others.find(wroteContainer);
}
/**
 * The server books a patch apart from an apply, even under one name. Left so, a field that the old template brought
 * back would outlive every later deploy, and another tool's next apply would end in a conflict.
 */ function bookAsApplied(holder) {
    const isDue = ({ metadata })=>(metadata.managedFields ?? []).some(isOurPatch);
    return {
        object: holder,
        patchFor (live) {
            const entries = live.metadata.managedFields ?? [];
            const deployer = deployerOf(live);
            const merged = entries.filter((entry)=>entry === deployer || isOurPatch(entry));
            const fieldsV1 = (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(...merged.map(_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf));
            const { manager = _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .FIELD_MANAGER */ .vy, operation = 'Apply' } = deployer ?? {};
            const others = entries.filter((entry)=>!merged.includes(entry));
            return replacement(live, [
                'metadata',
                'managedFields'
            ], [
                ...others,
                {
                    ...merged.at(-1),
                    manager,
                    operation,
                    fieldsV1
                }
            ]);
        },
        isDue,
        landed: (live)=>!isDue(live)
    };
}
function restore(holder, { template }) {
    return setTemplate(holder, template);
}
function setTemplate(holder, template) {
    const path = pathOf(holder);
    const write = {
        object: holder,
        patchFor: (live)=>replacement(live, path, template),
        isDue: (live)=>hasTemplate(live, templateIn(holder)),
        landed: (live)=>hasTemplate(live, template)
    };
    return [
        write,
        bookAsApplied(holder)
    ];
}
/** `holder` has the template: the owner of the history, or the object that it refers to. */ function rollBack(holder, history, isCurrent, wanted) {
    const revision = history.find((one)=>wanted === undefined ? !isCurrent(one) : String(one.number) === wanted);
    if (!revision && wanted === undefined) {
        throw (0,_operation_js__WEBPACK_IMPORTED_MODULE_3__/* .refusal */ .x5)(holder, 'It has no earlier revision to go back to.', 'Deploy the version that you want.');
    }
    if (!revision) {
        const known = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(history.map(({ number })=>String(number)), 10);
        throw (0,_operation_js__WEBPACK_IMPORTED_MODULE_3__/* .refusal */ .x5)(holder, `It has no revision \`${wanted}\`.`, `Give one of its revision numbers: ${known || 'none is kept'}.`);
    }
    if (isCurrent(revision)) return {
        summary: `already at revision ${revision.number}`,
        writes: []
    };
    return {
        summary: `rolling back to revision ${revision.number}`,
        writes: restore(holder, revision)
    };
}
/** Returns a workload that holds its own template to its previous revision, or to the one asked for. */ function undo(workload, { revision }, around) {
    return rollBack(workload, historyOf(workload, around), ({ template })=>hasTemplate(workload, template), revision);
}


/***/ }),

/***/ 4473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ judgeCandidates)
});

// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/generated.js
var generated = __webpack_require__(2457);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/managed-fields.js
var managed_fields = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/jobs.js
var jobs = __webpack_require__(8574);
// EXTERNAL MODULE: ./src/plan/links.js
var links = __webpack_require__(2777);
// EXTERNAL MODULE: ./src/plan/managers.js
var managers = __webpack_require__(6758);
// EXTERNAL MODULE: ./src/plan/order.js
var order = __webpack_require__(9980);
;// CONCATENATED MODULE: ./src/plan/owners.js
// Which objects the garbage collector would take together with an owner.

class Owners {
    byUid;
    byOwner;
    /** Of two versions of one object, the first counts. */ constructor(objects){
        const live = (0,grouping/* distinctBy */.e)(objects, ({ metadata })=>metadata.uid).filter(({ metadata })=>metadata.uid);
        this.byUid = new Map(live.map((object)=>[
                object.metadata.uid,
                object
            ]));
        this.byOwner = (0,grouping/* indexBy */.w)(live, (object)=>this.ownersOf(object));
    }
    /** The UIDs of its owners, and of theirs. */ ownersOf(object) {
        const direct = (each)=>(each?.metadata.ownerReferences ?? []).map(({ uid })=>uid);
        const all = new Set(direct(object));
        for (const uid of all)for (const next of direct(this.byUid.get(uid)))all.add(next);
        return [
            ...all
        ];
    }
    dependentsOf(owner) {
        return this.byOwner.get(owner.metadata.uid) ?? [];
    }
}

// EXTERNAL MODULE: ./src/plan/prune.js
var prune = __webpack_require__(9372);
;// CONCATENATED MODULE: ./src/plan/candidates.js
// Which of the candidates for deletion go, and which stay because something needs them.













/** Whether the owner adopted it. Times count in whole seconds, so within one second, it tells who wrote the object. */ function wasThereBefore(dependent, owner) {
    // A workload that was deleted and made again adopts its own earlier pods and revisions.
    if ([
        'Pod',
        ...prune/* REVISIONS */.NY
    ].includes((0,model_object/* groupKindOf */.zo)(dependent))) return false;
    const [own = '', owners = ''] = [
        dependent,
        owner
    ].map(({ metadata })=>metadata.creationTimestamp);
    return own === owners ? (0,managers/* managersOf */.iC)(dependent).some(managers/* isByHand */.Hv) : own < owners;
}
/** A claim is found by its name, and a StatefulSet's claims by the name that they share: `data-db-*`. */ function keysOfClaim({ metadata: { namespace, name } }) {
    return [
        name,
        name.replace(/-\d+$/, '-*')
    ].map((each)=>`${namespace}/${each}`);
}
/** The names, as `keysOfClaim` has them, of the claims that hold a workload's data. */ function claimNamesOf(workload) {
    const templates = (0,field/* itemsOf */.S3)(workload.spec?.volumeClaimTemplates);
    return [
        ...(0,links/* linkedAs */.UZ)(workload, 'claim').map(({ name })=>name),
        ...templates.map(({ metadata })=>`${metadata?.name}-${workload.metadata.name}-*`)
    ];
}
class Judge {
    candidates;
    neighbours;
    kept = new Map();
    owners;
    byId;
    wanted;
    stayingUids;
    /** The ids of the objects that stay, and of the Secrets that those produce. */ provided;
    /** By the id of a ConfigMap or Secret: the candidates that read it. */ readers;
    constructor(candidates, neighbours){
        this.candidates = candidates;
        this.neighbours = neighbours;
        const { staying, others } = neighbours;
        this.owners = new Owners([
            ...candidates,
            ...others,
            ...staying
        ]);
        this.byId = new Map(candidates.map((each)=>[
                (0,model_object/* idOf */.TH)(each),
                each
            ]));
        this.wanted = new Set(staying.map(model_object/* idOf */.TH));
        this.stayingUids = new Set(staying.map(({ metadata })=>metadata.uid));
        this.provided = new Set([
            ...this.wanted,
            ...staying.flatMap((each)=>(0,links/* linkedAs */.UZ)(each, 'product')).map(model_object/* idOf */.TH)
        ]);
        this.readers = (0,grouping/* indexBy */.w)(candidates, (each)=>(0,links/* linkedAs */.UZ)(each, 'config').map(model_object/* idOf */.TH));
    }
    get going() {
        return this.candidates.filter((object)=>!this.kept.has(object));
    }
    /** Whether the garbage collector must not take this dependent with its owner. */ mustOutlive(dependent, owner) {
        if (this.provided.has((0,model_object/* idOf */.TH)(dependent))) return true;
        const candidate = this.byId.get((0,model_object/* idOf */.TH)(dependent));
        return candidate ? this.kept.has(candidate) : (0,managed_fields/* ourEntry */.bw)(dependent) !== undefined || wasThereBefore(dependent, owner);
    }
    isOrphaning(owner) {
        return this.owners.dependentsOf(owner).some((dependent)=>this.mustOutlive(dependent, owner));
    }
    /** All that would be left if nothing more were kept. */ remaining() {
        const collected = new Set(this.going.flatMap((owner)=>this.isOrphaning(owner) ? [] : this.owners.dependentsOf(owner).map(model_object/* idOf */.TH)));
        const others = this.neighbours.others.filter((each)=>{
            const id = (0,model_object/* idOf */.TH)(each);
            return !this.wanted.has(id) && !this.byId.has(id) && !collected.has(id) && !(0,model_object/* isDeleting */.p8)(each) && !(0,pods/* hasEnded */.hY)(each);
        });
        return [
            ...this.neighbours.staying,
            ...this.kept.keys(),
            ...others
        ];
    }
    /** An old revision or a finished Job needs its config, in case it runs again, and nothing else. */ isRetired(user) {
        if ((0,model_object/* isJob */.o5)(user)) return !this.wanted.has((0,model_object/* idOf */.TH)(user)) && !(0,jobs/* isAtWork */.pG)(user, undefined, false);
        const ownerUids = this.owners.ownersOf(user);
        if (prune/* REVISIONS */.NY.includes((0,model_object/* groupKindOf */.zo)(user))) return ownerUids.length > 0;
        return !this.neighbours.isRolledOut && (0,order/* isWorkload */.gv)(user) && ownerUids.some((uid)=>this.stayingUids.has(uid));
    }
    needsOf(user) {
        const refs = (0,links/* usedBy */.XP)(user);
        const needed = this.isRetired(user) ? refs.filter(({ groupKind })=>/^(ConfigMap|Secret)$/.test(groupKind)) : refs;
        return needed.map(model_object/* idOf */.TH);
    }
    /** An object is also in use through what would go with it, such as the Secret of a SealedSecret. */ inUse(object, users) {
        const children = this.owners.dependentsOf(object).filter((each)=>!this.mustOutlive(each, object) && !this.byId.has((0,model_object/* idOf */.TH)(each)));
        const made = [
            ...(0,links/* linkedAs */.UZ)(object, 'product'),
            ...children
        ].filter((each)=>!this.provided.has((0,model_object/* idOf */.TH)(each)));
        const used = [
            object,
            ...made
        ].find((each)=>users.has((0,model_object/* idOf */.TH)(each)));
        const user = used && users.get((0,model_object/* idOf */.TH)(used))?.[0];
        if (!user) return undefined;
        const what = used === object ? 'it' : `its ${(0,model_object/* displayName */.QC)(used)}`;
        return {
            reason: `${(0,model_object/* displayName */.QC)(user)} still uses ${what}`,
            until: 'unused'
        };
    }
    /** For a generated password: the claims of the candidates that read it. Their data cannot be opened without it. */ claimsUnlockedBy(secret, claims) {
        if ((0,prune/* askedToGo */.K4)(secret) || (0,generated/* generatedKeysOf */.Jp)(secret).length === 0) return [];
        const known = this.neighbours.unlocks?.get((0,model_object/* idOf */.TH)(secret)) ?? [];
        const names = [
            ...known,
            ...(this.readers.get((0,model_object/* idOf */.TH)(secret)) ?? []).flatMap(claimNamesOf)
        ];
        const found = names.flatMap((name)=>claims.get(`${secret.metadata.namespace}/${name}`) ?? []);
        return [
            ...new Set(found.map(({ metadata })=>metadata.name))
        ].sort();
    }
    /** Keeps what the remaining objects need. Returns whether that was anything new. */ keepNeeded() {
        const before = this.kept.size;
        const remaining = this.remaining();
        const users = (0,grouping/* indexBy */.w)(remaining, (user)=>this.needsOf(user));
        const claims = (0,grouping/* indexBy */.w)(remaining, (each)=>(0,prune/* isLastingClaim */.pI)(each) && !(0,prune/* askedToGo */.K4)(each) ? keysOfClaim(each) : []);
        for (const object of this.candidates){
            const keeping = this.kept.get(object) ?? this.inUse(object, users);
            const unlocks = this.claimsUnlockedBy(object, claims);
            // The claims are noted beside any other reason, since that may end after the workload is gone.
            if (unlocks.length > 0) {
                const reason = `the data in claim ${(0,words/* listSome */.XT)(unlocks)} may need its password`;
                this.kept.set(object, {
                    ...keeping ?? {
                        reason,
                        until: 'annotated'
                    },
                    unlocks
                });
            } else if (keeping) this.kept.set(object, keeping);
        }
        return this.kept.size > before;
    }
    judge() {
        const uids = new Set(this.candidates.map(({ metadata })=>metadata.uid));
        for (const object of this.candidates){
            const keeping = (0,prune/* ownReasonToKeep */.Zn)(object, this.owners, this.neighbours.unreadable, uids);
            if (keeping) this.kept.set(object, keeping);
        }
        // What is kept keeps what it uses in turn.
        while(this.keepNeeded());
        return {
            kept: this.kept,
            orphaning: new Set(this.going.filter((object)=>this.isOrphaning(object)))
        };
    }
}
function judgeCandidates(candidates, neighbours) {
    return new Judge(candidates, neighbours).judge();
}


/***/ }),

/***/ 6584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   II: () => (/* binding */ rolledAt),
/* harmony export */   ic: () => (/* binding */ withChangeCause),
/* harmony export */   tR: () => (/* binding */ changeCauseFor)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7490);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6929);
/* harmony import */ var _restarts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3950);
// Kubernetes copies a workload's change cause to its new revision, and `kubectl rollout history` shows it.





const OURS = /^Deployed (\S+Z)/;
function changeCauseFor(startedAt, { commit, actor } = {}) {
    return `Deployed ${startedAt.toISOString()}${commit ? ` from commit ${commit}` : ''}${actor ? ` by ${actor}` : ''}`;
}
/** When the deploy began that last changed its pod template, if that was ours. */ function rolledAt(workload) {
    return OURS.exec((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(workload, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .CHANGE_CAUSE */ .HX) ?? '')?.[1];
}
/** `object` has the item's restart tokens. A workload that does not roll keeps its cause, so that nothing is written. */ function withChangeCause(item, object, cause) {
    const { live } = item;
    if (!(0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .revisionKindOf */ .jm)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object)) || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .CHANGE_CAUSE */ .HX) !== undefined) return object;
    const tokensOn = (workload)=>(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .templateOf */ .kW)(workload)?.metadata?.annotations?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.restartedFor];
    const rolls = !live || !item.preview || (0,_restarts_js__WEBPACK_IMPORTED_MODULE_3__/* .changesTemplate */ .Uj)(item) || tokensOn(object) !== tokensOn(live);
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .withAnnotation */ .sF)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .CHANGE_CAUSE */ .HX, rolls ? cause : rolledAt(live) && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .CHANGE_CAUSE */ .HX));
}
/** The commit that these live workloads were last rolled for, if they all run it. */ function commitOf(workloads) {
    const isRolledOut = ({ status })=>{
        const { replicas, readyReplicas, updatedReplicas } = status ?? {};
        return replicas === readyReplicas && replicas === updatedReplicas;
    };
    const causes = workloads.flatMap((each)=>rolledAt(each) ? (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(each, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .CHANGE_CAUSE */ .HX) ?? [] : []);
    return workloads.every(isRolledOut) ? / from commit (\w+)/.exec(causes.sort().at(-1) ?? '')?.[1] : undefined;
}


/***/ }),

/***/ 6420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   hb: () => (/* binding */ hasLanded),
/* harmony export */   pj: () => (/* binding */ isAsLive)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9803);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7490);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3357);
/* harmony import */ var _integers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4085);
/* harmony import */ var _restore_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8586);
/* harmony import */ var _takeover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6163);
// From an object's live state and its preview to its change.









function ownedIn(object) {
    return (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .ourEntry */ .bw)(object));
}
function classify(object, { live, preview, replaces, overrules }) {
    if (!live) return {
        change: 'created',
        diff: undefined,
        needsWrite: true
    };
    const all = preview ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .differences */ .tX)(live, preview) : (0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .differences */ .tX)((0,_restore_js__WEBPACK_IMPORTED_MODULE_5__/* .earlierManifest */ .i7)(live, live), object);
    const real = all.filter((each)=>!(0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .isBookkeeping */ .rU)(each));
    const diff = real.length > 0 ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .describe */ .q0)(real, object, (0,_restore_js__WEBPACK_IMPORTED_MODULE_5__/* .earlierManifest */ .i7)(live, live)) : undefined;
    if (!preview) return {
        change: replaces ? 'replaced' : 'changed',
        diff,
        needsWrite: true
    };
    // The last digits of a huge integer are lost in both replies. Only the server sees that they differ.
    const isHidden = all.length === 0 && live.metadata.generation !== preview.metadata.generation && (0,_integers_js__WEBPACK_IMPORTED_MODULE_7__/* .exactIntegersIn */ .Il)(object).size > 0;
    const restarts = all.some(({ path })=>path.at(-1) === _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.restartedFor);
    const change = real.length > 0 || isHidden ? 'changed' : restarts ? 'restarted' : 'unchanged';
    // Ownership must be current too, or a field that is dropped later would stay.
    const needsWrite = all.length > 0 || isHidden || !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(ownedIn(live), ownedIn(preview)) || (0,_takeover_js__WEBPACK_IMPORTED_MODULE_6__/* .planTakeover */ .H)(live, {
        object,
        overrules
    }) !== undefined;
    return {
        change,
        diff,
        needsWrite
    };
}
function bookkeepingOf(object) {
    const stamp = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .templateOf */ .kW)(object)?.metadata?.annotations?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.restartedFor];
    return [
        stamp,
        ..._diff_js__WEBPACK_IMPORTED_MODULE_4__/* .MARKS */ .j7.map((name)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .annotationOf */ .lW)(object, name))
    ];
}
/** Whether applying `object` is known to change nothing: it is the item's, with the live bookkeeping put back. */ function isAsLive({ live, preview, object: tried, change }, object) {
    if (!live || !preview || change === 'changed') return false;
    const [before, after] = [
        ownedIn(live),
        ownedIn(preview)
    ];
    return (0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .differences */ .tX)(tried, object).every(_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .isBookkeeping */ .rU) && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(bookkeepingOf(object), bookkeepingOf(live)) && [
        ...(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(before, after)),
        ...(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(after, before))
    ].every((path)=>(0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .isBookkeeping */ .rU)({
            path
        })) && (0,_integers_js__WEBPACK_IMPORTED_MODULE_7__/* .exactIntegersIn */ .Il)(object).size === 0;
}
/** Whether the live object is the result of our write: our entry is newer, and its fields are as the dry run said. */ function hasLanded({ live, preview, object, replaces }, now) {
    if (!(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .ourEntry */ .bw)(now)) return false;
    if (!live || replaces) return now.metadata.uid !== live?.metadata.uid;
    const isAs = (other)=>(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .extract */ .o6)(now, ownedIn(now)), (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .extract */ .o6)(other, ownedIn(now)));
    return isAs(preview ?? object) && ((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .ourEntry */ .bw)(now)?.time !== (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .ourEntry */ .bw)(live)?.time || !isAs(live));
}


/***/ }),

/***/ 2578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KI: () => (/* binding */ silentWebhookOf),
/* harmony export */   U$: () => (/* binding */ blockerOf),
/* harmony export */   an: () => (/* binding */ missingNamespace),
/* harmony export */   zA: () => (/* binding */ curesAmong)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3357);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5857);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2777);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9980);
// Refusals that the release itself may lift, as when it raises a quota beside the Service that needs the room.








/** Until one of these exists, the server refuses what names it. */ const PREREQUISITE = /^(Namespace|ServiceAccount|(Cluster)?Role\..*|(Priority|Runtime)Class\..*)$/;
/** The kinds by which the server refuses other objects. */ const RULE = /^(ResourceQuota|LimitRange|\w+\.admissionregistration\.k8s\.io)$/;
const BY_LIMIT_RANGE = /m(in|ax)imum \S+ usage per|limit to request ratio/;
const BY_POLICY = /admission webhook|ValidatingAdmissionPolicy/;
const NOT_FOUND = /not (be )?found|not exist|n't exist|no such|missing|unknown|(not|n't|unable to|failed to) (find|get)/i;
function missingNamespace(refusal) {
    return /^namespaces "(.*)" not found/.exec(refusal?.message ?? '')?.[1];
}
/** The words of a refusal, but for the name of the webhook. */ function wordsOf(message) {
    return message.replace(/admission webhook ".*?"/, '').split(/[^\w.-]+|\.(?!\w)/);
}
function namesKind(message, { kind }) {
    return message.toLowerCase().includes(kind.toLowerCase());
}
/** A message nearly always names the refused object, so another of the same name must be named by its kind too. */ function mentions(message, refused, other) {
    const { name } = other.metadata;
    return wordsOf(message).includes(name) && (name !== refused.metadata.name || namesKind(message, other));
}
function hasWebhook(object, name) {
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(object, [
        'webhooks'
    ])).some((webhook)=>webhook.name === name);
}
/** Whether this is the quota, LimitRange, policy or webhook that gave the refusal. */ function isRefuser(rule, { object, refusal }) {
    const message = refusal?.message ?? '';
    const { name, namespace } = rule.metadata;
    const isBeside = namespace === object.metadata.namespace;
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(rule) === 'ResourceQuota') return isBeside && /quota: ([^\s,:]+)/.exec(message)?.[1] === name;
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(rule) === 'LimitRange') return isBeside && BY_LIMIT_RANGE.test(message);
    if (!RULE.test((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(rule))) return false;
    return message.includes(`'${name}'`) || hasWebhook(rule, /admission webhook "(.*?)"/.exec(message)?.[1]);
}
/** A chart's version label changes with every release, and lifts no refusal. */ function changesContent(item) {
    return item.live !== undefined && (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .differences */ .tX)(item.live, (0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .asItWillBe */ .bT)(item)).some(({ path })=>path[0] !== 'metadata');
}
function nodePortsOf(object) {
    const ports = object && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object) === 'Service' ? (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(object.spec?.ports) : [];
    return ports.flatMap(({ nodePort })=>nodePort ?? []);
}
function holdsNodePort(holder, { object, refusal }) {
    const isTaken = refusal?.message?.includes('port is already allocated') ?? false;
    return isTaken && nodePortsOf(holder).some((port)=>nodePortsOf(object).includes(port));
}
/** Whether a webhook or policy has looked for this other object of the release, and missed it or disliked it. */ function isLookedUp(sibling, { object, refusal }) {
    const message = refusal?.message ?? '';
    if (!BY_POLICY.test(message) || !mentions(message, object, sibling.object)) return false;
    if (!sibling.live && NOT_FOUND.test(message)) return true;
    return namesKind(message, sibling.object) && !(0,_order_js__WEBPACK_IMPORTED_MODULE_3__/* .isWorkload */ .gv)(sibling.object) && (!sibling.live || changesContent(sibling));
}
function mayLift(cure, refused, isNeeded) {
    const { object, change } = cure;
    const { code, message = '' } = refused.refusal ?? {
        code: 0
    };
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object);
    if (missingNamespace(refused.refusal)) return isNeeded && groupKind === 'Namespace';
    if (change === 'unchanged') return false;
    if (groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CRD */ .mm) return isNeeded;
    if (cure.live && isRefuser(cure.live, refused)) return changesContent(cure);
    // A LimitRange gives the defaults that a quota asks for.
    if (groupKind === 'LimitRange') return isNeeded && /failed quota: .* must specify/.test(message);
    // The claim's manifest may leave its class to the cluster's default.
    if (groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ && message.includes('must support resize')) return (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .linkedAs */ .UZ)(refused.live ?? refused.object, 'class').some(({ name })=>name === object.metadata.name);
    if (groupKind === 'Namespace' && message.includes('violates PodSecurity')) return isNeeded;
    if (holdsNodePort(cure.live, refused)) return true;
    if (BY_POLICY.test(message)) return isLookedUp(cure, refused);
    return change === 'created' && isNeeded && (code === 403 || code === 404) && PREREQUISITE.test(groupKind);
}
/** Each refused item with the items whose write may get it accepted. */ function curesAmong(items, refused) {
    const toWrite = refused.length > 0 ? items.filter(({ needsWrite })=>needsWrite) : [];
    // Thousands of objects may be refused at once, so each is held only against those that could concern it.
    const needsOf = (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .dependenciesAmong */ .GM)(toWrite);
    const byName = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_7__/* .indexBy */ .w)(toWrite, ({ object })=>[
            object.metadata.name
        ]);
    const general = toWrite.filter(({ object, live })=>RULE.test((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object)) || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ || nodePortsOf(live).length > 0);
    const cures = refused.map((item)=>{
        const needs = needsOf(item);
        const named = wordsOf(item.refusal?.message ?? '').flatMap((word)=>byName.get(word) ?? []);
        const candidates = [
            ...new Set([
                ...needs,
                ...general,
                ...named
            ])
        ];
        return [
            item,
            candidates.filter((other)=>other !== item && mayLift(other, item, needs.includes(other)))
        ];
    });
    return new Map(cures.filter(([, found])=>found.length > 0));
}
/** The release's own webhook, if the item was refused because that is down. The release may be what mends it. */ function silentWebhookOf({ object, refusal }, items) {
    const name = /failed calling webhook "(.*?)"/.exec(refusal?.message ?? '')?.[1];
    if (!name || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isBuiltIn */ .qi)(object) && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object) !== _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .INGRESS */ .kf) return undefined;
    return items.find((item)=>hasWebhook(item.object, name));
}
/** The object that is to be pruned and that gave the refusal, or holds the item's node port, host or room in a quota. */ function blockerOf(refused, pruned) {
    const { object, refusal } = refused;
    const message = refusal?.message ?? '';
    const isRival = (other)=>holdsNodePort(other, refused) || BY_POLICY.test(message) && mentions(message, object, other) || message.includes('exceeded quota') && other.metadata.namespace === object.metadata.namespace;
    return pruned.find((other)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(other) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object) ? isRival(other) : isRefuser(other, refused));
}


/***/ }),

/***/ 3357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ isData),
/* harmony export */   j7: () => (/* binding */ MARKS),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   rU: () => (/* binding */ isBookkeeping),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6151);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _env_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(157);
/* harmony import */ var _integers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4085);
// What a write changes, as a person wants to read it.







const SERVER_FIELDS = /^(status|metadata\.(managedFields|resourceVersion|generation|uid|creationTimestamp))$/;
const NOISE = [
    _model_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .LAST_APPLIED */ .jS,
    'deployment.kubernetes.io/revision',
    'deprecated.daemonset.template.generation'
];
/** The annotations whose change is no change of the object. */ const MARKS = [
    ...Object.values(_model_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .BOOKKEEPING */ .jI),
    _model_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .CHANGE_CAUSE */ .HX
];
function namesOf(list) {
    if (!Array.isArray(list)) return undefined;
    const names = list.map((item)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(item) ? item.name : undefined);
    return names.every((name)=>typeof name === 'string') && new Set(names).size === names.length ? names : undefined;
}
function compare(before, after, path) {
    if (path.length <= 2 && SERVER_FIELDS.test((0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPath */ .jV)(path)) || NOISE.includes(path.at(-1))) return [];
    if (path.length > 1 && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, after)) return [];
    // Keys of these maps are listed one by one, so that each can be left out or hidden.
    const isMap = /^(annotations|labels|data|binaryData|metadata)$/.test((0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPath */ .jV)(path.slice(-1)));
    const [left, right] = isMap ? [
        before ?? {},
        after ?? {}
    ] : [
        before,
        after
    ];
    if ((0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(left) && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(right)) {
        const keys = new Set([
            ...Object.keys(left),
            ...Object.keys(right)
        ]);
        return [
            ...keys
        ].flatMap((key)=>compare((0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(left, [
                key
            ]), (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(right, [
                key
            ]), [
                ...path,
                key
            ]));
    }
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, after)) return [];
    const [from, to] = [
        namesOf(before),
        namesOf(after)
    ];
    if (from && to && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(from.filter((name)=>to.includes(name)), to.filter((name)=>from.includes(name)))) {
        return [
            ...new Set([
                ...from,
                ...to
            ])
        ].flatMap((name)=>compare((0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(before, [
                {
                    name
                }
            ]), (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(after, [
                {
                    name
                }
            ]), [
                ...path,
                {
                    name
                }
            ]));
    }
    if (!from && Array.isArray(before) && Array.isArray(after) && before.length === after.length && before.every(_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)) {
        return before.flatMap((item, index)=>compare(item, after[index], [
                ...path,
                index
            ]));
    }
    return [
        {
            path,
            before,
            after
        }
    ];
}
/** Every difference but those that the server keeps for itself. */ function differences(before, after) {
    return compare(before, after, []);
}
function isData({ path }) {
    return path[0] === 'data' || path[0] === 'binaryData';
}
function isBookkeeping({ path }) {
    return MARKS.includes(path.at(-1));
}
function show(value) {
    if (value === undefined) return undefined;
    if (typeof value === 'string' && value !== '') return value;
    return (0,_integers_js__WEBPACK_IMPORTED_MODULE_5__/* .exactIntegersIn */ .Il)(value).size > 0 ? JSON.stringify(value) : (0,js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .dump */ .Bh)(value, {
        lineWidth: -1
    }).trimEnd();
}
/** A value that is shown whole is shown as it was written, without the server's defaults, if the change shows there. */ function sides({ path, before, after }, desired, earlier) {
    const asWritten = (stored, manifest)=>{
        const isWhole = typeof stored === 'object' ? path.every((step)=>typeof step !== 'number') : typeof stored === 'number';
        return show(isWhole ? (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest, path) ?? stored : stored);
    };
    const written = [
        asWritten(before, earlier),
        asWritten(after, desired)
    ];
    return written[0] === written[1] ? [
        show(before),
        show(after)
    ] : written;
}
/** The manifests, of now and of before, tell what was written from what the server added. */ function describe(found, desired, earlier) {
    const isSecret = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(desired) === 'Secret';
    const isFromEnv = (0,_env_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .envFieldCheck */ .In)([
        desired,
        earlier
    ]);
    const paths = new Set(found.map(({ path })=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPath */ .jV)(path)));
    const isAlias = (path)=>path.at(-1) === 'serviceAccount' && paths.has(`${(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPath */ .jV)(path)}Name`);
    const intended = found.filter(({ path, before })=>!isAlias(path) && (before !== undefined || (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(desired, path) !== undefined));
    return (intended.length > 0 ? intended : found).map((difference)=>{
        const path = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPath */ .jV)(difference.path);
        if (isFromEnv(path) || isSecret && (isData(difference) || difference.path[1] === 'annotations')) {
            const before = difference.before === undefined ? undefined : '(old value)';
            return {
                path,
                before,
                after: difference.after === undefined ? undefined : '(new value)',
                hidden: true
            };
        }
        const [before, after] = sides(difference, desired, earlier);
        return {
            path,
            before,
            after
        };
    });
}


/***/ }),

/***/ 157:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ envFieldCheck),
/* harmony export */   ZQ: () => (/* binding */ withEnvFields),
/* harmony export */   hq: () => (/* binding */ namedPath)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
// The fields that hold a value from `env`. They are listed on the object, so that a later run hides the old value too.



/** With each list item by its name, as in a diff. It ends at a list whose item has no name of its own. */ function namedPath(object, path) {
    const named = [];
    for (const [depth, step] of path.entries()){
        const name = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(object, [
            ...path.slice(0, depth + 1),
            'name'
        ]);
        if (typeof step === 'number' && typeof name !== 'string') break;
        named.push(typeof step === 'number' ? {
            name
        } : step);
    }
    return named;
}
/** Whether the formatted path is the other one, or lies in it. */ function isWithin(path, outer) {
    return path.startsWith(outer) && /^$|^[.[]/.test(path.slice(outer.length));
}
/** The list must not give a value away, so a path ends before a key or an item's name that holds one. */ function withEnvFields(object, fields) {
    const cuts = fields.flatMap(({ path, isKey })=>{
        if (isKey) return [
            path.slice(0, -1)
        ];
        return path.at(-1) === 'name' && typeof path.at(-2) === 'number' ? [
            path.slice(0, -2)
        ] : [];
    });
    const paths = fields.map(({ path })=>cuts.filter((cut)=>cut.every((step, depth)=>step === path[depth])).sort((a, b)=>a.length - b.length)[0] ?? path);
    const texts = new Set(paths.map((path)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(namedPath(object, path))));
    return texts.size > 0 ? (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .withAnnotation */ .sF)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.envFields, [
        ...texts
    ].sort().join('\n')) : object;
}
/** Returns the function that says whether a field holds, or is a part of, a value from `env` in any of the objects. */ function envFieldCheck(objects) {
    const listed = objects.flatMap((object)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.envFields)?.split('\n') ?? []);
    return (path)=>listed.some((each)=>isWithin(path, each) || isWithin(each, path));
}


/***/ }),

/***/ 1468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ pausedAfter),
/* harmony export */   YW: () => (/* binding */ isRecordedDeploy),
/* harmony export */   iv: () => (/* binding */ withDeploy),
/* harmony export */   mC: () => (/* binding */ lastGood),
/* harmony export */   xE: () => (/* binding */ deployBefore)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8360);
// The deploys that a release's record lists, and which of them a rollback returns to.

const KEPT = 10;
function isRecordedDeploy(value) {
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && Number.isInteger(value.number) && Number.isInteger(value.slot) && Array.isArray(value.images);
}
/** Lists are oldest first. */ function lastGood(history) {
    return history.findLast(({ result })=>result === 'succeeded');
}
/** The oldest makes room, unless it is the last good one: ten failures must not take the way back. */ function withDeploy(history, deploy) {
    const dropped = history.length < KEPT ? undefined : history.find((each)=>each !== lastGood(history));
    const kept = history.filter((each)=>each !== dropped);
    const slot = Array.from({
        length: KEPT
    }, (_, index)=>index).find((each)=>!kept.some((other)=>other.slot === each));
    return [
        ...kept,
        {
            ...deploy,
            number: (history.at(-1)?.number ?? 0) + 1,
            slot: slot ?? 0
        }
    ];
}
/**
 * After a failed deploy, the last good one; after a failed rollback, its target again. Otherwise the good one before, so
 * that each rollback goes further back.
 */ function deployBefore(history) {
    const numbered = (number)=>history.find((each)=>each.number === number);
    const latest = history.at(-1);
    if (!latest) return undefined;
    if (latest.result !== 'succeeded') return numbered(latest.restores) ?? lastGood(history);
    let before = latest.number;
    for(let restores = latest.restores; restores && restores < before; restores = numbered(before)?.restores)before = restores;
    return lastGood(history.filter(({ number, digest })=>number < before && digest !== latest.digest));
}
/** A deploy that paused may have been promoted or aborted since, which the record does not say. These lie in between. */ function pausedAfter(history, target) {
    const latest = history.at(-1);
    const end = latest?.restores ?? latest?.number ?? 0;
    return history.filter(({ number, result, digest })=>result === 'paused' && number > target.number && number < end && digest !== latest?.digest);
}


/***/ }),

/***/ 9552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ setImages),
/* harmony export */   IC: () => (/* binding */ imagesOf),
/* harmony export */   KN: () => (/* binding */ usesImage),
/* harmony export */   de: () => (/* binding */ assertImages)
/* harmony export */ });
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1216);
/* harmony import */ var _model_image_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4401);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9377);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6929);
// The `images` input: set in manifests, or asserted of live objects.





function imagesOf(object) {
    return [
        ...(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .containersIn */ .Kd)(object).map(({ image })=>image),
        ...(0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .knownKind */ .CT)(object).deployedImages?.(object) ?? []
    ];
}
/** A placeholder in the tag's place may hold anything, a colon or a slash too. */ function nameOf(image) {
    return (0,_model_image_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryOf */ ._M)(image.replace(/[:@](?:\$|\{\{|<).*/, ''));
}
function usesImage(objects, { name }) {
    return objects.flatMap(imagesOf).some((image)=>nameOf(image) === name);
}
function unmatched({ name }, present) {
    const names = [
        ...new Set(present.map(nameOf))
    ].map((each)=>`\`${each}\``);
    return {
        code: 'image-mismatch',
        title: `\`images\` names \`${name}\`, which no container uses.`,
        remedy: `${names.length > 0 ? `The images here are ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listSome */ .XT)(names, 8)}. ` : ''}Give the whole name, or rename with \`OLD=NEW\`.`
    };
}
/** Edits the objects in place, and returns those that use one of the images. Throws if an override matches nothing. */ function setImages(objects, overrides) {
    if (overrides.length === 0) return [];
    const unused = overrides.filter((override)=>!usesImage(objects, override));
    if (unused.length > 0) throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(unused.map((override)=>unmatched(override, objects.flatMap(imagesOf))));
    const byName = new Map(overrides.map(({ name, image })=>[
            name,
            image
        ]));
    return objects.filter((object)=>{
        const matching = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .containersIn */ .Kd)(object).filter(({ image })=>byName.has(nameOf(image)));
        for (const container of matching)container.image = byName.get(nameOf(container.image)) ?? container.image;
        return matching.length > 0;
    });
}
/** Throws unless each image is used, and no container has another version of it. */ function assertImages(objects, overrides) {
    const causes = overrides.flatMap((override)=>{
        const names = [
            override.name,
            (0,_model_image_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryOf */ ._M)(override.image)
        ];
        const users = objects.map((object)=>({
                object,
                images: imagesOf(object).filter((image)=>names.includes(nameOf(image)))
            })).filter(({ images })=>images.length > 0);
        if (users.length === 0) return [
            unmatched(override, objects.flatMap(imagesOf))
        ];
        return users.flatMap(({ object, images })=>{
            const others = images.filter((image)=>!(0,_model_image_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameImage */ .m_)(override.image, image));
            // A list of deployed images also has the images of old pods that are still stopping.
            if (others.length === 0 || (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .containersIn */ .Kd)(object).length === 0 && others.length < images.length) return [];
            const title = `It has \`${others[0]}\`, not \`${override.image}\`.`;
            const remedy = 'Another build is live, or this one has not been deployed yet. Deploy it first.';
            return [
                {
                    code: 'image-mismatch',
                    title,
                    remedy,
                    ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .naming */ .b7)(object)
                }
            ];
        });
    });
    if (causes.length > 0) throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(causes);
}


/***/ }),

/***/ 4085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ parseExactly),
/* harmony export */   Il: () => (/* binding */ exactIntegersIn),
/* harmony export */   Ls: () => (/* binding */ withExactIntegers)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8360);
// Integers past 2^53. A manifest holds them as raw JSON; in the server's replies, they are rounded as we read them.

function isRaw(value) {
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && Object.isFrozen(value) && typeof value.rawJSON === 'string';
}
/** Those in a part of a manifest, by the number that each rounds to. */ function exactIntegersIn(root) {
    const found = new Map();
    JSON.stringify(root, (_, value)=>{
        if (isRaw(value)) found.set(Number(value.rawJSON), value);
        else if (isRounded(value)) found.set(value, value);
        return value;
    });
    return found;
}
function isRounded(value) {
    return Number.isInteger(value) && !Number.isSafeInteger(value);
}
/** A copy of what was read, with the digits that the manifest has; undefined if it lacks some. */ function withExactIntegers(read, manifest) {
    const exact = exactIntegersIn(manifest);
    if ([
        ...exactIntegersIn(read).keys()
    ].some((rounded)=>!exact.has(rounded))) return undefined;
    return JSON.parse(JSON.stringify(read), (_, value)=>exact.get(value) ?? value);
}
/** Parses JSON that was made of manifests. Node 20 has no `rawJSON`, and there a manifest cannot hold such an integer. */ function parseExactly(text) {
    const { rawJSON } = JSON;
    return JSON.parse(text, (_, value, context)=>isRounded(value) && rawJSON && context?.source ? rawJSON(context.source) : value);
}


/***/ }),

/***/ 5857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HT: () => (/* binding */ oneOfEachKind),
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   bT: () => (/* binding */ asItWillBe),
/* harmony export */   iZ: () => (/* binding */ objectsOf),
/* harmony export */   o_: () => (/* binding */ isPreviewed),
/* harmony export */   xv: () => (/* binding */ asLive)
/* harmony export */ });
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5473);
// An object of a run, as loading gives it and as the dry run gives it. Neither is edited: a change makes a new value.


/** The item, as if `live` were what it asks for. */ function asLive(item, live) {
    const dryRun = {
        live,
        preview: live,
        refusal: undefined,
        replaces: false,
        overrules: false
    };
    return {
        unamended: item.object,
        ...item,
        ...dryRun,
        change: 'unchanged',
        diff: undefined,
        needsWrite: false
    };
}
/** Enough to test a right with, as rights go by kind and namespace. */ function oneOfEachKind(items) {
    return (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctBy */ .e)(items, ({ object })=>`${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupKindOf */ .zo)(object)} ${object.metadata.namespace}`);
}
function objectsOf(holders) {
    return holders.map(({ object })=>object);
}
function idsOf(holders) {
    return holders.map(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(object));
}
function isPreviewed(item) {
    return 'needsWrite' in item;
}
/** With what others have added to it, where the dry run shows that. */ function asItWillBe({ object, preview }) {
    return preview ?? object;
}


/***/ }),

/***/ 8574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qd: () => (/* binding */ isBetweenTries),
/* harmony export */   cc: () => (/* binding */ wasGivenUp),
/* harmony export */   pG: () => (/* binding */ isAtWork),
/* harmony export */   yO: () => (/* binding */ hasSucceeded)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7490);
// Whether a Job may be deleted or suspended without killing it in mid-work.




const CANNOT_START = /^(InvalidImageName|ErrImage|ImagePullBackOff|CreateContainer)/;
function hasSucceeded(task) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn)(task, 'Complete') || task.status?.phase === 'Succeeded';
}
function wasGivenUp(job) {
    return Boolean(job.spec?.suspend) && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(job, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.suspended) !== undefined;
}
/** Whether none of its containers runs, sidecars aside, and none has just done the work. */ function isBetweenTries(job, pods) {
    if (!pods) return !job.status?.active;
    const isBusy = (pod)=>{
        const sidecars = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(pod.spec?.initContainers).filter(({ restartPolicy })=>restartPolicy === 'Always');
        const own = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .statusesOf */ .CB)(pod).filter((status)=>!sidecars.some(({ name })=>name === status.name));
        return own.some(({ state })=>state?.running) || own.length > 0 && own.every(({ state })=>state?.terminated?.exitCode === 0);
    };
    return !pods.some((pod)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .hasEnded */ .hY)(pod) && isBusy(pod)) && pods.filter(hasSucceeded).length < (job.spec?.completions ?? 1);
}
function isStuck(pod) {
    const states = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .statusesOf */ .CB)(pod).map(({ state })=>state);
    return states.some((state)=>CANNOT_START.test(state?.waiting?.reason ?? '')) && !states.some((state)=>state?.running);
}
function hasStarted(pod) {
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .statusesOf */ .CB)(pod).some(({ state, restartCount })=>restartCount > 0 || (state?.running ?? state?.terminated));
}
/**
 * A Job whose pods cannot start does no work, and would never end. Nor does one that is `overdue` with none started:
 * its pods are not admitted, placed or mounted. `pods` is undefined where they could not be read.
 */ function isAtWork(job, pods, overdue) {
    const { active = 0, succeeded = 0, failed = 0 } = job.status ?? {};
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn)(job, 'Complete') || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn)(job, 'Failed') || job.spec?.suspend && (active === 0 || wasGivenUp(job))) return false;
    if (!pods) return true;
    if (overdue && succeeded + failed === 0 && !pods.some(hasStarted)) return false;
    const open = pods.filter((pod)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .hasEnded */ .hY)(pod));
    return open.length === 0 || !open.every(isStuck);
}


/***/ }),

/***/ 2777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ isProducer),
/* harmony export */   Dr: () => (/* binding */ kindDefinedBy),
/* harmony export */   GM: () => (/* binding */ dependenciesAmong),
/* harmony export */   Hm: () => (/* binding */ selectorsAmong),
/* harmony export */   UZ: () => (/* binding */ linkedAs),
/* harmony export */   XP: () => (/* binding */ usedBy),
/* harmony export */   hP: () => (/* binding */ linksOf),
/* harmony export */   iw: () => (/* binding */ kindsUsing)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8360);
/* harmony import */ var _model_follow_links_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7899);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3063);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6993);
/* harmony import */ var _model_links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9245);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6929);
// What the table of links says about the objects of a release.









const ROWS = new Map([
    ...Object.entries(_model_links_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILT_IN_LINKS */ .ls),
    ...[
        ..._projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .KNOWN_KINDS */ .KO
    ].flatMap(([groupKind, { links }])=>links ? [
            [
                groupKind,
                links
            ]
        ] : [])
]);
const WITH_PODS = [
    'Pod',
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .DEPLOYMENT */ .uH,
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STATEFUL_SET */ .cw,
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .DAEMON_SET */ .E2,
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .REPLICA_SET */ .ew,
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTROLLER_REVISION */ .Fx,
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB */ .cJ,
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CRON_JOB */ .fx
];
/** What must be in place before the object that names it. */ const PREREQUISITES = [
    'config',
    'credential',
    'claim',
    'account',
    'class',
    'role',
    'source'
];
/** Each of these applies to all pods and claims of its namespace. */ const LIMITS = [
    'LimitRange',
    'ResourceQuota'
];
const cache = new WeakMap();
function linksOf(object) {
    const known = cache.get(object);
    if (known) return known;
    const { metadata, data } = object;
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object);
    const holder = groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTROLLER_REVISION */ .Fx ? {
        ...object,
        ...data
    } : object;
    const links = [
        ...(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .podSpecsOf */ .pO)(holder).flatMap(({ spec, path })=>(0,_model_follow_links_js__WEBPACK_IMPORTED_MODULE_5__/* .followRows */ .h)(_model_links_js__WEBPACK_IMPORTED_MODULE_1__/* .POD_LINKS */ .CR, spec, metadata, path)),
        ...(0,_model_follow_links_js__WEBPACK_IMPORTED_MODULE_5__/* .followRows */ .h)(ROWS.get(groupKind) ?? [], object, metadata)
    ];
    cache.set(object, links);
    return links;
}
function linkedAs(object, ...relations) {
    return linksOf(object).flatMap(({ to, as })=>relations.includes(as) ? [
            to
        ] : []);
}
/** What an object would miss. A binding does not miss its subjects, nor a producer its own Secret. */ function usedBy(object) {
    return linksOf(object).flatMap(({ to, as })=>as === 'product' || as === 'subject' ? [] : [
            to
        ]);
}
/** Whether its controller writes a Secret. */ function isProducer(object) {
    return ROWS.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object))?.some(({ as })=>as === 'product') ?? false;
}
/** The kinds whose objects may use one of this kind. */ function kindsUsing(groupKind) {
    const names = ({ to, as })=>as === 'target' ? (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .revisionKindOf */ .jm)(groupKind) !== undefined : as !== 'product' && as !== 'subject' && to === groupKind.replace(/^Cluster/, '');
    return [
        ..._model_links_js__WEBPACK_IMPORTED_MODULE_1__/* .POD_LINKS */ .CR.some(names) ? WITH_PODS : [],
        ...[
            ...ROWS
        ].flatMap(([from, rows])=>rows.some(names) ? [
                from
            ] : [])
    ];
}
/** The kind that a CRD defines. */ function kindDefinedBy({ spec }) {
    return `${spec?.names?.kind}.${spec?.group}`;
}
function needsOf(object) {
    const { namespace = '' } = object.metadata;
    const isLimited = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .podSpecsOf */ .pO)(object).length > 0 || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx;
    return [
        (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)({
            groupKind: 'Namespace',
            name: namespace
        }),
        `kind ${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object)}`,
        ...isLimited ? [
            `limits of ${namespace}`
        ] : [],
        ...linkedAs(object, ...PREREQUISITES).map(_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)
    ];
}
/** An object also stands in for others: a CRD for its kind, a binding for its accounts' rights, a volume for its class. */ function providedBy(object) {
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object);
    const className = groupKind === 'PersistentVolume' && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(object.spec, [
        'storageClassName'
    ]);
    return [
        ...[
            object,
            ...linkedAs(object, 'product', 'subject')
        ].map(_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH),
        ...groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CRD */ .mm ? [
            `kind ${kindDefinedBy(object)}`
        ] : [],
        ...LIMITS.includes(groupKind) ? [
            `limits of ${object.metadata.namespace}`
        ] : [],
        ...typeof className === 'string' ? [
            (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)({
                groupKind: _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ,
                name: className
            })
        ] : []
    ];
}
/** Returns the function that gives an object's direct needs among `all`. */ function dependenciesAmong(all) {
    const providers = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_7__/* .indexBy */ .w)(all, ({ object })=>providedBy(object));
    return (item)=>[
            ...new Set(needsOf(item.object).flatMap((need)=>providers.get(need) ?? []))
        ].filter((other)=>other !== item);
}
function selectorOf(object) {
    const path = _model_links_js__WEBPACK_IMPORTED_MODULE_1__/* .POD_SELECTORS */ .Bu[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object)];
    return path && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(object, path);
}
/** Returns the function that gives the Services and NetworkPolicies that select a workload's pods. */ function selectorsAmong(all) {
    const keysOf = ({ metadata }, labels)=>(0,_model_labels_js__WEBPACK_IMPORTED_MODULE_8__/* .termsOf */ .f)(labels).map((term)=>`${metadata.namespace} ${term}`);
    const askers = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_7__/* .indexBy */ .w)(all, ({ object })=>keysOf(object, selectorOf(object)));
    // A label that all of them ask for would make the search quadratic, so each is filed under its rarest.
    const rarestFirst = (a, b)=>(askers.get(a)?.length ?? 0) - (askers.get(b)?.length ?? 0);
    const byLabel = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_7__/* .indexBy */ .w)(all, ({ object })=>keysOf(object, selectorOf(object)).sort(rarestFirst).slice(0, 1));
    return (workload)=>{
        const labels = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(workload)?.metadata?.labels;
        return keysOf(workload, labels).flatMap((key)=>byLabel.get(key) ?? []).filter(({ object })=>(0,_model_labels_js__WEBPACK_IMPORTED_MODULE_8__/* .matchesLabels */ .r)(selectorOf(object), labels));
    };
}


/***/ }),

/***/ 6758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hv: () => (/* binding */ isByHand),
/* harmony export */   L0: () => (/* binding */ overwrittenEdits),
/* harmony export */   _I: () => (/* binding */ kubectlFields),
/* harmony export */   _w: () => (/* binding */ laterDeployerOf),
/* harmony export */   ao: () => (/* binding */ handMadeFields),
/* harmony export */   av: () => (/* binding */ deployedAt),
/* harmony export */   fC: () => (/* binding */ isKubectlApply),
/* harmony export */   iC: () => (/* binding */ managersOf),
/* harmony export */   qR: () => (/* binding */ lostBy)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8360);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9803);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6929);
/* harmony import */ var _normalize_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7419);
// Who else has written to an object: kubectl's apply, whose place we take, a person's tool, or a controller.







const CLIENT_SIDE = /^(kubectl(-client-side-apply|-create|-last-applied)?|before-first-apply)$/;
const BY_HAND = /^(kubectl(-.+)?|before-first-apply)$/;
const INSTALLER = /^(kubectl-create|before-first-apply)$/;
const LAST_APPLIED_FIELD = {
    'f:metadata': {
        'f:annotations': {
            [`f:${_model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_APPLIED */ .jS}`]: {}
        }
    }
};
function managersOf(object) {
    return object.metadata.managedFields ?? [];
}
function isKubectlApply(live, { manager = '', operation, subresource }) {
    if (subresource) return false;
    if (manager === 'kubectl' && operation === 'Apply') return true;
    return CLIENT_SIDE.test(manager) && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .annotationOf */ .lW)(live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_APPLIED */ .jS) !== undefined;
}
function installsOnce(manager) {
    return _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .PROJECTS */ .jA.some(({ deployer })=>deployer?.writesOnce && deployer.managers.test(manager));
}
/** A tool that wrote once, and will not come back to keep its fields. */ function isByHand({ manager = '', subresource }) {
    return !subresource && (BY_HAND.test(manager) || installsOnce(manager));
}
function handMadeFields(live) {
    return (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KC)(...managersOf(live).filter(isByHand).map(_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf));
}
function lastApplied(live) {
    try {
        const object = JSON.parse((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .annotationOf */ .lW)(live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_APPLIED */ .jS) ?? '');
        (0,_normalize_js__WEBPACK_IMPORTED_MODULE_4__/* .foldStringData */ .DM)(object);
        return object;
    } catch  {
        return undefined;
    }
}
/** The server copies each of a pod's two names for its account to the other, so they can only go together. */ function withBothAccountNames(fields) {
    const all = Object.fromEntries(Object.entries(fields).map(([key, child])=>[
            key,
            withBothAccountNames(child)
        ]));
    return all['f:containers'] && (all['f:serviceAccountName'] ?? all['f:serviceAccount']) ? {
        ...all,
        'f:serviceAccountName': {},
        'f:serviceAccount': {}
    } : all;
}
/** The fields in which the server keeps what was written to these. */ function asStored(fields, live) {
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(live) !== 'Secret') return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isBuiltIn */ .qi)(live) ? withBothAccountNames(fields) : fields;
    const { 'f:stringData': keys, ...rest } = fields;
    return keys ? (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KC)(rest, {
        'f:data': keys
    }) : rest;
}
/** What kubectl's manifest held, edited since or not. It also owns the defaults, which stay: adoption changes nothing. */ function kubectlFields(live) {
    const managers = managersOf(live).filter((manager)=>isKubectlApply(live, manager));
    if (managers.length === 0) return {};
    const applied = managers.filter(({ operation })=>operation === 'Apply').map(_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf);
    const written = (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KC)(...applied, (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .presentIn */ .Tk)(handMadeFields(live), lastApplied(live)));
    return (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KC)(asStored(written, live), (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .presentIn */ .Tk)(LAST_APPLIED_FIELD, live));
}
/** The fields that the manager has lost by `after`. */ function lostBy(entry, after) {
    const same = managersOf(after).find(({ manager, operation, subresource })=>manager === entry.manager && operation === entry.operation && subresource === entry.subresource);
    return (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(entry), (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(same));
}
/** Who loses which fields to our apply: the edits that it overwrites. kubectl's apply is one only if it came after us. */ function overwrittenEdits(live, preview) {
    const ours = (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .ourEntry */ .bw)(live);
    const editsOf = (entry)=>// What we own too had the manifest's value. What an installer loses outright is the defaults of a dropped field.
        (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(lostBy(entry, preview), (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(ours))).filter((path)=>path.at(-1) !== _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_APPLIED */ .jS && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(live, path), (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(preview, path)) && !((INSTALLER.test(entry.manager ?? '') || installsOnce(entry.manager ?? '')) && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(preview, path) === undefined));
    return managersOf(live).filter((entry)=>entry.manager !== _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .FIELD_MANAGER */ .vy && entry.subresource !== 'status').filter(({ manager = '' })=>!_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .CONTROLLERS */ .A0.some(({ managers })=>managers.test(manager))).filter((entry)=>ours !== undefined || !isKubectlApply(live, entry)).map((entry)=>({
            manager: entry.manager ?? 'unknown',
            paths: editsOf(entry)
        })).filter(({ paths })=>paths.length > 0);
}
function deployerOf(live, entry) {
    if (entry.subresource) return undefined;
    if (isKubectlApply(live, entry)) return 'kubectl';
    return _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .PROJECTS */ .jA.find(({ deployer })=>deployer?.managers.test(entry.manager ?? ''))?.deployer?.name;
}
/**
 * The other tool that has deployed the object since we did, if one has. Our own apply removes kubectl's entries. The
 * server gives no time to an apply that changed nothing, and counts in whole seconds: in doubt, the other was later.
 */ function laterDeployerOf(live) {
    const ourTime = (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .ourEntry */ .bw)(live)?.time ?? '';
    const isLater = (entry)=>isKubectlApply(live, entry) || !entry.time || entry.time >= ourTime;
    return managersOf(live).filter(isLater).map((entry)=>deployerOf(live, entry)).find(Boolean);
}
/** When any tool last deployed a change to the object. */ function deployedAt(live) {
    const times = managersOf(live).flatMap((entry)=>(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isOurs */ .MU)(entry) || deployerOf(live, entry) ? entry.time ?? [] : []);
    return [
        live.metadata.creationTimestamp ?? '',
        ...times
    ].sort().at(-1) ?? '';
}


/***/ }),

/***/ 7419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ refuseDuplicates),
/* harmony export */   DM: () => (/* binding */ foldStringData),
/* harmony export */   S8: () => (/* binding */ normalize),
/* harmony export */   c4: () => (/* binding */ kustomizedNamespaceOf),
/* harmony export */   wo: () => (/* binding */ placeInNamespace)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7490);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6929);
// From manifests as they are written to the objects that are sent.








/** Left in by `kubectl get -o yaml`. */ const SERVER_METADATA = [
    'uid',
    'resourceVersion',
    'generation',
    'creationTimestamp',
    'managedFields',
    'selfLink'
];
const SERVER_ANNOTATIONS = [
    _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_APPLIED */ .jS,
    'deployment.kubernetes.io/revision',
    ...Object.values(_model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI)
];
const STRING_MAPS = new Set([
    'data',
    'labels',
    'annotations',
    'matchLabels',
    'nodeSelector',
    'selector',
    'parameters'
]);
const NAME_LETTERS = 'bcdfghjklmnpqrstvwxz2456789';
/** The server does not track `stringData`, so a key dropped from it would stay for ever. */ function foldStringData(object) {
    const secret = object;
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(object) !== 'Secret' || !secret.stringData) return;
    const encoded = Object.entries(secret.stringData).map(([key, value])=>[
            key,
            Buffer.from(value).toString('base64')
        ]);
    secret.data = {
        ...secret.data,
        ...Object.fromEntries(encoded)
    };
    delete secret.stringData;
}
/**
 * Templates leave empty fields behind. An apply would own each, and one in a list item's key, such as a port's
 * `protocol`, would add that item again on every run. In a map of strings, the server reads null as an empty string.
 */ function dropNulls(value) {
    if (Array.isArray(value)) value.forEach(dropNulls);
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u4)(value)) return;
    for(const key in value){
        if (value[key] === null) Reflect.deleteProperty(value, key);
        else if (!STRING_MAPS.has(key)) dropNulls(value[key]);
    }
}
/** The server fills either name from the other, so one that we did not own would bring a dropped account back. */ function nameAccountsTwice(object) {
    for (const { spec } of (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .podSpecsOf */ .pO)(object)){
        const name = [
            spec.serviceAccountName,
            spec.serviceAccount
        ].find((each)=>each && typeof each === 'string');
        if (name) Object.assign(spec, {
            serviceAccountName: name,
            serviceAccount: name
        });
    }
}
/** Edits the object in place. */ function normalize(object) {
    const { metadata } = object;
    for (const field of SERVER_METADATA)Reflect.deleteProperty(metadata, field);
    for (const name of SERVER_ANNOTATIONS)Reflect.deleteProperty(metadata.annotations ?? {}, name);
    delete object.status;
    for (const field of (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .knownKind */ .CT)(object).commandFields ?? [])Reflect.deleteProperty(object, field);
    // A controller fills in the rules of an aggregated role. Applying none would take its rights away for a moment.
    if (object.kind === 'ClusterRole' && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(object, [
        'aggregationRule'
    ])) Reflect.deleteProperty(object, 'rules');
    foldStringData(object);
    // Custom resources, and their schemas, may give null a meaning.
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isBuiltIn */ .qi)(object) && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(object) !== _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .CRD */ .mm) {
        dropNulls(object);
        nameAccountsTwice(object);
    }
    // Naming it ourselves lets the write be recorded first, and repeated safely.
    metadata.name ||= (metadata.generateName ?? '').slice(0, 58) + Array.from({
        length: 5
    }, ()=>NAME_LETTERS[(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(NAME_LETTERS.length)]).join('');
}
/** The line of the kustomization that set the object's namespace, if one did. */ function kustomizedNamespaceOf({ locate }) {
    const location = locate([
        'metadata',
        'namespace'
    ]);
    return /(^|\/)kustomization(\.ya?ml)?$/i.test(location?.file ?? '') ? location : undefined;
}
/** Edits the object in place. Throws if it would leave the namespace that was `given`. */ function placeInNamespace(manifest, type, given, fallback) {
    const { metadata } = manifest.object;
    if (!type.namespaced) {
        delete metadata.namespace;
        return;
    }
    metadata.namespace ||= given ?? fallback;
    if (!given || metadata.namespace === given || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupOf */ .F8)(type) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .RBAC_GROUP */ .$j) return;
    // One cause then stands for all of the kustomization's objects.
    const location = kustomizedNamespaceOf(manifest);
    throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC({
        code: 'invalid-manifest',
        title: `${location ? 'The kustomization sets' : 'It names'} namespace \`${metadata.namespace}\`, but the \`namespace\` input is \`${given}\`.`,
        remedy: `To deploy to \`${given}\`, set \`replace-namespace: ${metadata.namespace}\` or remove this line. To deploy where the manifests say, remove the input.`,
        ...location ? {
            location
        } : (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .about */ .Cv)(manifest, [
            'metadata',
            'namespace'
        ])
    });
}
/** A chart may give one object as an ordinary one and as a hook, or as hooks for different events. */ function refuseDuplicates(manifests) {
    const seen = new Map();
    const causes = manifests.flatMap((manifest)=>{
        const keys = ((0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_5__/* .hookOf */ .pd)(manifest.object)?.events ?? [
            ''
        ]).map((event)=>`${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(manifest.object)} ${event}`);
        const earlier = keys.map((key)=>seen.get(key)).find(Boolean);
        for (const key of keys)seen.set(key, earlier ?? manifest);
        if (!earlier) return [];
        const first = earlier.locate([]);
        const title = `It is given twice${first ? `: also at \`${first.file}:${first.line ?? 1}\`` : ''}.`;
        return [
            {
                code: 'invalid-manifest',
                title,
                remedy: 'Remove or rename one of the two.',
                ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .about */ .Cv)(manifest)
            }
        ];
    });
    if (causes.length > 0) throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(causes);
}


/***/ }),

/***/ 9980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ inTiers),
/* harmony export */   Ez: () => (/* binding */ comparePositions),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   gv: () => (/* binding */ isWorkload),
/* harmony export */   vv: () => (/* binding */ inStages),
/* harmony export */   xe: () => (/* binding */ inPhase)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9377);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6929);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2777);
// In what order objects are written: stages that are awaited, and within each, tiers that are not.








const SECTIONS = [
    'pre',
    'main',
    'post',
    'pruned'
];
/** `secrets`: the producers whose Secrets the rest reads. `held`: what the server accepts only once the rest is up. */ const PARTS = [
    'secrets',
    'objects',
    'held'
];
function inPhase(number = 0) {
    return {
        section: 'main',
        number,
        part: 'objects'
    };
}
function comparePositions(a, b) {
    const [nameA, nameB] = [
        a.name ?? '',
        b.name ?? ''
    ];
    return SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section) || a.number - b.number || Number(nameA > nameB) - Number(nameA < nameB) || PARTS.indexOf(a.part) - PARTS.indexOf(b.part);
}
function titleOf({ section, number, name, part }) {
    if (section === 'pruned') return 'After the prune';
    const title = section === 'main' ? `Phase ${number}` : `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .capitalize */ .ZH)(section)}-hook ${name}`;
    return part === 'objects' ? title : `${title}: ${part === 'secrets' ? 'its Secrets' : 'what had to wait for it'}`;
}
const TIERS = [
    'foundations',
    'config',
    'bindings',
    'workloads',
    'controls'
];
const TIER_OF_KIND = {
    Namespace: 'foundations',
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CRD */ .mm]: 'foundations',
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .STORAGE_CLASS */ .fJ]: 'foundations',
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .INGRESS_CLASS */ .PU]: 'foundations',
    // One may bind only a role that exists.
    'RoleBinding.rbac.authorization.k8s.io': 'bindings',
    'ClusterRoleBinding.rbac.authorization.k8s.io': 'bindings',
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .AUTOSCALER */ .E8]: 'workloads',
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .INGRESS */ .kf]: 'workloads',
    'APIService.apiregistration.k8s.io': 'controls',
    'MutatingWebhookConfiguration.admissionregistration.k8s.io': 'controls',
    'ValidatingWebhookConfiguration.admissionregistration.k8s.io': 'controls',
    'ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io': 'controls'
};
function isWorkload(object) {
    return (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .revisionKindOf */ .jm)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(object)) !== undefined || (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .podSpecsOf */ .pO)(object).length > 0;
}
function tierOf(object) {
    const known = TIER_OF_KIND[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(object)];
    if (known) return known;
    if ((0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .knownKind */ .CT)(object).autoscales) return 'controls';
    // A token's Secret is removed unless its account exists.
    if (object.type === 'kubernetes.io/service-account-token') return 'bindings';
    if (isWorkload(object)) return 'workloads';
    // A custom resource may read config, and a workload may need it.
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isBuiltIn */ .qi)(object) ? 'config' : 'bindings';
}
function inTiers(items) {
    const byTier = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_7__/* .indexBy */ .w)(items, ({ object })=>[
            tierOf(object)
        ]);
    return TIERS.map((tier)=>byTier.get(tier) ?? []).filter(({ length })=>length > 0);
}
/** A Job runs once, and a restarted pod reads its Secret once. So the Secret must be current by then. */ function awaitsProducers({ object, change }, producer) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isJob */ .o5)(object) || isWorkload(object) && change !== 'created' && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .annotationOf */ .lW)(producer.object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.restarts) !== undefined;
}
/** Earliest first. Whatever an object needs moves up into its stage. */ function inStages(placed) {
    const positions = new Map(placed.map(({ item, position })=>[
            item,
            position
        ]));
    const last = placed.map(({ position })=>position).reduce((a, b)=>comparePositions(a, b) < 0 ? b : a, inPhase(-Infinity));
    const hasProducers = placed.some(({ item })=>(0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .isProducer */ .$O)(item.object));
    const early = placed.filter(({ position })=>hasProducers || comparePositions(position, last) < 0);
    // An object that is a hook too is needed in its first version only.
    const byTime = early.length > 0 ? placed.toSorted((a, b)=>comparePositions(a.position, b.position)) : [];
    const movable = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_7__/* .distinctBy */ .e)(byTime, ({ item })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(item.object)).flatMap(({ item, position })=>position.part === 'held' ? [] : [
            item
        ]);
    const [needsOf, selectorsOf] = [
        (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .dependenciesAmong */ .GM)(movable),
        (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .selectorsAmong */ .Hm)(movable)
    ];
    const pull = (item, position)=>{
        // Nothing calls a Job.
        const selectors = selectorsOf(item.object).filter(({ object })=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isJob */ .o5)(item.object) || object.kind !== 'Service');
        for (const needed of [
            ...needsOf(item),
            ...selectors
        ]){
            const isFirst = (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .isProducer */ .$O)(needed.object) && awaitsProducers(item, needed);
            const by = isFirst ? {
                ...position,
                part: 'secrets'
            } : position;
            if (comparePositions(positions.get(needed) ?? by, by) <= 0) continue;
            positions.set(needed, by);
            pull(needed, by);
        }
    };
    for (const { item, position } of early)pull(item, positions.get(item) ?? position);
    const stages = [];
    for (const [item, position] of [
        ...positions
    ].sort(([, a], [, b])=>comparePositions(a, b))){
        const stage = stages.at(-1);
        if (stage && comparePositions(stage.position, position) === 0) stage.items.push(item);
        else stages.push({
            position,
            items: [
                item
            ]
        });
    }
    return stages;
}


/***/ }),

/***/ 8887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ withOwnedValues),
/* harmony export */   Jl: () => (/* binding */ controllersOf),
/* harmony export */   mc: () => (/* binding */ leaveOwnedFields)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8360);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9803);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6929);
/* harmony import */ var _managers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6758);
// Leaves alone what a controller owns. Each project's rows say which fields those are, and what to apply instead.







/** The paths in `value` that the pattern means. The last key may be absent. */ function expand(value, [key, ...rest]) {
    if (key === undefined) return [
        []
    ];
    if (typeof value !== 'object' || value === null) return [];
    const itemStep = (item, index)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(item) && item.name ? {
            name: item.name
        } : index;
    const steps = key !== '*' ? [
        key
    ] : Array.isArray(value) ? value.map(itemStep) : Object.keys(value);
    return steps.flatMap((step)=>expand((0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(value, [
            step
        ]), rest).map((path)=>[
                step,
                ...path
            ]));
}
/** A copy with that field set, or removed along with the maps that this leaves empty. */ function withField(holder, [step, ...rest], value) {
    if (step === undefined) return value;
    if (Array.isArray(holder)) {
        const at = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveStep */ .pE)(holder, step);
        return holder.map((item, index)=>index === at ? withField(item, rest, value) : item);
    }
    const { [step]: inner, ...others } = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(holder) ? holder : {};
    const changed = withField(inner, rest, value);
    if (changed !== undefined) return {
        ...others,
        [step]: changed
    };
    return Object.keys(others).length > 0 ? others : undefined;
}
function startsWith(path, start) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(path.slice(0, start.length), start);
}
/** The other managers, but for those that applied an earlier manifest, which own a path that passes the test. */ function writersOf(live, test) {
    return (0,_managers_js__WEBPACK_IMPORTED_MODULE_4__/* .managersOf */ .iC)(live).filter((entry)=>entry.manager !== _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .FIELD_MANAGER */ .vy && entry.manager !== 'helm' && !(0,_managers_js__WEBPACK_IMPORTED_MODULE_4__/* .isKubectlApply */ .fC)(live, entry)).filter((entry)=>(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(entry)).some(test));
}
/** The fields in which a row overrules the manifest, and the manifest with the rows' values. */ function withOwnedValues(desired, live, release, listed = []) {
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(desired);
    let object = desired;
    const paths = [];
    for (const row of _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .OWNED_FIELDS */ .Cd.filter(({ kinds })=>kinds.test(groupKind))){
        for (const path of row.at.flatMap((pattern)=>expand(desired, pattern.split('.')))){
            const [stated, current] = [
                (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(object, path),
                (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(live, path)
            ];
            if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(stated, current)) continue;
            const writers = writersOf(live, (owned)=>startsWith(owned, path) || startsWith(path, owned)).map((entry)=>({
                    name: entry.manager ?? '',
                    isByHand: (0,_managers_js__WEBPACK_IMPORTED_MODULE_4__/* .isByHand */ .Hv)(entry)
                }));
            const value = row.value({
                path,
                stated,
                current,
                desired,
                live,
                writers,
                release,
                listed,
                templateMarks: _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .TEMPLATE_MARKS */ .mx
            });
            if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(value, stated)) continue;
            object = withField(object, path, value);
            paths.push(path);
        }
    }
    return {
        object,
        paths
    };
}
/**
 * The manifest to apply. `release` may also hold all live objects of the kinds in `listed`.
 *
 * A plain value that a controller owns is left out, so that its later writes stand too. Any other is sent with the
 * controller's part in it: left out, it would be deleted, or our own part of it would never change.
 */ function leaveOwnedFields(desired, live, release, listed = []) {
    const { object, paths } = withOwnedValues(desired, live, release, listed);
    return paths.filter((path)=>typeof (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(object, path) !== 'object').filter((path)=>writersOf(live, (owned)=>(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(owned, path)).some((entry)=>!(0,_managers_js__WEBPACK_IMPORTED_MODULE_4__/* .isByHand */ .Hv)(entry))).reduce((left, path)=>withField(left, path, undefined), object);
}
/** The controllers that have written to it. Their objects tell whether they still hold it. */ function controllersOf(live) {
    const names = (0,_managers_js__WEBPACK_IMPORTED_MODULE_4__/* .managersOf */ .iC)(live).map(({ manager = '' })=>manager);
    return _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .CONTROLLERS */ .A0.filter(({ kind, managers })=>kind !== (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(live) && names.some((name)=>managers.test(name)));
}


/***/ }),

/***/ 9372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ askedToGo),
/* harmony export */   NB: () => (/* binding */ askedToKeep),
/* harmony export */   NY: () => (/* binding */ REVISIONS),
/* harmony export */   Zn: () => (/* binding */ ownReasonToKeep),
/* harmony export */   pI: () => (/* binding */ isLastingClaim)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9377);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6929);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8574);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2777);
// Why an object must not be deleted, judged by itself. `candidates.ts` adds the reasons that come from its users.









const HOLDS_DATA = {
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx]: 'it holds data',
    PersistentVolume: 'it holds data',
    'VolumeSnapshot.snapshot.storage.k8s.io': 'it holds data',
    'VolumeSnapshotContent.snapshot.storage.k8s.io': 'it holds data',
    Namespace: 'everything in it would go too',
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CRD */ .mm]: 'every object of its kind would go too'
};
const REVISIONS = [
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .REPLICA_SET */ .ew,
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTROLLER_REVISION */ .Fx,
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .JOB */ .cJ
];
function askedToGo(object) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isAnnotatedTrue */ .t1)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.prune);
}
function askedToKeep(object) {
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.prune) === undefined) return (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .keptByProject */ .ZM)(object);
    return askedToGo(object) ? undefined : `it is annotated \`${_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.prune}: "false"\``;
}
function dataReason(object, owners, unreadable) {
    const known = askedToKeep(object) ?? HOLDS_DATA[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object)];
    if (known) return known;
    if ((0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(object, [
        'spec',
        'persistentVolumeClaimRetentionPolicy',
        'whenDeleted'
    ]) === 'Delete') return 'its claims would go too';
    if (owners.dependentsOf(object).some(isLastingClaim)) return 'it owns a claim, which would go too';
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isBuiltIn */ .qi)(object)) return undefined;
    if (object.metadata.finalizers?.length) return 'its finalizers may delete what it manages';
    return unreadable.includes(_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx) ? 'claims could not be read, and it may own one' : undefined;
}
/** A pod's own claim is meant to go with it. */ function isLastingClaim(object) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx && !object.metadata.ownerReferences?.some(({ kind })=>kind === 'Pod');
}
function runningReason(object, owners, unreadable) {
    const isRunning = (job)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isJob */ .o5)(job) && (0,_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtWork */ .pG)(job, unreadable.includes('Pod') ? undefined : owners.dependentsOf(job), true);
    if (isRunning(object)) return 'it is still running';
    const job = owners.dependentsOf(object).find(isRunning);
    const mayRun = unreadable.includes(_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .JOB */ .cJ) && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .itemsOf */ .S3)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(object.status, [
        'active'
    ])).length > 0;
    return job || mayRun ? `its ${job ? (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .displayName */ .QC)(job) : 'Job'} is still running` : undefined;
}
/** A SealedSecret, for one, takes over the Secret that it replaces in the manifests. */ function controlledReason({ metadata }, candidates) {
    const owner = metadata.ownerReferences?.find(({ controller, uid })=>controller && !candidates.has(uid));
    return owner && `${owner.kind}/${owner.name} now controls it`;
}
/** A Secret or a claim may be the only copy of its data, so it goes only if every kind that could use it was listed. */ function unseenUsersReason(object, unreadable) {
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object);
    const users = groupKind === 'ConfigMap' ? REVISIONS : [
        'Secret',
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx
    ].includes(groupKind) ? [
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx,
        ...(0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .kindsUsing */ .iw)(groupKind)
    ] : [];
    const unseen = unreadable.filter((each)=>users.includes(each) && !_projects_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .KNOWN_KINDS */ .KO.has(each)).map(_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .kindOf */ .I);
    return unseen.length > 0 ? `it may be in use: listing ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listSome */ .XT)(unseen, 10)} is forbidden` : undefined;
}
/**
 * Why the object must stay, whether or not anything uses it. `unreadable` are the kinds that could not be listed, and
 * `candidates` the UIDs of all that may be deleted with it.
 */ function ownReasonToKeep(object, owners, unreadable, candidates) {
    // No annotation makes it right to kill a Job in mid-work.
    const running = runningReason(object, owners, unreadable);
    if (running) return {
        reason: running,
        until: 'unused'
    };
    const data = dataReason(object, owners, unreadable) ?? controlledReason(object, candidates);
    if (data && !askedToGo(object)) return {
        reason: data,
        until: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.prune) === undefined ? 'annotated' : undefined
    };
    const unseen = unseenUsersReason(object, unreadable);
    return unseen ? {
        reason: unseen
    } : undefined;
}


/***/ }),

/***/ 8451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ ownerMark),
/* harmony export */   CU: () => (/* binding */ PRUNING),
/* harmony export */   K2: () => (/* binding */ ownersOf),
/* harmony export */   Um: () => (/* binding */ OTHERS_MARK),
/* harmony export */   Ym: () => (/* binding */ encodeRecord),
/* harmony export */   eT: () => (/* binding */ decodeRecord),
/* harmony export */   tc: () => (/* binding */ releaseRecordedIn),
/* harmony export */   xD: () => (/* binding */ recordName),
/* harmony export */   xc: () => (/* binding */ bearsMark)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1468);
// The release record: which objects a release has applied. `docs/record.md` states the format.





const FORMAT = 1;
const KEY = 'record.json';
const MAX_BYTES = 1_000_000;
const PRUNING = 'prune';
/** In `rollout-gate/created-by`: no release may count the object as its own creation. */ const OTHERS_MARK = 'others';
const PREFIX = 'rollout-gate.';
function recordName(release) {
    return PREFIX + release;
}
/** Undefined unless the object is a record. */ function releaseRecordedIn(object) {
    const { name, namespace = '' } = object.metadata;
    const isRecord = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .groupKindOf */ .zo)(object) === 'ConfigMap' && name.startsWith(PREFIX) && object.data?.[KEY];
    return isRecord ? {
        name: name.slice(PREFIX.length),
        namespace
    } : undefined;
}
/** What marks an object as this release's. */ function ownerMark({ name, namespace }) {
    return `${namespace}/${name}`;
}
/** The releases that have applied the object. */ function ownersOf(object) {
    const marks = ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.release) ?? '').matchAll(/([a-z\d-]+)\/([a-z\d-]+)/g);
    return [
        ...marks
    ].map(([, namespace = '', name = ''])=>({
            name,
            namespace
        }));
}
function bearsMark(object, release) {
    return ownersOf(object).map(ownerMark).includes(ownerMark(release));
}
function unreadable(stored, title, remedy) {
    return new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
        code: 'release-record',
        title,
        remedy,
        ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .naming */ .b7)(stored)
    });
}
function isGroup(group) {
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(group) && typeof group.kind === 'string' && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(group.uids);
}
function decodeRecord(stored) {
    if (!stored) return {
        entries: new Map(),
        installing: false,
        history: []
    };
    let record;
    try {
        record = JSON.parse(stored.data?.[KEY] ?? '');
    } catch  {
        record = undefined;
    }
    if (typeof record?.format === 'number' && record.format > FORMAT) {
        throw unreadable(stored, `The release record has format ${record.format}, from a later version.`, 'Use that version of Rollout Gate, or a later one.');
    }
    if (record?.format !== FORMAT || !Array.isArray(record.objects) || !record.objects.every(isGroup)) {
        throw unreadable(stored, 'The release record is damaged.', 'Delete it. The next deploy writes a new one; objects that have left the manifests are then not pruned.');
    }
    const entries = record.objects.flatMap(({ kind, namespace, uids, pending, ranFor, unlocks })=>Object.entries(uids).map(([name, uid])=>{
            const of = (byName)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(byName, [
                    name
                ]);
            return {
                groupKind: kind,
                namespace,
                name,
                uid,
                pending: of(pending),
                ranFor: of(ranFor),
                unlocks: of(unlocks)
            };
        }));
    return {
        entries: new Map(entries.map((entry)=>[
                (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(entry),
                entry
            ])),
        installing: record.installing === true,
        installed: record.installed,
        history: (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .itemsOf */ .S3)(record.history).filter(_history_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecordedDeploy */ .YW)
    };
}
function encodeRecord(release, { entries, installing, installed, history }) {
    const groups = new Map();
    for (const [, entry] of [
        ...entries
    ].sort(([a], [b])=>a < b ? -1 : 1)){
        const { groupKind, namespace, name, uid, pending, ranFor, unlocks } = entry;
        const group = groups.get(`${groupKind}/${namespace}`) ?? {
            kind: groupKind,
            namespace,
            uids: {}
        };
        groups.set(`${groupKind}/${namespace}`, group);
        group.uids[name] = uid;
        if (pending) (group.pending ??= {})[name] = pending;
        if (ranFor) (group.ranFor ??= {})[name] = ranFor;
        if (unlocks) (group.unlocks ??= {})[name] = unlocks;
    }
    const text = JSON.stringify({
        format: FORMAT,
        installing: installing || undefined,
        installed,
        objects: [
            ...groups.values()
        ],
        history: history.length > 0 ? history : undefined
    });
    const labels = {
        'app.kubernetes.io/managed-by': 'rollout-gate'
    };
    const stored = {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: {
            name: recordName(release.name),
            namespace: release.namespace,
            labels
        },
        data: {
            [KEY]: text
        }
    };
    // UIDs that are still to come must fit too. The history has the room between this limit and the server's.
    if (text.length - JSON.stringify(history).length + [
        ...entries.values()
    ].filter(({ uid })=>!uid).length * 36 <= MAX_BYTES) return stored;
    throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
        code: 'limit-exceeded',
        title: `The record of ${entries.size} objects would pass 1 MB.`,
        remedy: 'Split the release in two.'
    });
}


/***/ }),

/***/ 4299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kd: () => (/* binding */ holderOf),
/* harmony export */   N4: () => (/* binding */ replicasOf),
/* harmony export */   Ny: () => (/* binding */ leaveReplicas),
/* harmony export */   QR: () => (/* binding */ targetsOf)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9803);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6929);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2777);
/* harmony import */ var _managers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6758);
// Replicas that an autoscaler holds are not ours to set.







function replicasOf(object) {
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(object, [
        'spec',
        'replicas'
    ]);
}
/** Those that keep the field when we drop it. */ function replicaManagers(live, through) {
    return (0,_managers_js__WEBPACK_IMPORTED_MODULE_4__/* .managersOf */ .iC)(live).filter((entry)=>(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(entry)['f:spec']?.['f:replicas'] && !(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .isOurs */ .MU)(entry) && !(0,_managers_js__WEBPACK_IMPORTED_MODULE_4__/* .isByHand */ .Hv)(entry)).filter(({ subresource, manager = '' })=>!through || subresource === through && !manager.startsWith('kubectl')).map(({ manager = '' })=>manager);
}
/** Empty unless it is an autoscaler. */ function targetsOf(object) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .AUTOSCALER */ .E8 || (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .knownKind */ .CT)(object).autoscales ? (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .linkedAs */ .UZ)(object, 'target') : [];
}
/** The autoscaler that holds the workload. Where autoscalers may not be listed, the field's owner tells. */ function holderOf(live, autoscalers, listed) {
    const holder = autoscalers.find((each)=>targetsOf(each).some((ref)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(ref) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(live)));
    if (!holder) return listed ? undefined : replicaManagers(live, 'scale')[0];
    // A plain autoscaler is switched off at zero replicas, so it would never bring the workload back.
    const scalesFromZero = [
        holder,
        ...holder.metadata.ownerReferences ?? []
    ].some((each)=>(0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .knownKind */ .CT)(each).autoscales);
    return replicasOf(live) === 0 && !scalesFromZero && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(holder, [
        'spec',
        'minReplicas'
    ]) !== 0 ? undefined : (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .displayName */ .QC)(holder);
}
/** Leaving the field out resets it to 1 if nobody else owns it yet; then the live number is sent instead. */ function leaveReplicas(desired, live) {
    const spec = {
        ...desired.spec,
        replicas: replicasOf(live)
    };
    if (replicaManagers(live).length > 0) delete spec.replicas;
    return {
        ...desired,
        spec
    };
}


/***/ }),

/***/ 3950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   On: () => (/* binding */ planRestarts),
/* harmony export */   Qo: () => (/* binding */ changesData),
/* harmony export */   TK: () => (/* binding */ withTokens),
/* harmony export */   Uj: () => (/* binding */ changesTemplate),
/* harmony export */   gL: () => (/* binding */ versionToken)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9842);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8360);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3063);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9803);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7490);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6929);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3357);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2777);
// Restarts the workloads, and runs the Jobs again, whose config changes.
//
// The config gets a mark in the same request as its new data: a token for the change, and the users that must restart.
// Each user's pod template then gets the token. If a run dies in between, the next one finds the mark and goes on. The
// token is no digest of the data, which could be guessed.










function versionToken(...objects) {
    return (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(objects.map((each)=>`${each?.metadata.uid}/${each?.metadata.resourceVersion}`).join(), 10);
}
/** A producer's spec stands for the data of its Secret. */ function changesData({ object, live, preview }) {
    const counts = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isConfig */ .Lq)(object) ? _diff_js__WEBPACK_IMPORTED_MODULE_5__/* .isData */ .$V : ({ path })=>path[0] === 'spec';
    return !live || preview !== undefined && (0,_diff_js__WEBPACK_IMPORTED_MODULE_5__/* .differences */ .tX)(live, preview).some(counts);
}
/** Whether its pods are replaced in any case. */ function changesTemplate({ live, preview }) {
    const found = live && preview ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_5__/* .differences */ .tX)(live, preview) : [];
    return found.some((each)=>each.path[1] === 'template' && !(0,_diff_js__WEBPACK_IMPORTED_MODULE_5__/* .isBookkeeping */ .rU)(each));
}
function meansDowntime(object) {
    return object.kind === 'StatefulSet' || (0,_model_field_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(object, [
        'spec',
        'strategy',
        'type'
    ]) === 'Recreate';
}
/** A Job runs again for a ConfigMap that it mounts, such as its script. A rotated password is no reason to. */ function configOf(user) {
    const links = user ? (0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .linksOf */ .hP)(user).filter(({ as })=>as === 'config') : [];
    const isScript = ({ to, path })=>to.groupKind === 'ConfigMap' && path.includes('volumes');
    return new Set((user && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isJob */ .o5)(user) ? links.filter(isScript) : links).map(({ to })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .idOf */ .TH)(to)));
}
function restartsAtAll({ object, settings: { run, hook } }) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isJob */ .o5)(object) ? run === 'on-change' || !run && !hook : (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_4__/* .revisionKindOf */ .jm)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .groupKindOf */ .zo)(object)) !== undefined;
}
function sourcesAmong(items) {
    const sources = items.flatMap((holder)=>((0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isConfig */ .Lq)(holder.object) ? [
            (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .refOf */ .H8)(holder.object)
        ] : (0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .linkedAs */ .UZ)(holder.object, 'product')).map((config)=>({
                config,
                holder,
                users: []
            })));
    const byId = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_9__/* .indexBy */ .w)(sources, ({ config })=>[
            (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .idOf */ .TH)(config)
        ]);
    for (const item of sources.length > 0 ? items.filter(restartsAtAll) : []){
        const before = configOf(item.live);
        for (const id of configOf(item.object))for (const { users } of byId.get(id) ?? [])users.push({
            item,
            runsOnIt: before.has(id)
        });
    }
    return sources;
}
/** By the config's name, the token that a live workload has restarted for. */ function tokensOn(live) {
    const text = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .templateOf */ .kW)(live)?.metadata?.annotations?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.restartedFor];
    return new Map(text?.split(' ').map((entry)=>entry.split('=')));
}
/** The workload with the tokens that it has, and any that are added. */ function withTokens({ object, live }, added = new Map()) {
    const template = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .templateOf */ .kW)(object);
    const tokens = new Map([
        ...tokensOn(live),
        ...added
    ]);
    if (!template || tokens.size === 0) return object;
    const used = (0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .usedBy */ .XP)(object).map(_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .displayName */ .QC);
    const entries = [
        ...tokens
    ].filter(([name])=>used.includes(name)).map((entry)=>entry.join('='));
    const text = entries.sort().join(' ') || undefined;
    return {
        ...object,
        spec: {
            ...object.spec,
            template: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .withAnnotation */ .sF)(template, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.restartedFor, text)
        }
    };
}
/** Whether `kubectl rollout restart`, or our own command, came after our last write to the config. */ function wasRestartedSince({ live }, config) {
    const restartedAt = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .templateOf */ .kW)(live)?.metadata?.annotations?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .RESTARTED_AT */ .ZX];
    return !changesData(config) && Date.parse(restartedAt ?? '') >= Date.parse((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .ourEntry */ .bw)(config.live)?.time ?? '');
}
/** `versions` has the `versionToken` of each produced Secret that could be read, by its id. */ function planRestarts(items, setting, versions = new Map()) {
    const restarts = {
        objects: new Map(),
        skipped: []
    };
    const added = new Map();
    for (const { config, holder, users } of sourcesAmong(items)){
        const modeOf = ({ object, settings })=>{
            if (holder.settings.restart === 'false') return 'false';
            return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isJob */ .o5)(object) ? 'true' : settings.restart ?? holder.settings.restart ?? setting;
        };
        const due = users.flatMap(({ item, runsOnIt })=>runsOnIt && modeOf(item) !== 'false' ? [
                item
            ] : []);
        const isChanging = due.length > 0 && changesData(holder);
        const version = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isConfig */ .Lq)(holder.object) ? undefined : versions.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .idOf */ .TH)(config));
        const newToken = ()=>version ?? versionToken(...(holder.live ? [
                holder
            ] : due).map(({ live })=>live));
        const mark = isChanging ? [
            newToken(),
            ...due.map(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .displayName */ .QC)(object))
        ].join(' ') : (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .annotationOf */ .lW)(holder.live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.restarts);
        if (!mark) continue;
        restarts.objects.set(holder, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .withAnnotation */ .sF)(holder.object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.restarts, mark));
        const [token = '', ...names] = mark.split(' ');
        // The token of a producer is the version of its Secret before the change. That Secret has not been rewritten.
        if (!isChanging && token === version) continue;
        const listed = new Set(names);
        for (const { item, runsOnIt } of users.filter(({ item })=>listed.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .displayName */ .QC)(item.object)))){
            // A new workload gets the token too, or the next run would restart it.
            const isFree = !runsOnIt || tokensOn(item.live).get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .displayName */ .QC)(config)) === token;
            const mode = modeOf(item);
            if (isFree || mode === 'true' || mode === 'auto' && (!meansDowntime(item.object) || changesTemplate(item))) added.set(item, new Map(added.get(item)).set((0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .displayName */ .QC)(config), token));
            else if (mode === 'auto' && !wasRestartedSince(item, holder)) restarts.skipped.push({
                workload: item,
                config
            });
        }
    }
    for (const item of items.filter(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isJob */ .o5)(object) || (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_4__/* .revisionKindOf */ .jm)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .groupKindOf */ .zo)(object)))){
        const object = withTokens(item, added.get(item));
        if (object !== item.object) restarts.objects.set(item, object);
    }
    return restarts;
}


/***/ }),

/***/ 8586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ changedSince),
/* harmony export */   i7: () => (/* binding */ earlierManifest),
/* harmony export */   iP: () => (/* binding */ ownManifest)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9803);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6929);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3357);
/* harmony import */ var _managers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6758);
/* harmony import */ var _owned_fields_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8887);
// What a rollback applies.







function manifestOf(object, fields) {
    const { apiVersion, kind, metadata } = object;
    const part = structuredClone(Object.keys(fields).length > 0 ? (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .extract */ .o6)(object, fields) : {});
    delete part.metadata?.annotations?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .LAST_APPLIED */ .jS];
    return {
        ...part,
        apiVersion,
        kind,
        metadata: {
            ...part.metadata,
            name: metadata.name,
            namespace: metadata.namespace
        }
    };
}
/** The fields that are ours, with their live values. */ function ownManifest(live) {
    return manifestOf(live, (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .ourEntry */ .bw)(live)));
}
/** The earlier values of every field that was ours, or that we took. Applying it removes those that we added. */ function earlierManifest(before, written) {
    const taken = (0,_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .managersOf */ .iC)(before).filter((entry)=>(0,_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .isByHand */ .Hv)(entry) && !(0,_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .isKubectlApply */ .fC)(before, entry)).map((entry)=>(0,_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .lostBy */ .qR)(entry, written));
    const ours = [
        before,
        written
    ].map((object)=>(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .ourEntry */ .bw)(object)));
    return manifestOf(before, (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(...ours, (0,_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .kubectlFields */ ._I)(before), ...taken));
}
/** Whether someone has changed what we wrote. Scaling, and what controllers add beside it, are no such change. */ function changedSince(written, current) {
    if (written.metadata.uid !== current.metadata.uid) return true;
    // A controller may have taken a field over by writing it back. `redeployedSince` judges the pod template.
    const fields = (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .ourEntry */ .bw)(written));
    const comparable = (manifest)=>({
            ...manifest,
            spec: {
                ...manifest.spec,
                replicas: 0,
                ...(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(written) && {
                    template: 0
                }
            }
        });
    const then = (0,_owned_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .withOwnedValues */ .CY)(manifestOf(written, fields), current, []).object;
    const now = manifestOf(current, (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(fields, (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .ourEntry */ .bw)(current))));
    const inContent = (0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .differences */ .tX)(written, current).some(_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .isData */ .$V) || (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .redeployedSince */ .qk)(written, current);
    return inContent || (0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .differences */ .tX)(comparable(then), comparable(now)).length > 0;
}


/***/ }),

/***/ 6440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ig: () => (/* binding */ successMarkOf),
/* harmony export */   nx: () => (/* binding */ lastSuccessOf),
/* harmony export */   ol: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9842);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5473);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8574);
// What is remembered of the Jobs that have run, and how a decision to run them is given.




/** What a Job that runs once is remembered by. */ const ONCE = 'once';
/** What to remember of a Job that has succeeded, for when its TTL has cleared it away. */ function successMarkOf(job, manifest = job) {
    const isOnce = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(manifest, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.run)?.trim().toLowerCase() === ONCE;
    return isOnce ? ONCE : (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(job, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.ranFor);
}
/** What its last successful run was for; empty if that is not known, and undefined if there was none. */ function lastSuccessOf({ object, live }, past) {
    if (!live) return past.ranFor((0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .idOf */ .TH)(object));
    return (0,_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSucceeded */ .yO)(live) ? (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.ranFor) ?? '' : undefined;
}
function contentOf({ object, unamended }) {
    // A Secret's values could be guessed from a digest, so its restart mark stands in for them.
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object) === 'Secret') return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.restarts);
    // The release's own Namespace may be in no manifest. It is then read from the cluster, marks and all.
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object) === 'Namespace' ? object.metadata.labels : unamended;
}
/** Changes with any manifest, but not with their order. */ function digestOf(items) {
    const named = items.filter(({ object })=>!object.metadata.generateName);
    return (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(named.map((item)=>JSON.stringify([
            (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .idOf */ .TH)(item.object),
            contentOf(item)
        ])).sort().join(), 10);
}


/***/ }),

/***/ 7751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isForeignHook),
/* harmony export */   f: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _model_parse_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(709);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6929);
// What an object's annotations ask of us.





/** A test, delete or rollback hook is no part of a deploy. */ function isForeignHook(object) {
    return (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .hookOf */ .pd)(object)?.events.length === 0;
}
function toPhase(name, text) {
    if (/^[+-]?\d{1,5}$/.test(text)) return Number(text);
    throw (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`${name}: ${text}\` is not an integer of up to five digits.`, 'Write it like `"-1"` or `"2"`.');
}
/** Throws a Fault on the annotation's line. */ function settingsOf(manifest) {
    const read = (name, parse)=>{
        const text = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(manifest.object, name);
        try {
            return text === undefined ? undefined : parse(name, text.trim());
        } catch (error) {
            if (!(error instanceof _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC)) throw error;
            const where = (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .about */ .Cv)(manifest, [
                'metadata',
                'annotations',
                name
            ]);
            throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(error.causes.map((cause)=>({
                    ...cause,
                    ...where,
                    code: 'invalid-manifest'
                })));
        }
    };
    const flag = (name, text)=>(0,_model_parse_options_js__WEBPACK_IMPORTED_MODULE_2__/* .toChoice */ .hP)(name, text, [
            'true',
            'false'
        ]) === 'true';
    read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.prune, flag);
    read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.rotate, flag);
    return {
        wait: read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.wait, flag) ?? true,
        predict: read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.predict, flag),
        grace: read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.grace, _model_parse_options_js__WEBPACK_IMPORTED_MODULE_2__/* .toDuration */ .Ah),
        phase: read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.phase, toPhase),
        restart: read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.restart, (name, text)=>(0,_model_parse_options_js__WEBPACK_IMPORTED_MODULE_2__/* .toChoice */ .hP)(name, text, [
                'auto',
                'true',
                'false'
            ])),
        run: read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.run, (name, text)=>(0,_model_parse_options_js__WEBPACK_IMPORTED_MODULE_2__/* .toChoice */ .hP)(name, text, [
                'on-change',
                'once',
                'always'
            ])),
        hook: (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .hookOf */ .pd)(manifest.object)
    };
}


/***/ }),

/***/ 6163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ planTakeover)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8360);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9803);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _managers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6758);
// Server-side apply removes only fields that we alone own. So before it, we claim those that must be able to go: what
// kubectl applied, what a person's tool shares with us, and the server's `rollingUpdate` default under a new strategy.






/** Others' entries in these stay, even if we drop all of ours. */ const SHARED_MAP = /^f:(metadata|annotations|labels|data|binaryData)$/;
/** A `rollingUpdate` that the new type of strategy forbids. */ function staleStrategy(live, desired) {
    for (const field of [
        'strategy',
        'updateStrategy'
    ]){
        const at = (object, leaf)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(object, [
                'spec',
                field,
                leaf
            ]);
        const stale = at(live, 'rollingUpdate');
        if (!stale || at(desired, 'rollingUpdate') || ![
            'Recreate',
            'OnDelete'
        ].includes(at(desired, 'type'))) continue;
        const settings = Object.fromEntries(Object.keys(stale).map((name)=>[
                `f:${name}`,
                {}
            ]));
        return {
            'f:spec': {
                [`f:${field}`]: {
                    'f:rollingUpdate': {
                        '.': {},
                        ...settings
                    }
                }
            }
        };
    }
    return {};
}
/** Edits to pods and ports, which may not fit with the manifest: a second handler for a probe, a port's name twice. */ function editsInTheWay(live) {
    const { 'f:template': template, 'f:jobTemplate': job, 'f:ports': ports } = (0,_managers_js__WEBPACK_IMPORTED_MODULE_3__/* .handMadeFields */ .ao)(live)['f:spec'] ?? {};
    const spec = {
        ...template?.['f:spec'] && {
            'f:template': {
                'f:spec': template['f:spec']
            }
        },
        ...job && {
            'f:jobTemplate': job
        },
        ...ports && {
            'f:ports': ports
        }
    };
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isBuiltIn */ .qi)(live) && Object.keys(spec).length > 0 ? {
        'f:spec': spec
    } : {};
}
/** `theirs`, less all that lies in a field that is ours and no longer wanted. */ function yielded(theirs, ours, wanted) {
    const left = Object.entries(theirs).flatMap(([key, child])=>{
        const mine = ours[key];
        if (!mine || key === '.') return [
            [
                key,
                child
            ]
        ];
        const member = (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(wanted, key);
        const members = (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(child);
        const isShared = SHARED_MAP.test(key) || members.some(([each])=>!each.startsWith('f:'));
        if (member === undefined && !isShared) return [];
        const rest = yielded(child, mine, member);
        // An emptied node would claim all of it.
        return members.length > 0 && (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(rest).length === 0 ? [] : [
            [
                key,
                rest
            ]
        ];
    });
    return Object.fromEntries(left);
}
/** The `managedFields` to write before the apply, ours first; undefined where the apply alone will do. */ function planTakeover(live, { object, overrules }) {
    const all = (0,_managers_js__WEBPACK_IMPORTED_MODULE_3__/* .managersOf */ .iC)(live).filter((manager)=>!(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isOurs */ .MU)(manager));
    const strategy = staleStrategy(live, object);
    const isStale = Object.keys(strategy).length > 0;
    const retags = overrules && !(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isBuiltIn */ .qi)(live);
    if (!isStale && !retags && !all.some(_managers_js__WEBPACK_IMPORTED_MODULE_3__/* .isByHand */ .Hv)) return undefined;
    const ours = (0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KC)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .ourEntry */ .bw)(live)), (0,_managers_js__WEBPACK_IMPORTED_MODULE_3__/* .kubectlFields */ ._I)(live), strategy, overrules ? editsInTheWay(live) : {});
    const others = all.filter((manager)=>!(0,_managers_js__WEBPACK_IMPORTED_MODULE_3__/* .isKubectlApply */ .fC)(live, manager)).map((manager)=>({
            ...manager,
            // An apply converts the object to each entry's version, which fails once it has a field that an old version lacks.
            ...retags && {
                apiVersion: object.apiVersion
            },
            fieldsV1: yielded((0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(manager), (0,_managers_js__WEBPACK_IMPORTED_MODULE_3__/* .isByHand */ .Hv)(manager) ? ours : strategy, object)
        }));
    if (!isStale && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(others, all)) return undefined;
    const entry = {
        ...(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .ourEntry */ .bw)(live),
        manager: _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .FIELD_MANAGER */ .vy,
        operation: 'Apply',
        apiVersion: object.apiVersion
    };
    return [
        {
            ...entry,
            fieldsType: 'FieldsV1',
            fieldsV1: ours
        },
        ...others.filter(({ fieldsV1 })=>(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(fieldsV1).length > 0)
    ];
}


/***/ }),

/***/ 9704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ changesRules),
/* harmony export */   i1: () => (/* binding */ mayCreate),
/* harmony export */   kx: () => (/* binding */ mayAddKey),
/* harmony export */   wg: () => (/* binding */ mayBringPods),
/* harmony export */   zs: () => (/* binding */ isInNewNamespace)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5857);
/* harmony import */ var _plan_links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2777);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6929);
/* harmony import */ var _forecast_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(214);
/* harmony import */ var _workloads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9265);
// The ways in which a release may bring the cure for a predicted fault. Each gives a sentence, or undefined.








const CHANGE = [
    'update',
    'patch'
];
const POD_MAKERS = [
    'pods',
    'deployments',
    'statefulsets',
    'daemonsets',
    'replicasets'
];
/** Kubernetes' own roles that may write nearly every kind. */ const WRITING_ROLE = /^(cluster-admin|admin|edit)$/;
/** These annotations describe an object, and ask no controller to write anything. */ const DESCRIPTIVE = /^(rollout-gate|([\w.-]+\.)?helm\.sh|(kubectl\.|app\.)?kubernetes\.io|checksum)\/|reload|^[^/]*$/;
function pluralOf({ groupKind }) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .kindOf */ .I)(groupKind).toLowerCase().replace(/s$/, 'se') + 's';
}
/** We know all that a producer, an autoscaler or a route makes. Any other custom resource may make anything. */ function mayMakeAnything(object) {
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isBuiltIn */ .qi)(object) || (0,_plan_links_js__WEBPACK_IMPORTED_MODULE_1__/* .isProducer */ .$O)(object)) return false;
    const { autoscales, createsNothing } = (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .knownKind */ .CT)(object);
    return !autoscales && !createsNothing;
}
function grants(role, verbs, resources, { namespace, name }) {
    if (!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(role).endsWith(_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .RBAC_GROUP */ .$j)) return false;
    if (role.metadata.namespace !== undefined && role.metadata.namespace !== namespace) return false;
    if ((0,_plan_links_js__WEBPACK_IMPORTED_MODULE_1__/* .linkedAs */ .UZ)(role, 'role').some((ref)=>!ref.namespace && WRITING_ROLE.test(ref.name))) return true;
    const allows = (given, wanted)=>Array.isArray(given) && given.some((each)=>each === '*' || wanted.includes(each));
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .itemsOf */ .S3)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(role, [
        'rules'
    ])).some((rule)=>allows(rule.verbs, verbs) && allows(rule.resources, resources) && (!rule.resourceNames?.length || name === undefined || allows(rule.resourceNames, [
            name
        ])));
}
function requestsOn(object) {
    return [
        object,
        (0,_workloads_js__WEBPACK_IMPORTED_MODULE_4__/* .podTemplateOf */ .D0)(object)
    ].flatMap((holder)=>Object.entries(holder?.metadata?.annotations ?? {})).filter(([key])=>!DESCRIPTIVE.test(key));
}
/** An annotation names it, or stands on an Ingress that names it as its certificate. */ function asksFor(object, ref) {
    if (object.metadata.namespace !== undefined && object.metadata.namespace !== ref.namespace) return false;
    const requests = requestsOn(object);
    if (requests.some(([, value])=>String(value).split(/[^\w.-]+/).includes(ref.name))) return true;
    const isAnnotated = requests.length > 0 || object.metadata.annotations?.['kubernetes.io/tls-acme'] !== undefined;
    return isAnnotated && (0,_plan_links_js__WEBPACK_IMPORTED_MODULE_1__/* .linkedAs */ .UZ)(object, 'certificate').some((each)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(each) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(ref));
}
/** A driver may copy what it mounts into a Secret. The Secret that it logs in with must be there before. */ function mountsDriver(object, ref) {
    if (ref.groupKind !== 'Secret' || object.metadata.namespace !== ref.namespace) return false;
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .itemsOf */ .S3)((0,_workloads_js__WEBPACK_IMPORTED_MODULE_4__/* .podTemplateOf */ .D0)(object)?.spec?.volumes).some(({ csi })=>csi && csi.nodePublishSecretRef?.name !== ref.name);
}
function firstThat(forecast, verb, isCure) {
    const cure = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_7__/* .objectsOf */ .iZ)(forecast.items).find(isCure);
    return cure && `${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .displayName */ .QC)(cure)} may ${verb}.`;
}
/** A workload of a known kind makes only pods and claims. */ function mayWrite(object, ref, verbs) {
    return mayMakeAnything(object) && (!(0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .knownKind */ .CT)(object).revisions || ref.groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx) || grants(object, verbs, [
        pluralOf(ref)
    ], ref);
}
function mayCreate(forecast, ref) {
    const isCure = (object)=>mayWrite(object, ref, [
            'create'
        ]) || asksFor(object, ref) || mountsDriver(object, ref);
    return firstThat(forecast, 'lead to its creation', isCure);
}
/** Controllers fill a new namespace, with copies of Secrets for example. */ function isInNewNamespace(forecast, { namespace }) {
    const item = namespace === undefined ? undefined : forecast.item({
        groupKind: 'Namespace',
        name: namespace
    });
    return item && !item.live ? 'The namespace is new, and a controller may yet fill it.' : undefined;
}
function mayAddKey(forecast, ref, config) {
    const isLabelled = Object.keys(config.metadata.labels ?? {}).some((key)=>key.includes('inject'));
    if (isLabelled || requestsOn(config).length > 0) return 'Its annotations or labels may ask a controller to add it.';
    return firstThat(forecast, 'lead to its addition', (object)=>mayWrite(object, ref, [
            'create',
            ...CHANGE
        ]));
}
/** An operator may create pods, and an application may label its own, as a leader does. */ function mayBringPods(forecast, namespace) {
    const isCure = (object)=>mayMakeAnything(object) || grants(object, [
            'create'
        ], POD_MAKERS, {
            namespace
        }) || grants(object, CHANGE, [
            'pods'
        ], {
            namespace
        });
    return firstThat(forecast, 'lead to such pods', isCure);
}
/** Our dry run met the rules as they are now. */ function changesRules(forecast, namespace, kinds) {
    const changed = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_7__/* .objectsOf */ .iZ)(forecast.items.filter(({ change })=>change !== 'unchanged'));
    const rule = [
        ...changed,
        ...forecast.pruned
    ].find((object)=>kinds.includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object)) && (object.metadata.namespace ?? object.metadata.name) === namespace);
    return rule && `This run changes ${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .displayName */ .QC)(rule)}, which may admit them.`;
}


/***/ }),

/***/ 214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ Forecast),
/* harmony export */   y: () => (/* binding */ maySelect)
/* harmony export */ });
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3063);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6993);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
/* harmony import */ var _model_services_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3674);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5857);
/* harmony import */ var _plan_links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2777);
/* harmony import */ var _workloads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9265);
// The cluster as it is, and as it will be once the release is applied and pruned.








/** Controllers add these labels to their pods, so no template has them. */ const ADDED_LABEL = /(template|revision)-hash$|^(statefulset|apps|batch)\.kubernetes\.io\/|^(job-name|controller-uid)$/;
/** Whether the Service may select the pods of this template. */ function maySelect(service, template) {
    const selector = (0,_model_services_js__WEBPACK_IMPORTED_MODULE_1__/* .podSelectorOf */ .cd)(service);
    if (!selector || !template) return false;
    const labels = template.metadata?.labels ?? {};
    return Object.entries(selector).every(([key, value])=>labels[key] === value || ADDED_LABEL.test(key));
}
class Forecast {
    items;
    pruned;
    reads;
    workloads;
    /** The Secrets that the release's controllers write. */ products;
    byId;
    byLabel;
    prunedIds;
    constructor(items, pruned, reads){
        this.items = items;
        this.pruned = pruned;
        this.reads = reads;
        this.byId = new Map(items.map((item)=>[
                (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(item.object),
                item
            ]));
        this.prunedIds = new Set(pruned.map(_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH));
        this.products = items.flatMap(({ object })=>(0,_plan_links_js__WEBPACK_IMPORTED_MODULE_2__/* .linkedAs */ .UZ)(object, 'product'));
        this.workloads = items.flatMap((item)=>{
            const template = (0,_workloads_js__WEBPACK_IMPORTED_MODULE_3__/* .podTemplateOf */ .D0)((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_5__/* .asItWillBe */ .bT)(item));
            return template ? [
                {
                    item,
                    template
                }
            ] : [];
        });
        this.byLabel = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_6__/* .indexBy */ .w)(this.workloads, ({ item, template })=>[
                '',
                ...(0,_model_labels_js__WEBPACK_IMPORTED_MODULE_7__/* .termsOf */ .f)(template.metadata?.labels)
            ].map((term)=>`${item.object.metadata.namespace} ${term}`));
    }
    /** Whether the release runs pods that stay. */ get hasWorkloads() {
        return this.workloads.some(({ item })=>!(0,_workloads_js__WEBPACK_IMPORTED_MODULE_3__/* .isTask */ .Id)(item.object));
    }
    item(ref) {
        return this.byId.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(ref));
    }
    isPruned(ref) {
        return this.prunedIds.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(ref));
    }
    async before(ref) {
        const item = this.item(ref);
        return item ? item.live ?? null : this.reads.get(ref);
    }
    async after(ref) {
        const item = this.item(ref);
        if (item) return (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_5__/* .asItWillBe */ .bT)(item);
        return this.isPruned(ref) ? null : this.reads.get(ref);
    }
    workloadsIn(namespace) {
        return this.byLabel.get(`${namespace} `) ?? [];
    }
    /** The release's workloads whose new pods the Service may select. */ selectedBy(service) {
        const { namespace } = service.metadata;
        const asked = Object.entries((0,_model_services_js__WEBPACK_IMPORTED_MODULE_1__/* .podSelectorOf */ .cd)(service) ?? {}).filter(([key])=>!ADDED_LABEL.test(key));
        // Searching by the rarest label keeps a large release from taking quadratic time.
        const [fewest = this.workloadsIn(namespace)] = asked.map((pair)=>this.byLabel.get(`${namespace} ${pair.join('=')}`) ?? []).sort((a, b)=>a.length - b.length);
        return fewest.filter(({ template })=>maySelect(service, template));
    }
    /** The pods that the Service selects now, but for those that are ending. */ async podsOf(service) {
        const selector = service && (0,_model_services_js__WEBPACK_IMPORTED_MODULE_1__/* .podSelectorOf */ .cd)(service);
        if (!selector) return [];
        const pods = await this.reads.list('Pod', service.metadata.namespace, (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_7__/* .termsOf */ .f)(selector).join(','));
        return pods?.filter((pod)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isDeleting */ .p8)(pod) && !(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnded */ .hY)(pod));
    }
}


/***/ }),

/***/ 3923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ML: () => (/* binding */ outsideServices),
/* harmony export */   hV: () => (/* binding */ workloadLosses),
/* harmony export */   xR: () => (/* binding */ outsideIngresses)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3063);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6993);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5473);
/* harmony import */ var _model_services_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3674);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5857);
/* harmony import */ var _forecast_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(214);
/* harmony import */ var _routes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(749);
/* harmony import */ var _workloads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9265);
// Services and Ingresses that are not the release's, but lead to what it takes away.










function loses(before, after, partsOf) {
    const kept = partsOf(after);
    return partsOf(before).some((part)=>part !== undefined && !kept.includes(part));
}
/** The workloads that are pruned, or whose pods lose a label or a port. */ function workloadLosses(forecast) {
    const labels = ({ metadata })=>(0,_model_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .termsOf */ .f)(metadata?.labels);
    const ports = (pod)=>(0,_model_services_js__WEBPACK_IMPORTED_MODULE_2__/* .containerPortsOf */ .XZ)(pod).flatMap((port)=>[
                port.name,
                port.containerPort
            ]);
    const edited = forecast.workloads.flatMap(({ item, template })=>{
        const { live, object } = item;
        const old = (0,_workloads_js__WEBPACK_IMPORTED_MODULE_5__/* .podTemplateOf */ .D0)(live);
        if (!live || !old) return [];
        if (loses(old, template, ports)) return [
            {
                live,
                edit: {
                    item,
                    field: (0,_workloads_js__WEBPACK_IMPORTED_MODULE_5__/* .podField */ .uI)(object, [
                        'containers',
                        0,
                        'ports'
                    ])
                }
            }
        ];
        const field = [
            ...(0,_workloads_js__WEBPACK_IMPORTED_MODULE_5__/* .templatePathOf */ .ZM)(object) ?? [],
            'metadata',
            'labels'
        ];
        return loses(old, template, labels) ? [
            {
                live,
                edit: {
                    item,
                    field
                }
            }
        ] : [];
    });
    const pruned = forecast.pruned.filter(_workloads_js__WEBPACK_IMPORTED_MODULE_5__/* .podTemplateOf */ .D0).map((live)=>({
            live
        }));
    return [
        ...edited,
        ...pruned
    ].filter(({ live })=>!(0,_workloads_js__WEBPACK_IMPORTED_MODULE_5__/* .isTask */ .Id)(live));
}
function serviceLosses({ items }) {
    const ports = (service)=>(0,_model_services_js__WEBPACK_IMPORTED_MODULE_2__/* .portsOf */ .a5)(service).flatMap(({ name, port })=>[
                name,
                port
            ]);
    return items.flatMap((item)=>item.live && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .groupKindOf */ .zo)(item.live) === 'Service' && loses(item.live, (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_8__/* .asItWillBe */ .bT)(item), ports) ? [
            {
                live: item.live,
                edit: {
                    item,
                    field: [
                        'spec',
                        'ports'
                    ]
                }
            }
        ] : []);
}
/** Each points to the line that takes from it. One that has an owner is that controller's to keep up. */ async function leadingTo(forecast, groupKind, losses, leadsTo) {
    const find = async ({ live, edit })=>(await forecast.reads.list(groupKind, live.metadata.namespace) ?? []).filter((each)=>!forecast.item(each) && !forecast.isPruned(each) && !each.metadata.ownerReferences?.length).filter((each)=>leadsTo(each, live)).map((object)=>({
                object,
                live: object,
                preview: object,
                locate: ()=>edit?.item.locate(edit.field),
                settings: {
                    predict: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.predict) !== 'false' && edit?.item.settings.predict
                }
            }));
    return (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_9__/* .distinctBy */ .e)((await Promise.all(losses.map(find))).flat(), ({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .idOf */ .TH)(object));
}
/** Nothing is listed unless a workload loses a label or a port, or is pruned. */ function outsideServices(forecast) {
    return leadingTo(forecast, 'Service', workloadLosses(forecast), (service, live)=>(0,_forecast_js__WEBPACK_IMPORTED_MODULE_3__/* .maySelect */ .y)(service, (0,_workloads_js__WEBPACK_IMPORTED_MODULE_5__/* .podTemplateOf */ .D0)(live)));
}
/** Nothing is listed unless a Service loses a port. A prune keeps a Service that an Ingress uses. */ function outsideIngresses(forecast) {
    return leadingTo(forecast, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .INGRESS */ .kf, serviceLosses(forecast), (ingress, live)=>(0,_routes_js__WEBPACK_IMPORTED_MODULE_4__/* .routedPortsOf */ .TW)(live, [
            ingress
        ]).length > 0);
}


/***/ }),

/***/ 4510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iI: () => (/* binding */ isRed),
/* harmony export */   qL: () => (/* binding */ ALREADY_LIVE),
/* harmony export */   wj: () => (/* binding */ prediction)
/* harmony export */ });
// What a prediction is, and what its class means for a run.
const ALREADY_LIVE = 'This run leaves that as it is.';
/** Any doubt makes it doubtful. */ function prediction(certainty, about, problem, doubt) {
    return {
        certainty: doubt ? 'doubtful' : certainty,
        about,
        problem,
        doubt
    };
}
function isRed({ certainty, about }, options) {
    if (!options.failFast || about.settings.predict === false) return false;
    return certainty === 'certain' || certainty === 'missing' && options.command === 'plan';
}


/***/ }),

/***/ 685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ absenceOf),
/* harmony export */   O: () => (/* binding */ predictReferences)
/* harmony export */ });
/* harmony import */ var _diagnosis_missing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6132);
/* harmony import */ var _model_claims_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8975);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7490);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5857);
/* harmony import */ var _plan_links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2777);
/* harmony import */ var _plan_replicas_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4299);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6929);
/* harmony import */ var _doubts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9704);
/* harmony import */ var _forecast_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(214);
/* harmony import */ var _prediction_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4510);
/* harmony import */ var _workloads_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9265);
// Objects and keys that a pod, a claim or an autoscaler names, and that will not be there.














const NEEDED_BY_PODS = [
    'config',
    'credential',
    'claim',
    'account',
    'class'
];
const IN_EVERY_NAMESPACE = [
    /^(ServiceAccount\/default|ConfigMap\/kube-root-ca\.crt)$/,
    ..._projects_projects_js__WEBPACK_IMPORTED_MODULE_6__/* .PROJECTS */ .jA.flatMap(({ namespaceDefaults })=>namespaceDefaults ?? [])
];
/** A node sets up only the volumes that a container mounts. */ function isUnmounted(workload, { as, path }) {
    const at = path.indexOf('volumes');
    if (at < 0 || as === 'claim' || as === 'class') return false;
    const volume = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_10__/* .valueAt */ .fK)(path[at + 1], [
        'name'
    ]);
    return !(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .containersOf */ .Mz)((0,_workloads_js__WEBPACK_IMPORTED_MODULE_9__/* .podTemplateOf */ .D0)(workload)?.spec).some(({ container })=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_10__/* .itemsOf */ .S3)(container.volumeMounts).some(({ name })=>name === volume));
}
function neededLinks({ object, live }) {
    const links = (0,_plan_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linksOf */ .hP)(object).filter(({ optional })=>!optional);
    if ((0,_workloads_js__WEBPACK_IMPORTED_MODULE_9__/* .podTemplateOf */ .D0)(object)) return links.filter((link)=>NEEDED_BY_PODS.includes(link.as) && !isUnmounted(object, link));
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .groupKindOf */ .zo)(object) !== _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx) return (0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_5__/* .targetsOf */ .QR)(object).length > 0 ? links.filter(({ as })=>as === 'target') : [];
    const claim = live ?? object;
    // A claim that has its volume needs no class.
    return links.filter(({ as, to })=>as === 'class' && !claim.spec?.volumeName && to.name === (0,_model_claims_js__WEBPACK_IMPORTED_MODULE_1__/* .classNameOf */ .JU)(claim));
}
/** Whether Kubernetes or a controller of the release is sure to write it. */ function isGenerated(forecast, ref) {
    if (IN_EVERY_NAMESPACE.some((pattern)=>pattern.test((0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .displayName */ .QC)(ref)))) return true;
    if (ref.groupKind !== _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx) return forecast.products.some((product)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH)(product) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH)(ref));
    return forecast.workloadsIn(ref.namespace).flatMap(({ item: { object } })=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_10__/* .itemsOf */ .S3)(object.spec?.volumeClaimTemplates).map(({ metadata })=>`${metadata?.name}-${object.metadata.name}`)).includes(ref.name.replace(/-\d+$/, ''));
}
/** A claim binds to a volume of its class's name though no such class exists. True also where we cannot tell. */ async function mayHaveVolume(forecast, { name }) {
    const isNamed = (object)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .groupKindOf */ .zo)(object) === 'PersistentVolume' && (0,_model_claims_js__WEBPACK_IMPORTED_MODULE_1__/* .classNameOf */ .JU)(object) === name;
    if ((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .objectsOf */ .iZ)(forecast.items).some(isNamed)) return true;
    return (await forecast.reads.list('PersistentVolume'))?.some(isNamed) ?? true;
}
function withSuggestion(problem, field, candidates) {
    const suggestion = problem.missing ? (0,_diagnosis_missing_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestionAmong */ .pp)(problem.missing, candidates) : '';
    return {
        ...problem,
        field,
        remedy: suggestion + problem.remedy
    };
}
/** With "did you mean", from the release's names and the cluster's. */ async function absenceOf(forecast, { to, path }) {
    const live = await forecast.reads.names(to.groupKind, to.namespace) ?? [];
    const own = [
        ...(0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .objectsOf */ .iZ)(forecast.items).map(_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .refOf */ .H8),
        ...forecast.products
    ].filter(({ groupKind, namespace })=>groupKind === to.groupKind && namespace === to.namespace).map(({ name })=>name);
    const staying = live.filter((name)=>!forecast.isPruned({
            ...to,
            name
        }));
    return withSuggestion((0,_diagnosis_missing_js__WEBPACK_IMPORTED_MODULE_0__/* .doesNotExist */ .WG)(to), path, [
        ...new Set([
            ...own,
            ...staying
        ])
    ]);
}
/** Whether the live object lacks the same, and no pod that this run starts will meet that. */ async function isAlreadyLive(forecast, item, { to }, key) {
    // The claims of a live StatefulSet exist already.
    const isMet = (0,_workloads_js__WEBPACK_IMPORTED_MODULE_9__/* .podTemplateOf */ .D0)(item.object) && (0,_workloads_js__WEBPACK_IMPORTED_MODULE_9__/* .startsPods */ .Yt)(item) && to.groupKind !== _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .STORAGE_CLASS */ .fJ;
    if (!item.live || isMet) return false;
    const isSame = (link)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH)(link.to) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH)(to) && !link.optional && (!key || link.keys.some((each)=>each.key === key));
    if (!(0,_plan_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linksOf */ .hP)(item.live).some(isSame)) return false;
    const before = await forecast.before(to);
    return !before || key !== undefined && !(0,_diagnosis_missing_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(before).includes(key);
}
async function predictAbsence(forecast, item, link) {
    const { to, as } = link;
    const [problem, hasVolume, isOld] = await Promise.all([
        absenceOf(forecast, link),
        to.groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .STORAGE_CLASS */ .fJ && mayHaveVolume(forecast, to),
        isAlreadyLive(forecast, item, link)
    ]);
    if (hasVolume) return [];
    const doubt = isOld ? _prediction_js__WEBPACK_IMPORTED_MODULE_13__/* .ALREADY_LIVE */ .qL : (0,_doubts_js__WEBPACK_IMPORTED_MODULE_7__/* .mayCreate */ .i1)(forecast, to);
    if (as === 'target') return [
        (0,_prediction_js__WEBPACK_IMPORTED_MODULE_13__/* .prediction */ .wj)(forecast.hasWorkloads ? 'certain' : 'doubtful', item, problem, doubt)
    ];
    return [
        (0,_prediction_js__WEBPACK_IMPORTED_MODULE_13__/* .prediction */ .wj)('missing', item, problem, doubt ?? (0,_doubts_js__WEBPACK_IMPORTED_MODULE_7__/* .isInNewNamespace */ .zs)(forecast, to))
    ];
}
function predictKeys(forecast, item, link, config) {
    const present = (0,_diagnosis_missing_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(config);
    // Kubernetes writes the keys of a token's Secret.
    const isToken = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_10__/* .valueAt */ .fK)(config, [
        'type'
    ]) === 'kubernetes.io/service-account-token';
    const lacking = isToken ? [] : link.keys.filter(({ key })=>!present.includes(key));
    return Promise.all(lacking.map(async ({ key, path })=>(0,_prediction_js__WEBPACK_IMPORTED_MODULE_13__/* .prediction */ .wj)(forecast.item(link.to) ? 'certain' : 'missing', item, withSuggestion((0,_diagnosis_missing_js__WEBPACK_IMPORTED_MODULE_0__/* .lacksKey */ .YR)(link.to, key), path, present), await isAlreadyLive(forecast, item, link, key) ? _prediction_js__WEBPACK_IMPORTED_MODULE_13__/* .ALREADY_LIVE */ .qL : (0,_doubts_js__WEBPACK_IMPORTED_MODULE_7__/* .mayAddKey */ .kx)(forecast, link.to, config))));
}
async function predictReferences(forecast, item) {
    const predictLink = async (link)=>{
        const found = isGenerated(forecast, link.to) ? undefined : await forecast.after(link.to);
        if (found === undefined) return [];
        return found ? predictKeys(forecast, item, link, found) : predictAbsence(forecast, item, link);
    };
    return (await Promise.all(neededLinks(item).map(predictLink))).flat();
}


/***/ }),

/***/ 749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P6: () => (/* binding */ predictBackends),
/* harmony export */   TW: () => (/* binding */ routedPortsOf)
/* harmony export */ });
/* unused harmony export backendsOf */
/* harmony import */ var _diagnosis_services_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8622);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _model_services_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3674);
/* harmony import */ var _plan_links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2777);
/* harmony import */ var _doubts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9704);
/* harmony import */ var _forecast_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(214);
/* harmony import */ var _prediction_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4510);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(685);
// Ingresses and routes whose Service, or its port, will not be there.











/** Empty unless it is an Ingress or a route. A backend that an annotation defines, such as a redirect, is no Service. */ function backendsOf(route) {
    if (!route || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .isBuiltIn */ .qi)(route) && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .groupKindOf */ .zo)(route) !== _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .INGRESS */ .kf) return [];
    const annotations = Object.keys(route.metadata.annotations ?? {});
    return (0,_plan_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linksOf */ .hP)(route).filter(({ as, to, optional })=>as === 'backend' && to.groupKind === 'Service' && !optional).filter(({ to })=>!annotations.some((key)=>key.endsWith(`/actions.${to.name}`))).map((link)=>({
            ...link,
            port: (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .backendPortOf */ .lO)(route, link)
        }));
}
function isSame(a, b) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .idOf */ .TH)(a.to) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .idOf */ .TH)(b.to) && a.port?.value === b.port?.value;
}
function serves(service, { port }) {
    if (!service) return false;
    const isAlias = service.spec?.type === 'ExternalName';
    return !port || isAlias || (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .portsOf */ .a5)(service).some((each)=>(0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .isPortNamed */ .n6)(each, port.value));
}
/** The live backend that this one is, or takes the place of. */ function predecessorOf(backend, { object, live }) {
    const [old, wanted] = [
        backendsOf(live),
        backendsOf(object)
    ];
    const isReplaced = (each)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_9__/* .formatPath */ .jV)(each.path) === (0,_model_field_js__WEBPACK_IMPORTED_MODULE_9__/* .formatPath */ .jV)(backend.path) && !wanted.some((other)=>isSame(each, other));
    return old.find((each)=>isSame(each, backend)) ?? old.find(isReplaced);
}
async function predictBackend(forecast, route, backend) {
    const service = await forecast.after(backend.to);
    if (service === undefined || serves(service, backend)) return [];
    const old = predecessorOf(backend, route);
    const [problem, oldService] = await Promise.all([
        service && backend.port ? (0,_diagnosis_services_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownServicePort */ .rC)(service, backend.port) : (0,_references_js__WEBPACK_IMPORTED_MODULE_7__/* .absenceOf */ .L)(forecast, backend),
        old && forecast.before(old.to)
    ]);
    const wasServed = old !== undefined && serves(oldService, old);
    if (old && !wasServed && isSame(old, backend)) return [
        (0,_prediction_js__WEBPACK_IMPORTED_MODULE_10__/* .prediction */ .wj)('doubtful', route, problem, _prediction_js__WEBPACK_IMPORTED_MODULE_10__/* .ALREADY_LIVE */ .qL)
    ];
    const doubt = service ? undefined : (0,_doubts_js__WEBPACK_IMPORTED_MODULE_5__/* .mayCreate */ .i1)(forecast, backend.to);
    if (wasServed && (await forecast.podsOf(oldService))?.some(_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .isReady */ .i_)) return [
        (0,_prediction_js__WEBPACK_IMPORTED_MODULE_10__/* .prediction */ .wj)('certain', route, problem, doubt)
    ];
    // The Service may belong to a release that comes later, unless it is this one's.
    const certainty = forecast.item(backend.to) ? 'certain' : 'missing';
    return [
        (0,_prediction_js__WEBPACK_IMPORTED_MODULE_10__/* .prediction */ .wj)(forecast.hasWorkloads ? certainty : 'doubtful', route, problem, doubt)
    ];
}
async function predictBackends(forecast, route) {
    return (await Promise.all(backendsOf(route.object).map((backend)=>predictBackend(forecast, route, backend)))).flat();
}
/** The ports of the Service that these Ingresses and routes use. Undefined stands for one that names no port. */ function routedPortsOf(service, routes) {
    return routes.flatMap(backendsOf).flatMap(({ to, port })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .idOf */ .TH)(to) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .idOf */ .TH)(service) ? [
            port?.value
        ] : []);
}


/***/ }),

/***/ 5015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ formerPort),
/* harmony export */   f: () => (/* binding */ predictService)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnosis_services_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8622);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6993);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _model_services_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3674);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5857);
/* harmony import */ var _doubts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9704);
/* harmony import */ var _forecast_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(214);
/* harmony import */ var _outsiders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3923);
/* harmony import */ var _prediction_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4510);
/* harmony import */ var _routes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(749);
/* harmony import */ var _workloads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9265);
// Services that will find no pods, or no port of the name that they ask for.












/** The pod, or what takes its place. Labels and ports that its template never had will be added again, as by a webhook. */ function successorsOf(forecast, pod) {
    if (forecast.pruned.some((object)=>(0,_workloads_js__WEBPACK_IMPORTED_MODULE_8__/* .isPodOf */ .xG)(pod, object))) return [];
    const { item, template } = forecast.workloads.find(({ item: { live } })=>live && (0,_workloads_js__WEBPACK_IMPORTED_MODULE_8__/* .isPodOf */ .xG)(pod, live)) ?? {};
    const old = (0,_workloads_js__WEBPACK_IMPORTED_MODULE_8__/* .podTemplateOf */ .D0)(item?.live);
    if (!template || !old) return [
        pod
    ];
    const labels = Object.entries(pod.metadata.labels ?? {}).filter(([key])=>old.metadata?.labels?.[key] === undefined);
    const oldNames = (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .containerPortsOf */ .XZ)(old).map(({ name })=>name);
    const added = (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .containerPortsOf */ .XZ)(pod).filter(({ name })=>!oldNames.includes(name));
    return [
        {
            metadata: {
                labels: {
                    ...Object.fromEntries(labels),
                    ...template.metadata?.labels
                }
            },
            spec: {
                containers: [
                    {
                        name: '',
                        ports: [
                            ...(0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .containerPortsOf */ .XZ)(template),
                            ...added
                        ]
                    }
                ]
            }
        }
    ];
}
/** The live port that this one is: by its number, else by its name. */ function formerPort(live, port) {
    const old = (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .portsOf */ .a5)(live).filter((each)=>(0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .protocolOf */ .AT)(each) === (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .protocolOf */ .AT)(port));
    return old.find((each)=>each.port === port.port) ?? old.find((each)=>each.name === port.name);
}
async function predictService(forecast, about) {
    const service = about.preview ?? about.object;
    const { live } = about;
    const selector = (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .podSelectorOf */ .cd)(service);
    if (!selector) return [];
    const ports = (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .portsOf */ .a5)(service);
    const own = forecast.selectedBy(service).map(({ template })=>template);
    if (own.length > 0 && ports.every((port)=>(0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .resolves */ .EJ)(port, own))) return [];
    const { namespace } = service.metadata;
    // Another's pods may be thousands. Where this run cannot affect how they are reached, one of them is enough.
    const isAsBefore = (port)=>(0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .portsOf */ .a5)(live).some((old)=>(0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .targetOf */ .$r)(old) === (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .targetOf */ .$r)(port));
    const isOneEnough = own.length === 0 && ports.every((port)=>typeof (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .targetOf */ .$r)(port) === 'number' || isAsBefore(port)) && (0,_outsiders_js__WEBPACK_IMPORTED_MODULE_6__/* .workloadLosses */ .hV)(forecast).length === 0;
    if (isOneEnough && await forecast.reads.hasPods(namespace, (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_9__/* .termsOf */ .f)(selector).join(',')) !== false) return [];
    const listing = isOneEnough ? Promise.resolve([]) : forecast.podsOf(service);
    const hasSameSelector = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(selector, (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .podSelectorOf */ .cd)(live));
    const [listed, listedBefore = []] = await Promise.all([
        listing,
        hasSameSelector ? listing : forecast.podsOf(live)
    ]);
    if (!listed) return [];
    const successors = listed.flatMap((pod)=>successorsOf(forecast, pod));
    const pods = [
        ...own,
        ...successors.filter(({ metadata })=>(0,_model_labels_js__WEBPACK_IMPORTED_MODULE_9__/* .matchesLabels */ .r)(selector, metadata?.labels))
    ];
    const dead = ports.filter((port)=>!(0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .resolves */ .EJ)(port, pods));
    if (pods.length > 0 && dead.length === 0) return [];
    const nearby = forecast.workloadsIn(namespace);
    const ready = listedBefore.filter(_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .isReady */ .i_);
    const oldTemplates = [
        ...nearby.map(({ item })=>item.live),
        ...forecast.pruned
    ].map(_workloads_js__WEBPACK_IMPORTED_MODULE_8__/* .podTemplateOf */ .D0);
    const before = [
        ...listedBefore,
        ...oldTemplates.flatMap((each)=>each && (0,_forecast_js__WEBPACK_IMPORTED_MODULE_5__/* .maySelect */ .y)(live, each) ? [
                each
            ] : [])
    ];
    const routed = (0,_routes_js__WEBPACK_IMPORTED_MODULE_7__/* .routedPortsOf */ .TW)(service, (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_10__/* .objectsOf */ .iZ)(forecast.items));
    const isExposed = routed.length > 0 || [
        'LoadBalancer',
        'NodePort'
    ].includes(service.spec?.type ?? '');
    const judge = (problem, facts)=>{
        if (!facts.worksNow && facts.isOld) return (0,_prediction_js__WEBPACK_IMPORTED_MODULE_11__/* .prediction */ .wj)('doubtful', about, problem, _prediction_js__WEBPACK_IMPORTED_MODULE_11__/* .ALREADY_LIVE */ .qL);
        const isCertain = facts.worksNow || facts.isNeeded && forecast.hasWorkloads;
        // Whoever makes other pods gives the release's own no port.
        const doubt = own.length > 0 ? undefined : (0,_doubts_js__WEBPACK_IMPORTED_MODULE_4__/* .mayBringPods */ .wg)(forecast, namespace);
        return (0,_prediction_js__WEBPACK_IMPORTED_MODULE_11__/* .prediction */ .wj)(isCertain ? 'certain' : 'doubtful', about, problem, doubt);
    };
    if (pods.length === 0) {
        const problem = (0,_diagnosis_services_js__WEBPACK_IMPORTED_MODULE_1__/* .selectsNoPods */ .dq)(service, [
            ...nearby.map(({ template })=>template),
            ...ready
        ]);
        const isOld = before.length === 0 && hasSameSelector;
        return [
            judge(problem, {
                worksNow: ready.length > 0,
                isNeeded: isExposed,
                isOld
            })
        ];
    }
    return dead.map((port)=>{
        const old = formerPort(live, port);
        return judge((0,_diagnosis_services_js__WEBPACK_IMPORTED_MODULE_1__/* .unknownPortName */ .hs)(port, pods), {
            worksNow: old !== undefined && (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .resolves */ .EJ)(old, ready),
            isNeeded: routed.some((value)=>(0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .isPortNamed */ .n6)(port, value)) || isExposed && dead.length === ports.length,
            isOld: old !== undefined && (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .targetOf */ .$r)(old) === (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .targetOf */ .$r)(port) && !(0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .resolves */ .EJ)(old, before)
        });
    });
}


/***/ }),

/***/ 9265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D0: () => (/* binding */ podTemplateOf),
/* harmony export */   Id: () => (/* binding */ isTask),
/* harmony export */   Uj: () => (/* binding */ changesTemplate),
/* harmony export */   Yt: () => (/* binding */ startsPods),
/* harmony export */   ZM: () => (/* binding */ templatePathOf),
/* harmony export */   uI: () => (/* binding */ podField),
/* harmony export */   xG: () => (/* binding */ isPodOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5857);
/* harmony import */ var _plan_replicas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4299);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6929);
// The objects whose pods are predicted, and what a run does to those pods.







const TEMPLATE = [
    'spec',
    'template'
];
const TEMPLATE_PATHS = {
    Pod: [],
    ReplicationController: TEMPLATE,
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .REPLICA_SET */ .ew]: TEMPLATE,
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .JOB */ .cJ]: TEMPLATE,
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CRON_JOB */ .fx]: [
        'spec',
        'jobTemplate',
        ...TEMPLATE
    ]
};
/** Undefined for a kind that we do not know: its `containers` may be a mere patch, with variables of its own. */ function templatePathOf(object) {
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object);
    return TEMPLATE_PATHS[groupKind] ?? ((0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .revisionKindOf */ .jm)(groupKind) ? TEMPLATE : undefined);
}
function podTemplateOf(object) {
    const path = object && templatePathOf(object);
    const template = path && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(object, path);
    return Array.isArray(template?.spec?.containers) ? template : undefined;
}
function podField(workload, path = []) {
    return [
        ...templatePathOf(workload) ?? [],
        'spec',
        ...path
    ];
}
function isTask(object) {
    return [
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .JOB */ .cJ,
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CRON_JOB */ .fx
    ].includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object));
}
function changesTemplate(item) {
    if (!item.live || item.replaces) return true;
    return item.change !== 'unchanged' && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(podTemplateOf(item.live), podTemplateOf((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_6__/* .asItWillBe */ .bT)(item)));
}
/** Whether this run makes it create a pod. */ function startsPods(item) {
    const object = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_6__/* .asItWillBe */ .bT)(item);
    const replicas = Number((0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_2__/* .replicasOf */ .N4)(object) ?? 1);
    if (replicas === 0 || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CRON_JOB */ .fx || (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(object, [
        'spec',
        'suspend'
    ]) === true) return false;
    return changesTemplate(item) || replicas > Number((0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_2__/* .replicasOf */ .N4)(item.live) ?? 1);
}
/** For a live workload. A ReplicaSet or a Job has its owner's name and a suffix. */ function isPodOf({ metadata }, workload) {
    const { name, namespace } = workload.metadata;
    if (namespace !== metadata.namespace) return false;
    if (workload.kind === 'Pod') return name === metadata.name;
    const between = workload.kind === 'CronJob' ? 'Job' : (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .revisionKindOf */ .jm)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(workload))?.replace(/\..*/, '');
    return (metadata.ownerReferences ?? []).some((owner)=>owner.kind === between ? owner.name.replace(/-[^-]+$/, '') === name : owner.uid === workload.metadata.uid);
}


/***/ }),

/***/ 6148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ hookEventsOf),
/* harmony export */   Dh: () => (/* binding */ helmKeeps),
/* harmony export */   Lb: () => (/* binding */ withHelmMarks),
/* harmony export */   O8: () => (/* binding */ RESOURCE_POLICY),
/* harmony export */   T5: () => (/* binding */ isDeletedOnlyAfterwards),
/* harmony export */   bY: () => (/* binding */ helmHookOf),
/* harmony export */   jF: () => (/* binding */ isOfHelmRelease),
/* harmony export */   n_: () => (/* binding */ helmReleaseOf)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5473);
// What a chart asks for by annotations.

const HOOK = 'helm.sh/hook';
const RELEASE_NAME = 'meta.helm.sh/release-name';
const RELEASE_NAMESPACE = 'meta.helm.sh/release-namespace';
const RESOURCE_POLICY = 'helm.sh/resource-policy';
function isDeployEvent(event) {
    return /^(pre|post)-(install|upgrade)$/.test(event);
}
function wordsIn(object, annotation) {
    return ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(object, annotation)?.split(',') ?? []).map((word)=>word.trim().toLowerCase());
}
function hookEventsOf(object) {
    return wordsIn(object, HOOK);
}
/** Whether Helm deletes the hook only after it has run. One that is left over is then in the way of its next run. */ function isDeletedOnlyAfterwards(object) {
    const policies = wordsIn(object, `${HOOK}-delete-policy`);
    return policies.length > 0 && !policies.includes('before-hook-creation');
}
function helmHookOf(object) {
    const events = hookEventsOf(object);
    // Helm 2 installed CRDs by a hook. They are ordinary objects to us.
    if (events.length === 0 || events.includes('crd-install')) return undefined;
    const weight = Number.parseInt((0,_model_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(object, `${HOOK}-weight`) ?? '', 10) || 0;
    return {
        events: events.filter(isDeployEvent),
        weight
    };
}
function helmKeeps(object) {
    const isKept = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(object, RESOURCE_POLICY)?.trim().toLowerCase() === 'keep';
    return isKept ? 'it is marked `helm.sh/resource-policy: keep`' : undefined;
}
/** The release that a live object says it belongs to. */ function helmReleaseOf(live) {
    const [name, namespace] = [
        RELEASE_NAME,
        RELEASE_NAMESPACE
    ].map((annotation)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(live, annotation));
    return name && namespace ? {
        name,
        namespace
    } : undefined;
}
/** A copy with what Helm adds to each object that it writes, hooks aside. */ function withHelmMarks(object, { name, namespace }) {
    const labels = {
        ...object.metadata.labels,
        'app.kubernetes.io/managed-by': 'Helm'
    };
    const annotations = {
        ...object.metadata.annotations,
        [RELEASE_NAME]: name,
        [RELEASE_NAMESPACE]: namespace
    };
    return {
        ...object,
        metadata: {
            ...object.metadata,
            labels,
            annotations
        }
    };
}
/** Also its stored revisions. A hook names no release, so it counts for any. */ function isOfHelmRelease(object, { name, namespace }) {
    const { labels } = object.metadata;
    const owner = labels?.owner === 'helm' ? {
        name: labels.name,
        namespace: object.metadata.namespace
    } : helmReleaseOf(object);
    return owner ? owner.name === name && owner.namespace === namespace : hookEventsOf(object).length > 0;
}


/***/ }),

/***/ 6929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A0: () => (/* binding */ CONTROLLERS),
  KO: () => (/* binding */ KNOWN_KINDS),
  Cd: () => (/* binding */ OWNED_FIELDS),
  jA: () => (/* binding */ PROJECTS),
  mx: () => (/* binding */ TEMPLATE_MARKS),
  pd: () => (/* binding */ hookOf),
  ZM: () => (/* binding */ keptByProject),
  CT: () => (/* binding */ knownKind),
  qk: () => (/* binding */ redeployedSince),
  jm: () => (/* binding */ revisionKindOf),
  sG: () => (/* binding */ ruleFor),
  rA: () => (/* binding */ projects_templateSourceOf),
  LJ: () => (/* binding */ templateSourcesAmong)
});

// EXTERNAL MODULE: ./src/model/field.js
var model_field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/health/custom/conditions.js
var custom_conditions = __webpack_require__(8467);
// EXTERNAL MODULE: ./src/health/custom/vocabulary.js
var vocabulary = __webpack_require__(5701);
;// CONCATENATED MODULE: ./src/health/custom/fields.js
// What a status says in its phases, flags and error fields.


const TRUSTED_DEPTH = 3;
const MAX_DEPTH = 6;
const PHASE_FIELD = /\b(?:phase|state|status|health)$/;
const FLAG_FIELD = /^(?:ready|healthy|available|ready to use|pass(?:ed)?)$/;
const ERROR_FIELD = /^(?:error|(?:error|failure) (?:message|reason|description))$/;
const SWITCHED_OFF = /\b(?:suspended|paused|stopped|hibernated|disabled|inactive|idle|standby)$/;
function stateOfPhase(phase) {
    const words = (0,vocabulary/* wordsOf */.Z9)(phase);
    if ((0,vocabulary/* meansFailure */.RC)(phase) || words === 'red') return 'failing';
    if (/\bwarn(?:ing)?$/.test(words)) return 'unclear';
    if ((0,vocabulary/* meansInProgress */.x6)(phase) || /\bnot\b|^(?:unknown|unavailable|yellow)$/.test(words)) return 'pending';
    const isWell = (0,vocabulary/* meansSuccess */.SU)(phase) || /\b(?:running|healthy|ok)\b|^(?:active|created|exists|green)$/.test(words);
    return isWell ? 'ready' : undefined;
}
function stateOfField(name, value, { reason }) {
    if (ERROR_FIELD.test(name)) return value && JSON.stringify(value) !== '{}' ? 'failing' : undefined;
    if (typeof value === 'boolean' && FLAG_FIELD.test(name)) return value ? 'ready' : 'pending';
    if (!PHASE_FIELD.test(name)) return undefined;
    const state = typeof value === 'string' ? stateOfPhase(value) : undefined;
    // A warning or a numeric code says little by itself. A sentence in `reason` beside it says that something is wrong.
    const isExplained = typeof reason === 'string' && reason.includes(' ') && stateOfPhase(reason) !== 'ready';
    return isExplained && (state === 'unclear' || typeof value === 'number') ? 'failing' : state;
}
/** A value in a list or deep down may be history, or a member that does not matter. A failure there is only unclear. */ function readingsIn(holder, path, isMinor) {
    if (path.length > MAX_DEPTH) return [];
    if (Array.isArray(holder)) return holder.flatMap((item, index)=>readingsIn(item, [
            ...path,
            index
        ], true));
    if (!(0,model_field/* isRecord */.u4)(holder)) return [];
    return Object.entries(holder).flatMap(([key, value])=>{
        if ((0,vocabulary/* isAboutThePast */.jT)(key) || key === 'conditions') return [];
        const name = (0,vocabulary/* wordsOf */.Z9)(key);
        const state = stateOfField(name, value, holder);
        if (!state) return readingsIn(value, [
            ...path,
            key
        ], isMinor || path.length >= TRUSTED_DEPTH);
        const isError = ERROR_FIELD.test(name);
        const text = `${(0,model_field/* formatPath */.jV)([
            ...path,
            key
        ])} is ${isError ? 'set' : String(value)}`;
        if (isMinor) return state === 'failing' ? [
            {
                state: 'unclear',
                text
            }
        ] : [];
        const sentences = isError ? [
            value,
            (0,model_field/* valueAt */.fK)(value, [
                'message'
            ])
        ] : [
            holder.message,
            holder.reason
        ];
        return [
            {
                state,
                text,
                detail: sentences.find((sentence)=>typeof sentence === 'string')
            }
        ];
    });
}
/** A true `Ready` condition is the controller's own summary, so it outranks our reading of the other fields. */ function fieldReadings(object, isReady) {
    return readingsIn(object.status, [
        'status'
    ], isReady);
}
/** For a status that says nothing else: a message that starts as an error does. */ function fallbackReadings({ status }) {
    const detail = (0,model_field/* valueAt */.fK)(status, [
        'message'
    ]);
    return typeof detail === 'string' && /^(?:failed|error|unable|cannot|could not)\b/i.test(detail) ? [
        {
            state: 'failing',
            text: 'status.message reports an error',
            detail
        }
    ] : [];
}
/** Whether its phase says that it was switched off on purpose, such as `Hibernated`. */ function isSwitchedOff({ status }) {
    return Object.entries((0,model_field/* isRecord */.u4)(status) ? status : {}).some(([key, value])=>PHASE_FIELD.test((0,vocabulary/* wordsOf */.Z9)(key)) && SWITCHED_OFF.test((0,vocabulary/* wordsOf */.Z9)(value)));
}

// EXTERNAL MODULE: ./src/health/custom/freshness.js
var freshness = __webpack_require__(358);
// EXTERNAL MODULE: ./src/health/workload.js
var health_workload = __webpack_require__(3572);
;// CONCATENATED MODULE: ./src/health/custom/counters.js
// Counts in a status, such as `readyReplicas` beside `replicas`. An absent count says nothing: it may be zero, or one
// that the kind does not have.


const counters_MAX_DEPTH = 3;
function replicaReadings({ spec, status }) {
    const desired = (0,model_field/* valueAt */.fK)(status, [
        'replicas'
    ]) ?? (0,model_field/* valueAt */.fK)(spec, [
        'replicas'
    ]);
    return [
        'ready',
        'available',
        'updated'
    ].flatMap((counter)=>{
        const reached = (0,model_field/* valueAt */.fK)(status, [
            `${counter}Replicas`
        ]);
        if (typeof desired !== 'number' || typeof reached !== 'number') return [];
        return [
            {
                state: reached < desired ? 'pending' : 'ready',
                text: `${reached}/${desired} replicas ${counter}`
            }
        ];
    });
}
/** The reached and the wanted count, from `readyMembers` beside `members`, or from text such as `1/3`. */ function countsOf(holder, key) {
    const [name, value] = [
        (0,vocabulary/* wordsOf */.Z9)(key),
        holder[key]
    ];
    if (typeof value === 'string') {
        return /\b(?:ready|replicas)\b/.test(name) ? /^(\d+)\/(\d+)$/.exec(value)?.slice(1).map(Number) ?? [] : [];
    }
    const noun = /^(?:ready|available|healthy) (\w+)$/.exec(name)?.[1] ?? /^(\w+) ready$/.exec(name)?.[1];
    const wanted = noun && Object.keys(holder).find((other)=>(0,vocabulary/* wordsOf */.Z9)(other).replace(/^(?:desired|expected|total) /, '') === noun);
    return wanted ? [
        value,
        holder[wanted]
    ] : [];
}
function shortfallsIn(holder, path) {
    if (!(0,model_field/* isRecord */.u4)(holder) || path.length > counters_MAX_DEPTH) return [];
    return Object.keys(holder).filter((key)=>!(0,vocabulary/* isAboutThePast */.jT)(key)).flatMap((key)=>{
        const [reached, wanted] = countsOf(holder, key);
        return typeof reached === 'number' && typeof wanted === 'number' && reached < wanted ? [
            {
                state: 'pending',
                text: `${(0,model_field/* formatPath */.jV)([
                    ...path,
                    key
                ])} is ${reached} of ${wanted}`
            }
        ] : shortfallsIn(holder[key], [
            ...path,
            key
        ]);
    });
}
/** Beside a true `Ready`, only the replicas count: they show that an update is still under way. */ function counterReadings(object, isReady) {
    return [
        ...replicaReadings(object),
        ...isReady ? [] : shortfallsIn(object.status, [
            'status'
        ])
    ];
}

;// CONCATENATED MODULE: ./src/health/custom/readings.js
// A status of unknown shape is read part by part, and the worst reading decides.
/**
 * From worst to best. `stalled`: the controller has given up. `failing`: it failed, and may try again. `pending`: it is
 * not done yet. `unclear`: something is wrong that may not matter, so there is no verdict.
 */ const STATES = [
    'stalled',
    'failing',
    'pending',
    'unclear',
    'ready'
];
const MAX_DETAIL = 160;
function worstOf(readings) {
    return readings.toSorted((a, b)=>STATES.indexOf(a.state) - STATES.indexOf(b.state))[0];
}
function healthOfReading({ state, text, detail }) {
    if (state === 'ready') return {
        state: 'ready',
        message: text
    };
    if (state === 'unclear') return {
        state: 'applied',
        message: text,
        warnings: [
            `It was not judged, because ${text}.`
        ]
    };
    if (state === 'pending') {
        const said = detail?.split('\n')[0]?.slice(0, MAX_DETAIL);
        return {
            state: 'progressing',
            message: said ? `${text}: ${said}` : text
        };
    }
    return {
        state: state === 'stalled' ? 'failed' : 'progressing',
        message: text,
        problems: [
            {
                code: 'condition-failed',
                healing: state === 'stalled' ? 'never' : 'might',
                title: state === 'stalled' ? 'Its controller has given up.' : 'Its controller reports a failure.',
                detail: detail ? `${text}: ${detail}` : text,
                remedy: 'Fix what it names. If this passes by itself, raise `rollout-gate/grace`; if it is no failure, say what ready means in `rollout-gate/ready-when`.'
            }
        ]
    };
}

;// CONCATENATED MODULE: ./src/health/custom/status.js
// Everything that the status of a custom resource says, as one reading.






function hasReadyCondition({ status }) {
    return (0,custom_conditions/* conditionsIn */.AV)(status).some(({ type })=>type === 'Ready');
}
/** Undefined where nothing in the status can be read. Parts that are about an earlier `generation` count as pending. */ function readStatus(object, generation = 0) {
    const conditions = (0,custom_conditions/* conditionReadings */.hx)(object, generation);
    const isReady = hasReadyCondition(object) && worstOf(conditions)?.state === 'ready';
    // Some controllers put the generation of a failed try only on the conditions, so those are read even while the top lags.
    const lag = (0,custom_conditions/* isEarlier */.bG)((0,model_field/* valueAt */.fK)(object.status, [
        'observedGeneration'
    ]), generation) ? [
        {
            state: 'pending',
            text: health_workload/* NOT_OBSERVED */.Dm
        }
    ] : [];
    const readings = [
        ...conditions,
        ...fieldReadings(object, isReady),
        ...counterReadings(object, isReady),
        ...lag
    ];
    const hasVerdict = readings.some(({ state })=>state !== 'unclear');
    return worstOf(hasVerdict ? readings : [
        ...readings,
        ...fallbackReadings(object)
    ]);
}
/** A status such as `conditions: []`, which a controller or a default writes before there is anything to report. */ function isPlaceholder({ status }) {
    const isEmpty = (value)=>!value || typeof value === 'object' && Object.keys(value).length === 0;
    return (0,model_field/* isRecord */.u4)(status) && Array.isArray(status.conditions) && Object.values(status).every(isEmpty);
}

;// CONCATENATED MODULE: ./src/health/custom/kind.js
// Tells a controller that is silent from a kind that has no status, by what the cluster knows of the kind.



const READY_CONDITION = /conditions\[.*type\s*==\s*['"]Ready['"]/;
const VERDICT_NAME = /^(?:ready|available|healthy|health|synced|programmed|accepted|phase|state|status|conditions)$/i;
const isReady = (object)=>readStatus(object)?.state === 'ready';
function holdsForMost(objects, holds) {
    return objects.filter(holds).length > objects.length / 2;
}
/** A CRD that comes with the release may well come without its controller, so its columns promise nothing. */ function promisingColumns({ columns, isInRelease }) {
    return isInRelease ? [] : columns;
}
/** Why the object should get a `Ready` condition, as a clause. `before` is the object as this run found it. */ function whyReadyIsDue(facts, before) {
    if (before && hasReadyCondition(before)) return 'it had a `Ready` condition before';
    if (promisingColumns(facts).some(({ path = '' })=>READY_CONDITION.test(path))) {
        return 'its kind prints a `Ready` condition';
    }
    return holdsForMost(facts.others, hasReadyCondition) ? 'other objects of its kind have a `Ready` condition' : undefined;
}
/** Why the object's status should come to say that it is ready, in whatever way. */ function whyVerdictIsDue(object, facts, before) {
    if (before && isReady(before)) return 'its status showed it as ready before';
    if (holdsForMost(facts.others, isReady)) return 'other objects of its kind show as ready';
    // Columns such as `State` do not count: some projects print one and never fill it.
    const hasColumn = promisingColumns(facts).some(({ name })=>/^ready$/i.test(name));
    return hasColumn && (0,freshness/* isBlank */.z3)(object.status) ? 'its kind prints a `Ready` column' : undefined;
}
/** Whether the kind declares a verdict, and its other objects do not show that this stays empty. */ function declaresVerdict({ columns, statusSchema, others }) {
    const fields = (0,model_field/* valueAt */.fK)(statusSchema, [
        'properties'
    ]);
    const names = [
        ...columns.map(({ name })=>name),
        ...Object.keys((0,model_field/* isRecord */.u4)(fields) ? fields : {})
    ];
    return names.some((name)=>VERDICT_NAME.test(name)) && !holdsForMost(others, ({ status })=>(0,freshness/* isBlank */.z3)(status));
}
/** Code generators give every kind a status. One whose schema allows no field can never say anything. */ function hasEmptySchema({ statusSchema }) {
    return (0,model_field/* isRecord */.u4)(statusSchema) && Object.keys(statusSchema).every((key)=>key === 'type' || key === 'description');
}

;// CONCATENATED MODULE: ./src/health/custom/general.js
// The rule for a kind that has none of its own.








/** How long a new object waits for a status that says something. */ const FIRST_STATUS_MS = 10_000;
const NO_ANSWER = 'waiting for its controller to answer';
const NO_KIND_FACTS = {
    columns: [],
    others: []
};
const SAY_READY = 'To judge it, say what ready means in `rollout-gate/ready-when`.';
function isSuspended(object) {
    return [
        'suspend',
        'paused'
    ].some((flag)=>(0,model_field/* valueAt */.fK)(object.spec, [
            flag
        ]) === true) || (0,custom_conditions/* conditionsIn */.AV)(object.status).some(({ reason })=>reason === 'ReconcilePaused');
}
/** Waits for a controller that should answer. After a while, its silence is a problem. */ function unanswered(message, title, waitedMs) {
    const remedy = 'Check that its controller runs and watches this namespace, or set `rollout-gate/wait: "false"`.';
    const problems = [
        {
            code: 'no-controller',
            title,
            remedy
        }
    ];
    return (0,freshness/* waitBriefly */.N5)(message, waitedMs, FIRST_STATUS_MS) ?? {
        state: 'progressing',
        message,
        problems
    };
}
/** Undefined unless the status should say more than it does. `reading` is absent or ready. */ function awaitVerdict(object, reading, facts, before, waitedMs) {
    if (isSwitchedOff(object)) return undefined;
    const why = reading ? whyReadyIsDue(facts, before) : whyVerdictIsDue(object, facts, before) ?? whyReadyIsDue(facts, before);
    if (isPlaceholder(object)) return {
        state: 'progressing',
        message: 'waiting for its controller to set a condition'
    };
    if (!why) return undefined;
    if ((0,freshness/* isBlank */.z3)(object.status)) return unanswered(NO_ANSWER, `No controller has written its status, though ${why}.`, waitedMs);
    // The controller is at work, and may need minutes.
    return {
        state: 'progressing',
        message: `its status does not say ready yet, and ${why.replaceAll('`', '')}`
    };
}
function notJudged(object, facts, { hasStatus, written }) {
    if (isSwitchedOff(object)) return {
        state: 'applied',
        message: 'switched off'
    };
    if (!(0,freshness/* isBlank */.z3)(object.status)) {
        const warnings = [
            `It was not judged, because its status says neither ready nor failed in a known way. ${SAY_READY}`
        ];
        return {
            state: 'applied',
            message: 'its status gives no verdict',
            warnings
        };
    }
    const warnings = written && declaresVerdict(facts) ? [
        'It was not judged: its kind has a status, but no controller has written one.'
    ] : [];
    return {
        state: 'applied',
        message: hasStatus ? 'it has no status' : '',
        warnings
    };
}
function judge(object, view, expected) {
    if (isSuspended(object)) {
        return {
            state: 'applied',
            message: 'suspended',
            notes: [
                'It is suspended, so its controller does not act on it.'
            ]
        };
    }
    const stale = (0,freshness/* awaitFreshStatus */.NA)(object, expected);
    if (stale) return stale;
    const reading = readStatus(object, (0,freshness/* awaitedGeneration */.eZ)(object, expected));
    if (reading && reading.state !== 'ready') return healthOfReading(reading);
    const { hasStatus, written, waitedMs, ageMs, kindFacts: facts } = expected;
    // Other true conditions, such as `Synced`, often come before `Ready` is set at all.
    const isFinal = reading && (hasReadyCondition(object) || fieldReadings(object, false).length > 0);
    if (!isFinal) {
        if (!facts) return {
            state: 'progressing',
            message: '',
            needsKindFacts: true
        };
        if (hasEmptySchema(facts)) return {
            state: 'applied',
            message: ''
        };
        const waiting = awaitVerdict(object, reading, facts, view.initial(object), waitedMs);
        if (waiting) return waiting;
    }
    const silent = hasStatus ? (0,custom_conditions/* silentParents */.Xr)(object) : [];
    if (hasStatus && (!reading || silent.length > 0)) {
        const sinceChange = written && silent.length > 0 ? waitedMs : ageMs;
        const waiting = (0,freshness/* waitBriefly */.N5)(NO_ANSWER, sinceChange ?? waitedMs, FIRST_STATUS_MS);
        if (waiting) return waiting;
    }
    const health = reading ? healthOfReading(reading) : notJudged(object, facts ?? NO_KIND_FACTS, expected);
    const warnings = silent.length > 0 ? [
        `No controller has answered for its parent ${(0,words/* listSome */.XT)(silent)}.`
    ] : health.warnings;
    const notes = reading && (0,freshness/* isUnconfirmed */.H0)(object, expected) ? [
        'Its status names no generation and did not change, so it may be about the earlier spec.'
    ] : undefined;
    return {
        ...health,
        warnings,
        notes
    };
}
const general = {
    judge
};

// EXTERNAL MODULE: ./src/health/identity.js
var identity = __webpack_require__(1135);
// EXTERNAL MODULE: ./src/health/rules.js + 9 modules
var rules = __webpack_require__(9346);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
;// CONCATENATED MODULE: ./src/projects/argo-cd/application.js
// Reading an Argo CD Application.

const APPLICATION = 'Application.argoproj.io';
const REFRESH = 'argocd.argoproj.io/refresh';
/** The controller removes the annotation once it has compared the Application with its source again. */ const REFRESH_PATCH = {
    metadata: {
        annotations: {
            [REFRESH]: 'normal'
        }
    }
};
/** The name in an operation's `info` under which we put its id. */ const OPERATION_ID = 'rollout-gate';
function sourcesOf(holder) {
    const several = (0,model_field/* itemsOf */.S3)(holder?.sources);
    return several.length > 0 ? several : [
        holder?.source ?? []
    ].flat();
}
function revisionsOf(holder) {
    const all = Array.isArray(holder?.revisions) && holder.revisions.length > 0 ? holder.revisions : [
        holder?.revision
    ];
    return all.filter((revision)=>typeof revision === 'string' && revision !== '');
}
/** A commit may be given by its first seven or more digits. */ function hasRevision(holder, wanted) {
    const isCommit = /^[\da-f]{7,}$/i.test(wanted);
    return revisionsOf(holder).some((revision)=>isCommit ? revision.startsWith(wanted.toLowerCase()) : revision === wanted);
}
/** Whether `wanted` is what the Application follows: its branch or tag, or the commit that Argo CD found there. */ function follows(app, wanted) {
    return hasRevision(app.status?.sync, wanted) || sourcesOf(app.spec).some(({ targetRevision })=>(targetRevision || 'HEAD') === wanted);
}
function syncsItself({ spec }) {
    const automated = spec?.syncPolicy?.automated;
    return Boolean(automated) && automated?.enabled !== false;
}
function isOperating({ operation, status }) {
    return Boolean(operation) || [
        'Running',
        'Terminating'
    ].includes(status?.operationState?.phase ?? '');
}
function hasId(operation, id) {
    return (0,model_field/* itemsOf */.S3)(operation?.info).some(({ name, value })=>name === OPERATION_ID && value === id);
}

;// CONCATENATED MODULE: ./src/projects/argo-rollouts/rollout.js
// Reading an Argo Rollout.


const ARGO_ROLLOUT = 'Rollout.argoproj.io';
const ARGO_HASH = 'rollouts-pod-template-hash';
const ARGO_REVISION = 'rollout.argoproj.io/revision';
/** The object that holds an Argo Rollout's pod template, where that is not the Rollout itself. */ function templateSourceOf(object) {
    return (0,model_object/* workloadNamed */.hE)(object, object.spec?.workloadRef);
}
/** A stamp that is not a number, or is above the generation, is a hash from before v0.10 and tells nothing. */ function hasObserved({ metadata, status }) {
    const stamp = String(status?.observedGeneration ?? '');
    return stamp !== '' && !(/^\d+$/.test(stamp) && Number(stamp) < (metadata.generation ?? 0));
}
function stableHashOf({ status }) {
    return status?.stableRS ?? status?.canary?.stableRS ?? status?.blueGreen?.activeSelector;
}
function isFullyPromoted(rollout) {
    return rollout.status?.currentPodHash !== undefined && stableHashOf(rollout) === rollout.status.currentPodHash;
}
function stepsOf(rollout) {
    return (0,model_field/* itemsOf */.S3)(rollout.spec?.strategy?.canary?.steps);
}
function currentStepOf(rollout) {
    return stepsOf(rollout)[rollout.status?.currentStepIndex ?? 0];
}
function pauseReasonsOf(rollout) {
    return (0,model_field/* itemsOf */.S3)(rollout.status?.pauseConditions).map(({ reason })=>String(reason));
}
/** The analyses that hold up the rollout while they run, unlike a background one. */ function gatingRunsOf({ status }) {
    return [
        status?.canary?.currentStepAnalysisRunStatus,
        status?.blueGreen?.prePromotionAnalysisRunStatus,
        status?.blueGreen?.postPromotionAnalysisRunStatus
    ].flatMap((run)=>run ?? []);
}
function isRunning({ status }) {
    return !status || status === 'Pending' || status === 'Running';
}

;// CONCATENATED MODULE: ./src/projects/argo-rollouts/steps.js
// Where an Argo Rollout stands in its strategy.

function canaryStage(rollout, desired) {
    const steps = stepsOf(rollout);
    const index = rollout.status?.currentStepIndex ?? 0;
    const step = steps[index];
    if (!step) return {
        label: '',
        due: desired
    };
    const passed = steps.slice(0, index + 1);
    const weight = passed.findLast(({ setWeight })=>setWeight !== undefined)?.setWeight ?? 0;
    const scale = passed.findLast(({ setCanaryScale })=>setCanaryScale)?.setCanaryScale;
    const activity = step.analysis ? ', analysis' : step.experiment ? ', experiment' : '';
    return {
        label: `step ${index + 1}/${steps.length}, weight ${weight}%${activity}`,
        due: scale?.replicas ?? Math.ceil(desired * (scale?.weight ?? weight) / 100)
    };
}
function blueGreenStage(rollout, desired) {
    const { blueGreen, currentPodHash } = rollout.status ?? {};
    const activity = gatingRunsOf(rollout).some(isRunning) ? ', analysis' : '';
    if (blueGreen?.activeSelector === currentPodHash) return {
        label: `active${activity}`,
        due: desired
    };
    const preview = rollout.spec?.strategy?.blueGreen?.previewReplicaCount;
    const isPreview = blueGreen?.activeSelector && !blueGreen.scaleUpPreviewCheckPoint;
    return {
        label: `preview${activity}`,
        due: isPreview ? preview ?? desired : desired
    };
}
function stageOf(rollout) {
    const desired = rollout.spec?.replicas ?? 1;
    if (isFullyPromoted(rollout)) return {
        label: '',
        due: desired
    };
    return rollout.spec?.strategy?.blueGreen ? blueGreenStage(rollout, desired) : canaryStage(rollout, desired);
}
function pauseFor(reason, rollout) {
    if (reason.startsWith('Inconclusive')) return {
        text: 'paused by an inconclusive analysis',
        needsPerson: true
    };
    const duration = currentStepOf(rollout)?.pause?.duration;
    if (reason === 'CanaryPauseStep' && duration !== undefined) {
        return {
            text: `pausing for ${duration}${/^\d+$/.test(String(duration)) ? 's' : ''}`,
            needsPerson: false
        };
    }
    if (reason === 'BlueGreenPause' && rollout.spec?.strategy?.blueGreen?.autoPromotionEnabled !== false) {
        return {
            text: 'pausing before it promotes itself',
            needsPerson: false
        };
    }
    return {
        text: 'paused until promoted',
        needsPerson: true
    };
}
/** From the conditions, as the phase stays `Paused` for a moment after a promotion. */ function pauseOf(rollout) {
    if (rollout.spec?.paused) return {
        text: 'paused by spec.paused',
        needsPerson: true
    };
    const pauses = pauseReasonsOf(rollout).map((reason)=>pauseFor(reason, rollout));
    return pauses.find(({ needsPerson })=>needsPerson) ?? pauses[0];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
;// CONCATENATED MODULE: ./src/health/custom/pause.js


/** A pause can end a run green, so it does not count while a new pod is unready: that one may be crashing. */ function pausedOnceReady(groups) {
    return (0,pods/* podsIn */.Y4)(groups, 'new').every((pod)=>(0,pods/* isReady */.i_)(pod) || (0,model_object/* isDeleting */.p8)(pod) || (0,pods/* hasEnded */.hY)(pod)) ? 'paused' : 'progressing';
}

// EXTERNAL MODULE: ./src/health/deadline.js
var health_deadline = __webpack_require__(7829);
;// CONCATENATED MODULE: ./src/projects/kruise/rollout.js
// Reading a Kruise Rollout, and the labels and annotations that it puts on its workload.


const KRUISE_ROLLOUT = 'Rollout.rollouts.kruise.io';
const KRUISE = {
    inProgress: 'rollouts.kruise.io/in-progressing',
    strategy: 'rollouts.kruise.io/deployment-strategy',
    extraStatus: 'rollouts.kruise.io/deployment-extra-status',
    originalStrategy: 'rollouts.kruise.io/original-deployment-strategy',
    workloadType: 'rollouts.kruise.io/workload-type',
    stableRevision: 'rollouts.kruise.io/stable-revision',
    canaryOf: 'rollouts.kruise.io/canary-deployment'
};
/** Empty if the annotation is absent or is not a JSON object. */ function jsonAnnotation(object, name) {
    try {
        const value = JSON.parse((0,model_object/* annotationOf */.lW)(object, name) ?? '{}');
        return (0,model_field/* isRecord */.u4)(value) ? value : {};
    } catch  {
        return {};
    }
}
function isMidRelease(workload) {
    return (0,model_object/* annotationOf */.lW)(workload, KRUISE.inProgress) !== undefined;
}
/** Whether a Kruise Rollout manages it, or once did. */ function isMarkedByKruise(workload) {
    return isMidRelease(workload) || workload.metadata.labels?.[KRUISE.workloadType] !== undefined;
}
function workloadOf(rollout) {
    return (0,model_object/* workloadNamed */.hE)(rollout, rollout.spec?.workloadRef ?? rollout.spec?.objectRef?.workloadRef);
}
function isManaging({ spec, status }) {
    return !spec?.disabled && ![
        'Disabled',
        'Disabling',
        'Terminating'
    ].includes(status?.phase ?? '');
}
/** Among the Rollouts of the workload's namespace. */ function rolloutOf(workload, rollouts) {
    const own = rollouts.filter((rollout)=>{
        const ref = workloadOf(rollout);
        return ref && (0,model_object/* idOf */.TH)(ref) === (0,model_object/* idOf */.TH)(workload);
    });
    return own.find(isManaging) ?? own[0];
}
function stepStatusKeyOf(rollout) {
    return rollout.spec?.strategy?.blueGreen ? 'blueGreenStatus' : 'canaryStatus';
}
function stepStatusOf(rollout) {
    return rollout.status?.[stepStatusKeyOf(rollout)] ?? {};
}
function kruiseStepsOf({ spec }) {
    return (0,model_field/* itemsOf */.S3)((spec?.strategy?.blueGreen ?? spec?.strategy?.canary)?.steps);
}
/** Kruise's own patches keep raising the workload's generation, so a later one counts too. */ function hasSeen(rollout, workload) {
    return (stepStatusOf(rollout).observedWorkloadGeneration ?? 0) >= (workload.metadata.generation ?? 0);
}
/** The stage of the release under way, such as `Initializing`, `InRolling` or `Finalising`. */ function progressReasonOf(rollout) {
    return (0,model_object/* conditionOf */.rI)(rollout, 'Progressing')?.reason;
}
/** At any other stage, the step in the status is left over. */ function isAtSteps(rollout) {
    return [
        'InRolling',
        'Paused'
    ].includes(progressReasonOf(rollout) ?? '');
}
/** Kruise gives a revision as `web-5f5766b6b9` in some places, and as `5f5766b6b9` in others. */ function shortHash(revision) {
    return String(revision).replace(/.*-/, '');
}

;// CONCATENATED MODULE: ./src/projects/kruise/rollout-health.js
// A Kruise Rollout. It has no failed phase: a bad release shows in its workload's pods.



const NOT_SEEN = 'waiting for Kruise to see the change';
/** How many pods of `total` a number or a percentage means. Only 100% means all of several. */ function podsAt(share, total) {
    if (typeof share !== 'string' || !share.endsWith('%')) return Math.min(Number(share) || 0, total);
    const pods = Math.min(Math.ceil(total * parseFloat(share) / 100) || 0, total);
    return share !== '100%' && total > 1 ? Math.min(pods, total - 1) : pods;
}
function rollout_health_currentStepOf(rollout) {
    return kruiseStepsOf(rollout)[(stepStatusOf(rollout).currentStepIndex ?? 0) - 1];
}
function shareOf(step) {
    return step?.replicas ?? (step?.weight === undefined ? undefined : `${step.weight}%`);
}
/** Where a release stands, for a Rollout whose phase is `Progressing`. */ function releaseHealth(rollout) {
    const reason = progressReasonOf(rollout);
    if (reason === 'Initializing') return {
        state: 'progressing',
        message: 'starting the release'
    };
    if (reason === 'Cancelling') return {
        state: 'progressing',
        message: 'cancelling the release'
    };
    if (!isAtSteps(rollout)) return {
        state: 'progressing',
        message: 'finishing the release'
    };
    const { currentStepIndex: progress = 0, currentStepState } = stepStatusOf(rollout);
    const total = kruiseStepsOf(rollout).length;
    const at = (state, what = '')=>({
            state,
            message: `step ${progress}/${total}${what && `, ${what}`}`,
            progress
        });
    if (rollout.spec?.strategy?.paused) return at('paused', 'paused by spec.strategy.paused');
    const step = rollout_health_currentStepOf(rollout);
    const passesAtOnce = progress === total && shareOf(step) === '100%' && !rollout.spec?.strategy?.blueGreen;
    if (currentStepState !== 'StepPaused' || passesAtOnce) return at('progressing');
    const duration = step?.pause?.duration;
    return duration === undefined ? at('paused', 'paused until promoted') : at('progressing', `pausing for ${duration}s`);
}
const kruiseRollout = {
    needs: (rollout)=>[
            workloadOf(rollout) ?? []
        ].flat(),
    judge (rollout, view, { pinned }) {
        if (!rollout.status?.phase || !(0,model_object/* isObserved */.XJ)(rollout)) return {
            state: 'progressing',
            message: health_workload/* NOT_OBSERVED */.Dm
        };
        if (!isManaging(rollout)) {
            return {
                state: 'applied',
                message: 'disabled',
                notes: [
                    'It is disabled, so its workload rolls out in one go.'
                ]
            };
        }
        const { phase, message = phase } = rollout.status;
        const ref = workloadOf(rollout);
        const workload = ref && view.get(ref);
        // Healthy can come before the pods are done, so a release that we saw ends with its workload.
        const sawRelease = [
            phase,
            pinned.status?.phase
        ].includes('Progressing') || isMidRelease(workload);
        const parts = ref && sawRelease ? [
            ref
        ] : undefined;
        if (workload && isMidRelease(workload) && (phase === 'Healthy' || !hasSeen(rollout, workload))) {
            return {
                state: 'progressing',
                message: NOT_SEEN,
                parts
            };
        }
        if (phase === 'Progressing') return {
            ...releaseHealth(rollout),
            parts
        };
        return phase === 'Healthy' ? {
            state: 'ready',
            message: 'no release under way',
            parts
        } : {
            state: 'progressing',
            message
        };
    }
};

;// CONCATENATED MODULE: ./src/projects/kruise/workload-health.js
// Kruise's CloneSet, Advanced StatefulSet and Advanced DaemonSet. Their partition is how many pods stay old.







function replicaCounts({ spec, status = {} }) {
    const { replicas: total = 0, updatedReplicas: updated = 0, availableReplicas = 0 } = status;
    const available = status.updatedAvailableReplicas ?? Math.min(status.updatedReadyReplicas ?? updated, availableReplicas - (total - updated));
    return {
        desired: spec?.replicas ?? 1,
        total,
        updated: Math.max(updated, available),
        available
    };
}
function nodeCounts({ status = {} }) {
    const { desiredNumberScheduled: desired = 0, updatedNumberScheduled: updated = 0, numberAvailable = 0 } = status;
    const total = status.currentNumberScheduled ?? 0;
    return {
        desired,
        total,
        updated,
        available: Math.min(updated, numberAvailable - (total - updated))
    };
}
function groupsOf(workload, view) {
    const wanted = shortHash(workload.status?.updateRevision ?? workload.status?.daemonSetHash);
    return (0,health_workload/* groupsByRevision */.XZ)(workload, view, (hash)=>(0,model_object/* isObserved */.XJ)(workload) && shortHash(hash) === wanted);
}
/**
 * A CloneSet neither clears this condition nor restarts its clock for a new revision. So after our write it counts only
 * once the whole deadline has passed, and otherwise only if it names the current revision.
 */ function deadlineState(workload, { written, waitedMs }) {
    const problem = (0,health_deadline/* deadlineOf */.G)(workload);
    if (!problem) return {
        problems: []
    };
    if (!written) return {
        problems: String(problem.detail).includes(`${workload.status?.updateRevision} `) ? [
            problem
        ] : []
    };
    const leftMs = (workload.spec?.progressDeadlineSeconds ?? 0) * 1000 - waitedMs;
    return leftMs > 0 ? {
        problems: [],
        recheckInMs: leftMs
    } : {
        problems: [
            problem
        ]
    };
}
/**
 * A CloneSet never clears this condition either, so it counts only while Kruise has pods to update and none to wait for.
 * Refusals to create a pod are found in the workload's events, as for every workload.
 */ function updateRefusals(workload, { written, pinned }) {
    const wasThere = ({ type, lastTransitionTime })=>written && (0,model_object/* conditionOf */.rI)(pinned, type)?.lastTransitionTime === lastTransitionTime && (0,model_object/* conditionOf */.rI)(pinned, type) !== undefined;
    return (0,model_object/* conditionsOf */.yb)(workload).filter(({ type, status })=>status === 'True' && /^FailedUpdate(?:Pod)?$/.test(type)).filter(({ message })=>!/the object has been modified/.test(String(message))).map((condition)=>({
            code: 'pod-creation-failed',
            key: condition.type,
            // One from before our write may be about the earlier revision, so it is shown only at the deadline.
            healing: wasThere(condition) ? 'usually' : undefined,
            title: 'Kruise cannot update its pods.',
            detail: condition.message,
            remedy: 'Fix what the API server refuses.'
        }));
}
function workload_health_judge(workload, view, expected, counts) {
    const { desired, total, updated, available } = counts;
    const groups = groupsOf(workload, view);
    if (!workload.status || !(0,model_object/* isObserved */.XJ)(workload)) return {
        state: 'progressing',
        message: health_workload/* NOT_OBSERVED */.Dm,
        groups
    };
    const strategy = workload.spec?.updateStrategy;
    const { partition, paused, selector } = {
        ...strategy,
        ...strategy?.rollingUpdate
    };
    const old = Math.max(0, total - updated);
    const onDelete = strategy?.type === 'OnDelete';
    const kept = onDelete ? old : Math.min(podsAt(partition, desired), old);
    const due = Math.max(0, desired - kept);
    const ready = Math.min(Math.max(0, available), groups.length > 0 ? (0,health_workload/* readyNewPods */.C7)(workload, view, groups, 0) : Infinity);
    const message = (0,health_workload/* podMessage */.Ft)(ready, due, old);
    if (total === desired && ready >= due && !(paused && old > kept)) {
        const notes = [
            ...(0,health_workload/* leftInPlace */.M2)(old, onDelete ? undefined : partition ?? 0),
            ...desired === 0 ? [
                'It wants no pods, so none was run.'
            ] : []
        ];
        return {
            state: 'ready',
            message,
            groups,
            notes
        };
    }
    if (paused && old > kept) return {
        state: pausedOnceReady(groups),
        message: `paused by its update strategy, ${message}`,
        groups
    };
    const { problems: late = [], recheckInMs } = deadlineState(workload, expected);
    const problems = [
        ...late,
        ...old > kept && ready >= updated ? updateRefusals(workload, expected) : []
    ];
    const state = late.length > 0 ? 'failed' : 'progressing';
    const warnings = selector ? [
        'Its update has a node selector, and the pods of other nodes stay old.'
    ] : undefined;
    return {
        state,
        message,
        groups,
        problems,
        warnings,
        recheckInMs
    };
}
function ruleOf(countsOf) {
    return {
        needs: (workload)=>(0,health_workload/* selected */.wH)(workload, 'Pod'),
        judge: (workload, view, expected)=>workload_health_judge(workload, view, expected, countsOf(workload))
    };
}
const kruiseReplicas = ruleOf(replicaCounts);
const kruiseDaemonSet = ruleOf(nodeCounts);
const KRUISE_WORKLOADS = {
    'CloneSet.apps.kruise.io': {
        rule: kruiseReplicas,
        revisions: group_kinds/* CONTROLLER_REVISION */.Fx
    },
    'StatefulSet.apps.kruise.io': {
        rule: kruiseReplicas,
        revisions: group_kinds/* CONTROLLER_REVISION */.Fx
    },
    'DaemonSet.apps.kruise.io': {
        rule: kruiseDaemonSet,
        revisions: group_kinds/* CONTROLLER_REVISION */.Fx
    }
};

;// CONCATENATED MODULE: ./src/projects/argo-cd/status.js
// What an Application's status is about: which spec, which revision, and which objects in this cluster.






/** Kinds with pods or storage to explain, and children. Argo CD's word stands for the rest. */ const PART_KINDS = new Set([
    ...Object.keys(group_kinds/* BUILT_IN_REVISIONS */.MQ),
    ...Object.keys(KRUISE_WORKLOADS),
    ARGO_ROLLOUT,
    group_kinds/* JOB */.cJ,
    group_kinds/* CLAIM */.tx,
    APPLICATION
]);
/** Argo CD drops empty values when it copies the spec. */ function essenceOf(value) {
    if (typeof value !== 'object' || value === null) return value || undefined;
    const entries = Object.entries(value).map(([key, item])=>[
            key,
            essenceOf(item)
        ]).filter(([, item])=>item !== undefined);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
function isAlike(a, b) {
    return (0,external_node_util_.isDeepStrictEqual)(essenceOf(a), essenceOf(b));
}
/** A hydrator derives the source, so the spec has none to compare. */ function hasSpecSources({ spec }, holder) {
    return (0,model_field/* isRecord */.u4)(spec?.sourceHydrator) || isAlike(sourcesOf(spec), sourcesOf(holder));
}
/** There is no observedGeneration: the status holds a copy of what it was compared to. */ function isCompared(app) {
    const compared = app.status?.sync?.comparedTo;
    const { name, server, namespace } = app.spec?.destination ?? {};
    const seen = compared?.destination;
    return hasSpecSources(app, compared) && isAlike([
        name || server,
        namespace
    ], [
        name ? seen?.name : seen?.server,
        seen?.namespace
    ]) && isAlike(app.spec?.ignoreDifferences, compared?.ignoreDifferences);
}
function isSameRevision(a, b) {
    return (0,external_node_util_.isDeepStrictEqual)(revisionsOf(a), revisionsOf(b));
}
function shorten(revision) {
    return /^[\da-f]{40,}$/.test(revision) ? revision.slice(0, 7) : revision;
}
function revisionText(holder) {
    return revisionsOf(holder).map(shorten).join(', ') || 'an unknown revision';
}
function resourcesOf(app) {
    return (0,model_field/* itemsOf */.S3)(app.status?.resources).filter(({ hook })=>!hook);
}
function nameOf({ kind, name }) {
    return `${kind}/${name}`;
}
/** Those that are as git has them, if they are in this cluster. */ function partsAmong({ spec }, resources) {
    const { server, name } = spec?.destination ?? {};
    if (name !== 'in-cluster' && !/^https:\/\/kubernetes\.default\.svc\/?$/.test(server ?? '')) return [];
    return resources.filter(({ status, requiresPruning })=>status === 'Synced' && !requiresPruning).map(({ group, kind, namespace, name = '' })=>({
            groupKind: `${kind}${group ? `.${group}` : ''}`,
            namespace,
            name
        })).filter(({ groupKind })=>PART_KINDS.has(groupKind));
}

;// CONCATENATED MODULE: ./src/projects/argo-cd/problems.js
// Why an Application does not become synced and healthy.




function conditionsEnding(app, suffix) {
    return (0,custom_conditions/* conditionsIn */.AV)(app.status).filter(({ type })=>type.endsWith(suffix));
}
function warningsOf(app) {
    return conditionsEnding(app, 'Warning').map(({ type, message })=>`${type}: ${message}`);
}
/** A repository that is down, or a project that is applied later, can heal. */ function errorsOf(app) {
    return conditionsEnding(app, 'Error').map(({ type, message })=>({
            code: 'application-error',
            key: type,
            healing: 'might',
            title: 'Argo CD reports an error.',
            detail: `${type}: ${message}`,
            remedy: "Check the Application's repository, path, revision, project and destination.",
            field: [
                'spec',
                app.spec?.sources ? 'sources' : 'source'
            ]
        }));
}
function syncFailure({ message, syncResult }, healing) {
    const failed = (0,model_field/* itemsOf */.S3)(syncResult?.resources).filter(({ status, hookPhase })=>status === 'SyncFailed' || hookPhase === 'Failed' || hookPhase === 'Error').map((resource)=>String(message).includes(`${resource.message}`) ? `Failed: ${nameOf(resource)}` : `${nameOf(resource)}: ${resource.message}`);
    return {
        code: 'sync-failed',
        healing,
        title: healing === 'never' ? 'The sync failed.' : 'The sync failed, and Argo CD will try it again.',
        detail: [
            message,
            ...failed
        ].filter(Boolean).join('\n'),
        remedy: 'Push a fix, or run `command: sync` to try this revision again.'
    };
}
function degradation(app) {
    const degraded = resourcesOf(app).filter(({ health })=>health?.status === 'Degraded').map((resource)=>`${nameOf(resource)}: ${resource.health?.message ?? 'Degraded'}`);
    return {
        code: 'degraded',
        healing: 'might',
        title: 'Argo CD calls it degraded.',
        detail: [
            app.status?.health?.message,
            ...degraded
        ].filter(Boolean).join('\n') || undefined,
        remedy: 'Fix the resource that Argo CD marks as degraded, or run `command: rollback`.'
    };
}
const AWAITS_SYNC = {
    code: 'paused',
    healing: 'usually',
    title: 'It is out of sync, and does not sync by itself.',
    remedy: 'Use `command: sync`, or set `syncPolicy.automated`.',
    field: [
        'spec',
        'syncPolicy'
    ]
};
function needsOnlyPruning(app) {
    const differing = resourcesOf(app).filter(({ status })=>status === 'OutOfSync');
    return differing.length > 0 && differing.every(({ requiresPruning })=>requiresPruning);
}
/** It is out of sync, and Argo CD will do nothing more about that. */ function leftOutOfSync(app) {
    const differing = resourcesOf(app).filter(({ status })=>status === 'OutOfSync');
    const onlyPruning = needsOnlyPruning(app);
    return {
        code: 'out-of-sync',
        healing: 'might',
        title: onlyPruning ? 'It stays out of sync, because objects that left git are not pruned.' : 'It is out of sync, though this revision was synced already.',
        detail: (0,words/* listSome */.XT)(differing.map(nameOf), 10) || undefined,
        remedy: onlyPruning ? 'Delete them, or set `syncPolicy.automated.prune`.' : 'Something changes these objects after the sync. List its fields in `ignoreDifferences`, or set `selfHeal`.',
        field: [
            'spec',
            'syncPolicy'
        ]
    };
}

;// CONCATENATED MODULE: ./src/projects/argo-cd/health.js
// An Argo CD Application, through the Kubernetes API alone.









const COMPARING = 'waiting for Argo CD to compare';
const SETTLE_MS = 3000;
function rolloutsOf(app) {
    return partsAmong(app, resourcesOf(app)).filter(({ groupKind })=>groupKind === ARGO_ROLLOUT);
}
/** Argo CD calls a Rollout's timed pause Suspended too, and goes on doing so for a moment after it. */ function resumesItself(app, view) {
    const rollouts = rolloutsOf(app).flatMap((ref)=>view.get(ref) ?? []);
    return rollouts.some(({ status })=>status?.phase !== 'Healthy') && rollouts.every((rollout)=>!pauseOf(rollout)?.needsPerson);
}
/** The verdict once what we await has been applied. */ function byHealth(app, view, synced, parts) {
    const health = app.status?.health?.status ?? 'Unknown';
    const message = `${synced}, ${String(health).toLowerCase()}`;
    if (health === 'Healthy') return {
        state: 'ready',
        message,
        parts
    };
    if (health === 'Suspended' && !resumesItself(app, view)) return {
        state: 'paused',
        message,
        parts
    };
    return {
        state: 'progressing',
        message,
        parts,
        problems: health === 'Degraded' ? [
            degradation(app)
        ] : []
    };
}
/** The status may still be from before the operation's end. Both times count whole seconds, so a tie gets a moment. */ function awaitComparison(app, waitedMs, mindTie) {
    const { reconciledAt = '', operationState } = app.status ?? {};
    const { startedAt = '', finishedAt = '', operation } = operationState ?? {};
    if (!finishedAt || operation?.sync?.dryRun) return undefined;
    if (reconciledAt < finishedAt) return {
        state: 'progressing',
        message: COMPARING
    };
    if (reconciledAt > finishedAt || !mindTie) return undefined;
    return (0,freshness/* waitBriefly */.N5)(COMPARING, waitedMs, (Date.parse(finishedAt) - Date.parse(startedAt) || 0) + SETTLE_MS);
}
/** A revision other than the one that it follows was synced on purpose, so it ends out of sync. */ function judgeHeldBack(app, view, { syncResult }, waitedMs) {
    const applied = new Set((0,model_field/* itemsOf */.S3)(syncResult?.resources).flatMap((one)=>one.status === 'Synced' ? nameOf(one) : []));
    const resources = resourcesOf(app).filter((resource)=>applied.has(nameOf(resource))).map((resource)=>({
            ...resource,
            status: 'Synced',
            requiresPruning: false
        }));
    return awaitComparison(app, waitedMs, true) ?? {
        ...byHealth(app, view, `synced to ${revisionText(syncResult)}`, partsAmong(app, resources)),
        notes: [
            `It is out of sync, as the revision that it follows is ${revisionText(app.status?.sync)}.`
        ]
    };
}
/** Git's order is unknown to us: a revision is later if ours was deployed before it, or if it arrived as we waited. */ function judgeOtherRevision(app, pinned, wanted) {
    const sync = app.status?.sync;
    const wasDeployed = (0,model_field/* itemsOf */.S3)(app.status?.history).some((entry)=>hasRevision(entry, wanted));
    const wasKnown = isCompared(pinned) && [
        'Synced',
        'OutOfSync'
    ].includes(pinned.status?.sync?.status ?? '');
    if (wasDeployed || wasKnown && !isSameRevision(pinned.status?.sync, sync)) {
        return (0,identity/* superseded */.zT)(`it has moved to ${revisionText(sync)}, not ${shorten(wanted)}`);
    }
    return {
        state: 'progressing',
        message: `at ${revisionText(sync)}, waiting for ${shorten(wanted)}`
    };
}
function judgeOperating(app, isWanted) {
    const state = app.status?.operationState;
    if (state?.phase !== 'Running' && state?.phase !== 'Terminating') {
        return {
            state: 'progressing',
            message: 'waiting for the sync to start'
        };
    }
    const message = `syncing ${revisionText(state.syncResult ?? state.operation?.sync)}`;
    // Running with an end time is the wait before a retry.
    if (state.finishedAt) return {
        state: 'progressing',
        message,
        problems: [
            syncFailure(state, 'usually')
        ]
    };
    // A wave can wait for good on a broken workload, so those applied so far are looked into.
    const isCurrent = isWanted && isCompared(app) && isSameRevision(state.syncResult, app.status?.sync);
    return {
        state: 'progressing',
        message: state.message ? `${message}: ${state.message}` : message,
        parts: isCurrent ? partsAmong(app, resourcesOf(app)) : []
    };
}
function judgeOutOfSync(app, wasSynced, isOurs) {
    const message = `out of sync with ${revisionText(app.status?.sync)}`;
    const { prune, selfHeal } = app.spec?.syncPolicy?.automated ?? {};
    if (!syncsItself(app) && !isOurs) return {
        state: 'paused',
        message: `${message}, until someone syncs it`,
        problems: [
            AWAITS_SYNC
        ]
    };
    const isStuck = !syncsItself(app) || (needsOnlyPruning(app) ? !prune : wasSynced && !selfHeal);
    return {
        state: 'progressing',
        message,
        problems: isStuck ? [
            leftOutOfSync(app)
        ] : []
    };
}
function judgeAbort(app, pinned) {
    const [state, before] = [
        app.status?.operationState,
        pinned.status?.operationState
    ];
    return isOperating(app) && state?.startedAt === before?.startedAt ? {
        state: 'progressing',
        message: 'terminating the sync'
    } : {
        state: 'ready',
        message: 'no longer syncing'
    };
}
function verdict(app, view, expected) {
    const { operation, revision, pinned, waitedMs } = expected;
    if (operation?.command === 'abort') return judgeAbort(app, pinned);
    if ((0,model_object/* annotationOf */.lW)(app, REFRESH) !== undefined) return {
        state: 'progressing',
        message: COMPARING
    };
    const sync = app.status?.sync;
    const last = app.status?.operationState ?? {};
    const isOurs = operation !== undefined && hasId(last.operation, operation.id);
    const isRollback = operation?.command === 'rollback';
    const isWanted = revision === undefined || follows(app, revision);
    if (isOperating(app)) return judgeOperating(app, isWanted && !isRollback);
    if (isRollback && !isOurs) return (0,identity/* superseded */.zT)('another sync came after the rollback');
    const isReal = !last.operation?.sync?.dryRun;
    const isAboutThis = isReal && isSameRevision(last.syncResult, sync) && hasSpecSources(app, last.syncResult);
    const hasFailed = last.phase === 'Failed' || last.phase === 'Error';
    if (hasFailed && (isOurs || isAboutThis && isWanted && isCompared(app))) {
        return {
            state: 'failed',
            message: 'the sync failed',
            problems: [
                syncFailure(last, 'never')
            ]
        };
    }
    const errors = errorsOf(app);
    if (errors.length > 0) return {
        state: 'progressing',
        message: 'Argo CD reports an error',
        problems: errors
    };
    if (!isCompared(app) || sync?.status !== 'Synced' && sync?.status !== 'OutOfSync') {
        return {
            state: 'progressing',
            message: COMPARING
        };
    }
    const isAsked = isOurs || !isWanted && hasRevision(last.syncResult, revision);
    if (isAsked && isReal && last.phase === 'Succeeded' && !syncsItself(app) && !isAboutThis) {
        return judgeHeldBack(app, view, last, waitedMs);
    }
    if (!isWanted && !(isOurs && isAboutThis)) return judgeOtherRevision(app, pinned, revision);
    const isSynced = sync.status === 'Synced';
    const comparing = awaitComparison(app, waitedMs, !isSynced && isAboutThis);
    if (comparing) return comparing;
    return isSynced ? byHealth(app, view, `synced to ${revisionText(sync)}`, partsAmong(app, resourcesOf(app))) : judgeOutOfSync(app, isAboutThis, isOurs && isAboutThis);
}
const application = {
    needs: rolloutsOf,
    judge: (app, view, expected)=>({
            ...verdict(app, view, expected),
            warnings: warningsOf(app)
        })
};

// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/operations/operation.js
var operations_operation = __webpack_require__(592);
;// CONCATENATED MODULE: ./src/projects/argo-cd/operations.js
// Driving an Argo CD Application as its API server does: by writing `operation`.








const AUTO_SYNC = 'Turn off `syncPolicy.automated` first, or revert the commit in git.';
function assertIdle(app) {
    if (isOperating(app)) {
        throw (0,operations_operation/* refusal */.x5)(app, 'Another sync is under way.', 'Await it with `command: wait`, or end it with `command: abort`.');
    }
}
function startSync(app, id, sync, retry) {
    const operation = {
        initiatedBy: {
            username: annotations/* FIELD_MANAGER */.vy
        },
        info: [
            {
                name: OPERATION_ID,
                value: id
            }
        ],
        // The controller does not take these from the spec by itself.
        sync: {
            ...sync,
            syncOptions: app.spec?.syncPolicy?.syncOptions
        },
        retry
    };
    const state = (live)=>[
            isOperating(live),
            live.status?.operationState?.startedAt
        ];
    return {
        ...(0,operations_operation/* mergeWrite */.Yk)(app, {
            operation,
            status: {
                operationState: null
            }
        }, {
            subject: ({ spec })=>spec,
            state
        }),
        landed: (live)=>hasId(live.operation, id) || hasId(live.status?.operationState?.operation, id)
    };
}
function revisionsFor(app, revision) {
    if (revision === undefined) return {};
    if (syncsItself(app) && !follows(app, revision)) {
        const title = `It syncs by itself, and \`${revision}\` is not the revision that it follows.`;
        throw (0,operations_operation/* refusal */.x5)(app, title, 'Use `command: wait` to await that revision, or turn off `syncPolicy.automated`.');
    }
    const sources = (0,model_field/* itemsOf */.S3)(app.spec?.sources);
    if (sources.length === 0) return {
        revision
    };
    const repositories = new Set(sources.flatMap(({ chart, repoURL })=>chart ? [] : repoURL));
    if (repositories.size !== 1) {
        const title = 'Its sources are not in exactly one git repository, so `revision` does not say which is meant.';
        throw (0,operations_operation/* refusal */.x5)(app, title, 'Leave out `revision`, or set `targetRevision` on the source.');
    }
    return {
        revisions: sources.map(({ chart, targetRevision = '' })=>chart ? targetRevision : revision)
    };
}
function syncTo(app, id, what, summary = 'syncing') {
    return {
        summary,
        writes: [
            startSync(app, id, what, app.spec?.syncPolicy?.retry)
        ]
    };
}
/** Argo CD checks `allowEmpty` only before its own syncs. A sync that we ask for would prune everything. */ function needsEmptyCheck({ spec }) {
    const { prune, allowEmpty } = spec?.syncPolicy?.automated ?? {};
    return Boolean(prune) && !allowEmpty;
}
/** For an Application that Argo CD has just compared with its source. */ function syncCompared(app, { id, revision }) {
    const wanted = revisionsFor(app, revision);
    if (!needsEmptyCheck(app)) return syncTo(app, id, {
        ...wanted,
        prune: app.spec?.syncPolicy?.automated?.prune
    });
    const compared = app.status?.sync;
    const isKnown = isCompared(app) && (compared?.status === 'Synced' || compared?.status === 'OutOfSync');
    if (!isKnown || revision !== undefined && !follows(app, revision)) {
        return syncTo(app, id, wanted, 'syncing without pruning, as Argo CD has not compared this revision');
    }
    const resources = resourcesOf(app);
    if (resources.length > 0 && resources.every(({ requiresPruning })=>requiresPruning)) {
        throw (0,operations_operation/* refusal */.x5)(app, 'Its source holds no manifests, so a sync would delete all of its objects.', "Check the source's `path` and revision. To delete them all, set `syncPolicy.automated.allowEmpty`.");
    }
    // The sync names the commit that was checked, because the branch may move again.
    return syncTo(app, id, {
        revision: compared.revision,
        revisions: compared.revisions,
        prune: true
    });
}
/** Where the decision depends on what the source holds now, Argo CD is first asked to look at it. */ function sync(app, request) {
    const mayLag = syncsItself(app) && request.revision !== undefined && !follows(app, request.revision);
    if (!needsEmptyCheck(app) && !mayLag) return syncCompared(app, request);
    const refresh = {
        object: app,
        patchFor: ()=>({
                format: 'merge',
                body: REFRESH_PATCH
            }),
        isDue: ()=>true,
        landed: ()=>false
    };
    const plan = (live)=>{
        if ((0,model_object/* annotationOf */.lW)(live, REFRESH) !== undefined) return undefined;
        const hasBegun = isOperating(live) || live.status?.operationState?.startedAt !== app.status?.operationState?.startedAt;
        if (hasBegun && syncsItself(live)) return {
            summary: 'Argo CD has begun to sync it',
            writes: []
        };
        assertIdle(live);
        return syncCompared(live, request);
    };
    return {
        summary: 'asking Argo CD to compare it with its source',
        writes: [
            refresh
        ],
        next: {
            object: app,
            plan
        }
    };
}
function rollBack(app, { id, revision: wanted }) {
    if (syncsItself(app)) throw (0,operations_operation/* refusal */.x5)(app, 'It syncs by itself, which would undo a rollback.', AUTO_SYNC);
    const history = (0,model_field/* itemsOf */.S3)(app.status?.history);
    // A sync that failed leaves no entry, and then the last one is what came before.
    const hasFailed = [
        'Failed',
        'Error'
    ].includes(app.status?.operationState?.phase ?? '');
    const entry = wanted === undefined ? history.slice(0, hasFailed ? undefined : -1).findLast((one)=>hasFailed || !isSameDeployment(one, history.at(-1))) : history.findLast((one)=>String(one.id) === wanted || hasRevision(one, wanted));
    if (!entry || sourcesOf(entry).length === 0) {
        const ids = (0,words/* listSome */.XT)(history.map((one)=>String(one.id)).reverse(), 10);
        throw wanted === undefined ? (0,operations_operation/* refusal */.x5)(app, 'It has no earlier deployment to go back to.', 'Use `command: sync` with a `revision`.') : (0,operations_operation/* refusal */.x5)(app, `Its history has no \`${wanted}\`.`, `Give a commit that it deployed, or a history id: ${ids || 'it has none'}.`);
    }
    const { revision, revisions, source, sources } = entry;
    const deployed = sources?.length ? {
        revisions,
        sources
    } : {
        revision,
        source
    };
    return {
        summary: `rolling back to history id ${entry.id ?? 0}`,
        writes: [
            startSync(app, id, {
                ...deployed,
                syncStrategy: {
                    apply: {}
                }
            })
        ]
    };
}
/** Syncing one revision twice makes two entries. */ function isSameDeployment(a, b) {
    return (0,external_node_util_.isDeepStrictEqual)([
        revisionsOf(a),
        sourcesOf(a)
    ], [
        revisionsOf(b),
        sourcesOf(b)
    ]);
}
function terminate(app) {
    const phase = app.status?.operationState?.phase;
    if (!isOperating(app) || phase === 'Terminating') return {
        summary: 'no sync is left to terminate',
        writes: []
    };
    if (phase !== 'Running') throw (0,operations_operation/* refusal */.x5)(app, 'Its sync has not started yet.', 'Run this again in a moment.');
    const write = (0,operations_operation/* mergeWrite */.Yk)(app, {
        status: {
            operationState: {
                phase: 'Terminating'
            }
        }
    }, {
        subject: ({ status })=>status?.operationState?.startedAt,
        state: ({ status })=>status?.operationState?.phase
    });
    return {
        summary: 'terminating its sync',
        writes: [
            write
        ]
    };
}
function operateApplication(app, request) {
    if (request.command === 'abort') return terminate(app);
    if (request.command !== 'sync' && request.command !== 'rollback') return undefined;
    assertIdle(app);
    return request.command === 'sync' ? sync(app, request) : rollBack(app, request);
}

;// CONCATENATED MODULE: ./src/projects/argo-cd/project.js




const NAME = 'an Argo CD Application';
const argoCd = {
    kinds: {
        [APPLICATION]: {
            rule: application,
            commandFields: [
                'operation'
            ],
            deployedImages: (object)=>object.status?.summary?.images ?? [],
            refreshPatch: REFRESH_PATCH
        }
    },
    operate: (object, request)=>(0,model_object/* groupKindOf */.zo)(object) === APPLICATION ? operateApplication(object, request) : undefined,
    operates: {
        abort: NAME,
        sync: NAME,
        rollback: NAME
    },
    deployer: {
        name: 'Argo CD',
        managers: /^argocd-(application-)?controller$/
    }
};

;// CONCATENATED MODULE: ./src/health/custom/known-status.js
// Rules for kinds whose status is known well enough to be stricter than the general rule.




/** For a kind whose controller always writes that condition. The object is not ready without it. */ function answeredBy(type) {
    return {
        judge (object, view, expected) {
            const health = general.judge(object, view, {
                ...expected,
                kindFacts: NO_KIND_FACTS
            });
            const isAnswered = (0,custom_conditions/* conditionsIn */.AV)(object.status).some((condition)=>condition.type === type);
            if (isAnswered || health.problems?.[0]?.code === 'condition-failed' || isSuspended(object)) return health;
            return unanswered(NO_ANSWER, `No controller has given it a \`${type}\` condition.`, expected.waitedMs);
        }
    };
}
/** For a kind that runs to an end, so that `Running` is not yet success. */ const runToEnd = {
    judge (object, _view, expected) {
        const stale = (0,freshness/* awaitFreshStatus */.NA)(object, expected);
        if (stale) return stale;
        const { phase, message } = object.status ?? {};
        if (typeof phase !== 'string') return {
            state: 'progressing',
            message: NO_ANSWER
        };
        const text = `status.phase is ${phase}`;
        if (/^(?:inconclusive|paused)$/i.test(phase)) return {
            state: 'paused',
            message: text
        };
        const state = /^(?:succe|completed)/i.test(phase) ? 'ready' : /^(?:failed|error)$/i.test(phase) ? 'stalled' : 'pending';
        return healthOfReading({
            state,
            text,
            detail: typeof message === 'string' ? message : undefined
        });
    }
};

// EXTERNAL MODULE: ./src/model/normal-form.js
var normal_form = __webpack_require__(2320);
;// CONCATENATED MODULE: ./src/projects/argo-rollouts/problems.js
// Why an Argo Rollout is degraded.




const ANALYSIS_RUN = 'AnalysisRun.argoproj.io';
function hasFailed(phase) {
    return phase === 'Failed' || phase === 'Error';
}
/** What the metrics of this revision's latest failed run measured. */ function failedMetrics(rollout, view) {
    const run = view.owned(rollout, ANALYSIS_RUN).filter(({ metadata })=>metadata.labels?.[ARGO_HASH] === rollout.status?.currentPodHash).sort((a, b)=>(a.metadata.creationTimestamp ?? '').localeCompare(b.metadata.creationTimestamp ?? '')).findLast(({ status })=>hasFailed(status?.phase));
    return (0,model_field/* itemsOf */.S3)(run?.status?.metricResults).filter(({ phase })=>hasFailed(phase)).map(({ name, phase, message, measurements })=>{
        const last = (0,model_field/* itemsOf */.S3)(measurements).findLast((measurement)=>hasFailed(measurement.phase));
        const evidence = last?.value ? `measured ${last.value}` : last?.message ?? message;
        return `AnalysisRun/${run?.metadata.name}: metric ${name}: ${phase}${evidence ? `, ${evidence}` : ''}`;
    });
}
function abortMessageOf(rollout) {
    const condition = (0,model_object/* conditionsOf */.yb)(rollout).find(({ reason })=>reason === 'RolloutAborted');
    return condition && (condition.message ?? '');
}
function abortProblem(rollout, view) {
    const said = abortMessageOf(rollout) || rollout.status?.message || '';
    const background = rollout.status?.canary?.currentBackgroundAnalysisRunStatus ?? {};
    const run = [
        ...gatingRunsOf(rollout),
        background
    ].find(({ status })=>hasFailed(status));
    const again = 'or run `command: retry` to try this revision again. Applying the same manifest leaves it aborted.';
    if (!run && !/\bmetric\b|analysis/i.test(said)) {
        return {
            code: 'rollout-aborted',
            healing: 'never',
            title: 'The rollout was aborted, and goes back to its stable revision.',
            detail: said || undefined,
            remedy: `Deploy a fix, ${again}`
        };
    }
    return {
        code: 'analysis-failed',
        healing: 'never',
        title: 'The new revision failed its analysis, so the rollout goes back to its stable revision.',
        detail: [
            said || run?.message,
            ...failedMetrics(rollout, view)
        ].filter(Boolean).join('\n'),
        remedy: `Fix what the metric measures, ${again}`,
        field: [
            'spec',
            'strategy'
        ]
    };
}
function invalidSpecOf(rollout) {
    if (!(0,model_object/* isTrue */.Hn)(rollout, 'InvalidSpec')) return undefined;
    return {
        code: 'invalid-spec',
        // The controller looks again every 20 s, and what was missing may have been applied since.
        healing: 'might',
        title: 'Argo Rollouts finds its spec invalid.',
        detail: (0,model_object/* conditionOf */.rI)(rollout, 'InvalidSpec')?.message,
        remedy: 'Correct the field that it names, or add the Service or AnalysisTemplate that is missing.',
        field: [
            'spec',
            'strategy'
        ]
    };
}
/** The API server refused the ReplicaSet, as a quota or a policy may. */ function failedCreationOf(rollout) {
    const { reason, message } = (0,model_object/* conditionOf */.rI)(rollout, 'Progressing') ?? {};
    if (reason !== 'ReplicaSetCreateError') return undefined;
    return {
        code: 'invalid-spec',
        healing: 'might',
        title: 'Argo Rollouts could not create the ReplicaSet of the new revision.',
        detail: message,
        remedy: 'Correct what the message names: a field of the pod template, a quota or a policy.',
        field: [
            'spec',
            'template'
        ]
    };
}
/** Why no ReplicaSet exists for the current spec. */ function refusalOf(rollout) {
    return invalidSpecOf(rollout) ?? failedCreationOf(rollout);
}
function failureOf(rollout, view) {
    if (rollout.status?.abort || abortMessageOf(rollout) !== undefined) return abortProblem(rollout, view);
    const deadline = (0,health_deadline/* deadlineOf */.G)(rollout);
    const timedOut = /^ReplicaSet ".*-(\w+)"/.exec(deadline?.detail ?? '')?.[1];
    // The deadline of an earlier revision stays until the new one makes progress.
    if (timedOut && timedOut !== rollout.status?.currentPodHash) return undefined;
    if (deadline || rollout.status?.phase !== 'Degraded') return deadline;
    return {
        code: 'degraded',
        healing: 'might',
        title: 'Argo Rollouts calls it degraded.',
        detail: rollout.status.message,
        remedy: "Look at its events and at the controller's log."
    };
}

;// CONCATENATED MODULE: ./src/projects/argo-rollouts/health.js
// An Argo Rollout: canary or blue-green.











const ABORT_END_MS = 30_000;
function needs(rollout) {
    const analyses = /analysis/i.test(JSON.stringify(rollout.spec?.strategy ?? {}));
    return [
        ...(0,health_workload/* selected */.wH)(rollout, group_kinds/* REPLICA_SET */.ew, 'Pod'),
        ...[
            templateSourceOf(rollout) ?? []
        ].flat(),
        ...analyses ? [
            {
                groupKind: ANALYSIS_RUN,
                namespace: rollout.metadata.namespace
            }
        ] : []
    ];
}
function hashOf(set) {
    return set.metadata.labels?.[ARGO_HASH];
}
/** A change to the referenced workload does not raise the Rollout's generation. */ function lagsTemplateSource(rollout, view) {
    const ref = templateSourceOf(rollout);
    const seen = rollout.status?.workloadObservedGeneration;
    if (!ref || seen === undefined) return false;
    const generation = view.get(ref)?.metadata.generation ?? (0,model_object/* annotationOf */.lW)(rollout, 'rollout.argoproj.io/workload-generation');
    return Number(seen) < Number(generation);
}
/** When replicas and template change at once, the first pass stamps the new generation on the old status. */ function lagsReplicaSets(rollout, view) {
    const revisionOf = (set)=>Number((0,model_object/* annotationOf */.lW)(set, ARGO_REVISION) ?? 0);
    const sets = view.owned(rollout, group_kinds/* REPLICA_SET */.ew);
    const current = sets.find((set)=>hashOf(set) === rollout.status?.currentPodHash);
    return sets.some((set)=>!current || revisionOf(set) > revisionOf(current));
}
/** The same, before the new ReplicaSet shows. Some edits keep the hash, so this is only a short doubt. */ function keepsOldHash(rollout, view) {
    const before = view.initial(rollout);
    return before !== undefined && before.status?.currentPodHash === rollout.status?.currentPodHash && !(0,normal_form/* meansTheSame */.Y)(before.spec?.template, rollout.spec?.template);
}
function health_groupsOf(rollout, view, newHash) {
    const isMidway = !isFullyPromoted(rollout);
    return (0,health_workload/* groupsByReplicaSet */.uA)(rollout, view, (set)=>newHash !== undefined && hashOf(set) === newHash).map((group)=>isMidway && group.owner && hashOf(group.owner) === stableHashOf(rollout) ? {
            ...group,
            name: `${group.name} (stable)`
        } : group);
}
function readyPods(rollout, view, groups, byStatus) {
    const canCount = view.sees('Pod', rollout.metadata.namespace) && groups.some(({ isNew })=>isNew);
    return canCount ? (0,pods/* podsIn */.Y4)(groups, 'new').filter(pods/* isReady */.i_).length : Math.max(0, byStatus);
}
/** After our own abort, the revision to await is the stable one. */ function health_judgeAbort(rollout, view) {
    const { abort, availableReplicas = 0, updatedReplicas = 0 } = rollout.status ?? {};
    if (!abort) return (0,identity/* superseded */.zT)('the abort was undone, or came too late');
    const desired = rollout.spec?.replicas ?? 1;
    const groups = health_groupsOf(rollout, view, stableHashOf(rollout));
    const ready = readyPods(rollout, view, groups, availableReplicas - updatedReplicas);
    const isDone = abortMessageOf(rollout) !== undefined && ready >= desired;
    const message = `${isDone ? 'aborted' : 'aborting'}, ${ready}/${desired} stable pods ready`;
    return {
        state: isDone ? 'ready' : 'progressing',
        message,
        groups
    };
}
/** Before v1.0 there is no phase. */ function isComplete(rollout, desired) {
    const { spec, status = {} } = rollout;
    const { phase, replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status;
    if (!isFullyPromoted(rollout)) return false;
    if (phase) return phase === 'Healthy';
    if (spec?.restartAt !== status.restartedAt || updatedReplicas < desired || availableReplicas < updatedReplicas) {
        return false;
    }
    if (spec?.strategy?.blueGreen) return status.blueGreen?.activeSelector === status.currentPodHash;
    return spec?.strategy?.canary?.trafficRouting !== undefined || replicas <= updatedReplicas;
}
function awaitController(rollout, view, { waitedMs }) {
    if (lagsTemplateSource(rollout, view) || lagsReplicaSets(rollout, view)) {
        return {
            state: 'progressing',
            message: health_workload/* NOT_OBSERVED */.Dm
        };
    }
    if (keepsOldHash(rollout, view) && waitedMs < freshness/* REACTION_MS */.jw) return (0,freshness/* waitBriefly */.N5)(health_workload/* NOT_OBSERVED */.Dm, waitedMs, freshness/* REACTION_MS */.jw);
    // An abort and its condition go one after the other: on a retry, and on a return to an earlier revision.
    const isAbortOver = rollout.status?.abort ? isFullyPromoted(rollout) : abortMessageOf(rollout) !== undefined;
    return isAbortOver ? (0,freshness/* waitBriefly */.N5)('waiting for its controller to end the abort', waitedMs, ABORT_END_MS) : undefined;
}
function health_judge(rollout, view, expected) {
    const held = (health)=>({
            ...health,
            groups: health_groupsOf(rollout, view, undefined)
        });
    if (!hasObserved(rollout)) return held({
        state: 'progressing',
        message: health_workload/* NOT_OBSERVED */.Dm
    });
    // No ReplicaSet is made for a refused spec, so its hash and its phase are those of the revision before.
    const refused = refusalOf(rollout);
    if (refused) return held({
        state: 'progressing',
        message: 'its spec is refused',
        problems: [
            refused
        ]
    });
    const waiting = awaitController(rollout, view, expected);
    if (waiting) return held(waiting);
    if (expected.operation?.command === 'abort') return health_judgeAbort(rollout, view);
    const { currentPodHash, currentStepIndex, replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = rollout.status ?? {};
    const groups = health_groupsOf(rollout, view, currentPodHash);
    const old = Math.max(0, replicas - updatedReplicas);
    const { label, due } = stageOf(rollout);
    const ready = readyPods(rollout, view, groups, Math.min(updatedReplicas, availableReplicas - old));
    const tell = (...what)=>[
            ...what,
            (0,health_workload/* podMessage */.Ft)(ready, due, old)
        ].filter(Boolean).join(', ');
    const failure = failureOf(rollout, view);
    if (failure) {
        const state = failure.healing === 'never' ? 'failed' : 'progressing';
        return {
            state,
            message: tell(rollout.status?.abort ? 'aborted' : 'degraded'),
            groups,
            problems: [
                failure
            ]
        };
    }
    const pause = pauseOf(rollout);
    if (!pause && isComplete(rollout, due) && (ready >= due || !groups.some(({ isNew })=>isNew))) {
        const notes = due === 0 ? [
            health_workload/* SCALED_TO_ZERO */.eY
        ] : undefined;
        return {
            state: 'ready',
            message: tell(),
            groups,
            notes
        };
    }
    const state = pause?.needsPerson ? pausedOnceReady(groups) : 'progressing';
    return {
        state,
        message: tell(label, pause?.text),
        groups,
        progress: currentStepIndex
    };
}
const argoRollout = {
    needs,
    judge: health_judge
};

// EXTERNAL MODULE: ./src/operations/restart.js
var restart = __webpack_require__(6402);
// EXTERNAL MODULE: ./src/operations/template.js
var operations_template = __webpack_require__(5863);
;// CONCATENATED MODULE: ./src/projects/argo-rollouts/operations.js
// Driving an Argo Rollout, with the patches of its kubectl plugin.






function subject({ spec, status }) {
    return [
        spec?.template,
        status?.currentPodHash
    ];
}
function statusWrite(rollout, status, state) {
    return (0,operations_operation/* mergeWrite */.Yk)(rollout, {
        status
    }, {
        subject,
        state
    }, 'status');
}
function endPause(rollout) {
    const { canary, currentStepIndex = 0 } = rollout.status ?? {};
    // The controller would pause again on the same inconclusive step. Any other analysis it runs again.
    const isStuck = canary?.currentStepAnalysisRunStatus?.status === 'Inconclusive' || pauseReasonsOf(rollout).includes('InconclusiveExperiment');
    const onward = isStuck ? {
        controllerPause: false,
        currentStepIndex: currentStepIndex + 1
    } : {};
    const state = ({ status })=>[
            status?.currentStepIndex,
            status?.pauseConditions
        ];
    return statusWrite(rollout, {
        pauseConditions: null,
        ...onward
    }, state);
}
function promote(rollout) {
    if (rollout.status?.abort) throw (0,operations_operation/* refusal */.x5)(rollout, 'It is aborted.', 'Run `command: retry`, or deploy a fix.');
    if (refusalOf(rollout)) {
        throw (0,operations_operation/* refusal */.x5)(rollout, 'Its latest revision has no ReplicaSet, so there is nothing to promote.', 'Run `command: status` to see why.');
    }
    const isAnalysing = gatingRunsOf(rollout).some(isRunning);
    const writes = pauseReasonsOf(rollout).length > 0 && !isAnalysing ? [
        endPause(rollout)
    ] : [];
    if (rollout.spec?.paused) {
        writes.push((0,operations_operation/* mergeWrite */.Yk)(rollout, {
            spec: {
                paused: false
            }
        }, {
            subject,
            state: ({ spec })=>spec?.paused
        }));
    }
    if (writes.length > 0) return {
        summary: 'promoting',
        writes
    };
    if (isFullyPromoted(rollout)) return {
        summary: 'already promoted',
        writes
    };
    if (isAnalysing) throw (0,operations_operation/* refusal */.x5)(rollout, 'Its analysis is still running, and is never skipped.', operations_operation/* WAIT_FIRST */.pI);
    throw (0,operations_operation/* refusal */.x5)(rollout, 'It is not at a pause, so promoting it would skip a step.', operations_operation/* WAIT_FIRST */.pI);
}
function setAbort(rollout, abort) {
    return [
        statusWrite(rollout, {
            abort
        }, ({ status })=>[
                Boolean(status?.abort),
                status?.abortedAt
            ])
    ];
}
function abort(rollout) {
    if (rollout.status?.abort) return {
        summary: 'already aborted',
        writes: []
    };
    if (isFullyPromoted(rollout) || !rollout.status?.stableRS) {
        throw (0,operations_operation/* nothingToAbort */.dj)(rollout);
    }
    return {
        summary: 'aborting',
        writes: setAbort(rollout, true)
    };
}
/** Its controller replaces the pods that are older than this time, in whole seconds. A new template would start a release. */ function operations_restart(rollout, now) {
    const restartAt = new Date(now + 2000).toISOString().replace(/\.\d+/, '');
    const write = (0,restart/* restartWrite */.$)(rollout, {
        restartAt
    }, (live)=>live.spec?.restartAt);
    return {
        summary: 'restarting',
        writes: [
            write
        ]
    };
}
function operateArgoRollout(rollout, request, around) {
    if (request.command === 'sync') return undefined;
    const ref = templateSourceOf(rollout);
    const holder = ref ? around.find((object)=>(0,model_object/* idOf */.TH)(object) === (0,model_object/* idOf */.TH)(ref)) : rollout;
    if (!holder) throw (0,operations_operation/* missingWorkload */.gm)(rollout);
    // Its pause, or its hash, would be that of the template before.
    const lagsHolder = Number(rollout.status?.workloadObservedGeneration) < (holder.metadata.generation ?? 0);
    if (!hasObserved(rollout) || ref && lagsHolder) {
        throw (0,operations_operation/* notYetSeen */.zs)(rollout);
    }
    switch(request.command){
        case 'promote':
            return promote(rollout);
        case 'restart':
            return operations_restart(rollout, request.now());
        case 'abort':
            return abort(rollout);
        case 'retry':
            return rollout.status?.abort ? {
                summary: 'retrying',
                writes: setAbort(rollout, false)
            } : {
                summary: 'not aborted, so there is nothing to retry',
                writes: []
            };
        case 'rollback':
            return (0,operations_template/* rollBack */.Fu)(holder, (0,operations_template/* historyOf */.om)(rollout, around), ({ hash })=>hash === rollout.status?.currentPodHash, request.revision);
    }
}

;// CONCATENATED MODULE: ./src/projects/owned-field.js
// A field that a manifest may state and a controller also writes. `plan/owned-fields.ts` applies these rows.


function isWrittenBy({ managers }, { writers }) {
    return writers.some(({ name })=>managers.test(name));
}
/**
 * The controller's objects that hold the field, or undefined if it is free. Where they could not be listed, it is
 * enough that the controller wrote the field, and the list is empty.
 */ function holdersOf(controller, field, holds = (owner)=>controller.routedBy(owner).includes(field.live.metadata.name)) {
    const holders = field.release.filter((each)=>(0,model_object/* groupKindOf */.zo)(each) === controller.kind && each.metadata.namespace === field.live.metadata.namespace && holds(each));
    const isAssumed = !field.listed.includes(controller.kind) && isWrittenBy(controller, field);
    return holders.length > 0 || isAssumed ? holders : undefined;
}
/** The manifest's map, with those keys as they are live. */ function withLiveKeys({ stated, current }, keys) {
    const entriesOf = (map)=>Object.entries((0,model_field/* isRecord */.u4)(map) ? map : {});
    const entries = [
        ...entriesOf(stated).filter(([key])=>!keys.includes(key)),
        ...entriesOf(current).filter(([key])=>keys.includes(key))
    ];
    return Object.fromEntries(entries);
}
/** Every text in a value, at any depth. */ function textsIn(value) {
    if (typeof value === 'string') return [
        value
    ];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

;// CONCATENATED MODULE: ./src/projects/route-weights.js
// The weights that a controller moves in a route. A route's rules are one value to the server, so a manifest cannot
// leave just the weights out: they are copied from the live route.



const ROUTES = /^((HTTP|GRPC|TCP|TLS|UDP|Apisix)Route|VirtualService|VirtualRouter|TrafficSplit|TraefikService|HTTPProxy)\./;
const WEIGHT_ANNOTATION = /\/(canary-weight|backend-weights|actions\..+)$/;
const BACKEND_NAMES = [
    'destination.subset',
    'destination.host',
    'name',
    'service',
    'serviceName',
    'virtualNodeRef.name'
];
function route_weights_nameOf(backend) {
    const names = BACKEND_NAMES.map((path)=>(0,model_field/* valueAt */.fK)(backend, path.split('.')));
    return String(names.find((name)=>typeof name === 'string')).replace(/\..*/, '');
}
/** A controller may put `web-primary` and `web-canary` in the place of `web`. */ const baseNameOf = (backend)=>route_weights_nameOf(backend).replace(/-(primary|canary)$/, '');
function isWeighted(list) {
    return list.some((item)=>(0,model_field/* valueAt */.fK)(item, [
            'weight'
        ]) !== undefined);
}
/** The backends of a rule of any shape. */ function backendsIn(rule) {
    const lists = Object.values((0,model_field/* isRecord */.u4)(rule) ? rule : {}).filter((value)=>Array.isArray(value));
    return lists.filter(isWeighted).flat().map(route_weights_nameOf);
}
function withLiveWeights(stated, current) {
    return current.map((backend)=>{
        const own = stated.find((each)=>route_weights_nameOf(each) === route_weights_nameOf(backend));
        return (0,model_field/* isRecord */.u4)(own) ? {
            ...own,
            weight: (0,model_field/* valueAt */.fK)(backend, [
                'weight'
            ])
        } : backend;
    });
}
function keepInRules(stated, current, pacing) {
    const isAdded = (rule)=>pacing.added(rule);
    const own = current.filter((rule)=>!isAdded(rule));
    const rules = stated.filter((rule)=>!isAdded(rule)).map((rule, index)=>{
        const name = (0,model_field/* valueAt */.fK)(rule, [
            'name'
        ]);
        // Rules without a name may have moved, so the first live one with paced weights to give is taken.
        const candidates = [
            own[index],
            ...own
        ].filter((each)=>(0,model_field/* valueAt */.fK)(each, [
                'name'
            ]) === name);
        const kept = candidates.map((each)=>keepWeights(rule, each, pacing));
        return kept.find((each)=>!(0,external_node_util_.isDeepStrictEqual)(each, rule)) ?? rule;
    });
    return current.reduce((all, rule, index)=>isAdded(rule) ? [
            ...all.slice(0, index),
            rule,
            ...all.slice(index)
        ] : all, rules);
}
function keepWeights(stated, current, pacing) {
    if ((0,model_field/* isRecord */.u4)(stated) && (0,model_field/* isRecord */.u4)(current)) {
        return Object.fromEntries(Object.entries(stated).map(([key, value])=>[
                key,
                keepWeights(value, current[key], pacing)
            ]));
    }
    if (!Array.isArray(stated) || !Array.isArray(current)) return stated;
    if (!isWeighted(current)) return keepInRules(stated, current, pacing);
    const isSameSplit = (0,external_node_util_.isDeepStrictEqual)(new Set(stated.map(baseNameOf)), new Set(current.map(baseNameOf)));
    return isSameSplit && pacing.paces(current) ? withLiveWeights(stated, current) : stated;
}
/** `added` tells the rules that the controller puts into a route by itself. */ function routeWeights(controller, added = ()=>false) {
    const inRules = {
        kinds: ROUTES,
        at: [
            'spec.*'
        ],
        value (field) {
            const holders = holdersOf(controller, field);
            if (!holders) return field.stated;
            const routed = holders.flatMap((holder)=>controller.routedBy(holder));
            const isRouted = (backend)=>holders.length === 0 || routed.includes(route_weights_nameOf(backend)) || routed.includes(baseNameOf(backend));
            return keepWeights(field.stated, field.current, {
                paces: (backends)=>backends.filter(isRouted).length >= 2,
                added: (rule)=>added(rule, holders, field.stated)
            });
        }
    };
    const inAnnotations = {
        kinds: /^Ingress\.networking\.k8s\.io$/,
        at: [
            'metadata.annotations.*'
        ],
        value: (field)=>WEIGHT_ANNOTATION.test(field.path.at(-1)) && isWrittenBy(controller, field) ? field.current : field.stated
    };
    return [
        inRules,
        inAnnotations
    ];
}

;// CONCATENATED MODULE: ./src/projects/argo-rollouts/owned-fields.js
// What Argo Rollouts writes to the objects of a release.






const MANAGED_BY = 'argo-rollouts.argoproj.io/managed-by-rollouts';
const argoController = {
    kind: ARGO_ROLLOUT,
    managers: /^(rollouts-controller|argo-rollouts|gatewayapi.*)$/i,
    routedBy (rollout) {
        const { canary, blueGreen } = rollout.spec?.strategy ?? {};
        const services = [
            canary?.stableService,
            canary?.canaryService,
            blueGreen?.activeService,
            blueGreen?.previewService
        ];
        return textsIn([
            services,
            canary?.pingPong,
            canary?.trafficRouting
        ]);
    }
};
/** Whether the manifest's labels select other pods than the live ones, in which Argo's hash would match none. */ function selectsOtherPods({ stated, current }) {
    const labels = Object.entries((0,model_field/* isRecord */.u4)(stated) ? stated : {}).filter(([key])=>key !== ARGO_HASH);
    const shared = labels.filter(([key])=>(0,model_field/* valueAt */.fK)(current, [
            key
        ]) !== undefined);
    return labels.length > 0 && (shared.length === 0 || shared.some(([key, value])=>(0,model_field/* valueAt */.fK)(current, [
            key
        ]) !== value));
}
/** Without its hash on the active Service, Argo takes the next revision for a first one, and skips approval and analysis. */ function withHash(field) {
    const isNamed = (holdersOf(argoController, field)?.length ?? 0) > 0;
    // Argo takes its annotation and its hash away once no Rollout names the object.
    const isMarked = (0,model_object/* annotationOf */.lW)(field.live, MANAGED_BY) !== undefined || isWrittenBy(argoController, field);
    const isHeld = isNamed || isMarked && field.stated !== undefined && !selectsOtherPods(field);
    return isHeld && (field.stated ?? (0,model_field/* valueAt */.fK)(field.current, [
        ARGO_HASH
    ])) ? withLiveKeys(field, [
        ARGO_HASH
    ]) : field.stated;
}
/** With `workloadRef.scaleDown`, Argo scales down the Deployment that the Rollout replaces. */ function scaledDown(field) {
    const replaces = (rollout)=>{
        const source = templateSourceOf(rollout);
        const isKept = (0,model_field/* valueAt */.fK)(rollout.spec, [
            'workloadRef',
            'scaleDown'
        ]) === 'never';
        return source !== undefined && (0,model_object/* idOf */.TH)(source) === (0,model_object/* idOf */.TH)(field.live) && !isKept;
    };
    const isHeld = isWrittenBy(argoController, field) && holdersOf(argoController, field, replaces);
    return isHeld && field.stated ? field.current : field.stated;
}
/** Argo writes a Rollout back in its normal form with each revision. */ function inNormalForm({ path, stated, current, templateMarks }) {
    const key = path.at(-1);
    return (0,normal_form/* meansTheSame */.Y)({
        [key]: stated
    }, {
        [key]: current
    }, templateMarks) ? current : stated;
}
function isManagedRoute(rule, rollouts) {
    return rollouts.flatMap(({ spec })=>(0,model_field/* itemsOf */.S3)(spec?.strategy?.canary?.trafficRouting?.managedRoutes)).some(({ name })=>name === (0,model_field/* valueAt */.fK)(rule, [
            'name'
        ]));
}
const ARGO_FIELDS = [
    {
        kinds: /^Service$/,
        at: [
            'spec.selector'
        ],
        value: withHash
    },
    {
        kinds: /^DestinationRule\./,
        at: [
            'spec.subsets.*.labels'
        ],
        value: withHash
    },
    {
        kinds: /^Deployment\.apps$/,
        at: [
            'spec.replicas'
        ],
        value: scaledDown
    },
    {
        kinds: /^Rollout\.argoproj\.io$/,
        at: [
            'spec.template.*.*',
            'spec.strategy.*.*'
        ],
        value: inNormalForm
    },
    ...routeWeights(argoController, isManagedRoute)
];

;// CONCATENATED MODULE: ./src/projects/argo-rollouts/project.js







const project_NAME = 'an Argo Rollout';
const SERVICES = [
    'blueGreen.activeService',
    'blueGreen.previewService',
    'canary.stableService',
    'canary.canaryService'
];
const argoRollouts = {
    kinds: {
        [ARGO_ROLLOUT]: {
            rule: argoRollout,
            revisions: group_kinds/* REPLICA_SET */.ew,
            templateSource: templateSourceOf,
            links: [
                {
                    at: 'spec.workloadRef.name',
                    to: group_kinds/* DEPLOYMENT */.uH,
                    as: 'target'
                },
                {
                    at: 'spec.strategy.**.templateName',
                    to: 'AnalysisTemplate.argoproj.io',
                    as: 'source',
                    optional: true
                },
                ...SERVICES.map((field)=>({
                        at: `spec.strategy.${field}`,
                        to: 'Service',
                        as: 'backend'
                    }))
            ]
        },
        'AnalysisRun.argoproj.io': {
            rule: runToEnd
        },
        'Experiment.argoproj.io': {
            rule: runToEnd
        }
    },
    controller: argoController,
    ownedFields: ARGO_FIELDS,
    operate: (object, request, around)=>(0,model_object/* groupKindOf */.zo)(object) === ARGO_ROLLOUT ? operateArgoRollout(object, request, around) : undefined,
    operates: {
        promote: project_NAME,
        abort: project_NAME,
        retry: project_NAME,
        restart: project_NAME
    }
};

;// CONCATENATED MODULE: ./src/projects/flagger/canary.js
// Reading a Flagger Canary.

const CANARY = 'Canary.flagger.app';
const FLAGGER_MANAGER = /^flagger$/;
/** Flagger stops a DaemonSet with this node selector, which no node matches. */ const SCALE_TO_ZERO = 'flagger.app/scale-to-zero';
function targetOf(canary) {
    return (0,model_object/* workloadNamed */.hE)(canary, canary.spec?.targetRef);
}
function isTargetOf(canary, workload) {
    const target = targetOf(canary);
    return target !== undefined && (0,model_object/* idOf */.TH)(target) === (0,model_object/* idOf */.TH)(workload);
}

// EXTERNAL MODULE: ./src/model/duration.js
var duration = __webpack_require__(6130);
;// CONCATENATED MODULE: ./src/projects/flagger/primary.js
// Flagger serves requests from a copy of the target, the primary. Its hashes cannot be computed here, so what it has
// promoted is read from that copy.






const FLAGGER_MARKS = new RegExp(`^(${SCALE_TO_ZERO}|flagger-id)$`);
function primaryOf(ref) {
    return {
        ...ref,
        name: `${ref.name}-primary`
    };
}
/** Flagger releases a change to one of these as it does a new template. */ function trackedConfigMapsOf(canary) {
    return Object.keys(canary.status?.trackedConfigs ?? {}).filter((key)=>key.startsWith('configmap/')).map((key)=>(0,model_object/* beside */.vY)(canary, 'ConfigMap', key.slice('configmap/'.length)));
}
/** The copy has `-primary` after its label and after the names of its ConfigMaps and Secrets. */ function withoutSuffixes(workload) {
    return JSON.parse(JSON.stringify((0,pods/* templateOf */.kW)(workload) ?? {}).replace(/(-primary)+"/g, '"'));
}
/** Whether the primary has the target's template and config. Undefined where there is no primary to see. */ function isPromoted(target, view, configMaps = []) {
    const primary = view.get(primaryOf((0,model_object/* refOf */.H8)(target)));
    if (!primary || !(0,pods/* templateOf */.kW)(target)) return undefined;
    // A restart of the primary alone changes nothing that Flagger would release.
    const own = (0,pods/* templateOf */.kW)(target)?.metadata?.annotations ?? {};
    const added = Object.keys((0,pods/* templateOf */.kW)(primary)?.metadata?.annotations ?? {}).filter((name)=>!(name in own));
    const restarts = added.filter((name)=>/restart|reload/i.test(name)).map((name)=>({
            test: (key)=>key === name
        }));
    const isCopied = (ref)=>{
        const [config, copy] = [
            view.get(ref),
            view.get(primaryOf(ref))
        ];
        return !config || !copy || (0,external_node_util_.isDeepStrictEqual)((0,model_field/* valueAt */.fK)(config, [
            'data'
        ]), (0,model_field/* valueAt */.fK)(copy, [
            'data'
        ]));
    };
    return (0,normal_form/* meansTheSame */.Y)(withoutSuffixes(target), withoutSuffixes(primary), [
        FLAGGER_MARKS,
        ...restarts
    ]) && configMaps.every(isCopied);
}

;// CONCATENATED MODULE: ./src/projects/flagger/health.js
// A Flagger Canary. Its generation does not change on a release, and Flagger notices one only at its next interval.










const INTERVAL_MS = {
    default: 60_000,
    least: 10_000
};
const health_NOT_SEEN = 'waiting for Flagger to see the change';
const NOT_BEGUN = {
    code: 'no-controller',
    // Flagger also begins nothing while the primary is unready.
    healing: 'usually',
    title: 'Its target has changed, but Flagger has begun no analysis.',
    remedy: "Check that Flagger runs and watches this namespace, and look at the Canary's events."
};
function health_needs(canary, view) {
    const ref = targetOf(canary);
    if (!ref) return [];
    const target = ref.groupKind === group_kinds/* DEPLOYMENT */.uH ? view.get(ref) : undefined;
    const copied = [
        ref,
        ...trackedConfigMapsOf(canary)
    ].flatMap((each)=>[
            each,
            primaryOf(each)
        ]);
    return [
        ...copied,
        ...target ? (0,health_workload/* selected */.wH)(target, group_kinds/* REPLICA_SET */.ew) : []
    ];
}
function releaseOf(canary, view, pinned) {
    const ref = targetOf(canary);
    const target = ref && view.get(ref);
    const before = target && view.initial(target);
    return {
        canary,
        earlier: view.initial(canary) ?? pinned,
        target,
        view,
        isChanged: before !== undefined && !(0,normal_form/* meansTheSame */.Y)((0,pods/* templateOf */.kW)(before), (0,pods/* templateOf */.kW)(target), [
            FLAGGER_MARKS
        ]),
        promoted: target && isPromoted(target, view, trackedConfigMapsOf(canary))
    };
}
/** Whether the Canary entered its phase before the target got its template. */ function isAboutEarlierTemplate({ canary, earlier, target, view, isChanged }) {
    const enteredAt = (each)=>(0,model_object/* conditionOf */.rI)(each, 'Promoted')?.lastUpdateTime;
    if (isChanged && earlier.status?.phase === canary.status?.phase && enteredAt(earlier) === enteredAt(canary)) return true;
    // This tells of a change that was made before the run.
    return (target ? view.owned(target, group_kinds/* REPLICA_SET */.ew) : []).filter((set)=>(0,pods/* isSameTemplate */.te)((0,pods/* templateOf */.kW)(set), (0,pods/* templateOf */.kW)(target))).some(({ metadata })=>Date.parse(metadata.creationTimestamp ?? '') > Date.parse(enteredAt(canary) ?? ''));
}
function awaitFlagger({ canary }, waitedMs) {
    const interval = (0,duration/* parseDuration */.E)(String(canary.spec?.analysis?.interval)) ?? INTERVAL_MS.default;
    return (0,freshness/* waitBriefly */.N5)(health_NOT_SEEN, waitedMs, 2 * Math.max(interval, INTERVAL_MS.least) + freshness/* REACTION_MS */.jw);
}
function notBegun(release, waitedMs) {
    return awaitFlagger(release, waitedMs) ?? {
        state: 'progressing',
        message: health_NOT_SEEN,
        problems: [
            NOT_BEGUN
        ]
    };
}
/** The primary is awaited too: with `skipAnalysis`, Flagger reports success before its pods have started. */ function done({ target, promoted }, message) {
    return {
        state: 'ready',
        message,
        parts: target && promoted !== undefined ? [
            primaryOf((0,model_object/* refOf */.H8)(target))
        ] : []
    };
}
function judgeSuccess(release, phase, waitedMs) {
    const { canary, earlier, target, view, isChanged, promoted } = release;
    const isNewResult = earlier.status?.lastPromotedSpec !== canary.status?.lastPromotedSpec;
    const success = done(release, phase.toLowerCase());
    if (promoted ?? (isNewResult || !isChanged)) return success;
    const imagesIn = (workload)=>String(workload && (0,pods/* containersIn */.Kd)(workload).map(({ image })=>image));
    const runsOtherImages = imagesIn(target) !== imagesIn(target && view.get(primaryOf((0,model_object/* refOf */.H8)(target))));
    if (runsOtherImages || isChanged && !isNewResult) return notBegun(release, waitedMs);
    // A webhook may edit the primary in ways of its own, so a lesser difference is doubted only for a while.
    return awaitFlagger(release, waitedMs) ?? success;
}
function judgeFailure(release, waitedMs) {
    const { canary, earlier, isChanged, promoted } = release;
    // Flagger starts no analysis for a return to the promoted template, and stays Failed.
    if (promoted && (isChanged || earlier.status?.phase === 'Failed')) return done(release, 'back at the promoted revision');
    if (isAboutEarlierTemplate(release)) return notBegun(release, waitedMs);
    const problem = {
        code: 'analysis-failed',
        healing: 'never',
        title: 'The canary failed its analysis, and Flagger went back to the primary.',
        detail: (0,model_object/* conditionOf */.rI)(canary, 'Promoted')?.message,
        remedy: "Fix what the Canary's events name, and deploy again: Flagger does not try the same template again.",
        field: [
            'spec',
            'analysis'
        ]
    };
    return {
        state: 'failed',
        message: 'analysis failed',
        problems: [
            problem
        ]
    };
}
function flagger_health_judge(canary, view, { pinned, waitedMs }) {
    const { phase, canaryWeight = 0, iterations = 0 } = canary.status ?? {};
    const release = releaseOf(canary, view, pinned);
    const isSuccess = phase === 'Initialized' || phase === 'Succeeded';
    if (canary.spec?.suspend && !(isSuccess && release.promoted)) return {
        state: 'paused',
        message: 'paused by spec.suspend'
    };
    if (!phase) return {
        state: 'progressing',
        message: NO_ANSWER
    };
    if (isSuccess) return judgeSuccess(release, phase, waitedMs);
    if (phase === 'Failed') return judgeFailure(release, waitedMs);
    if (phase === 'WaitingPromotion' && !release.promoted && isAboutEarlierTemplate(release)) return notBegun(release, waitedMs);
    if (phase === 'Waiting' || phase === 'WaitingPromotion') return {
        state: 'paused',
        message: 'waiting for approval'
    };
    const message = `${String(phase).toLowerCase()}${canaryWeight ? `, weight ${canaryWeight}%` : ''}`;
    return {
        state: 'progressing',
        message,
        progress: canaryWeight + iterations
    };
}
const flaggerCanary = {
    needs: health_needs,
    judge: flagger_health_judge
};

;// CONCATENATED MODULE: ./src/projects/flagger/owned-fields.js
// What Flagger writes to the objects of a release.







const flaggerController = {
    kind: CANARY,
    managers: FLAGGER_MANAGER,
    reads: (live)=>(0,model_object/* groupKindOf */.zo)(live) === group_kinds/* DEPLOYMENT */.uH ? [
            primaryOf((0,model_object/* refOf */.H8)(live))
        ] : [],
    routedBy: ({ spec })=>textsIn(spec?.service?.name || spec?.targetRef?.name)
};
/** Flagger points the Service that has the Canary's name at its primary, and gives it the Canary's port. */ function isApex(field) {
    const selected = textsIn((0,model_field/* valueAt */.fK)(field.live.spec, [
        'selector'
    ]));
    return selected.some((value)=>value.endsWith('-primary')) && holdersOf(flaggerController, field) !== undefined;
}
function withFlaggersPorts(field) {
    if (!isApex(field) || !Array.isArray(field.stated)) return field.stated;
    return (0,model_field/* itemsOf */.S3)(field.stated).map((port)=>{
        const live = (0,model_field/* valueAt */.fK)(field.current, [
            {
                port: port.port
            }
        ]);
        return (0,model_field/* isRecord */.u4)(live) ? {
            ...port,
            name: live.name,
            targetPort: live.targetPort
        } : port;
    });
}
function isTarget(field) {
    return holdersOf(flaggerController, field, (canary)=>isTargetOf(canary, field.live)) !== undefined;
}
/** A number that is not the primary's is the user's change, which Flagger copies to the primary with its next promotion. */ function scaledByFlagger(field) {
    const { stated, current, live, release } = field;
    const primary = release.find((each)=>(0,model_object/* idOf */.TH)(each) === (0,model_object/* idOf */.TH)(primaryOf((0,model_object/* refOf */.H8)(live))));
    const isAutoscaled = release.some((each)=>isTargetOf(each, live) && (0,model_field/* valueAt */.fK)(each.spec, [
            'autoscalerRef'
        ]));
    const isNew = primary !== undefined && !isAutoscaled && (0,model_field/* valueAt */.fK)(primary.spec, [
        'replicas'
    ]) !== stated;
    return stated && !isNew && isWrittenBy(flaggerController, field) && isTarget(field) ? current : stated;
}
const FLAGGER_FIELDS = [
    {
        kinds: /^Service$/,
        at: [
            'spec.selector'
        ],
        value: (field)=>isApex(field) ? field.current : field.stated
    },
    {
        kinds: /^Service$/,
        at: [
            'spec.ports'
        ],
        value: withFlaggersPorts
    },
    {
        kinds: /^Deployment\.apps$/,
        at: [
            'spec.replicas'
        ],
        value: scaledByFlagger
    },
    {
        kinds: /^DaemonSet\.apps$/,
        at: [
            'spec.template.spec.nodeSelector'
        ],
        value (field) {
            if (isTarget(field)) return withLiveKeys(field, [
                SCALE_TO_ZERO
            ]);
            // Flagger owns the whole map, so leaving it out would keep the DaemonSet stopped after its Canary has gone.
            return field.stated ?? ((0,model_field/* valueAt */.fK)(field.current, [
                SCALE_TO_ZERO
            ]) ? {} : undefined);
        }
    },
    ...routeWeights(flaggerController)
];

;// CONCATENATED MODULE: ./src/projects/flagger/under-flagger.js
// A Canary's target. Flagger keeps it at zero between releases, so its own status does not say what serves requests.






/** Flagger puts no label on a target, but it scales it. Other workloads cost no extra request. */ function mayBeTarget(workload, view) {
    const managers = [
        workload,
        view.initial(workload)
    ].flatMap((each)=>each?.metadata.managedFields ?? []);
    const isPrimary = workload.metadata.ownerReferences?.some(({ kind })=>kind === 'Canary');
    return !isPrimary && managers.some(({ manager = '' })=>FLAGGER_MANAGER.test(manager));
}
function interestsOf(workload, view) {
    if (!mayBeTarget(workload, view)) return [];
    return [
        {
            groupKind: CANARY,
            namespace: workload.metadata.namespace
        },
        primaryOf((0,model_object/* refOf */.H8)(workload))
    ];
}
function isStopped(workload) {
    return (0,model_field/* valueAt */.fK)(workload.spec, [
        'replicas'
    ]) === 0 || SCALE_TO_ZERO in ((0,pods/* templateOf */.kW)(workload)?.spec?.nodeSelector ?? {});
}
function judgeTarget(workload, view, own) {
    const { namespace } = workload.metadata;
    const canary = view.list(CANARY, namespace).find((each)=>isTargetOf(each, workload));
    const promoted = view.sees(CANARY, namespace) ? undefined : isPromoted(workload, view);
    if (!canary && promoted === undefined) return own;
    const notes = own.notes?.filter((note)=>note !== health_workload/* SCALED_TO_ZERO */.eY);
    const health = isStopped(workload) && own.state === 'ready' ? {
        ...own,
        message: 'scaled to zero by Flagger',
        notes,
        warnings: []
    } : own;
    if (canary) return {
        ...health,
        parts: [
            (0,model_object/* refOf */.H8)(canary)
        ]
    };
    // Without the right to list Canaries, only the primary tells of a promotion.
    if (promoted) return {
        ...health,
        parts: [
            primaryOf((0,model_object/* refOf */.H8)(workload))
        ]
    };
    return health.state === 'ready' ? {
        ...health,
        state: 'progressing',
        message: 'waiting for Flagger to promote it'
    } : health;
}
function underFlagger(rule) {
    return {
        ...rule,
        needs: (workload, view)=>[
                ...rule.needs?.(workload, view) ?? [],
                ...interestsOf(workload, view)
            ],
        judge (workload, view, expected) {
            const own = rule.judge(workload, view, expected);
            return mayBeTarget(workload, view) ? judgeTarget(workload, view, own) : own;
        }
    };
}

;// CONCATENATED MODULE: ./src/projects/flagger/project.js






const flagger = {
    kinds: {
        [CANARY]: {
            rule: flaggerCanary,
            links: [
                {
                    at: 'spec.targetRef.name',
                    to: group_kinds/* DEPLOYMENT */.uH,
                    as: 'target'
                }
            ]
        }
    },
    wrapWorkloadRule: underFlagger,
    controller: flaggerController,
    ownedFields: FLAGGER_FIELDS,
    templateMarks: FLAGGER_MARKS
};

// EXTERNAL MODULE: ./src/projects/helm/annotations.js
var helm_annotations = __webpack_require__(6148);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/generated.js
var generated = __webpack_require__(2457);
// EXTERNAL MODULE: ./src/model/managed-fields.js
var managed_fields = __webpack_require__(9803);
;// CONCATENATED MODULE: ./src/projects/helm/passwords.js
// `helm template` cannot look up the live Secret, so a chart that generates a password renders a new one each time.







function isFromChart({ object, renderedByHelm }) {
    const labels = object.metadata.labels ?? {};
    const managedBy = labels['app.kubernetes.io/managed-by'] ?? labels.heritage;
    return Boolean(renderedByHelm) || managedBy === 'Helm' || 'helm.sh/chart' in labels;
}
/** On the live Secret, only an annotation by hand counts. Ours is left from a manifest that no longer has it. */ function isMeantToRotate(object, live) {
    const isOurs = (0,model_field/* valueAt */.fK)((0,managed_fields/* fieldsOf */.Pf)((0,managed_fields/* ourEntry */.bw)(live)), [
        'f:metadata',
        'f:annotations',
        `f:${annotations/* ANNOTATIONS */.BC.rotate}`
    ]);
    return (0,model_object/* isAnnotatedTrue */.t1)(object, annotations/* ANNOTATIONS */.BC.rotate) || (0,model_object/* isAnnotatedTrue */.t1)(live, annotations/* ANNOTATIONS */.BC.rotate) && !isOurs;
}
/** A short random value may spell a word by chance. It still has the length that its generator gives. */ function regeneratedKeys(live, rendered) {
    const [stored, fresh] = [
        (0,generated/* generatedKeysOf */.Jp)(live),
        (0,generated/* generatedKeysOf */.Jp)(rendered)
    ];
    return [
        ...new Set([
            ...fresh,
            ...stored
        ])
    ].filter((key)=>{
        const [before, after] = [
            live.data?.[key],
            rendered.data?.[key]
        ];
        if (typeof before !== 'string' || typeof after !== 'string' || before === after) return false;
        const isSameLength = Buffer.byteLength(before, 'base64') === Buffer.byteLength(after, 'base64');
        return stored.includes(key) && fresh.includes(key) || (0,generated/* namesPassword */.mX)(key) && isSameLength;
    });
}
/** The cause for which a rendered Secret must not be applied, if there is one. */ function replacedPasswords(manifest, live) {
    const { object } = manifest;
    if (!isFromChart(manifest) || isMeantToRotate(object, live)) return [];
    const keys = regeneratedKeys(live, object);
    const [first] = keys;
    if (first === undefined) return [];
    const { namespace, name } = object.metadata;
    const [inData, inText] = [
        'data',
        'stringData'
    ].map((field)=>(0,fault/* about */.Cv)(manifest, [
            field,
            first
        ]));
    return [
        {
            code: 'generated-secret',
            title: `It would replace the generated ${(0,words/* listSome */.XT)(keys.map((key)=>`\`${key}\``))} with a new value. A database would still expect the old one.`,
            remedy: 'To keep it, render with `helm template --dry-run=server --take-ownership`, or pass the current value to the chart. ' + `To rotate it on purpose, run \`kubectl -n ${namespace} annotate secret ${name} ${annotations/* ANNOTATIONS */.BC.rotate}=true\`, deploy, and remove that annotation.`,
            ...(inText?.location?.line ?? 0) > (inData?.location?.line ?? 0) ? inText : inData
        }
    ];
}

;// CONCATENATED MODULE: ./src/projects/helm/project.js


const helm = {
    deployer: {
        name: 'Helm',
        managers: /^helm(file)?$/i,
        writesOnce: true
    },
    hookOf: helm_annotations/* helmHookOf */.bY,
    isOfRelease: helm_annotations/* isOfHelmRelease */.jF,
    chartReleaseOf: (live)=>(0,helm_annotations/* helmReleaseOf */.n_)(live)?.name,
    keeps: helm_annotations/* helmKeeps */.Dh,
    refuses: replacedPasswords
};

;// CONCATENATED MODULE: ./src/projects/injectors.js
// Whatever fills in a manifest's empty placeholder: cert-manager's cainjector, an operator, a Job or a person.
/** `Cg==`, a line break, is what kubebuilder used to write. */ function unlessBlank({ stated, current, writers }) {
    const isBlank = typeof stated === 'string' && Buffer.from(stated, 'base64').toString().trim() === '';
    return isBlank && current && writers.length > 0 ? current : stated;
}
const injectors = {
    ownedFields: [
        {
            kinds: /WebhookConfiguration\.admissionregistration\./,
            at: [
                'webhooks.*.clientConfig.caBundle'
            ],
            value: unlessBlank
        },
        {
            kinds: /^CustomResourceDefinition\./,
            at: [
                'spec.conversion.webhook.clientConfig.caBundle'
            ],
            value: unlessBlank
        },
        {
            kinds: /^APIService\./,
            at: [
                'spec.caBundle'
            ],
            value: unlessBlank
        },
        {
            kinds: /^Secret$/,
            at: [
                'data.*'
            ],
            value: unlessBlank
        },
        {
            kinds: /^ConfigMap$/,
            at: [
                'data.*'
            ],
            // An empty setting is often meant, so a person's edit of one is undone like any other.
            value: ({ stated, current, writers })=>stated === '' && writers.some(({ isByHand })=>!isByHand) ? current : stated
        }
    ]
};

;// CONCATENATED MODULE: ./src/projects/kruise/abort.js
// Kruise has no flag to abort a release. It cancels one when the stable template is back.






const ADVANCED_DAEMON_SET = 'DaemonSet.apps.kruise.io';
/** When the pod got its revision. An update in place keeps the pod. */ function revisedAt(pod) {
    const { updateTimestamp } = jsonAnnotation(pod, 'apps.kruise.io/inplace-update-state');
    return Date.parse(typeof updateTimestamp === 'string' ? updateTimestamp : pod.metadata.creationTimestamp ?? '');
}
/** Kruise records no stable revision for a DaemonSet, so it is taken from a pod that is older than the release. */ function revisionBeforeRelease(rollout, pods) {
    const began = Date.parse((0,model_object/* conditionOf */.rI)(rollout, 'Progressing')?.lastTransitionTime ?? '');
    const [oldest] = pods.filter((pod)=>revisedAt(pod) <= began).sort((a, b)=>revisedAt(a) - revisedAt(b));
    return oldest?.metadata.labels?.['controller-revision-hash'];
}
function abort_stableHashOf(workload, rollout, around) {
    if ((0,model_object/* groupKindOf */.zo)(workload) !== ADVANCED_DAEMON_SET) {
        return shortHash(workload.metadata.labels?.[KRUISE.stableRevision] ?? stepStatusOf(rollout).stableRevision);
    }
    if (rollout.status?.phase !== 'Progressing') throw (0,operations_operation/* notYetSeen */.zs)(workload);
    return shortHash(revisionBeforeRelease(rollout, around.filter(({ kind })=>kind === 'Pod')));
}
/**
 * Kruise may take the stable template for yet another release, and pause at its first step with the aborted pods still
 * running. It always does for a DaemonSet, and for other workloads once every pod is new. That release is skipped to its end.
 */ function skipSteps(rollout, stableHash) {
    const reason = progressReasonOf(rollout);
    if (reason !== 'Initializing' && reason !== 'InRolling') return {
        summary: 'going back to the stable revision',
        writes: []
    };
    const subject = (live)=>shortHash(stepStatusOf(live).canaryRevision);
    // Before its first pause the release does not control the partition yet, and would end without lifting it.
    const isPaused = reason === 'InRolling' && stepStatusOf(rollout).currentStepState === 'StepPaused';
    if (!isPaused || subject(rollout) !== stableHash) return undefined;
    const canaryStatus = {
        currentStepIndex: kruiseStepsOf(rollout).length,
        nextStepIndex: -1,
        currentStepState: 'Completed'
    };
    const state = (live)=>stepStatusOf(live).currentStepState === 'Completed';
    const write = (0,operations_operation/* mergeWrite */.Yk)(rollout, {
        status: {
            canaryStatus
        }
    }, {
        subject,
        state
    }, 'status');
    // Kruise overwrites the whole status with the one that it last read, so the write may have to be sent again.
    return {
        summary: 'skipping the steps of the stable revision',
        writes: [
            write
        ],
        next: untilCancelled(rollout, stableHash)
    };
}
function untilCancelled(rollout, stableHash) {
    return {
        object: rollout,
        plan: (live)=>skipSteps(live, stableHash)
    };
}
/** Kruise's webhook sets this with each new template, and a cancelled blue-green release waits forever behind it. */ function liftPartition(cloneSet, { template }) {
    const isSet = ({ spec })=>(0,model_field/* valueAt */.fK)(spec, [
            'updateStrategy',
            'partition'
        ]) !== undefined;
    return {
        ...(0,operations_operation/* mergeWrite */.Yk)(cloneSet, {
            spec: {
                updateStrategy: {
                    partition: null
                }
            }
        }, {
            state: isSet
        }),
        isDue: (live)=>(0,operations_template/* hasTemplate */.rJ)(live, template) && isSet(live),
        landed: (live)=>!isSet(live)
    };
}
function abort_abort(workload, rollout, around) {
    if (!isMidRelease(workload)) throw (0,operations_operation/* nothingToAbort */.dj)(workload);
    const hash = abort_stableHashOf(workload, rollout, around);
    const revision = (0,operations_template/* historyOf */.om)(workload, around).find((each)=>each.hash === hash);
    if (!revision) throw (0,operations_operation/* refusal */.x5)(workload, 'Its stable revision is no longer kept.', 'Deploy the version that you want.');
    const operation = (0,operations_template/* hasTemplate */.rJ)(workload, revision.template) ? {
        summary: 'already aborted',
        writes: []
    } : {
        summary: 'aborting',
        writes: (0,operations_template/* restore */.PF)(workload, revision)
    };
    if ((0,model_object/* groupKindOf */.zo)(workload) === group_kinds/* DEPLOYMENT */.uH) return operation;
    if (rollout.spec?.strategy?.blueGreen) return {
        ...operation,
        writes: [
            ...operation.writes,
            liftPartition(workload, revision)
        ]
    };
    if ((0,model_object/* annotationOf */.lW)(rollout, 'rollouts.kruise.io/rollback-in-batch') === 'true') return operation;
    return {
        ...operation,
        next: untilCancelled(rollout, hash)
    };
}

;// CONCATENATED MODULE: ./src/projects/kruise/operations.js
// Driving the steps of the Kruise Rollout that stages a workload.






function operations_subject(rollout) {
    const { canaryRevision, updatedRevision } = stepStatusOf(rollout);
    return canaryRevision ?? updatedRevision;
}
function stepOf(rollout) {
    const { currentStepIndex, currentStepState } = stepStatusOf(rollout);
    return [
        currentStepIndex,
        currentStepState
    ];
}
function operations_promote(workload, rollout) {
    if (!isMidRelease(workload)) return {
        summary: 'no step is left to promote',
        writes: []
    };
    if (rollout.status?.phase !== 'Progressing' || !(0,model_object/* isObserved */.XJ)(rollout) || !hasSeen(rollout, workload)) {
        throw (0,operations_operation/* notYetSeen */.zs)(workload);
    }
    const writes = [];
    if (isAtSteps(rollout) && stepStatusOf(rollout).currentStepState === 'StepPaused') {
        const status = {
            [stepStatusKeyOf(rollout)]: {
                currentStepState: 'StepReady'
            }
        };
        writes.push((0,operations_operation/* mergeWrite */.Yk)(rollout, {
            status
        }, {
            subject: operations_subject,
            state: stepOf
        }, 'status'));
    }
    if (rollout.spec?.strategy?.paused) {
        const body = {
            spec: {
                strategy: {
                    paused: false
                }
            }
        };
        writes.push((0,operations_operation/* mergeWrite */.Yk)(rollout, body, {
            subject: operations_subject,
            state: ({ spec })=>spec?.strategy?.paused
        }));
    }
    if (writes.length === 0) throw (0,operations_operation/* refusal */.x5)(workload, 'Its release is not at a pause.', operations_operation/* WAIT_FIRST */.pI);
    return {
        summary: 'promoting',
        writes
    };
}
function readsForStaged(workload, { command }) {
    if (!isMarkedByKruise(workload) || command === 'rollback') return [];
    const needsPods = command === 'abort' && (0,model_object/* groupKindOf */.zo)(workload) === ADVANCED_DAEMON_SET;
    return [
        {
            groupKind: KRUISE_ROLLOUT,
            namespace: workload.metadata.namespace
        },
        ...needsPods ? (0,health_workload/* selected */.wH)(workload, 'Pod') : []
    ];
}
function operateStaged(workload, request, around) {
    // Kruise pauses a Deployment in mid-release, and still notices its template going back.
    if (request.command === 'rollback') return isMidRelease(workload) ? (0,operations_template/* undo */.tN)(workload, request, around) : undefined;
    const rollout = rolloutOf(workload, around.filter((object)=>(0,model_object/* groupKindOf */.zo)(object) === KRUISE_ROLLOUT));
    if (!rollout || !isManaging(rollout)) return undefined;
    if (request.command === 'promote') return operations_promote(workload, rollout);
    return request.command === 'abort' ? abort_abort(workload, rollout, around) : undefined;
}

;// CONCATENATED MODULE: ./src/projects/kruise/owned-fields.js
// In the middle of a release, Kruise paces a workload and its requests through fields that a manifest may also set.






const SURGE = [
    'strategy.type',
    'strategy.rollingUpdate.maxSurge',
    'strategy.rollingUpdate.maxUnavailable'
];
const PACE = [
    'partition',
    'paused'
].flatMap((name)=>[
        `updateStrategy.${name}`,
        `updateStrategy.rollingUpdate.${name}`
    ]);
const UPDATE_SURGE = [
    'updateStrategy.maxSurge',
    'updateStrategy.maxUnavailable'
];
/** Under `spec`. */ function fieldsHeld(live) {
    const isBlueGreen = (0,model_object/* annotationOf */.lW)(live, KRUISE.originalStrategy) !== undefined;
    const isPartitioned = (0,model_object/* annotationOf */.lW)(live, KRUISE.strategy) !== undefined;
    if (!isMidRelease(live) && !isBlueGreen && !isPartitioned) return [];
    if ((0,model_object/* groupKindOf */.zo)(live) !== group_kinds/* DEPLOYMENT */.uH) return [
        ...PACE,
        ...isBlueGreen ? [
            'minReadySeconds',
            ...UPDATE_SURGE
        ] : []
    ];
    if (isBlueGreen) return [
        'paused',
        ...SURGE,
        'minReadySeconds',
        'progressDeadlineSeconds'
    ];
    return [
        'paused',
        ...isPartitioned ? SURGE : []
    ];
}
/** A Service selects the stable pods by one of these while requests are split. */ const REVISION_LABELS = [
    'pod-template-hash',
    'controller-revision-hash'
];
const kruiseController = {
    kind: KRUISE_ROLLOUT,
    managers: /^kruise-rollouts?$/,
    routedBy: ({ spec })=>textsIn([
            'canary',
            'blueGreen'
        ].map((style)=>(0,model_field/* valueAt */.fK)(spec, [
                'strategy',
                style,
                'trafficRoutings'
            ])))
};
/** For a step that matches requests, Kruise adds rules that lead to its own copy of the Service. */ function isAddedRule(rule, _rollouts, stated) {
    const backends = backendsIn(rule);
    return backends.length > 0 && backends.every((name)=>name.endsWith('-canary') && !textsIn(stated).includes(name));
}
const KRUISE_FIELDS = [
    {
        kinds: /^(Deployment|StatefulSet|DaemonSet|CloneSet)\./,
        at: [
            'paused',
            'minReadySeconds',
            'progressDeadlineSeconds',
            ...SURGE,
            ...PACE,
            ...UPDATE_SURGE
        ].map((field)=>`spec.${field}`),
        value: ({ path, stated, current, live })=>stated !== undefined && fieldsHeld(live).some((field)=>`spec.${field}` === (0,model_field/* formatPath */.jV)(path)) ? current : stated
    },
    {
        kinds: /^Service$/,
        at: [
            'spec.selector'
        ],
        value: (field)=>field.stated && holdersOf(kruiseController, field) ? withLiveKeys(field, REVISION_LABELS) : field.stated
    },
    ...routeWeights(kruiseController, isAddedRule)
];

;// CONCATENATED MODULE: ./src/projects/kruise/stored-steps.js
// Kruise writes a Rollout back with `pause: {}` in each step. That is no edit, and no reason to apply it again.


function withPauses(steps) {
    return (0,model_field/* itemsOf */.S3)(steps).map((step)=>({
            pause: {},
            ...step
        }));
}
const STORED_STEPS = {
    kinds: /^Rollout\.rollouts\.kruise\.io$/,
    at: [
        'spec.strategy.*.steps'
    ],
    value: ({ stated, current })=>(0,external_node_util_.isDeepStrictEqual)(withPauses(stated), current) ? current : stated
};

;// CONCATENATED MODULE: ./src/projects/kruise/under-kruise.js
// A workload whose release a Kruise Rollout may be staging. Its own status then means little.









/** How long Kruise gets to see that a blocked release has been reverted. */ const UNBLOCK_MS = 30_000;
function under_kruise_interestsOf(workload) {
    if (!isMarkedByKruise(workload)) return [];
    const { namespace, name } = workload.metadata;
    const canary = {
        groupKind: group_kinds/* DEPLOYMENT */.uH,
        namespace,
        selector: {
            matchLabels: {
                [KRUISE.canaryOf]: name
            }
        }
    };
    const mayHaveCanary = (0,model_object/* groupKindOf */.zo)(workload) === group_kinds/* DEPLOYMENT */.uH && isMidRelease(workload);
    return [
        {
            groupKind: KRUISE_ROLLOUT,
            namespace
        },
        ...mayHaveCanary ? [
            canary
        ] : []
    ];
}
/** In the canary style, the new pods belong to a second Deployment. */ function allCanariesOf(workload, view) {
    if ((0,model_object/* groupKindOf */.zo)(workload) !== group_kinds/* DEPLOYMENT */.uH) return [];
    return view.list(group_kinds/* DEPLOYMENT */.uH, workload.metadata.namespace).filter(({ metadata })=>metadata.labels?.[KRUISE.canaryOf] === workload.metadata.name);
}
/** Those of the present template. Their pod metadata may be patched. */ function canariesOf(workload, view) {
    return allCanariesOf(workload, view).filter(({ spec })=>(0,pods/* isSameTemplate */.te)({
            spec: spec?.template.spec
        }, {
            spec: workload.spec?.template.spec
        }));
}
function podsText(workload, rollout, groups) {
    const extra = jsonAnnotation(workload, KRUISE.extraStatus);
    const share = jsonAnnotation(workload, KRUISE.strategy).partition ?? shareOf(rollout && rollout_health_currentStepOf(rollout));
    const { desiredNumberScheduled: nodes } = workload.status ?? {};
    const due = Number(extra.expectedUpdatedReplicas) || podsAt(share, workload.spec?.replicas ?? nodes ?? 1);
    const ready = groups.length > 0 ? (0,pods/* podsIn */.Y4)(groups, 'new').filter(pods/* isReady */.i_).length : Number(extra.updatedReadyReplicas);
    return due > 0 ? (0,health_workload/* podMessage */.Ft)(ready || 0, due, (0,health_workload/* runningOldPods */.b$)(groups).length) : '';
}
function duringRelease(workload, view, own, stage, rollout) {
    const canaries = canariesOf(workload, view);
    const isDeployment = (0,model_object/* groupKindOf */.zo)(workload) === group_kinds/* DEPLOYMENT */.uH;
    // Kruise's own patches keep raising the generation, so a new ReplicaSet is known by its template alone.
    const ownGroups = isDeployment ? (0,health_workload/* groupsByReplicaSet */.uA)(workload, view, (set)=>(0,pods/* isSameTemplate */.te)(set.spec?.template, workload.spec?.template)) : own.groups ?? [];
    const groups = [
        ...canaries.flatMap((canary)=>(0,health_workload/* groupsByReplicaSet */.uA)(canary, view, ()=>true)),
        ...ownGroups
    ];
    const message = [
        stage.message,
        podsText(workload, rollout, groups)
    ].filter(Boolean).join(', ');
    // The native controller is switched off, so a Deployment's own conditions are from before.
    const problems = [
        ...canaries.filter(model_object/* isObserved */.XJ).flatMap((canary)=>(0,health_deadline/* deadlineOf */.G)(canary) ?? []),
        ...isDeployment ? [] : own.problems ?? []
    ];
    const isPaused = stage.state === 'paused' && (isDeployment || (0,model_object/* isObserved */.XJ)(workload));
    const unfailed = isPaused ? pausedOnceReady(groups) : 'progressing';
    const state = problems.some(({ healing })=>healing === 'never') ? 'failed' : unfailed;
    return {
        ...stage,
        state,
        message,
        groups,
        problems,
        recheckInMs: own.recheckInMs
    };
}
/** Whether this run put the stable template back, so that a cancelled release is what it asked for. */ function isOurRevert(workload, view, { written, operation }) {
    const isUndo = operation?.command === 'abort' || operation?.command === 'rollback';
    return isUndo || written && isMidRelease(view.initial(workload));
}
function cancelled(rollout, own) {
    return {
        state: 'failed',
        message: 'the release was cancelled',
        groups: own.groups,
        problems: [
            {
                code: 'rollout-aborted',
                healing: 'never',
                title: 'The release was cancelled, and the workload is back at its stable revision.',
                detail: (0,model_object/* conditionOf */.rI)(rollout, 'Progressing')?.message,
                remedy: 'Find out who put the stable template back, then deploy again.'
            }
        ]
    };
}
function isBlocked(rollout) {
    return rollout !== undefined && isAtSteps(rollout) && /please rollback first/.test(String(rollout.status?.message));
}
/** A blue-green release takes no further template. If it was blocked before our write, that write may be the way back. */ function blocked(rollout, view, expected, groups) {
    const { written, operation, waitedMs } = expected;
    const mayBeStale = (written || operation !== undefined) && isBlocked(view.initial(rollout));
    const waiting = mayBeStale ? (0,freshness/* waitBriefly */.N5)(NOT_SEEN, waitedMs, UNBLOCK_MS) : undefined;
    if (waiting) return {
        ...waiting,
        groups
    };
    const problem = {
        code: 'release-blocked',
        title: 'Kruise does not release this template, because a blue-green release of another one is under way.',
        detail: rollout.status?.message,
        remedy: operation?.command === 'abort' ? 'The stable template is back, but Kruise has not noticed. Delete the Rollout, then deploy again.' : 'Run `command: abort` to go back to the stable revision, then deploy again.'
    };
    return {
        state: 'failed',
        message: 'blocked by the release before',
        groups,
        problems: [
            problem
        ]
    };
}
function under_kruise_judge(workload, view, expected, own) {
    const { namespace } = workload.metadata;
    const rollout = rolloutOf(workload, view.list(KRUISE_ROLLOUT, namespace));
    const waiting = (message)=>duringRelease(workload, view, own, {
            state: 'progressing',
            message
        }, rollout);
    // Kruise removes its annotation at the start of finalising, while the workload is still paused.
    const began = isMidRelease(expected.pinned) || isMidRelease(workload);
    if (began && !view.sees(KRUISE_ROLLOUT, namespace)) {
        if (!isMidRelease(workload) && own.state !== 'paused') return own;
        const warnings = [
            'Its Kruise Rollout cannot be read, so a pause for approval looks like progress.'
        ];
        return {
            ...waiting('released by Kruise'),
            warnings
        };
    }
    if (!rollout || !isManaging(rollout)) return isMidRelease(workload) ? waiting('waiting for Kruise to stop managing it') : own;
    if (isBlocked(rollout)) return blocked(rollout, view, expected, waiting(NOT_SEEN).groups);
    const isReleasing = rollout.status?.phase === 'Progressing';
    // After an update that bypassed Kruise, the generation that it has seen can stay old for good.
    const isFresh = (0,model_object/* isObserved */.XJ)(rollout) && (!began || hasSeen(rollout, expected.pinned));
    if (isReleasing && isFresh) return duringRelease(workload, view, own, releaseHealth(rollout), rollout);
    if (isReleasing || isMidRelease(workload) || began && !isFresh) return waiting(NOT_SEEN);
    if (!began) return own;
    if ((0,model_object/* conditionOf */.rI)(rollout, 'Succeeded')?.status === 'False' && !isOurRevert(workload, view, expected)) {
        return cancelled(rollout, own);
    }
    // Kruise lifts the partition at the end of a release, so old pods behind it are not a declared state.
    const isHeldBack = (0,model_object/* groupKindOf */.zo)(workload) !== group_kinds/* DEPLOYMENT */.uH && own.state === 'ready' && (0,health_workload/* runningOldPods */.b$)(own.groups ?? []).length > 0;
    // A canary serves until the garbage collector has removed it, which comes after the end of the release.
    const hasCanary = allCanariesOf(workload, view).some((canary)=>!(0,model_object/* isDeleting */.p8)(canary));
    return own.state === 'paused' || isHeldBack || own.state === 'ready' && hasCanary ? {
        ...own,
        state: 'progressing',
        message: 'finishing the release',
        notes: []
    } : own;
}
/** A workload without Kruise's label or annotation is judged by `rule` alone, and costs no request. */ function underKruise(rule) {
    return {
        needs: (workload, view)=>[
                ...rule.needs?.(workload, view) ?? [],
                ...under_kruise_interestsOf(workload)
            ],
        judge (workload, view, expected) {
            const own = rule.judge(workload, view, expected);
            const isMarked = isMarkedByKruise(workload) || isMarkedByKruise(expected.pinned);
            return isMarked ? under_kruise_judge(workload, view, expected, own) : own;
        }
    };
}

;// CONCATENATED MODULE: ./src/projects/kruise/project.js









const kruise_project_NAME = 'a workload under a Kruise Rollout';
const kruise = {
    kinds: {
        [KRUISE_ROLLOUT]: {
            rule: kruiseRollout,
            staged: (object)=>workloadOf(object),
            hasTakenUp: isMarkedByKruise,
            links: [
                {
                    at: 'spec.**.workloadRef.name',
                    to: group_kinds/* DEPLOYMENT */.uH,
                    as: 'target'
                }
            ]
        },
        ...KRUISE_WORKLOADS,
        'BroadcastJob.apps.kruise.io': {
            rule: runToEnd
        }
    },
    wrapWorkloadRule: underKruise,
    controller: kruiseController,
    ownedFields: [
        ...KRUISE_FIELDS,
        STORED_STEPS
    ],
    readsFor: readsForStaged,
    operate: operateStaged,
    operates: {
        promote: kruise_project_NAME,
        abort: kruise_project_NAME
    }
};

;// CONCATENATED MODULE: ./src/projects/credentials.js
/** Each provider of a store or issuer names its credentials in its own way, so any name in it may be theirs. */ const CREDENTIAL_LINKS = [
    'Secret',
    'ConfigMap',
    'ServiceAccount'
].flatMap((to)=>[
        'name',
        'secretName'
    ].map((field)=>({
            at: `spec.**.${field}`,
            to,
            as: 'credential',
            optional: true
        })));

;// CONCATENATED MODULE: ./src/projects/external-secrets.js
// External Secrets. Its `Ready` condition names no generation, and is true even where no Secret was written.







const ready = answeredBy('Ready');
/** `syncedResourceVersion` is the generation that was last synced, a hyphen and a hash. */ function isSyncBehind({ metadata, status }) {
    return parseInt(String((0,model_field/* valueAt */.fK)(status, [
        'syncedResourceVersion'
    ]))) < (metadata.generation ?? 0);
}
/** Such an ExternalSecret is synced once, and later changes to its spec are ignored. */ function syncsOnce({ kind, spec }) {
    const policy = (0,model_field/* valueAt */.fK)(spec, [
        'refreshPolicy'
    ]);
    const hasNoInterval = /^[0hms]+$/.test(String((0,model_field/* valueAt */.fK)(spec, [
        'refreshInterval'
    ])));
    return kind === 'ExternalSecret' && (policy === 'CreatedOnce' || policy !== 'OnChange' && hasNoInterval);
}
function missingTarget(detail) {
    return {
        state: 'progressing',
        message: 'its target does not exist',
        problems: [
            {
                code: 'condition-failed',
                healing: 'might',
                title: 'Nothing was synced, because the target that it merges into does not exist.',
                detail,
                remedy: 'Create the target first, or use `creationPolicy: Owner`.',
                field: [
                    'spec',
                    'target',
                    'creationPolicy'
                ]
            }
        ]
    };
}
const synced = {
    judge (object, view, expected) {
        const { status, reason = '', message } = (0,model_object/* conditionOf */.rI)(object, 'Ready') ?? {};
        if (status !== 'True') return ready.judge(object, view, expected);
        const isBehind = isSyncBehind(object);
        if (isBehind && !syncsOnce(object)) {
            return unanswered(health_workload/* NOT_OBSERVED */.Dm, 'Its controller has not synced its current spec.', expected.waitedMs);
        }
        if (/^(?:Secret|Resource)Missing$/.test(reason)) return missingTarget(message);
        if (/^(?:Secret|Resource)Deleted$/.test(reason)) {
            const warnings = [
                'The provider returned no data, so its target was deleted, as `deletionPolicy` asks.'
            ];
            return {
                state: 'applied',
                message: 'its target was deleted',
                warnings
            };
        }
        // A status that names the generation needs no time to change.
        const isDated = (0,model_field/* valueAt */.fK)(object.status, [
            'syncedResourceVersion'
        ]) !== undefined;
        const health = ready.judge(object, view, {
            ...expected,
            written: expected.written && !isDated
        });
        return isBehind && expected.written ? {
            ...health,
            warnings: [
                'It syncs only once, so this change does not reach its Secret.'
            ]
        } : health;
    }
};
/** Older releases keep `Ready`, `PartiallyReady` and `NotReady` side by side, all true. The last one is current. */ const byLastCondition = {
    judge (object, view, expected) {
        const last = (0,custom_conditions/* conditionsIn */.AV)(object.status).at(-1);
        const isOutdated = last && last.type !== 'Ready';
        return ready.judge(isOutdated ? {
            ...object,
            status: {
                conditions: [
                    last
                ]
            }
        } : object, view, expected);
    }
};
const externalSecrets = {
    kinds: {
        'ExternalSecret.external-secrets.io': {
            rule: synced,
            links: [
                {
                    at: 'spec.target.name',
                    to: 'Secret',
                    as: 'product',
                    fallback: true
                },
                {
                    at: 'spec.secretStoreRef.name',
                    to: 'SecretStore.external-secrets.io',
                    as: 'source'
                }
            ]
        },
        'ClusterExternalSecret.external-secrets.io': {
            rule: byLastCondition
        },
        'PushSecret.external-secrets.io': {
            rule: synced
        },
        'SecretStore.external-secrets.io': {
            links: CREDENTIAL_LINKS,
            createsNothing: true
        },
        'ClusterSecretStore.external-secrets.io': {
            links: CREDENTIAL_LINKS,
            createsNothing: true
        }
    }
};

;// CONCATENATED MODULE: ./src/projects/others.js
// The projects of which a few lines say all that we know.





const others_ready = answeredBy('Ready');
const certManager = {
    kinds: {
        'Certificate.cert-manager.io': {
            rule: others_ready,
            links: [
                {
                    at: 'spec.secretName',
                    to: 'Secret',
                    as: 'product'
                },
                {
                    at: 'spec.issuerRef.name',
                    to: 'Issuer.cert-manager.io',
                    as: 'source'
                }
            ]
        },
        'Issuer.cert-manager.io': {
            rule: others_ready,
            links: CREDENTIAL_LINKS
        },
        'ClusterIssuer.cert-manager.io': {
            rule: others_ready,
            links: CREDENTIAL_LINKS
        }
    }
};
const sealedSecrets = {
    kinds: {
        'SealedSecret.bitnami.com': {
            holdsSecret: true,
            links: [
                {
                    at: 'spec.template.metadata.name',
                    to: 'Secret',
                    as: 'product',
                    fallback: true
                }
            ]
        }
    }
};
/** Flux does not reconcile a repository of type `oci`. */ const helmRepository = {
    judge: (object, view, expected)=>(0,model_field/* valueAt */.fK)(object.spec, [
            'type'
        ]) === 'oci' ? {
            state: 'applied',
            message: ''
        } : others_ready.judge(object, view, expected)
};
const flux = {
    kinds: {
        'HelmRepository.source.toolkit.fluxcd.io': {
            rule: helmRepository
        }
    },
    deployer: {
        name: 'Flux',
        managers: /^(kustomize|helm)-controller$/
    }
};
const keda = {
    kinds: {
        'ScaledObject.keda.sh': {
            rule: others_ready,
            autoscales: true,
            links: [
                {
                    at: 'spec.scaleTargetRef.name',
                    to: group_kinds/* DEPLOYMENT */.uH,
                    as: 'target'
                }
            ]
        },
        'ScaledJob.keda.sh': {
            rule: others_ready
        }
    }
};
function textsAt(value) {
    return [
        value
    ].flat().filter((each)=>typeof each === 'string' && !each.includes('*'));
}
const ROUTE_BACKENDS = [
    {
        at: 'spec.rules.*.backendRefs.*.name',
        to: 'Service',
        as: 'backend'
    }
];
const gatewayApi = {
    kinds: {
        'HTTPRoute.gateway.networking.k8s.io': {
            links: ROUTE_BACKENDS,
            createsNothing: true,
            urls: ({ spec })=>textsAt((0,model_field/* valueAt */.fK)(spec, [
                    'hostnames'
                ])).map((host)=>`https://${host}`)
        },
        'GRPCRoute.gateway.networking.k8s.io': {
            links: ROUTE_BACKENDS,
            createsNothing: true
        },
        'Gateway.gateway.networking.k8s.io': {
            links: [
                {
                    at: 'spec.listeners.*.tls.certificateRefs.*.name',
                    to: 'Secret',
                    as: 'certificate'
                }
            ]
        }
    }
};
const OPENSHIFT_DEFAULTS = [
    'ConfigMap/(?:openshift-service-ca\\.crt|config-(?:service|trusted)-cabundle)',
    'ServiceAccount/(?:builder|deployer|pipeline)',
    'RoleBinding/(?:system:(?:image-pullers|image-builders|deployers)|pipelines-scc-rolebinding|openshift-pipelines-edit)',
    // Each service account gets these two, with a suffix from Kubernetes' alphabet for generated names.
    'Secret/.+-(?:dockercfg|token)-[bcdfghj-np-tv-xz24-9]{5}',
    // Cluster-wide operators show up in every namespace. One that was installed here also has a Subscription.
    '(?:ClusterServiceVersion|PackageManifest)/.+'
];
const openShift = {
    kinds: {
        'Route.route.openshift.io': {
            createsNothing: true,
            links: [
                'to',
                'alternateBackends.*'
            ].map((field)=>({
                    at: `spec.${field}.name`,
                    to: 'Service',
                    as: 'backend'
                })),
            urls: ({ spec })=>textsAt((0,model_field/* valueAt */.fK)(spec, [
                    'host'
                ])).map((host)=>`${(0,model_field/* valueAt */.fK)(spec, [
                        'tls'
                    ]) ? 'https' : 'http'}://${host}`)
        }
    },
    namespaceDefaults: new RegExp(`^(?:${OPENSHIFT_DEFAULTS.join('|')})$`)
};
const istio = {
    namespaceDefaults: /^(?:ConfigMap\/istio-ca-(?:root-cert|crl)|NetworkAttachmentDefinition\/(?:.+-)?istio-cni)$/
};
const knative = {
    kinds: {
        'Service.serving.knative.dev': {
            rule: others_ready,
            urls: ({ status })=>textsAt((0,model_field/* valueAt */.fK)(status, [
                    'url'
                ]))
        }
    }
};
const prometheusOperator = {
    kinds: {
        'Prometheus.monitoring.coreos.com': {
            rule: answeredBy('Available')
        },
        'ServiceMonitor.monitoring.coreos.com': {
            createsNothing: true
        },
        'PodMonitor.monitoring.coreos.com': {
            createsNothing: true
        },
        'PrometheusRule.monitoring.coreos.com': {
            createsNothing: true
        },
        'Alertmanager.monitoring.coreos.com': {
            rule: answeredBy('Available')
        }
    }
};
const argoWorkflows = {
    kinds: {
        'Workflow.argoproj.io': {
            rule: runToEnd
        }
    }
};
const OTHERS = [
    certManager,
    externalSecrets,
    sealedSecrets,
    flux,
    keda,
    gatewayApi,
    openShift,
    istio,
    knative,
    prometheusOperator,
    argoWorkflows,
    {
        deployer: {
            name: 'kapp',
            managers: /^kapp$/
        }
    },
    {
        deployer: {
            name: 'Pulumi',
            managers: /^pulumi-/
        }
    },
    {
        deployer: {
            name: 'Terraform',
            managers: /^(terraform|HashiCorp$)/i
        }
    }
];

;// CONCATENATED MODULE: ./src/projects/reloader/project.js
/** Reloader restarts a workload by setting a variable to the digest of its config. */ const reloader = {
    templateMarks: /^STAKATER_\w+_(CONFIGMAP|SECRET|SECRETPROVIDERCLASS)$/
};

;// CONCATENATED MODULE: ./src/projects/projects.js
// The rest of the program asks about other projects only here, so that it names none of them.













const PROJECTS = [
    argoRollouts,
    kruise,
    argoCd,
    flagger,
    helm,
    reloader,
    injectors,
    ...OTHERS
];
const KNOWN_KINDS = new Map(PROJECTS.flatMap(({ kinds = {} })=>Object.entries(kinds)));
const CONTROLLERS = PROJECTS.flatMap(({ controller })=>controller ?? []);
const OWNED_FIELDS = PROJECTS.flatMap(({ ownedFields })=>ownedFields ?? []);
const TEMPLATE_MARKS = PROJECTS.flatMap(({ templateMarks })=>templateMarks ?? []);
/** Whether someone has deployed another pod template since we wrote it. */ function redeployedSince(written, current) {
    return (0,identity/* isRedeployed */.ks)(written, current, TEMPLATE_MARKS);
}
const UNKNOWN = {};
function knownKind(object) {
    return KNOWN_KINDS.get((0,model_object/* groupKindOf */.zo)(object)) ?? UNKNOWN;
}
/** The kind that keeps a workload's revisions. Undefined unless it replaces its pods when its template changes. */ function revisionKindOf(groupKind) {
    return group_kinds/* BUILT_IN_REVISIONS */.MQ[groupKind] ?? KNOWN_KINDS.get(groupKind)?.revisions;
}
function ruleFor(object) {
    const own = knownKind(object).rule ?? (0,rules/* builtInRuleFor */.ZI)(object) ?? general;
    if (!revisionKindOf((0,model_object/* groupKindOf */.zo)(object))) return own;
    return PROJECTS.reduce((rule, project)=>project.wrapWorkloadRule?.(rule) ?? rule, own);
}
function projects_templateSourceOf(object) {
    return knownKind(object).templateSource?.(object);
}
/** The ids of the objects that any of these has as its template. */ function templateSourcesAmong(objects) {
    return new Set(objects.flatMap((object)=>projects_templateSourceOf(object) ?? []).map(model_object/* idOf */.TH));
}
function hookOf(object) {
    return PROJECTS.map((project)=>project.hookOf?.(object)).find(Boolean);
}
function keptByProject(object) {
    return PROJECTS.map((project)=>project.keeps?.(object)).find(Boolean);
}


/***/ }),

/***/ 2899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ currentOf),
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   iW: () => (/* binding */ gravityOf),
/* harmony export */   no: () => (/* binding */ assess)
/* harmony export */ });
/* harmony import */ var _diagnosis_diagnose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2802);
/* harmony import */ var _health_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1135);
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(902);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6929);
/* harmony import */ var _pending_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4374);
/* harmony import */ var _stability_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7994);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4065);
// One object's verdict, from the store and the time.








const GRAVITY = {
    never: 2,
    might: 1,
    usually: 0
};
function gravityOf(problem) {
    return GRAVITY[(0,_model_causes_js__WEBPACK_IMPORTED_MODULE_2__/* .healingOf */ .SE)(problem)];
}
/** The gravest, then one that is not in the middle of a try, then one that says more than "crash", then the latest. */ function showsMore(a, b) {
    return (gravityOf(a) - gravityOf(b) || Number(b.trying ?? false) - Number(a.trying ?? false) || Number(b.code === 'crash') - Number(a.code === 'crash') || (a.triedAt ?? 0) - (b.triedAt ?? 0)) > 0;
}
function findingsOf(problems) {
    const findings = new Map();
    for (const problem of problems){
        const key = `${problem.culprit?.metadata.name ?? ''} ${problem.key ?? problem.code}`;
        const finding = findings.get(key) ?? {
            key,
            problem,
            problems: []
        };
        findings.set(key, finding);
        finding.problems.push(problem);
        if (showsMore(problem, finding.problem)) finding.problem = problem;
    }
    return [
        ...findings.values()
    ];
}
/** The pinned object as it is now, or as it last was. */ function currentOf({ pinned, isPart }, { view, lastState }) {
    const live = view.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .refOf */ .H8)(pinned));
    if (live && (isPart || live.metadata.uid === pinned.metadata.uid)) return {
        object: live,
        gone: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isDeleting */ .p8)(live)
    };
    return {
        object: lastState(pinned.metadata.uid) ?? pinned,
        gone: true
    };
}
function healthOf(subject, object, gone, { view, clocks, revision, deploy }) {
    const { awaited, pinned, observed, isPart } = subject;
    const expected = {
        pinned,
        observed,
        waitedMs: clocks.elapsed() - subject.startedMs,
        ageMs: clocks.clusterNow() - Date.parse(object.metadata.creationTimestamp ?? ''),
        written: awaited.written ?? false,
        hasStatus: awaited.type.hasStatus,
        kindFacts: subject.kindFacts,
        revision: isPart ? undefined : revision,
        operation: awaited.operation
    };
    const health = awaited.rule.judge(object, view, expected);
    const isCleared = health.ended && health.state !== 'progressing';
    if (gone && !isCleared) return isPart ? {
        state: 'progressing',
        message: 'deleted'
    } : (0,_health_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .deletion */ .jo)(object);
    const superseded = isPart ? undefined : (0,_health_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .supersession */ ._s)(pinned, object, _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .TEMPLATE_MARKS */ .mx);
    const excused = deploy && !isPart ? (0,_pending_js__WEBPACK_IMPORTED_MODULE_4__/* .excusePending */ .T)(awaited, object, health, {
        view,
        expected,
        ...deploy
    }) : undefined;
    return superseded ?? excused ?? health;
}
function assess(subject, context) {
    const { view, stability } = context;
    const { object, gone } = currentOf(subject, context);
    const { awaited, writtenAt } = subject;
    const judged = healthOf(subject, object, gone, context);
    const { health, stablePods, unproven } = stability.apply(object, judged, view, awaited.written ?? false);
    const history = {
        writtenAt,
        unproven,
        honoursTries: (0,_subject_js__WEBPACK_IMPORTED_MODULE_7__/* .honoursTries */ .oQ)(awaited)
    };
    const problems = health.problems?.[0]?.code === 'deleted' ? health.problems : (0,_diagnosis_diagnose_js__WEBPACK_IMPORTED_MODULE_0__/* .diagnose */ .h4)(object, health, view, history);
    const isUp = (0,_subject_js__WEBPACK_IMPORTED_MODULE_7__/* .isDone */ .$L)({
        health: judged
    }) && problems.length === 0;
    return {
        object,
        health,
        stablePods,
        isUp,
        findings: findingsOf(problems)
    };
}


/***/ }),

/***/ 3728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ livenessOf),
/* harmony export */   q: () => (/* binding */ withOwnLiveness)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnosis_container_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6711);
/* harmony import */ var _diagnosis_events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2931);
/* harmony import */ var _diagnosis_probes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9025);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7490);
// When a ready pod's liveness probes will have had their turn.





/** Times are in whole seconds, and a failure's event must reach the server. */ const EVENT_DELAY_MS = 2000;
const handlerOf = (probe)=>[
        probe?.httpGet,
        probe?.tcpSocket,
        probe?.grpc,
        probe?.exec
    ];
/** The containers whose liveness probe asks something that no other probe has answered. Injected ones do not count. */ function withOwnLiveness(workload, pod) {
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .containersOf */ .Mz)((0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .podSpecsOf */ .pO)(workload)[0]?.spec ?? pod?.spec).flatMap(({ container })=>{
        const { name, livenessProbe, readinessProbe, startupProbe } = container;
        const isAnswered = [
            readinessProbe,
            startupProbe
        ].some((probe)=>probe && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(handlerOf(probe), handlerOf(livenessProbe)));
        return livenessProbe && !isAnswered ? [
            name
        ] : [];
    });
}
/**
 * Moments by the node's clock. `firstTurns` and `lateTurns`: a probe has run once, within `limitMs` of the start or later.
 * `retries`: a probe that failed has run again, or has had its container killed.
 */ function livenessOf(workload, pod, view, limitMs) {
    const turns = {
        firstTurns: [],
        lateTurns: [],
        retries: []
    };
    for (const { container, status, events } of (0,_diagnosis_container_js__WEBPACK_IMPORTED_MODULE_1__/* .containerContextsOf */ .hM)(pod, view)){
        if (!container.livenessProbe) continue;
        const { initialDelaySeconds = 0, periodSeconds = 10, timeoutSeconds = 1, failureThreshold = 3 } = container.livenessProbe;
        const [delayMs, turnMs] = [
            initialDelaySeconds * 1000,
            (periodSeconds + timeoutSeconds) * 1000
        ];
        const readyAt = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .readySince */ .SH)(pod);
        const startedAt = Date.parse(status.state?.running?.startedAt ?? '') || readyAt;
        const isOwn = withOwnLiveness(workload, pod).includes(container.name);
        // It does not run until the startup probe has passed.
        const firstAt = Math.max(startedAt + delayMs, container.startupProbe ? readyAt : 0) + turnMs + EVENT_DELAY_MS;
        if (isOwn) turns[delayMs + turnMs <= limitMs ? 'firstTurns' : 'lateTurns'].push(firstAt);
        // A probe that never passes has had its container killed by then. Later failures are those of a busy pod.
        const provenAt = firstAt + failureThreshold * turnMs + limitMs;
        const failures = (0,_diagnosis_probes_js__WEBPACK_IMPORTED_MODULE_2__/* .failuresOf */ .dJ)(events, 'liveness').filter((event)=>(0,_diagnosis_events_js__WEBPACK_IMPORTED_MODULE_4__/* .lastSeen */ .YO)(event) >= (isOwn ? startedAt : readyAt) && (0,_diagnosis_events_js__WEBPACK_IMPORTED_MODULE_4__/* .lastSeen */ .YO)(event) <= provenAt);
        // A container that is being killed is probed no more, and stays ready for as long as it ignores SIGTERM.
        const mayBeStopping = (0,_diagnosis_events_js__WEBPACK_IMPORTED_MODULE_4__/* .timesSeen */ .ss)(failures) >= failureThreshold;
        const stopMs = mayBeStopping ? (pod.spec?.terminationGracePeriodSeconds ?? 30) * 1000 : 0;
        const waitMs = Math.min(Math.max(turnMs, stopMs), limitMs) + EVENT_DELAY_MS;
        turns.retries.push(...failures.map((event)=>(0,_diagnosis_events_js__WEBPACK_IMPORTED_MODULE_4__/* .lastSeen */ .YO)(event) + waitMs));
    }
    return turns;
}


/***/ }),

/***/ 4374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ excusePending),
/* harmony export */   v: () => (/* binding */ updatesWorkingRelease)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6929);
// An object that was pending before this run, and that the run left unchanged, does not fail a release that works.






/** An object of this age is no longer waiting for its first address or certificate. */ const OLD_MS = 3_600_000;
/** A repeated first install is no such update: it changes nothing, or it mends a workload that never had a ready pod. */ function updatesWorkingRelease(all) {
    const existing = all.filter(({ object })=>(0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .revisionKindOf */ .jm)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object)) && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(object, [
            'status',
            'observedGeneration'
        ]) && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(object, [
            'spec',
            'replicas'
        ]) !== 0);
    const hadReadyPod = ({ object })=>[
            'readyReplicas',
            'numberReady'
        ].some((field)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(object, [
                'status',
                field
            ]));
    return all.some(({ written })=>written) && existing.length > 0 && existing.every(hadReadyPod);
}
/** Not a workload, nor what releases one, nor an object for which the user has said what ready means. */ function mayBeExcused({ rule }, object, { groups, parts }) {
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.readyWhen) !== undefined) return false;
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isBuiltIn */ .qi)(object)) return [
        'Service',
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .INGRESS */ .kf
    ].includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object));
    return !groups && !parts && !rule.needs && !(0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .knownKind */ .CT)(object).deployedImages && (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .podSpecsOf */ .pO)(object).length === 0;
}
/** The health of an object that is not awaited any longer; else undefined. */ function excusePending(awaited, object, health, { view, expected, isUpdate }) {
    if (health.state !== 'progressing' || expected.written || !mayBeExcused(awaited, object, health)) return undefined;
    if (!isUpdate && !((expected.ageMs ?? 0) > OLD_MS)) return undefined;
    if (awaited.rule.judge(awaited.object, view, expected).state !== 'progressing') return undefined;
    const warning = 'It is not ready. It was not before this run either, and the run did not change it, so it was not awaited.';
    return {
        state: 'applied',
        message: health.message,
        warnings: [
            warning
        ]
    };
}


/***/ }),

/***/ 7994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Stability)
/* harmony export */ });
/* harmony import */ var _diagnosis_container_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6711);
/* harmony import */ var _diagnosis_exits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6509);
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6130);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7490);
/* harmony import */ var _liveness_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3728);
// `stable-for`: a pod that is ready now may still die.








const AUTO_WINDOW_MS = 10_000;
/** The longest that a pod is watched for an earlier crash, or for its first liveness probe. */ const LONGEST_WAIT_MS = 60_000;
function hasHiddenPods(object, view) {
    const kinds = {
        [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .DEPLOYMENT */ .uH]: [
            _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .REPLICA_SET */ .ew,
            'Pod'
        ],
        Pod: []
    }[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(object)] ?? [
        'Pod'
    ];
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(object, [
        'spec',
        'replicas'
    ]) !== 0 && kinds.some((kind)=>!view.sees(kind, object.metadata.namespace));
}
/** For each container that has crashed: when it will have outlasted its previous run, by the node's clock. */ function crashesOutlastedAt(pod, view) {
    return (0,_diagnosis_container_js__WEBPACK_IMPORTED_MODULE_0__/* .containerContextsOf */ .hM)(pod, view).flatMap(({ status: { state, lastState } })=>{
        if (!state?.running || !lastState?.terminated) return [];
        const previousMs = (0,_diagnosis_container_js__WEBPACK_IMPORTED_MODULE_0__/* .durationMs */ .pc)(lastState.terminated) || 0;
        return [
            Date.parse(state.running.startedAt ?? '') + Math.min(previousMs + _diagnosis_exits_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTLASTED_MS */ .XO, LONGEST_WAIT_MS) || 0
        ];
    });
}
class Stability {
    clocks;
    judgesOnce;
    /** By UID: an object's state, since when it has had it by our clock, and whether we saw it in another before. */ seen = new Map();
    /** Whether a verdict has waited for time to pass. The pods are then read again, in case their watch has stalled. */ hasWaited = false;
    isAuto;
    windowMs;
    constructor(setting, clocks, /** `status` cannot wait, so it believes a pod's probes unless the pod has given cause for doubt. */ judgesOnce = false){
        this.clocks = clocks;
        this.judgesOnce = judgesOnce;
        this.isAuto = setting === 'auto';
        this.windowMs = setting === 'auto' ? AUTO_WINDOW_MS : setting;
    }
    lasted({ metadata: { uid } }, state, earlierMs) {
        const now = this.clocks.elapsed();
        let known = this.seen.get(uid);
        if (known?.state !== state) known = {
            state,
            since: known ? now : now - earlierMs,
            changed: known !== undefined
        };
        this.seen.set(uid, known);
        return [
            now - known.since,
            known.changed
        ];
    }
    /** How long each ready pod has yet to be watched, and the notes on probes that are not awaited. */ podsLeftMs(object, pods, view) {
        const stateOf = (pod)=>`${(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .restartsOf */ .dq)(pod)} ${(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .readySince */ .SH)(pod)}`;
        const isProbed = ((0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .podSpecsOf */ .pO)(object)[0]?.spec ?? pods[0]?.spec)?.containers.every(({ readinessProbe, startupProbe })=>readinessProbe ?? startupProbe);
        const watched = pods.map((pod)=>{
            const [initial, since] = [
                view.initial(pod),
                (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .readySince */ .SH)(pod)
            ];
            // For the time before this run there is only the cluster's clock, which counts in whole seconds.
            const wasReady = initial && (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .isReady */ .i_)(initial) && stateOf(initial) === stateOf(pod);
            const earlierMs = wasReady ? Math.max(0, this.clocks.clusterNow() - since - 1000) : 0;
            const [readyMs, wasUnready] = this.lasted(pod, stateOf(pod), earlierMs);
            const until = (moments)=>Math.max(...moments) - since - readyMs;
            const crashes = crashesOutlastedAt(pod, view);
            const liveness = (0,_liveness_js__WEBPACK_IMPORTED_MODULE_5__/* .livenessOf */ .l)(object, pod, view, LONGEST_WAIT_MS);
            const isSuspect = !this.isAuto || wasUnready || crashes.length > 0;
            return {
                own: Math.max(isSuspect ? this.windowMs - readyMs : 0, until([
                    ...liveness.retries,
                    ...this.isAuto ? crashes : []
                ])),
                shared: this.isAuto && !(this.judgesOnce && isProbed) ? Math.max(this.windowMs - readyMs, until(liveness.firstTurns)) : 0,
                lateMs: this.isAuto ? until(liveness.lateTurns) : 0
            };
        });
        // The pod that was ready first proves the revision, so a rolling update does not wait again for its last pod.
        const shared = Math.min(...watched.map((each)=>each.shared));
        const isUnchecked = watched.length > 0 && watched.every(({ lateMs })=>lateMs > 0);
        return {
            lefts: watched.map(({ own })=>Math.max(own, shared)),
            notes: isUnchecked ? [
                'Its liveness probe has not run yet: it may begin more than a minute after the start.'
            ] : []
        };
    }
    /** Where pods cannot be read, the workload's status must stay ready, unless it was so before this run. */ statusLeftMs(object, settled, written) {
        const [lastedMs] = this.lasted(object, String(settled), written ? 0 : Infinity);
        return settled ? this.windowMs - lastedMs : 0;
    }
    /** Holds back a ready or paused verdict until the new pods have stayed up. */ apply(object, health, view, written) {
        if (!health.groups || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .JOB */ .cJ) return {
            health,
            stablePods: 0,
            unproven: []
        };
        const settled = health.state === 'ready' || health.state === 'paused';
        const pods = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .podsIn */ .Y4)(health.groups, 'new').filter((pod)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isDeleting */ .p8)(pod) && !(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .hasEnded */ .hY)(pod));
        const ready = pods.filter(_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .isReady */ .i_);
        const { lefts, notes } = this.podsLeftMs(object, this.windowMs > 0 ? ready : [], view);
        const unproven = ready.filter((_, index)=>(lefts[index] ?? 0) > 0);
        const waits = hasHiddenPods(object, view) ? [
            this.statusLeftMs(object, settled, written)
        ] : lefts;
        const pending = waits.filter((left)=>left > 0);
        const recheckInMs = Math.min(...pending, health.recheckInMs ?? Infinity);
        const result = {
            stablePods: ready.length - unproven.length,
            unproven
        };
        // A controller's status may lag behind a crash.
        const failing = pods.some((pod)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .isReady */ .i_)(pod) && (health.state === 'paused' || (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .restartsOf */ .dq)(pod) > 0));
        if (!settled) return {
            ...result,
            health: {
                ...health,
                recheckInMs
            }
        };
        if (pending.length === 0 && !failing) return {
            ...result,
            health: {
                ...health,
                recheckInMs,
                notes: [
                    ...health.notes ?? [],
                    ...notes
                ]
            }
        };
        this.hasWaited ||= pending.length > 0;
        const why = this.isAuto ? 'checking that they stay up' : `they must stay so for ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a)(this.windowMs)}`;
        const message = failing ? health.message : `${health.message}; ${why}`;
        return {
            ...result,
            health: {
                ...health,
                recheckInMs,
                state: 'progressing',
                message
            }
        };
    }
}


/***/ }),

/***/ 4065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isDone),
/* harmony export */   FJ: () => (/* binding */ newSubject),
/* harmony export */   PU: () => (/* binding */ isOver),
/* harmony export */   oQ: () => (/* binding */ honoursTries)
/* harmony export */ });
function newSubject(awaited, isPart, { elapsed, clusterNow }) {
    return {
        awaited,
        object: awaited.object,
        pinned: awaited.object,
        health: {
            state: 'progressing',
            message: ''
        },
        findings: [],
        stablePods: 0,
        isUp: false,
        startedMs: elapsed(),
        // The cluster's times are in whole seconds, and the write began a moment ago.
        writtenAt: awaited.written ? Math.floor(clusterNow() / 1000) * 1000 - 1000 : 0,
        isPart,
        parts: [],
        blocked: true
    };
}
const DEFAULT_BACKOFF_LIMIT = 6;
function honoursTries(awaited) {
    const { spec, metadata } = awaited.manifests?.[0]?.object ?? awaited.object;
    // In a live object, the server has filled in the default.
    const unset = metadata.uid ? DEFAULT_BACKOFF_LIMIT : undefined;
    return awaited.honoursTries ?? (spec?.backoffLimitPerIndex ?? spec?.backoffLimit ?? unset) !== unset;
}
function isDone({ health }) {
    return health.state === 'ready' || health.state === 'applied';
}
function isOver(assessment) {
    return isDone(assessment) || assessment.health.state === 'failed' || assessment.health.state === 'superseded';
}


/***/ }),

/***/ 4216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   kp: () => (/* binding */ cannotHeal),
/* harmony export */   y7: () => (/* binding */ snapshotVerdict)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(902);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4065);


function cannotHeal({ health, findings }) {
    return health.state === 'failed' || findings.some(({ problem })=>(0,_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .healingOf */ .SE)(problem) === 'never');
}
/** The result that needs no more waiting, if there is one. Problems that might heal are for `GraceTimers`. */ function verdictOf(subjects, { failFast, onPause }) {
    const open = subjects.filter((subject)=>!(0,_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .isDone */ .$L)(subject));
    if (open.length === 0) return 'succeeded';
    if (open.some(({ health })=>health.state === 'superseded')) return 'superseded';
    const atRest = open.every((subject)=>(0,_subject_js__WEBPACK_IMPORTED_MODULE_1__/* .isOver */ .PU)(subject) || subject.health.state === 'paused');
    if ((failFast || atRest) && open.some(cannotHeal)) return 'failed';
    return atRest && onPause !== 'wait' ? 'paused' : undefined;
}
/** For `status`, which judges once and gives no grace. */ function snapshotVerdict(subjects) {
    const pastDeadline = subjects.some(({ findings })=>findings.some(({ problem })=>problem.code === 'progress-deadline'));
    return verdictOf(subjects, {
        failFast: true,
        onPause: 'fail'
    }) ?? (pastDeadline ? 'failed' : 'progressing');
}


/***/ }),

/***/ 8961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ trafficSteps)
});

// EXTERNAL MODULE: ./src/cluster/abort.js
var abort = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/diagnosis/services.js
var services = __webpack_require__(8622);
// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/labels.js
var labels = __webpack_require__(6993);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/pods.js
var model_pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/model/services.js
var model_services = __webpack_require__(3674);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/predictions/doubts.js
var doubts = __webpack_require__(9704);
// EXTERNAL MODULE: ./src/predictions/forecast.js
var predictions_forecast = __webpack_require__(214);
// EXTERNAL MODULE: ./src/predictions/outsiders.js
var outsiders = __webpack_require__(3923);
// EXTERNAL MODULE: ./src/predictions/workloads.js
var workloads = __webpack_require__(9265);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/diagnosis/rights.js
var rights = __webpack_require__(3493);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/predictions/routes.js
var routes = __webpack_require__(749);
// EXTERNAL MODULE: ./src/predictions/services.js
var predictions_services = __webpack_require__(5015);
;// CONCATENATED MODULE: ./src/rollout/checks/traffic-ports.js
// Which ports of a Service must lead somewhere, and whether they do.









/** Of pods with different owners, for one port. */ const MOST_PROBES = 8;
/** Only a TCP port can be tried, so any other number is believed. */ function isKnown(port, pods) {
    const target = (0,model_services/* targetOf */.$r)(port);
    if (typeof target === 'number' && (0,model_services/* protocolOf */.AT)(port) !== 'TCP') return true;
    return pods.some((pod)=>(0,model_services/* declares */.iv)(pod, port) || typeof target === 'number' && (0,model_services/* probedPortsOf */._0)(pod).includes(target));
}
function isSurelyOpen(service, pods) {
    return (0,model_services/* portsOf */.a5)(service).every((port)=>isKnown(port, pods));
}
class PortCheck {
    session;
    forecast;
    affected;
    formerPods;
    service;
    /** `formerPods` are the templates that the Service selected before this run. */ constructor(session, forecast, affected, formerPods){
        this.session = session;
        this.forecast = forecast;
        this.affected = affected;
        this.formerPods = formerPods;
        this.service = affected.preview ?? affected.object;
    }
    workedBefore(port) {
        const old = (0,predictions_services/* formerPort */.N)(this.affected.live, port);
        return old !== undefined && isKnown(old, this.formerPods);
    }
    async routedPorts() {
        const { forecast, service } = this;
        const live = await forecast.reads.list(group_kinds/* INGRESS */.kf, service.metadata.namespace) ?? [];
        const others = live.filter((each)=>!forecast.item(each) && !forecast.isPruned(each));
        return (0,routes/* routedPortsOf */.TW)(service, [
            ...(0,item/* objectsOf */.iZ)(forecast.items),
            ...others
        ]);
    }
    /** Closed only if it is so on a pod of each owner. A port name that no pod has is closed. */ async probe(port, pods) {
        const { cluster, signal } = this.session;
        const target = (0,model_services/* targetOf */.$r)(port);
        if (typeof target === 'string') return {
            state: 'closed'
        };
        const tried = (0,grouping/* distinctBy */.e)(pods, ({ metadata })=>metadata.ownerReferences?.[0]?.uid ?? metadata.uid);
        const replies = await Promise.all(tried.slice(0, MOST_PROBES).map(({ metadata })=>cluster.probePort(metadata, target, signal)));
        const told = replies.find(({ state })=>state === 'open') ?? replies.find(({ state })=>state === 'unknown');
        if (told) return told;
        // Some network plugins enforce a policy by refusing the connection.
        const policies = await this.forecast.reads.names('NetworkPolicy.networking.k8s.io', this.service.metadata.namespace);
        return policies?.length ? {
            state: 'unknown',
            detail: 'the connection is refused, which a NetworkPolicy may be doing'
        } : {
            state: 'closed',
            detail: replies[0]?.detail
        };
    }
    warnOf(port, { detail = '' }) {
        const why = (0,rights/* missingRight */.d)(detail) ? 'that needs the right to get `pods/proxy`' : detail;
        this.session.journal.warn(`Whether its pods listen on port ${(0,model_services/* targetOf */.$r)(port)} is not known: ${why}. Declare it as a \`containerPort\` if they do.`, this.service, this.affected.locate((0,model_services/* targetField */.YV)(port)));
    }
    /** One port must work, and each that worked before or that an Ingress uses. Of another's Service, only those that worked. */ async problemsOf(pods) {
        const ports = (0,model_services/* portsOf */.a5)(this.service);
        const isOwn = this.forecast.item(this.service) !== undefined;
        const unsure = ports.filter((port)=>!isKnown(port, pods));
        // A headless Service may exist for its names in DNS alone, with a port that means nothing.
        const isHeadless = this.service.spec?.clusterIP === 'None';
        const needsAny = isOwn && !isHeadless && unsure.length === ports.length;
        const isTheOnly = needsAny && ports.length === 1;
        const routed = isOwn && unsure.length > 0 && !isTheOnly ? await this.routedPorts() : [];
        const isNeeded = (port)=>this.workedBefore(port) || routed.some((value)=>(0,model_services/* isPortNamed */.n6)(port, value));
        const tried = await Promise.all(unsure.filter((port)=>needsAny || isNeeded(port)).map(async (port)=>({
                port,
                ...await this.probe(port, pods)
            })));
        const none = (...states)=>needsAny && !tried.some(({ state })=>states.includes(state));
        for (const each of tried)if (each.state === 'unknown' && (isNeeded(each.port) || none('open'))) this.warnOf(each.port, each);
        return tried.filter(({ port, state })=>state === 'closed' && (isNeeded(port) || none('open', 'unknown'))).map(({ port, detail })=>typeof (0,model_services/* targetOf */.$r)(port) === 'string' ? (0,services/* unknownPortName */.hs)(port, pods) : (0,services/* closedPort */.ku)(port, pods, detail));
    }
}

;// CONCATENATED MODULE: ./src/rollout/checks/traffic.js
// Checks that traffic can arrive at each Service over the release's pods. Where the watched pods show that, nothing is read.

















const RETRY_MS = 500;
function hadReadyPods(live) {
    const ready = (0,field/* valueAt */.fK)(live.status, [
        'readyReplicas'
    ]) ?? (0,field/* valueAt */.fK)(live.status, [
        'numberReady'
    ]);
    return Number(ready) > 0 || live.kind === 'Pod' && (0,model_object/* isTrue */.Hn)(live, 'Ready');
}
/** The release's workloads that the Service selected before this run, as they were. */ function formerWorkloads(forecast, { live: service }) {
    const namespace = service?.metadata.namespace;
    return [
        ...forecast.workloadsIn(namespace).flatMap(({ item })=>item.live ?? []),
        ...forecast.pruned
    ].filter((live)=>live.metadata.namespace === namespace && !(0,workloads/* isTask */.Id)(live) && (0,predictions_forecast/* maySelect */.y)(service, (0,workloads/* podTemplateOf */.D0)(live)));
}
/** Others' pods may serve it too. Undefined where pods may not be listed. */ async function listPods({ session, forecast }, service) {
    const selector = (0,labels/* termsOf */.f)((0,model_services/* podSelectorOf */.cd)(service)).join(',');
    const pods = await (0,reads/* listIfAllowed */.Ew)(session, 'Pod', service.metadata.namespace, selector);
    return pods?.filter((pod)=>!(0,model_object/* isDeleting */.p8)(pod) && !(0,model_pods/* hasEnded */.hY)(pod) && !forecast.pruned.some((each)=>(0,workloads/* isPodOf */.xG)(pod, each)));
}
/** Asks again until `lastsMs` has passed, and throws what is still wrong then, or at the deadline. */ async function persist({ journal, signal, elapsed, options }, affected, lastsMs, look) {
    const began = elapsed();
    let problems = await look();
    const name = journal.nameOf(affected.object);
    const mayHeal = ()=>{
        const ms = problems.length > 0 ? lastsMs(problems) : -1;
        return ms >= 0 && (!options.failFast || elapsed() - began < ms);
    };
    if (mayHeal()) journal.say(`${name}: ${problems[0]?.title} Waiting for that to change.`);
    while(mayHeal() && !signal.aborted){
        journal.activity = ()=>`waiting for traffic to arrive through ${name}`;
        problems = await (0,abort/* sleep */.yy)(RETRY_MS, signal).then(look).catch((error)=>signal.aborted ? problems : Promise.reject(error));
    }
    if (problems.length === 0) return;
    throw new fault/* Fault */.vC(problems.map(({ code, title, detail, remedy, field })=>({
            code,
            title,
            detail,
            remedy,
            ...(0,fault/* about */.Cv)(affected, field)
        })));
}
/** Resolves with whether the Service was judged. */ async function checkService(check, affected) {
    const { session, forecast, groups } = check;
    const service = affected.preview ?? affected.object;
    const selected = forecast.selectedBy(service).filter(({ item })=>!(0,workloads/* isTask */.Id)(item.object));
    const awaited = selected.map(({ item })=>groups.get((0,model_object/* idOf */.TH)(item.object)));
    if (awaited.includes(undefined)) return false;
    const watched = awaited.flatMap((each)=>[
            ...(0,model_pods/* podsIn */.Y4)(each, 'new'),
            ...(0,model_pods/* podsIn */.Y4)(each, 'old')
        ]).filter((pod)=>(0,model_pods/* isReady */.i_)(pod) && (0,labels/* matchesLabels */.r)((0,model_services/* podSelectorOf */.cd)(service), pod.metadata.labels));
    if (watched.length > 0 && isSurelyOpen(service, watched)) return true;
    const former = formerWorkloads(forecast, affected);
    const isAtZero = (live)=>(0,field/* valueAt */.fK)(forecast.item(live)?.object, [
            'spec',
            'replicas'
        ]) === 0;
    const hasLostPods = selected.length === 0 && former.some((live)=>hadReadyPods(live) && !isAtZero(live));
    if (watched.length === 0 && !hasLostPods) return false;
    const ports = new PortCheck(session, forecast, affected, former.map(workloads/* podTemplateOf */.D0));
    const { namespace } = service.metadata;
    const grace = [
        forecast.item(service),
        selected[0]?.item
    ].find((item)=>item?.settings.grace !== undefined);
    const graceMs = grace?.settings.grace ?? session.options.grace;
    // A server without a probe may open its port well after its pod is ready.
    const readyMs = Math.min(...watched.map((pod)=>Math.max(session.cluster.now() - (0,model_pods/* readySince */.SH)(pod) - 1000, 0)));
    const lastsMs = (problems)=>{
        if (watched.length === 0) return (0,doubts/* mayBringPods */.wg)(forecast, namespace) ? graceMs : -1;
        return problems.every(({ code })=>code === 'port-closed') ? Math.max(graceMs - readyMs, 0) : -1;
    };
    await persist(session, affected, lastsMs, async ()=>{
        if (watched.length > 0 && (await ports.problemsOf(watched)).length === 0) return [];
        const listed = await listPods(check, service);
        const pods = [
            ...watched,
            ...listed ?? []
        ];
        if (pods.length > 0) return ports.problemsOf(listed?.some(model_pods/* isReady */.i_) ? listed.filter(model_pods/* isReady */.i_) : pods);
        const nearby = forecast.workloadsIn(namespace).map(({ template })=>template);
        return listed ? [
            (0,services/* selectsNoPods */.dq)(service, nearby)
        ] : [];
    });
    return true;
}
/** Returns the ids of the Services that it has judged. */ async function checkTraffic(session, { waited }, { items, pruned, reads }, passed) {
    if (waited?.result !== 'succeeded') return [];
    const forecast = new predictions_forecast/* Forecast */.A(items, pruned, reads);
    const groups = new Map(waited.roots.map(({ object, health })=>[
            (0,model_object/* idOf */.TH)(object),
            health.groups
        ]));
    const own = items.filter(({ object })=>(0,model_services/* podSelectorOf */.cd)(object) && groups.has((0,model_object/* idOf */.TH)(object)));
    const services = [
        ...own,
        ...await (0,outsiders/* outsideServices */.ML)(forecast)
    ].filter(({ object })=>!passed.includes((0,model_object/* idOf */.TH)(object)) && (0,model_object/* annotationOf */.lW)(object, annotations/* ANNOTATIONS */.BC.wait) !== 'false');
    const judged = await (0,fault/* allOrFault */.B5)(services, (service)=>checkService({
            session,
            forecast,
            groups
        }, service));
    return (0,item/* idsOf */.UX)(services).filter((_, index)=>judged[index]);
}
/**
 * The first step already leaves out the pods that are to be pruned, so that its failure still finds them running. The
 * second judges what had to wait for the prune, and everything if the prune took a workload that was not foreseen.
 */ function trafficSteps(scope) {
    let passed = [];
    const afterPrune = (session, state)=>{
        const pruned = (0,item/* objectsOf */.iZ)(state.removals.flatMap(({ going })=>going));
        const foreseen = new Set(scope.pruned.map(model_object/* idOf */.TH));
        const isAsForeseen = pruned.filter(workloads/* podTemplateOf */.D0).every((object)=>foreseen.has((0,model_object/* idOf */.TH)(object)));
        return checkTraffic(session, state, {
            ...scope,
            pruned
        }, isAsForeseen ? passed : []);
    };
    return [
        {
            type: 'check',
            run: async (session, state)=>passed = await checkTraffic(session, state, scope, [])
        },
        {
            type: 'check',
            run: afterPrune
        }
    ];
}


/***/ }),

/***/ 1866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ withVerify)
/* harmony export */ });
// Where `verify` stands in a plan. The rest of it is loaded only when there is a script.
/** The steps, with a check of rights before them, and the script after them or at a pause that counts as a success. */ function withVerify({ verify, onPause }, items, steps) {
    if (!verify) return steps;
    const loading = __webpack_require__.e(/* import() */ 855).then(__webpack_require__.bind(__webpack_require__, 8855));
    const script = [
        {
            type: 'check',
            title: 'Verify',
            run: async (session, { waited })=>waited?.result === 'paused' && onPause !== 'succeed' ? undefined : (await loading).verifyRelease(session, items, waited?.subjects ?? [])
        },
        // The script may have crashed a pod, and someone else may have deployed meanwhile.
        {
            type: 'wait',
            items: []
        }
    ];
    // A transient wait is a trial's, and a trial runs the script at its own steps.
    const verifiesAtPause = (step)=>onPause === 'succeed' && (step.type === 'program' || step.type === 'wait' && !step.transient);
    return [
        {
            type: 'check',
            run: async (session)=>(await loading).checkRightsToVerify(session, items)
        },
        ...steps.map((step)=>verifiesAtPause(step) ? {
                ...step,
                atPause: script
            } : step),
        ...script
    ];
}


/***/ }),

/***/ 2886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  carryOut: () => (/* binding */ carryOut)
});

// EXTERNAL MODULE: ./src/model/honoured.js
var honoured = __webpack_require__(7858);
// EXTERNAL MODULE: ./src/rollout/commands/deploy.js
var deploy = __webpack_require__(4984);
// EXTERNAL MODULE: ./src/model/object.js
var object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/rollout/execute/rows.js
var rows = __webpack_require__(4043);
// EXTERNAL MODULE: ./src/rollout/load/load.js
var load = __webpack_require__(1761);
// EXTERNAL MODULE: ./src/rollout/prepare/prepare.js + 4 modules
var prepare = __webpack_require__(2369);
;// CONCATENATED MODULE: ./src/rollout/commands/plan.js






async function plan(session) {
    const { plan: planned, trials } = await (0,prepare/* prepare */.i)(session, await (0,load/* loadRelease */.U)(session));
    const names = (items)=>(0,words/* listSome */.XT)((0,item/* objectsOf */.iZ)([
            ...new Set(items)
        ]).map(object/* displayName */.QC));
    const objects = planned.items.map((item)=>(0,rows/* plannedRow */.dL)(item, planned));
    for (const step of planned.steps){
        if (step.type === 'delete' && step.foreseen) objects.push(...(0,rows/* removalRows */.E8)(session, step.foreseen, 'skipped'));
        if (step.type === 'validate' && step.deferred.size > 0) {
            const { deferred } = step;
            session.journal.note(`Not fully validated, since the server needs ${names([
                ...deferred.values()
            ].flat())} first: ${names(deferred.keys())}.`);
        }
    }
    session.journal.changed = objects.some(({ change })=>change !== 'unchanged' && change !== 'kept');
    return {
        result: 'succeeded',
        objects,
        trials: trials?.foreseen
    };
}

;// CONCATENATED MODULE: ./src/rollout/commands/commands.js
// Which sequence carries out which command. Those that a deploy does not need load on demand.



/** A whole release, unless single workloads are named. */ async function rollBack(session) {
    const { release, resources, selector } = session.options;
    const isWhole = release && resources.length === 0 && !selector;
    const outcome = isWhole ? await (await __webpack_require__.e(/* import() */ 679).then(__webpack_require__.bind(__webpack_require__, 1679))).rollBackRelease(session) : undefined;
    return outcome ?? (await __webpack_require__.e(/* import() */ 67).then(__webpack_require__.bind(__webpack_require__, 4067))).operate(session);
}
/** A release that only Helm knows goes through Helm, even without `chart`. */ async function isForHelm(session) {
    const { chart, command, release, manifests, resources, selector } = session.options;
    const namesObjects = manifests.length > 0 || resources.length > 0 || selector !== undefined;
    if (chart || !release || namesObjects) return chart !== undefined;
    return [
        'rollback',
        'history',
        'delete'
    ].includes(command) && (await __webpack_require__.e(/* import() */ 516).then(__webpack_require__.bind(__webpack_require__, 5516))).isHelmRelease(session);
}
async function carryOut(session) {
    if (await isForHelm(session)) return (await Promise.all(/* import() */[__webpack_require__.e(870), __webpack_require__.e(513)]).then(__webpack_require__.bind(__webpack_require__, 2513))).carryOutWithHelm(session);
    if ((0,honoured/* setsLiveImages */.Ky)(session.options)) return (await __webpack_require__.e(/* import() */ 142).then(__webpack_require__.bind(__webpack_require__, 4142))).setLiveImages(session);
    switch(session.options.command){
        case 'deploy':
            return (0,deploy/* deploy */.gg)(session);
        case 'plan':
            return plan(session);
        case 'wait':
            return (await __webpack_require__.e(/* import() */ 82).then(__webpack_require__.bind(__webpack_require__, 9082))).wait(session);
        case 'delete':
            return (await Promise.all(/* import() */[__webpack_require__.e(870), __webpack_require__.e(64)]).then(__webpack_require__.bind(__webpack_require__, 8064))).remove(session);
        case 'history':
            return (await __webpack_require__.e(/* import() */ 679).then(__webpack_require__.bind(__webpack_require__, 1679))).history(session);
        case 'rollback':
            return rollBack(session);
        case 'status':
        case 'promote':
        case 'abort':
            return (await Promise.all(/* import() */[__webpack_require__.e(870), __webpack_require__.e(323), __webpack_require__.e(568)]).then(__webpack_require__.bind(__webpack_require__, 4568))).onTrialOrLive(session);
        case 'retry':
        case 'sync':
        case 'restart':
            return (await __webpack_require__.e(/* import() */ 67).then(__webpack_require__.bind(__webpack_require__, 4067))).operate(session);
    }
}


/***/ }),

/***/ 4984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TJ: () => (/* binding */ obstacleToRollback),
/* harmony export */   ZF: () => (/* binding */ deployLoaded),
/* harmony export */   gg: () => (/* binding */ deploy)
/* harmony export */ });
/* harmony import */ var _execute_executor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(939);
/* harmony import */ var _execute_suspend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9036);
/* harmony import */ var _load_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1761);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(364);
/* harmony import */ var _prepare_notices_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1609);
/* harmony import */ var _prepare_prepare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2369);
/* harmony import */ var _release_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8578);
/* harmony import */ var _release_rollback_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8849);








function obstacleToRollback({ host }, outcome) {
    if (host.cancelled.aborted) return 'the run was cancelled';
    if (outcome.result === 'superseded') return 'someone else has deployed since';
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .couldNotObserve */ .bz)(outcome) ? 'the cluster could not be observed' : undefined;
}
async function afterFailure(session, { plan, stages }, { outcome, state }) {
    const { options, journal } = session;
    (0,_prepare_notices_js__WEBPACK_IMPORTED_MODULE_4__/* .warnOfUnreachedHooks */ .nT)(session, stages, state);
    if (state.waited) await (0,_execute_suspend_js__WEBPACK_IMPORTED_MODULE_1__/* .leaveJobsSafely */ .g)(session, state.waited);
    // What fails in a prune, or after it, leaves a release that is live and has nothing to go back to.
    if (!options.rollback || state.hasBegunDeleting) return undefined;
    const obstacle = obstacleToRollback(session, outcome);
    if (obstacle) return void journal.warn(`No rollback was tried, because ${obstacle}.`);
    const items = stages.flatMap((stage)=>stage.items.map((item)=>state.latest(item)));
    return (0,_release_rollback_js__WEBPACK_IMPORTED_MODULE_7__/* .rollBack */ .Fu)(session, [
        ...state.applied.values()
    ], items, plan.inventory);
}
async function deploy(session) {
    return deployLoaded(session, await (0,_load_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadRelease */ .U)(session));
}
async function deployLoaded(session, loaded, restoring) {
    const executor = new _execute_executor_js__WEBPACK_IMPORTED_MODULE_0__/* .Executor */ .Q(session);
    const preparing = (0,_prepare_prepare_js__WEBPACK_IMPORTED_MODULE_5__/* .prepare */ .i)(session, loaded, restoring);
    executor.watch(loaded.items);
    const prepared = await preparing.catch((error)=>{
        executor.close();
        throw error;
    });
    const { plan, stages } = prepared;
    const items = stages.flatMap((stage)=>stage.items);
    const [execution] = await Promise.all([
        executor.run(plan),
        session.options.rollback && (0,_release_rollback_js__WEBPACK_IMPORTED_MODULE_7__/* .warnOfUnremovable */ .c$)(session, items)
    ]);
    const outcome = await prepared.trials?.finish(execution) ?? execution.outcome;
    const hasFailed = outcome.result !== 'succeeded' && outcome.result !== 'paused';
    const rollback = hasFailed ? await afterFailure(session, prepared, {
        ...execution,
        outcome
    }) : undefined;
    if (plan.inventory) await (0,_release_history_js__WEBPACK_IMPORTED_MODULE_6__/* .closeRelease */ .Az)(session, plan.inventory, items, execution);
    return {
        ...outcome,
        rollback
    };
}


/***/ }),

/***/ 7791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ retryOnConflict)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);

/** Makes a write that is bound to a resourceVersion. If someone else wrote first, it reads the object and tries again. */ async function retryOnConflict(first, write, reread) {
    for(let state = first;; state = await reread()){
        try {
            return await write(state);
        } catch (error) {
            if (!(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 409)) throw error;
        }
    }
}


/***/ }),

/***/ 3603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ blameFor)
/* harmony export */ });
/* harmony import */ var _diagnosis_stalls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3425);
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(902);
/* harmony import */ var _await_assess_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2899);
/* harmony import */ var _await_subject_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4065);
/* harmony import */ var _await_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4216);
// Which findings a run that is not green rests on, and in what order.





function rootFirst({ finding: { problem: a } }, { finding: { problem: b } }) {
    return (0,_model_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(a) - (0,_model_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(b) || (0,_await_assess_js__WEBPACK_IMPORTED_MODULE_2__/* .gravityOf */ .iW)(b) - (0,_await_assess_js__WEBPACK_IMPORTED_MODULE_2__/* .gravityOf */ .iW)(a);
}
function findingsOrSymptom({ findings, parts, health }) {
    return findings.length > 0 || !parts.every(_await_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .isDone */ .$L) ? findings : (0,_await_assess_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsOf */ .WX)([
        (0,_diagnosis_stalls_js__WEBPACK_IMPORTED_MODULE_0__/* .unexplained */ .EJ)(health)
    ]);
}
/**
 * After an early end, an object that was only starting is left out. One that was stuck for a whole grace is listed: a
 * database that gets no node may be why the app crashes.
 */ function blameFor(subjects, result) {
    const early = result === 'failed' || result === 'superseded';
    const afterGrace = !subjects.some(_await_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .cannotHeal */ .kp);
    const isToBlame = ({ subject, finding: { problem } })=>(0,_model_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .healingOf */ .SE)(problem) !== 'usually' || subject.health.state === 'failed' || afterGrace && !(0,_model_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .isRoutine */ .r8)(problem);
    return subjects.filter((subject)=>!(0,_await_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .isDone */ .$L)(subject)).flatMap((subject)=>findingsOrSymptom(subject).map((finding)=>({
                subject,
                finding
            }))).filter((blame)=>!early || isToBlame(blame)).sort(rootFirst);
}


/***/ }),

/***/ 6859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ quotesOutput),
/* harmony export */   v: () => (/* binding */ PodOutput)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_excerpt_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8685);
/* harmony import */ var _model_expansion_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5241);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7490);
/* harmony import */ var _model_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6532);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4393);
// A pod's output, and whether it may be shown.







const LINES = 30;
const LINE_LENGTH = 500;
/** Masking takes time, and a cancelled run has little. */ const WHOLE_LENGTH = 128 << 10;
function secretsOf(pod) {
    return [
        ...new Set((0,_model_references_js__WEBPACK_IMPORTED_MODULE_2__/* .configUsesOf */ .E)(pod.spec).flatMap((use)=>use.kind === 'Secret' && !use.forNode ? [
                use.name
            ] : []))
    ];
}
function expandsAnySecret(pod) {
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .containersOf */ .Mz)(pod?.spec).some(({ container })=>(0,_model_expansion_js__WEBPACK_IMPORTED_MODULE_4__/* .expandsSecret */ .u)(container));
}
/** Whether the event may quote what a probe or hook printed, or a Secret's value that the runtime was given. */ function quotesOutput({ reason = '', message = '' }, pod) {
    if (/^Unhealthy|^ProbeWarning|Hook$/.test(reason)) return true;
    return reason === 'Failed' && message.startsWith('Error:') && (expandsAnySecret(pod) || (0,_model_expansion_js__WEBPACK_IMPORTED_MODULE_4__/* .quotesVariable */ .o)(message));
}
class PodOutput {
    unread = new Set();
    reading = new Map();
    /** The Secrets that the masker has seen. Each cause reads its own again, since keys may have been added. */ known = new Set();
    /** Reads the Secret for the masker. False if it may exist and its values are unknown. */ learn(session, pod, name) {
        const ref = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .beside */ .vY)(pod, 'Secret', name);
        const id = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(ref);
        const read = async ()=>{
            try {
                if (await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchObject */ .ii)(session, ref)) this.known.add(id);
                this.unread.delete(id);
                return true;
            } catch  {
                if (!this.known.has(id)) this.unread.add(id);
                return this.known.has(id);
            } finally{
                this.reading.delete(id);
            }
        };
        const reading = this.reading.get(id) ?? read();
        this.reading.set(id, reading);
        return reading;
    }
    /** Teaches the masker the pod's Secrets. Returns why its output must be withheld, if it must. */ async clear(session, pod) {
        const names = secretsOf(pod);
        const readable = await Promise.all(names.map((name)=>this.learn(session, pod, name)));
        const { logs } = session.options;
        if (logs !== 'auto') return logs === 'never' ? '`logs` is `never`' : undefined;
        if (session.host.isPublic) return 'this repository is public';
        const unread = names.find((_, index)=>!readable[index]);
        if (unread) return `Secret \`${unread}\` could not be read, so its values cannot be masked`;
        const fromStore = pod.spec?.volumes?.find(({ csi })=>csi?.driver.startsWith('secrets-store.'));
        return fromStore && `the secrets in volume \`${fromStore.name}\` cannot be read, so they cannot be masked`;
    }
    /** Whether the node's messages may hold a value that cannot be masked, even under `logs: always`. Call `clear` first. */ expandsUnread(pod) {
        return expandsAnySecret(pod) && secretsOf(pod).some((name)=>this.unread.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .beside */ .vY)(pod, 'Secret', name))));
    }
    /**
   * The end of a container's log. It is masked before it is cut, since half a value would not match.
   * Both the current and the previous log are tried: the pod's status may lag behind a restart.
   */ async read({ cluster, masker, signal }, pod, container, previous) {
        const attempt = async (ofPrevious)=>{
            try {
                const text = await cluster.log(pod.metadata, container, ofPrevious, signal);
                return text.startsWith('unable to retrieve container logs') ? undefined : text.trimEnd() || undefined;
            } catch (error) {
                if ((0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403)) throw error;
                // A node that does not answer has no other log either.
                return (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 400, 404) ? undefined : '';
            }
        };
        const text = await attempt(previous) ?? await attempt(!previous) ?? '';
        return masker.mask((0,_model_excerpt_js__WEBPACK_IMPORTED_MODULE_6__/* .shortenedLog */ .n)(text, WHOLE_LENGTH), 'output');
    }
    /** The log, or why it is not shown, or nothing if it is empty. `withheld` is what `clear` returned. Never rejects. */ async logOf(session, pod, container, { withheld, previous = false }) {
        const { namespace, name } = pod.metadata;
        const command = `kubectl -n ${namespace} logs ${name} -c ${container}${previous ? ' --previous' : ''}`;
        if (withheld) return {
            withheldLog: {
                reason: withheld,
                command
            }
        };
        const whole = await this.read(session, pod, container, previous).catch(()=>undefined);
        if (whole === undefined) return {
            withheldLog: {
                reason: 'reading logs is forbidden',
                command
            }
        };
        const text = (0,_model_excerpt_js__WEBPACK_IMPORTED_MODULE_6__/* .excerptOf */ .z)(whole.split('\n'), LINES).map((line)=>line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}\u2026` : line).join('\n');
        return text ? {
            log: {
                pod: name,
                container,
                text,
                whole: whole === text ? undefined : whole
            }
        } : {};
    }
}


/***/ }),

/***/ 6443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B2: () => (/* binding */ failedPodRow),
/* harmony export */   VB: () => (/* binding */ unboundClaimRows),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   gk: () => (/* binding */ objectRow)
/* harmony export */ });
/* harmony import */ var _diagnosis_storage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5401);
/* harmony import */ var _health_workload_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3572);
/* harmony import */ var _model_claims_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8975);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7490);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9377);
/* harmony import */ var _await_subject_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4065);
// The rows of a report: objects, failed pods and unbound claims.









function statusOf(pod) {
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isDeleting */ .p8)(pod)) return 'Terminating';
    if (pod.status?.phase === 'Succeeded') return 'Completed';
    const reasons = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .statusesOf */ .CB)(pod).map(({ state })=>state?.waiting?.reason ?? (state?.terminated?.exitCode === 0 ? undefined : state?.terminated?.reason));
    return pod.status?.reason ?? reasons.find(Boolean) ?? pod.status?.phase ?? 'Pending';
}
function revisionRow({ name, isNew, pods }) {
    const rows = pods.map((pod)=>({
            name: pod.metadata.name,
            ready: (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .isReady */ .i_)(pod) || pod.status?.phase === 'Succeeded',
            status: statusOf(pod),
            restarts: (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .restartsOf */ .dq)(pod)
        }));
    return {
        name,
        isNew,
        pods: rows
    };
}
function hasOnlyOldPods(groups = []) {
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .podsIn */ .Y4)(groups, 'new').length === 0 && (0,_health_workload_js__WEBPACK_IMPORTED_MODULE_1__/* .runningOldPods */ .b$)(groups).length > 0;
}
function replicasWanted({ spec, status }, groups) {
    const counts = {
        ...status,
        replicas: (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(spec, [
            'replicas'
        ])
    };
    // Its status counts ready pods that we may not list.
    const arePodsHidden = (counts.readyReplicas ?? counts.numberReady) && !groups?.some(({ pods })=>pods.length > 0);
    return groups && !arePodsHidden ? counts.desiredNumberScheduled ?? counts.replicas : undefined;
}
function identityOf({ kind, metadata }) {
    return {
        kind,
        name: metadata.name,
        namespace: metadata.namespace
    };
}
/** `blamed` are those that a red verdict rests on. */ function objectRow(subject, blamed, above = []) {
    const { object, health, startedMs, readyMs } = subject;
    const parts = subject.parts.filter((part)=>!above.includes(part)).map((part)=>objectRow(part, blamed, [
            ...above,
            subject
        ]));
    const own = blamed.has(subject) && health.state !== 'superseded' ? 'failed' : health.state;
    const worst = [
        'failed',
        'progressing',
        'paused'
    ].find((state)=>parts.some((part)=>part.state === state));
    return {
        ...identityOf(object),
        state: (own === 'ready' || worst === 'failed' ? worst : undefined) ?? own,
        message: health.message || undefined,
        startedMs: Math.round(startedMs),
        readyMs: readyMs === undefined ? undefined : Math.round(readyMs),
        oldVersionOnly: health.state === 'ready' && (health.oldVersionOnly ?? hasOnlyOldPods(health.groups)) || undefined,
        replicas: replicasWanted(object, health.groups),
        revisions: health.groups?.map(revisionRow),
        parts: parts.length > 0 ? parts : undefined
    };
}
/** A detail that may be a program's output is taken from the cause, where it has been masked or withheld. */ function failedPodRow(subject, problem, shownDetail) {
    const { pod, container, reason, detail, title, detailIsOutput } = problem;
    if (!pod) return [];
    const status = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .statusesOf */ .CB)(pod).find(({ name })=>name === container);
    const message = (detailIsOutput ? shownDetail : detail) ?? title.replaceAll('`', '');
    const { name, namespace = '' } = pod.metadata;
    const restarts = status?.restartCount ?? (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .restartsOf */ .dq)(pod);
    return [
        {
            namespace,
            pod: name,
            container,
            reason: reason ?? statusOf(pod),
            message,
            restarts,
            node: pod.spec?.nodeName,
            workload: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .displayName */ .QC)(subject.object)
        }
    ];
}
function claimRow(ref, neededBy, view) {
    const claim = view.get(ref);
    const row = {
        namespace: ref.namespace ?? '',
        claim: ref.name,
        neededBy
    };
    if (!claim) return view.sees(_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .CLAIM */ .tx, ref.namespace) ? [
        {
            ...row,
            phase: 'Missing',
            why: 'It does not exist.'
        }
    ] : [];
    if (claim.status?.phase === 'Bound') return [];
    const problem = (0,_diagnosis_storage_js__WEBPACK_IMPORTED_MODULE_0__/* .claimProblem */ .u)(claim, view);
    const why = problem?.why.replaceAll('`', '') ?? 'it waits for a pod that uses it to get a node';
    const detail = problem?.code === 'provisioning-failed' ? ` ${problem.detail}` : '';
    const size = claim.spec?.resources?.requests?.storage;
    return [
        {
            ...row,
            phase: claim.status?.phase ?? 'Pending',
            storageClass: (0,_model_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .classNameOf */ .JU)(claim),
            size,
            why: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .capitalize */ .ZH)(why)}.${detail}`
        }
    ];
}
function unboundClaimRows(subjects, view) {
    const claims = new Map();
    const entry = (ref)=>{
        const known = claims.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(ref)) ?? {
            ref,
            users: new Set()
        };
        claims.set((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(ref), known);
        return known.users;
    };
    for (const { object, health } of subjects.filter((subject)=>!(0,_await_subject_js__WEBPACK_IMPORTED_MODULE_8__/* .isDone */ .$L)(subject))){
        if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .CLAIM */ .tx) entry((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .refOf */ .H8)(object));
        const waiting = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .podsIn */ .Y4)(health.groups, 'new').filter((pod)=>pod.status?.phase === 'Pending');
        for (const { ref } of waiting.flatMap(_model_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .claimsOf */ .ds))entry(ref).add((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .displayName */ .QC)(object));
    }
    return [
        ...claims.values()
    ].flatMap(({ ref, users })=>claimRow(ref, [
            ...users
        ], view));
}


/***/ }),

/***/ 1212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ urlsOf)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5473);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6929);
// The addresses at which a release can be reached.




function urlsOf(object) {
    const list = (...path)=>{
        const value = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(object, path);
        return Array.isArray(value) ? value : [];
    };
    const addresses = list('status', 'loadBalancer', 'ingress').flatMap(({ hostname, ip })=>hostname ?? (ip?.includes(':') ? `[${ip}]` : ip) ?? []);
    const concrete = (hosts)=>hosts.filter((host)=>typeof host === 'string' && !host.includes('*'));
    switch((0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object)){
        case 'Service':
            {
                const ports = list('spec', 'ports').map(({ port })=>port);
                const port = ports.find((each)=>each === 443) ?? ports.find((each)=>each === 80) ?? ports[0];
                return addresses.map((host)=>port === 443 ? `https://${host}` : `http://${host}${port === 80 ? '' : `:${port}`}`);
            }
        case _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .INGRESS */ .kf:
            {
                const hosts = concrete(list('spec', 'rules').map(({ host })=>host));
                const secured = list('spec', 'tls').flatMap((tls)=>tls.hosts ?? hosts);
                const isSecured = (host)=>secured.includes(host) || secured.includes(host.replace(/^[^.]+/, '*'));
                return (hosts.length > 0 ? hosts : addresses).map((host)=>`${isSecured(host) ? 'https' : 'http'}://${host}`);
            }
        default:
            return (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .knownKind */ .CT)(object).urls?.(object) ?? [];
    }
}


/***/ }),

/***/ 9278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ applyInTiers)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/managed-fields.js
var managed_fields = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/plan/classify.js
var classify = __webpack_require__(6420);
// EXTERNAL MODULE: ./src/plan/managers.js
var managers = __webpack_require__(6758);
// EXTERNAL MODULE: ./src/plan/order.js
var order = __webpack_require__(9980);
// EXTERNAL MODULE: ./src/plan/takeover.js
var takeover = __webpack_require__(6163);
// EXTERNAL MODULE: ./src/projects/projects.js + 45 modules
var projects = __webpack_require__(6929);
// EXTERNAL MODULE: ./src/rollout/conflicts.js
var conflicts = __webpack_require__(7791);
// EXTERNAL MODULE: ./src/rollout/prepare/dry-run.js + 2 modules
var dry_run = __webpack_require__(4475);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
// EXTERNAL MODULE: ./src/plan/jobs.js
var jobs = __webpack_require__(8574);
;// CONCATENATED MODULE: ./src/rollout/execute/replace.js
// Makes room for a Job or Pod that cannot be changed in place.




async function mustBeAwaited(session, job, grace) {
    if (!(0,model_object/* isJob */.o5)(job) || !(0,jobs/* isAtWork */.pG)(job, undefined, false)) return false;
    const pods = await (0,reads/* podsOfJob */.F3)(session, job);
    return (0,jobs/* isAtWork */.pG)(job, pods, session.cluster.now() - Date.parse(job.metadata.creationTimestamp ?? '') > grace);
}
async function clearAway(session, { type, live, settings }) {
    const { cluster, signal, journal, options } = session;
    if (!live) return;
    const stillThere = async ()=>{
        const now = await (0,reads/* readLive */.p9)(session, type, live.metadata);
        return now?.metadata.uid === live.metadata.uid ? now : undefined;
    };
    let told = false;
    await (0,timing/* pollUntil */.P)(async ()=>{
        const now = await stillThere();
        if (!now || !await mustBeAwaited(session, now, settings.grace ?? options.grace)) return true;
        journal.activity = ()=>`waiting for the earlier ${(0,model_object/* displayName */.QC)(live)} to end, since a running Job is never killed`;
        if (!told) journal.say(`${live.metadata.name}: ${journal.activity()}`);
        told = true;
        return false;
    }, signal);
    await cluster.remove(type, live.metadata, {
        signal
    });
    await (0,timing/* pollUntil */.P)(async ()=>!await stillThere(), signal);
}

;// CONCATENATED MODULE: ./src/rollout/execute/apply.js
// The real writes.
















const TAKE_UP_MS = 10_000;
async function claimFields(session, item) {
    const { cluster, signal } = session;
    const claim = async (live)=>{
        const managedFields = live && (0,takeover/* planTakeover */.H)(live, item);
        if (!managedFields) return;
        const body = {
            metadata: {
                resourceVersion: live.metadata.resourceVersion,
                managedFields
            }
        };
        const landed = (now)=>managedFields.every((entry)=>(0,managers/* managersOf */.iC)(now).some((each)=>(0,external_node_util_.isDeepStrictEqual)((0,managed_fields/* fieldsOf */.Pf)(each), (0,managed_fields/* fieldsOf */.Pf)(entry))));
        await cluster.patch(item.type, live.metadata, {
            format: 'merge',
            body
        }, {
            signal,
            landed
        }).catch(reads/* unlessGone */.Wi);
    };
    await (0,conflicts/* retryOnConflict */.S)(item.live, claim, ()=>(0,reads/* readLive */.p9)(session, item.type, item.object.metadata));
}
async function apply(session, state, planned) {
    const { cluster, signal, journal } = session;
    const item = state.latest(planned);
    try {
        await (item.replaces ? clearAway(session, item) : claimFields(session, item));
        // Noted first, since the deadline may cut off the reply to a write that has arrived.
        state.applied.set(planned, {
            item
        });
        const { object } = await cluster.apply(item.type, item.object, {
            signal,
            landed: (now)=>(0,classify/* hasLanded */.hb)(item, now)
        });
        state.applied.set(planned, {
            item,
            reply: object
        });
    } catch (error) {
        throw error instanceof api/* ApiError */.hD ? await (0,dry_run/* faultOf */.Kl)(session, item, error) : error;
    }
    if (item.change === 'unchanged') return;
    journal.changed = true;
    journal.say(`${journal.nameOf(item.object)} ${item.change}`);
}
/** A controller stages a workload's change only once it has taken that up, a moment after it is told to. */ async function awaitTakeUp(session, { object: stager }, unwritten) {
    const known = (0,projects/* knownKind */.CT)(stager);
    const ref = known.staged?.(stager);
    const workload = ref && unwritten().find(({ object, live })=>live && (0,model_object/* idOf */.TH)(object) === (0,model_object/* idOf */.TH)(ref));
    if (!workload) return;
    const { type, object } = workload;
    const isTakenUp = async ()=>known.hasTakenUp?.(await (0,reads/* readLive */.p9)(session, type, object.metadata) ?? object) ?? true;
    await (0,timing/* pollUntil */.P)(isTakenUp, (0,timing/* budget */.g)(TAKE_UP_MS, session.signal)).catch((error)=>{
        if (session.signal.aborted || (0,api/* isStatus */.zM)(error, 403)) throw error;
        session.journal.warn(`${(0,model_object/* displayName */.QC)(stager)} has not taken it up, so this change is not staged.`, object);
    });
}
async function applyInTiers(session, state, items) {
    const unwritten = ()=>items.filter((item)=>state.latest(item).needsWrite && !state.applied.has(item));
    for (const tier of (0,order/* inTiers */.$u)(unwritten())){
        await (0,fault/* allOrFault */.B5)(tier, (item)=>apply(session, state, item));
        await Promise.all(tier.filter(({ live })=>!live).map((item)=>awaitTakeUp(session, item, unwritten)));
    }
}


/***/ }),

/***/ 113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SQ: () => (/* binding */ deleteCandidates),
/* harmony export */   Vw: () => (/* binding */ deleteAll),
/* harmony export */   XD: () => (/* binding */ deletedAlone),
/* harmony export */   ev: () => (/* binding */ awaitGone)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5473);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9377);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5857);
/* harmony import */ var _plan_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9980);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4393);
/* harmony import */ var _release_inventory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4546);
/* harmony import */ var _release_removal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6562);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(552);
// Deletes the objects that may go.








async function deleteAll({ cluster, signal }, found, dryRun = false) {
    await Promise.all(found.map(({ type, object, orphan })=>cluster.remove(type, object.metadata, {
            signal,
            dryRun,
            orphan
        })));
}
function deletedAlone({ going }) {
    return going.filter(({ goesWithNamespace })=>!goesWithNamespace);
}
async function awaitGone(session, found) {
    let left = found;
    session.journal.activity = ()=>`waiting for ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_6__/* .objectsOf */ .iZ)(left).map(_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .displayName */ .QC))} to go`;
    await (0,_timing_js__WEBPACK_IMPORTED_MODULE_4__/* .pollUntil */ .P)(async ()=>{
        const lives = await Promise.all(left.map(({ type, object })=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .readLive */ .p9)(session, type, object.metadata)));
        left = left.filter(({ object }, index)=>lives[index]?.metadata.uid === object.metadata.uid);
        return left.length === 0;
    }, session.signal);
}
/** In the reverse of the order of writing. But a finalizer needs its controller, which may be among those that go. */ async function deleteInTiers(session, going, until) {
    const { journal } = session;
    const isFinalized = ({ object })=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isBuiltIn */ .qi)(object) && Boolean(object.metadata.finalizers?.length);
    const finalized = going.filter(isFinalized);
    const tiers = [
        finalized,
        ...(0,_plan_order_js__WEBPACK_IMPORTED_MODULE_0__/* .inTiers */ .$u)(going.filter((each)=>!isFinalized(each))).reverse()
    ];
    for (const tier of tiers.filter(({ length })=>length > 0)){
        await deleteAll(session, tier);
        journal.changed = true;
        for (const { object } of tier)journal.say(`${journal.nameOf(object)} deleted`);
        if (until === 'gone' || tier === finalized && tiers.length > 1) await awaitGone(session, tier);
    }
}
async function deleteCandidates(session, { scope, until }, inventory) {
    // The rollout has retired revisions since the plan was made, and others may have taken objects over.
    const removal = await (0,_release_removal_js__WEBPACK_IMPORTED_MODULE_3__/* .findRemoval */ .W)(session, {
        ...scope,
        isRolledOut: true
    }, inventory);
    await inventory?.noteUnlocks(session, removal);
    await deleteInTiers(session, deletedAlone(removal), until);
    await inventory?.noteRemoval(session, removal, scope.pending);
    return removal;
}


/***/ }),

/***/ 939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ Executor),
  g: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./src/health/rules.js + 9 modules
var rules = __webpack_require__(9346);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/plan/item.js
var plan_item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/projects/projects.js + 45 modules
var projects = __webpack_require__(6929);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/diagnosis/events.js
var diagnosis_events = __webpack_require__(2931);
// EXTERNAL MODULE: ./src/diagnosis/images.js
var diagnosis_images = __webpack_require__(9192);
// EXTERNAL MODULE: ./src/diagnosis/missing.js
var diagnosis_missing = __webpack_require__(6132);
// EXTERNAL MODULE: ./src/diagnosis/resources.js
var resources = __webpack_require__(1485);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
;// CONCATENATED MODULE: ./src/rollout/evidence/lookups.js
// Single reads that test or improve a diagnosis. One that fails leaves the diagnosis as it was.







const LOOKUP_MS = 5000;
/** Oldest first. */ async function fetchEvents(session, { metadata }) {
    const scope = {
        namespace: metadata.namespace ?? 'default',
        fieldSelector: `involvedObject.uid=${metadata.uid}`
    };
    const events = await session.cluster.list(await (0,reads/* builtInType */.iG)(session, 'Event'), scope, session.signal).catch(()=>[]);
    return (0,diagnosis_events/* oldestFirst */.sZ)(events);
}
/** Whether what was missing has arrived, a quota has room or a pull is under way, though the object does not show it yet. */ async function isHealing(run, object, problem) {
    const session = {
        ...run,
        signal: (0,timing/* budget */.g)(LOOKUP_MS, run.signal)
    };
    const { missing, code, pod, container, detail } = problem;
    const find = (ref)=>(0,reads/* fetchObject */.ii)(session, ref).catch(()=>undefined);
    if (missing) {
        const found = await find(missing.ref);
        return found !== undefined && (missing.key === undefined || (0,diagnosis_missing/* keysOf */.YD)(found).includes(missing.key));
    }
    const refused = code === 'quota-exceeded' && (0,resources/* refusedByQuota */.og)(detail);
    if (refused) {
        const quota = await find((0,model_object/* beside */.vY)(object, 'ResourceQuota', refused.quota));
        return quota !== undefined && (0,resources/* hasRoom */.AB)(quota, refused.requested);
    }
    if (!pod || !code.startsWith('image-')) return false;
    return (0,diagnosis_images/* isPulling */.q5)((0,diagnosis_events/* aboutContainer */.Xb)(await fetchEvents(session, pod), container));
}
/** A sentence to put before the remedy, or nothing. */ async function suggestionFor(session, { ref, key }) {
    const candidates = await (key === undefined ? session.cluster.names(await (0,reads/* builtInType */.iG)(session, ref.groupKind), ref.namespace, session.signal) : (0,reads/* fetchObject */.ii)(session, ref).then(diagnosis_missing/* keysOf */.YD)).catch(()=>[]);
    return (0,diagnosis_missing/* suggestionAmong */.pp)({
        ref,
        key
    }, candidates);
}

// EXTERNAL MODULE: ./src/model/causes.js
var causes = __webpack_require__(902);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/labels.js
var model_labels = __webpack_require__(6993);
// EXTERNAL MODULE: ./src/model/pods.js
var model_pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/plan/links.js
var links = __webpack_require__(2777);
// EXTERNAL MODULE: ./src/rollout/await/subject.js
var await_subject = __webpack_require__(4065);
;// CONCATENATED MODULE: ./src/rollout/await/grace.js
// When to give up on a fault that might heal. `docs/verdicts.md` states the five rules.







/** How long to wait for the next try: where tries cannot be seen, and at most (the kubelet's longest back-off). */ const UNSEEN_TRY_MS = 15_000;
const LONGEST_BACK_OFF_MS = 330_000;
/** How late a busy node's event may be. */ const LATE_EVENT_MS = 10_000;
/** What waits for the failing workload cannot cure it: an Ingress, an APIService, what targets it, its load balancer. */ function canCure({ object }, { subject, finding }) {
    if (object === subject.object || [
        group_kinds/* INGRESS */.kf,
        group_kinds/* API_SERVICE */.pt
    ].includes((0,model_object/* groupKindOf */.zo)(object))) return false;
    if ((0,links/* linkedAs */.UZ)(object, 'target').some((target)=>(0,model_object/* idOf */.TH)(target) === (0,model_object/* idOf */.TH)(subject.object))) return false;
    if ((0,model_object/* groupKindOf */.zo)(object) !== 'Service') return true;
    const { labels } = ((0,model_pods/* templateOf */.kW)(subject.object) ?? subject.object).metadata ?? {};
    return finding.problem.exited === true && !(0,model_labels/* matchesLabels */.r)(object.spec?.selector, labels);
}
class GraceTimers {
    grace;
    clusterNow;
    /** Only progress clears a timer: a pod in a crash loop looks well between its crashes. */ bySubject = new Map();
    constructor(grace, clusterNow){
        this.grace = grace;
        this.clusterNow = clusterNow;
    }
    graceOf({ awaited }) {
        return awaited.grace ?? this.grace;
    }
    timerOf({ subject, finding }) {
        return (0,causes/* healingOf */.SE)(finding.problem) === 'might' ? this.bySubject.get(subject)?.timers.get(finding.key) : undefined;
    }
    /** To be called after each assessment. */ observe(subject, now) {
        const progress = subject.stablePods + (subject.health.progress ?? 0);
        let state = this.bySubject.get(subject);
        if (!state || progress > state.progress || (0,await_subject/* isDone */.$L)(subject)) state = {
            progress,
            since: now,
            timers: new Map()
        };
        this.bySubject.set(subject, state);
        for (const { key, problem } of subject.findings){
            if ((0,causes/* healingOf */.SE)(problem) !== 'might' || state.timers.has(key)) continue;
            const unseenMs = Math.min(problem.failingMs ?? 0, this.graceOf(subject) * 2 / 3);
            state.timers.set(key, {
                since: Math.max(state.since, now - unseenMs)
            });
        }
    }
    /** Gives a fault whose cure has arrived a whole new grace. */ renew({ subject, finding }, now) {
        this.bySubject.get(subject)?.timers.set(finding.key, {
            since: now,
            state: 'cured'
        });
    }
    /** Whether it has yet to fail again since this run's write, or since another object came up. */ awaitsTry(fault, subjects) {
        const { writtenAt, startedMs } = fault.subject;
        let curedAt = 0;
        for (const other of subjects){
            // What was done before we wrote the failing object, in an earlier phase for example, is no later cure.
            if (writtenAt && (other.readyMs ?? Infinity) <= startedMs) continue;
            const upAt = other.upAt && canCure(other, fault) ? other.upAt : 0;
            curedAt = Math.max(curedAt, writtenAt || other.writtenAt, upAt);
        }
        const tries = fault.finding.problems.flatMap(({ triedAt })=>triedAt ?? []);
        const limit = tries.length > 0 ? LONGEST_BACK_OFF_MS : Math.min(UNSEEN_TRY_MS, this.graceOf(fault.subject));
        return this.clusterNow() - curedAt < limit && tries.every((triedAt)=>triedAt < curedAt);
    }
    /** Slow things, such as a node or a disk, are awaited only for faults that another workload can cure. */ isComingUp(subject, { exited, missing }) {
        const { health, findings, upAt } = subject;
        if (health.state !== 'progressing' || health.parts?.length || upAt !== undefined) return false;
        return findings.every((finding)=>{
            const { problem } = finding;
            const timer = this.timerOf({
                subject,
                finding
            });
            if (timer) return timer.state === 'cured' || problem.trying && timer.state !== 'expired';
            return (0,causes/* isRoutine */.r8)(problem) || (0,causes/* healingOf */.SE)(problem) === 'usually' && !problem.stuck && (exited ?? missing);
        });
    }
    /** The faults whose time is up, and that nothing is about to cure. */ expired(subjects, now) {
        const faults = subjects.flatMap((subject)=>subject.findings.map((finding)=>({
                    subject,
                    finding
                }))).filter((fault)=>this.timerOf(fault));
        const late = faults.filter((fault)=>{
            const timer = this.timerOf(fault);
            const { trying, unexplainedAt = 0 } = fault.finding.problem;
            if (!timer || trying || now - timer.since < this.graceOf(fault.subject)) return false;
            if (Math.abs(this.clusterNow() - unexplainedAt) < LATE_EVENT_MS) return false;
            timer.state = 'expired';
            return true;
        });
        // One object's next try may cure the others, so all wait for it.
        if (late.length === 0 || faults.some((fault)=>this.awaitsTry(fault, subjects))) return [];
        return late.filter((fault)=>!subjects.some((other)=>canCure(other, fault) && this.isComingUp(other, fault.finding.problem)));
    }
}

// EXTERNAL MODULE: ./src/health/workload.js
var workload = __webpack_require__(3572);
;// CONCATENATED MODULE: ./src/rollout/await/state-log.js
// Prints a line when an object's state changes, and at most one a second for the same state.


const LINE_EVERY_MS = 1000;
class StateLog {
    session;
    printed = new Map();
    heldBack = new Set();
    constructor(session){
        this.session = session;
    }
    print(subject) {
        const { elapsed, journal, masker } = this.session;
        const { state, message, groups } = subject.health;
        const last = this.printed.get(subject);
        this.heldBack.delete(subject);
        const doneOnArrival = !last && (0,await_subject/* isDone */.$L)(subject) && !groups;
        if (doneOnArrival || message === workload/* NOT_OBSERVED */.Dm || last?.message === message) return;
        if (last?.state === state && elapsed() - last.at < LINE_EVERY_MS) {
            this.heldBack.add(subject);
            return;
        }
        this.printed.set(subject, {
            state,
            message,
            at: elapsed()
        });
        journal.say(`${journal.nameOf(subject.object, subject.object.metadata.name)}: ${masker.mask(message, 'cluster')}`);
    }
    /** Prints the lines that were held back, if their time has come. */ flush() {
        for (const subject of [
            ...this.heldBack
        ])this.print(subject);
    }
}

// EXTERNAL MODULE: ./src/diagnosis/diagnose.js + 1 modules
var diagnose = __webpack_require__(2802);
// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/rollout/await/assess.js
var assess = __webpack_require__(2899);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/health/custom/freshness.js
var freshness = __webpack_require__(358);
// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
;// CONCATENATED MODULE: ./src/rollout/await/kind-facts.js
// Reads what the cluster knows of a custom kind: once for each kind and namespace, and only when a rule asks.






/** An object this young may still be waiting for its first status, so it says nothing about its kind. */ const YOUNG_MS = 60_000;
/** The facts are optional, so a refusal is no error. */ async function ifAllowed(request) {
    const reply = await (0,api/* orRefusal */.kr)(request);
    return reply instanceof api/* ApiError */.hD ? undefined : reply;
}
function definitionOf({ type }) {
    return {
        groupKind: group_kinds/* CRD */.mm,
        name: `${type.plural}.${(0,model_object/* groupOf */.F8)(type)}`
    };
}
async function read(session, awaited) {
    const { cluster, signal } = session;
    const { type, object } = awaited;
    const [crd, sample] = await Promise.all([
        ifAllowed(cluster.get(await (0,reads/* builtInType */.iG)(session, group_kinds/* CRD */.mm), definitionOf(awaited), signal)),
        ifAllowed(cluster.sample(type, object.metadata.namespace, signal))
    ]);
    const version = (0,field/* valueAt */.fK)(crd, [
        'spec',
        'versions',
        {
            name: type.apiVersion.split('/').at(-1)
        }
    ]);
    const declared = (0,field/* itemsOf */.S3)((0,field/* valueAt */.fK)(version, [
        'additionalPrinterColumns'
    ]));
    const isTelling = ({ metadata, status })=>!(0,freshness/* isBlank */.z3)(status) || cluster.now() - Date.parse(metadata.creationTimestamp ?? '') > YOUNG_MS;
    return {
        // A table is open to whoever may list the kind. It gives a column's path unless the column has a description.
        columns: crd ? declared.map(({ name, jsonPath })=>({
                name,
                path: jsonPath
            })) : (sample?.columns ?? []).map(({ name, description })=>({
                name,
                path: /JSONPath format\): (.*)/.exec(description)?.[1]
            })),
        statusSchema: (0,field/* valueAt */.fK)(version, [
            'schema',
            'openAPIV3Schema',
            'properties',
            'status'
        ]),
        others: (sample?.objects ?? []).filter(isTelling)
    };
}
class KindFactsReader {
    session;
    isAwaited;
    reads = new Map();
    constructor(session, isAwaited){
        this.session = session;
        this.isAwaited = isAwaited;
    }
    async factsFor(awaited) {
        const { apiVersion, kind, metadata } = awaited.object;
        const key = JSON.stringify([
            apiVersion,
            kind,
            metadata.namespace
        ]);
        const reading = this.reads.get(key) ?? read(this.session, awaited);
        this.reads.set(key, reading);
        const facts = await reading;
        const others = facts.others.filter((other)=>other.metadata.uid !== metadata.uid);
        return {
            ...facts,
            others,
            isInRelease: this.isAwaited((0,model_object/* idOf */.TH)(definitionOf(awaited)))
        };
    }
}

// EXTERNAL MODULE: ./src/rollout/await/liveness.js
var liveness = __webpack_require__(3728);
// EXTERNAL MODULE: ./src/rollout/await/pending.js
var pending = __webpack_require__(4374);
;// CONCATENATED MODULE: ./src/rollout/await/refresh.js
// Asks a controller to look at its object again, where the status does not say which spec it is about.


function needsRefresh({ options }, { object, rule }) {
    return (0,projects/* knownKind */.CT)(object).refreshPatch !== undefined && rule.needs !== undefined && options.command !== 'status';
}
/** Returns the object to pin. */ async function requestRefresh({ cluster, signal, journal }, { object, type }) {
    const body = (0,projects/* knownKind */.CT)(object).refreshPatch;
    try {
        return (await cluster.patch(type, object.metadata, {
            format: 'merge',
            body
        }, {
            signal
        })).object;
    } catch (error) {
        if (!(0,api/* isStatus */.zM)(error, 403)) throw error;
        journal.warn('Asking for a refresh needs the right to patch it, so its status may be about an earlier commit.', object);
        return object;
    }
}

;// CONCATENATED MODULE: ./src/rollout/await/scopes.js
// From many interests in one kind and namespace to a few watches that cover them, and little else.

const MAX_WATCHES = 6;
/** Front ends refuse long addresses. */ const MAX_SELECTOR_LENGTH = 3500;
function requirementsOf({ matchLabels = {}, matchExpressions = [] }) {
    const sets = matchExpressions.flatMap(({ key, operator, values = [] })=>operator === 'In' ? [
            [
                key,
                values
            ]
        ] : []);
    return {
        ...Object.fromEntries(sets),
        ...Object.fromEntries(Object.entries(matchLabels).map(([key, value])=>[
                key,
                [
                    value
                ]
            ]))
    };
}
function merge(group) {
    const shared = Object.keys(group[0] ?? {}).filter((key)=>group.every((each)=>key in each));
    const labels = shared.map((key)=>{
        const values = [
            ...new Set(group.flatMap((each)=>each[key] ?? []))
        ].sort();
        return [
            key,
            values.join('%2C').length > MAX_SELECTOR_LENGTH ? [] : values
        ];
    });
    return {
        labels: Object.fromEntries(labels)
    };
}
/** Greedily, by the label that most selectors share. */ function coverSelectors(selectors) {
    const scopes = [];
    for(let left = selectors; left.length > 0 && scopes.length <= MAX_WATCHES;){
        const counts = new Map();
        for (const key of left.flatMap((each)=>Object.keys(each)))counts.set(key, (counts.get(key) ?? 0) + 1);
        const [best] = [
            ...counts
        ].sort(([, a], [, b])=>b - a)[0] ?? [];
        if (!best) return [
            {}
        ];
        scopes.push(merge(left.filter((each)=>best in each)));
        left = left.filter((each)=>!(best in each));
    }
    return scopes;
}
/** `byName` is for kinds of which a namespace may hold thousands that are not ours. */ function scopesFor(interests, byName) {
    const distinct = (values)=>[
            ...new Set(values)
        ].filter((value)=>value !== undefined);
    const names = distinct(interests.map(({ name, selector })=>selector ? undefined : name));
    const scopes = [
        ...coverSelectors(interests.flatMap(({ selector })=>selector ? [
                requirementsOf(selector)
            ] : [])),
        ...names.map((name)=>({
                name
            })),
        ...distinct(interests.map(({ fieldSelector })=>fieldSelector)).map((fieldSelector)=>({
                fieldSelector
            }))
    ];
    const wantsAll = interests.some(({ selector, name, fieldSelector })=>!selector && !name && !fieldSelector);
    const tooMany = scopes.length > MAX_WATCHES || names.length > 1 && !byName;
    return wantsAll || tooMany || scopes.some((scope)=>Object.keys(scope).length === 0) ? [
        {}
    ] : scopes;
}
function covers({ labels, name, fieldSelector }, interest) {
    if (name ?? fieldSelector) return name === interest.name && fieldSelector === interest.fieldSelector;
    const wanted = requirementsOf(interest.selector ?? {});
    return Object.entries(labels ?? {}).every(([key, values])=>wanted[key]?.every((value)=>values.length === 0 || values.includes(value)));
}
/** Whether the object's absence from the scope's list means that it is gone. Events may stay: they are history. */ function contains({ labels, name, fieldSelector }, { metadata }) {
    if (name ?? fieldSelector) return name === metadata.name;
    return Object.entries(labels ?? {}).every(([key, values])=>{
        const value = metadata.labels?.[key];
        return value !== undefined && (values.length === 0 || values.includes(value));
    });
}
function selectorsOf({ labels, name, fieldSelector }) {
    const terms = Object.entries(labels ?? {}).map(([key, values])=>values.length > 0 ? `${key} in (${values.join(',')})` : key);
    return {
        labelSelector: terms.join(',') || undefined,
        fieldSelector: name ? `metadata.name=${name.replace(/[\\,=]/g, '\\$&')}` : fieldSelector
    };
}
/** Bare pods are watched by their labels, so that many share one watch. */ function selfInterest(object) {
    const { labels } = object.metadata;
    const byLabels = (0,model_object/* groupKindOf */.zo)(object) === 'Pod' && labels && Object.keys(labels).length > 0;
    return {
        ...(0,model_object/* refOf */.H8)(object),
        ...byLabels && {
            selector: {
                matchLabels: labels
            }
        }
    };
}

// EXTERNAL MODULE: ./src/rollout/await/stability.js
var stability = __webpack_require__(7994);
;// CONCATENATED MODULE: ./src/rollout/await/store.js
// The one store that watches fill, and that tells each reader when something it has read changes.


function listKeyOf(groupKind, namespace) {
    return `${groupKind} in ${namespace ?? ''}`;
}
/** The lists that an object is in: its kind's, its owners', and for an event its subject's. */ function indexKeys(object) {
    const groupKind = (0,model_object/* groupKindOf */.zo)(object);
    if (groupKind === 'Event') return [
        `events of ${object.involvedObject.uid}`
    ];
    const owners = (object.metadata.ownerReferences ?? []).map(({ uid })=>`${groupKind} of ${uid}`);
    return [
        listKeyOf(groupKind, object.metadata.namespace),
        ...owners
    ];
}
const byName = (a, b)=>a.metadata.name < b.metadata.name ? -1 : 1;
class Store {
    objects = new Map();
    index = new Map();
    lastStates = new Map();
    initials = new Map();
    listed = new Set();
    readers = new Map();
    onTouched;
    constructor(onTouched){
        this.onTouched = onTouched;
    }
    touch(key) {
        this.readers.get(key)?.forEach((reader)=>this.onTouched(reader));
        this.readers.delete(key);
    }
    addTo(key, object) {
        this.index.set(key, (this.index.get(key) ?? new Map()).set((0,model_object/* idOf */.TH)(object), object));
        this.touch(key);
    }
    unindex(id) {
        const known = this.objects.get(id);
        for (const key of known ? indexKeys(known) : []){
            this.index.get(key)?.delete(id);
            this.touch(key);
        }
        this.objects.delete(id);
        this.touch(id);
    }
    /** A pod that is being deleted loses its evidence: whatever was wrong, its containers show as killed. */ keepDeparted(pod) {
        const job = (0,model_object/* groupKindOf */.zo)(pod) === 'Pod' && pod.metadata.ownerReferences?.find(({ apiVersion, kind })=>kind === 'Job' && apiVersion === 'batch/v1');
        const key = job && `departed of ${job.uid}`;
        if (key && !this.index.get(key)?.has((0,model_object/* idOf */.TH)(pod))) this.addTo(key, this.objects.get((0,model_object/* idOf */.TH)(pod)) ?? pod);
    }
    /** Ignores a version that is older than one seen, so lists, watches and replies may come in any order. */ put(received, isInitial = false) {
        const id = (0,model_object/* idOf */.TH)(received);
        const { uid, resourceVersion } = received.metadata;
        const seen = [
            this.objects.get(id),
            this.lastStates.get(uid)
        ].flatMap((known)=>known?.metadata ?? []);
        if (seen.some((known)=>known.resourceVersion === resourceVersion || (0,model_object/* isNewer */.U4)(known.resourceVersion, resourceVersion))) return;
        // `managedFields` is most of an object's size, and rules read only who the managers are.
        const managedFields = received.metadata.managedFields?.map(({ manager })=>({
                manager
            }));
        const object = {
            ...received,
            metadata: {
                ...received.metadata,
                managedFields
            }
        };
        if (isInitial && !this.objects.has(id)) this.initials.set(uid, object);
        if ((0,model_object/* isDeleting */.p8)(object)) this.keepDeparted(object);
        this.unindex(id);
        this.objects.set(id, object);
        for (const key of indexKeys(object))this.addTo(key, object);
    }
    remove(object) {
        const { apiVersion, kind, metadata } = object;
        const known = this.objects.get((0,model_object/* idOf */.TH)(object));
        // Only the version of an event or an owned pod is kept: there may be thousands.
        const forgettable = (0,model_object/* groupKindOf */.zo)(object) === 'Event' || (0,model_object/* groupKindOf */.zo)(object) === 'Pod' && metadata.ownerReferences?.length;
        const { name, uid, resourceVersion } = metadata;
        this.lastStates.set(uid, forgettable ? {
            apiVersion,
            kind,
            metadata: {
                name,
                uid,
                resourceVersion
            }
        } : object);
        this.keepDeparted(object);
        if (known && !(0,model_object/* isNewer */.U4)(known.metadata.resourceVersion, resourceVersion)) this.unindex((0,model_object/* idOf */.TH)(object));
    }
    /** Takes a whole list. A known object that the list lacks has been deleted, unless it is newer than the list. */ replace(listKey, items, version, contains, isFirst) {
        const present = new Set(items.map(({ metadata })=>metadata.uid));
        for (const known of [
            ...this.index.get(listKey)?.values() ?? []
        ]){
            if (!present.has(known.metadata.uid) && contains(known) && !(0,model_object/* isNewer */.U4)(known.metadata.resourceVersion, version)) this.remove(known);
        }
        for (const item of items)this.put(item, isFirst);
        this.listed.add(listKey);
        this.touch(`listed ${listKey}`);
    }
    /** How the object with that UID looked when it was deleted. */ lastState(uid) {
        return this.lastStates.get(uid);
    }
    /** `reader` is told, once, when anything that it reads through this view changes. */ view(reader) {
        const track = (key)=>{
            if (reader !== undefined) this.readers.set(key, (this.readers.get(key) ?? new Set()).add(reader));
            return key;
        };
        const all = (key)=>[
                ...this.index.get(track(key))?.values() ?? []
            ].sort(byName);
        return {
            sees: (groupKind, namespace)=>{
                const listKey = listKeyOf(groupKind, namespace);
                track(`listed ${listKey}`);
                return this.listed.has(listKey);
            },
            get: (ref)=>this.objects.get(track((0,model_object/* idOf */.TH)(ref))),
            list: (groupKind, namespace)=>all(listKeyOf(groupKind, namespace)),
            owned: (owner, groupKind)=>all(`${groupKind} of ${owner.metadata.uid}`),
            events: (object)=>(0,diagnosis_events/* oldestFirst */.sZ)(all(`events of ${object.metadata.uid}`)),
            departed: (owner)=>all(`departed of ${owner.metadata.uid}`),
            initial: (object)=>this.initials.get(object.metadata.uid)
        };
    }
}

;// CONCATENATED MODULE: ./src/rollout/await/watches.js
// Keeps a few watches for each kind and namespace that cover what the rules need.




class Watches {
    session;
    store;
    listener;
    kinds = new Map();
    types = new Map();
    satisfied = new Set();
    stopped = false;
    constructor(session, store, listener){
        this.session = session;
        this.store = store;
        this.listener = listener;
    }
    /** So that a kind is watched in the version in which it was written. */ useType(type) {
        this.types.set((0,model_object/* groupKindOf */.zo)(type), type);
    }
    typeOf(groupKind) {
        return this.types.get(groupKind);
    }
    /** Starts what is missing. True once all of them are listed, or refused. */ want(interests) {
        return interests.map((interest)=>this.wantOne(interest)).every(Boolean);
    }
    wantOne(interest) {
        const key = JSON.stringify(interest);
        if (this.satisfied.has(key)) return true;
        const { groupKind, namespace } = interest;
        const name = listKeyOf(groupKind, namespace);
        const watched = this.kinds.get(name) ?? {
            groupKind,
            namespace,
            interests: new Map(),
            running: [],
            replanning: false
        };
        this.kinds.set(name, watched);
        watched.interests.set(key, interest);
        const covering = watched.running.filter(({ scope })=>covers(scope, interest));
        if (covering.length === 0 && !watched.replanning) {
            watched.replanning = true;
            this.replan(watched).catch((error)=>this.listener.onFailed(error));
        }
        if (covering.some(({ state })=>state !== 'listing')) this.satisfied.add(key);
        return this.satisfied.has(key);
    }
    /** Runs after the current batch, so that the interests of all objects become one watch. */ async replan(watched) {
        const { cluster, signal } = this.session;
        const type = await (this.types.get(watched.groupKind) ?? cluster.discovery.preferred(watched.groupKind, signal).catch(()=>undefined));
        watched.replanning = false;
        if (this.stopped) return;
        if (type) this.useType(type);
        const scopes = scopesFor([
            ...watched.interests.values()
        ], watched.groupKind === 'Pod');
        const same = (a, b)=>JSON.stringify(a) === JSON.stringify(b);
        const retired = watched.running.filter((running)=>!scopes.some((scope)=>same(scope, running.scope)));
        watched.running = scopes.map((scope)=>watched.running.find((running)=>same(scope, running.scope)) ?? this.start(watched, type, scope));
        for (const { stop } of retired)stop.abort();
        if (!type) this.listener.onSettled();
    }
    start(watched, type, scope) {
        const running = {
            scope,
            stop: new AbortController(),
            state: type ? 'listing' : 'refused'
        };
        if (!type) return running;
        const settle = (state)=>{
            running.state = state;
            this.listener.onSettled();
        };
        running.watch = this.session.cluster.watch(type, {
            namespace: type.namespaced ? watched.namespace : undefined,
            ...selectorsOf(scope)
        }, {
            onList: (items, version)=>{
                const inScope = (object)=>contains(scope, object);
                this.store.replace(listKeyOf(watched.groupKind, watched.namespace), items, version, inScope, running.state === 'listing');
                settle('listed');
            },
            onChange: (object, deleted)=>deleted ? this.store.remove(object) : this.store.put(object),
            onRefused: (error)=>{
                this.reportForbidden(type, watched, error);
                settle('refused');
            },
            onStale: (error)=>running.lastError = error,
            onFailed: (error)=>this.listener.onFailed(error)
        }, running.stop.signal);
        return running;
    }
    reportForbidden({ plural, namespaced }, { namespace }, { status }) {
        if (status.code !== 403) return;
        const text = `Could not see \`${plural}\`${namespaced ? ` in namespace \`${namespace}\`` : ''}: listing them is forbidden. The report may say less.`;
        if (namespaced) this.session.journal.warn(text);
        else this.session.journal.note(text);
    }
    all() {
        return [
            ...this.kinds.values()
        ].flatMap(({ running })=>running);
    }
    isRefused(groupKind, namespace) {
        return this.kinds.get(listKeyOf(groupKind, namespace))?.running.some(({ state })=>state === 'refused') ?? false;
    }
    isListing() {
        return [
            ...this.kinds.values()
        ].some(({ replanning })=>replanning) || this.all().some(({ state })=>state === 'listing');
    }
    lastError() {
        return this.all().find(({ lastError })=>lastError)?.lastError;
    }
    /** Lists everything afresh. Rejects if it cannot. */ async refresh(signal) {
        await Promise.all(this.all().map(async ({ state, watch })=>state === 'refused' || watch?.refresh(signal)));
    }
    stop() {
        this.stopped = true;
        for (const { stop } of this.all())stop.abort();
    }
}

;// CONCATENATED MODULE: ./src/rollout/await/tracker.js
// The objects that a run awaits, each kept judged as the store changes.
















class Tracker {
    session;
    listener;
    roots = [];
    store = new Store((subject)=>this.markDirty(subject));
    watches;
    stability;
    /** Whether to watch what only a diagnosis needs. */ diagnosing = false;
    release = {
        roots: 0,
        isUpdate: false
    };
    byId = new Map();
    dirty = new Set();
    judged = new Set();
    dropped = new Set();
    refreshing = new Set();
    kinds;
    rechecks = new Map();
    clocks;
    constructor(session, listener){
        this.session = session;
        this.listener = listener;
        this.clocks = {
            elapsed: session.elapsed,
            clusterNow: ()=>session.cluster.now()
        };
        this.kinds = new KindFactsReader(session, (id)=>this.byId.has(id));
        this.stability = new stability/* Stability */.k(session.options.stableFor, this.clocks, session.options.command === 'status');
        this.watches = new Watches(session, this.store, {
            onSettled: ()=>{
                for (const subject of this.byId.values())if (subject.blocked) this.dirty.add(subject);
                listener.onDirty();
            },
            onFailed: (error)=>listener.onFailed(error)
        });
    }
    markDirty(subject) {
        this.dirty.add(subject);
        this.listener.onDirty();
    }
    /** Starts the watches that these will need, so that they are in place before the first write. */ prepare(targets) {
        const view = this.store.view();
        for (const { object, type, rule } of targets){
            this.watches.useType(type);
            const needs = rule.needs?.(object, view) ?? [];
            if (needs.length > 0 || (0,model_object/* groupKindOf */.zo)(object) === 'Pod') this.watches.want([
                selfInterest(object),
                ...needs
            ]);
        }
    }
    register(awaited, isPart) {
        const { object, written } = awaited;
        const subject = (0,await_subject/* newSubject */.FJ)(awaited, isPart, this.clocks);
        this.byId.set((0,model_object/* idOf */.TH)(object), subject);
        this.watches.useType(awaited.type);
        this.store.put(object, !written);
        if (needsRefresh(this.session, awaited)) this.refresh(subject).catch((error)=>this.listener.onFailed(error));
        this.markDirty(subject);
        return subject;
    }
    async refresh(subject) {
        this.refreshing.add(subject);
        subject.pinned = await requestRefresh(this.session, subject.awaited);
        this.store.put(subject.pinned);
        this.refreshing.delete(subject);
        this.markDirty(subject);
    }
    async readKindFacts(subject) {
        subject.kindFacts = await this.kinds.factsFor(subject.awaited);
        this.markDirty(subject);
    }
    add(awaited) {
        const subject = this.register(awaited, awaited.isFollowed ?? false);
        this.roots.push(subject);
        return subject;
    }
    /** Stops awaiting the roots that match. */ drop(matches) {
        for (const subject of this.roots.filter(matches)){
            this.roots.splice(this.roots.indexOf(subject), 1);
            this.byId.delete((0,model_object/* idOf */.TH)(subject.object));
            this.rechecks.delete(subject);
            this.dropped.add(subject);
            this.release.roots = 0;
        }
    }
    /** The roots and, through them, their parts. */ active() {
        if (this.byId.size === this.roots.length) return this.roots;
        const all = new Set(this.roots);
        for (const subject of all)for (const part of subject.parts)all.add(part);
        return [
            ...all
        ];
    }
    startDiagnosing() {
        if (this.diagnosing) return;
        this.diagnosing = true;
        for (const subject of this.active())if (!(0,await_subject/* isDone */.$L)(subject)) this.dirty.add(subject);
    }
    /** Returns whether every part is registered, or cannot be read. */ findParts(subject, refs, view) {
        const listed = this.watches.want(refs);
        const found = refs.map((ref)=>{
            const [object, type] = [
                view.get(ref),
                this.watches.typeOf(ref.groupKind)
            ];
            if (!object || !type) return undefined;
            const rule = (0,model_object/* annotationOf */.lW)(object, annotations/* ANNOTATIONS */.BC.wait) === 'false' ? (0,rules/* unjudged */.bC)('not awaited') : (0,projects/* ruleFor */.sG)(object);
            return this.byId.get((0,model_object/* idOf */.TH)(ref)) ?? this.register({
                object,
                type,
                rule
            }, true);
        });
        subject.parts = found.filter((part)=>part !== undefined).filter((part)=>part !== subject);
        const unseen = refs.filter((ref, index)=>listed && !found[index] && !view.sees(ref.groupKind, ref.namespace));
        for (const ref of unseen)this.session.journal.note(`${(0,model_object/* displayName */.QC)(ref)} could not be read, so it was not judged.`, subject.object);
        return listed;
    }
    judge(subject) {
        const view = this.store.view(subject);
        const { options, elapsed } = this.session;
        const context = {
            view,
            lastState: (uid)=>this.store.lastState(uid),
            stability: this.stability,
            clocks: this.clocks,
            revision: options.revision,
            deploy: options.command === 'deploy' ? this.release : undefined
        };
        const { object } = (0,assess/* currentOf */.$c)(subject, context);
        const needs = subject.awaited.rule.needs?.(object, view) ?? [];
        if (needs.length > 0) this.watches.want([
            selfInterest(object)
        ]);
        subject.blocked = !this.watches.want(needs) || this.refreshing.has(subject);
        if (subject.blocked) {
            subject.health = {
                ...subject.health,
                state: 'progressing'
            };
            return;
        }
        if ((0,model_object/* isObserved */.XJ)(object)) subject.observed ??= object;
        const isFirstLook = !this.judged.has(subject);
        this.judged.add(subject);
        Object.assign(subject, (0,assess/* assess */.no)(subject, context));
        const { health } = subject;
        if (health.needsKindFacts) {
            subject.blocked = true;
            this.readKindFacts(subject).catch((error)=>this.listener.onFailed(error));
            return;
        }
        const pods = (0,model_pods/* podsIn */.Y4)(health.groups, 'new');
        const upAt = ()=>isFirstLook ? Math.max(0, ...pods.map(model_pods/* readySince */.SH)) : this.clocks.clusterNow();
        subject.upAt = subject.isUp ? subject.upAt ?? upAt() : undefined;
        // A liveness probe's failures show only as events.
        const needsEvents = options.stableFor !== 0 && pods.length > 0 && (0,liveness/* withOwnLiveness */.q)(object, pods[0]).length > 0;
        const hasEvents = !needsEvents || this.watches.want([
            (0,diagnose/* warningsIn */.Hq)(object.metadata.namespace)
        ]);
        if (!this.findParts(subject, health.parts ?? [], view) || !hasEvents) {
            subject.blocked = true;
            subject.health = {
                ...health,
                state: 'progressing'
            };
        }
        // An object that is done at once and runs no pods, such as a Service, is not watched.
        if (!(0,await_subject/* isDone */.$L)(subject) || health.groups || health.warnings?.length) this.watches.want([
            selfInterest(object)
        ]);
        if (!(0,await_subject/* isDone */.$L)(subject) && this.diagnosing) this.watches.want((0,diagnose/* diagnosisNeeds */.zk)(object, health));
        subject.readyMs = (0,await_subject/* isDone */.$L)(subject) ? subject.readyMs ?? elapsed() : undefined;
        if (Number.isFinite(health.recheckInMs)) this.rechecks.set(subject, elapsed() + (health.recheckInMs ?? 0));
        else this.rechecks.delete(subject);
        this.listener.onJudged(subject);
    }
    /** Judges the subjects that have changed or are due a recheck. Returns when the next recheck is due, by our clock. */ judgeTouched() {
        const now = this.session.elapsed();
        if (this.release.roots < this.roots.length) {
            const isUpdate = (0,pending/* updatesWorkingRelease */.v)(this.roots.map(({ awaited })=>awaited));
            if (isUpdate !== this.release.isUpdate) for (const subject of this.roots)this.dirty.add(subject);
            this.release = {
                roots: this.roots.length,
                isUpdate
            };
        }
        for (const [subject, at] of this.rechecks)if (at <= now) this.dirty.add(subject);
        for (const subject of this.dirty){
            this.dirty.delete(subject);
            if (!this.dropped.has(subject)) this.judge(subject);
        }
        return [
            ...this.rechecks.values()
        ].reduce((first, at)=>Math.min(first, at), Infinity);
    }
    /** With the right to get an object but not to list its kind, the only way is to ask again. */ async rereadUnwatched(signal) {
        const unwatched = this.roots.filter((subject)=>this.watches.isRefused((0,model_object/* groupKindOf */.zo)(subject.object), subject.object.metadata.namespace));
        await Promise.all(unwatched.map(async ({ awaited, object })=>{
            const live = await this.session.cluster.get(awaited.type, object.metadata, signal);
            if (live) this.store.put(live);
            else this.store.remove(object);
        }));
    }
}

// EXTERNAL MODULE: ./src/rollout/await/verdict.js
var await_verdict = __webpack_require__(4216);
;// CONCATENATED MODULE: ./src/rollout/await/awaiter.js
// The wait itself: judge, decide, sleep until something happens.










const TICK_MS = 250;
/** Each verdict looks at every object, so the more there are, the fewer verdicts are made. */ const GATHER_MS_PER_OBJECT = 0.02;
const GATHER_MS_MOST = 50;
const SHORTEST_SLEEP_MS = 4;
const REREAD_MS = 1000;
/** A rollout that is done by then costs no watch on events. */ const DIAGNOSE_AFTER_MS = 1000;
/** For the read that must come before a verdict of "too late". A cancelled job leaves far less. */ const LAST_READ_MS = 10_000;
const LAST_READ_CANCELLED_MS = 1000;
class Awaiter {
    session;
    onJudged;
    tracker;
    readError;
    graceTimers;
    stateLog;
    failure;
    transients = [];
    wake;
    /** While another program writes, more objects may come. */ writer;
    /** `onJudged` is called for each object that has been judged anew. */ constructor(session, onJudged){
        this.session = session;
        this.onJudged = onJudged;
        this.graceTimers = new GraceTimers(session.options.grace, ()=>session.cluster.now());
        this.stateLog = new StateLog(session);
        this.tracker = new Tracker(session, {
            onDirty: ()=>this.wake?.(),
            onJudged: (subject)=>this.judged(subject),
            onFailed: (error)=>{
                if (!session.signal.aborted) this.failure ??= {
                    error
                };
                this.wake?.();
            }
        });
        session.signal.addEventListener('abort', ()=>this.wake?.(), {
            once: true
        });
    }
    judged(subject) {
        this.graceTimers.observe(subject, this.session.elapsed());
        this.stateLog.print(subject);
        this.onJudged(subject);
    }
    async sleepUntilWoken(ms) {
        let timer;
        await new Promise((resolve)=>{
            this.wake = resolve;
            timer = setTimeout(resolve, ms);
        });
        clearTimeout(timer);
        this.wake = undefined;
    }
    judgeTouched() {
        if (this.failure) throw this.failure.error;
        return this.tracker.judgeTouched();
    }
    /** Judges with all that a diagnosis reads, waiting for its lists until the signal aborts. */ async judgeInFull(signal) {
        this.tracker.startDiagnosing();
        for(this.judgeTouched(); this.tracker.watches.isListing() && !signal.aborted; this.judgeTouched())await this.sleepUntilWoken(50);
    }
    /** Reads everything again and judges it. Returns the error if that fails. */ async reread(signal) {
        const { tracker, session } = this;
        try {
            await Promise.all([
                tracker.watches.refresh(signal),
                tracker.rereadUnwatched(signal)
            ]);
            await this.judgeInFull(signal);
            return undefined;
        } catch (error) {
            this.judgeTouched();
            return signal.aborted && (session.cluster.lastError() ?? tracker.watches.lastError()) || error;
        }
    }
    /** Whether a problem has outlasted its grace, on a fresh read and with no cure on its way. */ async hasRunOut() {
        const { elapsed, signal } = this.session;
        const expired = ()=>this.graceTimers.expired(this.tracker.active(), elapsed());
        if (expired().length === 0 || await this.reread(signal)) return false;
        const overdue = expired();
        const healing = await Promise.all(overdue.map(({ subject, finding })=>isHealing(this.session, subject.object, finding.problem)));
        for (const each of overdue.filter((_, index)=>healing[index]))this.graceTimers.renew(each, elapsed());
        return expired().length > 0;
    }
    async decide() {
        const { options, signal } = this.session;
        if (this.writer === 'ended') return 'succeeded';
        const current = ()=>{
            const result = (0,await_verdict/* verdictOf */.Vj)(this.tracker.active(), options);
            return this.writer && result !== 'failed' ? undefined : result;
        };
        const verdict = current();
        if (!verdict) return options.failFast && await this.hasRunOut() ? 'failed' : undefined;
        if (verdict === 'failed' || verdict === 'superseded') await this.judgeInFull((0,timing/* budget */.g)(2000, signal));
        else if (this.tracker.stability.hasWaited && await this.reread(signal)) return undefined;
        return current();
    }
    /** For a run whose time is up, or that is cancelled. */ async finalVerdict() {
        const { host, options } = this.session;
        const cancelled = host.cancelled.aborted;
        this.readError = await this.reread(cancelled ? (0,timing/* budget */.g)(LAST_READ_CANCELLED_MS) : (0,timing/* budget */.g)(LAST_READ_MS, host.cancelled));
        if (host.cancelled.aborted) return 'cancelled';
        return (this.readError ? undefined : (0,await_verdict/* verdictOf */.Vj)(this.tracker.active(), {
            ...options,
            failFast: false
        })) ?? 'timed-out';
    }
    /** Waits until every object is done, or it is clear that one will not be. */ async settle() {
        const { signal, elapsed, journal } = this.session;
        const began = elapsed();
        let lastReread = began;
        const { activity } = journal;
        journal.activity = ()=>{
            const open = this.tracker.active().filter((each)=>!(0,await_subject/* isDone */.$L)(each));
            const names = open.map(({ object, health })=>`${object.metadata.name} (${health.message})`);
            return open.length > 0 ? `waiting for ${(0,words/* listSome */.XT)(names)}` : activity();
        };
        while(!signal.aborted){
            const start = elapsed();
            if (start - began >= DIAGNOSE_AFTER_MS) this.tracker.startDiagnosing();
            const nextRecheck = this.judgeTouched();
            const cost = elapsed() - start;
            this.stateLog.flush();
            const changed = this.sleepUntilWoken(Math.min(TICK_MS, nextRecheck - elapsed()));
            try {
                const result = await this.decide();
                if (result) return result;
                if (elapsed() - lastReread >= REREAD_MS) {
                    await this.tracker.rereadUnwatched(signal);
                    lastReread = elapsed();
                }
            } catch (error) {
                if (!signal.aborted) throw error;
            }
            await changed;
            // Events gather meanwhile, so that a large rollout is judged in batches.
            const gatherMs = Math.min(cost * 4 + this.tracker.roots.length * GATHER_MS_PER_OBJECT, GATHER_MS_MOST);
            const leftMs = start + cost + gatherMs - elapsed();
            await (leftMs < SHORTEST_SLEEP_MS ? (0,promises_.setImmediate)() : (0,promises_.setTimeout)(leftMs));
        }
        return this.finalVerdict();
    }
    /** Judges once. */ async snapshot() {
        await this.judgeInFull(this.session.signal);
        return this.session.signal.aborted ? this.finalVerdict() : (0,await_verdict/* snapshotVerdict */.y7)(this.tracker.active());
    }
    /** Opens the watches that these will need. */ watch(objects) {
        this.tracker.prepare(objects);
    }
    /** Waits for these, and for all that earlier calls gave. Never rejects. */ async wait(awaited, { once, transient, known = [] } = {}) {
        const { tracker } = this;
        for (const object of known)tracker.store.put(object, true);
        tracker.drop((subject)=>this.transients.includes(subject));
        const added = awaited.map((each)=>tracker.add(each));
        this.transients = transient ? added : [];
        const ending = await (once ? this.snapshot() : this.settle()).then((result)=>({
                result
            }), (error)=>({
                result: 'failed',
                error
            }));
        const { roots, store } = tracker;
        return {
            ...ending,
            roots: [
                ...roots
            ],
            subjects: [
                ...tracker.active()
            ],
            view: store.view(),
            readError: this.readError
        };
    }
    /** Awaits an object that the writer of `waitDuring` has written, in place of an earlier one of its name. */ follow(awaited) {
        this.tracker.drop(({ object })=>(0,model_object/* idOf */.TH)(object) === (0,model_object/* idOf */.TH)(awaited.object));
        this.tracker.add({
            ...awaited,
            isFollowed: true
        });
    }
    /** Forgets the followed objects, except the tasks that have completed. */ unfollow() {
        this.tracker.drop((subject)=>Boolean(subject.awaited.isFollowed) && !(subject.health.ended && (0,await_subject/* isDone */.$L)(subject)));
    }
    /** Waits until another program has ended, which counts as success, or until something that it wrote has failed. */ async waitDuring(ended) {
        this.writer = 'running';
        void Promise.allSettled([
            ended
        ]).then(()=>{
            this.writer &&= 'ended';
            this.wake?.();
        });
        return this.wait([]).finally(()=>this.writer = undefined);
    }
    close() {
        this.tracker.watches.stop();
    }
}

// EXTERNAL MODULE: ./src/rollout/outcome.js
var rollout_outcome = __webpack_require__(364);
// EXTERNAL MODULE: ./src/rollout/evidence/blame.js
var blame = __webpack_require__(3603);
// EXTERNAL MODULE: ./src/diagnosis/exits.js
var exits = __webpack_require__(6509);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/rollout/evidence/output.js
var output = __webpack_require__(6859);
;// CONCATENATED MODULE: ./src/rollout/evidence/job-logs.js
// The logs of Jobs that succeed. Each is read as its Job completes, since a TTL or the next hook may delete its pods.




/** A node that does not answer must not hold up a good release. */ const READ_MS = 2000;
const MOST_JOBS = 20;
class JobLogs {
    session;
    output;
    reading = new Map();
    constructor(session, output){
        this.session = session;
        this.output = output;
    }
    notice({ object, awaited, health }) {
        const { options, host, journal } = this.session;
        const { uid } = object.metadata;
        // A Job that an earlier deploy ran says nothing about this one.
        const isOfThisRun = awaited.written || options.command === 'wait';
        if (!(0,model_object/* isJob */.o5)(object) || !isOfThisRun || !(0,model_object/* isTrue */.Hn)(object, 'Complete') || options.logs === 'never') return;
        if (this.reading.has(uid) || this.reading.size >= MOST_JOBS) return;
        // The pods' watch may lag behind the Job's.
        const pods = (0,model_pods/* podsIn */.Y4)(health.groups, 'new').filter(({ status })=>status?.phase !== 'Failed');
        const pod = pods.find(({ status })=>status?.phase === 'Succeeded') ?? pods[0];
        if (!pod) return;
        const session = {
            ...this.session,
            signal: (0,timing/* budget */.g)(READ_MS, host.cancelled)
        };
        const read = async ()=>{
            const withheld = await this.output.clear(session, pod);
            const found = await this.output.logOf(session, pod, (0,model_pods/* defaultContainerOf */.wN)(pod), {
                withheld
            });
            return found.log ?? found.withheldLog ? [
                {
                    object: journal.nameOf(object),
                    ...found
                }
            ] : [];
        };
        this.reading.set(uid, read());
    }
    async all() {
        const logs = (await Promise.all(this.reading.values())).flat();
        return logs.length > 0 ? logs : undefined;
    }
}

;// CONCATENATED MODULE: ./src/rollout/evidence/evidence.js
// From a finding to a cause: its line, its log, its events, and what may have been meant.











const EARLY_LOOK_MS = 3000;
/** With more problems than this, the later ones are printed without a look at their logs. */ const EARLY_LOOKS = 50;
const EVENTS = 6;
const NO_LOG = {};
/** Where the cause is known, routine events are noise, and so are those that repeat it. */ function addsTo({ code, detail }, { type, message = '' }) {
    if (code === 'not-ready') return true;
    const repeats = detail !== undefined && (detail.includes(message) || message.includes(detail));
    return type === 'Warning' && !repeats && !/^(Error: \w+$|Back-off )/.test(message);
}
function causeId({ object }, { key, problem }) {
    return `${(0,model_object/* idOf */.TH)(problem.culprit ?? object)} ${key}`;
}
class Evidence {
    session;
    output = new output/* PodOutput */.v();
    /** Of every object in the run, since the line to edit may be in another: a claim, for a pod that is pending. */ manifests = new Map();
    announced = new Set();
    savedTries = new Set();
    /** By container. A Job's pods may be gone by the time it has failed. */ logs = new Map();
    jobLogs;
    stopped = false;
    constructor(session){
        this.session = session;
        this.jobLogs = new JobLogs(session, this.output);
    }
    /** Learns where the run's objects are written, and which Secrets need not be read for masking. */ register(manifests) {
        for (const manifest of manifests){
            this.manifests.set((0,model_object/* idOf */.TH)(manifest.object), manifest);
            if (manifest.object.kind === 'Secret') this.output.known.add((0,model_object/* idOf */.TH)(manifest.object));
        }
    }
    locate({ awaited }, { culprit, field, podField }) {
        const own = culprit && this.manifests.get((0,model_object/* idOf */.TH)(culprit));
        if (own) return own.locate(field ?? []);
        for (const manifest of awaited.manifests ?? []){
            const [podSpec] = (0,model_pods/* podSpecsOf */.pO)(manifest.object);
            if (podField && podSpec) return manifest.locate([
                ...podSpec.path,
                ...podField
            ]);
        }
        return awaited.manifests?.[0]?.locate(culprit ? [] : field ?? []);
    }
    async logOf(session, subject, problem, withheld) {
        const { pod, container, log: run } = problem;
        if (!pod || !container || !run) return NO_LOG;
        const key = `${(0,model_object/* idOf */.TH)(subject.object)} ${container}`;
        const earlier = this.logs.get(key);
        const reading = this.output.logOf(session, pod, container, {
            withheld,
            previous: run === 'previous'
        }).then((found)=>found.log ?? found.withheldLog ? found : earlier ?? NO_LOG);
        this.logs.set(key, reading);
        return reading;
    }
    /** `depth` is how much to read: Secrets for masking only, the log too, or everything. */ async causeOf(session, subject, finding, depth) {
        const { pod, culprit, missing } = finding.problem;
        const withheld = pod && await this.output.clear(session, pod);
        const hidesOutput = Boolean(withheld) || pod !== undefined && this.output.expandsUnread(pod);
        const asOutput = (text)=>hidesOutput || text === undefined ? undefined : session.masker.mask(text, 'output');
        const [{ log, withheldLog }, events, suggestion] = await Promise.all([
            depth === 'brief' && !withheld ? NO_LOG : this.logOf(session, subject, finding.problem, withheld),
            depth === 'full' ? fetchEvents(session, culprit ?? pod ?? subject.object) : [],
            depth === 'full' && missing ? suggestionFor(session, missing) : ''
        ]);
        const problem = log ? (0,exits/* refineByLog */.nb)(finding.problem, log.text) : finding.problem;
        const relevant = events.flatMap((event)=>{
            const { reason = '' } = event;
            const message = (0,output/* quotesOutput */.n)(event, pod) ? asOutput(event.message) : event.message;
            return message !== undefined && addsTo(problem, event) ? [
                {
                    reason,
                    message,
                    count: (0,diagnosis_events/* timesSeen */.ss)([
                        event
                    ])
                }
            ] : [];
        });
        return {
            code: problem.code,
            title: problem.title,
            remedy: suggestion + problem.remedy,
            ...(0,fault/* naming */.b7)(culprit ?? subject.object),
            detail: problem.detailIsOutput ? asOutput(problem.detail) : problem.detail,
            location: this.locate(subject, problem),
            podCount: new Set(finding.problems.flatMap((each)=>each.pod?.metadata.uid ?? [])).size || undefined,
            log,
            withheldLog,
            events: relevant.slice(-EVENTS)
        };
    }
    /** Prints each problem once, as soon as it is seen, and saves the log of each of a Job's tries. */ notice(subject) {
        this.jobLogs.notice(subject);
        for (const finding of subject.findings){
            const { detail, code, pod, triedAt, log } = finding.problem;
            const healing = (0,causes/* healingOf */.SE)(finding.problem);
            if (healing === 'usually' && !detail) continue;
            const id = `${causeId(subject, finding)} ${code}`;
            const isNew = !this.announced.has(id);
            const jobTry = (0,model_object/* groupKindOf */.zo)(subject.object) === group_kinds/* JOB */.cJ && log && `${id} ${pod?.metadata.uid} ${triedAt} ${log}`;
            if (!isNew && (!jobTry || this.savedTries.has(jobTry))) continue;
            this.announced.add(id);
            if (jobTry) this.savedTries.add(jobTry);
            const session = {
                ...this.session,
                signal: (0,timing/* budget */.g)(EARLY_LOOK_MS, this.session.signal)
            };
            const depth = jobTry || healing !== 'usually' && this.announced.size <= EARLY_LOOKS ? 'log' : 'brief';
            this.causeOf(session, subject, finding, depth).then((cause)=>isNew && !this.stopped && session.journal.tell({
                    type: 'problem',
                    cause: {
                        ...cause,
                        log: undefined
                    }
                }), ()=>this.announced.delete(id));
        }
    }
    stop() {
        this.stopped = true;
    }
}

;// CONCATENATED MODULE: ./src/rollout/evidence/notices.js
// An object's notes and warnings, whatever the verdict.



/** Kubernetes' default. Only a longer one gets a note. */ const USUAL_STOP_SECONDS = 30;
function keepNotices({ journal }, { object, health, awaited }, view) {
    const warn = (text)=>journal.warn(text, object, awaited.manifests?.[0]?.locate([]));
    for (const text of health.notes ?? [])journal.note(text, object);
    for (const text of health.warnings ?? [])warn(text);
    if (health.state !== 'ready') return;
    const restarts = (0,model_pods/* podsIn */.Y4)(health.groups, 'new').reduce((sum, pod)=>{
        const initial = view.initial(pod);
        return sum + (0,model_pods/* restartsOf */.dq)(pod) - (initial ? (0,model_pods/* restartsOf */.dq)(initial) : 0);
    }, 0);
    if (restarts > 0) warn(`Its containers restarted ${(0,words/* count */.U9)(restarts, 'time')} on the way.`);
    const slow = (0,model_pods/* podsIn */.Y4)(health.groups, 'old').filter((pod)=>(0,model_object/* isDeleting */.p8)(pod) && (pod.metadata.deletionGracePeriodSeconds ?? 0) > USUAL_STOP_SECONDS);
    if (!slow[0]) return;
    const { namespace, deletionGracePeriodSeconds: seconds } = slow[0].metadata;
    const names = slow.map(({ metadata })=>metadata.name).join(' ');
    const command = `kubectl -n ${namespace} wait --for=delete --timeout=${seconds}s pod ${names}`;
    journal.note(`${(0,words/* count */.U9)(slow.length, 'old pod')} still terminating, for up to ${seconds} s. To wait: \`${command}\`.`, object);
}

// EXTERNAL MODULE: ./src/rollout/evidence/tables.js
var tables = __webpack_require__(6443);
// EXTERNAL MODULE: ./src/rollout/evidence/urls.js
var urls = __webpack_require__(1212);
;// CONCATENATED MODULE: ./src/rollout/evidence/conclude.js
// From a wait that has ended to its outcome.







const EVIDENCE_MS = 5000;
const EVIDENCE_CANCELLED_MS = 1500;
/** Causes past these get no log or events: nobody reads that far, and the time is short. */ const FULL_CAUSES = 25;
async function conclude(run, evidence, waited) {
    const { result, roots, subjects, view, readError, error } = waited;
    if (error) return {
        result,
        objects: roots.map((subject)=>(0,tables/* objectRow */.gk)(subject, new Set()))
    };
    const passed = (0,rollout_outcome/* isPass */.YX)(result, run.options);
    // If the cluster is out of reach, what we last saw may be stale, so the release is not blamed.
    const unreachable = readError !== undefined && result !== 'cancelled';
    const blames = passed || unreachable ? [] : (0,blame/* blameFor */.L)(subjects, result);
    const blamed = new Set(result === 'failed' || result === 'timed-out' ? blames.flatMap(({ subject, finding })=>finding.problem.code === 'paused' ? [] : [
            subject
        ]) : []);
    for (const subject of subjects)keepNotices(run, subject, view);
    const outcome = {
        result,
        causes: unreachable ? (0,rollout_outcome/* causesOfError */.Uq)(readError) : [],
        objects: roots.map((subject)=>(0,tables/* objectRow */.gk)(subject, blamed)),
        urls: [
            ...new Set(subjects.flatMap(({ object })=>(0,urls/* urlsOf */.W)(object)))
        ],
        unboundPvcs: passed || unreachable ? [] : (0,tables/* unboundClaimRows */.VB)(subjects, view)
    };
    if (blames.length === 0) return outcome;
    const { cancelled } = run.host;
    const session = {
        ...run,
        signal: cancelled.aborted ? (0,timing/* budget */.g)(EVIDENCE_CANCELLED_MS) : (0,timing/* budget */.g)(EVIDENCE_MS, cancelled)
    };
    // A claim's fault is found through the claim and through each workload that needs it.
    const distinct = new Map();
    for (const blame of blames){
        const id = causeId(blame.subject, blame.finding);
        if (!distinct.get(id)?.finding.problem.pod) distinct.set(id, blame);
    }
    const causes = new Map(await Promise.all([
        ...distinct
    ].map(async ([id, { subject, finding }], index)=>[
            id,
            await evidence.causeOf(session, subject, finding, index < FULL_CAUSES ? 'full' : 'brief')
        ])));
    const failedPods = blames.flatMap(({ subject, finding })=>finding.problems.flatMap((problem)=>(0,tables/* failedPodRow */.B2)(subject, problem, causes.get(causeId(subject, finding))?.detail)));
    return {
        ...outcome,
        causes: [
            ...causes.values()
        ],
        failedPods
    };
}

// EXTERNAL MODULE: ./src/rollout/execute/apply.js + 1 modules
var apply = __webpack_require__(9278);
// EXTERNAL MODULE: ./src/rollout/execute/delete.js
var execute_delete = __webpack_require__(113);
// EXTERNAL MODULE: ./src/cluster/abort.js
var abort = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/operations/operation.js
var operations_operation = __webpack_require__(592);
// EXTERNAL MODULE: ./src/rollout/conflicts.js
var conflicts = __webpack_require__(7791);
;// CONCATENATED MODULE: ./src/rollout/execute/patch.js
// Sends the patches of an operation, each once.








const patch_REREAD_MS = 250;
/** A conflict is usually a controller's status write, so the patch is sent again for as long as it is due. */ async function send({ cluster, signal }, write, latest) {
    const { object } = write;
    const type = await cluster.discovery.resolve(object.apiVersion, object.kind, signal);
    const isSame = (live)=>live.metadata.uid === object.metadata.uid;
    const landed = (live)=>isSame(live) && write.landed(live);
    const patch = async (live)=>{
        if (live && isSame(live) && write.isDue(live)) return (await cluster.patch(type, object.metadata, write.patchFor(live), {
            signal,
            landed
        })).object;
        if (live && landed(live)) return live;
        throw (0,operations_operation/* refusal */.x5)(object, 'Someone else changed it in the meantime.', 'Look at its state, then run this again.');
    };
    return (0,conflicts/* retryOnConflict */.S)(latest, patch, ()=>cluster.get(type, object.metadata, signal));
}
async function awaitNext({ cluster, signal }, next) {
    const { object } = next;
    const { name, namespace } = object.metadata;
    const type = await cluster.discovery.resolve(object.apiVersion, object.kind, signal);
    for(;; await (0,abort/* sleep */.yy)(patch_REREAD_MS, signal)){
        // A list needs no right beyond those for awaiting it.
        const [live] = await cluster.list(type, {
            namespace,
            ...selectorsOf({
                name
            })
        }, signal);
        if (!live) throw (0,operations_operation/* refusal */.x5)(object, 'Someone deleted it in the meantime.', 'Create it again.');
        const operation = next.plan(live);
        if (operation) return operation;
    }
}
async function perform(session, state, item, operation) {
    const { journal } = session;
    journal.say(`${journal.nameOf(item.object)}: ${operation.summary}`);
    let latest;
    for (const write of operation.writes){
        latest = await send(session, write, latest ?? write.object);
        journal.changed = true;
        state.patched.push(latest);
        const reply = (0,model_object/* idOf */.TH)(latest) === (0,model_object/* idOf */.TH)(item.object) ? latest : state.applied.get(item)?.reply ?? item.object;
        state.applied.set(item, {
            item: {
                ...(0,plan_item/* asLive */.xv)(item, item.object),
                change: 'changed'
            },
            reply
        });
    }
    if (operation.next) await perform(session, state, item, await awaitNext(session, operation.next));
}
async function sendPatches(session, state, { operations }) {
    await (0,fault/* allOrFault */.B5)(operations, async ({ item, ...operation })=>{
        state.patched.push(item.object);
        await perform(session, state, item, operation);
        if (!state.applied.has(item)) session.journal.note(`Nothing was written: ${operation.summary}.`, item.object);
    });
}

// EXTERNAL MODULE: ./src/rollout/execute/rows.js
var rows = __webpack_require__(4043);
// EXTERNAL MODULE: ./src/rollout/execute/state.js
var state = __webpack_require__(8949);
;// CONCATENATED MODULE: ./src/rollout/execute/unstick.js

/** For a rollback: a StatefulSet does not replace the broken pod of the revision that is being undone, so we do. */ function statefulSetUnsticker(session) {
    const { cluster, signal, journal } = session;
    const deleted = new Set();
    return ({ findings, object })=>{
        const pod = findings.find(({ problem })=>problem.code === 'blocked-by-old-pod')?.problem.pod;
        const uid = pod?.metadata.uid;
        if (!pod || !uid || deleted.has(uid)) return;
        deleted.add(uid);
        journal.say(`${object.metadata.name}: deleting ${pod.metadata.name}, which blocks the rollback`);
        (0,reads/* builtInType */.iG)(session, 'Pod').then((type)=>cluster.remove(type, pod.metadata, {
                signal
            })).catch(()=>journal.warn(`Its pod \`${pod.metadata.name}\` blocks the rollback, and could not be deleted.`, object));
    };
}

// EXTERNAL MODULE: ./src/plan/order.js
var order = __webpack_require__(9980);
// EXTERNAL MODULE: ./src/rollout/prepare/deferred.js
var deferred = __webpack_require__(3869);
// EXTERNAL MODULE: ./src/rollout/prepare/preview.js + 2 modules
var preview = __webpack_require__(5196);
;// CONCATENATED MODULE: ./src/rollout/execute/validate.js
// Writes as little as the deferred items wait for, and dry-runs them as soon as it is there.






/** A new kind, a new namespace's ServiceAccount or a raised quota takes a moment to be in force. */ const IN_FORCE_WITHIN_MS = 10_000;
/** So does a changed schema, class or policy, but there a refusal is more often final. */ const NOTICED_WITHIN_MS = 2000;
function retryForMs({ refusal }, cures) {
    if (!refusal) return 0;
    if (refusal.code === 404 || /serviceaccount "default" not found|exceeded quota/.test(refusal.message ?? '')) return IN_FORCE_WITHIN_MS;
    return cures.some(({ object, live })=>live ?? object.kind !== 'Namespace') ? NOTICED_WITHIN_MS : 0;
}
/** Those of `asked` whose latest refusal a further write may still lift, with those writes. */ function stillDeferred(state, asked, items) {
    const planned = new Map(items.map((item)=>[
            state.current(item),
            item
        ]));
    const plannedOf = (item)=>planned.get(item) ?? item;
    const current = [
        ...planned.keys()
    ];
    const cures = (0,deferred/* curesOf */.QV)(current.filter((item)=>asked.has(plannedOf(item))), current);
    return new Map([
        ...cures
    ].map(([item, found])=>[
            plannedOf(item),
            found.map(plannedOf)
        ]));
}
/** Writes the first tier of what `asked` waits for, and checks `asked` again. Returns those that must wait for more. */ async function cureAndCheck(session, state, asked, items) {
    const [cures = []] = (0,order/* inTiers */.$u)([
        ...new Set([
            ...asked.values()
        ].flat())
    ].filter((item)=>!asked.has(item)));
    await (0,apply/* applyInTiers */.d)(session, state, cures);
    const since = session.elapsed();
    let waiting = new Map();
    let unchecked = [
        ...asked.keys()
    ];
    await (0,timing/* pollUntil */.P)(async ()=>{
        // They are read again too: under a version that was not served, an object that exists was not found.
        await Promise.all(unchecked.map(async (item)=>state.revise(item, await (0,preview/* preview */.VH)(session, state.latest(item)))));
        // With nothing to write, they only wait for each other.
        if (cures.length > 0) waiting = stillDeferred(state, asked, items);
        const waitedMs = session.elapsed() - since;
        unchecked = unchecked.filter((item)=>!waiting.has(item) && waitedMs < retryForMs(state.latest(item), asked.get(item) ?? []));
        return unchecked.length === 0;
    }, session.signal);
    await (0,preview/* assertWritable */.Bz)(session, [
        ...asked.keys()
    ].flatMap((item)=>waiting.has(item) ? [] : [
            state.latest(item)
        ]));
    return waiting;
}
async function validate(session, state, { deferred, items }) {
    for(let waiting = deferred; waiting.size > 0;)waiting = await cureAndCheck(session, state, waiting, items);
}

;// CONCATENATED MODULE: ./src/rollout/execute/executor.js
// Runs a plan, and returns what it wrote beside what was there before.















class Executor {
    session;
    evidence;
    awaiter;
    state = new state/* RunState */.l();
    unstick;
    constructor(session){
        this.session = session;
        this.evidence = new Evidence(session);
        this.awaiter = new Awaiter(session, (subject)=>{
            this.evidence.notice(subject);
            this.unstick?.(subject);
        });
    }
    /** Opens the watches that these will need, so that they are in place by the time the plan is ready. */ watch(items) {
        this.awaiter.watch(items);
    }
    close() {
        this.awaiter.close();
        this.evidence.stop();
    }
    awaitedOf(planned, { operation }, { idle }) {
        const item = this.state.latest(planned);
        const { reply, item: sent } = this.state.applied.get(planned) ?? {};
        const source = (0,projects/* templateSourceOf */.rA)(item.object);
        const template = source && this.evidence.manifests.get((0,model_object/* idOf */.TH)(source));
        const reason = idle?.get(planned);
        const isChanged = sent !== undefined && sent.change !== 'unchanged';
        return {
            object: reply ?? ((0,plan_item/* isPreviewed */.o_)(item) ? item.live : undefined) ?? item.object,
            type: item.type,
            rule: reason ? (0,rules/* unjudged */.bC)((0,rows/* notRun */.nE)(reason)) : item.rule,
            // Of the operations, only a rollback and a restart change a spec.
            written: isChanged && (!operation || operation.command === 'rollback' || operation.command === 'restart'),
            grace: item.settings.grace,
            manifests: template ? [
                item,
                template
            ] : [
                item
            ],
            operation
        };
    }
    async wait(step, plan) {
        const { session, state } = this;
        this.unstick = step.unsticks ? statefulSetUnsticker(session) : undefined;
        const awaited = step.items.map((item)=>this.awaitedOf(item, step, plan));
        state.waited = await this.awaiter.wait(awaited, {
            once: step.once,
            transient: step.transient,
            known: state.patched
        });
        if (state.waited.error) throw state.waited.error;
    }
    async runProgram(step, plan) {
        const { session, state, awaiter, evidence } = this;
        this.unstick = step.unsticks ? statefulSetUnsticker(session) : undefined;
        const writer = step.start(session, state, (item)=>{
            evidence.register([
                item
            ]);
            awaiter.follow(this.awaitedOf(item, {}, plan));
        });
        const { result, error } = state.waited = await awaiter.waitDuring(writer.ended);
        if (result !== 'succeeded' || session.signal.aborted) {
            await writer.stop();
            if (error) throw error;
            if (result === 'succeeded' || result === 'paused') session.signal.throwIfAborted();
            return;
        }
        const items = await writer.ended.catch(async (failure)=>{
            // An object that has failed says more than the program does.
            state.waited = await awaiter.wait([], {
                once: true
            });
            if (state.waited.result !== 'failed') throw failure;
        });
        if (!items) return;
        awaiter.unfollow();
        evidence.register(items);
        await this.wait({
            ...step,
            type: 'wait',
            items
        }, plan);
    }
    async runStep(step, plan) {
        const { session, state } = this;
        switch(step.type){
            case 'apply':
                for (const [item, version] of await step.revise?.(session, state) ?? [])state.revise(item, version);
                return (0,apply/* applyInTiers */.d)(session, state, step.items);
            case 'validate':
                return validate(session, state, step);
            case 'patch':
                return sendPatches(session, state, step);
            case 'wait':
                return this.wait(step, plan);
            case 'program':
                return this.runProgram(step, plan);
            case 'check':
                return void await step.run(session, state);
            case 'delete':
                state.hasBegunDeleting = true;
                return void state.removals.push(await (0,execute_delete/* deleteCandidates */.SQ)(session, step, plan.inventory));
        }
    }
    async runSteps(plan) {
        const { state } = this;
        for (const step of plan.steps){
            if (step.title) this.session.journal.phase(step.title);
            await this.runStep(step, plan);
            // A failure to note this loses nothing: each object also bears the release's mark.
            if (step.type === 'apply' || step.type === 'wait') void plan.inventory?.noteProgress(this.session, state).catch(()=>undefined);
            if (step.type !== 'wait' && step.type !== 'program') continue;
            const result = state.waited?.result;
            if (result === 'succeeded' || result === 'paused' && step.passesPause) continue;
            if (result === 'paused') await this.runSteps({
                ...plan,
                steps: step.atPause ?? []
            });
            // Someone may have resumed it meanwhile, but the rest of the plan has not run.
            if (state.waited?.result === 'succeeded') state.waited = {
                ...state.waited,
                result: 'paused'
            };
            return;
        }
    }
    /** Never rejects, and closes the executor. */ async run(plan) {
        const { session, state, evidence } = this;
        evidence.register([
            ...plan.templates ?? [],
            ...plan.items
        ]);
        const ofError = (error)=>(0,rollout_outcome/* outcomeOfError */.Sg)(session, error);
        const failure = await this.runSteps(plan).then(()=>undefined, ofError);
        this.close();
        const judged = state.waited && await conclude(session, evidence, state.waited).catch(ofError);
        const outcome = {
            result: 'succeeded',
            ...judged,
            ...failure,
            jobLogs: await evidence.jobLogs.all()
        };
        return {
            state,
            outcome: {
                ...outcome,
                objects: (0,rows/* rowsOf */.RO)(session, plan, state, judged?.objects ?? [])
            }
        };
    }
}
function execute(session, plan) {
    return new Executor(session).run(plan);
}


/***/ }),

/***/ 4043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: () => (/* binding */ removalRows),
/* harmony export */   RO: () => (/* binding */ rowsOf),
/* harmony export */   dL: () => (/* binding */ plannedRow),
/* harmony export */   nE: () => (/* binding */ notRun)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5857);
/* harmony import */ var _evidence_tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6443);
/* harmony import */ var _load_unknown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2355);
// The report's row for each object of a plan, whether or not its turn came.






function notRun(reason) {
    return `not run: ${reason}`;
}
function removalRows({ journal }, { going, kept }, state) {
    for (const { object, reason, until } of kept){
        const how = until === 'annotated' ? ` To let it go, annotate it \`${_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.prune}: "true"\`.` : '';
        journal.note(`Kept, because ${reason}.${how}`, object);
    }
    return [
        ...going.map(({ object })=>({
                ...(0,_evidence_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(object),
                change: 'deleted',
                state
            })),
        ...kept.map(({ object, reason })=>({
                ...(0,_evidence_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(object),
                change: 'kept',
                state: 'skipped',
                message: reason
            }))
    ];
}
/** The row of an item as it is planned. */ function plannedRow(item, { idle }) {
    const row = {
        ...(0,_evidence_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(item.object),
        state: 'skipped'
    };
    const reason = idle?.get(item);
    if (reason) return {
        ...row,
        change: 'unchanged',
        message: notRun(reason)
    };
    return (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_3__/* .isPreviewed */ .o_)(item) ? {
        ...row,
        ...(0,_load_unknown_js__WEBPACK_IMPORTED_MODULE_2__/* .withUnknownShown */ .Ms)(item)
    } : row;
}
/** `judged` has a row for each object that the latest wait knew, in its order. */ function rowsOf(session, plan, state, judged) {
    const byId = new Map(state.waited?.roots.map(({ object }, index)=>[
            (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(object),
            judged[index]
        ]));
    const rows = (state.items ?? plan.items).map((planned)=>{
        const item = state.latest(planned);
        const id = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(item.object);
        if (plan.idle?.has(planned)) return [
            id,
            plannedRow(planned, plan)
        ];
        const isWritten = state.applied.get(planned)?.reply !== undefined;
        const row = byId.get(id) ?? {
            ...(0,_evidence_tables_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(item.object),
            state: isWritten ? 'applied' : 'skipped'
        };
        const isDone = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_3__/* .isPreviewed */ .o_)(item) && (isWritten || item.change === 'unchanged');
        return [
            id,
            isDone ? {
                ...row,
                change: item.change,
                diff: item.diff
            } : row
        ];
    });
    // An object that is applied twice, as a hook may be, is listed once, with its first change.
    const hasNews = ([, { change }])=>change !== undefined && change !== 'unchanged';
    const distinct = new Map([
        ...rows,
        ...rows.filter(hasNews).reverse()
    ]);
    return [
        ...distinct.values(),
        ...state.removals.flatMap((removal)=>removalRows(session, removal, 'gone'))
    ];
}


/***/ }),

/***/ 8949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ RunState)
/* harmony export */ });
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5857);
// What has happened so far while a plan runs. The plan's items are the keys, and are never edited.

class RunState {
    applied = new Map();
    /** What was read and written on the way by patches, which may concern other objects than the items. */ patched = [];
    removals = [];
    hasBegunDeleting = false;
    /** In place of the plan's: a program may write other objects than were foreseen, as under a random name. */ items;
    /** The result of the latest wait. */ waited;
    revised = new Map();
    revise(item, version) {
        this.revised.set(item, version);
    }
    /** The item's latest dry run. */ latest(item) {
        return this.applied.get(item)?.item ?? this.revised.get(item) ?? item;
    }
    /** The same, but once the item is written, with that as its live object. */ current(item) {
        const reply = this.applied.get(item)?.reply;
        return reply ? (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_0__/* .asLive */ .xv)(this.latest(item), reply) : this.latest(item);
    }
}


/***/ }),

/***/ 9036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ leaveJobsSafely)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _plan_jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8574);
/* harmony import */ var _evidence_blame_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3603);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4393);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(552);
// A Job that is left unfinished may still complete, after the step is red and perhaps rolled back.







/** How long to look for a moment between two tries. */ const SUSPEND_WITHIN_MS = 5000;
/** Returns whether the Job will do no more. */ async function suspendBetweenTries(run, { awaited: { type }, object }) {
    const session = {
        ...run,
        signal: (0,_timing_js__WEBPACK_IMPORTED_MODULE_5__/* .budget */ .g)(SUSPEND_WITHIN_MS, run.host.cancelled)
    };
    const { cluster, signal, journal } = session;
    const trySuspending = async ()=>{
        const [job, pods] = await Promise.all([
            (0,_reads_js__WEBPACK_IMPORTED_MODULE_4__/* .readLive */ .p9)(session, type, object.metadata),
            (0,_reads_js__WEBPACK_IMPORTED_MODULE_4__/* .podsOfJob */ .F3)(session, object)
        ]);
        if (!job || job.metadata.uid !== object.metadata.uid || !(0,_plan_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtWork */ .pG)(job, undefined, false)) return true;
        if (!(0,_plan_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .isBetweenTries */ .Qd)(job, pods)) return false;
        const metadata = {
            resourceVersion: job.metadata.resourceVersion,
            annotations: {
                [_model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.suspended]: 'true'
            }
        };
        const body = {
            metadata,
            spec: {
                suspend: true
            }
        };
        const reply = await (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)(cluster.patch(type, job.metadata, {
            format: 'merge',
            body
        }, {
            signal
        }));
        if (reply instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD) return false;
        journal.note('It was suspended, so that it cannot complete unseen. The next deploy runs it again.', object);
        return true;
    };
    return (0,_timing_js__WEBPACK_IMPORTED_MODULE_5__/* .pollUntil */ .P)(trySuspending, signal).then(()=>true, ()=>false);
}
/** Suspends the Jobs that the run gave up on before its deadline, and warns of all others that go on. */ async function leaveJobsSafely(session, { result, roots, subjects }) {
    const unfinished = roots.filter((subject)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isJob */ .o5)(subject.object) && subject.health.state === 'progressing');
    const blamed = new Set(unfinished.length > 0 && result === 'failed' ? (0,_evidence_blame_js__WEBPACK_IMPORTED_MODULE_3__/* .blameFor */ .L)(subjects, result).map(({ subject })=>subject) : []);
    await Promise.all(unfinished.map(async (subject)=>{
        if (blamed.has(subject) && await suspendBetweenTries(session, subject)) return;
        const text = 'It still runs, and may yet complete: a running container is never stopped.';
        session.journal.warn(text, subject.object, subject.awaited.manifests?.[0]?.locate([]));
    }));
}


/***/ }),

/***/ 2123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gZ: () => (/* binding */ liveItem),
  jC: () => (/* binding */ toItem),
  ou: () => (/* binding */ withTemplatesUnjudged)
});

// EXTERNAL MODULE: ./src/model/annotations.js
var model_annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/object.js
var object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/health/custom/freshness.js
var freshness = __webpack_require__(358);
;// CONCATENATED MODULE: ./src/health/custom/expressions.js
// `rollout-gate/ready-when` and `rollout-gate/failed-when`: a verdict in the user's own CEL.





/** Declared even where the manifest lacks them, as the cluster may add them. */ const USUAL_FIELDS = {
    metadata: {},
    spec: {},
    status: {},
    data: {}
};
const MISSING = [
    'no_such_key',
    'index_out_of_bounds',
    'unknown_variable'
];
const REMEDY = 'Write CEL that is true or false, over the object\'s top-level fields, as in `status.state == "up"`.';
function fieldOf(annotation) {
    return [
        'metadata',
        'annotations',
        annotation
    ];
}
/** Whole numbers are CEL's `int`, as they are in Kubernetes' own CEL. */ function toCel(value) {
    if (Array.isArray(value)) return value.map(toCel);
    if ((0,field/* isRecord */.u4)(value)) return new Map(Object.entries(value).map(([key, item])=>[
            key,
            toCel(item)
        ]));
    return Number.isInteger(value) ? BigInt(value) : value;
}
function variablesOf(object) {
    const fields = Object.entries({
        ...USUAL_FIELDS,
        ...object,
        self: object
    });
    return Object.fromEntries(fields.map(([name, value])=>[
            name,
            toCel(value)
        ]));
}
async function environmentFor(object) {
    const { Environment } = await __webpack_require__.e(/* import() */ 613).then(__webpack_require__.bind(__webpack_require__, 2613));
    const environment = new Environment({
        enableOptionalTypes: true,
        homogeneousAggregateLiterals: false
    });
    // A field named like something of CEL's own, such as `type`, is reached through `self`.
    for (const name of Object.keys(variablesOf(object))){
        if (!environment.hasVariable(name) && environment.check(name).error?.code === 'unknown_variable') {
            environment.registerVariable(name, 'dyn');
        }
    }
    return environment;
}
function compile(manifest, annotation, environment) {
    const given = (0,object/* annotationOf */.lW)(manifest.object, annotation);
    if (given === undefined) return undefined;
    const source = String(given).trim();
    const { valid, type, error } = environment.check(source);
    if (!valid || type !== 'bool' && type !== 'dyn') {
        throw new fault/* Fault */.vC({
            code: 'invalid-manifest',
            title: `\`${annotation}\` is not a valid condition.`,
            detail: error?.message ?? `It gives a value of type ${type}.`,
            remedy: REMEDY,
            ...(0,fault/* about */.Cv)(manifest, fieldOf(annotation))
        });
    }
    const evaluate = environment.parse(source);
    const broken = (detail)=>({
            code: 'invalid-manifest',
            key: annotation,
            healing: 'might',
            title: `\`${annotation}\` cannot be evaluated on the live object.`,
            detail,
            remedy: REMEDY,
            field: fieldOf(annotation)
        });
    const test = (variables)=>{
        try {
            const result = evaluate(variables);
            return typeof result === 'boolean' ? result : result !== null && broken('It gives neither true nor false.');
        } catch (thrown) {
            const { code = '', message } = thrown;
            return !MISSING.includes(code) && broken(message);
        }
    };
    return {
        source,
        test
    };
}
function failedBy({ source }, base) {
    const problem = {
        code: 'condition-failed',
        healing: 'never',
        title: `\`${model_annotations/* ANNOTATIONS */.BC.failedWhen}\` is true.`,
        detail: source,
        remedy: "Look at the object's status and at its controller's log.",
        field: fieldOf(model_annotations/* ANNOTATIONS */.BC.failedWhen)
    };
    return {
        state: 'failed',
        message: 'failed-when is true',
        ended: base.ended,
        groups: base.groups,
        problems: [
            problem
        ]
    };
}
function readyBy({ source }, isReady, base) {
    if (isReady) return {
        state: 'ready',
        message: 'ready-when is true',
        ended: base.ended,
        groups: base.groups
    };
    const waiting = {
        state: 'progressing',
        message: `waiting for ${source.replace(/\s+/g, ' ')}`
    };
    // A workload's own failures are facts. Those of other kinds are the guesses that the expression is there to replace.
    return base.groups ? {
        ...base,
        ...waiting,
        state: base.state === 'failed' ? 'failed' : 'progressing'
    } : waiting;
}
/** Throws a Fault for an expression that is not valid. */ async function withExpressions(manifest, rule) {
    const annotations = [
        model_annotations/* ANNOTATIONS */.BC.readyWhen,
        model_annotations/* ANNOTATIONS */.BC.failedWhen
    ];
    if (annotations.every((name)=>(0,object/* annotationOf */.lW)(manifest.object, name) === undefined)) return rule;
    const environment = await environmentFor(manifest.object);
    const [readyWhen, failedWhen] = annotations.map((name)=>compile(manifest, name, environment));
    return {
        ...rule,
        judge (object, view, expected) {
            const base = rule.judge(object, view, expected);
            const stale = (0,freshness/* awaitFreshStatus */.NA)(object, expected);
            if (stale) return {
                ...stale,
                groups: base.groups
            };
            const variables = variablesOf(object);
            const [ready, failed] = [
                readyWhen?.test(variables),
                failedWhen?.test(variables)
            ];
            if (failedWhen && failed === true) return failedBy(failedWhen, base);
            const health = readyWhen ? readyBy(readyWhen, ready === true, base) : base;
            const problems = [
                ready,
                failed
            ].filter((result)=>typeof result === 'object');
            return problems.length > 0 && health.state !== 'failed' ? {
                ...health,
                state: 'progressing',
                problems
            } : health;
        }
    };
}

// EXTERNAL MODULE: ./src/health/rules.js + 9 modules
var rules = __webpack_require__(9346);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/plan/settings.js
var plan_settings = __webpack_require__(7751);
// EXTERNAL MODULE: ./src/projects/projects.js + 45 modules
var projects = __webpack_require__(6929);
;// CONCATENATED MODULE: ./src/rollout/load/items.js
// From a manifest, or a live object, to an item.






async function toItem(manifest, type) {
    const settings = (0,plan_settings/* settingsOf */.f)(manifest);
    const rule = await withExpressions(manifest, (0,projects/* ruleFor */.sG)(manifest.object));
    return {
        ...manifest,
        type,
        settings,
        rule: settings.wait ? rule : (0,rules/* unjudged */.bC)('not awaited')
    };
}
function liveItem(type, live) {
    return toItem({
        object: live,
        locate: ()=>undefined
    }, type);
}
/** A Deployment that another workload takes its template from runs no pods of its own. */ function withTemplatesUnjudged(items) {
    const sources = (0,projects/* templateSourcesAmong */.LJ)((0,item/* objectsOf */.iZ)(items));
    return items.map((item)=>sources.has((0,object/* idOf */.TH)(item.object)) ? {
            ...item,
            rule: (0,rules/* unjudged */.bC)("a Rollout's template")
        } : item);
}


/***/ }),

/***/ 1761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ou: () => (/* binding */ typesDefinedIn),
/* harmony export */   U: () => (/* binding */ loadRelease),
/* harmony export */   fw: () => (/* binding */ loadItems),
/* harmony export */   yN: () => (/* binding */ emptyEntry)
/* harmony export */ });
/* harmony import */ var _manifests_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1529);
/* harmony import */ var _manifests_removed_apis_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8389);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5473);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9377);
/* harmony import */ var _plan_images_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9552);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5857);
/* harmony import */ var _plan_normalize_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7419);
/* harmony import */ var _plan_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7751);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2123);
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2355);
// From the `manifests` input to items that know their kind, namespace, settings and rule.













/** The kinds that the release itself brings, by `apiVersion kind`. */ function typesDefinedIn(manifests) {
    const specs = manifests.flatMap(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_9__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .CRD */ .mm ? object.spec ?? [] : []);
    const types = specs.flatMap(({ group, names, scope, versions })=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_10__/* .itemsOf */ .S3)(versions).map(({ name, subresources })=>({
                apiVersion: `${group}/${name}`,
                kind: names?.kind,
                plural: names?.plural,
                namespaced: scope !== 'Cluster',
                hasStatus: subresources?.status !== undefined
            })));
    return new Map(types.map((type)=>[
            `${type.apiVersion} ${type.kind}`,
            type
        ]));
}
async function unknownKind({ cluster, signal }, manifest) {
    const { apiVersion, kind } = manifest.object;
    const where = (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .about */ .Cv)(manifest, [
        'apiVersion'
    ]);
    const removal = (0,_manifests_removed_apis_js__WEBPACK_IMPORTED_MODULE_1__/* .explainRemoval */ .i)(apiVersion, kind);
    if (removal) return new _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC({
        code: 'removed-api',
        ...removal,
        ...where
    });
    const similar = await cluster.discovery.named(kind, signal).catch(()=>[]);
    const served = similar.find((type)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_9__/* .groupOf */ .F8)(type) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_9__/* .groupOf */ .F8)(manifest.object)) ?? similar[0];
    return new _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC({
        code: 'unknown-kind',
        title: `The cluster has no kind \`${kind}\` in \`${apiVersion}\`.`,
        remedy: served ? `Did you mean \`${served.kind}\` in \`${served.apiVersion}\`?` : 'Check its spelling, or install its CustomResourceDefinition: it may be among the manifests.',
        ...served?.apiVersion === apiVersion || !served ? (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .about */ .Cv)(manifest) : where
    });
}
function emptyEntry(name) {
    return {
        code: 'nothing-matched',
        title: `\`${name}\` holds no object, so \`prune\` would delete all that it held before.`,
        remedy: 'If an earlier step renders it, check that step. If it is empty on purpose, remove it.'
    };
}
async function loadItems(session) {
    const { options, host, cluster, signal, journal } = session;
    const empty = {
        named: [],
        found: []
    };
    const onEmpty = ({ name, isNamed })=>empty[isNamed ? 'named' : 'found'].push(name);
    const context = {
        workspace: host.workspace,
        env: host.env,
        signal,
        onEmpty
    };
    const all = await (options.variables.length > 0 ? (await __webpack_require__.e(/* import() */ 701).then(__webpack_require__.bind(__webpack_require__, 6701))).readWithVariables(session, context) : (0,_manifests_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readManifests */ .P)(options.manifests, context));
    if (options.prune && empty.named.length > 0) throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(empty.named.map(emptyEntry));
    const hooks = all.filter(({ object })=>(0,_plan_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .isForeignHook */ .C)(object));
    const manifests = hooks.length > 0 ? all.filter((manifest)=>!hooks.includes(manifest)) : all;
    if (manifests.length === 0) throw (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)('The manifests hold nothing but Helm hooks that are no part of a deploy.', 'Check what `helm template` was given.');
    if (hooks.length > 0) journal.note(`Left out Helm's test, delete and rollback hooks: ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_11__/* .listSome */ .XT)(hooks.map(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_9__/* .displayName */ .QC)(object)))}.`);
    if (options.replaceNamespace) await (await __webpack_require__.e(/* import() */ 703).then(__webpack_require__.bind(__webpack_require__, 5703))).replaceNamespace(session, manifests, options.replaceNamespace);
    const defined = typesDefinedIn(manifests);
    const items = await (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .allOrFault */ .B5)(manifests, async (manifest)=>{
        const { object } = manifest;
        (0,_plan_normalize_js__WEBPACK_IMPORTED_MODULE_5__/* .normalize */ .S8)(object);
        const type = defined.get(`${object.apiVersion} ${object.kind}`) ?? await cluster.discovery.resolve(object.apiVersion, object.kind, signal);
        if (!type) throw await unknownKind(session, manifest);
        (0,_plan_normalize_js__WEBPACK_IMPORTED_MODULE_5__/* .placeInNamespace */ .wo)(manifest, type, options.namespace, cluster.namespace);
        session.masker.addObject(object);
        return (0,_items_js__WEBPACK_IMPORTED_MODULE_7__/* .toItem */ .jC)(await (0,_unknown_js__WEBPACK_IMPORTED_MODULE_8__/* .withFilledFields */ .qU)(session, manifest, type), type);
    });
    (0,_plan_normalize_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseDuplicates */ .B7)(items);
    journal.meet((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .objectsOf */ .iZ)(items));
    return {
        items: (0,_items_js__WEBPACK_IMPORTED_MODULE_7__/* .withTemplatesUnjudged */ .ou)(items),
        blankFiles: empty.found
    };
}
/** The objects that `deploy` and `plan` want. */ async function loadRelease(session) {
    session.journal.phase('Check');
    const loaded = await loadItems(session);
    (0,_plan_images_js__WEBPACK_IMPORTED_MODULE_4__/* .setImages */ .Bu)((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .objectsOf */ .iZ)(loaded.items), (0,_unknown_js__WEBPACK_IMPORTED_MODULE_8__/* .checkableImages */ .zN)(loaded.items, session.options.images));
    if (session.options.pullSecrets.length === 0) return loaded;
    return {
        ...loaded,
        items: await (await __webpack_require__.e(/* import() */ 630).then(__webpack_require__.bind(__webpack_require__, 630))).withPullSecrets(session, loaded.items)
    };
}


/***/ }),

/***/ 2355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A1: () => (/* binding */ reportEmpty),
/* harmony export */   K4: () => (/* binding */ mayBeUnknownItem),
/* harmony export */   Ms: () => (/* binding */ withUnknownShown),
/* harmony export */   T_: () => (/* binding */ doubtedIfUnknown),
/* harmony export */   qU: () => (/* binding */ withFilledFields),
/* harmony export */   yv: () => (/* binding */ excuseUnknown),
/* harmony export */   zN: () => (/* binding */ checkableImages)
/* harmony export */ });
/* harmony import */ var _diagnosis_complaints_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5848);
/* harmony import */ var _diagnosis_rights_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3493);
/* harmony import */ var _manifests_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4201);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _plan_env_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(157);
/* harmony import */ var _plan_images_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9552);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5857);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4393);
// A pull request gets no production secret, so `plan` goes on without a value. No stand-in may turn it red.










/** Throws, but in a plan it warns. */ function reportEmpty({ options, journal }, values) {
    const causes = values.map(({ what, isFromEnv, otherwise = '', location })=>{
        const title = `${what} is ${isFromEnv ? "unset or empty in the step's `env`" : 'empty'}`;
        if (options.command === 'plan') journal.warn(`${title}, so this plan shows it as unknown.`, undefined, location);
        const remedy = `Check the secret or workflow variable that it comes from, and that this job may read it.${otherwise}`;
        return {
            code: 'invalid-input',
            title: `${title}.`,
            remedy,
            location
        };
    });
    if (causes.length > 0 && options.command !== 'plan') throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(causes);
}
/** The list item may have moved in the live object. */ function livePath({ object }, path) {
    const named = (0,_plan_env_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .namedPath */ .hq)(object, path);
    return [
        ...named,
        ...path.slice(named.length)
    ];
}
/**
 * For a manifest that is normalized and in its namespace. It marks the fields from `env`. An unknown field takes its
 * live value, if it has one: that is valid, and makes no workload look as if it would restart.
 */ async function withFilledFields(session, manifest, type) {
    if (!manifest.filled) return manifest;
    const isSecret = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(manifest.object) === 'Secret';
    const fields = manifest.filled.map((field)=>isSecret && field.path[0] === 'stringData' ? {
            ...field,
            path: field.path.with(0, 'data')
        } : field);
    const fromEnv = fields.filter(({ isFromEnv })=>isFromEnv);
    const shown = fromEnv.filter(({ path })=>!(isSecret && path[0] === 'data'));
    const known = {
        ...manifest,
        object: (0,_plan_env_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .withEnvFields */ .ZQ)(manifest.object, shown)
    };
    const unknownFields = fields.flatMap(({ path, missing })=>missing.length > 0 ? [
            livePath(manifest, path)
        ] : []);
    if (unknownFields.length === 0) return known;
    const object = structuredClone(known.object);
    // The dry run meets any failure of this read again, and reports it.
    const live = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_4__/* .readLive */ .p9)(session, type, object.metadata).catch(()=>undefined);
    for (const path of unknownFields){
        // Our own annotations are checked without the server.
        if (path[1] === 'annotations' && typeof path[2] === 'string' && path[2].startsWith('rollout-gate/')) Reflect.deleteProperty(object.metadata.annotations ?? {}, path[2]);
        const value = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(live, path);
        if (value !== undefined) (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .setValueAt */ .xK)(object, path, value);
    }
    return {
        ...known,
        object,
        unknownFields
    };
}
/** An override that matches nothing may be meant for an image that is unknown. */ function checkableImages(items, overrides) {
    const isAnyUnknown = items.some(({ unknownFields })=>unknownFields?.some((path)=>path.at(-1) === 'image'));
    return isAnyUnknown ? overrides.filter((override)=>(0,_plan_images_js__WEBPACK_IMPORTED_MODULE_3__/* .usesImage */ .KN)((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_7__/* .objectsOf */ .iZ)(items), override)) : overrides;
}
/** Whether a recorded object may be one of the items whose name or namespace is unknown; then it warns. */ function mayBeUnknownItem({ journal }, items, recorded) {
    const item = items.find(({ object, unknownFields = [] })=>{
        const isUnknown = (field)=>unknownFields.some((path)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .formatPath */ .jV)(path) === `metadata.${field}`);
        if (!isUnknown('name') && !isUnknown('namespace')) return false;
        const { groupKind, namespace, name } = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .refOf */ .H8)(object);
        const known = name.split(_manifests_references_js__WEBPACK_IMPORTED_MODULE_0__/* .STAND_IN */ .vs);
        const fitsName = isUnknown('name') ? recorded.name.startsWith(known[0] ?? '') && recorded.name.endsWith(known.at(-1) ?? '') : recorded.name === name;
        return groupKind === recorded.groupKind && fitsName && (isUnknown('namespace') || namespace === recorded.namespace);
    });
    if (!item) return false;
    const text = `It may be the live ${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .displayName */ .QC)(recorded)}, so that is not listed as to be deleted.`;
    journal.warn(text, item.object, item.locate([
        'metadata',
        'name'
    ]));
    return true;
}
/** Whether a stand-in may be why the server refused the item; then it warns. A misspelt field is wrong in any case. */ function excuseUnknown({ journal }, { unknownFields, object, locate }, refusal) {
    const [first] = unknownFields ?? [];
    const { message = '' } = refusal;
    if (!first || (0,_diagnosis_complaints_js__WEBPACK_IMPORTED_MODULE_8__/* .isSchemaError */ .c9)(refusal) || (0,_diagnosis_rights_js__WEBPACK_IMPORTED_MODULE_9__/* .missingRight */ .d)(message)) return false;
    const text = 'Not validated: the server refused it, perhaps only for the stand-ins of its unknown values.';
    journal.warn(text, object, locate(first));
    return true;
}
/** An unknown name or label may be why any link looks broken, so all become doubtful. An unknown setting cannot be. */ function doubtedIfUnknown(predictions, items) {
    const isSetting = (path)=>path[0] === 'data' || path.at(-3) === 'env' && path.at(-1) === 'value';
    if (items.every(({ unknownFields = [] })=>unknownFields.every(isSetting))) return predictions;
    const doubt = 'A variable is unknown in this plan, and its real value may cure that.';
    return predictions.map((each)=>({
            ...each,
            certainty: 'doubtful',
            doubt: each.doubt ?? doubt
        }));
}
/** The change of a planned item, in which each unknown field counts as changed. */ function withUnknownShown({ change, diff, live, unknownFields }) {
    if (!unknownFields || !live) return {
        change,
        diff
    };
    const paths = [
        ...new Set(unknownFields.map(_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .formatPath */ .jV))
    ];
    return {
        change: change === 'replaced' ? change : 'changed',
        diff: [
            ...(diff ?? []).filter(({ path })=>!paths.includes(path)),
            ...paths.map((path)=>({
                    path,
                    before: '(old value)',
                    after: '(unknown)'
                }))
        ]
    };
}


/***/ }),

/***/ 3302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y4: () => (/* binding */ FOR_DEPLOY),
/* harmony export */   bn: () => (/* binding */ FOR_ROLLBACK),
/* harmony export */   eI: () => (/* binding */ amend)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5473);
/* harmony import */ var _plan_change_cause_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6584);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5857);
/* harmony import */ var _plan_links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2777);
/* harmony import */ var _plan_owned_fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8887);
/* harmony import */ var _plan_replicas_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4299);
/* harmony import */ var _plan_restarts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3950);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4393);
/* harmony import */ var _release_ownership_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5447);
/* harmony import */ var _holders_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6195);
/* harmony import */ var _preview_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5196);
// The edits to manifests that depend on what is live, in the one order in which they are made.














const ownedFields = async (session, items, { rest = [], stale })=>{
    const own = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .objectsOf */ .iZ)([
        ...items,
        ...rest
    ]);
    const { objects, listed } = await (0,_holders_js__WEBPACK_IMPORTED_MODULE_10__/* .readHolders */ .u)(session, items.flatMap(({ live })=>live ?? []));
    const ids = new Set(own.map(_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH));
    const release = [
        ...own,
        ...objects.filter((each)=>!ids.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH)(each)) && !stale?.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH)(each)))
    ];
    return ({ object, live })=>live ? (0,_plan_owned_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .leaveOwnedFields */ .mc)(object, live, release, listed) : object;
};
/** An explicit zero is obeyed, and so is any number that takes the place of an autoscaler that is being pruned. */ const autoscaledReplicas = async (session, items, { rest = [], stale })=>{
    const isRescaled = ({ object, live, preview })=>Boolean(live && preview) && (0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_6__/* .replicasOf */ .N4)(live) !== (0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_6__/* .replicasOf */ .N4)(preview) && (0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_6__/* .replicasOf */ .N4)(object) !== 0;
    const namespaces = [
        ...new Set(items.filter(isRescaled).map(({ object })=>object.metadata.namespace))
    ];
    const lists = await Promise.all(namespaces.map((namespace)=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_8__/* .listIfAllowed */ .Ew)(session, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .AUTOSCALER */ .E8, namespace)));
    const own = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .objectsOf */ .iZ)([
        ...items,
        ...rest
    ]).filter((object)=>(0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_6__/* .targetsOf */ .QR)(object).length > 0);
    const autoscalers = [
        ...own,
        ...lists.flatMap((list)=>list ?? [])
    ];
    const staying = autoscalers.filter((each)=>![
            each,
            ...(0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .ownerRefsOf */ .lJ)(each)
        ].some((one)=>stale?.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH)(one))));
    return (item)=>{
        const { object, live } = item;
        const isSet = (0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_6__/* .replicasOf */ .N4)(object) !== undefined;
        const holder = live && isRescaled(item) && (0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_6__/* .holderOf */ .Kd)(live, isSet ? staying : autoscalers, lists.every(Boolean));
        if (!holder) return object;
        const text = `Its replicas were left at ${String((0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_6__/* .replicasOf */ .N4)(live))}, since the autoscaler \`${holder}\` holds them.`;
        if (isSet) session.journal.warn(`${text} Remove \`replicas\` from the manifest.`, object, item.locate([
            'spec',
            'replicas'
        ]));
        else session.journal.note(text, object);
        return (0,_plan_replicas_js__WEBPACK_IMPORTED_MODULE_6__/* .leaveReplicas */ .Ny)(object, live);
    };
};
const releaseMarks = async (session, items, { release })=>{
    const marks = release && await (0,_release_ownership_js__WEBPACK_IMPORTED_MODULE_9__/* .releaseMarksFor */ .fk)(session, items, release);
    return (item)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .withAnnotation */ .sF)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .withAnnotation */ .sF)(item.object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.release, marks?.get(item)), _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.createdBy, (0,_release_ownership_js__WEBPACK_IMPORTED_MODULE_9__/* .creatorOf */ .Oz)(item, release));
};
/** The versions of the Secrets whose producers change, or have changed. */ async function productVersions(session, items) {
    const producers = items.filter((item)=>(0,_plan_links_js__WEBPACK_IMPORTED_MODULE_4__/* .isProducer */ .$O)(item.object) && ((0,_plan_restarts_js__WEBPACK_IMPORTED_MODULE_7__/* .changesData */ .Qo)(item) || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .annotationOf */ .lW)(item.live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.restarts)));
    const read = async (ref)=>{
        const secret = await (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)((0,_reads_js__WEBPACK_IMPORTED_MODULE_8__/* .readLive */ .p9)(session, await (0,_reads_js__WEBPACK_IMPORTED_MODULE_8__/* .builtInType */ .iG)(session, 'Secret'), ref));
        return secret instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD ? [] : [
            [
                (0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH)(ref),
                (0,_plan_restarts_js__WEBPACK_IMPORTED_MODULE_7__/* .versionToken */ .gL)(secret)
            ]
        ];
    };
    return new Map((await Promise.all(producers.flatMap(({ object })=>(0,_plan_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linkedAs */ .UZ)(object, 'product')).map(read))).flat());
}
/** Both at once, or an unchanged workload would be dry-run again between the two. */ const restartsAndChangeCause = async (session, items, { rest = [] })=>{
    const all = [
        ...items,
        ...rest
    ];
    const { objects, skipped } = (0,_plan_restarts_js__WEBPACK_IMPORTED_MODULE_7__/* .planRestarts */ .On)(all, session.options.restartOnConfigChange, await productVersions(session, all));
    for (const { workload, config } of skipped){
        const advice = 'A restart would mean downtime; to have it, set `restart-on-config-change: true`.';
        session.journal.warn(`${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .displayName */ .QC)(config)} changed, not restarted. ${advice}`, workload.object, workload.locate([]));
    }
    const cause = (0,_plan_change_cause_js__WEBPACK_IMPORTED_MODULE_3__/* .changeCauseFor */ .tR)(session.startedAt, session.host.origin);
    return (item)=>(0,_plan_change_cause_js__WEBPACK_IMPORTED_MODULE_3__/* .withChangeCause */ .ic)(item, objects.get(item) ?? item.object, cause);
};
/** A rollback applies what was live, marks included. */ const FOR_ROLLBACK = [
    ownedFields,
    autoscaledReplicas
];
const FOR_DEPLOY = [
    ...FOR_ROLLBACK,
    releaseMarks,
    restartsAndChangeCause
];
/** Each amendment sees the dry runs of the one before it. */ async function amend(session, amendments, previewed, context) {
    let items = previewed;
    for (const amendment of amendments){
        const edit = await amendment(session, items, context);
        items = await Promise.all(items.map((item)=>(0,_preview_js__WEBPACK_IMPORTED_MODULE_11__/* .withObject */ .Ox)(session, item, edit(item))));
    }
    return items;
}


/***/ }),

/***/ 3869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QV: () => (/* binding */ curesOf),
/* harmony export */   sI: () => (/* binding */ failingAnyway),
/* harmony export */   zx: () => (/* binding */ deferRefused)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _diagnosis_rights_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3493);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _plan_cures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2578);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5857);
/* harmony import */ var _plan_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9980);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(552);
// Objects that the server will accept only once another object of the release is there, or gone.







const STAND_IN = 'default';
const STAND_IN_MS = 3000;
/** An apply asks for the right to create only once all else is in place. A plain create asks at once. */ async function missingCreation({ cluster, signal }, { type, object }) {
    const reply = await (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)(cluster.create(type, object, {
        signal,
        dryRun: true
    }));
    return (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(reply, 403) && (0,_diagnosis_rights_js__WEBPACK_IMPORTED_MODULE_4__/* .missingRight */ .d)(reply.message) ? reply : undefined;
}
/** What is invalid in one namespace is invalid in all, but for a namespace's policies and its defaults for pods. */ async function invalidElsewhere(session, { type, object }) {
    if ([
        'Pod',
        'Secret'
    ].includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object))) return undefined;
    const copy = {
        ...object,
        metadata: {
            ...object.metadata,
            namespace: STAND_IN
        }
    };
    const reply = await session.cluster.create(type, copy, {
        signal: session.signal,
        dryRun: true
    }).catch((error)=>error);
    return (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(reply, 422) && !/ValidatingAdmissionPolicy|webhook/.test(reply.message) ? reply : undefined;
}
/** Returns the deferred items that can be seen to fail already, with that refusal. */ async function failingAnyway(session, deferred) {
    const fresh = deferred.filter(({ live })=>!live);
    const hurried = {
        ...session,
        signal: (0,_timing_js__WEBPACK_IMPORTED_MODULE_3__/* .budget */ .g)(STAND_IN_MS, session.signal)
    };
    const checks = [
        ...(0,_plan_item_js__WEBPACK_IMPORTED_MODULE_6__/* .oneOfEachKind */ .HT)(fresh).map((item)=>[
                item,
                missingCreation(session, item)
            ]),
        ...fresh.flatMap((item)=>(0,_plan_cures_js__WEBPACK_IMPORTED_MODULE_1__/* .missingNamespace */ .an)(item.refusal) ? [
                [
                    item,
                    invalidElsewhere(hurried, item)
                ]
            ] : [])
    ];
    const checked = await Promise.all(checks.map(async ([item, check])=>({
            ...item,
            refusal: (await check)?.status
        })));
    return checked.filter(({ refusal })=>refusal);
}
function curesOf(items, among = items) {
    return (0,_plan_cures_js__WEBPACK_IMPORTED_MODULE_1__/* .curesAmong */ .zA)(among, items.filter(({ refusal })=>refusal && !(0,_diagnosis_rights_js__WEBPACK_IMPORTED_MODULE_4__/* .missingRight */ .d)(refusal.message ?? '')));
}
/**
 * What the release itself may get accepted is no error yet. A cure that runs pods, or a deletion, must keep its turn, so
 * the refused item is held until after it, and is then validated by its write.
 */ function deferRefused({ journal }, all, pruned) {
    const items = all.map(({ item })=>item);
    const positions = new Map(all.map(({ item, position })=>[
            item,
            position
        ]));
    const deferred = curesOf(items);
    const placed = all.map(({ item, position })=>{
        if (!item.refusal) return {
            item,
            position
        };
        const hold = (until, why)=>{
            deferred.delete(item);
            journal.note(`Not validated beforehand, since ${why}.`, item.object);
            return {
                item: {
                    ...item,
                    refusal: undefined
                },
                position: (0,_plan_order_js__WEBPACK_IMPORTED_MODULE_2__/* .comparePositions */ .Ez)(until, position) > 0 ? until : position
            };
        };
        const webhook = (0,_plan_cures_js__WEBPACK_IMPORTED_MODULE_1__/* .silentWebhookOf */ .KI)(item, items);
        const cure = webhook ?? deferred.get(item)?.find(({ object })=>(0,_plan_order_js__WEBPACK_IMPORTED_MODULE_2__/* .isWorkload */ .gv)(object));
        const curedAt = cure && positions.get(cure);
        if (curedAt && (0,_plan_order_js__WEBPACK_IMPORTED_MODULE_2__/* .comparePositions */ .Ez)(curedAt, position) <= 0) return hold({
            ...curedAt,
            part: 'held'
        }, `${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .displayName */ .QC)(cure.object)} ${webhook ? 'does not answer' : 'does not exist'} yet`);
        if (cure) deferred.delete(item);
        const blocker = !deferred.has(item) && (0,_plan_cures_js__WEBPACK_IMPORTED_MODULE_1__/* .blockerOf */ .U$)(item, pruned);
        return blocker ? hold({
            section: 'pruned',
            number: 0,
            part: 'held'
        }, `${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .displayName */ .QC)(blocker)} must be pruned first`) : {
            item,
            position
        };
    });
    return {
        placed,
        deferred
    };
}


/***/ }),

/***/ 4475:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oH: () => (/* binding */ applyDry),
  PA: () => (/* binding */ dryRun),
  Kl: () => (/* binding */ faultOf)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/diagnosis/complaints.js
var diagnosis_complaints = __webpack_require__(5848);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/field.js
var model_field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
;// CONCATENATED MODULE: ./src/diagnosis/rejections.js
// From the API server's refusal of a write to causes, each on its line.





const OTHER_REFUSAL = [
    /./,
    'rejected',
    'The server refuses it.',
    "Correct what the server's message names."
];
/** Those that name no field. */ const REFUSALS = [
    [
        /(exceeded|failed) quota/,
        'quota-exceeded',
        "The namespace's ResourceQuota has no room for it.",
        'Ask for less, or raise the quota.'
    ],
    [
        /violates PodSecurity/,
        'pod-security',
        "The namespace's Pod Security level refuses it.",
        'Set the `securityContext` fields that the message lists.'
    ],
    [
        /admission webhook .* denied|ValidatingAdmissionPolicy/,
        'admission-denied',
        'An admission policy denies it.',
        'Change it as the policy asks.'
    ],
    [
        /failed calling webhook/,
        'rejected',
        'The server refuses it.',
        "Check the webhook's own pods."
    ]
];
function immutableRemedy(object) {
    const groupKind = (0,model_object/* groupKindOf */.zo)(object);
    if (groupKind === group_kinds/* CLAIM */.tx) return 'Put the old value back, or make a claim with a new name and copy the data. Deleting this one deletes its data.';
    const command = `kubectl ${object.metadata.namespace ? `-n ${object.metadata.namespace} ` : ''}delete ${(0,model_object/* displayName */.QC)(object).toLowerCase()}`;
    if (groupKind === group_kinds/* STATEFUL_SET */.cw) return `Put the old value back, or delete it and keep its pods with \`${command} --cascade=orphan\`, then deploy again.`;
    return `Put the old value back, or give it a new name. To recreate it, with downtime, run \`${command}\` and deploy again.`;
}
function explain(object, { path, message }) {
    const field = `\`${(0,model_field/* formatPath */.jV)(path)}\``;
    if (message === diagnosis_complaints/* UNKNOWN_FIELD */.qJ) return {
        code: 'rejected',
        title: `Unknown field ${field}.`,
        remedy: 'Correct its spelling or its indentation, or remove it.'
    };
    if (/immutable|may not change|updates to \w+ spec for fields other than|may not be changed|cannot change/.test(message)) {
        return {
            code: 'immutable-field',
            title: `${field} is immutable: it cannot be changed once the object exists.`,
            remedy: immutableRemedy(object)
        };
    }
    const remedy = message === 'expected string' ? 'Put the value in quotes: YAML reads `8080`, `true` and `no` as other types.' : 'Correct the value as the message says.';
    return {
        code: 'rejected',
        title: `The server refuses ${field}.`,
        remedy
    };
}
/** A value that the server has copied to a second field is reported once. */ function rejectionCauses({ object, locate }, refusals, live) {
    const causes = new Map();
    const complaints = refusals.flatMap((refusal)=>(0,diagnosis_complaints/* complaintsOf */.Cv)(object, refusal));
    for (const complaint of complaints.map((each)=>(0,diagnosis_complaints/* narrowed */.fQ)(each, object, live))){
        const location = locate(complaint.path);
        const key = `${location?.line} ${complaint.message === diagnosis_complaints/* UNKNOWN_FIELD */.qJ ? (0,model_field/* formatPath */.jV)(complaint.path) : complaint.message}`;
        const detail = complaint.message === diagnosis_complaints/* UNKNOWN_FIELD */.qJ ? undefined : complaint.message;
        if (!causes.has(key)) causes.set(key, {
            ...explain(object, complaint),
            ...(0,fault/* naming */.b7)(object),
            location,
            detail
        });
    }
    if (causes.size > 0) return [
        ...causes.values()
    ].sort((a, b)=>(a.location?.line ?? 0) - (b.location?.line ?? 0));
    const detail = refusals[0]?.message ?? '';
    const [, code, title, remedy] = REFUSALS.find(([pattern])=>pattern.test(detail)) ?? OTHER_REFUSAL;
    return [
        {
            ...(0,fault/* naming */.b7)(object),
            code,
            title,
            remedy,
            detail,
            location: locate([])
        }
    ];
}

// EXTERNAL MODULE: ./src/diagnosis/rights.js
var rights = __webpack_require__(3493);
// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/plan/cures.js
var cures = __webpack_require__(2578);
// EXTERNAL MODULE: ./src/plan/jobs.js
var jobs = __webpack_require__(8574);
// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/managed-fields.js
var managed_fields = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/plan/managers.js
var managers = __webpack_require__(6758);
;// CONCATENATED MODULE: ./src/plan/merge.js
// A dry run cannot show what an apply will remove once we have claimed it. So we merge as the server would.





/** Removes, in place, what is owned by us alone and no longer wanted. */ function dropUnwanted(value, ours, wanted, theirs) {
    for (const [key, child] of (0,managed_fields/* childrenOf */.LU)(ours)){
        const slot = (0,managed_fields/* slotOf */.SW)(value, key);
        if (slot === undefined) continue;
        const kept = (0,managed_fields/* memberOf */.C5)(wanted, key);
        if (kept !== undefined || theirs?.[key]) dropUnwanted((0,managed_fields/* memberOf */.C5)(value, key), child, kept, theirs?.[key]);
        else if (Array.isArray(value)) value.splice(Number(slot), 1);
        else Reflect.deleteProperty(value, slot);
    }
}
/** As far as `known` shows which lists have keys and which maps are atomic. */ function overlay(base, wanted, known) {
    const keys = (0,managed_fields/* childrenOf */.LU)(known).map(([key])=>key);
    if (known && keys.length === 0) return wanted;
    if ((0,model_field/* isRecord */.u4)(base) && (0,model_field/* isRecord */.u4)(wanted)) {
        const merged = Object.entries(wanted).flatMap(([name, value])=>value === null ? [] : [
                [
                    name,
                    overlay(base[name], value, known?.[`f:${name}`])
                ]
            ]);
        return {
            ...base,
            ...Object.fromEntries(merged)
        };
    }
    if (!Array.isArray(base) || !Array.isArray(wanted) || keys.length === 0) return wanted;
    const keysIn = (list)=>new Map(keys.map((key)=>[
                (0,managed_fields/* slotOf */.SW)(list, key),
                key
            ]));
    const [baseKeys, wantedKeys] = [
        keysIn(base),
        keysIn(wanted)
    ];
    const ours = wanted.map((item, index)=>{
        const key = wantedKeys.get(index);
        return key ? overlay((0,managed_fields/* memberOf */.C5)(base, key), item, known?.[key]) : item;
    });
    return [
        ...ours,
        ...base.filter((_, index)=>!(0,managed_fields/* memberOf */.C5)(wanted, baseKeys.get(index) ?? 'f:'))
    ];
}
function mergePatch(from, to) {
    if (!(0,model_field/* isRecord */.u4)(from) || !(0,model_field/* isRecord */.u4)(to)) return to ?? null;
    const changed = Object.keys({
        ...from,
        ...to
    }).filter((key)=>!(0,external_node_util_.isDeepStrictEqual)(from[key], to[key]));
    return Object.fromEntries(changed.map((key)=>[
            key,
            mergePatch(from[key], to[key])
        ]));
}
/** The merge patch that does what the takeover and the apply will do together; undefined if they remove nothing, unless `always`. */ function patchLike(live, desired, [ours, ...others], always = false) {
    const before = structuredClone(live);
    delete before.metadata.annotations?.[annotations/* LAST_APPLIED */.jS];
    const remains = structuredClone(before);
    const wanted = {
        ...desired,
        metadata: {
            ...desired.metadata,
            annotations: desired.metadata.annotations ?? {}
        }
    };
    dropUnwanted(remains, (0,managed_fields/* fieldsOf */.Pf)(ours), wanted, (0,managed_fields/* union */.KC)(...others.map(managed_fields/* fieldsOf */.Pf)));
    if (!always && (0,external_node_util_.isDeepStrictEqual)(remains, before)) return undefined;
    return mergePatch(before, overlay(remains, desired, (0,managed_fields/* union */.KC)(...(0,managers/* managersOf */.iC)(live).map(managed_fields/* fieldsOf */.Pf))));
}

// EXTERNAL MODULE: ./src/plan/normalize.js
var normalize = __webpack_require__(7419);
// EXTERNAL MODULE: ./src/plan/takeover.js
var takeover = __webpack_require__(6163);
;// CONCATENATED MODULE: ./src/rollout/prepare/dry-run.js
// Asks the server what one object would become, or why not.














const SCHEMA_ROUNDS = 12;
const FAILED_CONVERSION = /failed to (convert|prune fields)|field not declared in schema/;
function applyDry({ cluster, signal, journal }, item) {
    return (0,api/* orRefusal */.kr)(cluster.apply(item.type, item.object, {
        signal,
        dryRun: true
    }).then(({ object, warnings })=>{
        for (const warning of warnings)journal.warn(warning, object, item.locate([]));
        return object;
    }));
}
/** Where fields must be claimed first, the apply alone would not show their removal. So the outcome is tried whole. */ async function afterTakeover({ cluster, signal }, item, live, overrules = false) {
    const managers = (0,takeover/* planTakeover */.H)(live, {
        object: item.object,
        overrules
    });
    const body = managers && patchLike(live, item.object, managers, overrules);
    if (!body) return undefined;
    const reply = await (0,api/* orRefusal */.kr)(cluster.patch(item.type, live.metadata, {
        format: 'merge',
        body
    }, {
        signal,
        dryRun: true
    }));
    return reply instanceof api/* ApiError */.hD ? reply : reply.object;
}
/** A Job cannot be changed or restarted, and neither can a Pod that has ended. */ function mustBeReplaced({ object, rerun }, live, reply) {
    const groupKind = (0,model_object/* groupKindOf */.zo)(object);
    if (!(groupKind === group_kinds/* JOB */.cJ || groupKind === 'Pod' && (0,pods/* hasEnded */.hY)(live))) return false;
    if (reply instanceof api/* ApiError */.hD) return reply.status.code === 422 && /immutable|pod updates may not change/.test(reply.message);
    if (rerun) return true;
    if (groupKind === group_kinds/* JOB */.cJ) return (0,model_object/* isDeleting */.p8)(live) || (0,jobs/* wasGivenUp */.cc)(live) || (0,model_object/* isTrue */.Hn)(live, 'Failed') || (0,model_object/* isTrue */.Hn)(live, 'FailureTarget');
    return live.status?.phase === 'Failed' || !(0,external_node_util_.isDeepStrictEqual)(reply.spec, live.spec);
}
/** The server validates a new object before it notices that the name is taken. */ async function checkReplacement({ cluster, signal }, { type, object }, live) {
    const replies = await Promise.all([
        (0,api/* orRefusal */.kr)(cluster.create(type, object, {
            signal,
            dryRun: true
        })),
        (0,api/* orRefusal */.kr)(cluster.remove(type, live.metadata, {
            signal,
            dryRun: true
        }))
    ]);
    return replies.find((reply)=>reply instanceof api/* ApiError */.hD && reply.status.code !== 409);
}
/** `early` is a dry run that was sent before `live` was known. */ async function dryRun(session, item, live, early) {
    const result = (reply, how)=>({
            live,
            preview: reply instanceof api/* ApiError */.hD ? undefined : reply,
            refusal: reply instanceof api/* ApiError */.hD ? reply.status : undefined,
            replaces: false,
            overrules: false,
            ...how
        });
    const first = early ?? await applyDry(session, item);
    if (!live) return result(first);
    const mayNeedTakeover = !(first instanceof api/* ApiError */.hD) || first.status.code === 422;
    const reply = (mayNeedTakeover ? await afterTakeover(session, item, live) : undefined) ?? first;
    if (mustBeReplaced(item, live, reply)) return result(await checkReplacement(session, item, live), {
        replaces: true
    });
    const isOthersFault = (0,api/* isStatus */.zM)(reply, 422) || (0,api/* isStatus */.zM)(reply, 500) && FAILED_CONVERSION.test(reply.message);
    const alone = isOthersFault ? await afterTakeover(session, item, live, true) : undefined;
    return alone && !(alone instanceof api/* ApiError */.hD) ? result(alone, {
        overrules: true
    }) : result(reply);
}
async function faultOf({ cluster, signal }, item, refusal) {
    const { message, status } = refusal;
    const right = status.code === 403 && (0,rights/* missingRight */.d)(message);
    if (right) return new fault/* Fault */.vC({
        ...right,
        detail: undefined
    });
    const namespace = (0,cures/* missingNamespace */.an)(status);
    if (namespace) {
        const remedy = 'Create it, add it to the manifests, or give both `namespace` and `release`, which creates it.';
        return new fault/* Fault */.vC({
            code: 'rejected',
            title: `Namespace \`${namespace}\` does not exist.`,
            remedy,
            location: (0,normalize/* kustomizedNamespaceOf */.c4)(item)
        });
    }
    if ((status.code === 429 || status.code >= 500) && !(0,diagnosis_complaints/* isSchemaError */.c9)(status) && !/webhook/.test(message)) return refusal;
    const refusals = [
        status
    ];
    // The server stops at the first bad field of each map, so those that it has named are taken out to find the rest.
    for(let rest = (0,diagnosis_complaints/* withoutSchemaErrors */.Vx)(item.object, status); rest && refusals.length < SCHEMA_ROUNDS;){
        const next = await (0,api/* orRefusal */.kr)(cluster.apply(item.type, rest, {
            signal,
            dryRun: true
        }));
        if (!(next instanceof api/* ApiError */.hD) || !(0,diagnosis_complaints/* isSchemaError */.c9)(next.status)) break;
        refusals.push(next.status);
        rest = (0,diagnosis_complaints/* withoutSchemaErrors */.Vx)(rest, next.status);
    }
    return new fault/* Fault */.vC(rejectionCauses(item, refusals, item.live));
}


/***/ }),

/***/ 6195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readHolders)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5473);
/* harmony import */ var _plan_owned_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8887);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4393);
// Reads the live objects that tell whether a controller still holds the fields that it has written.




/** Costs no request unless a known controller has written to one of `lives`. */ async function readHolders(session, lives) {
    const scopes = new Map();
    const named = [];
    for (const live of lives){
        const { namespace } = live.metadata;
        for (const controller of (0,_plan_owned_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .controllersOf */ .Jl)(live)){
            scopes.set((0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .idOf */ .TH)({
                groupKind: controller.kind,
                namespace,
                name: ''
            }), {
                groupKind: controller.kind,
                namespace
            });
            named.push(...controller.reads?.(live) ?? []);
        }
    }
    const list = async ({ groupKind, namespace })=>{
        const isServed = await session.cluster.discovery.preferred(groupKind, session.signal);
        return [
            groupKind,
            isServed && await (0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .listIfAllowed */ .Ew)(session, groupKind, namespace)
        ];
    };
    const get = (ref)=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchObject */ .ii)(session, ref).catch((error)=>{
            if (!(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403)) throw error;
            return undefined;
        });
    const [lists, others] = await Promise.all([
        Promise.all([
            ...scopes.values()
        ].map(list)),
        Promise.all(named.map(get))
    ]);
    return {
        objects: [
            ...lists.flatMap(([, objects])=>objects ?? []),
            ...others.filter((each)=>each !== undefined)
        ],
        listed: lists.map(([kind])=>kind).filter((kind)=>lists.every(([other, objects])=>other !== kind || objects))
    };
}


/***/ }),

/***/ 1609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ warnOfIdleJobs),
/* harmony export */   F0: () => (/* binding */ noteUnrolledTags),
/* harmony export */   nT: () => (/* binding */ warnOfUnreachedHooks),
/* harmony export */   uk: () => (/* binding */ unreachedHookText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_image_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4401);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7490);
/* harmony import */ var _plan_images_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9552);
/* harmony import */ var _plan_order_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9980);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6929);
/* harmony import */ var _await_subject_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4065);
// What a user may expect of a deploy, but will not get.










/** A node does not pull a tag again for a pod that it does not restart. */ function noteUnrolledTags({ journal, options }, items) {
    const overridden = new Set(options.images.map(({ image })=>image));
    for (const { object, live, preview } of items){
        const template = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .templateOf */ .kW)(live);
        if (!template) continue;
        const tagged = (0,_plan_images_js__WEBPACK_IMPORTED_MODULE_4__/* .imagesOf */ .IC)(object).filter((image)=>!(0,_model_image_js__WEBPACK_IMPORTED_MODULE_2__/* .splitImage */ .s5)(image).digest);
        const image = tagged.find((each)=>overridden.has(each) || ((0,_model_image_js__WEBPACK_IMPORTED_MODULE_2__/* .splitImage */ .s5)(each).tag ?? 'latest') === 'latest');
        if (image && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(template, (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .templateOf */ .kW)(preview))) journal.note(`Nothing rolled, because the tag \`${image}\` is unchanged. If it was pushed again, deploy it by digest or under a new tag.`, object);
    }
}
/** A Job that follows a changed workload is likely a smoke test. */ function warnOfIdleJobs({ journal }, idle, stages) {
    for (const { object, settings, locate } of idle.map(({ item })=>item)){
        const earlier = stages.filter(({ position })=>(0,_plan_order_js__WEBPACK_IMPORTED_MODULE_5__/* .comparePositions */ .Ez)(position, (0,_plan_order_js__WEBPACK_IMPORTED_MODULE_5__/* .inPhase */ .xe)(settings.phase)) < 0);
        const changed = earlier.flatMap(({ items })=>items).find((item)=>item.change !== 'unchanged' && (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_6__/* .revisionKindOf */ .jm)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .groupKindOf */ .zo)(item.object)));
        if (!changed || settings.run || settings.hook) continue;
        const advice = `To run it on every deploy, annotate it \`${_model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .ANNOTATIONS */ .BC.run}: always\`.`;
        journal.warn(`Not run, since it is unchanged, though ${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .displayName */ .QC)(changed.object)} changes before it. ${advice}`, object, locate([]));
    }
}
function unreachedHookText(stuck) {
    return `This post-install or post-upgrade hook has not run: it waits until ${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .displayName */ .QC)(stuck)} is ready. If those pods wait for the hook in turn, as for a migration, annotate it \`${_model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .ANNOTATIONS */ .BC.phase}: "0"\` to run it beside them.`;
}
/** For a run that ended while pods were not ready. */ function warnOfUnreachedHooks({ journal }, stages, { applied, waited }) {
    const stuck = waited?.roots.find((subject)=>!(0,_await_subject_js__WEBPACK_IMPORTED_MODULE_8__/* .isDone */ .$L)(subject) && subject.health.groups && !(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isJob */ .o5)(subject.object));
    const hooks = stages.flatMap(({ position, items })=>stuck && position.section === 'post' ? items : []);
    for (const { object, locate } of hooks.filter((item)=>(0,_plan_order_js__WEBPACK_IMPORTED_MODULE_5__/* .isWorkload */ .gv)(item.object) && !applied.has(item))){
        journal.warn(unreachedHookText(stuck?.object ?? object), object, locate([]));
    }
}


/***/ }),

/***/ 4249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ predict),
  E: () => (/* binding */ readAhead)
});

// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/field.js
var model_field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/plan/env-fields.js
var env_fields = __webpack_require__(157);
// EXTERNAL MODULE: ./src/plan/item.js
var plan_item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/predictions/forecast.js
var forecast = __webpack_require__(214);
// EXTERNAL MODULE: ./src/predictions/prediction.js
var prediction = __webpack_require__(4510);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/diagnosis/admission.js
var admission = __webpack_require__(2601);
// EXTERNAL MODULE: ./src/model/pods.js
var model_pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/model/quantity.js
var quantity = __webpack_require__(4843);
// EXTERNAL MODULE: ./src/plan/links.js
var links = __webpack_require__(2777);
// EXTERNAL MODULE: ./src/predictions/doubts.js
var doubts = __webpack_require__(9704);
// EXTERNAL MODULE: ./src/predictions/workloads.js
var workloads = __webpack_require__(9265);
;// CONCATENATED MODULE: ./src/predictions/admission.js
// What a dry run of a workload's pod says: Pod Security, LimitRanges, quota and policies.










/** By cause: its class, and the kinds whose change may lift the refusal. A LimitRange's defaults count in a quota. */ const REFUSALS = {
    'pod-security': [
        'certain',
        [
            'Namespace'
        ]
    ],
    'limit-range': [
        'certain',
        [
            'LimitRange'
        ]
    ],
    'quota-exceeded': [
        'missing',
        [
            'ResourceQuota',
            'LimitRange'
        ]
    ],
    'admission-denied': [
        'doubtful',
        []
    ]
};
/** The pod that its controller would create. An account or a priority class that this run creates is left out. */ function podFor(forecast, workload) {
    const { metadata, spec } = (0,workloads/* podTemplateOf */.D0)(workload) ?? {};
    const toCome = (0,links/* linkedAs */.UZ)(workload, 'account', 'class').filter((ref)=>forecast.item(ref) && !forecast.item(ref)?.live);
    const lacks = (kind)=>toCome.some((ref)=>(0,model_object/* idOf */.TH)(ref).startsWith(kind));
    const claims = (0,model_field/* itemsOf */.S3)(workload.spec?.volumeClaimTemplates).map((claim)=>claim.metadata?.name ?? '');
    const volumes = [
        ...(0,model_field/* itemsOf */.S3)(spec?.volumes).filter(({ name })=>!claims.includes(name)),
        ...claims.map((name)=>({
                name,
                persistentVolumeClaim: {
                    claimName: name
                }
            }))
    ];
    const { namespace, name } = workload.metadata;
    return {
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: {
            name: '',
            generateName: `${name}-`,
            namespace,
            labels: metadata?.labels,
            annotations: metadata?.annotations
        },
        spec: {
            ...spec,
            volumes,
            ...lacks('ServiceAccount') && {
                serviceAccountName: undefined,
                serviceAccount: undefined
            },
            ...lacks('PriorityClass') && {
                priorityClassName: undefined
            }
        }
    };
}
/** What the pod counts for in a quota's `cpu`, `limits.memory` or `pods`, at most. */ function usageOf({ spec }, resource) {
    if (resource.endsWith('pods')) return 1;
    const [, list = 'requests', name = ''] = /^(?:(limits|requests)\.)?(.*)$/.exec(resource) ?? [];
    return (0,model_pods/* containersOf */.Mz)(spec).map(({ container })=>container.resources?.[list]?.[name]).reduce((sum, amount)=>sum + ((0,quantity/* parseQuantity */.L)(amount) || 0), (0,quantity/* parseQuantity */.L)(spec?.overhead?.[name]) || 0);
}
/** From "requested: cpu=2, used: cpu=1, limited: cpu=2". */ function amountsIn(message, label) {
    const pairs = new RegExp(`${label}: (\\S+?),?(?: |$)`).exec(message)?.[1]?.split(',') ?? [];
    return new Map(pairs.map((pair)=>pair.split('=')).map(([name = '', amount])=>[
            name,
            (0,quantity/* parseQuantity */.L)(amount)
        ]));
}
/** Whether the quota may admit the pod once the old pods are gone. True also where we cannot tell. */ async function mayFindRoom(forecast, { item }, message) {
    if (!message.includes('exceeded quota')) return false;
    const [used, limited] = [
        amountsIn(message, 'used'),
        amountsIn(message, 'limited')
    ];
    const fits = (kept)=>// The margin is for the rounding of sums such as 0.1 + 0.2.
        [
            ...amountsIn(message, 'requested')
        ].every(([name, amount])=>kept(name) + amount <= (limited.get(name) ?? 0) + 1e-6);
    if (!fits(()=>0)) return false;
    if (!(0,workloads/* startsPods */.Yt)(item)) return true;
    const pods = await forecast.reads.list('Pod', item.object.metadata.namespace);
    const changed = forecast.workloads.flatMap(({ item: { live, change } })=>change === 'unchanged' ? [] : live ?? []);
    const old = [
        ...changed,
        ...forecast.pruned
    ];
    // A Job's pod ends by itself.
    const isLeaving = (pod)=>(0,model_object/* isDeleting */.p8)(pod) || (pod.spec?.restartPolicy ?? 'Always') !== 'Always' || old.some((each)=>(0,workloads/* isPodOf */.xG)(pod, each));
    const leaving = pods?.filter((pod)=>!(0,model_pods/* hasEnded */.hY)(pod) && isLeaving(pod));
    return !leaving || fits((name)=>leaving.reduce((sum, pod)=>sum - usageOf(pod, name), used.get(name) ?? 0));
}
async function predictAdmission(forecast, workload) {
    const { item } = workload;
    const { object, live } = item;
    // A Pod has had its own dry run.
    if (object.kind === 'Pod' || !(0,workloads/* changesTemplate */.Uj)(item)) return [];
    const detail = await forecast.reads.refusalOf(podFor(forecast, object));
    if (!detail) return [];
    const refusal = (0,admission/* readRefusal */.n)(object, detail);
    const problem = {
        ...refusal,
        detail,
        field: refusal.field ?? (0,workloads/* podField */.uI)(object, refusal.podField)
    };
    const [certainty, cures] = REFUSALS[problem.code] ?? [];
    if (!certainty || !cures || await mayFindRoom(forecast, workload, detail)) return [];
    if (certainty === 'doubtful') return [
        (0,prediction/* prediction */.wj)(certainty, item, problem, 'Our dry-run pod has no owner and bears our identity, so a real one may pass.')
    ];
    const before = live && !(0,workloads/* startsPods */.Yt)(item) ? await forecast.reads.refusalOf(podFor(forecast, live)) : undefined;
    const isOld = before !== undefined && (0,admission/* readRefusal */.n)(object, before).code === problem.code;
    const doubt = isOld ? prediction/* ALREADY_LIVE */.qL : (0,doubts/* changesRules */.JU)(forecast, object.metadata.namespace, cures);
    return [
        (0,prediction/* prediction */.wj)(certainty, item, problem, doubt)
    ];
}

// EXTERNAL MODULE: ./src/predictions/outsiders.js
var outsiders = __webpack_require__(3923);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
;// CONCATENATED MODULE: ./src/predictions/placeholders.js
// A `${NAME}` that nothing has replaced.







const PLACEHOLDER = /(?<!\$)\$\{([A-Z][A-Z0-9_]*)\}/;
function textsIn(value, path) {
    if (typeof value === 'string') return [
        [
            value,
            path
        ]
    ];
    if (typeof value !== 'object' || value === null) return [];
    return Object.entries(value).flatMap(([key, child])=>textsIn(child, [
            ...path,
            Array.isArray(value) ? Number(key) : key
        ]));
}
/** A script or a whole file has variables of its own. An image has a prediction of its own. */ function isPlainValue(text, path) {
    const isScript = (path.includes('command') || path.includes('args')) && /\s/.test(text);
    return !isScript && !text.trim().includes('\n') && path.at(-1) !== 'image';
}
/** The program may expand what is in its environment. */ function isVariable(forecast, name) {
    return forecast.workloads.some(({ template })=>(0,model_pods/* containersOf */.Mz)(template.spec).some(({ container })=>(0,model_field/* itemsOf */.S3)(container.env).some((each)=>each.name === name && !PLACEHOLDER.test(each.value ?? ''))));
}
function predictPlaceholders(forecast, item) {
    const groupKind = (0,model_object/* groupKindOf */.zo)(item.object);
    const isSecret = groupKind === 'Secret';
    if (groupKind === group_kinds/* CRD */.mm || !(isSecret || JSON.stringify(item.object).includes('${'))) return [];
    const found = textsIn(item.object, []).flatMap(([written, field])=>{
        const text = isSecret && field[0] === 'data' ? Buffer.from(written, 'base64').toString() : written;
        const [placeholder, name = ''] = PLACEHOLDER.exec(text) ?? [];
        if (!placeholder || !isPlainValue(text, field) || isVariable(forecast, name)) return [];
        // No part of a Secret's value is quoted.
        const title = isSecret ? `A placeholder is left in its key \`${field.at(-1)}\`.` : `\`${placeholder}\` is left in a value, and Kubernetes does not expand it.`;
        const remedy = 'Give it a value in the `variables` input, unless the program expands it.';
        return [
            {
                code: 'invalid-manifest',
                title,
                remedy,
                field
            }
        ];
    });
    return (0,grouping/* distinctBy */.e)(found, ({ title })=>title).map((problem)=>(0,prediction/* prediction */.wj)('doubtful', item, problem));
}

// EXTERNAL MODULE: ./src/diagnosis/images.js
var diagnosis_images = __webpack_require__(9192);
// EXTERNAL MODULE: ./src/diagnosis/resources.js
var resources = __webpack_require__(1485);
// EXTERNAL MODULE: ./src/model/image.js
var model_image = __webpack_require__(4401);
// EXTERNAL MODULE: ./src/model/labels.js
var labels = __webpack_require__(6993);
;// CONCATENATED MODULE: ./src/predictions/pods.js
// What a pod template shows by itself, or beside the nodes.












/** Nearly every node has this much, so the nodes, which may be thousands, are not listed for it. */ const MODEST = {
    cpu: 1,
    memory: 2 ** 31,
    'ephemeral-storage': 2 ** 33
};
function predictImages({ item, template }) {
    return (0,model_pods/* containersOf */.Mz)(template.spec).flatMap(({ container: { image }, path })=>{
        // A blank image is filled in by a controller.
        if (typeof image !== 'string' || !image.trim() || (0,model_image/* isValidImage */.qt)(image)) return [];
        const isOld = item.live && !(0,workloads/* startsPods */.Yt)(item) && (0,model_pods/* containersIn */.Kd)(item.live).some((each)=>each.image === image);
        const problem = {
            ...(0,diagnosis_images/* invalidImageName */.yd)(image),
            field: (0,workloads/* podField */.uI)(item.object, [
                ...path,
                'image'
            ])
        };
        return [
            (0,prediction/* prediction */.wj)('certain', item, problem, isOld ? prediction/* ALREADY_LIVE */.qL : undefined)
        ];
    });
}
/** A limit stands for a request that is not given. */ function requestsOf(spec) {
    const totals = new Map();
    for (const { resources } of (0,model_field/* itemsOf */.S3)(spec?.containers))for (const [name, amount] of Object.entries({
        ...resources?.limits,
        ...resources?.requests
    }))totals.set(name, (totals.get(name) ?? 0) + (0,quantity/* parseQuantity */.L)(amount));
    return totals;
}
async function predictPlacement(forecast, { item, template: { spec } }) {
    if (spec?.nodeName || (0,model_object/* groupKindOf */.zo)(item.object) === group_kinds/* DAEMON_SET */.E2 || !(0,workloads/* startsPods */.Yt)(item)) return [];
    const large = [
        ...requestsOf(spec)
    ].filter(([name, amount])=>amount > (MODEST[name] ?? 0));
    const terms = (0,labels/* termsOf */.f)(spec?.nodeSelector).filter((term)=>term !== 'kubernetes.io/os=linux');
    const nodes = large.length + terms.length > 0 ? await forecast.reads.list('Node') : undefined;
    if (!nodes) return [];
    const warn = (why, remedy, field)=>{
        const title = `The pods are unschedulable, as no node ${why}.`;
        const problem = {
            code: 'unschedulable',
            title,
            remedy,
            field: (0,workloads/* podField */.uI)(item.object, field)
        };
        return [
            (0,prediction/* prediction */.wj)('doubtful', item, problem, 'An autoscaler may add one.')
        ];
    };
    const selected = nodes.filter(({ metadata })=>terms.length === 0 || (0,labels/* matchesLabels */.r)(spec?.nodeSelector, metadata.labels));
    if (selected.length === 0 && terms.length > 0) return warn(`has \`${terms.join(',')}\``, 'Select labels that a node has, or add such a node.', [
        'nodeSelector'
    ]);
    const [short] = large.find(([name, amount])=>!selected.some((node)=>(0,quantity/* parseQuantity */.L)((0,model_field/* valueAt */.fK)(node.status, [
                'allocatable',
                name
            ])) >= amount)) ?? [];
    return short ? warn(`has that much \`${short}\``, `Request less \`${short}\`, or add nodes.`, (0,resources/* resourceField */.$O)(spec, 'requests', short)) : [];
}

// EXTERNAL MODULE: ./src/predictions/references.js
var references = __webpack_require__(685);
// EXTERNAL MODULE: ./src/predictions/routes.js
var routes = __webpack_require__(749);
// EXTERNAL MODULE: ./src/predictions/services.js
var services = __webpack_require__(5015);
;// CONCATENATED MODULE: ./src/predictions/predictions.js
// All that can be foretold of a release. The rules run side by side, so their reads go out together.











/** What was wrong with them before is not this release's concern. */ async function predictOutside(forecast, outsiders, rule) {
    const predictions = await Promise.all((await outsiders).map((each)=>rule(forecast, each)));
    return predictions.flat().filter(({ doubt })=>doubt !== prediction/* ALREADY_LIVE */.qL);
}
/** The rules that read the cluster even for an object that does not change. */ function predictLinks(forecast) {
    return forecast.items.flatMap((item)=>[
            (0,references/* predictReferences */.O)(forecast, item),
            (0,services/* predictService */.f)(forecast, item),
            (0,routes/* predictBackends */.P6)(forecast, item)
        ]);
}
async function predictionsOf(forecast) {
    const { items, workloads } = forecast;
    const reading = [
        ...workloads.flatMap((workload)=>[
                predictAdmission(forecast, workload),
                predictPlacement(forecast, workload)
            ]),
        ...predictLinks(forecast),
        predictOutside(forecast, (0,outsiders/* outsideServices */.ML)(forecast), services/* predictService */.f),
        predictOutside(forecast, (0,outsiders/* outsideIngresses */.xR)(forecast), routes/* predictBackends */.P6)
    ];
    const all = [
        ...workloads.flatMap(predictImages),
        ...(await Promise.all(reading)).flat(),
        ...items.flatMap((item)=>predictPlaceholders(forecast, item))
    ];
    return (0,grouping/* distinctBy */.e)(all, ({ about, problem, certainty })=>`${(0,model_object/* idOf */.TH)(about.object)} ${certainty} ${problem.title}`);
}

// EXTERNAL MODULE: ./src/rollout/load/unknown.js
var unknown = __webpack_require__(2355);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/diagnosis/missing.js
var missing = __webpack_require__(6132);
// EXTERNAL MODULE: ./src/diagnosis/rights.js
var rights = __webpack_require__(3493);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
;// CONCATENATED MODULE: ./src/rollout/prepare/cluster-reads.js
// The reads that predictions rest on. Each is sent once, and one that fails or is slow gives undefined.





/** A webhook that is down would otherwise be retried for most of a minute. */ const READ_MS = 15_000;
/** No value of another's Secret is kept, so none can reach a report. */ function withoutValues(object) {
    if (!(0,model_object/* isConfig */.Lq)(object)) return object;
    return Object.assign(object, {
        data: Object.fromEntries((0,missing/* keysOf */.YD)(object).map((key)=>[
                key,
                ''
            ]))
    });
}
function openReads({ cluster, signal: ofRun }) {
    const sent = new Map();
    function once(groupKind, what, read) {
        const send = async (signal)=>{
            const type = await cluster.discovery.preferred(groupKind, signal);
            return type && read(type, signal);
        };
        const key = JSON.stringify([
            groupKind,
            what
        ]);
        const reply = sent.get(key) ?? send((0,timing/* budget */.g)(READ_MS, ofRun)).catch(()=>undefined);
        sent.set(key, reply);
        return reply;
    }
    return {
        get: (ref)=>once(ref.groupKind, [
                'get',
                ref.namespace,
                ref.name
            ], async (type, signal)=>{
                const object = await cluster.get(type, ref, signal);
                return object ? withoutValues(object) : null;
            }),
        list: (groupKind, namespace, labelSelector)=>once(groupKind, [
                'list',
                namespace,
                labelSelector
            ], (type, signal)=>cluster.list(type, {
                    namespace,
                    labelSelector
                }, signal)),
        hasPods: (namespace, labelSelector)=>once('Pod', [
                'any',
                namespace,
                labelSelector
            ], (type, signal)=>cluster.hasAny(type, {
                    namespace,
                    labelSelector
                }, signal)),
        names: (groupKind, namespace)=>once(groupKind, [
                'names',
                namespace
            ], (type, signal)=>cluster.names(type, namespace, signal)),
        refusalOf: (pod)=>once('Pod', [
                'create',
                {
                    ...pod.metadata,
                    generateName: ''
                },
                pod.spec
            ], async (type, signal)=>{
                const reply = await (0,api/* orRefusal */.kr)(cluster.create(type, pod, {
                    signal,
                    dryRun: true
                }));
                if (!(reply instanceof api/* ApiError */.hD) || (0,rights/* missingRight */.d)(reply.message)) return undefined;
                // The pod's name is random, and would make each plan read differently.
                return reply.message.replace(/^pods "[^"]*" is forbidden: |^Pod "[^"]*" is invalid: /, '');
            })
    };
}

;// CONCATENATED MODULE: ./src/rollout/prepare/predict.js
// Predicts faults before the first write, and ends the run for those whose class says so.









/** Starts the reads that an unchanged release needs. Sent beside the dry runs, they cost no round trip. */ function readAhead(session, items) {
    const reads = openReads(session);
    const asUnchanged = async ()=>{
        await Promise.resolve();
        const unchanged = items.map((item)=>(0,plan_item/* asLive */.xv)(item, item.object));
        return Promise.all(predictLinks(new forecast/* Forecast */.A(unchanged, [], reads)));
    };
    // The manifests have not been validated yet. The dry runs report what is wrong with them.
    asUnchanged().catch(()=>undefined);
    return reads;
}
function causeOf({ about: manifest, problem: { code, title, detail, remedy, field } }) {
    return {
        code,
        title,
        detail,
        remedy,
        ...(0,fault/* about */.Cv)(manifest, field)
    };
}
/** A password from `env` may hold something like `${X}`, which the warning of a leftover placeholder would quote. */ function mayQuoteEnvValue({ about: { object }, problem: { code, field = [] } }) {
    return code === 'invalid-manifest' && (0,env_fields/* envFieldCheck */.In)([
        object
    ])((0,model_field/* formatPath */.jV)((0,env_fields/* namedPath */.hq)(object, field)));
}
function warnOf({ journal, options }, { about: { object, locate }, problem, doubt, certainty }) {
    const { title, detail, remedy, field = [] } = problem;
    const advice = doubt && doubt !== prediction/* ALREADY_LIVE */.qL ? `Otherwise: ${remedy}` : remedy;
    const text = [
        title,
        detail && `The server says: ${detail.replace(/\.$/, '')}.`,
        doubt,
        advice
    ].filter(Boolean).join(' ');
    journal.warn(text, object, locate(field));
    // Warnings are printed last, but whoever watches a deploy can still create what is missing.
    if (certainty !== 'doubtful' && options.command !== 'plan') journal.say(`Warning: ${journal.nameOf(object)}: ${text}`);
}
/** Throws one Fault with all predictions that are red, and warns of the others. */ async function predict(session, { items, pruned = [], reads }) {
    const found = await predictionsOf(new forecast/* Forecast */.A(items, pruned, reads ?? openReads(session)));
    const predictions = (0,unknown/* doubtedIfUnknown */.T_)(found.filter((each)=>!mayQuoteEnvValue(each)), items);
    session.signal.throwIfAborted();
    for (const each of predictions)if (!(0,prediction/* isRed */.iI)(each, session.options)) warnOf(session, each);
    const red = predictions.filter((each)=>(0,prediction/* isRed */.iI)(each, session.options));
    if (red.length === 0) return;
    session.journal.note('This was predicted before the first write. If an earlier step or a controller will cure a fault, annotate its object `rollout-gate/predict: "false"`.');
    throw new fault/* Fault */.vC(red.map(causeOf));
}


/***/ }),

/***/ 2369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ prepare)
});

// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/history.js
var plan_history = __webpack_require__(1468);
// EXTERNAL MODULE: ./src/plan/item.js
var plan_item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/plan/order.js
var order = __webpack_require__(9980);
// EXTERNAL MODULE: ./src/plan/record.js
var record = __webpack_require__(8451);
// EXTERNAL MODULE: ./src/model/generated.js
var generated = __webpack_require__(2457);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/managed-fields.js
var managed_fields = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/plan/jobs.js
var jobs = __webpack_require__(8574);
// EXTERNAL MODULE: ./src/plan/runs.js
var runs = __webpack_require__(6440);
;// CONCATENATED MODULE: ./src/plan/hooks.js
// Which hooks a deploy runs, and when.









const NO_CHANGE = 'this deploy changes nothing';
function isTask({ object }) {
    return (0,model_object/* isJob */.o5)(object) || (0,model_object/* groupKindOf */.zo)(object) === 'Pod';
}
function isOnlyFor({ settings }, occasion) {
    return settings.hook?.events.every((event)=>event.endsWith(occasion)) ?? false;
}
function isUnfinishedInstallHook(item) {
    return isTask(item) && isOnlyFor(item, 'install') && item.live !== undefined && !(0,jobs/* hasSucceeded */.yO)(item.live);
}
/** Whether it is an install hook whose work is not done. */ function owesInstall(item, past) {
    const events = item.settings.hook?.events ?? [];
    if (!events.some((event)=>event.endsWith('install'))) return false;
    if (!isTask(item)) return !item.live;
    const success = (0,runs/* lastSuccessOf */.nx)(item, past);
    return success === undefined || success.startsWith('pre-') && events.includes('post-install');
}
function hasServedUpgrade(item) {
    const ranFor = (0,model_object/* annotationOf */.lW)(item.live, annotations/* BOOKKEEPING */.jI.ranFor) ?? '';
    return item.live !== undefined && isTask(item) && (isOnlyFor(item, 'upgrade') || ranFor.includes('-upgrade'));
}
function occasionOf(items, past) {
    const lives = items.flatMap(({ live, settings })=>live && !settings.hook ? [
            live
        ] : []);
    const isInstalling = past.installing || lives.some((live)=>(0,model_object/* annotationOf */.lW)(live, annotations/* BOOKKEEPING */.jI.installing));
    // An install that failed after its hooks is mended by an upgrade, as with Helm. That may bring a new migration.
    if (lives.some(order/* isWorkload */.gv)) return isInstalling && items.some((item)=>owesInstall(item, past)) ? 'install' : 'upgrade';
    if (isInstalling || items.some(isUnfinishedInstallHook)) return 'install';
    if (items.some(hasServedUpgrade)) return 'upgrade';
    // Every workload may have been renamed. A claim, or an object that someone else made, may predate the release.
    const isOurs = (live)=>live.metadata.namespace !== undefined && (0,model_object/* groupKindOf */.zo)(live) !== group_kinds/* CLAIM */.tx && (0,managed_fields/* ourEntry */.bw)(live) !== undefined;
    return past.recorded || lives.some(isOurs) ? 'upgrade' : 'install';
}
/** Whether the release is still just as its first install left it. No upgrade hook has been due yet. */ function repeatsInstall({ occasion, past, digest, changes }) {
    return occasion === 'upgrade' && !changes && past.installed === digest;
}
/** Why a hook's Job does not run for this event, if it does not. */ function reasonToSkip(item, event, deploy) {
    const { past, digest, changes } = deploy;
    const { run } = item.settings;
    const success = (0,runs/* lastSuccessOf */.nx)(item, past);
    if (run === 'always') return undefined;
    if (success === undefined) return !run && !item.live && repeatsInstall(deploy) ? NO_CHANGE : undefined;
    if (run === 'once') return 'it runs once';
    if (run === 'on-change') return item.change === 'unchanged' ? 'it is unchanged' : undefined;
    const [ranAt, ranOn] = success.split(' ');
    // It serves two events, and a run ended between them.
    if (ranAt === event.replace('post-', 'pre-') && event.startsWith('post-')) return undefined;
    if (isOnlyFor(item, 'install')) return 'it has already succeeded';
    // The digest also tells of a change by an earlier run that ended before this hook's turn.
    const isCurrent = ranOn === undefined ? item.change === 'unchanged' : ranOn === digest;
    return isCurrent && !changes ? NO_CHANGE : undefined;
}
function positionOf({ object, settings: { phase, hook } }, event) {
    if (phase !== undefined) return (0,order/* inPhase */.xe)(phase);
    const section = event.startsWith('pre-') ? 'pre' : 'post';
    return {
        section,
        number: hook?.weight ?? 0,
        name: object.metadata.name,
        part: 'objects'
    };
}
function eventsOf(item, occasion) {
    const due = isUnfinishedInstallHook(item) ? 'install' : occasion;
    const events = [
        'pre',
        'post'
    ].map((moment)=>`${moment}-${due}`).filter((event)=>item.settings.hook?.events.includes(event));
    return isTask(item) && item.settings.phase === undefined ? events : events.slice(0, 1);
}
function scheduleHookTask(item, deploy) {
    const events = eventsOf(item, deploy.occasion);
    const due = events.filter((event)=>!reasonToSkip(item, event, deploy));
    if (due.length === 0) {
        const reason = events[0] && reasonToSkip(item, events[0], deploy);
        return {
            placed: [],
            idle: [
                {
                    item,
                    reason: reason ?? `it is no ${deploy.occasion} hook`
                }
            ]
        };
    }
    // An earlier run's Job that is still at work on the same thing is awaited, not repeated.
    const isOutdated = deploy.changes && !isOnlyFor(item, 'install');
    const earlierEvent = (0,model_object/* annotationOf */.lW)(item.live, annotations/* BOOKKEEPING */.jI.ranFor)?.split(' ')[0];
    const placed = due.map((event)=>{
        const rerun = isOutdated || (earlierEvent ?? event) !== event || item.live && (0,jobs/* hasSucceeded */.yO)(item.live);
        const object = (0,model_object/* withAnnotation */.sF)(item.object, annotations/* BOOKKEEPING */.jI.ranFor, `${event} ${deploy.digest}`);
        return {
            item,
            object,
            rerun,
            position: positionOf(item, event)
        };
    });
    return {
        placed,
        idle: []
    };
}
/** A hook that is no Job or Pod is applied before the hooks that need it. */ function isHookObjectDue(item, event, deploy) {
    const { ordinary, changes } = deploy;
    // One that is an ordinary object too only has to be there early.
    if (ordinary.has((0,model_object/* idOf */.TH)(item.object))) return changes && event.startsWith('pre-');
    if (!item.live && isOnlyFor(item, 'upgrade') && repeatsInstall(deploy)) return false;
    // A chart makes a Secret an install hook so that its password is generated only once.
    return !(item.live && isOnlyFor(item, 'install') && (0,generated/* generatedKeysOf */.Jp)(item.live).length > 0);
}
function deployOf(items, past) {
    const occasion = occasionOf(items, past);
    const ordinary = new Set((0,plan_item/* idsOf */.UX)(items.filter(({ settings })=>!settings.hook)));
    const counts = (item)=>!item.settings.hook || !isTask(item) && !ordinary.has((0,model_object/* idOf */.TH)(item.object)) && eventsOf(item, occasion).length > 0;
    // An object that only upgrade hooks use is new to the first deploy after the install, even if that changes nothing.
    const isChanged = ({ change, settings })=>change !== 'unchanged' && !(settings.hook && change === 'created');
    const changes = items.some((item)=>isChanged(item) && counts(item));
    return {
        occasion,
        past,
        changes,
        ordinary,
        digest: (0,runs/* digestOf */.ol)(items)
    };
}
function scheduleHook(item, deploy) {
    if (isTask(item)) return scheduleHookTask(item, deploy);
    const [event] = eventsOf(item, deploy.occasion);
    const isDue = event && isHookObjectDue(item, event, deploy);
    return {
        placed: isDue ? [
            {
                item,
                position: positionOf(item, event)
            }
        ] : [],
        idle: []
    };
}

;// CONCATENATED MODULE: ./src/plan/schedule.js
// When each object of a deploy is applied, and which Jobs do not run.






function scheduleOrdinary(item, past) {
    const { run, phase } = item.settings;
    const position = (0,order/* inPhase */.xe)(phase);
    if (!(0,model_object/* isJob */.o5)(item.object)) return {
        placed: [
            {
                item,
                position
            }
        ],
        idle: []
    };
    if (run === 'always') return {
        placed: [
            {
                item,
                rerun: true,
                position
            }
        ],
        idle: []
    };
    if (run === 'once' && (0,runs/* lastSuccessOf */.nx)(item, past) !== undefined && (item.replaces || !item.live)) return {
        placed: [],
        idle: [
            {
                item,
                reason: 'it runs once'
            }
        ]
    };
    const hasRun = item.live && (0,jobs/* hasSucceeded */.yO)(item.live) && !item.replaces;
    // A Job that has run is still applied, for its labels and marks.
    return {
        placed: [
            {
                item,
                position
            }
        ],
        idle: hasRun ? [
            {
                item,
                reason: run === 'once' ? 'it runs once' : 'it is unchanged'
            }
        ] : []
    };
}
/** A Job that may run only once, and is running, is awaited as it is. Replacing it after its end would run it twice. */ function withoutSecondRun(scheduled) {
    const { item, position } = scheduled;
    const { live, replaces, settings } = item;
    const isInstallHook = isOnlyFor(item, 'install') && settings.hook?.events.length === 1;
    const runsOnce = settings.run ? settings.run === 'once' : isInstallHook;
    const isRunning = live && (0,model_object/* isJob */.o5)(live) && live.status?.ready && (0,jobs/* isAtWork */.pG)(live, undefined, false);
    return runsOnce && isRunning && (replaces || scheduled.rerun) ? {
        item: (0,plan_item/* asLive */.xv)(item, live),
        position
    } : scheduled;
}
function schedule(items, past) {
    const hooks = items.flatMap(({ settings })=>settings.hook ?? []);
    const deploy = hooks.length > 0 ? deployOf(items, past) : undefined;
    const runs = items.map((item)=>deploy && item.settings.hook ? scheduleHook(item, deploy) : scheduleOrdinary(item, past));
    const isInstall = deploy?.occasion === 'install';
    return {
        installing: isInstall && hooks.some(({ events })=>events.some((event)=>event.endsWith('install'))),
        installs: isInstall ? deploy.digest : undefined,
        placed: runs.flatMap(({ placed })=>placed.map(withoutSecondRun)),
        idle: runs.flatMap(({ idle })=>idle)
    };
}

// EXTERNAL MODULE: ./src/projects/projects.js + 45 modules
var projects = __webpack_require__(6929);
// EXTERNAL MODULE: ./src/rollout/load/load.js
var load = __webpack_require__(1761);
// EXTERNAL MODULE: ./src/rollout/load/unknown.js
var unknown = __webpack_require__(2355);
// EXTERNAL MODULE: ./src/rollout/release/history.js
var release_history = __webpack_require__(8578);
// EXTERNAL MODULE: ./src/rollout/release/inventory.js
var inventory = __webpack_require__(4546);
// EXTERNAL MODULE: ./src/rollout/release/open.js + 1 modules
var release_open = __webpack_require__(7672);
// EXTERNAL MODULE: ./src/rollout/release/ownership.js
var ownership = __webpack_require__(5447);
// EXTERNAL MODULE: ./src/rollout/release/removal.js
var removal = __webpack_require__(6562);
// EXTERNAL MODULE: ./src/rollout/strategy/find.js
var find = __webpack_require__(1165);
// EXTERNAL MODULE: ./src/rollout/prepare/amendments.js
var amendments = __webpack_require__(3302);
// EXTERNAL MODULE: ./src/rollout/prepare/deferred.js
var prepare_deferred = __webpack_require__(3869);
// EXTERNAL MODULE: ./src/rollout/prepare/notices.js
var notices = __webpack_require__(1609);
// EXTERNAL MODULE: ./src/rollout/prepare/predict.js + 5 modules
var predict = __webpack_require__(4249);
// EXTERNAL MODULE: ./src/rollout/prepare/preview.js + 2 modules
var preview = __webpack_require__(5196);
// EXTERNAL MODULE: ./src/plan/owned-fields.js
var owned_fields = __webpack_require__(8887);
// EXTERNAL MODULE: ./src/plan/replicas.js
var replicas = __webpack_require__(4299);
// EXTERNAL MODULE: ./src/rollout/checks/traffic.js + 1 modules
var checks_traffic = __webpack_require__(8961);
// EXTERNAL MODULE: ./src/rollout/checks/verify-step.js
var verify_step = __webpack_require__(1866);
// EXTERNAL MODULE: ./src/rollout/execute/delete.js
var execute_delete = __webpack_require__(113);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/rollout/execute/apply.js + 1 modules
var apply = __webpack_require__(9278);
// EXTERNAL MODULE: ./src/rollout/execute/state.js
var execute_state = __webpack_require__(8949);
;// CONCATENATED MODULE: ./src/rollout/prepare/reclaim.js
// A controller keeps writing its fields until its Canary or Rollout is pruned, which is after the apply. A Service left
// as it wrote it would select pods that the prune has taken away.







/** Applies again the Services and routes that the controllers of `pruned` have written to. */ function reclaimSteps(items, pruned, context) {
    const kinds = new Set(pruned.map(model_object/* groupKindOf */.zo));
    const freed = items.filter(({ object, live })=>live && !(0,order/* isWorkload */.gv)(object) && (0,owned_fields/* controllersOf */.Jl)(live).some(({ kind })=>kinds.has(kind)));
    if (freed.length === 0) return [];
    const run = async (session, state)=>{
        const fresh = await (0,preview/* previewAll */.qb)(session, freed.map((item)=>({
                ...item,
                object: item.unamended
            })));
        const rest = items.flatMap((item)=>freed.includes(item) ? [] : [
                state.current(item)
            ]);
        await (0,apply/* applyInTiers */.d)(session, new execute_state/* RunState */.l(), await (0,amendments/* amend */.eI)(session, amendments/* FOR_DEPLOY */.Y4, fresh, {
            ...context,
            rest
        }));
    };
    return [
        {
            type: 'check',
            run
        }
    ];
}

;// CONCATENATED MODULE: ./src/rollout/prepare/steps.js
// The steps of a deploy.















/** While earlier stages ran, an autoscaler may have acted, a Secret been rewritten, or the same object been applied as a hook. */ function reviser(stage, all, context) {
    return async (session, state)=>{
        const written = new Set([
            ...state.applied.values()
        ].map(({ item })=>(0,model_object/* idOf */.TH)(item.object)));
        const unwritten = stage.filter((item)=>!state.applied.has(item));
        const repeated = unwritten.filter(({ object })=>written.has((0,model_object/* idOf */.TH)(object)));
        const workloads = unwritten.filter((item)=>item.needsWrite && item.live && !(0,model_object/* isJob */.o5)(item.object) && !repeated.includes(item) && ((0,order/* isWorkload */.gv)(item.object) || (0,replicas/* replicasOf */.N4)(item.object) !== undefined || (0,owned_fields/* controllersOf */.Jl)(item.live).length > 0));
        const [again, fresh] = await Promise.all([
            (0,preview/* previewAll */.qb)(session, repeated.map((item)=>({
                    ...item,
                    rerun: true
                }))),
            (0,preview/* previewAll */.qb)(session, workloads.map((item)=>({
                    ...item,
                    object: item.unamended
                })))
        ]);
        const rest = fresh.length > 0 ? all.flatMap((item)=>workloads.includes(item) ? [] : [
                state.current(item)
            ]) : [];
        const versions = [
            ...again,
            ...await (0,amendments/* amend */.eI)(session, amendments/* FOR_DEPLOY */.Y4, fresh, {
                ...context,
                rest
            })
        ];
        return new Map([
            ...repeated,
            ...workloads
        ].map((item, index)=>[
                item,
                versions[index] ?? item
            ]));
    };
}
/** Whether it is the namespace of the record, and is yet to be created. */ function isNewHome({ object, live }, inventory) {
    return !live && (0,model_object/* groupKindOf */.zo)(object) === 'Namespace' && object.metadata.name === inventory?.release.namespace;
}
/** Finds a missing right to delete before anything is written. The rollout may retire the last user of a config. */ async function checkRightToPrune(session, removal) {
    const retiring = removal?.kept.filter(({ object, until })=>(0,model_object/* isConfig */.Lq)(object) && until === 'unused');
    await (0,execute_delete/* deleteAll */.Vw)(session, [
        ...removal?.going ?? [],
        ...retiring ?? []
    ], true);
}
async function clearInstallMarks({ cluster, signal }, items) {
    const body = {
        metadata: {
            annotations: {
                [annotations/* BOOKKEEPING */.jI.installing]: null
            }
        }
    };
    const marked = items.filter(({ object })=>(0,model_object/* annotationOf */.lW)(object, annotations/* BOOKKEEPING */.jI.installing));
    await Promise.all(marked.map(({ type, object })=>cluster.patch(type, object.metadata, {
            format: 'merge',
            body
        }, {
            signal
        }).catch(reads/* unlessGone */.Wi)));
}
function deploySteps(session, { stages, deferred, inventory, schedule, wanted, context, reads, prune, restores, trials }) {
    const { options } = session;
    const items = stages.flatMap((stage)=>stage.items);
    const stageSteps = (stage)=>[
            {
                type: 'apply',
                title: stages.length > 1 ? (0,order/* titleOf */.Gg)(stage.position) : 'Apply and wait',
                items: stage.items,
                revise: stage === stages[0] ? undefined : reviser(stage.items, items, context)
            },
            {
                type: 'wait',
                items: stage.items,
                unsticks: restores !== undefined
            }
        ];
    const isAfterPrune = ({ position })=>position.section === 'pruned';
    const home = items.filter((item)=>isNewHome(item, inventory));
    const declare = (now)=>inventory?.declare(now, {
            items,
            wanted,
            stale: context.stale ?? new Set(),
            mayRollBack: options.rollback,
            schedule,
            deploy: (0,release_history/* deployEntry */.Sb)(now, items, restores),
            writes: items.some(({ needsWrite })=>needsWrite) || Boolean(prune?.foreseen?.going.length)
        });
    const until = stages.some(isAfterPrune) ? 'gone' : 'asked';
    const traffic = {
        items,
        pruned: (0,plan_item/* objectsOf */.iZ)(prune?.foreseen?.going ?? []),
        reads
    };
    const [trafficAfterRollout, trafficAfterPrune] = (0,checks_traffic/* trafficSteps */.b)(traffic);
    const rollOut = [
        {
            type: 'check',
            run: (session)=>checkRightToPrune(session, prune?.foreseen)
        },
        ...trials?.checks ?? [],
        // The record comes before everything but the namespace that holds it.
        {
            type: 'apply',
            items: home
        },
        {
            type: 'check',
            run: async (now)=>declare(now)
        },
        {
            type: 'validate',
            deferred,
            items
        },
        ...trials?.opening ?? [],
        ...stages.filter((stage)=>!isAfterPrune(stage)).flatMap((stage)=>trials?.stepsOf(stage, stageSteps) ?? stageSteps(stage)),
        trafficAfterRollout
    ];
    return [
        ...(0,verify_step/* withVerify */.S)(options, items, rollOut),
        {
            type: 'check',
            run: (session)=>clearInstallMarks(session, items)
        },
        ...prune ? [
            {
                type: 'delete',
                title: 'Prune',
                until,
                ...prune
            }
        ] : [],
        ...reclaimSteps(items, traffic.pruned, context),
        ...stages.filter(isAfterPrune).flatMap(stageSteps),
        ...prune ? [
            trafficAfterPrune
        ] : []
    ];
}

;// CONCATENATED MODULE: ./src/rollout/prepare/prepare.js
// Everything that `deploy` and `plan` do before the first write. It ends in a plan.
























/** The objects get the likeliest mark at once, so that their dry run need not wait for the record. */ async function previewWithRelease(session, loaded) {
    const { release: name, namespace: given } = session.options;
    if (!name) return [
        await (0,preview/* previewAll */.qb)(session, loaded)
    ];
    const release = {
        name,
        namespace: (0,release_open/* homesOf */.Y)(session, loaded)[0]
    };
    const marked = loaded.map((item)=>({
            ...item,
            object: (0,model_object/* withAnnotation */.sF)(item.object, annotations/* BOOKKEEPING */.jI.release, (0,record/* ownerMark */.$R)(release))
        }));
    const isImplied = given && !(0,plan_item/* idsOf */.UX)(loaded).includes((0,model_object/* idOf */.TH)({
        groupKind: 'Namespace',
        name: given
    }));
    const [items, inventory, namespace] = await Promise.all([
        (0,preview/* previewAll */.qb)(session, marked),
        (0,release_open/* openInventory */.V)(session, name, loaded),
        isImplied ? (0,ownership/* ownNamespace */.aH)(session, release) : undefined
    ]);
    if (!namespace) return [
        items,
        inventory
    ];
    return [
        [
            (0,plan_item/* isPreviewed */.o_)(namespace) ? namespace : await (0,preview/* preview */.VH)(session, namespace),
            ...items
        ],
        inventory
    ];
}
function pastOf(inventory) {
    const { entries, installing, installed } = inventory?.record ?? (0,record/* decodeRecord */.eT)(undefined);
    return {
        recorded: entries.size > 0,
        installing,
        installed,
        ranFor: (id)=>entries.get(id)?.ranFor
    };
}
/** Dry-runs the Jobs that are to run again. Without a record, new objects bear the mark of an unfinished install. */ async function previewScheduled(session, placed, marksInstall) {
    return Promise.all(placed.map(async ({ item, position, object = item.object, rerun })=>{
        const isMarked = marksInstall && !item.settings.hook && (!item.live || (0,model_object/* annotationOf */.lW)(item.live, annotations/* BOOKKEEPING */.jI.installing));
        const marked = isMarked ? (0,model_object/* withAnnotation */.sF)(object, annotations/* BOOKKEEPING */.jI.installing, 'true') : object;
        // A hook that serves two events needs an item for each.
        return {
            item: await (0,preview/* withObject */.Ox)(session, item.settings.hook ? {
                ...item
            } : item, marked, rerun),
            position
        };
    }));
}
function projectRefusals(items) {
    return items.flatMap((item)=>{
        const { live, change } = item;
        return live && change !== 'unchanged' ? projects/* PROJECTS */.jA.flatMap((project)=>project.refuses?.(item, live) ?? []) : [];
    });
}
async function prepare(session, { items: loaded, blankFiles, promotes }, restoring) {
    const { options, journal } = session;
    const previewing = previewWithRelease(session, loaded);
    const reads = (0,predict/* readAhead */.E)(session, loaded);
    const finding = (0,find/* findTrials */.PY)(session, (0,plan_item/* objectsOf */.iZ)(loaded).map(model_object/* refOf */.H8));
    // The dry runs say better what is wrong with a manifest.
    finding.catch(()=>undefined);
    const [previewed, inventory] = await previewing;
    journal.liveCommit = (0,release_history/* lastGoodCommit */.Ze)(previewed, inventory);
    journal.record = inventory && {
        namespace: inventory.release.namespace,
        hasGoodDeploy: Boolean((0,plan_history/* lastGood */.mC)(inventory.record.history))
    };
    const wanted = new Set((0,plan_item/* idsOf */.UX)(previewed));
    const candidates = [
        ...options.prune && inventory ? inventory.record.entries.values() : []
    ].filter((entry)=>!wanted.has((0,model_object/* idOf */.TH)(entry)) && !restoring?.spares(entry) && !(0,unknown/* mayBeUnknownItem */.K4)(session, loaded, entry));
    const context = {
        stale: new Set(candidates.map(model_object/* idOf */.TH)),
        release: inventory?.release
    };
    const amended = await (0,find/* withoutTraces */.$f)(session, await (0,amendments/* amend */.eI)(session, amendments/* FOR_DEPLOY */.Y4, previewed, context));
    const timetable = schedule(amended, pastOf(inventory));
    const { installing, placed: scheduled, idle } = timetable;
    const staying = [
        ...amended.map(plan_item/* asItWillBe */.bT),
        ...inventory ? [
            inventory.asObject
        ] : []
    ];
    const pruning = candidates.length > 0 ? {
        candidates,
        staying
    } : undefined;
    const isHomeless = amended.some((item)=>isNewHome(item, inventory));
    const [checked, foreseen] = await Promise.all([
        previewScheduled(session, scheduled, installing && !inventory),
        pruning && (0,removal/* findRemoval */.W)(session, pruning, inventory),
        // Otherwise the record's first write is the run's first.
        (isHomeless || pruning) && inventory?.checkRights(session)
    ]);
    const { placed, deferred } = (0,prepare_deferred/* deferRefused */.zx)(session, checked, (0,plan_item/* objectsOf */.iZ)(foreseen?.going ?? []));
    const items = placed.map(({ item })=>item);
    await (0,preview/* assertWritable */.Bz)(session, [
        ...items.filter((item)=>!deferred.has(item)),
        ...await (0,prepare_deferred/* failingAnyway */.sI)(session, [
            ...deferred.keys()
        ])
    ]);
    const refusals = [
        ...projectRefusals(items),
        ...foreseen?.going.length ? blankFiles.map(load/* emptyEntry */.yN) : []
    ];
    if (refusals.length > 0) throw new fault/* Fault */.vC(refusals);
    // A hook may be idle for one event and run for another.
    const idleIds = new Set(idle.flatMap(({ item })=>item.settings.hook ? [] : [
            (0,model_object/* idOf */.TH)(item.object)
        ]));
    const running = items.filter(({ object })=>!idleIds.has((0,model_object/* idOf */.TH)(object)));
    await (0,predict/* predict */.K)(session, {
        items: running,
        pruned: (0,plan_item/* objectsOf */.iZ)(foreseen?.going ?? []),
        reads
    });
    if (items.some(({ live })=>projects/* PROJECTS */.jA.some((project)=>project.chartReleaseOf?.(live)))) await (await __webpack_require__.e(/* import() */ 516).then(__webpack_require__.bind(__webpack_require__, 5516))).warnOfHelmReleases(session, items);
    const request = {
        stages: (0,order/* inStages */.vv)(placed),
        manifests: amended,
        found: await finding,
        promotes
    };
    const hasTrials = options.strategy !== undefined || request.found.length > 0 || promotes;
    const trials = hasTrials ? await (await Promise.all(/* import() */[__webpack_require__.e(870), __webpack_require__.e(323), __webpack_require__.e(62)]).then(__webpack_require__.bind(__webpack_require__, 62))).prepareTrials(session, request) : undefined;
    const { stages } = trials ?? request;
    (0,notices/* noteUnrolledTags */.F0)(session, items);
    (0,notices/* warnOfIdleJobs */.AS)(session, idle, stages);
    journal.say(`${(0,words/* count */.U9)(items.length, 'object')}, ${items.filter(({ change })=>change !== 'unchanged').length} to change`);
    const prune = pruning && {
        scope: {
            ...pruning,
            pending: record/* PRUNING */.CU
        },
        foreseen
    };
    const steps = deploySteps(session, {
        stages,
        deferred,
        inventory,
        schedule: timetable,
        wanted,
        context,
        reads,
        prune,
        restores: restoring?.number,
        trials
    });
    // A Job that does not run may still be applied, for its labels and marks.
    const byId = new Map(items.map((item)=>[
            (0,model_object/* idOf */.TH)(item.object),
            item
        ]));
    const notRun = idle.flatMap(({ item, reason })=>item.settings.hook && byId.has((0,model_object/* idOf */.TH)(item.object)) ? [] : [
            [
                byId.get((0,model_object/* idOf */.TH)(item.object)) ?? item,
                reason
            ]
        ]);
    notRun.push(...(trials?.done ?? []).map((item)=>[
            item,
            'it ran before the trial'
        ]));
    return {
        stages,
        trials,
        plan: {
            steps,
            items: [
                ...new Set([
                    ...items,
                    ...notRun.map(([item])=>item)
                ])
            ],
            idle: new Map(notRun),
            inventory
        }
    };
}


/***/ }),

/***/ 5196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Bz: () => (/* binding */ assertWritable),
  VH: () => (/* binding */ preview),
  qb: () => (/* binding */ previewAll),
  Ox: () => (/* binding */ withObject)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/classify.js
var classify = __webpack_require__(6420);
// EXTERNAL MODULE: ./src/plan/diff.js
var diff = __webpack_require__(3357);
// EXTERNAL MODULE: ./src/plan/item.js
var plan_item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/plan/managers.js
var managers = __webpack_require__(6758);
// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/managed-fields.js
var managed_fields = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/plan/change-cause.js
var change_cause = __webpack_require__(6584);
// EXTERNAL MODULE: ./src/plan/restarts.js
var restarts = __webpack_require__(3950);
// EXTERNAL MODULE: ./src/plan/restore.js
var restore = __webpack_require__(8586);
// EXTERNAL MODULE: ./src/plan/takeover.js
var takeover = __webpack_require__(6163);
;// CONCATENATED MODULE: ./src/plan/unchanged.js
// Tells from the live object alone that an apply would change nothing, which saves its dry run.








/** The manifest with the marks that the amendments would put back. */ function withLiveMarks(object, live) {
    const names = [
        annotations/* BOOKKEEPING */.jI.restarts,
        annotations/* BOOKKEEPING */.jI.createdBy,
        ...(0,change_cause/* rolledAt */.II)(live) ? [
            annotations/* CHANGE_CAUSE */.HX
        ] : []
    ];
    const marked = names.reduce((each, name)=>(0,model_object/* withAnnotation */.sF)(each, name, (0,model_object/* annotationOf */.lW)(each, name) ?? (0,model_object/* annotationOf */.lW)(live, name)), object);
    return (0,restarts/* withTokens */.TK)({
        object: marked,
        live
    });
}
/**
 * The server notes which fields we applied, and takes a field from us when someone else edits it. So if the manifest is
 * exactly our fields with their live values, nothing has changed on either side. Any other spelling gets a dry run.
 */ function isPlainlyUnchanged(object, live) {
    // A Job or Pod that has failed is replaced although it is unchanged.
    if ((0,model_object/* isJob */.o5)(object) || (0,model_object/* groupKindOf */.zo)(object) === 'Pod' || (0,managed_fields/* ourEntry */.bw)(live)?.apiVersion !== object.apiVersion) return false;
    return !(0,takeover/* planTakeover */.H)(live, {
        object
    }) && (0,diff/* differences */.tX)((0,restore/* ownManifest */.iP)(live), withLiveMarks(object, live)).length === 0;
}

// EXTERNAL MODULE: ./src/rollout/load/unknown.js
var unknown = __webpack_require__(2355);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/rollout/prepare/dry-run.js + 2 modules
var dry_run = __webpack_require__(4475);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
;// CONCATENATED MODULE: ./src/rollout/prepare/read-all.js
// Reads the live versions of many items with few requests.




/** Fewer objects of a kind are read by name, in one round trip. */ const LIST_FROM = 64;
/** A page leaves room for as many objects of others, and no more: the namespace may hold thousands. */ async function readPage({ cluster, signal }, [first, ...rest]) {
    // Others' Secrets are never downloaded.
    if (!first || rest.length < LIST_FROM || first.type.kind === 'Secret') return undefined;
    const scope = {
        namespace: first.object.metadata.namespace
    };
    const page = await (0,api/* orRefusal */.kr)(cluster.firstPage(first.type, scope, rest.length * 2, signal));
    return page instanceof api/* ApiError */.hD ? undefined : page;
}
/** Returns the function that gives an item's live object. */ function liveReader(session, items) {
    const keyOf = ({ object })=>`${object.apiVersion} ${object.kind} ${object.metadata.namespace}`;
    const index = async (group)=>{
        const page = await readPage(session, group);
        return {
            byId: new Map(page?.items.map((live)=>[
                    (0,model_object/* idOf */.TH)(live),
                    live
                ])),
            isWhole: page?.isWhole
        };
    };
    const pages = new Map([
        ...(0,grouping/* indexBy */.w)(items, (item)=>[
                keyOf(item)
            ])
    ].map(([key, group])=>[
            key,
            index(group)
        ]));
    return async (item)=>{
        const page = await pages.get(keyOf(item));
        const live = page?.byId.get((0,model_object/* idOf */.TH)(item.object));
        return live ?? (page?.isWhole ? undefined : (0,reads/* readLive */.p9)(session, item.type, item.object.metadata));
    };
}

;// CONCATENATED MODULE: ./src/rollout/prepare/preview.js
// What each object would become, before anything is written.















/** From this many objects on, the dry runs that are saved outweigh the further round trip. */ const READ_FIRST_FROM = 16;
async function tryOver(session, item, live, early) {
    const tried = await (0,dry_run/* dryRun */.PA)(session, item, live, early);
    return {
        unamended: item.object,
        ...item,
        ...tried,
        ...(0,classify/* classify */.L8)(item.object, tried)
    };
}
async function readAndTry(session, item) {
    const [live, early] = await Promise.all([
        (0,api/* orRefusal */.kr)((0,reads/* readLive */.p9)(session, item.type, item.object.metadata)),
        (0,dry_run/* applyDry */.oH)(session, item)
    ]);
    // The refusal of the write says more.
    if (live instanceof api/* ApiError */.hD && !(early instanceof api/* ApiError */.hD)) throw live;
    return tryOver(session, item, live instanceof api/* ApiError */.hD ? undefined : live, early);
}
/** What a controller wrote between the two replies would pass for a change of ours. */ function isTorn({ change, live, preview }) {
    return change === 'changed' && preview !== undefined && live?.metadata.resourceVersion !== preview.metadata.resourceVersion;
}
/** Reads and dry-runs the object at the same time. */ async function preview(session, item) {
    const first = await readAndTry(session, item);
    return isTorn(first) ? readAndTry(session, item) : first;
}
/** A small release takes one round trip. A large one is read first, and only what may have changed is dry-run. */ function previewAll(session, items) {
    if (items.length < READ_FIRST_FROM) return Promise.all(items.map((item)=>preview(session, item)));
    const read = liveReader(session, items);
    const readThenTry = async (item)=>{
        const live = await (0,api/* orRefusal */.kr)(read(item));
        if (live instanceof api/* ApiError */.hD) return preview(session, item);
        if (live && !item.rerun && isPlainlyUnchanged(item.object, live)) return (0,plan_item/* asLive */.xv)(item, live);
        const first = await tryOver(session, item, live);
        return isTorn(first) ? readAndTry(session, item) : first;
    };
    return Promise.all(items.map(readThenTry));
}
function withMarksOf(marked, object) {
    return diff/* MARKS */.j7.reduce((each, name)=>(0,model_object/* withAnnotation */.sF)(each, name, (0,model_object/* annotationOf */.lW)(marked, name)), object);
}
/** The item with another object to apply. The server is asked again only if its answer could differ. */ async function withObject(session, item, object, rerun = item.rerun) {
    const { live } = item;
    const next = {
        ...item,
        object,
        rerun
    };
    if (live && rerun && !item.replaces) return tryOver(session, next, live);
    if ((0,external_node_util_.isDeepStrictEqual)(object, item.object)) return rerun === item.rerun ? item : next;
    const isOnlyMarked = (0,diff/* differences */.tX)(item.object, object).every((each)=>(0,diff/* isBookkeeping */.rU)(each) && each.path[0] === 'metadata');
    if (isOnlyMarked && item.change !== 'unchanged') return {
        ...next,
        preview: item.preview && withMarksOf(object, item.preview)
    };
    return live && (0,classify/* isAsLive */.pj)(item, object) ? (0,plan_item/* asLive */.xv)(next, live) : tryOver(session, next, live);
}
function warnOfOverwrites({ journal }, { live, preview, object, change, locate }) {
    for (const { manager, paths } of live && preview && change === 'changed' ? (0,managers/* overwrittenEdits */.L0)(live, preview) : []){
        const fields = (0,words/* listSome */.XT)(paths.map((path)=>`\`${(0,field/* formatPath */.jV)(path)}\``));
        journal.warn(`An edit by \`${manager}\` is overwritten: ${fields}.`, object, locate(paths[0] ?? []));
    }
}
/** Throws one Fault for all of these that cannot be written, and warns of edits that would be overwritten. */ async function assertWritable(session, items) {
    await (0,fault/* allOrFault */.B5)(items, async (item)=>{
        const { live, refusal, replaces } = item;
        if (refusal && (0,unknown/* excuseUnknown */.yv)(session, item, refusal)) return;
        if (refusal) throw await (0,dry_run/* faultOf */.Kl)(session, item, new api/* ApiError */.hD(refusal));
        if (!live || replaces) return;
        if ((0,model_object/* isDeleting */.p8)(live)) {
            throw new fault/* Fault */.vC({
                code: 'deleted',
                title: 'It is being deleted, so whatever is applied to it would go too.',
                remedy: 'Run the step again once it is gone. If it stays, look at its finalizers.',
                ...(0,fault/* about */.Cv)(item)
            });
        }
        warnOfOverwrites(session, item);
    });
}


/***/ }),

/***/ 4393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ fetchIfAllowed),
/* harmony export */   Ew: () => (/* binding */ listIfAllowed),
/* harmony export */   F3: () => (/* binding */ podsOfJob),
/* harmony export */   Wi: () => (/* binding */ unlessGone),
/* harmony export */   iG: () => (/* binding */ builtInType),
/* harmony export */   ii: () => (/* binding */ fetchObject),
/* harmony export */   p9: () => (/* binding */ readLive)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6993);
// Single reads, for an account that may lack some rights. Each Secret that is read goes to the masker.


function builtInType({ cluster, signal }, groupKind) {
    return cluster.discovery.preferred(groupKind, signal);
}
/** For `catch`, where an object that is gone needs nothing more. */ function unlessGone(error) {
    if (!(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 404)) throw error;
}
/** Undefined where it is forbidden, which is not the same as empty. */ async function listIfAllowed(session, groupKind, namespace, labelSelector) {
    try {
        return await session.cluster.list(await builtInType(session, groupKind), {
            namespace,
            labelSelector
        }, session.signal);
    } catch (error) {
        if ((0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403)) return undefined;
        throw error;
    }
}
async function fetchObject(session, ref) {
    const object = await session.cluster.get(await builtInType(session, ref.groupKind), ref, session.signal);
    session.masker.addObject(object);
    return object;
}
/** Undefined where it is forbidden, too. */ function fetchIfAllowed(session, ref) {
    return fetchObject(session, ref).catch((error)=>{
        if (!(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403)) throw error;
        return undefined;
    });
}
/** With the right to write an object but not to get it, as is usual for Secrets, an empty dry run returns it. */ async function readLive({ cluster, signal, masker }, type, target) {
    const live = await cluster.get(type, target, signal).catch(async (error)=>{
        if (!(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403)) throw error;
        const reply = await (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)(cluster.patch(type, target, {
            format: 'merge',
            body: {}
        }, {
            signal,
            dryRun: true
        }));
        if (!(reply instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD)) return reply.object;
        if (reply.status.code === 404) return undefined;
        throw reply.status.code === 403 ? reply : error;
    });
    masker.addObject(live);
    return live;
}
/** Undefined where they may not be listed. */ async function podsOfJob(session, { metadata, spec }) {
    const labelSelector = (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .termsOf */ .f)(spec?.selector?.matchLabels).join(',');
    return await listIfAllowed(session, 'Pod', metadata.namespace, labelSelector);
}


/***/ }),

/***/ 3415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u_: () => (/* binding */ isContainer),
  $6: () => (/* binding */ obstacleIn),
  BK: () => (/* binding */ otherReleaseIn)
});

// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/model/managed-fields.js
var managed_fields = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/projects/projects.js + 45 modules
var projects = __webpack_require__(6929);
// EXTERNAL MODULE: ./src/plan/managers.js
var managers = __webpack_require__(6758);
// EXTERNAL MODULE: ./src/plan/prune.js
var prune = __webpack_require__(9372);
// EXTERNAL MODULE: ./src/plan/record.js
var record = __webpack_require__(8451);
;// CONCATENATED MODULE: ./src/plan/contents.js
// What inside a Namespace, or of a CRD's kind, is a reason not to delete that.







const MADE_BY_THE_CLUSTER = /^(ServiceAccount\/default|ConfigMap\/kube-root-ca\.crt|(Endpoints|EndpointSlice|Lease)\/.*)$/;
function isNamespaceDefault(object) {
    const name = (0,model_object/* displayName */.QC)(object);
    return MADE_BY_THE_CLUSTER.test(name) || projects/* PROJECTS */.jA.some(({ namespaceDefaults })=>namespaceDefaults?.test(name));
}
/** A dependent may have copied its owner's marks, so only one that was applied counts. */ function isOfAnotherRelease(object, release) {
    const recorded = (0,record/* releaseRecordedIn */.tc)(object);
    const releases = recorded ? [
        recorded
    ] : (0,managed_fields/* ourEntry */.bw)(object) ? (0,record/* ownersOf */.K2)(object) : [];
    return releases.some((each)=>!release || (0,record/* ownerMark */.$R)(each) !== (0,record/* ownerMark */.$R)(release));
}
/** For a Namespace or CRD that is annotated to go with all that is in it: whether this was deployed by someone else. */ function isDeployedByOthers(object, release) {
    if (isOfAnotherRelease(object, release)) return true;
    return (0,managed_fields/* ourEntry */.bw)(object) ? release !== undefined && !(0,record/* bearsMark */.xc)(object, release) : (0,managers/* laterDeployerOf */._w)(object) !== undefined;
}
/** Ours, or another tool's. What was applied with kubectl is no release. */ function belongsToAnyOtherRelease(object, release) {
    const isOwn = release && projects/* PROJECTS */.jA.some((project)=>project.isOfRelease?.(object, release));
    return isOfAnotherRelease(object, release) || !isOwn && ((0,managers/* laterDeployerOf */._w)(object) ?? 'kubectl') !== 'kubectl';
}
/** For a Namespace that goes only if it is empty. `deleted` are UIDs. */ function holdsNamespace(object, deleted) {
    if ((0,prune/* askedToGo */.K4)(object) || isNamespaceDefault(object)) return false;
    const owners = object.metadata.ownerReferences ?? [];
    if (owners.length === 0) return true;
    // A dependent goes with its owner, which is judged by itself. A claim goes only with an owner that is known to go.
    return (0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CLAIM */.tx && !owners.every(({ kind, uid })=>kind === 'Pod' || deleted.has(uid));
}

// EXTERNAL MODULE: ./src/plan/links.js
var links = __webpack_require__(2777);
;// CONCATENATED MODULE: ./src/rollout/release/containers.js
// A Namespace or a CRD takes other objects with it, so those are looked at first.







/** These are views of other objects, or only history. */ const NO_CONTENT = /^Event(\.|$)|\.metrics\.k8s\.io$|^PackageManifest\./;
function isContainer(object) {
    return (0,model_object/* groupKindOf */.zo)(object) === 'Namespace' || (0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CRD */.mm;
}
function holds(container, object) {
    return container.kind === 'Namespace' ? object.metadata.namespace === container.metadata.name : (0,model_object/* groupKindOf */.zo)(object) === (0,links/* kindDefinedBy */.Dr)(container);
}
async function contentsOf({ cluster, signal }, container) {
    const namespace = container.kind === 'Namespace' ? container.metadata.name : undefined;
    const { types, unavailable } = namespace ? await cluster.discovery.namespaced(signal) : {
        types: [
            await cluster.discovery.preferred((0,links/* kindDefinedBy */.Dr)(container), signal) ?? []
        ].flat(),
        unavailable: []
    };
    const kinds = types.filter((type)=>!NO_CONTENT.test((0,model_object/* groupKindOf */.zo)(type)));
    const lists = await Promise.allSettled(kinds.map((type)=>cluster.list(type, {
            namespace
        }, signal)));
    return {
        objects: lists.flatMap((list)=>list.status === 'fulfilled' ? list.value : []),
        unread: [
            ...kinds.filter((_, index)=>lists[index]?.status === 'rejected').map(({ plural })=>plural),
            ...unavailable.filter((group)=>!group.includes('metrics.k8s.io'))
        ]
    };
}
/** The records of releases, ours and other tools', are kept in these. */ const RECORD_KINDS = [
    'configmaps',
    'secrets'
];
/** For a Namespace that is to go with all that is in it: why it must stay, if it must. */ async function otherReleaseIn(session, namespace, release) {
    const { objects, unread } = await contentsOf(session, namespace);
    const others = objects.filter((object)=>!(0,model_object/* isDeleting */.p8)(object) && belongsToAnyOtherRelease(object, release));
    if (others.length > 0) return `another release lives there, with ${(0,words/* listSome */.XT)(others.map(model_object/* displayName */.QC))}`;
    const unseen = unread.filter((kind)=>RECORD_KINDS.includes(kind));
    return unseen.length > 0 ? `its ${(0,words/* listSome */.XT)(unseen)} could not be read, so another release may live there` : undefined;
}
/** Why it must stay, if it must. One that is annotated to go takes the release's data with it, but nothing of others. */ async function obstacleIn(session, container, { release, staying, going }) {
    const needed = staying.filter((object)=>holds(container, object));
    if (needed.length > 0) return `it still has ${(0,words/* listSome */.XT)(needed.map(model_object/* displayName */.QC))}`;
    const { objects, unread } = await contentsOf(session, container);
    const deleted = new Set(going.map(({ metadata })=>metadata.uid));
    const isOwnRecord = (object)=>(0,record/* releaseRecordedIn */.tc)(object) !== undefined && !isOfAnotherRelease(object, release);
    const holding = objects.filter((object)=>!(0,model_object/* isDeleting */.p8)(object) && !deleted.has(object.metadata.uid) && !isOwnRecord(object)).filter((object)=>isDeployedByOthers(object, release) || !(0,prune/* askedToGo */.K4)(container) && holdsNamespace(object, deleted));
    if (holding.length > 0) return `it still has ${(0,words/* listSome */.XT)(holding.map(model_object/* displayName */.QC))}`;
    return unread.length > 0 ? `its ${(0,words/* listSome */.XT)(unread)} could not be read` : undefined;
}


/***/ }),

/***/ 8578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ closeRelease),
/* harmony export */   Sb: () => (/* binding */ deployEntry),
/* harmony export */   Ze: () => (/* binding */ lastGoodCommit)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5473);
/* harmony import */ var _plan_change_cause_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6584);
/* harmony import */ var _plan_history_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1468);
/* harmony import */ var _plan_images_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9552);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5857);
/* harmony import */ var _plan_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6440);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(552);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4546);
/* harmony import */ var _snapshots_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4899);
// Notes each deploy of a release. Trouble in doing so fails no deploy.










/** The record must stay small. */ const MOST_IMAGES = 20;
/** How long the last writes to the record may take. After the deadline or a cancel, they get the shorter time. */ const LAST_WRITE_MS = 10_000;
const LATE_WRITE_MS = 1000;
/** The entry of this run, as it stands before its first write. */ function deployEntry({ host, startedAt }, items, restores) {
    const images = [
        ...new Set((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_7__/* .objectsOf */ .iZ)(items).flatMap(_plan_images_js__WEBPACK_IMPORTED_MODULE_2__/* .imagesOf */ .IC))
    ].slice(0, MOST_IMAGES);
    const lasting = items.filter(({ object, settings })=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .isJob */ .o5)(object) && !settings.hook && !(0,_snapshots_js__WEBPACK_IMPORTED_MODULE_6__/* .isLeftByRollback */ .vN)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .refOf */ .H8)(object)));
    return {
        time: startedAt.toISOString(),
        ...host.origin,
        images,
        result: 'progressing',
        restores,
        digest: (0,_plan_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .ol)(lasting)
    };
}
/** Ends the run's part in the record, and saves what it applied. */ async function closeRelease(run, inventory, items, { outcome, state }) {
    const session = {
        ...run,
        signal: (0,_timing_js__WEBPACK_IMPORTED_MODULE_4__/* .budget */ .g)(run.signal.aborted ? LATE_WRITE_MS : LAST_WRITE_MS)
    };
    const deploy = inventory.ownDeploy;
    const [, saved] = await Promise.allSettled([
        inventory.close(session, state, outcome.result),
        deploy && (0,_snapshots_js__WEBPACK_IMPORTED_MODULE_6__/* .saveSnapshot */ .Os)(session, inventory, deploy, items.map((item)=>state.current(item)))
    ]);
    if (saved.status === 'fulfilled' || run.signal.aborted) return;
    const why = saved.reason instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD ? `: ${saved.reason.message}` : '';
    run.journal.warn(`What this deploy applied could not be kept, so \`command: rollback\` cannot return to it${why}.`);
}
/** Without a history, the workloads tell. */ function lastGoodCommit(items, inventory) {
    const history = inventory?.record.history ?? [];
    if (history.length > 0) return (0,_plan_history_js__WEBPACK_IMPORTED_MODULE_9__/* .lastGood */ .mC)(history)?.commit;
    return (0,_plan_change_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .commitOf */ .D3)(items.flatMap(({ live })=>live && (0,_plan_change_cause_js__WEBPACK_IMPORTED_MODULE_1__/* .rolledAt */ .II)(live) ? [
            live
        ] : []));
}


/***/ }),

/***/ 4546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readRecord),
/* harmony export */   r: () => (/* binding */ Inventory)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8327);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5473);
/* harmony import */ var _plan_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1468);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5857);
/* harmony import */ var _plan_jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8574);
/* harmony import */ var _plan_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8451);
/* harmony import */ var _plan_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6440);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7791);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4393);
// Reads and writes the release record. There is no lock: a write that meets another's is merged and tried again.











async function readRecord(session, { name, namespace }) {
    return (0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .readLive */ .p9)(session, await (0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .builtInType */ .iG)(session, 'ConfigMap'), {
        name: (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordName */ .xD)(name),
        namespace
    });
}
function editEntry({ entries }, id, change) {
    const entry = entries.get(id);
    if (entry) entries.set(id, {
        ...entry,
        ...change
    });
}
/** Adds the UIDs of what was written, and what the Jobs that have succeeded ran for. */ function addProgress(record, { applied, waited }) {
    for (const { item, reply } of applied.values())if (reply) editEntry(record, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .idOf */ .TH)(item.object), {
        uid: reply.metadata.uid
    });
    for (const { object, awaited } of waited?.roots ?? []){
        const ranFor = (0,_plan_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSucceeded */ .yO)(object) ? (0,_plan_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .successMarkOf */ .ig)(object, awaited.manifests?.[0]?.object) : undefined;
        if (ranFor) editEntry(record, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .idOf */ .TH)(object), {
            ranFor
        });
    }
}
class Inventory {
    release;
    stored;
    /** Marks the entries that this run may roll back. */ runId = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString('hex');
    record;
    deployNumber;
    queue = Promise.resolve();
    constructor(release, stored){
        this.release = release;
        this.stored = stored;
        this.record = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeRecord */ .eT)(stored);
    }
    /** Undefined while there is no record. */ get createdAt() {
        return this.stored?.metadata.creationTimestamp;
    }
    /** This run's entry in the history, if it has one. */ get ownDeploy() {
        return this.record.history.find(({ number })=>number === this.deployNumber);
    }
    /** The owner references of an object that goes with the record. */ get asOwner() {
        const { name = '', uid = '' } = this.stored?.metadata ?? {};
        return [
            {
                apiVersion: 'v1',
                kind: 'ConfigMap',
                name,
                uid
            }
        ];
    }
    /** The record's own ConfigMap, without entries. */ get asObject() {
        return (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeRecord */ .Ym)(this.release, (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeRecord */ .eT)(undefined));
    }
    /** Throws if the record may not be written. */ async checkRights(session) {
        const { cluster, signal } = session;
        const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .builtInType */ .iG)(session, 'ConfigMap');
        const record = this.asObject;
        const options = {
            signal,
            dryRun: true
        };
        const replies = await Promise.all([
            (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_1__/* .orRefusal */ .kr)(cluster.patch(type, record.metadata, {
                format: 'merge',
                body: {}
            }, options)),
            this.stored ? undefined : (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_1__/* .orRefusal */ .kr)(cluster.create(type, record, options))
        ]);
        for (const reply of replies)if ((0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(reply, 403)) throw reply;
    }
    inTurn(work) {
        const done = this.queue.then(work);
        this.queue = done.catch(()=>undefined);
        return done;
    }
    keep(stored) {
        this.record = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeRecord */ .eT)(stored);
        return this.stored = stored;
    }
    /** The entries as they are now. */ async reread(session) {
        await this.inTurn(async ()=>this.keep(await readRecord(session, this.release)));
        return this.record.entries;
    }
    /** Writes only if the edit changes anything. It gets a copy, and may be called again after a conflict. */ update(session, edit) {
        const { cluster, signal } = session;
        const write = async (stored)=>{
            const edited = {
                ...this.record,
                entries: new Map(this.record.entries)
            };
            edit(edited);
            const record = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeRecord */ .Ym)(this.release, edited);
            const landed = (live)=>JSON.stringify(live?.data) === JSON.stringify(record.data);
            if (landed(stored) || !stored && edited.entries.size === 0) return;
            const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .builtInType */ .iG)(session, 'ConfigMap');
            const body = {
                data: record.data,
                metadata: {
                    resourceVersion: stored?.metadata.resourceVersion
                }
            };
            const reply = stored ? await cluster.patch(type, record.metadata, {
                format: 'merge',
                body
            }, {
                signal,
                landed
            }).catch(_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessGone */ .Wi) : await cluster.create(type, record, {
                signal,
                landed
            });
            if (!this.keep(reply?.object)) await write(undefined);
        };
        return this.inTurn(()=>(0,_conflicts_js__WEBPACK_IMPORTED_MODULE_5__/* .retryOnConflict */ .S)(this.stored, write, async ()=>this.keep(await readRecord(session, this.release))));
    }
    /** Before the first write. An object that is yet to be created, or replaced, has no UID until its write has returned. */ declare(session, { items, wanted, stale, mayRollBack, schedule, deploy, writes }) {
        const { installing, installs, idle } = schedule;
        return this.update(session, (record)=>{
            record.installing = installing;
            record.installed = installs ?? record.installed;
            // An unchanged release writes nothing, unless it may now succeed where it did not.
            const latest = record.history.at(-1);
            if (writes || latest && (latest.result !== 'succeeded' || latest.digest !== deploy.digest)) {
                record.history = (0,_plan_history_js__WEBPACK_IMPORTED_MODULE_8__/* .withDeploy */ .iv)(record.history, deploy);
                this.deployNumber = record.history.at(-1)?.number;
            }
            for (const id of stale)editEntry(record, id, {
                pending: _plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .PRUNING */ .CU
            });
            // A Job that does not run is wanted too.
            for (const id of wanted)editEntry(record, id, {
                pending: undefined
            });
            // An object that is a hook too has two items, of which only one may need a write.
            const written = new Set((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_9__/* .idsOf */ .UX)(items.filter(({ needsWrite })=>needsWrite)));
            for (const { object, live, replaces } of items){
                const id = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .idOf */ .TH)(object);
                const uid = (replaces ? undefined : live)?.metadata.uid ?? '';
                const pending = mayRollBack && written.has(id) ? this.runId : undefined;
                const ranFor = uid ? record.entries.get(id)?.ranFor : undefined;
                record.entries.set(id, {
                    ...(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .refOf */ .H8)(object),
                    uid,
                    pending,
                    ranFor
                });
            }
            for (const { item } of idle){
                const ranFor = item.live && (0,_plan_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .successMarkOf */ .ig)(item.live, item.object);
                if (ranFor && item.live && (0,_plan_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSucceeded */ .yO)(item.live)) editEntry(record, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .idOf */ .TH)(item.object), {
                    ranFor
                });
            }
        });
    }
    noteProgress(session, state) {
        return this.update(session, (record)=>addProgress(record, state));
    }
    /** Before anything is deleted: once a workload is gone, nothing else ties its password to its claims. */ noteUnlocks(session, { kept }) {
        return this.update(session, (record)=>{
            for (const { object, unlocks } of kept)if (unlocks) editEntry(record, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .idOf */ .TH)(object), {
                unlocks
            });
        });
    }
    /** An entry that has lost its `pending` mark stays: a newer run has declared it. */ async noteRemoval(session, { going, forgotten }, pending) {
        if ((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_9__/* .idsOf */ .UX)(going).includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .idOf */ .TH)({
            groupKind: 'Namespace',
            name: this.release.namespace
        }))) return void this.keep(undefined);
        await this.update(session, ({ entries })=>{
            for (const id of [
                ...forgotten,
                ...(0,_plan_item_js__WEBPACK_IMPORTED_MODULE_9__/* .idsOf */ .UX)(going)
            ])if (!pending || entries.get(id)?.pending === pending) entries.delete(id);
        });
    }
    /** Once nothing more will be rolled back. */ close(session, state, result) {
        return this.update(session, (record)=>{
            addProgress(record, state);
            if (result === 'succeeded') record.installing = false;
            record.history = record.history.map((each)=>each.number === this.deployNumber ? {
                    ...each,
                    result
                } : each);
            for (const [id, { pending }] of record.entries)if (pending === this.runId) editEntry(record, id, {
                pending: undefined
            });
        });
    }
    async discard(session, dryRun = false) {
        if (!this.stored) return;
        const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .builtInType */ .iG)(session, 'ConfigMap');
        await session.cluster.remove(type, this.stored.metadata, {
            signal: session.signal,
            dryRun
        });
    }
}


/***/ }),

/***/ 6872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ readNeighbours)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _plan_links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2777);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4393);
// Reads what may use an object that is to be deleted, or would be collected with it.






/** What a custom resource's controller typically makes for others to use. */ const MADE_FOR_OTHERS = [
    'Secret',
    'ConfigMap',
    'Service'
];
function kindsAround(candidate) {
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(candidate);
    const own = [
        ...(0,_plan_links_js__WEBPACK_IMPORTED_MODULE_2__/* .kindsUsing */ .iw)(groupKind),
        ...candidate.metadata.namespace ? [
            _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx
        ] : []
    ];
    if (groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .JOB */ .cJ || groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CRON_JOB */ .fx) return [
        ...own,
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .JOB */ .cJ,
        'Pod'
    ];
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isBuiltIn */ .qi)(candidate) ? own : [
        ...own,
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx,
        ...MADE_FOR_OTHERS,
        ...MADE_FOR_OTHERS.flatMap(_plan_links_js__WEBPACK_IMPORTED_MODULE_2__/* .kindsUsing */ .iw)
    ];
}
/** What the controllers of these custom resources may have made. It is read by name where its kind cannot be listed. */ function likelyChildren(custom, staying) {
    if (custom.length === 0) return [];
    return [
        ...custom.flatMap((object)=>[
                (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .beside */ .vY)(object, 'Secret', object.metadata.name),
                ...(0,_plan_links_js__WEBPACK_IMPORTED_MODULE_2__/* .linkedAs */ .UZ)(object, 'product')
            ]),
        ...staying.flatMap(_plan_links_js__WEBPACK_IMPORTED_MODULE_2__/* .usedBy */ .XP)
    ].filter(({ groupKind })=>MADE_FOR_OTHERS.includes(groupKind));
}
/** One that cannot be read counts as absent. */ async function readRefs(session, refs) {
    const read = async (ref)=>{
        const type = await session.cluster.discovery.preferred(ref.groupKind, session.signal);
        return type && (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)((0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .readLive */ .p9)(session, type, type.namespaced ? ref : {
            name: ref.name
        }));
    };
    const lives = await Promise.all((0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctBy */ .e)(refs, _model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH).map(read));
    return lives.flatMap((live)=>live && !(live instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD) ? [
            live
        ] : []);
}
/** `known`, with the owners of the dependents and their owners in turn. */ async function withOwners(session, known, dependents) {
    const ids = new Set(known.map(_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH));
    const missing = dependents.flatMap(_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerRefsOf */ .lJ).filter((ref)=>ref.groupKind !== 'Pod' && !ids.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(ref)));
    const owners = (await readRefs(session, missing)).filter((owner)=>!ids.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(owner)));
    return owners.length > 0 ? withOwners(session, [
        ...known,
        ...owners
    ], owners) : known;
}
async function readNeighbours(session, candidates, staying, isRolledOut = false) {
    const { cluster, signal } = session;
    // The users of a cluster-scoped object may be in any namespace.
    const scopes = candidates.flatMap((object)=>kindsAround(object).map((groupKind)=>({
                groupKind,
                namespace: object.metadata.namespace,
                name: ''
            })));
    const unreadable = new Set();
    const list = async ({ groupKind, namespace })=>{
        const type = await cluster.discovery.preferred(groupKind, signal);
        const found = type ? await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .listIfAllowed */ .Ew)(session, groupKind, type.namespaced ? namespace : undefined) : [];
        if (!found) unreadable.add(groupKind);
        return found ?? [];
    };
    const listed = (await Promise.all((0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctBy */ .e)(scopes, _model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH).map(list))).flat();
    const custom = candidates.filter((object)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isBuiltIn */ .qi)(object));
    // A controller may have adopted any object of the release since its dry run.
    const adoptable = custom.length > 0 && isRolledOut ? staying.map(_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .refOf */ .H8) : [];
    const singles = [
        ...adoptable.filter(({ groupKind })=>!MADE_FOR_OTHERS.includes(groupKind) || unreadable.has(groupKind)),
        ...likelyChildren(custom, staying).filter(({ groupKind })=>unreadable.has(groupKind))
    ];
    const read = [
        ...listed,
        ...await readRefs(session, singles)
    ];
    const dependents = read.filter((object)=>custom.length > 0 || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx);
    return {
        staying,
        others: await withOwners(session, [
            ...read,
            ...candidates
        ], dependents),
        unreadable: [
            ...unreadable
        ]
    };
}


/***/ }),

/***/ 7672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ homesOf),
  V: () => (/* binding */ openInventory)
});

// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/projects/projects.js + 45 modules
var projects = __webpack_require__(6929);
;// CONCATENATED MODULE: ./src/plan/record-choice.js
// Without `namespace`, a release is known only by its name, which staging and production may share.




/** Rights often reach into other namespaces, so they do not say where a release lives. */ function isResident({ groupKind, namespace }) {
    return namespace !== undefined && !groupKind.endsWith(`.${group_kinds/* RBAC_GROUP */.$j}`);
}
/** The namespaces of these objects, the one with the most first. */ function namespacesOf(refs) {
    const byNamespace = (0,grouping/* indexBy */.w)(refs.filter(isResident), ({ namespace = '' })=>[
            namespace
        ]);
    return [
        ...byNamespace
    ].sort(([, a], [, b])=>b.length - a.length).map(([namespace])=>namespace);
}
function overlapOf(entries, wanted) {
    return wanted.filter((ref)=>isResident(ref) && entries.has((0,model_object/* idOf */.TH)(ref))).length;
}
function kindAndName({ groupKind, name }) {
    return `${groupKind}/${name}`;
}
/**
 * Whether the record may be another environment's. It is not enough that objects are missing from the manifests, as that
 * is what prune is for: the manifests must also lead somewhere else.
 */ function isOtherEnvironment(entries, wanted) {
    const ids = new Set(wanted.map(model_object/* idOf */.TH));
    const residents = [
        ...entries.values()
    ].filter(isResident);
    const recorded = (0,grouping/* indexBy */.w)(residents, ({ namespace })=>[
            namespace
        ]);
    const missingOf = (refs)=>refs.filter((ref)=>!ids.has((0,model_object/* idOf */.TH)(ref)));
    const isHalfMissing = (refs)=>missingOf(refs).length * 2 >= refs.length;
    // These are missing, and the manifests have a new object of the same kind and name in another namespace.
    const added = new Set(wanted.filter((ref)=>!entries.has((0,model_object/* idOf */.TH)(ref))).map(kindAndName));
    const moved = missingOf(residents).filter((ref)=>added.has(kindAndName(ref)));
    const isElsewhere = overlapOf(entries, wanted) === 0 || namespacesOf(wanted).some((each)=>!recorded.has(each));
    const [main] = namespacesOf(residents);
    if (!isElsewhere) return moved.some(({ namespace })=>namespace === main) && isHalfMissing(recorded.get(main) ?? []);
    return [
        ...recorded.values()
    ].some(isHalfMissing) || moved.some(({ groupKind })=>(0,projects/* revisionKindOf */.jm)(groupKind));
}

// EXTERNAL MODULE: ./src/plan/record.js
var record = __webpack_require__(8451);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/rollout/release/inventory.js
var inventory = __webpack_require__(4546);
;// CONCATENATED MODULE: ./src/rollout/release/open.js
// Finds the record of a release.








/** How many objects are asked where their release's record is. */ const WITNESSES = 20;
/** Where the record may be, the likeliest first. */ function homesOf({ options, namespace }, items) {
    const [first = namespace, ...rest] = options.namespace ? [] : namespacesOf((0,item/* objectsOf */.iZ)(items).map(model_object/* refOf */.H8));
    return [
        first,
        ...rest
    ];
}
/** The namespace that holds the record may have left the manifests. The objects that remain still name it. */ async function formerHomes(session, { name, namespace }, items) {
    const witnesses = items.filter(({ object })=>object.metadata.namespace === namespace && isResident((0,model_object/* refOf */.H8)(object)));
    const lives = await Promise.all(witnesses.slice(0, WITNESSES).map(({ type, object })=>(0,reads/* readLive */.p9)(session, type, object.metadata).catch(()=>undefined)));
    return [
        ...new Set(lives.flatMap(record/* ownersOf */.K2).flatMap((owner)=>owner.name === name ? [
                owner.namespace
            ] : []))
    ];
}
/** For manifests in one namespace. Its record is theirs, unless it shares nothing with them and reaches elsewhere. */ function isPlainlyOurs({ createdAt, record: { entries }, release }, wanted) {
    const isLocal = namespacesOf([
        ...entries.values()
    ]).every((each)=>each === release.namespace);
    return Boolean(createdAt) && (isLocal || !wanted.some(isResident) || overlapOf(entries, wanted) > 0);
}
function ambiguous(name, found) {
    const places = (0,words/* listSome */.XT)(found.map(({ release })=>`\`${release.namespace}\``));
    return new fault/* Fault */.vC({
        code: 'release-record',
        title: `It is not clear whether these manifests are the release \`${name}\` that is recorded in ${places}.`,
        remedy: 'Give each environment its own `release` name. If it is this release, give that namespace as `namespace`.'
    });
}
async function openInventory(session, name, items) {
    const homes = homesOf(session, items);
    const open = async (namespace)=>new inventory/* Inventory */.r({
            name,
            namespace
        }, await (0,inventory/* readRecord */.a)(session, {
            name,
            namespace
        }));
    const inHomes = await Promise.all(homes.map(open));
    const [main] = inHomes;
    const wanted = (0,item/* objectsOf */.iZ)(items).map(model_object/* refOf */.H8);
    if (session.options.namespace || homes.length === 1 && isPlainlyOurs(main, wanted)) return main;
    const isOurs = ({ createdAt, record })=>Boolean(createdAt) && !isOtherEnvironment(record.entries, wanted);
    const former = inHomes.some(isOurs) ? [] : await formerHomes(session, main.release, items);
    const all = [
        ...inHomes,
        ...await Promise.all(former.filter((each)=>!homes.includes(each)).map(open))
    ];
    const overlap = ({ record })=>overlapOf(record.entries, wanted);
    const [best, second] = all.filter(isOurs).sort((a, b)=>overlap(b) - overlap(a));
    if (best && second && overlap(best) === overlap(second)) throw ambiguous(name, [
        best,
        second
    ]);
    if (best) return best;
    const others = all.filter(({ createdAt })=>createdAt);
    // Best in a namespace that the other environment does not use.
    const free = inHomes.filter(({ createdAt })=>!createdAt);
    const used = others.flatMap(({ record })=>namespacesOf([
            ...record.entries.values()
        ]));
    const fresh = free.find(({ release })=>!used.includes(release.namespace)) ?? free[0];
    if (!fresh) throw ambiguous(name, others);
    for (const { release } of others){
        session.journal.warn(`The release \`${name}\` in namespace \`${release.namespace}\` has other objects than these manifests, so it was left alone. This one is recorded in \`${fresh.release.namespace}\`.`);
    }
    return fresh;
}


/***/ }),

/***/ 5447:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oz: () => (/* binding */ creatorOf),
/* harmony export */   aH: () => (/* binding */ ownNamespace),
/* harmony export */   fk: () => (/* binding */ releaseMarksFor),
/* harmony export */   oc: () => (/* binding */ ownershipCheck),
/* harmony export */   un: () => (/* binding */ isCreatedBy)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1216);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5473);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9377);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5857);
/* harmony import */ var _plan_managers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6758);
/* harmony import */ var _plan_prune_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9372);
/* harmony import */ var _plan_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8451);
/* harmony import */ var _plan_restore_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8586);
/* harmony import */ var _load_items_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2123);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4393);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4546);
// The marks that say whose an object is. Several releases may apply one, as previews do a ClusterRole.













/** Returns the function that gives the marks of the other releases whose record has an object, or cannot be read. */ function otherOwners(session, release) {
    const records = new Map();
    const read = (other)=>(0,_inventory_js__WEBPACK_IMPORTED_MODULE_9__/* .readRecord */ .a)(session, other).then((stored)=>(0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeRecord */ .eT)(stored).entries).catch((error)=>{
            if ((0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403) || error instanceof _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC && error.causes[0]?.code === 'release-record') return undefined;
            throw error;
        });
    return async (object)=>{
        const marks = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .ownersOf */ .K2)(object).map(async (other)=>{
            const mark = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .ownerMark */ .$R)(other);
            if (mark === (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .ownerMark */ .$R)(release)) return [];
            if (!records.has(mark)) records.set(mark, read(other));
            return (await records.get(mark))?.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH)(object)) === false ? [] : [
                mark
            ];
        });
        return (await Promise.all(marks)).flat();
    };
}
/** The value of each item's release mark. A release that joins others clears away the marks of those that have left. */ async function releaseMarksFor(session, items, release) {
    const othersOf = otherOwners(session, release);
    const marksOf = async ({ live })=>(0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .bearsMark */ .xc)(live, release) ? (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .ownersOf */ .K2)(live).map(_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .ownerMark */ .$R) : [
            ...live ? await othersOf(live) : [],
            (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .ownerMark */ .$R)(release)
        ];
    return new Map(await Promise.all(items.map(async (item)=>[
            item,
            (await marksOf(item)).join(' ')
        ])));
}
/** The value of its creator mark, which only objects outside the release's own namespace need. */ function creatorOf({ object, live }, release) {
    const known = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .annotationOf */ .lW)(live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.createdBy);
    if (!live) return release && object.metadata.namespace !== release.namespace ? (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .ownerMark */ .$R)(release) : undefined;
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .groupKindOf */ .zo)(object) === 'Namespace') return known;
    if (!release) return undefined;
    if (object.metadata.namespace === release.namespace) return known;
    // Our apply is about to remove the other tool's traces.
    if ((0,_plan_managers_js__WEBPACK_IMPORTED_MODULE_3__/* .laterDeployerOf */ ._w)(live)) return _plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .OTHERS_MARK */ .Um;
    return known ?? ((0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .bearsMark */ .xc)(live, release) ? undefined : _plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .OTHERS_MARK */ .Um);
}
/** Returns the function that says why an object is not the release's alone, if it is not. */ function ownershipCheck(session, { release, createdAt }) {
    const othersOf = otherOwners(session, release);
    // Version 1.0 left no creator mark. It wrote the record first, so what it created is no older than that.
    const isOurCreation = (object)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.createdBy) === undefined ? (object.metadata.creationTimestamp ?? '') >= (createdAt ?? '') : isCreatedBy(object, release);
    return async (object)=>{
        const others = (await othersOf(object)).map((mark)=>`\`${mark}\``);
        if (others.length > 0) return `it belongs to release ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_11__/* .listSome */ .XT)(others)}`;
        if (!(0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .bearsMark */ .xc)(object, release)) return "it is no longer this release's";
        // A Namespace is kept by another rule, which can be overruled later.
        if (object.metadata.namespace === release.namespace || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .groupKindOf */ .zo)(object) === 'Namespace') return undefined;
        return (0,_plan_prune_js__WEBPACK_IMPORTED_MODULE_4__/* .askedToGo */ .K4)(object) || isOurCreation(object) ? undefined : 'it is outside the namespace of this release, which did not create it';
    };
}
function isCreatedBy(namespace, release) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .annotationOf */ .lW)(namespace, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.createdBy) === (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_5__/* .ownerMark */ .$R)(release);
}
/** The release's own namespace as an item, if it is missing or the release created it. */ async function ownNamespace(session, release) {
    const name = release.namespace;
    const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_8__/* .builtInType */ .iG)(session, 'Namespace');
    const live = await (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)(session.cluster.get(type, {
        name
    }, session.signal));
    if ((0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(live, 403)) return undefined;
    if (live instanceof Error) throw live;
    if (live && !isCreatedBy(live, release)) return undefined;
    // If the manifests once held it, its labels must not go merely because they no longer do.
    const object = live ? (0,_plan_restore_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierManifest */ .i7)(live, live) : {
        apiVersion: 'v1',
        kind: 'Namespace',
        metadata: {
            name
        }
    };
    const item = await (0,_load_items_js__WEBPACK_IMPORTED_MODULE_7__/* .toItem */ .jC)({
        object,
        locate: ()=>undefined
    }, type);
    return live ? (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .asLive */ .xv)(item, live) : item;
}


/***/ }),

/***/ 6562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ findRemoval)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5473);
/* harmony import */ var _plan_candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4473);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5857);
/* harmony import */ var _plan_managers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6758);
/* harmony import */ var _plan_prune_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9372);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4393);
/* harmony import */ var _containers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3415);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4546);
/* harmony import */ var _neighbours_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6872);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5447);
// Finds out which objects may go: those that are the release's alone, and that nothing needs.










/** The candidates that exist, and are the release's alone. Without a release, they are what this run created. */ async function findOwn(session, candidates, inventory) {
    const { cluster, signal, journal } = session;
    const whyNotOurs = inventory && (0,_ownership_js__WEBPACK_IMPORTED_MODULE_7__/* .ownershipCheck */ .oc)(session, inventory);
    const find = async (entry)=>{
        const type = await cluster.discovery.preferred(entry.groupKind, signal);
        const object = type && await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .readLive */ .p9)(session, type, entry);
        if (!object) return [];
        // With no UID yet, a run was killed after its write; then the mark alone tells.
        const isAnother = entry.uid !== '' && entry.uid !== object.metadata.uid;
        const deployer = (0,_plan_managers_js__WEBPACK_IMPORTED_MODULE_1__/* .laterDeployerOf */ ._w)(object);
        const why = isAnother ? "it is no longer this release's" : deployer ? `${deployer} has deployed it since` : await whyNotOurs?.(object);
        if (why) journal.note(`Not deleted: ${why}.`, object);
        return why ? [] : [
            {
                object,
                type
            }
        ];
    };
    return (await Promise.all(candidates.map(find))).flat();
}
/** Namespaces and CRDs are judged last, by what is left in them. */ async function judgeContainers(session, objects, kept, scope, release) {
    const isOwnNamespace = (object)=>Boolean(scope.withNamespaces && release && object.kind === 'Namespace' && (0,_ownership_js__WEBPACK_IMPORTED_MODULE_7__/* .isCreatedBy */ .un)(object, release) && !(0,_plan_prune_js__WEBPACK_IMPORTED_MODULE_2__/* .askedToKeep */ .NB)(object));
    const containers = objects.filter((object)=>(0,_containers_js__WEBPACK_IMPORTED_MODULE_4__/* .isContainer */ .u_)(object) && (!kept.has(object) || isOwnNamespace(object)));
    const needed = [
        ...kept
    ].flatMap(([object, { until }])=>until !== 'annotated' || (0,_plan_prune_js__WEBPACK_IMPORTED_MODULE_2__/* .askedToKeep */ .NB)(object) ? [
            object
        ] : []);
    const context = {
        release,
        staying: [
            ...scope.staying,
            ...needed
        ],
        going: objects.filter((object)=>!kept.has(object))
    };
    const reasons = await Promise.all(containers.map((container)=>scope.withNamespaces === 'whole' && isOwnNamespace(container) ? (0,_containers_js__WEBPACK_IMPORTED_MODULE_4__/* .otherReleaseIn */ .BK)(session, container, release) : (0,_containers_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleIn */ .$6)(session, container, context)));
    const judged = new Map(kept);
    containers.forEach((container, index)=>{
        const reason = reasons[index];
        if (reason) judged.set(container, {
            reason,
            until: 'unused'
        });
        else judged.delete(container);
    });
    return judged;
}
async function findRemoval(session, scope, inventory) {
    const { candidates, pending, isRolledOut } = scope;
    const own = await findOwn(session, candidates, inventory);
    session.journal.meet((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsOf */ .iZ)(own));
    const neighbours = await (0,_neighbours_js__WEBPACK_IMPORTED_MODULE_6__/* .readNeighbours */ .b)(session, (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsOf */ .iZ)(own), scope.staying, isRolledOut);
    // The record is read last, to see a newer run that has only just begun.
    const entries = pending && own.length > 0 ? await inventory?.reread(session) : undefined;
    const isWantedAgain = ({ object })=>entries !== undefined && entries.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_9__/* .idOf */ .TH)(object))?.pending !== pending;
    const wantedAgain = own.filter(isWantedAgain);
    for (const { object } of wantedAgain)session.journal.note('Not deleted: a newer run of this release has deployed it.', object);
    const found = own.filter((each)=>!isWantedAgain(each));
    const staying = [
        ...scope.staying,
        ...(0,_plan_item_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsOf */ .iZ)(wantedAgain)
    ];
    const unlocks = new Map(candidates.flatMap((entry)=>entry.unlocks ? [
            [
                (0,_model_object_js__WEBPACK_IMPORTED_MODULE_9__/* .idOf */ .TH)(entry),
                entry.unlocks
            ]
        ] : []));
    const fates = (0,_plan_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeCandidates */ .m)((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsOf */ .iZ)(found), {
        ...neighbours,
        staying,
        unlocks,
        isRolledOut
    });
    const kept = await judgeContainers(session, (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsOf */ .iZ)(found), fates.kept, {
        ...scope,
        staying
    }, inventory?.release);
    const ids = new Set((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_8__/* .idsOf */ .UX)(own));
    const namespaces = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsOf */ .iZ)(found).filter((object)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_9__/* .groupKindOf */ .zo)(object) === 'Namespace' && !kept.has(object));
    const isInGoing = ({ metadata })=>scope.withNamespaces === 'whole' && namespaces.some((each)=>each.metadata.name === metadata.namespace);
    return {
        going: found.flatMap((each)=>{
            if (!kept.has(each.object)) return [
                {
                    ...each,
                    orphan: fates.orphaning.has(each.object)
                }
            ];
            return isInGoing(each.object) ? [
                {
                    ...each,
                    goesWithNamespace: true
                }
            ] : [];
        }),
        kept: found.flatMap((each)=>{
            const keeping = kept.get(each.object);
            return keeping && !isInGoing(each.object) ? [
                {
                    ...each,
                    ...keeping
                }
            ] : [];
        }),
        forgotten: candidates.map(_model_object_js__WEBPACK_IMPORTED_MODULE_9__/* .idOf */ .TH).filter((id)=>!ids.has(id))
    };
}


/***/ }),

/***/ 8849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Fu: () => (/* binding */ rollBack),
  th: () => (/* binding */ rollbackSession),
  c$: () => (/* binding */ warnOfUnremovable)
});

// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/diagnosis/rights.js
var rights = __webpack_require__(3493);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/candidates.js + 1 modules
var candidates = __webpack_require__(4473);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/projects/projects.js + 45 modules
var projects = __webpack_require__(6929);
// EXTERNAL MODULE: ./src/rollout/execute/delete.js
var execute_delete = __webpack_require__(113);
// EXTERNAL MODULE: ./src/rollout/execute/executor.js + 17 modules
var executor = __webpack_require__(939);
// EXTERNAL MODULE: ./src/rollout/outcome.js
var rollout_outcome = __webpack_require__(364);
// EXTERNAL MODULE: ./src/rollout/prepare/amendments.js
var amendments = __webpack_require__(3302);
// EXTERNAL MODULE: ./src/rollout/prepare/preview.js + 2 modules
var preview = __webpack_require__(5196);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
// EXTERNAL MODULE: ./src/rollout/release/inventory.js
var inventory = __webpack_require__(4546);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/plan/classify.js
var classify = __webpack_require__(6420);
// EXTERNAL MODULE: ./src/plan/integers.js
var integers = __webpack_require__(4085);
// EXTERNAL MODULE: ./src/plan/jobs.js
var jobs = __webpack_require__(8574);
// EXTERNAL MODULE: ./src/plan/links.js
var links = __webpack_require__(2777);
// EXTERNAL MODULE: ./src/plan/restore.js
var restore = __webpack_require__(8586);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
;// CONCATENATED MODULE: ./src/rollout/release/undo.js
// Finds out which writes of a failed run arrived, and how each can be undone.








async function findLanded(session, applied) {
    const find = async ({ item, reply: known })=>{
        const current = await (0,reads/* readLive */.p9)(session, item.type, item.object.metadata);
        const reply = known ?? (current && (0,classify/* hasLanded */.hb)(item, current) ? current : undefined);
        return current && reply ? [
            {
                item,
                reply,
                current
            }
        ] : [];
    };
    return (await Promise.all(applied.map(find))).flat();
}
/** By the id of a ConfigMap or Secret, a Job that reads it and is still at work. */ async function configOfRunningJobs(session, landed, own) {
    const namespaces = new Set(landed.flatMap(({ current })=>(0,model_object/* isConfig */.Lq)(current) ? [
            current.metadata.namespace
        ] : []));
    const readOwn = (namespace)=>Promise.all(own.flatMap(({ type, object })=>(0,model_object/* isJob */.o5)(object) && object.metadata.namespace === namespace ? [
                (0,reads/* readLive */.p9)(session, type, object.metadata)
            ] : []));
    const lists = await Promise.all([
        ...namespaces
    ].map(async (each)=>await (0,reads/* listIfAllowed */.Ew)(session, group_kinds/* JOB */.cJ, each) ?? readOwn(each)));
    const uses = await Promise.all(lists.flat().map(async (job)=>{
        const isRunning = job && (0,jobs/* isAtWork */.pG)(job, undefined, false) && (0,jobs/* isAtWork */.pG)(job, await (0,reads/* podsOfJob */.F3)(session, job), true);
        return isRunning ? (0,links/* linkedAs */.UZ)(job, 'config').map((ref)=>[
                (0,model_object/* idOf */.TH)(ref),
                job
            ]) : [];
    }));
    return new Map(uses.flat());
}
/** Sorts the run's writes into what to restore and what to remove, leaving out what must not be touched. */ async function survey(session, landed, all) {
    const inUse = await configOfRunningJobs(session, landed, all);
    const found = {
        restore: [],
        created: []
    };
    for (const { item, reply, current } of landed){
        const { live, type, settings, rule, object } = item;
        const earlier = live && (0,integers/* withExactIntegers */.Ls)((0,restore/* earlierManifest */.i7)(live, reply), object);
        const job = inUse.get((0,model_object/* idOf */.TH)(object));
        const leave = (atBest, why)=>{
            found.atBest = atBest;
            session.journal.warn(`Not rolled back, because ${why}.`, object);
        };
        if ((0,restore/* changedSince */.$A)(reply, current)) leave('superseded', 'someone else has changed it since');
        else if (!live) found.created.push({
            ...(0,model_object/* refOf */.H8)(current),
            uid: current.metadata.uid ?? ''
        });
        else if (job) leave('failed', `${(0,model_object/* displayName */.QC)(job)} still runs and reads it`);
        else if (earlier) found.restore.push({
            object: earlier,
            locate: ()=>undefined,
            type,
            settings,
            rule
        });
        else leave('failed', 'it held an integer too large to be read exactly');
    }
    return found;
}

;// CONCATENATED MODULE: ./src/rollout/release/rollback.js
// `rollback: true`: puts back what a failed run changed.
















/** The step's deadline may have passed, so a rollback gets `timeout` again, within these bounds. */ const BUDGET_MS = {
    least: 60_000,
    most: 300_000
};
const isTask = ({ object, replaces })=>(0,model_object/* isJob */.o5)(object) || replaces;
/** Only a warning: a release that turns out healthy never needs the right. */ async function warnOfUnremovable(session, items) {
    const fresh = (0,item/* oneOfEachKind */.HT)(items.filter((item)=>!item.live && !isTask(item)));
    const { kept } = (0,candidates/* judgeCandidates */.m)((0,item/* objectsOf */.iZ)(fresh), {
        staying: [],
        others: [],
        unreadable: []
    });
    const check = (item)=>(0,execute_delete/* deleteAll */.Vw)(session, [
            item
        ], true).catch((error)=>{
            const right = (0,api/* isStatus */.zM)(error, 403) && (0,rights/* missingRight */.d)(error.message);
            if (right) session.journal.warn(`A rollback could not remove what this run creates. ${right.title} ${right.remedy}`);
        });
    await Promise.all(fresh.filter(({ object })=>!kept.has(object)).map(check));
}
async function restoreAll(session, changed, all, inventory) {
    const [landed, entries] = await Promise.all([
        findLanded(session, changed),
        inventory?.reread(session)
    ]);
    if (landed.length === 0) return undefined;
    session.journal.changed = true;
    // After a later deploy of any of them, none goes back: that deploy relies on the others as it found them.
    const redeployed = landed.find(({ reply, current })=>(0,projects/* redeployedSince */.qk)(reply, current) || entries && entries.get((0,model_object/* idOf */.TH)(current))?.pending !== inventory?.runId);
    if (redeployed) {
        session.journal.warn('Nothing was rolled back, because someone else has deployed it since.', redeployed.current);
        return {
            result: 'superseded'
        };
    }
    const { restore, created, atBest } = await survey(session, landed, all);
    const previewed = await (0,amendments/* amend */.eI)(session, amendments/* FOR_ROLLBACK */.bn, await (0,preview/* previewAll */.qb)(session, restore), {});
    // One object that cannot go back, such as a claim that has grown, must not stop the others.
    const refused = await (0,preview/* assertWritable */.Bz)(session, previewed).then(()=>[], rollout_outcome/* causesOfError */.Uq);
    const items = previewed.filter(({ refusal })=>!refusal);
    const now = [
        ...all.flatMap(({ live })=>live ?? []),
        ...landed.flatMap(({ item, current })=>item.live ? [
                current
            ] : []),
        ...items.map(item/* asItWillBe */.bT)
    ];
    const staying = [
        ...new Map(now.map((object)=>[
                (0,model_object/* idOf */.TH)(object),
                object
            ])).values()
    ];
    const steps = [
        {
            type: 'apply',
            items
        },
        {
            type: 'wait',
            items,
            passesPause: true,
            unsticks: true
        },
        {
            type: 'delete',
            scope: {
                candidates: created,
                staying,
                pending: inventory?.runId
            },
            until: 'gone'
        }
    ];
    const { outcome } = await (0,executor/* execute */.g)(session, {
        steps,
        items,
        inventory
    });
    const isBack = outcome.result === 'succeeded' || outcome.result === 'paused';
    const result = refused.length > 0 ? 'failed' : (isBack ? atBest : undefined) ?? outcome.result;
    return {
        ...outcome,
        result,
        causes: [
            ...refused,
            ...outcome.causes ?? []
        ]
    };
}
function rollbackSession(run) {
    const timeout = Math.min(Math.max(run.options.timeout, BUDGET_MS.least), BUDGET_MS.most);
    return {
        ...run,
        signal: (0,timing/* budget */.g)(timeout, run.host.cancelled),
        options: {
            ...run.options,
            timeout,
            onPause: 'succeed'
        }
    };
}
/** `all` are the items of the failed run. */ async function rollBack(run, applied, all, inventory) {
    const changed = applied.filter(({ item })=>item.change !== 'unchanged');
    const tasks = changed.flatMap(({ item })=>isTask(item) && item.change !== 'changed' ? [
            (0,model_object/* displayName */.QC)(item.object)
        ] : []);
    if (tasks.length > 0) run.journal.warn(`Jobs are left alone by a rollback: what ${(0,words/* listSome */.XT)(tasks)} did, such as a migration, was not undone.`);
    const session = rollbackSession(run);
    // Of two writes to one object, the first knows what was there before, and the last what is there now.
    const writes = [
        ...(0,grouping/* indexBy */.w)(changed.filter(({ item })=>!isTask(item)), ({ item })=>[
                (0,model_object/* idOf */.TH)(item.object)
            ]).values()
    ].map((each)=>({
            ...each.at(-1),
            item: each[0].item
        }));
    if (writes.length > 0) session.journal.phase('Roll back');
    const outcome = writes.length > 0 && await restoreAll(session, writes, all, inventory).catch((error)=>(0,rollout_outcome/* outcomeOfError */.Sg)(session, error));
    if (outcome) return {
        result: outcome.result,
        objects: outcome.objects ?? [],
        causes: outcome.causes ?? []
    };
    run.journal.note('There was nothing to roll back.');
    return undefined;
}


/***/ }),

/***/ 4899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   Os: () => (/* binding */ saveSnapshot),
/* harmony export */   RA: () => (/* binding */ readSnapshot),
/* harmony export */   vN: () => (/* binding */ isLeftByRollback)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9842);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5473);
/* harmony import */ var _plan_integers_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4085);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5857);
/* harmony import */ var _plan_record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8451);
/* harmony import */ var _plan_restarts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3950);
/* harmony import */ var _plan_restore_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8586);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6929);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4393);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4546);
// What a deploy applied, kept in a ConfigMap beside the record. It holds no Secret's values.













const KEY = 'snapshot.json.br';
/** Higher qualities take seconds on a large release. */ const BROTLI = {
    params: {
        [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: 4
    }
};
/** Going back could lose data, or a password that has been rotated. */ function isLeftByRollback({ groupKind }) {
    return [
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .CRD */ .mm,
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .CLAIM */ .tx,
        'PersistentVolume',
        'Secret'
    ].includes(groupKind) || _projects_projects_js__WEBPACK_IMPORTED_MODULE_7__/* .KNOWN_KINDS */ .KO.get(groupKind)?.holdsSecret === true;
}
function versionOf(live) {
    return live.kind === 'Secret' ? (0,_plan_restarts_js__WEBPACK_IMPORTED_MODULE_5__/* .versionToken */ .gL)(live) : (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(JSON.stringify((0,_plan_restore_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierManifest */ .i7)(live, live).spec ?? ''), 10);
}
function nameOf({ name }, slot) {
    return `${(0,_plan_record_js__WEBPACK_IMPORTED_MODULE_4__/* .recordName */ .xD)(name)}.history-${slot}`;
}
/** `items` are as they are now. */ async function saveSnapshot(session, inventory, { number, slot }, items) {
    const { release, record, asOwner } = inventory;
    const lasting = items.filter(({ object, settings })=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .isJob */ .o5)(object) && !settings.hook && !object.metadata.generateName);
    const ids = new Set((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_11__/* .idsOf */ .UX)(lasting));
    const snapshot = {
        format: 1,
        number,
        objects: lasting.flatMap(({ unamended })=>isLeftByRollback((0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .refOf */ .H8)(unamended)) ? [] : [
                unamended
            ]),
        left: lasting.flatMap(({ live })=>live && isLeftByRollback((0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .refOf */ .H8)(live)) ? [
                {
                    ...(0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .refOf */ .H8)(live),
                    version: versionOf(live)
                }
            ] : []),
        others: [
            ...record.entries.keys()
        ].filter((id)=>!ids.has(id))
    };
    const metadata = {
        ...inventory.asObject.metadata,
        name: nameOf(release, slot),
        annotations: {
            [_model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.release]: (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerMark */ .$R)(release)
        },
        ownerReferences: asOwner
    };
    const binaryData = {
        [KEY]: (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(JSON.stringify(snapshot), BROTLI).toString('base64')
    };
    const stored = {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata,
        binaryData
    };
    const landed = (live)=>live.binaryData?.[KEY] === binaryData[KEY];
    await session.cluster.apply(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_8__/* .builtInType */ .iG)(session, 'ConfigMap'), stored, {
        signal: session.signal,
        landed
    });
}
/** Undefined if it is gone, or was never saved. */ async function readSnapshot(session, release, { number, slot }) {
    const stored = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_8__/* .fetchObject */ .ii)(session, {
        groupKind: 'ConfigMap',
        namespace: release.namespace,
        name: nameOf(release, slot)
    });
    const encoded = stored?.binaryData?.[KEY];
    try {
        const snapshot = (0,_plan_integers_js__WEBPACK_IMPORTED_MODULE_12__/* .parseExactly */ .Ab)((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(encoded ?? '', 'base64')).toString());
        return snapshot.format === 1 && snapshot.number === number ? snapshot : undefined;
    } catch  {
        return undefined;
    }
}


/***/ }),

/***/ 1165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ withoutTraces),
/* harmony export */   PY: () => (/* binding */ findTrials),
/* harmony export */   p9: () => (/* binding */ clearTrials)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5473);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4393);
// What every deploy asks about trials. All else about them is loaded only where there is one.




/** The trials of these Deployments and of the `release`, with the others that were started together with them. */ async function findTrials(session, refs) {
    const deployments = refs.filter(({ groupKind })=>groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .DEPLOYMENT */ .uH);
    const namespaces = [
        ...new Set(deployments.map(({ namespace })=>namespace))
    ];
    const lists = await Promise.all(namespaces.map((namespace)=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .listIfAllowed */ .Ew)(session, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .REPLICA_SET */ .ew, namespace, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS)));
    const sets = lists.flatMap((list)=>list ?? []).filter((set)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .isDeleting */ .p8)(set));
    if (sets.length === 0) return [];
    return (await __webpack_require__.e(/* import() */ 191).then(__webpack_require__.bind(__webpack_require__, 2191))).trialsAmong(sets, deployments, session.options.release);
}
/** The items, compared with the live objects as those would be had there been no trial. */ async function withoutTraces(session, items) {
    const hasTraces = items.some(({ live })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .NARROWED */ .fQ) ?? (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .RAN_ON_COPIES */ .gW));
    return hasTraces ? (await __webpack_require__.e(/* import() */ 284).then(__webpack_require__.bind(__webpack_require__, 6284))).disregardTraces(session, items) : items;
}
/** For a command that changes live workloads. A Service that a killed run has left on its trial would not follow them. */ async function clearTrials(session, sets, keepsUndecided = false) {
    if (sets.length > 0) await (await __webpack_require__.e(/* import() */ 870).then(__webpack_require__.bind(__webpack_require__, 7870))).removeEarlierTrials(session, sets, keepsUndecided);
}


/***/ }),

/***/ 2656:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ })

};
;