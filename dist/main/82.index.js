"use strict";
exports.id = 82;
exports.ids = [82];
exports.modules = {

/***/ 9082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   imageCheck: () => (/* binding */ imageCheck),
/* harmony export */   wait: () => (/* binding */ wait)
/* harmony export */ });
/* harmony import */ var _plan_images_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7171);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5857);
/* harmony import */ var _projects_projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7909);
/* harmony import */ var _checks_verify_step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1866);
/* harmony import */ var _execute_executor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(939);
/* harmony import */ var _load_live_targets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9366);
// `wait` and `status`.






/** The images of what deploys other objects, such as a GitOps application, are known only once it has done so. */ function imageCheck() {
    return {
        type: 'check',
        run: ({ options }, { waited })=>Promise.resolve((0,_plan_images_js__WEBPACK_IMPORTED_MODULE_0__/* .assertImages */ .de)((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsOf */ .iZ)(waited?.subjects ?? []), options.images))
    };
}
async function wait(session, find = _load_live_targets_js__WEBPACK_IMPORTED_MODULE_3__/* .findTargets */ .q) {
    const { options, journal } = session;
    journal.phase(options.command === 'status' ? 'Status' : 'Wait');
    const items = (0,_load_live_targets_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutOutdatedHooks */ .P)(session, await find(session));
    const assertsLast = items.some(({ object })=>(0,_projects_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .knownKind */ .CT)(object).deployedImages !== undefined);
    if (!assertsLast) (0,_plan_images_js__WEBPACK_IMPORTED_MODULE_0__/* .assertImages */ .de)((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsOf */ .iZ)(items), options.images);
    const executor = new _execute_executor_js__WEBPACK_IMPORTED_MODULE_2__/* .Executor */ .Q(session);
    executor.watch(items);
    const waiting = {
        type: 'wait',
        items,
        once: options.command === 'status',
        passesPause: true
    };
    const steps = (0,_checks_verify_step_js__WEBPACK_IMPORTED_MODULE_5__/* .withVerify */ .S)(options, items, [
        waiting,
        ...assertsLast ? [
            imageCheck()
        ] : []
    ]);
    return (await executor.run({
        items,
        steps
    })).outcome;
}


/***/ }),

/***/ 9366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ findTargets),
  P: () => (/* binding */ withoutOutdatedHooks)
});

// EXTERNAL MODULE: ./src/model/fault.js
var fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/plan/managers.js
var managers = __webpack_require__(6758);
// EXTERNAL MODULE: ./src/projects/projects.js + 47 modules
var projects = __webpack_require__(7909);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/rollout/load/items.js + 1 modules
var load_items = __webpack_require__(2123);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/health/rules.js + 9 modules
var rules = __webpack_require__(9346);
// EXTERNAL MODULE: ./src/model/suggest.js
var suggest = __webpack_require__(9818);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/rollout/load/load.js
var load = __webpack_require__(1761);
;// CONCATENATED MODULE: ./src/rollout/load/live/named.js
// The live objects that `manifests` and `resources` name.








