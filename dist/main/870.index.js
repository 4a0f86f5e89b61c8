"use strict";
exports.id = 870;
exports.ids = [870,191];
exports.modules = {

/***/ 1206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jf: () => (/* binding */ isNarrowed),
/* harmony export */   MK: () => (/* binding */ selectorPatch),
/* harmony export */   "do": () => (/* binding */ widened),
/* harmony export */   fQ: () => (/* binding */ narrowed)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8360);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8604);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5473);
// Narrows a Service's selector to the old or the new pods, in a way that `kubectl apply` undoes.
//
// kubectl removes only the keys that its last-applied annotation lists, so the added label is listed there too.




function markOf(service) {
    const mark = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(service, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .NARROWED */ .fQ) ?? '');
    return (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(mark) && typeof mark.label === 'string' ? mark : undefined;
}
function isNarrowed(service) {
    return markOf(service) !== undefined;
}
function withLabel(service, label, value) {
    return {
        ...service,
        spec: {
            ...service.spec,
            selector: {
                ...service.spec?.selector,
                [label]: value
            }
        }
    };
}
/** For a live Service or a manifest. */ function narrowed(given, label, value) {
    const service = widened(given);
    const { apiVersion, kind, metadata, spec } = service;
    const lastApplied = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(service, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .LAST_APPLIED */ .jS);
    const earlier = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(lastApplied ?? '');
    const listed = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(earlier) ? earlier : {
        apiVersion,
        kind,
        metadata: {
            name: metadata.name
        },
        spec: {
            selector: spec?.selector
        }
    };
    const marked = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .withAnnotation */ .sF)(withLabel(service, label, value), _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .NARROWED */ .fQ, JSON.stringify({
        label,
        lastApplied
    }));
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .withAnnotation */ .sF)(marked, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .LAST_APPLIED */ .jS, JSON.stringify((0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .withAnnotation */ .sF)(withLabel(listed, label, value), _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .NARROWED */ .fQ, '')));
}
/** The Service as it was before it was narrowed. */ function widened(service) {
    const mark = markOf(service);
    if (!mark) return service;
    const { [_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .NARROWED */ .fQ]: _mark, [_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .LAST_APPLIED */ .jS]: _listed, ...annotations } = service.metadata.annotations ?? {};
    const { [mark.label]: _value, ...selector } = service.spec?.selector ?? {};
    const plain = {
        ...service,
        metadata: {
            ...service.metadata,
            annotations
        },
        spec: {
            ...service.spec,
            selector
        }
    };
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_2__/* .withAnnotation */ .sF)(plain, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .LAST_APPLIED */ .jS, mark.lastApplied);
}
/** The merge patch from a live Service to its narrowed or widened form. */ function selectorPatch(live, wanted) {
    const replacing = (from = {}, to = {})=>({
            ...Object.fromEntries(Object.keys(from).map((key)=>[
                    key,
                    null
                ])),
            ...to
        });
    const { resourceVersion, annotations } = live.metadata;
    return {
        metadata: {
            resourceVersion,
            annotations: replacing(annotations, wanted.metadata.annotations)
        },
        spec: {
            selector: replacing(live.spec?.selector, wanted.spec?.selector)
        }
    };
}


/***/ }),

/***/ 3179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ trialService),
/* harmony export */   e: () => (/* binding */ liveHashOf)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6993);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7490);
/* harmony import */ var _model_services_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3674);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7909);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2777);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2191);
// What a trial can do with each live Service that selects its pods.








