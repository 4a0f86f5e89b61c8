"use strict";
exports.id = 62;
exports.ids = [62];
exports.modules = {

/***/ 9435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ onCopies),
/* harmony export */   H: () => (/* binding */ asItRan)
/* harmony export */ });
/* harmony import */ var _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8014);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9842);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8360);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8604);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5857);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2191);
// A Job that ran on a trial's copies of config differs from its manifest for good, since its template cannot change.








/** Of the ConfigMaps for whose change it runs again. A trial that failed may have had other data than the next deploy. */ function scriptsDigest(task, copies, items) {
    const tokens = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(task)?.metadata?.annotations?.[_model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .BOOKKEEPING */ .jI.restartedFor]?.split(' ') ?? [];
    const scripts = items.filter(({ object })=>object.kind === 'ConfigMap' && object.metadata.namespace === task.metadata.namespace && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .displayName */ .QC)(object) in copies && tokens.some((token)=>token.startsWith(`${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .displayName */ .QC)(object)}=`)));
    return (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)([
        ...new Set(scripts.map((item)=>JSON.stringify((0,_trial_js__WEBPACK_IMPORTED_MODULE_3__.dataOf)((0,_item_js__WEBPACK_IMPORTED_MODULE_5__/* .asItWillBe */ .bT)(item)))))
    ].sort().join(), 10);
}
function onCopies(task, available, items) {
    const named = (0,_trial_js__WEBPACK_IMPORTED_MODULE_3__.configNamedBy)(task).map(_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .displayName */ .QC);
    const copies = Object.fromEntries(Object.entries(available).filter(([name])=>named.includes(name)));
    const mark = JSON.stringify({
        copies,
        scripts: scriptsDigest(task, copies, items)
    });
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .withAnnotation */ .sF)((0,_trial_js__WEBPACK_IMPORTED_MODULE_3__.withCopies)(task, copies), _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .RAN_ON_COPIES */ .gW, mark);
}
/** The manifest as it would have been applied then. Undefined if the Job has to run again in any case. */ function asItRan({ object, live }, items) {
    const mark = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_4__/* .annotationOf */ .lW)(live, _model_annotations_js__WEBPACK_IMPORTED_MODULE_0__/* .RAN_ON_COPIES */ .gW) ?? '');
    if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u4)(mark) || !(0,_model_field_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u4)(mark.copies)) return undefined;
    const copies = mark.copies;
    return mark.scripts === scriptsDigest(object, copies, items) ? onCopies(object, copies, items) : undefined;
}


/***/ }),

/***/ 62:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepareTrials: () => (/* binding */ prepareTrials)
});

// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/object.js
var object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/strategy.js
var model_strategy = __webpack_require__(8623);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/trial/jobs.js
var jobs = __webpack_require__(9435);
// EXTERNAL MODULE: ./src/plan/trial/report.js
var report = __webpack_require__(3033);
// EXTERNAL MODULE: ./src/plan/trial/stages.js
var trial_stages = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/plan/trial/trial.js
var trial_trial = __webpack_require__(2191);
// EXTERNAL MODULE: ./src/rollout/prepare/preview.js + 2 modules
var preview = __webpack_require__(5196);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/plan/trial/candidates.js
var candidates = __webpack_require__(8825);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/labels.js
var labels = __webpack_require__(6993);
// EXTERNAL MODULE: ./src/plan/links.js
var links = __webpack_require__(2777);
// EXTERNAL MODULE: ./src/plan/trial/narrowing.js
var narrowing = __webpack_require__(1206);
// EXTERNAL MODULE: ./src/plan/trial/services.js
var services = __webpack_require__(3179);
// EXTERNAL MODULE: ./src/rollout/prepare/holders.js
var prepare_holders = __webpack_require__(6195);
;// CONCATENATED MODULE: ./src/rollout/strategy/surroundings.js
// Reads what decides whether a Deployment gets a trial, and what the trial can do with its Services.