async function notFoundCause({ cluster, signal }, type, name, namespace) {
    const names = await cluster.names(type, namespace, signal).catch(()=>[]);
    const title = `${type.kind} \`${name}\` does not exist${namespace ? ` in namespace \`${namespace}\`` : ''}.`;
    return {
        code: 'nothing-matched',
        title,
        remedy: `${(0,suggest/* didYouMean */.a)(name, names)}Check the name and the namespace, and that it is deployed before this step.`
    };
}
async function fromManifests(session) {
    const items = session.options.manifests.length > 0 ? (await (0,load/* loadItems */.fw)(session)).items : [];
    const found = await (0,fault/* allOrFault */.B5)(items, async (item)=>{
        const { type, object, rule } = item;
        const { name, namespace, generateName } = object.metadata;
        // A ConfigMap or Secret has no state to await, so the right to read it is not needed.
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
                object: live
            }
        ];
        // A hook may have been deleted since, and an object with `generateName` has another name.
        if (live === null || generateName || item.settings.hook) return [];
        throw new fault/* Fault */.vC({
            ...await notFoundCause(session, type, name, namespace),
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
    if (!matches[0]) throw new fault/* Fault */.vC(await notFoundCause(session, first, name, placeOf(first)));
    if (matches.length === 1) return (0,load_items/* liveItem */.gZ)(matches[0].type, matches[0].live);
    throw (0,fault/* badInput */.AN)(`\`${text}\` is ambiguous.`, `Write one of ${(0,words/* listSome */.XT)(matches.map(({ type })=>`\`${(0,model_object/* groupKindOf */.zo)(type).toLowerCase()}/${name}\``))}.`);
}

// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/plan/settings.js
var settings = __webpack_require__(7751);
;// CONCATENATED MODULE: ./src/rollout/load/live/selected.js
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
/** A pod or a ReplicaSet stands for the workload that controls it. What a CronJob started is no part of a rollout. */ async function topOwnerOf(session, type, object, seen) {
    const { cluster, signal } = session;
    const owner = object.metadata.ownerReferences?.find(({ controller })=>controller);
    if (owner?.kind === 'CronJob' || (0,settings/* isNonDeployHook */.u)(object)) return [];
    if (!owner || !(type.kind === 'Pod' || type.kind === 'ReplicaSet')) return [
        await (0,load_items/* liveItem */.gZ)(type, object)
    ];
    if (seen.has(owner.uid)) return [];
    seen.add(owner.uid);
    const ownerType = await cluster.discovery.resolve(owner.apiVersion, owner.kind, signal);
    const live = ownerType?.namespaced && await cluster.get(ownerType, {
        name: owner.name,
        namespace: object.metadata.namespace
    }, signal);
    return live ? topOwnerOf(session, ownerType, live, seen) : [];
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
    // An object that a controller made, such as a finished analysis, inherits the labels. Only its owner is judged.
    const matched = [
        ...builtIn.flat(),
        ...custom.flat().filter(({ object })=>!object.metadata.ownerReferences?.some(({ controller })=>controller))
    ];
    const seen = new Set(matched.map(({ object })=>object.metadata.uid));
    const items = (await Promise.all(matched.map(({ type, object })=>topOwnerOf(session, type, object, seen)))).flat();
    if (items.length > 0) return items;
    const title = `No workload in namespace \`${namespace}\` matches \`${labelSelector}\`.`;
    throw new fault/* Fault */.vC({
        code: 'nothing-matched',
        title,
        remedy: 'Check the labels and the namespace, and that it is deployed before this step.'
    });
}

;// CONCATENATED MODULE: ./src/rollout/load/live/targets.js
// The live objects that `manifests`, `resources` and `selector` name.










async function templateSources(session, items) {
    const sources = await (0,fault/* allOrFault */.B5)(items.flatMap(({ object })=>(0,projects/* templateSourceOf */.rA)(object) ?? []), async (ref)=>{
        const type = await (0,reads/* builtInType */.iG)(session, ref.groupKind);
        const live = await session.cluster.get(type, ref, session.signal);
        return live ? [
            await (0,load_items/* liveItem */.gZ)(type, live)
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
    session.journal.meet((0,item/* objectsOf */.iZ)(items));
    return (0,load_items/* withTemplatesUnjudged */.ou)(items);
}
/** A hook that failed before the rest was last deployed belongs to an earlier revision. */ function withoutOutdatedHooks({ journal }, items) {
    const deployed = items.flatMap(({ object, settings })=>settings.hook ? [] : [
            (0,managers/* deployedAt */.av)(object)
        ]).sort().at(-1) ?? '';
    return items.filter(({ object, settings })=>{
        const failedAt = (0,model_object/* isTrue */.Hn)(object, 'Failed') && (0,model_object/* conditionOf */.rI)(object, 'Failed')?.lastTransitionTime;
        const isOutdated = settings.hook && failedAt && failedAt <= deployed && (0,managers/* deployedAt */.av)(object) < deployed;
        if (isOutdated) journal.note('Not judged: this hook failed for an earlier revision.', object);
        return !isOutdated;
    });
}


/***/ })

};
;