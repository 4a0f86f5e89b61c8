"use strict";
exports.id = 323;
exports.ids = [323];
exports.modules = {

/***/ 8825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ changedDeployments),
/* harmony export */   IH: () => (/* binding */ canShare),
/* harmony export */   Kq: () => (/* binding */ changedConfigOf),
/* harmony export */   dj: () => (/* binding */ servicesSelecting),
/* harmony export */   lS: () => (/* binding */ reasonForNoTrial)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5837);
/* harmony import */ var _model_labels_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6993);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7490);
/* harmony import */ var _model_services_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3674);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7909);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5857);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2777);
/* harmony import */ var _owned_fields_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8887);
/* harmony import */ var _replicas_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4299);
/* harmony import */ var _restarts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3950);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2191);
// Which Deployments get a trial, and why the others do not.













/** The release's new or changed ConfigMaps and Secrets that any of these name. */ function changedConfigOf(items, ...users) {
    const named = new Set((0,_trial_js__WEBPACK_IMPORTED_MODULE_9__.configNamedBy)(...users).map(_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH));
    return items.filter((item)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .isConfig */ .Lq)(item.object) && named.has((0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH)(item.object)) && (0,_restarts_js__WEBPACK_IMPORTED_MODULE_8__/* .changesData */ .Qo)(item));
}
/** The Deployments whose pods would run something new. A new pull secret alone changes nothing for them. */ function changedDeployments(items) {
    const configs = items.filter(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .isConfig */ .Lq)(object));
    return items.filter((item)=>{
        const { object, live, settings } = item;
        if ((0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .groupKindOf */ .zo)(object) !== _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .DEPLOYMENT */ .uH || settings.hook) return false;
        const rolls = !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(live), (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)((0,_item_js__WEBPACK_IMPORTED_MODULE_11__/* .asItWillBe */ .bT)(item)));
        const read = (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .linkedAs */ .UZ)(object, 'config').map(_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH);
        return rolls || changedConfigOf(configs, object).some((config)=>read.includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH)(config.object)));
    });
}
function servicesSelecting(services, workload) {
    const labels = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(workload)?.metadata?.labels;
    return services.filter(({ metadata, spec })=>metadata.namespace === workload.metadata.namespace && (0,_model_labels_js__WEBPACK_IMPORTED_MODULE_12__/* .matchesLabels */ .r1)(spec?.selector, labels));
}
function claimReason(deployment, { objects }) {
    for (const ref of (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .linkedAs */ .UZ)(deployment, 'claim')){
        const claim = objects.find((each)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .groupKindOf */ .zo)(each) === _model_group_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH)(each) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH)(ref));
        const modes = claim?.spec?.accessModes;
        if (!modes) return `its claim \`${ref.name}\` could not be read, and may be \`ReadWriteOnce\``;
        if (!modes.some((mode)=>mode.endsWith('Many'))) return `its claim \`${ref.name}\` is \`${modes.join()}\``;
    }
    return undefined;
}
function controllerReason(live, { objects, listed }) {
    const manages = (each)=>(0,_replicas_js__WEBPACK_IMPORTED_MODULE_7__/* .targetsOf */ .QR)(each).length === 0 && [
            ...(0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .linkedAs */ .UZ)(each, 'target'),
            (0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_4__/* .templateSourceOf */ .rA)(each)
        ].some((ref)=>ref && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH)(ref) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH)(live));
    const manager = objects.find(manages);
    if (manager) return `${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .displayName */ .QC)(manager)} manages its releases`;
    const unseen = (0,_owned_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .controllersOf */ .Jl)(live).find(({ kind })=>!listed.includes(kind));
    return unseen && `a \`${unseen.kind}\` seems to manage its releases`;
}
/** A clause that says why the Deployment gets no trial, if it gets none. */ function reasonForNoTrial(item, around) {
    const live = item.live;
    if (!live) return 'this is its first install';
    const wanted = (0,_item_js__WEBPACK_IMPORTED_MODULE_11__/* .asItWillBe */ .bT)(item);
    const pod = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(wanted)?.spec;
    const hasHostPort = (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .containersOf */ .Mz)(pod).some(({ container })=>container.ports?.some(({ hostPort })=>hostPort));
    const services = [
        ...around.liveServices,
        ...around.objects.filter((each)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .groupKindOf */ .zo)(each) === 'Service')
    ];
    const reasons = [
        [
            wanted.spec?.strategy?.type === 'Recreate',
            'its strategy is `Recreate`, so it must not run twice'
        ],
        [
            hasHostPort || pod?.hostNetwork,
            'it uses a port of its node'
        ],
        [
            live.spec?.replicas === 0 || wanted.spec?.replicas === 0,
            'it is scaled to zero'
        ],
        [
            wanted.spec?.paused,
            'it is paused'
        ],
        [
            !item.settings.wait,
            'it is not awaited'
        ],
        [
            servicesSelecting(services, wanted).length === 0,
            'it is behind no Service'
        ]
    ];
    return controllerReason(live, around) ?? reasons.find(([holds])=>holds)?.[1] ?? claimReason(wanted, around);
}
/** Whether the live Services would lead to the new pods as the manifests' Services will. */ function canShare(deployment, liveServices, wantedServices) {
    const leading = servicesSelecting(liveServices, deployment);
    const keepsPorts = (live)=>{
        const wanted = wantedServices.find((each)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH)(each) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH)(live)) ?? live;
        return (0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .portsOf */ .a5)(live).every((port)=>(0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .portsOf */ .a5)(wanted).map(_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .targetOf */ .$r).includes((0,_model_services_js__WEBPACK_IMPORTED_MODULE_3__/* .targetOf */ .$r)(port)));
    };
    return leading.length > 0 && leading.every(keepsPorts);
}


