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
/* harmony export */   manifestsDigest: () => (/* binding */ manifestsDigest),
/* harmony export */   maxUnavailableOf: () => (/* binding */ maxUnavailableOf),
/* harmony export */   ownGatesOf: () => (/* binding */ ownGatesOf),
/* harmony export */   podsForShare: () => (/* binding */ podsForShare),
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
function copiesOf(set) {
    return Object.entries(stateOf(set)?.copies ?? {}).map(([original, name])=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .beside */ .vY)(set, original.startsWith('Secret/') ? 'Secret' : 'ConfigMap', name));
}
/** A Secret's values stay out of it, as they could be guessed. They are compared with the trial's copies instead. */ function manifestsDigest(items) {
    const parts = items.filter(({ object })=>!object.metadata.generateName && object.kind !== 'Namespace').map(({ unamended })=>unamended.kind === 'Secret' ? (0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(unamended) : JSON.stringify(unamended));
    return (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(parts.sort().join(), 16);
}
/** A copy of a workload whose pods read the copies. */ function withCopies(object, copies) {
    const edited = structuredClone(object);
    for (const { to, path } of (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linksOf */ .hP)(object)){
        const name = copies[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .displayName */ .QC)(to)];
        if (name) (0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .setValueAt */ .xK)(edited, path, name);
    }
    return edited;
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
    const metadata = {
        name: stateOf(set)?.copies[(0,_model_object_js__WEBPACK_IMPORTED_MODULE_6__/* .displayName */ .QC)(config.object)] ?? '',
        namespace: set.metadata.namespace,
        labels: set.metadata.labels,
        ...set.metadata.uid && ownedBy(set)
    };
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
/** How many trial pods make that share, beside the live ones. */ function podsForShare(percent, live) {
    return Math.max(1, Math.round(live * percent / (100 - percent)));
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
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5837);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5473);
/* harmony import */ var _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2191);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4393);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(552);
/* harmony import */ var _services_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8198);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5128);
// Removes trials, whichever run made them and wherever it stopped.










/** For kube-proxy and ingress controllers to follow a Service's new selector. */ const PROPAGATION_MS = 2000;
const COLLECTED_WITHIN_MS = 10_000;
async function removeSets(session, sets, dryRun) {
    const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_4__/* .builtInType */ .iG)(session, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .REPLICA_SET */ .ew);
    await Promise.all(sets.map((set)=>session.cluster.remove(type, set.metadata, {
            signal: session.signal,
            dryRun
        })));
}
function checkRightToRemove(session, sets) {
    return removeSets(session, sets, true);
}
/** Kubernetes deletes the pods and copies by itself. A prune would keep what they use until it has. */ async function awaitCollected(session, sets) {
    const signal = (0,_timing_js__WEBPACK_IMPORTED_MODULE_5__/* .budget */ .g)(COLLECTED_WITHIN_MS, session.signal);
    const isCollected = async ()=>{
        const left = await Promise.all([
            ...sets.map(async (set)=>(await (0,_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .podsOfTrial */ .gv)(session, set))[0]),
            ...sets.flatMap(_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.copiesOf).map((copy)=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchObject */ .ii)(session, copy))
        ]);
        return !left.some(Boolean);
    };
    await (0,_timing_js__WEBPACK_IMPORTED_MODULE_5__/* .pollUntil */ .P)(isCollected, signal).catch((error)=>{
        if (!signal.aborted && !(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 403)) throw error;
    });
}
/** The Services lead back to the live pods first. `wasSwitched` says that the caller has just seen to that. */ async function removeTrials(session, sets, wasSwitched = false) {
    const { journal, host, signal } = session;
    if (sets.length === 0) return;
    journal.activity = ()=>'removing the trial';
    const services = sets.flatMap((set)=>(0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.stateOf)(set)?.services.map((name)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .beside */ .vY)(set, 'Service', name)) ?? []);
    const wasNarrowed = await (0,_services_js__WEBPACK_IMPORTED_MODULE_6__/* .widen */ .oP)(session, services) || wasSwitched;
    // A cancelled job has no time to wait. The pods still get their usual time to stop.
    if (wasNarrowed && !host.cancelled.aborted) await (0,_cluster_abort_js__WEBPACK_IMPORTED_MODULE_0__/* .sleep */ .yy)(PROPAGATION_MS, signal);
    await removeSets(session, sets, false);
    journal.changed = true;
    for (const set of sets)journal.say(`The trial of ${journal.nameOf(set, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .displayName */ .QC)((0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.deploymentOf)(set)))} is removed`);
    if (!host.cancelled.aborted) await awaitCollected(session, sets);
}
/** For `delete`. Without the right, Kubernetes removes each trial together with its Deployment. */ async function removeTrialsIfAllowed(session, sets) {
    await removeTrials(session, sets).catch((error)=>{
        if (!(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatus */ .zM)(error, 403)) throw error;
    });
}
/** Removes this run's own trials, unless another run has taken them over. */ async function removeHeld(session, state, trials) {
    // They are read again for their UIDs too, since the deadline may have cut off the reply to a creation.
    const current = await Promise.all(trials.map(({ set })=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchObject */ .ii)(session, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .refOf */ .H8)(set))));
    const held = trials.filter(({ set }, index)=>(0,_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .isHeld */ .i7)(set, current[index]));
    const sets = held.map((trial)=>current[trials.indexOf(trial)]);
    await removeTrials(session, sets, await (0,_services_js__WEBPACK_IMPORTED_MODULE_6__/* .unswitch */ .SV)(session, state, (0,_services_js__WEBPACK_IMPORTED_MODULE_6__/* .servicesOfTrials */ .R2)(held)));
}
/** With `keepsUndecided`, only those go that have passed. */ async function removeEarlierTrials(session, found, keepsUndecided) {
    const sets = found.filter((set)=>!keepsUndecided || (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.hasPassed)(set));
    await checkRightToRemove(session, sets);
    await removeTrials(session, sets);
}