/** Of the pods that a Service selects, the live ones that it is there for. */ function backendsAmong(pods, service) {
    const ports = (0,_model_services_js__WEBPACK_IMPORTED_MODULE_2__/* .portsOf */ .a5)(service);
    return pods.filter((pod)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .hasEnded */ .hY)(pod) && !(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .isDeleting */ .p8)(pod) && !pod.metadata.labels?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS] && pod.metadata.ownerReferences?.[0]?.kind !== 'Job' && (ports.length === 0 || ports.some((port)=>(0,_model_services_js__WEBPACK_IMPORTED_MODULE_2__/* .resolves */ .EJ)(port, [
                pod
            ]))));
}
/** The label that tells the live pods from the trial's. There is none unless those that serve are of one revision. */ function liveHashOf(service, pods) {
    const backends = backendsAmong(pods, service);
    const serving = backends.some(_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .isReady */ .i_) ? backends.filter(_model_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .isReady */ .i_) : backends;
    const hashes = new Set(serving.map((pod)=>pod.metadata.labels?.[_trial_js__WEBPACK_IMPORTED_MODULE_5__.TEMPLATE_HASH]));
    return hashes.size === 1 ? [
        ...hashes
    ][0] : undefined;
}
/** `pods` are those that it selects now, unless they may not be listed. `tried` are the Deployments of its stage. */ function trialService({ live, item }, pods, ingresses, tried) {
    const leading = ingresses.filter((each)=>(0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linkedAs */ .UZ)(each, 'backend').map(_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH).includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(live)));
    // A pod's gate does not say which of its Services is meant, so it is no reason to refuse another's.
    const isBalanced = (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_3__/* .isBalancedByPod */ .xz)(live, leading, (item && pods) ?? []);
    const balanced = isBalanced ? 'a load balancer sends to its pods directly' : undefined;
    const isTried = ({ metadata: { ownerReferences, labels } })=>tried.some(({ metadata })=>ownerReferences?.[0]?.name === `${metadata.name}-${labels?.[_trial_js__WEBPACK_IMPORTED_MODULE_5__.TEMPLATE_HASH]}`);
    const wanted = item?.object ?? live;
    const other = backendsAmong(pods ?? [], wanted).find((pod)=>!isTried(pod) && (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_7__/* .matchesLabels */ .r1)(wanted.spec?.selector, pod.metadata.labels));
    return {
        live,
        item,
        ignoresGate: live.spec?.publishNotReadyAddresses ? 'it has `publishNotReadyAddresses`' : balanced,
        canPin: item !== undefined && (!pods || liveHashOf(live, pods) !== undefined),
        cannotSwitch: item ? balanced ?? (other && `it also selects ${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .displayName */ .QC)(other)}, which is not on trial`) : 'it is not among the manifests'
    };
}


/***/ }),

/***/ 2191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GATE: () => (/* binding */ GATE),
/* harmony export */   TEMPLATE_HASH: () => (/* binding */ TEMPLATE_HASH),
/* harmony export */   configNamedBy: () => (/* binding */ configNamedBy),
/* harmony export */   copiesOf: () => (/* binding */ copiesOf),
/* harmony export */   copyNames: () => (/* binding */ copyNames),
/* harmony export */   copyOf: () => (/* binding */ copyOf),
/* harmony export */   dataOf: () => (/* binding */ dataOf),
/* harmony export */   deploymentOf: () => (/* binding */ deploymentOf),
/* harmony export */   hasPassed: () => (/* binding */ hasPassed),
/* harmony export */   isLogin: () => (/* binding */ isLogin),
/* harmony export */   manifestsDigest: () => (/* binding */ manifestsDigest),
/* harmony export */   maxUnavailableOf: () => (/* binding */ maxUnavailableOf),
/* harmony export */   ownGatesOf: () => (/* binding */ ownGatesOf),
/* harmony export */   podsForShare: () => (/* binding */ podsForShare),
/* harmony export */   secretsDigestIn: () => (/* binding */ secretsDigestIn),
/* harmony export */   secretsDigestName: () => (/* binding */ secretsDigestName),
/* harmony export */   stateOf: () => (/* binding */ stateOf),
/* harmony export */   trialIdOf: () => (/* binding */ trialIdOf),
/* harmony export */   trialSet: () => (/* binding */ trialSet),
/* harmony export */   trialsAmong: () => (/* binding */ trialsAmong),
/* harmony export */   withCopies: () => (/* binding */ withCopies)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9842);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8360);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5837);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3063);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8604);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7490);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5857);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2777);
// A trial is a ReplicaSet of the new pod template, beside a live Deployment. It holds its own state in an annotation.
//
// The ReplicaSet itself lacks the pods' labels, so the Deployment does not adopt it. The Deployment owns it without being
// its controller, and it owns its copies of config, so Kubernetes deletes each with its owner.










