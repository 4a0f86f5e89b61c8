"use strict";
exports.id = 191;
exports.ids = [191];
exports.modules = {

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


/***/ })

};
;