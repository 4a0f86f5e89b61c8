"use strict";
exports.id = 665;
exports.ids = [665];
exports.modules = {

/***/ 3731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ diagnose),
  z: () => (/* binding */ diagnosisNeeds)
});

// EXTERNAL MODULE: ./src/model/claims.js
var claims = __webpack_require__(8975);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/pods.js
var model_pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/diagnosis/events.js
var events = __webpack_require__(2931);
// EXTERNAL MODULE: ./src/diagnosis/resources.js + 1 modules
var resources = __webpack_require__(7074);
;// CONCATENATED MODULE: ./src/diagnosis/admission.js
// Why a controller may not create its pods.




function containerNamed(spec, name) {
    return (0,model_pods/* containersOf */.Mz)(spec).find(({ container })=>container.name === name)?.path;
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
        podField: (0,resources/* resourceField */.$O)(spec, limits ? 'limits' : 'requests', resource)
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
function limitRangeField(spec, message) {
    const [, bound, resource = ''] = /(maximum|minimum)? ?(\S+) (?:usage per|max limit to request)/.exec(message) ?? [];
    return bound === 'minimum' ? (0,resources/* resourceField */.$O)(spec, 'requests', resource, 'least') : (0,resources/* resourceField */.$O)(spec, 'limits', resource);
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
    return [
        ...container,
        /hostPort/.test(message) ? 'ports' : 'securityContext'
    ];
}
function read(workload, message) {
    const spec = (0,model_pods/* podSpecsOf */.pO)(workload)[0]?.spec;
    const account = /serviceaccount "([^"]+)" not found/.exec(message)?.[1];
    if (account) {
        const title = `ServiceAccount \`${account}\` does not exist.`;
        const missing = {
            ref: (0,model_object/* beside */.vY)(workload, 'ServiceAccount', account)
        };
        return {
            code: 'missing-service-account',
            title,
            remedy: 'Add it to the manifests, or correct the name.',
            podField: [
                'serviceAccountName'
            ],
            missing
        };
    }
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
    if (/usage per (Container|Pod)|limit to request ratio/.test(message)) {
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
    const condition = (0,model_object/* conditionOf */.rI)(owner, 'ReplicaFailure');
    const event = (0,events/* latest */.IW)(view.events(owner), /^FailedCreate/);
    if (condition?.status === 'True' && condition.reason === 'FailedCreate') {
        const isLater = event && (0,events/* lastSeen */.YO)(event) >= Date.parse(condition.lastTransitionTime ?? '');
        return isLater ? event.message : condition.message;
    }
    if (/^(Deployment|ReplicaSet)$/.test(owner.kind)) return undefined;
    if (!event || (0,events/* lastSeen */.YO)(event) < writtenAt) return undefined;
    const createdSince = groups.some(({ pods })=>pods.some((pod)=>Date.parse(pod.metadata.creationTimestamp ?? '') >= (0,events/* lastSeen */.YO)(event)));
    return createdSince ? undefined : event.message;
}
/** `writtenAt` is when this run changed the workload, by the cluster's clock: older events are about an earlier spec. */ function admissionProblem(workload, groups, view, writtenAt) {
    const detail = refusalOf(workload, groups, view, writtenAt);
    if (!detail) return undefined;
    // A quota may only slow things down: room comes as pods turn ready and old ones go, or as a Job's pods end.
    const isBusy = (pod)=>!(0,model_pods/* hasEnded */.hY)(pod) && (workload.kind === 'Job' || !(0,model_pods/* isReady */.i_)(pod));
    const moving = (0,model_pods/* podsIn */.Y4)(groups, 'new').some(isBusy) || groups.some(({ pods })=>pods.some(model_object/* isDeleting */.p8));
    return {
        healing: 'might',
        ...read(workload, detail),
        detail,
        trying: moving
    };
}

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
function whileRetrying(job, all, view) {
    // A later success makes up for a failure.
    const lastSuccess = all.filter(hasSucceeded).map(createdAt).sort().at(-1) ?? '';
    const pods = unfinishedNewestFirst(all).filter((pod)=>!(0,model_pods/* hasEnded */.hY)(pod) || createdAt(pod) >= lastSuccess);
    // One failed pod is the Job's own business, and so is the verdict once it has no tries left.
    const trying = pods.length < 2 || pods.length > (job.spec?.backoffLimit ?? Infinity) || !pods.every(model_pods/* hasEnded */.hY);
    // A pod's phase follows its container's exit only seconds later.
    const isWholeTry = (pod, { exited = false })=>(0,model_pods/* hasEnded */.hY)(pod) || pod.spec?.restartPolicy === 'Never' && exited;
    return pods.flatMap((pod)=>(0,diagnosis_pod/* podProblems */.U)(job, pod, view).map((problem)=>isWholeTry(pod, problem) ? {
                ...problem,
                attempt: pods.length,
                trying,
                inherited: false
            } : problem));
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
function jobProblems(job, health, view, refusals) {
    const own = health.problems ?? [];
    const present = (0,model_pods/* podsIn */.Y4)(health.groups, 'new').filter((pod)=>!(0,model_object/* isDeleting */.p8)(pod));
    const failure = own.find(({ code })=>code === 'job-failed');
    if (!failure) return [
        ...whileRetrying(job, present, view),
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
            ...pods[0] && (0,stalls/* holdUp */.nt)(pods[0]),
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
// From an object that is not done to the roots of its trouble.










function listOf(problem) {
    return problem ? [
        problem
    ] : [];
}
function mayBeProbeKilled(pod) {
    return (0,model_pods/* restartsOf */.wN)(pod) > 0 && (0,model_pods/* containersOf */.Mz)(pod.spec).some(({ container: c })=>c.livenessProbe ?? c.startupProbe);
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
        events('type=Warning'),
        // Autoscalers report their progress as normal events, and so do nodes why they kill a container.
        ...unplaced ? [
            events('type=Normal,involvedObject.kind=Pod,reason!=Scheduled,source!=kubelet')
        ] : [],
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
        if (!(0,model_pods/* hasEnded */.hY)(pod) || workload.kind === 'Pod') return (0,diagnosis_pod/* podProblems */.U)(workload, pod, view);
        // It has been replaced, so how its containers ended is no fault; and if that was before this run, it is history.
        const initial = view.initial(pod);
        return initial && (0,model_pods/* hasEnded */.hY)(initial) ? [] : listOf((0,placement/* evictionProblem */.H6)(pod)).map((problem)=>({
                ...problem,
                pod
            }));
    });
}
/** What a controller says of the same trouble. A deadline that passed before this run must not outrun its root. */ function besideRoots(own, roots) {
    const rootDecides = roots.some(({ healing })=>healing === 'might');
    return own.filter(({ code })=>code !== 'degraded').map((each)=>each.code === 'progress-deadline' && rootDecides ? {
            ...each,
            healing: 'usually'
        } : each);
}
/** Roots first. */ function diagnose(object, health, view, { writtenAt, unproven }) {
    const { state, groups, problems: own = [] } = health;
    if (state === 'superseded' || state === 'ready' || state === 'applied') return own;
    if ((0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CLAIM */.tx) return [
        ...listOf((0,storage/* claimProblem */.u)(object, view)),
        ...own
    ];
    if (!groups) return own;
    const refusals = listOf(admissionProblem(object, groups, view, writtenAt));
    if ((0,model_object/* groupKindOf */.zo)(object) === group_kinds/* JOB */.cJ) return jobProblems(object, health, view, refusals);
    const roots = [
        ...newPodProblems(object, groups, view),
        ...unproven.flatMap((pod)=>(0,diagnosis_pod/* recentExits */.R)(pod, view)),
        ...refusals
    ];
    if (roots.length === 0 && state === 'progressing' && (0,model_object/* isObserved */.XJ)(object)) roots.push(...listOf((0,stalls/* stallProblem */.iy)(object, groups, view)));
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
/* harmony export */   a2: () => (/* binding */ exitProblem),
/* harmony export */   nb: () => (/* binding */ refineByLog),
/* harmony export */   v7: () => (/* binding */ outOfMemory)
/* harmony export */ });
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2931);
/* harmony import */ var _probes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9025);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3064);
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
function outOfMemory(scene) {
    const { container, path } = scene;
    const limit = container.resources?.limits?.memory;
    const how = limit ? `at its limit of ${limit}` : 'with no limit of its own';
    return {
        code: 'out-of-memory',
        healing: 'might',
        title: `${(0,_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(scene)} ran out of memory (OOMKilled) ${how}.`,
        remedy: limit ? 'Raise the memory limit, or make the program use less.' : 'Request the memory that it needs, so that it gets a node with room.',
        podField: [
            ...path,
            'resources',
            'limits',
            'memory'
        ]
    };
}
function hookKill({ events, path, container }, exit) {
    const event = (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .latest */ .IW)(events, /^FailedPostStartHook/);
    if (!event || (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .lastSeen */ .YO)(event) < Date.parse(exit.startedAt ?? '')) return undefined;
    return {
        code: 'start-failed',
        healing: 'might',
        title: `${(0,_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)({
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
function plainExit(scene, { exitCode }) {
    const base = {
        healing: 'might',
        podField: (0,_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .programField */ .Ro)(scene)
    };
    if (exitCode === 0) {
        const remedy = 'Keep its main process in the foreground. Work that is meant to end belongs in a Job.';
        return {
            ...base,
            code: 'exits-at-once',
            title: `${(0,_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(scene)} keeps ending with exit code 0.`,
            remedy
        };
    }
    const meaning = MEANINGS[exitCode] ? ` (${MEANINGS[exitCode]})` : '';
    const limit = scene.container.resources?.limits?.memory;
    const remedy = exitCode === KILLED && limit ? `It may have run out of memory at its limit of ${limit}: a node does not notice every OOM kill.` : 'Fix what its log shows. If it only waits for something slow, raise `grace`.';
    return {
        ...base,
        code: 'crash',
        title: `${(0,_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(scene)} crashed with exit code ${exitCode}${meaning}.`,
        remedy
    };
}
function explain(scene, exit) {
    const missedAnother = exit.exitCode === KILLED && scene.status.lastState?.terminated?.reason === 'OOMKilled';
    if (exit.reason === 'OOMKilled' || missedAnother) return {
        ...outOfMemory(scene),
        reason: 'OOMKilled'
    };
    return (0,_probes_js__WEBPACK_IMPORTED_MODULE_0__/* .probeKill */ .$N)(scene, exit) ?? hookKill(scene, exit) ?? plainExit(scene, exit);
}
/** Sidecars are stopped when the pod's work is over. */ function isDismissed({ pod, container }) {
    const { phase, containerStatuses = [] } = pod.status ?? {};
    const isOver = pod.spec?.restartPolicy !== 'Always' && containerStatuses.every(({ state })=>state?.terminated);
    return container.restartPolicy === 'Always' && (phase === 'Failed' || isOver);
}
function exitProblem(scene) {
    const { status, before } = scene;
    const { running, terminated, waiting } = status.state ?? {};
    // A crashed container can show as terminated for its whole back-off.
    const exit = terminated ?? status.lastState?.terminated;
    if (!exit || exit.exitCode === 0 && (0,_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .isMeantToEnd */ .GF)(scene) || isDismissed(scene)) return undefined;
    const restarted = (0,_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .newRestarts */ .Dr)(scene) > 0;
    const outlasted = [
        'readiness',
        'startup'
    ].some((probe)=>(0,_probes_js__WEBPACK_IMPORTED_MODULE_0__/* .failedAtMs */ .$p)(scene, probe) > (0,_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .durationMs */ .pc)(exit) + OUTLASTED_MS);
    if (running && (!restarted || outlasted && !(0,_probes_js__WEBPACK_IMPORTED_MODULE_0__/* .probeKill */ .$N)(scene, exit))) return undefined;
    return {
        detail: exit.message,
        detailIsOutput: true,
        // The same fault may end one run with a signal and the next with an exit code.
        key: `exit/${scene.container.name}`,
        exited: true,
        reason: waiting?.reason ?? exit.reason,
        log: terminated ? 'current' : 'previous',
        attempt: status.restartCount,
        trying: Boolean(running),
        inherited: !restarted && Boolean(before?.state?.terminated ?? (before?.state?.waiting && before.restartCount)),
        ...explain(scene, exit)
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
/* harmony export */   J: () => (/* binding */ imageProblem),
/* harmony export */   q: () => (/* binding */ isPulling)
/* harmony export */ });
/* harmony import */ var _model_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6532);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2931);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6992);
// Why an image cannot be pulled, from the messages of containerd and of CRI-O.



const PUSH_IT = 'Check the name and the tag, and that the build pushed the image before this step.';
/** The first that matches wins. */ const REFUSALS = [
    {
        pattern: /no match for platform|no image found in (manifest list|image index)|no matching manifest/i,
        code: 'image-wrong-platform',
        healing: 'might',
        what: "is not built for the node's platform",
        remedy: "Build it for the node's architecture too, or pin the pods to matching nodes with a `nodeSelector`."
    },
    {
        pattern: /\b429\b|too ?many ?requests|rate limit|rate exceeded|pull QPS exceeded/i,
        code: 'image-pull-throttled',
        healing: 'usually',
        what: 'is throttled by its registry',
        remedy: 'The node keeps trying. Pull with credentials or through a mirror to get a higher limit.'
    },
    {
        pattern: /\b40[13]\b|unauthorized|unauthenticated|denied|authentication required|authorization failed|forbidden|no basic auth|invalid username/i,
        code: 'image-pull-denied',
        healing: 'might',
        what: 'may not be pulled',
        remedy: 'Give the pod a valid `imagePullSecrets` entry for this registry. Some registries answer the same for a misspelt repository.'
    },
    {
        pattern: /not ?found|manifest[ _]unknown|name[ _]unknown|\b404\b/i,
        code: 'image-not-found',
        healing: 'might',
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
    healing: 'usually',
    what: 'cannot be pulled',
    remedy: 'The node keeps trying. Check that the registry is up, and that the nodes can reach it.'
};
const PULL_REASONS = /^(ErrImagePull|ImagePullBackOff|RegistryUnavailable|SignatureValidationFailed|ImageInspectError)$/;
const PULL_FAILURE = /^Failed: Failed to pull image/;
/** A tag such as `fix-404`, or a port, is no answer of the registry. */ const NAMES = /"[^"]*"|\S*\/\S*|reading manifest \S+|:\d+\b/g;
/** The node looks for pull secrets before each pull, so an older complaint than this has been put right. */ const COMPLAINT_MS = 5000;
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
function imageProblem(scene) {
    const { container, status, before, path, events } = scene;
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
    if (reason === 'InvalidImageName') {
        const remedy = /\$[{(]?\w|\{\{/.test(image) ? 'Nothing expands variables in a manifest. Set the tag with the `images` input, or render the file first.' : 'Write it as `registry/name:tag`, with a lower-case name.';
        return {
            ...base,
            code: 'image-name-invalid',
            healing: 'never',
            title: `The image name \`${image}\` is invalid.`,
            remedy
        };
    }
    if (reason === 'ErrImageNeverPull') {
        const title = `Image \`${image}\` is not on the node, and \`imagePullPolicy\` is \`Never\`.`;
        return {
            ...base,
            code: 'image-not-found',
            healing: 'might',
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
        attempt: failure && (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .timesSeen */ .ss)((0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .matching */ .wC)(events, PULL_FAILURE)),
        inherited: PULL_REASONS.test(before?.state?.waiting?.reason ?? ''),
        ...code === 'image-pull-denied' && missingPullSecret(scene, failure)
    };
}
/** A refusal comes within moments, and its event may simply be lost; so only a pull that is the latest news counts. */ function isPulling(events) {
    const ended = [
        ...(0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .matching */ .wC)(events, /^Pulled:/),
        ...(0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .matching */ .wC)(events, PULL_FAILURE)
    ];
    return events.at(-1)?.reason === 'Pulling' && (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .timesSeen */ .ss)((0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .matching */ .wC)(events, /^Pulling:/)) > (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .timesSeen */ .ss)(ended);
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
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7074);
// Pods that get no node, or are turned away by theirs.




/** The message counts the nodes that each filter turned away. Those that got furthest tell most, so they come first. */ const OBSTACLES = [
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
        healing: 'usually',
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
    return {
        ...base,
        title: `The pods are unschedulable, as no node fits${outlook}.`,
        detail,
        ...obstacle(pod, message)
    };
}
/** A pod that its node ended or refused: no fault of its containers, and its controller replaces it. */ function evictionProblem(pod) {
    const { reason, message } = (pod.status?.reason ? pod.status : (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionOf */ .rI)(pod, 'DisruptionTarget')) ?? {};
    if (!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnded */ .hY)(pod) || !reason || reason === 'DeadlineExceeded') return undefined;
    const remedy = 'It is replaced. If that keeps happening, request the memory and disk that it uses.';
    return {
        code: 'evicted',
        healing: 'usually',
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





/** For a pod that has a node but no container yet. Its events outlive their cause, so they count only until then. */ function mountProblem(pod, view) {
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
        attempt: (0,diagnosis_events/* timesSeen */.ss)([
            event
        ])
    };
    const what = known ? `Volume \`${known}\`` : 'A volume';
    if (reason === 'FailedAttachVolume') {
        const remedy = /Multi-Attach/.test(detail) ? 'An old pod on another node still holds it. Use the `Recreate` strategy, or a `ReadWriteMany` volume.' : 'Check the storage driver, and that the disk is in the zone of the node.';
        return {
            ...base,
            code: 'attach-failed',
            healing: 'usually',
            title: `${what} cannot be attached to the node.`,
            remedy
        };
    }
    const healing = /hostPath type check failed/.test(detail) ? 'might' : 'usually';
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
// EXTERNAL MODULE: ./src/diagnosis/scene.js
var diagnosis_scene = __webpack_require__(3064);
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
function startProblem(scene) {
    const failure = failureOf(scene);
    if (!failure) return undefined;
    const { pod, container, path } = scene;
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
            healing: 'never',
            title: `${(0,diagnosis_scene/* nameOf */.Vb)(scene)} ${how} which \`runAsNonRoot\` forbids.`,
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
    if (NO_EXECUTABLE.test(detail)) {
        const program = container.command ? `\`${container.command[0]}\`` : 'its entry point';
        return {
            code: 'no-such-executable',
            healing: 'never',
            title: `${(0,diagnosis_scene/* nameOf */.Vb)(scene)} cannot run ${program}: the image has no such executable.`,
            remedy: 'Correct the path, or put the program in the image and make it executable. Each argument is a list item of its own.',
            podField: (0,diagnosis_scene/* programField */.Ro)(scene),
            reason,
            detail
        };
    }
    if (/OOM-killed|memory limit too low/i.test(detail)) return {
        ...(0,exits/* outOfMemory */.v7)(scene),
        reason,
        detail
    };
    return {
        code: 'start-failed',
        // A busy node times out and tries again.
        healing: /failed to sync \w+ cache|deadline exceeded|timed out|is reserved|name is already in use/.test(detail) ? 'usually' : 'might',
        title: `${(0,diagnosis_scene/* nameOf */.Vb)(scene)} cannot be started.`,
        remedy: "The node's message names the setting that it refused.",
        // The runtime quotes a variable that it refuses.
        detailIsOutput: /setenv|environment variable/.test(detail),
        podField: path,
        reason,
        detail
    };
}

// EXTERNAL MODULE: ./src/diagnosis/storage.js
var storage = __webpack_require__(5401);
;// CONCATENATED MODULE: ./src/diagnosis/pod.js
// The families of causes, in the order in which a pod meets them.








const CONTAINER_FAMILIES = [
    diagnosis_images/* imageProblem */.J,
    startProblem,
    exits/* exitProblem */.a2,
    probes/* readinessProblem */.K9
];
function containerProblem(scene) {
    if (scene.status.ready && !(0,diagnosis_scene/* isMeantToEnd */.GF)(scene)) return [];
    const container = scene.container.name;
    for (const family of CONTAINER_FAMILIES){
        const problem = family(scene);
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
    const containers = (0,diagnosis_scene/* scenesOf */.Zi)(pod, view).flatMap(containerProblem);
    // Beside a container that crashes, another's failing probe is an echo.
    const grave = containers.filter(({ healing })=>healing !== 'usually');
    if (containers.length > 0) return grave.length > 0 ? grave : containers;
    return [
        (0,probes/* gateProblem */.Tj)(pod) ?? (0,placement/* sandboxProblem */.B1)(pod, view)
    ];
}
function podProblems(workload, pod, view) {
    return find(workload, pod, view).flatMap((problem)=>problem ? [
            {
                ...problem,
                pod
            }
        ] : []);
}
/** For a pod that is ready, but not for long enough: it may be in the good moment of a crash loop. */ function recentExits(pod, view) {
    return (0,diagnosis_scene/* scenesOf */.Zi)(pod, view).flatMap((scene)=>{
        const problem = (0,exits/* exitProblem */.a2)(scene);
        return problem ? [
            {
                ...problem,
                pod,
                container: scene.container.name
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
/* harmony export */   dJ: () => (/* binding */ failuresOf)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2931);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3064);
// Probes that kill a container or keep it unready, and readiness gates.



/** How a program ends when it is told to stop, or made to. */ const STOPPED = [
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
/** The node says so, or the failures imply it: it drops either kind of event once it has sent many. */ function wasKilledBy(scene, probe, exit) {
    const isOfThatRun = (event)=>event !== undefined && (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .lastSeen */ .YO)(event) >= Date.parse(exit.startedAt ?? '');
    if (isOfThatRun((0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .latest */ .IW)(scene.events, new RegExp(`^Killing: .* failed ${probe} probe`)))) return true;
    const failures = failuresOf(scene.events, probe);
    const { threshold, earliestKillMs } = timingOf(scene, probe);
    if ((0,_scene_js__WEBPACK_IMPORTED_MODULE_0__/* .durationMs */ .pc)(exit) < earliestKillMs - 1000) return false;
    const [enough, stopped] = [
        (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .timesSeen */ .ss)(failures) >= threshold,
        STOPPED.includes(exit.exitCode)
    ];
    // A startup probe also fails while a program crashes by itself; then the exit code is the program's own.
    return probe === 'liveness' && isOfThatRun(failures.at(-1)) ? enough || stopped : enough && stopped;
}
function probeKill(scene, exit) {
    const probe = [
        'liveness',
        'startup'
    ].find((each)=>wasKilledBy(scene, each, exit));
    if (!probe) return undefined;
    const { threshold, periodMs, earliestKillMs } = timingOf(scene, probe);
    const title = `${(0,_scene_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(scene)} was killed because its ${probe} probe failed.`;
    const isAboutToKill = failedAtMs(scene, probe) > Math.max(0, earliestKillMs - periodMs);
    return {
        ...probeProblem(scene, probe, title, failuresOf(scene.events, probe).at(-1)),
        healing: 'might',
        failingMs: threshold * periodMs,
        // The node restarts it with no back-off, so a try is always under way.
        doomed: isAboutToKill || (0,_scene_js__WEBPACK_IMPORTED_MODULE_0__/* .newRestarts */ .Dr)(scene) > 1
    };
}
function readinessProblem(scene) {
    const { container, status } = scene;
    const probe = status.started === false && container.startupProbe ? 'startup' : 'readiness';
    if (!status.state?.running || status.ready || !container[`${probe}Probe`]) return undefined;
    const title = `${(0,_scene_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(scene)} is running, but its ${probe} probe does not pass.`;
    const event = failuresOf(scene.events, probe).at(-1);
    return {
        ...probeProblem(scene, probe, title, event),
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
        healing: 'usually',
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
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5473);
/* harmony import */ var _model_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6532);
// A missing Secret, ConfigMap or key, named by a variable or by a volume.


function missingObject(pod, use) {
    return {
        code: use.kind === 'Secret' ? 'missing-secret' : 'missing-configmap',
        healing: 'might',
        key: `${use.kind}/${use.name}`,
        title: `${use.kind} \`${use.name}\` does not exist.`,
        remedy: `Create it in namespace \`${pod.metadata.namespace}\`, or correct the name.`,
        podField: use.path,
        missing: {
            ref: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_1__/* .beside */ .vY)(pod, use.kind, use.name)
        }
    };
}
function missingKey(pod, use, key) {
    return {
        code: 'missing-key',
        healing: 'might',
        key: `${use.kind}/${use.name}/${key}`,
        title: `${use.kind} \`${use.name}\` has no key \`${key}\`.`,
        remedy: 'Add the key, or correct its name.',
        podField: use.keys.find((entry)=>entry.key === key)?.path,
        missing: {
            ref: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_1__/* .beside */ .vY)(pod, use.kind, use.name),
            key
        }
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

/***/ 7074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AB: () => (/* binding */ hasRoom),
  og: () => (/* binding */ refusedByQuota),
  $O: () => (/* binding */ resourceField)
});

;// CONCATENATED MODULE: ../@kubernetes/client-node/dist/util.js
async function podsForNode(api, nodeName) {
    const allPods = await api.listPodForAllNamespaces();
    if (!allPods.items) {
        return [];
    }
    return allPods.items.filter((pod) => pod.spec.nodeName === nodeName);
}
function findSuffix(quantity) {
    let ix = quantity.length - 1;
    while (ix >= 0 && !/[.0-9]/.test(quantity.charAt(ix))) {
        ix--;
    }
    return ix === -1 ? '' : quantity.substring(ix + 1);
}
function quantityToScalar(quantity) {
    if (!quantity) {
        return 0;
    }
    const suffix = findSuffix(quantity);
    if (suffix === '') {
        const num = Number(quantity).valueOf();
        if (isNaN(num)) {
            throw new Error('Unknown quantity ' + quantity);
        }
        return num;
    }
    switch (suffix) {
        case 'n':
            return Number(quantity.substr(0, quantity.length - 1)).valueOf() / 1000000000;
        case 'u':
            return Number(quantity.substr(0, quantity.length - 1)).valueOf() / 1000000;
        case 'm':
            return Number(quantity.substr(0, quantity.length - 1)).valueOf() / 1000.0;
        case 'k':
            return BigInt(quantity.substr(0, quantity.length - 1)) * BigInt(1000);
        case 'M':
            return BigInt(quantity.substr(0, quantity.length - 1)) * BigInt(1000 * 1000);
        case 'G':
            return BigInt(quantity.substr(0, quantity.length - 1)) * BigInt(1000 * 1000 * 1000);
        case 'T':
            return (BigInt(quantity.substr(0, quantity.length - 1)) * BigInt(1000 * 1000 * 1000) * BigInt(1000));
        case 'P':
            return (BigInt(quantity.substr(0, quantity.length - 1)) *
                BigInt(1000 * 1000 * 1000) *
                BigInt(1000 * 1000));
        case 'E':
            return (BigInt(quantity.substr(0, quantity.length - 1)) *
                BigInt(1000 * 1000 * 1000) *
                BigInt(1000 * 1000 * 1000));
        case 'Ki':
            return BigInt(quantity.substr(0, quantity.length - 2)) * BigInt(1024);
        case 'Mi':
            return BigInt(quantity.substr(0, quantity.length - 2)) * BigInt(1024 * 1024);
        case 'Gi':
            return BigInt(quantity.substr(0, quantity.length - 2)) * BigInt(1024 * 1024 * 1024);
        case 'Ti':
            return (BigInt(quantity.substr(0, quantity.length - 2)) * BigInt(1024 * 1024 * 1024) * BigInt(1024));
        case 'Pi':
            return (BigInt(quantity.substr(0, quantity.length - 2)) *
                BigInt(1024 * 1024 * 1024) *
                BigInt(1024 * 1024));
        case 'Ei':
            return (BigInt(quantity.substr(0, quantity.length - 2)) *
                BigInt(1024 * 1024 * 1024) *
                BigInt(1024 * 1024 * 1024));
        default:
            throw new Error(`Unknown suffix: ${suffix}`);
    }
}
class ResourceStatus {
    constructor(request, limit, resourceType) {
        this.request = request;
        this.limit = limit;
        this.resourceType = resourceType;
    }
}
function totalCPUForContainer(container) {
    return containerTotalForResource(container, 'cpu');
}
function totalMemoryForContainer(container) {
    return containerTotalForResource(container, 'memory');
}
function totalCPU(pod) {
    return totalForResource(pod, 'cpu');
}
function totalMemory(pod) {
    return totalForResource(pod, 'memory');
}
function add(n1, n2) {
    if (typeof n1 === 'number' && typeof n2 === 'number') {
        return n1 + n2;
    }
    if (typeof n1 === 'number') {
        return BigInt(Math.round(n1)) + BigInt(n2);
    }
    else if (typeof n2 === 'number') {
        return BigInt(n1) + BigInt(Math.round(n2));
    }
    return BigInt(n1) + BigInt(n2);
}
function containerTotalForResource(container, resource) {
    let reqTotal = 0;
    let limitTotal = 0;
    if (container.resources) {
        if (container.resources.requests) {
            reqTotal = add(reqTotal, quantityToScalar(container.resources.requests[resource]));
        }
        if (container.resources.limits) {
            limitTotal = add(limitTotal, quantityToScalar(container.resources.limits[resource]));
        }
    }
    return new ResourceStatus(reqTotal, limitTotal, resource);
}
function totalForResource(pod, resource) {
    let reqTotal = 0;
    let limitTotal = 0;
    pod.spec.containers.forEach((container) => {
        const containerTotal = containerTotalForResource(container, resource);
        reqTotal = add(reqTotal, containerTotal.request);
        limitTotal = add(limitTotal, containerTotal.limit);
    });
    return new ResourceStatus(reqTotal, limitTotal, resource);
}
// ApiException expects headers as { [key: string]: string }, but undici's fetch returns a Headers class instance.
// This converts the Headers iterable into a plain object.
function normalizeResponseHeaders(response) {
    const normalizedHeaders = {};
    for (const [key, value] of response.headers.entries()) {
        normalizedHeaders[key] = value;
    }
    return normalizedHeaders;
}
/**
 * Built-in Kubernetes API groups that have generated TypeScript models.
 * Custom resources and third-party API groups (like Knative) are not included.
 */
const BUILT_IN_API_GROUPS = new Set([
    'core', // maps to "" (empty string) for core resources like Pod, Service, etc.
    'admissionregistration.k8s.io',
    'apiextensions.k8s.io',
    'apiregistration.k8s.io',
    'apps',
    'authentication.k8s.io',
    'authorization.k8s.io',
    'autoscaling',
    'batch',
    'certificates.k8s.io',
    'coordination.k8s.io',
    'discovery.k8s.io',
    'events.k8s.io',
    'flowcontrol.apiserver.k8s.io',
    'internal.apiserver.k8s.io',
    'networking.k8s.io',
    'node.k8s.io',
    'policy',
    'rbac.authorization.k8s.io',
    'resource.k8s.io',
    'scheduling.k8s.io',
    'storage.k8s.io',
    'storagemigration.k8s.io',
]);
/**
 * Check if the given API group is a built-in Kubernetes API group.
 * @param group - The API group to check (e.g., "apps", "serving.knative.dev", "core")
 * @returns true if the group is a built-in Kubernetes API group, false otherwise
 */
function isBuiltInApiGroup(group) {
    return BUILT_IN_API_GROUPS.has(group);
}
function getSerializationType(apiVersion, kind) {
    if (apiVersion === undefined || kind === undefined) {
        return 'KubernetesObject';
    }
    // Types are defined in src/gen/api/models with the format "<Version><Kind>".
    // Version and Kind are in PascalCase.
    const gv = groupVersion(apiVersion);
    // Only return a type name if this is a built-in Kubernetes API group
    if (!isBuiltInApiGroup(gv.group)) {
        return 'KubernetesObject';
    }
    const version = gv.version.charAt(0).toUpperCase() + gv.version.slice(1);
    return `${version}${kind}`;
}
function groupVersion(apiVersion) {
    const v = apiVersion.split('/');
    return v.length === 1
        ? {
            group: 'core',
            version: apiVersion,
        }
        : {
            group: v[0],
            version: v[1],
        };
}
//# sourceMappingURL=util.js.map
// EXTERNAL MODULE: ./src/model/field.js
var model_field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
;// CONCATENATED MODULE: ./src/diagnosis/resources.js
// Requests, limits and quotas as numbers.



/** NaN for what is absent, or in a form that the library does not read. */ function amountOf(quantity) {
    try {
        return typeof quantity === 'string' ? Number(quantityToScalar(quantity)) : NaN;
    } catch  {
        return NaN;
    }
}
/** That request or limit, in the container that has the most of it, or the least. */ function resourceField(spec, list, resource, extreme = 'most') {
    const sign = extreme === 'most' ? -1 : 1;
    const [found] = (0,pods/* containersOf */.Mz)(spec).map(({ container, path })=>({
            path,
            amount: amountOf(container.resources?.[list]?.[resource])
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
        const stated = (field)=>amountOf((0,model_field/* valueAt */.fK)(quota, [
                'status',
                field,
                resource
            ]));
        return stated('used') + amountOf(wanted) <= stated('hard');
    });
}


/***/ }),

/***/ 3064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ newRestarts),
/* harmony export */   GF: () => (/* binding */ isMeantToEnd),
/* harmony export */   Ro: () => (/* binding */ programField),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Zi: () => (/* binding */ scenesOf),
/* harmony export */   pc: () => (/* binding */ durationMs)
/* harmony export */ });
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2931);
// What a family of causes looks at.


function scenesOf(pod, view) {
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

/***/ 3425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ unexplained),
/* harmony export */   iy: () => (/* binding */ stallProblem),
/* harmony export */   nt: () => (/* binding */ holdUp)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
/* harmony import */ var _pod_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8171);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3064);
// Rollouts that stand still although no new pod has a fault.





/** A StatefulSet touches no pod while one of its pods is unready, not even to fix that one. */ function blockingPod(workload, old, view) {
    const pod = old.find((each)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .isReady */ .i_)(each));
    if (workload.kind !== 'StatefulSet' || !pod) return undefined;
    const own = (0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .podProblems */ .U)(workload, pod, view)[0];
    const { name, namespace } = pod.metadata;
    return {
        code: 'blocked-by-old-pod',
        healing: own && own.healing !== 'usually' ? 'might' : 'usually',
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
        attempt: own?.attempt,
        trying: own?.trying
    };
}
function lingeringPod(pod) {
    const { name, finalizers = [], deletionGracePeriodSeconds } = pod.metadata;
    const held = finalizers.length > 0;
    return {
        code: 'old-pod-not-stopping',
        healing: 'usually',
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
function stallProblem(workload, groups, view) {
    const rollsOn = workload.kind === 'Deployment' && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(workload, [
        'spec',
        'strategy',
        'type'
    ]) !== 'Recreate';
    if (rollsOn || (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .podsIn */ .Y4)(groups, 'new').some((pod)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .isReady */ .i_)(pod) && !(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnded */ .hY)(pod))) return undefined;
    const old = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .podsIn */ .Y4)(groups, 'old');
    const stopping = old.find(_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isDeleting */ .p8);
    return stopping ? lingeringPod(stopping) : blockingPod(workload, old, view);
}
/** The container that the pod is waiting for, if one stands out; else its main one. */ function holdUp(pod) {
    const waited = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .statusesOf */ .CB)(pod).find(({ ready })=>!ready);
    const found = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(pod.spec).find(({ container })=>container.name === waited?.name);
    const isInit = found?.path[0] === 'initContainers' && !found.container.restartPolicy && waited?.state?.running;
    return {
        pod,
        container: waited?.name ?? pod.spec?.containers[0]?.name,
        reason: pod.status?.reason ?? pod.status?.phase,
        log: 'current',
        ...isInit && {
            title: `${(0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(found)} has not finished.`,
            podField: (0,_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .programField */ .Ro)(found)
        }
    };
}
/** For an object that is not done, when no family knows why: its pod's events and log are still shown. */ function unexplained({ state, groups, message }) {
    if (state === 'paused') {
        const remedy = 'Resume or promote it (`command: promote`). To end the step green at a pause, set `on-pause: succeed`.';
        return {
            code: 'paused',
            healing: 'usually',
            title: 'It is paused until a person acts.',
            detail: message,
            remedy,
            field: [
                'spec',
                'paused'
            ]
        };
    }
    const pods = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .podsIn */ .Y4)(groups, 'new');
    const pod = pods.find((each)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .isReady */ .i_)(each) && each.status?.phase !== 'Succeeded') ?? pods.find((each)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .hasEnded */ .hY)(each));
    const failed = state === 'failed';
    return {
        code: 'not-ready',
        healing: failed ? 'never' : 'usually',
        title: failed ? 'It failed.' : 'It is not ready yet.',
        detail: [
            message,
            pod?.status?.message
        ].filter(Boolean).join(': '),
        remedy: failed ? 'See its events and its log.' : 'See its events and its log. If it is only slow, raise `timeout`.',
        ...pod && holdUp(pod)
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
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5473);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2931);
// Claims that are missing or not bound.




const CLASS_FIELD = [
    'spec',
    'storageClassName'
];
function pendingReason(claim, view) {
    const name = (0,_model_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .classNameOf */ .JU)(claim);
    const events = view.events(claim);
    const failure = (0,_events_js__WEBPACK_IMPORTED_MODULE_2__/* .latest */ .IW)(events, /^ProvisioningFailed/);
    const detail = (failure ?? events.at(-1))?.message;
    const seen = view.sees(_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .STORAGE_CLASS */ .fJ, undefined);
    const wantsVolume = claim.spec?.volumeName;
    if (!wantsVolume && name && (seen ? !(0,_model_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .classOf */ .Kl)(claim, view) : /storageclass\S* ".*" not found/.test(detail ?? ''))) {
        const missing = {
            ref: {
                groupKind: _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .STORAGE_CLASS */ .fJ,
                name
            }
        };
        const why = `StorageClass \`${name}\` does not exist`;
        return {
            code: 'missing-storage-class',
            healing: 'might',
            why,
            detail,
            remedy: 'Name a class that the cluster has, or create this one.',
            missing
        };
    }
    const isDefault = (each)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(each, 'storageclass.kubernetes.io/is-default-class') === 'true';
    if (!wantsVolume && name === undefined && !view.list(_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .STORAGE_CLASS */ .fJ, undefined).some(isDefault)) {
        const why = 'it names no StorageClass, and the cluster has no default one';
        return {
            code: 'no-default-storage-class',
            healing: 'might',
            why,
            detail,
            remedy: 'Set `storageClassName`, or mark a class as the default.'
        };
    }
    if (failure) {
        const remedy = "The provisioner keeps trying. Check the claim's size and access mode, and the storage quota.";
        return {
            code: 'provisioning-failed',
            healing: 'usually',
            why: 'its provisioner reports an error',
            detail,
            remedy
        };
    }
    if (wantsVolume || !name || (0,_model_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .classOf */ .Kl)(claim, view)?.provisioner === 'kubernetes.io/no-provisioner') {
        const remedy = 'Provide a free PersistentVolume of that class, size and access mode.';
        return {
            code: 'claim-pending',
            healing: 'usually',
            why: 'no PersistentVolume matches it',
            detail,
            remedy
        };
    }
    const remedy = `Check that the provisioner of class \`${name}\` is running.`;
    return {
        code: 'claim-pending',
        healing: 'usually',
        why: 'no volume has been provisioned yet',
        detail,
        remedy
    };
}
/** `why` is the end of its title. */ function claimProblem(claim, view) {
    const name = claim.metadata.name;
    if (claim.status?.phase === 'Lost') {
        const why = 'its PersistentVolume is gone or belongs to another';
        return {
            why,
            code: 'claim-lost',
            healing: 'never',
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
function missingClaim({ ref }, podField, state) {
    const remedy = 'Correct `claimName`, or add the claim to the manifests.';
    return {
        code: 'missing-claim',
        healing: 'might',
        key: ref.name,
        title: `Claim \`${ref.name}\` ${state}.`,
        remedy,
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
        return absent && !use.ephemeral ? {
            ...missingClaim(use, podField, 'does not exist'),
            missing: {
                ref: use.ref
            }
        } : undefined;
    }
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .isDeleting */ .p8)(claim)) return missingClaim(use, podField, 'is being deleted');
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
    const { reason = 'Pending', message = '' } = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionOf */ .rI)(pod, 'PodScheduled') ?? {};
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
/* harmony export */   gZ: () => (/* binding */ conditionSigns)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8360);
/* harmony import */ var _signs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8627);
// Conditions of any kind, at the top of a status or per parent, read by their names.