const TEMPLATE_HASH = 'pod-template-hash';
/** A pod is in no Service, and healthy for no disruption budget, until this condition of it is true. */ const GATE = 'rollout-gate/serving';
/** Undefined for any other ReplicaSet. */ function stateOf(set) {
    const state = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .annotationOf */ .lW)(set, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS) ?? '');
    const isWhole = (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u4)(state) && (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u4)(state.copies) && Array.isArray((0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(state, [
        'strategy',
        'steps'
    ]));
    return isWhole && Array.isArray(state.pods) && Array.isArray(state.services) ? state : undefined;
}
/** The same for all Deployments that one deploy has put on trial. */ function trialIdOf(set) {
    return set.metadata.labels?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS] ?? '';
}
/** Whether it has reached the last step, at which the live Deployment changes. */ function hasPassed(set) {
    const state = stateOf(set);
    return state !== undefined && state.step === state.strategy.steps.length;
}
function deploymentOf(set) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .beside */ .vY)(set, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .DEPLOYMENT */ .uH, set.metadata.ownerReferences?.[0]?.name ?? '');
}
/** Those of these Deployments or of that release, with the others that were started together with them. */ function trialsAmong(sets, deployments, release) {
    const named = new Set(deployments.map(_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH));
    const trials = sets.filter(stateOf);
    const own = trials.filter((set)=>named.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(deploymentOf(set))) || release && stateOf(set)?.release === release);
    return trials.filter((set)=>own.map(trialIdOf).includes(trialIdOf(set)));
}
/** The ConfigMaps and Secrets that it owns. */ function copiesOf(set) {
    const { copies = {}, secrets } = stateOf(set) ?? {};
    return [
        ...Object.entries(copies).map(([original, name])=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .beside */ .vY)(set, original.split('/')[0] ?? '', name)),
        ...secrets ? [
            (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .beside */ .vY)(set, 'Secret', secrets)
        ] : []
    ];
}
/** A registry's password often lasts for one job only, so a new one makes no other release. */ function isLogin(object) {
    return object.kind === 'Secret' && Boolean(object.type?.startsWith('kubernetes.io/docker'));
}
function digestOf(parts) {
    const texts = parts.map((part)=>JSON.stringify(part));
    return (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(texts.sort().join(), 16);
}
function namedAmong(items) {
    return items.flatMap(({ object, unamended })=>object.metadata.generateName || object.kind === 'Namespace' ? [] : [
            unamended
        ]);
}
function secretsAmong(items) {
    return namedAmong(items).filter((object)=>object.kind === 'Secret' && !isLogin(object));
}
/** A Secret's values could be guessed from a digest, so theirs is kept apart, in a Secret. */ function manifestsDigest(items) {
    return digestOf(namedAmong(items).map((object)=>object.kind === 'Secret' ? (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(object) : object));
}
function secretsDigestName(deployment, id, items) {
    return secretsAmong(items).length > 0 ? `${trialName(deployment, hashOf(deployment, id))}-digest` : undefined;
}
/** That Secret as these manifests would have it, if the trial has one. */ function secretsDigestIn(set, items) {
    const name = stateOf(set)?.secrets;
    const data = {
        digest: btoa(digestOf(secretsAmong(items)))
    };
    return name ? [
        {
            apiVersion: 'v1',
            kind: 'Secret',
            metadata: partOf(set, name),
            data
        }
    ] : [];
}
/** A copy of a workload whose pods read the copies. */ function withCopies(object, copies) {
    return (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linksOf */ .hP)(object).reduce((edited, { to, path })=>{
        const name = copies[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .displayName */ .QC)(to)];
        return name ? (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .withValueAt */ .h7)(edited, path, name) : edited;
    }, object);
}
function ownedBy({ apiVersion, kind, metadata: { name, uid = '' } }) {
    return {
        ownerReferences: [
            {
                apiVersion,
                kind,
                name,
                uid
            }
        ]
    };
}
function partOf(set, name) {
    const { namespace, labels, uid } = set.metadata;
    return {
        name,
        namespace,
        labels,
        ...uid && ownedBy(set)
    };
}
function hashOf(deployment, id) {
    return (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(`${id} ${deployment.metadata.name}`, 8);
}
function trialName({ metadata: { name } }, hash) {
    return `${name.slice(0, 200).replace(/[-.]+$/, '')}-trial-${hash}`;
}
function copyNames(deployment, id, configs) {
    return Object.fromEntries(configs.map((config)=>[
            (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .displayName */ .QC)(config),
            trialName(config, hashOf(deployment, id))
        ]));
}
/** It starts with no pods, so that its copies can be made first. */ function trialSet(deployment, id, state) {
    const { live = deployment.object } = deployment;
    const hash = hashOf(live, id);
    const { metadata, spec } = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .templateOf */ .kW)(withCopies((0,_item_js__WEBPACK_IMPORTED_MODULE_8__/* .asItWillBe */ .bT)(deployment), state.copies));
    const own = {
        [_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS]: id,
        [TEMPLATE_HASH]: hash
    };
    const readinessGates = [
        ...spec.readinessGates ?? [],
        {
            conditionType: GATE
        }
    ];
    return {
        apiVersion: 'apps/v1',
        kind: 'ReplicaSet',
        metadata: {
            name: trialName(live, hash),
            namespace: live.metadata.namespace,
            labels: {
                [_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS]: id
            },
            annotations: {
                [_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS]: JSON.stringify(state)
            },
            ...ownedBy(live)
        },
        spec: {
            replicas: 0,
            selector: {
                matchLabels: own
            },
            template: {
                metadata: {
                    ...metadata,
                    labels: {
                        ...metadata.labels,
                        ...own
                    }
                },
                spec: {
                    ...spec,
                    readinessGates
                }
            }
        }
    };
}
/** The readiness gates, but for the trial's. */ function ownGatesOf(spec) {
    return spec?.readinessGates?.filter(({ conditionType })=>conditionType !== GATE) ?? [];
}
function dataOf(config) {
    const { data = {}, binaryData } = config;
    return {
        data,
        binaryData
    };
}
/** It has none of the original's labels and annotations, by which a controller might pick it up. */ function copyOf(config, set) {
    const { apiVersion, kind, type } = config.object;
    const metadata = partOf(set, stateOf(set)?.copies[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .displayName */ .QC)(config.object)] ?? '');
    return {
        apiVersion,
        kind,
        metadata,
        type,
        ...dataOf((0,_item_js__WEBPACK_IMPORTED_MODULE_8__/* .asItWillBe */ .bT)(config))
    };
}
/** The ConfigMaps and Secrets that any of these name. */ function configNamedBy(...users) {
    const refs = users.flatMap((user)=>user ? (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linksOf */ .hP)(user) : []).map(({ to })=>to);
    return (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_9__/* .distinctBy */ .e)(refs.filter(({ groupKind })=>groupKind === 'ConfigMap' || groupKind === 'Secret'), _model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH);
}
/** How many trial pods make that share beside the live ones, which all stay. So 90%, the most, takes nine for each. */ function podsForShare(percent, live) {
    return Math.max(1, Math.round(live * Math.min(percent / (100 - percent), 9)));
}
/** How many pods a rolling update may be short of. */ function maxUnavailableOf(replicas, { maxUnavailable = '25%', maxSurge = '25%' } = {}) {
    const pods = (value)=>typeof value === 'string' ? replicas * parseFloat(value) / 100 : value;
    return Math.min(replicas, Math.max(Math.floor(pods(maxUnavailable)), pods(maxSurge) === 0 ? 1 : 0));
}