/***/ }),

/***/ 3033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Km: () => (/* binding */ reportsOfSets),
/* harmony export */   RA: () => (/* binding */ trialReport),
/* harmony export */   mM: () => (/* binding */ resultOfSets)
/* harmony export */ });
/* harmony import */ var _model_strategy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8623);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2191);
// A trial's steps, as the report gives them.


/** For Deployments that go through their steps together. `result` is that of the step at which they stand. */ function trialReport(trials, result) {
    const { strategy } = trials[0]?.[1];
    const at = Math.max(...trials.map(([, { step }])=>step));
    const last = strategy.steps.length;
    const sharesAt = (index)=>trials.flatMap(([{ name }, { pods }])=>{
            const [trial, serving = 0, live = 0] = index < last && pods[index] || [];
            const percent = serving && Math.round(100 * serving / (serving + live));
            return trial === undefined ? [] : [
                {
                    name,
                    pods: trial,
                    percent
                }
            ];
        });
    const texts = [
        ...strategy.steps.map(_model_strategy_js__WEBPACK_IMPORTED_MODULE_0__/* .stepText */ .uw),
        strategy.name === 'canary' ? 'roll out' : 'switch'
    ];
    return {
        strategy: strategy.name,
        steps: texts.map((text, index)=>({
                text,
                shares: sharesAt(index),
                state: index < at ? 'succeeded' : index === at ? result : 'skipped'
            })),
        hasServed: at === last || trials.some(([, { pods }])=>pods.some(([, serving])=>serving > 0)),
        hasPassed: at === last
    };
}
/** For trials as the cluster holds them. */ function reportsOfSets(sets, result) {
    const trials = sets.map((set)=>[
            (0,_trial_js__WEBPACK_IMPORTED_MODULE_1__.deploymentOf)(set),
            (0,_trial_js__WEBPACK_IMPORTED_MODULE_1__.stateOf)(set)
        ]);
    const groups = Map.groupBy(trials, ([, { run, step }])=>`${run} ${step}`);
    return [
        ...groups.values()
    ].map((group)=>trialReport(group, result));
}
/** At the step where a run has left them. */ function resultOfSets(sets) {
    const isPaused = sets.map(_trial_js__WEBPACK_IMPORTED_MODULE_1__.stateOf).some((state)=>state?.strategy.steps[state.step]?.type === 'pause');
    return isPaused ? 'paused' : 'progressing';
}