/** False here is a refusal, not a "not yet". */ const VERDICTS = new Set([
    'Accepted',
    'Admitted',
    'ResolvedRefs',
    'Valid',
    'Synced',
    'Reconciled'
]);
/** `Ready` sums up all others but these, which can be False while the earlier spec still serves. */ const BESIDE_READY = new Set([
    ...VERDICTS,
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
/** Whether an `observedGeneration`, a number or its digits, is about an earlier spec. Anything else is no claim. */ function isEarlier(stamp, generation) {
    return /^-?\d+$/.test(String(stamp)) && Number(stamp) < generation;
}
function holds(condition) {
    return String(condition.status).toLowerCase() === 'true';
}
function toneOf(condition) {
    const { type, reason, severity } = condition;
    const words = (0,_signs_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(type);
    const failed = severity === 'Error' || (0,_signs_js__WEBPACK_IMPORTED_MODULE_1__/* .tellsOfFailure */ .g1)(reason);
    if (/\b(?:stalled|terminal)$/.test(words)) return holds(condition) ? 'stalled' : undefined;
    if (/\bnot ready$|\bunavailable$/.test(words)) return holds(condition) ? (0,_signs_js__WEBPACK_IMPORTED_MODULE_1__/* .tellsOfWork */ .Hq)(reason) ? 'busy' : 'trouble' : undefined;
    if ((0,_signs_js__WEBPACK_IMPORTED_MODULE_1__/* .tellsOfFailure */ .g1)(type)) return holds(condition) ? 'trouble' : undefined;
    // Crossplane's word for a pass without errors, which can come before its Ready.
    if (type === 'Synced' && reason === 'ReconcileSuccess') return undefined;
    if ((0,_signs_js__WEBPACK_IMPORTED_MODULE_1__/* .tellsOfSuccess */ .z3)(type)) {
        if (holds(condition)) return /\bfailed$/.test((0,_signs_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(reason)) ? 'trouble' : 'good';
        const refused = VERDICTS.has(type) && condition.status === 'False' && !(0,_signs_js__WEBPACK_IMPORTED_MODULE_1__/* .tellsOfWork */ .Hq)(reason);
        return failed || refused ? 'trouble' : 'busy';
    }
    if (type === 'Progressing' && condition.status === 'Unknown') return 'busy';
    if (!holds(condition)) return failed ? 'trouble' : undefined;
    // A Deployment, and whatever copies its conditions, stays Progressing once it is done.
    return (0,_signs_js__WEBPACK_IMPORTED_MODULE_1__/* .tellsOfWork */ .Hq)(type) && !(0,_signs_js__WEBPACK_IMPORTED_MODULE_1__/* .tellsOfSuccess */ .z3)(reason) ? 'busy' : undefined;
}
function signsOf(conditions, generation, where = '') {
    const ready = conditions.find(({ type })=>type === 'Ready');
    const current = conditions.filter(({ observedGeneration })=>!isEarlier(observedGeneration, generation));
    const isStale = ready ? !current.includes(ready) : current.length === 0 && conditions.length > 0;
    const counts = (condition)=>{
        if (!ready || !holds(ready) || condition === ready) return true;
        if (condition.type === 'NotReady' || condition.severity === 'Info') return false;
        return holds(condition) || BESIDE_READY.has(condition.type) && condition.status === 'False';
    };
    // Ready goes first, as it has the best sentence.
    const signs = current.filter(counts).sort((a, b)=>Number(b === ready) - Number(a === ready)).flatMap((condition)=>{
        const tone = toneOf(condition);
        const text = `${where}${condition.type}=${condition.status}${condition.reason ? ` (${condition.reason})` : ''}`;
        return tone ? [
            {
                tone,
                text,
                detail: typeof condition.message === 'string' ? condition.message : undefined
            }
        ] : [];
    });
    return isStale ? [
        {
            tone: 'busy',
            text: `${where}conditions are about an earlier generation`
        },
        ...signs
    ] : signs;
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
function conditionSigns(object, generation) {
    const wanted = new Set(parentsOf(object).map((ref)=>parentKey(ref, object)));
    const perSection = sectionsOf(object).flatMap((section)=>{
        const conditions = conditionsIn(section);
        // Controllers leave behind the entry of a parent that the route no longer names.
        const isLeftOver = section.parentRef !== undefined && !wanted.has(parentKey(section.parentRef, object)) && conditions.every(({ observedGeneration })=>isEarlier(observedGeneration, generation));
        const name = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(section.parentRef ?? section.ancestorRef ?? section, [
            'name'
        ]);
        return isLeftOver ? [] : signsOf(conditions, generation, typeof name === 'string' ? `${name}: ` : '');
    });
    return [
        ...signsOf(conditionsIn(object.status), generation),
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
/** Without a status subresource every status write raises the generation, so only our own write is a mark. */ function awaitedGeneration(object, { hasStatus, written, pinned }) {
    return (hasStatus ? object.metadata.generation : written ? pinned.metadata.generation : 0) ?? 0;
}
/** Every generation that the status claims to be about. */ function stampsOf(object) {
    return [
        object.status,
        ...(0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .allConditions */ .O$)(object)
    ].map((holder)=>String((0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(holder, [
            'observedGeneration'
        ]))).filter((stamp)=>/^-?\d+$/.test(stamp)).map(Number);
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
/** We changed the spec, and the status, which names no generation, is still the one from before. */ function isUnconfirmed(object, { written, pinned }) {
    return written && (pinned.metadata.generation ?? 1) > 1 && !isBlank(object.status) && stampsOf(object).length === 0 && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(object.status, pinned.status);
}
/** Undefined once the status may be believed. */ function awaitFreshStatus(object, expected) {
    const stamps = stampsOf(object);
    if (stamps.length > 0 && Math.max(...stamps) < awaitedGeneration(object, expected)) {
        return {
            state: 'progressing',
            message: _workload_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_OBSERVED */ .Dm
        };
    }
    return isUnconfirmed(object, expected) ? waitBriefly(_workload_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_OBSERVED */ .Dm, expected.waitedMs, REACTION_MS) : undefined;
}


/***/ }),

/***/ 8627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ tellsOfWork),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   g1: () => (/* binding */ tellsOfFailure),
/* harmony export */   hm: () => (/* binding */ worstOf),
/* harmony export */   z3: () => (/* binding */ tellsOfSuccess)
/* harmony export */ });
// What a status of unknown shape says, one sign at a time, and what its words mean.
/**
 * `stalled`: the controller has given up. `trouble`: it failed, and may try again. `busy`: not yet.
 * `mixed`: something is amiss that may not matter, so we give no verdict.
 */ const TONES = [
    'stalled',
    'trouble',
    'busy',
    'mixed',
    'good'
];
function worstOf(signs) {
    return signs.toSorted((a, b)=>TONES.indexOf(a.tone) - TONES.indexOf(b.tone))[0];
}
/** `ErrRegisterACMEAccount` and `HEALTH_ERR` as lower-case words, so that patterns can match whole ones. */ function wordsOf(text) {
    return (typeof text === 'string' ? text : '').replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$2 ').replace(/[^A-Za-z\d]+/g, ' ').trim().toLowerCase();
}
const FAILURE = /(?<!\b(?:no|not|without) )\b(?:fail(?:ed|ure|ures|ing)?|err|errors?|errored|exception|invalid|degraded|unhealthy|rejected|denied|forbidden|unauthorized|unreachable|unsupported|exceeded|timeout|timed out|aborted|conflict(?:ed)?|crash(?:ed)?|broken|non compliant|not (?:found|allowed|permitted))\b/;
function tellsOfFailure(text) {
    return FAILURE.test(wordsOf(text));
}
const UNDER_WAY = /\b(?:pending|waiting|queued|in progress|rolling update|(?:progress|reconcil|creat|updat|upgrad|provision|initiali[sz]|install|deploy|start|restart|scal|migrat|restor|process|apply|configur|bootstrapp|prepar|stopp|delet|terminat)ing)\b/;
function tellsOfWork(text) {
    return UNDER_WAY.test(wordsOf(text));
}
const ACHIEVED = /\b(?:ready|available|healthy|synced|synchronized|succeeded|success(?:ful)?|completed?|accepted|admitted|programmed|valid|established|reconciled|applied|deployed|installed|configured|provisioned|compliant|bound|up to date|resolved refs)$/;
/** Whether its last word names what a controller works towards. */ function tellsOfSuccess(text) {
    return ACHIEVED.test(wordsOf(text));
}


/***/ }),

/***/ 1135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _s: () => (/* binding */ supersession),
/* harmony export */   jo: () => (/* binding */ deletion),
/* harmony export */   zT: () => (/* binding */ superseded)
/* harmony export */ });
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7490);
// Checks that come before any kind's rule: is this still the object, and the revision, that the run pinned?



/** These restart the same revision. */ const RESTART_MARK = /^(kubectl\.kubernetes\.io\/restartedAt|reloader\.stakater\.com\/.*)$/;
function withoutRestarts(template) {
    const annotations = Object.entries(template?.metadata?.annotations ?? {}).filter(([name])=>!RESTART_MARK.test(name));
    return {
        ...template,
        metadata: {
            ...template?.metadata,
            annotations: Object.fromEntries(annotations)
        }
    };
}
const imagesIn = (object)=>(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .containersIn */ .Kd)(object).map(({ image })=>image);
function isReplaced(pinned, current) {
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .groupKindOf */ .zo)(current);
    if (groupKind === 'Pod') return imagesIn(pinned).join() !== imagesIn(current).join();
    // A queue may edit the template of a Job that it has yet to start.
    if (groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB */ .cJ || pinned.metadata.generation === current.metadata.generation) return false;
    const template = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .templateOf */ .kW)(pinned);
    return template !== undefined && !(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameTemplate */ .te)(withoutRestarts(template), withoutRestarts((0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .templateOf */ .kW)(current)));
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
/** Set if someone else has replaced the pod template. A change of replicas is none of that. */ function supersession(pinned, current) {
    if (!isReplaced(pinned, current)) return undefined;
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

/***/ 7293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xX: () => (/* binding */ STATELESS),
  sG: () => (/* binding */ ruleFor),
  bC: () => (/* binding */ unjudged)
});

// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
;// CONCATENATED MODULE: ./src/health/address.js
// Services and Ingresses: ready once they have an address, where one is due.