/***/ }),

/***/ 8198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ assertHidable),
/* harmony export */   LG: () => (/* binding */ takesUnreadyPods),
/* harmony export */   R2: () => (/* binding */ servicesOfTrials),
/* harmony export */   SV: () => (/* binding */ unswitch),
/* harmony export */   oP: () => (/* binding */ widen),
/* harmony export */   uE: () => (/* binding */ switched),
/* harmony export */   y_: () => (/* binding */ pin)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1216);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1206);
/* harmony import */ var _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2191);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7791);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4393);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5128);
// Narrows the selectors of a trial's Services, and puts them back.











function servicesOfTrials(trials) {
    return [
        ...new Set(trials.flatMap(({ parts })=>parts.services))
    ];
}
/** A readiness gate keeps no pod out of such a Service. */ function takesUnreadyPods(service) {
    return service?.spec?.publishNotReadyAddresses === true;
}
/** Resolves to whether it wrote anything. */ async function editSelector(session, ref, edit) {
    const read = ()=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchObject */ .ii)(session, ref);
    const write = async (live)=>{
        const wanted = live && edit(live);
        if (!live || !wanted || wanted === live) return false;
        const patch = {
            format: 'merge',
            body: (0,_plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_3__/* .selectorPatch */ .MK)(live, wanted)
        };
        const type = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .builtInType */ .iG)(session, 'Service');
        await session.cluster.patch(type, ref, patch, {
            signal: session.signal
        }).catch(_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessGone */ .Wi);
        return true;
    };
    return (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_5__/* .retryOnConflict */ .S)(await read(), write, read);
}
async function livePodsBehind(session, service) {
    const pods = await (0,_trial_js__WEBPACK_IMPORTED_MODULE_7__/* .podsMatching */ .yD)(session, service.metadata.namespace, service.spec?.selector);
    return pods.filter((pod)=>!(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .hasEnded */ .hY)(pod) && !pod.metadata.labels?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS]);
}
/** The label that tells the live pods behind a Service from the trial's. There is none unless they are of one revision. */ async function liveHashOf(session, { live, object }) {
    const hashes = (await livePodsBehind(session, live ?? object)).map((pod)=>pod.metadata.labels?.[_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_4__.TEMPLATE_HASH]);
    return new Set(hashes).size === 1 ? hashes[0] : undefined;
}
/** Keeps these Services on the live pods, whether or not the trial's are ready. */ async function pin(session, services) {
    await Promise.all(services.map(async (service)=>{
        const hash = await liveHashOf(session, service);
        if (hash) await editSelector(session, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .refOf */ .H8)(service.object), (live)=>(0,_plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_3__/* .narrowed */ .fQ)(live, _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_4__.TEMPLATE_HASH, hash));
    }));
}
/** Throws unless every Service can be kept from the trial's pods. */ async function assertHidable(session, trials) {
    const own = servicesOfTrials(trials).filter(({ live })=>takesUnreadyPods(live));
    const hashes = await Promise.all(own.map((service)=>liveHashOf(session, service)));
    const others = trials.flatMap(({ parts })=>parts.otherServices.filter(takesUnreadyPods));
    const title = 'It has `publishNotReadyAddresses`, so it would lead to the trial pods at `0%`.';
    const causes = [
        ...own.filter((_, index)=>!hashes[index]).map((service)=>({
                ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .about */ .Cv)(service, [
                    'spec',
                    'publishNotReadyAddresses'
                ]),
                remedy: 'Let it select one Deployment whose last rollout has finished, or start `steps` above `0%`.'
            })),
        ...(0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_9__/* .distinctBy */ .e)(others, _model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .idOf */ .TH).map((service)=>({
                ...(0,_model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .naming */ .b7)(service),
                remedy: 'Add it to the manifests, so that it can be kept on the live pods, or start `steps` above `0%`.'
            }))
    ];
    if (causes.length > 0) throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(causes.map((cause)=>({
            code: 'operation-refused',
            title,
            ...cause
        })));
}
/** The versions of the Services that lead to the trial's pods alone. One that others need too stays as it is. */ async function switched(session, trials) {
    const mixes = (service, why)=>session.journal.warn(`It leads to both versions while the Deployment rolls, because ${why}.`, service);
    for (const service of trials.flatMap(({ parts })=>parts.otherServices))mixes(service, 'it is not among the manifests');
    const versions = servicesOfTrials(trials).map(async (service)=>{
        const isOnTrial = ({ metadata: { ownerReferences, labels } })=>trials.some(({ parts })=>ownerReferences?.[0]?.name === `${parts.deployment.object.metadata.name}-${labels?.[_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_4__.TEMPLATE_HASH]}`);
        const other = (await livePodsBehind(session, service.object)).find((pod)=>!isOnTrial(pod));
        if (other) mixes(service.object, `it also selects ${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .displayName */ .QC)(other)}, which is not on trial`);
        const id = (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_4__.trialIdOf)(trials[0].set);
        // The write is due in any case, since it ends the pin.
        return [
            service,
            {
                ...service,
                needsWrite: true,
                object: other ? service.object : (0,_plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_3__/* .narrowed */ .fQ)(service.object, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAL */ .XS, id)
            }
        ];
    });
    return new Map(await Promise.all(versions));
}
/** Applies the manifests of the Services that this run has switched, as a plain deploy does. */ async function unswitch(session, state, services) {
    const due = services.filter((service)=>(0,_plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_3__/* .isNarrowed */ .Jf)(state.latest(service).object));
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
/** Resolves to whether any was narrowed. */ async function widen(session, services) {
    const written = await Promise.all((0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_9__/* .distinctBy */ .e)(services, _model_object_js__WEBPACK_IMPORTED_MODULE_8__/* .idOf */ .TH).map((ref)=>editSelector(session, ref, _plan_trial_narrowing_js__WEBPACK_IMPORTED_MODULE_3__/* .widened */ ["do"])));
    return written.includes(true);
}


/***/ }),