async function readSurroundings(session, deployments, items) {
    const lives = deployments.flatMap(({ live })=>live ?? []);
    const own = new Set((0,item/* idsOf */.UX)(items));
    const namespaces = [
        ...new Set(lives.map(({ metadata })=>metadata.namespace))
    ];
    const claimRefs = deployments.flatMap(({ object, live })=>live ? (0,links/* linkedAs */.UZ)(object, 'claim') : []);
    const [holders, services, ingresses, claims] = await Promise.all([
        (0,prepare_holders/* readHolders */.u)(session, lives),
        Promise.all(namespaces.map((namespace)=>(0,reads/* listIfAllowed */.Ew)(session, 'Service', namespace))),
        Promise.all(namespaces.map((namespace)=>(0,reads/* listIfAllowed */.Ew)(session, group_kinds/* INGRESS */.kf, namespace))),
        Promise.all(claimRefs.filter((ref)=>!own.has((0,object/* idOf */.TH)(ref))).map((ref)=>(0,api/* orRefusal */.kr)((0,reads/* fetchObject */.ii)(session, ref))))
    ]);
    const liveServices = [
        ...services.flatMap((list)=>list ?? []),
        ...items.flatMap(({ live })=>live?.kind === 'Service' && live.apiVersion === 'v1' ? [
                live
            ] : [])
    ];
    return {
        objects: [
            ...items.map(item/* asItWillBe */.bT),
            ...claims.flatMap((claim)=>claim && !(claim instanceof api/* ApiError */.hD) ? [
                    claim
                ] : []),
            ...holders.objects,
            ...ingresses.flatMap((list)=>list ?? [])
        ],
        liveServices: (0,grouping/* distinctBy */.e)(liveServices, object/* idOf */.TH).map(narrowing/* widened */["do"]),
        listed: holders.listed
    };
}
/** The live Services that will select the Deployment's new pods. `together` go through their steps with it. */ function readServices(session, deployment, together, items, { liveServices, objects }) {
    const byId = new Map(items.filter(({ live })=>live).map((item)=>[
            (0,object/* idOf */.TH)(item.object),
            item
        ]));
    const ingresses = objects.filter((each)=>(0,object/* groupKindOf */.zo)(each) === group_kinds/* INGRESS */.kf);
    const selecting = liveServices.map((live)=>({
            live,
            item: byId.get((0,object/* idOf */.TH)(live))
        })).filter(({ live, item })=>(0,candidates/* servicesSelecting */.dj)([
            item?.object ?? live
        ], deployment.object).length > 0);
    return Promise.all(selecting.map(async (service)=>{
        const { metadata, spec } = service.live;
        const selector = (0,labels/* termsOf */.fd)(spec?.selector).join(',');
        const pods = selector ? await (0,reads/* listIfAllowed */.Ew)(session, 'Pod', metadata.namespace, selector) : [];
        return (0,services/* trialService */.G)(service, pods, ingresses, (0,item/* objectsOf */.iZ)(together));
    }));
}

// EXTERNAL MODULE: ./src/rollout/strategy/trial.js
var strategy_trial = __webpack_require__(5128);
;// CONCATENATED MODULE: ./src/rollout/strategy/choose.js
// Which Deployments get a new trial, and which go on with one that is under way.