/***/ }),

/***/ 4768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ isTask),
/* harmony export */   NL: () => (/* binding */ arrange),
/* harmony export */   a4: () => (/* binding */ prerequisites)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5473);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5857);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2777);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9980);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8825);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2191);
// Rearranges a deploy's stages, so that nothing that the live pods share is written before their trial has passed.








function isTask({ object }) {
    return (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .isJob */ .o5)(object) || (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(object) === 'Pod';
}
/** New config that an earlier stage needs is written there, unless a live pod would pick it up. */ function configToCopy(deployment, earlier, own) {
    const shared = (0,_candidates_js__WEBPACK_IMPORTED_MODULE_3__/* .changedConfigOf */ .Kq)(earlier, deployment.live);
    const existing = (0,_candidates_js__WEBPACK_IMPORTED_MODULE_3__/* .changedConfigOf */ .Kq)(earlier, deployment.object).filter(({ live })=>live);
    const all = [
        ...(0,_candidates_js__WEBPACK_IMPORTED_MODULE_3__/* .changedConfigOf */ .Kq)(own, deployment.object, deployment.live),
        ...shared,
        ...existing
    ];
    // New config without data is for a controller to fill, which would not fill a copy.
    const isToBeFilled = ({ object, live })=>!live && Object.values((0,_trial_js__WEBPACK_IMPORTED_MODULE_4__.dataOf)(object)).every((data)=>Object.keys(data ?? {}).length === 0);
    return (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_6__/* .distinctBy */ .e)(all, ({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(object)).filter((item)=>!isToBeFilled(item));
}
/** A Job that runs on copies differs from its manifest for good, so one that asks only for unchanged keys gets none. */ function readsChange({ object }, config) {
    const valueOf = (each, key)=>each && Object.values((0,_trial_js__WEBPACK_IMPORTED_MODULE_4__.dataOf)(each)).map((data)=>data?.[key]);
    const changes = ({ key })=>!(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(valueOf(config.live, key), valueOf((0,_item_js__WEBPACK_IMPORTED_MODULE_7__/* .asItWillBe */ .bT)(config), key));
    return (0,_links_js__WEBPACK_IMPORTED_MODULE_1__/* .linksOf */ .hP)(object).some(({ to, keys })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(to) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(config.object) && (keys.length === 0 || keys.some(changes)));
}
function liveServicesOf(deployment, items) {
    return items.filter(({ object, live })=>live && (0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .groupKindOf */ .zo)(live) === 'Service' && (0,_candidates_js__WEBPACK_IMPORTED_MODULE_3__/* .servicesSelecting */ .dj)([
            object
        ], deployment.object).length > 0);
}
function arrange(planned, tried) {
    const { stages, copied, borrowers } = {
        stages: [],
        copied: new Map(),
        borrowers: new Map()
    };
    // What comes before one trial is not held back again for a later one.
    let free = 0;
    for (const stage of planned){
        const deployments = stage.items.filter((item)=>tried.includes(item));
        const earlier = stages.slice(free).flatMap(({ items })=>items);
        for (const deployment of deployments)copied.set(deployment, configToCopy(deployment, earlier, stage.items));
        const lendersTo = (user)=>deployments.filter((each)=>copied.get(each)?.some((config)=>readsChange(user, config)));
        const held = (0,_item_js__WEBPACK_IMPORTED_MODULE_7__/* .idsOf */ .UX)(deployments.flatMap((each)=>[
                ...copied.get(each) ?? [],
                ...liveServicesOf(each, earlier)
            ]));
        const readers = earlier.filter((item)=>item.needsWrite && (0,_order_js__WEBPACK_IMPORTED_MODULE_2__/* .isWorkload */ .gv)(item.object) && lendersTo(item).length > 0);
        for (const task of readers.filter((item)=>isTask(item) && (!item.live || item.replaces)))borrowers.set(task, lendersTo(task));
        // A copy goes with the trial, so a workload that stays cannot read it, and must wait for the real config.
        const moved = earlier.filter((item)=>held.includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(item.object)) || readers.includes(item) && !isTask(item));
        const left = stages.splice(free).map((each)=>({
                ...each,
                items: each.items.filter((item)=>!moved.includes(item))
            }));
        const items = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_6__/* .distinctBy */ .e)([
            ...stage.items,
            ...moved.toReversed()
        ], ({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(object));
        stages.push(...left.filter((each)=>each.items.length > 0), moved.length > 0 ? {
            ...stage,
            items
        } : stage);
        if (deployments.length > 0) free = stages.length;
    }
    return {
        stages,
        copied,
        borrowers
    };
}
/** What the trial pods need from their own stage and cannot get a copy of, such as an account and its roles. */ function prerequisites(stage, deployments, copied) {
    const needsOf = (0,_links_js__WEBPACK_IMPORTED_MODULE_1__/* .dependenciesAmong */ .GM)(stage.items);
    const found = new Set(deployments);
    for (const item of found)for (const needed of needsOf(item))found.add(needed);
    return [
        ...found
    ].filter((item)=>!deployments.includes(item) && !copied.includes(item));
}


/***/ }),

/***/ 9421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ inTermsOfDeployments),
/* harmony export */   N: () => (/* binding */ finishTrials)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5473);
/* harmony import */ var _model_pods_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7490);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5857);
/* harmony import */ var _plan_restarts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3950);
/* harmony import */ var _plan_trial_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3033);
/* harmony import */ var _plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2191);
/* harmony import */ var _checks_verify_step_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(1866);
/* harmony import */ var _execute_executor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(939);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(364);
/* harmony import */ var _prepare_preview_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5196);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4393);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(552);
/* harmony import */ var _remove_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7870);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5128);
// After a plan with trials has run: removes them unless they are paused, and reports their steps.