/***/ 5128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GN: () => (/* binding */ openGate),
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
        labelSelector: (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_8__/* .termsOf */ .f)(labels).join(',')
    };
    const pods = await session.cluster.list(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .builtInType */ .iG)(session, 'Pod'), scope, session.signal);
    return pods.filter((pod)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isDeleting */ .p8)(pod));
}
function podsOfTrial(session, { metadata, spec }) {
    return podsMatching(session, metadata.namespace, spec?.selector.matchLabels);
}
async function openGate(session, pod, dryRun = false) {
    const body = {
        status: {
            conditions: [
                {
                    type: _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.GATE,
                    status: 'True'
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
    /** The ReplicaSet comes first: it owns the copies, so no kill can leave one that nothing lists. */ async create(session, dryRun = false) {
        const options = {
            signal: session.signal,
            dryRun,
            landed: ()=>true
        };
        const { object } = await session.cluster.create(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .builtInType */ .iG)(session, _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .REPLICA_SET */ .ew), this.set, options);
        if (!dryRun) this.set = object;
        await Promise.all(this.parts.copied.map((config)=>session.cluster.create(config.type, (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.copyOf)(config, this.set), options)));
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
    /** Goes to a step. Once it serves, its template has no gate, so a pod that is replaced later needs no run of ours. */ async enter(session, step, counts) {
        const [replicas, serving] = counts;
        const gates = (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.ownGatesOf)(this.set.spec?.template?.spec);
        const template = serving > 0 ? {
            spec: {
                readinessGates: gates.length > 0 ? gates : null
            }
        } : undefined;
        await this.update(session, {
            step,
            pods: [
                ...this.state.pods.slice(0, step),
                counts
            ]
        }, {
            replicas,
            template
        });
        if (serving === 0) return;
        // Until then, its controller may still create a pod with the gate.
        await (0,_timing_js__WEBPACK_IMPORTED_MODULE_6__/* .pollUntil */ .P)(async ()=>{
            const current = await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchObject */ .ii)(session, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .refOf */ .H8)(this.set));
            return !current || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isObserved */ .XJ)(current);
        }, session.signal);
        const isGated = (pod)=>!(0,_model_object_js__WEBPACK_IMPORTED_MODULE_7__/* .isTrue */ .Hn)(pod, _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.GATE) && Boolean(pod.spec?.readinessGates?.some(({ conditionType })=>conditionType === _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.GATE));
        const pods = await podsOfTrial(session, this.set);
        await Promise.all(pods.filter(isGated).map(({ metadata })=>openGate(session, metadata)));
    }
}


/***/ })

};
;