/***/ }),

/***/ 7870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PROPAGATION_MS: () => (/* binding */ PROPAGATION_MS),
/* harmony export */   checkRightToRemove: () => (/* binding */ checkRightToRemove),
/* harmony export */   removeEarlierTrials: () => (/* binding */ removeEarlierTrials),
/* harmony export */   removeHeld: () => (/* binding */ removeHeld),
/* harmony export */   removeTrials: () => (/* binding */ removeTrials),
/* harmony export */   removeTrialsIfAllowed: () => (/* binding */ removeTrialsIfAllowed)
/* harmony export */ });
/* harmony import */ var _cluster_abort_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4093);
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8327);
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8014);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5837);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7490);
/* harmony import */ var _plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1206);
/* harmony import */ var _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2191);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4393);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(552);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8198);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5128);
// Removes trials, whichever run made them and wherever it stopped. No pod is deleted while a proxy may still send to it.














/** For kube-proxy and ingress controllers to follow a Service's endpoints. Traefik gathers changes for 2 s. */ const PROPAGATION_MS = 3000;
const UNREADY_WITHIN_MS = 5000;
/** A little more than a pod's default time to stop. */ const STOPPED_WITHIN_MS = 35_000;
const COLLECTED_WITHIN_MS = 10_000;
/** A cancelled job has next to no time. */ const CANCELLED_WAIT_MS = 400;
function limited({ host }, ms) {
    return host.cancelled.aborted ? CANCELLED_WAIT_MS : ms;
}
/** Gives up quietly after that time, so that a node that does not answer blocks no removal. */ async function awaitAtMost(session, ms, isDone) {
    const signal = (0,_timing_js__WEBPACK_IMPORTED_MODULE_8__/* .budget */ .g)(limited(session, ms), session.signal);
    await (0,_timing_js__WEBPACK_IMPORTED_MODULE_8__/* .pollUntil */ .P)(isDone, signal).catch((error)=>{
        if (!signal.aborted && !(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 403)) throw error;
    });
}
async function podsOf(session, sets) {
    return (await Promise.all(sets.map((set)=>(0,_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .podsOfTrial */ .gv)(session, set)))).flat();
}
async function patchSet(session, set, body, dryRun = false) {
    const options = {
        signal: session.signal,
        dryRun
    };
    const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_7__/* .builtInType */ .iG)(session, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .REPLICA_SET */ .ew);
    await session.cluster.patch(type, set.metadata, {
        format: 'merge',
        body
    }, options).catch(_reads_js__WEBPACK_IMPORTED_MODULE_7__/* .unlessGone */ .Wi);
}
async function deleteSets(session, sets, dryRun = false) {
    const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_7__/* .builtInType */ .iG)(session, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .REPLICA_SET */ .ew);
    await Promise.all(sets.map((set)=>session.cluster.remove(type, set.metadata, {
            signal: session.signal,
            dryRun
        })));
}
async function checkRightToRemove(session, sets) {
    await Promise.all([
        deleteSets(session, sets, true),
        ...sets.map((set)=>patchSet(session, set, {}, true))
    ]);
}
async function narrowedServicesOf(session, sets) {
    const refs = sets.flatMap((set)=>(0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_6__.stateOf)(set)?.services.map((name)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .beside */ .vY)(set, 'Service', name)) ?? []);
    const services = await Promise.all((0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_12__/* .distinctBy */ .e)(refs, _model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH).map((ref)=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_7__/* .fetchObject */ .ii)(session, ref)));
    return services.filter((each)=>each !== undefined && (0,_plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_5__/* .isNarrowed */ .Jf)(each));
}
/** Takes the pods out of the Services while they still answer. */ async function closeGates(session, sets) {
    const open = (await podsOf(session, sets)).filter((pod)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .isTrue */ .Hn)(pod, _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_6__.GATE));
    if (open.length === 0) return;
    await Promise.all(open.map(({ metadata })=>(0,_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .setGate */ .Sq)(session, metadata, false)));
    const closed = new Set(open.map(_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH));
    const serves = (pod)=>closed.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH)(pod)) && (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_4__/* .isReady */ .i_)(pod);
    await awaitAtMost(session, UNREADY_WITHIN_MS, async ()=>!(await podsOf(session, sets)).some(serves));
    await (0,_cluster_abort_js__WEBPACK_IMPORTED_MODULE_0__/* .sleep */ .yy)(limited(session, PROPAGATION_MS), session.signal);
}
/** A Service that is kept on the live pods would lead to the trial's once it is widened, even to those that are stopping. */ async function stopPods(session, sets) {
    await Promise.all(sets.map((set)=>patchSet(session, set, {
            spec: {
                replicas: 0
            }
        })));
    await awaitAtMost(session, STOPPED_WITHIN_MS, async ()=>(await podsOf(session, sets)).length === 0);
}
/** Kubernetes deletes the pods and copies by itself. A prune would keep what they use until it has. */ function awaitCollected(session, sets) {
    return awaitAtMost(session, COLLECTED_WITHIN_MS, async ()=>{
        const copies = sets.flatMap(_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_6__.copiesOf).map((copy)=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_7__/* .fetchObject */ .ii)(session, copy));
        const [pods, ...left] = await Promise.all([
            podsOf(session, sets),
            ...copies
        ]);
        return pods.every(_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .isDeleting */ .p8) && !left.some(Boolean);
    });
}
/** `wasSwitched` says that the caller has just led Services back to the live pods. */ async function remove(session, sets, wasSwitched = false) {
    const { journal, host, signal } = session;
    if (sets.length === 0) return;
    journal.activity = ()=>'removing the trial';
    const services = await narrowedServicesOf(session, sets);
    const switched = services.filter(({ spec })=>spec?.selector?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIAL */ .XS]);
    const pinned = services.filter((service)=>!switched.includes(service));
    await (0,_services_js__WEBPACK_IMPORTED_MODULE_9__/* .widen */ .oP)(session, switched);
    if (wasSwitched || switched.length > 0) await (0,_cluster_abort_js__WEBPACK_IMPORTED_MODULE_0__/* .sleep */ .yy)(limited(session, PROPAGATION_MS), signal);
    // An account that runs no trials may lack the right, and must still be able to deploy over one.
    await closeGates(session, sets).catch((error)=>{
        if (!(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 403)) throw error;
    });
    if (pinned.length > 0) await stopPods(session, sets);
    await (0,_services_js__WEBPACK_IMPORTED_MODULE_9__/* .widen */ .oP)(session, pinned);
    await deleteSets(session, sets);
    journal.changed = true;
    for (const set of sets)journal.say(`The trial of ${journal.nameOf(set, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .displayName */ .QC)((0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_6__.deploymentOf)(set)))} is removed`);
    if (!host.cancelled.aborted) await awaitCollected(session, sets);
}
/** For other runs' trials. Such a run may still be at work, so it first loses its hold on them. */ async function removeTrials(session, sets) {
    const unheld = (set)=>({
            annotations: {
                [_model_annotations_js__WEBPACK_IMPORTED_MODULE_2__/* .TRIAL */ .XS]: JSON.stringify({
                    ...(0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_6__.stateOf)(set),
                    run: ''
                })
            }
        });
    await Promise.all(sets.map((set)=>patchSet(session, set, {
            metadata: unheld(set)
        })));
    await remove(session, sets);
}
/** For `delete`. Without the right, Kubernetes removes each trial together with its Deployment. */ async function removeTrialsIfAllowed(session, sets) {
    await removeTrials(session, sets).catch((error)=>{
        if (!(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 403)) throw error;
    });
}
/** Removes this run's own trials, unless another run has taken them over. */ async function removeHeld(session, state, trials) {
    // They are read again for their UIDs too, since the deadline may have cut off the reply to a creation.
    const current = await Promise.all(trials.map(({ set })=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_7__/* .fetchObject */ .ii)(session, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .refOf */ .H8)(set))));
    const held = trials.filter(({ set }, index)=>(0,_trial_js__WEBPACK_IMPORTED_MODULE_10__/* .isHeld */ .i7)(set, current[index]));
    const sets = held.map((trial)=>current[trials.indexOf(trial)]);
    await remove(session, sets, await (0,_services_js__WEBPACK_IMPORTED_MODULE_9__/* .unswitch */ .SV)(session, state, held));
}
/** With `keepsUndecided`, those stay that have not passed, unless a Service is kept on pods that are about to go. */ async function removeEarlierTrials(session, found, keepsUndecided) {
    const keeps = keepsUndecided && (await narrowedServicesOf(session, found)).length === 0;
    const sets = found.filter((set)=>!keeps || (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_6__.hasPassed)(set));
    await checkRightToRemove(session, sets);
    await removeTrials(session, sets);
}