/** Some controllers serve Ingresses with no class. This long, one may still answer. */ const UNCLAIMED_WAIT_MS = 20_000;
const WAITING = 'waiting for an address';
function addressOf(object) {
    const first = object.status?.loadBalancer?.ingress?.[0];
    return first && (first.hostname ?? first.ip ?? 'an unnamed address');
}
function noAddress(object, view, remedy, field) {
    return {
        code: 'no-address',
        healing: 'usually',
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
// What extends or divides the API: CRDs, APIServices and Namespaces.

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
                healing: 'usually',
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

// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/health/workload.js
var health_workload = __webpack_require__(3572);
// EXTERNAL MODULE: ./src/health/custom/conditions.js
var custom_conditions = __webpack_require__(8467);
// EXTERNAL MODULE: ./src/health/custom/signs.js
var signs = __webpack_require__(8627);
;// CONCATENATED MODULE: ./src/health/custom/fields.js
// What a status says outside its conditions: phases, flags, errors and counters.


const TRUSTED_DEPTH = 3;
const MAX_DEPTH = 6;
const PHASE_FIELD = /\b(?:phase|state|status|health)$/;
const FLAG_FIELD = /^(?:ready|healthy|available|ready to use|pass(?:ed)?)$/;
const ERROR_FIELD = /^(?:error|(?:error|failure) (?:message|reason))$/;
/** These tell of earlier work, which a later success does not always clear. */ const PAST_FIELD = /^(?:last|previous|history)\b/;
function toneOfPhase(phase) {
    const words = (0,signs/* wordsOf */.Z9)(phase);
    if ((0,signs/* tellsOfFailure */.g1)(phase) || words === 'red') return 'trouble';
    if (/\bwarn(?:ing)?$/.test(words)) return 'mixed';
    if ((0,signs/* tellsOfWork */.Hq)(phase) || /\bnot\b|^(?:unknown|unavailable|yellow)$/.test(words)) return 'busy';
    return (0,signs/* tellsOfSuccess */.z3)(phase) || /\b(?:running|healthy|ok)\b|^(?:active|created|exists|green)$/.test(words) ? 'good' : undefined;
}
function toneOfField(name, value) {
    if (ERROR_FIELD.test(name)) return value && JSON.stringify(value) !== '{}' ? 'trouble' : undefined;
    if (typeof value === 'boolean' && FLAG_FIELD.test(name)) return value ? 'good' : 'busy';
    return typeof value === 'string' && PHASE_FIELD.test(name) ? toneOfPhase(value) : undefined;
}
/** What is in a list or deep down may be history, or a member that does not matter: at most it casts doubt. */ function signsIn(holder, path, isAside) {
    if (path.length > MAX_DEPTH) return [];
    if (Array.isArray(holder)) return holder.flatMap((item, index)=>signsIn(item, [
            ...path,
            index
        ], true));
    if (!(0,field/* isRecord */.u4)(holder)) return [];
    return Object.entries(holder).flatMap(([key, value])=>{
        const name = (0,signs/* wordsOf */.Z9)(key);
        if (PAST_FIELD.test(name) || key === 'conditions') return [];
        const tone = toneOfField(name, value);
        if (!tone) return signsIn(value, [
            ...path,
            key
        ], isAside || path.length >= TRUSTED_DEPTH);
        const isError = ERROR_FIELD.test(name);
        const text = `${(0,field/* formatPath */.jV)([
            ...path,
            key
        ])} is ${isError ? 'set' : String(value)}`;
        if (isAside) return tone === 'trouble' ? [
            {
                tone: 'mixed',
                text
            }
        ] : [];
        const sentences = isError ? [
            value,
            (0,field/* valueAt */.fK)(value, [
                'message'
            ])
        ] : [
            holder.message,
            holder.reason
        ];
        return [
            {
                tone,
                text,
                detail: sentences.find((sentence)=>typeof sentence === 'string')
            }
        ];
    });
}
/** A true Ready condition is the controller's own summary, and outranks our reading of its other fields. */ function fieldSigns(object, isSummedUp) {
    return signsIn(object.status, [
        'status'
    ], isSummedUp);
}
/** Only counters that are there: an absent one may be zero, or one that this kind does not have. */ function counterSigns({ spec, status }) {
    const desired = (0,field/* valueAt */.fK)(status, [
        'replicas'
    ]) ?? (0,field/* valueAt */.fK)(spec, [
        'replicas'
    ]);
    return [
        'ready',
        'available',
        'updated'
    ].flatMap((counter)=>{
        const reached = (0,field/* valueAt */.fK)(status, [
            `${counter}Replicas`
        ]);
        if (typeof desired !== 'number' || typeof reached !== 'number') return [];
        return [
            {
                tone: reached < desired ? 'busy' : 'good',
                text: `${reached}/${desired} replicas ${counter}`
            }
        ];
    });
}

// EXTERNAL MODULE: ./src/health/custom/freshness.js
var freshness = __webpack_require__(358);
;// CONCATENATED MODULE: ./src/health/custom/general.js
// The rule for a kind that has none of its own.







/** How long a new object waits for a status that says something. */ const FIRST_STATUS_MS = 10_000;
const NO_ANSWER = 'waiting for its controller to answer';
const MAX_DETAIL = 160;
function isSuspended(object) {
    return [
        'suspend',
        'paused'
    ].some((flag)=>(0,field/* valueAt */.fK)(object.spec, [
            flag
        ]) === true) || (0,custom_conditions/* conditionsIn */.AV)(object.status).some(({ reason })=>reason === 'ReconcilePaused');
}
function signsOf(object, generation) {
    const isSummed = (0,custom_conditions/* conditionsIn */.AV)(object.status).some(({ type })=>type === 'Ready');
    const conditions = (0,custom_conditions/* conditionSigns */.gZ)(object, generation);
    const fields = fieldSigns(object, isSummed && (0,signs/* worstOf */.hm)(conditions)?.tone === 'good');
    // Some controllers stamp a failed try on its conditions only, so these are read even while the top lags.
    const lag = (0,custom_conditions/* isEarlier */.bG)((0,field/* valueAt */.fK)(object.status, [
        'observedGeneration'
    ]), generation) ? [
        {
            tone: 'busy',
            text: health_workload/* NOT_OBSERVED */.Dm
        }
    ] : [];
    return [
        ...conditions,
        ...fields,
        ...counterSigns(object),
        ...lag
    ];
}
function healthOfSign({ tone, text, detail }) {
    if (tone === 'good') return {
        state: 'ready',
        message: text
    };
    if (tone === 'mixed') return {
        state: 'applied',
        message: text,
        warnings: [
            `It was not judged, because ${text}.`
        ]
    };
    if (tone === 'busy') {
        const said = detail?.split('\n')[0]?.slice(0, MAX_DETAIL);
        return {
            state: 'progressing',
            message: said ? `${text}: ${said}` : text
        };
    }
    return {
        state: tone === 'stalled' ? 'failed' : 'progressing',
        message: text,
        problems: [
            {
                code: 'condition-failed',
                healing: tone === 'stalled' ? 'never' : 'might',
                title: tone === 'stalled' ? 'Its controller has given up.' : 'Its controller reports a failure.',
                detail: detail ? `${text}: ${detail}` : text,
                remedy: 'Fix what it names. If this passes by itself, raise `rollout-gate/grace`; if it is no failure, say what ready means in `rollout-gate/ready-when`.'
            }
        ]
    };
}
function general_judge(object, _view, expected) {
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
    const worst = (0,signs/* worstOf */.hm)(signsOf(object, (0,freshness/* awaitedGeneration */.eZ)(object, expected)));
    if (worst && worst.tone !== 'good') return healthOfSign(worst);
    const silent = expected.hasStatus ? (0,custom_conditions/* silentParents */.Xr)(object) : [];
    if (expected.hasStatus && (!worst || silent.length > 0)) {
        const sinceChange = expected.written && silent.length > 0 ? expected.waitedMs : expected.ageMs;
        const waiting = (0,freshness/* waitBriefly */.N5)(NO_ANSWER, sinceChange ?? expected.waitedMs, FIRST_STATUS_MS);
        if (waiting) return waiting;
    }
    const warnings = silent.length > 0 ? [
        `No controller has answered for its parent ${(0,words/* listSome */.XT)(silent)}.`
    ] : undefined;
    if (!worst) {
        const message = !(0,freshness/* isBlank */.z3)(object.status) ? 'its status gives no verdict' : expected.hasStatus ? 'it has no status' : '';
        return {
            state: 'applied',
            message,
            warnings
        };
    }
    const notes = (0,freshness/* isUnconfirmed */.H0)(object, expected) ? [
        'Its status names no generation and did not change, so it may be about the earlier spec.'
    ] : undefined;
    return {
        ...healthOfSign(worst),
        warnings,
        notes
    };
}
const general = {
    judge: general_judge
};

// EXTERNAL MODULE: ./src/model/controllers/application.js
var application = __webpack_require__(2004);
// EXTERNAL MODULE: ./src/health/identity.js
var identity = __webpack_require__(1135);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/health/custom/application-status.js
// What an Application's status is about: which spec, which revision, and which objects in this cluster.




/** Kinds with pods or storage to explain, and children. Argo CD's word stands for the rest. */ const PART_KINDS = new Set([
    ...Object.keys(group_kinds/* HISTORY_KINDS */.NZ),
    group_kinds/* JOB */.cJ,
    group_kinds/* CLAIM */.tx,
    group_kinds/* APPLICATION */.zb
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
    return (0,field/* isRecord */.u4)(spec?.sourceHydrator) || isAlike((0,application/* sourcesOf */.u0)(spec), (0,application/* sourcesOf */.u0)(holder));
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
    return (0,external_node_util_.isDeepStrictEqual)((0,application/* revisionsOf */.Ow)(a), (0,application/* revisionsOf */.Ow)(b));
}
function shorten(revision) {
    return /^[\da-f]{40,}$/.test(revision) ? revision.slice(0, 7) : revision;
}
function revisionText(holder) {
    return (0,application/* revisionsOf */.Ow)(holder).map(shorten).join(', ') || 'an unknown revision';
}
function resourcesOf(app) {
    return (0,field/* itemsOf */.S3)(app.status?.resources).filter(({ hook })=>!hook);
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

;// CONCATENATED MODULE: ./src/health/custom/application-problems.js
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
    const failed = (0,field/* itemsOf */.S3)(syncResult?.resources).filter(({ status, hookPhase })=>status === 'SyncFailed' || hookPhase === 'Failed' || hookPhase === 'Error').map((resource)=>String(message).includes(`${resource.message}`) ? `Failed: ${nameOf(resource)}` : `${nameOf(resource)}: ${resource.message}`);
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

// EXTERNAL MODULE: ./src/model/controllers/argo-rollout.js
var argo_rollout = __webpack_require__(8238);
;// CONCATENATED MODULE: ./src/health/custom/argo-steps.js
// Where an Argo Rollout stands in its strategy.

function canaryStage(rollout, desired) {
    const steps = (0,argo_rollout/* stepsOf */.B_)(rollout);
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
    const activity = (0,argo_rollout/* gatingRunsOf */.kq)(rollout).some(argo_rollout/* isRunning */.W_) ? ', analysis' : '';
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
    if ((0,argo_rollout/* isFullyPromoted */.ze)(rollout)) return {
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
    const duration = (0,argo_rollout/* currentStepOf */.VI)(rollout)?.pause?.duration;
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
    const pauses = (0,argo_rollout/* pauseReasonsOf */.nC)(rollout).map((reason)=>pauseFor(reason, rollout));
    return pauses.find(({ needsPerson })=>needsPerson) ?? pauses[0];
}

;// CONCATENATED MODULE: ./src/health/custom/application.js
// An Argo CD Application, through the Kubernetes API alone.









const COMPARING = 'waiting for Argo CD to compare';
const SETTLE_MS = 3000;
function rolloutsOf(app) {
    return partsAmong(app, resourcesOf(app)).filter(({ groupKind })=>groupKind === group_kinds/* ARGO_ROLLOUT */.i1);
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
    const applied = new Set((0,field/* itemsOf */.S3)(syncResult?.resources).flatMap((one)=>one.status === 'Synced' ? nameOf(one) : []));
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
    const wasDeployed = (0,field/* itemsOf */.S3)(app.status?.history).some((entry)=>(0,application/* hasRevision */.AI)(entry, wanted));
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
    if (!(0,application/* syncsItself */.Sw)(app) && !isOurs) return {
        state: 'paused',
        message: `${message}, until someone syncs it`,
        problems: [
            AWAITS_SYNC
        ]
    };
    const isStuck = !(0,application/* syncsItself */.Sw)(app) || (needsOnlyPruning(app) ? !prune : wasSynced && !selfHeal);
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
    return (0,application/* isOperating */.eo)(app) && state?.startedAt === before?.startedAt ? {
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
    if ((0,model_object/* annotationOf */.lW)(app, application/* REFRESH */.aI) !== undefined) return {
        state: 'progressing',
        message: COMPARING
    };
    const sync = app.status?.sync;
    const last = app.status?.operationState ?? {};
    const isOurs = operation !== undefined && (0,application/* hasId */.YC)(last.operation, operation.id);
    const isRollback = operation?.command === 'rollback';
    const isWanted = revision === undefined || (0,application/* follows */.pk)(app, revision);
    if ((0,application/* isOperating */.eo)(app)) return judgeOperating(app, isWanted && !isRollback);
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
    const isAsked = isOurs || !isWanted && (0,application/* hasRevision */.AI)(last.syncResult, revision);
    if (isAsked && isReal && last.phase === 'Succeeded' && !(0,application/* syncsItself */.Sw)(app) && !isAboutThis) {
        return judgeHeldBack(app, view, last, waitedMs);
    }
    if (!isWanted && !(isOurs && isAboutThis)) return judgeOtherRevision(app, pinned, revision);
    const isSynced = sync.status === 'Synced';
    const comparing = awaitComparison(app, waitedMs, !isSynced && isAboutThis);
    if (comparing) return comparing;
    return isSynced ? byHealth(app, view, `synced to ${revisionText(sync)}`, partsAmong(app, resourcesOf(app))) : judgeOutOfSync(app, isAboutThis, isOurs && isAboutThis);
}
const application_application = {
    needs: rolloutsOf,
    judge: (app, view, expected)=>({
            ...verdict(app, view, expected),
            warnings: warningsOf(app)
        })
};

// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
;// CONCATENATED MODULE: ./src/health/deadline.js

/** For a workload that reports its progress deadline as a Deployment does. */ function deadlineOf(workload) {
    const condition = (0,model_object/* conditionOf */.rI)(workload, 'Progressing');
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

;// CONCATENATED MODULE: ./src/health/custom/argo-problems.js
// Why an Argo Rollout is degraded.




const ANALYSIS_RUN = 'AnalysisRun.argoproj.io';
function hasFailed(phase) {
    return phase === 'Failed' || phase === 'Error';
}
/** What the metrics of this revision's latest failed run measured. */ function failedMetrics(rollout, view) {
    const run = view.owned(rollout, ANALYSIS_RUN).filter(({ metadata })=>metadata.labels?.[argo_rollout/* ARGO_HASH */.RS] === rollout.status?.currentPodHash).sort((a, b)=>(a.metadata.creationTimestamp ?? '').localeCompare(b.metadata.creationTimestamp ?? '')).findLast(({ status })=>hasFailed(status?.phase));
    return (0,field/* itemsOf */.S3)(run?.status?.metricResults).filter(({ phase })=>hasFailed(phase)).map(({ name, phase, message, measurements })=>{
        const last = (0,field/* itemsOf */.S3)(measurements).findLast((measurement)=>hasFailed(measurement.phase));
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
        ...(0,argo_rollout/* gatingRunsOf */.kq)(rollout),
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
function failureOf(rollout, view) {
    if (rollout.status?.abort || abortMessageOf(rollout) !== undefined) return abortProblem(rollout, view);
    const deadline = deadlineOf(rollout);
    if (deadline || rollout.status?.phase !== 'Degraded') return deadline;
    return {
        code: 'degraded',
        healing: 'might',
        title: 'Argo Rollouts calls it degraded.',
        detail: rollout.status.message,
        remedy: "Look at its events and at the controller's log."
    };
}

;// CONCATENATED MODULE: ./src/health/custom/pause.js


/** A pause can end a run green, so it does not count while a new pod is unready: that one may be crashing. */ function pausedOnceReady(groups) {
    return (0,pods/* podsIn */.Y4)(groups, 'new').every((pod)=>(0,pods/* isReady */.i_)(pod) || (0,model_object/* isDeleting */.p8)(pod) || (0,pods/* hasEnded */.hY)(pod)) ? 'paused' : 'progressing';
}

;// CONCATENATED MODULE: ./src/health/custom/argo-rollout.js
// An Argo Rollout: canary or blue-green.











const RETRY_MS = 30_000;
function needs(rollout) {
    const analyses = /analysis/i.test(JSON.stringify(rollout.spec?.strategy ?? {}));
    return [
        ...(0,health_workload/* selected */.wH)(rollout, group_kinds/* REPLICA_SET */.ew, 'Pod'),
        ...[
            (0,argo_rollout/* templateSourceOf */.rA)(rollout) ?? []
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
    return set.metadata.labels?.[argo_rollout/* ARGO_HASH */.RS];
}
/** A change to the referenced workload does not raise the Rollout's generation. */ function lagsTemplateSource(rollout, view) {
    const ref = (0,argo_rollout/* templateSourceOf */.rA)(rollout);
    const seen = rollout.status?.workloadObservedGeneration;
    if (!ref || seen === undefined) return false;
    const generation = view.get(ref)?.metadata.generation ?? (0,model_object/* annotationOf */.lW)(rollout, 'rollout.argoproj.io/workload-generation');
    return Number(seen) < Number(generation);
}
/** When replicas and template change at once, the first pass stamps the new generation on the old status. */ function lagsReplicaSets(rollout, view) {
    const revisionOf = (set)=>Number((0,model_object/* annotationOf */.lW)(set, argo_rollout/* ARGO_REVISION */.AD) ?? 0);
    const sets = view.owned(rollout, group_kinds/* REPLICA_SET */.ew);
    const current = sets.find((set)=>hashOf(set) === rollout.status?.currentPodHash);
    return sets.some((set)=>!current || revisionOf(set) > revisionOf(current));
}
/** The same, before the new ReplicaSet shows. Some edits keep the hash, so this is only a short doubt. */ function keepsOldHash(rollout, view) {
    const before = view.initial(rollout);
    return before !== undefined && before.status?.currentPodHash === rollout.status?.currentPodHash && !(0,external_node_util_.isDeepStrictEqual)(before.spec?.template, rollout.spec?.template);
}
function groupsOf(rollout, view, newHash) {
    const isMidway = !(0,argo_rollout/* isFullyPromoted */.ze)(rollout);
    return (0,health_workload/* groupsByReplicaSet */.uA)(rollout, view, (set)=>newHash !== undefined && hashOf(set) === newHash).map((group)=>isMidway && group.owner && hashOf(group.owner) === (0,argo_rollout/* stableHashOf */.Lk)(rollout) ? {
            ...group,
            name: `${group.name} (stable)`
        } : group);
}
function readyPods(rollout, view, groups, byStatus) {
    const canCount = view.sees('Pod', rollout.metadata.namespace) && groups.some(({ isNew })=>isNew);
    return canCount ? (0,pods/* podsIn */.Y4)(groups, 'new').filter(pods/* isReady */.i_).length : Math.max(0, byStatus);
}
/** After our own abort, the revision to await is the stable one. */ function argo_rollout_judgeAbort(rollout, view) {
    const { abort, availableReplicas = 0, updatedReplicas = 0 } = rollout.status ?? {};
    if (!abort) return (0,identity/* superseded */.zT)('the abort was undone, or came too late');
    const desired = rollout.spec?.replicas ?? 1;
    const groups = groupsOf(rollout, view, (0,argo_rollout/* stableHashOf */.Lk)(rollout));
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
    if (!(0,argo_rollout/* isFullyPromoted */.ze)(rollout)) return false;
    if (phase) return phase === 'Healthy';
    if (spec?.restartAt !== status.restartedAt || updatedReplicas < desired || availableReplicas < updatedReplicas) {
        return false;
    }
    if (spec?.strategy?.blueGreen) return status.blueGreen?.activeSelector === status.currentPodHash;
    return spec?.strategy?.canary?.trafficRouting !== undefined || replicas <= updatedReplicas;
}
function awaitController(rollout, view, { operation, waitedMs }) {
    if (lagsTemplateSource(rollout, view) || lagsReplicaSets(rollout, view)) {
        return {
            state: 'progressing',
            message: health_workload/* NOT_OBSERVED */.Dm
        };
    }
    if (keepsOldHash(rollout, view) && waitedMs < freshness/* REACTION_MS */.jw) return (0,freshness/* waitBriefly */.N5)(health_workload/* NOT_OBSERVED */.Dm, waitedMs, freshness/* REACTION_MS */.jw);
    const isRetrying = operation?.command === 'retry' && !rollout.status?.abort && abortMessageOf(rollout) !== undefined;
    return isRetrying ? (0,freshness/* waitBriefly */.N5)('waiting for its controller to retry', waitedMs, RETRY_MS) : undefined;
}
function argo_rollout_judge(rollout, view, expected) {
    const held = (health)=>({
            ...health,
            groups: groupsOf(rollout, view, undefined)
        });
    if (!(0,argo_rollout/* hasObserved */.XK)(rollout)) return held({
        state: 'progressing',
        message: health_workload/* NOT_OBSERVED */.Dm
    });
    // No ReplicaSet is made for an invalid spec, so its hash proves nothing.
    const invalid = invalidSpecOf(rollout);
    if (invalid) return held({
        state: 'progressing',
        message: 'its spec is invalid',
        problems: [
            invalid
        ]
    });
    const waiting = awaitController(rollout, view, expected);
    if (waiting) return held(waiting);
    if (expected.operation?.command === 'abort') return argo_rollout_judgeAbort(rollout, view);
    const { currentPodHash, currentStepIndex, replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = rollout.status ?? {};
    const groups = groupsOf(rollout, view, currentPodHash);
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
    judge: argo_rollout_judge
};

// EXTERNAL MODULE: ./src/model/duration.js
var duration = __webpack_require__(6130);
;// CONCATENATED MODULE: ./src/health/custom/flagger.js
// A Flagger Canary. Its generation does not change on a release, and it notices one only at its next tick.






const DEFAULT_INTERVAL_MS = 60_000;
function targetOf(canary) {
    return (0,model_object/* workloadNamed */.hE)(canary, canary.spec?.targetRef);
}
/** The target's pod template changed during this run, and the status is still about the one before. */ function lagsTarget(canary, view, pinned) {
    const ref = targetOf(canary);
    const target = ref && view.get(ref);
    const before = target && view.initial(target);
    if (!before || (0,external_node_util_.isDeepStrictEqual)((0,field/* valueAt */.fK)(before.spec, [
        'template'
    ]), (0,field/* valueAt */.fK)(target.spec, [
        'template'
    ]))) return false;
    const earlier = (view.initial(canary) ?? pinned).status?.lastAppliedSpec;
    return earlier !== undefined && earlier === canary.status?.lastAppliedSpec;
}
function flagger_judge(canary, view, { pinned, waitedMs }) {
    const { phase, canaryWeight = 0, iterations = 0 } = canary.status ?? {};
    if (canary.spec?.suspend) return {
        state: 'paused',
        message: 'paused by spec.suspend'
    };
    if (!phase) return {
        state: 'progressing',
        message: NO_ANSWER
    };
    if (phase === 'Waiting' || phase === 'WaitingPromotion') return {
        state: 'paused',
        message: 'waiting for approval'
    };
    if (![
        'Initialized',
        'Succeeded',
        'Failed'
    ].includes(phase)) {
        const message = `${String(phase).toLowerCase()}${canaryWeight ? `, weight ${canaryWeight}%` : ''}`;
        return {
            state: 'progressing',
            message,
            progress: canaryWeight + iterations
        };
    }
    if (lagsTarget(canary, view, pinned)) {
        // Flagger starts no analysis for a return to the promoted template, so this wait needs an end.
        const interval = (0,duration/* parseDuration */.E)(String(canary.spec?.analysis?.interval)) ?? DEFAULT_INTERVAL_MS;
        return (0,freshness/* waitBriefly */.N5)('waiting for Flagger to see the change', waitedMs, 2 * interval + freshness/* REACTION_MS */.jw) ?? {
            state: 'applied',
            message: 'no analysis began',
            warnings: [
                'Its target changed, but Flagger began no analysis within two intervals.'
            ]
        };
    }
    if (phase !== 'Failed') return {
        state: 'ready',
        message: phase.toLowerCase()
    };
    return {
        state: 'failed',
        message: 'analysis failed',
        problems: [
            {
                code: 'analysis-failed',
                healing: 'never',
                title: 'The canary failed its analysis, and Flagger went back to the primary.',
                detail: (0,model_object/* conditionOf */.rI)(canary, 'Promoted')?.message,
                remedy: "The Canary's events name the failed check. Deploy a fix: Flagger does not try the same template again.",
                field: [
                    'spec',
                    'analysis'
                ]
            }
        ]
    };
}
const flaggerCanary = {
    needs: (canary)=>[
            targetOf(canary) ?? []
        ].flat(),
    judge: flagger_judge
};

// EXTERNAL MODULE: ./src/model/controllers/kruise.js
var kruise = __webpack_require__(6719);
;// CONCATENATED MODULE: ./src/health/custom/kruise-rollout.js
// A Kruise Rollout. It has no failed phase: a bad release shows in its workload's pods.



const NOT_SEEN = 'waiting for Kruise to see the change';
/** How many pods of `total` a number or a percentage means. Only 100% means all of several. */ function podsAt(share, total) {
    if (typeof share !== 'string' || !share.endsWith('%')) return Math.min(Number(share) || 0, total);
    const pods = Math.min(Math.ceil(total * parseFloat(share) / 100) || 0, total);
    return share !== '100%' && total > 1 ? Math.min(pods, total - 1) : pods;
}
function currentStepOf(rollout) {
    return (0,kruise/* kruiseStepsOf */.WQ)(rollout)[((0,kruise/* stepStatusOf */.SC)(rollout).currentStepIndex ?? 0) - 1];
}
function shareOf(step) {
    return step?.replicas ?? (step?.weight === undefined ? undefined : `${step.weight}%`);
}
/** Where a release stands, for a Rollout whose phase is `Progressing`. */ function releaseHealth(rollout) {
    const reason = (0,model_object/* conditionOf */.rI)(rollout, 'Progressing')?.reason;
    if (reason === 'Initializing') return {
        state: 'progressing',
        message: 'starting the release'
    };
    if (reason === 'Cancelling') return {
        state: 'progressing',
        message: 'cancelling the release'
    };
    if (reason === 'Finalising') return {
        state: 'progressing',
        message: 'finishing the release'
    };
    const { currentStepIndex: progress = 0, currentStepState } = (0,kruise/* stepStatusOf */.SC)(rollout);
    const total = (0,kruise/* kruiseStepsOf */.WQ)(rollout).length;
    const at = (state, what = '')=>({
            state,
            message: `step ${progress}/${total}${what && `, ${what}`}`,
            progress
        });
    if (rollout.spec?.strategy?.paused) return at('paused', 'paused by spec.strategy.paused');
    const step = currentStepOf(rollout);
    const passesAtOnce = progress === total && shareOf(step) === '100%' && !rollout.spec?.strategy?.blueGreen;
    if (currentStepState !== 'StepPaused' || passesAtOnce) return at('progressing');
    const duration = step?.pause?.duration;
    return duration === undefined ? at('paused', 'paused until promoted') : at('progressing', `pausing for ${duration}s`);
}
const kruiseRollout = {
    needs: (rollout)=>[
            (0,kruise/* workloadOf */.Rc)(rollout) ?? []
        ].flat(),
    judge (rollout, view, { pinned }) {
        if (!rollout.status?.phase || !(0,model_object/* isObserved */.XJ)(rollout)) return {
            state: 'progressing',
            message: health_workload/* NOT_OBSERVED */.Dm
        };
        if (!(0,kruise/* isManaging */.v9)(rollout)) {
            return {
                state: 'applied',
                message: 'disabled',
                notes: [
                    'It is disabled, so its workload rolls out in one go.'
                ]
            };
        }
        const { phase, message = phase } = rollout.status;
        const ref = (0,kruise/* workloadOf */.Rc)(rollout);
        const workload = ref && view.get(ref);
        // Healthy can come before the pods are done, so a release that we saw ends with its workload.
        const sawRelease = [
            phase,
            pinned.status?.phase
        ].includes('Progressing') || (0,kruise/* isMidRelease */.Ie)(workload);
        const parts = ref && sawRelease ? [
            ref
        ] : undefined;
        if (workload && (0,kruise/* isMidRelease */.Ie)(workload) && (phase === 'Healthy' || !(0,kruise/* hasSeen */.yC)(rollout, workload))) {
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

;// CONCATENATED MODULE: ./src/health/custom/kruise-workloads.js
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
/** A feature gate shortens the pods' label to what follows the last hyphen. */ function kruise_workloads_groupsOf(workload, view) {
    const short = (hash)=>String(hash).replace(/.*-/, '');
    const wanted = short(workload.status?.updateRevision ?? workload.status?.daemonSetHash);
    return (0,health_workload/* groupsByRevision */.XZ)(workload, view, (hash)=>(0,model_object/* isObserved */.XJ)(workload) && short(hash) === wanted);
}
function problemsOf(workload) {
    const refusals = (0,model_object/* conditionsOf */.yb)(workload).filter(({ type, status })=>status === 'True' && /^Failed(?:Scale|Update|CreatePod|UpdatePod)$/.test(type)).map(({ type, message })=>({
            code: 'pod-creation-failed',
            key: type,
            healing: 'might',
            title: 'Kruise cannot create or update its pods.',
            detail: message,
            remedy: 'Fix what the API server refuses.'
        }));
    return [
        deadlineOf(workload) ?? [],
        refusals
    ].flat();
}
function kruise_workloads_judge(workload, view, { desired, total, updated, available }) {
    const groups = kruise_workloads_groupsOf(workload, view);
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
    const problems = problemsOf(workload);
    const state = problems.some(({ healing })=>healing === 'never') ? 'failed' : 'progressing';
    const warnings = selector ? [
        'Its update has a node selector, and the pods of other nodes stay old.'
    ] : undefined;
    return {
        state,
        message,
        groups,
        problems,
        warnings
    };
}
function ruleOf(countsOf) {
    return {
        needs: (workload)=>(0,health_workload/* selected */.wH)(workload, 'Pod'),
        judge: (workload, view)=>kruise_workloads_judge(workload, view, countsOf(workload))
    };
}
const kruiseReplicas = ruleOf(replicaCounts);
const kruiseDaemonSet = ruleOf(nodeCounts);

;// CONCATENATED MODULE: ./src/health/custom/projects.js
// Kinds of well-known projects for which the general rule would be wrong.




/** For a kind whose controller always writes that condition: silence is not success, and nor are its other conditions. */ function answeredBy(type) {
    return {
        judge (object, view, expected) {
            const health = general.judge(object, view, expected);
            const isAnswered = (0,custom_conditions/* conditionsIn */.AV)(object.status).some((condition)=>condition.type === type);
            if (isAnswered || health.problems || isSuspended(object)) return health;
            return (0,freshness/* waitBriefly */.N5)(NO_ANSWER, expected.waitedMs, FIRST_STATUS_MS) ?? {
                state: 'progressing',
                message: NO_ANSWER,
                problems: [
                    {
                        code: 'no-controller',
                        healing: 'might',
                        title: `No controller has given it a \`${type}\` condition.`,
                        remedy: 'Check that its controller runs and watches this namespace, or set `rollout-gate/wait: "false"`.'
                    }
                ]
            };
        }
    };
}
/** Flux does not reconcile a repository of type `oci`. */ const helmRepository = {
    judge: (object, view, expected)=>(0,field/* valueAt */.fK)(object.spec, [
            'type'
        ]) === 'oci' ? {
            state: 'applied',
            message: ''
        } : answeredBy('Ready').judge(object, view, expected)
};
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
        const tone = /^(?:succe|completed)/i.test(phase) ? 'good' : /^(?:failed|error)$/i.test(phase) ? 'stalled' : 'busy';
        return healthOfSign({
            tone,
            text,
            detail: typeof message === 'string' ? message : undefined
        });
    }
};

;// CONCATENATED MODULE: ./src/health/custom/under-kruise.js
// A workload whose release a Kruise Rollout may be staging. Its own status then means little.








function interestsOf(workload) {
    if (!(0,kruise/* isMarkedByKruise */.Hy)(workload)) return [];
    const { namespace, name } = workload.metadata;
    const canary = {
        groupKind: group_kinds/* DEPLOYMENT */.uH,
        namespace,
        selector: {
            matchLabels: {
                [kruise/* KRUISE */.ge.canaryOf]: name
            }
        }
    };
    const mayHaveCanary = (0,model_object/* groupKindOf */.zo)(workload) === group_kinds/* DEPLOYMENT */.uH && (0,kruise/* isMidRelease */.Ie)(workload);
    return [
        {
            groupKind: group_kinds/* KRUISE_ROLLOUT */.Oo,
            namespace
        },
        ...mayHaveCanary ? [
            canary
        ] : []
    ];
}
/** In the canary style, the new pods belong to a second Deployment, whose pod metadata may be patched. */ function canariesOf(workload, view) {
    if ((0,model_object/* groupKindOf */.zo)(workload) !== group_kinds/* DEPLOYMENT */.uH) return [];
    return view.list(group_kinds/* DEPLOYMENT */.uH, workload.metadata.namespace).filter(({ metadata, spec })=>metadata.labels?.[kruise/* KRUISE */.ge.canaryOf] === workload.metadata.name && (0,pods/* isSameTemplate */.te)({
            spec: spec?.template.spec
        }, {
            spec: workload.spec?.template.spec
        }));
}
function podsText(workload, rollout, groups) {
    const extra = (0,kruise/* jsonAnnotation */["if"])(workload, kruise/* KRUISE */.ge.extraStatus);
    const share = (0,kruise/* jsonAnnotation */["if"])(workload, kruise/* KRUISE */.ge.strategy).partition ?? shareOf(rollout && currentStepOf(rollout));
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
        ...canaries.filter(model_object/* isObserved */.XJ).flatMap((canary)=>deadlineOf(canary) ?? []),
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
        problems
    };
}
/** Whether this run put the stable template back, so that a cancelled release is what it asked for. */ function isOurRevert(workload, view, { written, operation }) {
    const isUndo = operation?.command === 'abort' || operation?.command === 'rollback';
    return isUndo || written && (0,kruise/* isMidRelease */.Ie)(view.initial(workload));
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
function under_kruise_judge(workload, view, expected, own) {
    const { namespace } = workload.metadata;
    const rollout = (0,kruise/* rolloutOf */.Zb)(workload, view.list(group_kinds/* KRUISE_ROLLOUT */.Oo, namespace));
    const waiting = (message)=>duringRelease(workload, view, own, {
            state: 'progressing',
            message
        }, rollout);
    // The mark goes at the start of finalising, while the workload is still paused.
    const began = (0,kruise/* isMidRelease */.Ie)(expected.pinned) || (0,kruise/* isMidRelease */.Ie)(workload);
    if (began && !view.sees(group_kinds/* KRUISE_ROLLOUT */.Oo, namespace)) {
        if (!(0,kruise/* isMidRelease */.Ie)(workload) && own.state !== 'paused') return own;
        const warnings = [
            'Its Kruise Rollout cannot be read, so a pause for approval looks like progress.'
        ];
        return {
            ...waiting('released by Kruise'),
            warnings
        };
    }
    if (!rollout || !(0,kruise/* isManaging */.v9)(rollout)) return (0,kruise/* isMidRelease */.Ie)(workload) ? waiting('waiting for Kruise to let go') : own;
    const isReleasing = rollout.status?.phase === 'Progressing';
    // After an update that bypassed Kruise, the generation that it has seen can stay old for good.
    const isFresh = (0,model_object/* isObserved */.XJ)(rollout) && (!began || (0,kruise/* hasSeen */.yC)(rollout, expected.pinned));
    if (isReleasing && isFresh) return duringRelease(workload, view, own, releaseHealth(rollout), rollout);
    if (isReleasing || (0,kruise/* isMidRelease */.Ie)(workload) || began && !isFresh) return waiting(NOT_SEEN);
    if (!began) return own;
    if ((0,model_object/* conditionOf */.rI)(rollout, 'Succeeded')?.status === 'False' && !isOurRevert(workload, view, expected)) {
        return cancelled(rollout, own);
    }
    return own.state === 'paused' ? {
        ...own,
        state: 'progressing',
        message: 'finishing the release'
    } : own;
}
/** A workload that bears no mark of Kruise's is judged by `rule` alone, and costs no request. */ function underKruise(rule) {
    return {
        needs: (workload, view)=>[
                ...rule.needs?.(workload, view) ?? [],
                ...interestsOf(workload)
            ],
        judge (workload, view, expected) {
            const own = rule.judge(workload, view, expected);
            const isMarked = (0,kruise/* isMarkedByKruise */.Hy)(workload) || (0,kruise/* isMarkedByKruise */.Hy)(expected.pinned);
            return isMarked ? under_kruise_judge(workload, view, expected, own) : own;
        }
    };
}

;// CONCATENATED MODULE: ./src/health/custom/rules.js
// Which rule judges which custom kind. Any other gets the general one.








const ready = answeredBy('Ready');
const CUSTOM_RULES = {
    [group_kinds/* APPLICATION */.zb]: application_application,
    [group_kinds/* ARGO_ROLLOUT */.i1]: argoRollout,
    'AnalysisRun.argoproj.io': runToEnd,
    'Experiment.argoproj.io': runToEnd,
    'Workflow.argoproj.io': runToEnd,
    [group_kinds/* KRUISE_ROLLOUT */.Oo]: kruiseRollout,
    'CloneSet.apps.kruise.io': underKruise(kruiseReplicas),
    'StatefulSet.apps.kruise.io': underKruise(kruiseReplicas),
    'DaemonSet.apps.kruise.io': underKruise(kruiseDaemonSet),
    'BroadcastJob.apps.kruise.io': runToEnd,
    'Canary.flagger.app': flaggerCanary,
    'Certificate.cert-manager.io': ready,
    'Issuer.cert-manager.io': ready,
    'ClusterIssuer.cert-manager.io': ready,
    'ExternalSecret.external-secrets.io': ready,
    'PushSecret.external-secrets.io': ready,
    'HelmRepository.source.toolkit.fluxcd.io': helmRepository,
    'Service.serving.knative.dev': ready,
    'ScaledObject.keda.sh': ready,
    'ScaledJob.keda.sh': ready,
    'Prometheus.monitoring.coreos.com': answeredBy('Available'),
    'Alertmanager.monitoring.coreos.com': answeredBy('Available')
};

;// CONCATENATED MODULE: ./src/health/daemon-set.js





function daemon_set_groupsOf(object, view) {
    const generation = (0,model_object/* annotationOf */.lW)(object, 'deprecated.daemonset.template.generation');
    // After a return to an earlier template, its surviving pods are new again, though their generation is not.
    const hashes = view.owned(object, group_kinds/* CONTROLLER_REVISION */.Fx).filter(({ data })=>(0,pods/* isSameTemplate */.te)(data?.spec?.template, object.spec?.template)).map((revision)=>revision.metadata.labels?.['controller-revision-hash']);
    const isNew = (hash, pod)=>hashes.includes(hash) || pod.metadata.labels?.['pod-template-generation'] === generation;
    return (0,health_workload/* groupsByRevision */.XZ)(object, view, (hash, pod)=>(0,model_object/* isObserved */.XJ)(object) && isNew(hash, pod));
}
function daemon_set_judge(object, view, { observed }) {
    const groups = daemon_set_groupsOf(object, view);
    if (!(0,model_object/* isObserved */.XJ)(object) || !object.status) return {
        state: 'progressing',
        message: health_workload/* NOT_OBSERVED */.Dm,
        groups
    };
    const { desiredNumberScheduled: nodes, currentNumberScheduled, updatedNumberScheduled: updated = 0, numberAvailable = 0 } = object.status;
    const old = currentNumberScheduled - updated;
    const onDelete = object.spec?.updateStrategy?.type === 'OnDelete';
    const starting = (0,pods/* podsIn */.Y4)(groups, 'new').filter((pod)=>!(0,pods/* isReady */.i_)(pod));
    // In a growing cluster the target would never stop moving.
    const joined = starting.some(pods/* restartsOf */.wN) ? 0 : Math.max(0, nodes - (observed?.status?.desiredNumberScheduled || nodes));
    const due = nodes - joined - (onDelete ? old : 0);
    const byStatus = Math.max(0, Math.min(updated, numberAvailable - old));
    const ready = view.sees(group_kinds/* CONTROLLER_REVISION */.Fx, object.metadata.namespace) ? (0,health_workload/* readyNewPods */.C7)(object, view, groups, byStatus) : byStatus;
    const message = (0,health_workload/* podMessage */.Ft)(ready, due, old);
    if (old > 0 && !onDelete || updated < due || ready < due || numberAvailable < due) {
        return {
            state: 'progressing',
            message,
            groups
        };
    }
    const notes = [
        ...(0,health_workload/* leftInPlace */.M2)(old),
        ...joined > 0 ? [
            `${(0,words/* count */.U9)(joined, 'node')} joined during the rollout, and their pods were not awaited.`
        ] : []
    ];
    return {
        state: 'ready',
        message,
        groups,
        notes,
        warnings: nodes === 0 ? [
            'It matches no node, so no pod was run.'
        ] : []
    };
}
const daemonSet = {
    needs: (object)=>(0,health_workload/* selected */.wH)(object, group_kinds/* CONTROLLER_REVISION */.Fx, 'Pod'),
    judge: daemon_set_judge
};

;// CONCATENATED MODULE: ./src/health/deployment.js





/** Whether the deadline's message names a ReplicaSet that is not the new one. */ function isOfOldSet(object, view, groups, message = '') {
    const named = /^ReplicaSet "(.+?)"/.exec(message)?.[1];
    if (!named || !view.sees(group_kinds/* REPLICA_SET */.ew, object.metadata.namespace)) return false;
    return !groups.some((group)=>group.isNew && group.owner?.metadata.name === named);
}
function deadlineProblem(object, view, groups, pinned) {
    const problem = deadlineOf(object);
    if (!problem || isOfOldSet(object, view, groups, problem.detail)) return undefined;
    const [before, now] = [
        (0,model_object/* conditionOf */.rI)(pinned, 'Progressing'),
        (0,model_object/* conditionOf */.rI)(object, 'Progressing')
    ];
    // An earlier attempt's deadline stays until a pod turns ready, though this run may have brought the cure.
    const isOld = before?.reason === now?.reason && before?.lastUpdateTime === now?.lastUpdateTime;
    const startedAnew = (0,pods/* podsIn */.Y4)(groups, 'new').some((pod)=>{
        const initial = view.initial(pod);
        return !(0,pods/* isReady */.i_)(pod) && (!initial || initial.status?.phase !== pod.status?.phase || (0,pods/* restartsOf */.wN)(initial) < (0,pods/* restartsOf */.wN)(pod));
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
    const groups = (0,health_workload/* groupsByReplicaSet */.uA)(object, view, (set)=>observed && (0,pods/* isSameTemplate */.te)(set.spec?.template, object.spec?.template));
    if (!observed) return {
        state: 'progressing',
        message: health_workload/* NOT_OBSERVED */.Dm,
        groups
    };
    const desired = object.spec?.replicas ?? 1;
    const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = object.status ?? {};
    const old = replicas - updatedReplicas;
    const byStatus = Math.max(0, Math.min(updatedReplicas, availableReplicas - old));
    const ready = view.sees(group_kinds/* REPLICA_SET */.ew, object.metadata.namespace) ? (0,health_workload/* readyNewPods */.C7)(object, view, groups, byStatus) : byStatus;
    const message = (0,health_workload/* podMessage */.Ft)(ready, desired, old);
    if (old === 0 && updatedReplicas === desired && availableReplicas >= desired && ready >= desired) {
        return desired === 0 ? (0,health_workload/* scaledToZero */.KE)(groups) : {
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
    needs: (object)=>(0,health_workload/* selected */.wH)(object, group_kinds/* REPLICA_SET */.ew, 'Pod'),
    judge: deployment_judge
};

;// CONCATENATED MODULE: ./src/health/job.js


function job_failureOf(job) {
    return (0,model_object/* conditionsOf */.yb)(job).find(({ type, status })=>status === 'True' && (type === 'Failed' || type === 'FailureTarget'));
}
function job_needs(job) {
    if (job.spec?.manualSelector) return (0,health_workload/* selected */.wH)(job, 'Pod');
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
            name: (0,model_object/* labelOf */.Wy)(job),
            isNew: true,
            pods: (0,health_workload/* podsOf */.EB)(job, view)
        }
    ];
    const failure = job_failureOf(job);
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
    needs: job_needs,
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
            name: (0,model_object/* labelOf */.Wy)(object),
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
    // A pod that is not restarted, and has no way to say that it serves, is a task: only its end tells.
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

;// CONCATENATED MODULE: ./src/health/replica-set.js


function replica_set_judge(object, view, { written }) {
    const pods = (0,health_workload/* podsOf */.EB)(object, view);
    const groups = [
        {
            name: (0,model_object/* labelOf */.Wy)(object),
            isNew: (0,model_object/* isObserved */.XJ)(object),
            pods
        }
    ];
    if (!(0,model_object/* isObserved */.XJ)(object)) return {
        state: 'progressing',
        message: health_workload/* NOT_OBSERVED */.Dm,
        groups
    };
    const desired = object.spec?.replicas ?? 1;
    const { replicas = 0, availableReplicas = 0 } = object.status ?? {};
    const ready = (0,health_workload/* readyNewPods */.C7)(object, view, groups, availableReplicas);
    const done = replicas === desired && availableReplicas >= desired && ready >= desired;
    const keptPods = written && (object.metadata.generation ?? 1) > 1 && pods.some((pod)=>view.initial(pod));
    const notes = keptPods ? [
        `A ${object.kind} does not replace its pods when its template changes.`
    ] : [];
    return {
        state: done ? 'ready' : 'progressing',
        message: `${ready}/${desired} pods ready`,
        groups,
        notes
    };
}
const replicaSet = {
    needs: (object)=>(0,health_workload/* selected */.wH)(object, 'Pod'),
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
    const groups = (0,health_workload/* groupsByRevision */.XZ)(object, view, (hash)=>observed && hash === object.status?.updateRevision);
    if (!observed) return {
        state: 'progressing',
        message: health_workload/* NOT_OBSERVED */.Dm,
        groups
    };
    const desired = object.spec?.replicas ?? 1;
    const { replicas = 0, updatedReplicas = 0, readyReplicas = 0, availableReplicas = readyReplicas } = object.status ?? {};
    const onDelete = object.spec?.updateStrategy?.type === 'OnDelete';
    const partition = onDelete ? desired : object.spec?.updateStrategy?.rollingUpdate?.partition ?? 0;
    const due = Math.max(desired - partition, Math.min(updatedReplicas, desired));
    const old = replicas - updatedReplicas;
    const ready = (0,health_workload/* readyNewPods */.C7)(object, view, groups, Math.max(0, readyReplicas - old));
    const message = (0,health_workload/* podMessage */.Ft)(ready, due, old);
    // Old pods that the strategy leaves in place are not this release's to heal.
    const unreadyOld = (0,health_workload/* runningOldPods */.b$)(groups).filter((pod)=>!(0,pods/* isReady */.i_)(pod)).length;
    if (replicas !== desired || updatedReplicas < due || ready < due || availableReplicas + unreadyOld < desired) {
        return {
            state: 'progressing',
            message,
            groups
        };
    }
    if (desired === 0) return (0,health_workload/* scaledToZero */.KE)(groups);
    const limit = onDelete ? undefined : partition;
    const warnings = (0,health_workload/* leftInPlace */.M2)(unreadyOld, limit, 'not ready and left as is');
    return {
        state: 'ready',
        message,
        groups,
        notes: (0,health_workload/* leftInPlace */.M2)(old, limit),
        warnings
    };
}
const statefulSet = {
    needs: (object)=>(0,health_workload/* selected */.wH)(object, 'Pod'),
    judge: stateful_set_judge
};

;// CONCATENATED MODULE: ./src/health/rules.js
// Which rule judges which kind.














const RULES = {
    [group_kinds/* DEPLOYMENT */.uH]: underKruise(deployment),
    [group_kinds/* STATEFUL_SET */.cw]: underKruise(statefulSet),
    [group_kinds/* DAEMON_SET */.E2]: underKruise(daemonSet),
    [group_kinds/* REPLICA_SET */.ew]: replicaSet,
    ReplicationController: replicationController,
    [group_kinds/* JOB */.cJ]: job,
    [group_kinds/* CRON_JOB */.fx]: cronJob,
    Pod: pod,
    [group_kinds/* CLAIM */.tx]: claim,
    Service: service,
    [group_kinds/* INGRESS */.kf]: ingress,
    [group_kinds/* CRD */.mm]: crd,
    'APIService.apiregistration.k8s.io': apiService,
    Namespace: namespace,
    ...CUSTOM_RULES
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
function ruleFor(object) {
    return RULES[(0,model_object/* groupKindOf */.zo)(object)] ?? ((0,model_object/* isBuiltIn */.qi)(object) ? STATELESS : general);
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
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7490);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9377);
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
    return view.owned(workload, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .REPLICA_SET */ .ew).map((set)=>({
            name: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(set),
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
/** New pods that are ready: counted where pods can be seen, so that a lagging status proves nothing. */ function readyNewPods(workload, view, groups, byStatus) {
    return view.sees('Pod', workload.metadata.namespace) ? (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .podsIn */ .Y4)(groups, 'new').filter(_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .isReady */ .i_).length : byStatus;
}
function runningOldPods(groups) {
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .podsIn */ .Y4)(groups, 'old').filter((pod)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .isDeleting */ .p8)(pod) && !(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .hasEnded */ .hY)(pod));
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
        `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(pods, 'old pod')} ${state}, because ${why}.`
    ] : [];
}
/** `2/3 new pods ready, 1 old` */ function podMessage(ready, desired, old) {
    return `${ready}/${desired} new pods ready${old > 0 ? `, ${old} old` : ''}`;
}


/***/ }),

/***/ 5513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isSecret),
/* harmony export */   g: () => (/* binding */ checkObject)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _removed_apis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8389);
/* harmony import */ var _scalars_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(426);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1484);
// What can be wrong with an object before any cluster has seen it.




const API_VERSION = /^([a-z\d][a-z\d.-]*\/)?[a-z\d][a-z\d-]*$/i;
const KIND = /^[a-z][a-z\d-]*$/i;
/** What would change the path of a request. */ const NOT_A_SEGMENT = /^\.\.?$|[/%]/;
const MOST_FLAWS = 100;
function isMissing(value) {
    return value === undefined || value === null || value === '';
}
function wrongType(path, value, wanted) {
    const found = Array.isArray(value) ? 'list' : (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value) ? 'mapping' : typeof value;
    const remedy = wanted === 'a string' ? 'Put the value in quotes.' : 'Write it as indented `key: value` lines.';
    return {
        path,
        title: `\`${(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(path)}\` is a ${found}, and must be ${wanted}.`,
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
        const removal = (0,_removed_apis_js__WEBPACK_IMPORTED_MODULE_0__/* .explainRemoval */ .i)(apiVersion, kind, _removed_apis_js__WEBPACK_IMPORTED_MODULE_0__/* .LONG_GONE */ .n);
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
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(map)) return yield wrongType(path, map, 'a mapping');
    for (const [key, value] of Object.entries(map)){
        if (value !== null && typeof value !== 'string') yield wrongType([
            ...path,
            key
        ], value, 'a string');
    }
}
function* checkMetadata(metadata) {
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(metadata)) return yield wrongType([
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
            ..._syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .UNRENDERED */ .NP
        };
        else if (NOT_A_SEGMENT.test(value)) {
            yield {
                path,
                title: `\`${(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(path)}\` is not valid.`,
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
/** The server would refuse these too, but might quote the value. */ function* checkSecret({ data, stringData }) {
    yield* checkStrings(data, [
        'data'
    ]);
    yield* checkStrings(stringData, [
        'stringData'
    ]);
    for (const [key, value] of Object.entries((0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(data) ? data : {})){
        if (typeof value !== 'string' || (0,_scalars_js__WEBPACK_IMPORTED_MODULE_1__/* .isBase64 */ .Q2)(value)) continue;
        const title = `\`${(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)([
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
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(sops) && 'mac' in sops && !(typeof apiVersion === 'string' && /^[a-z\d-]+\./.test(apiVersion));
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
    if (isSecret(object)) yield* checkSecret(object);
}
/** No cause quotes a value. */ function checkObject(object, locate) {
    const { kind, metadata } = object;
    const name = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(metadata) ? metadata.name : undefined;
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

/***/ 9623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ parseDocument)
});

// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
// EXTERNAL MODULE: ../js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(6151);
// EXTERNAL MODULE: ./src/manifests/limits.js
var limits = __webpack_require__(1755);
// EXTERNAL MODULE: ./src/manifests/scalars.js
var scalars = __webpack_require__(426);
// EXTERNAL MODULE: ./src/manifests/syntax.js
var syntax = __webpack_require__(1484);
;// CONCATENATED MODULE: ./src/manifests/construct.js
// Parser events to plain JSON, by kubectl's rules: the last of two keys wins, and so does a later `<<`.





const QUOTE = 'If it is meant as text, put it in quotes.';
function offsetOf(event) {
    if (event?.type === js_yaml/* EVENT_ID */.hy.SCALAR) return event.valueStart;
    if (event?.type === js_yaml/* EVENT_ID */.hy.ALIAS) return event.anchorStart;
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
        throw (0,syntax/* syntaxFault */.mf)(parsed, text.slice(0, offset).split('\n').length - 1, reason, remedy);
    }
    function mark(parent, key, at) {
        if (!offsets || at === undefined || at < 0) return;
        offsets.set(parent, (offsets.get(parent) ?? new Map()).set(key, at));
    }
    function copy(value, depth) {
        if (depth > limits/* LIMITS */.b1.depth) throw new limits/* LimitExceeded */.nP('depth', start);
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
        const source = (0,js_yaml/* getScalarValue */.KE)(text, event);
        if (event.tagStart < 0) return event.style === js_yaml/* SCALAR_STYLE */.jK.PLAIN ? (0,scalars/* resolvePlain */.Rg)(source) : source;
        const value = (0,scalars/* resolveTagged */.ht)(text.slice(event.tagStart, event.tagEnd), source);
        return value === undefined ? fail('a value does not fit its `!!` tag', QUOTE) : value;
    }
    function readList(depth) {
        const list = [];
        while(events[next]?.type !== js_yaml/* EVENT_ID */.hy.POP){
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
            if (!(0,field/* isRecord */.u4)(source)) fail('`<<` is given something else than mappings', 'Give it the alias of a mapping.');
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
    function readMapping(depth) {
        const mapping = {};
        for(let event = events[next]; event?.type !== js_yaml/* EVENT_ID */.hy.POP; event = events[next]){
            const written = readNode(depth + 1);
            if (typeof written === 'object') fail('a key is empty, a list or a mapping', QUOTE);
            if (written === '<<' && event?.type === js_yaml/* EVENT_ID */.hy.SCALAR && event.style === js_yaml/* SCALAR_STYLE */.jK.PLAIN) {
                merge(mapping, readValue(depth));
                continue;
            }
            const key = (0,scalars/* toKey */.fw)(written);
            if (depth === 0) checkOneObject(key);
            mark(mapping, key, offset);
            put(mapping, key, readValue(depth + 1));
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
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS) {
            const target = anchors.get(anchor ?? '');
            if (target === undefined) fail('an alias has no anchor before it in the same document', QUOTE);
            return copy(target, depth);
        } else if (event.type === js_yaml/* EVENT_ID */.hy.SCALAR) node = readScalar(event);
        else node = event.type === js_yaml/* EVENT_ID */.hy.SEQUENCE ? readList(depth) : readMapping(depth);
        if (anchor !== undefined) anchors.set(anchor, node);
        return node;
    }
    function readValue(depth) {
        const node = readNode(depth);
        if (typeof node === 'object') return node;
        return (0,scalars/* toJson */.aB)(node) ?? fail('a number is infinite, or needs Node 22 to keep all its digits', QUOTE);
    }
    const root = readValue(0);
    if (next + 1 < events.length) {
        offset = Math.max(offset, offsetOf(events[next + 2]));
        fail('there is more after the end of the document', 'Check its indentation, or put a line of `---` before it.');
    }
    return root;
}

;// CONCATENATED MODULE: ./src/manifests/document.js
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
    const budget = new limits/* Budget */.__();
    const parsed = (0,syntax/* parseSyntax */.Zt)(document, budget);
    const offsets = new Map();
    const root = construct(parsed, budget, offsets);
    const lineStarts = Array.from(parsed.text.matchAll(/\n/g), ({ index })=>index + 1);
    const [first = Math.max(parsed.text.search(/^[ \t]*[^#\s]/m), 0)] = offsets.get(root)?.values() ?? [];
    return (path)=>{
        let value = root;
        let offset = first;
        for (const step of path){
            const key = (0,field/* resolveStep */.pE)(value, step);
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
/** Throws a Fault for bad syntax. Lines cost nothing until one is asked for. */ function parseDocument(document, budget) {
    let locate;
    return {
        value: construct((0,syntax/* parseSyntax */.Zt)(document, budget), budget),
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
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9377);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1484);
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
/** Undefined where nothing is, as behind a broken link. */ function statOf(file) {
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
    throw refusal('invalid-input', `\`${shownPath(workspace, folder)}\` is no kustomization, but has some beneath it.`, `Name each one to build, and any plain files beside them. It has ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listSome */ .XT)(nested.map((inner)=>`\`${shownPath(workspace, inner)}\``), 5)}.`);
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
        throw refusal('invalid-manifest', title, _syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .RENDER_FIRST */ .I$);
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
/** Line breaks and punctuation, counted to just past the limit. They tell the parser's time and memory beforehand. */ function countMarks(text) {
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
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5513);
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



const RENDER_FIRST = 'Render it first, as with `helm template NAME CHART > rendered.yaml`, and give that file in `manifests`.';
const UNRENDERED = {
    title: 'This is a template that is not rendered.',
    remedy: RENDER_FIRST
};
/** What a line holds that explains a syntax error better than the parser does. */ const SLIPS = [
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
/** What an exception costs, in characters parsed. */ const LEAST_REPARSE = 1000;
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
    // The parser may stumble some lines after the slip.
    for (const near of [
        row,
        row - 1,
        row - 2,
        row + 1
    ]){
        const slip = SLIPS.find(([pattern])=>pattern.test(rows[near] ?? ''));
        if (slip) return at(near, slip[1]);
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
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(971);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9032);
// A file to its text.



function readText(file, workspace, budget) {
    const shown = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPath */ .pS)(workspace, file);
    budget.spend('bytes', node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file).size, {
        file: shown
    });
    return {
        file: shown,
        line: 1,
        text: (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .legacyHookDecode */ .Jv)(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file))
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

/***/ 2004:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ hasRevision),
/* harmony export */   Ow: () => (/* binding */ revisionsOf),
/* harmony export */   Sw: () => (/* binding */ syncsItself),
/* harmony export */   YC: () => (/* binding */ hasId),
/* harmony export */   _T: () => (/* binding */ OPERATION_ID),
/* harmony export */   aI: () => (/* binding */ REFRESH),
/* harmony export */   eo: () => (/* binding */ isOperating),
/* harmony export */   pk: () => (/* binding */ follows),
/* harmony export */   u0: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8360);
// Reading an Argo CD Application.

const REFRESH = 'argocd.argoproj.io/refresh';
/** The name in an operation's `info` under which we put its id. */ const OPERATION_ID = 'rollout-gate';
function sourcesOf(holder) {
    const several = (0,_field_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(holder?.sources);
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
    return (0,_field_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(operation?.info).some(({ name, value })=>name === OPERATION_ID && value === id);
}


/***/ }),

/***/ 8238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AD: () => (/* binding */ ARGO_REVISION),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   LJ: () => (/* binding */ templateSourcesAmong),
/* harmony export */   Lk: () => (/* binding */ stableHashOf),
/* harmony export */   RS: () => (/* binding */ ARGO_HASH),
/* harmony export */   VI: () => (/* binding */ currentStepOf),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   XK: () => (/* binding */ hasObserved),
/* harmony export */   kq: () => (/* binding */ gatingRunsOf),
/* harmony export */   nC: () => (/* binding */ pauseReasonsOf),
/* harmony export */   rA: () => (/* binding */ templateSourceOf),
/* harmony export */   ze: () => (/* binding */ isFullyPromoted)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8360);
/* harmony import */ var _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5473);
// Reading an Argo Rollout.



const ARGO_HASH = 'rollouts-pod-template-hash';
const ARGO_REVISION = 'rollout.argoproj.io/revision';
/** The object that holds an Argo Rollout's pod template, where that is not the Rollout itself. */ function templateSourceOf(object) {
    return (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupKindOf */ .zo)(object) === _group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .ARGO_ROLLOUT */ .i1 ? (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .workloadNamed */ .hE)(object, object.spec?.workloadRef) : undefined;
}
/** The ids of the objects that any of these has as its template. */ function templateSourcesAmong(objects) {
    return new Set(objects.flatMap((object)=>templateSourceOf(object) ?? []).map(_object_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH));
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
    return (0,_field_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(rollout.spec?.strategy?.canary?.steps);
}
function currentStepOf(rollout) {
    return stepsOf(rollout)[rollout.status?.currentStepIndex ?? 0];
}
function pauseReasonsOf(rollout) {
    return (0,_field_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(rollout.status?.pauseConditions).map(({ reason })=>String(reason));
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


/***/ }),

/***/ 6719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ isMarkedByKruise),
/* harmony export */   Ie: () => (/* binding */ isMidRelease),
/* harmony export */   Rc: () => (/* binding */ workloadOf),
/* harmony export */   SC: () => (/* binding */ stepStatusOf),
/* harmony export */   WQ: () => (/* binding */ kruiseStepsOf),
/* harmony export */   Z: () => (/* binding */ stepStatusKeyOf),
/* harmony export */   Zb: () => (/* binding */ rolloutOf),
/* harmony export */   ge: () => (/* binding */ KRUISE),
/* harmony export */   "if": () => (/* binding */ jsonAnnotation),
/* harmony export */   v9: () => (/* binding */ isManaging),
/* harmony export */   yC: () => (/* binding */ hasSeen)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8360);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5473);
// Reading a Kruise Rollout, and the marks that it leaves on its workload.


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
        const value = JSON.parse((0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(object, name) ?? '{}');
        return (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? value : {};
    } catch  {
        return {};
    }
}
function isMidRelease(workload) {
    return (0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(workload, KRUISE.inProgress) !== undefined;
}
/** Whether a Kruise Rollout has ever taken an interest in it. */ function isMarkedByKruise(workload) {
    return isMidRelease(workload) || workload.metadata.labels?.[KRUISE.workloadType] !== undefined;
}
function workloadOf(rollout) {
    return (0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadNamed */ .hE)(rollout, rollout.spec?.workloadRef ?? rollout.spec?.objectRef?.workloadRef);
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
        return ref && (0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(ref) === (0,_object_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(workload);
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
    return (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)((spec?.strategy?.blueGreen ?? spec?.strategy?.canary)?.steps);
}
/** Kruise's own patches keep raising the workload's generation, so a later one counts too. */ function hasSeen(rollout, workload) {
    return (stepStatusOf(rollout).observedWorkloadGeneration ?? 0) >= (workload.metadata.generation ?? 0);
}


/***/ }),

/***/ 5837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $j: () => (/* binding */ RBAC_GROUP),
/* harmony export */   E2: () => (/* binding */ DAEMON_SET),
/* harmony export */   E8: () => (/* binding */ AUTOSCALER),
/* harmony export */   Fx: () => (/* binding */ CONTROLLER_REVISION),
/* harmony export */   NZ: () => (/* binding */ HISTORY_KINDS),
/* harmony export */   Oo: () => (/* binding */ KRUISE_ROLLOUT),
/* harmony export */   PU: () => (/* binding */ INGRESS_CLASS),
/* harmony export */   cJ: () => (/* binding */ JOB),
/* harmony export */   cw: () => (/* binding */ STATEFUL_SET),
/* harmony export */   ew: () => (/* binding */ REPLICA_SET),
/* harmony export */   fJ: () => (/* binding */ STORAGE_CLASS),
/* harmony export */   fx: () => (/* binding */ CRON_JOB),
/* harmony export */   i1: () => (/* binding */ ARGO_ROLLOUT),
/* harmony export */   kf: () => (/* binding */ INGRESS),
/* harmony export */   mm: () => (/* binding */ CRD),
/* harmony export */   tx: () => (/* binding */ CLAIM),
/* harmony export */   uH: () => (/* binding */ DEPLOYMENT),
/* harmony export */   zb: () => (/* binding */ APPLICATION)
/* harmony export */ });
// The names of the kinds that several layers know.
const APPLICATION = 'Application.argoproj.io';
const ARGO_ROLLOUT = 'Rollout.argoproj.io';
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
const KRUISE_ROLLOUT = 'Rollout.rollouts.kruise.io';
const REPLICA_SET = 'ReplicaSet.apps';
const STATEFUL_SET = 'StatefulSet.apps';
const STORAGE_CLASS = 'StorageClass.storage.k8s.io';
const RBAC_GROUP = 'rbac.authorization.k8s.io';
/** The workloads that replace their pods when their template changes, with the kind that keeps their revisions. */ const HISTORY_KINDS = {
    [DEPLOYMENT]: REPLICA_SET,
    [ARGO_ROLLOUT]: REPLICA_SET,
    [STATEFUL_SET]: CONTROLLER_REVISION,
    [DAEMON_SET]: CONTROLLER_REVISION,
    'CloneSet.apps.kruise.io': CONTROLLER_REVISION,
    'StatefulSet.apps.kruise.io': CONTROLLER_REVISION,
    'DaemonSet.apps.kruise.io': CONTROLLER_REVISION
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

/***/ 7490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ statusesOf),
/* harmony export */   Kd: () => (/* binding */ containersIn),
/* harmony export */   Mz: () => (/* binding */ containersOf),
/* harmony export */   Y4: () => (/* binding */ podsIn),
/* harmony export */   hY: () => (/* binding */ hasEnded),
/* harmony export */   i_: () => (/* binding */ isReady),
/* harmony export */   kW: () => (/* binding */ templateOf),
/* harmony export */   pO: () => (/* binding */ podSpecsOf),
/* harmony export */   te: () => (/* binding */ isSameTemplate),
/* harmony export */   wN: () => (/* binding */ restartsOf)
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

/***/ 6532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ configUsesOf)
/* harmony export */ });
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8360);
/* harmony import */ var _pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
// The ConfigMaps and Secrets that a pod spec names.


function configUsesOf(spec) {
    const uses = [];
    const add = (kind, source, path, where)=>{
        const field = source?.secretName === undefined ? 'name' : 'secretName';
        const name = source?.[field];
        if (!source || typeof name !== 'string') return;
        const keys = source.key ? [
            {
                key: source.key,
                path: [
                    ...path,
                    'key'
                ]
            }
        ] : (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(source.items).map(({ key })=>({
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
        uses.push({
            kind,
            name,
            optional: source.optional === true,
            path: [
                ...path,
                field
            ],
            keys,
            ...where
        });
    };
    for (const { container, path } of (0,_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(spec)){
        const where = {
            container: container.name
        };
        for (const { name, valueFrom } of (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(container.env)){
            add('ConfigMap', valueFrom?.configMapKeyRef, [
                ...path,
                'env',
                {
                    name
                },
                'valueFrom',
                'configMapKeyRef'
            ], where);
            add('Secret', valueFrom?.secretKeyRef, [
                ...path,
                'env',
                {
                    name
                },
                'valueFrom',
                'secretKeyRef'
            ], where);
        }
        (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(container.envFrom).forEach((from, index)=>{
            add('ConfigMap', from.configMapRef, [
                ...path,
                'envFrom',
                index,
                'configMapRef'
            ], where);
            add('Secret', from.secretRef, [
                ...path,
                'envFrom',
                index,
                'secretRef'
            ], where);
        });
    }
    for (const volume of (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(spec?.volumes)){
        const path = [
            'volumes',
            {
                name: volume.name
            }
        ];
        const where = {
            volume: volume.name
        };
        add('ConfigMap', volume.configMap, [
            ...path,
            'configMap'
        ], where);
        add('Secret', volume.secret, [
            ...path,
            'secret'
        ], where);
        add('Secret', volume.csi?.nodePublishSecretRef, [
            ...path,
            'csi',
            'nodePublishSecretRef'
        ], {
            ...where,
            forNode: true
        });
        (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(volume.projected?.sources).forEach((source, index)=>{
            add('ConfigMap', source.configMap, [
                ...path,
                'projected',
                'sources',
                index,
                'configMap'
            ], where);
            add('Secret', source.secret, [
                ...path,
                'projected',
                'sources',
                index,
                'secret'
            ], where);
        });
    }
    (0,_field_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(spec?.imagePullSecrets).forEach((secret, index)=>{
        add('Secret', {
            ...secret,
            optional: true
        }, [
            'imagePullSecrets',
            index
        ], {
            forNode: true
        });
    });
    return uses;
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

/***/ 9255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ isProducer),
/* harmony export */   B4: () => (/* binding */ podNeeds),
/* harmony export */   GM: () => (/* binding */ dependenciesAmong),
/* harmony export */   vT: () => (/* binding */ serversAmong)
/* harmony export */ });
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3063);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6993);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7490);
/* harmony import */ var _model_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6532);
// Which objects of a release need which others.







/** Where a kind whose controller writes a Secret names it, and names its own source. */ const PRODUCERS = {
    'ExternalSecret.external-secrets.io': {
        secret: [
            'spec',
            'target',
            'name'
        ],
        source: {
            path: [
                'spec',
                'secretStoreRef'
            ],
            kind: 'SecretStore'
        }
    },
    'SealedSecret.bitnami.com': {
        secret: [
            'spec',
            'template',
            'metadata',
            'name'
        ]
    },
    'Certificate.cert-manager.io': {
        secret: [
            'spec',
            'secretName'
        ],
        source: {
            path: [
                'spec',
                'issuerRef'
            ],
            kind: 'Issuer'
        }
    }
};
const SOURCE = /^(Cluster)?(SecretStore\.external-secrets|Issuer\.cert-manager)\.io$/;
function isProducer(object) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object) in PRODUCERS;
}
function textAt(object, path) {
    const value = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(object, path);
    return typeof value === 'string' ? value : undefined;
}
function scoped(object, groupKind, name) {
    return groupKind.startsWith('Cluster') ? {
        groupKind,
        name
    } : (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .beside */ .vY)(object, groupKind, name);
}
function podNeeds(object, spec) {
    return [
        ...(0,_model_references_js__WEBPACK_IMPORTED_MODULE_2__/* .configUsesOf */ .E)(spec).map(({ kind, name })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .beside */ .vY)(object, kind, name)),
        ...(0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(spec.volumes).map((volume)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .beside */ .vY)(object, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx, volume.persistentVolumeClaim?.claimName ?? '')),
        (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .beside */ .vY)(object, 'ServiceAccount', spec.serviceAccountName ?? spec.serviceAccount ?? 'default'),
        {
            groupKind: 'PriorityClass.scheduling.k8s.io',
            name: spec.priorityClassName ?? ''
        },
        {
            groupKind: 'RuntimeClass.node.k8s.io',
            name: spec.runtimeClassName ?? ''
        }
    ];
}
/** Each provider of a store or issuer names its credentials in its own way, so any name in it may be theirs. */ function credentialsIn(value, namespace) {
    if (typeof value !== 'object' || value === null) return [];
    const { name, secretName = name, namespace: named } = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(value) ? value : {};
    const where = typeof named === 'string' ? named : namespace;
    return [
        ...(typeof secretName === 'string' ? [
            'Secret',
            'ConfigMap',
            'ServiceAccount'
        ] : []).map((groupKind)=>({
                groupKind,
                name: secretName,
                namespace: where
            })),
        ...Object.values(value).flatMap((inner)=>credentialsIn(inner, namespace))
    ];
}
function namedNeeds(object) {
    const source = PRODUCERS[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object)]?.source;
    const claims = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx ? [
        object
    ] : (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(object.spec?.volumeClaimTemplates);
    const pullSecrets = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(object, [
        'imagePullSecrets'
    ]));
    return [
        {
            groupKind: 'Namespace',
            name: object.metadata.namespace ?? ''
        },
        {
            groupKind: 'kind',
            name: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object)
        },
        ...(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .podSpecsOf */ .pO)(object).flatMap(({ spec })=>podNeeds(object, spec)),
        ...claims.map((claim)=>({
                groupKind: _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ,
                name: textAt(claim, [
                    'spec',
                    'storageClassName'
                ]) ?? ''
            })),
        ...SOURCE.test((0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object)) ? credentialsIn(object.spec, object.metadata.namespace) : [],
        ...pullSecrets.map(({ name })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .beside */ .vY)(object, 'Secret', name)),
        scoped(object, `${textAt(object, [
            'roleRef',
            'kind'
        ])}.${_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .RBAC_GROUP */ .$j}`, textAt(object, [
            'roleRef',
            'name'
        ]) ?? ''),
        ...source ? [
            scoped(object, `${textAt(object, [
                ...source.path,
                'kind'
            ]) ?? source.kind}.${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupOf */ .F8)(object)}`, textAt(object, [
                ...source.path,
                'name'
            ]) ?? '')
        ] : []
    ];
}
/** What an object stands in for, besides itself: a CRD for its kind, a binding for its accounts' rights. */ function provides(object) {
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object);
    const producer = PRODUCERS[groupKind];
    if (producer) return [
        (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .beside */ .vY)(object, 'Secret', textAt(object, producer.secret) ?? object.metadata.name)
    ];
    if (groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CRD */ .mm) return [
        {
            groupKind: 'kind',
            name: `${object.spec?.names?.kind}.${object.spec?.group}`
        }
    ];
    if (groupKind === 'PersistentVolume') return [
        {
            groupKind: _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ,
            name: textAt(object, [
                'spec',
                'storageClassName'
            ]) ?? ''
        }
    ];
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(object, [
        'subjects'
    ])).filter(({ kind })=>kind === 'ServiceAccount').map(({ name, namespace })=>({
            groupKind: 'ServiceAccount',
            name,
            namespace: namespace ?? object.metadata.namespace
        }));
}
/** Returns the function that gives an object's direct needs among `all`. */ function dependenciesAmong(all) {
    const providers = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .w)(all, ({ object })=>[
            object,
            ...provides(object)
        ].map(_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .idOf */ .TH));
    return (item)=>[
            ...new Set(namedNeeds(item.object).flatMap((ref)=>providers.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .idOf */ .TH)(ref)) ?? []))
        ].filter((other)=>other !== item);
}
function selectorOf(object) {
    const path = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object) === 'Service' ? [
        'spec',
        'selector'
    ] : [
        'spec',
        'podSelector',
        'matchLabels'
    ];
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(object, path);
}
/** Returns the function that gives the Services and NetworkPolicies that let a workload's pods be reached, or reach out. */ function serversAmong(all) {
    const keysOf = ({ metadata }, labels)=>(0,_model_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .termsOf */ .f)(labels).map((term)=>`${metadata.namespace} ${term}`);
    const askers = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .w)(all, ({ object })=>keysOf(object, selectorOf(object)));
    // A label that all of them ask for would make the search quadratic, so each is filed under its rarest.
    const rarestFirst = (a, b)=>(askers.get(a)?.length ?? 0) - (askers.get(b)?.length ?? 0);
    const byLabel = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_5__/* .indexBy */ .w)(all, ({ object })=>keysOf(object, selectorOf(object)).sort(rarestFirst).slice(0, 1));
    return ({ object: workload })=>{
        const labels = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .templateOf */ .kW)(workload)?.metadata?.labels;
        return keysOf(workload, labels).flatMap((key)=>byLabel.get(key) ?? []).filter(({ object })=>(0,_model_labels_js__WEBPACK_IMPORTED_MODULE_6__/* .matchesLabels */ .r)(selectorOf(object), labels) && !(object.kind === 'Service' && workload.kind === 'Job'));
    };
}


/***/ }),

/***/ 3357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ isData),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   rU: () => (/* binding */ isBookkeeping),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6151);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _integers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4085);
// What a write changes, as a person wants to read it.






const SERVER_FIELDS = /^(status|metadata\.(managedFields|resourceVersion|generation|uid|creationTimestamp))$/;
const NOISE = [
    _model_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .LAST_APPLIED */ .jS,
    'deployment.kubernetes.io/revision',
    'deprecated.daemonset.template.generation'
];
function namesOf(list) {
    if (!Array.isArray(list)) return undefined;
    const names = list.map((item)=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(item) ? item.name : undefined);
    return names.every((name)=>typeof name === 'string') && new Set(names).size === names.length ? names : undefined;
}
function compare(before, after, path) {
    if (path.length <= 2 && SERVER_FIELDS.test((0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(path)) || NOISE.includes(path.at(-1))) return [];
    if (path.length > 1 && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, after)) return [];
    // Keys of these maps are listed one by one, so that each can be left out or hidden.
    const isMap = /^(annotations|labels|data|binaryData|metadata)$/.test((0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(path.slice(-1)));
    const [left, right] = isMap ? [
        before ?? {},
        after ?? {}
    ] : [
        before,
        after
    ];
    if ((0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(left) && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(right)) {
        const keys = new Set([
            ...Object.keys(left),
            ...Object.keys(right)
        ]);
        return [
            ...keys
        ].flatMap((key)=>compare((0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(left, [
                key
            ]), (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(right, [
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
        ].flatMap((name)=>compare((0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(before, [
                {
                    name
                }
            ]), (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(after, [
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
    if (!from && Array.isArray(before) && Array.isArray(after) && before.length === after.length && before.every(_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)) {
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
    return Object.values(_model_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .BOOKKEEPING */ .jI).includes(path.at(-1));
}
function show(value) {
    if (value === undefined) return undefined;
    if (typeof value === 'string' && value !== '') return value;
    return (0,_integers_js__WEBPACK_IMPORTED_MODULE_4__/* .exactIntegersIn */ .I)(value).size > 0 ? JSON.stringify(value) : (0,js_yaml__WEBPACK_IMPORTED_MODULE_1__/* .dump */ .Bh)(value, {
        lineWidth: -1
    }).trimEnd();
}
/** A value that is shown whole is shown as it was written, without the server's defaults, if the change shows there. */ function sides({ path, before, after }, desired, earlier) {
    const asWritten = (stored, manifest)=>{
        const isWhole = typeof stored === 'object' ? path.every((step)=>typeof step !== 'number') : typeof stored === 'number';
        return show(isWhole ? (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(manifest, path) ?? stored : stored);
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
    const isSecret = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(desired) === 'Secret';
    const paths = new Set(found.map(({ path })=>(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(path)));
    const isAlias = (path)=>path.at(-1) === 'serviceAccount' && paths.has(`${(0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(path)}Name`);
    const intended = found.filter(({ path, before })=>!isAlias(path) && (before !== undefined || (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(desired, path) !== undefined));
    return (intended.length > 0 ? intended : found).map((difference)=>{
        const path = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(difference.path);
        if (isSecret && (isData(difference) || difference.path[1] === 'annotations')) {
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

/***/ 9515:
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
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8360);
// The server's record of who owns which field (`managedFields`), as sets that can be combined and applied to objects.


function fieldsOf(manager) {
    return manager?.fieldsV1 ?? {};
}
function isOurs({ manager, operation, subresource }) {
    return manager === _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .FIELD_MANAGER */ .vy && operation === 'Apply' && !subresource;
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
    if (key.startsWith('f:')) return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(parent) && (parent[name] ?? undefined) !== undefined ? name : undefined;
    if (!Array.isArray(parent)) return undefined;
    const wanted = JSON.parse(name);
    const matches = (item)=>key.startsWith('k:') && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(item) && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(wanted) ? Object.entries(wanted).every(([field, value])=>(item[field] ?? (field === 'protocol' ? 'TCP' : '')) === value) : JSON.stringify(item) === name;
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

/***/ 9552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ setImages),
/* harmony export */   IC: () => (/* binding */ imagesOf),
/* harmony export */   de: () => (/* binding */ assertImages)
/* harmony export */ });
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _model_image_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4401);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9377);
// The `images` input: set in manifests, or asserted of live objects.





/** An Argo CD Application lists those of its pods. */ function imagesOf(object) {
    const summary = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(object, [
        'status',
        'summary',
        'images'
    ]);
    return [
        ...(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .containersIn */ .Kd)(object).map(({ image })=>image),
        ...Array.isArray(summary) ? summary : []
    ];
}
/** A placeholder in the tag's place may hold anything, a colon or a slash too. */ function nameOf(image) {
    return (0,_model_image_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryOf */ ._M)(image.replace(/[:@](?:\$|\{\{|<).*/, ''));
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
    const present = objects.flatMap(imagesOf);
    const used = new Set(present.map(nameOf));
    const unused = overrides.filter(({ name })=>!used.has(name));
    if (unused.length > 0) throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(unused.map((override)=>unmatched(override, present)));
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
            // An Application's list also has the images of old pods that are still stopping.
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
/* harmony export */   I: () => (/* binding */ exactIntegersIn),
/* harmony export */   L: () => (/* binding */ withExactIntegers)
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


/***/ }),

/***/ 5857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ oneOfEachKind),
/* harmony export */   i: () => (/* binding */ objectsOf)
/* harmony export */ });
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5473);


/** Enough to test a right with, as rights go by kind and namespace. */ function oneOfEachKind(items) {
    return (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctBy */ .e)(items, ({ object })=>`${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_1__/* .groupKindOf */ .zo)(object)} ${object.metadata.namespace}`);
}
function objectsOf(holders) {
    return holders.map(({ object })=>object);
}


/***/ }),

/***/ 6758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hv: () => (/* binding */ isByHand),
/* harmony export */   L0: () => (/* binding */ overwrittenEdits),
/* harmony export */   _I: () => (/* binding */ kubectlFields),
/* harmony export */   ao: () => (/* binding */ handMadeFields),
/* harmony export */   fC: () => (/* binding */ isKubectlApply),
/* harmony export */   iC: () => (/* binding */ managersOf),
/* harmony export */   qR: () => (/* binding */ lostBy)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9515);
/* harmony import */ var _normalize_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7419);
// Who else has written to an object: kubectl's apply, whose place we take, a person's tool, or a controller.






const CLIENT_SIDE = /^(kubectl(-client-side-apply|-create|-last-applied)?|before-first-apply)$/;
const BY_HAND = /^(kubectl(-.+)?|helm|before-first-apply)$/;
const INSTALLER = /^(kubectl-create|helm|before-first-apply)$/;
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
    return CLIENT_SIDE.test(manager) && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_APPLIED */ .jS) !== undefined;
}
/** A tool that wrote once, and will not come back to keep its fields. */ function isByHand({ manager = '', subresource }) {
    return !subresource && BY_HAND.test(manager);
}
function handMadeFields(live) {
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KC)(...managersOf(live).filter(isByHand).map(_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf));
}
function lastApplied(live) {
    try {
        const object = JSON.parse((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_APPLIED */ .jS) ?? '');
        (0,_normalize_js__WEBPACK_IMPORTED_MODULE_3__/* .foldStringData */ .DM)(object);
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
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(live) !== 'Secret') return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isBuiltIn */ .qi)(live) ? withBothAccountNames(fields) : fields;
    const { 'f:stringData': keys, ...rest } = fields;
    return keys ? (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KC)(rest, {
        'f:data': keys
    }) : rest;
}
/** What kubectl's manifest held, edited since or not. It also owns the defaults, which stay: adoption changes nothing. */ function kubectlFields(live) {
    const managers = managersOf(live).filter((manager)=>isKubectlApply(live, manager));
    if (managers.length === 0) return {};
    const applied = managers.filter(({ operation })=>operation === 'Apply').map(_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf);
    const written = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KC)(...applied, (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .presentIn */ .Tk)(handMadeFields(live), lastApplied(live)));
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KC)(asStored(written, live), (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .presentIn */ .Tk)(LAST_APPLIED_FIELD, live));
}
/** The fields that the manager has lost by `after`. */ function lostBy(entry, after) {
    const same = managersOf(after).find(({ manager, operation, subresource })=>manager === entry.manager && operation === entry.operation && subresource === entry.subresource);
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(entry), (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(same));
}
/** Who loses which fields to our apply: the edits that it overwrites. kubectl's apply is one only if it came after us. */ function overwrittenEdits(live, preview) {
    const ours = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .ourEntry */ .bw)(live);
    const editsOf = (entry)=>// What we own too had the manifest's value. What an installer loses outright is the defaults of a dropped field.
        (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(lostBy(entry, preview), (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(ours))).filter((path)=>path.at(-1) !== _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_APPLIED */ .jS && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(live, path), (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(preview, path)) && !(INSTALLER.test(entry.manager ?? '') && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(preview, path) === undefined));
    return managersOf(live).filter((entry)=>entry.manager !== _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .FIELD_MANAGER */ .vy && entry.subresource !== 'status').filter((entry)=>ours !== undefined || !isKubectlApply(live, entry)).map((entry)=>({
            manager: entry.manager ?? 'unknown',
            paths: editsOf(entry)
        })).filter(({ paths })=>paths.length > 0);
}


/***/ }),

/***/ 7419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ refuseDuplicates),
/* harmony export */   DM: () => (/* binding */ foldStringData),
/* harmony export */   S8: () => (/* binding */ normalize),
/* harmony export */   wo: () => (/* binding */ placeInNamespace)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7490);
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
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object) !== 'Secret' || !secret.stringData) return;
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
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u4)(value)) return;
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
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .APPLICATION */ .zb) Reflect.deleteProperty(object, 'operation');
    // A controller fills in the rules of an aggregated role. Applying none would take its rights away for a moment.
    if (object.kind === 'ClusterRole' && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(object, [
        'aggregationRule'
    ])) Reflect.deleteProperty(object, 'rules');
    foldStringData(object);
    // Custom resources, and their schemas, may give null a meaning.
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isBuiltIn */ .qi)(object) && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object) !== _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .CRD */ .mm) {
        dropNulls(object);
        nameAccountsTwice(object);
    }
    // Naming it ourselves lets the write be recorded first, and repeated safely.
    metadata.name ||= (metadata.generateName ?? '').slice(0, 58) + Array.from({
        length: 5
    }, ()=>NAME_LETTERS[(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(NAME_LETTERS.length)]).join('');
}
/** Edits the object in place. Throws if it would leave the namespace that was `given`. */ function placeInNamespace(manifest, type, given, fallback) {
    const { metadata } = manifest.object;
    if (!type.namespaced) {
        delete metadata.namespace;
        return;
    }
    metadata.namespace ||= given ?? fallback;
    if (!given || metadata.namespace === given || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupOf */ .F8)(type) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .RBAC_GROUP */ .$j) return;
    throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC({
        code: 'invalid-manifest',
        title: `It names namespace \`${metadata.namespace}\`, but the \`namespace\` input is \`${given}\`.`,
        remedy: 'Remove `metadata.namespace` from it or, to deploy to several namespaces, remove the input.',
        ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .about */ .Cv)(manifest, [
            'metadata',
            'namespace'
        ])
    });
}
function refuseDuplicates(manifests) {
    const seen = new Map();
    const causes = [];
    for (const manifest of manifests){
        const id = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(manifest.object);
        const first = seen.get(id)?.locate([]);
        if (seen.has(id)) {
            const title = `It is given twice${first ? `: also at \`${first.file}:${first.line ?? 1}\`` : ''}.`;
            causes.push({
                code: 'invalid-manifest',
                title,
                remedy: 'Remove or rename one of the two.',
                ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .about */ .Cv)(manifest)
            });
        } else seen.set(id, manifest);
    }
    if (causes.length > 0) throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(causes);
}


/***/ }),

/***/ 9980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ inTiers),
/* harmony export */   co: () => (/* binding */ inPhases),
/* harmony export */   m2: () => (/* binding */ AFTER_WEBHOOKS)
/* harmony export */ });
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7490);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9255);
// In what order objects are written: phases that are awaited, and within each, tiers that are not.





/** Steps between the numbered phases: for what produces a Job's Secret, and for what needs a webhook to be up. */ const BEFORE_JOBS = -0.25;
const AFTER_WEBHOOKS = 0.25;
const FOUNDATION = 0;
const CONFIG = 1;
const BINDINGS = 2;
const WORKLOADS = 3;
const WEBHOOKS = 4;
const TIERS = {
    Namespace: FOUNDATION,
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CRD */ .mm]: FOUNDATION,
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .STORAGE_CLASS */ .fJ]: FOUNDATION,
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .INGRESS_CLASS */ .PU]: FOUNDATION,
    // One may bind only a role that exists, and a token's Secret is removed unless its account does.
    'RoleBinding.rbac.authorization.k8s.io': BINDINGS,
    'ClusterRoleBinding.rbac.authorization.k8s.io': BINDINGS,
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .AUTOSCALER */ .E8]: WORKLOADS,
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .INGRESS */ .kf]: WORKLOADS,
    'ScaledObject.keda.sh': WEBHOOKS,
    'APIService.apiregistration.k8s.io': WEBHOOKS,
    'MutatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
    'ValidatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
    'ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io': WEBHOOKS
};
function tierOf(object) {
    const known = TIERS[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object)];
    if (known !== undefined) return known;
    if (object.type === 'kubernetes.io/service-account-token') return BINDINGS;
    if ((0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .podSpecsOf */ .pO)(object).length > 0 || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .ARGO_ROLLOUT */ .i1) return WORKLOADS;
    // A custom resource may read config, and may itself be a workload's.
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .isBuiltIn */ .qi)(object) ? CONFIG : BINDINGS;
}
function groupedBy(items, rank) {
    return [
        ...(0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .w)(items, (item)=>[
                rank(item)
            ])
    ].sort(([a], [b])=>a - b);
}
function inTiers(items) {
    return groupedBy(items, ({ object })=>tierOf(object)).map(([, tier])=>tier);
}
/** Lowest first. Whatever an object needs moves up into its phase. */ function inPhases(items) {
    const phases = new Map(items.map((item)=>[
            item,
            item.settings.phase
        ]));
    const last = Math.max(...new Set(phases.values()));
    const hasProducers = items.some(({ object })=>(0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .isProducer */ .$O)(object));
    const early = items.filter((item)=>item.settings.phase < last || hasProducers && item.object.kind === 'Job');
    const among = early.length > 0 ? items : [];
    const [needsOf, serversOf] = [
        (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .dependenciesAmong */ .GM)(among),
        (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .serversAmong */ .vT)(among)
    ];
    const pull = (item, phase)=>{
        for (const needed of [
            ...needsOf(item),
            ...serversOf(item)
        ]){
            // A Job runs once, so the Secret that it reads must be current by then, not merely on its way.
            const by = item.object.kind === 'Job' && (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .isProducer */ .$O)(needed.object) ? phase + BEFORE_JOBS : phase;
            if ((phases.get(needed) ?? 0) <= by) continue;
            phases.set(needed, by);
            pull(needed, by);
        }
    };
    for (const item of early)pull(item, phases.get(item) ?? 0);
    return groupedBy(items, (item)=>phases.get(item) ?? 0);
}


/***/ }),

/***/ 9372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I3: () => (/* binding */ holdsNamespace),
/* harmony export */   NB: () => (/* binding */ askedToKeep),
/* harmony export */   gi: () => (/* binding */ reasonsToKeep)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9255);
// What may be deleted, and what must stay.






const HOLDS_DATA = {
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx]: 'it holds data',
    PersistentVolume: 'it holds data',
    'VolumeSnapshot.snapshot.storage.k8s.io': 'it holds data',
    'VolumeSnapshotContent.snapshot.storage.k8s.io': 'it holds data',
    Namespace: 'everything in it would go too',
    [_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CRD */ .mm]: 'every object of its kind would go too'
};
/** Without these, a pod cannot start again. */ const NEEDED_BY_PODS = [
    'ConfigMap',
    'Secret',
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx,
    'ServiceAccount'
];
function pruneAnnotation(object) {
    const text = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.prune)?.trim();
    return text === undefined ? undefined : /^(true|yes|on)$/i.test(text);
}
function askedToKeep(object) {
    const prune = pruneAnnotation(object);
    if (prune !== undefined) return prune ? undefined : `it is annotated \`${_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.prune}: "false"\``;
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(object, 'helm.sh/resource-policy')?.trim().toLowerCase() === 'keep' ? 'it is marked `helm.sh/resource-policy: keep`' : undefined;
}
function dataReason(object, { claimOwners }) {
    const known = askedToKeep(object) ?? HOLDS_DATA[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object)];
    if (known) return known;
    if ((0,_model_field_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(object, [
        'spec',
        'persistentVolumeClaimRetentionPolicy',
        'whenDeleted'
    ]) === 'Delete') return 'its claims would go too';
    if (claimOwners?.has(object.metadata.uid ?? '')) return 'it owns a claim, which would go too';
    // As when a SealedSecret has taken the place of a Secret in the manifests.
    const controller = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isConfig */ .Lq)(object) && object.metadata.ownerReferences?.find((owner)=>owner.controller);
    if (controller) return `${controller.kind}/${controller.name} now controls it`;
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isBuiltIn */ .qi)(object)) return undefined;
    if (object.metadata.finalizers?.length) return 'its finalizers may delete what it manages';
    return claimOwners ? undefined : 'claims could not be read, and it may own one';
}
/** No annotation makes it right to delete the ground that the release stands on, or to kill a Job in mid-work. */ function useReason(object, staying, cherished) {
    const groupKind = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object);
    const some = (test)=>staying.some(test) || cherished.some(test);
    const { spec } = object;
    if (groupKind === 'Namespace' && some(({ metadata })=>metadata.namespace === object.metadata.name)) return 'the release still has objects in it';
    if (groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CRD */ .mm && some((each)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(each) === `${spec?.names.kind}.${spec?.group}`)) return 'the release still has objects of its kind';
    const isRunning = groupKind === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .JOB */ .cJ && object.status?.active;
    return isRunning && staying.length > 0 ? 'it is still running' : undefined;
}
function needsOf(user) {
    const holder = user.kind === 'ControllerRevision' ? {
        ...user,
        ...user.data
    } : user;
    return (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .podSpecsOf */ .pO)(holder).flatMap(({ spec })=>(0,_dependencies_js__WEBPACK_IMPORTED_MODULE_3__/* .podNeeds */ .B4)(user, spec));
}
/** Why each of the candidates that must stay, stays. */ function reasonsToKeep(candidates, surroundings) {
    const { staying, revisions } = surroundings;
    const kept = new Map();
    const cherished = candidates.filter(askedToKeep);
    for (const object of candidates){
        const use = useReason(object, staying, cherished);
        const data = pruneAnnotation(object) ? undefined : dataReason(object, surroundings);
        if (use) kept.set(object, {
            reason: use,
            until: 'unused'
        });
        else if (data) kept.set(object, {
            reason: data,
            until: pruneAnnotation(object) === false ? undefined : 'annotated'
        });
    }
    const going = new Set(candidates.filter((object)=>!kept.has(object)).map(({ metadata })=>metadata.uid));
    const remains = (user)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isDeleting */ .p8)(user) && !going.has(user.metadata.uid) && !user.metadata.ownerReferences?.some(({ uid })=>going.has(uid));
    const usersAmong = (users)=>new Map(users.filter(remains).flatMap((user)=>needsOf(user).map((ref)=>[
                    (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(ref),
                    user
                ])));
    const [workloads, retained] = [
        usersAmong([
            ...staying,
            ...kept.keys()
        ]),
        usersAmong(revisions ?? [])
    ];
    for (const object of candidates.filter((each)=>!kept.has(each) && NEEDED_BY_PODS.includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(each)))){
        const user = workloads.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(object)) ?? ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isConfig */ .Lq)(object) ? retained.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(object)) : undefined);
        if (user) kept.set(object, {
            reason: `${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(user)} still uses it`,
            until: 'unused'
        });
        else if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isConfig */ .Lq)(object) && !revisions) kept.set(object, {
            reason: 'revisions could not be read, and one may still use it'
        });
    }
    return kept;
}
const MADE_BY_THE_CLUSTER = /^(ServiceAccount\/default|ConfigMap\/(kube-root-ca\.crt|openshift-service-ca\.crt|istio-ca-root-cert)|(Endpoints|EndpointSlice|Lease)\/.*)$/;
/** Whether an object that is left in a namespace is a reason not to delete that. `deleted` are UIDs. */ function holdsNamespace(object, deleted) {
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isDeleting */ .p8)(object) || pruneAnnotation(object) || MADE_BY_THE_CLUSTER.test((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(object))) return false;
    const owners = object.metadata.ownerReferences ?? [];
    if (owners.length === 0) return true;
    // A dependent goes with its owner, which is judged by itself. A claim goes only with an owner that is known to go.
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx && !owners.every(({ kind, uid })=>kind === 'Pod' || deleted.has(uid));
}