/** The deadline may have passed. A cancelled job leaves far less. */ const REMOVAL_MS = 60_000;
const REMOVAL_CANCELLED_MS = 1800;
function isAtPause({ strategy, trials, resumesAt }) {
    return trials.every(({ state: { step } })=>step !== resumesAt && strategy.steps[step]?.type === 'pause');
}
async function removeOwn(run, state, trials) {
    const { cancelled } = run.host;
    const session = {
        ...run,
        signal: (0,_timing_js__WEBPACK_IMPORTED_MODULE_8__/* .budget */ .g)(cancelled.aborted ? REMOVAL_CANCELLED_MS : REMOVAL_MS)
    };
    try {
        await (0,_remove_js__WEBPACK_IMPORTED_MODULE_9__.removeHeld)(session, state, trials);
        return true;
    } catch (error) {
        const why = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .causesOfError */ .Uq)(error)[0]?.title ?? '';
        run.journal.warn(`The trial could not be removed. ${why} \`command: abort\` or the next deploy removes it.`);
        return false;
    }
}
/** For `on-pause: wait`. Undefined unless the run that took the trial over has made these manifests live. */ async function followPromotion(session, trials) {
    const { journal, options, signal } = session;
    journal.activity = ()=>'waiting for the run that has taken the trial over';
    const read = ()=>Promise.all(trials.map(({ set })=>(0,_reads_js__WEBPACK_IMPORTED_MODULE_7__/* .fetchObject */ .ii)(session, (0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .refOf */ .H8)(set))));
    await (0,_timing_js__WEBPACK_IMPORTED_MODULE_8__/* .pollUntil */ .P)(async ()=>!(await read()).some(Boolean), signal);
    const planned = trials.map(({ parts })=>parts.deployment);
    const [items, config] = await Promise.all([
        (0,_prepare_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .previewAll */ .qb)(session, planned),
        (0,_prepare_preview_js__WEBPACK_IMPORTED_MODULE_6__/* .previewAll */ .qb)(session, [
            ...new Set(trials.flatMap(({ parts })=>parts.copied))
        ])
    ]);
    const isLive = items.every((item)=>(0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameTemplate */ .te)((0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .templateOf */ .kW)(item.live), (0,_model_pods_js__WEBPACK_IMPORTED_MODULE_0__/* .templateOf */ .kW)((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .asItWillBe */ .bT)(item))));
    if (!isLive || config.some((item)=>(0,_plan_restarts_js__WEBPACK_IMPORTED_MODULE_1__/* .changesData */ .Qo)(item) && !(0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.isLogin)(item.object))) return undefined;
    journal.note('Another run has promoted the trial. Later phases and the prune are left to that run.');
    return (await (0,_execute_executor_js__WEBPACK_IMPORTED_MODULE_4__/* .execute */ .g)(session, {
        steps: (0,_checks_verify_step_js__WEBPACK_IMPORTED_MODULE_13__/* .withVerify */ .S)(options, items, [
            {
                type: 'wait',
                items
            }
        ]),
        items
    })).outcome;
}
/** What was found of a trial's ReplicaSet is told of its Deployment, which is what users know and edit. */ function inTermsOfDeployments(outcome, sets, { waited }) {
    const names = new Map(sets.map((set)=>[
            `ReplicaSet/${set.metadata.name}`,
            `Deployment/${(0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.deploymentOf)(set).name}`
        ]));
    const rename = (name)=>names.get(name) ?? name;
    const withTrial = (row)=>{
        const id = (0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH)({
            groupKind: `${row.kind}.apps`,
            namespace: row.namespace,
            name: row.name
        });
        const set = sets.find((each)=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH)((0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.deploymentOf)(each)) === id);
        const health = set && waited?.roots.find(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH)(object) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_11__/* .idOf */ .TH)(set))?.health;
        const isOn = health?.state === outcome.result && (health.state === 'paused' || health.state === 'progressing');
        return health && isOn ? {
            ...row,
            state: health.state,
            message: health.message
        } : row;
    };
    return {
        ...outcome,
        objects: outcome.objects?.map(withTrial) ?? [],
        causes: outcome.causes?.map((cause)=>({
                ...cause,
                object: cause.object && rename(cause.object)
            })) ?? [],
        failedPods: outcome.failedPods?.map((pod)=>({
                ...pod,
                workload: rename(pod.workload)
            })) ?? []
    };
}
async function finishTrials(session, groups, run, { outcome: raw, state }) {
    // A `promote` that failed before it took the trial over leaves it paused.
    const trials = groups.flatMap((group)=>group.trials).filter((trial)=>trial.state.run === run);
    if (trials.length === 0) return raw;
    const isTakenOver = raw.result === 'failed' && raw.causes?.[0]?.code === 'superseded';
    const result = isTakenOver ? 'superseded' : raw.result;
    const paused = groups.find(isAtPause);
    const followed = paused && result === 'superseded' ? await followPromotion(session, paused.trials).catch((error)=>(0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .outcomeOfError */ .Sg)(session, error)) : undefined;
    if (followed) return followed;
    const stays = paused && result === 'paused';
    const isRemoved = !stays && (result === 'succeeded' || await removeOwn(session, state, trials));
    if (!trials.some(({ set })=>set.metadata.uid)) return raw;
    const begun = groups.filter((group)=>group.trials.some(({ state })=>state.step >= 0));
    const reports = (begun.length > 0 ? begun : groups).map((group, index)=>({
            ...(0,_plan_trial_report_js__WEBPACK_IMPORTED_MODULE_2__/* .trialReport */ .RA)(group.trials.map(({ set, state })=>[
                    (0,_plan_trial_trial_js__WEBPACK_IMPORTED_MODULE_3__.deploymentOf)(set),
                    state
                ]), index < begun.length - 1 ? 'succeeded' : result),
            isRemoved: isRemoved && result !== 'superseded'
        }));
    return inTermsOfDeployments({
        ...raw,
        result,
        trials: reports
    }, trials.map(({ set })=>set), state);
}


