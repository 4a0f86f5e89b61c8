"use strict";
exports.id = 516;
exports.ids = [516];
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

/***/ 5516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isHelmRelease: () => (/* binding */ isHelmRelease),
/* harmony export */   warnOfHelmReleases: () => (/* binding */ warnOfHelmReleases)
/* harmony export */ });
/* harmony import */ var _cluster_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8327);
/* harmony import */ var _model_grouping_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3063);
/* harmony import */ var _model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9803);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5473);
/* harmony import */ var _model_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9377);
/* harmony import */ var _plan_item_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5857);
/* harmony import */ var _plan_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8451);
/* harmony import */ var _projects_helm_annotations_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6148);
/* harmony import */ var _projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5211);
/* harmony import */ var _release_inventory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4546);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3251);
/* harmony import */ var _revisions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1477);
// Where a step without `chart` meets a Helm release.












function unlessForbidden(error) {
    if (!(0,_cluster_api_js__WEBPACK_IMPORTED_MODULE_0__/* .isStatus */ .zM)(error, 403)) throw error;
}
/** Undefined where they may not be read. */ function revisionsIfAllowed(session, { name, namespace }) {
    return (0,_revisions_js__WEBPACK_IMPORTED_MODULE_6__/* .readRevisions */ .p2)({
        ...session,
        namespace
    }, (0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_3__/* .selectorOf */ .Bk)(name)).catch(unlessForbidden);
}
/** Whether `release` is Helm's: it has no record of ours, or Helm has deployed the record's objects since. */ async function isHelmRelease(session) {
    const release = {
        name: session.options.release ?? '',
        namespace: session.namespace
    };
    const reading = revisionsIfAllowed(session, release);
    // Trouble with Helm's records fails no command on a release of ours.
    const quietly = reading.catch(()=>undefined);
    const record = await (0,_release_inventory_js__WEBPACK_IMPORTED_MODULE_4__/* .readRecord */ .a)(session, release).catch(unlessForbidden);
    const [latest] = await (record ? quietly : reading) ?? [];
    if (!record || !latest) return latest !== undefined;
    const { entries, history } = (0,_plan_record_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeRecord */ .eT)(record);
    const { info, manifest } = (0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_3__/* .contentOf */ .$E)(latest);
    const isLater = Date.parse(info.last_deployed ?? '') > Date.parse(history.at(-1)?.time ?? record.metadata.creationTimestamp ?? '');
    return isLater && (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_7__/* .idsOf */ .UX)(await (0,_items_js__WEBPACK_IMPORTED_MODULE_5__/* .toItems */ .ae)(session, (0,_items_js__WEBPACK_IMPORTED_MODULE_5__/* .manifestsIn */ .IK)(manifest))).some((id)=>entries.has(id));
}
/** For a deploy of manifests over objects that Helm wrote. */ async function warnOfHelmReleases(session, items) {
    const byRelease = (0,_model_grouping_js__WEBPACK_IMPORTED_MODULE_8__/* .indexBy */ .w)(items, ({ live })=>{
        const release = (0,_projects_helm_annotations_js__WEBPACK_IMPORTED_MODULE_9__/* .helmReleaseOf */ .n_)(live);
        return release ? [
            JSON.stringify(release)
        ] : [];
    });
    const applied = new Set((0,_plan_item_js__WEBPACK_IMPORTED_MODULE_7__/* .objectsOf */ .iZ)(items).map(_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .displayName */ .QC));
    const warn = async (release, shared)=>{
        const { name, namespace } = release;
        const revisions = await revisionsIfAllowed(session, release);
        const [latest] = revisions ?? [];
        // The objects keep Helm's annotations after it has forgotten them, so a guess is made only once.
        const isHeld = revisions ? latest && latest.status !== 'uninstalled' : shared.some(({ live })=>!(0,_model_managed_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .ourEntry */ .bw)(live));
        if (!isHeld) return;
        const stored = (0,_plan_item_js__WEBPACK_IMPORTED_MODULE_7__/* .objectsOf */ .iZ)((0,_items_js__WEBPACK_IMPORTED_MODULE_5__/* .manifestsIn */ .IK)(latest && (0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_3__/* .contentOf */ .$E)(latest).manifest));
        const others = stored.map(_model_object_js__WEBPACK_IMPORTED_MODULE_10__/* .displayName */ .QC).filter((each)=>!applied.has(each));
        const rest = others.length > 0 ? `, and also ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_11__/* .listSome */ .XT)(others, 10)}, which the manifests lack` : '';
        const kind = latest?.stored.kind.toLowerCase() ?? 'secret';
        session.journal.warn(`The Helm release \`${name}\` ${latest ? 'still holds' : 'may still hold'} ${(0,_model_words_js__WEBPACK_IMPORTED_MODULE_11__/* .count */ .U9)(shared.length, 'object')} of these manifests${rest}. ` + '`helm upgrade` would overwrite them, and `helm uninstall` would delete them. ' + `To deploy through Helm, use \`chart\`. To make Helm forget them, run \`kubectl -n ${namespace} delete ${kind} -l ${(0,_projects_helm_storage_js__WEBPACK_IMPORTED_MODULE_3__/* .selectorOf */ .Bk)(name)}\`.`);
    };
    // Trouble with Helm's records fails no deploy of manifests.
    await Promise.allSettled([
        ...byRelease
    ].map(([key, shared])=>warn(JSON.parse(key), shared)));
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


/***/ })

};
;