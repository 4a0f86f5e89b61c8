"use strict";
exports.id = 361;
exports.ids = [361];
exports.modules = {

/***/ 5361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  operate: () => (/* binding */ operate)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/images.js
var plan_images = __webpack_require__(9552);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/plan/operations/operation.js
// What `promote`, `abort`, `retry`, `sync` and `rollback` come to: a few guarded writes, or a refusal.


/** A refusal that is only for now: a controller needs a moment for each change, even for its own. */ class Premature extends fault/* Fault */.vC {
}
function refusal(object, title, remedy) {
    return new fault/* Fault */.vC({
        code: 'operation-refused',
        title,
        remedy,
        ...(0,fault/* naming */.b7)(object)
    });
}
const WAIT_FIRST = 'Run `command: wait` with `on-pause: succeed` first.';
function notYetSeen(object) {
    return new Premature(refusal(object, 'Its controller has not yet seen its latest change.', WAIT_FIRST).causes);
}
function missingWorkload(object) {
    return refusal(object, 'The workload that it refers to does not exist.', 'Correct `spec.workloadRef`.');
}
function nothingToAbort(object) {
    return refusal(object, 'It has no release under way that could be aborted.', 'To go back, use `command: rollback`.');
}
function mergeWrite(object, body, { subject = ()=>undefined, state }, subresource) {
    const isSame = (read, live)=>(0,external_node_util_.isDeepStrictEqual)(read(object), read(live));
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

// EXTERNAL MODULE: ./src/rollout/await/awaiter.js + 8 modules
var await_awaiter = __webpack_require__(327);
// EXTERNAL MODULE: ./src/rollout/await/enlist.js
var enlist = __webpack_require__(4590);
// EXTERNAL MODULE: ./src/rollout/await/unstick.js
var unstick = __webpack_require__(8440);
// EXTERNAL MODULE: ./src/rollout/evidence/conclude.js + 3 modules
var conclude = __webpack_require__(3186);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/model/controllers/argo-rollout.js
var argo_rollout = __webpack_require__(8238);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/controllers/kruise.js
var kruise = __webpack_require__(6719);
// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/controllers/application.js
var application = __webpack_require__(2004);
// EXTERNAL MODULE: ./src/model/field.js
var field = __webpack_require__(8360);
;// CONCATENATED MODULE: ./src/plan/operations/application.js
// Driving an Argo CD Application as its API server does: by writing `operation`.






const AUTO_SYNC = 'Turn off `syncPolicy.automated` first, or revert the commit in git.';
function startSync(app, id, sync, retry) {
    const operation = {
        initiatedBy: {
            username: annotations/* FIELD_MANAGER */.vy
        },
        info: [
            {
                name: application/* OPERATION_ID */._T,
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
            (0,application/* isOperating */.eo)(live),
            live.status?.operationState?.startedAt
        ];
    return {
        ...mergeWrite(app, {
            operation,
            status: {
                operationState: null
            }
        }, {
            subject: ({ spec })=>spec,
            state
        }),
        landed: (live)=>(0,application/* hasId */.YC)(live.operation, id) || (0,application/* hasId */.YC)(live.status?.operationState?.operation, id)
    };
}
function revisionsFor(app, revision) {
    if (revision === undefined) return {};
    if ((0,application/* syncsItself */.Sw)(app) && !(0,application/* follows */.pk)(app, revision)) {
        const title = `It syncs by itself, and \`${revision}\` is not the revision that it follows.`;
        throw refusal(app, title, 'Use `command: wait` to await that revision, or turn off `syncPolicy.automated`.');
    }
    const sources = (0,field/* itemsOf */.S3)(app.spec?.sources);
    if (sources.length === 0) return {
        revision
    };
    const repositories = new Set(sources.flatMap(({ chart, repoURL })=>chart ? [] : repoURL));
    if (repositories.size !== 1) {
        const title = 'Its sources are not in exactly one git repository, so `revision` does not say which is meant.';
        throw refusal(app, title, 'Leave out `revision`, or set `targetRevision` on the source.');
    }
    return {
        revisions: sources.map(({ chart, targetRevision = '' })=>chart ? targetRevision : revision)
    };
}
function sync(app, { id, revision }) {
    const { automated, retry } = app.spec?.syncPolicy ?? {};
    const wanted = {
        ...revisionsFor(app, revision),
        prune: automated?.prune
    };
    return {
        summary: 'syncing',
        writes: [
            startSync(app, id, wanted, retry)
        ]
    };
}
function rollBack(app, { id, revision: wanted }) {
    if ((0,application/* syncsItself */.Sw)(app)) throw refusal(app, 'It syncs by itself, which would undo a rollback.', AUTO_SYNC);
    const history = (0,field/* itemsOf */.S3)(app.status?.history);
    // A sync that failed leaves no entry, and then the last one is what came before.
    const hasFailed = [
        'Failed',
        'Error'
    ].includes(app.status?.operationState?.phase ?? '');
    const entry = wanted === undefined ? history.slice(0, hasFailed ? undefined : -1).findLast((one)=>hasFailed || !isSameDeployment(one, history.at(-1))) : history.findLast((one)=>String(one.id) === wanted || (0,application/* hasRevision */.AI)(one, wanted));
    if (!entry || (0,application/* sourcesOf */.u0)(entry).length === 0) {
        const ids = (0,words/* listSome */.XT)(history.map((one)=>String(one.id)).reverse(), 10);
        throw wanted === undefined ? refusal(app, 'It has no earlier deployment to go back to.', 'Use `command: sync` with a `revision`.') : refusal(app, `Its history has no \`${wanted}\`.`, `Give a commit that it deployed, or a history id: ${ids || 'it has none'}.`);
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
        (0,application/* revisionsOf */.Ow)(a),
        (0,application/* sourcesOf */.u0)(a)
    ], [
        (0,application/* revisionsOf */.Ow)(b),
        (0,application/* sourcesOf */.u0)(b)
    ]);
}
function terminate(app) {
    const phase = app.status?.operationState?.phase;
    if (!(0,application/* isOperating */.eo)(app) || phase === 'Terminating') return {
        summary: 'no sync is left to terminate',
        writes: []
    };
    if (phase !== 'Running') throw refusal(app, 'Its sync has not started yet.', 'Run this again in a moment.');
    const write = mergeWrite(app, {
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
    if ((0,application/* isOperating */.eo)(app)) {
        throw refusal(app, 'Another sync is under way.', 'Await it with `command: wait`, or end it with `command: abort`.');
    }
    return request.command === 'sync' ? sync(app, request) : rollBack(app, request);
}

// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/plan/fields.js
var fields = __webpack_require__(9515);
;// CONCATENATED MODULE: ./src/plan/operations/template.js
// Putting an earlier pod template back, from a ReplicaSet or a ControllerRevision.








const HASH_LABELS = [
    'pod-template-hash',
    argo_rollout/* ARGO_HASH */.RS
];
function revisionOf(record) {
    const isSet = record.kind === 'ReplicaSet';
    const stored = (0,field/* valueAt */.fK)(record, isSet ? [
        'spec',
        'template'
    ] : [
        'data',
        'spec',
        'template'
    ]);
    const labels = Object.entries(stored?.metadata?.labels ?? {}).filter(([name])=>!HASH_LABELS.includes(name));
    const annotated = (0,model_object/* annotationOf */.lW)(record, argo_rollout/* ARGO_REVISION */.AD) ?? (0,model_object/* annotationOf */.lW)(record, 'deployment.kubernetes.io/revision');
    return {
        number: Number(isSet ? annotated : (0,field/* valueAt */.fK)(record, [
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
    return holder.kind === 'PodTemplate' ? [
        'template'
    ] : [
        'spec',
        'template'
    ];
}
function templateIn(holder) {
    return (0,field/* valueAt */.fK)(holder, pathOf(holder));
}
function hasTemplate(holder, template) {
    return (0,pods/* isSameTemplate */.te)(templateIn(holder), template);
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
    return manager === annotations/* FIELD_MANAGER */.vy && operation === 'Update' && !subresource;
}
/**
 * The server books a patch apart from an apply, even under one name. Left so, a field that the old template brought
 * back would outlive every later deploy.
 */ function bookAsApplied(holder) {
    const isDue = ({ metadata })=>(metadata.managedFields ?? []).some(isOurPatch);
    return {
        object: holder,
        patchFor (live) {
            const entries = live.metadata.managedFields ?? [];
            const ours = entries.filter((entry)=>(0,fields/* isOurs */.MU)(entry) || isOurPatch(entry));
            const fieldsV1 = (0,fields/* union */.KC)(...ours.map(fields/* fieldsOf */.Pf));
            const others = entries.filter((entry)=>!ours.includes(entry));
            return replacement(live, [
                'metadata',
                'managedFields'
            ], [
                ...others,
                {
                    ...ours.at(-1),
                    operation: 'Apply',
                    fieldsV1
                }
            ]);
        },
        isDue,
        landed: (live)=>!isDue(live)
    };
}
function restore(holder, { template }) {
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
/** `holder` has the template: the owner of the history, or the object that it refers to. */ function template_rollBack(holder, history, isCurrent, wanted) {
    const revision = history.find((one)=>wanted === undefined ? !isCurrent(one) : String(one.number) === wanted);
    if (!revision && wanted === undefined) {
        throw refusal(holder, 'It has no earlier revision to go back to.', 'Deploy the version that you want.');
    }
    if (!revision) {
        const known = (0,words/* listSome */.XT)(history.map(({ number })=>String(number)), 10);
        throw refusal(holder, `It has no revision \`${wanted}\`.`, `Give one of its revision numbers: ${known || 'none is kept'}.`);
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

;// CONCATENATED MODULE: ./src/plan/operations/argo-rollout.js
// Driving an Argo Rollout, with the patches of its kubectl plugin.




function subject({ spec, status }) {
    return [
        spec?.template,
        status?.currentPodHash
    ];
}
function statusWrite(rollout, status, state) {
    return mergeWrite(rollout, {
        status
    }, {
        subject,
        state
    }, 'status');
}
function endPause(rollout) {
    const { canary, currentStepIndex = 0 } = rollout.status ?? {};
    // The controller would pause again on the same inconclusive run.
    const isStuck = canary?.currentStepAnalysisRunStatus?.status === 'Inconclusive' || (0,argo_rollout/* currentStepOf */.VI)(rollout)?.experiment;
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
    if (rollout.status?.abort) throw refusal(rollout, 'It is aborted.', 'Run `command: retry`, or deploy a fix.');
    const isAnalysing = (0,argo_rollout/* gatingRunsOf */.kq)(rollout).some(argo_rollout/* isRunning */.W_);
    const writes = (0,argo_rollout/* pauseReasonsOf */.nC)(rollout).length > 0 && !isAnalysing ? [
        endPause(rollout)
    ] : [];
    if (rollout.spec?.paused) {
        writes.push(mergeWrite(rollout, {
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
    if ((0,argo_rollout/* isFullyPromoted */.ze)(rollout)) return {
        summary: 'already promoted',
        writes
    };
    if (isAnalysing) throw refusal(rollout, 'Its analysis is still running, and is never skipped.', WAIT_FIRST);
    throw refusal(rollout, 'It is not at a pause, so promoting it would skip a step.', WAIT_FIRST);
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
    if ((0,argo_rollout/* isFullyPromoted */.ze)(rollout) || !rollout.status?.stableRS) {
        throw nothingToAbort(rollout);
    }
    return {
        summary: 'aborting',
        writes: setAbort(rollout, true)
    };
}
function operateArgoRollout(rollout, request, around) {
    if (request.command === 'sync') return undefined;
    const ref = (0,argo_rollout/* templateSourceOf */.rA)(rollout);
    const holder = ref ? around.find((object)=>(0,model_object/* idOf */.TH)(object) === (0,model_object/* idOf */.TH)(ref)) : rollout;
    if (!holder) throw missingWorkload(rollout);
    // Its pause, or its hash, would be that of the template before.
    const lagsHolder = Number(rollout.status?.workloadObservedGeneration) < (holder.metadata.generation ?? 0);
    if (!(0,argo_rollout/* hasObserved */.XK)(rollout) || ref && lagsHolder) {
        throw notYetSeen(rollout);
    }
    switch(request.command){
        case 'promote':
            return promote(rollout);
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
            return template_rollBack(holder, historyOf(rollout, around), ({ hash })=>hash === rollout.status?.currentPodHash, request.revision);
    }
}

;// CONCATENATED MODULE: ./src/plan/operations/workload.js
// Driving a workload: rolling it back, and the steps of the Kruise Rollout that stages it.






function workload_subject(rollout) {
    const { canaryRevision, updatedRevision } = (0,kruise/* stepStatusOf */.SC)(rollout);
    return canaryRevision ?? updatedRevision;
}
function stepOf(rollout) {
    const { currentStepIndex, currentStepState } = (0,kruise/* stepStatusOf */.SC)(rollout);
    return [
        currentStepIndex,
        currentStepState
    ];
}
function workload_promote(workload, rollout) {
    if (!(0,kruise/* isMidRelease */.Ie)(workload)) return {
        summary: 'no step is left to promote',
        writes: []
    };
    if (rollout.status?.phase !== 'Progressing' || !(0,model_object/* isObserved */.XJ)(rollout) || !(0,kruise/* hasSeen */.yC)(rollout, workload)) {
        throw notYetSeen(workload);
    }
    const writes = [];
    const isRolling = [
        'InRolling',
        'Paused'
    ].includes((0,model_object/* conditionOf */.rI)(rollout, 'Progressing')?.reason ?? '');
    if (isRolling && (0,kruise/* stepStatusOf */.SC)(rollout).currentStepState === 'StepPaused') {
        const status = {
            [(0,kruise/* stepStatusKeyOf */.Z)(rollout)]: {
                currentStepState: 'StepReady'
            }
        };
        writes.push(mergeWrite(rollout, {
            status
        }, {
            subject: workload_subject,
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
        writes.push(mergeWrite(rollout, body, {
            subject: workload_subject,
            state: ({ spec })=>spec?.strategy?.paused
        }));
    }
    if (writes.length === 0) throw refusal(workload, 'Its release is not at a pause.', WAIT_FIRST);
    return {
        summary: 'promoting',
        writes
    };
}
/** Kruise has no flag for this: it cancels a release when the stable template is back. */ function workload_abort(workload, rollout, around) {
    if (!(0,kruise/* isMidRelease */.Ie)(workload)) throw nothingToAbort(workload);
    const stable = workload.metadata.labels?.[kruise/* KRUISE */.ge.stableRevision] ?? (0,kruise/* stepStatusOf */.SC)(rollout).stableRevision;
    const revision = historyOf(workload, around).find(({ hash })=>hash === stable?.replace(/.*-/, ''));
    if (!revision) throw refusal(workload, 'Its stable revision is no longer kept.', 'Deploy the version that you want.');
    return hasTemplate(workload, revision.template) ? {
        summary: 'already aborted',
        writes: []
    } : {
        summary: 'aborting',
        writes: restore(workload, revision)
    };
}
function operateWorkload(workload, request, around) {
    if (request.command === 'rollback') {
        if ((0,field/* valueAt */.fK)(workload.spec, [
            'paused'
        ]) === true && !(0,kruise/* isMidRelease */.Ie)(workload)) {
            throw refusal(workload, 'It is paused, so a rollback would not start.', 'Set `spec.paused` to false first.');
        }
        const history = historyOf(workload, around);
        return template_rollBack(workload, history, ({ template })=>hasTemplate(workload, template), request.revision);
    }
    const rollout = (0,kruise/* rolloutOf */.Zb)(workload, around.filter((object)=>(0,model_object/* groupKindOf */.zo)(object) === group_kinds/* KRUISE_ROLLOUT */.Oo));
    if (!rollout || !(0,kruise/* isManaging */.v9)(rollout)) return undefined;
    if (request.command === 'promote') return workload_promote(workload, rollout);
    return request.command === 'abort' ? workload_abort(workload, rollout, around) : undefined;
}

;// CONCATENATED MODULE: ./src/plan/operations/operations.js
// Which objects take which operation, and what must be read to plan it.









const TAKEN_BY = {
    promote: 'an Argo Rollout, or a workload under a Kruise Rollout',
    abort: 'an Argo Rollout, a workload under a Kruise Rollout, or an Argo CD Application',
    retry: 'an Argo Rollout',
    sync: 'an Argo CD Application',
    rollback: 'a workload that keeps revisions, or an Argo CD Application'
};
function nothingToOperate({ command }, objects) {
    const title = `\`${command}\` means nothing for ${(0,words/* listSome */.XT)(objects.map(model_object/* labelOf */.Wy))}.`;
    return new fault/* Fault */.vC({
        code: 'operation-refused',
        title,
        remedy: `Name ${TAKEN_BY[command]}.`
    });
}
/** A Kruise Rollout stands for its workload. */ function subjectOf(object) {
    return (0,model_object/* groupKindOf */.zo)(object) === group_kinds/* KRUISE_ROLLOUT */.Oo && (0,kruise/* workloadOf */.Rc)(object) || (0,model_object/* refOf */.H8)(object);
}
function readsFor(object, { command }) {
    const { namespace } = object.metadata;
    const history = group_kinds/* HISTORY_KINDS */.NZ[(0,model_object/* groupKindOf */.zo)(object)];
    if (!history) return [];
    const isStaged = (0,kruise/* isMarkedByKruise */.Hy)(object);
    return [
        ...isStaged && command !== 'rollback' ? [
            {
                groupKind: group_kinds/* KRUISE_ROLLOUT */.Oo,
                namespace
            }
        ] : [],
        ...command === 'rollback' || isStaged && command === 'abort' ? [
            {
                groupKind: history,
                namespace
            }
        ] : []
    ];
}
function operationFor(object, request, around) {
    const groupKind = (0,model_object/* groupKindOf */.zo)(object);
    if (groupKind === group_kinds/* APPLICATION */.zb) return operateApplication(object, request);
    if (groupKind === group_kinds/* ARGO_ROLLOUT */.i1) return operateArgoRollout(object, request, around);
    return group_kinds/* HISTORY_KINDS */.NZ[groupKind] ? operateWorkload(object, request, around) : undefined;
}
/** Undefined where the command means nothing for such an object. Throws a Fault to refuse. */ function planOperation(object, request, around) {
    const operation = operationFor(object, request, around);
    if (operation && (0,model_object/* isDeleting */.p8)(object)) throw refusal(object, 'It is being deleted.', 'Deploy it again once it is gone.');
    return operation;
}

// EXTERNAL MODULE: ./src/rollout/apply/load.js + 2 modules
var load = __webpack_require__(1357);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
// EXTERNAL MODULE: ./src/rollout/targets/targets.js + 2 modules
var targets = __webpack_require__(1859);
;// CONCATENATED MODULE: ./src/rollout/targets/operations.js
// What an operation comes to for each of its targets, before anything is written.













const CATCH_UP_MS = 3000;
const REREAD_MS = 200;
/** Each named object, but in place of a Kruise Rollout its workload. */ async function subjectsOf({ cluster, signal }, named) {
    const byId = new Map(named.map((item)=>[
            (0,model_object/* idOf */.TH)(item.object),
            item
        ]));
    const items = await (0,fault/* allOrFault */.B5)(named, async ({ object })=>{
        const ref = subjectOf(object);
        const known = byId.get((0,model_object/* idOf */.TH)(ref));
        if (known) return known;
        const type = await cluster.discovery.preferred(ref.groupKind, signal);
        const live = type && await cluster.get(type, ref, signal);
        if (!live) throw missingWorkload(object);
        return (0,load/* liveItem */.gZ)(type, live);
    });
    return (0,grouping/* distinctBy */.e)(items, ({ object })=>(0,model_object/* idOf */.TH)(object));
}
/** One list for each kind and namespace. */ async function readAll({ cluster, signal }, interests) {
    const distinct = (0,grouping/* distinctBy */.e)(interests, (interest)=>JSON.stringify(interest));
    const lists = await (0,fault/* allOrFault */.B5)(distinct, async ({ groupKind, namespace })=>{
        const type = await cluster.discovery.preferred(groupKind, signal);
        return type ? cluster.list(type, {
            namespace
        }, signal) : [];
    });
    return lists.flat();
}
/** Throws with every refusal. While `isPatient`, it returns nothing instead if a controller is only catching up. */ async function planAll(session, items, request, isPatient) {
    const sources = (0,argo_rollout/* templateSourcesAmong */.LJ)((0,item/* objectsOf */.i)(items));
    const templates = (0,item/* objectsOf */.i)(items).filter((object)=>sources.has((0,model_object/* idOf */.TH)(object)));
    const candidates = items.filter(({ object })=>!sources.has((0,model_object/* idOf */.TH)(object)));
    const read = await readAll(session, candidates.flatMap(({ object })=>readsFor(object, request)));
    const owned = (0,grouping/* indexBy */.w)(read, ({ metadata })=>(metadata.ownerReferences ?? []).map(({ uid })=>uid));
    const stagers = read.filter((object)=>(0,model_object/* groupKindOf */.zo)(object) === group_kinds/* KRUISE_ROLLOUT */.Oo);
    let isEarly = false;
    const plans = await (0,fault/* allOrFault */.B5)(candidates, (item)=>{
        const around = [
            ...owned.get(item.object.metadata.uid ?? '') ?? [],
            ...stagers,
            ...templates
        ];
        try {
            const operation = planOperation(item.object, request, around);
            return operation ? [
                {
                    ...operation,
                    item
                }
            ] : [];
        } catch (error) {
            if (!isPatient || !(error instanceof Premature)) throw error;
            isEarly = true;
            return [];
        }
    });
    if (isEarly) return undefined;
    if (plans.flat().length === 0) throw nothingToOperate(request, (0,item/* objectsOf */.i)(items));
    return plans.flat();
}
/** Reads the targets again for as long as their controllers are only catching up. */ async function planWhenSeen(session, request) {
    const { options, signal } = session;
    for(const patience = (0,timing/* budget */.g)(CATCH_UP_MS);; await (0,promises_.setTimeout)(REREAD_MS, undefined, {
        signal
    })){
        const items = await subjectsOf(session, await (0,targets/* findTargets */.q)(session));
        // A sync is what brings the images, so they can only be checked after it.
        (0,plan_images/* assertImages */.de)((0,item/* objectsOf */.i)(items), request.command === 'sync' ? [] : options.images);
        const plans = await planAll(session, items, request, !patience.aborted);
        if (plans) return {
            items,
            plans
        };
    }
}

;// CONCATENATED MODULE: ./src/rollout/commands/operate.js
// `promote`, `abort`, `retry`, `sync` and `rollback`: plan for every target, write each patch once, await the outcome.













/** A conflict is usually a controller's status write, so the patch is sent again for as long as it is due. */ async function send({ cluster, signal }, write, latest) {
    const { object } = write;
    const type = await cluster.discovery.resolve(object.apiVersion, object.kind, signal);
    const isSame = (live)=>live.metadata.uid === object.metadata.uid;
    const landed = (live)=>isSame(live) && write.landed(live);
    let live = latest;
    while(live && isSame(live) && write.isDue(live)){
        const reply = await (0,api/* orRefusal */.kr)(cluster.patch(type, object.metadata, write.patchFor(live), {
            signal,
            landed
        }));
        if (!(reply instanceof api/* ApiError */.hD)) return reply.object;
        if (reply.status.code !== 409) throw reply;
        live = await cluster.get(type, object.metadata, signal);
    }
    if (live && landed(live)) return live;
    throw refusal(object, 'Someone else changed it in the meantime.', 'Look at its state, then run this again.');
}
async function operate(session) {
    const { options, journal } = session;
    const command = options.command;
    const request = {
        command,
        id: (0,external_node_crypto_.randomUUID)(),
        revision: options.revision
    };
    journal.phase(`${(0,words/* capitalize */.ZH)(command)} and wait`);
    const { items, plans } = await planWhenSeen(session, request);
    const awaiter = new await_awaiter/* Awaiter */.m(session);
    if (command === 'rollback') (0,unstick/* unstickStatefulSets */.L)(session, awaiter);
    const { store } = awaiter.roster;
    const perform = async ({ item, summary, writes })=>{
        journal.say(`${(0,model_object/* labelOf */.Wy)(item.object)}: ${summary}`);
        if (writes.length === 0) journal.note(`Nothing was written: ${summary}.`, item.object);
        store.put(item.object, true);
        let latest;
        for (const write of writes){
            latest = await send(session, write, latest ?? write.object);
            journal.changed = true;
            item.change = 'changed';
            // So that no list that lags can show the pause that we have just ended.
            store.put(latest);
            if ((0,model_object/* idOf */.TH)(latest) === (0,model_object/* idOf */.TH)(item.object)) item.written = latest;
        }
    };
    const operating = async ()=>{
        await (0,fault/* allOrFault */.B5)(plans, perform);
        (0,enlist/* introduce */.o)(awaiter, items);
        for (const { item } of plans){
            (0,enlist/* enlist */.E)(awaiter, item, {
                operation: request,
                written: command === 'rollback' && item.change === 'changed'
            });
        }
        const result = await awaiter.settle();
        if (command === 'sync' && result === 'succeeded') {
            (0,plan_images/* assertImages */.de)((0,item/* objectsOf */.i)(awaiter.roster.active()), options.images);
        }
        return result;
    };
    return (0,conclude/* outcomeOf */.s)(session, awaiter, plans.map(({ item })=>item), operating());
}


/***/ }),

/***/ 1859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ findTargets)
});

// EXTERNAL MODULE: ./src/model/controllers/argo-rollout.js
var argo_rollout = __webpack_require__(8238);
// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/rollout/apply/load.js + 2 modules
var load = __webpack_require__(1357);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/health/rules.js + 25 modules
var rules = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/model/suggest.js
var suggest = __webpack_require__(9818);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
;// CONCATENATED MODULE: ./src/rollout/targets/named.js
// The live objects that `manifests` and `resources` name.







async function absence({ cluster, signal }, type, name, namespace) {
    const names = await cluster.names(type, namespace, signal).catch(()=>[]);
    const title = `${type.kind} \`${name}\` does not exist${namespace ? ` in namespace \`${namespace}\`` : ''}.`;
    return {
        code: 'nothing-matched',
        title,
        remedy: `${(0,suggest/* didYouMean */.a)(name, names)}Check the name and the namespace, and that it is deployed before this step.`
    };
}
async function fromManifests(session) {
    const items = session.options.manifests.length > 0 ? await (0,load/* loadItems */.fw)(session) : [];
    const found = await (0,fault/* allOrFault */.B5)(items, async (item)=>{
        const { type, object, rule } = item;
        const { name, namespace, generateName, annotations } = object.metadata;
        // There is nothing to await of config, so there is no need for the right to read it.
        const live = await session.cluster.get(type, {
            name,
            namespace
        }, session.signal).catch((error)=>{
            if (rule === rules/* STATELESS */.xX && (0,api/* isStatus */.zM)(error, 403)) return null;
            throw error;
        });
        if (live) return [
            {
                ...item,
                object: live,
                live
            }
        ];
        // These may well have been cleared away, or have another name.
        if (live === null || generateName || annotations?.['helm.sh/hook']) return [];
        throw new fault/* Fault */.vC({
            ...await absence(session, type, name, namespace),
            ...(0,fault/* about */.Cv)(item)
        });
    });
    return found.flat();
}
async function fromResource(session, text) {
    const { cluster, signal, options } = session;
    const parts = text.split(/\s*\/\s*|\s+/);
    const [name = '', kind = '', given] = parts.toReversed();
    if (parts.length < 2 || parts.length > 3 || parts.includes('')) {
        throw (0,fault/* badInput */.AN)(`\`resources\` has \`${text}\`, which is not \`KIND/NAME\` or \`NAMESPACE/KIND/NAME\`.`, 'Write it like `deployment/web`.');
    }
    if (given && options.namespace && given !== options.namespace) {
        throw (0,fault/* badInput */.AN)(`\`${text}\` is not in namespace \`${options.namespace}\`.`, 'Leave its namespace out or, to name several namespaces, remove the `namespace` input.');
    }
    const types = await cluster.discovery.named(kind, signal);
    const placeOf = (type)=>type.namespaced ? given ?? session.namespace : undefined;
    const lives = await Promise.all(types.map((type)=>cluster.get(type, {
            name,
            namespace: placeOf(type)
        }, signal)));
    const matches = types.flatMap((type, index)=>lives[index] ? [
            {
                type,
                live: lives[index]
            }
        ] : []);
    const [first] = types;
    if (!first) throw new fault/* Fault */.vC({
        code: 'unknown-kind',
        title: `The cluster has no kind \`${kind}\`.`,
        remedy: 'Check its spelling, and that its CustomResourceDefinition is installed.'
    });
    if (!matches[0]) throw new fault/* Fault */.vC(await absence(session, first, name, placeOf(first)));
    if (matches.length === 1) return (0,load/* liveItem */.gZ)(matches[0].type, matches[0].live);
    throw (0,fault/* badInput */.AN)(`\`${text}\` is ambiguous.`, `Write one of ${(0,words/* listSome */.XT)(matches.map(({ type })=>`\`${(0,model_object/* groupKindOf */.zo)(type).toLowerCase()}/${name}\``))}.`);
}

// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/plan/settings.js
var settings = __webpack_require__(7751);
;// CONCATENATED MODULE: ./src/rollout/targets/selected.js
// The live objects that `selector` matches.







const SELECTABLE = [
    group_kinds/* DEPLOYMENT */.uH,
    group_kinds/* STATEFUL_SET */.cw,
    group_kinds/* DAEMON_SET */.E2,
    group_kinds/* REPLICA_SET */.ew,
    group_kinds/* JOB */.cJ,
    group_kinds/* CRON_JOB */.fx,
    'Pod',
    'Service',
    group_kinds/* INGRESS */.kf,
    group_kinds/* CLAIM */.tx
];
/** A pod or a ReplicaSet stands for the workload that controls it. What a CronJob started is no part of a rollout. */ async function topOf(session, type, object, seen) {
    const { cluster, signal } = session;
    const owner = object.metadata.ownerReferences?.find(({ controller })=>controller);
    if (owner?.kind === 'CronJob' || (0,settings/* isForeignHook */.C0)(object)) return [];
    if (!owner || !(type.kind === 'Pod' || type.kind === 'ReplicaSet')) return [
        await (0,load/* liveItem */.gZ)(type, object)
    ];
    if (seen.has(owner.uid)) return [];
    seen.add(owner.uid);
    const ownerType = await cluster.discovery.resolve(owner.apiVersion, owner.kind, signal);
    const live = ownerType?.namespaced && await cluster.get(ownerType, {
        name: owner.name,
        namespace: object.metadata.namespace
    }, signal);
    return live ? topOf(session, ownerType, live, seen) : [];
}
async function fromSelector(session, labelSelector) {
    const { cluster, signal, namespace, journal } = session;
    const list = async (type)=>{
        try {
            return (await cluster.list(type, {
                namespace,
                labelSelector
            }, signal)).map((object)=>({
                    type,
                    object
                }));
        } catch (error) {
            if ((0,api/* isStatus */.zM)(error, 400)) throw (0,fault/* badInput */.AN)(`\`selector: ${labelSelector}\` is not a label selector.`, 'Write it like `app=web,tier in (api,worker)`.');
            if (!(0,api/* isStatus */.zM)(error, 403, 404, 405, 503)) throw error;
            if ((0,model_object/* isBuiltIn */.qi)(type)) journal.warn(`Could not see \`${type.plural}\`: listing them is forbidden, so none was awaited.`);
            return [];
        }
    };
    const [builtIn, custom] = await Promise.all([
        (0,fault/* allOrFault */.B5)(SELECTABLE, async (groupKind)=>list(await (0,reads/* builtInType */.iG)(session, groupKind))),
        cluster.discovery.namespaced(signal).then(({ types })=>(0,fault/* allOrFault */.B5)(types.filter((type)=>!(0,model_object/* isBuiltIn */.qi)(type) && (0,model_object/* groupOf */.F8)(type) !== 'metrics.k8s.io'), list))
    ]);
    // What a controller made, such as a finished analysis, inherits labels but is its owner's business.
    const matched = [
        ...builtIn.flat(),
        ...custom.flat().filter(({ object })=>!object.metadata.ownerReferences?.some(({ controller })=>controller))
    ];
    const seen = new Set(matched.map(({ object })=>object.metadata.uid));
    const items = (await Promise.all(matched.map(({ type, object })=>topOf(session, type, object, seen)))).flat();
    if (items.length > 0) return items;
    const title = `No workload in namespace \`${namespace}\` matches \`${labelSelector}\`.`;
    throw new fault/* Fault */.vC({
        code: 'nothing-matched',
        title,
        remedy: 'Check the labels and the namespace, and that it is deployed before this step.'
    });
}

;// CONCATENATED MODULE: ./src/rollout/targets/targets.js
// The live objects that `manifests`, `resources` and `selector` name.








async function templateSources(session, items) {
    const sources = await (0,fault/* allOrFault */.B5)(items.flatMap(({ object })=>(0,argo_rollout/* templateSourceOf */.rA)(object) ?? []), async (ref)=>{
        const type = await (0,reads/* builtInType */.iG)(session, ref.groupKind);
        const live = await session.cluster.get(type, ref, session.signal);
        return live ? [
            await (0,load/* liveItem */.gZ)(type, live)
        ] : [];
    });
    return sources.flat();
}
/** Each item's `object` is the live one. Throws if anything that is named matches nothing. */ async function findTargets(session) {
    const { resources, selector } = session.options;
    const lookups = [
        ()=>fromManifests(session),
        ...resources.map((text)=>async ()=>[
                    await fromResource(session, text)
                ]),
        ...selector ? [
            ()=>fromSelector(session, selector)
        ] : []
    ];
    const named = (await (0,fault/* allOrFault */.B5)(lookups, (lookup)=>lookup())).flat();
    const items = (0,grouping/* distinctBy */.e)([
        ...named,
        ...await templateSources(session, named)
    ], ({ object })=>(0,model_object/* idOf */.TH)(object));
    if (items.length === 0) throw new fault/* Fault */.vC({
        code: 'nothing-matched',
        title: 'None of the manifests names a live object.',
        remedy: 'Name the objects with `resources` or `selector`.'
    });
    for (const { object } of items)session.masker.addObject(object);
    (0,load/* leaveTemplatesUnjudged */.R6)(items);
    return items;
}


/***/ })

};
;