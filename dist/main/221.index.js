"use strict";
exports.id = 221;
exports.ids = [221,82,64,701];
exports.modules = {

/***/ 7667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ envLabel),
/* harmony export */   Ai: () => (/* binding */ newLock),
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   G0: () => (/* binding */ deadlineOf),
/* harmony export */   Kg: () => (/* binding */ isGood),
/* harmony export */   Sf: () => (/* binding */ envLabelsOn),
/* harmony export */   YM: () => (/* binding */ LOCK),
/* harmony export */   dS: () => (/* binding */ labelsFor),
/* harmony export */   kH: () => (/* binding */ noteOf),
/* harmony export */   m$: () => (/* binding */ noteLabels),
/* harmony export */   nA: () => (/* binding */ revisionBefore),
/* harmony export */   oW: () => (/* binding */ restoredBy)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9842);
/* harmony import */ var _storage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5211);
// What we note on a revision. Helm drops annotations and copies labels to later revisions, so each note is made of
// labels and names the revision that it is about.



const PREFIX = 'rollout-gate/';
/** `REVISION.DEADLINE.RANDOM`: a run of ours made this revision, and is over by that Unix time. */ const LOCK = `${PREFIX}lock`;
const ENV = `${PREFIX}env.`;
const LABEL_VALUE = /^[a-z\d]([\w.-]{0,61}[a-z\d])?$/i;
function newLock(number, deadline) {
    return {
        number,
        value: `${number}.${Math.ceil(deadline / 1000)}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`
    };
}
/** In epoch milliseconds. Undefined if no run of ours made the revision. */ function deadlineOf({ number, labels, stored }) {
    const [locked, seconds = 0] = (labels[LOCK] ?? '').split('.').map(Number);
    const isOurs = locked === number && Date.parse(stored.metadata.creationTimestamp ?? '') <= seconds * 1000;
    return isOurs ? seconds * 1000 : undefined;
}
/** The label which says that the value at this path came from `env`. It stays with the values, in a rollback too. */ function envLabel(path) {
    return ENV + (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(JSON.stringify(path), 12);
}
function envLabelsOn({ labels }) {
    return Object.keys(labels).filter((name)=>name.startsWith(ENV) && labels[name] === 'true');
}
/** For `helm upgrade --labels`, in which `null` removes one that the latest revision would pass on. */ function labelsFor(lock, envLabels, latest) {
    const stale = new Set(latest && envLabelsOn(latest)).difference(new Set(envLabels));
    const pairs = [
        ...envLabels.map((name)=>`${name}=true`),
        ...[
            ...stale
        ].map((name)=>`${name}=null`)
    ];
    return [
        `${LOCK}=${lock.value}`,
        ...pairs
    ].join();
}
/** A label cannot hold a URL, so it holds the run's number and a digest of what comes before that. */ function splitRun(url = '') {
    const [, start = '', id = ''] = /^(.*?)(\d+)(?:\/attempts\/\d+)?$/.exec(url) ?? [];
    return [
        start,
        id
    ];
}
/** For a merge patch: null removes what an earlier revision has passed on. */ function noteLabels(number, result, origin = {}) {
    const [start, id] = splitRun(origin.run);
    const note = {
        revision: String(number),
        result,
        commit: origin.commit,
        actor: origin.actor?.replace(/\[bot\]$/, '.bot'),
        run: id && `${id}.${(0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(start, 8)}`
    };
    return Object.fromEntries(Object.entries(note).map(([name, value = ''])=>[
            PREFIX + name,
            LABEL_VALUE.test(value) ? value : null
        ]));
}
/** `ownRun` is the URL of this run, which completes those of the same repository. */ function noteOf({ number, labels }, ownRun) {
    if (labels[`${PREFIX}revision`] !== String(number)) return {};
    const [start] = splitRun(ownRun);
    const [id, startDigest] = labels[`${PREFIX}run`]?.split('.') ?? [];
    return {
        result: labels[`${PREFIX}result`],
        commit: labels[`${PREFIX}commit`],
        actor: labels[`${PREFIX}actor`]?.replace(/\.bot$/, '[bot]'),
        run: id && startDigest === (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(start, 8) ? start + id : undefined
    };
}
/** Our verdict where there is one, else Helm's. A run of ours that left none was killed, or is not over yet. */ function resultOf(revision, now) {
    const { result } = noteOf(revision);
    if (result) return result;
    const deadline = deadlineOf(revision);
    if (revision.status === 'failed') return 'failed';
    if (deadline !== undefined) return now < deadline ? 'progressing' : 'cancelled';
    if (revision.status.startsWith('pending-')) return 'progressing';
    // Helm calls a failed revision superseded once an upgrade has started from it.
    return /^\w+ ".*" failed/.test((0,_storage_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(revision).info.description ?? '') ? 'failed' : 'succeeded';
}
function isGood(revision, now) {
    return [
        'succeeded',
        'paused'
    ].includes(resultOf(revision, now));
}
/** For a rollback: the number of the revision that it returned to. */ function restoredBy(revision) {
    return Number(/^Rollback to (\d+)/.exec((0,_storage_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(revision).info.description ?? '')?.[1]) || undefined;
}
/**
 * After a failed revision, the last good one; after a failed rollback, its target again. Otherwise the good one before
 * that differs, so each rollback goes further back.
 */ function revisionBefore([latest, ...earlier], now) {
    const good = earlier.filter((revision)=>isGood(revision, now));
    if (!latest) return undefined;
    if (latest.status !== 'deployed' || !isGood(latest, now)) {
        // A rollback of ours has its lock from its target.
        const isTarget = ({ labels })=>labels[LOCK] === latest.labels[LOCK];
        return (deadlineOf(latest) === undefined ? undefined : good.find(isTarget)) ?? good[0];
    }
    const [before, { manifest }] = [
        restoredBy(latest) ?? latest.number,
        (0,_storage_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(latest)
    ];
    return good.find((revision)=>revision.number < before && (0,_storage_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(revision).manifest !== manifest);
}


/***/ }),

/***/ 5211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   Bk: () => (/* binding */ selectorOf),
/* harmony export */   DT: () => (/* binding */ revisionOf),
/* harmony export */   Sg: () => (/* binding */ WRITTEN),
/* harmony export */   bx: () => (/* binding */ baseOf),
/* harmony export */   fL: () => (/* binding */ isServerSide),
/* harmony export */   mm: () => (/* binding */ isPending),
/* harmony export */   qu: () => (/* binding */ dataOf)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
// How Helm stores a release: one Secret or ConfigMap for each revision.

/** Its value is the revision's own number if Helm wrote its objects, though it then failed. */ const WRITTEN = 'rollout-gate/written';
function selectorOf(release) {
    return `owner=helm,name=${release}`;
}
function revisionOf(stored) {
    const labels = stored.metadata.labels ?? {};
    return {
        number: Number(labels.version),
        status: labels.status ?? '',
        labels,
        stored
    };
}
function contentOf({ stored }) {
    const text = stored.data?.release ?? '';
    const bytes = Buffer.from(stored.kind === 'Secret' ? Buffer.from(text, 'base64').toString() : text, 'base64');
    return JSON.parse((bytes[0] === 0x1f ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(bytes) : bytes).toString());
}
/** The `data` that stores this content. */ function dataOf({ stored }, content) {
    const text = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify(content)).toString('base64');
    return {
        release: stored.kind === 'Secret' ? Buffer.from(text).toString('base64') : text
    };
}
function isPending({ status }) {
    return status.startsWith('pending-');
}
/** Helm 4 applies a release on the server, unless Helm 3 installed it. */ function isServerSide(content) {
    return content.apply_method === 'ssa';
}
/** The revision whose objects are live, with which an upgrade compares. Undefined for an install. Revisions are always newest first. */ function baseOf(revisions) {
    const [latest] = revisions;
    if (latest?.status === 'uninstalled') return undefined;
    return revisions.find(({ status, labels, number })=>status === 'deployed' || labels[WRITTEN] === String(number)) ?? latest;
}


/***/ }),

/***/ 221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  carryOutWithHelm: () => (/* binding */ carryOutWithHelm)
});

// EXTERNAL MODULE: ./src/model/annotations.js
var annotations = __webpack_require__(8014);
// EXTERNAL MODULE: ./src/model/fault.js
var model_fault = __webpack_require__(1216);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/plan/item.js
var plan_item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/plan/prune.js
var prune = __webpack_require__(9372);
// EXTERNAL MODULE: ./src/projects/helm/annotations.js
var helm_annotations = __webpack_require__(6148);
// EXTERNAL MODULE: ./src/projects/helm/storage.js
var storage = __webpack_require__(5211);
// EXTERNAL MODULE: ./src/rollout/commands/delete.js
var commands_delete = __webpack_require__(8064);
// EXTERNAL MODULE: ./src/rollout/execute/delete.js
var execute_delete = __webpack_require__(113);
// EXTERNAL MODULE: ./src/rollout/execute/executor.js + 17 modules
var execute_executor = __webpack_require__(939);
// EXTERNAL MODULE: ./src/rollout/release/containers.js + 1 modules
var containers = __webpack_require__(3415);
// EXTERNAL MODULE: ./src/rollout/release/ownership.js
var ownership = __webpack_require__(5447);
// EXTERNAL MODULE: ./src/model/managed-fields.js
var managed_fields = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/plan/managers.js
var managers = __webpack_require__(6758);
// EXTERNAL MODULE: ./src/projects/helm/labels.js
var helm_labels = __webpack_require__(7667);
// EXTERNAL MODULE: ./src/rollout/conflicts.js
var conflicts = __webpack_require__(7791);
// EXTERNAL MODULE: ./src/rollout/execute/suspend.js
var suspend = __webpack_require__(9036);
// EXTERNAL MODULE: ./src/rollout/outcome.js
var rollout_outcome = __webpack_require__(364);
// EXTERNAL MODULE: ./src/rollout/reads.js
var reads = __webpack_require__(4393);
// EXTERNAL MODULE: ./src/rollout/timing.js
var timing = __webpack_require__(552);
// EXTERNAL MODULE: ./src/model/field.js
var model_field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/generated.js
var generated = __webpack_require__(2457);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
// EXTERNAL MODULE: ./src/plan/candidates.js + 1 modules
var candidates = __webpack_require__(4473);
// EXTERNAL MODULE: ./src/rollout/release/neighbours.js
var release_neighbours = __webpack_require__(6872);
// EXTERNAL MODULE: ./src/rollout/chart/items.js
var chart_items = __webpack_require__(3251);
;// CONCATENATED MODULE: ./src/rollout/chart/data.js
// Keeps Helm from deleting what our rules on data would keep.