/***/ }),

/***/ 8451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ ownerMark),
/* harmony export */   K2: () => (/* binding */ ownersOf),
/* harmony export */   Ym: () => (/* binding */ encodeRecord),
/* harmony export */   eT: () => (/* binding */ decodeRecord),
/* harmony export */   xD: () => (/* binding */ recordName),
/* harmony export */   xc: () => (/* binding */ bearsMark)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
// The release record: which objects a release has applied. `docs/release.md` states the format.




const FORMAT = 1;
const KEY = 'record.json';
const MAX_BYTES = 1_000_000;
function recordName(release) {
    return `rollout-gate.${release}`;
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
    if (!stored) return new Map();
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
    const entries = record.objects.flatMap(({ kind, namespace, uids })=>Object.entries(uids).map(([name, uid])=>({
                groupKind: kind,
                namespace,
                name,
                uid
            })));
    return new Map(entries.map((entry)=>[
            (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(entry),
            entry
        ]));
}
function encodeRecord(release, entries) {
    const groups = new Map();
    for (const [, { groupKind, namespace, name, uid }] of [
        ...entries
    ].sort(([a], [b])=>a < b ? -1 : 1)){
        const group = groups.get(`${groupKind}/${namespace}`) ?? {
            kind: groupKind,
            namespace,
            uids: {}
        };
        groups.set(`${groupKind}/${namespace}`, group);
        group.uids[name] = uid;
    }
    const text = JSON.stringify({
        format: FORMAT,
        objects: [
            ...groups.values()
        ]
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
    // UIDs that are still to come must fit too.
    if (text.length + [
        ...entries.values()
    ].filter(({ uid })=>!uid).length * 36 <= MAX_BYTES) return stored;
    throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
        code: 'limit-exceeded',
        title: `The record of ${entries.size} objects would pass 1 MB.`,
        remedy: 'Split the release in two.'
    });
}


/***/ }),

/***/ 8586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ changedSince),
/* harmony export */   i7: () => (/* binding */ earlierManifest),
/* harmony export */   qk: () => (/* binding */ redeployedSince)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3357);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9515);
/* harmony import */ var _managers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6758);
// What a rollback applies.






function manifestOf(object, fields) {
    const { apiVersion, kind, metadata } = object;
    const part = structuredClone(Object.keys(fields).length > 0 ? (0,_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .extract */ .o6)(object, fields) : {});
    delete part.metadata?.annotations?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .LAST_APPLIED */ .jS];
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
/** The earlier values of every field that was ours, or that we took. Applying it removes those that we added. */ function earlierManifest(before, written) {
    const taken = (0,_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .managersOf */ .iC)(before).filter((entry)=>(0,_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .isByHand */ .Hv)(entry) && !(0,_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .isKubectlApply */ .fC)(before, entry)).map((entry)=>(0,_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .lostBy */ .qR)(entry, written));
    const ours = [
        before,
        written
    ].map((object)=>(0,_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)((0,_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .ourEntry */ .bw)(object)));
    return manifestOf(before, (0,_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KC)(...ours, (0,_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .kubectlFields */ ._I)(before), ...taken));
}
/** Whether someone has given it another pod template. A restart, which only annotates that, is none. */ function redeployedSince(written, current) {
    const found = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(written) ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .differences */ .tX)(written, current) : [];
    return found.some(({ path })=>path[1] === 'template' && path[3] !== 'annotations');
}
/** Whether someone has changed what we wrote. Scaling, and what controllers add beside it, are no such change. */ function changedSince(written, current) {
    if (written.metadata.uid !== current.metadata.uid) return true;
    const ours = (object)=>{
        const manifest = manifestOf(object, (0,_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)((0,_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .ourEntry */ .bw)(object)));
        return {
            ...manifest,
            spec: {
                ...manifest.spec,
                replicas: 0
            }
        };
    };
    const inContent = (0,_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .differences */ .tX)(written, current).some(_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .isData */ .$V) || redeployedSince(written, current);
    return inContent || !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(ours(written), ours(current));
}


/***/ }),

/***/ 7751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C0: () => (/* binding */ isForeignHook),
/* harmony export */   Hs: () => (/* binding */ hookSettings),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   ij: () => (/* binding */ HOOK_PHASE)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5473);
/* harmony import */ var _model_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8922);
// What an object's annotations ask of us.




/** Helm's hooks run outside all numbered phases. */ const HOOK_PHASE = 1_000_000;
function hooksOf(object) {
    return ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(object, 'helm.sh/hook')?.split(',') ?? []).map((hook)=>hook.trim().toLowerCase());
}
const isDeployHook = (hook)=>/^(pre|post)-(install|upgrade)$/.test(hook);
/** A test, delete or rollback hook: no part of a deploy. */ function isForeignHook(object) {
    const hooks = hooksOf(object);
    return hooks.length > 0 && !hooks.some((hook)=>isDeployHook(hook) || hook === 'crd-install');
}
/** `post-install,pre-upgrade` is before on an upgrade, and after on a first install. */ function hookSettings(object, occasion) {
    const hooks = hooksOf(object).filter(isDeployHook);
    if (hooks.length === 0) return {};
    const only = [
        'install',
        'upgrade'
    ].find((each)=>hooks.every((hook)=>hook.endsWith(each)));
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.phase) !== undefined) return {
        only
    };
    const before = hooks.some((hook)=>hook.startsWith(`pre-${only ?? occasion ?? ''}`));
    const weight = Number.parseInt((0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(object, 'helm.sh/hook-weight') ?? '', 10) || 0;
    return {
        only,
        phase: (before ? -HOOK_PHASE : HOOK_PHASE) + weight
    };
}
function toPhase(name, text) {
    if (/^[+-]?\d{1,5}$/.test(text)) return Number(text);
    throw (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`\`${name}: ${text}\` is not an integer of up to five digits.`, 'Write it like `"-1"` or `"2"`.');
}
/** Throws a Fault on the annotation's line. */ function settingsOf(manifest) {
    const read = (name, parse)=>{
        const text = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_3__/* .annotationOf */ .lW)(manifest.object, name);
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
    const flag = (name, text)=>(0,_model_options_js__WEBPACK_IMPORTED_MODULE_2__/* .toChoice */ .hP)(name, text, [
            'true',
            'false'
        ]) === 'true';
    read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.prune, flag);
    return {
        wait: read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.wait, flag) ?? true,
        grace: read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.grace, _model_options_js__WEBPACK_IMPORTED_MODULE_2__/* .toDuration */ .Ah),
        phase: read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.phase, toPhase) ?? 0,
        restart: read(_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .ANNOTATIONS */ .BC.restart, (name, text)=>(0,_model_options_js__WEBPACK_IMPORTED_MODULE_2__/* .toChoice */ .hP)(name, text, [
                'auto',
                'true',
                'false'
            ])),
        ...hookSettings(manifest.object)
    };
}