/***/ }),

/***/ 9806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  We: () => (/* binding */ countsAt),
  Zp: () => (/* binding */ strategySteps),
  sh: () => (/* binding */ trialItem)
});

// EXTERNAL MODULE: ./src/cluster/abort.js
var abort = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/model/object.js
var object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/pods.js
var model_pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/model/strategy.js
var model_strategy = __webpack_require__(8623);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/plan/trial/trial.js
var trial_trial = __webpack_require__(2191);
// EXTERNAL MODULE: ./src/rollout/strategy/remove.js
var remove = __webpack_require__(7870);
// EXTERNAL MODULE: ./src/health/workload.js
var workload = __webpack_require__(3572);
// EXTERNAL MODULE: ./src/model/duration.js
var duration = __webpack_require__(6130);
// EXTERNAL MODULE: ./src/rollout/strategy/trial.js
var trial = __webpack_require__(5128);
;// CONCATENATED MODULE: ./src/rollout/strategy/rule.js
// The health of a trial at one step.






const PAUSED = {
    code: 'paused',
    title: 'Its trial is paused.',
    remedy: 'Run the same step with `command: promote` to go on, or with `command: abort` to remove the trial.'
};
const UNDER_WAY = {
    code: 'not-ready',
    title: 'Its trial is under way.',
    remedy: 'See the run that deploys it. If that was killed, deploy again, or use `command: promote` or `abort`.'
};
/** A pod behind the gate is never Ready, so its containers are judged instead. */ function asIfServing(pod) {
    const containers = (0,object/* conditionOf */.rI)(pod, 'ContainersReady') ?? {
        status: 'False'
    };
    const conditions = [
        ...(0,object/* conditionsOf */.yb)(pod).filter(({ type })=>type !== 'Ready'),
        {
            ...containers,
            type: 'Ready'
        }
    ];
    return {
        ...pod,
        status: {
            ...pod.status,
            conditions
        }
    };
}
/** The gate has been opened, so it is not to blame while the pod's status catches up. */ function withoutGate(pod) {
    return pod.spec ? {
        ...pod,
        spec: {
            ...pod.spec,
            readinessGates: (0,trial_trial.ownGatesOf)(pod.spec)
        }
    } : pod;
}
function judge(asked, set, view, { pinned, waitedMs }) {
    if (!(0,trial/* isHeld */.i7)(pinned, view.get((0,object/* refOf */.H8)(set)))) {
        const problems = [
            {
                ...trial/* TAKEN_OVER */.zM,
                healing: 'never'
            }
        ];
        return {
            state: 'superseded',
            message: 'taken over by another run',
            ended: true,
            problems
        };
    }
    const isServing = Boolean((0,trial_trial.stateOf)(pinned)?.pods.at(-1)?.[1]);
    const pods = (0,workload/* podsOf */.EB)(set, view).map((pod)=>isServing ? withoutGate(pod) : asIfServing(pod));
    const groups = [
        {
            name: (0,object/* displayName */.QC)(set),
            isNew: true,
            owner: set,
            pods
        }
    ];
    const [ready, wanted] = [
        pods.filter(model_pods/* isReady */.i_).length,
        set.spec?.replicas ?? 0
    ];
    const message = `${ready}/${wanted} trial pods ready${isServing ? '' : ', in no Service'}`;
    if (!(0,object/* isObserved */.XJ)(set) || ready < wanted) return {
        state: 'progressing',
        message,
        groups
    };
    const { then, lastsMs = 0, isProven } = asked;
    const recheckInMs = lastsMs - waitedMs;
    if (recheckInMs > 0) return {
        state: 'progressing',
        message: `${message}; waiting for ${(0,duration/* formatDuration */.a)(lastsMs)}`,
        groups,
        recheckInMs
    };
    const watched = isProven ? undefined : groups;
    if (then === 'pause') return {
        state: 'paused',
        message: `${message}; waiting to be promoted`,
        groups: watched,
        problems: [
            PAUSED
        ]
    };
    if (then) return {
        state: 'progressing',
        message,
        groups: watched,
        problems: [
            UNDER_WAY
        ]
    };
    return {
        state: 'ready',
        message,
        groups: watched
    };
}
function trialRule(asked) {
    return {
        needs: (set)=>(0,workload/* selected */.wH)(set, 'Pod'),
        judge: (set, view, expected)=>judge(asked, set, view, expected)
    };
}