const newId = ()=>(0,external_node_crypto_.randomBytes)(5).toString('hex');
async function assertSameManifests(session, found, manifests) {
    const digest = (0,trial_trial.manifestsDigest)(manifests);
    const isSame = async (set)=>{
        const [wanted] = (0,trial_trial.secretsDigestIn)(set, manifests);
        const live = wanted && await (0,reads/* readLive */.p9)(session, await (0,reads/* builtInType */.iG)(session, 'Secret'), (0,object/* refOf */.H8)(wanted));
        // After a kill before the first step it may be missing. The trial then starts anew.
        return (0,trial_trial.stateOf)(set)?.digest === digest && (!live || (0,external_node_util_.isDeepStrictEqual)(live.data, wanted.data));
    };
    if ((await Promise.all(found.map(isSame))).every(Boolean)) return;
    throw new fault/* Fault */.vC({
        code: 'operation-refused',
        title: 'These manifests are not those on trial.',
        remedy: 'Give `promote` the commit and the inputs of the deploy that paused. To try these instead, deploy them: that replaces the trial.'
    });
}
/** The parts of each Deployment's trial. Notes why another gets none. */ async function chooseTrials(session, planned, { name }) {
    const { journal } = session;
    const items = planned.flatMap((stage)=>stage.position.section === 'pruned' ? [] : stage.items);
    const changed = (0,candidates/* changedDeployments */.F)(items);
    const around = await readSurroundings(session, changed, items);
    const tried = changed.filter((item)=>{
        const reason = (0,candidates/* reasonForNoTrial */.lS)(item, around);
        if (reason) journal.note(`It gets no trial, because ${reason}.`, item.object);
        return !reason;
    });
    if (changed.length === 0) journal.note('There is no trial, because no Deployment runs anything new.');
    const arrangement = (0,trial_stages/* arrange */.NL)(planned, tried);
    const partsOf = async (deployment)=>{
        const { object } = deployment;
        const stage = planned.find((each)=>each.items.includes(deployment));
        const together = tried.filter((each)=>stage?.items.includes(each));
        const services = await readServices(session, deployment, together, items, around);
        const isShareable = (0,candidates/* canShare */.IH)(object, around.liveServices, (0,item/* objectsOf */.iZ)(items));
        if (!isShareable && name === 'canary') journal.warn('Its trial stays at `0%`, because its Services do not lead to the new pods until they are changed too.', object);
        return {
            deployment,
            copied: arrangement.copied.get(deployment) ?? [],
            services,
            canShare: isShareable
        };
    };
    return [
        await Promise.all(tried.map(partsOf)),
        arrangement
    ];
}
function newTrials(all, manifests, given) {
    const id = newId();
    const shared = {
        ...given,
        digest: (0,trial_trial.manifestsDigest)(manifests),
        step: -1,
        pods: []
    };
    return all.map((parts)=>{
        const copies = (0,trial_trial.copyNames)(parts.deployment.object, id, (0,item/* objectsOf */.iZ)(parts.copied));
        const services = parts.services.flatMap(({ item })=>item?.object.metadata.name ?? []);
        const secrets = (0,trial_trial.secretsDigestName)(parts.deployment.object, id, manifests);
        return new strategy_trial/* Trial */.zq(parts, (0,trial_trial.trialSet)(parts.deployment, id, {
            ...shared,
            copies,
            services,
            secrets
        }));
    });
}
/** Undefined unless every one is there, and one has begun. After a kill in between, the trial starts anew. */ function foundTrials(all, found) {
    const trials = all.flatMap((parts)=>found.flatMap((set)=>(0,object/* idOf */.TH)((0,trial_trial.deploymentOf)(set)) === (0,object/* idOf */.TH)(parts.deployment.object) ? [
                new strategy_trial/* Trial */.zq(parts, set)
            ] : []));
    return trials.length === all.length && trials.some(({ state })=>state.step >= 0) ? trials : undefined;
}

// EXTERNAL MODULE: ./src/rollout/strategy/finish.js
var finish = __webpack_require__(9421);
// EXTERNAL MODULE: ./src/rollout/strategy/remove.js
var remove = __webpack_require__(7870);
;// CONCATENATED MODULE: ./src/rollout/strategy/rights.js
// Finds a right that a trial lacks, before anything is written.




/** The server checks a right before it looks for the object, so one that does not exist will do. */ async function checkRightsFor(session, trial, manifests) {
    const { cluster, signal } = session;
    const { metadata } = trial.set;
    const [sets, services] = await Promise.all([
        (0,reads/* builtInType */.iG)(session, group_kinds/* REPLICA_SET */.ew),
        (0,reads/* builtInType */.iG)(session, 'Service')
    ]);
    const scope = {
        namespace: metadata.namespace
    };
    await Promise.all([
        metadata.uid ?? trial.create(session, manifests, true),
        cluster.get(sets, metadata, signal),
        (0,remove.checkRightToRemove)(session, [
            trial.set
        ]),
        cluster.hasAny(sets, scope, signal),
        cluster.hasAny(services, scope, signal),
        (0,strategy_trial/* podsOfTrial */.gv)(session, trial.set),
        (0,strategy_trial/* setGate */.Sq)(session, metadata, true, true)
    ]);
}

// EXTERNAL MODULE: ./src/rollout/strategy/services.js
var strategy_services = __webpack_require__(8198);
// EXTERNAL MODULE: ./src/rollout/strategy/steps.js + 1 modules
var steps = __webpack_require__(9806);
;// CONCATENATED MODULE: ./src/rollout/strategy/prepare.js
// What trials add to the plan of a deploy: their own steps, and the removal of those that earlier runs have left.

