/***/ }),

/***/ 1357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R6: () => (/* binding */ leaveTemplatesUnjudged),
  gZ: () => (/* binding */ liveItem),
  fw: () => (/* binding */ loadItems),
  jC: () => (/* binding */ toItem)
});

// EXTERNAL MODULE: ./src/model/annotations.js
var model_annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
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
    const given = (0,model_object/* annotationOf */.lW)(manifest.object, annotation);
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
    if (annotations.every((name)=>(0,model_object/* annotationOf */.lW)(manifest.object, name) === undefined)) return rule;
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

// EXTERNAL MODULE: ./src/health/rules.js + 25 modules
var rules = __webpack_require__(7293);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/manifests/check.js
var check = __webpack_require__(5513);
// EXTERNAL MODULE: ./src/manifests/document.js + 1 modules
var manifests_document = __webpack_require__(9623);
// EXTERNAL MODULE: ./src/manifests/files.js
var files = __webpack_require__(9032);
// EXTERNAL MODULE: ./src/manifests/limits.js
var limits = __webpack_require__(1755);
// EXTERNAL MODULE: ./src/manifests/objects.js
var objects = __webpack_require__(6079);
// EXTERNAL MODULE: ./src/manifests/split.js
var split = __webpack_require__(7915);
// EXTERNAL MODULE: ./src/manifests/text.js
var manifests_text = __webpack_require__(2240);
;// CONCATENATED MODULE: ./src/manifests/read.js
// The `manifests` input to checked objects that remember where they were written.











const MOST_CAUSES = 1000;
/** Rethrows what must end the reading. */ function causesOf(error, workspace) {
    if (error instanceof fault/* Fault */.vC && !(error instanceof limits/* LimitExceeded */.nP)) return error.causes;
    const { syscall, path, code } = error;
    if (!syscall || !path) throw error;
    const title = `\`${(0,files/* shownPath */.pS)(workspace, path)}\` cannot be read (${code}).`;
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
    const note = (error)=>{
        causes.push(...causesOf(error, context.workspace));
        return [];
    };
    for (const entry of entries){
        for (const file of (await (0,files/* filesOf */.R8)(entry, {
            ...context,
            budget
        }).catch(note))){
            try {
                const real = external_node_fs_default().realpathSync.native(file);
                if (!sources.has(real)) sources.set(real, await sourceOf(file, context, budget));
            } catch (error) {
                note(error);
            }
        }
    }
    return [
        ...sources.values()
    ];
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
function notAnObject({ value, locate }) {
    return {
        code: 'invalid-manifest',
        title: `The document is a ${Array.isArray(value) ? 'list' : 'single value'}, not a Kubernetes object.`,
        remedy: 'Put `---` between objects, or wrap them in a `kind: List`. Leave other files out of `manifests`.',
        location: locate([])
    };
}
/** In the order written. Throws one Fault with every error. */ async function readManifests(entries, context) {
    const budget = new limits/* Budget */.__();
    const causes = [];
    const manifests = [];
    for (const { text, trace } of documentsOf(await sourcesOf(entries, context, budget, causes), budget)){
        if (causes.length >= MOST_CAUSES) break;
        try {
            for (const item of (0,objects/* unpack */.l)((0,manifests_document/* parseDocument */.T)(text, budget))){
                budget.spend('objects', 1, {
                    file: text.file
                });
                const { value, locate } = trace?.(item) ?? item;
                const found = (0,field/* isRecord */.u4)(value) ? (0,check/* checkObject */.g)(value, locate) : [
                    notAnObject({
                        value,
                        locate
                    })
                ];
                if ((0,field/* isRecord */.u4)(value) && !found.length) manifests.push({
                    object: (0,objects/* toObject */.v)(value),
                    locate
                });
                causes.push(...found);
            }
        } catch (error) {
            causes.push(...causesOf(error, context.workspace));
        }
    }
    if (causes.length) throw new fault/* Fault */.vC(causes.slice(0, MOST_CAUSES));
    if (manifests.length) return manifests;
    throw new fault/* Fault */.vC({
        code: 'nothing-matched',
        title: `There are no objects in ${(0,words/* listSome */.XT)(entries.map((entry)=>`\`${entry}\``))}.`,
        remedy: 'The files are empty or hold only comments. If an earlier step renders them, check its output.'
    });
}

// EXTERNAL MODULE: ./src/manifests/removed-apis.js
var removed_apis = __webpack_require__(8389);
// EXTERNAL MODULE: ./src/model/controllers/argo-rollout.js
var argo_rollout = __webpack_require__(8238);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/plan/normalize.js
var normalize = __webpack_require__(7419);
// EXTERNAL MODULE: ./src/plan/settings.js
var plan_settings = __webpack_require__(7751);
;// CONCATENATED MODULE: ./src/rollout/apply/load.js
// From the `manifests` input to items that know their kind, namespace, settings and rule.













/** The kinds that the release itself brings, by `apiVersion kind`. */ function typesDefinedIn(manifests) {
    const specs = manifests.flatMap(({ object })=>(0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CRD */.mm ? object.spec ?? [] : []);
    const types = specs.flatMap(({ group, names, scope, versions })=>(0,field/* itemsOf */.S3)(versions).map(({ name, subresources })=>({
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
    const where = (0,fault/* about */.Cv)(manifest, [
        'apiVersion'
    ]);
    const removal = (0,removed_apis/* explainRemoval */.i)(apiVersion, kind);
    if (removal) return new fault/* Fault */.vC({
        code: 'removed-api',
        ...removal,
        ...where
    });
    const similar = await cluster.discovery.named(kind, signal).catch(()=>[]);
    const served = similar.find((type)=>(0,model_object/* groupOf */.F8)(type) === (0,model_object/* groupOf */.F8)(manifest.object)) ?? similar[0];
    return new fault/* Fault */.vC({
        code: 'unknown-kind',
        title: `The cluster has no kind \`${kind}\` in \`${apiVersion}\`.`,
        remedy: served ? `Did you mean \`${served.kind}\` in \`${served.apiVersion}\`?` : 'Check its spelling, or install its CustomResourceDefinition: it may be among the manifests.',
        ...served?.apiVersion === apiVersion || !served ? (0,fault/* about */.Cv)(manifest) : where
    });
}
async function toItem(manifest, type) {
    const settings = (0,plan_settings/* settingsOf */.f5)(manifest);
    const rule = await withExpressions(manifest, (0,rules/* ruleFor */.sG)(manifest.object));
    return {
        ...manifest,
        type,
        settings,
        rule: settings.wait ? rule : (0,rules/* unjudged */.bC)('not awaited')
    };
}
async function liveItem(type, live) {
    return {
        ...await toItem({
            object: live,
            locate: ()=>undefined
        }, type),
        live
    };
}
/** A Deployment that an Argo Rollout refers to is only its template. */ function leaveTemplatesUnjudged(items) {
    const sources = (0,argo_rollout/* templateSourcesAmong */.LJ)((0,item/* objectsOf */.i)(items));
    for (const item of items.filter(({ object })=>sources.has((0,model_object/* idOf */.TH)(object))))item.rule = (0,rules/* unjudged */.bC)("a Rollout's template");
}
async function loadItems(session) {
    const { options, host, cluster, signal, journal } = session;
    const all = await readManifests(options.manifests, {
        workspace: host.workspace,
        env: host.env,
        signal
    });
    const hooks = all.filter(({ object })=>(0,plan_settings/* isForeignHook */.C0)(object));
    const manifests = hooks.length > 0 ? all.filter((manifest)=>!hooks.includes(manifest)) : all;
    if (manifests.length === 0) throw (0,fault/* badInput */.AN)('The manifests hold nothing but Helm hooks that are no part of a deploy.', 'Check what `helm template` was given.');
    if (hooks.length > 0) journal.note(`Left out Helm's test, delete and rollback hooks: ${(0,words/* listSome */.XT)(hooks.map(({ object })=>(0,model_object/* labelOf */.Wy)(object)))}.`);
    const defined = typesDefinedIn(manifests);
    const items = await (0,fault/* allOrFault */.B5)(manifests, async (manifest)=>{
        const { object } = manifest;
        (0,normalize/* normalize */.S8)(object);
        const type = defined.get(`${object.apiVersion} ${object.kind}`) ?? await cluster.discovery.resolve(object.apiVersion, object.kind, signal);
        if (!type) throw await unknownKind(session, manifest);
        (0,normalize/* placeInNamespace */.wo)(manifest, type, options.namespace, cluster.namespace);
        session.masker.addObject(object);
        return toItem(manifest, type);
    });
    (0,normalize/* refuseDuplicates */.B7)(items);
    leaveTemplatesUnjudged(items);
    return items;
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
/* harmony import */ var _diagnosis_diagnose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3731);
/* harmony import */ var _health_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1135);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
// One object's verdict, from the store and the time.



const GRAVITY = {
    never: 2,
    might: 1,
    usually: 0
};
function gravityOf({ healing }) {
    return GRAVITY[healing];
}
/** The gravest, then one that is not in the middle of a try, then one that says more than "crash", then the latest. */ function showsMore(a, b) {
    return (gravityOf(a) - gravityOf(b) || Number(b.trying ?? false) - Number(a.trying ?? false) || Number(b.code === 'crash') - Number(a.code === 'crash') || (a.attempt ?? 0) - (b.attempt ?? 0)) > 0;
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
    const live = view.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .refOf */ .H8)(pinned));
    if (live && (isPart || live.metadata.uid === pinned.metadata.uid)) return {
        object: live,
        gone: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .isDeleting */ .p8)(live)
    };
    return {
        object: lastState(pinned.metadata.uid) ?? pinned,
        gone: true
    };
}
function healthOf(subject, object, gone, { view, clocks, revision }) {
    const { target, pinned, observed, isPart } = subject;
    const expected = {
        pinned,
        observed,
        waitedMs: clocks.elapsed() - subject.startedMs,
        ageMs: clocks.clusterNow() - Date.parse(object.metadata.creationTimestamp ?? ''),
        written: target.written ?? false,
        hasStatus: target.type.hasStatus,
        revision: isPart ? undefined : revision,
        operation: target.operation
    };
    const health = target.rule.judge(object, view, expected);
    const isCleared = health.ended && health.state !== 'progressing';
    if (gone && !isCleared) return isPart ? {
        state: 'progressing',
        message: 'deleted'
    } : (0,_health_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .deletion */ .jo)(object);
    const superseded = isPart ? undefined : (0,_health_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .supersession */ ._s)(pinned, object);
    return superseded ?? health;
}
function assess(subject, surroundings) {
    const { view, stability } = surroundings;
    const { object, gone } = currentOf(subject, surroundings);
    const { health, steadyPods, unproven } = stability.apply(object, healthOf(subject, object, gone, surroundings), view, subject.target.written ?? false);
    const history = {
        writtenAt: subject.writtenAt,
        unproven
    };
    const problems = health.problems?.[0]?.code === 'deleted' ? health.problems : (0,_diagnosis_diagnose_js__WEBPACK_IMPORTED_MODULE_0__/* .diagnose */ .h)(object, health, view, history);
    return {
        object,
        health,
        steadyPods,
        findings: findingsOf(problems)
    };
}


/***/ }),

/***/ 327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ Awaiter)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/rollout/evidence/evidence.js + 1 modules
var evidence = __webpack_require__(9235);
// EXTERNAL MODULE: ./src/rollout/evidence/lookups.js
var lookups = __webpack_require__(9831);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
// EXTERNAL MODULE: ./src/health/workload.js
var workload = __webpack_require__(3572);
// EXTERNAL MODULE: ./src/rollout/await/subject.js
var await_subject = __webpack_require__(4065);
;// CONCATENATED MODULE: ./src/rollout/await/narrator.js
// Prints a line when an object's state changes, and at most one a second for the same state.


const LINE_EVERY_MS = 1000;
class Narrator {
    session;
    said = new Map();
    unsaid = new Set();
    constructor(session){
        this.session = session;
    }
    tell(subject) {
        const { elapsed, journal, masker } = this.session;
        const { state, message, groups } = subject.health;
        const last = this.said.get(subject);
        this.unsaid.delete(subject);
        const doneOnArrival = !last && (0,await_subject/* isDone */.$L)(subject) && !groups;
        if (doneOnArrival || message === workload/* NOT_OBSERVED */.Dm || last?.message === message) return;
        if (last?.state === state && elapsed() - last.at < LINE_EVERY_MS) {
            this.unsaid.add(subject);
            return;
        }
        this.said.set(subject, {
            state,
            message,
            at: elapsed()
        });
        journal.say(`${subject.object.metadata.name}: ${masker.mask(message, 'cluster')}`);
    }
    /** Prints the lines that were held back, if their time has come. */ catchUp() {
        for (const subject of [
            ...this.unsaid
        ])this.tell(subject);
    }
}

;// CONCATENATED MODULE: ./src/rollout/await/patience.js
// When to give up on a problem that might heal.

/** Where a problem's tries cannot be seen, the next is taken to have happened after this long. */ const UNSEEN_TRY_MS = 15_000;
/** A node tries again within this time, even if it has stopped saying so. */ const LONGEST_BACK_OFF_MS = 330_000;
/** However long a problem went on unseen, it keeps the rest of its grace. */ const MOST_BACKDATED = 2 / 3;
/** These only wait for others. */ const NO_CURE = [
    'Service',
    'Ingress',
    'APIService'
];
class Patience {
    grace;
    hasChanged;
    memories = new Map();
    cures = 0;
    constructor(grace, /** Whether this run has written anything, which may be the cure for what failed before it. */ hasChanged){
        this.grace = grace;
        this.hasChanged = hasChanged;
    }
    graceOf({ target }) {
        return target.grace ?? this.grace;
    }
    /** To be called after each assessment. */ observe(subject, now) {
        const { steadyPods, health, findings, object } = subject;
        const [progress, done] = [
            health.progress ?? 0,
            (0,await_subject/* isDone */.$L)(subject)
        ];
        const last = this.memories.get(subject) ?? {
            steadyPods,
            progress,
            done,
            advancedAt: now,
            timers: new Map()
        };
        const advanced = steadyPods > last.steadyPods || progress > last.progress || done && !last.done;
        const memory = {
            steadyPods: Math.max(last.steadyPods, steadyPods),
            progress: Math.max(last.progress, progress),
            done,
            advancedAt: advanced ? now : last.advancedAt,
            timers: advanced ? new Map() : last.timers
        };
        this.memories.set(subject, memory);
        if (advanced && !NO_CURE.includes(object.kind)) this.cures++;
        for (const { key, problem } of findings){
            if (problem.healing !== 'might' || memory.timers.has(key)) continue;
            const unseenMs = Math.min(problem.failingMs ?? 0, this.graceOf(subject) * MOST_BACKDATED);
            const missedCure = problem.inherited && this.hasChanged();
            memory.timers.set(key, {
                since: Math.max(memory.advancedAt, now - unseenMs),
                cures: missedCure ? -1 : this.cures
            });
        }
    }
    /** Gives a problem whose cure has arrived a whole new grace. */ renew({ subject, finding }, now) {
        this.memories.get(subject)?.timers.set(finding.key, {
            since: now,
            cures: this.cures,
            mending: true
        });
    }
    isOwedTry(timer, { attempt, missing, trying = false }, now) {
        if (timer.cures < this.cures) Object.assign(timer, {
            cures: this.cures,
            owed: {
                at: now,
                attempt
            },
            spent: false
        });
        // What is missing gets looked up, which is as good as a try.
        if (!timer.owed || missing) return false;
        const waited = now - timer.owed.at;
        if (attempt === undefined) return waited < UNSEEN_TRY_MS;
        const triesSince = attempt - (timer.owed.attempt ?? 0);
        return triesSince > 0 ? triesSince === 1 && trying : waited < LONGEST_BACK_OFF_MS;
    }
    mayCure(subject) {
        const { health, findings, object } = subject;
        if (health.state !== 'progressing' || health.parts?.length || NO_CURE.includes(object.kind)) return false;
        const timers = this.memories.get(subject)?.timers ?? new Map();
        return ![
            ...timers.values()
        ].some(({ spent, cures })=>spent && cures === this.cures) && findings.every(({ key, problem })=>(0,await_subject/* isComingUp */.TO)(problem) || problem.trying || timers.get(key)?.mending);
    }
    /**
   * The problems whose time is up, unless something may yet cure them: an object that is coming up, or one that is owed a
   * try and may come up then. To be called often, since it notes each problem's try when a cure comes.
   */ expired(subjects, now) {
        const overdue = [];
        let held = false;
        for (const subject of subjects){
            for (const finding of subject.findings){
                const timer = this.memories.get(subject)?.timers.get(finding.key);
                const { healing, trying, doomed } = finding.problem;
                if (!timer || healing !== 'might') continue;
                if (this.isOwedTry(timer, finding.problem, now)) held = true;
                else if ((!trying || doomed) && now - timer.since >= this.graceOf(subject)) {
                    timer.spent = true;
                    overdue.push({
                        subject,
                        finding
                    });
                }
            }
        }
        return overdue.length === 0 || held || subjects.some((subject)=>this.mayCure(subject)) ? [] : overdue;
    }
}

// EXTERNAL MODULE: ./src/diagnosis/diagnose.js + 2 modules
var diagnose = __webpack_require__(3731);
// EXTERNAL MODULE: ./src/health/rules.js + 25 modules
var rules = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/rollout/await/assess.js
var assess = __webpack_require__(2899);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/model/controllers/application.js
var application = __webpack_require__(2004);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
;// CONCATENATED MODULE: ./src/rollout/await/refresh.js
// An Argo CD Application does not say which spec its status is about. Its controller removes this annotation once it has
// looked again.




function needsRefresh({ options }, { object, rule }) {
    return (0,model_object/* groupKindOf */.zo)(object) === group_kinds/* APPLICATION */.zb && rule.needs !== undefined && options.command !== 'status';
}
/** Returns the Application to pin. */ async function requestRefresh({ cluster, signal, journal }, { object, type }) {
    const body = {
        metadata: {
            annotations: {
                [application/* REFRESH */.aI]: 'normal'
            }
        }
    };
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

// EXTERNAL MODULE: ./src/diagnosis/events.js
var events = __webpack_require__(2931);
// EXTERNAL MODULE: ./src/diagnosis/probes.js
var probes = __webpack_require__(9025);
// EXTERNAL MODULE: ./src/model/duration.js
var duration = __webpack_require__(6130);
// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/pods.js
var model_pods = __webpack_require__(7490);
;// CONCATENATED MODULE: ./src/rollout/await/stability.js
// `stable-for`: a pod that is ready now may still die.







const AUTO_WINDOW_MS = 10_000;
/** For a probe's failure to reach us. */ const EVENT_DELAY_MS = 3000;
function lastingContainers(spec) {
    return (0,model_pods/* containersOf */.Mz)(spec).flatMap(({ container, path })=>path[0] === 'containers' || container.restartPolicy === 'Always' ? [
            container
        ] : []);
}
/** A pod that has crashed once has shown that its probe does not prove much. */ function hasCrashed(pod) {
    return (0,model_pods/* statusesOf */.CB)(pod).some(({ state, lastState })=>state?.running && lastState?.terminated);
}
/** Changes whenever the pod is ready anew. */ function spellOf(pod) {
    return `${(0,model_pods/* restartsOf */.wN)(pod)} ${(0,model_object/* conditionOf */.rI)(pod, 'Ready')?.lastTransitionTime}`;
}
function hasHiddenPods(object, view) {
    const chain = object.kind === 'Deployment' ? [
        group_kinds/* REPLICA_SET */.ew,
        'Pod'
    ] : object.kind === 'Pod' ? [] : [
        'Pod'
    ];
    return (0,field/* valueAt */.fK)(object, [
        'spec',
        'replicas'
    ]) !== 0 && chain.some((kind)=>!view.sees(kind, object.metadata.namespace));
}
class Stability {
    setting;
    clocks;
    spells = new Map();
    /** Whether any verdict has rested on time passing, which a silent watch would not contradict. */ hasWaited = false;
    constructor(setting, clocks){
        this.setting = setting;
        this.clocks = clocks;
    }
    lastedMs({ metadata: { uid } }, spell, earlierMs) {
        const now = this.clocks.elapsed();
        const known = this.spells.get(uid);
        const since = known?.spell === spell ? known.since : now - earlierMs();
        this.spells.set(uid, {
            spell,
            since
        });
        return now - since;
    }
    /** For time before this run there is only the cluster's clock, which counts in whole seconds. */ readyBeforeMs(pod, failures, view) {
        const initial = view.initial(pod);
        if (!initial || !(0,model_pods/* isReady */.i_)(initial) || spellOf(initial) !== spellOf(pod)) return 0;
        const moments = [
            (0,model_object/* conditionOf */.rI)(pod, 'Ready')?.lastTransitionTime,
            ...(0,model_pods/* statusesOf */.CB)(pod).map(({ state })=>state?.running?.startedAt)
        ];
        const since = Math.max(...moments.map((moment)=>Date.parse(moment ?? '') || 0), ...failures.map(events/* lastSeen */.YO));
        return Math.max(0, this.clocks.clusterNow() - since - 1000);
    }
    windowMs(doubtful) {
        return this.setting === 'auto' ? doubtful ? AUTO_WINDOW_MS : 0 : this.setting;
    }
    /** A liveness probe that fails meanwhile may yet kill the pod, so it must have had time to pass. */ podLeftMs(pod, unprobed, view) {
        const window = this.windowMs(unprobed || hasCrashed(pod));
        if (window === 0) return 0;
        const failures = (0,probes/* failuresOf */.dJ)(view.events(pod), 'liveness');
        const probeWaits = lastingContainers(failures.length > 0 ? pod.spec : undefined).map(({ livenessProbe })=>(livenessProbe?.periodSeconds ?? 0) * 1000 + EVENT_DELAY_MS);
        const spell = `${spellOf(pod)} ${(0,events/* timesSeen */.ss)(failures)}`;
        return Math.max(window, ...probeWaits) - this.lastedMs(pod, spell, ()=>this.readyBeforeMs(pod, failures, view));
    }
    /** Where pods cannot be read, the workload's status must stay ready, unless it was so before this run. */ statusLeftMs(object, settled, unprobed, written) {
        const isNews = written || this.spells.has(object.metadata.uid);
        const lasted = this.lastedMs(object, String(settled), ()=>isNews ? 0 : Infinity);
        return settled ? this.windowMs(unprobed) - lasted : 0;
    }
    /** Holds back a ready or paused verdict until the new pods have stayed ready for their window. */ apply(object, health, view, written) {
        if (!health.groups || object.kind === 'Job') return {
            health,
            steadyPods: 0,
            unproven: []
        };
        const settled = health.state === 'ready' || health.state === 'paused';
        const pods = (0,model_pods/* podsIn */.Y4)(health.groups, 'new').filter((pod)=>!(0,model_object/* isDeleting */.p8)(pod) && !(0,model_pods/* hasEnded */.hY)(pod));
        // Injected sidecars are not the manifest's containers.
        const unprobed = lastingContainers((0,model_pods/* podSpecsOf */.pO)(object)[0]?.spec ?? pods[0]?.spec).some(({ readinessProbe, startupProbe })=>!readinessProbe && !startupProbe);
        const ready = pods.filter(model_pods/* isReady */.i_).map((pod)=>({
                pod,
                left: this.podLeftMs(pod, unprobed, view)
            }));
        const unproven = ready.flatMap(({ pod, left })=>left > 0 ? [
                pod
            ] : []);
        const lefts = hasHiddenPods(object, view) ? [
            this.statusLeftMs(object, settled, unprobed, written)
        ] : ready.map(({ left })=>left);
        const pending = lefts.filter((left)=>left > 0);
        const recheckInMs = pending.reduce((least, left)=>Math.min(least, left), health.recheckInMs ?? Infinity);
        const steadiness = {
            health: {
                ...health,
                recheckInMs
            },
            steadyPods: ready.length - unproven.length,
            unproven
        };
        // A controller's status may lag behind a crash.
        const failing = pods.some((pod)=>!(0,model_pods/* isReady */.i_)(pod) && (health.state === 'paused' || (0,model_pods/* restartsOf */.wN)(pod) > 0));
        if (!settled || pending.length === 0 && !failing) return steadiness;
        this.hasWaited ||= pending.length > 0;
        const message = health.message + (failing ? '' : `; they must stay so for ${(0,duration/* formatDuration */.a)(this.windowMs(true))}`);
        return {
            ...steadiness,
            health: {
                ...steadiness.health,
                state: 'progressing',
                message
            }
        };
    }
}

;// CONCATENATED MODULE: ./src/rollout/await/store.js
// The one store that watches fill, and that tells each reader when something it has read changes.


function shelfOf(groupKind, namespace) {
    return `${groupKind} in ${namespace ?? ''}`;
}
/** The lists that an object is in: its kind's, its owners', and for an event its subject's. */ function indexKeys(object) {
    const groupKind = (0,model_object/* groupKindOf */.zo)(object);
    if (groupKind === 'Event') return [
        `events of ${object.involvedObject.uid}`
    ];
    const owners = (object.metadata.ownerReferences ?? []).map(({ uid })=>`${groupKind} of ${uid}`);
    return [
        shelfOf(groupKind, object.metadata.namespace),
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
    file(key, object) {
        this.index.set(key, (this.index.get(key) ?? new Map()).set((0,model_object/* idOf */.TH)(object), object));
        this.touch(key);
    }
    unfile(id) {
        const known = this.objects.get(id);
        for (const key of known ? indexKeys(known) : []){
            this.index.get(key)?.delete(id);
            this.touch(key);
        }
        this.objects.delete(id);
        this.touch(id);
    }
    /** A pod that is being deleted loses its evidence: whatever was wrong, its containers show as killed. */ keepDeparted(pod) {
        const job = pod.kind === 'Pod' && pod.metadata.ownerReferences?.find(({ kind })=>kind === 'Job');
        const key = job && `departed of ${job.uid}`;
        if (key && !this.index.get(key)?.has((0,model_object/* idOf */.TH)(pod))) this.file(key, this.objects.get((0,model_object/* idOf */.TH)(pod)) ?? pod);
    }
    /** Ignores a version that is older than one seen, so lists, watches and replies may come in any order. */ put(received, isInitial = false) {
        const id = (0,model_object/* idOf */.TH)(received);
        const { uid, resourceVersion } = received.metadata;
        const seen = [
            this.objects.get(id),
            this.lastStates.get(uid)
        ].flatMap((known)=>known?.metadata ?? []);
        if (seen.some((known)=>known.resourceVersion === resourceVersion || (0,model_object/* isNewer */.U4)(known.resourceVersion, resourceVersion))) return;
        // Ownership is most of an object's size, and no rule reads it.
        const object = {
            ...received,
            metadata: {
                ...received.metadata,
                managedFields: undefined
            }
        };
        if (isInitial && !this.objects.has(id)) this.initials.set(uid, object);
        if ((0,model_object/* isDeleting */.p8)(object)) this.keepDeparted(object);
        this.unfile(id);
        this.objects.set(id, object);
        for (const key of indexKeys(object))this.file(key, object);
    }
    remove(object) {
        const { apiVersion, kind, metadata } = object;
        const known = this.objects.get((0,model_object/* idOf */.TH)(object));
        // There may be thousands of these.
        const forgettable = kind === 'Event' || kind === 'Pod' && metadata.ownerReferences?.length;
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
        if (known && !(0,model_object/* isNewer */.U4)(known.metadata.resourceVersion, resourceVersion)) this.unfile((0,model_object/* idOf */.TH)(object));
    }
    /** Takes a whole list. What it should contain but lacks is gone, unless it is newer than the list. */ replace(shelf, items, version, contains, isFirst) {
        const present = new Set(items.map(({ metadata })=>metadata.uid));
        for (const known of [
            ...this.index.get(shelf)?.values() ?? []
        ]){
            if (!present.has(known.metadata.uid) && contains(known) && !(0,model_object/* isNewer */.U4)(known.metadata.resourceVersion, version)) this.remove(known);
        }
        for (const item of items)this.put(item, isFirst);
        this.listed.add(shelf);
        this.touch(`sight of ${shelf}`);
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
                const shelf = shelfOf(groupKind, namespace);
                track(`sight of ${shelf}`);
                return this.listed.has(shelf);
            },
            get: (ref)=>this.objects.get(track((0,model_object/* idOf */.TH)(ref))),
            list: (groupKind, namespace)=>all(shelfOf(groupKind, namespace)),
            owned: (owner, groupKind)=>all(`${groupKind} of ${owner.metadata.uid}`),
            events: (object)=>(0,events/* oldestFirst */.sZ)(all(`events of ${object.metadata.uid}`)),
            departed: (owner)=>all(`departed of ${owner.metadata.uid}`),
            initial: (object)=>this.initials.get(object.metadata.uid)
        };
    }
}

;// CONCATENATED MODULE: ./src/plan/scopes.js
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

;// CONCATENATED MODULE: ./src/rollout/await/watches.js
// Keeps a few watches for each kind and namespace that cover what the rules need.



class Watches {
    session;
    store;
    listener;
    shelves = new Map();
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
    /** Starts what is missing. True once all of them are listed, or known to be out of reach. */ want(interests) {
        return interests.map((interest)=>this.wantOne(interest)).every(Boolean);
    }
    wantOne(interest) {
        const key = JSON.stringify(interest);
        if (this.satisfied.has(key)) return true;
        const { groupKind, namespace } = interest;
        const name = shelfOf(groupKind, namespace);
        const shelf = this.shelves.get(name) ?? {
            groupKind,
            namespace,
            interests: new Map(),
            running: [],
            replanning: false
        };
        this.shelves.set(name, shelf);
        shelf.interests.set(key, interest);
        const covering = shelf.running.filter(({ scope })=>covers(scope, interest));
        if (covering.length === 0 && !shelf.replanning) {
            shelf.replanning = true;
            this.replan(shelf).catch((error)=>this.listener.onFailed(error));
        }
        if (covering.some(({ state })=>state !== 'listing')) this.satisfied.add(key);
        return this.satisfied.has(key);
    }
    /** Runs after the current batch, so that the interests of all objects become one watch. */ async replan(shelf) {
        const { cluster, signal } = this.session;
        const type = await (this.types.get(shelf.groupKind) ?? cluster.discovery.preferred(shelf.groupKind, signal).catch(()=>undefined));
        shelf.replanning = false;
        if (this.stopped) return;
        if (type) this.useType(type);
        const scopes = scopesFor([
            ...shelf.interests.values()
        ], shelf.groupKind === 'Pod');
        const same = (a, b)=>JSON.stringify(a) === JSON.stringify(b);
        const retired = shelf.running.filter((running)=>!scopes.some((scope)=>same(scope, running.scope)));
        shelf.running = scopes.map((scope)=>shelf.running.find((running)=>same(scope, running.scope)) ?? this.start(shelf, type, scope));
        for (const { stop } of retired)stop.abort();
        if (!type) this.listener.onSettled();
    }
    start(shelf, type, scope) {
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
            namespace: type.namespaced ? shelf.namespace : undefined,
            ...selectorsOf(scope)
        }, {
            onList: (items, version)=>{
                const inScope = (object)=>contains(scope, object);
                this.store.replace(shelfOf(shelf.groupKind, shelf.namespace), items, version, inScope, running.state === 'listing');
                settle('listed');
            },
            onChange: (object, deleted)=>deleted ? this.store.remove(object) : this.store.put(object),
            onRefused: (error)=>{
                this.admitBlindness(type, shelf, error);
                settle('refused');
            },
            onTrouble: (trouble)=>running.trouble = trouble,
            onFailed: (error)=>this.listener.onFailed(error)
        }, running.stop.signal);
        return running;
    }
    admitBlindness({ plural, namespaced }, { namespace }, { status }) {
        if (status.code !== 403) return;
        const text = `Could not see \`${plural}\`${namespaced ? ` in namespace \`${namespace}\`` : ''}: listing them is forbidden. The report may say less.`;
        if (namespaced) this.session.journal.warn(text);
        else this.session.journal.note(text);
    }
    all() {
        return [
            ...this.shelves.values()
        ].flatMap(({ running })=>running);
    }
    isRefused(groupKind, namespace) {
        return this.shelves.get(shelfOf(groupKind, namespace))?.running.some(({ state })=>state === 'refused') ?? false;
    }
    isListing() {
        return [
            ...this.shelves.values()
        ].some(({ replanning })=>replanning) || this.all().some(({ state })=>state === 'listing');
    }
    trouble() {
        return this.all().find(({ trouble })=>trouble)?.trouble;
    }
    /** Lists everything afresh. Rejects if it cannot. */ async refresh(signal) {
        await Promise.all(this.all().map(async ({ state, watch })=>state === 'refused' || watch?.refresh(signal)));
    }
    stop() {
        this.stopped = true;
        for (const { stop } of this.all())stop.abort();
    }
}

;// CONCATENATED MODULE: ./src/rollout/await/roster.js
// The objects that a run awaits, each kept judged as the store changes.










function selfInterest(object) {
    const { labels } = object.metadata;
    const byLabels = object.kind === 'Pod' && labels && Object.keys(labels).length > 0;
    return {
        ...(0,model_object/* refOf */.H8)(object),
        ...byLabels && {
            selector: {
                matchLabels: labels
            }
        }
    };
}
class Roster {
    session;
    listener;
    roots = [];
    store = new Store((subject)=>this.markDirty(subject));
    watches;
    stability;
    /** Whether to watch what only a diagnosis needs. */ diagnosing = false;
    byId = new Map();
    dirty = new Set();
    refreshing = new Set();
    rechecks = new Map();
    clocks;
    constructor(session, listener){
        this.session = session;
        this.listener = listener;
        this.clocks = {
            elapsed: session.elapsed,
            clusterNow: ()=>session.cluster.now()
        };
        this.stability = new Stability(session.options.stableFor, this.clocks);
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
            if (needs.length > 0 || object.kind === 'Pod') this.watches.want([
                selfInterest(object),
                ...needs
            ]);
        }
    }
    enrol(target, isPart) {
        const { object, written } = target;
        const subject = {
            target,
            object,
            pinned: object,
            health: {
                state: 'progressing',
                message: ''
            },
            findings: [],
            steadyPods: 0,
            startedMs: this.session.elapsed(),
            writtenAt: written ? Math.floor(this.session.cluster.now() / 1000) * 1000 - 1000 : 0,
            isPart,
            parts: [],
            blocked: true
        };
        this.byId.set((0,model_object/* idOf */.TH)(object), subject);
        this.watches.useType(target.type);
        this.store.put(object, !written);
        if (needsRefresh(this.session, target)) this.refresh(subject).catch((error)=>this.listener.onFailed(error));
        this.markDirty(subject);
        return subject;
    }
    async refresh(subject) {
        this.refreshing.add(subject);
        subject.pinned = await requestRefresh(this.session, subject.target);
        this.store.put(subject.pinned);
        this.refreshing.delete(subject);
        this.markDirty(subject);
    }
    add(target) {
        const subject = this.enrol(target, false);
        this.roots.push(subject);
        return subject;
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
    /** Returns whether every part is enrolled, or known to be out of sight. */ findParts(subject, refs, view) {
        const listed = this.watches.want(refs);
        const found = refs.map((ref)=>{
            const [object, type] = [
                view.get(ref),
                this.watches.typeOf(ref.groupKind)
            ];
            if (!object || !type) return undefined;
            const rule = (0,model_object/* annotationOf */.lW)(object, annotations/* ANNOTATIONS */.BC.wait) === 'false' ? (0,rules/* unjudged */.bC)('not awaited') : (0,rules/* ruleFor */.sG)(object);
            return this.byId.get((0,model_object/* idOf */.TH)(ref)) ?? this.enrol({
                object,
                type,
                rule
            }, true);
        });
        subject.parts = found.filter((part)=>part !== undefined).filter((part)=>part !== subject);
        const unseen = refs.filter((ref, index)=>listed && !found[index] && !view.sees(ref.groupKind, ref.namespace));
        for (const ref of unseen)this.session.journal.note(`${(0,model_object/* labelOf */.Wy)(ref)} could not be read, so it was not judged.`, subject.object);
        return listed;
    }
    judge(subject) {
        const view = this.store.view(subject);
        const { options, elapsed } = this.session;
        const surroundings = {
            view,
            lastState: (uid)=>this.store.lastState(uid),
            stability: this.stability,
            clocks: this.clocks,
            revision: options.revision
        };
        const { object } = (0,assess/* currentOf */.$c)(subject, surroundings);
        const needs = subject.target.rule.needs?.(object, view) ?? [];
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
        Object.assign(subject, (0,assess/* assess */.no)(subject, surroundings));
        const { health } = subject;
        if (!this.findParts(subject, health.parts ?? [], view)) {
            subject.blocked = true;
            subject.health = {
                ...health,
                state: 'progressing'
            };
        }
        // What is done on arrival and runs no pods, such as a Service, is not watched at all.
        if (!(0,await_subject/* isDone */.$L)(subject) || health.groups) this.watches.want([
            selfInterest(object)
        ]);
        if (!(0,await_subject/* isDone */.$L)(subject) && this.diagnosing) this.watches.want((0,diagnose/* diagnosisNeeds */.z)(object, health));
        subject.readyMs = (0,await_subject/* isDone */.$L)(subject) ? subject.readyMs ?? elapsed() : undefined;
        if (Number.isFinite(health.recheckInMs)) this.rechecks.set(subject, elapsed() + (health.recheckInMs ?? 0));
        else this.rechecks.delete(subject);
        this.listener.onJudged(subject);
    }
    /** Judges all that an event or the time has touched. Returns when, by our clock, time alone touches the next. */ judgeTouched() {
        const now = this.session.elapsed();
        for (const [subject, at] of this.rechecks)if (at <= now) this.dirty.add(subject);
        for (const subject of this.dirty){
            this.dirty.delete(subject);
            this.judge(subject);
        }
        return [
            ...this.rechecks.values()
        ].reduce((first, at)=>Math.min(first, at), Infinity);
    }
    /** With the right to get an object but not to list its kind, the only way is to ask again. */ async rereadUnwatched(signal) {
        const unwatched = this.roots.filter((subject)=>this.watches.isRefused((0,model_object/* groupKindOf */.zo)(subject.object), subject.object.metadata.namespace));
        await Promise.all(unwatched.map(async ({ target, object })=>{
            const live = await this.session.cluster.get(target.type, object.metadata, signal);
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
    roster;
    evidence;
    /** Why the cluster could not be observed at the end, if it could not. */ blindness;
    /** Called for each object that has been judged anew. */ onJudged;
    patience;
    narrator;
    failure;
    wake;
    constructor(session){
        this.session = session;
        this.patience = new Patience(session.options.grace, ()=>session.journal.changed);
        this.narrator = new Narrator(session);
        this.evidence = new evidence/* Evidence */.o(session);
        this.roster = new Roster(session, {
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
        this.patience.observe(subject, this.session.elapsed());
        this.narrator.tell(subject);
        this.evidence.notice(subject);
        this.onJudged?.(subject);
    }
    async nap(ms) {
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
        return this.roster.judgeTouched();
    }
    /** Judges with all that a diagnosis reads, waiting for its lists until the signal aborts. */ async judgeInFull(signal) {
        this.roster.startDiagnosing();
        for(this.judgeTouched(); this.roster.watches.isListing() && !signal.aborted; this.judgeTouched())await this.nap(50);
    }
    /** Returns why it could not, or undefined. */ async reread(signal) {
        const { roster, session } = this;
        try {
            await Promise.all([
                roster.watches.refresh(signal),
                roster.rereadUnwatched(signal)
            ]);
            await this.judgeInFull(signal);
            return undefined;
        } catch (error) {
            this.judgeTouched();
            return signal.aborted && (session.cluster.trouble() ?? roster.watches.trouble()) || error;
        }
    }
    /** Whether a problem has outlasted its grace, on a fresh read and with no cure on its way. */ async hasRunOut() {
        const { elapsed, signal } = this.session;
        const expired = ()=>this.patience.expired(this.roster.active(), elapsed());
        if (expired().length === 0 || await this.reread(signal)) return false;
        const overdue = expired();
        const healing = await Promise.all(overdue.map(({ subject, finding })=>(0,lookups/* isHealing */.Rk)(this.session, subject.object, finding.problem)));
        for (const each of overdue.filter((_, index)=>healing[index]))this.patience.renew(each, elapsed());
        return expired().length > 0;
    }
    async decide() {
        const { options, signal } = this.session;
        const current = ()=>(0,await_verdict/* verdictOf */.Vj)(this.roster.active(), options);
        const verdict = current();
        if (!verdict) return options.failFast && await this.hasRunOut() ? 'failed' : undefined;
        if (verdict === 'failed' || verdict === 'superseded') await this.judgeInFull((0,timing/* budget */.g)(2000, signal));
        else if (this.roster.stability.hasWaited && await this.reread(signal)) return undefined;
        return current();
    }
    /** For a run whose time is up, or that is cancelled. */ async lastLook() {
        const { host, options } = this.session;
        const cancelled = host.cancelled.aborted;
        this.blindness = await this.reread(cancelled ? (0,timing/* budget */.g)(LAST_READ_CANCELLED_MS) : (0,timing/* budget */.g)(LAST_READ_MS, host.cancelled));
        if (host.cancelled.aborted) return 'cancelled';
        return (this.blindness ? undefined : (0,await_verdict/* verdictOf */.Vj)(this.roster.active(), {
            ...options,
            failFast: false
        })) ?? 'timed-out';
    }
    /** Waits until every object is done, or it is clear that one will not be. */ async settle() {
        const { signal, elapsed, journal } = this.session;
        const began = elapsed();
        let lastReread = began;
        journal.activity = ()=>`waiting for ${(0,words/* listSome */.XT)(this.roster.active().flatMap((each)=>(0,await_subject/* isDone */.$L)(each) ? [] : [
                    `${each.object.metadata.name} (${each.health.message})`
                ]))}`;
        while(!signal.aborted){
            const start = elapsed();
            if (start - began >= DIAGNOSE_AFTER_MS) this.roster.startDiagnosing();
            const nextRecheck = this.judgeTouched();
            const cost = elapsed() - start;
            this.narrator.catchUp();
            const napping = this.nap(Math.min(TICK_MS, nextRecheck - elapsed()));
            try {
                const result = await this.decide();
                if (result) return result;
                if (elapsed() - lastReread >= REREAD_MS) {
                    await this.roster.rereadUnwatched(signal);
                    lastReread = elapsed();
                }
            } catch (error) {
                if (!signal.aborted) throw error;
            }
            await napping;
            // Events gather meanwhile, so that a large rollout is judged in batches.
            const gatherMs = Math.min(cost * 4 + this.roster.roots.length * GATHER_MS_PER_OBJECT, GATHER_MS_MOST);
            const leftMs = start + cost + gatherMs - elapsed();
            await (leftMs < SHORTEST_SLEEP_MS ? (0,promises_.setImmediate)() : (0,promises_.setTimeout)(leftMs));
        }
        return this.lastLook();
    }
    /** Judges once. */ async snapshot() {
        await this.judgeInFull(this.session.signal);
        return this.session.signal.aborted ? this.lastLook() : (0,await_verdict/* snapshotVerdict */.y7)(this.roster.active());
    }
    stop() {
        this.roster.watches.stop();
        this.evidence.stop();
    }
}


/***/ }),

/***/ 4590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ enlist),
/* harmony export */   o: () => (/* binding */ introduce)
/* harmony export */ });
/* harmony import */ var _model_controllers_argo_rollout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8238);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
/* harmony import */ var _awaiter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(327);
// Hands items over to be awaited.



/** Tells the awaiter where the items' lines are, and which Secrets it need not read. */ function introduce({ evidence }, items) {
    for (const item of items){
        evidence.manifests.set((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(item.object), item);
        if (item.object.kind === 'Secret') evidence.output.known.add((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(item.object));
    }
}
function enlist({ roster, evidence }, item, extra) {
    const source = (0,_model_controllers_argo_rollout_js__WEBPACK_IMPORTED_MODULE_0__/* .templateSourceOf */ .rA)(item.object);
    const template = source && evidence.manifests.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .idOf */ .TH)(source));
    return roster.add({
        object: item.written ?? item.live ?? item.object,
        type: item.type,
        rule: item.rule,
        written: item.written !== undefined && item.change !== 'unchanged',
        grace: item.settings.grace,
        manifests: template ? [
            item,
            template
        ] : [
            item
        ],
        ...extra
    });
}


/***/ }),

/***/ 4065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isDone),
/* harmony export */   PU: () => (/* binding */ isOver),
/* harmony export */   TO: () => (/* binding */ isComingUp)
/* harmony export */ });
/** How coming up looks, and so no problem of an object's own. */ const COMING_UP = [
    'readiness-probe',
    'startup-probe',
    'old-pod-not-stopping',
    'evicted',
    'not-ready'
];
function isComingUp({ healing, code }) {
    return healing === 'usually' && COMING_UP.includes(code);
}
function isDone({ health }) {
    return health.state === 'ready' || health.state === 'applied';
}
function isOver(assessment) {
    return isDone(assessment) || assessment.health.state === 'failed' || assessment.health.state === 'superseded';
}


/***/ }),

/***/ 8440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ unstickStatefulSets)
/* harmony export */ });
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4393);

/** For a rollback: a StatefulSet does not replace the broken pod of the revision that is being undone, so we do. */ function unstickStatefulSets(session, awaiter) {
    const { cluster, signal, journal } = session;
    const deleted = new Set();
    awaiter.onJudged = ({ findings, object })=>{
        const pod = findings.find(({ problem })=>problem.code === 'blocked-by-old-pod')?.problem.pod;
        const uid = pod?.metadata.uid;
        if (!pod || !uid || deleted.has(uid)) return;
        deleted.add(uid);
        journal.say(`${object.metadata.name}: deleting ${pod.metadata.name}, which blocks the rollback`);
        (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .builtInType */ .iG)(session, 'Pod').then((type)=>cluster.remove(type, pod.metadata, {
                signal
            })).catch(()=>journal.warn(`Its pod \`${pod.metadata.name}\` blocks the rollback, and could not be deleted.`, object));
    };
}