// EXTERNAL MODULE: ./src/rollout/strategy/services.js
var strategy_services = __webpack_require__(8198);
;// CONCATENATED MODULE: ./src/rollout/strategy/steps.js
// Each strategy, as a function that returns the steps of a plan.











const SETS = {
    apiVersion: 'apps/v1',
    kind: 'ReplicaSet',
    plural: 'replicasets',
    namespaced: true,
    hasStatus: true
};
/** For the controller of endpoints to see that the pods are ready. */ const SEEN_READY_MS = 1000;
const PASSED = 'The trial has passed';
const check = (run, title)=>({
        type: 'check',
        title,
        run
    });
const replicasOf = ({ spec })=>spec?.replicas ?? 1;
/** Its faults point to the lines of the Deployment's manifest, whose pod template is at the same place. */ function trialItem(set, { locate, settings }, asked) {
    return (0,item/* asLive */.xv)({
        object: set,
        type: SETS,
        locate,
        settings,
        rule: trialRule(asked)
    }, set);
}
function countsAt(strategy, index) {
    return ({ parts }, live)=>{
        const replicas = replicasOf(live);
        if (strategy.name === 'blue-green') return [
            Math.max(replicas, replicasOf((0,item/* asItWillBe */.bT)(parts.deployment))),
            0,
            replicas
        ];
        const percent = parts.canShare ? (0,model_strategy/* percentAt */.r6)(strategy, index) : 0;
        const pods = (0,trial_trial.podsForShare)(percent, replicas);
        return [
            pods,
            percent > 0 ? pods : 0,
            replicas
        ];
    };
}
/** Brings the trials to those numbers of pods, and waits for them. */ function scale(trials, index, countsOf, asked) {
    const items = trials.map(({ set, parts })=>trialItem(set, parts.deployment, asked));
    const enter = check(async (session, state)=>{
        await Promise.all(trials.map(async (trial, at)=>{
            const [wanted, share, live] = countsOf(trial, await trial.liveDeployment(session));
            // It never shrinks, since its controller would delete pods that still get requests.
            const pods = Math.max(wanted, trial.set.spec?.replicas ?? 0);
            const serving = share && pods;
            await trial.enter(session, index, [
                pods,
                serving,
                live
            ]);
            const serves = trial.state.strategy.name === 'canary' ? `behind its Services, beside ${(0,words/* count */.U9)(live, 'live pod')}` : 'to take all traffic';
            const where = serving > 0 ? serves : 'in no Service';
            session.journal.say(`${session.journal.nameOf(trial.parts.deployment.object)}: ${(0,words/* count */.U9)(pods, 'trial pod')} ${where}`);
            state.revise(items[at], trialItem(trial.set, trial.parts.deployment, asked));
        }));
    });
    return [
        enter,
        {
            type: 'wait',
            items,
            transient: true
        }
    ];
}
/** Keeps those Services on the live pods, and lets the others that a trial may have narrowed select as they did. */ function keepOnLivePods(trials, kept, title) {
    const others = (0,strategy_services/* ungatedServices */.P2)(trials).filter((service)=>!kept.map(object/* idOf */.TH).includes((0,object/* idOf */.TH)(service)));
    return check((session)=>Promise.all([
            (0,strategy_services/* pin */.y_)(session, kept),
            (0,strategy_services/* widen */.oP)(session, others)
        ]), title);
}
/** The steps that the `steps` input names. A pause ends the run, except the one from which it goes on. */ function givenSteps({ strategy, trials, resumesAt }, items, verifies) {
    const verify = check(async (session, { waited })=>{
        const ofTrials = waited?.subjects.filter(({ awaited })=>awaited.type === SETS) ?? [];
        const pods = ofTrials.flatMap(({ health })=>(0,model_pods/* podsIn */.Y4)(health.groups, 'new'));
        await (await __webpack_require__.e(/* import() */ 475).then(__webpack_require__.bind(__webpack_require__, 2475))).verifyPods(session, items.map(item/* asItWillBe */.bT), pods);
        session.journal.say('The verify script passed');
    });
    return strategy.steps.flatMap((step, index)=>{
        if (index < (resumesAt ?? 0)) return [];
        const pauses = step.type === 'pause' && index !== resumesAt;
        const asked = {
            then: pauses ? 'pause' : undefined,
            lastsMs: step.type === 'duration' ? step.ms : 0
        };
        const title = `Trial, step ${index + 1} of ${strategy.steps.length}: ${(0,model_strategy/* stepText */.uw)(step)}`;
        const hidden = trials.filter(({ parts })=>!parts.canShare || (0,model_strategy/* percentAt */.r6)(strategy, index) === 0);
        return [
            keepOnLivePods(trials, (0,strategy_services/* ungatedServices */.P2)(hidden), title),
            ...scale(trials, index, countsAt(strategy, index), asked),
            ...verifies ? [
                verify
            ] : []
        ];
    });
}
/** The trial's pods stand in for those that the rolling update may be short of. */ function canary({ strategy, trials }) {
    const last = strategy.steps.length;
    const countsOf = (trial, live)=>{
        const [pods, serving, replicas] = countsAt(strategy, last)(trial, live);
        const { strategy: rolling } = (0,item/* asItWillBe */.bT)(trial.parts.deployment).spec ?? {};
        const short = trial.parts.canShare ? (0,trial_trial.maxUnavailableOf)(replicas, rolling?.rollingUpdate) : 0;
        return [
            Math.max(pods, short),
            Math.max(serving, short),
            replicas
        ];
    };
    return [
        keepOnLivePods(trials, [], PASSED),
        ...scale(trials, last, countsOf, {
            isProven: true
        })
    ];
}
/**
 * The Services are kept on the live pods while the trial's turn ready, and are then switched to those in one write each.
 * They stay there while the Deployment rolls behind them.
 */ function blueGreen({ strategy, trials }) {
    const last = strategy.steps.length;
    const services = (0,strategy_services/* switchableServices */.Ry)(trials);
    const lives = services.map(({ live })=>live);
    const serving = (trial, live)=>{
        const [pods, , replicas] = countsAt(strategy, last)(trial, live);
        return [
            pods,
            pods,
            replicas
        ];
    };
    const switching = [
        check(({ signal })=>(0,abort/* sleep */.yy)(SEEN_READY_MS, signal)),
        {
            type: 'apply',
            title: 'Switch all traffic',
            items: services,
            revise: ()=>Promise.resolve((0,strategy_services/* switched */.uE)(trials))
        },
        check(({ signal })=>(0,abort/* sleep */.yy)(remove.PROPAGATION_MS, signal))
    ];
    return [
        keepOnLivePods(trials, lives, PASSED),
        ...scale(trials, last, serving, {
            isProven: true
        }),
        ...services.length > 0 ? switching : []
    ];
}
/** `rollOut` are the steps of a plain deploy for the group's stage. */ function strategySteps(session, group, items, rollOut) {
    const { strategy, trials } = group;
    return [
        ...givenSteps(group, items, Boolean(session.options.verify)),
        ...strategy.name === 'canary' ? canary(group) : blueGreen(group),
        ...rollOut,
        check((now, state)=>(0,remove.removeHeld)(now, state, trials)),
        // Later steps must see the Services with their own selectors.
        ...strategy.name === 'blue-green' ? [
            {
                type: 'wait',
                items: []
            }
        ] : []
    ];
}


/***/ })

};
;