/***/ }),

/***/ 8198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ assertHidable),
/* harmony export */   P2: () => (/* binding */ ungatedServices),
/* harmony export */   Ry: () => (/* binding */ switchableServices),
/* harmony export */   SV: () => (/* binding */ unswitch),
/* harmony export */   dz: () => (/* binding */ warnOfUnswitchable),
/* harmony export */   oP: () => (/* binding */ widen),
/* harmony export */   uE: () => (/* binding */ switched),
/* harmony export */   y_: () => (/* binding */ pin)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5473);
/* harmony import */ var _plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1206);
/* harmony import */ var _plan_trial_services_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3179);
/* harmony import */ var _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2191);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7791);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4393);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5128);
// Narrows the selectors of a trial's Services, and puts them back.











function servicesOf(trials) {
    return (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_8__/* .distinctBy */ .e)(trials.flatMap(({ parts })=>parts.services), ({ live })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_9__/* .idOf */ .TH)(live));
}
/** Those of the manifests that only their selector keeps from the trial's pods. */ function ungatedServices(trials) {
    return servicesOf(trials).flatMap(({ live, item, ignoresGate })=>item && ignoresGate ? [
            live
        ] : []);
}
function switchableServices(trials) {
    return servicesOf(trials).flatMap(({ item, cannotSwitch })=>item && !cannotSwitch ? [
            item
        ] : []);
}
/** Throws unless every Service can be kept from the trial's pods. */ function assertHidable(trials) {
    const causes = servicesOf(trials).filter(({ ignoresGate, canPin })=>ignoresGate && !canPin).map(({ live, item, ignoresGate })=>({
            code: 'operation-refused',
            title: `It would lead to the trial pods at \`0%\`, because ${ignoresGate}.`,
            ...item ? (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .about */ .Cv)(item, [
                'spec',
                'selector'
            ]) : (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .naming */ .b7)(live),
            remedy: `${item ? 'Let it select one Deployment whose last rollout has finished' : 'Add it to the manifests, so that it can be kept on the live pods'}, or use a canary whose \`steps\` start above \`0%\`.`
        }));
    if (causes.length > 0) throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(causes);
}
function warnOfUnswitchable({ journal }, trials) {
    for (const { live, item, cannotSwitch } of servicesOf(trials))if (cannotSwitch) journal.warn(`It leads to both versions while the Deployment rolls, because ${cannotSwitch}.`, live, item?.locate([
        'spec',
        'selector'
    ]));
}
async function editSelector(session, service, edit) {
    const read = ()=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchObject */ .ii)(session, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_9__/* .refOf */ .H8)(service));
    const write = async (live)=>{
        const wanted = live && edit(live);
        if (!live || !wanted || wanted === live) return;
        const patch = {
            format: 'merge',
            body: (0,_plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_2__/* .selectorPatch */ .MK)(live, wanted)
        };
        const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .builtInType */ .iG)(session, 'Service');
        await session.cluster.patch(type, live.metadata, patch, {
            signal: session.signal
        }).catch(_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessGone */ .Wi);
    };
    return (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_5__/* .retryOnConflict */ .S)(await read(), write, read);
}
/** Keeps these live Services on the live pods, whether or not the trial's are ready. */ async function pin(session, services) {
    await Promise.all(services.map(async (service)=>{
        const hash = (0,_plan_trial_services_js__WEBPACK_IMPORTED_MODULE_3__/* .liveHashOf */ .e)(service, await (0,_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .podsMatching */ .yD)(session, service.metadata.namespace, service.spec?.selector));
        if (hash) await editSelector(session, service, (live)=>(0,_plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_2__/* .narrowed */ .fQ)(live, _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_4__.TEMPLATE_HASH, hash));
    }));
}
async function widen(session, services) {
    await Promise.all(services.map((service)=>editSelector(session, service, _plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_2__/* .widened */ ["do"])));
}
/** The versions of the Services that lead to the trial's pods alone. */ function switched(trials) {
    const id = (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_4__.trialIdOf)(trials[0].set);
    return new Map(switchableServices(trials).map((service)=>[
            service,
            {
                ...service,
                needsWrite: true,
                object: (0,_plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_2__/* .narrowed */ .fQ)(service.object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS, id)
            }
        ]));
}
/** Applies the manifests of the Services that this run has switched, as a plain deploy does. */ async function unswitch(session, state, trials) {
    const due = switchableServices(trials).filter((service)=>(0,_plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_2__/* .isNarrowed */ .Jf)(state.latest(service).object));
    await Promise.all(due.map(async (service)=>{
        const { object: reply } = await session.cluster.apply(service.type, service.object, {
            signal: session.signal
        });
        state.applied.set(service, {
            item: service,
            reply
        });
        state.patched.push(reply);
    }));
    return due.length > 0;
}