/***/ }),

/***/ 4216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   kp: () => (/* binding */ cannotHeal),
/* harmony export */   y7: () => (/* binding */ snapshotVerdict)
/* harmony export */ });
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4065);

function cannotHeal({ health, findings }) {
    return health.state === 'failed' || findings.some(({ problem })=>problem.healing === 'never');
}
/** The result that needs no more waiting, if there is one. Problems that might heal are for `Patience`. */ function verdictOf(subjects, { failFast, onPause }) {
    const open = subjects.filter((subject)=>!(0,_subject_js__WEBPACK_IMPORTED_MODULE_0__/* .isDone */ .$L)(subject));
    if (open.length === 0) return 'succeeded';
    if (open.some(({ health })=>health.state === 'superseded')) return 'superseded';
    const atRest = open.every((subject)=>(0,_subject_js__WEBPACK_IMPORTED_MODULE_0__/* .isOver */ .PU)(subject) || subject.health.state === 'paused');
    if ((failFast || atRest) && open.some(cannotHeal)) return 'failed';
    return atRest && onPause !== 'wait' ? 'paused' : undefined;
}
/** For `status`, which gives nothing time to heal or to go on. */ function snapshotVerdict(subjects) {
    const pastDeadline = subjects.some(({ findings })=>findings.some(({ problem })=>problem.code === 'progress-deadline'));
    return verdictOf(subjects, {
        failFast: true,
        onPause: 'fail'
    }) ?? (pastDeadline ? 'failed' : 'progressing');
}


/***/ }),

/***/ 5665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  carryOut: () => (/* binding */ carryOut)
});

// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/field.js
var model_field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/labels.js
var labels = __webpack_require__(6993);
// EXTERNAL MODULE: ./src/model/pods.js
var model_pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/model/references.js
var references = __webpack_require__(6532);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
;// CONCATENATED MODULE: ./src/rollout/apply/advice.js
// Warnings about objects that are in place but will not work. They never change the verdict.