async function lendCopies(session, state, { borrowers }, trials, items) {
    await Promise.all([
        ...borrowers
    ].map(async ([task, lenders])=>{
        const copies = trials.flatMap((each)=>lenders.includes(each.parts.deployment) ? Object.entries(each.state.copies) : []);
        const version = await (0,preview/* withObject */.Ox)(session, state.latest(task), (0,jobs/* onCopies */.B)(task.object, Object.fromEntries(copies), items));
        await (0,preview/* assertWritable */.Bz)(session, [
            version
        ]);
        state.revise(task, version);
    }));
}
function foresee({ strategy, trials }) {
    const pods = (trial)=>strategy.steps.map((_, index)=>(0,steps/* countsAt */.We)(strategy, index)(trial, trial.parts.deployment.live));
    return (0,report/* trialReport */.RA)(trials.map((trial)=>[
            (0,trial_trial.deploymentOf)(trial.set),
            {
                ...trial.state,
                pods: pods(trial)
            }
        ]), 'succeeded');
}
async function prepareTrials(session, { stages: planned, manifests, found, promotes }) {
    const { options, journal } = session;
    if (promotes && found.length === 0) throw new fault/* Fault */.vC(strategy_trial/* TAKEN_OVER */.zM);
    if (promotes) await assertSameManifests(session, found, manifests);
    const strategy = promotes && found[0] ? (0,trial_trial.stateOf)(found[0])?.strategy : options.strategy;
    const [parts, arrangement] = strategy ? await chooseTrials(session, planned, strategy) : [
        [],
        (0,trial_stages/* arrange */.NL)(planned, [])
    ];
    const run = newId();
    const resumed = promotes ? foundTrials(parts, found) : undefined;
    const trials = resumed ?? (strategy ? newTrials(parts, manifests, {
        strategy,
        run,
        release: options.release
    }) : []);
    if (strategy && !resumed) (0,strategy_services/* assertHidable */.Al)(trials.filter(({ parts })=>!parts.canShare || (0,model_strategy/* percentAt */.r6)(strategy, 0) === 0));
    if (strategy?.name === 'blue-green') (0,strategy_services/* warnOfUnswitchable */.dz)(session, trials);
    const leftover = found.filter((set)=>!trials.some((trial)=>trial.set === set));
    if (leftover.length > 0 && !promotes) {
        const names = (0,words/* listSome */.XT)(leftover.map((set)=>(0,object/* displayName */.QC)((0,trial_trial.deploymentOf)(set))));
        journal.note(`An earlier deploy has left a trial of ${names}. ${options.command === 'plan' ? 'A' : 'This'} deploy removes it.`);
    }
    const groupOf = ({ items })=>{
        const own = trials.filter(({ parts })=>items.includes(parts.deployment));
        const step = Math.min(...own.map(({ state })=>state.step));
        return strategy && own.length > 0 ? {
            strategy,
            trials: own,
            resumesAt: step < 0 ? undefined : step
        } : undefined;
    };
    const groups = arrangement.stages.flatMap((stage)=>groupOf(stage) ?? []);
    const before = resumed ? arrangement.stages.slice(0, arrangement.stages.findIndex(groupOf)) : [];
    const done = before.flatMap(({ items })=>items.filter(trial_stages/* isTask */.Id));
    const stages = arrangement.stages.map((stage)=>({
            ...stage,
            items: stage.items.filter((item)=>!done.includes(item))
        }));
    const checkAll = (now)=>Promise.all([
            (0,remove.checkRightToRemove)(now, leftover),
            ...trials.map((trial)=>checkRightsFor(now, trial, manifests))
        ]);
    const open = async (now, state)=>{
        await (0,remove.removeTrials)(now, leftover);
        if (trials.length > 0) journal.changed = true;
        await (0,fault/* allOrFault */.B5)(trials, (trial)=>resumed ? trial.takeOver(now, run) : trial.create(now, manifests));
        await lendCopies(now, state, arrangement, trials, manifests);
    };
    const stepsOf = (stage, plain)=>{
        const group = groupOf(stage);
        if (!group) return plain(stage);
        const deployments = group.trials.map(({ parts })=>parts.deployment);
        const needed = (0,trial_stages/* prerequisites */.a4)(stage, deployments, group.trials.flatMap(({ parts })=>parts.copied));
        // A new stage is previewed again before it is applied, as the trial may take long.
        return [
            {
                type: 'apply',
                items: needed
            },
            ...(0,steps/* strategySteps */.Zp)(session, group, manifests, plain({
                ...stage
            }))
        ];
    };
    return {
        stages: stages.filter(({ items })=>items.length > 0),
        done,
        checks: [
            {
                type: 'check',
                run: checkAll
            }
        ],
        opening: [
            {
                type: 'check',
                run: open
            }
        ],
        stepsOf,
        foreseen: [
            ...(0,report/* reportsOfSets */.Km)(found, (0,report/* resultOfSets */.mM)(found)),
            ...groups.map(foresee)
        ],
        finish: (execution)=>(0,finish/* finishTrials */.N)(session, groups, run, execution)
    };
}


/***/ })

};
;