async function findLive(session, items) {
    const lives = await Promise.all(items.map(({ type, object })=>(0,reads/* readLive */.p9)(session, type, object.metadata)));
    return items.flatMap(({ type }, index)=>lives[index] ? [
            {
                type,
                object: lives[index]
            }
        ] : []);
}
/** Helm deletes by name, whoever has the object by now. */ function takenOver({ options, namespace }, live) {
    const owner = (0,helm_annotations/* helmReleaseOf */.n_)(live);
    if (owner && (owner.name !== options.release || owner.namespace !== namespace)) return {
        reason: `it now belongs to the Helm release \`${owner.name}\``
    };
    return (0,managed_fields/* ourEntry */.bw)(live) && !(0,managers/* laterDeployerOf */._w)(live) ? {
        reason: 'manifests have deployed it since'
    } : undefined;
}
/** What becomes of the objects that `staying` lacks. One that is merely in use goes, as it always does with Helm. */ async function judgeDropped(session, earlier, staying) {
    const wanted = new Set(staying.map(model_object/* idOf */.TH));
    const found = await findLive(session, earlier.filter(({ object })=>!wanted.has((0,model_object/* idOf */.TH)(object))));
    const objects = (0,plan_item/* objectsOf */.iZ)(found);
    const neighbours = await (0,release_neighbours/* readNeighbours */.b)(session, objects, staying);
    const { kept } = (0,candidates/* judgeCandidates */.m)(objects, neighbours);
    const reasonToKeep = async (object)=>{
        const reason = kept.get(object);
        const asked = (0,prune/* askedToKeep */.NB)(object);
        if (reason?.until === 'annotated') return reason;
        if (asked) return {
            reason: asked
        };
        if (neighbours.unreadable.includes(group_kinds/* CLAIM */.tx) && (0,generated/* generatedKeysOf */.Jp)(object).length > 0 && !(0,prune/* askedToGo */.K4)(object)) return {
            reason: 'claims could not be listed, and the data in one may need its password',
            until: 'annotated'
        };
        const going = objects.filter((each)=>!kept.has(each));
        const obstacle = (0,containers/* isContainer */.u_)(object) && await (0,containers/* obstacleIn */.$6)(session, object, {
            staying,
            going
        });
        return obstacle ? {
            reason: obstacle
        } : takenOver(session, object);
    };
    const reasons = await Promise.all(objects.map(reasonToKeep));
    return {
        going: found.filter((_, index)=>!reasons[index]),
        kept: found.flatMap((each, index)=>reasons[index] ? [
                {
                    ...each,
                    ...reasons[index]
                }
            ] : []),
        forgotten: []
    };
}
const SIZE = [
    'spec',
    'resources',
    'requests',
    'storage'
];
/** Whether the server refuses the claim, which asks for another size than it has. */ function hasGrown({ object, live, refusal }) {
    return (0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CLAIM */.tx && Boolean(live && refusal) && (0,model_field/* valueAt */.fK)(live, SIZE) !== (0,model_field/* valueAt */.fK)(object, SIZE);
}
/** A claim cannot shrink, so a revision that is to return must ask for the size that it has now. */ function withLiveSizes(release, grown) {
    const resize = (document)=>{
        const [own] = document.includes(group_kinds/* CLAIM */.tx) ? (0,plan_item/* objectsOf */.iZ)((0,chart_items/* manifestsIn */.IK)(document)) : [];
        const claim = grown.find(({ object })=>own?.kind === group_kinds/* CLAIM */.tx && own.metadata.name === object.metadata.name);
        if (!claim) return document;
        return document.replace(/(?<=[\s{,]"?storage"?:\s*["']?)\d[\w.]*/, (0,model_field/* valueAt */.fK)(claim.live, SIZE));
    };
    return {
        ...release,
        manifest: release.manifest?.split(/^(?=---\n)/m).map(resize).join('')
    };
}
/** An upgrade and a rollback heed this mark on the live object. One that is annotated to go loses it. */ async function markKept({ cluster, signal }, { kept, going }) {
    const mark = ({ type, object }, policy)=>{
        const body = {
            metadata: {
                annotations: {
                    [helm_annotations/* RESOURCE_POLICY */.O8]: policy
                }
            }
        };
        return cluster.patch(type, object.metadata, {
            format: 'merge',
            body
        }, {
            signal
        }).catch(reads/* unlessGone */.Wi);
    };
    await Promise.all([
        ...kept.filter(({ object })=>!(0,helm_annotations/* helmKeeps */.Dh)(object)).map((each)=>mark(each, 'keep')),
        ...going.filter(({ object })=>(0,helm_annotations/* helmKeeps */.Dh)(object)).map((each)=>mark(each, null))
    ]);
}

// EXTERNAL MODULE: ./src/model/pods.js
var pods = __webpack_require__(7490);
// EXTERNAL MODULE: ./src/model/words.js
var words = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/plan/jobs.js
var jobs = __webpack_require__(8574);
// EXTERNAL MODULE: ./src/plan/links.js
var links = __webpack_require__(2777);
// EXTERNAL MODULE: ./src/rollout/await/subject.js
var await_subject = __webpack_require__(4065);
// EXTERNAL MODULE: ./src/rollout/prepare/notices.js
var notices = __webpack_require__(1609);
// EXTERNAL MODULE: ./src/rollout/chart/revisions.js
var chart_revisions = __webpack_require__(1477);
;// CONCATENATED MODULE: ./src/rollout/chart/hooks.js
// What must be decided, checked or cleared so that Helm can run a chart's hooks.




















/** Whether its pods use the hook, or have an init container that names it or waits for a migration that it is. */ function waitsFor(workload, hook) {
    const { name } = hook.metadata;
    const starters = (0,pods/* podSpecsOf */.pO)(workload).flatMap(({ spec })=>(0,model_field/* itemsOf */.S3)(spec.initContainers));
    const isAwaitedBy = ({ name: own, command, args })=>[
            command,
            args
        ].join().split(/[^\w.-]+/).includes(name) || /(wait|check).*migrat/.test(own) && name.includes('migrat');
    return (0,links/* usedBy */.XP)(workload).map(model_object/* idOf */.TH).includes((0,model_object/* idOf */.TH)(hook)) || (0,model_object/* isJob */.o5)(hook) && starters.some(isAwaitedBy);
}
/**
 * We do the waiting, so Helm's `--wait` is only for a hook that should follow ready pods. Helm would wait for ever for
 * a claim that nothing mounts, a paused Deployment, pods that wait for the hook, or what we are told not to await.
 */ function shouldWait({ ordinary, hooks, action }) {
    const after = (0,chart_items/* hooksFor */.U6)(hooks, action, [
        'post'
    ]);
    if (!after.some(chart_items/* isTask */.Id) || after.some(({ settings })=>settings.phase !== undefined)) return false;
    if (after.some((hook)=>ordinary.some((item)=>waitsFor(item.object, hook.object)))) return false;
    const users = ordinary.filter(({ object })=>object.kind !== 'CronJob');
    const mounted = new Set(users.flatMap(({ object })=>(0,links/* linkedAs */.UZ)(object, 'claim')).map(model_object/* idOf */.TH));
    const isIdleClaim = ({ object, live })=>(0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CLAIM */.tx && !mounted.has((0,model_object/* idOf */.TH)(object)) && (0,model_field/* valueAt */.fK)(live, [
            'status',
            'phase'
        ]) !== 'Bound';
    return !ordinary.some((item)=>!item.settings.wait || isIdleClaim(item) || (0,model_field/* valueAt */.fK)(item.object, [
            'spec',
            'paused'
        ]));
}
/** Without a name, Helm can neither delete a hook nor apply it on the server. */ function assertNamed(hooks, isServerSide) {
    const needsName = (hook)=>isServerSide || (0,helm_annotations/* isDeletedOn */.zq)(hook, 'before-hook-creation') || (0,helm_annotations/* isDeletedOn */.zq)(hook, 'hook-succeeded');
    const causes = hooks.filter(({ object, isNameless })=>isNameless && needsName(object)).map((hook)=>({
            code: 'invalid-chart',
            title: 'Helm cannot manage a hook that has only a `generateName`.',
            remedy: 'Give it a `name`. For a new one in each revision, end it in `{{ .Release.Revision }}`.',
            location: hook.locate([
                'metadata',
                'generateName'
            ])
        }));
    if (causes.length > 0) throw new model_fault/* Fault */.vC(causes);
}
/** A pre hook runs before Helm creates the ordinary objects. */ function warnOfEarlyHooks({ journal }, first, ordinary) {
    const later = new Set((0,plan_item/* idsOf */.UX)(ordinary.filter(({ live })=>!live))).difference(new Set((0,plan_item/* idsOf */.UX)(first)));
    for (const { object, locate } of first.filter(chart_items/* isTask */.Id)){
        const names = (0,links/* usedBy */.XP)(object).flatMap((ref)=>later.has((0,model_object/* idOf */.TH)(ref)) ? [
                (0,model_object/* displayName */.QC)(ref)
            ] : []);
        const text = `It uses ${(0,words/* listSome */.XT)([
            ...new Set(names)
        ])}, which Helm creates only after this hook. Make that a hook too, with a lower weight.`;
        if (names.length > 0) journal.warn(text, object, locate([]));
    }
}
/** After an install that Helm did not finish, it upgrades, and so never runs an install hook again. */ function warnOfMissedHooks({ cluster, journal }, hooks, revisions) {
    const first = revisions.at(-1);
    if (first?.number !== 1 || !(0,storage/* baseOf */.bx)(revisions) || revisions.some((each)=>(0,helm_labels/* isGood */.Kg)(each, cluster.now()))) return;
    if ([
        'Install complete',
        chart_revisions/* FAILED_AFTERWARDS */.qy
    ].includes((0,storage/* contentOf */.$E)(first).info.description ?? '')) return;
    const due = (0,chart_items/* hooksFor */.U6)(hooks, 'upgrade');
    for (const { object, locate } of (0,chart_items/* hooksFor */.U6)(hooks, 'install').filter((hook)=>(0,chart_items/* isTask */.Id)(hook) && !due.includes(hook))){
        const text = 'This install hook may never have succeeded: the install failed, and Helm now upgrades. To run it, use `command: delete` and deploy again, or make it an upgrade hook too.';
        journal.warn(text, object, locate([]));
    }
}
/** Where we stopped Helm, it could not follow the hooks' delete policies. The hooks would then block this run. */ async function clearLeftHooks(session, hooks, revisions) {
    const { cluster, signal, journal } = session;
    if (!revisions.some((each)=>(0,helm_labels/* deadlineOf */.G0)(each) !== undefined && !(0,helm_labels/* isGood */.Kg)(each, cluster.now()))) return;
    const left = hooks.filter(({ object, live })=>live && !(0,helm_annotations/* isDeletedOn */.zq)(object, 'before-hook-creation'));
    const { going } = await judgeDropped(session, left, []);
    const isRunning = async (live)=>(0,model_object/* isJob */.o5)(live) ? (0,jobs/* isAtWork */.pG)(live, await (0,reads/* podsOfJob */.F3)(session, live), true) : live.kind === 'Pod' && live.status?.phase === 'Running';
    await Promise.all(going.map(async ({ type, object })=>{
        journal.activity = ()=>`waiting for the hook ${object.metadata.name} of an earlier run to end`;
        await (0,timing/* pollUntil */.P)(async ()=>{
            const live = await (0,reads/* readLive */.p9)(session, type, object.metadata);
            if (live?.metadata.uid !== object.metadata.uid) return true;
            if (live && !await isRunning(live)) await cluster.remove(type, object.metadata, {
                signal
            });
            return false;
        }, signal);
        journal.say(`${journal.nameOf(object)} deleted: an earlier run left this hook behind`);
    }));
}
function warnOfUnreachedHooks({ journal }, { hooks, action }, { waited }) {
    const stuck = waited?.roots.find((subject)=>!(0,await_subject/* isDone */.$L)(subject) && !hooks.some(({ object })=>(0,model_object/* idOf */.TH)(object) === (0,model_object/* idOf */.TH)(subject.object)));
    const unreached = (0,chart_items/* hooksFor */.U6)(hooks, action, [
        'post'
    ]).filter(chart_items/* isTask */.Id);
    if (!stuck?.awaited.isFollowed) return;
    for (const { object, locate } of unreached)journal.warn((0,notices/* unreachedHookText */.uk)(stuck.object), object, locate([]));
}

;// CONCATENATED MODULE: ./src/rollout/chart/change.js
// What an install, an upgrade and a rollback have in common: Helm makes a new revision, and we judge it.














/** For the last note on a revision, which may come after the deadline. */ function closing(session) {
    return {
        ...session,
        signal: (0,timing/* budget */.g)(session.host.cancelled.aborted ? 1500 : 10_000)
    };
}
function flagsFor(session, [latest], { major, waits, isServerSide }) {
    return [
        // Helm 4's own wait misjudges some custom resources.
        ...waits ? [
            major > 3 ? '--wait=legacy' : '--wait'
        ] : [],
        // The chart wins over an edit by hand, as it does in Helm 3.
        ...major > 3 && isServerSide ? [
            '--force-conflicts'
        ] : [],
        // Ten failures must not take the way back.
        ...latest && !(0,helm_labels/* isGood */.Kg)(latest, session.cluster.now()) ? [
            '--history-max=0'
        ] : []
    ];
}
/** A field that `manifests` once applied would stay for ever, though the chart drops it. So Helm gets our fields. */ async function handOver(session, { type, object, live }) {
    const give = async (now)=>{
        const all = now ? (0,managers/* managersOf */.iC)(now) : [];
        if (!now || !all.some(managed_fields/* isOurs */.MU)) return;
        const merged = all.filter((entry)=>(0,managed_fields/* isOurs */.MU)(entry) || entry.manager === 'helm' && entry.operation === 'Apply');
        const entry = {
            ...merged[0],
            manager: 'helm',
            fieldsV1: (0,managed_fields/* union */.KC)(...merged.map(managed_fields/* fieldsOf */.Pf))
        };
        const managedFields = [
            entry,
            ...all.filter((each)=>!merged.includes(each))
        ];
        const body = {
            metadata: {
                resourceVersion: now.metadata.resourceVersion,
                managedFields
            }
        };
        await session.cluster.patch(type, now.metadata, {
            format: 'merge',
            body
        }, {
            signal: session.signal
        });
    };
    await (0,conflicts/* retryOnConflict */.S)(live, give, ()=>(0,reads/* readLive */.p9)(session, type, object.metadata));
}
/** The writes that must come before Helm's. */ async function makeWay(session, run, revisions) {
    await Promise.all([
        markKept(session, run.removal),
        clearLeftHooks(session, run.hooks, revisions),
        ...run.ordinary.map((item)=>handOver(session, item))
    ]);
}
/** Whether Helm was seen to get past its pre hooks: it changed a workload, or started a hook that only comes last. */ function hasWritten({ applied }) {
    return applied.values().some(({ item: { object, live }, reply })=>{
        const events = (0,helm_annotations/* hookEventsOf */.AI)(object);
        if (events.length > 0) return events.every((event)=>!event.startsWith('pre-'));
        return reply?.metadata.generation !== live?.metadata.generation;
    });
}
/** Runs the plan, and notes its verdict on the revision. */ async function runChange(session, executor, plan, lock) {
    const { journal } = session;
    const execution = await executor.run(plan);
    const { outcome, state } = execution;
    // A cluster that could not be observed says nothing about the release.
    const result = (0,rollout_outcome/* couldNotObserve */.bz)(outcome) ? 'cancelled' : outcome.result;
    await (0,chart_revisions/* closeRevision */.O9)(closing(session), lock, result, hasWritten(state)).catch((error)=>{
        const [cause] = (0,rollout_outcome/* causesOfError */.Uq)(error);
        journal.warn(`The verdict could not be noted on revision ${lock.number}. ${cause?.title} ${cause?.remedy}`);
    });
    if (state.waited && outcome.result !== 'succeeded' && outcome.result !== 'paused') {
        // Only a hook may be suspended: Helm would never run another Job again.
        const subjects = state.waited.subjects.filter(({ object })=>(0,helm_annotations/* hookEventsOf */.AI)(object).length > 0);
        await (0,suspend/* suspendAbandonedJobs */.D)(session, {
            ...state.waited,
            subjects
        });
    }
    return execution;
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./src/cluster/abort.js
var abort = __webpack_require__(4093);
// EXTERNAL MODULE: ./src/diagnosis/rights.js
var rights = __webpack_require__(3493);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
;// CONCATENATED MODULE: ./src/rollout/chart/files.js
// The files in which Helm gets credentials and values, so that its arguments show none.



/** After stdin, stdout and stderr. */ const FIRST_INHERITED = 3;
class PrivateFiles {
    folder;
    /** For Helm to inherit. */ descriptors = [];
    /** What to call each file in a message. */ names = new Map();
    constructor({ env }){
        this.folder = external_node_fs_default().mkdtempSync(external_node_path_default().join(env.RUNNER_TEMP || external_node_os_default().tmpdir(), 'rollout-gate-helm-'));
    }
    /** Returns the path for Helm. On Linux the file has no name, so not even a kill leaves it behind. */ add(name, text) {
        let file = external_node_path_default().join(this.folder, String(this.names.size));
        external_node_fs_default().writeFileSync(file, text, {
            mode: 0o600
        });
        if (process.platform === 'linux') {
            this.descriptors.push(external_node_fs_default().openSync(file, 'r'));
            external_node_fs_default().unlinkSync(file);
            file = `/dev/fd/${FIRST_INHERITED + this.descriptors.length - 1}`;
        }
        this.names.set(file, name);
        return file;
    }
    close() {
        for (const descriptor of this.descriptors.splice(0))external_node_fs_default().closeSync(descriptor);
        external_node_fs_default().rmSync(this.folder, {
            recursive: true,
            force: true
        });
    }
}

// EXTERNAL MODULE: ./src/cluster/access/kubeconfig.js
var access_kubeconfig = __webpack_require__(6651);
;// CONCATENATED MODULE: ./src/rollout/chart/kubeconfig.js
// Gives Helm the cluster and the user that we have.




const FILE_FIELDS = [
    'certificate-authority',
    'client-certificate',
    'client-key',
    'tokenFile'
];
/** Helm would look for a relative path beside our copy. */ function withAbsolutePaths({ fields, folder }) {
    const resolved = {
        ...fields
    };
    for (const name of FILE_FIELDS){
        if (typeof fields[name] === 'string' && fields[name]) resolved[name] = external_node_path_default().resolve(folder, fields[name]);
    }
    const { exec } = fields;
    if ((0,model_field/* isRecord */.u4)(exec) && typeof exec.command === 'string' && /[\\/]/.test(exec.command)) resolved.exec = {
        ...exec,
        command: external_node_path_default().resolve(folder, exec.command)
    };
    return resolved;
}
function helmEnvironment({ options, host, cluster, namespace }, files) {
    // Each of these would send Helm to another cluster than the one that we judge, or make it print Secrets.
    const inherited = Object.entries(host.env).filter(([name])=>!/^HELM_(KUBE|DEBUG$)/.test(name));
    const env = {
        ...Object.fromEntries(inherited),
        HELM_KUBECONTEXT: cluster.context,
        HELM_NAMESPACE: namespace
    };
    if (options.kubeconfig.toLowerCase() === 'auto') return env;
    const chosen = (0,access_kubeconfig/* readKubeconfig */.UU)({
        ...options,
        env: host.env
    });
    const name = chosen.context;
    const kubeconfig = {
        apiVersion: 'v1',
        kind: 'Config',
        contexts: [
            {
                name,
                context: {
                    cluster: name,
                    user: name
                }
            }
        ],
        clusters: [
            {
                name,
                cluster: withAbsolutePaths(chosen.cluster)
            }
        ],
        users: [
            {
                name,
                user: withAbsolutePaths(chosen.user)
            }
        ]
    };
    return {
        ...env,
        KUBECONFIG: files.add('kubeconfig', JSON.stringify(kubeconfig))
    };
}

;// CONCATENATED MODULE: ./src/rollout/chart/helm.js
// Runs the runner's own Helm.







/** Helm needs a moment to mark its revision as failed. A cancelled run has little time. */ const STOP_MS = 800;
const LONGEST_MESSAGE = 2000;
const INSTALL = 'Install Helm 4, or 3.13 or later, in an earlier step, as with `azure/setup-helm`.';
/** Its message is Helm's own, masked. */ class HelmError extends Error {
    /** `cause` says what failed, unless a missing right explains it. */ toFault(cause) {
        return new model_fault/* Fault */.vC((0,rights/* missingRight */.d)(this.message) ?? {
            ...cause,
            detail: this.message.slice(0, LONGEST_MESSAGE)
        });
    }
}
/** For `catch`. */ function failAs(cause) {
    return (error)=>{
        throw error instanceof HelmError ? error.toFault(cause) : error;
    };
}
class Helm {
    session;
    files;
    env;
    major;
    constructor(session){
        this.session = session;
        this.files = new PrivateFiles(session.host);
    }
    /** Helm's last error, with the files under the names that the user knows. */ errorOf(stderr) {
        const start = Math.max(stderr.search(/^Error: /m), 0);
        let message = stderr.slice(start).replace(/^Error: ((INSTALLATION|UPGRADE) FAILED: )?/, '');
        for (const [file, name] of [
            ...this.files.names
        ].reverse())message = message.replaceAll(file, ()=>name);
        // A refused patch is quoted whole, with any values of a Secret.
        message = message.replace(/patch: Invalid value: ".*":/, 'patch: Invalid value:').replace(/\s*Use --debug.*/, '');
        return new HelmError(this.session.masker.mask(message, 'cluster').trim());
    }
    /** Resolves to its output. When the signal aborts, Helm is stopped before this rejects. */ async run(args, signal = this.session.signal, env = {}) {
        signal.throwIfAborted();
        this.env ??= helmEnvironment(this.session, this.files);
        const child = (0,external_node_child_process_.spawn)('helm', args, {
            cwd: this.session.host.workspace,
            env: {
                ...this.env,
                ...env
            },
            stdio: [
                'ignore',
                'pipe',
                'pipe',
                ...this.files.descriptors
            ]
        });
        const output = Promise.all([
            child.stdout,
            child.stderr
        ].map((stream)=>(0,consumers_.text)(stream).catch(()=>'')));
        const unlisten = (0,abort/* onAbort */.u7)(signal, ()=>{
            child.kill('SIGTERM');
            setTimeout(()=>child.kill('SIGKILL'), STOP_MS).unref();
        });
        const code = await new Promise((resolve, reject)=>{
            child.on('exit', resolve).on('error', ({ code: reason })=>{
                const why = reason === 'ENOENT' ? 'is not on the `PATH`' : `cannot be started (${reason})`;
                reject((0,model_fault/* badInput */.AN)(`This needs \`helm\`, which ${why}.`, INSTALL));
            });
        }).finally(unlisten);
        if (code !== 0) signal.throwIfAborted();
        const [stdout = '', stderr = ''] = await output;
        if (code === 0) return stdout;
        throw this.errorOf(stderr || `Helm ended with ${child.signalCode ?? code}.`);
    }
    async readVersion() {
        const version = await this.run([
            'version',
            '--template',
            '{{.Version}}'
        ]).catch(failAs({
            code: 'invalid-input',
            title: '`helm version` failed.',
            remedy: INSTALL
        }));
        const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
        if (major > 3 || major === 3 && minor >= 13) return major;
        throw (0,model_fault/* badInput */.AN)(`Helm \`${version.trim()}\` is too old.`, INSTALL);
    }
    /** Throws a Fault if Helm is missing or too old. */ majorVersion() {
        return this.major ??= this.readVersion();
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/diagnosis/complaints.js
var complaints = __webpack_require__(5848);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/plan/classify.js
var classify = __webpack_require__(6420);
// EXTERNAL MODULE: ./src/plan/cures.js
var plan_cures = __webpack_require__(2578);
// EXTERNAL MODULE: ./src/rollout/load/unknown.js
var unknown = __webpack_require__(2355);
// EXTERNAL MODULE: ./src/rollout/prepare/deferred.js
var deferred = __webpack_require__(3869);
// EXTERNAL MODULE: ./src/rollout/prepare/dry-run.js + 2 modules
var dry_run = __webpack_require__(4475);
;// CONCATENATED MODULE: ./src/rollout/chart/preview.js
// What each object would become when Helm writes it.


















/** Helm removes the fields that its last manifest had. Our dry run does so too, if they appear to be ours. */ function asIfOurs(live, earlier) {
    const all = (0,managers/* managersOf */.iC)(live);
    const fieldsV1 = (0,managed_fields/* union */.KC)((0,managed_fields/* presentIn */.Tk)((0,managed_fields/* union */.KC)(...all.map(managed_fields/* fieldsOf */.Pf)), earlier), ...all.filter(managed_fields/* isOurs */.MU).map(managed_fields/* fieldsOf */.Pf));
    const ours = {
        manager: annotations/* FIELD_MANAGER */.vy,
        operation: 'Apply',
        apiVersion: live.apiVersion,
        fieldsV1
    };
    return {
        ...live,
        metadata: {
            ...live.metadata,
            managedFields: [
                ours,
                ...all.filter((entry)=>!(0,managed_fields/* isOurs */.MU)(entry))
            ]
        }
    };
}
/** Helm replaces no Job or Pod, so for those the first reply is the last word. */ function asReplied(live, reply) {
    const [preview, refusal] = reply instanceof api/* ApiError */.hD ? [
        undefined,
        reply.status
    ] : [
        reply,
        undefined
    ];
    return {
        live,
        preview,
        refusal,
        replaces: false,
        overrules: false
    };
}
async function preview(session, item, earlier, isRetry = false) {
    const [live, early] = await Promise.all([
        (0,reads/* readLive */.p9)(session, item.type, item.object.metadata),
        (0,dry_run/* applyDry */.oH)(session, item)
    ]);
    const disguised = live && asIfOurs(live, earlier);
    const tried = (0,chart_items/* isTask */.Id)(item) ? asReplied(disguised, early) : await (0,dry_run/* dryRun */.PA)(session, item, disguised, early);
    const classified = (0,classify/* classify */.L8)(item.object, tried);
    // What a controller wrote between the two replies would pass for a change.
    const isTorn = tried.preview && live?.metadata.resourceVersion !== tried.preview.metadata.resourceVersion;
    if (classified.change === 'changed' && isTorn && !isRetry) return preview(session, item, earlier, true);
    // Without a dry run, the two manifests are all that tells.
    const isSame = !tried.preview && live && (0,external_node_util_.isDeepStrictEqual)(earlier, item.object);
    return {
        ...item,
        unamended: item.object,
        ...tried,
        live,
        ...classified,
        ...isSame && {
            change: 'unchanged',
            diff: undefined
        }
    };
}
/** `earlier` are the objects of the revision that Helm compares with. */ function previewOrdinary(session, items, earlier) {
    const release = {
        name: session.options.release ?? '',
        namespace: session.namespace
    };
    const before = new Map(earlier.map(({ object })=>[
            (0,model_object/* idOf */.TH)(object),
            (0,helm_annotations/* withHelmMarks */.Lb)(object, release)
        ]));
    return Promise.all(items.map((item)=>preview(session, {
            ...item,
            object: (0,helm_annotations/* withHelmMarks */.Lb)(item.object, release)
        }, before.get((0,model_object/* idOf */.TH)(item.object)))));
}
function asCreated(item, live) {
    const untried = {
        live,
        preview: undefined,
        refusal: undefined,
        replaces: live !== undefined,
        overrules: false
    };
    return {
        ...item,
        unamended: item.object,
        ...untried,
        change: 'created',
        diff: undefined,
        needsWrite: true
    };
}
/** A hook is created anew each time. Its `live` is what an earlier run has left. */ function previewHooks(session, hooks) {
    return Promise.all(hooks.map(async (item)=>{
        const live = await (0,api/* orRefusal */.kr)((0,reads/* readLive */.p9)(session, item.type, item.object.metadata));
        return asCreated(item, live instanceof api/* ApiError */.hD ? undefined : live);
    }));
}
/** Throws one Fault for the refusals that Helm is certain to meet too, and warns of the others. */ async function assertAccepted(session, items, doubts) {
    const cures = (0,deferred/* curesOf */.QV)(items);
    const refused = items.filter((item)=>item.refusal && !cures.has(item) && !(0,plan_cures/* missingNamespace */.an)(item.refusal));
    const judged = await Promise.all(refused.map(async (item)=>{
        const error = new api/* ApiError */.hD(item.refusal);
        if ((0,unknown/* excuseUnknown */.yv)(session, item, error.status)) return [];
        const fault = await (0,dry_run/* faultOf */.Kl)(session, item, error);
        if (!(fault instanceof model_fault/* Fault */.vC)) throw fault;
        const isOnlyOurs = !doubts.isServerSide && ((0,complaints/* isSchemaError */.c9)(error.status) || item.change === 'unchanged' || (0,rights/* missingRight */.d)(error.message));
        if (!doubts.isUncertain && !isOnlyOurs && !error.message.includes('failed calling webhook')) return fault.causes;
        for (const { title, location } of fault.causes)session.journal.warn(`Its dry run failed. ${title}`, item.object, location);
        return [];
    }));
    const causes = (0,grouping/* distinctBy */.e)(judged.flat(), (cause)=>JSON.stringify(cause));
    if (causes.length > 0) throw new model_fault/* Fault */.vC(causes);
}

// EXTERNAL MODULE: ./src/health/rules.js + 9 modules
var rules = __webpack_require__(9346);
;// CONCATENATED MODULE: ./src/rollout/chart/follow.js
// Finds out which objects Helm has written, while it is still at work.


/** A watch that fails only delays a verdict: everything is read again once Helm has ended. */ function watchQuietly({ cluster, signal }, type, scope, onSeen) {
    const ignore = ()=>undefined;
    const onList = (items)=>items.forEach((object)=>onSeen(object, false));
    cluster.watch(type, scope, {
        onList,
        onChange: onSeen,
        onRefused: ignore,
        onFailed: ignore,
        onStale: ignore
    }, signal);
}
/** Calls `onWritten` once for each new object, and for each old one when its turn has come. */ function followWrites(session, { tasks, first, ordinary, since }, onWritten) {
    const told = new Set();
    const tell = (item, live)=>{
        if (told.size < told.add(live.metadata.uid).size) onWritten(item, live);
    };
    const watch = ({ type, object, isNameless }, onSeen)=>{
        const { namespace, name } = object.metadata;
        watchQuietly(session, type, {
            namespace,
            fieldSelector: isNameless ? undefined : `metadata.name=${name}`
        }, onSeen);
    };
    // An unchanged workload may be broken until a hook has run, so it is judged only afterwards.
    const unfinished = new Set(first.map(({ object })=>(0,model_object/* idOf */.TH)(object)));
    const unchanged = new Map();
    const tellUnchanged = ()=>{
        if (unfinished.size === 0) for (const [item, live] of unchanged)tell(item, live);
    };
    for (const item of tasks){
        watch(item, (live, isDeleted)=>{
            const { metadata } = item.object;
            const { name, generateName, uid, creationTimestamp = '' } = live.metadata;
            const isGenerated = generateName === metadata.generateName && Date.parse(creationTimestamp) > since - 1000;
            if (item.isNameless ? !isGenerated : uid === item.live?.metadata.uid) return;
            tell(item.isNameless ? {
                ...item,
                object: {
                    ...item.object,
                    metadata: {
                        ...metadata,
                        name
                    }
                }
            } : item, live);
            if (isDeleted || (0,model_object/* isTrue */.Hn)(live, 'Complete') || (0,pods/* hasEnded */.hY)(live)) unfinished.delete((0,model_object/* idOf */.TH)(item.object));
            tellUnchanged();
        });
    }
    for (const item of ordinary){
        watch(item, (live, isDeleted)=>{
            if (isDeleted || (0,model_object/* isDeleting */.p8)(live)) return;
            const before = item.live?.metadata;
            const isWritten = live.metadata.uid !== before?.uid || live.metadata.generation !== before?.generation;
            if (item.change === 'unchanged' || before && before.generation === undefined) unchanged.set(item, live);
            else if (isWritten) {
                unfinished.clear();
                tell(item, live);
            }
            tellUnchanged();
        });
    }
}

;// CONCATENATED MODULE: ./src/rollout/chart/step.js
// The step of a plan in which Helm runs.












/** Helm sees a failed hook when we do, and then needs a moment to follow its delete policy. */ const AFTER_FAILED_HOOK_MS = 10_000;
/** Our deadline must pass before Helm's, since we can say more. */ const TIMEOUT_MARGIN_MS = 15_000;
/** Helm renders again, and a template may name an object at random. */ async function asStored(session, run, stored) {
    const textOf = (release)=>[
            release?.manifest,
            ...(release?.hooks ?? []).map(({ manifest })=>manifest)
        ].join();
    if (textOf(stored) === textOf(run.release)) return run;
    const { ordinary, hooks } = await (0,chart_items/* itemsOfRelease */.b0)(session, stored, run.locator);
    const matched = (items, foreseen)=>{
        const byId = new Map(foreseen.map((item)=>[
                (0,model_object/* idOf */.TH)(item.object),
                item
            ]));
        return items.map((item)=>byId.get((0,model_object/* idOf */.TH)(item.object)) ?? asCreated(item));
    };
    return {
        ordinary: matched(ordinary, run.ordinary),
        hooks: matched((0,chart_items/* hooksFor */.U6)(hooks, run.action), run.hooks)
    };
}
/** Notes each object as it is now that Helm has ended, and returns those that exist. */ async function noteWritten(session, state, items) {
    const { journal } = session;
    const replies = await Promise.all(items.map(({ type, object })=>(0,reads/* readLive */.p9)(session, type, object.metadata)));
    return items.filter((item, index)=>{
        const reply = replies[index];
        if (!reply) return void journal.warn('It was gone by the time Helm had ended.', item.object);
        state.applied.set(item, {
            item,
            reply
        });
        if (item.change !== 'unchanged') journal.say(`${journal.nameOf(item.object)} ${item.change}`);
        return true;
    });
}
function helmStep(title, run) {
    const { helm, action, lock, removal } = run;
    const start = (outer, state, follow)=>{
        const over = new AbortController();
        const session = {
            ...outer,
            signal: AbortSignal.any([
                outer.signal,
                over.signal
            ])
        };
        const { journal, options } = session;
        journal.activity = ()=>`waiting for Helm to finish its ${action}`;
        const since = session.cluster.now();
        let actual;
        const begin = async (stored)=>{
            const { ordinary, hooks } = stored ? await asStored(session, run, stored) : run;
            journal.changed ||= hooks.length + removal.going.length > 0 || ordinary.some(({ change })=>change !== 'unchanged');
            const tasks = hooks.filter(chart_items/* isTask */.Id);
            state.items = [
                ...ordinary,
                ...tasks
            ];
            const awaited = ordinary.filter(({ object, rule })=>run.waits && (0,model_object/* isBuiltIn */.qi)(object) && rule !== rules/* STATELESS */.xX);
            const first = (0,chart_items/* hooksFor */.U6)(tasks, action, [
                'pre'
            ]);
            followWrites(session, {
                tasks,
                first,
                ordinary: awaited,
                since
            }, (item, reply)=>{
                state.applied.set(item, {
                    item,
                    reply
                });
                follow(item);
            });
            return {
                ordinary,
                hooks
            };
        };
        const followRevision = async (own)=>{
            const scope = {
                namespace: session.namespace,
                labelSelector: (0,chart_revisions/* lockSelector */.h1)(session, own)
            };
            watchQuietly(session, await (0,chart_revisions/* storageType */.O$)(session), scope, (stored)=>{
                const revision = (0,storage/* revisionOf */.DT)(stored);
                if (revision.number >= own.number) void (actual ??= begin((0,storage/* contentOf */.$E)(revision))).catch(()=>undefined);
            });
        };
        const runHelm = async ()=>{
            if (lock) await followRevision(lock);
            else actual = begin();
            const timeout = `--timeout=${Math.ceil((options.timeout + TIMEOUT_MARGIN_MS) / 1000)}s`;
            await helm.run([
                ...run.args,
                timeout
            ], session.signal).catch(failAs({
                code: 'helm-failed',
                title: `Helm's ${action} failed.`,
                remedy: "Correct what Helm's message names."
            }));
            const revision = lock && !actual ? await (0,chart_revisions/* ownRevision */.kO)(session, lock) : undefined;
            const { ordinary } = await (actual ??= begin(revision && (0,storage/* contentOf */.$E)(revision)));
            // Helm has forgotten what it kept, so no annotation will let that go.
            state.removals.push({
                ...removal,
                kept: removal.kept.map((each)=>({
                        ...each,
                        until: undefined
                    }))
            });
            for (const { object } of removal.going)journal.say(`${journal.nameOf(object)} deleted`);
            return noteWritten(session, state, ordinary);
        };
        const ended = runHelm().finally(()=>over.abort());
        const settled = Promise.allSettled([
            ended
        ]);
        const stop = async ()=>{
            const hasFailedTask = state.waited?.roots.some(({ object, health })=>health.state === 'failed' && (0,helm_annotations/* hookEventsOf */.AI)(object).length > 0);
            if (hasFailedTask) await (0,abort/* sleep */.yy)(AFTER_FAILED_HOOK_MS, session.signal).catch(()=>undefined);
            over.abort();
            await settled;
        };
        return {
            ended,
            stop
        };
    };
    return {
        type: 'program',
        title,
        start,
        unsticks: action === 'rollback',
        passesPause: action === 'rollback'
    };
}

// EXTERNAL MODULE: ./src/manifests/files.js
var files = __webpack_require__(9032);
// EXTERNAL MODULE: ./src/manifests/limits.js
var limits = __webpack_require__(1755);
// EXTERNAL MODULE: ./src/manifests/references.js
var references = __webpack_require__(4201);
// EXTERNAL MODULE: ./src/manifests/text.js
var manifests_text = __webpack_require__(2240);
// EXTERNAL MODULE: ./src/plan/env-fields.js
var env_fields = __webpack_require__(157);
// EXTERNAL MODULE: ./src/rollout/load/variables.js + 4 modules
var variables = __webpack_require__(6701);
// EXTERNAL MODULE: ./src/manifests/document.js
var manifests_document = __webpack_require__(9262);
// EXTERNAL MODULE: ./src/manifests/split.js
var split = __webpack_require__(7915);
;// CONCATENATED MODULE: ./src/rollout/chart/locate.js
// The line to edit for a field of a rendered object: where its value was given, else in its template.










/** A shorter value is in many fields by chance. */ const DISTINCTIVE = 4;
const MOST_PARTS = 12;
function linesOf(file) {
    return (0,files/* statOf */._N)(file)?.isFile() ? external_node_fs_default().readFileSync(file, 'utf8').split('\n') : [];
}
function givenIn(text) {
    try {
        const documents = [
            ...(0,split/* splitDocuments */.Z)(text)
        ].map((document)=>(0,manifests_document/* parseDocument */.T)(document, new limits/* Budget */.__()));
        return documents.flatMap(({ value, locate })=>(0,model_field/* nodesOf */.Nh)(value).map((node)=>({
                    ...node,
                    locate: ()=>locate(node.path)
                })));
    } catch (error) {
        // Helm has read it, so only its lines are lost.
        if (error instanceof model_fault/* Fault */.vC) return [];
        throw error;
    }
}
function givenBy({ key, value }, { workspace, inputsFile: file }) {
    const steps = [
        ...key.matchAll(/\[(\d+)\]|(?:\\.|[^.[])+/g)
    ];
    const locate = ()=>{
        const lines = file ? linesOf(external_node_path_default().resolve(workspace, file)) : [];
        const found = [
            `${key}=${value}`,
            `${key}=`
        ].map((text)=>lines.findIndex((line)=>line.replace(/^\s*(set:\s*["']?)?/, '').startsWith(text)));
        const index = found.find((each)=>each >= 0);
        return file && index !== undefined ? {
            file,
            line: index + 1
        } : undefined;
    };
    return {
        path: steps.map(([name, index])=>index ? Number(index) : name.replaceAll('\\', '')),
        value,
        locate
    };
}
function textOf(value) {
    return [
        'string',
        'number',
        'boolean'
    ].includes(typeof value) ? String(value) : undefined;
}
/** In `values` and `set`. */ function givenByUser(sources) {
    return [
        ...sources.values.flatMap(givenIn),
        ...sources.set.map((entry)=>givenBy(entry, sources))
    ];
}
/** Each value from the source that wins, the last one first. */ function allGiven(sources) {
    const { workspace, chart, previous } = sources;
    const own = givenByUser(sources).map((given)=>{
        const before = (0,model_field/* valueAt */.fK)(previous, given.path);
        return {
            ...given,
            isChanged: !(0,external_node_util_.isDeepStrictEqual)(textOf(before) ?? before, textOf(given.value) ?? given.value)
        };
    });
    const file = external_node_path_default().join(chart, 'values.yaml');
    const defaults = givenIn({
        file: (0,files/* shownPath */.pS)(workspace, file),
        line: 1,
        text: linesOf(file).join('\n')
    });
    const all = [
        ...defaults.map((given)=>({
                ...given,
                isChanged: false
            })),
        ...own
    ];
    return (0,grouping/* distinctBy */.e)(all.reverse(), (given)=>JSON.stringify(given.path));
}
function holds(whole, part) {
    if (typeof part !== 'object' || part === null) return textOf(part) !== undefined && textOf(part) === textOf(whole);
    const entries = Object.entries(part);
    return entries.length > 0 && entries.every(([key, value])=>holds((0,model_field/* valueAt */.fK)(whole, [
            key
        ]), value));
}
/** How well a given value explains the field, the weightiest sign first. Undefined if it does not. */ function likelihood(given, names, value) {
    const keys = given.path.flatMap((step)=>typeof step === 'string' ? [
            step.toLowerCase()
        ] : []);
    const isAlike = (key, name = '')=>key.slice(0, 6) === name.slice(0, 6);
    const [text, whole] = [
        textOf(given.value),
        textOf(value)
    ];
    const isNamed = isAlike(keys.at(-1) ?? '', names.at(-1)) || Boolean(keys.at(-1)?.endsWith(names.at(-1) ?? '.'));
    // An image is put together from its registry, repository and tag.
    const isImage = names.at(-1) === 'image' && /image|tag|repo|registry|digest|version/.test(keys.join());
    const isPart = isImage && text && whole && `/${whole}:`.replace(/[:@]/g, '/').includes(`/${text.replace(/[:@]/g, '/')}/`);
    const isEqual = holds(value, given.value) && (isNamed || (text?.length ?? 0) >= DISTINCTIVE) && (isNamed || !/^(true|false)$/.test(text ?? ''));
    if (!isPart && !isEqual) return undefined;
    const shared = keys.filter((key)=>names.some((name)=>isAlike(key, name))).length;
    return [
        Number(given.isChanged),
        Number(isEqual || whole?.endsWith(text ?? '')),
        shared
    ];
}
function inValues(all, object, field) {
    const best = (among, fields)=>{
        const candidates = fields.flatMap((at)=>{
            const names = at.flatMap((step)=>typeof step === 'string' ? [
                    step.toLowerCase()
                ] : []);
            return among.flatMap((given)=>{
                const signs = likelihood(given, names, (0,model_field/* valueAt */.fK)(object, at));
                return signs ? [
                    {
                        given,
                        score: signs.reduce((sum, sign)=>sum * 100 + sign)
                    }
                ] : [];
            });
        });
        return candidates.sort((a, b)=>b.score - a.score)[0]?.given.locate();
    };
    // A template may build a small field, such as a probe, around a value that this deploy has changed.
    const parts = (0,model_field/* nodesOf */.Nh)((0,model_field/* valueAt */.fK)(object, field)).map(({ path: at })=>[
            ...field,
            ...at
        ]);
    const changed = all.filter(({ isChanged })=>isChanged);
    return best(all, [
        field
    ]) ?? best(changed, parts.length <= MOST_PARTS ? parts : []);
}
/** The value that each complaint of `values.schema.json` is about, if it was given. A subchart's paths start in it. */ function refusedBySchema(message, sources) {
    if (!message.includes("don't meet the specifications of the schema")) return [];
    const all = allGiven(sources);
    return [
        ...message.matchAll(/^\s*- (?:at '(.*?)'|(\S+)): (.*)/gm)
    ].map(([, pointer, dotted = '', words = ''])=>{
        const extra = /^additional propert\w+ '?([^' ]+)/i.exec(words)?.[1];
        const steps = [
            ...pointer?.split('/') ?? dotted.replace('(root)', '').split('.'),
            extra
        ].filter(Boolean);
        const fitting = all.filter(({ path: at })=>steps.length > 0 && at.slice(-steps.length).join() === steps.join());
        return fitting.sort((a, b)=>a.path.length - b.path.length)[0];
    });
}
/** A template is no YAML yet, so the field's keys are looked for one after the other. */ function inTemplate(lines, { kind }, field) {
    const next = (from, start)=>lines.findIndex((line, index)=>index >= from && line.replace(/^[\s-]*/, '').startsWith(start));
    let at = Math.max(next(0, `kind: ${kind}`), 0);
    for (const step of field)if (typeof step === 'string') at = Math.max(next(at, `${step}:`), at);
    return at + 1;
}
/** Undefined for a template inside an archive. */ function templateFile({ workspace, chart }, source) {
    const file = external_node_path_default().join(chart, ...source.split('/').slice(1));
    return (0,files/* statOf */._N)(file)?.isFile() ? (0,files/* shownPath */.pS)(workspace, file) : undefined;
}
/** Nothing is read until a line is asked for. */ function locatorOf(sources) {
    let all;
    return (source, object, field)=>{
        const given = field.length > 0 ? inValues(all ??= allGiven(sources), object, field) : undefined;
        const file = given ? undefined : templateFile(sources, source);
        return file ? {
            file,
            line: inTemplate(linesOf(external_node_path_default().resolve(sources.workspace, file)), object, field)
        } : given;
    };
}

;// CONCATENATED MODULE: ./src/rollout/chart/values.js
// The `values` and `set` inputs, as Helm's arguments.













function readFile({ host: { workspace } }, name) {
    const file = external_node_path_default().resolve(workspace, name);
    if ((0,files/* statOf */._N)(file)?.isFile()) return (0,manifests_text/* readText */.y)(file, workspace, new limits/* Budget */.__());
    throw (0,model_fault/* badInput */.AN)(`The values file \`${name}\` does not exist.`, "Give its path from the repository's root.");
}
function hasStandIn(value) {
    return typeof value === 'string' && references/* STAND_IN */.vs.test(value);
}
function readValues(session, chart) {
    const files = chart.values.map((name)=>readFile(session, name));
    return (0,variables.fillValues)(session, {
        values: files,
        set: chart.set
    });
}
/** The labels that note on a revision where its values from `env` stand, or would if a plan had them. */ function envLabelsOf(marked) {
    return givenByUser(marked).flatMap(({ path: at, value })=>hasStandIn(value) ? [
            (0,helm_labels/* envLabel */.Ac)(at)
        ] : []);
}
/** Masks the values that a revision had from `env`, and those that stand where `labels` say that one stands now. */ function maskEnvValues({ masker }, revision, labels = []) {
    const noted = new Set([
        ...labels,
        ...(0,helm_labels/* envLabelsOn */.Sf)(revision)
    ]);
    for (const { path: at, value } of noted.size > 0 ? (0,model_field/* nodesOf */.Nh)((0,storage/* contentOf */.$E)(revision).config) : [])if (typeof value === 'string' && noted.has((0,helm_labels/* envLabel */.Ac)(at))) masker.addValue(value);
}
/** For a plan in which a variable has no value: notes the fields that its stand-in went into. */ function withUnknownFields(item) {
    const { object } = item;
    const unknownFields = (0,model_field/* nodesOf */.Nh)(object).flatMap(({ path: at, value })=>{
        if (typeof value !== 'string') return [];
        const text = object.kind === 'Secret' && at[0] === 'data' ? Buffer.from(value, 'base64').toString() : value;
        return references/* STAND_IN */.vs.test(text) ? [
            (0,env_fields/* namedPath */.hq)(object, at)
        ] : [];
    });
    return unknownFields.length > 0 ? {
        ...item,
        unknownFields
    } : item;
}
/** Text goes by file, which keeps it out of the arguments and lets it hold commas and backslashes. */ function setArgument(files, { key, value, isTyped }) {
    if (isTyped) return `${value === '[]' ? '--set-json' : '--set'}=${key}=${value}`;
    return `--set-file=${key}=${files.add('\u2026', value).replace(/[\\,]/g, '\\$&')}`;
}
function valuesArguments(files, { values, set }) {
    return [
        ...values.map(({ file, text })=>`--values="${files.add(file, text)}"`),
        ...set.map((entry)=>setArgument(files, entry))
    ];
}

;// CONCATENATED MODULE: ./src/rollout/chart/delete.js
// `delete` for a Helm release.




















function refusalOf({ object, reason, until }) {
    const letGo = until === 'annotated' ? ` To let it go, annotate it \`${annotations/* ANNOTATIONS */.BC.prune}: "true"\`.` : '';
    return {
        code: 'operation-refused',
        title: `\`helm uninstall\` would delete it, but ${reason}.`,
        remedy: `To keep it, annotate it \`helm.sh/resource-policy: keep\` in the chart, and deploy that first.${letGo}`,
        ...(0,model_fault/* naming */.b7)(object)
    };
}
async function deleteChart(session, helm) {
    const { options, namespace } = session;
    const name = options.release ?? '';
    const [[latest], home] = await Promise.all([
        (0,chart_revisions/* unlockedRevisions */.qJ)(session),
        (0,ownership/* ownNamespace */.aH)(session, {
            name,
            namespace
        })
    ]);
    if (!latest) return (0,commands_delete.remove)(session);
    maskEnvValues(session, latest);
    const { ordinary, hooks } = await (0,chart_items/* itemsOfRelease */.b0)(session, (0,storage/* contentOf */.$E)(latest));
    // `helm uninstall` heeds only the stored manifest, and no mark on a live object.
    const spared = new Set(ordinary.flatMap(({ object })=>(0,helm_annotations/* helmKeeps */.Dh)(object) ? [
            (0,model_object/* idOf */.TH)(object)
        ] : []));
    const judged = await judgeDropped(session, latest.status === 'uninstalled' ? [] : ordinary, []);
    const isOwnHome = home !== undefined && (0,plan_item/* isPreviewed */.o_)(home);
    const takesAll = isOwnHome && options.deleteNamespace && !(0,prune/* askedToKeep */.NB)(home.live ?? home.object) && !await (0,containers/* otherReleaseIn */.BK)(session, home.object, {
        name,
        namespace
    });
    const threatened = judged.kept.filter(({ object })=>!spared.has((0,model_object/* idOf */.TH)(object)));
    const refused = threatened.filter(({ object })=>!takesAll || object.metadata.namespace !== namespace);
    if (refused.length > 0) throw new model_fault/* Fault */.vC(refused.map(refusalOf));
    const removal = {
        going: [
            ...judged.going.filter(({ object })=>!spared.has((0,model_object/* idOf */.TH)(object))),
            ...threatened
        ],
        kept: judged.kept.filter((each)=>!threatened.includes(each)),
        forgotten: []
    };
    const due = await previewHooks(session, (0,chart_items/* hooksFor */.U6)(hooks, 'delete'));
    const step = helmStep('Uninstall', {
        helm,
        action: 'delete',
        args: [
            'uninstall',
            name
        ],
        ordinary: [],
        hooks: due,
        removal
    });
    const gone = {
        type: 'check',
        run: (now)=>(0,execute_delete/* awaitGone */.ev)(now, removal.going)
    };
    const { outcome } = await (0,execute_executor/* execute */.g)(session, {
        steps: [
            step,
            gone
        ],
        items: []
    });
    // The step is red already, and says why.
    if (outcome.result !== 'succeeded') await (0,chart_revisions/* closeUninstall */.tV)(closing(session)).catch(()=>undefined);
    if (outcome.result !== 'succeeded' || !isOwnHome) return outcome;
    // Only the namespace is left, which goes by the rules for any release.
    const last = await (0,commands_delete.remove)(session);
    return {
        ...last,
        objects: [
            ...outcome.objects ?? [],
            ...last.objects ?? []
        ]
    };
}

// EXTERNAL MODULE: ./src/rollout/checks/traffic.js + 1 modules
var traffic = __webpack_require__(8961);
// EXTERNAL MODULE: ./src/rollout/checks/verify-step.js
var verify_step = __webpack_require__(1866);
// EXTERNAL MODULE: ./src/rollout/commands/deploy.js
var deploy = __webpack_require__(4984);
// EXTERNAL MODULE: ./src/plan/images.js
var plan_images = __webpack_require__(7171);
// EXTERNAL MODULE: ./src/plan/record.js
var record = __webpack_require__(8451);
// EXTERNAL MODULE: ./src/rollout/prepare/predict.js + 5 modules
var predict = __webpack_require__(4249);
// EXTERNAL MODULE: ./src/rollout/prepare/preview.js + 2 modules
var prepare_preview = __webpack_require__(5196);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
// EXTERNAL MODULE: ../js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(6151);
// EXTERNAL MODULE: ./src/cluster/access/route.js
var route = __webpack_require__(6051);
;// CONCATENATED MODULE: ./src/rollout/chart/source.js
// From the `chart` input to a folder or an archive on the runner, so that each run of Helm reads the same chart.









/** Takes the login out of `https://USER:PASSWORD@HOST/\u2026`. */ function addressOf({ masker, host }, text) {
    const [, scheme, username = '', written, rest] = /^(\w+:\/\/)([^/:]*):(.+)@(?!sha\d+:)([^@/]+(?:\/.*)?)$/.exec(text) ?? [];
    if (written === undefined || /^\d+\//.test(written)) return {
        url: text
    };
    const password = (0,external_node_querystring_.unescape)(written);
    for (const secret of new Set([
        written,
        password
    ])){
        masker.addValue(secret);
        host.onCredential(secret);
    }
    return {
        url: `${scheme}${rest}`,
        username: (0,external_node_querystring_.unescape)(username),
        password
    };
}
/** The environment in which Helm knows only these repositories, as `repo-0` and so on. */ function withRepositories({ files }, addresses) {
    const repositories = addresses.map((address, index)=>({
            name: `repo-${index}`,
            ...address
        }));
    return {
        HELM_REPOSITORY_CONFIG: files.add('repositories.yaml', JSON.stringify({
            repositories
        })),
        HELM_REPOSITORY_CACHE: external_node_path_default().join(files.folder, 'cache')
    };
}
function withRegistry({ files }, { url, username, password }) {
    if (password === undefined) return {};
    const auths = {
        [url.split('/')[2] ?? '']: {
            auth: Buffer.from(`${username}:${password}`).toString('base64')
        }
    };
    return {
        HELM_REGISTRY_CONFIG: files.add('registry.json', JSON.stringify({
            auths
        }))
    };
}
async function pull(session, helm, chart, destination) {
    const { signal } = session;
    const [named, repo] = [
        addressOf(session, chart.name),
        chart.repo && addressOf(session, chart.repo)
    ];
    const flags = [
        `--destination=${destination}`,
        ...chart.version ? [
            `--version=${chart.version}`
        ] : []
    ];
    const address = repo ? {
        ...repo,
        url: `${repo.url.replace(/\/+$/, '')}/${named.url}`
    } : named;
    if (address.url.startsWith('oci://')) {
        const env = withRegistry(helm, address);
        return helm.run([
            'pull',
            ...flags,
            address.url
        ], signal, env).catch((error)=>{
            const isPlain = error instanceof HelmError && error.message.includes('HTTP response to HTTPS client');
            // Docker, too, lets only a registry on the same machine do without TLS.
            if (!isPlain || !(0,route/* isLoopback */.U9)(new URL(address.url))) throw error;
            return helm.run([
                'pull',
                ...flags,
                '--plain-http',
                address.url
            ], signal, env);
        });
    }
    if (!repo && named.password !== undefined) throw (0,model_fault/* badInput */.AN)("A login cannot be part of an archive's address.", 'Give it in `chart-repo`, and the name in `chart`.');
    if (!repo) return helm.run([
        'pull',
        ...flags,
        '--',
        named.url
    ]);
    const env = withRepositories(helm, [
        repo
    ]);
    await helm.run([
        'repo',
        'update'
    ], signal, env);
    return helm.run([
        'pull',
        ...flags,
        `repo-0/${named.url}`
    ], signal, env);
}
async function fetchChart(session, helm, chart) {
    const local = external_node_path_default().resolve(session.host.workspace, chart.name);
    const found = !chart.repo && (0,files/* statOf */._N)(local);
    if (found && chart.version) throw (0,model_fault/* badInput */.AN)('`chart-version` cannot choose a version of a folder or an archive.', 'Remove it.');
    if (found && found.isDirectory() && !(0,files/* statOf */._N)(external_node_path_default().join(local, 'Chart.yaml'))) throw (0,model_fault/* badInput */.AN)(`\`${chart.name}\` is no chart: it has no \`Chart.yaml\`.`, 'Give the folder that holds that file.');
    if (found) return local;
    const destination = external_node_fs_default().mkdtempSync(external_node_path_default().join(helm.files.folder, 'chart-'));
    const name = addressOf(session, chart.name).url;
    const isRemote = chart.repo ?? name.includes('://');
    await pull(session, helm, chart, destination).catch(failAs({
        code: 'invalid-chart',
        title: `The chart \`${name}\` ${isRemote ? 'cannot be fetched' : 'is no file or folder here, and Helm cannot fetch it'}.`,
        remedy: isRemote ? 'Check its name, `chart-repo` and `chart-version`. A private one needs a login.' : 'Check the path, and that the repository is checked out. For a chart in a repository, give `chart-repo`.'
    }));
    return external_node_path_default().join(destination, external_node_fs_default().readdirSync(destination)[0] ?? '');
}
/** Fills the chart's `charts/` folder. */ async function buildDependencies(session, helm, folder, file) {
    session.journal.say("Fetching the chart's dependencies");
    const args = [
        'dependency',
        'build',
        folder
    ];
    const withItsRepositories = (error)=>{
        // With a `Chart.lock`, Helm wants each repository to have been added.
        if (!(error instanceof HelmError && error.message.includes('no repository definition'))) throw error;
        const listed = (0,model_field/* valueAt */.fK)((0,js_yaml/* load */.Hh)(external_node_fs_default().readFileSync(external_node_path_default().join(folder, 'Chart.yaml'), 'utf8')), [
            'dependencies'
        ]);
        const urls = (0,model_field/* itemsOf */.S3)(listed).flatMap(({ repository })=>repository ?? []);
        const addresses = [
            ...new Set(urls)
        ].flatMap((url)=>/^https?:/.test(url) ? [
                {
                    url
                }
            ] : []);
        return helm.run(args, session.signal, withRepositories(helm, addresses));
    };
    await helm.run(args).catch(withItsRepositories).catch(failAs({
        code: 'invalid-chart',
        title: "The chart's dependencies cannot be fetched.",
        remedy: 'Check their names, versions and repositories. For a private one, log Helm in in an earlier step.',
        location: {
            file
        }
    }));
}

;// CONCATENATED MODULE: ./src/rollout/chart/render.js
// Asks Helm what it would deploy.










/** Without `--reset-values`, an upgrade that is given no values would keep those of the last one. */ const UPGRADE = [
    'upgrade',
    '--install',
    '--reset-values'
];
async function loadChart(session, helm, revisions) {
    const { host, options } = session;
    const chart = options.chart;
    const base = (0,storage/* baseOf */.bx)(revisions);
    const previous = base && (0,storage/* contentOf */.$E)(base).config;
    const { values, set, marked, hasUnknown } = readValues(session, chart);
    const local = await fetchChart(session, helm, chart);
    const { workspace, inputsFile } = host;
    const sources = {
        workspace,
        inputsFile,
        chart: local,
        values,
        set,
        previous
    };
    const envLabels = options.variables.length > 0 ? envLabelsOf({
        ...sources,
        ...marked
    }) : [];
    // What is live may be from any revision since the base.
    for (const revision of revisions)if (base && revision.number >= base.number) maskEnvValues(session, revision, envLabels);
    const args = [
        options.release ?? '',
        local,
        ...valuesArguments(helm.files, sources)
    ];
    return {
        args,
        sources,
        hasUnknown,
        envLabels,
        locator: locatorOf(sources)
    };
}
function locationOf(message, sources) {
    const values = sources.values.find(({ file })=>message.includes(`failed to parse ${file}:`));
    if (values) return {
        file: values.file,
        line: Number(/line (\d+)/.exec(message)?.[1] ?? 1)
    };
    const refused = refusedBySchema(message, sources).find(Boolean);
    if (refused) return refused.locate();
    const [, source = '', line] = /([\w.-]+\/(?:charts|templates)\/[\w./-]+)(?::(\d+))?/.exec(message) ?? [];
    const file = templateFile(sources, source);
    return file ? {
        file,
        line: Number(line ?? 1)
    } : undefined;
}
function faultOf(error, { sources }) {
    if (!(error instanceof HelmError)) return error;
    if (error.message.includes('invalid ownership metadata')) {
        const title = 'The chart has an object that exists already, and is not of this Helm release.';
        const remedy = 'To hand it over, give it the label and the annotations that Helm names. Else rename it.';
        return error.toFault({
            code: 'helm-failed',
            title,
            remedy
        });
    }
    return error.toFault({
        code: 'invalid-chart',
        title: 'Helm cannot render the chart.',
        remedy: "Correct the template or the value that Helm's message names.",
        location: locationOf(error.message, sources)
    });
}
/** `helm template` is told what the cluster has, since it does not ask. */ async function renderOffline(session, helm, chart, flag) {
    const { cluster, signal } = session;
    const [version, { types }] = await Promise.all([
        cluster.discovery.version(signal),
        cluster.discovery.namespaced(signal)
    ]);
    const served = new Set(types.flatMap(({ apiVersion, kind })=>[
            apiVersion,
            `${apiVersion}/${kind}`
        ]));
    const flags = [
        flag,
        '--skip-tests',
        `--api-versions=${[
            ...served
        ].join()}`,
        ...version ? [
            `--kube-version=${version}`
        ] : []
    ];
    return (0,chart_items/* manifestsIn */.IK)(await helm.run([
        'template',
        ...chart.args,
        ...flags
    ]), chart.locator);
}
async function sorted(session, manifests) {
    const crds = new Set(manifests.filter(isFromCrdsFolder).map(({ object })=>object));
    const items = await (0,chart_items/* toItems */.ae)(session, manifests);
    const rest = items.filter(({ object })=>!crds.has(object));
    return {
        crds: items.filter(({ object })=>crds.has(object)),
        hooks: rest.filter(({ object })=>(0,helm_annotations/* hookEventsOf */.AI)(object).length > 0),
        ordinary: rest.filter(({ object })=>(0,helm_annotations/* hookEventsOf */.AI)(object).length === 0)
    };
}
function isFromCrdsFolder({ source }) {
    return /(^|\/)crds\//.test(source) && !source.includes('/templates/');
}
async function renderOnce(session, helm, chart, revisions) {
    if (revisions[0] && (0,storage/* isPending */.mm)(revisions[0])) {
        session.journal.warn(`Revision ${revisions[0].number} is pending, so the chart was rendered without the cluster.`);
        return sorted(session, await renderOffline(session, helm, chart, '--is-upgrade'));
    }
    try {
        const output = await helm.run([
            ...UPGRADE,
            ...chart.args,
            '--dry-run=server',
            '--output=json'
        ]);
        // A plugin or a registry client may print a line before it.
        const release = JSON.parse(output.slice(output.search(/^\{"/m)));
        return {
            release,
            crds: [],
            ...await (0,chart_items/* itemsOfRelease */.b0)(session, release, chart.locator)
        };
    } catch (error) {
        // An install creates what is in `crds/` first, but its dry run does not.
        const unknown = error instanceof HelmError ? [
            ...error.message.matchAll(/no matches for kind "(\w+)"/g)
        ] : [];
        if (unknown.length === 0 || (0,storage/* baseOf */.bx)(revisions)) throw error;
        const manifests = await renderOffline(session, helm, chart, '--include-crds');
        const brought = manifests.filter(isFromCrdsFolder).map(({ object })=>(0,model_field/* valueAt */.fK)(object, [
                'spec',
                'names',
                'kind'
            ]));
        if (!unknown.every(([, kind])=>brought.includes(kind))) throw error;
        return sorted(session, manifests);
    }
}
async function render(session, helm, chart, revisions) {
    const { workspace, chart: folder } = chart.sources;
    const once = ()=>renderOnce(session, helm, chart, revisions);
    const withDependencies = async (error)=>{
        const isMissing = error instanceof HelmError && error.message.includes('missing in charts/ directory');
        if (!isMissing || !(0,files/* statOf */._N)(folder)?.isDirectory()) throw error;
        await buildDependencies(session, helm, folder, (0,files/* shownPath */.pS)(workspace, external_node_path_default().join(folder, 'Chart.yaml')));
        return once();
    };
    const withoutSchema = (error)=>{
        const refused = chart.hasUnknown && error instanceof HelmError ? refusedBySchema(error.message, chart.sources) : [];
        if (refused.length === 0 || !refused.every((given)=>hasStandIn(given?.value))) throw error;
        session.journal.warn("The chart's schema was not applied, since it refuses the stand-ins of unknown values.");
        return renderOnce(session, helm, {
            ...chart,
            args: [
                ...chart.args,
                '--skip-schema-validation'
            ]
        }, revisions);
    };
    return once().catch(withDependencies).catch(withoutSchema).catch((error)=>{
        throw faultOf(error, chart);
    });
}

;// CONCATENATED MODULE: ./src/rollout/chart/prepare.js
// Everything that `deploy` and `plan` do with a chart before the first write.


















/** We create it, and not Helm, so that `delete` knows whose it is. */ async function missingHome(session) {
    const release = {
        name: session.options.release ?? '',
        namespace: session.namespace
    };
    const item = await (0,ownership/* ownNamespace */.aH)(session, release);
    if (!item || (0,plan_item/* isPreviewed */.o_)(item)) return [];
    const marks = [
        annotations/* BOOKKEEPING */.jI.release,
        annotations/* BOOKKEEPING */.jI.createdBy
    ];
    const object = marks.reduce((marked, name)=>(0,model_object/* withAnnotation */.sF)(marked, name, (0,record/* ownerMark */.$R)(release)), item.object);
    return [
        await (0,prepare_preview/* preview */.VH)(session, {
            ...item,
            object
        })
    ];
}
async function renderChart(session, helm, revisions) {
    const base = (0,storage/* baseOf */.bx)(revisions);
    const chart = await loadChart(session, helm, revisions);
    const rendering = Promise.all([
        helm.majorVersion(),
        render(session, helm, chart, revisions)
    ]);
    const readEarlier = async ()=>(0,chart_items/* toItems */.ae)(session, (0,chart_items/* manifestsIn */.IK)(base && (0,storage/* contentOf */.$E)(base).manifest));
    const [[major, rendered], earlier, home] = await Promise.all([
        // An old Helm fails to render for its age.
        rendering.catch((error)=>helm.majorVersion().then(()=>Promise.reject(error))),
        readEarlier(),
        base ? [] : missingHome(session)
    ]);
    const ordinary = chart.hasUnknown ? rendered.ordinary.map(withUnknownFields) : rendered.ordinary;
    return {
        chart,
        rendered: {
            ...rendered,
            ordinary
        },
        earlier,
        home,
        major
    };
}
async function prepareChart(session, chosen, revisions) {
    const { options, journal } = session;
    const { rendered, earlier, home, major } = chosen;
    const action = (0,storage/* baseOf */.bx)(revisions) ? 'upgrade' : 'install';
    const due = (0,chart_items/* hooksFor */.U6)(rendered.hooks, action);
    const wanted = [
        ...rendered.ordinary,
        ...due
    ];
    (0,plan_images/* assertImages */.de)((0,plan_item/* objectsOf */.iZ)(wanted), (0,unknown/* checkableImages */.zN)(wanted, options.images));
    warnOfMissedHooks(session, rendered.hooks, revisions);
    const reads = (0,predict/* readAhead */.E)(session, wanted);
    const [ordinary, hooks, allCrds, removal] = await Promise.all([
        previewOrdinary(session, rendered.ordinary, earlier),
        previewHooks(session, due),
        previewHooks(session, rendered.crds),
        judgeDropped(session, earlier, (0,plan_item/* objectsOf */.iZ)(rendered.ordinary))
    ]);
    const crds = allCrds.filter(({ live })=>!live);
    const [latest] = revisions;
    const onServer = major > 3 && (action === 'install' || !latest || (0,storage/* isServerSide */.fL)((0,storage/* contentOf */.$E)(latest)));
    assertNamed(hooks, onServer);
    const first = (0,chart_items/* hooksFor */.U6)(hooks, action, [
        'pre'
    ]);
    warnOfEarlyHooks(session, first, ordinary);
    const isUncertain = !options.failFast || !rendered.release || first.some(chart_items/* isTask */.Id);
    await assertAccepted(session, [
        ...home,
        ...crds,
        ...first,
        ...ordinary
    ], {
        isUncertain,
        isServerSide: onServer
    });
    // A hook of an earlier revision is no fault that is already live.
    const items = [
        ...home,
        ...crds,
        ...hooks.map((hook)=>({
                ...hook,
                live: undefined,
                replaces: false
            })),
        ...ordinary
    ];
    const failFast = options.failFast && rendered.release !== undefined;
    await (0,predict/* predict */.K)({
        ...session,
        options: {
            ...options,
            failFast
        }
    }, {
        items,
        pruned: (0,plan_item/* objectsOf */.iZ)(removal.going),
        reads
    });
    const changing = ordinary.filter(({ change })=>change !== 'unchanged');
    journal.say(`${(0,words/* count */.U9)(ordinary.length, 'object')}, ${changing.length} to change, ${(0,words/* count */.U9)(hooks.length, 'hook')}`);
    return {
        action,
        ordinary,
        hooks,
        crds,
        removal,
        isServerSide: onServer,
        traffic: {
            items: ordinary,
            pruned: (0,plan_item/* objectsOf */.iZ)(removal.going),
            reads
        }
    };
}

// EXTERNAL MODULE: ./src/rollout/release/rollback.js
var rollback = __webpack_require__(4568);
;// CONCATENATED MODULE: ./src/rollout/chart/rollback.js
// `command: rollback` and `rollback: true` for a Helm release.




















/** Helm refuses to go back to an object that exists but is not in the latest manifest, such as a claim that was kept. */ async function declare(session, latest, unlisted) {
    if (unlisted.length === 0) return;
    const content = (0,storage/* contentOf */.$E)(latest);
    const documents = unlisted.map(({ object: { apiVersion, kind, metadata } })=>{
        const identity = {
            apiVersion,
            kind,
            metadata: {
                name: metadata.name,
                namespace: metadata.namespace
            }
        };
        return `\n---\n${JSON.stringify(identity)}\n`;
    });
    await (0,chart_revisions/* editRevision */._8)(session, latest, {}, {
        ...content,
        manifest: [
            content.manifest,
            ...documents
        ].join('')
    });
}
/** `beganMs` is when the session's `timeout` began to run. */ async function goBack(run, helm, revisions, target, beganMs = 0) {
    const origin = {
        ...run.host.origin,
        commit: (0,helm_labels/* noteOf */.kH)(target).commit
    };
    const session = {
        ...run,
        options: {
            ...run.options,
            revision: undefined
        },
        host: {
            ...run.host,
            origin
        }
    };
    const [latest, release] = [
        (0,chart_revisions/* existing */.gT)(session, revisions),
        (0,storage/* contentOf */.$E)(target)
    ];
    for (const revision of [
        latest,
        target
    ])maskEnvValues(session, revision);
    const [major, wanted, earlier] = await Promise.all([
        helm.majorVersion(),
        (0,chart_items/* itemsOfRelease */.b0)(session, release),
        (0,chart_items/* toItems */.ae)(session, (0,chart_items/* manifestsIn */.IK)((0,storage/* contentOf */.$E)(latest).manifest))
    ]);
    (0,plan_images/* assertImages */.de)((0,plan_item/* objectsOf */.iZ)(wanted.ordinary), session.options.images);
    const [previewed, hooks, removal] = await Promise.all([
        previewOrdinary(session, wanted.ordinary, earlier),
        previewHooks(session, (0,chart_items/* hooksFor */.U6)(wanted.hooks, 'rollback')),
        judgeDropped(session, earlier, (0,plan_item/* objectsOf */.iZ)(wanted.ordinary))
    ]);
    // An old value may have come from a secret that this step does not know, and so cannot mask.
    const ordinary = previewed.map((item)=>({
            ...item,
            diff: undefined,
            change: hasGrown(item) ? 'unchanged' : item.change
        }));
    const grown = previewed.filter(hasGrown);
    const resized = grown.length > 0 ? withLiveSizes(release, grown) : undefined;
    for (const { object } of grown)session.journal.note('It keeps its size, since a claim cannot shrink.', object);
    const own = {
        name: session.options.release ?? '',
        namespace: session.namespace
    };
    const listed = new Set((0,plan_item/* idsOf */.UX)(earlier));
    const unlisted = ordinary.filter(({ object, live })=>live && (0,helm_annotations/* isOfHelmRelease */.jF)(live, own) && !listed.has((0,model_object/* idOf */.TH)(object)));
    const lock = (0,chart_revisions/* lockFor */.Xd)(session, revisions, beganMs + session.options.timeout - session.elapsed());
    const foreseen = {
        ordinary,
        hooks,
        action: 'rollback'
    };
    const waits = shouldWait(foreseen);
    const flags = flagsFor(session, revisions, {
        major,
        waits,
        isServerSide: (0,storage/* isServerSide */.fL)(release)
    });
    const args = [
        'rollback',
        session.options.release ?? '',
        String(target.number),
        ...flags
    ];
    const helmRun = {
        ...foreseen,
        helm,
        args,
        removal,
        waits,
        lock,
        release
    };
    const steps = [
        {
            type: 'check',
            run: (now)=>Promise.all([
                    makeWay(now, helmRun, revisions),
                    declare(now, latest, unlisted)
                ])
        },
        // `helm rollback` takes no labels, but copies those of its target.
        {
            type: 'check',
            run: (now)=>(0,chart_revisions/* editRevision */._8)(now, target, {
                    [helm_labels/* LOCK */.YM]: lock.value
                }, resized)
        },
        helmStep(`Go back to revision ${target.number}`, helmRun)
    ];
    const executor = new execute_executor/* Executor */.Q(session);
    executor.watch([
        ...ordinary,
        ...hooks.filter(chart_items/* isTask */.Id)
    ]);
    return (await runChange(session, executor, {
        steps,
        items: ordinary
    }, lock)).outcome;
}
async function rollBackChart(session, helm) {
    const { revision: wanted } = session.options;
    const revisions = await (0,chart_revisions/* unlockedRevisions */.qJ)(session);
    (0,chart_revisions/* existing */.gT)(session, revisions);
    const good = revisions.filter((revision)=>(0,helm_labels/* isGood */.Kg)(revision, session.cluster.now()));
    const target = wanted === undefined ? (0,helm_labels/* revisionBefore */.nA)(revisions, session.cluster.now()) : good.find(({ number })=>String(number) === wanted);
    if (target) return goBack(session, helm, revisions, target);
    const numbers = (0,words/* listSome */.XT)(good.map(({ number })=>String(number)), 10);
    throw new model_fault/* Fault */.vC({
        code: 'operation-refused',
        title: `The release has no ${wanted === undefined ? 'earlier good revision to go back to' : `good revision \`${wanted}\``}.`,
        remedy: `Its good revisions are: ${numbers || 'none'}. See \`command: history\`, or deploy the version that you want.`
    });
}
/** `lock` is that of the run that failed. */ async function rollBackFailure(run, helm, lock) {
    const session = (0,rollback/* rollbackSession */.th)({
        ...run,
        options: {
            ...run.options,
            images: []
        }
    });
    const { journal } = session;
    const beganMs = session.elapsed();
    const attempt = async ()=>{
        const revisions = await (0,chart_revisions/* readRevisions */.p2)(session);
        const own = revisions.findIndex(({ labels })=>labels[helm_labels/* LOCK */.YM] === lock.value);
        if (own < 0) return void journal.note('There was nothing to roll back.');
        if (own > 0 || revisions[1]?.labels[helm_labels/* LOCK */.YM] === lock.value) {
            journal.warn('Nothing was rolled back, because someone else has deployed since.');
            return {
                result: 'superseded'
            };
        }
        const target = revisions.slice(1).find((revision)=>(0,helm_labels/* isGood */.Kg)(revision, session.cluster.now()));
        if (target) return goBack(session, helm, revisions, target, beganMs);
        return void journal.warn('Nothing was rolled back: the release has no good revision, and is never uninstalled for a failure.');
    };
    const outcome = await attempt().catch((error)=>(0,rollout_outcome/* outcomeOfError */.Sg)(session, error));
    return outcome && {
        result: outcome.result,
        objects: outcome.objects ?? [],
        causes: outcome.causes ?? []
    };
}

;// CONCATENATED MODULE: ./src/rollout/chart/deploy.js
// `deploy` with a chart.














async function deployChart(session, helm) {
    const { options, journal } = session;
    journal.phase('Check');
    const revisions = await (0,chart_revisions/* unlockedRevisions */.qJ)(session);
    const lastGood = revisions.find((revision)=>(0,helm_labels/* isGood */.Kg)(revision, session.cluster.now()));
    journal.liveCommit = lastGood && (0,helm_labels/* noteOf */.kH)(lastGood).commit;
    journal.record = {
        namespace: session.namespace,
        hasGoodDeploy: lastGood !== undefined
    };
    const chosen = await renderChart(session, helm, revisions);
    const { chart, rendered, home, major } = chosen;
    const executor = new execute_executor/* Executor */.Q(session);
    const preparing = prepareChart(session, chosen, revisions);
    executor.watch([
        ...rendered.ordinary,
        ...rendered.hooks.filter(chart_items/* isTask */.Id)
    ]);
    const prepared = await preparing.catch((error)=>{
        executor.close();
        throw error;
    });
    const lock = (0,chart_revisions/* lockFor */.Xd)(session, revisions, options.timeout - session.elapsed());
    const waits = shouldWait(prepared);
    const flags = flagsFor(session, revisions, {
        major,
        waits,
        isServerSide: prepared.isServerSide
    });
    const args = [
        ...UPGRADE,
        ...chart.args,
        `--labels=${(0,helm_labels/* labelsFor */.dS)(lock, chart.envLabels, revisions[0])}`,
        ...flags
    ];
    const run = {
        ...prepared,
        helm,
        args,
        waits,
        lock,
        release: rendered.release,
        locator: chart.locator
    };
    const items = prepared.ordinary;
    const steps = [
        {
            type: 'apply',
            items: home
        },
        {
            type: 'check',
            run: (now)=>Promise.all([
                    makeWay(now, run, revisions),
                    (0,chart_revisions/* pointHelmAtBase */.FO)(now, revisions)
                ])
        },
        helmStep(prepared.action === 'install' ? 'Install and wait' : 'Upgrade and wait', run),
        (0,traffic/* trafficSteps */.b)(prepared.traffic)[0]
    ];
    const { outcome, state } = await runChange(session, executor, {
        steps: (0,verify_step/* withVerify */.S)(options, items, steps),
        items
    }, lock);
    if (outcome.result === 'succeeded' || outcome.result === 'paused') return outcome;
    warnOfUnreachedHooks(session, run, state);
    if (!options.rollback) return outcome;
    const obstacle = (0,deploy/* obstacleToRollback */.TJ)(session, outcome);
    if (obstacle) journal.warn(`No rollback was tried, because ${obstacle}.`);
    return {
        ...outcome,
        rollback: obstacle ? undefined : await rollBackFailure(session, helm, lock)
    };
}

// EXTERNAL MODULE: ./src/rollout/commands/wait.js
var wait = __webpack_require__(9082);
;// CONCATENATED MODULE: ./src/rollout/chart/inspect.js
// `history`, `wait` and `status` for a Helm release. They read what Helm stored, and need no `helm`.











async function chartHistory(session) {
    const revisions = await (0,chart_revisions/* readRevisions */.p2)(session);
    (0,chart_revisions/* existing */.gT)(session, revisions);
    const history = revisions.map((revision)=>{
        maskEnvValues(session, revision);
        const { info, manifest } = (0,storage/* contentOf */.$E)(revision);
        return {
            ...(0,helm_labels/* noteOf */.kH)(revision, session.host.origin?.run),
            number: revision.number,
            time: new Date(info.last_deployed ?? revision.stored.metadata.creationTimestamp ?? 0).toISOString(),
            images: [
                ...new Set((0,plan_item/* objectsOf */.iZ)((0,chart_items/* manifestsIn */.IK)(manifest)).flatMap(plan_images/* imagesOf */.IC))
            ],
            result: (0,helm_labels/* resultOf */.Bg)(revision, session.cluster.now()),
            restores: (0,helm_labels/* restoredBy */.oW)(revision)
        };
    });
    return {
        result: 'succeeded',
        history
    };
}
async function liveItems(session, latest) {
    maskEnvValues(session, latest);
    const { info, manifest } = (0,storage/* contentOf */.$E)(latest);
    const items = await (0,chart_items/* toItems */.ae)(session, (0,chart_items/* manifestsIn */.IK)(manifest));
    // After a failed hook, healthy pods would be those of the revision before.
    if (latest.status !== 'deployed' && info.description !== chart_revisions/* FAILED_AFTERWARDS */.qy) {
        const title = `The latest revision, ${latest.number}, is \`${latest.status}\`.`;
        throw new model_fault/* Fault */.vC({
            code: 'helm-failed',
            title,
            detail: info.description,
            remedy: 'Deploy again, or roll back.'
        });
    }
    const found = await (0,model_fault/* allOrFault */.B5)(items, async (item)=>{
        const live = await (0,reads/* readLive */.p9)(session, item.type, item.object.metadata);
        if (live || (0,chart_items/* isTask */.Id)(item)) return live ? [
            {
                ...item,
                object: live
            }
        ] : [];
        throw new model_fault/* Fault */.vC({
            code: 'deleted',
            title: 'The release has it, but it does not exist.',
            remedy: 'Deploy again.',
            ...(0,model_fault/* about */.Cv)(item)
        });
    });
    return found.flat();
}
async function waitForChart(session) {
    const { options, journal, signal } = session;
    const read = async ()=>(0,chart_revisions/* existing */.gT)(session, await (0,chart_revisions/* readRevisions */.p2)(session));
    let latest = await read();
    if ((0,storage/* isPending */.mm)(latest)) {
        journal.say(`Revision ${latest.number} is ${latest.status}`);
        if (options.command === 'status') return {
            result: 'progressing'
        };
        journal.activity = ()=>`waiting for Helm to finish revision ${latest.number}`;
        await (0,timing/* pollUntil */.P)(async ()=>!(0,storage/* isPending */.mm)(latest = await read()), signal);
    }
    return (0,wait.wait)(session, ()=>liveItems(session, latest));
}

// EXTERNAL MODULE: ./src/plan/diff.js
var diff = __webpack_require__(3357);
// EXTERNAL MODULE: ./src/rollout/evidence/tables.js
var tables = __webpack_require__(6443);
// EXTERNAL MODULE: ./src/rollout/execute/rows.js
var rows = __webpack_require__(4043);
;// CONCATENATED MODULE: ./src/rollout/chart/plan.js
// `plan` with a chart.












/** What differs between two renders is generated. It gets its earlier value, so that it is not shown as a change. */ function withoutGenerated({ journal }, { rendered, earlier }, again) {
    const byId = (items)=>new Map(items.map(({ object })=>[
                (0,model_object/* idOf */.TH)(object),
                object
            ]));
    const [second, before] = [
        byId(again),
        byId(earlier)
    ];
    return rendered.ordinary.map((item)=>{
        const [other, old] = [
            second.get((0,model_object/* idOf */.TH)(item.object)),
            before.get((0,model_object/* idOf */.TH)(item.object))
        ];
        const paths = other ? (0,diff/* differences */.tX)(item.object, other).map(({ path })=>path) : [];
        const known = paths.filter((path)=>(0,model_field/* valueAt */.fK)(old, path) !== undefined);
        if (known.length === 0) return item;
        const object = known.reduce((each, path)=>(0,model_field/* withValueAt */.h7)(each, path, (0,model_field/* valueAt */.fK)(old, path)), item.object);
        const text = `Each upgrade generates ${(0,words/* listSome */.XT)(known.map((path)=>`\`${(0,model_field/* formatPath */.jV)(path)}\``))} anew, which is not shown as a change.`;
        if (object.kind === 'Secret') journal.warn(`${text} To keep a value, give it to the chart.`, object, item.locate([]));
        else journal.note(text, object);
        return {
            ...item,
            object
        };
    });
}
async function planChart(session, helm) {
    session.journal.phase('Check');
    const revisions = await (0,chart_revisions/* readRevisions */.p2)(session);
    const chosen = await renderChart(session, helm, revisions);
    const again = (0,storage/* baseOf */.bx)(revisions) && await render(session, helm, chosen.chart, revisions);
    const rendered = again ? {
        ...chosen.rendered,
        ordinary: withoutGenerated(session, chosen, again.ordinary)
    } : chosen.rendered;
    const { action, ordinary, hooks, crds, removal } = await prepareChart(session, {
        ...chosen,
        rendered
    }, revisions);
    const items = [
        ...chosen.home,
        ...crds,
        ...ordinary
    ];
    const objects = [
        ...items.map((item)=>(0,rows/* plannedRow */.dL)(item, {
                steps: [],
                items
            })),
        ...(0,rows/* removalRows */.E8)(session, removal, 'skipped')
    ];
    session.journal.changed = objects.some(({ change })=>change !== 'unchanged' && change !== 'kept');
    const hookRows = hooks.map(({ object })=>{
        const events = (0,helm_annotations/* hookEventsOf */.AI)(object).filter((event)=>event.endsWith(action));
        return {
            ...(0,tables/* identityOf */.cu)(object),
            state: 'skipped',
            message: `${events.join(', ')} hook`
        };
    });
    return {
        result: 'succeeded',
        objects: [
            ...objects,
            ...hookRows
        ]
    };
}

;// CONCATENATED MODULE: ./src/rollout/chart/commands.js
// Which sequence carries out which command for a Helm release.






const WITH_HELM = {
    deploy: deployChart,
    plan: planChart,
    rollback: rollBackChart,
    delete: deleteChart
};
async function carryOutWithHelm(session) {
    const { command } = session.options;
    if (command === 'history') return chartHistory(session);
    if (command === 'wait' || command === 'status') return waitForChart(session);
    const helm = new Helm(session);
    try {
        return await WITH_HELM[command](session, helm);
    } finally{
        helm.files.close();
    }
}


/***/ }),

/***/ 3251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ manifestsIn),
/* harmony export */   Id: () => (/* binding */ isTask),
/* harmony export */   U6: () => (/* binding */ hooksFor),
/* harmony export */   ae: () => (/* binding */ toItems),
/* harmony export */   b0: () => (/* binding */ itemsOfRelease)
/* harmony export */ });
/* harmony import */ var _manifests_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(275);
/* harmony import */ var _manifests_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9262);
/* harmony import */ var _manifests_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1755);
/* harmony import */ var _manifests_objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6079);
/* harmony import */ var _manifests_split_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7915);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1216);
/* harmony import */ var _model_field_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8360);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(3063);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5473);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5857);
/* harmony import */ var _plan_normalize_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7419);
/* harmony import */ var _projects_helm_annotations_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6148);
/* harmony import */ var _load_items_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2123);
/* harmony import */ var _load_load_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1761);
// From what Helm rendered or stored to items.














/** With a locator the text is about to be deployed, and is checked. What Helm has stored is taken as it is. */ function manifestsIn(text = '', locator) {
    const budget = new _manifests_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .Budget */ .__();
    // A file in `crds/` may have several documents under one `# Source:`.
    const documents = text.split(/^---\n(?=# Source: )/m).flatMap((part)=>{
        const file = /^# Source: (.*)/.exec(part)?.[1] ?? '';
        return [
            ...(0,_manifests_split_js__WEBPACK_IMPORTED_MODULE_8__/* .splitDocuments */ .Z)({
                file,
                line: 1,
                text: part
            })
        ];
    });
    return documents.flatMap((document)=>{
        const template = document.file;
        return [
            ...(0,_manifests_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .unpack */ .l)((0,_manifests_document_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .T)(document, budget))
        ].flatMap(({ value })=>{
            if (!(0,_model_field_js__WEBPACK_IMPORTED_MODULE_9__/* .isRecord */ .u4)(value) || !(0,_model_field_js__WEBPACK_IMPORTED_MODULE_9__/* .isRecord */ .u4)(value.metadata)) return [];
            const locate = (field)=>locator?.(template, value, field);
            const causes = locator ? (0,_manifests_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkObject */ .g)(value, (field)=>locate(field) ?? {
                    file: template
                }) : [];
            if (causes.length > 0) throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(causes);
            return [
                {
                    object: (0,_manifests_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .toObject */ .v)(value),
                    locate,
                    source: template,
                    isNameless: !value.metadata.name
                }
            ];
        });
    });
}
/** Only `helm test` reads a test, so a flaw in one fails nothing. */ function hooksText({ hooks = [] }) {
    return hooks.filter(({ events })=>events?.some((event)=>event !== 'test')).map(({ path, manifest })=>`---\n# Source: ${path}\n${manifest}\n`).join('');
}
/** An object of a kind that the cluster does not serve is left out: whether it can be written is for Helm to say. */ async function toItems(session, manifests) {
    const { cluster, signal } = session;
    const defined = (0,_load_load_js__WEBPACK_IMPORTED_MODULE_7__/* .typesDefinedIn */ .Ou)(manifests);
    const items = await (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_4__/* .allOrFault */ .B5)(manifests, async (manifest)=>{
        const { object } = manifest;
        (0,_plan_normalize_js__WEBPACK_IMPORTED_MODULE_5__/* .normalize */ .S8)(object);
        session.masker.addObject(object);
        const type = defined.get(`${object.apiVersion} ${object.kind}`) ?? await cluster.discovery.resolve(object.apiVersion, object.kind, signal) ?? await cluster.discovery.preferred((0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .groupKindOf */ .zo)(object), signal);
        if (!type) return [];
        (0,_plan_normalize_js__WEBPACK_IMPORTED_MODULE_5__/* .placeInNamespace */ .wo)(manifest, type, undefined, session.namespace);
        return [
            await (0,_load_items_js__WEBPACK_IMPORTED_MODULE_6__/* .toItem */ .jC)(manifest, type)
        ];
    });
    session.journal.meet((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_11__/* .objectsOf */ .iZ)(items.flat()));
    return (0,_load_items_js__WEBPACK_IMPORTED_MODULE_6__/* .withTemplatesUnjudged */ .ou)(items.flat());
}
async function itemsOfRelease(session, release, locator) {
    const [ordinary, hooks] = await Promise.all([
        toItems(session, manifestsIn(release.manifest, locator)),
        toItems(session, manifestsIn(hooksText(release), locator))
    ]);
    return {
        ordinary: (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_12__/* .distinctBy */ .e)(ordinary, ({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .idOf */ .TH)(object)),
        hooks
    };
}
function hooksFor(hooks, action, moments = [
    'pre',
    'post'
]) {
    return hooks.filter(({ object })=>moments.some((moment)=>(0,_projects_helm_annotations_js__WEBPACK_IMPORTED_MODULE_13__/* .hookEventsOf */ .AI)(object).includes(`${moment}-${action}`)));
}
/** Helm waits for a hook only if it is one of these. */ function isTask({ object }) {
    return [
        'Job.batch',
        'Pod'
    ].includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .groupKindOf */ .zo)(object));
}


/***/ }),

/***/ 1477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ pointHelmAtBase),
/* harmony export */   O$: () => (/* binding */ storageType),
/* harmony export */   O9: () => (/* binding */ closeRevision),
/* harmony export */   Xd: () => (/* binding */ lockFor),
/* harmony export */   _8: () => (/* binding */ editRevision),
/* harmony export */   gT: () => (/* binding */ existing),
/* harmony export */   h1: () => (/* binding */ lockSelector),
/* harmony export */   kO: () => (/* binding */ ownRevision),
/* harmony export */   p2: () => (/* binding */ readRevisions),
/* harmony export */   qJ: () => (/* binding */ unlockedRevisions),
/* harmony export */   qy: () => (/* binding */ FAILED_AFTERWARDS),
/* harmony export */   tV: () => (/* binding */ closeUninstall)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6130);
/* harmony import */ var _model_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1216);
/* harmony import */ var _projects_helm_labels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7667);
/* harmony import */ var _projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5211);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7791);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4393);
/* harmony import */ var _timing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(552);
// Reads a release's revisions, and makes the few edits that Helm has no command for.








/** A run that has reached its deadline still needs to stop Helm. */ const LOCK_MARGIN_MS = 3000;
const FAILED_AFTERWARDS = 'Applied, but Rollout Gate found that it failed';
function storageType(session) {
    const driver = session.host.env.HELM_DRIVER || 'secret';
    if (/^(secret|configmap)s?$/.test(driver)) return (0,_reads_js__WEBPACK_IMPORTED_MODULE_6__/* .builtInType */ .iG)(session, /^s/.test(driver) ? 'Secret' : 'ConfigMap');
    throw (0,_model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`\`HELM_DRIVER\` is \`${driver}\`.`, 'Keep the releases in the cluster, with `secret` or `configmap`.');
}
function lockSelector({ options }, lock) {
    return `${(0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_4__/* .selectorOf */ .Bk)(options.release ?? '')},${_projects_helm_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .LOCK */ .YM}=${lock.value}`;
}
/** Newest first. They are not given to the masker, since nothing prints them. */ async function readRevisions(session, labelSelector = (0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_4__/* .selectorOf */ .Bk)(session.options.release ?? '')) {
    const { cluster, namespace, signal } = session;
    const stored = await cluster.list(await storageType(session), {
        namespace,
        labelSelector
    }, signal);
    return stored.map(_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_4__/* .revisionOf */ .DT).sort((a, b)=>b.number - a.number);
}
async function editRevision(session, revision, labels, content) {
    const { metadata } = revision.stored;
    const body = {
        metadata: {
            labels,
            resourceVersion: content && metadata.resourceVersion
        },
        data: content && (0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_4__/* .dataOf */ .qu)(revision, content)
    };
    await session.cluster.patch(await storageType(session), metadata, {
        format: 'merge',
        body
    }, {
        signal: session.signal
    });
}
function setStatus(session, revision, change, labels = {}) {
    const content = (0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E)(revision);
    const info = {
        ...content.info,
        ...change
    };
    return editRevision(session, revision, {
        ...labels,
        status: info.status
    }, {
        ...content,
        info
    });
}
function markFailed(session, revision, description, labels = {}) {
    return setStatus(session, revision, {
        status: 'failed',
        description
    }, labels);
}
/**
 * Helm compares with the revision that is labelled `deployed`, else with the latest. If a failed one is what is live,
 * the fields and objects that it added would outlast the upgrade that drops them.
 */ async function pointHelmAtBase(session, revisions) {
    const base = (0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_4__/* .baseOf */ .bx)(revisions);
    if (!base || base.status === 'deployed') return;
    const outdated = revisions.filter(({ status })=>status === 'deployed');
    await Promise.all([
        ...outdated.map((revision)=>setStatus(session, revision, {
                status: 'superseded'
            })),
        base !== revisions[0] && editRevision(session, base, {
            status: 'deployed'
        })
    ]);
}
function lockFor({ cluster }, [latest], timeLeftMs) {
    return (0,_projects_helm_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .newLock */ .Ai)((latest?.number ?? 0) + 1, cluster.now() + timeLeftMs + LOCK_MARGIN_MS);
}
/** The first new one with the lock's label. Helm copies that to the revisions that others make later. */ async function ownRevision(session, lock) {
    return (await readRevisions(session, lockSelector(session, lock))).findLast(({ number })=>number >= lock.number);
}
function stillPending({ options, namespace }, { number, status }, remedy) {
    return new _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC({
        code: 'helm-failed',
        title: `Revision ${number} is \`${status}\`: another run is at work on this release, or was killed.`,
        remedy: remedy ?? `This action did not start it. If nothing is running, end it with \`helm rollback ${options.release} -n ${namespace}\` or, for a first install, \`helm uninstall\`.`
    });
}
/** A pending revision is Helm's lock. Waits for one of ours, and marks it as failed once its run must be over. */ async function unlockedRevisions(session) {
    const { cluster, journal, signal } = session;
    let revisions = [];
    let blocked;
    const isFree = async ()=>{
        revisions = await readRevisions(session);
        const [latest] = revisions;
        if (!latest || !(0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_4__/* .isPending */ .mm)(latest)) return true;
        const deadline = (0,_projects_helm_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .deadlineOf */ .G0)(latest);
        if (deadline === undefined) throw stillPending(session, latest);
        const left = deadline - cluster.now();
        if (left > 0) {
            if (!blocked) journal.say(`Revision ${latest.number} is pending: waiting up to ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a)(left)} for its run`);
            blocked = stillPending(session, latest, `Run the step again in ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a)(left)}, when that run's deadline has passed.`);
            return false;
        }
        await markFailed(session, latest, 'Its run was killed').catch((error)=>{
            if (!(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 409)) throw error;
        });
        journal.note(`Revision ${latest.number} was left pending by a run that was killed. It is now marked as failed.`);
        return false;
    };
    await (0,_timing_js__WEBPACK_IMPORTED_MODULE_7__/* .pollUntil */ .P)(isFree, signal).catch((error)=>{
        throw signal.aborted && blocked || error;
    });
    return revisions;
}
/**
 * Notes the verdict on the revision that this run made, if it made one. Helm must have ended. A revision that it left
 * pending, or called deployed though it failed, is marked as failed.
 */ async function closeRevision(session, lock, result, hasWritten) {
    const read = ()=>ownRevision(session, lock);
    const close = async (revision)=>{
        if (!revision) return;
        const written = hasWritten || revision.status === 'deployed' ? String(revision.number) : null;
        const labels = {
            ...(0,_projects_helm_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .noteLabels */ .m$)(revision.number, result, session.host.origin),
            [_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_4__/* .WRITTEN */ .Sg]: written
        };
        if ((0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_4__/* .isPending */ .mm)(revision)) return markFailed(session, revision, 'Stopped by Rollout Gate', labels);
        const hasFailed = revision.status === 'deployed' && (result === 'failed' || result === 'timed-out');
        return hasFailed ? markFailed(session, revision, FAILED_AFTERWARDS, labels) : editRevision(session, revision, labels);
    };
    await (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_5__/* .retryOnConflict */ .S)(await read(), close, read);
}
/** Helm refuses to upgrade a release that it has begun to uninstall. */ async function closeUninstall(session) {
    const [latest] = await readRevisions(session);
    if (latest?.status === 'uninstalling') await markFailed(session, latest, 'Its uninstall did not finish');
}
/** The latest revision. Throws if there is none. */ function existing({ options, namespace }, [latest]) {
    if (latest) return latest;
    const title = `There is no Helm release \`${options.release}\` in namespace \`${namespace}\`.`;
    throw new _model_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC({
        code: 'nothing-matched',
        title,
        remedy: 'Give the `release` and `namespace` of its deploy step.'
    });
}


/***/ }),

/***/ 8064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   remove: () => (/* binding */ remove)
/* harmony export */ });
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5473);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(9377);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5857);
/* harmony import */ var _plan_prune_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9372);
/* harmony import */ var _plan_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8451);
/* harmony import */ var _execute_delete_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(113);
/* harmony import */ var _execute_executor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(939);
/* harmony import */ var _load_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1761);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4393);
/* harmony import */ var _release_inventory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4546);
/* harmony import */ var _release_open_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7672);
/* harmony import */ var _release_ownership_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5447);
/* harmony import */ var _release_removal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6562);
/* harmony import */ var _strategy_find_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1165);
/* harmony import */ var _strategy_remove_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7870);