const ADVICE_MS = 3000;
async function checkServices(session, items) {
    const labelsOf = ({ object })=>(object.kind === 'Pod' ? object : (0,model_pods/* templateOf */.kW)(object))?.metadata?.labels;
    const byLabel = (0,grouping/* indexBy */.w)(items, (item)=>(0,labels/* termsOf */.f)(labelsOf(item)).map((term)=>`${item.object.metadata.namespace} ${term}`));
    const check = async ({ object, locate })=>{
        const { selector } = object.spec ?? {};
        const { namespace } = object.metadata;
        const terms = (0,labels/* termsOf */.f)(selector);
        const isServed = byLabel.get(`${namespace} ${terms[0]}`)?.some((item)=>(0,labels/* matchesLabels */.r)(selector, labelsOf(item)));
        if (terms.length === 0 || isServed) return;
        const labelSelector = terms.join(',');
        if (await session.cluster.hasAny(await (0,reads/* builtInType */.iG)(session, 'Pod'), {
            namespace,
            labelSelector
        }, session.signal)) return;
        session.journal.warn(`It selects no pods: none has \`${labelSelector}\`.`, object, locate([
            'spec',
            'selector'
        ]));
    };
    await Promise.allSettled(items.filter(({ object })=>(0,model_object/* groupKindOf */.zo)(object) === 'Service').map(check));
}
async function checkCronJob(session, { object, locate }, own) {
    const needs = (0,model_pods/* podSpecsOf */.pO)(object).flatMap(({ spec, path })=>[
            ...(0,references/* configUsesOf */.E)(spec).flatMap((use)=>use.optional ? [] : [
                    [
                        (0,model_object/* beside */.vY)(object, use.kind, use.name),
                        [
                            ...path,
                            ...use.path
                        ]
                    ]
                ]),
            ...(0,model_field/* itemsOf */.S3)(spec.volumes).flatMap(({ name, persistentVolumeClaim: claim })=>claim ? [
                    [
                        (0,model_object/* beside */.vY)(object, group_kinds/* CLAIM */.tx, claim.claimName),
                        [
                            ...path,
                            'volumes',
                            {
                                name
                            },
                            'persistentVolumeClaim',
                            'claimName'
                        ]
                    ]
                ] : [])
        ]);
    for (const [ref, path] of needs.filter(([each])=>!own.has((0,model_object/* idOf */.TH)(each)))){
        if (await (0,reads/* fetchObject */.ii)(session, ref).catch(()=>true)) continue;
        session.journal.warn(`${ref.groupKind} \`${ref.name}\` does not exist, so its next run cannot start.`, object, locate(path));
    }
}
async function advise(run, items) {
    const session = {
        ...run,
        signal: (0,timing/* budget */.g)(ADVICE_MS, run.host.cancelled)
    };
    const own = new Set(items.map(({ object })=>(0,model_object/* idOf */.TH)(object)));
    const cronJobs = items.filter(({ object })=>(0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CRON_JOB */.fx);
    await Promise.allSettled([
        checkServices(session, items),
        ...cronJobs.map((item)=>checkCronJob(session, item, own))
    ]);
}

// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/controllers/kruise.js
var kruise = __webpack_require__(6719);
;// CONCATENATED MODULE: ./src/plan/operations/kruise.js
// In the middle of a release, Kruise paces a workload through fields that its manifest may also set.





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
    const isBlueGreen = (0,model_object/* annotationOf */.lW)(live, kruise/* KRUISE */.ge.originalStrategy) !== undefined;
    const isPartitioned = (0,model_object/* annotationOf */.lW)(live, kruise/* KRUISE */.ge.strategy) !== undefined;
    if (!(0,kruise/* isMidRelease */.Ie)(live) && !isBlueGreen && !isPartitioned) return [];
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
/** A copy with that field set, or removed along with the parents that this leaves empty. */ function withField(holder, [key, ...rest], value) {
    if (key === undefined) return value;
    const { [key]: inner, ...others } = (0,model_field/* isRecord */.u4)(holder) ? holder : {};
    const changed = withField(inner, rest, value);
    if (changed !== undefined) return {
        ...others,
        [key]: changed
    };
    return Object.keys(others).length > 0 ? others : undefined;
}
function isOwnedByOthers(live, path) {
    const keys = path.map((key)=>`f:${key}`);
    return (live.metadata.managedFields ?? []).some(({ manager, fieldsV1 })=>manager !== annotations/* FIELD_MANAGER */.vy && (0,model_field/* valueAt */.fK)(fieldsV1, keys) !== undefined);
}
/**
 * The manifest to apply. A field that Kruise has taken over is left out. One that only its webhook set is still booked
 * to us, and leaving it out would delete it, so it keeps its live value.
 */ function leaveKruiseFields(desired, live) {
    return fieldsHeld(live).map((field)=>[
            'spec',
            ...field.split('.')
        ]).filter((path)=>(0,model_field/* valueAt */.fK)(desired, path) !== undefined && (0,model_field/* valueAt */.fK)(desired, path) !== (0,model_field/* valueAt */.fK)(live, path)).reduce((object, path)=>withField(object, path, isOwnedByOthers(live, path) ? undefined : (0,model_field/* valueAt */.fK)(live, path)), desired);
}

// EXTERNAL MODULE: ./src/plan/fields.js
var plan_fields = __webpack_require__(9515);
// EXTERNAL MODULE: ./src/plan/managers.js
var managers = __webpack_require__(6758);
;// CONCATENATED MODULE: ./src/plan/replicas.js
// Replicas that an autoscaler holds are not ours to set.




const AUTOSCALING_MANAGER = /^(kube-controller-manager|keda)/;
function replicasOf(object) {
    return (0,model_field/* valueAt */.fK)(object, [
        'spec',
        'replicas'
    ]);
}
/** Those that keep the field when we drop it. */ function replicaManagers(live) {
    return (0,managers/* managersOf */.iC)(live).filter((entry)=>(0,plan_fields/* fieldsOf */.Pf)(entry)['f:spec']?.['f:replicas'] && !(0,plan_fields/* isOurs */.MU)(entry) && !(0,managers/* isByHand */.Hv)(entry)).map(({ manager = '' })=>manager);
}
/** The autoscaler that holds the workload. Where autoscalers may not be listed, the field's owner tells. */ function holderOf(live, autoscalers, listed) {
    const holder = autoscalers.find((each)=>{
        const { kind = 'Deployment', name } = (0,model_field/* valueAt */.fK)(each, [
            'spec',
            'scaleTargetRef'
        ]) ?? {};
        return each.metadata.namespace === live.metadata.namespace && kind === live.kind && name === live.metadata.name;
    });
    if (!holder) return listed ? undefined : replicaManagers(live).find((manager)=>AUTOSCALING_MANAGER.test(manager));
    // A plain autoscaler is switched off at zero replicas, so it would never bring the workload back.
    const scalesFromZero = holder.kind === 'ScaledObject' || holder.metadata.ownerReferences?.some(({ kind })=>kind === 'ScaledObject');
    return replicasOf(live) === 0 && !scalesFromZero && (0,model_field/* valueAt */.fK)(holder, [
        'spec',
        'minReplicas'
    ]) !== 0 ? undefined : (0,model_object/* labelOf */.Wy)(holder);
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

// EXTERNAL MODULE: ./src/model/digest.js
var digest = __webpack_require__(9842);
// EXTERNAL MODULE: ./src/plan/diff.js
var diff = __webpack_require__(3357);
;// CONCATENATED MODULE: ./src/plan/restarts.js
// Restarting the workloads whose config changes.
//
// The debt is written onto the config in the same request as its new data, and paid by a stamp on each pod template.
// A run that dies in between leaves the debt for the next one. Neither holds a digest of the data, which could be guessed.








function changesData({ live, preview }) {
    return !live || preview !== undefined && (0,diff/* differences */.tX)(live, preview).some(diff/* isData */.$V);
}
/** Whether its pods are replaced in any case. */ function changesTemplate({ live, preview }) {
    const found = live && preview ? (0,diff/* differences */.tX)(live, preview) : [];
    return found.some((each)=>each.path[1] === 'template' && !(0,diff/* isBookkeeping */.rU)(each));
}
function meansDowntime(object) {
    return object.kind === 'StatefulSet' || (0,model_field/* valueAt */.fK)(object, [
        'spec',
        'strategy',
        'type'
    ]) === 'Recreate';
}
function changeToken({ live }, users) {
    const versions = (live ? [
        live
    ] : users.map((user)=>user.live)).map((each)=>`${each?.metadata.uid}/${each?.metadata.resourceVersion}`);
    return (0,digest/* digest */.b)(versions.join(), 10);
}
function configIdsOf(workload) {
    const uses = (0,references/* configUsesOf */.E)((0,model_pods/* templateOf */.kW)(workload)?.spec).filter(({ forNode })=>!forNode);
    return new Set(workload && uses.map(({ kind, name })=>(0,model_object/* idOf */.TH)((0,model_object/* beside */.vY)(workload, kind, name))));
}
function usersByConfig(items, workloads) {
    const configs = items.filter(({ object })=>(0,model_object/* isConfig */.Lq)(object));
    const users = new Map(configs.map((config)=>[
            (0,model_object/* idOf */.TH)(config.object),
            [
                config,
                []
            ]
        ]));
    for (const workload of workloads){
        const before = configIdsOf(workload.live);
        for (const id of configIdsOf(workload.object))users.get(id)?.[1].push({
            workload,
            runsOnIt: before.has(id)
        });
    }
    return [
        ...users.values()
    ];
}
function withStamp({ object, live }, paid) {
    const template = (0,model_pods/* templateOf */.kW)(object);
    const current = (0,model_pods/* templateOf */.kW)(live)?.metadata?.annotations?.[annotations/* BOOKKEEPING */.jI.restartedFor];
    if (!template || !current && !paid) return object;
    const used = (0,references/* configUsesOf */.E)(template.spec).map(({ kind, name })=>`${kind}/${name}`);
    const entries = new Map([
        ...(current?.split(' ') ?? []).map((entry)=>entry.split('=')),
        ...paid ?? []
    ]);
    const stamp = [
        ...entries
    ].filter(([label])=>used.includes(label)).map((entry)=>entry.join('=')).sort().join(' ');
    return {
        ...object,
        spec: {
            ...object.spec,
            template: (0,model_object/* withAnnotation */.sF)(template, annotations/* BOOKKEEPING */.jI.restartedFor, stamp || undefined)
        }
    };
}
function planRestarts(items, setting) {
    const workloads = items.filter(({ object })=>(0,model_object/* groupKindOf */.zo)(object) in group_kinds/* HISTORY_KINDS */.NZ);
    const restarts = {
        objects: new Map(),
        skipped: []
    };
    const paid = new Map();
    for (const [config, users] of usersByConfig(items, workloads)){
        const modeOf = ({ settings })=>config.settings.restart === 'false' ? 'false' : settings.restart ?? config.settings.restart ?? setting;
        const due = [];
        for (const { workload, runsOnIt } of users.length > 0 && changesData(config) ? users : []){
            if (!runsOnIt || modeOf(workload) === 'false') continue;
            if (modeOf(workload) === 'true' || !meansDowntime(workload.object)) due.push(workload);
            else if (!changesTemplate(workload)) restarts.skipped.push({
                workload,
                config
            });
        }
        const debt = due.length > 0 ? [
            changeToken(config, due),
            ...due.map(({ object })=>(0,model_object/* labelOf */.Wy)(object))
        ].join(' ') : (0,model_object/* annotationOf */.lW)(config.live, annotations/* BOOKKEEPING */.jI.restarts);
        if (!debt) continue;
        restarts.objects.set(config, (0,model_object/* withAnnotation */.sF)(config.object, annotations/* BOOKKEEPING */.jI.restarts, debt));
        const [token = '', ...labels] = debt.split(' ');
        const owed = new Set(labels);
        // A debtor that is created anew pays too, or the run after would restart it for nothing.
        for (const { workload, runsOnIt } of users){
            if (owed.has((0,model_object/* labelOf */.Wy)(workload.object)) && !(runsOnIt && modeOf(workload) === 'false')) paid.set(workload, new Map(paid.get(workload)).set((0,model_object/* labelOf */.Wy)(config.object), token));
        }
    }
    for (const workload of workloads){
        const stamped = withStamp(workload, paid.get(workload));
        if (stamped !== workload.object) restarts.objects.set(workload, stamped);
    }
    return restarts;
}

// EXTERNAL MODULE: ./src/plan/settings.js
var settings = __webpack_require__(7751);
;// CONCATENATED MODULE: ./src/rollout/apply/amend.js
// Edits to the manifests that depend on what is live. Each replaces the `object` of the items that it concerns.








function forKruise(items) {
    for (const item of items)if (item.live) item.object = leaveKruiseFields(item.object, item.live);
}
/**
 * Autoscalers are listed only if the apply would change some workload's replicas. An explicit zero is obeyed, and so is
 * any number that takes the place of an autoscaler whose id is in `toPrune`.
 */ async function forAutoscalers(session, items, toPrune = new Set()) {
    const rescaled = items.filter(({ object, live, preview })=>live && preview && replicasOf(live) !== replicasOf(preview) && replicasOf(object) !== 0);
    const namespaces = [
        ...new Set(rescaled.map(({ object })=>object.metadata.namespace))
    ];
    const lists = await Promise.all(namespaces.map((namespace)=>(0,reads/* listIfAllowed */.Ew)(session, group_kinds/* AUTOSCALER */.E8, namespace)));
    const own = items.map(({ object })=>object).filter(({ kind })=>kind === 'HorizontalPodAutoscaler' || kind === 'ScaledObject');
    const autoscalers = [
        ...own,
        ...lists.flatMap((list)=>list ?? [])
    ];
    const staying = autoscalers.filter((each)=>!toPrune.has((0,model_object/* idOf */.TH)(each)));
    for (const item of rescaled){
        const { object, live } = item;
        const holder = live && holderOf(live, replicasOf(object) === undefined ? autoscalers : staying, lists.every(Boolean));
        if (!holder) continue;
        item.object = leaveReplicas(object, live);
        const text = `Its replicas were left at ${String(replicasOf(live))}, since the autoscaler \`${holder}\` holds them.`;
        if (replicasOf(object) === undefined) session.journal.note(text, object);
        else session.journal.warn(`${text} Remove \`replicas\` from the manifest.`, object, item.locate([
            'spec',
            'replicas'
        ]));
    }
}
/** An autoscaler may have acted while the earlier phases ran. */ async function recheckReplicas(session, rehearsal, items) {
    const sized = items.filter(({ object, live, needsWrite })=>needsWrite && live && replicasOf(object) !== undefined);
    await rehearsal.begin(sized);
    await forAutoscalers(session, sized);
    await rehearsal.catchUp(sized);
}
function forConfigChanges({ options, journal }, items) {
    const { objects, skipped } = planRestarts(items, options.restartOnConfigChange);
    for (const { workload, config } of skipped){
        const advice = 'A restart would mean downtime; to have it, set `restart-on-config-change: true`.';
        journal.warn(`${(0,model_object/* labelOf */.Wy)(config.object)} changed, not restarted. ${advice}`, workload.object, workload.locate([]));
    }
    for (const [item, object] of objects)item.object = object;
}
/** Leaves out the Helm hooks that are not for this occasion. An install hook that has not succeeded yet runs again. */ function withoutIdleHooks(items) {
    const hooks = new Set(items.filter(({ object })=>(0,model_object/* annotationOf */.lW)(object, 'helm.sh/hook')));
    if (hooks.size === 0) return items;
    // Config may have been applied for a hook that then failed, so workloads tell best.
    const plain = items.filter((item)=>!hooks.has(item) && item.object.kind !== 'Namespace');
    const workloads = plain.filter(({ object })=>(0,model_pods/* podSpecsOf */.pO)(object).length > 0);
    const witnesses = [
        workloads,
        plain,
        items
    ].find((each)=>each.length > 0) ?? [];
    const occasion = witnesses.some(({ live })=>live) ? 'upgrade' : 'install';
    for (const hook of hooks)Object.assign(hook.settings, (0,settings/* hookSettings */.Hs)(hook.object, occasion));
    const isUnfinished = ({ live })=>live?.kind === 'Job' && !(0,model_object/* isTrue */.Hn)(live, 'Complete');
    return items.filter((item)=>(item.settings.only ?? occasion) === occasion || item.settings.only === 'install' && isUnfinished(item));
}

// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/diagnosis/rights.js
var rights = __webpack_require__(3493);
// EXTERNAL MODULE: ./src/plan/dependencies.js
var dependencies = __webpack_require__(9255);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/plan/order.js
var order = __webpack_require__(9980);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/diagnosis/complaints.js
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
    ] : (0,model_field/* isRecord */.u4)(value) ? Object.entries(value) : [];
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
/** An apply reports these as an internal error. */ function isSchemaError({ message = '' }) {
    return /failed to create typed patch object|failed to convert/.test(message);
}
/** A copy without the fields that a schema error names; undefined if there is none to take out. */ function withoutSchemaErrors(object, refusal) {
    const copy = JSON.parse(JSON.stringify(object));
    const removed = (isSchemaError(refusal) ? complaintsOf(object, refusal) : []).filter(({ path })=>{
        const [parent, key] = [
            (0,model_field/* valueAt */.fK)(copy, path.slice(0, -1)),
            path.at(-1)
        ];
        return (0,model_field/* isRecord */.u4)(parent) && typeof key === 'string' && key in parent && Reflect.deleteProperty(parent, key);
    });
    return removed.length > 0 ? copy : undefined;
}

// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
;// CONCATENATED MODULE: ./src/diagnosis/rejections.js
// From the API server's refusal of a write to causes, each on its line.





function immutableRemedy(object) {
    const groupKind = (0,model_object/* groupKindOf */.zo)(object);
    if (groupKind === group_kinds/* CLAIM */.tx) return 'Put the old value back, or make a claim with a new name and copy the data. Deleting this one deletes its data.';
    const command = `kubectl ${object.metadata.namespace ? `-n ${object.metadata.namespace} ` : ''}delete ${(0,model_object/* labelOf */.Wy)(object).toLowerCase()}`;
    if (groupKind === group_kinds/* STATEFUL_SET */.cw) return `Put the old value back, or delete it and keep its pods with \`${command} --cascade=orphan\`, then deploy again.`;
    return `Put the old value back, or give it a new name. To recreate it, with downtime, run \`${command}\` and deploy again.`;
}
function explain(object, { path, message }) {
    const field = `\`${(0,model_field/* formatPath */.jV)(path)}\``;
    if (message === UNKNOWN_FIELD) return {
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
/** A value that the server has copied to a second field is reported once. */ function rejectionCauses({ object, locate }, refusals) {
    const causes = new Map();
    for (const complaint of refusals.flatMap((refusal)=>complaintsOf(object, refusal))){
        const location = locate(complaint.path);
        const key = `${location?.line} ${complaint.message === UNKNOWN_FIELD ? (0,model_field/* formatPath */.jV)(complaint.path) : complaint.message}`;
        const detail = complaint.message === UNKNOWN_FIELD ? undefined : complaint.message;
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
    const whole = {
        ...(0,fault/* naming */.b7)(object),
        detail,
        location: locate([])
    };
    if (/exceeded quota|failed quota/.test(detail)) {
        return [
            {
                ...whole,
                code: 'quota-exceeded',
                title: "The namespace's ResourceQuota has no room for it.",
                remedy: 'Ask for less, or raise the quota.'
            }
        ];
    }
    if (/violates PodSecurity/.test(detail)) {
        return [
            {
                ...whole,
                code: 'pod-security',
                title: "The namespace's Pod Security level refuses it.",
                remedy: 'Set the `securityContext` fields that the message lists.'
            }
        ];
    }
    if (/admission webhook .* denied|ValidatingAdmissionPolicy/.test(detail)) {
        return [
            {
                ...whole,
                code: 'admission-denied',
                title: 'An admission policy denies it.',
                remedy: 'Change it as the policy asks.'
            }
        ];
    }
    const remedy = /failed calling webhook/.test(detail) ? "Check the webhook's own pods." : "Correct what the server's message names.";
    return [
        {
            ...whole,
            code: 'rejected',
            title: 'The server refuses it.',
            remedy
        }
    ];
}

;// CONCATENATED MODULE: ./src/plan/merge.js
// A dry run cannot show what an apply will remove once we have claimed it. So we merge as the server would.





/** Removes, in place, what is owned by us alone and no longer wanted. */ function dropUnwanted(value, ours, wanted, theirs) {
    for (const [key, child] of (0,plan_fields/* childrenOf */.LU)(ours)){
        const slot = (0,plan_fields/* slotOf */.SW)(value, key);
        if (slot === undefined) continue;
        const kept = (0,plan_fields/* memberOf */.C5)(wanted, key);
        if (kept !== undefined || theirs?.[key]) dropUnwanted((0,plan_fields/* memberOf */.C5)(value, key), child, kept, theirs?.[key]);
        else if (Array.isArray(value)) value.splice(Number(slot), 1);
        else Reflect.deleteProperty(value, slot);
    }
}
/** As far as `known` shows which lists have keys and which maps are atomic. */ function overlay(base, wanted, known) {
    const keys = (0,plan_fields/* childrenOf */.LU)(known).map(([key])=>key);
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
                (0,plan_fields/* slotOf */.SW)(list, key),
                key
            ]));
    const [baseKeys, wantedKeys] = [
        keysIn(base),
        keysIn(wanted)
    ];
    const ours = wanted.map((item, index)=>{
        const key = wantedKeys.get(index);
        return key ? overlay((0,plan_fields/* memberOf */.C5)(base, key), item, known?.[key]) : item;
    });
    return [
        ...ours,
        ...base.filter((_, index)=>!(0,plan_fields/* memberOf */.C5)(wanted, baseKeys.get(index) ?? 'f:'))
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
/** The merge patch that does what the takeover and the apply will do together; undefined if they remove nothing. */ function patchLike(live, desired, [ours, ...others]) {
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
    dropUnwanted(remains, (0,plan_fields/* fieldsOf */.Pf)(ours), wanted, (0,plan_fields/* union */.KC)(...others.map(plan_fields/* fieldsOf */.Pf)));
    if ((0,external_node_util_.isDeepStrictEqual)(remains, before)) return undefined;
    return mergePatch(before, overlay(remains, desired, (0,plan_fields/* union */.KC)(...(0,managers/* managersOf */.iC)(live).map(plan_fields/* fieldsOf */.Pf))));
}

;// CONCATENATED MODULE: ./src/plan/takeover.js
// Server-side apply removes only fields that we alone own. So before it, we claim those that must be able to go: what
// kubectl applied, what a person's tool shares with us, and the server's `rollingUpdate` default under a new strategy.






/** Others' entries in these stay, even if we drop all of ours. */ const SHARED_MAP = /^f:(metadata|annotations|labels|data|binaryData)$/;
/** A `rollingUpdate` that the new type of strategy forbids. */ function staleStrategy(live, desired) {
    for (const field of [
        'strategy',
        'updateStrategy'
    ]){
        const at = (object, leaf)=>(0,model_field/* valueAt */.fK)(object, [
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
    const { 'f:template': template, 'f:jobTemplate': job, 'f:ports': ports } = (0,managers/* handMadeFields */.ao)(live)['f:spec'] ?? {};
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
    return (0,model_object/* isBuiltIn */.qi)(live) && Object.keys(spec).length > 0 ? {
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
        const member = (0,plan_fields/* memberOf */.C5)(wanted, key);
        const members = (0,plan_fields/* childrenOf */.LU)(child);
        const isShared = SHARED_MAP.test(key) || members.some(([each])=>!each.startsWith('f:'));
        if (member === undefined && !isShared) return [];
        const rest = yielded(child, mine, member);
        // An emptied node would claim all of it.
        return members.length > 0 && (0,plan_fields/* childrenOf */.LU)(rest).length === 0 ? [] : [
            [
                key,
                rest
            ]
        ];
    });
    return Object.fromEntries(left);
}
/** The `managedFields` to write before the apply, ours first; undefined where the apply alone will do. */ function planTakeover(live, { object, overrules }) {
    const all = (0,managers/* managersOf */.iC)(live).filter((manager)=>!(0,plan_fields/* isOurs */.MU)(manager));
    const strategy = staleStrategy(live, object);
    const isStale = Object.keys(strategy).length > 0;
    if (!isStale && !all.some(managers/* isByHand */.Hv)) return undefined;
    const ours = (0,plan_fields/* union */.KC)((0,plan_fields/* fieldsOf */.Pf)((0,plan_fields/* ourEntry */.bw)(live)), (0,managers/* kubectlFields */._I)(live), strategy, overrules ? editsInTheWay(live) : {});
    const others = all.filter((manager)=>!(0,managers/* isKubectlApply */.fC)(live, manager)).map((manager)=>({
            ...manager,
            fieldsV1: yielded((0,plan_fields/* fieldsOf */.Pf)(manager), (0,managers/* isByHand */.Hv)(manager) ? ours : strategy, object)
        }));
    if (!isStale && (0,external_node_util_.isDeepStrictEqual)(others, all)) return undefined;
    const entry = {
        ...(0,plan_fields/* ourEntry */.bw)(live),
        manager: annotations/* FIELD_MANAGER */.vy,
        operation: 'Apply',
        apiVersion: object.apiVersion
    };
    return [
        {
            ...entry,
            fieldsType: 'FieldsV1',
            fieldsV1: ours
        },
        ...others.filter(({ fieldsV1 })=>(0,plan_fields/* childrenOf */.LU)(fieldsV1).length > 0)
    ];
}

;// CONCATENATED MODULE: ./src/rollout/apply/dry-run.js
// Asks the server what one object would become, or why not.











const SCHEMA_ROUNDS = 12;
function applyDry({ cluster, signal, journal }, item) {
    return (0,api/* orRefusal */.kr)(cluster.apply(item.type, item.object, {
        signal,
        dryRun: true
    }).then(({ object, warnings })=>{
        for (const warning of warnings)journal.warn(warning, object, item.locate([]));
        return object;
    }));
}
/** Where fields must be claimed first, the apply alone would not show their removal. So the outcome is tried whole. */ async function afterTakeover({ cluster, signal }, item, live) {
    const managers = planTakeover(live, item);
    const body = managers && patchLike(live, item.object, managers);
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
/** A Job cannot be changed or restarted, and neither can a Pod that has ended. */ function mustBeReplaced({ live, object }, reply) {
    const groupKind = (0,model_object/* groupKindOf */.zo)(object);
    if (!live || !(groupKind === group_kinds/* JOB */.cJ || groupKind === 'Pod' && (0,model_pods/* hasEnded */.hY)(live))) return false;
    if (reply instanceof api/* ApiError */.hD) return reply.status.code === 422 && /immutable|pod updates may not change/.test(reply.message);
    if (groupKind === group_kinds/* JOB */.cJ) return (0,model_object/* isDeleting */.p8)(live) || (0,model_object/* isTrue */.Hn)(live, 'Failed') || (0,model_object/* isTrue */.Hn)(live, 'FailureTarget');
    return live.status?.phase === 'Failed' || !(0,external_node_util_.isDeepStrictEqual)(reply.spec, live.spec);
}
/** The server validates a new object before it notices that the name is taken. */ async function checkReplacement({ cluster, signal }, { type, object, live }) {
    const replies = await Promise.all([
        (0,api/* orRefusal */.kr)(cluster.create(type, object, {
            signal,
            dryRun: true
        })),
        (0,api/* orRefusal */.kr)(cluster.remove(type, live?.metadata ?? object.metadata, {
            signal,
            dryRun: true
        }))
    ]);
    return replies.find((reply)=>reply instanceof api/* ApiError */.hD && reply.status.code !== 409);
}
/** Sets the item's `preview`, or returns the refusal. `early` is a dry run that was sent before `live` was known. */ async function dryRun(session, item, early) {
    let reply = early ?? await applyDry(session, item);
    const { live } = item;
    item.overrules = false;
    if (live && (!(reply instanceof api/* ApiError */.hD) || reply.status.code === 422)) reply = await afterTakeover(session, item, live) ?? reply;
    if (live && (0,api/* isStatus */.zM)(reply, 422) && !mustBeReplaced(item, reply)) {
        const alone = await afterTakeover(session, {
            ...item,
            overrules: true
        }, live);
        if (alone && !(alone instanceof api/* ApiError */.hD)) [reply, item.overrules] = [
            alone,
            true
        ];
    }
    item.preview = reply instanceof api/* ApiError */.hD ? undefined : reply;
    if (!mustBeReplaced(item, reply)) return reply instanceof api/* ApiError */.hD ? reply : undefined;
    item.change = 'replaced';
    item.preview = undefined;
    return checkReplacement(session, item);
}
function missingNamespace(refusal) {
    return /^namespaces "(.*)" not found/.exec(refusal?.message ?? '')?.[1];
}
async function faultOf({ cluster, signal }, item, refusal) {
    const { message, status } = refusal;
    const right = status.code === 403 && (0,rights/* missingRight */.d)(message);
    if (right) return new fault/* Fault */.vC({
        ...right,
        detail: undefined
    });
    const namespace = missingNamespace(refusal);
    if (namespace) {
        const remedy = 'Create it, add it to the manifests, or give both `namespace` and `release`, which creates it.';
        return new fault/* Fault */.vC({
            code: 'rejected',
            title: `Namespace \`${namespace}\` does not exist.`,
            remedy
        });
    }
    if ((status.code === 429 || status.code >= 500) && !isSchemaError(status) && !/webhook/.test(message)) return refusal;
    const refusals = [
        status
    ];
    // The server stops at the first bad field of each map, so those that it has named are taken out to find the rest.
    for(let rest = withoutSchemaErrors(item.object, status); rest && refusals.length < SCHEMA_ROUNDS;){
        const next = await (0,api/* orRefusal */.kr)(cluster.apply(item.type, rest, {
            signal,
            dryRun: true
        }));
        if (!(next instanceof api/* ApiError */.hD) || !isSchemaError(next.status)) break;
        refusals.push(next.status);
        rest = withoutSchemaErrors(rest, next.status);
    }
    return new fault/* Fault */.vC(rejectionCauses(item, refusals));
}

;// CONCATENATED MODULE: ./src/plan/jobs.js
// Whether a Job may be deleted without killing it in mid-work.


const CANNOT_START = /^(InvalidImageName|ErrImage|ImagePullBackOff|CreateContainer)/;
function isStuck(pod) {
    const states = (0,model_pods/* statusesOf */.CB)(pod).map(({ state })=>state);
    return states.some((state)=>CANNOT_START.test(state?.waiting?.reason ?? '')) && !states.some((state)=>state?.running);
}
function hasStarted(pod) {
    return (0,model_pods/* statusesOf */.CB)(pod).some(({ state, restartCount })=>restartCount > 0 || (state?.running ?? state?.terminated));
}
/**
 * A Job whose pods cannot start does no work, and would never end. Nor does one that is `overdue` with none started:
 * its pods are not admitted, placed or mounted. `pods` is undefined where they could not be read.
 */ function isAtWork(job, pods, overdue) {
    const { active = 0, succeeded = 0, failed = 0 } = job.status ?? {};
    if ((0,model_object/* isTrue */.Hn)(job, 'Complete') || (0,model_object/* isTrue */.Hn)(job, 'Failed') || job.spec?.suspend && active === 0) return false;
    if (!pods) return true;
    if (overdue && succeeded + failed === 0 && !pods.some(hasStarted)) return false;
    const open = pods.filter((pod)=>!(0,model_pods/* hasEnded */.hY)(pod));
    return open.length === 0 || !open.every(isStuck);
}

;// CONCATENATED MODULE: ./src/rollout/apply/replace.js
// Makes room for a Job or Pod that cannot be changed in place.





async function mustBeAwaited(session, job, grace) {
    if (job.kind !== 'Job' || !isAtWork(job, undefined, false)) return false;
    const terms = (0,labels/* termsOf */.f)(job.spec?.selector?.matchLabels);
    const pods = await (0,reads/* listIfAllowed */.Ew)(session, 'Pod', job.metadata.namespace, terms.join(','));
    return isAtWork(job, pods, session.cluster.now() - Date.parse(job.metadata.creationTimestamp ?? '') > grace);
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
        journal.activity = ()=>`waiting for the earlier ${(0,model_object/* labelOf */.Wy)(live)} to end, since a running Job is never killed`;
        if (!told) journal.say(`${live.metadata.name}: ${journal.activity()}`);
        told = true;
        return false;
    }, signal);
    await cluster.remove(type, live.metadata, {
        signal
    });
    await (0,timing/* pollUntil */.P)(async ()=>!await stillThere(), signal);
}

;// CONCATENATED MODULE: ./src/rollout/apply/write.js
// The real writes.














const KRUISE_MARK_MS = 10_000;
async function claimFields(session, item) {
    const { cluster, signal } = session;
    for(let live = item.live; live; live = await (0,reads/* readLive */.p9)(session, item.type, live.metadata)){
        const managedFields = planTakeover(live, item);
        if (!managedFields) return;
        const body = {
            metadata: {
                resourceVersion: live.metadata.resourceVersion,
                managedFields
            }
        };
        const landed = (now)=>managedFields.every((entry)=>(0,managers/* managersOf */.iC)(now).some((each)=>(0,external_node_util_.isDeepStrictEqual)((0,plan_fields/* fieldsOf */.Pf)(each), (0,plan_fields/* fieldsOf */.Pf)(entry))));
        const reply = await (0,api/* orRefusal */.kr)(cluster.patch(item.type, live.metadata, {
            format: 'merge',
            body
        }, {
            signal,
            landed
        }));
        if (!(reply instanceof api/* ApiError */.hD) || reply.status.code === 404) return;
        if (reply.status.code !== 409) throw reply;
    }
}
/** Our entry is newer than it was, and its fields are what the dry run said they would be. */ function hasLanded({ live, preview, object, change }, now) {
    if (!(0,plan_fields/* ourEntry */.bw)(now)) return false;
    if (!live || change === 'replaced') return now.metadata.uid !== live?.metadata.uid;
    const fields = (0,plan_fields/* fieldsOf */.Pf)((0,plan_fields/* ourEntry */.bw)(now));
    const isAsPreviewed = (0,external_node_util_.isDeepStrictEqual)((0,plan_fields/* extract */.o6)(now, fields), (0,plan_fields/* extract */.o6)(preview ?? object, fields));
    return isAsPreviewed && ((0,plan_fields/* ourEntry */.bw)(now)?.time !== (0,plan_fields/* ourEntry */.bw)(live)?.time || !(0,external_node_util_.isDeepStrictEqual)((0,plan_fields/* extract */.o6)(now, fields), (0,plan_fields/* extract */.o6)(live, fields)));
}
async function write(session, item) {
    const { cluster, signal, journal } = session;
    try {
        await (item.change === 'replaced' ? clearAway(session, item) : claimFields(session, item));
        item.written = (await cluster.apply(item.type, item.object, {
            signal,
            landed: (now)=>hasLanded(item, now)
        })).object;
    } catch (error) {
        throw error instanceof api/* ApiError */.hD ? await faultOf(session, item, error) : error;
    }
    item.needsWrite = false;
    if (item.change === 'unchanged') return;
    journal.changed = true;
    journal.say(`${(0,model_object/* labelOf */.Wy)(item.object)} ${item.change}`);
}
/** Kruise stages a change only once it has marked the workload, a moment after it sees a new Rollout. */ async function awaitKruiseMarks(session, written, all) {
    const rollouts = written.filter(({ object, change })=>(0,model_object/* groupKindOf */.zo)(object) === group_kinds/* KRUISE_ROLLOUT */.Oo && change === 'created');
    const ids = rollouts.flatMap(({ object })=>(0,kruise/* workloadOf */.Rc)(object) ?? []).map(model_object/* idOf */.TH);
    for (const { type, object, live, needsWrite } of ids.length > 0 ? all : []){
        if (!live || !needsWrite || !ids.includes((0,model_object/* idOf */.TH)(object))) continue;
        const isMarked = async ()=>(0,kruise/* isMarkedByKruise */.Hy)(await (0,reads/* readLive */.p9)(session, type, object.metadata) ?? object);
        await (0,timing/* pollUntil */.P)(isMarked, (0,timing/* budget */.g)(KRUISE_MARK_MS, session.signal)).catch((error)=>{
            if (session.signal.aborted || (0,api/* isStatus */.zM)(error, 403)) throw error;
            session.journal.warn('Kruise has not taken it up, so this change is not staged.', object);
        });
    }
}
async function writeInOrder(session, items) {
    for (const tier of (0,order/* inTiers */.$u)(items.filter(({ needsWrite })=>needsWrite))){
        await (0,fault/* allOrFault */.B5)(tier, (item)=>write(session, item));
        await awaitKruiseMarks(session, tier, items);
    }
}

;// CONCATENATED MODULE: ./src/rollout/apply/deferred.js
// Objects that the server cannot check until another object of the release is there.











/** Until one of these exists, the server refuses what names it. */ const PREREQUISITES = /^(Namespace|ServiceAccount|(Cluster)?Role\..*|(Priority|Runtime)Class\..*)$/;
/** A new kind, or a new namespace's ServiceAccount, takes a moment to be served. So does a changed schema. */ const APPEARS_WITHIN_MS = 10_000;
const SCHEMA_WITHIN_MS = 2000;
const STAND_IN = 'default';
const STAND_IN_MS = 3000;
function mayCure({ object, change, needsWrite }, refusal) {
    const groupKind = (0,model_object/* groupKindOf */.zo)(object);
    if (!needsWrite || (0,rights/* missingRight */.d)(refusal.message)) return false;
    if (missingNamespace(refusal)) return groupKind === 'Namespace';
    if (groupKind === group_kinds/* CRD */.mm) return change !== 'unchanged';
    return (0,api/* isStatus */.zM)(refusal, 403, 404) && change === 'created' && PREREQUISITES.test(groupKind);
}
function deferredAmong({ refusals }, items) {
    const needsOf = (0,dependencies/* dependenciesAmong */.GM)(refusals.size > 0 ? items : []);
    const waits = items.flatMap((item)=>{
        const refusal = refusals.get(item);
        return refusal ? [
            [
                item,
                needsOf(item).filter((other)=>mayCure(other, refusal))
            ]
        ] : [];
    });
    return new Map(waits.filter(([, awaited])=>awaited.length > 0));
}
/** An apply asks for the right to create only once all else is in place. A plain create asks at once. */ async function missingCreation({ cluster, signal }, { type, object }) {
    const reply = await (0,api/* orRefusal */.kr)(cluster.create(type, object, {
        signal,
        dryRun: true
    }));
    return (0,api/* isStatus */.zM)(reply, 403) && (0,rights/* missingRight */.d)(reply.message) ? reply : undefined;
}
/** What is invalid in one namespace is invalid in all, but for a namespace's policies and its defaults for pods. */ async function invalidElsewhere(session, { type, object }) {
    if ([
        'Pod',
        'Secret'
    ].includes((0,model_object/* groupKindOf */.zo)(object))) return undefined;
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
    return (0,api/* isStatus */.zM)(reply, 422) && !/ValidatingAdmissionPolicy|webhook/.test(reply.message) ? reply : undefined;
}
/** Checks of the waiting items what can be checked now. Those that fail no longer wait. */ async function findDeferred(session, rehearsal, items) {
    const deferred = deferredAmong(rehearsal, items);
    const fresh = [
        ...deferred.keys()
    ].filter(({ live })=>!live);
    const homeless = fresh.filter((item)=>missingNamespace(rehearsal.refusals.get(item)));
    const hurried = {
        ...session,
        signal: (0,timing/* budget */.g)(STAND_IN_MS, session.signal)
    };
    const settle = (item, refusal)=>{
        if (refusal && deferred.delete(item)) rehearsal.refusals.set(item, refusal);
    };
    await Promise.all([
        ...(0,item/* oneOfEachKind */.H)(fresh).map(async (item)=>settle(item, await missingCreation(session, item))),
        ...homeless.map(async (item)=>settle(item, await invalidElsewhere(hurried, item)))
    ]);
    return deferred;
}
/** If the release's own webhook is down, the release may be its cure. What it admits is then applied afterwards. */ function postponeBehindWebhooks({ journal }, { refusals }, items) {
    for (const [item, { message }] of refusals){
        const name = /failed calling webhook "(.*?)"/.exec(message)?.[1];
        if (!name || (0,model_object/* isBuiltIn */.qi)(item.object) && item.object.kind !== 'Ingress') continue;
        const owner = items.find(({ object })=>(0,model_field/* itemsOf */.S3)((0,model_field/* valueAt */.fK)(object, [
                'webhooks'
            ])).some((webhook)=>webhook.name === name));
        if (!owner || item.settings.phase < owner.settings.phase) continue;
        refusals.delete(item);
        item.settings.phase = Math.max(item.settings.phase, owner.settings.phase + order/* AFTER_WEBHOOKS */.m2);
        journal.note(`Not validated beforehand, since ${(0,model_object/* labelOf */.Wy)(owner.object)} does not answer yet.`, item.object);
    }
}
/** Writes as little as the deferred items wait for, and checks them as soon as it is there. */ async function checkDeferred(session, rehearsal, items, first) {
    for(let waiting = first; waiting.size > 0;){
        const asked = waiting;
        const [ready = []] = (0,order/* inTiers */.$u)([
            ...new Set([
                ...asked.values()
            ].flat())
        ].filter((item)=>!asked.has(item)));
        await writeInOrder(session, ready);
        const since = session.elapsed();
        const isEarly = (item)=>{
            const refusal = rehearsal.refusals.get(item);
            if (!refusal || waiting.has(item)) return false;
            if (refusal.status.code === 404 || refusal.message.includes('serviceaccount "default" not found')) return session.elapsed() - since < APPEARS_WITHIN_MS;
            const hasNewSchema = asked.get(item)?.some(({ object, live })=>live && (0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CRD */.mm);
            return Boolean(hasNewSchema) && session.elapsed() - since < SCHEMA_WITHIN_MS;
        };
        let unchecked = [
            ...asked.keys()
        ];
        await (0,timing/* pollUntil */.P)(async ()=>{
            // They are read again too: under a version that was not served, an object that exists was not found.
            await rehearsal.begin(unchecked);
            waiting = ready.length > 0 ? deferredAmong(rehearsal, items) : new Map();
            unchecked = unchecked.filter(isEarly);
            return unchecked.length === 0;
        }, session.signal);
        await rehearsal.verify([
            ...asked.keys()
        ].filter((item)=>!waiting.has(item)));
    }
}

// EXTERNAL MODULE: ./src/rollout/await/enlist.js
var enlist = __webpack_require__(4590);
;// CONCATENATED MODULE: ./src/rollout/apply/phases.js
// Writes a release phase by phase, awaiting each.




function titleOf(phase) {
    const whole = Math.round(phase) + 0;
    if (phase < whole) return `Secrets for ${titleOf(whole).toLowerCase()}`;
    if (phase > whole) return `${titleOf(whole)}, behind its webhooks`;
    if (Math.abs(phase) < settings/* HOOK_PHASE */.ij / 2) return `Phase ${phase}`;
    return `${phase < 0 ? 'Pre' : 'Post'}-hooks of weight ${phase - Math.sign(phase) * settings/* HOOK_PHASE */.ij}`;
}
async function rollOut(session, awaiter, items, hooks) {
    const phases = (0,order/* inPhases */.co)(items);
    for (const [index, [phase, members]] of phases.entries()){
        session.journal.phase(phases.length > 1 ? titleOf(phase) : 'Apply and wait');
        if (index > 0) await hooks.afterWait(members);
        await writeInOrder(session, members);
        hooks.afterWrites();
        for (const item of members)(0,enlist/* enlist */.E)(awaiter, item);
        const result = await awaiter.settle();
        if (result !== 'succeeded') return result;
    }
    return 'succeeded';
}

// EXTERNAL MODULE: ./src/model/image.js
var model_image = __webpack_require__(4401);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/images.js
var plan_images = __webpack_require__(9552);
// EXTERNAL MODULE: ./src/plan/record.js
var record = __webpack_require__(8451);
// EXTERNAL MODULE: ./src/rollout/release/ledger.js
var ledger = __webpack_require__(2265);
// EXTERNAL MODULE: ./src/rollout/release/leftovers.js
var release_leftovers = __webpack_require__(2126);
// EXTERNAL MODULE: ./src/rollout/release/ownership.js
var ownership = __webpack_require__(5447);
// EXTERNAL MODULE: ./src/rollout/apply/load.js + 2 modules
var load = __webpack_require__(1357);
// EXTERNAL MODULE: ./src/plan/integers.js
var integers = __webpack_require__(4085);
// EXTERNAL MODULE: ./src/plan/restore.js
var restore = __webpack_require__(8586);
;// CONCATENATED MODULE: ./src/plan/classify.js
// From an object's live state and its preview to its change.









function ownedIn(object) {
    return (0,plan_fields/* fieldsOf */.Pf)((0,plan_fields/* ourEntry */.bw)(object));
}
/** Sets `change`, `diff` and `needsWrite`. */ function classify(item) {
    const { live, preview, object } = item;
    if (!live) {
        Object.assign(item, {
            change: 'created',
            diff: undefined,
            needsWrite: true
        });
        return;
    }
    const all = preview ? (0,diff/* differences */.tX)(live, preview) : (0,diff/* differences */.tX)((0,restore/* earlierManifest */.i7)(live, live), object);
    const real = all.filter((each)=>!(0,diff/* isBookkeeping */.rU)(each));
    item.diff = real.length > 0 ? (0,diff/* describe */.q0)(real, object, (0,restore/* earlierManifest */.i7)(live, live)) : undefined;
    if (!preview) {
        Object.assign(item, {
            change: item.change === 'replaced' ? 'replaced' : 'changed',
            needsWrite: true
        });
        return;
    }
    // The last digits of a huge integer are lost in both replies. Only the server sees that they differ.
    const isHidden = all.length === 0 && live.metadata.generation !== preview.metadata.generation && (0,integers/* exactIntegersIn */.I)(object).size > 0;
    const restarts = all.some(({ path })=>path.at(-1) === annotations/* BOOKKEEPING */.jI.restartedFor);
    item.change = real.length > 0 || isHidden ? 'changed' : restarts ? 'restarted' : 'unchanged';
    // Ownership must be current too, or a field that is dropped later would stay.
    item.needsWrite = all.length > 0 || isHidden || !(0,external_node_util_.isDeepStrictEqual)(ownedIn(live), ownedIn(preview)) || planTakeover(live, item) !== undefined;
}
function bookkeepingOf(object) {
    const stamp = (0,model_pods/* templateOf */.kW)(object)?.metadata?.annotations?.[annotations/* BOOKKEEPING */.jI.restartedFor];
    return [
        stamp,
        ...Object.values(annotations/* BOOKKEEPING */.jI).map((name)=>(0,model_object/* annotationOf */.lW)(object, name))
    ];
}
/** Whether applying it is known to change nothing: since it was `tried`, it has only got its live bookkeeping back. */ function isAsLive({ live, preview, object, change }, tried) {
    if (!live || !preview || change === 'changed') return false;
    const [before, after] = [
        ownedIn(live),
        ownedIn(preview)
    ];
    return (0,diff/* differences */.tX)(tried, object).every(diff/* isBookkeeping */.rU) && (0,external_node_util_.isDeepStrictEqual)(bookkeepingOf(object), bookkeepingOf(live)) && [
        ...(0,plan_fields/* pathsOf */.wG)((0,plan_fields/* without */.FF)(before, after)),
        ...(0,plan_fields/* pathsOf */.wG)((0,plan_fields/* without */.FF)(after, before))
    ].every((path)=>(0,diff/* isBookkeeping */.rU)({
            path
        })) && (0,integers/* exactIntegersIn */.I)(object).size === 0;
}

;// CONCATENATED MODULE: ./src/rollout/apply/rehearsal.js
// The dry run of a whole release: what each object would become, before anything is written.









class Rehearsal {
    session;
    refusals = new Map();
    /** Each item's object as it was last tried. */ tried = new Map();
    constructor(session){
        this.session = session;
    }
    async check(item, early) {
        this.tried.set(item, item.object);
        const refusal = await dryRun(this.session, item, early);
        if (refusal) this.refusals.set(item, refusal);
        else this.refusals.delete(item);
        classify(item);
    }
    async readAndTry(item) {
        const [live, early] = await Promise.all([
            (0,api/* orRefusal */.kr)((0,reads/* readLive */.p9)(this.session, item.type, item.object.metadata)),
            applyDry(this.session, item)
        ]);
        // The refusal of the write says more.
        if (live instanceof api/* ApiError */.hD && !(early instanceof api/* ApiError */.hD)) throw live;
        item.live = live instanceof api/* ApiError */.hD ? undefined : live;
        await this.check(item, early);
    }
    /** Reads and tries each object at the same time, so that most releases need one round trip. */ async begin(items) {
        await Promise.all(items.map(async (item)=>{
            await this.readAndTry(item);
            // What a controller wrote between the two replies would pass for a change of ours.
            const { live, preview, change } = item;
            if (change === 'changed' && preview && live?.metadata.resourceVersion !== preview.metadata.resourceVersion) await this.readAndTry(item);
        }));
    }
    /** Tries again those whose object has been amended since, unless the answer is known. */ async catchUp(items) {
        await Promise.all(items.map(async (item)=>{
            const tried = this.tried.get(item);
            if (!tried || tried === item.object) return;
            if (!isAsLive(item, tried)) return this.check(item);
            item.preview = item.live;
            classify(item);
        }));
    }
    /** Throws one Fault for all of these that were refused, and warns of edits that would be overwritten. */ async verify(items) {
        await (0,fault/* allOrFault */.B5)(items, async (item)=>{
            const { live, preview, object, change, locate } = item;
            const refusal = this.refusals.get(item);
            if (refusal) throw await faultOf(this.session, item, refusal);
            if (!live || change === 'replaced') return;
            if ((0,model_object/* isDeleting */.p8)(live)) {
                throw new fault/* Fault */.vC({
                    code: 'deleted',
                    title: 'It is being deleted, so whatever is applied to it would go too.',
                    remedy: 'Run the step again once it is gone. If it stays, look at its finalizers.',
                    ...(0,fault/* about */.Cv)(item)
                });
            }
            if (!preview || change !== 'changed') return;
            for (const { manager, paths } of (0,managers/* overwrittenEdits */.L0)(live, preview)){
                const fields = (0,words/* listSome */.XT)(paths.map((path)=>`\`${(0,model_field/* formatPath */.jV)(path)}\``));
                this.session.journal.warn(`An edit by \`${manager}\` is overwritten: ${fields}.`, object, locate(paths[0] ?? []));
            }
        });
    }
}

;// CONCATENATED MODULE: ./src/rollout/apply/prepare.js
// Everything that `deploy` and `plan` do before the first write.
















/** A node does not pull a tag again for a pod that it does not restart. */ function noteUnrolled({ journal, options }, items) {
    const overridden = new Set(options.images.map(({ image })=>image));
    for (const { object, live, preview } of items){
        const template = (0,model_pods/* templateOf */.kW)(live);
        if (!template) continue;
        const tagged = (0,plan_images/* imagesOf */.IC)(object).filter((image)=>!(0,model_image/* splitImage */.s5)(image).digest);
        const image = tagged.find((each)=>overridden.has(each) || ((0,model_image/* splitImage */.s5)(each).tag ?? 'latest') === 'latest');
        if (image && (0,external_node_util_.isDeepStrictEqual)(template, (0,model_pods/* templateOf */.kW)(preview))) journal.note(`Nothing rolled, because the tag \`${image}\` is unchanged. If it was pushed again, deploy it by digest or under a new tag.`, object);
    }
}
/** The objects get the likeliest mark at once, so that their dry run need not wait for the record. */ async function openRelease(session, items) {
    const { release: name, namespace: given } = session.options;
    if (!name) return [];
    const release = {
        name,
        namespace: (0,ledger/* homesOf */.YI)(session, items)[0]
    };
    for (const item of items)item.object = (0,model_object/* withAnnotation */.sF)(item.object, annotations/* BOOKKEEPING */.jI.release, (0,record/* ownerMark */.$R)(release));
    const isImplied = given && !namespaceAmong(items, given);
    return Promise.all([
        ledger/* Ledger */.Oc.open(session, name, items),
        isImplied ? (0,ownership/* ownNamespace */.aH)(session, release) : undefined
    ]);
}
function namespaceAmong(items, name) {
    return items.find(({ object })=>object.metadata.name === name && (0,model_object/* groupKindOf */.zo)(object) === 'Namespace');
}
function staleEntries({ entries }, all) {
    const wanted = new Set(all.map(({ object })=>(0,model_object/* idOf */.TH)(object)));
    return [
        ...entries.values()
    ].filter((entry)=>!wanted.has((0,model_object/* idOf */.TH)(entry)));
}
/** `onLoaded` gets the items before they are checked, so that watches can start meanwhile. */ async function prepare(session, onLoaded) {
    const { options, journal } = session;
    journal.phase('Check');
    const loaded = await (0,load/* loadItems */.fw)(session);
    (0,plan_images/* setImages */.Bu)((0,item/* objectsOf */.i)(loaded), options.images);
    const rehearsal = new Rehearsal(session);
    const begun = Promise.all([
        openRelease(session, loaded),
        rehearsal.begin(loaded)
    ]);
    onLoaded?.(loaded);
    const [[ledger, namespace]] = await begun;
    const all = namespace ? [
        namespace,
        ...loaded
    ] : loaded;
    const stale = ledger && options.prune ? staleEntries(ledger, all) : [];
    const items = withoutIdleHooks(all);
    forKruise(items);
    await rehearsal.catchUp(items);
    await forAutoscalers(session, items, new Set(stale.map(model_object/* idOf */.TH)));
    if (ledger) await (0,ownership/* markOwners */.KW)(session, items, ledger.release);
    (0,ownership/* markCreator */.im)(items, ledger?.release);
    forConfigChanges(session, items);
    await Promise.all([
        rehearsal.catchUp(items),
        namespace?.needsWrite && rehearsal.begin([
            namespace
        ])
    ]);
    const found = ledger && namespaceAmong(items, ledger.release.namespace);
    const home = found?.live ? undefined : found;
    const leftovers = ledger && stale.length > 0 ? (now)=>(0,release_leftovers/* findDisposal */.$)(now, stale, ledger.release, [
            ledger.asObject,
            ...(0,item/* objectsOf */.i)(all)
        ]) : undefined;
    postponeBehindWebhooks(session, rehearsal, items);
    const [deferred, disposal] = await Promise.all([
        findDeferred(session, rehearsal, items),
        leftovers?.(session),
        // Otherwise the record's first write is the run's first.
        (home ?? leftovers) && ledger?.checkRights(session)
    ]);
    await rehearsal.verify(items.filter((item)=>!deferred.has(item)));
    noteUnrolled(session, items);
    journal.say(`${(0,words/* count */.U9)(items.length, 'object')}, ${items.filter(({ change })=>change !== 'unchanged').length} to change`);
    return {
        items,
        rehearsal,
        deferred,
        ledger,
        home,
        leftovers,
        disposal
    };
}

// EXTERNAL MODULE: ./src/rollout/await/awaiter.js + 8 modules
var await_awaiter = __webpack_require__(327);
// EXTERNAL MODULE: ./src/rollout/evidence/conclude.js + 3 modules
var conclude = __webpack_require__(3186);
// EXTERNAL MODULE: ./src/rollout/outcome.js
var rollout_outcome = __webpack_require__(364);
// EXTERNAL MODULE: ./src/rollout/release/disposal.js
var release_disposal = __webpack_require__(8951);
// EXTERNAL MODULE: ./src/plan/prune.js
var prune = __webpack_require__(9372);
// EXTERNAL MODULE: ./src/rollout/await/unstick.js
var unstick = __webpack_require__(8440);
;// CONCATENATED MODULE: ./src/rollout/release/restore.js
// `rollback: true`: puts back what a failed run changed.




















/** The step's deadline may have passed, so a rollback gets `timeout` again, within these bounds. */ const BUDGET_MS = {
    least: 60_000,
    most: 300_000
};
/** Sorts what the run wrote into what to restore and what to remove, leaving out what is no longer as it was left. */ async function survey(session, written) {
    const currents = await Promise.all(written.map(({ type, object })=>(0,reads/* readLive */.p9)(session, type, object.metadata)));
    const found = {
        restore: [],
        created: []
    };
    for (const [index, { live, type, settings, rule, written: ours, object }] of written.entries()){
        const current = currents[index];
        if (!current || !ours) continue;
        // A later deploy relies on the rest as it found it.
        if ((0,restore/* redeployedSince */.qk)(ours, current)) {
            session.journal.warn('Nothing was rolled back, because someone else has deployed it since.', object);
            return {
                restore: [],
                created: [],
                atBest: 'superseded'
            };
        }
        const earlier = live && (0,integers/* withExactIntegers */.L)((0,restore/* earlierManifest */.i7)(live, ours), object);
        const leave = (atBest, why)=>{
            found.atBest = atBest;
            session.journal.warn(`Not rolled back, because ${why}.`, object);
        };
        if ((0,restore/* changedSince */.$A)(ours, current)) leave('superseded', 'someone else has changed it since');
        else if (!live) found.created.push({
            object: current,
            type
        });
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
/** Only a warning: a release that turns out healthy never needs the right. */ async function warnOfUnremovable(session, items) {
    const fresh = (0,item/* oneOfEachKind */.H)(items.filter(({ live, object })=>!live && object.kind !== 'Job'));
    const kept = (0,prune/* reasonsToKeep */.gi)((0,item/* objectsOf */.i)(fresh), {
        staying: [],
        claimOwners: new Set(),
        revisions: []
    });
    const check = (item)=>(0,release_disposal/* deleteAll */.Vw)(session, [
            item
        ], true).catch((error)=>{
            const right = (0,api/* isStatus */.zM)(error, 403) && (0,rights/* missingRight */.d)(error.message);
            if (right) session.journal.warn(`A rollback could not remove what this run creates. ${right.title} ${right.remedy}`);
        });
    await Promise.all(fresh.filter(({ object })=>!kept.has(object)).map(check));
}
async function rollBack(run, items, ledger) {
    const changed = items.filter(({ written, change })=>written && change !== 'unchanged');
    const isTask = ({ object, change })=>object.kind === 'Job' || change === 'replaced';
    const tasks = changed.filter(isTask).map(({ object })=>(0,model_object/* labelOf */.Wy)(object));
    if (tasks.length > 0) run.journal.warn(`Jobs are left alone by a rollback: what ${(0,words/* listSome */.XT)(tasks)} did, such as a migration, was not undone.`);
    if (changed.length === tasks.length) {
        run.journal.note('There was nothing to roll back.');
        return undefined;
    }
    const timeout = Math.min(Math.max(run.options.timeout, BUDGET_MS.least), BUDGET_MS.most);
    const session = {
        ...run,
        signal: (0,timing/* budget */.g)(timeout, run.host.cancelled),
        options: {
            ...run.options,
            timeout,
            onPause: 'succeed'
        }
    };
    session.journal.phase('Roll back');
    const awaiter = new await_awaiter/* Awaiter */.m(session);
    (0,unstick/* unstickStatefulSets */.L)(session, awaiter);
    const rows = [];
    let removed = [];
    let refused = [];
    const restoring = async ()=>{
        const { restore, created, atBest } = await survey(session, changed.filter((item)=>!isTask(item)));
        const rehearsal = new Rehearsal(session);
        awaiter.roster.prepare(restore);
        await rehearsal.begin(restore);
        forKruise(restore);
        await rehearsal.catchUp(restore);
        await forAutoscalers(session, restore);
        await rehearsal.catchUp(restore);
        // One object that cannot go back, such as a claim that has grown, must not stop the others.
        refused = await rehearsal.verify(restore).then(()=>[], rollout_outcome/* causesOfError */.Uq);
        rows.push(...restore.filter((item)=>!rehearsal.refusals.has(item)));
        (0,enlist/* introduce */.o)(awaiter, rows);
        await writeInOrder(session, rows);
        for (const item of rows)(0,enlist/* enlist */.E)(awaiter, item);
        const result = await awaiter.settle();
        if (result !== 'succeeded' && result !== 'paused') return result;
        const staying = items.flatMap(({ live })=>live ? [
                live
            ] : []);
        const disposal = await (0,release_leftovers/* judgeDisposal */.p)(session, created, ledger ? [
            ledger.asObject,
            ...staying
        ] : staying);
        await (0,release_disposal/* dispose */.AS)(session, disposal.going, 'gone');
        removed = (0,release_disposal/* disposalRows */.Lm)(session, disposal, 'gone');
        await ledger?.forget(session, disposal.going.map(({ object })=>(0,model_object/* idOf */.TH)(object)));
        return atBest ?? result;
    };
    const { result, objects = [], causes = [] } = await (0,conclude/* outcomeOf */.s)(session, awaiter, rows, restoring());
    return {
        result: refused.length > 0 ? 'failed' : result,
        objects: [
            ...objects,
            ...removed
        ],
        causes: [
            ...refused,
            ...causes
        ]
    };
}

;// CONCATENATED MODULE: ./src/rollout/commands/deploy.js














const LAST_RECORD_MS = 1000;
async function apply(session, awaiter, prepared) {
    const { items, rehearsal, deferred, ledger, home, disposal } = prepared;
    // The rollout may retire the last revision that uses a config.
    const retiring = disposal?.kept.filter(({ object, until })=>(0,model_object/* isConfig */.Lq)(object) && until === 'unused');
    await (0,release_disposal/* deleteAll */.Vw)(session, [
        ...disposal?.going ?? [],
        ...retiring ?? []
    ], true);
    // The record comes before everything but the namespace that holds it.
    await writeInOrder(session, home ? [
        home
    ] : []);
    await ledger?.record(session, items);
    await checkDeferred(session, rehearsal, items, deferred);
    return rollOut(session, awaiter, items, {
        afterWait: (members)=>recheckReplicas(session, rehearsal, members),
        // A failure to add the UIDs loses nothing: each object also bears the release's mark.
        afterWrites: ()=>void ledger?.record(session, items).catch(()=>undefined)
    });
}
async function deploy_prune(session, { ledger, leftovers }) {
    if (!ledger || !leftovers) return [];
    session.journal.phase('Prune');
    // The rollout has retired revisions since the first look, and others may have taken objects over.
    const disposal = await leftovers(session);
    await (0,release_disposal/* dispose */.AS)(session, disposal.going, 'asked');
    await ledger.forget(session, [
        ...disposal.forgotten,
        ...disposal.going.map(({ object })=>(0,model_object/* idOf */.TH)(object))
    ]);
    return (0,release_disposal/* disposalRows */.Lm)(session, disposal, 'gone');
}
async function finish(session, prepared, outcome) {
    const { options, host, journal } = session;
    const { items, ledger } = prepared;
    if (outcome.result === 'succeeded') {
        const [pruned] = await Promise.all([
            deploy_prune(session, prepared),
            advise(session, items)
        ]);
        return {
            ...outcome,
            objects: [
                ...outcome.objects ?? [],
                ...pruned
            ]
        };
    }
    if (!options.rollback || outcome.result === 'paused') return outcome;
    const obstacle = host.cancelled.aborted ? 'the run was cancelled' : outcome.result === 'superseded' ? 'someone else has deployed since' : (0,rollout_outcome/* couldNotObserve */.bz)(outcome) && 'the cluster could not be observed';
    if (!obstacle) return {
        ...outcome,
        rollback: await rollBack(session, items, ledger)
    };
    journal.warn(`No rollback was tried, because ${obstacle}.`);
    return outcome;
}
async function deploy(session) {
    const awaiter = new await_awaiter/* Awaiter */.m(session);
    let prepared;
    try {
        prepared = await prepare(session, (items)=>awaiter.roster.prepare(items));
    } catch (error) {
        awaiter.stop();
        throw error;
    }
    const { items, ledger } = prepared;
    (0,enlist/* introduce */.o)(awaiter, items);
    const [outcome] = await Promise.all([
        (0,conclude/* outcomeOf */.s)(session, awaiter, items, apply(session, awaiter, prepared)),
        session.options.rollback && warnOfUnremovable(session, items)
    ]);
    if (ledger?.exists) await ledger.record({
        ...session,
        signal: (0,timing/* budget */.g)(LAST_RECORD_MS)
    }, items).catch(()=>undefined);
    return finish(session, prepared, outcome).catch((error)=>({
            ...outcome,
            ...(0,rollout_outcome/* outcomeOfError */.Sg)(session, error)
        }));
}

// EXTERNAL MODULE: ./src/rollout/evidence/tables.js
var tables = __webpack_require__(6443);
;// CONCATENATED MODULE: ./src/rollout/commands/plan.js





async function plan(session) {
    const { items, deferred, disposal } = await prepare(session);
    if (deferred.size > 0) {
        const labels = (each)=>(0,words/* listSome */.XT)([
                ...new Set(each)
            ].map(({ object })=>(0,model_object/* labelOf */.Wy)(object)));
        session.journal.note(`Not fully validated, since the server needs ${labels([
            ...deferred.values()
        ].flat())} first: ${labels(deferred.keys())}.`);
    }
    const objects = items.map(({ object, change, diff })=>({
            ...(0,tables/* identityOf */.cu)(object),
            change,
            diff,
            state: 'skipped'
        }));
    session.journal.changed = items.some(({ change })=>change !== 'unchanged') || Boolean(disposal?.going.length);
    return {
        result: 'succeeded',
        objects: [
            ...objects,
            ...disposal ? (0,release_disposal/* disposalRows */.Lm)(session, disposal, 'skipped') : []
        ]
    };
}

;// CONCATENATED MODULE: ./src/rollout/commands/commands.js
// Which sequence carries out which command. Those that a deploy does not need load on demand.


async function carryOut(session) {
    switch(session.options.command){
        case 'deploy':
            return deploy(session);
        case 'plan':
            return plan(session);
        case 'wait':
        case 'status':
            return (await __webpack_require__.e(/* import() */ 82).then(__webpack_require__.bind(__webpack_require__, 9082))).wait(session);
        case 'delete':
            return (await __webpack_require__.e(/* import() */ 64).then(__webpack_require__.bind(__webpack_require__, 8064))).remove(session);
        case 'promote':
        case 'abort':
        case 'retry':
        case 'sync':
        case 'rollback':
            return (await __webpack_require__.e(/* import() */ 361).then(__webpack_require__.bind(__webpack_require__, 5361))).operate(session);
    }
}


/***/ }),

/***/ 3186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ outcomeOf)
});

// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/rollout/outcome.js
var rollout_outcome = __webpack_require__(364);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
// EXTERNAL MODULE: ./src/diagnosis/stalls.js
var stalls = __webpack_require__(3425);
// EXTERNAL MODULE: ./src/rollout/await/assess.js
var assess = __webpack_require__(2899);
// EXTERNAL MODULE: ./src/rollout/await/subject.js
var await_subject = __webpack_require__(4065);
// EXTERNAL MODULE: ./src/rollout/await/verdict.js
var verdict = __webpack_require__(4216);
;// CONCATENATED MODULE: ./src/rollout/evidence/charges.js
// Which findings a run that is not green rests on, and in what order.




/** Often the result of another object's fault, the later the more so. */ const FOLLOW_UPS = [
    'job-failed',
    'crash',
    'liveness-probe',
    'startup-probe',
    'readiness-probe',
    'evicted',
    'old-pod-not-stopping',
    'paused',
    'out-of-sync',
    'not-ready',
    'no-address',
    'progress-deadline',
    'degraded'
];
function rootFirst({ finding: { problem: a } }, { finding: { problem: b } }) {
    return FOLLOW_UPS.indexOf(a.code) - FOLLOW_UPS.indexOf(b.code) || (0,assess/* gravityOf */.iW)(b) - (0,assess/* gravityOf */.iW)(a);
}
function findingsOrSymptom({ findings, parts, health }) {
    return findings.length > 0 || !parts.every(await_subject/* isDone */.$L) ? findings : (0,assess/* findingsOf */.WX)([
        (0,stalls/* unexplained */.EJ)(health)
    ]);
}
/**
 * After an early end, what was merely still starting is not to blame. What has been stuck for a whole grace may be: the
 * database that gets no node is why the app crashes.
 */ function chargesOf(subjects, result) {
    const early = result === 'failed' || result === 'superseded';
    const afterGrace = !subjects.some(verdict/* cannotHeal */.kp);
    const isStuck = (problem)=>!(0,await_subject/* isComingUp */.TO)(problem) && ![
            'no-address',
            'paused'
        ].includes(problem.code);
    const isToBlame = ({ subject, finding: { problem } })=>problem.healing !== 'usually' || subject.health.state === 'failed' || afterGrace && isStuck(problem);
    return subjects.filter((subject)=>!(0,await_subject/* isDone */.$L)(subject)).flatMap((subject)=>findingsOrSymptom(subject).map((finding)=>({
                subject,
                finding
            }))).filter((charge)=>!early || isToBlame(charge)).sort(rootFirst);
}

// EXTERNAL MODULE: ./src/rollout/evidence/evidence.js + 1 modules
var evidence_evidence = __webpack_require__(9235);
// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
;// CONCATENATED MODULE: ./src/rollout/evidence/notices.js
// What is worth telling of an object, whatever the verdict.



/** An ordinary stop is no news. */ const USUAL_STOP_SECONDS = 30;
function keepNotices({ journal }, { object, health, target }, view) {
    const warn = (text)=>journal.warn(text, object, target.manifests?.[0]?.locate([]));
    for (const text of health.notes ?? [])journal.note(text, object);
    for (const text of health.warnings ?? [])warn(text);
    if (health.state !== 'ready') return;
    const restarts = (0,pods/* podsIn */.Y4)(health.groups, 'new').reduce((sum, pod)=>{
        const initial = view.initial(pod);
        return sum + (0,pods/* restartsOf */.wN)(pod) - (initial ? (0,pods/* restartsOf */.wN)(initial) : 0);
    }, 0);
    if (restarts > 0) warn(`Its containers restarted ${(0,words/* count */.U9)(restarts, 'time')} on the way.`);
    const slow = (0,pods/* podsIn */.Y4)(health.groups, 'old').filter((pod)=>(0,model_object/* isDeleting */.p8)(pod) && (pod.metadata.deletionGracePeriodSeconds ?? 0) > USUAL_STOP_SECONDS);
    if (!slow[0]) return;
    const { namespace, deletionGracePeriodSeconds: seconds } = slow[0].metadata;
    const names = slow.map(({ metadata })=>metadata.name).join(' ');
    const command = `kubectl -n ${namespace} wait --for=delete --timeout=${seconds}s pod ${names}`;
    journal.note(`${(0,words/* count */.U9)(slow.length, 'old pod')} still terminating, for up to ${seconds} s. To wait: \`${command}\`.`, object);
}

// EXTERNAL MODULE: ./src/rollout/evidence/tables.js
var tables = __webpack_require__(6443);
// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
;// CONCATENATED MODULE: ./src/rollout/evidence/urls.js
// The addresses at which a release can be reached.



function urlsOf(object) {
    const list = (...path)=>{
        const value = (0,field/* valueAt */.fK)(object, path);
        return Array.isArray(value) ? value : [];
    };
    const addresses = list('status', 'loadBalancer', 'ingress').flatMap(({ hostname, ip })=>hostname ?? (ip?.includes(':') ? `[${ip}]` : ip) ?? []);
    const concrete = (hosts)=>hosts.filter((host)=>typeof host === 'string' && !host.includes('*'));
    switch((0,model_object/* groupKindOf */.zo)(object)){
        case 'Service':
            {
                const ports = list('spec', 'ports').map(({ port })=>port);
                const port = ports.find((each)=>each === 443) ?? ports.find((each)=>each === 80) ?? ports[0];
                return addresses.map((host)=>port === 443 ? `https://${host}` : `http://${host}${port === 80 ? '' : `:${port}`}`);
            }
        case group_kinds/* INGRESS */.kf:
            {
                const hosts = concrete(list('spec', 'rules').map(({ host })=>host));
                const secured = list('spec', 'tls').flatMap((tls)=>tls.hosts ?? hosts);
                const isSecured = (host)=>secured.includes(host) || secured.includes(host.replace(/^[^.]+/, '*'));
                return (hosts.length > 0 ? hosts : addresses).map((host)=>`${isSecured(host) ? 'https' : 'http'}://${host}`);
            }
        case 'HTTPRoute.gateway.networking.k8s.io':
            return concrete(list('spec', 'hostnames')).map((host)=>`https://${host}`);
        case 'Route.route.openshift.io':
            return concrete([
                (0,field/* valueAt */.fK)(object, [
                    'spec',
                    'host'
                ])
            ]).map((host)=>`${(0,field/* valueAt */.fK)(object, [
                    'spec',
                    'tls'
                ]) ? 'https' : 'http'}://${host}`);
        case 'Service.serving.knative.dev':
            return concrete([
                (0,field/* valueAt */.fK)(object, [
                    'status',
                    'url'
                ])
            ]);
        default:
            return [];
    }
}

;// CONCATENATED MODULE: ./src/rollout/evidence/conclude.js
// From a wait that has ended to its outcome.








const EVIDENCE_MS = 5000;
const EVIDENCE_CANCELLED_MS = 1500;
/** Causes past these get no log or events: nobody reads that far, and the time is short. */ const FULL_CAUSES = 25;
async function conclude(run, awaiter, result) {
    const { roster, evidence, blindness } = awaiter;
    const subjects = roster.active();
    const passed = (0,rollout_outcome/* isPass */.YX)(result, run.options);
    // What was last seen of a cluster that is out of reach is no ground to blame the release.
    const blind = blindness !== undefined && result !== 'cancelled';
    const charges = passed || blind ? [] : chargesOf(subjects, result);
    const blamed = new Set(result === 'failed' || result === 'timed-out' ? charges.flatMap(({ subject, finding })=>finding.problem.code === 'paused' ? [] : [
            subject
        ]) : []);
    for (const subject of subjects)keepNotices(run, subject, roster.store.view());
    const outcome = {
        result,
        causes: blind ? (0,rollout_outcome/* causesOfError */.Uq)(blindness) : [],
        objects: roster.roots.map((subject)=>(0,tables/* objectRow */.gk)(subject, blamed)),
        urls: [
            ...new Set(subjects.flatMap(({ object })=>urlsOf(object)))
        ],
        unboundPvcs: passed || blind ? [] : (0,tables/* unboundClaimRows */.VB)(subjects, roster.store.view())
    };
    awaiter.stop();
    if (charges.length === 0) return outcome;
    const { cancelled } = run.host;
    const session = {
        ...run,
        signal: cancelled.aborted ? (0,timing/* budget */.g)(EVIDENCE_CANCELLED_MS) : (0,timing/* budget */.g)(EVIDENCE_MS, cancelled)
    };
    // A claim's fault is found through the claim and through each workload that needs it.
    const distinct = new Map();
    for (const charge of charges){
        const id = (0,evidence_evidence/* causeId */.P)(charge.subject, charge.finding);
        if (!distinct.get(id)?.finding.problem.pod) distinct.set(id, charge);
    }
    const causes = new Map(await Promise.all([
        ...distinct
    ].map(async ([id, { subject, finding }], index)=>[
            id,
            await evidence.causeOf(session, subject, finding, index < FULL_CAUSES ? 'full' : 'brief')
        ])));
    const failedPods = charges.flatMap(({ subject, finding })=>finding.problems.flatMap((problem)=>(0,tables/* failedPodRow */.B2)(subject, problem, causes.get((0,evidence_evidence/* causeId */.P)(subject, finding))?.detail)));
    return {
        ...outcome,
        causes: [
            ...causes.values()
        ],
        failedPods
    };
}
/** Ends a rollout on every path, with a row for each item, whether or not its turn came. */ async function outcomeOf(session, awaiter, items, rolling) {
    let outcome;
    try {
        outcome = await conclude(session, awaiter, await rolling);
    } catch (error) {
        awaiter.stop();
        outcome = {
            ...(0,rollout_outcome/* outcomeOfError */.Sg)(session, error),
            objects: awaiter.roster.roots.map((subject)=>(0,tables/* objectRow */.gk)(subject, new Set()))
        };
    }
    const rows = new Map(awaiter.roster.roots.map(({ object }, index)=>[
            (0,model_object/* idOf */.TH)(object),
            outcome.objects?.[index]
        ]));
    const objects = items.map(({ object, change, diff, needsWrite, written })=>{
        const row = rows.get((0,model_object/* idOf */.TH)(object)) ?? {
            ...(0,tables/* identityOf */.cu)(object),
            state: written ? 'applied' : 'skipped'
        };
        return needsWrite && change !== 'unchanged' ? row : {
            ...row,
            change,
            diff
        };
    });
    return {
        ...outcome,
        objects
    };
}


/***/ }),