/***/ }),

/***/ 5128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sq: () => (/* binding */ setGate),
/* harmony export */   gv: () => (/* binding */ podsOfTrial),
/* harmony export */   i7: () => (/* binding */ isHeld),
/* harmony export */   yD: () => (/* binding */ podsMatching),
/* harmony export */   zM: () => (/* binding */ TAKEN_OVER),
/* harmony export */   zq: () => (/* binding */ Trial)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5837);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6993);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5473);
/* harmony import */ var _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2191);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7791);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4393);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(552);
// One Deployment's trial, and the writes to its ReplicaSet and pods.









const TAKEN_OVER = {
    code: 'superseded',
    title: 'Another run has promoted, replaced or aborted its trial.',
    remedy: 'See the result of that run. Put deploys in one `concurrency` group to keep them apart.'
};
/** Whether `current` is that ReplicaSet, and no other run has taken it over. */ function isHeld(known, current) {
    return current !== undefined && !(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isDeleting */ .p8)(current) && (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.stateOf)(current)?.run === (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.stateOf)(known)?.run;
}
async function podsMatching(session, namespace, labels) {
    const scope = {
        namespace,
        labelSelector: (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_8__/* .termsOf */ .fd)(labels).join(',')
    };
    return await session.cluster.list(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .builtInType */ .iG)(session, 'Pod'), scope, session.signal);
}
function podsOfTrial(session, { metadata, spec }) {
    return podsMatching(session, metadata.namespace, spec?.selector.matchLabels);
}
async function setGate(session, pod, isOpen, dryRun = false) {
    const body = {
        status: {
            conditions: [
                {
                    type: _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.GATE,
                    status: isOpen ? 'True' : 'False'
                }
            ]
        }
    };
    const patch = {
        format: 'strategic-merge',
        body,
        subresource: 'status'
    };
    const options = {
        signal: session.signal,
        dryRun
    };
    await session.cluster.patch(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .builtInType */ .iG)(session, 'Pod'), pod, patch, options).catch(_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessGone */ .Wi);
}
class Trial {
    parts;
    set;
    /** `set` is as we last wrote or read it. It has no UID until it has been created. */ constructor(parts, set){
        this.parts = parts;
        this.set = set;
    }
    get state() {
        return (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.stateOf)(this.set);
    }
    /** The ReplicaSet comes first: it owns the copies, so no kill can leave one that nothing lists. */ async create(session, manifests, dryRun = false) {
        const options = {
            signal: session.signal,
            dryRun,
            landed: ()=>true
        };
        const { object } = await session.cluster.create(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .builtInType */ .iG)(session, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .REPLICA_SET */ .ew), this.set, options);
        if (!dryRun) this.set = object;
        const copies = this.parts.copied.map((config)=>(0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.copyOf)(config, this.set));
        await Promise.all([
            ...copies,
            ...(0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.secretsDigestIn)(this.set, manifests)
        ].map(async (config)=>session.cluster.create(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .builtInType */ .iG)(session, config.kind), config, options)));
    }
    /** For `promote`. The registry's password that the trial began with may have expired during the pause. */ async takeOver(session, run) {
        await this.update(session, {
            run
        });
        const logins = this.parts.copied.filter(({ object })=>(0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.isLogin)(object) && this.state.copies[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .displayName */ .QC)(object)]);
        await Promise.all(logins.map(async (login)=>{
            const { metadata, data } = (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.copyOf)(login, this.set);
            const patch = {
                format: 'merge',
                body: {
                    data
                }
            };
            await session.cluster.patch(login.type, metadata, patch, {
                signal: session.signal
            });
        }));
    }
    /** Throws if another run has taken it over. */ async update(session, change, spec) {
        const { cluster, signal } = session;
        const text = JSON.stringify({
            ...this.state,
            ...change
        });
        const write = async (current)=>{
            // The reply to an earlier try may have been lost.
            if (!isHeld(this.set, current) && current?.metadata.annotations?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS] !== text) throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC({
                ...TAKEN_OVER,
                ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .naming */ .b7)(this.parts.deployment.object)
            });
            const metadata = {
                resourceVersion: current?.metadata.resourceVersion,
                annotations: {
                    [_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS]: text
                }
            };
            const patch = {
                format: 'merge',
                body: {
                    metadata,
                    spec
                }
            };
            const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .builtInType */ .iG)(session, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .REPLICA_SET */ .ew);
            const reply = await cluster.patch(type, this.set.metadata, patch, {
                signal
            }).catch(_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessGone */ .Wi);
            return reply?.object ?? write(undefined);
        };
        this.set = await (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_4__/* .retryOnConflict */ .S)(this.set, write, ()=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchObject */ .ii)(session, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .refOf */ .H8)(this.set)));
    }
    /** The live Deployment as it is now. An autoscaler may have acted since the plan was made. */ async liveDeployment(session) {
        const { object, live } = this.parts.deployment;
        return await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchObject */ .ii)(session, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .refOf */ .H8)(object)) ?? live;
    }
    /** Goes to a step. Its pods start with the gate, by which they later leave the Services before they stop. */ async enter(session, step, counts) {
        const [replicas, serving] = counts;
        const own = (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.ownGatesOf)(this.set.spec?.template?.spec);
        const scale = async (readinessGates)=>{
            const pods = [
                ...this.state.pods.slice(0, step),
                counts
            ];
            await this.update(session, {
                step,
                pods
            }, {
                replicas,
                template: {
                    spec: {
                        readinessGates
                    }
                }
            });
            // Until then, its controller may still create pods from the template as it was.
            await (0,_timing_js__WEBPACK_IMPORTED_MODULE_6__/* .pollUntil */ .P)(async ()=>{
                const current = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchObject */ .ii)(session, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .refOf */ .H8)(this.set));
                return !current || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isObserved */ .XJ)(current);
            }, session.signal);
        };
        if (serving === 0 || replicas !== this.set.spec?.replicas) await scale([
            ...own,
            {
                conditionType: _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.GATE
            }
        ]);
        if (serving === 0) return;
        // A pod that is replaced later must not need a run of ours to open its gate.
        await scale(own);
        const isGated = (pod)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isTrue */ .Hn)(pod, _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.GATE) && Boolean(pod.spec?.readinessGates?.some(({ conditionType })=>conditionType === _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.GATE));
        const pods = await podsOfTrial(session, this.set);
        await Promise.all(pods.filter(isGated).map(({ metadata })=>setGate(session, metadata, true)));
    }
}


/***/ })

};
;