/** The recorded objects. A deploy that was killed before it wrote the record has left only the namespace. */ async function entriesOf(session, inventory) {
    if (inventory.createdAt) return [
        ...inventory.record.entries.values()
    ];
    const home = await (0,_release_ownership_js__WEBPACK_IMPORTED_MODULE_8__/* .ownNamespace */ .aH)(session, inventory.release);
    return home && (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .isPreviewed */ .o_)(home) ? [
        {
            ...(0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .refOf */ .H8)(home.object),
            uid: ''
        }
    ] : undefined;
}
async function checkRights(session, inventory, removal) {
    await Promise.all([
        (0,_execute_delete_js__WEBPACK_IMPORTED_MODULE_2__/* .deleteAll */ .Vw)(session, (0,_execute_delete_js__WEBPACK_IMPORTED_MODULE_2__/* .deletedAlone */ .XD)(removal), true),
        inventory.createdAt && inventory.checkRights(session),
        removal.kept.length === 0 && inventory.discard(session, true)
    ]);
}
/** The record stays while it lists anything. The next deploy is then a first install again. */ function closeRecord(session, inventory) {
    if (inventory.record.entries.size === 0) return inventory.discard(session);
    return inventory.update(session, (record)=>record.installing = true);
}
function noRelease({ options, cluster }, name, homes, hasManifests) {
    const source = options.namespace ? 'the `namespace` input' : hasManifests ? 'the manifests' : 'the context';
    const places = (0,_model_words_js__WEBPACK_IMPORTED_MODULE_14__/* .listSome */ .XT)(homes.map((home)=>`\`${home}\``));
    return `There is no release \`${name}\` in namespace ${places}, so nothing was deleted. Its record would be the ConfigMap \`${(0,_plan_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recordName */ .xD)(name)}\` there, in context \`${cluster.context}\`. The namespace comes from ${source}.`;
}
/** Why the release's own namespace stays. Only a user who asked for it to go is warned. */ async function explainNamespace(session, release, { going, kept }) {
    const { options, journal } = session;
    const ref = {
        groupKind: 'Namespace',
        name: release.namespace
    };
    if ((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_12__/* .idsOf */ .UX)(going).includes((0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH)(ref))) return;
    const keeping = kept.find(({ object })=>(0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH)(object) === (0,_model_object_js__WEBPACK_IMPORTED_MODULE_13__/* .idOf */ .TH)(ref));
    const live = keeping?.object ?? await (0,_reads_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchIfAllowed */ .C6)(session, ref);
    // An account that may not read namespaces has created none.
    if (!live && !options.deleteNamespace) return;
    const isOwn = live && (0,_release_ownership_js__WEBPACK_IMPORTED_MODULE_8__/* .isCreatedBy */ .un)(live, release);
    const reason = !live ? 'it may not be read, so it is not known who created it' : isOwn || (0,_plan_prune_js__WEBPACK_IMPORTED_MODULE_0__/* .askedToKeep */ .NB)(live) ? keeping?.reason ?? 'another release or tool has deployed it too' : 'this release did not create it';
    const text = `Namespace \`${ref.name}\` is kept, because ${reason}.`;
    if (options.deleteNamespace) journal.warn(text);
    else if (!keeping) journal.note(text);
    else if (isOwn && !(0,_plan_prune_js__WEBPACK_IMPORTED_MODULE_0__/* .askedToKeep */ .NB)(live)) journal.note(`To delete namespace \`${ref.name}\` with all that is in it, set \`delete-namespace: true\`.`);
}
async function remove(session) {
    const { options, journal } = session;
    journal.phase('Delete');
    // Manifests only tell where the release is.
    const items = options.manifests.length > 0 && !options.namespace ? (await (0,_load_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadItems */ .fw)(session)).items : [];
    const inventory = await (0,_release_open_js__WEBPACK_IMPORTED_MODULE_7__/* .openInventory */ .V)(session, options.release ?? '', items);
    const candidates = await entriesOf(session, inventory);
    if (!candidates) {
        journal.warn(noRelease(session, inventory.release.name, (0,_release_open_js__WEBPACK_IMPORTED_MODULE_7__/* .homesOf */ .Y)(session, items), items.length > 0));
        return {
            result: 'succeeded'
        };
    }
    const scope = {
        candidates,
        staying: [],
        withNamespaces: options.deleteNamespace ? 'whole' : 'empty'
    };
    const [foreseen, trials] = await Promise.all([
        (0,_release_removal_js__WEBPACK_IMPORTED_MODULE_9__/* .findRemoval */ .W)(session, scope, inventory),
        (0,_strategy_find_js__WEBPACK_IMPORTED_MODULE_10__/* .findTrials */ .PY)(session, candidates)
    ]);
    const steps = [
        {
            type: 'check',
            run: ()=>checkRights(session, inventory, foreseen)
        },
        {
            type: 'check',
            run: ()=>(0,_strategy_remove_js__WEBPACK_IMPORTED_MODULE_11__.removeTrialsIfAllowed)(session, trials)
        },
        {
            type: 'delete',
            scope,
            foreseen,
            until: 'gone'
        },
        {
            type: 'check',
            run: ()=>closeRecord(session, inventory)
        },
        {
            type: 'check',
            run: (_, { removals: [removal = foreseen] })=>explainNamespace(session, inventory.release, removal)
        }
    ];
    return (await (0,_execute_executor_js__WEBPACK_IMPORTED_MODULE_3__/* .execute */ .g)(session, {
        steps,
        items: [],
        inventory
    })).outcome;
}