/***/ 9235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ Evidence),
  P: () => (/* binding */ causeId)
});

// EXTERNAL MODULE: ./src/diagnosis/events.js
var diagnosis_events = __webpack_require__(2931);
// EXTERNAL MODULE: ./src/diagnosis/exits.js
var exits = __webpack_require__(6509);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
// EXTERNAL MODULE: ./src/rollout/evidence/lookups.js
var lookups = __webpack_require__(9831);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/model/references.js
var references = __webpack_require__(6532);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
;// CONCATENATED MODULE: ./src/rollout/evidence/output.js
// A pod's output, and whether it may be shown.




const LINES = 30;
const LINE_LENGTH = 500;
class PodOutput {
    reading = new Map();
    /** The Secrets that the masker has seen. Each cause reads its own again, since keys may have been added. */ known = new Set();
    /** Whether the masker knows the Secret, if there is one. */ learn(session, pod, name) {
        const ref = (0,model_object/* beside */.vY)(pod, 'Secret', name);
        const id = (0,model_object/* idOf */.TH)(ref);
        const read = async ()=>{
            try {
                if (await (0,reads/* fetchObject */.ii)(session, ref)) this.known.add(id);
                return true;
            } catch  {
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
        const names = [
            ...new Set((0,references/* configUsesOf */.E)(pod.spec).flatMap((use)=>use.kind === 'Secret' && !use.forNode ? [
                    use.name
                ] : []))
        ];
        const readable = await Promise.all(names.map((name)=>this.learn(session, pod, name)));
        const { logs } = session.options;
        if (logs !== 'auto') return logs === 'never' ? '`logs` is `never`' : undefined;
        if (session.host.isPublic) return 'this repository is public';
        const unread = names.find((_, index)=>!readable[index]);
        if (unread) return `Secret \`${unread}\` could not be read, so its values cannot be masked`;
        const fromStore = pod.spec?.volumes?.find(({ csi })=>csi?.driver.startsWith('secrets-store.'));
        return fromStore && `the secrets in volume \`${fromStore.name}\` cannot be read, so they cannot be masked`;
    }
    /** Masked before it is cut. The crashed run's log may be the current or the previous one, whatever the status says. */ async read({ cluster, masker, signal }, pod, container, previous) {
        const attempt = async (ofPrevious)=>{
            try {
                const text = await cluster.log(pod.metadata, container, ofPrevious, signal);
                return text.startsWith('unable to retrieve container logs') ? undefined : text.trimEnd() || undefined;
            } catch (error) {
                if ((0,api/* isStatus */.zM)(error, 403)) throw error;
                // A node that does not answer has no other log either.
                return (0,api/* isStatus */.zM)(error, 400, 404) ? undefined : '';
            }
        };
        const text = await attempt(previous) ?? await attempt(!previous) ?? '';
        const lines = masker.mask(text, 'output').split('\n').slice(-LINES);
        return lines.map((line)=>line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}\u2026` : line).join('\n');
    }
}

;// CONCATENATED MODULE: ./src/rollout/evidence/evidence.js
// From a finding to a cause: its line, its log, its events, and what may have been meant.








const EARLY_LOOK_MS = 3000;
/** With more problems than this, the later ones are printed without a look at their logs. */ const EARLY_LOOKS = 50;
const EVENTS = 6;
const NO_LOG = {};
const QUOTES_OUTPUT = /^Unhealthy|^ProbeWarning|Hook$/;
/** Where a family knows the cause, routine events are noise, and so are those that repeat it. */ function addsTo({ code, detail }, { type, message = '' }) {
    if (code === 'not-ready') return true;
    const repeats = detail !== undefined && (detail.includes(message) || message.includes(detail));
    return type === 'Warning' && !repeats && !/^(Error: \w+$|Back-off )/.test(message);
}
function causeId({ object }, { key, problem }) {
    return `${(0,model_object/* idOf */.TH)(problem.culprit ?? object)} ${key}`;
}
class Evidence {
    session;
    output = new PodOutput();
    /** Of every object in the run, since the one to edit may not be the one that suffers. */ manifests = new Map();
    announced = new Set();
    savedTries = new Set();
    /** By container. A Job's pods may be gone by the time it has failed. */ logs = new Map();
    stopped = false;
    constructor(session){
        this.session = session;
    }
    locate({ target }, { culprit, field, podField }) {
        const own = culprit && this.manifests.get((0,model_object/* idOf */.TH)(culprit));
        if (own) return own.locate(field ?? []);
        for (const manifest of target.manifests ?? []){
            const [podSpec] = (0,pods/* podSpecsOf */.pO)(manifest.object);
            if (podField && podSpec) return manifest.locate([
                ...podSpec.path,
                ...podField
            ]);
        }
        return target.manifests?.[0]?.locate(culprit ? [] : field ?? []);
    }
    async logOf(session, subject, problem, withheld) {
        const { pod, container, log: run } = problem;
        if (!pod || !container || !run) return NO_LOG;
        const { namespace, name } = pod.metadata;
        const command = `kubectl -n ${namespace} logs ${name} -c ${container}${run === 'previous' ? ' --previous' : ''}`;
        if (withheld) return {
            withheldLog: {
                reason: withheld,
                command
            }
        };
        const key = `${(0,model_object/* idOf */.TH)(subject.object)} ${container}`;
        const earlier = this.logs.get(key);
        const reading = this.output.read(session, pod, container, run === 'previous').then((text)=>text ? {
                log: {
                    pod: name,
                    container,
                    text
                }
            } : earlier ?? NO_LOG, ()=>({
                withheldLog: {
                    reason: 'reading logs is forbidden',
                    command
                }
            }));
        this.logs.set(key, reading);
        return reading;
    }
    /** `depth` is how much to read: Secrets for masking only, the log too, or everything. */ async causeOf(session, subject, finding, depth) {
        const { pod, culprit, missing } = finding.problem;
        const withheld = pod && await this.output.clear(session, pod);
        const asOutput = (text)=>withheld || text === undefined ? undefined : session.masker.mask(text, 'output');
        const [{ log, withheldLog }, events, suggestion] = await Promise.all([
            depth === 'brief' && !withheld ? NO_LOG : this.logOf(session, subject, finding.problem, withheld),
            depth === 'full' ? (0,lookups/* fetchEvents */.y$)(session, culprit ?? pod ?? subject.object) : [],
            depth === 'full' && missing ? (0,lookups/* suggestionFor */.o$)(session, missing) : ''
        ]);
        const problem = log ? (0,exits/* refineByLog */.nb)(finding.problem, log.text) : finding.problem;
        const telling = events.flatMap((event)=>{
            const { reason = '' } = event;
            const message = QUOTES_OUTPUT.test(reason) ? asOutput(event.message) : event.message;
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
            events: telling.slice(-EVENTS)
        };
    }
    /** Prints each problem once, as soon as it is seen, and saves the log of each of a Job's tries. */ notice(subject) {
        for (const finding of subject.findings){
            const { healing, detail, code, pod, attempt, log } = finding.problem;
            if (healing === 'usually' && !detail) continue;
            const id = `${causeId(subject, finding)} ${code}`;
            const isNew = !this.announced.has(id);
            const jobTry = subject.object.kind === 'Job' && log && `${id} ${pod?.metadata.uid} ${attempt} ${log}`;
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
                    cause
                }), ()=>this.announced.delete(id));
        }
    }
    stop() {
        this.stopped = true;
    }
}


/***/ }),

/***/ 9831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rk: () => (/* binding */ isHealing),
/* harmony export */   o$: () => (/* binding */ suggestionFor),
/* harmony export */   y$: () => (/* binding */ fetchEvents)
/* harmony export */ });
/* harmony import */ var _diagnosis_events_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2931);
/* harmony import */ var _diagnosis_images_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9192);
/* harmony import */ var _diagnosis_resources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7074);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _model_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9818);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9377);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4393);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(552);
// Single reads that test or improve a diagnosis. One that fails leaves the diagnosis as it was.








const LOOKUP_MS = 5000;
/** Oldest first. */ async function fetchEvents(session, { metadata }) {
    const scope = {
        namespace: metadata.namespace ?? 'default',
        fieldSelector: `involvedObject.uid=${metadata.uid}`
    };
    const events = await session.cluster.list(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInType */ .iG)(session, 'Event'), scope, session.signal).catch(()=>[]);
    return (0,_diagnosis_events_js__WEBPACK_IMPORTED_MODULE_5__/* .oldestFirst */ .sZ)(events);
}
function keysOf(config) {
    return Object.keys({
        ...config?.data,
        ...config?.binaryData
    });
}
/** Whether what was missing has arrived, a quota has room or a pull is under way, though the object does not show it yet. */ async function isHealing(run, object, problem) {
    const session = {
        ...run,
        signal: (0,_timing_js__WEBPACK_IMPORTED_MODULE_4__/* .budget */ .g)(LOOKUP_MS, run.signal)
    };
    const { missing, code, pod, container, detail } = problem;
    const find = (ref)=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchObject */ .ii)(session, ref).catch(()=>undefined);
    if (missing) {
        const found = await find(missing.ref);
        return found !== undefined && (missing.key === undefined || keysOf(found).includes(missing.key));
    }
    const refused = code === 'quota-exceeded' && (0,_diagnosis_resources_js__WEBPACK_IMPORTED_MODULE_1__/* .refusedByQuota */ .og)(detail);
    if (refused) {
        const quota = await find((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .beside */ .vY)(object, 'ResourceQuota', refused.quota));
        return quota !== undefined && (0,_diagnosis_resources_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRoom */ .AB)(quota, refused.requested);
    }
    if (!pod || !code.startsWith('image-')) return false;
    return (0,_diagnosis_images_js__WEBPACK_IMPORTED_MODULE_0__/* .isPulling */ .q)((0,_diagnosis_events_js__WEBPACK_IMPORTED_MODULE_5__/* .aboutContainer */ .Xb)(await fetchEvents(session, pod), container));
}
/** A sentence to put before the remedy, or nothing. */ async function suggestionFor(session, { ref, key }) {
    const candidates = await (key === undefined ? session.cluster.names(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInType */ .iG)(session, ref.groupKind), ref.namespace, session.signal) : (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchObject */ .ii)(session, ref).then(keysOf)).catch(()=>[]);
    const guess = (0,_model_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(key ?? ref.name, candidates);
    // A namespace's names are too many, and mostly others'.
    if (guess || candidates.length === 0 || key === undefined && ref.namespace) return guess;
    const quoted = candidates.map((name)=>`\`${name}\``);
    return `${key === undefined ? 'The cluster' : 'It'} has ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listSome */ .XT)(quoted, 6)}. `;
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
/* harmony import */ var _model_claims_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8975);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7490);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9377);
/* harmony import */ var _await_subject_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4065);
// The rows of a report: objects, failed pods and unbound claims.







function statusOf(pod) {
    if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isDeleting */ .p8)(pod)) return 'Terminating';
    if (pod.status?.phase === 'Succeeded') return 'Completed';
    const reasons = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .statusesOf */ .CB)(pod).map(({ state })=>state?.waiting?.reason ?? (state?.terminated?.exitCode === 0 ? undefined : state?.terminated?.reason));
    return pod.status?.reason ?? reasons.find(Boolean) ?? pod.status?.phase ?? 'Pending';
}
function revisionRow({ name, isNew, pods }) {
    const rows = pods.map((pod)=>({
            name: pod.metadata.name,
            ready: (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .isReady */ .i_)(pod) || pod.status?.phase === 'Succeeded',
            status: statusOf(pod),
            restarts: (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .restartsOf */ .wN)(pod)
        }));
    return {
        name,
        isNew,
        pods: rows
    };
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
        revisions: health.groups?.map(revisionRow),
        parts: parts.length > 0 ? parts : undefined
    };
}
/** A pod's own detail is shown only where it is no program's output, or is the one that its cause shows. */ function failedPodRow(subject, problem, shownDetail) {
    const { pod, container, reason, detail, title, detailIsOutput } = problem;
    if (!pod) return [];
    const status = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .statusesOf */ .CB)(pod).find(({ name })=>name === container);
    const message = (detailIsOutput ? shownDetail : detail) ?? title.replaceAll('`', '');
    const { name, namespace = '' } = pod.metadata;
    const restarts = status?.restartCount ?? (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .restartsOf */ .wN)(pod);
    return [
        {
            namespace,
            pod: name,
            container,
            reason: reason ?? statusOf(pod),
            message,
            restarts,
            node: pod.spec?.nodeName,
            workload: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(subject.object)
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
    if (!claim) return view.sees(_model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx, ref.namespace) ? [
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
            storageClass: (0,_model_claims_js__WEBPACK_IMPORTED_MODULE_1__/* .classNameOf */ .JU)(claim),
            size,
            why: `${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_5__/* .capitalize */ .ZH)(why)}.${detail}`
        }
    ];
}
function unboundClaimRows(subjects, view) {
    const claims = new Map();
    const entry = (ref)=>{
        const known = claims.get((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(ref)) ?? {
            ref,
            users: new Set()
        };
        claims.set((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(ref), known);
        return known.users;
    };
    for (const { object, health } of subjects.filter((subject)=>!(0,_await_subject_js__WEBPACK_IMPORTED_MODULE_6__/* .isDone */ .$L)(subject))){
        if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupKindOf */ .zo)(object) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx) entry((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .refOf */ .H8)(object));
        const waiting = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .podsIn */ .Y4)(health.groups, 'new').filter((pod)=>pod.status?.phase === 'Pending');
        for (const { ref } of waiting.flatMap(_model_claims_js__WEBPACK_IMPORTED_MODULE_1__/* .claimsOf */ .ds))entry(ref).add((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(object));
    }
    return [
        ...claims.values()
    ].flatMap(({ ref, users })=>claimRow(ref, [
            ...users
        ], view));
}


/***/ }),

/***/ 4393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ew: () => (/* binding */ listIfAllowed),
/* harmony export */   iG: () => (/* binding */ builtInType),
/* harmony export */   ii: () => (/* binding */ fetchObject),
/* harmony export */   p9: () => (/* binding */ readLive)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
// Single reads, for an account that may lack some rights. Each Secret that is read goes to the masker.

function builtInType({ cluster, signal }, groupKind) {
    return cluster.discovery.preferred(groupKind, signal);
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


/***/ }),

/***/ 8951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ dispose),
/* harmony export */   Lm: () => (/* binding */ disposalRows),
/* harmony export */   Vw: () => (/* binding */ deleteAll)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _plan_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9980);
/* harmony import */ var _evidence_tables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6443);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4393);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(552);
// Deletes the objects that may go.





async function deleteAll({ cluster, signal }, found, dryRun = false) {
    await Promise.all(found.map(({ type, object })=>cluster.remove(type, object.metadata, {
            signal,
            dryRun
        })));
}
async function awaitGone(session, found) {
    let left = found;
    session.journal.activity = ()=>`waiting for ${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(left[0]?.object ?? {
            groupKind: '',
            name: ''
        })} to go, of ${left.length}`;
    await (0,_timing_js__WEBPACK_IMPORTED_MODULE_3__/* .pollUntil */ .P)(async ()=>{
        const lives = await Promise.all(left.map(({ type, object })=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .readLive */ .p9)(session, type, object.metadata)));
        left = left.filter(({ object }, index)=>lives[index]?.metadata.uid === object.metadata.uid);
        return left.length === 0;
    }, session.signal);
}
/** In the reverse of the order of writing. But a finalizer needs its controller, which may be among those that go. */ async function dispose(session, going, until) {
    const isFinalized = ({ object })=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .isBuiltIn */ .qi)(object) && Boolean(object.metadata.finalizers?.length);
    const finalized = going.filter(isFinalized);
    const tiers = [
        finalized,
        ...(0,_plan_order_js__WEBPACK_IMPORTED_MODULE_0__/* .inTiers */ .$u)(going.filter((each)=>!isFinalized(each))).reverse()
    ];
    for (const tier of tiers.filter(({ length })=>length > 0)){
        await deleteAll(session, tier);
        session.journal.changed = true;
        for (const { object } of tier)session.journal.say(`${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(object)} deleted`);
        if (until === 'gone' || tier === finalized && tiers.length > 1) await awaitGone(session, tier);
    }
}
function disposalRows({ journal }, { going, kept }, state) {
    for (const { object, reason, until } of kept){
        const how = until === 'annotated' ? ' To let it go, annotate it `rollout-gate/prune: "true"`.' : '';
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


/***/ }),

/***/ 2265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oc: () => (/* binding */ Ledger),
/* harmony export */   YI: () => (/* binding */ homesOf),
/* harmony export */   aE: () => (/* binding */ readRecord)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _plan_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8451);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4393);
// Reads and writes the release record. There is no lock: a write that meets another's is merged and tried again.





/** How many objects are asked where their release's record is. */ const WITNESSES = 20;
async function readRecord(session, { name, namespace }) {
    return (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .readLive */ .p9)(session, await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInType */ .iG)(session, 'ConfigMap'), {
        name: (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_2__/* .recordName */ .xD)(name),
        namespace
    });
}
/** Rights often reach into other namespaces, so they do not say where a release lives. */ function residents(items) {
    return items.filter(({ object, type })=>type.namespaced && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .groupOf */ .F8)(object) !== _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .RBAC_GROUP */ .$j);
}
/** Where the record may be, the likeliest first. */ function homesOf({ options, namespace }, items) {
    const counts = new Map();
    for (const { object } of options.namespace ? [] : residents(items)){
        counts.set(object.metadata.namespace ?? '', (counts.get(object.metadata.namespace ?? '') ?? 0) + 1);
    }
    const [first = namespace, ...rest] = [
        ...counts
    ].sort(([, a], [, b])=>b - a).map(([name])=>name);
    return [
        first,
        ...rest
    ];
}
/**
 * The namespace that holds the record may have left the manifests. The objects that remain still name it. But an object
 * that production shares with staging names staging's record too, so only those of the main namespace are asked.
 */ async function formerRecord(session, { name, namespace }, items) {
    const main = session.options.namespace ? [] : residents(items);
    const witnesses = main.filter(({ object })=>object.metadata.namespace === namespace).slice(0, WITNESSES);
    const lives = await Promise.all(witnesses.map(({ type, object })=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .readLive */ .p9)(session, type, object.metadata).catch(()=>undefined)));
    const former = lives.flatMap(_plan_record_js__WEBPACK_IMPORTED_MODULE_2__/* .ownersOf */ .K2).find((owner)=>owner.name === name);
    return former && readRecord(session, former);
}
class Ledger {
    release;
    stored;
    entries;
    queue = Promise.resolve();
    constructor(release, stored){
        this.release = release;
        this.stored = stored;
        this.entries = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeRecord */ .eT)(stored);
    }
    static async open(session, name, items) {
        const homes = homesOf(session, items);
        const records = await Promise.all(homes.map((namespace)=>readRecord(session, {
                name,
                namespace
            })));
        const stored = records.find(Boolean) ?? await formerRecord(session, {
            name,
            namespace: homes[0]
        }, items);
        return new Ledger({
            name,
            namespace: stored?.metadata.namespace ?? homes[0]
        }, stored);
    }
    get exists() {
        return this.stored !== undefined;
    }
    /** The record's own ConfigMap, without entries. */ get asObject() {
        return (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeRecord */ .Ym)(this.release, new Map());
    }
    /** Throws if the record may not be written. */ async checkRights(session) {
        const { cluster, signal } = session;
        const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInType */ .iG)(session, 'ConfigMap');
        const record = this.asObject;
        const options = {
            signal,
            dryRun: true
        };
        const replies = await Promise.all([
            (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)(cluster.patch(type, record.metadata, {
                format: 'merge',
                body: {}
            }, options)),
            this.stored ? undefined : (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)(cluster.create(type, record, options))
        ]);
        for (const reply of replies)if ((0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(reply, 403)) throw reply;
    }
    async store(session, edit) {
        const { cluster, signal } = session;
        const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInType */ .iG)(session, 'ConfigMap');
        for(;;){
            const entries = new Map(this.entries);
            edit(entries);
            const record = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeRecord */ .Ym)(this.release, entries);
            const landed = (live)=>JSON.stringify(live?.data) === JSON.stringify(record.data);
            if (landed(this.stored)) return;
            const body = {
                data: record.data,
                metadata: {
                    resourceVersion: this.stored?.metadata.resourceVersion
                }
            };
            const options = {
                signal,
                landed
            };
            const reply = await (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)(this.stored ? cluster.patch(type, record.metadata, {
                format: 'merge',
                body
            }, options) : cluster.create(type, record, options));
            if (reply instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD && !(reply.status.code === 409 || reply.status.code === 404 && this.stored)) throw reply;
            this.stored = reply instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD ? await readRecord(session, this.release) : reply.object;
            this.entries = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeRecord */ .eT)(this.stored);
            if (!(reply instanceof _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD)) return;
        }
    }
    /** Writes only if the edit changes anything. Edits take turns. */ update(session, edit) {
        const done = this.queue.then(()=>this.store(session, edit));
        this.queue = done.catch(()=>undefined);
        return done;
    }
    /** An object that is yet to be created, or replaced, has no UID until its write has returned. */ record(session, items) {
        return this.update(session, (entries)=>{
            for (const { object, written, live, change } of items){
                const uid = (written ?? (change === 'replaced' ? undefined : live))?.metadata.uid ?? '';
                entries.set((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .idOf */ .TH)(object), {
                    ...(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .refOf */ .H8)(object),
                    uid
                });
            }
        });
    }
    forget(session, ids) {
        return this.update(session, (entries)=>ids.forEach((id)=>entries.delete(id)));
    }
    async discard(session, dryRun = false) {
        if (!this.stored) return;
        const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .builtInType */ .iG)(session, 'ConfigMap');
        await session.cluster.remove(type, this.stored.metadata, {
            signal: session.signal,
            dryRun
        });
    }
}


/***/ }),

/***/ 2126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findDisposal),
/* harmony export */   p: () => (/* binding */ judgeDisposal)
/* harmony export */ });
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9377);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5857);
/* harmony import */ var _plan_prune_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9372);
/* harmony import */ var _plan_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8451);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4393);
/* harmony import */ var _ownership_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5447);
// Finds out which recorded objects may go.








const REVISION_KINDS = [
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .REPLICA_SET */ .ew,
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTROLLER_REVISION */ .Fx,
    _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB */ .cJ
];
async function listAcross(session, groupKinds, objects) {
    const namespaces = [
        ...new Set(objects.map(({ metadata })=>metadata.namespace))
    ];
    const lists = await Promise.all(groupKinds.flatMap((groupKind)=>namespaces.map((namespace)=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .listIfAllowed */ .Ew)(session, groupKind, namespace))));
    return lists.every((list)=>list !== undefined) ? lists.flat() : undefined;
}
/** Up the chains of owners. A pod's own claim is meant to go with it. */ async function ownersOfClaims(session, candidates) {
    const { cluster, signal } = session;
    const claims = await listAcross(session, [
        _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM */ .tx
    ], candidates);
    const owners = new Set();
    const climb = async ({ metadata })=>{
        for (const { uid, kind, apiVersion, name } of metadata.ownerReferences ?? []){
            if (kind === 'Pod' || owners.has(uid)) continue;
            owners.add(uid);
            const type = await cluster.discovery.resolve(apiVersion, kind, signal);
            const owner = type && await cluster.get(type, {
                name,
                namespace: type.namespaced ? metadata.namespace : undefined
            }, signal);
            if (owner) await climb(owner);
        }
    };
    const climbs = await Promise.allSettled((claims ?? []).map(climb));
    return claims && climbs.every(({ status })=>status === 'fulfilled') ? owners : undefined;
}
/** Sorts objects into those that go and those that stay. `staying` is the rest of the release. */ async function judgeDisposal(session, found, staying) {
    const candidates = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_5__/* .objectsOf */ .i)(found);
    // A cluster-scoped owner's claims may be anywhere. Only custom kinds are worth asking the whole cluster for.
    const mayOwn = candidates.filter((object)=>object.metadata.namespace !== undefined || !(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isBuiltIn */ .qi)(object));
    const [claimOwners, revisions] = await Promise.all([
        ownersOfClaims(session, mayOwn),
        listAcross(session, REVISION_KINDS, candidates.filter(_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isConfig */ .Lq))
    ]);
    const reasons = (0,_plan_prune_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonsToKeep */ .gi)(candidates, {
        staying,
        claimOwners,
        revisions
    });
    const kept = found.flatMap((each)=>{
        const keeping = reasons.get(each.object);
        return keeping ? [
            {
                ...each,
                ...keeping
            }
        ] : [];
    });
    return {
        going: found.filter(({ object })=>!reasons.has(object)),
        kept
    };
}
async function findDisposal(session, entries, release, staying) {
    const { cluster, signal, journal } = session;
    const othersOf = (0,_ownership_js__WEBPACK_IMPORTED_MODULE_4__/* .otherOwners */ .Tl)(session, release);
    const find = async (entry)=>{
        const type = await cluster.discovery.preferred(entry.groupKind, signal);
        const object = type && await (0,_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .readLive */ .p9)(session, type, entry);
        if (!object) return [];
        const others = (await othersOf(object)).map((mark)=>`\`${mark}\``);
        // With no UID yet, a run was killed after its write; then the mark alone tells.
        const isOurs = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_2__/* .bearsMark */ .xc)(object, release) && (!entry.uid || entry.uid === object.metadata.uid);
        if (isOurs && others.length === 0) return [
            {
                object,
                type
            }
        ];
        const why = others.length > 0 ? `it belongs to release ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listSome */ .XT)(others)}` : "it is no longer this release's";
        journal.note(`Not deleted: ${why}.`, object);
        return [];
    };
    const found = (await Promise.all(entries.map(find))).flat();
    const ids = new Set(found.map(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(object)));
    return {
        ...await judgeDisposal(session, found, staying),
        forgotten: entries.map(_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH).filter((id)=>!ids.has(id))
    };
}


/***/ }),

/***/ 5447:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ markOwners),
/* harmony export */   Tl: () => (/* binding */ otherOwners),
/* harmony export */   aH: () => (/* binding */ ownNamespace),
/* harmony export */   im: () => (/* binding */ markCreator),
/* harmony export */   un: () => (/* binding */ isCreatedBy)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1216);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5473);
/* harmony import */ var _plan_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8451);
/* harmony import */ var _plan_restore_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8586);
/* harmony import */ var _apply_load_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1357);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4393);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2265);
// The marks that say whose an object is. Several releases may apply one, as previews do a ClusterRole.









/** Returns the function that gives the marks of the other releases whose record has an object, or cannot be read. */ function otherOwners(session, release) {
    const records = new Map();
    const read = (other)=>(0,_ledger_js__WEBPACK_IMPORTED_MODULE_7__/* .readRecord */ .aE)(session, other).then(_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeRecord */ .eT).catch((error)=>{
            if ((0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403) || error instanceof _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC && error.causes[0]?.code === 'release-record') return undefined;
            throw error;
        });
    return async (object)=>{
        const marks = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .ownersOf */ .K2)(object).map(async (other)=>{
            const mark = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerMark */ .$R)(other);
            if (mark === (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerMark */ .$R)(release)) return [];
            if (!records.has(mark)) records.set(mark, read(other));
            return (await records.get(mark))?.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .idOf */ .TH)(object)) === false ? [] : [
                mark
            ];
        });
        return (await Promise.all(marks)).flat();
    };
}
/** A release that joins others clears away the marks of those that have left. */ async function markOwners(session, items, release) {
    const othersOf = otherOwners(session, release);
    await Promise.all(items.map(async (item)=>{
        const { live } = item;
        const marks = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .bearsMark */ .xc)(live, release) ? (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .ownersOf */ .K2)(live).map(_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerMark */ .$R) : [
            ...live ? await othersOf(live) : [],
            (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerMark */ .$R)(release)
        ];
        item.object = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .withAnnotation */ .sF)(item.object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.release, marks.join(' '));
    }));
}
/** `delete` removes a namespace only if it bears the release's mark as its creator. */ function markCreator(items, release) {
    for (const item of items.filter(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .groupKindOf */ .zo)(object) === 'Namespace')){
        const creator = item.live ? (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .annotationOf */ .lW)(item.live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.createdBy) : release && (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerMark */ .$R)(release);
        item.object = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .withAnnotation */ .sF)(item.object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.createdBy, creator);
    }
}
function isCreatedBy(namespace, release) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .annotationOf */ .lW)(namespace, _model_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .BOOKKEEPING */ .jI.createdBy) === (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerMark */ .$R)(release);
}
/** The release's own namespace as an item, if it is missing or the release created it. */ async function ownNamespace(session, release) {
    const name = release.namespace;
    const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .builtInType */ .iG)(session, 'Namespace');
    const live = await (0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .orRefusal */ .kr)(session.cluster.get(type, {
        name
    }, session.signal));
    if ((0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(live, 403)) return undefined;
    if (live instanceof Error) throw live;
    if (live && !isCreatedBy(live, release)) return undefined;
    // If the manifests once held it, its labels must not go merely because they no longer do.
    const object = live ? (0,_plan_restore_js__WEBPACK_IMPORTED_MODULE_4__/* .earlierManifest */ .i7)(live, live) : {
        apiVersion: 'v1',
        kind: 'Namespace',
        metadata: {
            name
        }
    };
    const item = await (0,_apply_load_js__WEBPACK_IMPORTED_MODULE_5__/* .toItem */ .jC)({
        object,
        locate: ()=>undefined
    }, type);
    return {
        ...item,
        live,
        change: live ? 'unchanged' : 'created',
        needsWrite: !live
    };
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