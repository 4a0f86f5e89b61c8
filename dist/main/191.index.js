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


/***/ })

};
;