/***/ }),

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


/***/ }),

/***/ 6701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fillValues: () => (/* binding */ fillValues),
  readWithVariables: () => (/* binding */ readWithVariables)
});

// EXTERNAL MODULE: ../js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(6151);
// EXTERNAL MODULE: ./src/model/json.js
var json = __webpack_require__(8604);
// EXTERNAL MODULE: ./src/manifests/limits.js
var limits = __webpack_require__(1755);
// EXTERNAL MODULE: ./src/manifests/references.js
var references = __webpack_require__(4201);
// EXTERNAL MODULE: ./src/manifests/syntax.js
var syntax = __webpack_require__(1484);
;// CONCATENATED MODULE: ./src/manifests/fill-text.js
// Puts the values of variables into a YAML file that another program will read, such as a chart's values.





const BLOCK_HEADER = /(?<=^|\s)[|>][-+\d]{0,2}(?:[ \t]+(?:#.*)?)?\n$/;
/** With its quotes, or its `|`. */ function spanOf(text, { style, valueStart, valueEnd }) {
    if (style === js_yaml/* SCALAR_STYLE */.jK.PLAIN) return [
        valueStart,
        valueEnd
    ];
    if (style === js_yaml/* SCALAR_STYLE */.jK.SINGLE_QUOTED || style === js_yaml/* SCALAR_STYLE */.jK.DOUBLE_QUOTED) return [
        valueStart - 1,
        valueEnd + 1
    ];
    const headerLine = text.lastIndexOf('\n', valueStart - 2) + 1;
    return [
        headerLine + text.slice(headerLine, valueStart).search(BLOCK_HEADER),
        valueEnd
    ];
}
const lineBreaksIn = (text)=>text.replace(/[^\n]+/g, '');
/** Each scalar with a reference becomes one quoted string, and every key stays on its line. Throws for bad syntax. */ function fillText(source, variables) {
    const unix = source.text.replace(/\r\n?/g, '\n');
    const guarded = variables.protect(unix);
    if (guarded === unix) return {
        text: source.text,
        missing: []
    };
    const { text, events } = (0,syntax/* parseSyntax */.Zt)({
        ...source,
        text: guarded
    }, new limits/* Budget */.__());
    const file = {
        text: '',
        missing: []
    };
    let [from, line] = [
        0,
        source.line
    ];
    for (const event of events){
        if (event.type !== js_yaml/* EVENT_ID */.hy.SCALAR || event.valueStart < 0) continue;
        const filled = variables.fill((0,js_yaml/* getScalarValue */.KE)(text, event));
        if (!filled) continue;
        const [start, end] = spanOf(text, event);
        const [before, padding] = [
            text.slice(from, start),
            lineBreaksIn(text.slice(start, end))
        ];
        line += lineBreaksIn(before).length;
        file.missing.push(...filled.missing.map((name)=>({
                name,
                location: {
                    file: source.file,
                    line
                }
            })));
        // Inside quotes, an escaped line break adds nothing, and lets the rest of the last line stay where it is.
        const quoted = (0,json/* toJson */.a)(filled.text);
        const isBlock = text[end - 1] === '\n';
        const lastLine = `\\\n${' '.repeat(start - text.lastIndexOf('\n', start))}`;
        file.text += (0,references/* asWritten */.qm)(before);
        file.text += isBlock ? quoted + padding : `${quoted.slice(0, -1)}${lastLine.repeat(padding.length)}"`;
        line += padding.length;
        from = end;
    }
    return {
        ...file,
        text: file.text + (0,references/* asWritten */.qm)(text.slice(from))
    };
}

// EXTERNAL MODULE: ./src/manifests/read.js + 1 modules
var read = __webpack_require__(1529);
// EXTERNAL MODULE: ./src/model/grouping.js
var grouping = __webpack_require__(3063);
// EXTERNAL MODULE: ./src/model/variables.js
var variables = __webpack_require__(3545);
// EXTERNAL MODULE: ./src/cluster/api.js
var api = __webpack_require__(8327);
// EXTERNAL MODULE: ./src/manifests/scalars.js
var scalars = __webpack_require__(426);
;// CONCATENATED MODULE: ./src/manifests/typed-value.js
// What a variable's value is, where its reference stands alone and without quotes.

function typedValue(text, type) {
    const value = (0,scalars/* toJson */.aB)((0,scalars/* resolvePlain */.Rg)(text.trim()) ?? text) ?? text;
    if (typeof value === 'string' || type === 'string') return text;
    if (type === 'boolean' || type === 'number') return typeof value === 'boolean' === (type === 'boolean') ? value : text;
    // Where text would do as well, `1.10`, `007`, `no` and the commit `12e345` must not lose their spelling.
    return JSON.stringify(value) === text && (type === 'any' || /^-?\d+$/.test(text)) ? value : text;
}

// EXTERNAL MODULE: ./src/model/field.js
var model_field = __webpack_require__(8360);
// EXTERNAL MODULE: ./src/model/object.js
var model_object = __webpack_require__(5473);
// EXTERNAL MODULE: ./src/plan/item.js
var item = __webpack_require__(5857);
// EXTERNAL MODULE: ./src/model/group-kinds.js
var group_kinds = __webpack_require__(5837);
;// CONCATENATED MODULE: ./src/plan/schema.js
// What type an OpenAPI schema gives to a field.



/** The schema that a CRD among these objects gives to the object. It is newer than the cluster's. */ function schemaDefinedIn(objects, { apiVersion, kind }) {
    const crds = objects.filter((object)=>(0,model_object/* groupKindOf */.zo)(object) === group_kinds/* CRD */.mm);
    const versions = crds.flatMap(({ spec })=>spec?.names?.kind === kind ? (0,model_field/* itemsOf */.S3)(spec.versions).filter(({ name })=>`${spec.group}/${name}` === apiVersion) : []);
    return (0,model_field/* valueAt */.fK)(versions, [
        0,
        'schema',
        'openAPIV3Schema'
    ]);
}
function schemaPublishedIn(schemas, object) {
    return Object.values(schemas).find((schema)=>schema['x-kubernetes-group-version-kind']?.some(({ group, kind })=>group === (0,model_object/* groupOf */.F8)(object) && kind === object.kind));
}
function typeAt(root, path, schemas = {}) {
    const resolve = (schema)=>{
        const ref = schema?.$ref ?? schema?.allOf?.[0]?.$ref;
        return ref ? schemas[ref.slice(ref.lastIndexOf('/') + 1)] : schema;
    };
    const inner = (schema, step)=>typeof step === 'string' ? (0,model_field/* valueAt */.fK)(schema, [
            'properties',
            step
        ]) ?? schema?.additionalProperties : schema?.items;
    const field = path.reduce((schema, step)=>resolve(inner(schema, step)), root);
    if (field?.format === 'int-or-string' || field?.['x-kubernetes-int-or-string']) return 'int-or-string';
    // A quantity is `oneOf` a string and a number.
    if (field?.type === 'string' || field?.oneOf?.[0]?.type === 'string') return field.oneOf ? 'int-or-string' : 'string';
    if (field?.type === 'integer' || field?.type === 'number') return 'number';
    return field?.type === 'boolean' ? 'boolean' : 'any';
}

;// CONCATENATED MODULE: ./src/rollout/load/bare-values.js
// Makes a number or a boolean of a variable's value, where the kind's schema says that the field is not text.






/** What a plan tries in place of a value that it lacks. `text` ends in a number that differs for each variable. */ function standIn(text, type) {
    if (type === 'boolean') return false;
    return type === 'number' || type === 'int-or-string' ? Number(text.replace(/\D/g, '')) : text;
}
/** These are text in every kind, though a custom kind's schema may not describe them. */ function isKnownText(object, { path }) {
    if ((0,model_object/* isConfig */.Lq)(object)) return path[0] !== 'immutable';
    return path[0] === 'metadata' || /^(labels|annotations|matchLabels|nodeSelector)$/.test(String(path.at(-2))) || path.at(-3) === 'env' && typeof path.at(-2) === 'number' && path.at(-1) === 'value';
}
/** Edits the objects in place. A schema is large, so it is read only for a value that could be other than text. */ async function typeBareValues({ cluster, signal }, manifests) {
    const objects = (0,item/* objectsOf */.iZ)(manifests);
    const typeAll = async ({ object, filled = [] })=>{
        const textOf = ({ path })=>String((0,model_field/* valueAt */.fK)(object, path));
        const couldBe = (field, type)=>typeof typedValue(textOf(field), type) !== 'string';
        const fields = filled.filter((field)=>field.isBare && !isKnownText(object, field)).filter((field)=>field.missing.length > 0 || couldBe(field, 'number') || couldBe(field, 'boolean'));
        if (fields.length === 0) return;
        const defined = schemaDefinedIn(objects, object);
        // Without the right to read the schemas, each field counts as one that none describes.
        const published = !defined && await cluster.discovery.schemas(object.apiVersion, signal).catch((0,api/* ignoreStatus */.NK)(403));
        const schemas = published || {};
        const root = defined ?? schemaPublishedIn(schemas, object);
        for (const field of fields){
            const type = typeAt(root, field.path, schemas);
            (0,model_field/* setValueAt */.xK)(object, field.path, (field.missing.length > 0 ? standIn : typedValue)(textOf(field), type));
        }
    };
    await Promise.all(manifests.map(typeAll));
}

// EXTERNAL MODULE: ./src/rollout/load/unknown.js
var unknown = __webpack_require__(2355);
;// CONCATENATED MODULE: ./src/rollout/load/variables.js
// The `variables` input: reads manifests and values files with it, and says what is wrong with its names.







/** From here on, the values from `env` are masked. */ function openVariables({ options, host, masker }) {
    for (const value of (0,variables/* envValuesOf */.d9)(options.variables, host.env))masker.addValue(value);
    return new references/* Variables */.ut(options.variables, host.env);
}
/** For when all files are filled. Throws for the names that have no value, of which `plan` only warns. */ function checkNames(session, variables, missing) {
    const listed = session.options.variables;
    const unused = listed.filter(({ name })=>!variables.used.has(name));
    for (const { name } of unused)session.journal.warn(`\`variables\` lists \`${name}\`, but no file has \`\${${name}}\`.`);
    const empty = [
        ...missing,
        ...unused.filter(({ name })=>variables.isEmpty(name))
    ];
    (0,unknown/* reportEmpty */.A1)(session, (0,grouping/* distinctBy */.e)(empty, ({ name })=>name).map(({ name, location })=>({
            what: `The variable \`${name}\``,
            isFromEnv: listed.some((each)=>each.name === name && each.value === undefined),
            otherwise: ` If it may be empty, write \`\${${name}:-}\`.`,
            location
        })));
}
async function readWithVariables(session, context) {
    const variables = openVariables(session);
    const manifests = await (0,read/* readManifests */.P)(session.options.manifests, {
        ...context,
        variables
    });
    const missing = manifests.flatMap(({ filled = [], locate })=>filled.flatMap(({ path, missing })=>missing.map((name)=>({
                    name,
                    location: locate(path)
                }))));
    checkNames(session, variables, missing);
    for (const { object, filled = [] } of manifests){
        const isUnplaced = filled.some(({ path, missing })=>missing.length > 0 && path.join() === 'metadata,namespace');
        if (isUnplaced) object.metadata.namespace = session.namespace;
    }
    await typeBareValues(session, manifests);
    return manifests;
}
function fill({ values, set }, variables, missing = []) {
    return {
        values: values.map((file)=>{
            const filled = fillText(file, variables);
            missing.push(...filled.missing);
            return {
                ...file,
                text: filled.text
            };
        }),
        set: set.map((entry)=>{
            const filled = variables.fill(entry.value);
            missing.push(...(filled?.missing ?? []).map((name)=>({
                    name
                })));
            return {
                ...entry,
                value: filled?.text ?? entry.value
            };
        })
    };
}
/**
 * For all of a chart's values at once. A value is always text, and each key stays on its line. In a plan, a name
 * without a value gives a stand-in. `marked` has one wherever a value comes from `env`.
 */ function fillValues(session, written) {
    const listed = session.options.variables;
    const variables = openVariables(session);
    const missing = [];
    const filled = fill(written, variables, missing);
    checkNames(session, variables, missing);
    const standIns = new references/* Variables */.ut(listed, Object.fromEntries(listed.map(({ name })=>[
            name,
            'unknown0'
        ])));
    return {
        ...filled,
        marked: fill(written, standIns),
        hasUnknown: missing.length > 0
    };
}


/***/ })

};
;